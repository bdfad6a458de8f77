//! Rates the puzzles of one batch on several threads.
//!
//! A rating takes microseconds for one puzzle and seconds for the next, so no size of job suits both. A job therefore
//! stays a large batch, and a pool of threads takes its puzzles one at a time, oldest batch first. The job's own thread
//! only proves uniqueness and writes, so it is free to send on each answer as soon as that is there.

use std::{
    cell::RefCell,
    sync::{
        OnceLock,
        atomic::{AtomicUsize, Ordering},
        mpsc::{self, Receiver, RecvTimeoutError},
    },
    time::Duration,
};

use ninefold::{Proper, Rater, logic::Improper};
use ninefold_formats::Batch;
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::options::{Options, cores};
use super::report::Report;
use crate::{output, status::Status};

/// How often a slow batch is checked for new answers. Waking a thread for each would cost more than an easy puzzle.
const POLL_INTERVAL: Duration = Duration::from_millis(20);

thread_local! {
    static RATER: RefCell<Rater> = RefCell::default();
}

/// Threads that each keep a [`Rater`].
pub struct RaterPool(ThreadPool);

/// One puzzle, and the place for its answer. An improper puzzle gets none.
struct Task<T> {
    puzzle: Result<Proper, Improper>,
    answer: OnceLock<T>,
}

/// The answer for one record, which may not be ready yet.
pub struct Pending<'a, T> {
    task: &'a Task<T>,
    /// Nothing is sent on this channel. It disconnects when the whole batch is answered.
    batch_done: &'a Receiver<()>,
}

impl RaterPool {
    /// Starts the threads, or ends the process if the system refuses them.
    pub fn new(options: &Options) -> Self {
        // A pool's idle threads look for work in each other's queues, so hundreds of them would crowd out the rest.
        let threads = options.threads().min(cores());
        match ThreadPoolBuilder::new().num_threads(threads).build() {
            Ok(pool) => Self(pool),
            Err(error) => output::fail(&format!("cannot start the threads: {error}; try a lower `--threads`")).exit(),
        }
    }

    /// Starts `work` on the batch's proper puzzles, and gives `write` a pending answer for each good record.
    pub fn answer<T: Send + Sync>(
        &self,
        batch: &Batch,
        work: impl Fn(&mut Rater, &Proper) -> T + Sync,
        write: impl FnOnce(Vec<Pending<'_, T>>),
    ) {
        let tasks: Vec<_> =
            batch.puzzle_batch().proper().map(|puzzle| Task { puzzle, answer: OnceLock::new() }).collect();
        let next = AtomicUsize::new(0);
        let run_tasks = |rater: &mut Rater| {
            while let Some(task) = tasks.get(next.fetch_add(1, Ordering::Relaxed)) {
                if let Ok(puzzle) = &task.puzzle {
                    task.answer.get_or_init(|| work(rater, puzzle));
                }
            }
        };
        let (sender, batch_done) = mpsc::channel();
        self.0.in_place_scope(|scope| {
            for sender in std::iter::repeat_n(sender, self.0.current_num_threads().min(tasks.len())) {
                scope.spawn(|_| {
                    RATER.with_borrow_mut(run_tasks);
                    drop(sender);
                });
            }
            write(tasks.iter().map(|task| Pending { task, batch_done: &batch_done }).collect());
        });
    }
}

impl<'a, T> Pending<'a, T> {
    /// Waits for the answer, after sending on the report's finished rows. An improper puzzle raises the exit status.
    pub fn wait(self, report: &mut Report<'_>) -> Result<&'a T, Improper> {
        if let Err(improper) = self.task.puzzle {
            report.raise(Status::Negative);
            return Err(improper);
        }
        while self.task.answer.get().is_none() {
            report.flush_rows();
            if self.batch_done.recv_timeout(POLL_INTERVAL) == Err(RecvTimeoutError::Disconnected) {
                break;
            }
        }
        Ok(self.task.answer.get().expect("the pool answers every proper puzzle"))
    }
}
