//! The kernel for one puzzle: all nine boxes advance together, one in each element of a vector.
//!
//! [`vectors`] lays a board out, [`rules`] deduces, and the search here guesses. If a search goes on for very long, the
//! [`pruner`] removes branches that have no solution.

mod pruner;
mod rules;
mod vectors;

use std::task::Poll;

use fearless_simd::{Level, dispatch, prelude::*, u16x16};

use super::{
    bits::three,
    puzzle::Puzzle,
    routes::{MIN_OPEN_ROUTES, PARALLEL, Split},
};
use crate::board::Grid;
use pruner::{DeadBranchPruner, FIRST_INTERVAL};
use rules::{deduce, routes};
use vectors::{SavedBoard, VectorBoard, digits_at, from_givens, from_marks, load, ones_if_zero, save, to_marks};

/// Room for this many postponed branches is reserved at the first guess. Few searches need more.
const USUAL_DEPTH: usize = 16;

/// An eager search makes two guesses at once from this depth on, as long as no guess has failed.
const EAGER_DEPTH: usize = 3;

/// A depth-first search that can stop after any solution and go on later.
#[derive(Clone, Debug)]
pub(super) struct SingleSearch {
    level: Level,
    /// The board to work on next if `is_unexplored`, and otherwise the last solution that was found.
    board: SavedBoard,
    is_unexplored: bool,
    /// The other side of each guess, to be tried when the present branch is finished. The latest is last.
    postponed: Vec<SavedBoard>,
    pub guesses: u64,
    /// The number of guesses at which the pruner is asked, unless a solution comes first.
    next_pruning: u64,
    pruner: Option<Box<DeadBranchPruner>>,
    /// Whether the search may guess before it has deduced all that it can. That finds solutions sooner when a puzzle
    /// has very many, but in a different order.
    pub guesses_eagerly: bool,
}

impl SingleSearch {
    #[inline]
    pub fn new(level: Level, puzzle: Puzzle<'_>) -> Self {
        let board = match puzzle {
            Puzzle::Givens(grid) => dispatch!(level, simd => save(from_givens(simd, grid))),
            Puzzle::Marks(marks) => from_marks(marks),
        };
        Self {
            level,
            board,
            is_unexplored: true,
            postponed: Vec::new(),
            guesses: 0,
            next_pruning: FIRST_INTERVAL,
            pruner: None,
            guesses_eagerly: false,
        }
    }

    /// Says whether there is a further solution, or pauses once `guesses` reaches `max_guesses`.
    pub fn advance(&mut self, max_guesses: u64) -> Poll<bool> {
        if !self.is_unexplored && self.postponed.is_empty() {
            return Poll::Ready(false);
        }
        loop {
            let pause = max_guesses.min(self.next_pruning);
            match dispatch!(self.level, simd => self.advance_with(simd, pause)) {
                Poll::Pending if self.guesses < self.next_pruning => return Poll::Pending,
                Poll::Pending => self.drop_dead_branches(),
                found => {
                    self.next_pruning = self.guesses + FIRST_INTERVAL;
                    return found;
                }
            }
        }
    }

    /// Removes only branches that have no solution, so the solutions keep their order.
    #[cold]
    fn drop_dead_branches(&mut self) {
        self.postponed.push(self.board);
        self.is_unexplored = false;
        let pruner = self.pruner.get_or_insert_default();
        let dead = pruner.count_dead(self.postponed.iter().rev().map(to_marks));
        self.postponed.truncate(self.postponed.len() - dead);
        self.next_pruning = self.guesses + pruner.interval();
    }

    /// The solution that [`SingleSearch::advance`] has just found, as givens.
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
        let mut is_unexplored = std::mem::take(&mut self.is_unexplored);
        loop {
            if !is_unexplored {
                let Some(saved) = self.postponed.pop() else { return Poll::Ready(false) };
                board = load(simd, &saved);
            }
            is_unexplored = deduce(&mut board);
            if !is_unexplored {
                continue;
            }
            let routes = routes(board);
            let chute = Split::best_chute(&routes);
            let split = Split::within(chute, routes[chute]);
            let Some(split) = split.filter(|_| self.guesses < max_guesses) else {
                (self.board, self.is_unexplored) = (save(board), split.is_some());
                return if self.is_unexplored { Poll::Pending } else { Poll::Ready(true) };
            };
            if self.guesses == 0 {
                self.postponed.reserve(USUAL_DEPTH);
            }
            board = self.guess(simd, board, split);
            // While there are as many postponed branches as guesses, no guess has failed. A second guess is then likely
            // to hold as well, and it saves a round of deduction.
            let beside = usize::from(PARALLEL[chute]);
            if self.guesses_eagerly
                && self.postponed.len() >= EAGER_DEPTH.max(self.guesses as usize)
                && routes[beside].count_ones() >= MIN_OPEN_ROUTES
                && let Some(split) = Split::within(beside, routes[beside])
            {
                board = self.guess(simd, board, split);
            }
        }
    }

    #[inline(always)]
    fn guess<S: Simd>(&mut self, simd: S, board: VectorBoard<S>, split: Split) -> VectorBoard<S> {
        let (inside, outside) = branch(simd, board, split);
        self.guesses += 1;
        self.postponed.push(save(outside));
        inside
    }
}

/// The board with the digit inside the mini-line, and with the digit outside it.
#[inline(always)]
fn branch<S: Simd>(simd: S, board: VectorBoard<S>, split: Split) -> (VectorBoard<S>, VectorBoard<S>) {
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
