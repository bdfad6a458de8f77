//! The jobs of a command that has no input. Each is a range of numbers, such as those of the puzzles to generate.
//!
//! A row may take microseconds or seconds. So the first job has one number, and jobs grow while they are quick.

use std::{
    ops::Range,
    time::{Duration, Instant},
};

use super::scheduler::{self, JobOutput, Source};
use crate::output::{Console, Progress};
use crate::status::Status;

/// About how long a job should take, and so how long a finished row may wait to be shown.
const TARGET_TIME: Duration = Duration::from_millis(200);
const MOST_ROWS: u64 = 4096;
/// A job is at most this many times as large as the one before, since one quick row may have been luck.
const MOST_GROWTH: f64 = 8.0;

/// Goes through `numbers` once for each of `series`, such as each level's generator, and prints the rows that `make`
/// gives for them. Its first error ends the run.
pub fn run<T: Sync>(
    series: &[T],
    numbers: Range<u64>,
    threads: usize,
    make: impl Fn(&T, Range<u64>, &mut Rows<'_>) -> Result<(), String> + Sync,
) -> Status {
    let total = (numbers.end - numbers.start).saturating_mul(series.len() as u64);
    let mut console = Console::new(&Progress::counting(total));
    let source = Numbers { series: 0..series.len(), next: numbers.start, numbers, threads, job_size: 1 };
    let work = |job: &RangeJob, output: JobOutput<'_>| {
        let mut rows = Rows { output, last_sent: job.started };
        if let Err(message) = make(&series[job.series], job.numbers.clone(), &mut rows) {
            rows.output.chunk.add_error(Status::Negative, message);
        }
    };
    scheduler::run(source, threads, work, |chunk| {
        console.write_chunk(chunk);
        // The process ends at once, since other threads may be deep in rows that nobody will see.
        if chunk.status != Status::Success {
            console.finish().exit();
        }
    });
    console.finish()
}

/// Where a job's rows go.
pub struct Rows<'a> {
    output: JobOutput<'a>,
    last_sent: Instant,
}

impl Rows<'_> {
    /// Adds the row that `write` appends, without its line break.
    pub fn push(&mut self, write: impl FnOnce(&mut Vec<u8>)) {
        write(&mut self.output.chunk.text);
        self.output.chunk.end_row();
        if self.output.chunk.is_full() || self.last_sent.elapsed() > TARGET_TIME {
            self.output.send();
            self.last_sent = Instant::now();
        }
    }
}

/// The numbers that are not yet handed out.
struct Numbers {
    /// The indices of the series that are left. The first is the current one.
    series: Range<usize>,
    numbers: Range<u64>,
    /// The next number of the current series.
    next: u64,
    threads: usize,
    job_size: u64,
}

struct RangeJob {
    series: usize,
    numbers: Range<u64>,
    started: Instant,
}

impl Source for Numbers {
    type Job = RangeJob;

    fn next_job(&mut self, previous: Option<RangeJob>) -> Option<RangeJob> {
        if self.is_finished() {
            return None;
        }
        let series = self.series.start;
        // The speed of another series says nothing about this one.
        if let Some(previous) = previous.filter(|job| job.series == series) {
            let growth = TARGET_TIME.div_duration_f64(previous.started.elapsed()).min(MOST_GROWTH);
            let previous_size = previous.numbers.end - previous.numbers.start;
            self.job_size = ((previous_size as f64 * growth) as u64).clamp(1, MOST_ROWS);
        }
        // Near the end, jobs shrink so that every thread gets some of what is left.
        let size = self.job_size.min((self.numbers.end - self.next).div_ceil(self.threads as u64));
        let numbers = self.next..self.next + size;
        self.next = numbers.end;
        if self.next == self.numbers.end {
            self.series.start += 1;
            self.next = self.numbers.start;
            self.job_size = 1;
        }
        Some(RangeJob { series, numbers, started: Instant::now() })
    }

    fn is_finished(&self) -> bool {
        self.series.is_empty() || self.numbers.is_empty()
    }
}
