//! Turns a stream into batches of records.

use std::io::Read;

use crate::batch::Labels;
use crate::lines::{Lines, Next};
use crate::{BadRecord, Batch, Cause, ReadError, one_line};

/// Reads every record of some text in memory.
pub fn read_all(bytes: &[u8]) -> Result<Batch, ReadError> {
    let mut batch = Batch::default();
    Reader::new(bytes).read(&mut batch, usize::MAX)?;
    Ok(batch)
}

/// Reads the records of one input. It buffers, so the source need not.
#[derive(Debug)]
pub struct Reader<R> {
    lines: Lines<R>,
    found_record: bool,
    finished: bool,
    keeps_sources: bool,
}

impl<R: Read> Reader<R> {
    /// A reader that has not touched `source` yet.
    pub fn new(source: R) -> Self {
        Self { lines: Lines::new(source), found_record: false, finished: false, keeps_sources: false }
    }

    /// Makes every record keep its [source](crate::Record::source), which slows reading.
    pub fn keep_sources(self) -> Self {
        Self { keeps_sources: true, ..self }
    }

    /// Replaces the contents of `batch` with the next records, at most `limit` of them.
    ///
    /// With a `limit` above zero, the batch is empty only at the end of the input.
    ///
    /// # Errors
    /// An error finishes the input. The batch still holds the records that came before it.
    pub fn read(&mut self, batch: &mut Batch, limit: usize) -> Result<(), ReadError> {
        self.read_ready(batch, limit, || true)
    }

    /// As [`Reader::read`], for a source that may keep its reader waiting, such as a pipe.
    ///
    /// Once the batch holds a record, the source is read only if `is_ready` says that it will answer at once.
    pub fn read_ready(
        &mut self,
        batch: &mut Batch,
        limit: usize,
        is_ready: impl FnMut() -> bool,
    ) -> Result<(), ReadError> {
        batch.clear();
        if self.finished {
            return Ok(());
        }
        self.fill(batch, limit, is_ready).inspect_err(|_| self.finished = true)?;
        self.found_record |= !batch.is_empty();
        if self.finished && !self.found_record { Err(ReadError::NoPuzzle) } else { Ok(()) }
    }

    /// Whether the input is known to hold no more records.
    ///
    /// The reader looks past a full batch, so this is true from the last record on if the source was ready.
    pub fn is_finished(&self) -> bool {
        self.finished
    }

    /// How many bytes of the source lie behind the records read so far.
    pub fn position(&self) -> u64 {
        self.lines.bytes_taken()
    }

    fn fill(&mut self, batch: &mut Batch, limit: usize, mut is_ready: impl FnMut() -> bool) -> Result<(), ReadError> {
        loop {
            if !self.keeps_sources {
                let first = self.lines.number();
                self.lines.take_many(|text| one_line::scan_bare_lines(text, first, batch.room(limit), batch));
            }
            let line = self.lines.number();
            let parsed = match self.lines.peek() {
                Next::End => {
                    self.finished = true;
                    return Ok(());
                }
                Next::Pending if batch.is_empty() || is_ready() => {
                    self.lines.refill()?;
                    continue;
                }
                Next::Pending => return Ok(()),
                Next::Line(text) if !one_line::is_record(text) => {
                    self.lines.take();
                    continue;
                }
                _ if batch.room(limit) == 0 => return Ok(()),
                Next::Line(text) => one_line::parse(text).map(|parsed| (parsed, text)),
                Next::LongLine => Err((1, Cause::LongLine)),
            };
            match parsed {
                Ok(((puzzle, comment), text)) => {
                    let source = String::from_utf8_lossy(if self.keeps_sources { text } else { &[] });
                    batch.push(line, puzzle.into(), Labels { comment: &comment, source: &source, ..Labels::default() });
                }
                Err((column, cause)) => batch.push_bad(BadRecord { line, column, cause }),
            }
            self.lines.take();
        }
    }
}
