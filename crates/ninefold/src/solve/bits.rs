//! Bitwise counting and unrolling, for vectors of any width.

use std::ops::{BitAnd, BitOr, BitXor};

/// Like `array::from_fn` for three items, but without a closure. A closure that is not inlined is compiled without the
/// instruction set that was chosen at run time, and is then far slower.
macro_rules! three {
    (|$index:ident| $item:expr) => {
        [
            {
                let $index = 0_usize;
                $item
            },
            {
                let $index = 1_usize;
                $item
            },
            {
                let $index = 2_usize;
                $item
            },
        ]
    };
}
pub(super) use three;

pub(super) trait Bits: Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> {}

impl<T: Copy + BitAnd<Output = T> + BitOr<Output = T> + BitXor<Output = T>> Bits for T {}

#[inline(always)]
pub(super) fn any<T: Bits>([a, b, c]: [T; 3]) -> T {
    a | b | c
}

#[inline(always)]
pub(super) fn all<T: Bits>([a, b, c]: [T; 3]) -> T {
    a & b & c
}

#[inline(always)]
pub(super) fn odd<T: Bits>([a, b, c]: [T; 3]) -> T {
    a ^ b ^ c
}

#[inline(always)]
pub(super) fn at_least_two<T: Bits>([a, b, c]: [T; 3]) -> T {
    (a & b) | (c & (a | b))
}

/// For each of the three, the union of the other two.
#[inline(always)]
pub(super) fn others<T: Bits>([a, b, c]: [T; 3]) -> [T; 3] {
    [b | c, a | c, a | b]
}

/// The bits set in at least one, and in at least two, of nine values.
#[inline(always)]
pub(super) fn once_and_twice<T: Bits>(nine: [[T; 3]; 3]) -> (T, T) {
    let once = three!(|i| any(nine[i]));
    (any(once), at_least_two(once) | any(three!(|i| at_least_two(nine[i]))))
}

/// The bits set in at least seven, and in at least six, of nine values.
#[inline(always)]
pub(super) fn seven_and_six<T: Bits>(nine: [[T; 3]; 3]) -> (T, T) {
    // Full adders: the count is `odd(ones)` plus twice the number set among `twos` and `carry`.
    let ones = three!(|i| odd(nine[i]));
    let twos = three!(|i| majority(nine[i]));
    let (carry, all_twos) = (majority(ones), all(twos));
    let six = all_twos | (carry & at_least_two(twos));
    ((all_twos & carry) | (six & odd(ones)), six)
}

/// [`at_least_two`], in the form that shares work with [`odd`].
#[inline(always)]
fn majority<T: Bits>([a, b, c]: [T; 3]) -> T {
    (a & b) | (c & (a ^ b))
}
