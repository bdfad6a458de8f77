//! The jobs of a command that reads puzzles. Each is a batch of records from the inputs.

use std::time::Duration;

use ninefold_formats::Batch;

use super::options::Options;
use super::report::{BatchJob, Form, Report};
use super::scheduler::{self, Source};
use crate::input::Inputs;
use crate::output::{self, Console, Progress};
use crate::status::Status;

/// A pipe's first puzzle counts as its only one, and is drawn, if the pipe closes within this time.
const PICTURE_TIMEOUT: Duration = Duration::from_millis(30);

/// How many records a command wants at a time. It gets fewer when no more are ready.
#[derive(Clone, Copy)]
pub struct BatchSize {
    /// The fewest that are worth a thread.
    least: usize,
    most: usize,
}

impl BatchSize {
    /// This suits the engine's batch calls, which have a fixed cost to spread. Larger ones would not fit the cache.
    pub const BULK: Self = Self { least: 512, most: 4096 };

    /// This suits work in which any one puzzle may be slow enough to deserve a thread of its own.
    pub const UNEVEN: Self = Self { least: 1, ..Self::BULK };

    /// Batches grow with the records already read. So whenever the input ends, the last batch is a small part of a
    /// thread's work, and the others are not left idle for long.
    fn after(self, records: usize, threads: usize) -> usize {
        if threads == 1 { self.most } else { (records / (2 * threads)).clamp(self.least, self.most) }
    }
}

/// Calls `answer` on every batch of the inputs, and prints what it reports.
pub fn run(options: &Options, size: BatchSize, answer: impl Fn(&Batch, &mut Report<'_>) + Sync) -> Status {
    run_between(options, size, "", answer, String::new)
}

/// Works like [`run`], and also prints some text before all rows and some after them.
pub fn run_between(
    options: &Options,
    size: BatchSize,
    header: &str,
    answer: impl Fn(&Batch, &mut Report<'_>) + Sync,
    footer: impl FnOnce() -> String,
) -> Status {
    let inputs = Inputs::new(&options.selection);
    if let Err(clash) = inputs.check_apart_from(None) {
        return output::fail(&clash);
    }
    let is_typed = inputs.is_typed();
    // A bar would be drawn over what is being typed.
    let progress = if is_typed { Progress::hidden() } else { Progress::start(|| inputs.size()) };
    let mut console = Console::new(&progress);
    console.write_stdout(header.as_bytes());
    if is_typed {
        output::prompt();
    }
    let threads = options.threads();
    let batches = Batches {
        inputs,
        records_read: 0,
        size,
        threads,
        form: if options.is_json() { Form::Json } else { Form::Line },
        may_draw: !options.is_json() && console.is_terminal(),
        is_typed,
        progress,
    };
    scheduler::run(
        batches,
        threads,
        |job, output| {
            let mut report = Report::new(job, output);
            answer(&job.batch, &mut report);
            report.finish();
        },
        |chunk| console.write_chunk(chunk),
    );
    console.write_stdout(footer().as_bytes());
    console.finish()
}

/// The inputs, as a source of jobs.
struct Batches {
    inputs: Inputs,
    records_read: usize,
    size: BatchSize,
    threads: usize,
    form: Form,
    /// Whether the next batch is drawn if it turns out to be a lone puzzle.
    may_draw: bool,
    /// Someone who types waits for each answer, so any puzzle that comes by itself counts as alone.
    is_typed: bool,
    progress: Progress,
}

impl Source for Batches {
    type Job = BatchJob;

    fn next_job(&mut self, previous: Option<BatchJob>) -> Option<BatchJob> {
        let mut batch = previous.map_or_else(|| Batch::with_capacity(self.size.most), |job| job.batch);
        let mut limit = self.size.after(self.records_read, self.threads);
        let mut timeout = Duration::ZERO;
        if self.may_draw {
            // Only the search for a second record shows that the first is alone.
            limit = limit.max(2);
            timeout = PICTURE_TIMEOUT;
        }
        let origin = self.inputs.read(&mut batch, limit, timeout)?;
        let first_record = self.records_read as u64;
        self.records_read = self.records_read.saturating_add(batch.len());
        self.progress.add_read(batch.len() as u64, origin.bytes);

        let is_alone = batch.len() == 1 && (self.is_typed || self.inputs.is_finished());
        let form = if self.may_draw && is_alone { Form::Picture } else { self.form };
        if !self.is_typed {
            self.may_draw = false;
        }
        Some(BatchJob { batch, first_record, origin, form })
    }

    fn is_finished(&self) -> bool {
        self.inputs.is_finished()
    }
}
