//! A chain, and what follows from it.

use super::links::{ChainNode, LinkReason, StrongLink};
use crate::board::generic::CandidateSet;
use crate::board::{AnyCellSet, Candidate, Geometry, HouseSet, Layout};
use crate::logic::{Argument, Board, Evidence, Role, Step, Strength, Technique, Truth};

/// How the ends of a chain give its conclusion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    /// One end or the other is true.
    Open,
    /// The ends hold the two digits of a remote pair, in one order or the other.
    Pair,
    /// Both ends are the same node, so it is true: a discontinuous loop.
    Proof,
    /// The ends exclude each other, so every link has exactly one true end: a continuous loop.
    Loop,
}

/// Two strong links or more. A weak link joins each to the next.
#[derive(Clone, Debug)]
pub(crate) struct Chain<L: Layout> {
    pub(crate) links: Vec<StrongLink<L>>,
    pub(crate) ending: Ending,
}

impl<L: Layout> Chain<L> {
    pub(super) fn new(geometry: &impl Geometry<L>, technique: Technique, links: Vec<StrongLink<L>>) -> Self {
        use Technique::*;
        let mut chain = Self { links, ending: Ending::Open };
        let (first, last) = chain.ends();
        chain.ending = match technique {
            RemotePair => Ending::Pair,
            XChain | XyChain | Aic | GroupedAic if first == last => Ending::Proof,
            XChain | XyChain | Aic | GroupedAic if first.excludes(geometry, last) => Ending::Loop,
            _ => Ending::Open,
        };
        chain
    }

    pub(crate) fn ends(&self) -> (ChainNode<L>, ChainNode<L>) {
        (self.links[0].off, self.links[self.links.len() - 1].on)
    }

    /// The weak links in order, each from its true node to its false one. That which closes a loop comes last.
    pub(crate) fn weak_links(&self) -> impl Iterator<Item = (ChainNode<L>, ChainNode<L>)> {
        let (first, last) = self.ends();
        let inner = self.links.windows(2).map(|pair| (pair[0].on, pair[1].off));
        inner.chain((self.ending == Ending::Loop).then_some((last, first)))
    }

    /// The candidates that it rules out.
    pub(super) fn removes(&self, board: &Board<L>) -> CandidateSet<L> {
        let geometry = board.geometry();
        let (first, last) = self.ends();
        let removed = match self.ending {
            Ending::Open | Ending::Proof => first.excluded(geometry) & last.excluded(geometry),
            Ending::Pair => {
                CandidateSet::product(geometry.common_peers(first.cells | last.cells), board.digits_of(first.cells))
            }
            Ending::Loop => {
                let between = self.weak_links().map(|(on, off)| on.excluded(geometry) & off.excluded(geometry));
                let beside = self.locked_nodes(board).map(|node| node.excluded(geometry));
                between.chain(beside).fold(CandidateSet::EMPTY, |all, more| all | more)
            }
        };
        removed & *board.candidates()
    }

    /// The digits of its sets that aren't on their links. In a loop, each set must hold them all.
    pub(crate) fn locked_nodes(&self, board: &Board<L>) -> impl Iterator<Item = ChainNode<L>> {
        self.links.iter().flat_map(move |link| {
            let set = link.set().unwrap_or_default();
            let digits = board.digits_of(set) - link.off.digit - link.on.digit;
            digits.iter().map(move |digit| ChainNode { cells: set & board.cells(digit), digit })
        })
    }

    pub(super) fn into_step(self, technique: Technique, removed: CandidateSet<L>) -> Step<L> {
        let (first, _) = self.ends();
        match first.cells.single().filter(|_| self.ending == Ending::Proof) {
            Some(cell) => Step::placing(technique, Candidate::new(cell, first.digit), self),
            None => Step::eliminating(technique, removed, self),
        }
    }
}

impl<L: Layout> Argument<L> for Chain<L> {
    fn truths(&self, truths: &mut Vec<Truth<L>>) {
        for link in &self.links {
            match link.reason {
                LinkReason::Cell => truths.extend(link.cells().iter().map(Truth::Cell)),
                LinkReason::House(house) => truths.push(Truth::House(house, link.on.digit)),
                LinkReason::Set(cells) => truths.extend(cells.iter().map(Truth::Cell)),
            }
        }
    }

    fn draw(&self, _: &Board<L>, evidence: &mut Evidence) {
        evidence.mark_houses(self.links.iter().filter_map(StrongLink::house).collect::<HouseSet>(), Role::Base);
        for (index, cells) in self.links.iter().filter_map(StrongLink::set).enumerate() {
            evidence.mark_cells(cells, Role::set(index));
        }
        let mut weak_links = self.weak_links();
        for link in &self.links {
            if link.reason == LinkReason::Cell {
                evidence.mark_cells(link.cells(), Role::Base);
            }
            evidence.mark_candidates(link.off.candidates(), Role::Off);
            evidence.mark_candidates(link.on.candidates(), Role::On);
            evidence.link(link.off.candidates(), Strength::Strong, link.on.candidates());
            if let Some((on, off)) = weak_links.next() {
                evidence.link(on.candidates(), Strength::Weak, off.candidates());
            }
        }
    }
}
