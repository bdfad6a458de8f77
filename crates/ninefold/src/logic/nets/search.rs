//! Follows every assumption on a board, and compares the runs to see what must hold.

use super::proof::Tracer;
use super::run::{Rule, Run, Setting, Tallies};
use super::stall::{Aid, Stall};
use super::web::{Group, Literal, Node, Web};
use crate::board::{Candidate, CandidateSet, Cell, CellSet, Digit};
use crate::cancel::{Cancel, Cancellable};
use crate::logic::Board;

/// The words that hold a bit for each literal of an empty grid.
const MOST_WORDS: usize = (2 * Cell::COUNT * Digit::COUNT).div_ceil(64);

/// Why something must hold. Between proofs of one size, the earlier kind is preferred.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    /// It follows whether this node is true or false.
    Agreement(Node),
    /// It follows from each candidate of a cell.
    Cell(Group),
    /// It follows from each place of a digit in a house.
    House(Group),
    /// Its opposite leads to a clash.
    Contradiction,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Conclusion {
    pub(crate) literal: Literal,
    pub(crate) reason: Reason,
    /// The facts in each branch of the proof, and the sizes of the different lemmas among them.
    pub(crate) size: u32,
    /// How many conclusions were noted before it.
    order: u32,
}

impl Conclusion {
    fn rank(&self) -> (u32, u8) {
        let kind = match self.reason {
            Reason::Agreement(_) => 0,
            Reason::Cell(_) => 1,
            Reason::House(_) => 2,
            Reason::Contradiction => 3,
        };
        (self.size, kind)
    }
}

/// What to look for.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Plan {
    pub(crate) rule: Rule,
    /// Whether an assumption that leads to a clash is a conclusion.
    pub(crate) contradictions: bool,
    /// The cells that are assumed in. A house is split into cases only if its first place is one of them.
    pub(crate) starts: CellSet,
    /// Besides the smallest proof, the smallest for every conclusion is wanted if it is no larger than this.
    pub(crate) all_up_to: u32,
    /// Whether any proof up to that size will do.
    pub(crate) is_any_enough: bool,
    /// The candidates that are worth assuming, if that is known.
    pub(crate) only: Option<CandidateSet>,
    /// Whether to go on with the runs of the last search. That must have been dynamic too, on the same board, and with
    /// an aid that this one falls back from.
    pub(crate) resumes: bool,
    /// Whether to leave out the runs from false nodes that the runs from their rivals show to be idle.
    pub(crate) skips_idle: bool,
}

impl Plan {
    /// Every kind of conclusion, but only the one with the smallest proof.
    pub(crate) const fn best(rule: Rule) -> Self {
        Self {
            rule,
            contradictions: true,
            starts: CellSet::ALL,
            all_up_to: 0,
            is_any_enough: false,
            only: None,
            resumes: false,
            skips_idle: false,
        }
    }

    /// Every conclusion, each with its smallest proof.
    pub(crate) const fn each(rule: Rule) -> Self {
        Self { all_up_to: u32::MAX, ..Self::best(rule) }
    }
}

/// Searching again reuses its memory.
#[derive(Default)]
pub(crate) struct Search {
    pub(crate) web: Web,
    /// By the [`Literal::index`] of the assumption.
    pub(super) runs: Vec<Run>,
    /// For each run, `words` words with a bit for each fact in its trails, by [`Literal::index`]. What all the cases
    /// of a split have in common is then the AND of their rows:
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
    /// The best so far for each literal.
    found: Vec<Option<Conclusion>>,
    smallest: u32,
    noted: u32,
}

impl Search {
    /// Sets out a board. Any number of plans may then be tried on it.
    pub(crate) fn prepare(&mut self, board: &Board) {
        self.web.rebuild(board);
    }

    /// Forgets all runs and conclusions.
    pub(super) fn restart(&mut self) {
        let literals = 2 * self.web.len();
        self.runs.resize_with(self.runs.len().max(literals), Run::default);
        self.words = literals.div_ceil(64);
        self.reached.clear();
        self.reached.resize(literals * self.words, 0);
        self.forget_conclusions();
    }

    fn forget_conclusions(&mut self) {
        self.found.clear();
        self.found.resize(2 * self.web.len(), None);
        (self.smallest, self.noted) = (u32::MAX, 0);
    }

    /// Follows one assumption. Returns whether it ends in a clash.
    pub(super) fn assume(
        &mut self,
        board: &Board,
        plan: &Plan,
        assumption: Literal,
        aid: Option<Aid<'_>>,
        cancel: Cancel<'_>,
    ) -> Cancellable<bool> {
        let run = &mut self.runs[assumption.index()];
        let reached = &mut self.reached[assumption.index() * self.words..][..self.words];
        let mut setting = Setting { board, web: &self.web, rule: plan.rule, tallies: &mut self.tallies };
        let mut known = [0; 2];
        if plan.resumes && reached[assumption.index() / 64] != 0 {
            known = [false, true].map(|is_on| run.trail(is_on).len());
            run.resume(&mut setting);
        } else {
            run.follow(&mut setting, assumption);
        }
        if let Some(aid) = aid {
            // Without an aid a run takes about a microsecond, and one poll for the whole search is enough.
            cancel.check()?;
            Stall::new(setting, run).overcome(aid)?;
        }
        if plan.rule != Rule::OneDigit {
            for (is_on, known) in [false, true].into_iter().zip(known) {
                for index in run.trail(is_on)[known..].iter().map(|&node| Literal::new(node, is_on).index()) {
                    reached[index / 64] |= 1 << (index % 64);
                }
            }
        }
        Ok(run.clash.is_some())
    }

    /// How many facts follow from an assumption that has been followed.
    pub(super) fn reach(&self, assumption: Literal) -> usize {
        [false, true].into_iter().map(|is_on| self.runs[assumption.index()].trail(is_on).len()).sum()
    }

    /// Searches the prepared board. Returns whether anything was concluded.
    pub(crate) fn run(
        &mut self,
        board: &Board,
        plan: &Plan,
        mut aid: Option<Aid<'_>>,
        cancel: Cancel<'_>,
    ) -> Cancellable<bool> {
        cancel.check()?;
        if plan.resumes {
            self.forget_conclusions()
        } else {
            self.restart()
        }
        let starts = plan.starts - board.cells_by_count::<1>()[0];
        let is_wanted = |web: &Web, node| plan.only.as_ref().is_none_or(|only| only.contains(web.candidate(node)));
        for node in self.web.nodes() {
            if is_wanted(&self.web, node) {
                self.assume(board, plan, Literal::on(node), aid.as_deref_mut().map(|aid| aid as Aid<'_>), cancel)?;
            }
        }
        for node in self.web.nodes().filter(|_| plan.contradictions) {
            if self.web.lies_in(node, starts) {
                self.note_clash(plan, Literal::on(node));
                if (aid.is_some() || !self.is_inert(node)) && !(plan.skips_idle && self.is_idle(plan, node)) {
                    self.assume(board, plan, Literal::off(node), aid.as_deref_mut().map(|aid| aid as Aid<'_>), cancel)?;
                    self.note_clash(plan, Literal::off(node));
                }
            }
        }
        if plan.rule != Rule::OneDigit {
            for node in self.web.nodes() {
                if self.web.lies_in(node, starts) && is_wanted(&self.web, node) {
                    self.compare_around(plan, node);
                }
            }
        }
        Ok(self.noted > 0)
    }

    /// Whether a node is in no group of two, so that its being false leads nowhere by itself.
    fn is_inert(&self, node: Node) -> bool {
        self.web.groups(node).iter().all(|&group| self.web.members(group).len() != 2)
    }

    /// Whether its being false can lead neither to a clash, nor to anything that its being true leads to.
    ///
    /// A true rival makes it false, so a rival's run that ends without a clash has all that would follow.
    fn is_idle(&self, plan: &Plan, node: Node) -> bool {
        let rivals = self.web.rivals(node, plan.rule == Rule::OneDigit).iter().map(|&rival| Literal::on(rival));
        let mut bounds = rivals.filter(|rival| self.runs[rival.index()].clash.is_none());
        let mut common = [0; MOST_WORDS];
        common[..self.words].copy_from_slice(self.reached(Literal::on(node)));
        bounds.any(|rival| !self.keep_reached(&mut common[..self.words], rival))
    }

    #[inline]
    fn reached(&self, assumption: Literal) -> &[u64] {
        &self.reached[assumption.index() * self.words..][..self.words]
    }

    /// Keeps the facts that an assumption has led to. Returns whether any is left.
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

    /// Splits into cases the node itself, the houses in which it comes first, and the cell in which it comes last.
    fn compare_around(&mut self, plan: &Plan, node: Node) {
        let [cell, houses @ ..] = self.web.groups(node);
        if plan.rule == Rule::Dynamic && self.web.members(cell).len() > 2 {
            self.compare(plan, Reason::Agreement(node));
        }
        for house in houses {
            if matches!(*self.web.members(house), [first, _, ..] if first == node) {
                self.compare(plan, Reason::House(house));
            }
        }
        if self.web.members(cell).last() == Some(&node) {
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

    /// The assumptions of a proof, and how many there are.
    #[inline]
    pub(super) fn cases(&self, reason: Reason, literal: Literal) -> ([Literal; 9], usize) {
        let mut cases = [literal.opposite(); 9];
        match reason {
            Reason::Contradiction => (cases, 1),
            Reason::Agreement(node) => {
                (cases[0], cases[1]) = (Literal::on(node), Literal::off(node));
                (cases, 2)
            }
            Reason::Cell(group) | Reason::House(group) => {
                cases.iter_mut().zip(self.web.members(group)).for_each(|(case, &node)| *case = Literal::on(node));
                (cases, self.web.members(group).len())
            }
        }
    }

    /// Keeps a conclusion if it is wanted. Its proof has at least `least` facts.
    #[inline]
    fn note(&mut self, plan: &Plan, literal: Literal, reason: Reason, least: u32) {
        let known = self.found[literal.index()];
        let bound = known.map_or(u32::MAX, |known| known.size).min(self.smallest.max(plan.all_up_to));
        if least > bound || (plan.is_any_enough && known.is_some_and(|known| known.size <= plan.all_up_to)) {
            return;
        }
        let mut conclusion = Conclusion { literal, reason, size: least, order: self.noted };
        if plan.rule != Rule::Static {
            conclusion.size = self.measure(&conclusion, bound);
        }
        let is_single = literal.is_on() && self.web.members(self.web.groups(literal.node())[0]).len() == 1;
        if conclusion.size <= bound && known.is_none_or(|known| conclusion.rank() < known.rank()) && !is_single {
            self.found[literal.index()] = Some(conclusion);
            self.smallest = self.smallest.min(conclusion.size);
            self.noted += 1;
        }
    }

    /// What has been concluded, the smallest proof first. After the first, some may be larger than the plan wanted.
    pub(crate) fn conclusions(&self) -> Vec<Conclusion> {
        let mut conclusions: Vec<Conclusion> = self.found.iter().flatten().copied().collect();
        conclusions.sort_unstable_by_key(|conclusion| (conclusion.rank(), conclusion.order));
        conclusions
    }

    /// The false candidate, or the other digits in the cell of a true one.
    pub(crate) fn eliminations(&self, conclusion: &Conclusion) -> CandidateSet {
        self.web.eliminations(conclusion.literal)
    }

    /// The candidate, and whether it is true.
    pub(super) fn meaning(&self, literal: Literal) -> (Candidate, bool) {
        (self.web.candidate(literal.node()), literal.is_on())
    }
}
