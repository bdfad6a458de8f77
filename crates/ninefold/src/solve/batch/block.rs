//! A block: 384 bits for each lane, held lane by lane or, once transposed, as 384 planes.
//!
//! A *plane* is a vector with the same bit of every lane. Each 128-bit part of a vector is transposed on its own, so
//! a vector of any width does the same work, and serves 128 lanes for each part:
//!
//! ```text
//! by lane:   words 2k and 2k + 1 of lane l  =  part l / 128 of vector 128k + l % 128
//! by plane:  bit b of word w of lane l      =  bit l of vector 64w + b
//! ```
//!
//! For one part, and the first two words of each lane:
//!
//! ```text
//!                by lane                         by plane
//! vector 0      word 1, word 0 of lane 0        bit 0 of word 0 of lanes 127 .. 0
//! vector 1      word 1, word 0 of lane 1   <=>  bit 1 of word 0 of lanes 127 .. 0
//!   ..                                            ..
//! vector 127    word 1, word 0 of lane 127      bit 63 of word 1 of lanes 127 .. 0
//! ```
//!
//! The six words of a lane are its [`Routes`](crate::solve::routes::Routes), or else its [`cells`](super::cells).

use fearless_simd::{prelude::*, u8x16};

/// One bit for each lane.
pub(super) type Plane<S> = <S as Simd>::u64s;

/// The bits of one lane.
pub(super) type Words = [u64; 6];

/// The most lanes that any instruction set has.
pub(super) const MAX_LANES: usize = 512;

pub(super) struct Block<S: Simd> {
    simd: S,
    /// When the block is transposed, the planes are indexed by `[word][bit]`.
    pub planes: [[Plane<S>; 64]; 6],
}

impl<S: Simd> Block<S> {
    pub const LANES: usize = Plane::<S>::LEN * 64;

    #[inline(always)]
    pub fn new(simd: S) -> Box<Self> {
        Box::new(Self { simd, planes: [[Plane::<S>::splat(simd, 0); 64]; 6] })
    }

    /// Where a lane's word is: the vector, and the element in it.
    #[inline(always)]
    fn locate(lane: usize, word: usize) -> (usize, usize) {
        (word / 2 * 128 + lane % 128, lane % Self::LANES / 128 * 2 + word % 2)
    }

    #[inline(always)]
    pub fn lane(&self, lane: usize) -> Words {
        let mut words = [0; 6];
        for (word, bits) in words.iter_mut().enumerate() {
            let (vector, element) = Self::locate(lane, word);
            *bits = self.planes.as_flattened()[vector][element];
        }
        words
    }

    #[inline(always)]
    pub fn word_mut(&mut self, lane: usize, word: usize) -> &mut u64 {
        let (vector, element) = Self::locate(lane, word);
        &mut self.planes.as_flattened_mut()[vector][element]
    }

    #[inline(always)]
    pub fn set_lane(&mut self, lane: usize, words: Words) {
        for (word, bits) in words.into_iter().enumerate() {
            *self.word_mut(lane, word) = bits;
        }
    }

    /// Turns lanes into planes, or planes into lanes.
    #[inline(never)]
    pub fn transpose(&mut self) {
        let simd = self.simd;
        simd.vectorize(
            #[inline(always)]
            || {
                for square in self.planes.as_flattened_mut().as_chunks_mut::<128>().0 {
                    for first in 0..8 {
                        transpose_bytes(simd, square, first);
                    }
                    for eight in square.as_chunks_mut().0 {
                        transpose_bits::<S>(eight);
                    }
                }
            },
        );
    }
}

/// Transposes the 16x16 bytes of every eighth vector from `first`, by four perfect shuffles.
#[inline(always)]
fn transpose_bytes<S: Simd>(simd: S, square: &mut [Plane<S>; 128], first: usize) {
    let mut rows = [S::u8s::splat(simd, 0); 16];
    for (i, row) in rows.iter_mut().enumerate() {
        *row = square[8 * i + first].to_bytes();
    }
    let rows = shuffle(simd, shuffle(simd, shuffle(simd, shuffle(simd, rows))));
    for (i, row) in rows.into_iter().enumerate() {
        square[8 * i + first] = Plane::<S>::from_bytes(row);
    }
}

#[inline(always)]
fn shuffle<S: Simd>(simd: S, rows: [S::u8s; 16]) -> [S::u8s; 16] {
    let mut shuffled = rows;
    for i in 0..8 {
        (shuffled[2 * i], shuffled[2 * i + 1]) = interleave_parts(simd, rows[i], rows[i + 8]);
    }
    shuffled
}

/// Interleaves the bytes of two vectors within each 128-bit part, which is one instruction for each result.
#[inline(always)]
fn interleave_parts<S: Simd>(simd: S, a: S::u8s, b: S::u8s) -> (S::u8s, S::u8s) {
    #[cfg(target_arch = "x86_64")]
    {
        use std::arch::x86_64::{
            _mm256_unpackhi_epi8, _mm256_unpacklo_epi8, _mm512_unpackhi_epi8, _mm512_unpacklo_epi8,
        };

        // The portable `interleave` crosses parts, which these wider vectors pay extra for.
        macro_rules! unpack_if {
            ($as_level:ident: $level:ident, $bytes:ident, $len:literal, $low:ident, $high:ident) => {
                fearless_simd::kernel!(
                    #[inline(always)]
                    fn $as_level(token: $level, a: &[u8], b: &[u8]) -> [[u8; $len]; 2] {
                        use fearless_simd::$bytes;
                        let (a, b) = ($bytes::from_slice(token, a).into(), $bytes::from_slice(token, b).into());
                        [$bytes::simd_from(token, $low(a, b)).into(), $bytes::simd_from(token, $high(a, b)).into()]
                    }
                );
                if let Some(token) = simd.level().$as_level().filter(|_| S::u8s::LEN == $len) {
                    let [low, high] = $as_level(token, a.as_slice(), b.as_slice());
                    return (S::u8s::from_slice(simd, &low), S::u8s::from_slice(simd, &high));
                }
            };
        }
        unpack_if!(as_avx2: Avx2, u8x32, 32, _mm256_unpacklo_epi8, _mm256_unpackhi_epi8);
        unpack_if!(as_avx512: Avx512, u8x64, 64, _mm512_unpacklo_epi8, _mm512_unpackhi_epi8);
    }
    let mut results = (S::u8s::splat(simd, 0), S::u8s::splat(simd, 0));
    for start in (0..S::u8s::LEN).step_by(16) {
        let part = |vector: S::u8s| u8x16::from_slice(simd, &vector.as_slice()[start..start + 16]);
        let (low, high) = part(a).interleave(part(b));
        low.store_slice(&mut results.0.as_mut_slice()[start..start + 16]);
        high.store_slice(&mut results.1.as_mut_slice()[start..start + 16]);
    }
    results
}

/// Transposes the 8x8 bits at each byte of eight vectors, by swapping ever smaller off-diagonal squares.
#[inline(always)]
fn transpose_bits<S: Simd>(eight: &mut [Plane<S>; 8]) {
    *eight = swap_squares::<S, 1>(swap_squares::<S, 2>(swap_squares::<S, 4>(*eight)));
}

#[inline(always)]
fn swap_squares<S: Simd, const SIZE: usize>(mut rows: [Plane<S>; 8]) -> [Plane<S>; 8] {
    // This has `SIZE` ones and `SIZE` zeros by turns: 0x55.., 0x33.. or 0x0f...
    let low_bits = u64::MAX / ((1 << SIZE) + 1);
    for pair in 0..4 {
        let i = pair / SIZE * 2 * SIZE + pair % SIZE;
        let (upper, lower) = (rows[i], rows[i + SIZE]);
        rows[i] = (upper & low_bits) | (lower << SIZE as u32 & !low_bits);
        rows[i + SIZE] = (upper >> SIZE as u32 & low_bits) | (lower & !low_bits);
    }
    rows
}

/// Runs the body for each lane whose bit is set in a plane.
macro_rules! for_lanes {
    ($lane:ident in $plane:expr => $body:block) => {
        let plane = $plane;
        for (element, &(mut bits)) in plane.as_slice().iter().enumerate() {
            while bits != 0 {
                let $lane = element * 64 + bits.trailing_zeros() as usize;
                bits &= bits - 1;
                $body
            }
        }
    };
}
pub(super) use for_lanes;

#[inline(always)]
pub(super) fn add_lane<S: Simd>(plane: &mut Plane<S>, lane: usize) {
    plane[lane / 64] |= 1 << (lane % 64);
}

#[inline(always)]
pub(super) fn remove_lane<S: Simd>(plane: &mut Plane<S>, lane: usize) {
    plane[lane / 64] &= !(1 << (lane % 64));
}

#[inline(always)]
pub(super) fn count_lanes<S: Simd>(plane: Plane<S>) -> usize {
    let mut count = 0;
    for bits in plane.as_slice() {
        count += bits.count_ones() as usize;
    }
    count
}

/// The plane of the first `count` lanes.
#[inline(always)]
pub(super) fn first_lanes<S: Simd>(simd: S, count: usize) -> Plane<S> {
    Plane::<S>::from_fn(simd, |element| !u64::MAX.unbounded_shl(count.saturating_sub(64 * element) as u32))
}
