//! A board as nine vectors, one for each place in a box.
//!
//! An element holds the candidates of that place in one box. The boxes are laid out four by four, so that one shuffle
//! rotates the boxes of every band or of every stack. The last row and column repeat the first, so no element holds
//! rubbish that would need masking:
//!
//! ```text
//! element          its box       its bits
//!  0  1  2  3      0 1 2 0       15 .. 9  8 7 6 5 4 3 2 1 0
//!  4  5  6  7      3 4 5 3        unused  9 8 7 6 5 4 3 2 1   digit
//!  8  9 10 11      6 7 8 6
//! 12 13 14 15      0 1 2 0
//! ```
//!
//! For example, r5c9 is in the middle row and the last column of its box. That is box 5, counting from 0, which is
//! element 6. So its candidates are `board[1][2][6]`.

use fearless_simd::{prelude::*, u8x16, u8x32, u16x16, u64x4};

use crate::board::{Candidates, Cell, DigitSet, Grid};
use crate::solve::bits::three;

/// The vectors of a board, by `[row in the box][column in the box]`.
pub(super) type VectorBoard<S> = [[u16x16<S>; 3]; 3];
/// A board as plain numbers, which can be stored without naming an instruction set.
pub(super) type SavedBoard = [[[u16; 16]; 3]; 3];

#[inline(always)]
pub(super) fn load<S: Simd>(simd: S, saved: &SavedBoard) -> VectorBoard<S> {
    three!(|r| three!(|c| u16x16::from_slice(simd, &saved[r][c])))
}

#[inline(always)]
pub(super) fn save<S: Simd>(board: VectorBoard<S>) -> SavedBoard {
    three!(|r| three!(|c| board[r][c].to_array()))
}

/// The index of the cell that an element of `board[r][c]` stands for.
const fn cell_index(element: usize, r: usize, c: usize) -> usize {
    element / 4 % 3 * 27 + element % 4 % 3 * 3 + r * 9 + c
}

pub(super) fn from_marks(marks: &Candidates) -> SavedBoard {
    three!(|r| three!(|c| std::array::from_fn(|element| marks[Cell::at(cell_index(element, r, c))].bits())))
}

/// The candidates of the cell of this index.
#[inline(always)]
pub(super) fn digits_at(saved: &SavedBoard, index: usize) -> u16 {
    let (row, column) = (index / 9, index % 9);
    saved[row % 3][column % 3][row / 3 * 4 + column / 3]
}

pub(super) fn to_marks(saved: &SavedBoard) -> Candidates {
    Candidates::from_fn(|cell| DigitSet::from_bits(digits_at(saved, cell.index())))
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
pub(super) fn from_givens<S: Simd>(simd: S, grid: &Grid) -> VectorBoard<S> {
    // These give the low and the high byte of a cell's candidates. The index is 0 for an empty cell, 1 to 9 for a
    // given, and 10 for an entry, which counts as empty.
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
pub(super) fn along_band<S: Simd, const STEP: usize>(boxes: u16x16<S>) -> u16x16<S> {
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
pub(super) fn along_stack<S: Simd, const STEP: usize>(boxes: u16x16<S>) -> u16x16<S> {
    let bands: u64x4<S> = boxes.bitcast();
    u64x4::from_slice(boxes.token(), &[bands[STEP], bands[(1 + STEP) % 3], bands[(2 + STEP) % 3], bands[STEP]])
        .bitcast()
}

#[inline(always)]
pub(super) fn ones_if_zero<S: Simd>(digits: u16x16<S>) -> u16x16<S> {
    digits.simd_eq(0).to_vector().bitcast()
}
