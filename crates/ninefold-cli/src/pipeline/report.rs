//! What a command writes its answers to.

use std::fmt::Display;

use ninefold::Grid;
use ninefold_formats::{BadRecord, Batch, Outline, Record};
use serde::Serialize;

use super::Job;
use super::sequencer::{Place, Sequencer};
use crate::input::Origin;
use crate::output::{Aside, Console, Passage, json, style};
use crate::status::Status;

/// How a record's answer is shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Line,
    /// An object, which [`Report::rows`] opens and closes. The command adds its own fields.
    Json,
    /// A drawn grid, for the only puzzle of a run on a terminal.
    Picture,
}

/// The output for one batch. Writing to it can't fail, since a failed write ends the process.
pub struct Report<'a> {
    sequencer: &'a Sequencer<Console>,
    passage: &'a mut Passage,
    place: Place,
    first_record: u64,
    origin: &'a Origin,
    form: Form,
    last_record: Option<Outline>,
}

impl<'a> Report<'a> {
    pub(super) fn new(sequencer: &'a Sequencer<Console>, passage: &'a mut Passage, job: &'a Job) -> Self {
        let &Job { number: batch, first_record, ref origin, form, .. } = job;
        Self { sequencer, passage, place: Place { batch, part: 0 }, first_record, origin, form, last_record: None }
    }

    pub fn form(&self) -> Form {
        self.form
    }

    /// The batch's place in the run, from 0.
    pub fn batch_number(&self) -> u64 {
        self.place.batch
    }

    /// How many records, good or bad, came before the batch.
    pub fn first_record(&self) -> u64 {
        self.first_record
    }

    /// Starts a row that will be read again as a record, with whatever keeps it apart from the one before.
    pub fn lead_in(&mut self, outline: Outline) {
        match self.last_record.take() {
            Some(last) => self.text(&style::as_it_came(&outline.lead_in(Some(&last)))),
            None => self.passage.add_aside(Aside::FirstRecord(outline.clone())),
        }
        self.last_record = Some(outline);
    }

    /// For a command that uses solutions: reports one that came too late to join its puzzle.
    pub fn require_solutions(&mut self, batch: &Batch) {
        if batch.has_late_solution() {
            let cause = "a solution came after its puzzle had been answered, and is left out; read from a file instead";
            self.passage.add_error(format!("{}: {cause}", self.origin.name));
        }
    }

    /// Makes a remark on standard error, unless the run has made it before.
    pub fn note(&mut self, note: String) {
        self.passage.add_aside(Aside::Note(note));
    }

    /// The name of the batch's input. It may hold control characters.
    pub fn input_name(&self) -> &'a str {
        &self.origin.name
    }

    /// Writes a row for every record. `answers` has an item for each of the batch's puzzles, which `write_row` puts
    /// into words, without the final line break. Bad records are dealt with here.
    #[inline]
    pub fn rows<T>(
        &mut self,
        batch: &Batch,
        answers: impl IntoIterator<Item = T>,
        mut write_row: impl FnMut(&mut Self, Record<'_>, T),
    ) {
        let mut answers = answers.into_iter();
        for record in batch.records() {
            match record {
                Ok(record) => {
                    let answer = answers.next().expect("an answer for each puzzle");
                    self.row(record, |report| write_row(report, record, answer));
                }
                Err(bad) => self.bad_row(bad),
            }
            self.passage.end_row();
            self.flush_if_full();
        }
    }

    /// As [`Report::rows`], but a record for which nothing is written has no row, and a bad record has none either.
    pub fn some_rows<T>(
        &mut self,
        batch: &Batch,
        answers: impl IntoIterator<Item = T>,
        mut write_row: impl FnMut(&mut Self, Record<'_>, T),
    ) {
        let mut answers = answers.into_iter();
        for record in batch.records() {
            match record {
                Ok(record) => write_row(self, record, answers.next().expect("an answer for each puzzle")),
                Err(bad) => self.passage.add_error(format!("{}:{bad}", self.origin.name)),
            }
            self.passage.end_row_if_any();
            self.flush_if_full();
        }
    }

    /// Writes a record's row, which in JSON is an object with its puzzle and labels. [`Report::rows`] does this itself.
    #[inline]
    pub fn row(&mut self, record: Record<'_>, write: impl FnOnce(&mut Self)) {
        self.open_row(record);
        write(self);
        self.close_row(record);
    }

    /// Ends the record's row, and starts one more for it.
    pub fn another_row(&mut self, record: Record<'_>) {
        self.close_row(record);
        self.text("\n");
        self.flush_if_full();
        self.open_row(record);
    }

    /// Writes an answer that is a grid: as a line, as the field `key`, or drawn above `caption`.
    pub fn answer_grid(&mut self, key: &'static str, grid: &Grid, caption: &str) {
        match self.form {
            Form::Line => self.grid(grid),
            Form::Json => {
                self.key(key);
                self.grid_value(Some(grid));
            }
            Form::Picture => self.text(&style::picture(grid, caption)),
        }
    }

    /// Reports a record that is a puzzle, but not one that the command can take. Call it before writing to its row.
    pub fn error(&mut self, record: Record<'_>, cause: impl Display) {
        self.complain(Status::Error, record, cause);
    }

    /// As [`Report::error`], with any status.
    pub fn complain(&mut self, status: Status, record: Record<'_>, cause: impl Display) {
        self.passage.add_complaint(status, format!("{}:{}: {cause}", self.origin.name, record.line()));
    }

    /// As [`Report::error`], and makes the record's row read `invalid`.
    pub fn invalid(&mut self, record: Record<'_>, cause: &str) {
        self.error(record, cause);
        match self.form {
            Form::Json => self.fields(serde_json::json!({"status": "invalid", "error": cause})),
            _ => self.text("invalid"),
        }
    }

    /// Starts a row of several lines with the record's labels, if it has any.
    pub fn heading(&mut self, record: Record<'_>) {
        if let Some(labels) = style::labels(record) {
            self.text(&format!("# {labels}\n"));
        }
    }

    /// Ends a row of several lines, which may be coloured. An empty line sets it apart from any next one.
    pub fn paragraph(&mut self, text: &str) {
        if self.form == Form::Picture {
            return self.text(text);
        }
        if text.contains('\u{1b}') {
            anstream::adapter::strip_str(text).for_each(|plain| self.text(plain));
        } else {
            self.text(text);
        }
        self.text("\n");
    }

    /// Adds all fields of a structure, which has at least one, to the row's object.
    pub fn fields(&mut self, structure: impl Serialize) {
        let opening_brace = self.passage.text.len();
        self.value(structure);
        self.passage.text[opening_brace] = b',';
        self.passage.text.pop();
    }

    #[inline]
    pub fn text(&mut self, text: &str) {
        self.passage.text.extend_from_slice(text.as_bytes());
    }

    /// Writes a grid's 81 characters.
    #[inline]
    pub fn grid(&mut self, grid: &Grid) {
        self.passage.text.extend_from_slice(&grid.to_line());
    }

    /// Writes a number, or any other value as JSON.
    pub fn value(&mut self, value: impl Serialize) {
        json::write(&mut self.passage.text, &value);
    }

    /// Starts a further field of the row's object. The key must need no escapes.
    #[inline]
    pub fn key(&mut self, key: &'static str) {
        self.text(",\"");
        self.text(key);
        self.text("\":");
    }

    pub fn field(&mut self, key: &'static str, value: impl Serialize) {
        self.key(key);
        self.value(value);
    }

    /// Writes a grid as a JSON string, or `null`. This is far faster than [`Report::value`], which looks for escapes.
    pub fn grid_value(&mut self, grid: Option<&Grid>) {
        let Some(grid) = grid else { return self.text("null") };
        self.text("\"");
        self.grid(grid);
        self.text("\"");
    }

    pub fn raise(&mut self, status: Status) {
        self.passage.status.raise(status);
    }

    /// Sends on the finished rows. Call it before slow work, so that they don't wait for it.
    pub fn flush_rows(&mut self) {
        if let Some(unfinished) = self.passage.take_unfinished_row() {
            self.submit(self.place.next_part());
            self.passage.text.extend(unfinished);
        }
    }

    /// Sends on what is written if that is a lot. A row of unbounded length must call this as it grows.
    #[inline]
    pub fn flush_if_full(&mut self) {
        if self.passage.is_full() {
            self.submit(self.place.next_part());
        }
    }

    pub(super) fn finish(mut self) {
        if let Some(last) = self.last_record.take() {
            self.passage.add_aside(Aside::LastRecord(last));
        }
        if let Some(failure) = &self.origin.failure {
            self.passage.add_error(format!("{}: {failure}", self.origin.name));
        }
        self.submit(self.place.next_batch());
    }

    fn submit(&mut self, next: Place) {
        self.sequencer.submit(self.passage, self.place, next);
        self.place = next;
    }

    #[inline]
    fn open_row(&mut self, record: Record<'_>) {
        if self.form == Form::Json {
            self.text("{\"puzzle\":");
            self.grid_value(Some(record.givens()));
            if let Some(marks) = record.marks() {
                self.field("marks", ninefold_formats::sukaku(marks));
            }
        }
    }

    #[inline]
    fn close_row(&mut self, record: Record<'_>) {
        if self.form == Form::Json {
            for (key, label) in [("id", record.id()), ("title", record.title()), ("comment", record.comment())] {
                if let Some(label) = label {
                    self.field(key, label);
                }
            }
            self.text("}");
        }
    }

    #[cold]
    fn bad_row(&mut self, bad: &BadRecord) {
        let name = self.input_name();
        self.passage.add_error(format!("{name}:{bad}"));
        if self.form != Form::Json {
            return self.text("invalid");
        }
        self.text("{\"puzzle\":null");
        self.field("status", "invalid");
        self.field("error", bad.cause.to_string());
        self.field("file", name);
        self.field("line", bad.line);
        self.field("column", bad.column);
        self.text("}");
    }
}
