use crate::board::Grid;

/// How many solutions a puzzle has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// No solution.
    None,
    /// Exactly one solution: the puzzle's givens, and entries everywhere else.
    Unique(Grid),
    /// Two solutions or more.
    Multiple,
}

impl Verdict {
    /// The solution, if there is exactly one.
    #[inline]
    pub const fn solution(&self) -> Option<&Grid> {
        match self {
            Self::Unique(solution) => Some(solution),
            Self::None | Self::Multiple => None,
        }
    }

    /// The only solution, or else what is wrong.
    pub const fn proper(&self) -> Result<&Grid, Improper> {
        match self {
            Self::Unique(solution) => Ok(solution),
            Self::None => Err(Improper::None),
            Self::Multiple => Err(Improper::Multiple),
        }
    }

    /// The number of solutions, up to two.
    #[inline]
    pub const fn count(&self) -> u64 {
        match self {
            Self::None => 0,
            Self::Unique(_) => 1,
            Self::Multiple => 2,
        }
    }

    /// `none`, `unique` or `multiple`.
    pub const fn name(&self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Unique(_) => "unique",
            Self::Multiple => "multiple",
        }
    }
}

/// The puzzle has no solution or several. [`Diagnosis`](crate::Diagnosis) says why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Improper {
    /// No solution.
    #[error("the puzzle has no solution")]
    None,
    /// Two solutions or more.
    #[error("the puzzle has more than one solution")]
    Multiple,
}

impl From<Improper> for Verdict {
    fn from(improper: Improper) -> Self {
        match improper {
            Improper::None => Self::None,
            Improper::Multiple => Self::Multiple,
        }
    }
}
