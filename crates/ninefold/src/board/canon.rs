//! The canonical form: the first, in dictionary order, of all a puzzle's isomorphs.
//!
//! It is built a row at a time, keeping every arrangement that ties for the lowest rows so far. Digits are labelled
//! in the order of their appearance. A column that has been blank so far is *open*: it may still change places with
//! the other open columns of its stack, and a stack of open columns with the other such stacks. Blanks sort first, so
//! open columns lead their stack and open stacks lead the grid. Putting off those choices keeps the ties few.

use std::ops::Range;

use super::canon_solved::{self, Rows};
use super::{Cell, Digit, DigitSet, Grid};

/// So many ties are followed to the end before more are collected, which bounds the memory.
const MOST_TIES: usize = 1024;

impl Grid {
    /// The minimal lexicographic form of the givens, with a blank before any digit. Two grids have the same one
    /// exactly if an [`Isomorphism`](super::Isomorphism) turns one's givens into the other's. They may clash.
    ///
    /// ```
    /// let grid: ninefold::Grid = format!("{:.<81}", "7..4").parse()?;
    /// assert_eq!(grid.canonical().to_string(), format!("{:.>81}", "1..2"));
    /// # Ok::<(), ninefold::GridError>(())
    /// ```
    pub fn canonical(&self) -> Self {
        let givens = self.puzzle();
        let sides = sides(&givens);
        if !givens.is_solved() {
            return Self { bytes: search(sides) };
        }
        Self::from_rows(&canon_solved::lowest(&sides)).expect("the labels are digits")
    }
}

/// The grid's rows, and those of its transpose.
fn sides(grid: &Grid) -> [Rows; 2] {
    let rows = grid.to_rows();
    [rows, std::array::from_fn(|column| rows.map(|row| row[column]))]
}

fn search(sides: [Rows; 2]) -> [u8; Cell::COUNT] {
    let mut search = CanonSearch { sides, first_rows: first_rows(&sides), lowest: [0; Cell::COUNT], known: 0 };
    search.extend(0, &[Arrangement::new(0), Arrangement::new(1)]);
    search.lowest
}

/// For each side, a bit for each row that may be the first.
///
/// Among rows that repeat no digit, the lowest have the fewest digits in their emptiest stack, and so on.
fn first_rows(sides: &[Rows; 2]) -> [u16; 2] {
    let rank = |row: &[u8; 9]| {
        let [a, b, c] =
            [0, 3, 6].map(|stack| row[stack..stack + 3].iter().map(|&digit| u32::from(digit != 0)).sum::<u32>());
        let (fewest, most, all) = (a.min(b).min(c), a.max(b).max(c), a + b + c);
        let distinct = (row.iter().fold(0_u32, |seen, digit| seen | 1 << digit) >> 1).count_ones();
        (distinct == all).then_some(fewest << 4 | (all - fewest - most) << 2 | most)
    };
    let ranks = sides.each_ref().map(|rows| rows.each_ref().map(rank));
    let lowest = ranks.as_flattened().iter().flatten().min().copied();
    ranks.map(|ranks| (0..9).map(|row| u16::from(ranks[row] <= lowest) << row).sum())
}

/// The choices that gave the rows so far. Rows and columns are numbered as in the original.
#[derive(Clone, Copy)]
struct Arrangement {
    /// 1 if the grid is transposed.
    side: u8,
    /// A bit for each row that is not yet placed.
    unused: u16,
    /// A bit for each column that is open.
    open: u16,
    /// The column at each place.
    columns: [u8; 9],
    /// Each digit's label, or 0 until it appears. The blank keeps 0.
    labels: [u8; 10],
    labelled: u8,
}

impl Arrangement {
    const fn new(side: u8) -> Self {
        Self { side, unused: 0o777, open: 0o777, columns: [0, 1, 2, 3, 4, 5, 6, 7, 8], labels: [0; 10], labelled: 0 }
    }

    /// The rest of a band that is begun, or else all unused rows.
    fn next_rows(&self) -> u16 {
        let mut bands = [0o7, 0o70, 0o700].into_iter().map(|band| self.unused & band);
        bands.find(|rest| !matches!(rest, 0 | 0o7 | 0o70 | 0o700)).unwrap_or(self.unused)
    }

    fn is_open(&self, place: usize) -> bool {
        self.open >> self.columns[place] & 1 == 1
    }

    fn digit(&self, row: &[u8; 9], place: usize) -> u8 {
        row[usize::from(self.columns[place])]
    }

    fn swap(&mut self, first: usize, second: usize, width: usize) {
        (0..width).for_each(|offset| self.columns.swap(first + offset, second + offset));
    }

    /// A bit for each place at which the row is blank.
    fn blanks(&self, row: &[u8; 9], places: Range<usize>) -> u16 {
        places.map(|place| u16::from(self.digit(row, place) == 0) << place).sum()
    }

    /// Fixes the column at a place if it has a digit in this row, and gives that digit's label.
    fn label(&mut self, row: &[u8; 9], place: usize) -> u8 {
        let digit = usize::from(self.digit(row, place));
        // Blanks fall at random, so a branch on them would often be mispredicted.
        let is_new = u8::from(digit != 0) & u8::from(self.labels[digit] == 0);
        self.open &= !(u16::from(digit != 0) << self.columns[place]);
        self.labelled += is_new;
        self.labels[digit] += is_new * self.labelled;
        self.labels[digit]
    }
}

/// The search for the lowest form of a grid that is not solved.
struct CanonSearch {
    /// The grid and its transpose.
    sides: [Rows; 2],
    first_rows: [u16; 2],
    /// The lowest form yet, of which the first `known` cells count.
    lowest: [u8; Cell::COUNT],
    known: usize,
}

impl CanonSearch {
    /// Completes arrangements that tie on the cells before `start`, where a row begins.
    fn extend(&mut self, start: usize, arrangements: &[Arrangement]) {
        if start == Cell::COUNT || arrangements.is_empty() {
            return;
        }
        let mut ties = Vec::with_capacity(32);
        for arrangement in arrangements {
            let side = usize::from(arrangement.side);
            for number in places(if start == 0 { self.first_rows[side] } else { arrangement.next_rows() }) {
                let rows = &self.sides[side];
                let row = rows[number];
                // Equal rows of one band lead to the same forms.
                if (number / 3 * 3..number).any(|twin| arrangement.unused >> twin & 1 == 1 && rows[twin] == row) {
                    continue;
                }
                let next = Arrangement { unused: arrangement.unused & !(1 << number), ..*arrangement };
                Row { search: self, digits: row, start, ties: &mut ties }.choose_stack(next, 0);
            }
            if ties.len() >= MOST_TIES {
                self.extend(start + 9, &ties);
                ties.clear();
            }
        }
        self.extend(start + 9, &ties);
    }
}

/// Tries one row as the next, in every order of its open columns that might be lowest.
struct Row<'a> {
    search: &'a mut CanonSearch,
    digits: [u8; 9],
    start: usize,
    ties: &'a mut Vec<Arrangement>,
}

impl Row<'_> {
    /// Goes on from the stack that starts at `place`. Only a real choice costs a call.
    fn choose_stack(&mut self, mut from: Arrangement, mut place: usize) {
        while place < 9 {
            // A stack is open if its last column is.
            if from.is_open(place + 2) {
                let open = [0, 3, 6].into_iter().filter(|&stack| stack >= place && from.is_open(stack + 2));
                let blank = open.clone().find(|&stack| from.blanks(&self.digits, stack..stack + 3) >> stack == 0o7);
                let Some(blank) = blank else {
                    for stack in open {
                        let mut next = from;
                        next.swap(place, stack, 3);
                        self.finish_row(next, place);
                    }
                    return;
                };
                from.swap(place, blank, 3);
            }
            if !self.finish_stack(&mut from, place) {
                return;
            }
            place += 3;
        }
        self.ties.push(from);
    }

    /// Goes on from a place whose stack has been chosen.
    fn finish_row(&mut self, mut from: Arrangement, place: usize) {
        if self.finish_stack(&mut from, place) {
            self.choose_stack(from, place / 3 * 3 + 3);
        }
    }

    /// Writes the rest of a stack, and says whether it is no higher than the lowest. Where there is a choice of
    /// columns, all but one are followed to the end of the row here.
    #[inline(always)]
    fn finish_stack(&mut self, from: &mut Arrangement, first: usize) -> bool {
        let end = first / 3 * 3 + 3;
        for place in first..end {
            if place + 1 < end && from.is_open(place + 1) {
                let open = place..if from.is_open(end - 1) { end } else { place + 2 };
                match places(from.blanks(&self.digits, open.clone())).next() {
                    Some(blank) => from.swap(place, blank, 1),
                    None => open.skip(1).for_each(|column| self.try_column(*from, place, column)),
                }
            }
            if !self.write(from, place) {
                return false;
            }
        }
        true
    }

    /// Goes on with a later column of the stack moved to `place`.
    fn try_column(&mut self, mut from: Arrangement, place: usize, column: usize) {
        from.swap(place, column, 1);
        if self.write(&mut from, place) {
            self.finish_row(from, place + 1);
        }
    }

    /// Labels one place, and says whether the form is still no higher than the lowest.
    #[inline(always)]
    fn write(&mut self, arrangement: &mut Arrangement, place: usize) -> bool {
        let (label, cell) = (arrangement.label(&self.digits, place), self.start + place);
        let CanonSearch { lowest, known, .. } = self.search;
        if cell >= *known || label < lowest[cell] {
            (lowest[cell], *known) = (label, cell + 1);
            self.ties.clear();
        }
        label == lowest[cell]
    }
}

/// The numbers of the bits that are set.
fn places(bits: u16) -> impl Iterator<Item = usize> {
    DigitSet::from_bits(bits).iter().map(Digit::index)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::{Generator, Order};

    #[test]
    fn a_solved_grid_has_the_form_that_the_search_finds() {
        let generator = Generator::new(Order::default(), 1).unwrap();
        let random = (0..200).map(|index| generator.puzzle(index).unwrap().solution().to_givens());
        // This one has 648 automorphisms, so that very many orders tie.
        let regular = std::array::from_fn(|cell| ((cell / 9 * 3 + cell / 27 + cell) % 9 + 1) as u8);
        for grid in random.chain(Grid::from_values(&regular)) {
            assert!(grid.is_solved());
            assert_eq!(grid.canonical().to_values(), search(sides(&grid)), "{grid}");
        }
    }
}
