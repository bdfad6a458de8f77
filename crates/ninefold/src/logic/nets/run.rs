//! Follows one assumption, breadth first, and remembers why each consequence holds.
//!
//! A run lists its true nodes and its false nodes in two *trails*, which also serve as its queues. A true node makes
//! its rivals false. A false node is subtracted from the tallies of its four groups. A tally holds the number of nodes
//! that are left and their sum, so when one node is left, the sum is that node:
//!
//! ```text
//! a group of nodes 4, 7 and 9     size 3, sum 20
//! 7 is false                      size 2, sum 13
//! 4 is false                      size 1, sum  9      so 9 is true
//! ```

use std::ops::ControlFlow::{self, Break, Continue};
use std::ops::Range;

use super::graph::{CandidateGraph, Group, Literal, Node, ONE_NODE, Tally, size, weight};
use crate::board::CandidateSet;
use crate::logic::{Board, Technique};

/// How a false candidate makes another true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Propagation {
    /// Only through a group that had two nodes before the assumption. This gives chains.
    Static,
    /// Through any group in which one node is left. This gives nets.
    Dynamic,
    /// Like `Dynamic`, but only through houses, so that the run stays with one digit.
    OneDigit,
}

/// Why a literal holds in a run.
#[derive(Clone, Copy, Default)]
#[repr(align(4))]
pub(super) struct Fact {
    /// For a true node, the group in which it was the last. For a false node, its true rival, or else [`LEMMA`] plus
    /// the index of its lemma.
    pub(super) cause: u16,
    /// The number of facts on a path from the assumption to this one, counting both. It is 0 if the literal is not
    /// known to hold.
    pub(super) depth: u16,
}

/// The bit of a cause that makes the rest an index of [`Run::lemmas`].
pub(super) const LEMMA: u16 = 0x8000;

/// An elimination that a lemma finder made when the run had stalled.
#[derive(Clone)]
pub(super) struct Lemma {
    /// The false nodes that it needs, as a range of [`Run::premises`].
    pub(super) premises: Range<usize>,
    pub(super) technique: Technique,
    /// The candidates whose absence it relies on.
    pub(super) scope: CandidateSet,
    /// The size of its own proof, and a hash that equal proofs share.
    pub(super) size: u32,
    pub(super) proof_hash: u64,
    /// The point of the run at which it was found.
    pub(super) mark: TrailMark,
}

/// A point in a run, as the lengths of its trails.
#[derive(Clone, Copy, Default)]
pub(super) struct TrailMark {
    pub(super) ons: usize,
    pub(super) offs: usize,
}

/// How many of a run's false nodes, and of its pairs, have been searched for patterns and can give no more.
#[derive(Clone, Copy, Default)]
pub(super) struct PatternCursor {
    pub(super) offs: usize,
    pub(super) pairs: usize,
}

/// All that follows from one assumption, up to the first contradiction.
#[derive(Default)]
pub(super) struct Run {
    /// An entry for every literal, by [`Literal::index`].
    pub(super) facts: Vec<Fact>,
    /// The false nodes and the true nodes, in the order in which they were reached. Only the first `lengths` are valid.
    /// Each has a spare place, since [`Queue::push`] writes a node before it decides whether to keep it.
    trails: [Vec<Node>; 2],
    lengths: [usize; 2],
    /// How many nodes of each trail have been followed.
    done: [usize; 2],
    /// A node that came out both true and false. The later of the two is a fact, but is in no trail.
    pub(super) clash: Option<Node>,
    pub(super) lemmas: Vec<Lemma>,
    pub(super) premises: Vec<Node>,
    pub(super) pattern_cursor: PatternCursor,
    /// The groups that the run has brought down to two nodes.
    pub(super) pairs: Vec<(Group, [Node; 2])>,
    /// How many false nodes have been looked at for `pairs`.
    pub(super) paired: usize,
}

/// There are at most 324 groups. Indices are taken modulo this power of two, which spares a bounds check.
pub(super) const GROUP_SLOTS: usize = 512;

/// The state of each group during a run.
pub(super) struct Tallies([Tally; GROUP_SLOTS]);

impl Default for Tallies {
    fn default() -> Self {
        Self([0; GROUP_SLOTS])
    }
}

/// Added to the tally of a group that has a true node, so that it never counts down to one.
const SATISFIED: Tally = 16 * ONE_NODE;

impl Tallies {
    #[inline(always)]
    pub(super) fn of(&self, group: Group) -> Tally {
        self.0[usize::from(group) % GROUP_SLOTS]
    }

    #[inline(always)]
    fn satisfy(&mut self, groups: [Group; 4]) {
        groups.into_iter().for_each(|group| self.0[usize::from(group) % GROUP_SLOTS] += SATISFIED);
    }

    /// The tallies of a node's groups without that node. With `is_gone`, they are also stored.
    #[inline(always)]
    fn without(&mut self, groups: [Group; 4], node: Node, is_gone: bool) -> [Tally; 4] {
        let mut left = [0; 4];
        for (left, group) in left.iter_mut().zip(groups) {
            *left = self.of(group) - weight(node);
            if is_gone {
                self.0[usize::from(group) % GROUP_SLOTS] = *left;
            }
        }
        left
    }
}

/// One trail of a run, while it is followed.
struct Queue<'a> {
    nodes: &'a mut [Node],
    next: usize,
    len: usize,
}

impl Queue<'_> {
    #[inline(always)]
    fn pop(&mut self) -> Option<Node> {
        let node = (self.next < self.len).then(|| self.nodes[self.next])?;
        self.next += 1;
        Some(node)
    }

    /// Notes a fact and queues its node, unless it is known. Breaks if its opposite holds.
    #[inline(always)]
    fn push(&mut self, node: Node, fact: Fact, known: &mut Fact, opposite: Fact) -> ControlFlow<Node> {
        // Whether the fact is new is unpredictable, so this avoids a branch on it.
        let is_new = known.depth == 0;
        *known = std::hint::select_unpredictable(is_new, fact, *known);
        if opposite.depth != 0 {
            return Break(node);
        }
        self.nodes[self.len] = node;
        self.len += usize::from(is_new);
        Continue(())
    }
}

/// Applies the two rules of propagation until they give no more, or breaks with a node that is both true and false.
#[inline(always)]
fn propagate_singles<const DYNAMIC: bool, const ONE_DIGIT: bool>(
    graph: &CandidateGraph,
    tallies: &mut Tallies,
    facts: &mut [[Fact; 2]],
    [offs, ons]: &mut [Queue<'_>; 2],
) -> ControlFlow<Node> {
    // A node's first group is its cell, which a run of one digit leaves out.
    let kinds = usize::from(ONE_DIGIT)..4;
    loop {
        while let Some(cause) = ons.pop() {
            tallies.satisfy(graph.groups(cause));
            let fact = Fact { cause, depth: facts[usize::from(cause)][1].depth + 1 };
            for &rival in graph.rivals(cause, ONE_DIGIT) {
                let [off, on] = &mut facts[usize::from(rival)];
                offs.push(rival, fact, off, *on)?;
            }
        }
        let (node, left) = loop {
            let Some(node) = offs.pop() else { return Continue(()) };
            let left = tallies.without(graph.groups(node), node, DYNAMIC);
            // Taking two nodes from a tally that has fewer wraps around, and so sets the top bit. That tests all the
            // groups with one branch.
            if left[kinds.clone()].iter().fold(0, |any, tally| any | tally.wrapping_sub(2 * ONE_NODE)) >> 31 != 0 {
                break (node, left);
            }
        };
        let depth = facts[usize::from(node)][0].depth + 1;
        // A bit for each of the node's groups that has exactly one node left.
        let mut singles = kinds.clone().fold(0, |set, kind| set | u32::from(size(left[kind]) == 1) << kind);
        while singles != 0 {
            let kind = singles.trailing_zeros() as usize % 4;
            singles &= singles - 1;
            // The cast keeps the low half of the tally, which is the sum.
            let last = left[kind] as Node;
            let [off, on] = &mut facts[usize::from(last)];
            ons.push(last, Fact { cause: graph.groups(node)[kind], depth }, on, *off)?;
        }
    }
}

/// What the runs of one search share.
pub(super) struct RunContext<'a> {
    pub(super) board: &'a Board,
    pub(super) graph: &'a CandidateGraph,
    pub(super) propagation: Propagation,
    pub(super) tallies: &'a mut Tallies,
}

impl Run {
    /// The true nodes, or else the false ones, in the order in which they were reached.
    #[inline]
    pub(super) fn trail(&self, is_on: bool) -> &[Node] {
        &self.trails[usize::from(is_on)][..self.lengths[usize::from(is_on)]]
    }

    #[inline]
    pub(super) fn fact(&self, literal: Literal) -> Fact {
        self.facts[literal.index()]
    }

    /// Adds a fact, unless it is known. Returns whether it was new.
    #[inline]
    pub(super) fn add(&mut self, literal: Literal, fact: Fact) -> bool {
        let (is_new, side) = (self.fact(literal).depth == 0, usize::from(literal.is_on()));
        if is_new {
            self.facts[literal.index()] = fact;
            self.trails[side][self.lengths[side]] = literal.node();
            self.lengths[side] += 1;
        }
        is_new
    }

    /// Forgets the last run, and propagates an assumption until it stalls or clashes.
    pub(super) fn follow(&mut self, context: &mut RunContext<'_>, assumption: Literal) {
        let graph = context.graph;
        self.facts.clear();
        self.facts.resize(2 * graph.len(), Fact::default());
        self.trails.iter_mut().for_each(|trail| trail.resize(trail.len().max(graph.len() + 1), 0));
        (self.lengths, self.done, self.pattern_cursor, self.paired) = Default::default();
        self.pairs.clear();
        self.lemmas.clear();
        self.premises.clear();
        self.add(assumption, Fact { cause: 0, depth: 1 });
        context.tallies.0[..graph.tallies().len()].copy_from_slice(graph.tallies());
        self.propagate(context);
    }

    /// The runs of a search share their tallies. This puts them back as they were when this run stalled, provided that
    /// it used [`Propagation::Dynamic`].
    pub(super) fn resume(&self, RunContext { graph, tallies, .. }: &mut RunContext<'_>) {
        tallies.0[..graph.tallies().len()].copy_from_slice(graph.tallies());
        self.trail(true).iter().for_each(|&node| tallies.satisfy(graph.groups(node)));
        for &node in self.trail(false) {
            tallies.without(graph.groups(node), node, true);
        }
    }

    /// Propagates the facts that have been added since the last call.
    pub(super) fn propagate(&mut self, context: &mut RunContext<'_>) {
        match context.propagation {
            Propagation::Static => self.propagate_by::<false, false>(context.graph, context.tallies),
            Propagation::Dynamic => self.propagate_by::<true, false>(context.graph, context.tallies),
            Propagation::OneDigit => self.propagate_by::<true, true>(context.graph, context.tallies),
        }
    }

    #[inline(never)]
    fn propagate_by<const DYNAMIC: bool, const ONE_DIGIT: bool>(
        &mut self,
        graph: &CandidateGraph,
        tallies: &mut Tallies,
    ) {
        let [offs, ons] = &mut self.trails;
        let queue = |nodes, side: usize| Queue { nodes, next: self.done[side], len: self.lengths[side] };
        let mut queues = [queue(offs.as_mut_slice(), 0), queue(ons.as_mut_slice(), 1)];
        let facts = self.facts.as_chunks_mut().0;
        self.clash = propagate_singles::<DYNAMIC, ONE_DIGIT>(graph, tallies, facts, &mut queues).break_value();
        let [offs, ons] = queues;
        (self.done, self.lengths) = ([offs.next, ons.next], [offs.len, ons.len]);
    }

    /// The lemma behind a false node, if it is not simply a true rival.
    #[inline]
    pub(super) fn lemma(&self, literal: Literal) -> Option<&Lemma> {
        let cause = self.fact(literal).cause;
        (cause >= LEMMA).then(|| &self.lemmas[usize::from(cause - LEMMA)])
    }

    /// Visits the facts from which a fact follows directly.
    #[inline]
    pub(super) fn parents(&self, graph: &CandidateGraph, literal: Literal, mut visit: impl FnMut(Literal)) {
        let Fact { cause, depth } = self.fact(literal);
        match self.lemma(literal) {
            _ if depth == 1 => {}
            Some(lemma) => self.premises[lemma.premises.clone()].iter().copied().map(Literal::off).for_each(visit),
            None if literal.is_on() => {
                graph
                    .members(cause)
                    .iter()
                    .filter(|&&other| other != literal.node())
                    .copied()
                    .map(Literal::off)
                    .for_each(visit);
            }
            None => visit(Literal::on(cause)),
        }
    }

    /// Makes on a board the placements and eliminations that the run reached between two marks.
    pub(super) fn advance(&self, graph: &CandidateGraph, board: &mut Board, since: TrailMark, until: TrailMark) {
        self.trail(true)[since.ons..until.ons].iter().for_each(|&node| board.place(graph.candidate(node)));
        for candidate in self.trail(false)[since.offs..until.offs].iter().map(|&node| graph.candidate(node)) {
            board.remove(candidate.cell, candidate.digit);
        }
    }
}
