//! A run in which propagation gives no more, and the lemmas that let it go on.

use std::ops::Range;

use super::graph::{CandidateGraph, Group, Literal, Node, partner, size};
use super::run::{Fact, GROUP_SLOTS, LEMMA, Lemma, Run, RunContext, TrailMark};
use crate::board::{Candidate, CandidateSet};
use crate::cancel::Cancellable;
use crate::logic::{Board, Technique, targets::Targets};

/// Adds eliminations to a stalled run, if it finds any. It may make a search of its own, so it can be cancelled.
pub(crate) type LemmaFinder<'a> = &'a mut dyn FnMut(&mut StalledRun<'_>) -> Cancellable<()>;

/// What a [`LemmaFinder`] sees of a run.
pub(crate) struct StalledRun<'a> {
    pub(super) run: &'a mut Run,
    context: RunContext<'a>,
    /// The board under the assumption.
    pub(super) board: Board,
    /// The candidates that the assumption has ruled out.
    removed: CandidateSet,
    /// The point of the run that `board` and `removed` have been brought up to.
    mark: TrailMark,
    /// How many of the run's pairs the lemma finder has taken in, for a finder that keeps count. It is `None` when a
    /// run begins or resumes.
    pub(crate) pairs_seen: Option<usize>,
}

/// An elimination, or several with one proof, that a lemma finder offers to a run.
#[derive(Clone, Copy)]
pub(crate) struct Finding {
    pub(crate) technique: Technique,
    pub(crate) eliminations: CandidateSet,
    /// The candidates whose absence it relies on. The set may also hold candidates that are present, which are ignored.
    pub(crate) scope: CandidateSet,
    /// The size of its proof, which is 0 for a simple pattern.
    pub(crate) size: u32,
    /// A hash that equal proofs share, so that a proof that is used twice counts once.
    pub(crate) proof_hash: u64,
}

impl<'a> StalledRun<'a> {
    pub(super) fn new(context: RunContext<'a>, run: &'a mut Run) -> Self {
        Self {
            run,
            board: *context.board,
            context,
            removed: CandidateSet::EMPTY,
            mark: TrailMark::default(),
            pairs_seen: None,
        }
    }

    /// Adds lemmas and propagates them by turns, until the run clashes or the finder has no more.
    pub(super) fn extend_with(mut self, finder: LemmaFinder<'_>) -> Cancellable<()> {
        while self.run.clash.is_none() && self.ask(finder)? {
            self.run.propagate(&mut self.context);
        }
        Ok(())
    }

    /// Brings the board up to date, and shows it to the finder. Returns whether the finder added anything.
    fn ask(&mut self, finder: LemmaFinder<'_>) -> Cancellable<bool> {
        let now = TrailMark { ons: self.run.trail(true).len(), offs: self.run.trail(false).len() };
        self.run.advance(self.context.graph, &mut self.board, self.mark, now);
        self.run.trail(false)[self.mark.offs..]
            .iter()
            .for_each(|&node| self.removed.insert(self.context.graph.candidate(node)));
        self.mark = now;
        if !self.board.empty().is_empty() {
            finder(self)?;
        }
        Ok(self.has_new_lemmas())
    }

    pub(crate) fn board(&self) -> &Board {
        &self.board
    }

    /// The graph of the board before the assumption.
    pub(crate) fn graph(&self) -> &'a CandidateGraph {
        self.context.graph
    }

    /// Whether a node is neither true nor false.
    #[inline]
    pub(crate) fn is_open(&self, node: Node) -> bool {
        self.run.fact(Literal::off(node)).depth | self.run.fact(Literal::on(node)).depth == 0
    }

    /// The nodes that are true or false.
    pub(crate) fn settled(&self) -> impl Iterator<Item = Node> {
        self.run.trail(false).iter().chain(self.run.trail(true)).copied()
    }

    /// As [`CandidateGraph::partner`], among the open nodes.
    #[inline]
    pub(crate) fn partner(&self, group: Group, node: Node) -> Node {
        partner(self.context.tallies.of(group), node)
    }

    /// Lists the groups that have come down to two open nodes. Returns how many the run has listed in all.
    pub(crate) fn list_pairs(&mut self) -> usize {
        let (graph, mut groups) = (self.graph(), Targets::<{ GROUP_SLOTS / 64 }>::EMPTY);
        for &node in &self.run.trail(false)[self.run.paired..] {
            for group in graph.groups(node) {
                groups.insert_if(self.is_pair(group), group);
            }
        }
        self.run.paired = self.run.trail(false).len();
        for group in groups.iter() {
            // Going backwards and keeping each open node leaves the first of them, without a branch.
            let earlier = |later, node| std::hint::select_unpredictable(self.is_open(node), node, later);
            let first = graph.padded_members(group).into_iter().rfold(0, earlier);
            self.run.pairs.push((group, [first, self.partner(group, first)]));
        }
        self.run.pairs.len()
    }

    /// Those of the listed groups that still have two open nodes.
    #[inline]
    pub(crate) fn pairs(&self, listed: Range<usize>) -> impl Iterator<Item = (Group, [Node; 2])> {
        self.run.pairs[listed].iter().copied().filter(|&(group, _)| self.is_pair(group))
    }

    #[inline]
    fn is_pair(&self, group: Group) -> bool {
        size(self.context.tallies.of(group)) == 2
    }

    /// Whether something has been added since the run stalled.
    pub(super) fn has_new_lemmas(&self) -> bool {
        self.run.trail(false).len() > self.mark.offs
    }

    /// Adds a finding as a lemma. One that needs none of the run's eliminations is left out, since it holds without the
    /// assumption and is a step of its own.
    pub(super) fn add(&mut self, finding: &Finding) {
        let (premises, graph, run) = (finding.scope & self.removed, self.context.graph, &mut *self.run);
        if premises.is_empty() {
            return;
        }
        let first = run.premises.len();
        premises.iter().for_each(|candidate| run.premises.push(graph.node(candidate)));
        let deepest = run.premises[first..].iter().map(|&node| run.fact(Literal::off(node)).depth).max();
        let fact = Fact { cause: LEMMA + run.lemmas.len() as u16, depth: deepest.unwrap_or(0) + 1 };
        let eliminations = finding.eliminations & *self.board.candidates();
        let mut is_used = false;
        for cell in eliminations.cells() {
            for digit in self.board.digits(cell).iter().filter(|&digit| eliminations[digit].contains(cell)) {
                is_used |= run.add(Literal::off(graph.node(Candidate::new(cell, digit))), fact);
            }
        }
        if is_used {
            let Finding { technique, scope, size, proof_hash, .. } = *finding;
            run.lemmas.push(Lemma {
                premises: first..run.premises.len(),
                technique,
                scope,
                size,
                proof_hash,
                mark: self.mark,
            });
        } else {
            run.premises.truncate(first);
        }
    }

    /// Adds findings that were made on [`StalledRun::board`]. Returns whether the run has gained anything.
    pub(crate) fn add_all(&mut self, findings: &[Finding]) -> bool {
        findings.iter().for_each(|finding| self.add(finding));
        self.has_new_lemmas()
    }
}
