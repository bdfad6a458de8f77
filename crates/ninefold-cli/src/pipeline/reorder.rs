//! Puts the output of several threads back in order, in bounded memory.
//!
//! A job's output is a series of chunks. The thread that submits the chunk whose turn it is writes it, and then any
//! early chunks that follow it. A thread that is early leaves its chunk here and works on, unless the buffer is full.
//! The chunk whose turn it is never waits for room, so there is no deadlock.

use std::{
    collections::BTreeMap,
    mem,
    sync::{Condvar, Mutex},
};

use crate::output::OutputChunk;

/// How much memory early chunks may take.
const CAPACITY_BYTES: usize = 8 << 20;

const UNPOISONED: &str = "a panic ends the process";

/// A chunk's place in the output. Jobs count from 0, and so do the chunks of each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub job: u64,
    pub chunk: u64,
}

impl Place {
    pub fn next_chunk(self) -> Self {
        Self { chunk: self.chunk + 1, ..self }
    }

    pub fn next_job(self) -> Self {
        Self { job: self.job + 1, chunk: 0 }
    }
}

pub struct ReorderBuffer<W> {
    state: Mutex<State>,
    turn_changed: Condvar,
    /// This has a lock of its own, so that an early thread never waits for a write.
    write: Mutex<W>,
}

#[derive(Default)]
struct State {
    /// The place to be written next. It moves on only after its chunk is written, so one thread writes at a time.
    turn: Place,
    early: BTreeMap<Place, EarlyChunk>,
    early_bytes: usize,
    /// Chunks that have been written are kept for reuse, because fresh memory costs page faults.
    spare: Vec<OutputChunk>,
}

struct EarlyChunk {
    chunk: OutputChunk,
    /// The place that follows the chunk's own.
    next: Place,
}

impl<W: FnMut(&OutputChunk)> ReorderBuffer<W> {
    pub fn new(write: W) -> Self {
        Self { state: Mutex::default(), turn_changed: Condvar::new(), write: Mutex::new(write) }
    }

    /// Has `chunk` written at `place`, which `next` follows, and leaves it empty.
    pub fn submit(&self, chunk: &mut OutputChunk, place: Place, next: Place) {
        let must_wait = |state: &mut State| state.turn != place && state.is_full();
        let state = self.state.lock().expect(UNPOISONED);
        let mut state = self.turn_changed.wait_while(state, must_wait).expect(UNPOISONED);
        if state.turn != place {
            state.keep_early(chunk, place, next);
            return;
        }
        drop(state);

        self.write(chunk);
        let mut following = self.pass_turn(next, None);
        while let Some(EarlyChunk { mut chunk, next }) = following {
            self.write(&mut chunk);
            following = self.pass_turn(next, Some(chunk));
        }
    }

    fn write(&self, chunk: &mut OutputChunk) {
        let mut write = self.write.lock().expect(UNPOISONED);
        write(chunk);
        chunk.clear();
    }

    /// Gives the turn to `place`, and takes out its chunk if that came early. The `written` chunk becomes a spare.
    fn pass_turn(&self, place: Place, written: Option<OutputChunk>) -> Option<EarlyChunk> {
        let mut state = self.state.lock().expect(UNPOISONED);
        state.spare.extend(written.filter(OutputChunk::is_reusable));
        state.turn = place;
        // Threads wait only while the buffer is full.
        if state.is_full() {
            self.turn_changed.notify_all();
        }
        let early = state.early.remove(&place)?;
        state.early_bytes -= early.chunk.memory();
        Some(early)
    }
}

impl State {
    fn is_full(&self) -> bool {
        self.early_bytes >= CAPACITY_BYTES
    }

    fn keep_early(&mut self, chunk: &mut OutputChunk, place: Place, next: Place) {
        // A short chunk is copied into memory of its own size, so that the buffer can hold very many of them.
        let kept = if chunk.is_full() {
            mem::replace(chunk, self.spare.pop().unwrap_or_else(OutputChunk::new))
        } else {
            chunk.clone()
        };
        chunk.clear();
        self.early_bytes += kept.memory();
        self.early.insert(place, EarlyChunk { chunk: kept, next });
    }
}

#[cfg(test)]
mod tests {
    use std::{cell::RefCell, thread};

    use super::*;

    fn submit(buffer: &ReorderBuffer<impl FnMut(&OutputChunk)>, text: &[u8], place: Place, next: Place) {
        let mut chunk = OutputChunk::new();
        chunk.text.extend(text);
        buffer.submit(&mut chunk, place, next);
        assert!(chunk.text.is_empty());
    }

    #[test]
    fn part_of_a_job_is_written_as_soon_as_the_jobs_before_it_are() {
        let written = RefCell::new(Vec::<u8>::new());
        let buffer = ReorderBuffer::new(|chunk: &OutputChunk| written.borrow_mut().extend(&chunk.text));
        let (first, second) = (Place::default(), Place::default().next_job());
        submit(&buffer, b"c", second, second.next_chunk());
        submit(&buffer, b"a", first, first.next_chunk());
        assert_eq!(*written.borrow(), b"a");
        submit(&buffer, b"b", first.next_chunk(), second);
        assert_eq!(*written.borrow(), b"abc");
    }

    #[test]
    fn an_early_thread_fills_the_buffer_and_no_more() {
        const TEXT_BYTES: usize = 100_000;
        let mut written = Vec::<u8>::new();
        let buffer = ReorderBuffer::new(|chunk: &OutputChunk| written.extend(&chunk.text));
        let early_bytes = || buffer.state.lock().unwrap().early_bytes;
        let submit_job = |number: u8| {
            let place = Place { job: number.into(), chunk: 0 };
            submit(&buffer, &vec![number; TEXT_BYTES], place, place.next_job());
        };
        thread::scope(|scope| {
            scope.spawn(|| {
                for number in 1..=255 {
                    submit_job(number);
                    assert!(early_bytes() < CAPACITY_BYTES + 3 * TEXT_BYTES);
                }
            });
            while early_bytes() < CAPACITY_BYTES {
                thread::yield_now();
            }
            submit_job(0);
        });
        assert!(written.chunks(TEXT_BYTES).map(|text| text[0]).eq(0..=255));
    }
}
