//! Routes: how both kernels see a band or a stack, and where they branch.
//!
//! A *chute* is a band (three boxes side by side) or a stack (three boxes on top of each other). A *mini-line* is the
//! three cells that a box shares with a line. A digit crosses a chute by one mini-line in each of its three boxes, all
//! on different lines, so it takes one of six *routes*. Here each `x` is the digit's mini-line in a box:
//!
//! ```text
//! route     0       1       2       3       4       5
//! line 0  x . .   . . x   . x .   x . .   . x .   . . x
//! line 1  . x .   x . .   . . x   . . x   x . .   . x .
//! line 2  . . x   . x .   x . .   . x .   . . x   x . .
//! ```
//!
//! In each box, a digit stands where the mini-row of its band's route crosses the mini-column of its stack's route. So
//! a grid is solved when each digit has one route left in each chute.

use crate::board::Candidate;

/// The routes still open, in the three bands and then the three stacks. Bit `9 * route + digit` of each word:
///
/// ```text
/// bit     63 .. 54   53 .. 45   44 .. 36   35 .. 27   26 .. 18   17 .. 9    8 .. 0
/// route    unused       5          4          3          2          1          0
/// digit              9 .. 1     9 .. 1     9 .. 1     9 .. 1     9 .. 1     9 .. 1
/// ```
pub(super) type Routes = [u64; 6];

/// One digit's bit in each of a chute's six routes.
const EVERY_ROUTE: u64 = ((1 << 54) - 1) / 0x1ff;

/// `THROUGH[box][line]`: the two routes that use this mini-line of a chute.
pub(super) const THROUGH: [[[usize; 2]; 3]; 3] =
    [[[0, 3], [1, 4], [2, 5]], [[2, 4], [0, 5], [1, 3]], [[1, 5], [2, 3], [0, 4]]];

/// A chute with at least this many routes is so open that a guess in it seldom clashes with one in a parallel chute.
pub(super) const MIN_OPEN_ROUTES: u32 = 20;

/// The next band after a band, or the next stack after a stack.
pub(super) const PARALLEL: [u8; 6] = [1, 2, 0, 4, 5, 3];

/// Whether an open route of its band and an open route of its stack both pass through the candidate.
#[inline(always)]
pub(super) fn allows(routes: &Routes, Candidate { cell, digit }: Candidate) -> bool {
    let (row, column) = (cell.row().offset(), cell.column().offset());
    let through = |chute: u64, [a, b]: [usize; 2]| chute >> (9 * a) | chute >> (9 * b);
    let by_band = through(routes[row / 3], THROUGH[column / 3][row % 3]);
    let by_stack = through(routes[3 + column / 3], THROUGH[row / 3][column % 3]);
    (by_band & by_stack) >> digit.index() & 1 != 0
}

/// A branch: either the digit is in this mini-line, or it is not.
#[derive(Clone, Copy, Debug)]
pub(super) struct Split {
    pub chute: usize,
    pub digit: usize,
    pub mini_line: &'static MiniLine,
}

/// A mini-line within a chute.
#[derive(Clone, Copy, Debug)]
pub(super) struct MiniLine {
    pub block: u8,
    pub line: u8,
    /// The two routes through it, as bits of digit 1. Shifting them left gives those of another digit.
    routes: u64,
}

impl Split {
    /// The chute with the fewest routes, among those in which some digit still has several. If every chute is settled,
    /// it is any of them.
    ///
    /// Staying in one chute until it is settled makes the guesses bear on each other, which keeps the tree small.
    #[inline(always)]
    pub fn best_chute(routes: &Routes) -> usize {
        let mut best = u32::MAX;
        for (chute, word) in routes.iter().enumerate() {
            // A settled chute has nine routes, so taking ten wraps around and ranks it last. The low three bits of a
            // rank carry the chute.
            best = best.min(word.count_ones().wrapping_sub(10) << 3 | chute as u32);
        }
        best as usize & 7
    }

    /// Picks a digit with few routes in the chute, and the mini-line that divides those routes most evenly. There is no
    /// split if every digit has one route.
    #[inline(always)]
    pub fn within(chute: usize, word: u64) -> Option<Self> {
        // This counts the routes of all nine digits at once, with binary adders. First `odd` and `two` add routes 0 to
        // 2 in their low 9 bits, and routes 3 to 5 from bit 27. Then the two halves are added.
        let (a, b, c) = (word, word >> 9, word >> 18);
        let (odd, two) = (a ^ b ^ c, (a & b) | (c & (a ^ b)));
        let carry = odd & odd >> 27;
        let several = (carry | two | two >> 27) & 0x1ff;
        let four = (two & two >> 27) | (carry & (two | two >> 27));
        let at_most_three = several & !four;
        let exactly_two = at_most_three & !(odd ^ odd >> 27);
        // The lowest set bit is a digit with two routes if there is one, or else with three, or else with more.
        let best_first = exactly_two | at_most_three << 16 | several << 32;
        if best_first == 0 {
            return None;
        }
        let digit = best_first.trailing_zeros() as usize % 16;

        // The multiplication moves the digit's bit for each route, at `9 * route`, to `40 + route`. That packs its open
        // routes into six bits.
        let open = (word >> digit & EVERY_ROUTE).wrapping_mul(0x0101_0101_0101) >> 40 & 63;
        Some(Self { chute, digit, mini_line: &HALVING[open as usize] })
    }

    /// The bits of the chute's word to clear: if the digit is in the mini-line, and if it is not.
    #[inline(always)]
    pub fn closed_routes(self) -> (u64, u64) {
        let through = self.mini_line.routes;
        ((EVERY_ROUTE ^ through) << self.digit, through << self.digit)
    }
}

/// For each set of a digit's routes, the mini-line that divides it most evenly.
static HALVING: [MiniLine; 64] = {
    let mut table = [MiniLine { block: 0, line: 0, routes: 0 }; 64];
    let mut open = 0_u32;
    while open < 64 {
        let (mut mini_line, mut best) = (0, u32::MAX);
        while mini_line < 9 {
            let [a, b] = THROUGH[mini_line / 3][mini_line % 3];
            let imbalance = (2 * (open & (1 << a | 1 << b)).count_ones()).abs_diff(open.count_ones());
            if imbalance < best {
                let (block, line) = (mini_line as u8 / 3, mini_line as u8 % 3);
                table[open as usize] = MiniLine { block, line, routes: 1 << (9 * a) | 1 << (9 * b) };
                best = imbalance;
            }
            mini_line += 1;
        }
        open += 1;
    }
    table
};
