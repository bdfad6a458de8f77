//! The rater's main loop, which tries Explainer's methods in order.

mod chains;
mod closure;
mod links;
mod moves;
mod nets;
mod patterns;
mod uniqueness;

use serde::Serialize;

use super::scale::{Method, Rating};
use crate::board::{Candidate, CandidateSet, Cell, Grid, Position};
use crate::cancel::{Cancel, Cancellable, uncancelled};
use crate::logic::{Board, Uniqueness};
use crate::solve::{Improper, Proper, Puzzle};
use moves::Move;

/// All that rating a puzzle tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Ratings {
    /// The rating of the hardest step.
    pub rating: Rating,
    /// The rating of the hardest step up to the first digit.
    pub pearl: Rating,
    /// The rating of the first step.
    pub diamond: Rating,
    /// The kind of the hardest step.
    #[serde(rename = "technique")]
    pub hardest: Method,
}

/// Rates puzzles. It keeps its working memory, so one for each thread is faster than one for each puzzle.
#[derive(Default)]
pub struct Rater {
    nets: nets::Nets,
    is_stepwise: bool,
}

impl Rater {
    /// A slower rater that takes chains strictly one at a time, as Explainer does, even where they can't raise the rating.
    /// It also makes every search in full.
    pub fn stepwise() -> Self {
        Self { nets: nets::Nets::stepwise(), is_stepwise: true }
    }

    /// Rates a puzzle, if it has exactly one solution.
    pub fn rate<'a>(&mut self, puzzle: impl Into<Puzzle<'a>>) -> Result<Ratings, Improper> {
        Ok(self.rate_proper(&Proper::new(puzzle)?))
    }

    /// Rates a puzzle that has been solved already.
    pub fn rate_proper(&mut self, puzzle: &Proper) -> Ratings {
        self.rate_up_to(puzzle, Rating::BEYOND).expect("no rating is higher")
    }

    /// As [`Rater::rate_proper`], but gives up as soon as the rating is known to be above `highest`.
    pub fn rate_up_to(&mut self, puzzle: &Proper, highest: Rating) -> Option<Ratings> {
        uncancelled(|cancel| self.try_rate_up_to(puzzle, highest, cancel).ok())
    }

    /// [`Rater::rate_proper`], unless it is cancelled. The rater can be used again either way.
    pub fn rate_while<'a>(&mut self, puzzle: &Proper, cancel: impl Into<Cancel<'a>>) -> Option<Ratings> {
        self.try_rate_up_to(puzzle, Rating::BEYOND, cancel.into()).ok()?
    }

    pub(crate) fn try_rate_up_to(
        &mut self,
        puzzle: &Proper,
        highest: Rating,
        cancel: Cancel<'_>,
    ) -> Cancellable<Option<Ratings>> {
        self.nets.forget();
        let mut board = start(puzzle);
        let (empty_at_first, zero) = (board.empty(), Rating::default());
        let mut ratings = Ratings { rating: zero, pearl: zero, diamond: zero, hardest: Method::None };
        while !board.empty().is_empty() {
            let is_first_digit_due = board.empty() == empty_at_first;
            let (method, rating) = match patterns::advance(&mut board, ratings.rating) {
                Some(method) => (method, method.base()),
                None => {
                    let found = self.hard_move(&board, ratings.rating, highest, cancel)?;
                    let found = found.unwrap_or(Move::new(Method::Beyond, CandidateSet::EMPTY));
                    board.remove_set(&found.eliminations);
                    (found.method, found.rating)
                }
            };
            if rating > ratings.rating {
                (ratings.rating, ratings.hardest) = (rating, method);
                if is_first_digit_due {
                    ratings.pearl = rating;
                }
                if ratings.diamond == zero {
                    ratings.diamond = rating;
                }
            }
            if rating > highest || method == Method::Beyond {
                break;
            }
        }
        Ok(Some(ratings).filter(|ratings| ratings.rating <= highest))
    }

    /// The next move by the methods from unique rectangles on. One of their steps may spoil another, so the order in
    /// which they are taken matters. `reached` is the rating so far.
    fn hard_move(
        &mut self,
        board: &Board,
        reached: Rating,
        highest: Rating,
        cancel: Cancel<'_>,
    ) -> Cancellable<Option<Move>> {
        cancel.check()?;
        let pattern = (uniqueness::loop_move(board))
            .or_else(|| patterns::quad_move(board))
            .or_else(|| uniqueness::bug_move(board))
            .or_else(|| patterns::aligned_move(board, Method::AlignedPair));
        if pattern.is_some() {
            return Ok(pattern);
        }
        self.nets.next_move(board, if self.is_stepwise { Rating::default() } else { reached }, highest, cancel)
    }
}

/// The board that Explainer starts from. In a puzzle of pencil marks, a cell with one mark counts as filled only if no
/// peer has that mark too.
fn start(puzzle: &Proper) -> Board {
    let Some(marks) = puzzle.sudoku().marks() else { return Board::of_proper(puzzle) };
    let mut placed = Grid::EMPTY;
    for Candidate { cell, digit } in Cell::all().filter_map(|cell| Some(Candidate::new(cell, marks[cell].single()?))) {
        if !cell.peers().intersects(marks.cells_with(digit)) {
            placed.set_given(cell, digit);
        }
    }
    Board::new(&Position::with_candidates(placed, marks), Uniqueness::OfCandidates)
}
