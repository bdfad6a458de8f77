//! Where a run has no single left, and further techniques may help it on.

use std::ops::ControlFlow::{self, Continue};

use super::run::{Fact, LEMMA, Lemma, Moment, Run};
use super::web::{Literal, Web};
use crate::board::{Candidate, CandidateSet, CellSet, DigitSet};
use crate::logic::subsets::{self, Kind};
use crate::logic::{Board, Technique, fish, locked};

/// Adds eliminations to a stalled run, if it can.
pub(crate) type Aid<'a> = &'a mut dyn FnMut(&mut Stall<'_>);

pub(crate) struct Stall<'a> {
    pub(super) run: &'a mut Run,
    web: &'a Web,
    /// The board under the assumption.
    board: Board,
    /// The candidates that the assumption has ruled out.
    removed: CandidateSet,
    moment: Moment,
}

/// An elimination, or several with one proof.
#[derive(Clone, Copy)]
pub(crate) struct Finding {
    pub(crate) technique: Technique,
    pub(crate) eliminations: CandidateSet,
    /// The candidates whose absence it relies on. It may hold others that are present.
    pub(crate) scope: CandidateSet,
    pub(crate) size: u32,
    pub(crate) identity: u64,
}

impl<'a> Stall<'a> {
    pub(super) fn new(board: &Board, web: &'a Web, run: &'a mut Run) -> Self {
        Self { run, web, board: *board, removed: CandidateSet::EMPTY, moment: Moment::default() }
    }

    /// Returns whether the aid helped.
    pub(super) fn ask(&mut self, aid: Aid<'_>) -> bool {
        let now = Moment { ons: self.run.trail(true).len(), offs: self.run.trail(false).len() };
        self.run.advance(self.web, &mut self.board, self.moment, now);
        self.run.trail(false)[self.moment.offs..]
            .iter()
            .for_each(|&node| self.removed.insert(self.web.candidate(node)));
        self.moment = now;
        if !self.board.empty().is_empty() {
            aid(self);
        }
        self.is_helped()
    }

    pub(crate) fn board(&self) -> &Board {
        &self.board
    }

    /// Whether something has been added since the run stalled.
    fn is_helped(&self) -> bool {
        self.run.trail(false).len() > self.moment.offs
    }

    /// Adds a finding, unless it holds without the assumption.
    fn add(&mut self, finding: &Finding) {
        let (premises, run) = (finding.scope & self.removed, &mut *self.run);
        if premises.is_empty() {
            return;
        }
        let first = run.premises.len();
        run.premises.extend(premises.iter().map(|candidate| self.web.node(candidate)));
        let deepest = run.premises[first..].iter().map(|&node| run.fact(Literal::off(node)).depth).max();
        let fact = Fact { cause: LEMMA + run.lemmas.len() as u16, depth: deepest.unwrap_or(0) + 1 };
        let eliminations = finding.eliminations & *self.board.candidates();
        let mut is_used = false;
        for cell in eliminations.cells() {
            for digit in eliminations.digits_in(cell) {
                is_used |= run.add(Literal::off(self.web.node(Candidate::new(cell, digit))), fact);
            }
        }
        if is_used {
            let Finding { technique, scope, size, identity, .. } = *finding;
            run.lemmas.push(Lemma {
                premises: first..run.premises.len(),
                technique,
                scope,
                size,
                identity,
                moment: self.moment,
            });
        } else {
            run.premises.truncate(first);
        }
    }

    /// Adds all pointing and claiming; or else all hidden pairs, or naked pairs, or X-Wings. Returns whether any helped.
    pub(crate) fn add_patterns(&mut self) -> bool {
        let board = &{ self.board };
        for technique in [Technique::Pointing, Technique::Claiming] {
            let _ = locked::each(board, technique, |locked| {
                self.add_pattern(
                    technique,
                    locked.effect(),
                    (locked.base.cells() - locked.cover.cells(), locked.digit.into()),
                )
            });
        }
        if !self.is_helped() {
            let _ = subsets::each(board, Kind::Hidden, 2, 5, |pair| {
                self.add_pattern(Technique::HiddenPair, pair.effect(), (pair.house.cells() - pair.cells, pair.digits))
            });
        }
        if !self.is_helped() {
            let _ = subsets::each(board, Kind::Naked, 2, 4, |pair| {
                self.add_pattern(Technique::NakedPair, pair.effect(), (pair.cells, !pair.digits))
            });
        }
        if !self.is_helped() {
            let _ = fish::basic::each(board, 2, |fish| {
                self.add_pattern(
                    Technique::XWing,
                    fish.effect(),
                    (fish.bases.cells() - fish.covers.cells(), fish.digit.into()),
                )
            });
        }
        self.is_helped()
    }

    fn add_pattern(
        &mut self,
        technique: Technique,
        effect: (CellSet, DigitSet),
        scope: (CellSet, DigitSet),
    ) -> ControlFlow<()> {
        let [eliminations, scope] = [effect, scope].map(|(cells, digits)| CandidateSet::product(cells, digits));
        self.add(&Finding { technique, eliminations, scope, size: 0, identity: 0 });
        Continue(())
    }

    /// Adds findings on [`Stall::board`]. Returns whether any helped.
    pub(crate) fn add_all(&mut self, findings: &[Finding]) -> bool {
        findings.iter().for_each(|finding| self.add(finding));
        self.is_helped()
    }
}
