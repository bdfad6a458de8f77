//! Deductions from the puzzle having only one solution.
//!
//! A deadly pattern is a set of candidates, two to a cell, that could be swapped in any solution that used only them.
//! So one of its cells' other candidates, the extras, is true. [`rules`] draws the conclusions from that.

pub(crate) mod bug;
pub(crate) mod loops;
mod rectangles;
pub(crate) mod rules;

use std::ops::ControlFlow::Continue;

use super::{Argument, Board, Evidence, Flow, Role, Sink, Step, Technique, Truth};
use crate::board::generic::CandidateSet;
use crate::board::{AnyCellSet, Geometry, Layout};
use loops::UniqueLoop;
use rules::{Deduction, UniquenessRule};

/// A deadly pattern, and the rule that keeps it from coming about.
#[derive(Clone, Copy, Debug)]
pub(super) struct UniquenessPattern<L: Layout> {
    /// The pattern's cells, which include entries in an avoidable rectangle.
    pub(super) cells: L::CellSet,
    /// The two digits of each of its empty cells, even those that are ruled out.
    pub(super) deadly: CandidateSet<L>,
    pub(super) rule: UniquenessRule<L>,
}

impl<L: Layout> UniquenessPattern<L> {
    fn guardians(&self) -> CandidateSet<L> {
        CandidateSet::in_cells(self.deadly.cells()) - self.deadly
    }

    pub(super) fn extras(&self, board: &Board<L>) -> CandidateSet<L> {
        self.guardians() & *board.candidates()
    }

    fn step(self, technique: Technique, board: &Board<L>, mut eliminations: CandidateSet<L>) -> Step<L> {
        let extras = self.extras(board);
        if let UniquenessRule::Naked(set) = self.rule {
            let cells = set.cells | extras.cells();
            eliminations =
                CandidateSet::product(board.geometry().common_peers(cells), set.digits) & *board.candidates();
        }
        match extras.iter().next() {
            Some(only) if technique == Technique::Bug && extras.len() == 1 => Step::placing(technique, only, self),
            _ => Step::eliminating(technique, eliminations, self),
        }
    }
}

pub(super) fn find<L: Layout>(board: &Board<L>, technique: Technique, sink: Sink<'_, L>) -> Flow {
    let mut found: Vec<(UniquenessPattern<L>, CandidateSet<L>)> = Vec::new();
    let mut keep = |cells, deadly, Deduction { rule, eliminations }| -> Flow {
        found.push((UniquenessPattern { cells, deadly, rule }, eliminations));
        Continue(())
    };
    let mut keep_loop = |UniqueLoop { cells, pair }, deduction| {
        keep(cells, CandidateSet::product(cells & board.empty(), pair), deduction)
    };
    match technique {
        Technique::UniqueRectangle => rectangles::each_open(board, |rectangle| {
            rectangle.each_deduction(board, |deduction| keep_loop(rectangle, deduction))?;
            rectangles::each_crossed(board, rectangle, |deduction| keep_loop(rectangle, deduction))
        }),
        Technique::HiddenRectangle => rectangles::each_open(board, |rectangle| {
            rectangles::each_hidden(board, rectangle, |deduction| keep_loop(rectangle, deduction))
        }),
        Technique::AvoidableRectangle => rectangles::each_avoidable(board, |rectangle| {
            rectangle.direct_deduction(board).map_or(Continue(()), |deduction| keep_loop(rectangle, deduction))
        }),
        Technique::UniqueLoop => loops::each(board, |ring| match ring.cells.len() {
            4 => Continue(()),
            _ => ring.each_deduction(board, |deduction| keep_loop(ring, deduction)),
        }),
        _ => bug::Bug::of(board).map_or(Continue(()), |bug| {
            bug.each_deduction(board, |deduction| keep(board.empty(), *board.candidates() - bug.extras, deduction))
        }),
    }?;
    found.sort_by_key(|(pattern, _)| (pattern.cells.len(), pattern.rule.difficulty()));
    found.into_iter().try_for_each(|(pattern, eliminations)| sink(pattern.step(technique, board, eliminations)))
}

impl<L: Layout> Argument<L> for UniquenessPattern<L> {
    fn truths(&self, truths: &mut Vec<Truth<L>>) {
        truths.push(Truth::Guardians(self.guardians().into()));
        match self.rule {
            UniquenessRule::OneCell | UniquenessRule::OneDigit => {}
            UniquenessRule::Naked(set) => truths.extend(set.cells.iter().map(Truth::Cell)),
            UniquenessRule::Hidden(set) => truths.extend(set.digits.iter().map(|digit| Truth::House(set.house, digit))),
            UniquenessRule::Locked(houses, digit)
            | UniquenessRule::Crossed(houses, digit)
            | UniquenessRule::Cornered(houses, digit) => {
                truths.extend(houses.iter().map(|house| Truth::House(house, digit)));
            }
        }
    }

    fn draw(&self, board: &Board<L>, evidence: &mut Evidence) {
        evidence.mark_cells(self.cells, Role::Base);
        evidence.mark_candidates((self.deadly & *board.candidates()).iter(), Role::Base);
        evidence.mark_candidates(self.extras(board).iter(), Role::Extra);
        match self.rule {
            UniquenessRule::OneCell | UniquenessRule::OneDigit => {}
            UniquenessRule::Naked(set) | UniquenessRule::Hidden(set) => {
                let is_naked = matches!(self.rule, UniquenessRule::Naked(_));
                evidence.mark_houses(set.house, if is_naked { Role::Cover } else { Role::Base });
                evidence.mark_cells(set.cells - self.cells, Role::SetA);
                evidence.mark_digits(board, set.cells, set.digits, Role::SetA);
            }
            UniquenessRule::Locked(houses, _)
            | UniquenessRule::Crossed(houses, _)
            | UniquenessRule::Cornered(houses, _) => {
                evidence.mark_houses(houses, Role::Base);
            }
        }
    }
}
