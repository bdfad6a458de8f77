//! The canonical form: the first, in dictionary order, of all a puzzle's isomorphs.
//!
//! It is built a row at a time, keeping every arrangement that ties for the lowest rows so far. Digits are labelled
//! in the order of their appearance. A column that has been blank so far is *open*: it may still change places with
//! the other open columns of its stack, and a stack of open columns with the other such stacks. Blanks sort first, so
//! open columns lead their stack and open stacks lead the grid. Putting off those choices keeps the ties few.

use super::{Cell, Grid};

/// So many ties are followed to the end before more are collected, which bounds the memory.
const MOST_TIES: usize = 1024;

type Rows = [[u8; 9]; 9];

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
        let rows = self.puzzle().to_rows();
        let columns = std::array::from_fn(|column| rows.map(|row| row[column]));
        let mut search = Search { sides: [rows, columns], lowest: [0; Cell::COUNT], known: 0 };
        search.extend(0, &[Arrangement::new(0), Arrangement::new(1)]);
        Self { bytes: search.lowest }
    }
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
    fn next_rows(&self) -> impl Iterator<Item = usize> {
        let mut bands = [0o7, 0o70, 0o700].into_iter().map(|band| self.unused & band);
        let rows = bands.find(|rest| matches!(rest.count_ones(), 1 | 2)).unwrap_or(self.unused);
        (0..9).filter(move |row| rows >> row & 1 == 1)
    }

    fn is_open(&self, place: usize) -> bool {
        self.open >> self.columns[place] & 1 == 1
    }

    fn digit(&self, row: &[u8; 9], place: usize) -> u8 {
        row[usize::from(self.columns[place])]
    }

    fn with_swap(mut self, first: usize, second: usize, width: usize) -> Self {
        (0..width).for_each(|offset| self.columns.swap(first + offset, second + offset));
        self
    }

    /// Fixes the column at a place if it has a digit in this row, and gives that digit's label.
    fn label(&mut self, row: &[u8; 9], place: usize) -> u8 {
        let digit = usize::from(self.digit(row, place));
        if digit != 0 {
            self.open &= !(1 << self.columns[place]);
            if self.labels[digit] == 0 {
                self.labelled += 1;
                self.labels[digit] = self.labelled;
            }
        }
        self.labels[digit]
    }
}

struct Search {
    /// The grid and its transpose.
    sides: [Rows; 2],
    /// The lowest form yet, of which the first `known` cells count.
    lowest: [u8; Cell::COUNT],
    known: usize,
}

impl Search {
    /// Completes arrangements that tie on the cells before `start`, where a row begins.
    fn extend(&mut self, start: usize, arrangements: &[Arrangement]) {
        if start == Cell::COUNT || arrangements.is_empty() {
            return;
        }
        let mut ties = Vec::with_capacity(32);
        for arrangement in arrangements {
            let side = usize::from(arrangement.side);
            for number in arrangement.next_rows() {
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
    search: &'a mut Search,
    digits: [u8; 9],
    start: usize,
    ties: &'a mut Vec<Arrangement>,
}

impl Row<'_> {
    fn choose_stack(&mut self, from: Arrangement, place: usize) {
        if place == 9 {
            return self.ties.push(from);
        }
        // A stack is open if its last column is.
        if !from.is_open(place + 2) {
            return self.choose_column(from, place);
        }
        let open = [0, 3, 6].into_iter().filter(|&stack| stack >= place && from.is_open(stack + 2));
        let is_blank = |&stack: &usize| (stack..stack + 3).all(|column| from.digit(&self.digits, column) == 0);
        match open.clone().find(is_blank) {
            Some(blank) => self.choose_column(from.with_swap(place, blank, 3), place),
            None => open.for_each(|stack| self.choose_column(from.with_swap(place, stack, 3), place)),
        }
    }

    fn choose_column(&mut self, from: Arrangement, place: usize) {
        if !from.is_open(place) {
            return self.write(from, place);
        }
        let open = (place..place / 3 * 3 + 3).filter(|&column| from.is_open(column));
        match open.clone().find(|&column| from.digit(&self.digits, column) == 0) {
            Some(blank) => self.write(from.with_swap(place, blank, 1), place),
            None => open.for_each(|column| self.write(from.with_swap(place, column, 1), place)),
        }
    }

    /// Goes on to the next place, unless this one makes the form higher than the lowest.
    #[inline]
    fn write(&mut self, mut arrangement: Arrangement, place: usize) {
        let (label, cell) = (arrangement.label(&self.digits, place), self.start + place);
        let Search { lowest, known, .. } = self.search;
        if cell >= *known || label < lowest[cell] {
            (lowest[cell], *known) = (label, cell + 1);
            self.ties.clear();
        } else if label > lowest[cell] {
            return;
        }
        if place % 3 == 2 {
            self.choose_stack(arrangement, place + 1)
        } else {
            self.choose_column(arrangement, place + 1)
        }
    }
}
