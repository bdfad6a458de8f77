//! Line and column numbers.

use crate::{BadRecord, Cause};

/// Where a character stands. LF, CRLF and a lone CR each end a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Place {
    pub(super) line: u64,
    column: usize,
    follows_return: bool,
}

impl Place {
    pub(super) fn start_of(line: u64) -> Self {
        Self { line, column: 1, follows_return: false }
    }

    /// The place reached by going through `text` from here.
    pub(super) fn after(mut self, text: impl AsRef<[u8]>) -> Self {
        let mut text = text.as_ref();
        while let Some(at) = memchr::memchr2(b'\n', b'\r', text) {
            let is_second_half = at == 0 && self.follows_return && text[0] == b'\n';
            self = Self { follows_return: text[at] == b'\r', ..Self::start_of(self.line + u64::from(!is_second_half)) };
            text = &text[at + 1..];
        }
        let is_first_byte = |byte: &&u8| !matches!(byte, 0x80..0xc0);
        self.column += if text.is_ascii() { text.len() } else { text.iter().filter(is_first_byte).count() };
        self.follows_return &= text.is_empty();
        self
    }

    /// The character in the line, from 1.
    pub(super) fn column(self) -> usize {
        self.column
    }

    pub(super) fn bad(self, cause: impl Into<Cause>) -> BadRecord {
        BadRecord { line: self.line, column: self.column, cause: cause.into() }
    }
}

/// Where `part`, which is a slice of `whole`, starts in it.
pub(super) fn offset_in(whole: &str, part: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}
