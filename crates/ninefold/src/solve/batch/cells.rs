//! Converts grids to routes and back, a whole block at a time.
//!
//! A grid enters and leaves a lane as four bits a cell. Byte `i` of the 48 holds cell `i` in its low half and cell
//! `i + 33` in its high half, so packing is a few vector operations. Cells 33 to 47 are there twice.
//!
//! ```text
//! byte              0    1   ..   32   33   ..   47
//! bits 4 to 7     c33  c34   ..  c65  c66   ..  c80      0 for a blank, or else the digit
//! bits 0 to 3      c0   c1   ..  c32  c33   ..  c47
//! ```

use fearless_simd::{prelude::*, u8x16, u64x2};

use super::{
    block::{Block, Plane, Words},
    job::Values,
    sweep::reach,
};
use crate::{
    board::Grid,
    solve::{
        bits::{any, others, three},
        routes::THROUGH,
    },
};

const HIGH_START: usize = 33;

/// The index of the first of the four planes that hold a cell's digit, lowest bit first.
#[inline(always)]
fn first_plane(cell: usize) -> usize {
    if cell < 48 { 8 * cell } else { 8 * (cell - HIGH_START) + 4 }
}

/// A grid's givens, as the bits of one lane.
#[inline(always)]
pub(super) fn pack<S: Simd>(simd: S, puzzle: &Values) -> Words {
    let mut words = [0; 6];
    for (part, pair) in words.as_chunks_mut::<2>().0.iter_mut().enumerate() {
        let [low, high] = [16 * part, 16 * part + HIGH_START].map(|at| &puzzle[at..at + 16]);
        let (low, high) = (givens(u8x16::from_slice(simd, low)), givens(u8x16::from_slice(simd, high)));
        *pair = (u64x2::from_bytes(low) | u64x2::from_bytes(high) << 4).to_array();
    }
    words
}

#[inline(always)]
fn givens<S: Simd>(bytes: u8x16<S>) -> u8x16<S> {
    bytes.simd_gt(9).select(u8x16::splat(bytes.token(), 0), bytes)
}

/// Writes the bits of one lane to `solution` as digits. If there is a `puzzle`, the digits that it does not give are
/// marked as entries.
#[inline(always)]
pub(super) fn unpack<S: Simd>(simd: S, words: Words, puzzle: Option<&Values>, solution: &mut Values) {
    for (shift, start) in [(4, HIGH_START), (0, 0)] {
        for (part, pair) in words.as_chunks::<2>().0.iter().enumerate() {
            let cells = start + 16 * part..start + 16 * part + 16;
            let mut digits = (u64x2::from_slice(simd, pair) >> shift).to_bytes() & 15;
            if let Some(puzzle) = puzzle {
                let is_given = digits.simd_eq(u8x16::from_slice(simd, &puzzle[cells.clone()]));
                digits = is_given.select(digits, digits | Grid::ENTRY);
            }
            digits.store_slice(&mut solution[cells]);
        }
    }
}

/// The cell at a row and column of a box.
#[inline(always)]
fn cell(band: usize, stack: usize, row: usize, column: usize) -> usize {
    27 * band + 3 * stack + 9 * row + column
}

/// From planes of cells, fills `routes` with the routes that pass through each given.
#[inline(never)]
pub(super) fn to_routes<S: Simd>(simd: S, cells: &Block<S>, routes: &mut Block<S>) {
    simd.vectorize(
        #[inline(always)]
        || {
            for chute in &mut routes.planes {
                chute[..54].fill(Plane::<S>::splat(simd, u64::MAX));
                chute[54..].fill(Plane::<S>::splat(simd, 0));
            }
            for band in 0..3 {
                for stack in 0..3 {
                    close_routes_of_box(cells, routes, band, stack);
                }
            }
        },
    );
}

#[inline(always)]
fn close_routes_of_box<S: Simd>(cells: &Block<S>, routes: &mut Block<S>, band: usize, stack: usize) {
    let bits = cells.planes.as_flattened();
    let given = three!(|r| three!(|c| one_hot::<S>(&bits[first_plane(cell(band, stack, r, c))..][..4])));
    for digit in 0..9 {
        let rows = three!(|r| any(three!(|c| given[r][c][digit])));
        let columns = three!(|c| any(three!(|r| given[r][c][digit])));
        for (chute, block, elsewhere) in [(band, stack, others(rows)), (3 + stack, band, others(columns))] {
            for line in 0..3 {
                for route in THROUGH[block][line] {
                    routes.planes[chute][9 * route + digit] &= !elsewhere[line];
                }
            }
        }
    }
}

/// For each digit from 1 to 9, the lanes in which the four planes `bits` hold that digit in binary.
#[inline(always)]
fn one_hot<S: Simd>(bits: &[Plane<S>]) -> [Plane<S>; 9] {
    let (one, two, four, eight) = (bits[0], bits[1], bits[2], bits[3]);
    let low = [one & !two, two & !one, one & two];
    let (below, above) = (three!(|i| low[i] & !four), three!(|i| low[i] & four));
    let [five, six, seven] = above;
    [below[0] & !eight, below[1], below[2], four & !(one | two), five, six, seven, eight & !one, eight & one]
}

/// From planes with one route for each digit, fills `cells` with the digits where the routes meet.
#[inline(never)]
pub(super) fn from_routes<S: Simd>(simd: S, routes: &Block<S>, cells: &mut Block<S>) {
    simd.vectorize(
        #[inline(always)]
        || {
            for band in 0..3 {
                for stack in 0..3 {
                    decode_digits_of_box(routes, cells, band, stack);
                }
            }
        },
    );
}

#[inline(always)]
fn decode_digits_of_box<S: Simd>(routes: &Block<S>, cells: &mut Block<S>, band: usize, stack: usize) {
    let rows = three!(|i| three!(|j| reach::<S>(&routes.planes[band], stack, 3 * i + j)));
    let columns = three!(|i| three!(|j| reach::<S>(&routes.planes[3 + stack], band, 3 * i + j)));
    for r in 0..3 {
        for c in 0..3 {
            let [[d1, d2, d3], [d4, d5, d6], [d7, d8, d9]] = three!(|i| three!(|j| rows[i][j][r] & columns[i][j][c]));
            let bits = [d1 | d3 | d5 | d7 | d9, d2 | d3 | d6 | d7, d4 | d5 | d6 | d7, d8 | d9];
            cells.planes.as_flattened_mut()[first_plane(cell(band, stack, r, c))..][..4].copy_from_slice(&bits);
        }
    }
}
