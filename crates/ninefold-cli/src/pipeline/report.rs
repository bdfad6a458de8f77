//! What a command writes a batch's answers to.

use std::fmt::Display;
use std::io::{self, Write};

use ninefold::Grid;
use ninefold_formats::{BadRecord, Batch, Outline, Record};
use serde::Serialize;

use super::scheduler::JobOutput;
use crate::input::Origin;
use crate::output::json::{self, BadRecordRow, FieldWriter, RecordRow};
use crate::output::{Event, style};
use crate::status::Status;

/// How a record's answer is shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Line,
    /// An object, which [`Report::json`] writes.
    Json,
    /// A drawn grid, for the only puzzle of a run on a terminal.
    Picture,
}

/// A batch of records, with what its report needs to know about it.
pub(super) struct BatchJob {
    pub batch: Batch,
    /// How many records, good or bad, came before the batch.
    pub first_record: u64,
    pub origin: Origin,
    pub form: Form,
}

/// The output for one batch. Writing to it can't fail, since a failed write ends the process.
pub struct Report<'a> {
    output: JobOutput<'a>,
    job: &'a BatchJob,
    last_record: Option<Outline>,
}

/// The answer for a puzzle that a command can't take.
#[derive(Serialize)]
struct InvalidRow<'a> {
    error: &'a str,
    status: &'static str,
}

impl<'a> Report<'a> {
    pub(super) fn new(job: &'a BatchJob, output: JobOutput<'a>) -> Self {
        Self { output, job, last_record: None }
    }

    pub fn form(&self) -> Form {
        self.job.form
    }

    /// The batch's place in the run, from 0.
    pub fn batch_number(&self) -> u64 {
        self.output.job_number
    }

    /// How many records, good or bad, came before the batch.
    pub fn first_record(&self) -> u64 {
        self.job.first_record
    }

    /// The name of the batch's input. It may hold control characters.
    pub fn input_name(&self) -> &'a str {
        &self.job.origin.name
    }

    /// Writes a row for every record. `answers` has an item for each of the batch's puzzles, which `write_row` puts
    /// into words, without the final line break. A bad record gets an error and a row that says so.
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
                Ok(record) => write_row(self, record, answers.next().expect("an answer for each puzzle")),
                Err(bad) => self.bad_row(bad),
            }
            self.output.chunk.end_row();
            self.flush_if_full();
        }
    }

    /// Works like [`Report::rows`], but a record for which nothing is written has no row, and nor has a bad record.
    pub fn optional_rows<T>(
        &mut self,
        batch: &Batch,
        answers: impl IntoIterator<Item = T>,
        mut write_row: impl FnMut(&mut Self, Record<'_>, T),
    ) {
        let mut answers = answers.into_iter();
        for record in batch.records() {
            match record {
                Ok(record) => write_row(self, record, answers.next().expect("an answer for each puzzle")),
                Err(bad) => self.bad_record_error(bad),
            }
            self.output.chunk.end_row_if_any();
            self.flush_if_full();
        }
    }

    #[inline]
    pub fn text(&mut self, text: &str) {
        self.output.chunk.text.extend_from_slice(text.as_bytes());
    }

    /// Writes a grid's 81 characters.
    #[inline]
    pub fn grid(&mut self, grid: &Grid) {
        self.output.chunk.text.extend_from_slice(&grid.to_line());
    }

    /// Writes a count or a rating, which is faster this way than with `format!`.
    pub fn number(&mut self, number: impl Serialize) {
        json::write(&mut self.output.chunk.text, &number);
    }

    /// Writes a record's JSON object: its puzzle, then the fields of `answer`, then its labels.
    pub fn json(&mut self, record: Record<'_>, answer: impl Serialize) {
        json::write(&mut self.output.chunk.text, &RecordRow::new(record, answer));
    }

    /// Works like [`Report::json`] but is faster, for a command that answers in a microsecond or so.
    #[inline]
    pub fn json_fields(&mut self, record: Record<'_>, answer: impl FnOnce(&mut FieldWriter<'_>)) {
        json::write_fields(&mut self.output.chunk.text, record, answer);
    }

    /// Works like [`Report::json`] for an answer of unbounded length, which is sent on while it is being written.
    pub fn long_json(&mut self, record: Record<'_>, answer: impl Serialize) {
        json::write(FlushingWriter(self), &RecordRow::new(record, answer));
    }

    /// Starts a row of several lines with the record's labels, if it has any.
    pub fn heading(&mut self, record: Record<'_>) {
        if let Some(labels) = style::labels(record) {
            self.text(&format!("# {labels}\n"));
        }
    }

    /// Ends a row of several lines. Its colours are kept only in a picture. Otherwise an empty line follows it.
    pub fn paragraph(&mut self, text: &str) {
        if self.form() == Form::Picture {
            self.text(text);
            return;
        }
        if text.contains('\u{1b}') {
            for plain in anstream::adapter::strip_str(text) {
                self.text(plain);
            }
        } else {
            self.text(text);
        }
        self.text("\n");
    }

    /// Starts a row that will be read again as a record, with whatever keeps it apart from the one before.
    pub fn lead_in(&mut self, outline: Outline) {
        match self.last_record.take() {
            Some(last) => self.text(&style::as_it_came(&outline.lead_in(Some(&last)))),
            None => self.output.chunk.add_event(Event::FirstRecord(outline.clone())),
        }
        self.last_record = Some(outline);
    }

    /// Raises the run's exit status to at least `status`.
    pub fn raise(&mut self, status: Status) {
        self.output.chunk.status.raise(status);
    }

    /// Makes a remark on standard error, unless the run has made it before.
    pub fn note(&mut self, note: String) {
        self.output.chunk.add_event(Event::Note(note));
    }

    /// Reports a record's fault on standard error, before the record's row, and raises the exit status.
    pub fn error(&mut self, status: Status, record: Record<'_>, cause: impl Display) {
        self.output.chunk.add_error(status, format!("{}:{}: {cause}", self.input_name(), record.line()));
    }

    /// Reports a puzzle that the command can't take, and makes its row read `invalid`.
    pub fn invalid(&mut self, record: Record<'_>, cause: &str) {
        self.error(Status::Error, record, cause);
        match self.form() {
            Form::Json => self.json(record, InvalidRow { error: cause, status: "invalid" }),
            Form::Line | Form::Picture => self.text("invalid"),
        }
    }

    /// Reports a solution that came too late to join its puzzle. A command that uses solutions calls this first.
    pub fn require_solutions(&mut self, batch: &Batch) {
        if batch.has_late_solution() {
            self.input_error(
                "a solution came after its puzzle had been answered, and is left out; read from a file instead",
            );
        }
    }

    /// Sends on the finished rows. Call it before slow work, so that they don't wait for it.
    pub fn flush_rows(&mut self) {
        if let Some(unfinished) = self.output.chunk.take_unfinished_row() {
            self.output.send();
            self.output.chunk.text.extend(unfinished);
        }
    }

    /// Sends on what is written if that is a lot. A row of unbounded length must call this as it grows.
    #[inline]
    pub fn flush_if_full(&mut self) {
        if self.output.chunk.is_full() {
            self.output.send();
        }
    }

    /// Adds what follows the batch's last row.
    pub(super) fn finish(mut self) {
        if let Some(last) = self.last_record.take() {
            self.output.chunk.add_event(Event::LastRecord(last));
        }
        if let Some(failure) = &self.job.origin.failure {
            self.input_error(failure);
        }
    }

    fn input_error(&mut self, cause: impl Display) {
        self.output.chunk.add_error(Status::Error, format!("{}: {cause}", self.input_name()));
    }

    fn bad_record_error(&mut self, bad: &BadRecord) {
        self.output.chunk.add_error(Status::Error, format!("{}:{bad}", self.input_name()));
    }

    #[cold]
    fn bad_row(&mut self, bad: &BadRecord) {
        self.bad_record_error(bad);
        let row = BadRecordRow::new(self.input_name(), bad);
        match self.form() {
            Form::Json => json::write(&mut self.output.chunk.text, &row),
            Form::Line | Form::Picture => self.text("invalid"),
        }
    }
}

/// A report as a writer that sends on each chunk as it fills, even in the middle of a row.
struct FlushingWriter<'r, 'a>(&'r mut Report<'a>);

impl Write for FlushingWriter<'_, '_> {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.output.chunk.text.extend_from_slice(bytes);
        self.0.flush_if_full();
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
