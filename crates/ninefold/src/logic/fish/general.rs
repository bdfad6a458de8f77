//! Finned, franken and mutant fish, sought from the candidate that they remove.
//!
//! That candidate is the *target*. It lies in a cover and sees all the fins, so if it were true, it would remove the
//! fins and use up that cover. The search therefore drops the places that the target sees, and looks for n bases whose
//! remaining places don't overlap and fit into n - 1 covers. Those bases could not all have the digit.

use std::ops::ControlFlow::{Break, Continue};
use std::ops::{ControlFlow, RangeInclusive};

use super::{pattern::Fish, template};
use crate::board::generic::CandidateSet;
use crate::board::{AnyCellSet, Candidate, Geometry, House, HouseKind, HouseSet, Layout};
use crate::cancel::Cancel;
use crate::logic::{Board, Flow};

/// The most houses that one search tries, over all of its targets. It is a guard against huge searches for mutant fish.
const MOST_TRIES: u32 = 40_000_000;

/// Which houses a fish is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Family {
    /// Rows against columns. Only those with fins are sought here.
    Lines,
    /// The same, with boxes on either side.
    Franken,
    /// Any other mix.
    Mutant,
}

impl Family {
    /// Those of the houses that may be bases, and those that may be covers, in each direction.
    fn sides(self, houses: HouseSet) -> impl Iterator<Item = (HouseSet, HouseSet)> {
        let [rows, columns, boxes] = HouseKind::ALL.map(|kind| houses & kind.houses());
        let (one, other, directions) = match self {
            Self::Lines => (rows, columns, 2),
            Self::Franken => (rows | boxes, columns | boxes, 2),
            Self::Mutant => (houses, houses, 1),
        };
        [(one, other), (other, one)].into_iter().take(directions)
    }

    fn of(fish: &Fish) -> Self {
        let fits = |(bases, covers)| fish.bases.is_subset(bases) && fish.covers.is_subset(covers);
        [Self::Lines, Self::Franken]
            .into_iter()
            .find(|family| family.sides(fish.bases | fish.covers).any(fits))
            .unwrap_or(Self::Mutant)
    }
}

/// Visits a smallest fish for each candidate that one can remove, unless an earlier fish removes it too.
pub(super) fn each<L: Layout>(
    board: &Board<L>,
    family: Family,
    sizes: RangeInclusive<usize>,
    cancel: Cancel<'_>,
    mut visit: impl FnMut(Fish) -> Flow,
) -> Flow {
    let geometry = board.geometry();
    let (mut targets, mut tries_left) = (CandidateSet::<L>::EMPTY, MOST_TRIES);
    for size in sizes.clone() {
        for digit in geometry.each_digit() {
            if size == *sizes.start() {
                targets[digit] = template::misfits(geometry, board.cells(digit));
            }
            for cell in targets[digit] {
                let target = Candidate::new(cell, digit);
                if !targets.contains(target) {
                    continue;
                }
                cancel.proceed()?;
                let rest = board.cells(digit) - geometry.peers(cell) - cell;
                let mut search = FishSearch { board, family, size, target, rest, tries_left: &mut tries_left };
                if let Break(fish) = search.run() {
                    targets[digit] -= fish.targets(board);
                    visit(fish)?;
                }
            }
        }
    }
    Continue(())
}

struct FishSearch<'a, L: Layout> {
    board: &'a Board<L>,
    family: Family,
    size: usize,
    target: Candidate,
    /// The digit's places that remain if the target is true.
    rest: L::CellSet,
    tries_left: &'a mut u32,
}

/// The bases, or the covers, of a fish in the making.
#[derive(Clone, Copy)]
struct FishSide<L: Layout> {
    chosen: HouseSet,
    /// The remaining places in the chosen houses.
    places: L::CellSet,
    /// The houses that may still be added.
    options: HouseSet,
    /// How many more houses it needs.
    missing: usize,
}

impl<L: Layout> FishSearch<'_, L> {
    fn run(&mut self) -> ControlFlow<Fish> {
        let geometry = self.board.geometry();
        let open: HouseSet =
            geometry.houses().iter().filter(|&house| geometry.cells_of(house).intersects(self.rest)).collect();
        let side = |options, missing| FishSide { chosen: HouseSet::EMPTY, places: L::CellSet::EMPTY, options, missing };
        for (bases, covers) in self.family.sides(geometry.houses()) {
            self.extend(side(bases & open, self.size), side(covers, self.size - 1))?;
        }
        Continue(())
    }

    /// Covers a place that needs it, or else adds a base.
    fn extend(&mut self, mut bases: FishSide<L>, mut covers: FishSide<L>) -> ControlFlow<Fish> {
        let geometry = self.board.geometry();
        if let Some(bare) = (bases.places - covers.places).first() {
            if covers.missing > 0 {
                for cover in (HouseSet::from_iter(geometry.houses_of(bare)) & covers.options) - bases.chosen {
                    covers.options.remove(cover);
                    self.add(covers, cover).map_or(Continue(()), |covers| self.extend(bases, covers))?;
                }
            }
        } else if bases.missing > 0 {
            for base in bases.options - covers.chosen {
                bases.options.remove(base);
                if !geometry.cells_of(base).intersects(bases.places) {
                    self.add(bases, base).map_or(Continue(()), |bases| self.extend(bases, covers))?;
                }
            }
        } else if covers.missing == 0 {
            return self.finish(bases.chosen, covers.chosen);
        }
        Continue(())
    }

    /// The side with one more house, or `None` once the search has used up its tries.
    #[inline]
    fn add(&mut self, side: FishSide<L>, house: House) -> Option<FishSide<L>> {
        *self.tries_left = self.tries_left.checked_sub(1)?;
        let places = side.places | self.board.geometry().cells_of(house) & self.rest;
        Some(FishSide { chosen: side.chosen | house, places, options: side.options, missing: side.missing - 1 })
    }

    /// Adds the last cover, which is a house of the target.
    fn finish(&self, bases: HouseSet, covers: HouseSet) -> ControlFlow<Fish> {
        let geometry = self.board.geometry();
        for last in geometry.houses_of(self.target.cell) {
            let fish = Fish { digit: self.target.digit, bases, covers: covers | last };
            if geometry.cells_of(last).intersects(fish.places(self.board))
                && Family::of(&fish) == self.family
                && (self.family != Family::Lines || !fish.fins(self.board).is_empty())
            {
                return Break(fish);
            }
        }
        Continue(())
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::board::{Cell, CellSet, Digit, Grid};
    use crate::logic::Uniqueness;

    #[test]
    fn finned_fish_remove_what_trying_all_lines_does() {
        let (mut random, digit, mut removals) = (rand_xoshiro::SplitMix64::seed_from_u64(1), Digit::at(0), 0);
        let solution: CellSet = (0..9).map(|row| Cell::at(9 * row + row % 3 * 3 + row / 3)).collect();
        let lines = |kind: HouseKind| {
            let chosen = (0..512_u16).filter(|offsets| matches!(offsets.count_ones(), 2 | 3));
            chosen.map(move |offsets| kind.houses_at(offsets))
        };
        for _ in 0..40 {
            let mut board = Board::from_grid(&Grid::EMPTY, Uniqueness::Unknown);
            board.remove(CellSet::from_bits(random.random::<u128>() | random.random::<u128>()) - solution, digit);
            let (mut expected, mut found) = (CellSet::EMPTY, CellSet::EMPTY);
            for (one, other) in [(HouseKind::Row, HouseKind::Column), (HouseKind::Column, HouseKind::Row)] {
                let all = lines(one).flat_map(|bases| lines(other).map(move |covers| Fish { digit, bases, covers }));
                for fish in all.filter(|fish| fish.bases.len() == fish.covers.len() && !fish.fins(&board).is_empty()) {
                    // The search leaves out what pointing and claiming show, and so fish with idle lines.
                    let places = fish.places(&board);
                    let is_needed = |target: &Cell| {
                        let rest = places - target.peers();
                        let lines = (fish.bases | fish.covers) - target.house(other);
                        target.house(other).cells().intersects(places)
                            && lines.iter().all(|line| line.cells().intersects(rest))
                    };
                    expected |= fish.targets(&board).iter().filter(is_needed).collect::<CellSet>();
                }
            }
            let _ = each(&board, Family::Lines, 2..=3, Cancel::NEVER, |fish| {
                found |= fish.targets(&board);
                Continue(())
            });
            assert!(expected.is_subset(found) && !found.intersects(solution));
            removals += expected.len();
        }
        assert!(removals > 0);
    }
}
