//! A plain search for a way to make every truth come true.

use crate::board::generic::CandidateSet;
use crate::board::{Candidate, Geometry, Layout};

/// Whether one member of each truth can be chosen, with none that is barred and no two that exclude each other.
///
/// To assume a candidate, bar all that it excludes. It stays free itself, so the truths that have it can choose it.
pub(super) fn is_possible<L: Layout>(
    geometry: &impl Geometry<L>,
    truths: &[CandidateSet<L>],
    barred: CandidateSet<L>,
) -> bool {
    can_meet(geometry, &truths.iter().map(|&members| members - barred).collect::<Vec<_>>())
}

/// Tries each member of the truth that has the fewest, so whatever is forced comes before any real choice.
fn can_meet<L: Layout>(geometry: &impl Geometry<L>, truths: &[CandidateSet<L>]) -> bool {
    let after = |choice: Candidate| {
        let excluded = geometry.excluded_by(choice);
        let unmet = truths.iter().filter(|members| !members.contains(choice));
        unmet.map(|&members| members - excluded).collect::<Vec<_>>()
    };
    let tightest = truths.iter().min_by_key(|members| members.len());
    tightest.is_none_or(|members| members.iter().any(|choice| can_meet(geometry, &after(choice))))
}
