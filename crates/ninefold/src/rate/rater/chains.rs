//! Explainer's cycles and plain forcing chains, which it collects together and then sorts.
//!
//! Only the length of a forcing chain matters, so the chain search of the hints gives all that is needed. What a cycle
//! removes depends on exactly which nodes it passes through. So cycles are walked in Explainer's own order, but only up
//! to the length at which one could still be chosen.

use std::ops::RangeInclusive;

use super::closure::ChainNodes;
use super::links::{Links, Pass, Way};
use super::moves::Move;
use crate::board::{CandidateSet, CellSet, Digit, DigitSet};
use crate::logic::chains::{self, Refutation};
use crate::logic::nets::{CandidateGraph, Finding, Literal, Node, StalledRun};
use crate::logic::{Board, Technique};
use crate::rate::scale::{Method, Rating, length_term};

/// The key by which Explainer sorts chains. The fields are compared in order, and the lowest rank is taken.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    /// The bits of a positive float, which sort in the same order as the float. Explainer adds 0.1 again and again, and
    /// the rounding errors of that break some ties.
    difficulty: u64,
    size: u32,
    pass: Pass,
    node: Node,
    start: Start,
}

/// A cycle, or a forcing chain that assumes its first node to be true or false.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Start {
    Cycle,
    On,
    Off,
}

impl Rank {
    fn new(pass: Pass, start: Start, node: Node, size: u32) -> Self {
        let rank = Self { difficulty: 0, size, pass, node, start };
        let length = (0..length_term(size)).fold(0.0, |sum, _| sum + 0.1);
        Self { difficulty: (rank.method().base().to_f64() + length).to_bits(), ..rank }
    }

    fn method(self) -> Method {
        match (self.pass, self.start) {
            (Pass::X, Start::Cycle) => Method::XCycle,
            (Pass::X, _) => Method::XChain,
            (Pass::Y, _) => Method::YCycle,
            (Pass::Mixed, _) => Method::MixedChain,
        }
    }

    fn rating(self) -> Rating {
        self.method().base().for_size(self.size)
    }

    /// The assumption that a forcing chain refutes.
    fn assumption(self) -> Literal {
        Literal::new(self.node, self.start == Start::On)
    }
}

#[derive(Default)]
pub(super) struct Chains {
    links: Links,
    /// The forcing chains, and the cycles with what they remove.
    found: Vec<(Rank, Option<Box<Finding>>)>,
    /// For each node that a chain may refute, the best rank that removes it. It is a field only so that its memory is
    /// reused.
    best: Vec<Option<Rank>>,
}

impl Chains {
    /// Every forcing chain that rates no more than `free`, if there is any, and otherwise the one chain or cycle that
    /// Explainer would choose. `graph` is working memory.
    pub(super) fn next_move(&mut self, board: &Board, graph: &mut CandidateGraph, free: Rating) -> Option<Move> {
        let size = Method::MixedChain.base().largest_size(free);
        let mixed = chains::refutations(board, Technique::Aic, size);
        let shortest = mixed.first()?.size;
        if shortest <= size {
            let eliminations = mixed.iter().filter(|refuted| refuted.is_on).map(|refuted| refuted.candidate).collect();
            return Some(Move { method: Method::MixedChain, rating: free, eliminations });
        }
        let one_digit = chains::refutations(board, Technique::XChain, 0);
        for &pass in self.start(board, graph, &mixed, &one_digit) {
            let mut best = self.found.iter().map(|(rank, _)| *rank).min()?;
            // A cycle that removes a candidate makes a forcing chain of two more nodes.
            let sizes = (shortest - 2..).step_by(2);
            let Some(mut size) = sizes.take_while(|&size| Rank::new(pass, Start::Cycle, 0, size) <= best).last() else {
                continue;
            };
            self.links.prepare_cycles(pass, size / 2);
            for node in graph.nodes() {
                self.find_cycles(board, graph, (pass, node), shortest - 2..=size, |rank, _| {
                    let is_better = rank < best;
                    if is_better {
                        best = rank;
                        // From a later node, only a shorter cycle can win.
                        size = rank.size - 2;
                    }
                    is_better
                });
            }
        }
        let (rank, cycle) = self.found.iter().min_by_key(|(rank, _)| *rank)?;
        let eliminations =
            cycle.as_ref().map_or_else(|| graph.eliminations(rank.assumption().opposite()), |cycle| cycle.eliminations);
        Some(Move { method: rank.method(), rating: rank.rating(), eliminations })
    }

    /// Every chain and cycle in a stalled run that removes something new, in Explainer's order.
    pub(super) fn findings(&mut self, stalled: &StalledRun<'_>, chain_nodes: &ChainNodes) -> Vec<Finding> {
        let (board, graph) = (stalled.board(), stalled.graph());
        self.links.rebuild(graph, &chain_nodes.nodes, &chain_nodes.refuted, |group, node| stalled.partner(group, node));
        self.find_chains(graph, &chain_nodes.refuted);
        let mut best = std::mem::take(&mut self.best);
        best.resize(best.len().max(graph.len()), None);
        chain_nodes.refuted.iter().for_each(|&node| best[usize::from(node)] = None);
        for &(rank, _) in self.found.iter().filter(|(rank, _)| rank.start == Start::On) {
            best[usize::from(rank.node)] = Some(rank);
        }
        let sizes = self.found.iter().map(|(rank, _)| rank.size);
        let sizes = sizes.clone().min().map_or(0, |shortest| shortest - 2)..=sizes.max().unwrap_or(0);
        for &pass in self.passes() {
            self.links.prepare_cycles(pass, sizes.end() / 2);
            for &node in &chain_nodes.nodes {
                self.find_cycles(board, graph, (pass, node), sizes.clone(), |rank, eliminations| {
                    let mut improves = false;
                    for gone in eliminations.iter() {
                        let known = &mut best[usize::from(graph.node(gone))];
                        if known.is_none_or(|known| rank < known) {
                            *known = Some(rank);
                            improves = true;
                        }
                    }
                    improves
                });
            }
        }
        self.best = best;
        self.first_for_each_target(board, graph)
    }

    /// The chains and cycles that have been found, by rank, without those that remove nothing new.
    fn first_for_each_target(&mut self, board: &Board, graph: &CandidateGraph) -> Vec<Finding> {
        self.found.sort_by_key(|(rank, _)| *rank);
        let (mut findings, mut left) = (Vec::new(), *board.candidates());
        for (rank, cycle) in &self.found {
            let start = rank.assumption();
            let eliminations =
                cycle.as_ref().map_or_else(|| graph.eliminations(start.opposite()), |cycle| cycle.eliminations);
            if !(eliminations & left).is_empty() {
                left -= eliminations;
                let chain = |way: Way<'_>| finding(graph, way, *rank, eliminations);
                findings
                    .extend(cycle.as_deref().copied().or_else(|| self.links.refute(graph, rank.pass, start, chain)));
            }
        }
        findings
    }

    /// Notes the shortest forcing chains that refute each of these nodes. A refuted node's partners in strong links
    /// must be true, so it also notes the chains that refute their being false.
    fn find_chains(&mut self, graph: &CandidateGraph, refuted: &[Node]) {
        self.found.clear();
        let mut partners = Vec::new();
        for &node in refuted {
            if self.find_chain(graph, Start::On, node) {
                partners.extend(self.links.partners(node));
            }
        }
        partners.sort_unstable();
        partners.dedup();
        for node in partners {
            self.find_chain(graph, Start::Off, node);
        }
    }

    /// Notes the shortest mixed chain from a start, and the shortest X-chain. Returns whether there is any.
    fn find_chain(&mut self, graph: &CandidateGraph, start: Start, node: Node) -> bool {
        let assumption = Literal::new(node, start == Start::On);
        let size = |way: Way<'_>| 2 * (u32::from(way.last.length) + u32::from(assumption.is_on()));
        let before = self.found.len();
        self.found.extend([Pass::Mixed, Pass::X].into_iter().map_while(|pass| {
            let size = self.links.refute(graph, pass, assumption, size)?;
            Some((Rank::new(pass, start, node, size), None))
        }));
        self.found.len() > before
    }

    /// Notes the forcing chains of a board, and builds its links. Returns [`Chains::passes`].
    fn start(
        &mut self,
        board: &Board,
        graph: &mut CandidateGraph,
        mixed: &[Refutation],
        one_digit: &[Refutation],
    ) -> &'static [Pass] {
        graph.rebuild(board);
        self.found.clear();
        for (pass, refutations) in [(Pass::Mixed, mixed), (Pass::X, one_digit)] {
            for &Refutation { candidate, is_on, size } in refutations {
                let start = if is_on { Start::On } else { Start::Off };
                self.found.push((Rank::new(pass, start, graph.node(candidate), size), None));
            }
        }
        self.links.rebuild(graph, &Vec::from_iter(graph.nodes()), &[], |group, node| graph.partner(group, node));
        self.passes()
    }

    /// The passes in which there may be a useful cycle. Whatever a cycle removes, a forcing chain along its links
    /// removes too, so there is no such X-cycle without an X-chain.
    fn passes(&self) -> &'static [Pass] {
        let has_x_chain = self.found.iter().any(|(rank, _)| rank.pass == Pass::X);
        if has_x_chain { &[Pass::X, Pass::Y, Pass::Mixed] } else { &[Pass::Y, Pass::Mixed] }
    }

    /// Adds the cycles through a node, of some sizes, that remove something and that `is_wanted` takes.
    fn find_cycles(
        &mut self,
        board: &Board,
        graph: &CandidateGraph,
        (pass, node): (Pass, Node),
        sizes: RangeInclusive<u32>,
        mut is_wanted: impl FnMut(Rank, &CandidateSet) -> bool,
    ) {
        self.links.cycles(pass, node, sizes.end() / 2, |way| {
            let (last, size) = (way.last.hop, 2 * u32::from(way.last.length));
            if sizes.contains(&size)
                && way.hops().skip(1).all(|hop| hop.off != last.off)
                && let Some(eliminations) = cycle_effect(board, graph, way)
            {
                let rank = Rank::new(pass, Start::Cycle, node, size);
                if is_wanted(rank, &eliminations) {
                    self.found.push((rank, Some(finding(graph, way, rank, eliminations).into())));
                }
            }
        });
    }
}

/// The candidates outside a cycle's cells that see both a true and a false node of their digit, if there are any.
#[inline(never)]
fn cycle_effect(board: &Board, graph: &CandidateGraph, way: Way<'_>) -> Option<CandidateSet> {
    let (mut seen, mut cells) = ([[CellSet::EMPTY; 2]; Digit::COUNT], CellSet::EMPTY);
    let mut digits = DigitSet::EMPTY;
    for hop in way.hops() {
        let (off, on) = (graph.candidate(hop.off), graph.candidate(hop.on));
        seen[off.digit.index()][0] |= off.cell.peers();
        seen[on.digit.index()][1] |= on.cell.peers();
        cells = cells | off.cell | on.cell;
        digits.insert(on.digit);
    }
    let seen_twice = |digit: Digit| seen[digit.index()][0] & seen[digit.index()][1] & board.cells(digit);
    let targets: CellSet = digits.iter().map(seen_twice).collect();
    (!targets.is_subset(cells)).then(|| CandidateSet::from_fn(|digit| seen_twice(digit) - cells))
}

fn finding(graph: &CandidateGraph, way: Way<'_>, rank: Rank, eliminations: CandidateSet) -> Finding {
    let (mut scope, mut proof_hash) = (CandidateSet::EMPTY, graph.hash_with(0, rank.assumption()));
    for hop in way.hops() {
        graph.add_scope(hop.group, &mut scope);
        proof_hash = graph.hash_with(graph.hash_with(proof_hash, Literal::on(hop.on)), Literal::off(hop.off));
    }
    Finding { technique: Technique::Aic, eliminations, scope, size: rank.size, proof_hash }
}
