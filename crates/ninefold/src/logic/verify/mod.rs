//! A second opinion on a step, from its truths, its evidence and its effect. It shares no code with the finders.

mod deadly;
mod proof;
mod shape;

use super::{Board, Evidence, Link, Role, Step, Strength, Technique, Truth};
use crate::board::generic::CandidateSet;
use crate::board::{AnyCellSet, AnyGrid, Candidate, Geometry, House, Layout, Nine};

/// What is wrong with a step.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Flaw<L: Layout = Nine> {
    /// It places nothing and removes nothing.
    #[error("the step changes nothing")]
    NoEffect,
    /// It places, removes or links a candidate that the board doesn't have.
    #[error("{0} is not a candidate")]
    Absent(Candidate),
    /// It relies on a filled cell, a digit that a house already has, or guardians of no deadly pattern.
    #[error("the step relies on something that doesn't hold here: {0:?}")]
    Untrue(Truth<L>),
    /// Its truths leave room for the opposite of this placement or elimination.
    #[error("the conclusion about {0} doesn't follow")]
    Unproved(Candidate),
    /// This link doesn't say what its strength claims.
    #[error("the link from {:?} to {:?} doesn't hold", .0.from, .0.to)]
    BadLink(Link),
    /// It may be sound, but it isn't the technique that it names.
    #[error("the step doesn't have the shape of {0}")]
    WrongShape(Technique),
}

impl Step {
    /// Confirms that the step's conclusion follows on this board, and that it has the shape of its technique.
    ///
    /// ```
    /// use ninefold::{Grid, logic};
    ///
    /// let puzzle: Grid = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
    /// let path = logic::explain(&puzzle).expect("a proper puzzle").path;
    /// assert!(path.iter().all(|(board, step)| step.verify(&board).is_ok()));
    /// assert!(path.steps[0].verify(&path.end()).is_err());
    /// # Ok::<(), ninefold::GridError>(())
    /// ```
    pub fn verify(&self, board: &Board) -> Result<(), Flaw> {
        check(self, board)
    }
}

/// [`Step::verify`] for any layout.
pub(super) fn check<L: Layout>(step: &Step<L>, board: &Board<L>) -> Result<(), Flaw<L>> {
    let geometry = board.geometry();
    let (truths, evidence) = (step.truths(), step.evidence(board));
    if step.placements.is_empty() && step.eliminations.is_empty() {
        return Err(Flaw::NoEffect);
    }
    let ends = evidence.links.iter().flat_map(|link| link.from.iter().chain(&link.to));
    let mut named = step.placements.iter().chain(&step.eliminations).chain(ends);
    if let Some(&absent) = named.find(|&&candidate| !board.candidates().contains(candidate)) {
        return Err(Flaw::Absent(absent));
    }
    if let Some(untrue) = truths.iter().find(|truth| !holds(truth, board, &evidence)) {
        return Err(Flaw::Untrue(untrue.clone()));
    }
    let members: Vec<CandidateSet<L>> = truths.iter().map(|truth| truth.members(board)).collect();
    let opposites = step.placements.iter().map(|&placed| (placed, [placed].into_iter().collect()));
    let mut opposites = opposites.chain(step.eliminations.iter().map(|&gone| (gone, geometry.excluded_by(gone))));
    if let Some((unproved, _)) = opposites.find(|(_, barred)| proof::is_possible(geometry, &members, *barred)) {
        return Err(Flaw::Unproved(unproved));
    }
    check_links(step.technique, board, &members, &evidence)?;
    shape::fits(step, board, &truths, &evidence).then_some(()).ok_or(Flaw::WrongShape(step.technique))
}

fn holds<L: Layout>(truth: &Truth<L>, board: &Board<L>, evidence: &Evidence) -> bool {
    match truth {
        Truth::Cell(cell) => board.empty().contains(*cell),
        Truth::House(house, digit) => !board.grid().cells_with(*digit).intersects(board.geometry().cells_of(*house)),
        Truth::Guardians(guardians) => deadly::pattern(guardians, board, evidence).is_some(),
    }
}

fn check_links<L: Layout>(
    technique: Technique,
    board: &Board<L>,
    truths: &[CandidateSet<L>],
    evidence: &Evidence,
) -> Result<(), Flaw<L>> {
    let geometry = board.geometry();
    // In a net, a strong link may rely on what the assumption has already ruled out.
    let is_net = matches!(technique, Technique::ForcingNet | Technique::NestedForcingNet);
    let marked_off = evidence.candidates.iter().filter(|mark| is_net && mark.role == Role::Off);
    let mut off: CandidateSet<L> = marked_off.map(|mark| mark.at).collect();
    for link in &evidence.links {
        let is_valid = match link.strength {
            Strength::Weak => link.from.iter().all(|&from| link.to.iter().all(|&to| geometry.excludes(from, to))),
            Strength::Strong => {
                let ends: CandidateSet<L> = link.from.iter().chain(&link.to).copied().collect();
                link.to.iter().any(|&to| exhausts_a_place(board, to, ends | off))
                    || !proof::is_possible(geometry, truths, ends)
            }
        };
        if !is_valid || link.from.is_empty() || link.to.is_empty() {
            return Err(Flaw::BadLink(link.clone()));
        }
        if is_net && link.strength == Strength::Weak {
            off |= link.to.iter().copied().collect();
        }
    }
    Ok(())
}

/// Whether `set` has all that is left of the candidate's cell, or of its digit in one of its houses.
fn exhausts_a_place<L: Layout>(board: &Board<L>, Candidate { cell, digit }: Candidate, set: CandidateSet<L>) -> bool {
    let in_house = |house: House| board.places(digit, house).is_subset(set[digit]);
    board.digits(cell).is_subset(set.digits_in(cell)) || board.geometry().houses_of(cell).any(in_house)
}
