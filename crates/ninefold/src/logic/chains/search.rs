//! The search for shortest chains.
//!
//! A chain shows that its first node or its last is true, so it removes what both exclude. One pass over the graph for
//! each length tells, for all nodes at once, what the far end of a chain from there can exclude. A chain is traced only
//! where that says there is one, and the same tables lead the way.

use super::chain::Chain;
use super::graph::{Id, LinkGraph};
use super::links::StrongLink;
use super::query::Query;
use crate::board::{Candidate, Layout};
use crate::logic::{Board, Flow, Sink, targets::Targets};

/// How many nodes are tried from one start for one length. Only chains that repeat a node or lack the wanted shape
/// make the trace turn back, so this seldom matters.
const MAX_VISITS: usize = 200;

/// An assumption that a chain refutes.
#[derive(Clone, Copy)]
pub(crate) struct Refutation {
    pub(crate) candidate: Candidate,
    /// Whether the candidate was assumed to be true.
    pub(crate) is_on: bool,
    /// The number of nodes in the shortest such chain, from the assumption to its opposite.
    pub(crate) size: u32,
}

/// How many 64-bit words a set of [`Targets`] needs, at one bit for each candidate: on most boards, on any board with
/// nine digits, and on any with sixteen. The search is compiled for each width, because narrow sets are quicker.
const USUAL_WORDS: usize = 4;
const NINE_WORDS: usize = 12;
const MOST_WORDS: usize = 64;

fn is_usual<L: Layout>(board: &Board<L>) -> bool {
    board.candidates().len() <= 64 * USUAL_WORDS
}

impl<L: Layout> Query<L> {
    /// Emits chains of these links, the shortest first. Each removes something that no shorter one does.
    pub(super) fn run(&self, board: &Board<L>, links: &[StrongLink<L>], sink: Sink<'_, L>) -> Flow {
        if links.len() < *self.lengths.start() {
            Flow::Continue(())
        } else if is_usual(board) {
            ChainSearch::new(self, board, &LinkGraph::<L, USUAL_WORDS>::new(board, links, self.weak_links())).run(sink)
        } else if const { L::MAX_DIGITS <= 9 } {
            ChainSearch::new(self, board, &LinkGraph::<L, NINE_WORDS>::new(board, links, self.weak_links())).run(sink)
        } else {
            ChainSearch::new(self, board, &LinkGraph::<L, MOST_WORDS>::new(board, links, self.weak_links())).run(sink)
        }
    }

    /// The assumptions that the shortest chains refute, and those that any chain of up to `size` nodes refutes, in
    /// order of size. They are read off the tables, without tracing the chains.
    pub(super) fn refutations(&self, board: &Board<L>, links: &[StrongLink<L>], size: u32) -> Vec<Refutation> {
        if is_usual(board) {
            ChainSearch::new(self, board, &LinkGraph::<L, USUAL_WORDS>::new(board, links, self.weak_links()))
                .refutations(size)
        } else if const { L::MAX_DIGITS <= 9 } {
            ChainSearch::new(self, board, &LinkGraph::<L, NINE_WORDS>::new(board, links, self.weak_links()))
                .refutations(size)
        } else {
            ChainSearch::new(self, board, &LinkGraph::<L, MOST_WORDS>::new(board, links, self.weak_links()))
                .refutations(size)
        }
    }
}

struct ChainSearch<'a, L: Layout, const W: usize> {
    query: &'a Query<L>,
    board: &'a Board<L>,
    graph: &'a LinkGraph<'a, L, W>,
    /// `if_true[n][node]` is what a true node excludes, itself or by way of at most `n` more strong links.
    if_true: Vec<Vec<Targets<W>>>,
    /// What a false node excludes, by way of as many strong links as `if_true` has rows.
    if_false: Vec<Targets<W>>,
    /// The effects of the chains of the present length.
    effects: Vec<Targets<W>>,
    /// The chain so far: its nodes, and its strong links.
    nodes: Vec<Id>,
    links: Vec<StrongLink<L>>,
    /// The candidates that a chain from the present start could remove, and that no chain has removed yet.
    wanted: Targets<W>,
    visits: usize,
}

impl<'a, L: Layout, const W: usize> ChainSearch<'a, L, W> {
    fn new(query: &'a Query<L>, board: &'a Board<L>, graph: &'a LinkGraph<'a, L, W>) -> Self {
        let mut search = Self {
            query,
            board,
            graph,
            if_true: Vec::with_capacity(*query.lengths.end()),
            if_false: vec![Targets::EMPTY; graph.excluded.len()],
            effects: Vec::new(),
            nodes: Vec::new(),
            links: Vec::new(),
            wanted: Targets::EMPTY,
            visits: 0,
        };
        search.add_row(graph.excluded.clone());
        search
    }

    fn add_row(&mut self, if_true: Vec<Targets<W>>) {
        for arrow in &self.graph.arrows {
            let known = &mut self.if_false[arrow.off as usize];
            *known = *known | if_true[arrow.on as usize];
        }
        self.if_true.push(if_true);
    }

    /// Extends the tables by one strong link, and tells whether they grew.
    fn lengthen(&mut self) -> bool {
        let excluded_by = |node: Id| {
            let rivals = self.graph.weak(node).iter();
            rivals.fold(self.graph.excluded[node as usize], |all, &rival| all | self.if_false[rival as usize])
        };
        let row: Vec<_> = self.graph.nodes().map(excluded_by).collect();
        let has_grown = self.if_true.last() != Some(&row);
        self.add_row(row);
        has_grown
    }

    fn run(mut self, sink: Sink<'_, L>) -> Flow {
        let mut removed = Targets::EMPTY;
        for length in 2..=*self.query.lengths.end() {
            let mut may_go_on = self.lengthen();
            if length < *self.query.lengths.start() {
                continue;
            }
            for start in self.graph.nodes() {
                self.wanted = (self.graph.excluded[start as usize] & self.if_false[start as usize]) - removed;
                if !self.wanted.is_empty() {
                    (may_go_on, self.visits) = (true, 0);
                    self.trace(start, length, sink)?;
                }
            }
            removed = self.effects.drain(..).fold(removed, |all, effect| all | effect);
            if !may_go_on {
                break;
            }
        }
        Flow::Continue(())
    }

    fn refutations(mut self, all_up_to: u32) -> Vec<Refutation> {
        let (graph, mut found, mut removed) = (self.graph, Vec::<Refutation>::new(), Targets::EMPTY);
        for size in (4..).step_by(2) {
            let both_ends = |node: Id| graph.excluded[node as usize] & self.if_false[node as usize];
            let new = graph.nodes().fold(Targets::EMPTY, |all, node| all | both_ends(node)) - removed;
            removed = removed | new;
            if !new.is_empty() {
                let refuted = self.board.candidates().iter().filter(|&candidate| graph.has(new, candidate));
                found.extend(refuted.map(|candidate| Refutation { candidate, is_on: true, size }));
            }
            // A false node makes its partners true, and is true again if one of them excludes another.
            let row = self.if_true.last().expect("there is a first row");
            for node in graph.nodes().filter(|_| !removed.is_empty()) {
                let excluded = graph.strong(node).fold(Targets::EMPTY, |all, (_, on)| all | row[on as usize]);
                let mut links = graph.strong(node).map(|(arrow, _)| graph.link(arrow));
                if let Some(link) = links.find(|link| link.on.candidates().any(|on| graph.has(excluded, on))) {
                    let is_new =
                        |candidate: &Candidate| found.iter().all(|known| known.is_on || known.candidate != *candidate);
                    let refuted = link.off.candidates().find(is_new);
                    found.extend(refuted.map(|candidate| Refutation { candidate, is_on: false, size }));
                }
            }
            if (!found.is_empty() && size >= all_up_to) || !self.lengthen() {
                break;
            }
        }
        found
    }

    /// Goes on from a false node, for exactly `length` more strong links.
    fn trace(&mut self, off: Id, length: usize, sink: Sink<'_, L>) -> Flow {
        let graph = self.graph;
        self.nodes.push(off);
        for (arrow, on) in graph.strong(off) {
            // Only the last node may repeat the first.
            if (self.if_true[length - 1][on as usize] & self.wanted).is_empty()
                || self.nodes[usize::from(length == 1)..].contains(&on)
                || self.visits >= MAX_VISITS
            {
                continue;
            }
            self.visits += 1;
            self.nodes.push(on);
            self.links.push(graph.link(arrow));
            if length == 1 {
                self.emit(sink)?;
            } else {
                for &next in graph.weak(on) {
                    if !self.nodes.contains(&next) {
                        self.trace(next, length - 1, sink)?;
                    }
                }
            }
            self.links.pop();
            self.nodes.pop();
        }
        self.nodes.pop();
        Flow::Continue(())
    }

    fn emit(&mut self, sink: Sink<'_, L>) -> Flow {
        if !(self.query.has_shape)(self.board.geometry(), &self.links) {
            return Flow::Continue(());
        }
        let chain = Chain::new(self.board.geometry(), self.query.technique, self.links.clone());
        let removed = chain.removes(self.board);
        let effect = self.graph.targets(&removed);
        self.wanted = self.wanted - effect;
        if self.effects.contains(&effect) {
            return Flow::Continue(());
        }
        self.effects.push(effect);
        sink(chain.into_step(self.query.technique, removed))
    }
}
