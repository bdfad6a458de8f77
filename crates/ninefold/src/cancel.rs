//! Cancellation of long searches.

use std::ops::ControlFlow;

/// Lets a caller end a search early. Every method whose name ends in `_while` takes one.
///
/// It is made from a closure that says whether the result is still wanted. The search polls that closure on its own
/// thread, many times a second, so the closure should be cheap: it may read a flag, or compare a clock with a deadline.
/// At the first `false` the search returns `None`, and never a part of its result. Quick work may end without a poll.
///
/// ```
/// use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
///
/// use ninefold::{Grid, Solver};
///
/// let is_cancelled = AtomicBool::new(false);
/// std::thread::scope(|scope| {
///     let count = scope.spawn(|| Solver::Fast.count_while(&Grid::EMPTY, u64::MAX, &|| !is_cancelled.load(Relaxed)));
///     is_cancelled.store(true, Relaxed);
///     assert_eq!(count.join().unwrap(), None);
/// });
/// ```
#[derive(Clone, Copy)]
pub struct Cancel<'a> {
    is_wanted: Option<&'a dyn Fn() -> bool>,
}

/// Within the engine, a search that was cancelled returns this error, so that `?` takes it past every caller and none
/// can mistake it for "nothing found".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cancelled;

/// The result of a search that can be cancelled.
pub(crate) type Cancellable<T> = Result<T, Cancelled>;

impl Cancel<'_> {
    /// Lets the search run to its end.
    pub const NEVER: Self = Self { is_wanted: None };

    /// Polls the closure, for a caller's own loop around several searches.
    #[inline]
    pub fn is_requested(self) -> bool {
        self.is_wanted.is_some_and(|is_wanted| !is_wanted())
    }

    #[inline]
    pub(crate) fn check(self) -> Cancellable<()> {
        if self.is_requested() { Err(Cancelled) } else { Ok(()) }
    }

    /// Polls the closure, for work that ends by breaking.
    #[inline]
    pub fn proceed(self) -> ControlFlow<()> {
        if self.is_requested() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

impl<'a, F: Fn() -> bool> From<&'a F> for Cancel<'a> {
    fn from(is_wanted: &'a F) -> Self {
        Self { is_wanted: Some(is_wanted) }
    }
}

impl<'a, 'f: 'a> From<&'a (dyn Fn() -> bool + 'f)> for Cancel<'a> {
    fn from(is_wanted: &'a (dyn Fn() -> bool + 'f)) -> Self {
        Self { is_wanted: Some(is_wanted) }
    }
}

/// Runs a search to its end.
#[inline]
pub(crate) fn uncancelled<T>(search: impl FnOnce(Cancel<'static>) -> Option<T>) -> T {
    search(Cancel::NEVER).expect("nothing cancels it")
}
