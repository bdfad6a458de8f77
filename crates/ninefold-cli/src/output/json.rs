//! JSON that is safe to show on a terminal, and the part of a row that all commands share.
//!
//! Each command describes its answer with a structure that derives [`Serialize`]. Keys are written in the order of the
//! structure's fields, except within a [`serde_json::Value`], which sorts them. Only the quickest commands use a
//! [`FieldWriter`] instead.

use std::io::{self, Write};

use ninefold::Grid;
use ninefold_formats::{BadRecord, Record, is_control, sukaku};
use serde::{Serialize, Serializer};
use serde_json::ser::Formatter;

/// Writes a value with no white space, to a writer that can't fail.
#[inline]
pub fn write(writer: impl Write, value: &impl Serialize) {
    let mut serializer = serde_json::Serializer::with_formatter(writer, RowFormatter);
    value.serialize(&mut serializer).expect("a value that JSON can hold");
}

/// A value on a line of its own.
pub fn line(value: &impl Serialize) -> String {
    let mut text = Vec::new();
    write(&mut text, value);
    String::from_utf8_lossy(&text).into_owned() + "\n"
}

/// A record's object: its puzzle, a command's answer, and its labels.
#[derive(Serialize)]
pub struct RecordRow<'a, T> {
    puzzle: GridText,
    #[serde(skip_serializing_if = "Option::is_none")]
    marks: Option<String>,
    #[serde(flatten)]
    answer: T,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    comment: Option<&'a str>,
}

impl<'a, T> RecordRow<'a, T> {
    #[inline]
    pub fn new(record: Record<'a>, answer: T) -> Self {
        Self {
            puzzle: GridText::of(record.givens()),
            marks: record.marks().map(sukaku),
            answer,
            id: record.id(),
            title: record.title(),
            comment: record.comment(),
        }
    }
}

/// Writes the same object as a [`RecordRow`], with an answer that is given field by field.
///
/// `serde_json` searches every key for characters to escape, and this does not. On easy puzzles, that search would add
/// about a third to the instructions of `solve` and `count`, a tenth to `shuffle`, and 3% to `rate`.
#[inline]
pub fn write_fields(text: &mut Vec<u8>, record: Record<'_>, answer: impl FnOnce(&mut FieldWriter<'_>)) {
    text.extend_from_slice(b"{\"puzzle\":");
    write(&mut *text, &GridText::of(record.givens()));
    let mut fields = FieldWriter(text);
    if let Some(marks) = record.marks() {
        fields.add("marks", sukaku(marks));
    }
    answer(&mut fields);
    for (key, label) in [("id", record.id()), ("title", record.title()), ("comment", record.comment())] {
        if let Some(label) = label {
            fields.add(key, label);
        }
    }
    text.push(b'}');
}

/// An object that [`write_fields`] has opened.
pub struct FieldWriter<'a>(&'a mut Vec<u8>);

impl FieldWriter<'_> {
    /// Adds a field, whose key must need no escapes.
    #[inline]
    pub fn add(&mut self, key: &'static str, value: impl Serialize) {
        self.0.extend_from_slice(b",\"");
        self.0.extend_from_slice(key.as_bytes());
        self.0.extend_from_slice(b"\":");
        write(&mut *self.0, &value);
    }
}

/// The object for a record that could not be read as a puzzle.
#[derive(Serialize)]
pub struct BadRecordRow<'a> {
    puzzle: Option<GridText>,
    status: &'static str,
    error: String,
    file: &'a str,
    line: u64,
    column: usize,
}

impl<'a> BadRecordRow<'a> {
    pub fn new(file: &'a str, bad: &BadRecord) -> Self {
        Self { puzzle: None, status: "invalid", error: bad.cause.to_string(), file, line: bad.line, column: bad.column }
    }
}

/// A grid as a JSON string, for [`write`](fn@write) and [`line`](fn@line) only.
///
/// The search for characters to escape would be a large part of the time for an easy puzzle, and a grid has none. So
/// it is serialized as bytes, which [`RowFormatter`] puts between quotes as they are.
pub struct GridText(Grid);

impl GridText {
    #[inline]
    pub fn of(grid: &Grid) -> Self {
        Self(*grid)
    }
}

impl Serialize for GridText {
    #[inline]
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(&self.0.to_line())
    }
}

struct RowFormatter;

impl Formatter for RowFormatter {
    /// JSON itself asks for escapes only below U+0020, but terminals obey other control characters too.
    #[inline]
    fn write_string_fragment<W: Write + ?Sized>(&mut self, writer: &mut W, fragment: &str) -> io::Result<()> {
        // Nearly all text is ASCII, and a search with no early exit is vectorised.
        let is_plain = fragment.bytes().fold(true, |plain, byte| plain & (byte < 0x7f));
        if is_plain { writer.write_all(fragment.as_bytes()) } else { escape_controls(writer, fragment) }
    }

    /// Writes a [`GridText`].
    #[inline]
    fn write_byte_array<W: Write + ?Sized>(&mut self, writer: &mut W, symbols: &[u8]) -> io::Result<()> {
        writer.write_all(b"\"")?;
        writer.write_all(symbols)?;
        writer.write_all(b"\"")
    }
}

fn escape_controls<W: Write + ?Sized>(writer: &mut W, mut text: &str) -> io::Result<()> {
    while let Some((at, control)) = text.char_indices().find(|&(_, symbol)| is_control(symbol)) {
        write!(writer, "{}\\u{:04x}", &text[..at], u32::from(control))?;
        text = &text[at + control.len_utf8()..];
    }
    writer.write_all(text.as_bytes())
}

#[cfg(test)]
mod tests {
    use ninefold_formats::{Batch, Reader};
    use serde_json::json;

    use super::*;

    #[test]
    fn both_ways_of_writing_a_row_give_the_same_bytes() {
        let labelled = json!({"puzzle": ".".repeat(81), "id": "a", "title": "b", "comment": "c"}).to_string();
        let marked = "123456789".repeat(81);
        for (input, key) in [(labelled, "title"), (marked, "marks")] {
            let mut batch = Batch::default();
            Reader::new(input.as_bytes()).read(&mut batch, 1).unwrap();
            let record = batch.records().next().unwrap().unwrap();

            let mut text = Vec::new();
            write_fields(&mut text, record, |fields| fields.add("count", 2));
            let text = String::from_utf8(text).unwrap();
            assert!(text.contains(key), "{text}");
            assert_eq!(text + "\n", line(&RecordRow::new(record, json!({"count": 2}))));
        }
    }
}
