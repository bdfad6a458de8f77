//! A stretch of output, made on one thread and perhaps written by another.

use ninefold_formats::Outline;

use crate::status::Status;

/// Large enough to spread the cost of a write, and small enough to stay in the cache.
const FULL_BYTES: usize = 64 << 10;

/// Where passages end up.
pub trait Sink {
    fn write(&mut self, passage: &Passage);
}

/// What goes between two rows.
#[derive(Clone)]
pub enum Aside {
    Error(String),
    /// A remark that a run makes only once.
    Note(String),
    /// A batch's first record follows. Only the writer knows which came before it, and so what must part them.
    FirstRecord(Outline),
    /// This was the last record of a batch.
    LastRecord(Outline),
}

/// Text for standard output, with the errors and the exit status that go with it.
#[derive(Clone)]
pub struct Passage {
    pub text: Vec<u8>,
    pub status: Status,
    /// Each with the length of the text that comes before it, so that the two streams interleave the same way
    /// wherever passages are cut.
    pub(super) asides: Vec<(usize, Aside)>,
    /// How many rows end in this passage, and where the last one does.
    pub(super) rows: u64,
    rows_end: usize,
    aside_bytes: usize,
}

impl Passage {
    pub fn new() -> Self {
        // The row that fills a passage runs over.
        let text = Vec::with_capacity(FULL_BYTES + 1024);
        Self { text, status: Status::Success, asides: Vec::new(), rows: 0, rows_end: 0, aside_bytes: 0 }
    }

    #[inline]
    pub fn end_row(&mut self) {
        self.text.push(b'\n');
        self.rows += 1;
        self.rows_end = self.text.len();
    }

    /// Counts a row as done, and ends its line if it has any text.
    pub fn end_row_if_any(&mut self) {
        if self.text.len() > self.rows_end { self.end_row() } else { self.rows += 1 }
    }

    /// Cuts off the text after the last finished row, if there is a finished row.
    pub fn take_unfinished_row(&mut self) -> Option<Vec<u8>> {
        (self.rows > 0).then(|| self.text.split_off(self.rows_end))
    }

    /// The message comes before the row that is being written.
    pub fn add_error(&mut self, message: String) {
        self.add_complaint(Status::Error, message);
    }

    /// As [`Passage::add_error`], with any status.
    pub fn add_complaint(&mut self, status: Status, message: String) {
        self.status.raise(status);
        self.aside_bytes += message.capacity();
        self.add_aside(Aside::Error(message));
    }

    /// It comes before the row that is being written.
    pub fn add_aside(&mut self, aside: Aside) {
        self.aside_bytes += size_of::<(usize, Aside)>();
        self.asides.push((self.rows_end, aside));
    }

    #[inline]
    pub fn is_full(&self) -> bool {
        self.text.len() + self.aside_bytes >= FULL_BYTES
    }

    /// Whether it can be filled without growing.
    pub fn is_reusable(&self) -> bool {
        self.text.capacity() >= FULL_BYTES
    }

    /// About how many bytes it takes up.
    pub fn memory(&self) -> usize {
        size_of::<Self>() + self.text.capacity() + self.aside_bytes
    }

    pub fn clear(&mut self) {
        self.text.clear();
        self.asides.clear();
        (self.status, self.rows, self.rows_end, self.aside_bytes) = (Status::Success, 0, 0, 0);
    }
}
