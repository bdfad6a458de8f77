//! A record taken out of its file, to be written among others.

use super::format::Format;
use super::outline::{Outline, Shape};
use crate::{Record, read_all};

/// Text that reads back as the record that it was made from.
#[derive(Clone, Debug)]
pub struct Excerpt {
    /// The text, without its last line break.
    pub text: String,
    /// This gives the lines to write before the text.
    pub outline: Outline,
}

impl Excerpt {
    /// The record as it came, if the reader [kept its source](crate::Reader::keep_sources) and that can stand alone.
    /// Otherwise it is one line: of cells if they say all, and else of JSON.
    pub fn new(record: Record<'_>) -> Self {
        let source = record.source().map(|source| source.trim_end_matches('\n'));
        let text = source.filter(|source| record.header().is_some() || stands_alone(source, record));
        let givens = *record.givens();
        match (text, record.header()) {
            (Some(row), Some(header)) => {
                Self { text: row.into(), outline: Outline { givens, shape: Shape::Row(header.into()) } }
            }
            (Some(text), None) if text.contains('\n') => {
                Self { text: text.into(), outline: Outline { givens, shape: Shape::Block } }
            }
            (text, _) => {
                Self { text: text.map_or_else(|| rewritten(record), String::from), outline: Outline::of_line(givens) }
            }
        }
    }

    /// The record as one line of JSON, however it came.
    pub fn as_json(record: Record<'_>) -> Self {
        Self { text: json(record), outline: Outline::of_object() }
    }
}

/// A source needs no trial if it is a bare grid, or one line without the punctuation of a list, an object or a tag.
fn stands_alone(source: &str, record: Record<'_>) -> bool {
    let is_plain_line = !source.contains(['\n', '[', ']', '{', '<', '"']);
    let is_bare_grid = || record.comment().is_none() && source.bytes().all(|byte| b"0123456789.|+- \n".contains(&byte));
    (record.title().is_none() && !record.has_solution() && (is_plain_line || is_bare_grid()))
        || reads_back(source, record)
}

fn rewritten(record: Record<'_>) -> String {
    let snapshot = record.snapshot();
    let plain = if record.marks().is_some() { Format::Sukaku } else { Format::Line };
    let line = plain.write(&snapshot).ok().filter(|line| reads_back(line, record));
    line.unwrap_or_else(|| json(record))
}

fn json(record: Record<'_>) -> String {
    Format::Json.write(&record.snapshot()).expect("JSON holds any record")
}

fn reads_back(text: &str, record: Record<'_>) -> bool {
    let Ok(batch) = read_all(text.as_bytes()) else { return false };
    let (Some(Ok(again)), 1) = (batch.last(), batch.len()) else { return false };
    record.snapshot() == again.snapshot()
}
