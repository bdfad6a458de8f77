//! Runs a command on several threads, with the output in the order that one thread would give.
//!
//! ```text
//!                       +-> thread: job 0 -+
//! source of jobs -------+-> thread: job 1 -+--> reorder buffer --> console
//! (batches or numbers)  +-> thread: job 2 -+
//! ```
//!
//! [`scheduler`] is that picture, and [`reorder`] is its buffer. The jobs come from [`batches`] for a command that
//! reads puzzles, and from [`numbers`] for one that makes them. A command writes a batch's answers to a [`Report`].
//! Within one job, `rate` and `select` spread the batch's puzzles over a [`RaterPool`].

mod batches;
pub mod numbers;
mod options;
mod rater_pool;
mod reorder;
mod report;
mod scheduler;

pub use batches::{BatchSize, run, run_between};
pub use options::{Options, Threads};
pub use rater_pool::RaterPool;
pub use report::{Form, Report};
