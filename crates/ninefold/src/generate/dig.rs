//! Takes givens away from many puzzles in step, so that their uniqueness tests share the batch kernel.

use rand::{Rng, seq::SliceRandom};

use super::Generated;
use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, House, HouseSet, Symmetry};
use crate::cancel::{Cancel, Cancellable};
use crate::solve::count_solvable;

/// The sets of cells that come and go together, by their first cell.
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
    /// In each house, and of each digit.
    pub(super) per_house: usize,
}

/// A proper puzzle, and the orbits that have yet to be tried.
pub(super) struct Dig {
    /// The digits that the puzzle had at first, or its whole solution.
    source: Grid,
    puzzle: Grid,
    givens: CellSet,
    /// For each digit, the houses in which it is given.
    homes: [HouseSet; Digit::COUNT],
    used: [DigitSet; House::COUNT],
    floor: Floor,
    /// Indices of orbits. The last is tried first.
    queue: [u8; Cell::COUNT],
    queued: usize,
    /// The givens that are out on trial.
    on_trial: CellSet,
}

impl Dig {
    /// The digits of `source` in the cells `givens`, with no orbit queued.
    pub(super) fn new(source: Grid, givens: CellSet, floor: Floor) -> Self {
        let mut dig = Self {
            source,
            puzzle: Grid::EMPTY,
            givens: CellSet::EMPTY,
            homes: [HouseSet::EMPTY; Digit::COUNT],
            used: [DigitSet::EMPTY; House::COUNT],
            floor,
            queue: std::array::from_fn(|index| index as u8),
            queued: 0,
            on_trial: CellSet::EMPTY,
        };
        if givens == CellSet::ALL {
            (dig.puzzle, dig.givens) = (source, givens);
            (dig.homes, dig.used) = ([HouseSet::ALL; Digit::COUNT], [DigitSet::ALL; House::COUNT]);
        } else {
            dig.toggle(givens);
        }
        dig
    }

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

    /// Puts the orbits that meet `cells` at the end of the queue.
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
                self.homes[digit.index()] ^= house;
                self.used[house.index()] ^= digit;
            }
            if self.givens.contains(cell) { self.puzzle.set_given(cell, digit) } else { self.puzzle.clear(cell) }
        }
    }

    /// Whether an empty cell's digit is a naked or hidden single.
    #[inline]
    fn is_single(&self, Candidate { cell, digit }: Candidate) -> bool {
        let seen = cell.houses().into_iter().fold(DigitSet::of(digit), |seen, house| seen | self.used[house.index()]);
        let blocked = self.givens | cell | self.homes[digit.index()].cells();
        cell.houses().into_iter().fold(seen == DigitSet::ALL, |any, house| any | house.cells().is_subset(blocked))
    }

    #[inline]
    fn is_above_floor(&self, removed: CellSet) -> bool {
        let Floor { givens, per_house } = self.floor;
        let keeps_enough = |Candidate { cell, digit }: Candidate| {
            self.homes[digit.index()].len() / 3 >= per_house - 1
                && cell.houses().iter().all(|house| self.used[house.index()].len() >= per_house)
        };
        givens == 0 || (self.givens.len() >= givens && (per_house == 0 || self.digits(removed).all(keeps_enough)))
    }

    /// Takes out orbits until one needs the solver. Returns a given that it took out, and that is no single.
    #[inline]
    fn advance(&mut self, orbits: &[CellSet]) -> Option<Candidate> {
        while self.queued > 0 {
            self.queued -= 1;
            self.on_trial = orbits[usize::from(self.queue[self.queued])] & self.givens;
            self.toggle(self.on_trial);
            if !self.is_above_floor(self.on_trial) {
                self.toggle(self.on_trial);
            } else if let Some(doubtful) = self.digits(self.on_trial).find(|&removed| !self.is_single(removed)) {
                return Some(doubtful);
            }
        }
        None
    }
}

/// Tries every queued orbit of every dig.
pub(super) fn finish_all(mut digs: Vec<Dig>, orbits: &[CellSet], cancel: Cancel<'_>) -> Cancellable<Vec<Generated>> {
    let mut active: Vec<&mut Dig> = digs.iter_mut().collect();
    let mut trials: (Vec<Grid>, Vec<Candidate>) = Default::default();
    while !active.is_empty() {
        cancel.check()?;
        trials.0.clear();
        trials.1.clear();
        active.retain_mut(|dig| dig.advance(orbits).map(|doubtful| trials.extend([(dig.puzzle, doubtful)])).is_some());
        for (dig, count) in active.iter_mut().zip(count_solvable(&trials.0, &trials.1)) {
            if count > 1 {
                dig.toggle(dig.on_trial);
            }
        }
    }
    let made = |dig: &Dig| Generated { puzzle: dig.puzzle, solution: dig.source.with_givens_of(&dig.puzzle) };
    Ok(digs.iter().map(made).collect())
}
