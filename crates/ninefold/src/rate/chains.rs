//! Explainer's pool of cycles and plain forcing chains.
//!
//! A forcing chain is worth its length and nothing else, so bitsets find the shortest from every node at once. What a
//! cycle removes depends on its very nodes, so cycles are walked in Explainer's order, and only as far as they could win.

use std::ops::ControlFlow::{Break, Continue};

use super::links::{Links, Pass, Way};
use super::scale::length_term;
use super::{Method, Move, Rating};
use crate::board::{CandidateSet, CellSet};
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
    sets: [Vec<u64>; 3],
}

impl Chains {
    /// Explainer's choice, or else every forcing chain that rates no more than `free`.
    pub(super) fn next_move(&mut self, board: &Board, web: &Web, free: Rating) -> Option<Move> {
        self.found.clear();
        let size = Method::MixedChain.base().largest_size(free);
        // Whatever a cycle or an X-chain removes, some mixed chain removes too.
        self.find_forcing(web, Pass::Mixed, size)?;
        if self.found[0].0.size <= size {
            let eliminations = self.found.iter().map(|(rank, _)| web.eliminations(rank.assumption().opposite()));
            return Some(Move {
                method: Method::MixedChain,
                rating: free,
                eliminations: eliminations.fold(CandidateSet::EMPTY, |all, more| all | more),
            });
        }
        let shortest = self.found[0].0.size;
        let has_x = self.find_forcing(web, Pass::X, 0).is_some();
        self.links[Pass::Y as usize].rebuild(web, Pass::Y);
        for pass in [Pass::X, Pass::Y, Pass::Mixed].into_iter().skip(usize::from(!has_x)) {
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
    pub(super) fn findings(&mut self, board: &Board, web: &Web) -> Vec<Finding> {
        self.found.clear();
        if self.find_forcing(web, Pass::Mixed, u32::MAX).is_none() {
            return Vec::new();
        }
        let has_x = self.find_forcing(web, Pass::X, u32::MAX).is_some();
        self.links[Pass::Y as usize].rebuild(web, Pass::Y);
        let mut best: Vec<Option<Rank>> = vec![None; web.len()];
        for &(rank, _) in self.found.iter().filter(|(rank, _)| rank.start == Start::On) {
            best[usize::from(rank.node)] = Some(rank);
        }
        let longest = self.found.iter().map(|(rank, _)| rank.size).max().unwrap_or(0);
        for pass in [Pass::X, Pass::Y, Pass::Mixed].into_iter().skip(usize::from(!has_x)) {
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

    /// Adds the shortest forcing chains, and all others up to a size, in order of size. Returns `None` if there is none.
    fn find_forcing(&mut self, web: &Web, pass: Pass, all_up_to: u32) -> Option<()> {
        self.links[pass as usize].rebuild(web, pass);
        let before = self.found.len();
        match web.len() {
            0..=128 => self.spread::<2>(web, pass, all_up_to),
            129..=256 => self.spread::<4>(web, pass, all_up_to),
            _ => self.spread::<12>(web, pass, all_up_to),
        }
        (self.found.len() > before).then_some(())
    }

    /// After k rounds, a node's set holds the nodes that are true within k strong links if it is.
    fn spread<const WORDS: usize>(&mut self, web: &Web, pass: Pass, all_up_to: u32) {
        let [mut reach, mut next, rivals] = self.sets.each_mut().map(|words| {
            words.clear();
            words.resize(web.len() * WORDS, 0);
            words.as_chunks_mut::<WORDS>().0
        });
        let (links, before) = (&self.links[pass as usize], self.found.len());
        let bit = |node: Node| (usize::from(node) / 64 % WORDS, 1u64 << (node % 64));
        for node in web.nodes() {
            reach[usize::from(node)][bit(node).0] = bit(node).1;
            web.rivals(node, pass == Pass::X)
                .iter()
                .for_each(|&rival| rivals[usize::from(node)][bit(rival).0] |= bit(rival).1);
        }
        let mut is_refuted = [[false; 2]; 729];
        for size in (4..).step_by(2) {
            let mut growth = 0;
            for node in web.nodes() {
                let mut set = reach[usize::from(node)];
                for hop in links.onward.of(node) {
                    set.iter_mut().zip(reach[usize::from(hop.on)]).for_each(|(word, more)| *word |= more);
                }
                growth |= (0..WORDS).fold(0, |any, word| any | set[word] ^ reach[usize::from(node)][word]);
                next[usize::from(node)] = set;
            }
            for node in web.nodes() {
                let clashes = (0..WORDS)
                    .fold(0, |any, word| any | next[usize::from(node)][word] & rivals[usize::from(node)][word])
                    != 0;
                let returns =
                    links.strong.of(node).iter().any(|hop| next[usize::from(hop.on)][bit(node).0] & bit(node).1 != 0);
                for (start, holds, is_known) in [(Start::On, clashes, 0), (Start::Off, returns, 1)] {
                    if holds && !std::mem::replace(&mut is_refuted[usize::from(node)][is_known], true) {
                        self.found.push((Rank::new(pass, start, node, size), None));
                    }
                }
            }
            if growth == 0 || (self.found.len() > before && size >= all_up_to) {
                return;
            }
            std::mem::swap(&mut reach, &mut next);
        }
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
