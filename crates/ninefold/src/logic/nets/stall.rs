//! Where a run has no single left, and further techniques may help it on.

use std::ops::Range;

use super::run::{Fact, GROUP_SLOTS, LEMMA, Lemma, Moment, Run, Setting};
use super::web::{Group, Literal, Node, Web, partner, size};
use crate::board::{Candidate, CandidateSet};
use crate::cancel::Cancellable;
use crate::logic::{Board, Technique, targets::Targets};

/// Adds eliminations to a stalled run, if it can. It may search in turn, and so be cancelled.
pub(crate) type Aid<'a> = &'a mut dyn FnMut(&mut Stall<'_>) -> Cancellable<()>;

pub(crate) struct Stall<'a> {
    pub(super) run: &'a mut Run,
    setting: Setting<'a>,
    /// The board under the assumption.
    pub(super) board: Board,
    /// The candidates that the assumption has ruled out.
    removed: CandidateSet,
    moment: Moment,
    /// How many of the run's pairs a [`Closure`](super::Closure) has taken in, once it has seen this run.
    pub(super) linked: Option<usize>,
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
    pub(super) fn new(setting: Setting<'a>, run: &'a mut Run) -> Self {
        Self {
            run,
            board: *setting.board,
            setting,
            removed: CandidateSet::EMPTY,
            moment: Moment::default(),
            linked: None,
        }
    }

    /// Goes on with the run until it clashes, or the aid has no more to give.
    pub(super) fn overcome(mut self, aid: Aid<'_>) -> Cancellable<()> {
        while self.run.clash.is_none() && self.ask(aid)? {
            self.run.spread(&mut self.setting);
        }
        Ok(())
    }

    /// Returns whether the aid helped.
    fn ask(&mut self, aid: Aid<'_>) -> Cancellable<bool> {
        let now = Moment { ons: self.run.trail(true).len(), offs: self.run.trail(false).len() };
        self.run.advance(self.setting.web, &mut self.board, self.moment, now);
        self.run.trail(false)[self.moment.offs..]
            .iter()
            .for_each(|&node| self.removed.insert(self.setting.web.candidate(node)));
        self.moment = now;
        if !self.board.empty().is_empty() {
            aid(self)?;
        }
        Ok(self.is_helped())
    }

    pub(crate) fn board(&self) -> &Board {
        &self.board
    }

    /// That of the board before the assumption.
    pub(crate) fn web(&self) -> &'a Web {
        self.setting.web
    }

    /// Whether a node is neither true nor false.
    #[inline]
    pub(super) fn is_open(&self, node: Node) -> bool {
        self.run.fact(Literal::off(node)).depth | self.run.fact(Literal::on(node)).depth == 0
    }

    /// The nodes that are true or false.
    pub(super) fn settled(&self) -> impl Iterator<Item = Node> {
        self.run.trail(false).iter().chain(self.run.trail(true)).copied()
    }

    /// As [`Web::partner`], among the open nodes.
    #[inline]
    pub(crate) fn partner(&self, group: Group, node: Node) -> Node {
        partner(self.setting.tallies.of(group), node)
    }

    /// Lists the groups that have come down to two open nodes. Returns how many the run has listed in all.
    pub(super) fn list_pairs(&mut self) -> usize {
        let (web, mut groups) = (self.web(), Targets::<{ GROUP_SLOTS / 64 }>::EMPTY);
        for &node in &self.run.trail(false)[self.run.paired..] {
            for group in web.groups(node) {
                groups.insert_if(self.is_pair(group), group);
            }
        }
        self.run.paired = self.run.trail(false).len();
        for group in groups.iter() {
            let earlier = |later, node| std::hint::select_unpredictable(self.is_open(node), node, later);
            let first = web.padded_members(group).into_iter().rfold(0, earlier);
            self.run.pairs.push((group, [first, self.partner(group, first)]));
        }
        self.run.pairs.len()
    }

    /// Those of the listed groups that still have two open nodes.
    #[inline]
    pub(super) fn pairs(&self, listed: Range<usize>) -> impl Iterator<Item = (Group, [Node; 2])> {
        self.run.pairs[listed].iter().copied().filter(|&(group, _)| self.is_pair(group))
    }

    #[inline]
    fn is_pair(&self, group: Group) -> bool {
        size(self.setting.tallies.of(group)) == 2
    }

    /// Whether something has been added since the run stalled.
    pub(super) fn is_helped(&self) -> bool {
        self.run.trail(false).len() > self.moment.offs
    }

    /// Adds a finding, unless it holds without the assumption.
    pub(super) fn add(&mut self, finding: &Finding) {
        let (premises, web, run) = (finding.scope & self.removed, self.setting.web, &mut *self.run);
        if premises.is_empty() {
            return;
        }
        let first = run.premises.len();
        premises.iter().for_each(|candidate| run.premises.push(web.node(candidate)));
        let deepest = run.premises[first..].iter().map(|&node| run.fact(Literal::off(node)).depth).max();
        let fact = Fact { cause: LEMMA + run.lemmas.len() as u16, depth: deepest.unwrap_or(0) + 1 };
        let eliminations = finding.eliminations & *self.board.candidates();
        let mut is_used = false;
        for cell in eliminations.cells() {
            for digit in self.board.digits(cell).iter().filter(|&digit| eliminations[digit].contains(cell)) {
                is_used |= run.add(Literal::off(web.node(Candidate::new(cell, digit))), fact);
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

    /// Adds findings on [`Stall::board`]. Returns whether any helped.
    pub(crate) fn add_all(&mut self, findings: &[Finding]) -> bool {
        findings.iter().for_each(|finding| self.add(finding));
        self.is_helped()
    }
}
