//! Long work: without the interpreter's lock, on several threads, and ended by Ctrl-C.
//!
//! Threads last only for one call. A pool would not survive the `fork` of `multiprocessing`.

use std::{
    cell::Cell,
    num::NonZero,
    ops::RangeInclusive,
    panic::resume_unwind,
    sync::{
        Mutex, OnceLock, PoisonError,
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::{Duration, Instant},
};

use pyo3::prelude::*;

use crate::errors::value_error;
use crate::vocabulary::Whole;

/// How often the calling thread takes the lock, to let Python handle signals.
const PULSE: Duration = Duration::from_millis(50);

/// Small enough shares that no thread is left long with the last one.
const SHARES_EACH: usize = 8;

const MOST_THREADS: usize = 1024;

/// Says whether to go on. Once it says no, what the work returns is ignored.
pub type IsWanted<'a> = &'a dyn Fn() -> bool;

/// How many threads may work. In Python, `None` is one for each core.
#[derive(Clone, Copy)]
pub struct Crew(usize);

impl FromPyObject<'_, '_> for Crew {
    type Error = PyErr;

    fn extract(threads: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        static CORES: OnceLock<usize> = OnceLock::new();
        match threads.extract()? {
            None => Ok(Self(*CORES.get_or_init(|| thread::available_parallelism().map_or(1, NonZero::get)))),
            Some(Whole(threads @ 1..=MOST_THREADS)) => Ok(Self(threads)),
            Some(_) => Err(value_error(format!("expected 1 to {MOST_THREADS} threads"))),
        }
    }
}

impl Crew {
    pub fn share_size(self, total: usize, sizes: RangeInclusive<usize>) -> usize {
        let even = if self.0 == 1 { total } else { total.div_ceil(self.0 * SHARES_EACH) };
        even.clamp(*sizes.start(), *sizes.end())
    }

    /// Works on every share, until the first error or signal.
    pub fn run<S>(
        self,
        py: Python<'_>,
        shares: impl ExactSizeIterator<Item = S> + Send,
        work: impl Fn(S, IsWanted<'_>) -> PyResult<()> + Sync,
    ) -> PyResult<()> {
        let (threads, shares, failure) = (self.0.min(shares.len()), Mutex::new(shares), OnceLock::new());
        let take = || shares.lock().unwrap_or_else(PoisonError::into_inner).next();
        let work_while = |is_wanted: IsWanted<'_>| {
            while let Some(share) = is_wanted().then(take).flatten() {
                if let Err(error) = work(share, is_wanted) {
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
                let is_wanted = watching(&failure);
                work_while(&is_wanted);
                while all_done.recv_timeout(PULSE) == Err(RecvTimeoutError::Timeout) {
                    is_wanted();
                }
            });
        });
        failure.into_inner().map_or(Ok(()), Err)
    }
}

/// Works on the calling thread. The work returns `None` only if it was not wanted.
pub fn alone<T: Send>(py: Python<'_>, work: impl FnOnce(IsWanted<'_>) -> Option<T> + Send) -> PyResult<T> {
    let failure = OnceLock::new();
    let outcome = py.detach(|| work(&watching(&failure)));
    failure.into_inner().map_or_else(|| Ok(outcome.expect("it was wanted to the end")), Err)
}

/// Waits for work that can't be stopped part-way. After a signal, its thread is left to end alone.
pub fn aside<T: Send + 'static>(py: Python<'_>, work: impl FnOnce() -> T + Send + 'static) -> PyResult<T> {
    let (working, done) = mpsc::channel::<()>();
    let worker = thread::Builder::new().spawn(move || {
        let _working = working;
        work()
    })?;
    alone(py, move |is_wanted| {
        while done.recv_timeout(PULSE) == Err(RecvTimeoutError::Timeout) {
            is_wanted().then_some(())?;
        }
        Some(worker.join().unwrap_or_else(|panic| resume_unwind(panic)))
    })
}

/// Python handles signals only on its main thread, so this is for the calling one.
fn watching(failure: &OnceLock<PyErr>) -> impl Fn() -> bool {
    let last_pulse = Cell::new(Instant::now());
    move || {
        if last_pulse.get().elapsed() >= PULSE {
            if let Some(Err(signal)) = Python::try_attach(|py| py.check_signals()) {
                let _ = failure.set(signal);
            }
            last_pulse.set(Instant::now());
        }
        failure.get().is_none()
    }
}
