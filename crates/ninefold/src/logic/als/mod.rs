//! Finders.

pub(crate) mod sets;

use super::{Board, Flow, Sink, Technique};

pub(super) fn find(_: &Board, _: Technique, _: Sink<'_>) -> Flow {
    Flow::Continue(())
}
