//! Tells a record that has lost its puzzle from a title. Dropped as a title, it would put every later answer beside
//! the wrong puzzle.

use super::one_line::{is_long, is_plain_cell};
use super::square::is_quote;

/// What data tools write for a missing value, in either letter case.
const MISSING_VALUES: [&str; 17] = [
    "na",
    "n/a",
    "nan",
    "<na>",
    "null",
    "nil",
    "none",
    "undefined",
    "\\n",
    "#n/a",
    "#value!",
    "#ref!",
    "#name?",
    "#num!",
    "#div/0!",
    "#null!",
    "#error!",
];

/// What Julia and our own commands write in place of a grid. With a capital, each is a heading.
const MISSING_WORDS: [&str; 3] = ["missing", "invalid", "multiple"];

/// Whether the text is a sign for a missing value, perhaps in quotes. Empty quotes are one, and no text at all is not.
#[inline]
pub(super) fn is_missing_value(text: &str) -> bool {
    if text.bytes().next().is_some_and(is_plain_cell) {
        return false;
    }
    let value = text.trim_matches(is_quote);
    (value.is_empty() && text.len() == 2)
        || MISSING_WORDS.contains(&value)
        || MISSING_VALUES.iter().any(|missing| missing.eq_ignore_ascii_case(value))
}

/// Whether the field is what is left of a puzzle: a sign for a missing value, or a stretch of cells.
pub(super) fn is_remnant(field: &str) -> bool {
    let cells = field.trim_matches(is_quote);
    let has_blanks = cells.contains("..") || cells.starts_with('.') || (cells.len() > 4 && cells.contains("00"));
    is_missing_value(field)
        || (has_blanks
            && cells.bytes().all(is_plain_cell)
            && cells.parse::<u32>().ok().is_none_or(|_| cells.starts_with('0')))
}

/// Where a line with no puzzle stands, in relation to the record that it is compared with.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Side {
    /// A title or a row of column names belongs here, so it takes more to show that this is a record.
    Above,
    Below,
}

/// If `text` is laid out as the line `record` is, this is what it has in the place of the puzzle.
pub(super) fn in_place_of_puzzle<'a>(text: &'a str, record: &str, side: Side) -> Option<&'a str> {
    if let Some(address) = record.rfind(['=', '#', '/']).filter(|_| record.contains("://")).map(|end| &record[..=end]) {
        let page = address.split_inclusive(['?', '#']).next().unwrap_or(address);
        return text
            .strip_prefix(address)
            .or(text.strip_prefix(page))
            .filter(|rest| !rest.is_empty() || page != address);
    }
    let (text, record) = (without_comment(text), without_comment(record));
    let delimiter = [',', ';', '\t', '|', ':'].into_iter().find(|&delimiter| record.contains(delimiter));
    let (fields, model) = (split(text, delimiter), split(record, delimiter));
    let place = model.iter().position(|field| is_long(field)).unwrap_or(0);
    let others = || fields.iter().zip(&model).enumerate().filter(|&(column, _)| column != place).map(|(_, pair)| pair);
    let is_number = |field: &str| field.trim_start_matches(is_quote).starts_with(|first: char| first.is_ascii_digit());
    let shares_number = others().any(|(field, model)| is_number(field) && is_number(model));
    // Data frames number their columns when they have no names.
    let is_numbering =
        fields.iter().filter(|field| !field.is_empty()).zip(0..).all(|(field, number)| field.parse() == Ok(number));

    let found = *fields.get(place).filter(|_| fields.len() == model.len())?;
    let is_record = match (delimiter, side) {
        _ if is_total(fields[0]) => false,
        _ if is_remnant(found) => true,
        (None, _) => false,
        // A line such as `Hard ones, from the Times` or `Solved: 2` only happens to have the delimiter in it.
        _ if found.contains(' ') || (delimiter == Some(':') && place == 0 && !found.is_empty()) => false,
        (Some(':'), _) | (_, Side::Above) => shares_number && !is_numbering,
        (_, Side::Below) => others().any(|(field, _)| !field.is_empty()),
    };
    is_record.then_some(found)
}

fn without_comment(line: &str) -> &str {
    line.split_once(" #").map_or(line, |(fields, _)| fields)
}

fn split(line: &str, delimiter: Option<char>) -> Vec<&str> {
    match delimiter {
        Some(delimiter) => line.split(delimiter).map(str::trim).collect(),
        None => line.split_whitespace().collect(),
    }
}

/// Whether the text is one word. Several words are a title.
pub(super) fn is_word(text: &str) -> bool {
    text.contains(char::is_alphanumeric) && !text.trim().contains(' ')
}

/// Whether a line amid a table's rows is a comment. A row may start with `#7`, `#N/A` or a tag before its puzzle.
pub(super) fn is_comment_in_table(line: &str) -> bool {
    line.strip_prefix('#').is_some_and(|rest| {
        rest.starts_with(' ') || (rest.starts_with(char::is_alphabetic) && !is_long(rest) && !starts_with_error(line))
    })
}

/// The one value on a line of a list that has an item a line.
pub(super) fn list_item(text: &str) -> Option<&str> {
    let item = text.trim().trim_start_matches('[').trim_end_matches([',', ']', ' ']);
    let is_string = item.starts_with(is_quote) && item.matches(is_quote).count() == 2;
    (is_string || is_missing_value(item)).then_some(item)
}

/// Whether a row with this first field is the one of totals that a spreadsheet puts under its columns.
pub(super) fn is_total(first_field: &str) -> bool {
    first_field.eq_ignore_ascii_case("total")
}

/// Whether the line starts with a spreadsheet's error, such as `#N/A`, and so is no comment.
pub(super) fn starts_with_error(line: &str) -> bool {
    line.split([',', ';', '\t', ' ']).next().is_some_and(is_missing_value)
}
