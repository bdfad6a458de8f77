//! Turns a stream into batches of records.
//!
//! Bytes pass through [`source`] and [`lines`]. A line that opens [`json`] or [`xml`] is read by that module, value by
//! value or tag by tag. Every other line goes to [`text`], which knows it as a record of a [`table`], as one of the
//! [`codes`] of other programs, as a [`record`] on [`one_line`], or as a [`row`] for the [`grids`].
//!
//! Three modules see to it that nothing goes missing without a word, whatever the layout: [`lost`] tells a record that
//! has lost its puzzle from a title, [`rules`] refuses variants, and [`answers`] gives solutions to their puzzles.
//!
//! The grammar is recursive in one place. A field of a table or of a line may hold a grid in any layout, so [`table`],
//! [`record`] and [`progress`] hand such a field back to [`text`]. No other files here use each other.

mod answers;
mod bare_lines;
mod block;
mod codes;
mod fields;
mod gnome;
mod grids;
mod json;
mod json_walk;
mod lines;
mod lost;
mod names;
mod one_line;
mod piece;
mod place;
mod progress;
mod push;
mod record;
mod remark;
mod row;
mod rules;
mod solo;
mod source;
mod square;
mod table;
mod text;
mod variants;
mod xml;

use std::io::Read;

use lines::{Lines, Next};
use piece::Piece;
use text::TextParser;
use xml::Xml;

use crate::context::Context;
use crate::limits::{MAX_LINE_BYTES, MAX_RECORD_BYTES, MAX_SKIPPED_BYTES};
use crate::{Batch, Cause, ReadError};

/// A file's kind shows in this many bytes.
const MAGIC_BYTES: usize = 12;

/// Whether some text is more likely a puzzle or a link, even a mistyped one, than the name of a file.
///
/// ```
/// use ninefold_formats::looks_like_puzzle;
///
/// assert!(looks_like_puzzle("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....4l9"));
/// assert!(!looks_like_puzzle("../puzzles/2024.01.31.txt"));
/// ```
pub fn looks_like_puzzle(text: &str) -> bool {
    let is_small_grid = text.len() >= 4 * 4 && text.bytes().all(one_line::is_plain_cell);
    is_small_grid
        || one_line::is_long(text)
        || text.contains("://")
        || text.contains('\n')
        || codes::parse(text).is_some()
}

/// Reads every record of some text in memory.
pub fn read_all(bytes: &[u8]) -> Result<Batch, ReadError> {
    let mut batch = Batch::default();
    Reader::new(bytes).read(&mut batch, usize::MAX)?;
    Ok(batch)
}

/// What came of one step of reading.
enum Step {
    Advanced,
    NeedsMore,
    Ended,
}

/// Reads the records of one input, in any format. It buffers, so the source need not.
pub struct Reader<R> {
    lines: Lines<R>,
    text: TextParser,
    xml: Xml,
    is_in_json_list: bool,
    /// How much text must be buffered before an unfinished piece is tried again.
    retry_at: usize,
    /// How much text had been taken at the last good record.
    last_puzzle_at: u64,
    /// The record after the last batch. It is held back so that a solution under it can still join it.
    ahead: Batch,
    context: Context,
    has_record: bool,
    finished: bool,
    keeps_sources: bool,
}

impl<R: Read> Reader<R> {
    /// A reader that has not touched `source` yet.
    pub fn new(source: R) -> Self {
        Self {
            lines: Lines::new(source),
            text: TextParser::default(),
            xml: Xml::default(),
            is_in_json_list: false,
            retry_at: 0,
            last_puzzle_at: 0,
            ahead: Batch::default(),
            context: Context::default(),
            has_record: false,
            finished: false,
            keeps_sources: false,
        }
    }

    /// Makes every record keep its [source](crate::Record::source), which slows reading.
    pub fn keep_sources(self) -> Self {
        Self { keeps_sources: true, ..self }
    }

    /// Replaces the contents of `batch` with the next `limit` records, or fewer.
    ///
    /// There may be more, since puzzles that share a line, a run of rows or a JSON value are not parted.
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
    /// But once some puzzle has had its solution under it, each later one waits for the next record.
    pub fn read_ready(
        &mut self,
        batch: &mut Batch,
        limit: usize,
        is_ready: impl FnMut() -> bool,
    ) -> Result<(), ReadError> {
        batch.clear();
        (batch.keeps_sources, batch.context) = (self.keeps_sources, self.context);
        self.ahead.records().for_each(|record| batch.push_copy(record));
        self.ahead.clear();
        if self.finished {
            return Ok(());
        }
        let outcome = self.fill(batch, limit.saturating_add(1), is_ready);
        self.finished |= outcome.is_err();
        if self.finished {
            self.text.end_section(batch);
        }
        self.has_record |= !batch.is_empty();
        self.context = answers::context_after(batch);
        let is_overfull = batch.len() > 1 && batch.room(limit.saturating_add(1)) == 0;
        let is_paused = !self.finished && batch.len() > 1 && answers::is_last_unfinished(batch);
        if let Some(last) = batch.last().filter(|_| (is_overfull || is_paused) && outcome.is_ok()) {
            self.ahead.keeps_sources = self.keeps_sources;
            self.ahead.push_copy(last);
            batch.pop();
        }
        let has_nothing = self.finished && !self.has_record;
        outcome.and(if has_nothing { Err(ReadError::NoPuzzle) } else { Ok(()) })
    }

    /// Whether the input is known to hold no more records.
    pub fn is_finished(&self) -> bool {
        self.finished && self.ahead.is_empty()
    }

    /// About how many bytes of the source lie behind the records read so far.
    pub fn position(&self) -> u64 {
        self.lines.source_bytes_taken()
    }

    fn fill(&mut self, batch: &mut Batch, limit: usize, mut is_ready: impl FnMut() -> bool) -> Result<(), ReadError> {
        while !self.finished {
            let puzzles = batch.puzzles().len();
            let step = match batch.room(limit) {
                0 if !self.lines.rest().is_empty() => break,
                _ => self.step(batch, limit)?,
            };
            if batch.puzzles().len() > puzzles {
                self.last_puzzle_at = self.lines.bytes_taken();
            } else if self.lines.bytes_taken() - self.last_puzzle_at > MAX_SKIPPED_BYTES as u64 {
                return Err(ReadError::Barren);
            }
            match step {
                Step::Advanced => {}
                Step::NeedsMore if batch.len() <= usize::from(answers::is_last_unfinished(batch)) || is_ready() => {
                    self.lines.refill()?
                }
                Step::NeedsMore => break,
                Step::Ended => self.finished = true,
            }
        }
        Ok(())
    }

    /// Reads a run of bare lines, or one other line, or one piece of JSON or XML.
    fn step(&mut self, batch: &mut Batch, limit: usize) -> Result<Step, ReadError> {
        if self.xml.is_open() || self.is_in_json_list {
            return self.read_piece(self.xml.is_open(), batch);
        }
        let first = self.lines.place().line;
        if self.text.is_idle() && !self.keeps_sources && !batch.context.is_in_doubt() {
            self.lines.take_many(|text| bare_lines::scan(text, first, batch.room(limit), batch));
            if self.lines.place().line > first {
                self.text.note_bare_line();
                return Ok(Step::Advanced);
            }
        }
        self.read_line(batch)
    }

    /// Reads the next line, or the first piece of the JSON or XML that it opens.
    fn read_line(&mut self, batch: &mut Batch) -> Result<Step, ReadError> {
        let (place, has_ended) = (self.lines.place(), self.lines.has_ended());
        let (is_first, is_long) = match self.lines.peek() {
            Next::End => return Ok(Step::Ended),
            Next::Pending => return Ok(Step::NeedsMore),
            next => (place.line == 1, matches!(next, Next::LongLine)),
        };
        let rest = self.lines.rest();
        if let Some(kind) = source::binary_kind(&rest[..rest.len().min(MAGIC_BYTES)]).filter(|_| is_first) {
            return Err(ReadError::NotText(kind));
        }
        let start = &rest[rest.iter().take_while(|byte| b" \t".contains(byte)).count()..];
        let is_json = match start.first() {
            Some(b'[') if is_long => Some(true),
            Some(b'[' | b'{') => json::starts(start),
            _ => Some(false),
        };
        let is_xml = xml::starts(start);
        if is_json.is_none() && !has_ended && start.len() < MAX_LINE_BYTES {
            return Ok(Step::NeedsMore);
        }
        if (is_xml || is_json == Some(true)) && !self.text.is_in_quotes() {
            self.text.end_section(batch);
            return self.read_piece(is_xml, batch);
        }
        if let Next::Line(line) = self.lines.peek() {
            self.text.add_line(place.line, &source::text_of(line), batch);
        } else {
            self.text.flush(batch);
            batch.push_bad(place.bad(Cause::LongLine));
        }
        self.lines.take();
        Ok(Step::Advanced)
    }

    fn read_piece(&mut self, is_xml: bool, batch: &mut Batch) -> Result<Step, ReadError> {
        let (place, has_ended) = (self.lines.place(), self.lines.has_ended());
        let rest = self.lines.rest();
        if rest.len() < self.retry_at && !has_ended {
            return Ok(Step::NeedsMore);
        }
        self.retry_at = 0;
        let piece = if is_xml {
            self.xml.read(rest, place, batch)
        } else {
            json::read(rest, place, has_ended, &mut self.is_in_json_list, batch)
        };
        match piece {
            Piece::Taken(bytes) => self.lines.take_bytes(bytes),
            Piece::Partial(_) if rest.len() > MAX_RECORD_BYTES => return Err(ReadError::LargeRecord),
            Piece::Partial(_) if !has_ended => {
                // Doubling keeps the time for a large piece linear.
                self.retry_at =
                    if rest.len() > MAX_LINE_BYTES { (2 * rest.len()).min(MAX_RECORD_BYTES + 1) } else { 0 };
                return Ok(Step::NeedsMore);
            }
            Piece::Partial(bad) => {
                batch.push_bad(bad);
                return Ok(Step::Ended);
            }
            Piece::Skipped(bytes, bad) => {
                batch.push_bad(bad);
                self.lines.take_bytes(bytes);
            }
        }
        Ok(Step::Advanced)
    }
}
