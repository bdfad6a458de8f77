//! Ratings on the scale of Sudoku Explainer 1.2.1.
//!
//! Explainer goes down its list of [`Method`]s, takes the first step that it finds, and starts again. The rating is
//! that of the hardest step. The finders are those of [`logic`](crate::logic); only their order, the choice between
//! their steps and Explainer's blind spots are here.
//!
//! ```
//! use ninefold::{Grid, Rater};
//!
//! let puzzle: Grid = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
//! assert_eq!(Rater::default().rate(&puzzle).unwrap().rating.to_string(), "1.2");
//! # Ok::<(), ninefold::GridError>(())
//! ```

mod chains;
mod closure;
mod links;
mod nets;
mod patterns;
mod scale;
mod uniqueness;

use serde::Serialize;

use crate::board::{Candidate, CandidateSet, Cell, Grid, Position};
use crate::cancel::{Cancel, Cancellable, uncancelled};
use crate::logic::{Board, Uniqueness};
use crate::solve::{Improper, Proper, Puzzle};
pub use scale::{Method, ParseRatingError, Rating};

/// All that rating a puzzle tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Ratings {
    /// That of the hardest step.
    pub rating: Rating,
    /// That of the hardest step up to the first digit.
    pub pearl: Rating,
    /// That of the first step.
    pub diamond: Rating,
    /// The kind of the hardest step.
    #[serde(rename = "technique")]
    pub hardest: Method,
}

/// One step, or several of one method that are taken together.
struct Move {
    method: Method,
    rating: Rating,
    /// A placement is the elimination of its cell's other candidates.
    eliminations: CandidateSet,
}

impl Move {
    fn new(method: Method, eliminations: CandidateSet) -> Self {
        Self { method, rating: method.base(), eliminations }
    }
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
        Self { nets: nets::Nets::plain(), is_stepwise: true }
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
                ratings.pearl = if is_first_digit_due { rating } else { ratings.pearl };
                ratings.diamond = if ratings.diamond == zero { rating } else { ratings.diamond };
            }
            if rating > highest || method == Method::Beyond {
                break;
            }
        }
        Ok(Some(ratings).filter(|ratings| ratings.rating <= highest))
    }

    /// The next move from uniqueness on, where the order of steps begins to matter.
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

/// In a puzzle of pencil marks, a lone mark counts as placed only if no peer still lists it.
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
