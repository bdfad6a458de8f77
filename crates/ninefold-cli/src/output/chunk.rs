//! A piece of the output, made on one thread and perhaps written by another.

use ninefold_formats::Outline;

use crate::status::Status;

/// A full chunk is large enough to spread the cost of a write, and small enough to stay in the cache.
const FULL_BYTES: usize = 64 << 10;

/// Something that the console must act on between two rows.
#[derive(Clone)]
pub enum Event {
    Error(String),
    /// A remark that a run makes only once.
    Note(String),
    /// A batch's first record follows. Only the console knows which came before it, and so what must separate them.
    FirstRecord(Outline),
    /// This was the last record of a batch.
    LastRecord(Outline),
}

/// Text for standard output, with the errors and the exit status that go with it.
#[derive(Clone)]
pub struct OutputChunk {
    pub text: Vec<u8>,
    pub status: Status,
    /// Each event has the length of the text that comes before it, so that standard output and standard error
    /// interleave the same way wherever chunks are cut.
    pub(super) events: Vec<(usize, Event)>,
    /// How many rows end in this chunk.
    pub(super) rows: u64,
    /// Where in the text the last finished row ends.
    rows_end: usize,
    event_bytes: usize,
}

impl OutputChunk {
    pub fn new() -> Self {
        // The extra room is for the end of the row that fills the chunk.
        let text = Vec::with_capacity(FULL_BYTES + 1024);
        Self { text, status: Status::Success, events: Vec::new(), rows: 0, rows_end: 0, event_bytes: 0 }
    }

    #[inline]
    pub fn end_row(&mut self) {
        self.text.push(b'\n');
        self.rows += 1;
        self.rows_end = self.text.len();
    }

    /// Counts a row as done, and ends its line if it has any text.
    pub fn end_row_if_any(&mut self) {
        if self.text.len() > self.rows_end {
            self.end_row();
        } else {
            self.rows += 1;
        }
    }

    /// Cuts off the text after the last finished row, if there is a finished row.
    pub fn take_unfinished_row(&mut self) -> Option<Vec<u8>> {
        (self.rows > 0).then(|| self.text.split_off(self.rows_end))
    }

    /// Raises the status, and puts the message before the row that is being written.
    pub fn add_error(&mut self, status: Status, message: String) {
        self.status.raise(status);
        self.event_bytes += message.capacity();
        self.add_event(Event::Error(message));
    }

    /// Puts the event before the row that is being written.
    pub fn add_event(&mut self, event: Event) {
        self.event_bytes += size_of::<(usize, Event)>();
        self.events.push((self.rows_end, event));
    }

    #[inline]
    pub fn is_full(&self) -> bool {
        self.text.len() + self.event_bytes >= FULL_BYTES
    }

    /// Whether it can be filled without growing.
    pub fn is_reusable(&self) -> bool {
        self.text.capacity() >= FULL_BYTES
    }

    /// About how many bytes it takes up.
    pub fn memory(&self) -> usize {
        size_of::<Self>() + self.text.capacity() + self.event_bytes
    }

    pub fn clear(&mut self) {
        self.text.clear();
        self.status = Status::Success;
        self.events.clear();
        self.rows = 0;
        self.rows_end = 0;
        self.event_bytes = 0;
    }
}
