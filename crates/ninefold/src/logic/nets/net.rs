//! A forcing chain or net as a step's pattern.

use super::run::{Moment, Run};
use super::search::{Conclusion, Reason, Search};
use super::web::{Literal, Web};
use crate::board::{Candidate, CandidateSet};
use crate::cancel::Cancellable;
use crate::logic::{Argument, Board, Evidence, Role, Step, Strength, Technique, Truth};

/// Finds again the step behind a lemma, from its board, its technique and a candidate that it removes.
pub(super) type Recall<'a> = &'a mut dyn FnMut(&Board, Technique, Candidate) -> Cancellable<Step>;

#[derive(Debug)]
pub(in crate::logic) enum Because {
    Assumed,
    /// This true candidate excludes it.
    Rival(Candidate),
    /// It is the last member of this truth.
    Last(Truth),
    /// This step, on the board under the assumption, removes it.
    Step(Box<(Board, Step)>),
}

#[derive(Debug)]
pub(in crate::logic) struct Fact {
    pub(in crate::logic) candidate: Candidate,
    pub(in crate::logic) is_on: bool,
    pub(in crate::logic) because: Because,
}

#[derive(Debug)]
pub(in crate::logic) enum Shape {
    /// The only branch makes this candidate both true and false.
    Contradiction(Candidate),
    /// The two branches take a candidate as true and as false.
    Agreement,
    /// There is a branch for each member.
    Cases(Truth),
}

#[derive(Debug)]
pub(in crate::logic) struct Net {
    pub(in crate::logic) shape: Shape,
    /// Each starts with its assumption, and has every fact after those that it follows from.
    pub(in crate::logic) branches: Vec<Vec<Fact>>,
}

impl Search {
    pub(super) fn step(
        &self,
        board: &Board,
        technique: Technique,
        conclusion: &Conclusion,
        recall: Recall<'_>,
    ) -> Cancellable<Step> {
        let (mut branches, mut last) = (Vec::new(), conclusion.literal);
        for (assumption, end) in self.branches(conclusion) {
            if branches.is_empty() || conclusion.reason != Reason::Contradiction {
                branches.push(Vec::new());
            }
            let facts = branches.last_mut().expect("one has been pushed");
            Teller { board, web: &self.web, run: &self.runs[assumption.index()], facts, recall }.tell(end)?;
            last = end;
        }
        let shape = match conclusion.reason {
            Reason::Contradiction => Shape::Contradiction(self.web.candidate(last.node())),
            Reason::Agreement(_) => Shape::Agreement,
            Reason::Cell(group) | Reason::House(group) => Shape::Cases(self.web.truth(group)),
        };
        Ok(match self.meaning(conclusion.literal) {
            (candidate, true) => Step::placing(technique, candidate, Net { shape, branches }),
            _ => Step::eliminating(technique, self.eliminations(conclusion), Net { shape, branches }),
        })
    }
}

/// Puts the facts of one branch in order.
struct Teller<'a> {
    board: &'a Board,
    web: &'a Web,
    run: &'a Run,
    facts: &'a mut Vec<Fact>,
    recall: Recall<'a>,
}

impl Teller<'_> {
    fn tell(&mut self, literal: Literal) -> Cancellable<()> {
        let (web, run) = (self.web, self.run);
        let (candidate, is_on, fact) = (web.candidate(literal.node()), literal.is_on(), run.fact(literal));
        if self.facts.iter().any(|told| (told.candidate, told.is_on) == (candidate, is_on)) {
            return Ok(());
        }
        let because = if let Some(lemma) = run.lemma(literal) {
            let mut board = *self.board;
            run.advance(web, &mut board, Moment::default(), lemma.moment);
            let step = (self.recall)(&board, lemma.technique, candidate)?;
            let premises = step.scope() & (*self.board.candidates() - *board.candidates());
            premises.iter().try_for_each(|premise| self.tell(Literal::off(web.node(premise))))?;
            Because::Step(Box::new((board, step)))
        } else {
            let mut told = Ok(());
            run.parents(web, literal, |parent| told = told.and_then(|()| self.tell(parent)));
            told?;
            match (fact.depth, is_on) {
                (1, _) => Because::Assumed,
                (_, true) => Because::Last(web.truth(fact.cause)),
                (_, false) => Because::Rival(web.candidate(fact.cause)),
            }
        };
        self.facts.push(Fact { candidate, is_on, because });
        Ok(())
    }
}

impl Argument for Net {
    fn truths(&self, truths: &mut Vec<Truth>) {
        let mut add = |truth: &Truth| {
            if !truths.contains(truth) {
                truths.push(truth.clone());
            }
        };
        if let Shape::Cases(truth) = &self.shape {
            add(truth);
        }
        for fact in self.branches.iter().flatten() {
            match &fact.because {
                Because::Last(truth) => add(truth),
                Because::Step(inner) => inner.1.truths().iter().for_each(&mut add),
                Because::Assumed | Because::Rival(_) => {}
            }
        }
    }

    fn draw(&self, board: &Board, evidence: &mut Evidence) {
        match self.shape {
            Shape::Cases(Truth::Cell(cell)) => evidence.mark_cells(cell, Role::Pivot),
            Shape::Cases(Truth::House(house, _)) => evidence.mark_houses(house, Role::Base),
            Shape::Contradiction(clash) => evidence.mark_cells(clash.cell, Role::Extra),
            _ => {}
        }
        for Fact { candidate, is_on, because } in self.branches.iter().flatten() {
            let role = if *is_on { Role::On } else { Role::Off };
            evidence
                .mark_candidates([*candidate], if matches!(because, Because::Assumed) { Role::Assumed } else { role });
            match because {
                Because::Rival(rival) => evidence.link([*rival], Strength::Weak, [*candidate]),
                Because::Last(truth) => {
                    let others = truth.members(board) - CandidateSet::from_iter([*candidate]);
                    evidence.link(others.iter(), Strength::Strong, [*candidate]);
                }
                Because::Assumed | Because::Step(_) => {}
            }
        }
    }
}
