//! Solutions and attempts. Programs print a solution under its puzzle, where it must not count as another record.

use ninefold::{Cell, Grid, Snapshot};

use super::one_line::{is_long, is_plain_cell};
use super::square::is_quote;
use super::text::only_record;
use crate::cells::{self, changed_givens};
use crate::{Batch, Cause, Record};

/// The record that a full grid would be the solution of.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Previous {
    /// There is none, or it has its solution.
    #[default]
    Settled,
    Unanswered(Grid),
    Bad,
}

/// What a reader remembers from one batch to the next, for the sake of solutions.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Context {
    /// What came before the record at index `from`. It holds until the batch has that record.
    previous: Previous,
    from: usize,
    /// How many records the batches before this one had.
    earlier: usize,
    /// Whether some puzzle has had its solution under it.
    has_solutions: bool,
    /// A full grid under a bad first record. Only the next record shows whether it is that one's solution.
    doubtful: Option<Grid>,
}

impl Context {
    /// The context of the batch that follows this one.
    pub(super) fn after(batch: &Batch) -> Self {
        Self { previous: previous(batch), from: 0, earlier: batch.context.earlier + batch.len(), ..batch.context }
    }

    /// Whether the next record must come through [`resolve_doubt`].
    #[inline]
    pub(super) fn is_in_doubt(&self) -> bool {
        self.doubtful.is_some()
    }
}

pub(super) fn previous(batch: &Batch) -> Previous {
    match batch.last().filter(|_| batch.len() > batch.context.from) {
        None => batch.context.previous,
        Some(Ok(record)) if !record.has_solution() => Previous::Unanswered(*record.givens()),
        Some(Ok(_)) => Previous::Settled,
        Some(Err(_)) => Previous::Bad,
    }
}

/// Whether what comes next is likely to change the last record, so that it should not be handed on yet.
pub(super) fn is_last_unfinished(batch: &Batch) -> bool {
    batch.context.is_in_doubt() || (batch.context.has_solutions && matches!(previous(batch), Previous::Unanswered(_)))
}

/// Keeps whatever comes next from being taken for a part of the last record.
pub(super) fn settle(batch: &mut Batch) {
    (batch.context.previous, batch.context.from) = (Previous::Settled, batch.len());
}

/// Whether a full grid is meant as the puzzle's solution, though it may be wrong. An unrelated grid keeps about one
/// given in nine, and this one keeps seven in eight, or half if something calls it a solution.
pub(crate) fn is_answer(puzzle: &Grid, full: &Grid, is_called_solution: bool) -> bool {
    let (givens, share) = (puzzle.givens().len(), if is_called_solution { 2 } else { 8 });
    (1..Cell::COUNT).contains(&givens) && share * changed_givens(puzzle, full).count() <= givens
}

/// Takes a full grid as the solution of the record before it, if that is what it is. It was written as `source`.
pub(super) fn take(full: &Grid, is_called_solution: bool, source: &str, batch: &mut Batch) -> bool {
    let is_taken = match previous(batch) {
        Previous::Settled => false,
        // The message about the puzzle stands for its solution too.
        Previous::Bad => is_called_solution || batch.context.has_solutions,
        Previous::Unanswered(puzzle) => is_answer(&puzzle, full, is_called_solution),
    };
    if is_taken {
        batch.has_late_solution |= batch.is_empty() && previous(batch) != Previous::Bad;
        batch.add_solution(str::from_utf8(&full.to_line()).unwrap_or_default(), source);
        batch.context.has_solutions = true;
        settle(batch);
    } else if previous(batch) == Previous::Bad && batch.context.earlier + batch.len() == 1 {
        batch.context.doubtful = Some(*full);
    }
    is_taken
}

/// Drops the doubtful grid as a solution if `next` is a puzzle, and keeps it if this is a file of full grids.
#[cold]
pub(super) fn resolve_doubt(next: Option<&Snapshot>, batch: &mut Batch) {
    let Some(Ok(last)) = batch.last() else { return };
    let is_doubtful = Some(*last.givens()) == batch.context.doubtful;
    batch.context.doubtful = None;
    if is_doubtful && next.is_some_and(|snapshot| !cells::is_full(snapshot)) {
        batch.pop();
    }
}

/// The text of a field named `solution`, unless it is plainly no grid, such as `true`, `2` or a sentence.
#[inline]
pub(super) fn solution_in(text: &str) -> &str {
    let is_damaged = || text.len() > 6 && text.bytes().take(3).all(is_plain_cell);
    if is_long(text) || is_damaged() { text.trim_matches(is_quote) } else { "" }
}

/// The text of a field named `attempt`. An empty one is a failed attempt, so it must not pass for no field at all.
pub(super) fn attempt_in(text: &str) -> &str {
    if text.is_empty() { " " } else { text }
}

/// A reply may give the puzzle again before its answer.
pub(crate) fn parse(text: &str) -> Result<Grid, Cause> {
    let answer = |record: Record<'_>| record.solution().unwrap_or(Ok(record.grid().to_givens()));
    only_record(text, answer, |snapshot| Ok(snapshot.grid().to_givens())).map_err(|(_, cause)| cause)?
}

/// Whether a title says that the one grid under it is a solution. `Solutions` heads those of many puzzles.
pub(super) fn is_heading(title: &str) -> bool {
    ["solution", "answer"].iter().any(|word| word.eq_ignore_ascii_case(title.trim_end_matches([':', ' '])))
}
