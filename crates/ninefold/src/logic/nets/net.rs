//! The proof of a conclusion, spelled out as the pattern of a step.

use super::graph::{CandidateGraph, Literal};
use super::plan::{Conclusion, Reason};
use super::run::{Run, TrailMark};
use super::search::NetSearch;
use crate::board::{Candidate, CandidateSet, Nine};
use crate::cancel::Cancellable;
use crate::logic::{Argument, Board, Evidence, Role, Step, Strength, Technique, Truth};

/// Finds again the step behind a lemma, from its board, its technique and a candidate that it removes.
pub(super) type StepFinder<'a> = &'a mut dyn FnMut(&Board, Technique, Candidate) -> Cancellable<Step>;

/// Why a fact holds in its branch.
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

/// How the branches prove the conclusion.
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
    /// Each branch starts with its assumption, and lists every fact after those that it follows from.
    pub(in crate::logic) branches: Vec<Vec<Fact>>,
}

impl NetSearch {
    pub(super) fn step(
        &self,
        board: &Board,
        technique: Technique,
        conclusion: &Conclusion,
        find_step: StepFinder<'_>,
    ) -> Cancellable<Step> {
        let (mut branches, mut last) = (Vec::new(), conclusion.literal);
        for (assumption, end) in self.branches(conclusion) {
            // The two halves of a contradiction have the same assumption, so they are told as one branch.
            if branches.is_empty() || conclusion.reason != Reason::Contradiction {
                branches.push(Vec::new());
            }
            let facts = branches.last_mut().expect("one has been pushed");
            ProofBuilder { board, graph: &self.graph, run: &self.runs[assumption.index()], facts, find_step }
                .add_fact(end)?;
            last = end;
        }
        let shape = match conclusion.reason {
            Reason::Contradiction => Shape::Contradiction(self.graph.candidate(last.node())),
            Reason::Agreement(_) => Shape::Agreement,
            Reason::Cell(group) | Reason::House(group) => Shape::Cases(self.graph.truth(group)),
        };
        let net = Net { shape, branches };
        Ok(if conclusion.literal.is_on() {
            Step::placing(technique, self.graph.candidate(conclusion.literal.node()), net)
        } else {
            Step::eliminating(technique, self.eliminations(conclusion), net)
        })
    }
}

/// Puts the facts of one branch in order.
struct ProofBuilder<'a> {
    board: &'a Board,
    graph: &'a CandidateGraph,
    run: &'a Run,
    facts: &'a mut Vec<Fact>,
    find_step: StepFinder<'a>,
}

impl ProofBuilder<'_> {
    /// Adds a fact after all that it follows from, unless the branch has it already.
    fn add_fact(&mut self, literal: Literal) -> Cancellable<()> {
        let (graph, run) = (self.graph, self.run);
        let (candidate, is_on, fact) = (graph.candidate(literal.node()), literal.is_on(), run.fact(literal));
        if self.facts.iter().any(|added| (added.candidate, added.is_on) == (candidate, is_on)) {
            return Ok(());
        }
        let because = if let Some(lemma) = run.lemma(literal) {
            let mut board = *self.board;
            run.advance(graph, &mut board, TrailMark::default(), lemma.mark);
            let step = (self.find_step)(&board, lemma.technique, candidate)?;
            let premises = step.scope(self.board.geometry()) & (*self.board.candidates() - *board.candidates());
            premises.iter().try_for_each(|premise| self.add_fact(Literal::off(graph.node(premise))))?;
            Because::Step(Box::new((board, step)))
        } else {
            let mut added = Ok(());
            run.parents(graph, literal, |parent| added = added.and_then(|()| self.add_fact(parent)));
            added?;
            match (fact.depth, is_on) {
                (1, _) => Because::Assumed,
                (_, true) => Because::Last(graph.truth(fact.cause)),
                (_, false) => Because::Rival(graph.candidate(fact.cause)),
            }
        };
        self.facts.push(Fact { candidate, is_on, because });
        Ok(())
    }
}

impl Argument<Nine> for Net {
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
            Shape::Cases(Truth::Cell(cell)) => evidence.mark_cells([cell], Role::Pivot),
            Shape::Cases(Truth::House(house, _)) => evidence.mark_houses(house, Role::Base),
            Shape::Contradiction(clash) => evidence.mark_cells([clash.cell], Role::Extra),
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
