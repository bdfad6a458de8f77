//! Takes givens away from many puzzles in step, so that their uniqueness tests share the batch kernel.

use rand::{Rng, seq::SliceRandom};

use super::generated::Generated;
use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, House, HouseSet, Symmetry};
use crate::cancel::{Cancel, Cancellable};
use crate::solve::count_solvable;

/// The orbits of a symmetry, ordered by their first cells. An orbit is a set of cells that the symmetry maps to each
/// other, so they must all be givens or all be empty.
pub(super) fn orbits(symmetry: Symmetry) -> Vec<CellSet> {
    Cell::all()
        .map(|cell| (cell, symmetry.orbit(cell)))
        .filter(|(cell, orbit)| orbit.first() == Some(*cell))
        .map(|(_, orbit)| orbit)
        .collect()
}

/// The fewest givens that are to be left.
#[derive(Clone, Copy, Default)]
pub(super) struct Floor {
    pub(super) givens: usize,
    /// The fewest in each house. Each digit must keep at least one fewer than this.
    pub(super) per_house: usize,
}

/// A proper puzzle, and the orbits that have yet to be tried.
pub(super) struct Dig {
    /// The digits that the puzzle had at first, or its whole solution.
    source: Grid,
    puzzle: Grid,
    givens: CellSet,
    /// For each digit, the houses in which it is given.
    houses_with: [HouseSet; Digit::COUNT],
    /// For each house, the digits that are given in it.
    used: [DigitSet; House::COUNT],
    floor: Floor,
    /// Indices of orbits. The last is tried first.
    queue: [u8; Cell::COUNT],
    queued: usize,
    /// The givens that were taken out last. They are put back if the puzzle turns out to need them.
    being_tested: CellSet,
}

impl Dig {
    /// The digits of `source` in the cells `givens`, with no orbit queued.
    pub(super) fn new(source: Grid, givens: CellSet, floor: Floor) -> Self {
        let mut dig = Self {
            source,
            puzzle: Grid::EMPTY,
            givens: CellSet::EMPTY,
            houses_with: [HouseSet::EMPTY; Digit::COUNT],
            used: [DigitSet::EMPTY; House::COUNT],
            floor,
            queue: std::array::from_fn(|index| index as u8),
            queued: 0,
            being_tested: CellSet::EMPTY,
        };
        if givens == CellSet::ALL {
            (dig.puzzle, dig.givens) = (source, givens);
            (dig.houses_with, dig.used) = ([HouseSet::ALL; Digit::COUNT], [DigitSet::ALL; House::COUNT]);
        } else {
            dig.toggle(givens);
        }
        dig
    }

    /// A whole puzzle, with its orbits queued in reading order.
    pub(super) fn in_order(puzzle: Grid, orbits: usize) -> Self {
        let mut dig = Self { queued: orbits, ..Self::new(puzzle, puzzle.givens(), Floor::default()) };
        dig.queue[..orbits].reverse();
        dig
    }

    /// Queues all orbits in a random order.
    pub(super) fn queue(&mut self, orbits: usize, random: &mut impl Rng) {
        self.queued = orbits;
        self.queue[..orbits].shuffle(random);
    }

    /// Makes the orbits that have any of `cells` the last to be tried.
    pub(super) fn postpone(&mut self, cells: CellSet, orbits: &[CellSet]) {
        self.queue[..self.queued].sort_by_key(|&index| !orbits[usize::from(index)].intersects(cells));
    }

    fn digits(&self, cells: CellSet) -> impl Iterator<Item = Candidate> {
        cells.iter().filter_map(|cell| Some(Candidate::new(cell, self.source.get(cell)?)))
    }

    /// Takes givens out, or puts them back.
    #[inline(always)]
    fn toggle(&mut self, cells: CellSet) {
        self.givens ^= cells;
        for cell in cells {
            let Some(digit) = self.source.get(cell) else { continue };
            for house in cell.houses() {
                self.houses_with[digit.index()] ^= house;
                self.used[house.index()] ^= digit;
            }
            if self.givens.contains(cell) { self.puzzle.set_given(cell, digit) } else { self.puzzle.clear(cell) }
        }
    }

    /// Whether the digit of an empty cell is a naked or hidden single. Taking out such a given can't add a solution.
    #[inline]
    fn is_single(&self, Candidate { cell, digit }: Candidate) -> bool {
        let seen = cell.houses().into_iter().fold(DigitSet::of(digit), |seen, house| seen | self.used[house.index()]);
        let blocked = self.givens | cell | self.houses_with[digit.index()].cells();
        cell.houses().into_iter().fold(seen == DigitSet::ALL, |any, house| any | house.cells().is_subset(blocked))
    }

    #[inline]
    fn is_above_floor(&self, removed: CellSet) -> bool {
        let Floor { givens, per_house } = self.floor;
        let keeps_enough = |Candidate { cell, digit }: Candidate| {
            // Each given of a digit is in three houses.
            self.houses_with[digit.index()].len() / 3 >= per_house - 1
                && cell.houses().iter().all(|house| self.used[house.index()].len() >= per_house)
        };
        givens == 0 || (self.givens.len() >= givens && (per_house == 0 || self.digits(removed).all(keeps_enough)))
    }

    /// Takes out orbits until only the solver can tell whether the puzzle is still proper. Returns a given of that
    /// orbit which is not a single, or `None` when every orbit has been tried.
    #[inline]
    fn advance(&mut self, orbits: &[CellSet]) -> Option<Candidate> {
        while self.queued > 0 {
            self.queued -= 1;
            self.being_tested = orbits[usize::from(self.queue[self.queued])] & self.givens;
            self.toggle(self.being_tested);
            if !self.is_above_floor(self.being_tested) {
                self.toggle(self.being_tested);
            } else if let Some(removed) = self.digits(self.being_tested).find(|&removed| !self.is_single(removed)) {
                return Some(removed);
            }
        }
        None
    }
}

/// Tries every queued orbit of every dig.
pub(super) fn finish_all(mut digs: Vec<Dig>, orbits: &[CellSet], cancel: Cancel<'_>) -> Cancellable<Vec<Generated>> {
    let mut active: Vec<&mut Dig> = digs.iter_mut().collect();
    let (mut puzzles, mut known) = (Vec::new(), Vec::new());
    while !active.is_empty() {
        cancel.check()?;
        puzzles.clear();
        known.clear();
        active.retain_mut(|dig| {
            let Some(removed) = dig.advance(orbits) else { return false };
            puzzles.push(dig.puzzle);
            known.push(removed);
            true
        });
        for (dig, count) in active.iter_mut().zip(count_solvable(&puzzles, &known)) {
            if count > 1 {
                dig.toggle(dig.being_tested);
            }
        }
    }
    let made = |dig: &Dig| Generated { puzzle: dig.puzzle, solution: dig.source.with_givens_of(&dig.puzzle) };
    Ok(digs.iter().map(made).collect())
}
