//! Long work: without the interpreter's lock, on several threads, and ended by Ctrl-C.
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
use crate::vocabulary::Whole;

/// How often the calling thread takes the lock, to let Python handle signals.
const PULSE: Duration = Duration::from_millis(50);

/// Small enough shares that no thread is left long with the last one.
const SHARES_EACH: usize = 8;

const MOST_THREADS: usize = 1024;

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

    /// Works on every share, until the first error or signal. After that, what the work has written is ignored.
    pub fn run<S>(
        self,
        py: Python<'_>,
        shares: impl ExactSizeIterator<Item = S> + Send,
        work: impl Fn(S, Cancel<'_>) -> PyResult<()> + Sync,
    ) -> PyResult<()> {
        let (threads, shares, failure) = (self.0.min(shares.len()), Mutex::new(shares), OnceLock::new());
        let take = || shares.lock().unwrap_or_else(PoisonError::into_inner).next();
        let work_while = |is_wanted: &dyn Fn() -> bool| {
            while let Some(share) = is_wanted().then(take).flatten() {
                if let Err(error) = work(share, is_wanted.into()) {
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

/// Works on the calling thread, without the lock. The work returns `None` only if it is cancelled.
pub fn alone<T: Send>(py: Python<'_>, work: impl FnOnce(Cancel<'_>) -> Option<T> + Send) -> PyResult<T> {
    py.detach(|| until_signal(work))
}

/// As [`alone`], but leaves the lock as it is. For work that is nearly always quick, that costs less.
pub fn until_signal<T>(work: impl FnOnce(Cancel<'_>) -> Option<T>) -> PyResult<T> {
    let failure = OnceLock::new();
    let outcome = work((&watching(&failure)).into());
    failure.into_inner().map_or_else(|| Ok(outcome.expect("only a signal cancels it")), Err)
}

/// Python handles signals only on its main thread, so this is for the calling one.
fn watching(failure: &OnceLock<PyErr>) -> impl Fn() -> bool {
    // Quick work never polls, and so never reads the clock.
    let last_pulse = LazyCell::new(|| Cell::new(Instant::now()));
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
