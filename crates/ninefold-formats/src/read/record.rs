//! Decides which of a line's fields is the puzzle, when no header says so.

use std::{borrow::Cow, ops::Range};

use ninefold::{Cell, Grid, GridError, Snapshot};

use super::names::{Role, role};
use super::one_line::{self, Fault, Field, all_bytes};
use super::place::offset_in;
use super::row::{self, Scan, Squares};
use super::square::{Square, is_quote};
use super::text::snapshot_in;
use super::{codes, lost, rules};
use crate::Cause;
use crate::cells::is_filled;

#[derive(Debug, PartialEq)]
pub(super) enum LineContent<'a> {
    Nothing,
    /// A full grid with no puzzle beside it, so that it may be the solution of the one above.
    Full {
        grid: Grid,
        is_called_solution: bool,
    },
    One {
        snapshot: Result<Snapshot, Fault>,
        id: Cow<'a, str>,
        comment: Cow<'a, str>,
        solution: &'a str,
    },
    /// Puzzles in brackets, and perhaps their solutions.
    List(Vec<Result<Snapshot, Fault>>),
}

impl LineContent<'_> {
    fn unlabelled(snapshot: Result<Snapshot, Fault>) -> Self {
        Self::One { snapshot, id: "".into(), comment: "".into(), solution: "" }
    }
}

#[inline]
pub(super) fn find(line: &str) -> LineContent<'_> {
    with_solution_or_comment(line).unwrap_or_else(|| search(line))
}

/// The commonest lines, which need no search: a puzzle and then its solution, or a comment after `#`.
#[inline]
fn with_solution_or_comment(line: &str) -> Option<LineContent<'_>> {
    let grid = Grid::from_line(line.as_bytes().first_chunk()?).filter(|grid| !is_filled(grid))?;
    let rest = &line[Cell::COUNT..];
    let is_solution = |text: &&str| text.len() == Cell::COUNT && all_bytes(text, |byte| matches!(byte, b'1'..=b'9'));
    let (comment, solution) = match rest.strip_prefix(" #") {
        Some(comment) => (comment.trim(), ""),
        None => ("", rest.strip_prefix([',', ';', '\t', ' ']).filter(is_solution)?),
    };
    Some(LineContent::One { snapshot: Ok(grid.into()), id: "".into(), comment: comment.into(), solution })
}

/// The general way, for a line of any kind.
fn search(line: &str) -> LineContent<'_> {
    if is_only_row(line) {
        return LineContent::Nothing;
    }
    let starts_bare = line.as_bytes().first_chunk().and_then(Grid::from_line).is_some();
    if !starts_bare && let Some(snapshot) = codes::parse(line) {
        return LineContent::unlabelled(snapshot);
    }
    let (mut puzzles, mut solution, mut second_full) = (Vec::new(), None, None);
    for field in one_line::fields(line) {
        match (field.is_full(line), &solution) {
            (false, _) => puzzles.push(field),
            (true, None) => solution = Some(field),
            (true, Some(_)) => second_full = second_full.or(Some(field)),
        }
    }
    if (puzzles.len() > 1 || second_full.is_some()) && line.contains('[') {
        return LineContent::List(list(line));
    }
    // A full grid that is there twice is a puzzle with nothing left to do, beside its solution.
    let text_of = |field: &Field| &line[field.span.clone()];
    let second_full =
        second_full.filter(|second| puzzles.is_empty() && Some(text_of(second)) != solution.as_ref().map(text_of));
    if let Some(second) = puzzles.iter().filter(|field| field.snapshot.is_ok()).nth(1).or(second_full.as_ref()) {
        let cause = Cause::Ambiguous("there are two puzzles on this line; name the columns in a header");
        return LineContent::unlabelled(Err((second.span.start, cause)));
    }
    // Beside a puzzle, a malformed field with letters is a hash. One without is the puzzle, mistyped.
    let has_letters = |field: &Field| line[field.span.clone()].contains(char::is_alphabetic);
    let chosen =
        puzzles.into_iter().min_by_key(|field| (field.snapshot.is_ok() || has_letters(field), field.snapshot.is_err()));
    match (chosen, solution) {
        (Some(puzzle), solution) => labelled(line, puzzle, solution.as_ref().map(|field| &field.span)),
        (None, Some(full)) => beside_full_grid(line, full),
        (None, None) => LineContent::Nothing,
    }
}

/// The items of a list of puzzles. In a flat list every item is a record, and in a nested one the others are labels.
fn list(line: &str) -> Vec<Result<Snapshot, Fault>> {
    let inside = line.split_once('[').map_or(line, |(_, inside)| inside);
    let inside = inside.rsplit_once(']').map_or(inside, |(inside, _)| inside);
    if inside.contains(['[', '(', '{']) || !inside.contains(',') {
        return one_line::fields(line).map(|field| field.snapshot).collect();
    }
    let mut snapshots = Vec::new();
    for item in inside.split(',').map(str::trim).filter(|item| !item.is_empty()) {
        let (start, before) = (offset_in(line, item), snapshots.len());
        snapshots.extend(one_line::fields(item).map(|field| field.snapshot.map_err(|(at, cause)| (start + at, cause))));
        if snapshots.len() == before {
            snapshots.push(Err((start, Cause::missing(item.trim_matches(is_quote)))));
        }
    }
    snapshots
}

/// Whether the line is plainly a part of a grid: it has no sign of a code, and no word that is long enough for a puzzle.
fn is_only_row(line: &str) -> bool {
    let is_rule = || all_bytes(line, |byte| (byte == b'-') | (byte == b'+'));
    let has_short_words =
        || line.as_bytes().as_chunks::<{ Cell::COUNT / 4 }>().0.iter().all(|stretch| stretch.contains(&b' '));
    (line.len() <= Cell::COUNT / 2 || has_short_words() || is_rule())
        && all_bytes(line, |byte| !byte.is_ascii_alphabetic() & (byte != b':'))
}

/// A full grid is the puzzle only if nothing else on the line is.
fn beside_full_grid(line: &str, full: Field) -> LineContent<'_> {
    const DELIMITERS: [char; 3] = [',', ';', '\t'];
    let (before, after) = (&line[..full.span.start], &line[full.span.end..]);
    let is_called_solution = role(before) == Some(Role::Solution);
    let is_alone = !before.contains(char::is_alphanumeric) && !after.contains(char::is_alphanumeric);
    let fields_before = before.trim_end_matches(is_quote).strip_suffix(DELIMITERS);
    let neighbour =
        fields_before.and_then(|fields| fields.rsplit(DELIMITERS).next()).map(|field| field.trim_matches(is_quote));
    let cells = [before, after].into_iter().find(|rest| rest.contains(['0', '.']) && one_line::is_long(rest));
    match (&full.snapshot, cells, neighbour) {
        (_, Some(cells), _) if !is_called_solution => LineContent::One {
            snapshot: snapshot_in(cells),
            id: "".into(),
            comment: "".into(),
            solution: &line[full.span],
        },
        (_, _, Some(field)) if field.is_empty() || lost::is_remnant(field) => {
            LineContent::unlabelled(Err((0, Cause::missing(field))))
        }
        (Ok(snapshot), ..) if is_called_solution || is_alone => {
            LineContent::Full { grid: *snapshot.grid(), is_called_solution }
        }
        _ => labelled(line, full, None),
    }
}

fn labelled<'a>(line: &'a str, Field { span, snapshot }: Field, solution: Option<&Range<usize>>) -> LineContent<'a> {
    if snapshot.is_err() {
        // Cells in groups or with spaces for blanks are a grid on one line.
        let is_grid = |row: &Squares| row.len() == Cell::COUNT && row.iter().all(|(_, cell)| *cell != Square::Other);
        return match row::scan(line, false) {
            Scan::Rows(rows) if rows.iter().all(is_grid) && !is_split(line, &span) => LineContent::Nothing,
            _ => LineContent::unlabelled(snapshot.map_err(|fault| stray_separator(line, &span).unwrap_or(fault))),
        };
    }
    let is_key = |text: &str| {
        text.len() < 12 && matches!(role(text), Some(Role::Puzzle | Role::Solution)) && !line.contains('#')
    };
    let label = |span| Some(one_line::label(line, span, solution)).filter(|text| !is_key(text)).unwrap_or_default();
    let (id, comment) = (label(0..span.start), label(span.end..line.len()));
    let solution = solution.map_or("", |span| &line[span.clone()]);
    if id.contains("://") {
        let snapshot = snapshot.and_then(|snapshot| {
            rules::screened(Ok(snapshot), rules::of_link(line).as_ref()).map_err(|cause| (0, cause))
        });
        return LineContent::One { snapshot, id: "".into(), comment: "".into(), solution };
    }
    LineContent::One { snapshot, id, comment, solution }
}

/// Whether the field may be a puzzle that is short of cells, beside an id or a rating that only seems to fill it up.
fn is_split(line: &str, span: &Range<usize>) -> bool {
    !span.len().is_multiple_of(9) && span.len() < line.trim().len()
}

/// Finds the one separator that was typed in place of a cell, in a line of 81 characters.
fn stray_separator(line: &str, span: &Range<usize>) -> Option<Fault> {
    let offset = span.start.checked_sub(1).unwrap_or(span.end);
    let found = line.get(offset..)?.chars().next().filter(|_| line.len() == Cell::COUNT)?;
    Some((offset, GridError::Symbol { offset, found }.into()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_commonest_lines_are_what_the_search_finds() {
        let puzzle = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
        let full = puzzle.replace('.', "1");
        let ends = ["", "#", "# puzzle", "#\"a, b\" ", &format!("# {puzzle}"), &full, &full[1..], puzzle];
        let mut taken = 0;
        for first in [puzzle, &full] {
            for line in [",", ";", "\t", " ", ""].iter().flat_map(|gap| ends.map(|end| [first, gap, end].concat())) {
                if let Some(found) = with_solution_or_comment(&line) {
                    assert_eq!(found, search(&line), "{line}");
                    taken += 1;
                }
            }
        }
        assert_eq!(taken, 8);
    }
}
