//! Explainer's pool of cycles and plain forcing chains.
//!
//! A forcing chain is worth its length and nothing else, so the search for hints has all that is needed. What a
//! cycle removes depends on its very nodes, so cycles are walked in Explainer's order, and only as far as they could win.

use std::ops::ControlFlow::{Break, Continue};

use super::links::{Links, Pass, Way};
use super::scale::length_term;
use super::{Method, Move, Rating};
use crate::board::{CandidateSet, CellSet};
use crate::logic::chains::{self, Refutation};
use crate::logic::nets::{Finding, Literal, Node, Web};
use crate::logic::{Board, Technique};

/// How Explainer sorts chains: by difficulty, size, pass, first node, and then cycles before true before false starts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    /// The bits of a positive float, which sort as it does. Its rounding errors break some ties.
    difficulty: u64,
    size: u32,
    pass: Pass,
    node: Node,
    start: Start,
}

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
    /// By [`Pass`].
    links: [Links; 3],
    /// The forcing chains, and the cycles with what they remove.
    found: Vec<(Rank, Option<Box<Finding>>)>,
}

impl Chains {
    /// Explainer's choice, or else every forcing chain that rates no more than `free`. `web` is working memory.
    pub(super) fn next_move(&mut self, board: &Board, web: &mut Web, free: Rating) -> Option<Move> {
        let size = Method::MixedChain.base().largest_size(free);
        let mixed = chains::refutations(board, Technique::Aic, size);
        let shortest = mixed.first()?.size;
        if shortest <= size {
            let eliminations = mixed.iter().filter(|refuted| refuted.is_on).map(|refuted| refuted.candidate).collect();
            return Some(Move { method: Method::MixedChain, rating: free, eliminations });
        }
        for &pass in self.start(board, web, &mixed, 0) {
            let mut best = self.found.iter().map(|(rank, _)| *rank).min()?;
            // A cycle that removes a candidate makes a forcing chain of two more nodes.
            let sizes = (shortest - 2..).step_by(2);
            let Some(size) = sizes.take_while(|&size| Rank::new(pass, Start::Cycle, 0, size) <= best).last() else {
                continue;
            };
            for node in web.nodes() {
                self.find_cycles(board, web, (pass, node), size, |rank, _| {
                    rank < best && {
                        best = rank;
                        true
                    }
                });
            }
        }
        let (rank, cycle) = self.found.iter().min_by_key(|(rank, _)| *rank)?;
        let eliminations =
            cycle.as_ref().map_or_else(|| web.eliminations(rank.assumption().opposite()), |cycle| cycle.eliminations);
        Some(Move { method: rank.method(), rating: rank.rating(), eliminations })
    }

    /// Every chain and cycle that removes something new, in Explainer's order.
    pub(super) fn findings(&mut self, board: &Board, web: &mut Web) -> Vec<Finding> {
        let mixed = chains::refutations(board, Technique::Aic, u32::MAX);
        if mixed.is_empty() {
            return Vec::new();
        }
        let passes = self.start(board, web, &mixed, u32::MAX);
        let mut best: Vec<Option<Rank>> = vec![None; web.len()];
        for &(rank, _) in self.found.iter().filter(|(rank, _)| rank.start == Start::On) {
            best[usize::from(rank.node)] = Some(rank);
        }
        let longest = self.found.iter().map(|(rank, _)| rank.size).max().unwrap_or(0);
        for &pass in passes {
            for node in web.nodes() {
                self.find_cycles(board, web, (pass, node), longest, |rank, eliminations| {
                    let improves = |node: &usize| best[*node].is_none_or(|known| rank < known);
                    let improved: Vec<usize> =
                        eliminations.iter().map(|gone| web.node(gone).into()).filter(improves).collect();
                    improved.iter().for_each(|&node| best[node] = Some(rank));
                    !improved.is_empty()
                });
            }
        }
        self.found.sort_by_key(|(rank, _)| *rank);
        let (mut findings, mut removed) = (Vec::new(), CandidateSet::EMPTY);
        for (rank, cycle) in &self.found {
            let (start, one_digit) = (rank.assumption(), rank.pass == Pass::X);
            let eliminations =
                cycle.as_ref().map_or_else(|| web.eliminations(start.opposite()), |cycle| cycle.eliminations);
            if (eliminations - removed).is_empty() {
                continue;
            }
            removed |= eliminations;
            let ends =
                |on: Node| if start.is_on() { web.rivals(rank.node, one_digit).contains(&on) } else { on == rank.node };
            let meet = |way: Way<'_>| {
                if ends(way.last.hop.on) { Break(finding(web, way, *rank, eliminations)) } else { Continue(()) }
            };
            let links = &mut self.links[rank.pass as usize];
            findings.extend(cycle.as_deref().copied().or_else(|| links.walk(start, rank.size / 2, meet).break_value()));
        }
        findings
    }

    /// Notes the mixed chains and finds the X-chains, up to a size. Returns the passes that can have a cycle: whatever
    /// one removes, a forcing chain of its links removes too.
    fn start(&mut self, board: &Board, web: &mut Web, mixed: &[Refutation], size: u32) -> &'static [Pass] {
        web.rebuild(board);
        self.found.clear();
        let one_digit = chains::refutations(board, Technique::XChain, size);
        for (pass, refutations) in [(Pass::Mixed, mixed), (Pass::X, &one_digit)] {
            for &Refutation { candidate, is_on, size } in refutations {
                self.found.push((
                    Rank::new(pass, if is_on { Start::On } else { Start::Off }, web.node(candidate), size),
                    None,
                ));
            }
        }
        let passes = &[Pass::X, Pass::Y, Pass::Mixed][usize::from(one_digit.is_empty())..];
        passes.iter().for_each(|&pass| self.links[pass as usize].rebuild(web, pass));
        passes
    }

    /// Adds the cycles through a node, up to a size, that remove something and that `is_wanted` takes.
    fn find_cycles(
        &mut self,
        board: &Board,
        web: &Web,
        (pass, node): (Pass, Node),
        largest: u32,
        mut is_wanted: impl FnMut(Rank, &CandidateSet) -> bool,
    ) {
        let links = &mut self.links[pass as usize];
        if links.strong.of(node).is_empty() {
            return;
        }
        let _ = links.walk::<()>(Literal::on(node), largest / 2, |way| {
            let last = way.last.hop;
            if last.on == node && way.hops().skip(1).all(|hop| hop.off != last.off) {
                let eliminations = cycle_effect(board, web, way);
                if !eliminations.is_empty() {
                    let rank = Rank::new(pass, Start::Cycle, node, 2 * u32::from(way.last.length));
                    if is_wanted(rank, &eliminations) {
                        self.found.push((rank, Some(finding(web, way, rank, eliminations).into())));
                    }
                }
            }
            Continue(())
        });
    }
}

/// The candidates outside a cycle's cells that see both a true and a false node of their digit.
#[inline]
fn cycle_effect(board: &Board, web: &Web, way: Way<'_>) -> CandidateSet {
    let (mut seen, mut cells) = ([CandidateSet::EMPTY; 2], CellSet::EMPTY);
    for hop in way.hops() {
        for (seen, candidate) in seen.iter_mut().zip([web.candidate(hop.off), web.candidate(hop.on)]) {
            seen[candidate.digit] |= candidate.cell.peers();
            cells.insert(candidate.cell);
        }
    }
    CandidateSet::from_fn(|digit| (seen[0][digit] & seen[1][digit] & board.cells(digit)) - cells)
}

fn finding(web: &Web, way: Way<'_>, rank: Rank, eliminations: CandidateSet) -> Finding {
    let (mut scope, mut identity) = (CandidateSet::EMPTY, web.hash_with(0, rank.assumption()));
    for hop in way.hops() {
        web.add_scope(hop.group, &mut scope);
        identity = web.hash_with(web.hash_with(identity, Literal::on(hop.on)), Literal::off(hop.off));
    }
    Finding { technique: Technique::Aic, eliminations, scope, size: rank.size, identity }
}
