//! Runs long work without the interpreter's lock, on one thread or several, and ends it on Ctrl-C.
//!
//! Threads last only for one call. A pool would not survive the `fork` of `multiprocessing`.

use std::{
    cell::{Cell, LazyCell},
    num::NonZero,
    ops::RangeInclusive,
    sync::{
        Mutex, OnceLock, PoisonError,
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::{Duration, Instant},
};

use ninefold::Cancel;
use pyo3::prelude::*;

use crate::errors::value_error;
use crate::vocabulary::Unsigned;

/// How often the calling thread takes the lock, to let Python handle signals.
const SIGNAL_INTERVAL: Duration = Duration::from_millis(50);

/// With this many chunks for each thread, none is left working long on the last one while the others idle.
const CHUNKS_PER_THREAD: usize = 8;

const MOST_THREADS: usize = 1024;

/// How many threads may work. In Python, `None` is one for each core.
#[derive(Clone, Copy)]
pub struct Threads(usize);

impl FromPyObject<'_, '_> for Threads {
    type Error = PyErr;

    fn extract(threads: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        static CORES: OnceLock<usize> = OnceLock::new();
        match threads.extract()? {
            None => Ok(Self(*CORES.get_or_init(|| thread::available_parallelism().map_or(1, NonZero::get)))),
            Some(Unsigned(threads @ 1..=MOST_THREADS)) => Ok(Self(threads)),
            Some(_) => Err(value_error(format!("expected 1 to {MOST_THREADS} threads"))),
        }
    }
}

impl Threads {
    pub fn chunk_size(self, total: usize, sizes: RangeInclusive<usize>) -> usize {
        let even = if self.0 == 1 { total } else { total.div_ceil(self.0 * CHUNKS_PER_THREAD) };
        even.clamp(*sizes.start(), *sizes.end())
    }

    /// Works on every chunk, until the first error or signal. After that, what the work has written is ignored.
    pub fn run<S>(
        self,
        py: Python<'_>,
        chunks: impl ExactSizeIterator<Item = S> + Send,
        work: impl Fn(S, Cancel<'_>) -> PyResult<()> + Sync,
    ) -> PyResult<()> {
        let (threads, chunks, failure) = (self.0.min(chunks.len()), Mutex::new(chunks), OnceLock::new());
        let take = || chunks.lock().unwrap_or_else(PoisonError::into_inner).next();
        let work_while = |is_wanted: &dyn Fn() -> bool| {
            while let Some(chunk) = is_wanted().then(take).flatten() {
                if let Err(error) = work(chunk, is_wanted.into()) {
                    let _ = failure.set(error);
                }
            }
        };
        py.detach(|| {
            thread::scope(|scope| {
                let (working, all_done) = mpsc::channel::<()>();
                for working in std::iter::repeat_n(working, threads.saturating_sub(1)) {
                    // If the system refuses a thread, the others do its work.
                    let _ = thread::Builder::new().spawn_scoped(scope, || {
                        work_while(&|| failure.get().is_none());
                        drop(working);
                    });
                }
                let is_wanted = signal_watcher(&failure);
                work_while(&is_wanted);
                while all_done.recv_timeout(SIGNAL_INTERVAL) == Err(RecvTimeoutError::Timeout) {
                    is_wanted();
                }
            });
        });
        failure.into_inner().map_or(Ok(()), Err)
    }
}

/// Works on the calling thread, without the lock. The work returns `None` only if it is cancelled.
pub fn without_lock<T: Send>(py: Python<'_>, work: impl FnOnce(Cancel<'_>) -> Option<T> + Send) -> PyResult<T> {
    py.detach(|| until_signal(work))
}

/// As [`without_lock`], but leaves the lock as it is. For work that is nearly always quick, that costs less.
pub fn until_signal<T>(work: impl FnOnce(Cancel<'_>) -> Option<T>) -> PyResult<T> {
    let failure = OnceLock::new();
    let outcome = work((&signal_watcher(&failure)).into());
    failure.into_inner().map_or_else(|| Ok(outcome.expect("only a signal cancels it")), Err)
}

/// A closure that says whether the work may go on, and now and then lets Python handle signals. Python does that only
/// on its main thread, so this is for the calling thread alone.
fn signal_watcher(failure: &OnceLock<PyErr>) -> impl Fn() -> bool {
    // Quick work never polls, and so never reads the clock.
    let last_check = LazyCell::new(|| Cell::new(Instant::now()));
    move || {
        if last_check.get().elapsed() >= SIGNAL_INTERVAL {
            if let Some(Err(signal)) = Python::try_attach(|py| py.check_signals()) {
                let _ = failure.set(signal);
            }
            last_check.set(Instant::now());
        }
        failure.get().is_none()
    }
}
