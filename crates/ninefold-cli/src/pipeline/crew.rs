//! Shares out work that takes microseconds for one puzzle and seconds for the next.
//!
//! No size of batch suits both, so the crew's threads take a batch's puzzles one at a time, oldest batch first. The
//! pipeline's thread only proves uniqueness and writes, and so is free to send on each answer when it is there.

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

use super::{Options, Report};
use crate::{output, status::Status};

/// How often a slow batch is looked at for new answers. A signal for each would cost more than an easy puzzle does.
const GLANCE: Duration = Duration::from_millis(20);

thread_local! {
    static RATER: RefCell<Rater> = RefCell::default();
}

/// Threads that each keep a [`Rater`].
pub struct Crew(ThreadPool);

/// The answer for one record, which may still be in the making.
pub struct Pending<'a, T> {
    slot: &'a OnceLock<Result<T, Improper>>,
    /// Disconnects when the whole batch is answered.
    working: &'a Receiver<()>,
}

impl Crew {
    /// Ends the process if the system refuses the threads.
    pub fn new(options: &Options) -> Self {
        // A pool's idle threads look for work in each other's queues, so hundreds of them would crowd out the rest.
        let threads = options.threads().min(super::cores());
        Self(ThreadPoolBuilder::new().num_threads(threads).build().unwrap_or_else(|error| {
            output::fail(&format!("cannot start the threads: {error}; try a lower `--threads`")).exit()
        }))
    }

    /// Starts `work` on the batch's proper puzzles, and gives `write` an answer to wait for, for each good record.
    pub fn answer<T: Send + Sync>(
        &self,
        batch: &Batch,
        work: impl Fn(&mut Rater, &Proper) -> T + Sync,
        write: impl FnOnce(Vec<Pending<'_, T>>),
    ) {
        let tasks: Vec<_> = batch.puzzle_batch().proper().map(|proper| (proper, OnceLock::new())).collect();
        let next = AtomicUsize::new(0);
        let take_tasks = |rater: &mut Rater| {
            while let Some((proper, slot)) = tasks.get(next.fetch_add(1, Ordering::Relaxed)) {
                slot.get_or_init(|| proper.as_ref().map(|proper| work(rater, proper)).map_err(|&improper| improper));
            }
        };
        let (busy, working) = mpsc::channel();
        self.0.in_place_scope(|scope| {
            for busy in std::iter::repeat_n(busy, self.0.current_num_threads().min(tasks.len())) {
                scope.spawn(|_| {
                    RATER.with_borrow_mut(take_tasks);
                    drop(busy);
                });
            }
            write(tasks.iter().map(|(.., slot)| Pending { slot, working: &working }).collect());
        });
    }
}

impl<'a, T> Pending<'a, T> {
    /// The answer, unless the puzzle is not proper. Finished rows are sent on before any wait.
    pub fn wait(self, report: &mut Report<'_>) -> Result<&'a T, Improper> {
        while self.slot.get().is_none() {
            report.flush_rows();
            if self.working.recv_timeout(GLANCE) == Err(RecvTimeoutError::Disconnected) {
                break;
            }
        }
        let answer = self.slot.get().expect("the crew answers every puzzle");
        answer.as_ref().map_err(|&improper| {
            report.raise(Status::Negative);
            improper
        })
    }
}
