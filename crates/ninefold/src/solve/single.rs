//! The kernel for one puzzle: all nine boxes advance together, one in each element of a vector.
//!
//! A board is nine vectors, one for each place in a box. An element holds the candidates of that place in its box, a
//! bit for each digit. Boxes are laid out four by four, so that turning a band or a stack is one shuffle. The last
//! row and column repeat the first, and so never need masking:
//!
//! ```text
//! 0 1 2 0
//! 3 4 5 3
//! 6 7 8 6
//! 0 1 2 0
//! ```

use std::task::Poll;

use fearless_simd::{Level, dispatch, prelude::*, u8x16, u8x32, u16x16, u64x4};

use super::{
    Puzzle,
    bits::{any, once_and_twice, others, three},
    routes::{Routes, Split},
};
use crate::board::{Candidates, Cell, DigitSet, Grid};

/// `[row in the box][column in the box]`.
type Board<S> = [[u16x16<S>; 3]; 3];
/// A board apart from any instruction set.
type Saved = [[[u16; 16]; 3]; 3];

const ALL_DIGITS: u16 = DigitSet::ALL.bits();

/// Few searches go deeper.
const USUAL_DEPTH: usize = 16;

/// A depth-first search that can stop after any solution and go on later.
#[derive(Clone, Debug)]
pub(super) struct Search {
    level: Level,
    /// The board in hand, if `is_due`, and otherwise the last solution found.
    board: Saved,
    is_due: bool,
    postponed: Vec<Saved>,
    pub guesses: u64,
}

impl Search {
    #[inline]
    pub fn new(level: Level, puzzle: Puzzle<'_>) -> Self {
        let board = match puzzle {
            Puzzle::Givens(grid) => dispatch!(level, simd => save(from_givens(simd, grid))),
            Puzzle::Marks(marks) => from_marks(marks),
        };
        Self { level, board, is_due: true, postponed: Vec::new(), guesses: 0 }
    }

    /// Says whether there is a further solution, or pauses once `guesses` reaches `max_guesses`.
    pub fn advance(&mut self, max_guesses: u64) -> Poll<bool> {
        if !self.is_due && self.postponed.is_empty() {
            return Poll::Ready(false);
        }
        dispatch!(self.level, simd => self.advance_with(simd, max_guesses))
    }

    /// The solution that [`Search::advance`] has just found, as givens.
    pub fn solution(&self) -> Grid {
        let mut grid = Grid::EMPTY;
        dispatch!(self.level, _ => {
            for (index, digit) in grid.bytes.iter_mut().enumerate() {
                let (row, column) = (index / 9, index % 9);
                *digit = self.board[row % 3][column % 3][row / 3 * 4 + column / 3].trailing_zeros() as u8 + 1;
            }
        });
        grid
    }

    #[inline(always)]
    fn advance_with<S: Simd>(&mut self, simd: S, max_guesses: u64) -> Poll<bool> {
        let mut board = load(simd, &self.board);
        let mut is_due = std::mem::take(&mut self.is_due);
        loop {
            if !is_due {
                let Some(saved) = self.postponed.pop() else { return Poll::Ready(false) };
                board = load(simd, &saved);
            }
            is_due = deduce(&mut board);
            if !is_due {
                continue;
            }
            let routes = routes(board);
            let chute = Split::best_chute(&routes);
            let split = Split::within(chute, routes[chute]);
            let Some(split) = split.filter(|_| self.guesses < max_guesses) else {
                (self.board, self.is_due) = (save(board), split.is_some());
                return if self.is_due { Poll::Pending } else { Poll::Ready(true) };
            };
            let (inside, outside) = branch(simd, board, split);
            if self.guesses == 0 {
                self.postponed.reserve(USUAL_DEPTH);
            }
            self.guesses += 1;
            self.postponed.push(save(outside));
            board = inside;
        }
    }
}

#[inline(always)]
fn load<S: Simd>(simd: S, saved: &Saved) -> Board<S> {
    three!(|r| three!(|c| u16x16::from_slice(simd, &saved[r][c])))
}

#[inline(always)]
fn save<S: Simd>(board: Board<S>) -> Saved {
    three!(|r| three!(|c| board[r][c].to_array()))
}

/// The index of the cell that an element of `board[r][c]` stands for.
const fn cell_index(element: usize, r: usize, c: usize) -> usize {
    element / 4 % 3 * 27 + element % 4 % 3 * 3 + r * 9 + c
}

fn from_marks(marks: &Candidates) -> Saved {
    three!(|r| three!(|c| std::array::from_fn(|element| marks[Cell::at(cell_index(element, r, c))].bits())))
}

/// Reorders the bytes of each 128-bit half by the same pattern.
#[inline(always)]
fn shuffle<S: Simd>(bytes: u8x32<S>, pattern: [u8; 16]) -> u8x32<S> {
    bytes.swizzle_dyn_within_blocks(u8x32::block_splat(u8x16::from_slice(bytes.token(), &pattern)))
}

/// Looks up each byte, which is below 16, in a table.
#[inline(always)]
fn look_up<S: Simd>(table: [u8; 16], indices: u8x32<S>) -> u16x16<S> {
    u16x16::from_bytes(
        u8x32::block_splat(u8x16::from_slice(indices.token(), &table)).swizzle_dyn_within_blocks(indices),
    )
}

#[inline(always)]
fn from_givens<S: Simd>(simd: S, grid: &Grid) -> Board<S> {
    // The two bytes of the candidates of an empty cell, of givens 1 to 9, and of an entry.
    const LOW: [u8; 16] = [255, 1, 2, 4, 8, 16, 32, 64, 128, 0, 255, 0, 0, 0, 0, 0];
    const HIGH: [u8; 16] = [1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0];
    three!(|r| three!(|c| {
        // Columns c, c + 3 and c + 6 are within eight bytes that start at c, or at c - 1 for the last.
        let eight = three!(|band| {
            u64::from_le_bytes(*grid.bytes[cell_index(4 * band, r, c.min(1))..].first_chunk().expect("eight bytes"))
        });
        let bytes = u64x4::from_slice(simd, &[eight[0], eight[1], eight[2], eight[0]]).to_bytes();
        let picks = [0, 0, 3, 3, 6, 6, 0, 0, 8, 8, 11, 11, 14, 14, 8, 8].map(|byte| byte + c as u8 / 2);
        let cell_in_both_bytes = shuffle(bytes, picks).min(10);
        (look_up(LOW, cell_in_both_bytes) & 0xff) | (look_up(HIGH, cell_in_both_bytes) & 0xff00)
    }))
}

/// Gives each box the value of the box `STEP` further along its band.
#[inline(always)]
fn along_band<S: Simd, const STEP: usize>(boxes: u16x16<S>) -> u16x16<S> {
    let pattern = const {
        let (mut pattern, mut i) = ([0; 16], 0);
        while i < 16 {
            pattern[i] = (i / 8 * 8 + (i / 2 % 4 + STEP) % 3 * 2 + i % 2) as u8;
            i += 1;
        }
        pattern
    };
    u16x16::from_bytes(shuffle(boxes.to_bytes(), pattern))
}

/// Gives each box the value of the box `STEP` further down its stack.
#[inline(always)]
fn along_stack<S: Simd, const STEP: usize>(boxes: u16x16<S>) -> u16x16<S> {
    let bands: u64x4<S> = boxes.bitcast();
    u64x4::from_slice(boxes.token(), &[bands[STEP], bands[(1 + STEP) % 3], bands[(2 + STEP) % 3], bands[STEP]])
        .bitcast()
}

/// For each mini-row and mini-column, the digits whose route through it is open in the chute's other two boxes.
/// `[rows, columns][line][which of the two routes]`.
#[inline(always)]
fn completions<S: Simd>(rows: [u16x16<S>; 3], columns: [u16x16<S>; 3]) -> [[[u16x16<S>; 2]; 3]; 2] {
    let band = (three!(|r| along_band::<S, 1>(rows[r])), three!(|r| along_band::<S, 2>(rows[r])));
    let stack = (three!(|c| along_stack::<S, 1>(columns[c])), three!(|c| along_stack::<S, 2>(columns[c])));
    [complete(band.0, band.1), complete(stack.0, stack.1)]
}

#[inline(always)]
fn complete<S: Simd>(next: [u16x16<S>; 3], last: [u16x16<S>; 3]) -> [[u16x16<S>; 2]; 3] {
    three!(|line| [next[(line + 1) % 3] & last[(line + 2) % 3], next[(line + 2) % 3] & last[(line + 1) % 3]])
}

#[inline(always)]
fn mini_lines<S: Simd>(board: Board<S>) -> ([u16x16<S>; 3], [u16x16<S>; 3]) {
    (three!(|r| any(board[r])), three!(|c| any(three!(|r| board[r][c]))))
}

#[inline(always)]
fn ones_if_zero<S: Simd>(digits: u16x16<S>) -> u16x16<S> {
    digits.simd_eq(0).to_vector().bitcast()
}

#[inline(always)]
fn without_lowest<S: Simd>(digits: u16x16<S>) -> u16x16<S> {
    digits & (digits - 1)
}

#[inline(always)]
fn total<S: Simd>(board: Board<S>) -> u16x16<S> {
    let rows = three!(|r| board[r][0] + board[r][1] + board[r][2]);
    rows[0] + rows[1] + rows[2]
}

/// Applies the rules until they give no more. Returns false if the board breaks them.
#[inline(always)]
fn deduce<S: Simd>(board: &mut Board<S>) -> bool {
    // Candidates only ever go, so an unchanged total means an unchanged board.
    let mut before = total(*board);
    loop {
        let x = keep_routes(place_naked_singles(*board));
        let (once, twice) = once_and_twice(x);
        let hidden = three!(|r| three!(|c| x[r][c] & !twice));
        *board = three!(|r| three!(|c| hidden[r][c] | (x[r][c] & ones_if_zero(hidden[r][c]))));

        let fewest = three!(|r| board[r][0].min(board[r][1]).min(board[r][2]));
        if (fewest[0].min(fewest[1]).min(fewest[2]).simd_eq(0) | once.simd_ne(ALL_DIGITS)).any_true() {
            return false;
        }
        let after = total(*board);
        if after.simd_ne(before).any_true() {
            before = after;
            continue;
        }

        // The dearer rules wait until the others stall.
        let doubled = any(three!(|r| any(three!(|c| without_lowest(hidden[r][c])))));
        // By now a cell's only digit has no other place in its box, unless another cell has only that digit too.
        let twins = any(three!(|r| any(three!(|c| ones_if_zero(without_lowest(board[r][c]) | hidden[r][c])))));
        let (rows, columns) = mini_lines(*board);
        let ((rows, crowded_rows), (columns, crowded_columns)) = (fill_mini_lines(rows), fill_mini_lines(columns));
        if (doubled | twins | crowded_rows | crowded_columns).simd_ne(0).any_true() {
            return false;
        }
        *board = three!(|r| three!(|c| board[r][c] & rows[r] & columns[c]));
        before = total(*board);
        if before.simd_eq(after).all_true() {
            return true;
        }
    }
}

/// Takes the digit of each cell with one candidate from the rest of its box.
#[inline(always)]
fn place_naked_singles<S: Simd>(board: Board<S>) -> Board<S> {
    let is_single = three!(|r| three!(|c| ones_if_zero(without_lowest(board[r][c]))));
    let placed = any(three!(|r| any(three!(|c| board[r][c] & is_single[r][c]))));
    three!(|r| three!(|c| board[r][c] & !(placed & !is_single[r][c])))
}

/// Keeps the candidates that lie on a route through their band and on one through their stack.
#[inline(always)]
fn keep_routes<S: Simd>(board: Board<S>) -> Board<S> {
    let (rows, columns) = mini_lines(board);
    let [by_row, by_column] = completions(rows, columns);
    let (rows, columns) = (three!(|r| by_row[r][0] | by_row[r][1]), three!(|c| by_column[c][0] | by_column[c][1]));
    three!(|r| three!(|c| board[r][c] & rows[r] & columns[c]))
}

/// A mini-line to which three digits are confined takes no other. Returns the digits that each may keep, and a value
/// that is not zero where four are confined to one.
#[inline(always)]
fn fill_mini_lines<S: Simd>(lines: [u16x16<S>; 3]) -> ([u16x16<S>; 3], u16x16<S>) {
    let elsewhere = others(lines);
    let confined = three!(|line| lines[line] & !elsewhere[line]);
    let beyond_two = three!(|line| without_lowest(without_lowest(confined[line])));
    (
        three!(|line| confined[line] | ones_if_zero(beyond_two[line])),
        any(three!(|line| without_lowest(beyond_two[line]))),
    )
}

/// The routes that the board leaves open.
#[inline(always)]
fn routes<S: Simd>(board: Board<S>) -> Routes {
    let (rows, columns) = mini_lines(board);
    let [by_row, by_column] = completions(rows, columns);
    // Seen from a chute's first box, the routes through line k are k and k + 3.
    let mut routes = [0; 6];
    for line in 0..3 {
        for half in 0..2 {
            let (bands, stacks) = (rows[line] & by_row[line][half], columns[line] & by_column[line][half]);
            for k in 0..3 {
                routes[k] |= u64::from(bands[4 * k]) << (9 * (line + 3 * half));
                routes[3 + k] |= u64::from(stacks[k]) << (9 * (line + 3 * half));
            }
        }
    }
    routes
}

/// The board with the digit inside the mini-line, and with the digit outside it.
#[inline(always)]
fn branch<S: Simd>(simd: S, board: Board<S>, split: Split) -> (Board<S>, Board<S>) {
    let in_band = split.chute < 3;
    let along = usize::from(split.mini_line.block);
    let block = if in_band { 3 * split.chute + along } else { 3 * along + split.chute - 3 };
    let boxes = u16x16::from_slice(simd, &[0, 1, 2, 0, 3, 4, 5, 3, 6, 7, 8, 6, 0, 1, 2, 0]);
    let digit = ones_if_zero(boxes ^ block as u16) & (1 << split.digit);
    // One bit for each place of the box.
    let places =
        u16x16::splat(simd, if in_band { 0o7 << (3 * split.mini_line.line) } else { 0o111 << split.mini_line.line });
    let outside = three!(|r| three!(|c| ones_if_zero(places & (1 << (3 * r + c)))));
    (
        three!(|r| three!(|c| board[r][c] & !(digit & outside[r][c]))),
        three!(|r| three!(|c| board[r][c] & !(digit & !outside[r][c]))),
    )
}
