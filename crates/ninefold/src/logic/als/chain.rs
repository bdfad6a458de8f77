//! ALS-XZ, ALS-XY-Wing and ALS chains: two, three or more sets in a row, each linked to the next by a digit.
//!
//! An almost locked set has one digit more than it has cells, so if it loses one digit it must hold all the others.
//! Assume that some candidate, the *target*, is true. A set whose places for a digit all see the target loses that
//! digit, and must hold another. That takes the other digit from the next set, and so on. If the last set must then
//! hold a digit in cells that all see the target, the assumption was false, and the target is removed.
//!
//! The search has two stages. A [`TargetBatch`] follows many targets at once, one to a bit, and learns only which are
//! refuted by a chain of some length. For each of those, an [`AlsChainSearch`] then finds the chain with fewest cells.

use std::ops::ControlFlow::Continue;

use super::found::{Found, emit};
use super::graph::{AlsGraph, LANES, Lanes, each_lane, tally};
use super::sets::Als;
use crate::board::generic::CandidateSet;
use crate::board::{AnyCellSet, Candidate, Digit, DigitSet, Geometry, Layout};
use crate::logic::{Argument, Board, Evidence, Flow, Role, Sink, Strength, Technique, Truth};

/// The most sets in a chain.
const LONGEST: usize = 8;
/// How many partial chains are tried in looking for the smallest one that removes a given candidate.
const TRIES: usize = 300;

#[derive(Clone, Debug)]
pub(crate) struct AlsChain<L: Layout> {
    pub(crate) sets: Vec<Als<L>>,
    /// The digit that each set shares with the next, and that only one of the two can hold.
    /// Two sets that are doubly linked have a second, which leads back to the first set.
    pub(crate) links: Vec<Digit>,
}

impl<L: Layout> AlsChain<L> {
    pub(crate) fn is_ring(&self) -> bool {
        self.links.len() == self.sets.len()
    }

    /// The first set and the last.
    pub(crate) fn ends(&self) -> [Als<L>; 2] {
        [self.sets[0], self.sets[self.sets.len() - 1]]
    }

    fn found(self, board: &Board<L>) -> Found<L, Self> {
        let [first, last] = self.ends();
        let both = first.cells | last.cells;
        let effect = if self.is_ring() {
            let links: DigitSet = self.links.iter().copied().collect();
            let own = |set: Als<L>| cleared(board, set.cells, set.digits - links);
            cleared(board, both, links) | own(first) | own(last)
        } else {
            cleared(board, both, (first.digits - self.links[0]) & (last.digits - self.links[self.links.len() - 1]))
        };
        Found { size: self.sets.iter().map(|set| set.cells.len()).sum(), effect, pattern: self }
    }
}

/// The candidates that can be removed, given that each of the digits must lie somewhere in the cells.
pub(super) fn cleared<L: Layout>(board: &Board<L>, cells: L::CellSet, digits: DigitSet) -> CandidateSet<L> {
    let mut cleared = CandidateSet::EMPTY;
    digits.iter().for_each(|digit| {
        cleared[digit] = board.geometry().common_peers(board.cells(digit) & cells) & board.cells(digit)
    });
    cleared
}

pub(super) fn find<L: Layout>(board: &Board<L>, technique: Technique, sink: Sink<'_, L>) -> Flow {
    let lengths = match technique {
        Technique::AlsXz => 2..=2,
        Technique::AlsXyWing => 3..=3,
        _ => 4..=LONGEST,
    };
    let (graph, candidates) = (AlsGraph::new(board), board.candidates().iter().collect::<Vec<_>>());
    let mut batches: Vec<TargetBatch> =
        candidates.chunks(LANES).map(|targets| TargetBatch::new(&graph, targets)).collect();
    let mut removed = CandidateSet::EMPTY;
    for length in lengths {
        let mut found = if length == 2 { rings(board, &graph) } else { Vec::new() };
        removed = found.iter().fold(removed, |removed, ring| removed | ring.effect);
        for batch in &mut batches {
            for lane in each_lane(batch.refuted(&graph, length)) {
                if !removed.contains(batch.targets[lane])
                    && let Some(chain) = AlsChainSearch::smallest(&graph, batch, lane, length)
                {
                    found.push(chain.found(board));
                }
            }
        }
        removed = found.iter().fold(removed, |removed, chain| removed | chain.effect);
        emit(technique, found, sink)?;
    }
    Continue(())
}

/// The doubly linked pairs of sets that remove something.
fn rings<L: Layout>(board: &Board<L>, graph: &AlsGraph<L>) -> Vec<Found<L, AlsChain<L>>> {
    let (sets, mut found) = (graph.sets().collect::<Vec<_>>(), Vec::new());
    for (index, batch) in sets.chunks(LANES).enumerate() {
        let mut owners = vec![0; graph.groups.len()];
        for (lane, (_, groups)) in batch.iter().enumerate() {
            groups.iter().for_each(|&group| owners[group] |= 1 << lane);
        }
        let rivals = graph.turn_off(&owners);
        for (rank, &(second, groups)) in sets[index * LANES..].iter().enumerate() {
            let earlier = if rank < LANES { (1 << rank) - 1 } else { Lanes::MAX };
            // Two sets in one house are just a naked subset.
            let in_house = |first: Als<L>| !board.geometry().common_houses(first.cells | second.cells).is_empty();
            for lane in each_lane(tally(groups, &rivals).1 & earlier).filter(|&lane| !in_house(batch[lane].0)) {
                let linked = groups.iter().filter(|&&group| rivals[group] >> lane & 1 != 0);
                let links = linked.map(|&group| graph.groups[group].digit).take(2).collect();
                let ring = AlsChain { sets: vec![batch[lane].0, second], links }.found(board);
                if !ring.effect.is_empty() {
                    found.push(ring);
                }
            }
        }
    }
    found
}

/// What follows from assuming each of some candidates, one set further at a time.
struct TargetBatch<'a> {
    targets: &'a [Candidate],
    /// A group is the places of one digit in one set. It is off for a target if the set can't hold that digit once the
    /// target is assumed. `off[n][group]` has a bit for each target that turns the group off by way of `n` sets.
    off: Vec<Vec<Lanes>>,
}

impl<'a> TargetBatch<'a> {
    fn new<L: Layout>(graph: &AlsGraph<L>, targets: &'a [Candidate]) -> Self {
        Self { targets, off: vec![graph.seen_by(targets)] }
    }

    /// The targets that, through this many sets, turn on a group that they see. The sets may not all differ.
    fn refuted<L: Layout>(&mut self, graph: &AlsGraph<L>, length: usize) -> Lanes {
        while self.off.len() < length {
            self.off.push(graph.turn_off(&graph.turn_on(&self.off[self.off.len() - 1])));
        }
        graph.turn_on(&self.off[length - 1]).iter().zip(&self.off[0]).fold(0, |all, (on, seen)| all | on & seen)
    }
}

/// A way for a chain to pass through a set, as the groups by which it comes and goes.
#[derive(Clone, Copy)]
struct Traversal<L: Layout> {
    set: Als<L>,
    entry: usize,
    exit: usize,
}

/// The search for one target's chain.
struct AlsChainSearch<'a, L: Layout> {
    graph: &'a AlsGraph<L>,
    /// For each place in the chain, the traversals that lie on some walk from the target back to itself.
    traversals: Vec<Vec<Traversal<L>>>,
    path: Vec<Traversal<L>>,
    best: Option<(usize, Vec<Traversal<L>>)>,
    tries: usize,
}

impl<'a, L: Layout> AlsChainSearch<'a, L> {
    fn smallest(graph: &'a AlsGraph<L>, batch: &TargetBatch, lane: usize, length: usize) -> Option<AlsChain<L>> {
        // A chain reads the same from both ends, so the layers tell how far a group is from either.
        let is_off = |depth: usize, group: usize| batch.off[depth][group] >> lane & 1 != 0;
        let mut traversals = vec![Vec::new(); length];
        for (place, traversals) in traversals.iter_mut().enumerate() {
            for (set, groups) in graph.sets() {
                for &entry in groups.iter().filter(|&&group| is_off(place, group)) {
                    let exits = groups.iter().filter(|&&group| group != entry && is_off(length - 1 - place, group));
                    traversals.extend(exits.map(|&exit| Traversal { set, entry, exit }));
                }
            }
        }
        let mut search = Self { graph, traversals, path: Vec::new(), best: None, tries: TRIES };
        search.extend(0);
        let (_, path) = search.best?;
        let links = path[1..].iter().map(|traversal| graph.groups[traversal.entry].digit).collect();
        Some(AlsChain { sets: path.iter().map(|traversal| traversal.set).collect(), links })
    }

    /// Tries each set that can come next in the path, which has `size` cells so far.
    fn extend(&mut self, size: usize) {
        let (place, groups) = (self.path.len(), &self.graph.groups);
        if place == self.traversals.len() {
            self.best = Some((size, self.path.clone()));
            return;
        }
        let least_to_come = self.traversals.len() - place - 1;
        for index in 0..self.traversals[place].len() {
            let traversal = self.traversals[place][index];
            let entry = groups[traversal.entry];
            let follows = |last: &Traversal<L>| {
                groups[last.exit].digit == entry.digit && entry.cells.is_subset(groups[last.exit].seers)
            };
            if !self.path.last().is_none_or(follows) || self.path.iter().any(|earlier| earlier.set == traversal.set) {
                continue;
            }
            let size = size + traversal.set.cells.len();
            if self.tries == 0 || self.best.as_ref().is_some_and(|(best, _)| size + least_to_come >= *best) {
                return;
            }
            self.tries -= 1;
            self.path.push(traversal);
            self.extend(size);
            self.path.pop();
        }
    }
}

/// The places of a digit in a set, as the end of a link.
pub(super) fn end<L: Layout>(
    board: &Board<L>,
    set: Als<L>,
    digit: Digit,
) -> impl Iterator<Item = Candidate> + Clone + use<L> {
    (board.cells(digit) & set.cells).iter().map(move |cell| Candidate::new(cell, digit))
}

/// Shades a set, colours the digits that link it, and leaves the rest of its candidates in the set's own colour.
pub(super) fn draw_set<L: Layout>(
    board: &Board<L>,
    evidence: &mut Evidence,
    index: usize,
    set: Als<L>,
    links: DigitSet,
) {
    evidence.mark_cells(set.cells, Role::set(index));
    evidence.mark_digits(board, set.cells, links, Role::Pivot);
    evidence.mark_digits(board, set.cells, set.digits - links, Role::set(index));
}

impl<L: Layout> Argument<L> for AlsChain<L> {
    fn truths(&self, truths: &mut Vec<Truth<L>>) {
        truths.extend(self.sets.iter().map(|set| set.cells).collect::<L::CellSet>().iter().map(Truth::Cell));
    }

    fn draw(&self, board: &Board<L>, evidence: &mut Evidence) {
        let [first, last] = self.ends();
        let closing = if self.is_ring() { self.links.last().copied() } else { None };
        let closing = closing.or_else(|| self.clone().found(board).effect.digits().first());
        for (index, &set) in self.sets.iter().enumerate() {
            let (before, after) = (index.checked_sub(1).map(|link| self.links[link]), self.links.get(index).copied());
            let links = before.into_iter().chain(after).chain(closing.filter(|_| self.is_ring()));
            draw_set(board, evidence, index, set, links.collect());
            if let (Some(entry), Some(exit)) = (before.or(closing), after.or(closing)) {
                evidence.link(end(board, set, entry), Strength::Strong, end(board, set, exit));
            }
            if let Some(link) = after {
                let next = if set == last { first } else { self.sets[index + 1] };
                evidence.link(end(board, set, link), Strength::Weak, end(board, next, link));
            }
        }
    }
}
