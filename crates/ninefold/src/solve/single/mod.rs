//! The kernel for one puzzle: all nine boxes advance together, one in each element of a vector.
//!
//! [`vectors`] lays a board out, [`rules`] deduces, and the search here guesses. A [`lookout`] keeps it from getting lost.

mod lookout;
mod rules;
mod vectors;

use std::task::Poll;

use fearless_simd::{Level, dispatch, prelude::*, u16x16};

use super::{
    Puzzle,
    bits::three,
    routes::{PARALLEL, ROOMY, Split},
};
use crate::board::Grid;
use lookout::{Lookout, PATIENCE};
use rules::{deduce, routes};
use vectors::{Board, Saved, digits_at, from_givens, from_marks, load, ones_if_zero, save, to_marks};

/// Few searches go deeper.
const USUAL_DEPTH: usize = 16;

/// A hasty search guesses twice at once from this depth on, until a guess fails.
const SURE_FOOTED: usize = 3;

/// A depth-first search that can stop after any solution and go on later.
#[derive(Clone, Debug)]
pub(super) struct Search {
    level: Level,
    /// The board in hand, if `is_due`, and otherwise the last solution found.
    board: Saved,
    is_due: bool,
    postponed: Vec<Saved>,
    pub guesses: u64,
    /// The number of guesses at which the lookout is asked, unless a solution comes first.
    next_look: u64,
    lookout: Option<Box<Lookout>>,
    /// Whether to give up the order of solutions, so as to reach them sooner where they abound.
    pub is_hasty: bool,
}

impl Search {
    #[inline]
    pub fn new(level: Level, puzzle: Puzzle<'_>) -> Self {
        let board = match puzzle {
            Puzzle::Givens(grid) => dispatch!(level, simd => save(from_givens(simd, grid))),
            Puzzle::Marks(marks) => from_marks(marks),
        };
        Self {
            level,
            board,
            is_due: true,
            postponed: Vec::new(),
            guesses: 0,
            next_look: PATIENCE,
            lookout: None,
            is_hasty: false,
        }
    }

    /// Says whether there is a further solution, or pauses once `guesses` reaches `max_guesses`.
    pub fn advance(&mut self, max_guesses: u64) -> Poll<bool> {
        if !self.is_due && self.postponed.is_empty() {
            return Poll::Ready(false);
        }
        loop {
            let pause = max_guesses.min(self.next_look);
            match dispatch!(self.level, simd => self.advance_with(simd, pause)) {
                Poll::Pending if self.guesses < self.next_look => return Poll::Pending,
                Poll::Pending => self.drop_dead_branches(),
                found => {
                    self.next_look = self.guesses + PATIENCE;
                    return found;
                }
            }
        }
    }

    /// Only branches without a solution go, so the solutions keep their order.
    #[cold]
    fn drop_dead_branches(&mut self) {
        self.postponed.push(self.board);
        self.is_due = false;
        let lookout = self.lookout.get_or_insert_default();
        let dead = lookout.count_dead(self.postponed.iter().rev().map(to_marks));
        self.postponed.truncate(self.postponed.len() - dead);
        self.next_look = self.guesses + lookout.patience();
    }

    /// The solution that [`Search::advance`] has just found, as givens.
    pub fn solution(&self) -> Grid {
        let mut grid = Grid::EMPTY;
        dispatch!(self.level, _ => {
            for (index, digit) in grid.bytes.iter_mut().enumerate() {
                *digit = digits_at(&self.board, index).trailing_zeros() as u8 + 1;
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
            if self.guesses == 0 {
                self.postponed.reserve(USUAL_DEPTH);
            }
            board = self.guess(simd, board, split);
            // Every guess so far has held, so a second one is likely to hold as well, and saves a round of deduction.
            let beside = usize::from(PARALLEL[chute]);
            if self.is_hasty
                && self.postponed.len() >= SURE_FOOTED.max(self.guesses as usize)
                && routes[beside].count_ones() >= ROOMY
                && let Some(split) = Split::within(beside, routes[beside])
            {
                board = self.guess(simd, board, split);
            }
        }
    }

    #[inline(always)]
    fn guess<S: Simd>(&mut self, simd: S, board: Board<S>, split: Split) -> Board<S> {
        let (inside, outside) = branch(simd, board, split);
        self.guesses += 1;
        self.postponed.push(save(outside));
        inside
    }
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
