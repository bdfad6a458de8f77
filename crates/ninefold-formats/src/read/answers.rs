//! Solutions and attempts. Programs print a solution under its puzzle, where it must not count as another record.

use ninefold::{Grid, Snapshot};

use super::one_line::{is_long, is_plain_cell};
use super::square::is_quote;
use crate::batch::Batch;
use crate::cells::{self, is_answer};
use crate::context::{Context, Previous};

/// The context of the batch that follows this one.
pub(super) fn context_after(batch: &Batch) -> Context {
    Context { previous: previous(batch), from: 0, earlier: batch.context.earlier + batch.len(), ..batch.context }
}

/// The record that a full grid would be the solution of, if it came next.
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

/// Whether a title says that the one grid under it is a solution. `Solutions` heads those of many puzzles.
pub(super) fn is_heading(title: &str) -> bool {
    ["solution", "answer"].iter().any(|word| word.eq_ignore_ascii_case(title.trim_end_matches([':', ' '])))
}
