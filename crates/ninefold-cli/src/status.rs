//! The exit status.

/// The statuses, for `--help`.
pub const HELP: &str = "Exit status: 0 all is well; 1 a negative answer; 2 bad input, usage or I/O.";

/// How a run went. The highest status of any part is that of the whole.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Success = 0,
    /// A puzzle had no solution, or several where one was needed.
    Negative = 1,
    /// Bad input, usage or I/O.
    Error = 2,
}

impl Status {
    pub fn raise(&mut self, to: Self) {
        *self = to.max(*self);
    }

    /// Ends the process without waiting for other threads.
    pub fn exit(self) -> ! {
        std::process::exit(self as i32)
    }
}
