//! Marks the answer of someone who practises a technique.

use serde::{Deserialize, Serialize};

use super::{Board, Level, Step, Technique};
use crate::board::{Candidate, Grid};

/// What a player says of one candidate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Claim {
    /// The cell must hold the digit.
    Place(Candidate),
    /// The cell can't hold the digit.
    Remove(Candidate),
}

/// How a [`Claim`] stands as an answer to an exercise.
#[derive(Clone, Debug)]
pub enum Review {
    /// It is the conclusion of this step, which is one of the technique's.
    Found(Step),
    /// It is true, but no step of the technique concludes it. A simple technique that does is named.
    TrueOtherwise(Option<Technique>),
    /// The solution contradicts it.
    False,
    /// The board has no such candidate, so there was nothing to decide.
    NoCandidate,
}

impl Claim {
    const fn candidate(self) -> Candidate {
        let (Self::Place(candidate) | Self::Remove(candidate)) = self;
        candidate
    }

    fn is_conclusion_of(self, step: &Step) -> bool {
        match self {
            Self::Place(candidate) => step.placements.contains(&candidate),
            Self::Remove(candidate) => step.eliminations.contains(&candidate),
        }
    }
}

impl Board {
    /// Whether the claim follows from a step of the technique. `solution` is that of this board.
    pub fn review(&self, technique: Technique, claim: Claim, solution: &Grid) -> Review {
        let Candidate { cell, digit } = claim.candidate();
        if !self.digits(cell).contains(digit) {
            return Review::NoCandidate;
        }
        if (solution.get(cell) == Some(digit)) != matches!(claim, Claim::Place(_)) {
            return Review::False;
        }
        let concluding = |techniques| self.first_step_where(techniques, |step| claim.is_conclusion_of(step));
        match concluding(std::slice::from_ref(&technique)) {
            Some(step) => Review::Found(step),
            // Chains and nets can prove nearly anything that is true, so to name one would teach nothing.
            None => Review::TrueOtherwise(concluding(Technique::up_to(Level::Hard)).map(|step| step.technique)),
        }
    }
}

impl Review {
    /// What to tell the player who made the claim.
    pub fn reply(&self, claim: Claim) -> String {
        let Candidate { cell, digit } = claim.candidate();
        match (self, claim) {
            (Self::Found(_), _) => "You found it.".into(),
            (Self::TrueOtherwise(Some(other)), _) => format!("True, but by another technique: {}.", other.title()),
            (Self::TrueOtherwise(None), _) => "True, but not in one step of this technique.".into(),
            (Self::False, Claim::Place(_)) => format!("No, {cell} is not {digit}."),
            (Self::False, Claim::Remove(_)) => format!("No, {digit} can't be removed from {cell}."),
            (Self::NoCandidate, _) => format!("{digit} is not a candidate in {cell}."),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Solver;

    fn reviewer(example: Technique) -> impl Fn(Technique, Claim) -> Review {
        let lesson = example.lesson();
        let solution = *Solver::Fast.solve(lesson.example.grid()).proper().unwrap();
        move |technique, claim| lesson.board().review(technique, claim, &solution)
    }

    #[test]
    fn every_technique_accepts_its_conclusions_and_refuses_their_opposites() {
        for &technique in Technique::ALL {
            let (review, steps) = (reviewer(technique), technique.lesson().board().available_steps(&[technique]));
            let placed = |step: &Step| step.placements.first().map(|&at| (Claim::Place(at), Claim::Remove(at)));
            let removed = |step: &Step| step.eliminations.last().map(|&at| (Claim::Remove(at), Claim::Place(at)));
            let claims: Vec<_> =
                steps.iter().find_map(placed).into_iter().chain(steps.iter().find_map(removed)).collect();
            assert!(!claims.is_empty(), "{technique}");
            for (right, opposite) in claims {
                let Review::Found(step) = review(technique, right) else { panic!("{technique} refuses {right:?}") };
                assert!(step.technique == technique && right.is_conclusion_of(&step), "{technique}");
                assert!(matches!(review(technique, opposite), Review::False), "{technique} accepts {opposite:?}");
            }
        }
    }

    #[test]
    fn a_true_claim_of_another_technique_is_told_from_a_false_one() {
        let (review, single) = (reviewer(Technique::NakedSingle), Technique::NakedSingle.lesson().step().placements[0]);
        let reply = |claim| review(Technique::XWing, claim).reply(claim);
        assert_eq!(reply(Claim::Place(single)), "True, but by another technique: Naked Single.");
        assert!(reply(Claim::Remove(single)).starts_with("No, "));
        let absent = (!crate::DigitSet::of(single.digit)).iter().next().unwrap();
        assert!(reply(Claim::Remove(Candidate::new(single.cell, absent))).contains("not a candidate"));
    }
}
