//! Buffers a stream as text, and splits it into lines. LF, CRLF and a lone CR each end a line.

use std::io::{ErrorKind, Read};

use super::place::Place;
use super::source::{self, ByteCounter};
use crate::ReadError;
use crate::limits::{FREE_EXPANSION_BYTES, MAX_EXPANSION, MAX_LINE_BYTES};

/// Small enough that the bytes are still in the cache when they are parsed.
const READ_BYTES: usize = 64 << 10;

const FIRST_READ_BYTES: usize = 2 << 10;

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// What comes next in the stream.
pub(super) enum Next<'a> {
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
    /// The line's break has not been reached.
    Tail,
}

/// Only [`Lines::refill`] touches the source, so the caller decides when to risk waiting.
pub(super) struct Lines<R> {
    source: source::Decoded<R>,
    counter: ByteCounter,
    source_ended: bool,
    /// The bytes not yet taken are `buffer[start..end]`.
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    /// How many bytes after `start` are known to hold no line break.
    searched: usize,
    leftover: Leftover,
    place: Place,
    bytes_read: u64,
}

impl<R: Read> Lines<R> {
    pub(super) fn new(source: R) -> Self {
        let (source, counter) = source::open(source);
        Self {
            source,
            counter,
            source_ended: false,
            buffer: Vec::new(),
            start: 0,
            end: 0,
            searched: 0,
            leftover: Leftover::Nothing,
            place: Place::start_of(1),
            bytes_read: 0,
        }
    }

    /// Where the text not yet taken starts.
    pub(super) fn place(&self) -> Place {
        self.place
    }

    /// How many bytes of text have been taken.
    pub(super) fn bytes_taken(&self) -> u64 {
        self.bytes_read - (self.end - self.start) as u64
    }

    /// The share of the source's own bytes that has been taken.
    pub(super) fn source_bytes_taken(&self) -> u64 {
        (u128::from(self.counter.bytes()) * u128::from(self.bytes_taken()) / u128::from(self.bytes_read.max(1))) as u64
    }

    /// Whether [`Lines::rest`] is all that there is.
    pub(super) fn has_ended(&self) -> bool {
        self.source_ended
    }

    /// The buffered text that has not been taken.
    pub(super) fn rest(&mut self) -> &[u8] {
        self.drop_leftover();
        // Files that were joined end to end have a mark at the start of each.
        if self.buffer[self.start..self.end].starts_with(BYTE_ORDER_MARK) {
            self.advance(BYTE_ORDER_MARK.len());
        }
        &self.buffer[self.start..self.end]
    }

    /// Takes this much of [`Lines::rest`].
    pub(super) fn take_bytes(&mut self, bytes: usize) {
        self.place = self.place.after(&self.buffer[self.start..][..bytes]);
        self.advance(bytes);
    }

    /// Looks at the next line without taking it.
    pub(super) fn peek(&mut self) -> Next<'_> {
        self.rest();
        let length = self.search();
        let rest = &self.buffer[self.start..self.end];
        if length > MAX_LINE_BYTES {
            Next::LongLine
        } else if length == rest.len() && !self.source_ended {
            Next::Pending
        } else if rest.is_empty() {
            Next::End
        } else {
            Next::Line(&rest[..length])
        }
    }

    /// Takes the line that [`Lines::peek`] has just shown.
    pub(super) fn take(&mut self) {
        self.place = Place::start_of(self.place.line + 1);
        self.leftover = Leftover::Tail;
        self.drop_leftover();
    }

    /// Lets `scan` take whole lines straight from the buffer. It returns how many lines and bytes it took.
    #[inline]
    pub(super) fn take_many(&mut self, scan: impl FnOnce(&[u8]) -> (usize, usize)) {
        self.drop_leftover();
        let (lines, bytes) = scan(&self.buffer[self.start..self.end]);
        self.place.line += lines as u64;
        self.advance(bytes);
    }

    /// Reads from the source once.
    pub(super) fn refill(&mut self) -> Result<(), ReadError> {
        if self.bytes_read > FREE_EXPANSION_BYTES && self.bytes_read > MAX_EXPANSION * self.counter.bytes() {
            return Err(ReadError::Expansion);
        }
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        // A lone puzzle should not pay for a buffer that suits millions.
        let wanted = if self.bytes_read < FIRST_READ_BYTES as u64 { FIRST_READ_BYTES } else { READ_BYTES };
        self.buffer.resize(self.buffer.len().max(self.end + wanted), 0);
        let count = loop {
            match self.source.read(&mut self.buffer[self.end..][..wanted]) {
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
        if self.leftover == Leftover::Tail {
            let length = self.search();
            let line_break = self.buffer[self.start..self.end].get(length).copied();
            self.advance(length + usize::from(line_break.is_some()));
            self.leftover = match line_break {
                None => Leftover::Tail,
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
