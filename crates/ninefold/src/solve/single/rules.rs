//! Deduction in all nine boxes at once: singles, routes, and mini-lines that three digits fill.

use fearless_simd::{prelude::*, u16x16};

use super::vectors::{VectorBoard, along_band, along_stack, ones_if_zero};
use crate::board::DigitSet;
use crate::solve::bits::{any, once_and_twice, others, three};
use crate::solve::routes::Routes;

const ALL_DIGITS: u16 = DigitSet::ALL.bits();

/// Applies the rules until they give no more. Returns false if the board breaks them.
#[inline(always)]
pub(super) fn deduce<S: Simd>(board: &mut VectorBoard<S>) -> bool {
    // Candidates are only ever removed, so if the sum of the masks is unchanged, so is the board.
    let mut before = total(*board);
    loop {
        let kept = keep_routes(place_naked_singles(*board));
        let (once, twice) = once_and_twice(kept);
        let hidden = three!(|r| three!(|c| kept[r][c] & !twice));
        *board = three!(|r| three!(|c| hidden[r][c] | (kept[r][c] & ones_if_zero(hidden[r][c]))));

        let fewest = three!(|r| board[r][0].min(board[r][1]).min(board[r][2]));
        if (fewest[0].min(fewest[1]).min(fewest[2]).simd_eq(0) | once.simd_ne(ALL_DIGITS)).any_true() {
            return false;
        }
        let after = total(*board);
        if after.simd_ne(before).any_true() {
            before = after;
            continue;
        }

        // The costlier rules are applied only when the others give no more. `doubled` is set where one cell is the only
        // place for two digits.
        let doubled = any(three!(|r| any(three!(|c| without_lowest(hidden[r][c])))));
        // `twins` is set where two cells of a box have the same only digit. Any other naked single is a hidden single
        // too by now.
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
fn place_naked_singles<S: Simd>(board: VectorBoard<S>) -> VectorBoard<S> {
    let is_single = three!(|r| three!(|c| ones_if_zero(without_lowest(board[r][c]))));
    let placed = any(three!(|r| any(three!(|c| board[r][c] & is_single[r][c]))));
    three!(|r| three!(|c| board[r][c] & !(placed & !is_single[r][c])))
}

/// Keeps the candidates that lie on a route through their band and on one through their stack.
#[inline(always)]
fn keep_routes<S: Simd>(board: VectorBoard<S>) -> VectorBoard<S> {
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
pub(super) fn routes<S: Simd>(board: VectorBoard<S>) -> Routes {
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

/// For each mini-row and mini-column, the digits whose route through it is open in the chute's other two boxes. The
/// indices are `[rows or columns][line][which of its two routes]`.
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
fn mini_lines<S: Simd>(board: VectorBoard<S>) -> ([u16x16<S>; 3], [u16x16<S>; 3]) {
    (three!(|r| any(board[r])), three!(|c| any(three!(|r| board[r][c]))))
}

#[inline(always)]
fn without_lowest<S: Simd>(digits: u16x16<S>) -> u16x16<S> {
    digits & (digits - 1)
}

#[inline(always)]
fn total<S: Simd>(board: VectorBoard<S>) -> u16x16<S> {
    let rows = three!(|r| board[r][0] + board[r][1] + board[r][2]);
    rows[0] + rows[1] + rows[2]
}
