//! Runs a command over all records, on several threads, with the output in input order.
//!
//! Every thread does every job: it reads a batch while it holds the inputs' lock, answers it, and hands the text to
//! the [`Sequencer`]. A thread set aside for reading or writing would compete with the others for a core.

mod crew;
mod report;
mod sequencer;
pub mod series;

use std::{
    num::NonZero,
    sync::Mutex,
    thread::{self, Scope},
    time::Duration,
};

use ninefold_formats::Batch;

use crate::input::{Inputs, Origin, Selection};
use crate::output::{self, Console, Passage, Progress};
use crate::status::Status;
pub use crew::Crew;
pub use report::{Form, Report};
use sequencer::Sequencer;

/// How long a pipe gets to close after its first puzzle, for that to count as the only one and be drawn.
const PICTURE_PATIENCE: Duration = Duration::from_millis(30);

/// The options of every command that answers puzzle by puzzle.
#[derive(Clone, clap::Args)]
pub struct Options {
    #[command(flatten)]
    selection: Selection,

    /// Print one JSON object for each puzzle
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    threads: Threads,
}

#[derive(Clone, clap::Args)]
pub struct Threads {
    /// Work on this many threads [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Threads {
    pub fn count(&self) -> usize {
        self.threads.map_or_else(cores, usize::from)
    }
}

fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}

impl Options {
    pub fn is_json(&self) -> bool {
        self.json
    }

    pub fn threads(&self) -> usize {
        self.threads.count()
    }

    /// The same options, for a command that needs each record's own text.
    pub fn keeping_sources(&self) -> Self {
        let mut options = self.clone();
        options.selection.keeps_sources = true;
        options
    }
}

/// How many records a command wants at a time. It gets fewer when no more are ready.
#[derive(Clone, Copy)]
pub struct BatchSize {
    /// The fewest that are worth a thread.
    pub least: usize,
    pub most: usize,
}

impl BatchSize {
    /// For the engine's batch calls, which have a fixed cost to spread. Larger batches would fall out of the cache.
    pub const BULK: Self = Self { least: 512, most: 4096 };

    /// For when any one puzzle may be slow enough to deserve a thread of its own.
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

/// As [`run`], with some text before all rows and some after them.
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
    let pipeline = Pipeline {
        feed: Mutex::new(Feed { inputs, batches: 0, records: 0 }),
        size,
        threads: options.threads(),
        form: if options.json { Form::Json } else { Form::Line },
        may_draw: !options.json && console.is_terminal(),
        is_typed,
        answer,
        progress: &progress,
        sequencer: Sequencer::new(console),
    };
    thread::scope(|scope| pipeline.work(scope, pipeline.threads - 1));
    let mut console = pipeline.sequencer.into_sink();
    console.write_stdout(footer().as_bytes());
    console.finish()
}

struct Pipeline<'a, F> {
    feed: Mutex<Feed>,
    size: BatchSize,
    threads: usize,
    form: Form,
    /// Whether a lone puzzle is drawn.
    may_draw: bool,
    /// Someone who types waits for each answer, so any puzzle that comes by itself counts as alone.
    is_typed: bool,
    answer: F,
    progress: &'a Progress,
    sequencer: Sequencer<Console>,
}

/// The inputs, and how much of them has been handed out.
struct Feed {
    inputs: Inputs,
    batches: u64,
    records: usize,
}

/// A batch's place in the run.
struct Job {
    number: u64,
    first_record: u64,
    origin: Origin,
    form: Form,
    is_last: bool,
}

impl<F: Fn(&Batch, &mut Report<'_>) + Sync> Pipeline<'_, F> {
    /// Answers batches until there are none. Each thread starts the next of `more_threads` once it has seen that
    /// there is more to read, so a small input starts none.
    fn work<'scope>(&'scope self, scope: &'scope Scope<'scope, '_>, mut more_threads: usize) {
        let _guard = ExitOnPanic;
        let mut batch = Batch::with_capacity(self.size.most);
        let mut passage = Passage::new();
        while let Some(job) = self.next_job(&mut batch) {
            if more_threads > 0 && !job.is_last {
                // If the system refuses a thread, those already running do its work.
                let _ = thread::Builder::new().spawn_scoped(scope, move || self.work(scope, more_threads - 1));
                more_threads = 0;
            }
            let mut report = Report::new(&self.sequencer, &mut passage, &job);
            (self.answer)(&batch, &mut report);
            report.finish();
        }
    }

    fn next_job(&self, batch: &mut Batch) -> Option<Job> {
        let mut feed = self.feed.lock().ok()?;
        let (number, first_record) = (feed.batches, feed.records as u64);
        let may_draw = self.may_draw && (number == 0 || self.is_typed);
        let patience = if may_draw { PICTURE_PATIENCE } else { Duration::ZERO };
        // Only the search for a second record shows that the first is alone.
        let limit = self.size.after(feed.records, self.threads).max(if may_draw { 2 } else { 1 });

        let origin = feed.inputs.read(batch, limit, patience)?;
        feed.batches += 1;
        feed.records = feed.records.saturating_add(batch.len());
        self.progress.add_read(batch.len() as u64, origin.bytes);

        let is_last = feed.inputs.is_finished();
        let form = if may_draw && (is_last || self.is_typed) && batch.len() == 1 { Form::Picture } else { self.form };
        Some(Job { number, first_record, origin, form, is_last })
    }
}

/// Without this, the other threads would wait for ever for the output of one that panicked.
struct ExitOnPanic;

impl Drop for ExitOnPanic {
    fn drop(&mut self) {
        if thread::panicking() {
            Status::Error.exit();
        }
    }
}
