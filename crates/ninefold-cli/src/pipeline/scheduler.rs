//! Hands out numbered jobs to threads, and writes their output in the order of the numbers.
//!
//! All threads do the same: take the next job while holding the source's lock, do it, and pass its output to the
//! [`ReorderBuffer`]. No thread is set aside for reading or writing, since it would compete with the others for a core.
//!
//! The ordered parallel iterators of libraries don't fit here. They read ahead before they yield a result, so a pipe
//! that stays open would get no answer. They also yield one value a job, and a job here may write without end.

use std::{
    sync::Mutex,
    thread::{self, Scope},
};

use super::reorder::{Place, ReorderBuffer};
use crate::output::OutputChunk;
use crate::status::Status;

/// Where jobs come from. Only one thread at a time asks it.
pub trait Source: Send {
    type Job;

    /// The next job, which it may wait for, or `None` after the last.
    ///
    /// `previous` is the job that the asking thread has just done. A source may reuse its memory or note its time.
    fn next_job(&mut self, previous: Option<Self::Job>) -> Option<Self::Job>;

    /// Whether it is already known that no job is left.
    fn is_finished(&self) -> bool;
}

/// Where a job writes. Whatever is left in the chunk is sent when the job ends.
pub struct JobOutput<'a> {
    /// The job's place in the run, from 0.
    pub job_number: u64,
    pub chunk: &'a mut OutputChunk,
    submit: &'a mut dyn FnMut(&mut OutputChunk),
}

impl JobOutput<'_> {
    /// Sends the chunk now, and leaves it empty. It is written as soon as all earlier jobs have been.
    pub fn send(&mut self) {
        (self.submit)(self.chunk);
    }
}

/// Calls `work` on every job, on up to `threads` threads, and `write` on all their output in order.
pub fn run<S: Source>(
    source: S,
    threads: usize,
    work: impl for<'a> Fn(&'a S::Job, JobOutput<'a>) + Sync,
    write: impl FnMut(&OutputChunk) + Send,
) {
    let queue = Mutex::new(Queue { source, jobs_taken: 0 });
    let scheduler = Scheduler { queue, work, buffer: ReorderBuffer::new(write) };
    thread::scope(|scope| scheduler.run_thread(scope, threads - 1));
}

struct Scheduler<S, F, W> {
    queue: Mutex<Queue<S>>,
    work: F,
    buffer: ReorderBuffer<W>,
}

struct Queue<S> {
    source: S,
    jobs_taken: u64,
}

impl<S, F, W> Scheduler<S, F, W>
where
    S: Source,
    F: for<'a> Fn(&'a S::Job, JobOutput<'a>) + Sync,
    W: FnMut(&OutputChunk) + Send,
{
    /// Does jobs until there are none. Each thread starts the next of `more_threads` only once it has seen that more
    /// jobs may follow, so a small input starts none.
    fn run_thread<'scope>(&'scope self, scope: &'scope Scope<'scope, '_>, mut more_threads: usize) {
        let _guard = ExitOnPanic;
        let mut chunk = OutputChunk::new();
        let mut previous = None;
        loop {
            let Ok(mut queue) = self.queue.lock() else { return };
            let Some(job) = queue.source.next_job(previous) else { return };
            let job_number = queue.jobs_taken;
            queue.jobs_taken += 1;
            let is_last = queue.source.is_finished();
            drop(queue);

            if more_threads > 0 && !is_last {
                // If the system refuses a thread, those already running do its work.
                let _ = thread::Builder::new().spawn_scoped(scope, move || self.run_thread(scope, more_threads - 1));
                more_threads = 0;
            }
            self.run_job(&job, job_number, &mut chunk);
            previous = Some(job);
        }
    }

    fn run_job(&self, job: &S::Job, job_number: u64, chunk: &mut OutputChunk) {
        let mut place = Place { job: job_number, chunk: 0 };
        let mut submit = |chunk: &mut OutputChunk| {
            self.buffer.submit(chunk, place, place.next_chunk());
            place = place.next_chunk();
        };
        (self.work)(job, JobOutput { job_number, chunk, submit: &mut submit });
        self.buffer.submit(chunk, place, place.next_job());
    }
}

/// Ends the process if its thread panics. Otherwise the other threads would wait for ever for that thread's output.
struct ExitOnPanic;

impl Drop for ExitOnPanic {
    fn drop(&mut self) {
        if thread::panicking() {
            Status::Error.exit();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::{ops::Range, sync::Barrier};

    use super::*;

    impl Source for Range<u8> {
        type Job = u8;

        fn next_job(&mut self, _: Option<u8>) -> Option<u8> {
            self.next()
        }

        fn is_finished(&self) -> bool {
            self.is_empty()
        }
    }

    #[test]
    fn jobs_run_at_the_same_time_and_are_written_in_order() {
        // Job 0 can't begin to write until job 2 has begun, by which time the other thread has finished job 1.
        let barrier = Barrier::new(2);
        let work = |&job: &u8, mut output: JobOutput<'_>| {
            if job == 0 || job == 2 {
                barrier.wait();
            }
            output.chunk.text.push(b'A' + job);
            output.send();
            output.chunk.text.push(b'a' + job);
        };
        let mut written = Vec::<u8>::new();
        run(0..4, 2, work, |chunk| written.extend(&chunk.text));
        assert_eq!(written, b"AaBbCcDd");
    }
}
