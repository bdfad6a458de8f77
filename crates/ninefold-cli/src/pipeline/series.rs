//! Makes numbered rows on several threads, with the output in order. This is the pipeline for a run with no input.
//!
//! A row may take microseconds or seconds, so a thread starts with one, and takes more at a time while it is quick.

use std::{
    ops::Range,
    sync::Mutex,
    thread,
    time::{Duration, Instant},
};

use super::ExitOnPanic;
use super::sequencer::{Place, Sequencer};
use crate::output::{Console, Passage, Progress, Sink};
use crate::status::Status;

/// About how long a share of the work should take, and so how long a finished row may wait to be shown.
const PACE: Duration = Duration::from_millis(200);
const MOST_ROWS: u64 = 4096;

/// Calls `make` on the `numbers` of each of so many series, a share at a time. Its first error ends the run.
pub fn run(
    series: usize,
    numbers: Range<u64>,
    threads: usize,
    make: impl Fn(usize, Range<u64>, &mut Rows<'_>) -> Result<(), String> + Sync,
) -> Status {
    let total = (numbers.end - numbers.start).saturating_mul(series as u64);
    let sequencer = Sequencer::new(UntilFailure(Console::new(&Progress::counting(total))));
    let shares = Mutex::new(Shares { series: 0..series, next: numbers.start, numbers, threads, taken: 0, size: 1 });
    let shares = || shares.lock().expect("a panic ends the process");
    let take = || shares().take();
    let work = || {
        let (_guard, mut passage) = (ExitOnPanic, Passage::new());
        while let Some(Share { series, numbers, place }) = take() {
            let (started, size) = (Instant::now(), numbers.end - numbers.start);
            let mut rows = Rows { sequencer: &sequencer, passage: &mut passage, place, sent: started };
            if let Err(message) = make(series, numbers, &mut rows) {
                rows.passage.add_complaint(Status::Negative, message);
                return rows.submit(place.next_batch());
            }
            shares().set_pace(series, size, started.elapsed());
            rows.submit(place.next_batch());
        }
    };
    thread::scope(|scope| {
        for _ in 1..total.min(threads as u64) {
            // If the system refuses a thread, the others do its work.
            let _ = thread::Builder::new().spawn_scoped(scope, work);
        }
        work();
    });
    sequencer.into_sink().0.finish()
}

/// Where a share's rows go.
pub struct Rows<'a> {
    sequencer: &'a Sequencer<UntilFailure>,
    passage: &'a mut Passage,
    place: Place,
    sent: Instant,
}

impl Rows<'_> {
    /// Adds the row that `write` appends, without its line break.
    pub fn push(&mut self, write: impl FnOnce(&mut Vec<u8>)) {
        write(&mut self.passage.text);
        self.passage.end_row();
        if self.passage.is_full() || self.sent.elapsed() > PACE {
            self.submit(self.place.next_part());
        }
    }

    fn submit(&mut self, next: Place) {
        self.sequencer.submit(self.passage, self.place, next);
        (self.place, self.sent) = (next, Instant::now());
    }
}

/// The work that is not yet handed out.
struct Shares {
    series: Range<usize>,
    numbers: Range<u64>,
    /// The next number of the first series.
    next: u64,
    threads: usize,
    taken: u64,
    size: u64,
}

struct Share {
    series: usize,
    numbers: Range<u64>,
    place: Place,
}

impl Shares {
    fn take(&mut self) -> Option<Share> {
        if self.series.is_empty() || self.numbers.is_empty() {
            return None;
        }
        let size = self.size.min((self.numbers.end - self.next).div_ceil(self.threads as u64));
        let place = Place { batch: self.taken, part: 0 };
        let share = Share { series: self.series.start, numbers: self.next..self.next + size, place };
        (self.next, self.taken) = (self.next + size, self.taken + 1);
        if self.next == self.numbers.end {
            (self.series.start, self.next, self.size) = (self.series.start + 1, self.numbers.start, 1);
        }
        Some(share)
    }

    /// Growth is bounded, since one quick row may have been luck.
    fn set_pace(&mut self, series: usize, size: u64, time: Duration) {
        if series == self.series.start {
            self.size = ((size as f64 * PACE.div_duration_f64(time).min(8.0)) as u64).clamp(1, MOST_ROWS);
        }
    }
}

/// Ends the process once a failure is written, since other threads may be deep in rows that nobody will see.
struct UntilFailure(Console);

impl Sink for UntilFailure {
    fn write(&mut self, passage: &Passage) {
        self.0.write(passage);
        if passage.status != Status::Success {
            self.0.finish().exit();
        }
    }
}
