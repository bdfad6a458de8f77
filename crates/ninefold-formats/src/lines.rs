//! Splits a stream into lines, in a buffer of fixed size. LF, CRLF and a lone CR each end a line.

use std::io::{ErrorKind, Read};

use crate::ReadError;

/// The longest line that is read. A longer one is a bad record.
pub const MAX_LINE_BYTES: usize = 64 << 10;

/// How far the end of an over-long line is looked for, before the input is given up as not being text.
pub const MAX_SKIPPED_BYTES: usize = 16 << 20;

/// Small enough that the bytes are still in the cache when they are parsed.
const READ_BYTES: usize = 64 << 10;

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// What comes next in the stream.
pub(crate) enum Next<'a> {
    /// A line, without its break.
    Line(&'a [u8]),
    /// A line of more than [`MAX_LINE_BYTES`].
    LongLine,
    /// Not known until [`Lines::refill`] has brought more.
    Pending,
    End,
}

/// What is left of the last line taken, and has yet to be dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Leftover {
    Nothing,
    /// The line ended in CR, which an LF may follow.
    LineFeed,
    /// The line's break has not been reached, and this many bytes of it have gone by.
    Tail(usize),
}

/// Only [`Lines::refill`] touches the source, so the caller decides when to risk waiting.
#[derive(Debug)]
pub(crate) struct Lines<R> {
    source: R,
    source_ended: bool,
    /// The bytes not yet taken are `buffer[start..end]`.
    buffer: Box<[u8]>,
    start: usize,
    end: usize,
    /// How many bytes after `start` are known to hold no line break.
    searched: usize,
    leftover: Leftover,
    lines_taken: u64,
    bytes_read: u64,
}

impl<R: Read> Lines<R> {
    pub(crate) fn new(source: R) -> Self {
        Self {
            source,
            source_ended: false,
            buffer: vec![0; MAX_LINE_BYTES + READ_BYTES].into(),
            start: 0,
            end: 0,
            searched: 0,
            leftover: Leftover::Nothing,
            lines_taken: 0,
            bytes_read: 0,
        }
    }

    /// The number of the next line, from 1.
    pub(crate) fn number(&self) -> u64 {
        self.lines_taken + 1
    }

    pub(crate) fn bytes_taken(&self) -> u64 {
        self.bytes_read - (self.end - self.start) as u64
    }

    /// Looks at the next line without taking it.
    pub(crate) fn peek(&mut self) -> Next<'_> {
        self.drop_leftover();
        let length = self.search();
        let rest = &self.buffer[self.start..self.end];
        if length > MAX_LINE_BYTES {
            Next::LongLine
        } else if length == rest.len() && !self.source_ended {
            Next::Pending
        } else if rest.is_empty() {
            Next::End
        } else {
            // Files that were joined end to end have a mark at the start of each.
            let line = &rest[..length];
            Next::Line(line.strip_prefix(BYTE_ORDER_MARK).unwrap_or(line))
        }
    }

    /// Takes the line that [`Lines::peek`] has just shown.
    pub(crate) fn take(&mut self) {
        self.lines_taken += 1;
        self.leftover = Leftover::Tail(0);
        self.drop_leftover();
    }

    /// Lets `scan` take whole lines straight from the buffer. It returns how many lines and bytes it took.
    #[inline]
    pub(crate) fn take_many(&mut self, scan: impl FnOnce(&[u8]) -> (usize, usize)) {
        self.drop_leftover();
        let (lines, bytes) = scan(&self.buffer[self.start..self.end]);
        self.lines_taken += lines as u64;
        self.advance(bytes);
    }

    /// Reads from the source once. Call it only when [`Next::Pending`], which leaves room in the buffer.
    pub(crate) fn refill(&mut self) -> Result<(), ReadError> {
        if matches!(self.leftover, Leftover::Tail(skipped) if skipped > MAX_SKIPPED_BYTES) {
            return Err(ReadError::EndlessLine);
        }
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        let count = loop {
            match self.source.read(&mut self.buffer[self.end..][..READ_BYTES]) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        self.end += count;
        self.bytes_read += count as u64;
        self.source_ended = count == 0;
        Ok(())
    }

    /// The number of buffered bytes before the next line break, or of all of them if there is none.
    fn search(&mut self) -> usize {
        let unsearched = &self.buffer[self.start + self.searched..self.end];
        self.searched += memchr::memchr2(b'\n', b'\r', unsearched).unwrap_or(unsearched.len());
        self.searched
    }

    fn advance(&mut self, bytes: usize) {
        self.start += bytes;
        self.searched = self.searched.saturating_sub(bytes);
    }

    /// Afterwards either nothing is left over, or the buffer is empty.
    fn drop_leftover(&mut self) {
        if let Leftover::Tail(skipped) = self.leftover {
            let length = self.search();
            let line_break = self.buffer[self.start..self.end].get(length).copied();
            self.advance(length + usize::from(line_break.is_some()));
            self.leftover = match line_break {
                None => Leftover::Tail(skipped + length),
                Some(b'\r') => Leftover::LineFeed,
                Some(_) => Leftover::Nothing,
            };
        }
        if self.leftover == Leftover::LineFeed && self.start < self.end {
            self.advance(usize::from(self.buffer[self.start] == b'\n'));
            self.leftover = Leftover::Nothing;
        }
    }
}
