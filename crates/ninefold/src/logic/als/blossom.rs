//! Death Blossom: whichever digit a stem cell takes, some almost locked set loses it and so holds the same other one.

use super::chain::{cleared, draw_set, end};
use super::found::{Found, emit};
use super::graph::{AlsGraph, LANES, Lanes, each_lane};
use super::sets::Als;
use crate::board::{AnyCellSet, Candidate, Cell, Digit, DigitSet, Geometry, Layout, PerCandidate};
use crate::logic::{Argument, Board, Evidence, Flow, Role, Sink, Strength, Technique, Truth};

#[derive(Clone, Debug)]
pub(crate) struct Blossom<L: Layout> {
    pub(crate) stem: Cell,
    /// Each set, with the digits of the stem that it would lose.
    pub(crate) petals: Vec<(Als<L>, DigitSet)>,
    /// What every petal then holds.
    pub(crate) digit: Digit,
}

pub(super) fn find<L: Layout>(board: &Board<L>, sink: Sink<'_, L>) -> Flow {
    let (graph, candidates) = (AlsGraph::new(board), board.candidates().iter().collect::<Vec<_>>());
    let mut found = Vec::new();
    for targets in candidates.chunks(LANES) {
        // For each candidate, the targets that rule it out through one set.
        let mut ruled_out = PerCandidate::<L, Lanes>::new(0);
        for (group, on) in graph.groups.iter().zip(graph.turn_on(&graph.seen_by(targets))) {
            group.seers.iter().for_each(|cell| ruled_out[Candidate::new(cell, group.digit)] |= on);
        }
        for stem in board.empty().iter().filter(|&stem| board.digits(stem).len() > 1) {
            let lanes = board.digits(stem).iter().map(|digit| ruled_out[Candidate::new(stem, digit)]);
            let blossoms = each_lane(lanes.fold(Lanes::MAX, |all, lanes| all & lanes));
            found.extend(blossoms.filter_map(|lane| grow(board, &graph, stem, targets[lane])));
        }
    }
    emit(Technique::DeathBlossom, found, sink)
}

/// The blossom with the smallest petals that removes the target.
fn grow<L: Layout>(
    board: &Board<L>,
    graph: &AlsGraph<L>,
    stem: Cell,
    target: Candidate,
) -> Option<Found<L, Blossom<L>>> {
    let (mut petals, mut bare) = (Vec::new(), board.digits(stem));
    let sees_all =
        |cell: Cell, set: Als<L>, digit| (board.cells(digit) & set.cells).is_subset(board.geometry().peers(cell));
    for (set, _) in graph.sets() {
        if set.digits.contains(target.digit) && sees_all(target.cell, set, target.digit) {
            let lost: DigitSet = (bare & set.digits).iter().filter(|&digit| sees_all(stem, set, digit)).collect();
            if !lost.is_empty() {
                petals.push((set, lost));
                bare -= lost;
            }
        }
    }
    let cells: L::CellSet = petals.iter().map(|(set, _)| set.cells).collect();
    let (size, effect) = (cells.len(), cleared(board, cells, target.digit.into()));
    // With one petal it is an ALS-XZ.
    (petals.len() > 1).then_some(Found { size, effect, pattern: Blossom { stem, petals, digit: target.digit } })
}

impl<L: Layout> Argument<L> for Blossom<L> {
    fn truths(&self, truths: &mut Vec<Truth<L>>) {
        let cells: L::CellSet = self.petals.iter().map(|(set, _)| set.cells).collect();
        truths.extend((cells | self.stem).iter().map(Truth::Cell));
    }

    fn draw(&self, board: &Board<L>, evidence: &mut Evidence) {
        evidence.mark_cells([self.stem], Role::Pivot);
        evidence.mark_digits(board, self.stem, board.geometry().digits(), Role::Pivot);
        for (index, &(set, lost)) in self.petals.iter().enumerate() {
            draw_set(board, evidence, index, set, lost);
            for digit in lost {
                evidence.link([Candidate::new(self.stem, digit)], Strength::Weak, end(board, set, digit));
                evidence.link(end(board, set, digit), Strength::Strong, end(board, set, self.digit));
            }
        }
    }
}
