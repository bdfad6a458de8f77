//! Puts the output of several threads back in order, within a bounded window.
//!
//! A batch's output is a series of passages. The thread that submits the passage now due writes it, and then any
//! that were parked behind it. A thread that is early parks its passage and works on, unless the window is full.
//! The passage now due never waits for room, so there is no deadlock.

use std::{
    collections::BTreeMap,
    mem,
    sync::{Condvar, Mutex},
};

use crate::output::{Passage, Sink};

/// How much memory parked passages may take.
const WINDOW_BYTES: usize = 8 << 20;

const UNPOISONED: &str = "a panic ends the process";

/// A passage's place in the output. Batches count from 0, and so do the parts of each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub batch: u64,
    pub part: u64,
}

impl Place {
    pub fn next_part(self) -> Self {
        Self { part: self.part + 1, ..self }
    }

    pub fn next_batch(self) -> Self {
        Self { batch: self.batch + 1, part: 0 }
    }
}

pub struct Sequencer<S> {
    window: Mutex<Window>,
    window_moved: Condvar,
    /// Locked apart from the window, so that parking never waits for a write.
    sink: Mutex<S>,
}

#[derive(Default)]
struct Window {
    /// Moves on only after its passage is written, so just one thread writes at a time.
    due: Place,
    /// Each passage with the place that follows it.
    parked: BTreeMap<Place, (Passage, Place)>,
    parked_bytes: usize,
    /// Written passages, kept because fresh memory costs page faults.
    spare: Vec<Passage>,
}

impl<S: Sink> Sequencer<S> {
    pub fn new(sink: S) -> Self {
        Self { window: Mutex::default(), window_moved: Condvar::new(), sink: Mutex::new(sink) }
    }

    /// Has `passage` written at `place`, which `next` follows, and leaves it empty.
    pub fn submit(&self, passage: &mut Passage, place: Place, mut next: Place) {
        let must_wait = |window: &mut Window| window.due != place && window.parked_bytes >= WINDOW_BYTES;
        let mut window =
            self.window_moved.wait_while(self.window.lock().expect(UNPOISONED), must_wait).expect(UNPOISONED);
        if window.due != place {
            return window.park(passage, place, next);
        }
        drop(window);

        self.write(passage);
        let mut written = None;
        while let Some((mut parked, after)) = self.advance(next, written) {
            self.write(&mut parked);
            (written, next) = (Some(parked), after);
        }
    }

    pub fn into_sink(self) -> S {
        self.sink.into_inner().expect(UNPOISONED)
    }

    fn write(&self, passage: &mut Passage) {
        self.sink.lock().expect(UNPOISONED).write(passage);
        passage.clear();
    }

    /// Makes `due` the place now due, and takes its passage if that is parked.
    fn advance(&self, due: Place, written: Option<Passage>) -> Option<(Passage, Place)> {
        let mut window = self.window.lock().expect(UNPOISONED);
        window.spare.extend(written.filter(Passage::is_reusable));
        window.due = due;
        // Threads wait only while the window is full.
        if window.parked_bytes >= WINDOW_BYTES {
            self.window_moved.notify_all();
        }
        let (passage, next) = window.parked.remove(&due)?;
        window.parked_bytes -= passage.memory();
        Some((passage, next))
    }
}

impl Window {
    fn park(&mut self, passage: &mut Passage, place: Place, next: Place) {
        // A short passage is copied to fit, so that the window holds very many of them.
        let parked = if passage.is_full() {
            mem::replace(passage, self.spare.pop().unwrap_or_else(Passage::new))
        } else {
            passage.clone()
        };
        passage.clear();
        self.parked_bytes += parked.memory();
        self.parked.insert(place, (parked, next));
    }
}

#[cfg(test)]
mod tests {
    use std::thread;

    use super::*;

    impl Sink for Vec<u8> {
        fn write(&mut self, passage: &Passage) {
            self.extend(&passage.text);
        }
    }

    fn submit(sequencer: &Sequencer<Vec<u8>>, text: &[u8], place: Place, next: Place) {
        let mut passage = Passage::new();
        passage.text.extend(text);
        sequencer.submit(&mut passage, place, next);
        assert!(passage.text.is_empty());
    }

    #[test]
    fn part_of_a_batch_is_written_as_soon_as_the_batches_before_it_are() {
        let sequencer = Sequencer::new(Vec::new());
        let (first, second) = (Place::default(), Place::default().next_batch());
        submit(&sequencer, b"c", second, second.next_part());
        submit(&sequencer, b"a", first, first.next_part());
        assert_eq!(*sequencer.sink.lock().unwrap(), b"a");
        submit(&sequencer, b"b", first.next_part(), second);
        assert_eq!(sequencer.into_sink(), b"abc");
    }

    #[test]
    fn an_early_thread_fills_the_window_and_no_more() {
        const TEXT_BYTES: usize = 100_000;
        let sequencer = Sequencer::new(Vec::new());
        let parked_bytes = || sequencer.window.lock().unwrap().parked_bytes;
        let submit_batch = |number: u8| {
            let place = Place { batch: number.into(), part: 0 };
            submit(&sequencer, &vec![number; TEXT_BYTES], place, place.next_batch());
        };
        thread::scope(|scope| {
            scope.spawn(|| {
                for number in 1..=255 {
                    submit_batch(number);
                    assert!(parked_bytes() < WINDOW_BYTES + 3 * TEXT_BYTES);
                }
            });
            while parked_bytes() < WINDOW_BYTES {
                thread::yield_now();
            }
            submit_batch(0);
        });
        assert!(sequencer.into_sink().chunks(TEXT_BYTES).map(|text| text[0]).eq(0..=255));
    }
}
