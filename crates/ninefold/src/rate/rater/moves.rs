//! What a method hands back to the main loop.

use crate::board::CandidateSet;
use crate::rate::scale::{Method, Rating};

/// One step, or several of one method that are taken together.
pub(super) struct Move {
    pub(super) method: Method,
    pub(super) rating: Rating,
    /// A placement is the elimination of its cell's other candidates.
    pub(super) eliminations: CandidateSet,
}

impl Move {
    pub(super) fn new(method: Method, eliminations: CandidateSet) -> Self {
        Self { method, rating: method.base(), eliminations }
    }
}
