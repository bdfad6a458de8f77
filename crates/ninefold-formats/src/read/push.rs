//! The one way by which the parsers add a record to a batch.

use ninefold::Snapshot;

use super::place::Place;
use super::{answers, rules};
use crate::batch::{Batch, RawLabels};
use crate::error::Cause;

/// Adds a record that starts at `place`, or whose fault is there. Every layout's records come this way.
#[inline]
pub(super) fn push(place: Place, snapshot: Result<Snapshot, Cause>, labels: RawLabels<'_>, batch: &mut Batch) {
    if batch.context.is_in_doubt() {
        answers::resolve_doubt(snapshot.as_ref().ok(), batch);
    }
    match snapshot.and_then(|snapshot| rules::screened(Ok(snapshot), rules::of_labels(&labels).as_ref())) {
        Ok(snapshot) => batch.push(place.line, snapshot, labels),
        Err(cause) => batch.push_bad(place.bad(cause)),
    }
}
