//! Follows every assumption on a board, and compares the runs to see what must hold.

use super::graph::{CandidateGraph, Literal, Node};
use super::plan::{Conclusion, FalseAssumptions, Plan, Proofs, Reason};
use super::run::{Propagation, Run, RunContext, Tallies};
use super::stalled::{LemmaFinder, StalledRun};
use super::tracer::Tracer;
use crate::board::{CandidateSet, Cell, Digit};
use crate::cancel::{Cancel, Cancellable};
use crate::logic::Board;

/// The number of words that hold a bit for each literal of an empty grid.
const MOST_WORDS: usize = (2 * Cell::COUNT * Digit::COUNT).div_ceil(64);

/// The runs from all assumptions on one board, and what they prove. Searching again reuses its memory.
#[derive(Default)]
pub(crate) struct NetSearch {
    pub(crate) graph: CandidateGraph,
    /// One run for each assumption, by its [`Literal::index`].
    pub(super) runs: Vec<Run>,
    /// For each run, a row of `words` words with a bit for each fact in its trails, by [`Literal::index`]. The facts
    /// that several runs have in common are then the AND of their rows:
    ///
    /// ```text
    ///                       bit 0          bit 1         bit 2
    ///                    node 0 false   node 0 true   node 1 false   ..
    /// if node 0 is false      1              0             0
    /// if node 0 is true       0              1             1
    /// ..
    /// ```
    reached: Vec<u64>,
    words: usize,
    tallies: Tallies,
    pub(super) tracer: Tracer,
    /// The hashes of the different nested proofs in the proof that was measured last.
    proof_hashes: Vec<u64>,
    /// For each literal, its best proof so far.
    found: Vec<Option<Conclusion>>,
    /// The size of the smallest proof so far.
    smallest: u32,
    /// How many times a proof has been put into `found`.
    noted: u32,
}

impl NetSearch {
    /// Builds the graph of a board. Any number of plans may then be tried on that board.
    pub(crate) fn prepare(&mut self, board: &Board) {
        self.graph.rebuild(board);
    }

    /// Forgets all runs and conclusions.
    pub(crate) fn restart(&mut self) {
        let literals = 2 * self.graph.len();
        self.runs.resize_with(self.runs.len().max(literals), Run::default);
        self.words = literals.div_ceil(64);
        self.reached.clear();
        self.reached.resize(literals * self.words, 0);
        self.forget_conclusions();
    }

    fn forget_conclusions(&mut self) {
        self.found.clear();
        self.found.resize(2 * self.graph.len(), None);
        (self.smallest, self.noted) = (u32::MAX, 0);
    }

    /// Follows one assumption, or goes on with its run if it has been followed since the last restart. Returns whether
    /// it ends in a clash.
    pub(crate) fn assume(
        &mut self,
        board: &Board,
        plan: &Plan,
        assumption: Literal,
        finder: Option<LemmaFinder<'_>>,
        cancel: Cancel<'_>,
    ) -> Cancellable<bool> {
        let run = &mut self.runs[assumption.index()];
        let reached = &mut self.reached[assumption.index() * self.words..][..self.words];
        let mut context =
            RunContext { board, graph: &self.graph, propagation: plan.propagation, tallies: &mut self.tallies };
        let mut known = [0; 2];
        // A run that has been followed has at least reached its own assumption.
        if reached[assumption.index() / 64] != 0 {
            known = [false, true].map(|is_on| run.trail(is_on).len());
            run.resume(&mut context);
        } else {
            run.follow(&mut context, assumption);
        }
        if let Some(finder) = finder {
            // Without a lemma finder a run takes about a microsecond, so one poll for the whole search is enough.
            cancel.check()?;
            StalledRun::new(context, run).extend_with(finder)?;
        }
        if plan.propagation != Propagation::OneDigit {
            for (is_on, known) in [false, true].into_iter().zip(known) {
                for index in run.trail(is_on)[known..].iter().map(|&node| Literal::new(node, is_on).index()) {
                    reached[index / 64] |= 1 << (index % 64);
                }
            }
        }
        Ok(run.clash.is_some())
    }

    /// How many facts follow from an assumption that has been followed.
    pub(super) fn consequence_count(&self, assumption: Literal) -> usize {
        [false, true].into_iter().map(|is_on| self.runs[assumption.index()].trail(is_on).len()).sum()
    }

    /// Searches the prepared board afresh. Returns whether anything was concluded.
    pub(crate) fn run(
        &mut self,
        board: &Board,
        plan: &Plan,
        finder: Option<LemmaFinder<'_>>,
        cancel: Cancel<'_>,
    ) -> Cancellable<bool> {
        self.restart();
        self.resume(board, plan, finder, cancel)
    }

    /// Like [`NetSearch::run`], but each run goes on from where it stalled in the last search.
    ///
    /// That search must have been on the same board, and both must use [`Propagation::Dynamic`]. The new lemma finder
    /// must try all that the last one tried, before anything else. Then the runs are the same as if they began again.
    pub(crate) fn resume(
        &mut self,
        board: &Board,
        plan: &Plan,
        mut finder: Option<LemmaFinder<'_>>,
        cancel: Cancel<'_>,
    ) -> Cancellable<bool> {
        cancel.check()?;
        if self.has_conclusions() {
            self.forget_conclusions();
        }
        let has_finder = finder.is_some();
        let mut assume = |search: &mut Self, assumption| {
            let finder = finder.as_deref_mut().map(|finder| finder as LemmaFinder<'_>);
            search.assume(board, plan, assumption, finder, cancel)
        };
        for node in self.graph.nodes() {
            assume(self, Literal::on(node))?;
        }
        // A cell's only candidate is a naked single, which needs no net.
        let [naked_singles] = board.cells_by_count();
        for node in self.graph.nodes() {
            if self.graph.lies_in(node, naked_singles) {
                continue;
            }
            self.note_clash(plan, Literal::on(node));
            let has_consequences = has_finder || self.has_strong_link(node);
            if has_consequences && (plan.false_assumptions == FalseAssumptions::All || self.is_promising(plan, node)) {
                assume(self, Literal::off(node))?;
                self.note_clash(plan, Literal::off(node));
            }
        }
        if plan.propagation != Propagation::OneDigit {
            for node in self.graph.nodes() {
                if !self.graph.lies_in(node, naked_singles) {
                    self.compare_around(plan, node);
                }
            }
        }
        Ok(self.has_conclusions())
    }

    pub(crate) fn has_conclusions(&self) -> bool {
        self.noted > 0
    }

    /// Whether a node is in a group of two. If it is not, its being false makes no single.
    fn has_strong_link(&self, node: Node) -> bool {
        self.graph.groups(node).iter().any(|&group| self.graph.members(group).len() == 2)
    }

    /// Whether assuming a node to be false could prove anything, judging by the runs from true nodes.
    ///
    /// A true rival makes the node false, so the rival's run holds all that the node's being false leads to. If that
    /// run has no clash, there is no contradiction to find. If such runs also have no fact in common with the run from
    /// the node's being true, there is no agreement to find either.
    fn is_promising(&self, plan: &Plan, node: Node) -> bool {
        let rivals = self.graph.rivals(node, plan.propagation == Propagation::OneDigit);
        let assumptions = rivals.iter().map(|&rival| Literal::on(rival));
        let mut without_clash = assumptions.filter(|rival| self.runs[rival.index()].clash.is_none());
        let mut common = [0; MOST_WORDS];
        common[..self.words].copy_from_slice(self.reached(Literal::on(node)));
        without_clash.all(|rival| self.keep_reached(&mut common[..self.words], rival))
    }

    #[inline]
    fn reached(&self, assumption: Literal) -> &[u64] {
        &self.reached[assumption.index() * self.words..][..self.words]
    }

    /// Removes from a row of `facts` those that an assumption has not led to. Returns whether any is left.
    #[inline]
    fn keep_reached(&self, facts: &mut [u64], assumption: Literal) -> bool {
        let mut left = 0;
        for (word, reached) in facts.iter_mut().zip(self.reached(assumption)) {
            *word &= reached;
            left |= *word;
        }
        left != 0
    }

    /// Notes the contradiction that a followed assumption ended in, if it did.
    pub(super) fn note_clash(&mut self, plan: &Plan, assumption: Literal) {
        let run = &self.runs[assumption.index()];
        if let Some(node) = run.clash {
            let least = run.fact(Literal::on(node)).depth + run.fact(Literal::off(node)).depth;
            self.note(plan, assumption.opposite(), Reason::Contradiction, least.into());
        }
    }

    /// Compares the cases of the node itself, of each house in which it comes first, and of its cell if it comes last
    /// there. Calling this for every node therefore compares the cases of each group once.
    pub(crate) fn compare_around(&mut self, plan: &Plan, node: Node) {
        let [cell, houses @ ..] = self.graph.groups(node);
        if plan.propagation == Propagation::Dynamic && self.graph.members(cell).len() > 2 {
            self.compare(plan, Reason::Agreement(node));
        }
        for house in houses {
            if matches!(*self.graph.members(house), [first, _, ..] if first == node) {
                self.compare(plan, Reason::House(house));
            }
        }
        if self.graph.members(cell).last() == Some(&node) {
            self.compare(plan, Reason::Cell(cell));
        }
    }

    /// Notes every fact that all the cases lead to.
    #[inline]
    fn compare(&mut self, plan: &Plan, reason: Reason) {
        let (cases, count) = self.cases(reason, Literal::default());
        let (cases, mut common) = (&cases[..count], [u64::MAX; MOST_WORDS]);
        let common = &mut common[..self.words];
        if !cases.iter().all(|&case| self.keep_reached(common, case)) {
            return;
        }
        let mut left: u32 = common.iter().map(|word| if *word == 0 { 0 } else { word.count_ones() }).sum();
        for is_on in [true, false] {
            for place in 0..self.runs[cases[0].index()].trail(is_on).len() {
                if left == 0 {
                    return;
                }
                let literal = Literal::new(self.runs[cases[0].index()].trail(is_on)[place], is_on);
                if common[literal.index() / 64] >> (literal.index() % 64) & 1 != 0 {
                    left -= 1;
                    let least = cases.iter().map(|case| u32::from(self.runs[case.index()].fact(literal).depth)).sum();
                    self.note(plan, literal, reason, least);
                }
            }
        }
    }

    /// The assumptions of a proof of `literal`, at the start of an array, and how many there are.
    #[inline]
    fn cases(&self, reason: Reason, literal: Literal) -> ([Literal; 9], usize) {
        let mut cases = [literal.opposite(); 9];
        match reason {
            Reason::Contradiction => (cases, 1),
            Reason::Agreement(node) => {
                (cases[0], cases[1]) = (Literal::on(node), Literal::off(node));
                (cases, 2)
            }
            Reason::Cell(group) | Reason::House(group) => {
                cases.iter_mut().zip(self.graph.members(group)).for_each(|(case, &node)| *case = Literal::on(node));
                (cases, self.graph.members(group).len())
            }
        }
    }

    /// Keeps a proof if it is the best so far for its literal, and the plan may need it. It has at least `least` facts.
    #[inline]
    fn note(&mut self, plan: &Plan, literal: Literal, reason: Reason, least: u32) {
        let known = self.found[literal.index()];
        let known_size = known.map_or(u32::MAX, |known| known.size);
        let largest_needed = match plan.proofs {
            Proofs::Smallest => self.smallest,
            Proofs::SmallestOfEach => u32::MAX,
            Proofs::AnyUpTo(size) if known.is_some() && known_size <= size => return,
            Proofs::AnyUpTo(size) => self.smallest.max(size),
        };
        let bound = known_size.min(largest_needed);
        if least > bound {
            return;
        }
        let mut conclusion = Conclusion { literal, reason, size: least, order: self.noted };
        // The branches of a static proof are plain chains, so their depths are their exact sizes.
        if plan.propagation != Propagation::Static {
            conclusion.size = self.measure(&conclusion, bound);
        }
        let is_single = literal.is_on() && self.graph.members(self.graph.groups(literal.node())[0]).len() == 1;
        if conclusion.size <= bound && known.is_none_or(|known| conclusion.rank() < known.rank()) && !is_single {
            self.found[literal.index()] = Some(conclusion);
            self.smallest = self.smallest.min(conclusion.size);
            self.noted += 1;
        }
    }

    /// The branches of a proof, each as its assumption and its last fact.
    #[inline]
    pub(super) fn branches(&self, conclusion: &Conclusion) -> impl Iterator<Item = (Literal, Literal)> + use<> {
        let Conclusion { literal, reason, .. } = *conclusion;
        let (cases, count) = self.cases(reason, literal);
        let clash = self.runs[cases[0].index()].clash.filter(|_| reason == Reason::Contradiction);
        // A contradiction has one assumption but two branches, which make one node true and false.
        (0..count.max(2)).map(move |index| match clash {
            Some(node) => (cases[0], Literal::new(node, index == 0)),
            None => (cases[index], literal),
        })
    }

    /// The size of a proof, or any number above `bound` if it is larger than that.
    fn measure(&mut self, conclusion: &Conclusion, bound: u32) -> u32 {
        let mut size = 0;
        self.proof_hashes.clear();
        for (assumption, end) in self.branches(conclusion) {
            let run = &self.runs[assumption.index()];
            size += self.tracer.trace(&self.graph, run, end, (bound - size) as usize).len() as u32;
            if !run.lemmas.is_empty() {
                for lemma in self.tracer.facts.iter().filter_map(|&fact| run.lemma(fact)) {
                    if lemma.size > 0 && !self.proof_hashes.contains(&lemma.proof_hash) {
                        self.proof_hashes.push(lemma.proof_hash);
                        size += lemma.size;
                    }
                }
            }
            if size > bound {
                break;
            }
        }
        size
    }

    /// Whether a proof has another net in it.
    pub(super) fn is_nested(&mut self, conclusion: &Conclusion) -> bool {
        self.measure(conclusion, u32::MAX);
        !self.proof_hashes.is_empty()
    }

    /// What has been concluded, the smallest proof first. Besides the proofs that the plan asked for, the list may have
    /// larger ones that were met on the way.
    pub(crate) fn conclusions(&self) -> Vec<Conclusion> {
        let mut conclusions: Vec<Conclusion> = self.found.iter().flatten().copied().collect();
        conclusions.sort_unstable_by_key(|conclusion| (conclusion.rank(), conclusion.order));
        conclusions
    }

    /// The false candidate, or the other digits in the cell of a true one.
    pub(crate) fn eliminations(&self, conclusion: &Conclusion) -> CandidateSet {
        self.graph.eliminations(conclusion.literal)
    }
}
