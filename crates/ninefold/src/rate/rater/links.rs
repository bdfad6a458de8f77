//! The links that plain chains are made of, and breadth-first walks along them in Explainer's order.

use std::ops::ControlFlow::{self, Break, Continue};

use crate::logic::nets::{CandidateGraph, Group, Literal, Node};

/// Explainer searches for chains three times, each time with different kinds of link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Pass {
    /// One digit throughout.
    X,
    /// Strong links only within cells.
    Y,
    Mixed,
}

impl Pass {
    const fn bit(self) -> u8 {
        1 << self as u8
    }
}

/// A weak link and then a strong one: a true `from` makes `off` false, which leaves only `on` in `group`.
#[derive(Clone, Copy, Default)]
pub(super) struct Hop {
    from: Node,
    pub(super) off: Node,
    pub(super) group: Group,
    pub(super) on: Node,
    /// A [`Pass::bit`] for each pass that may take it.
    passes: u8,
}

impl Hop {
    #[inline]
    fn is_in(&self, pass: Pass) -> bool {
        self.passes & pass.bit() != 0
    }
}

/// A true node that a walk has reached, by a hop from an earlier one.
#[derive(Clone, Copy, Default)]
pub(super) struct Visit {
    pub(super) hop: Hop,
    parent: u16,
    /// The number of strong links so far.
    pub(super) length: u16,
}

/// Lists of hops, one for each node.
#[derive(Default)]
struct Hops {
    hops: Vec<Hop>,
    len: usize,
    spans: Vec<[u32; 2]>,
}

impl Hops {
    #[inline]
    fn of(&self, node: Node) -> &[Hop] {
        let [start, end] = self.spans[usize::from(node)];
        &self.hops[start as usize..end as usize]
    }

    /// Makes a list for each of `nodes`, and an empty one for every other node. `fill` writes a node's hops at the
    /// start of a slice, and returns how many there are.
    #[inline]
    fn rebuild(
        &mut self,
        graph: &CandidateGraph,
        nodes: impl Iterator<Item = Node>,
        mut fill: impl FnMut(Node, &mut [Hop]) -> usize,
    ) {
        // A node has at most four hops through each of 28 rivals. To avoid a branch, `fill` also writes hops that it
        // then doesn't count, so it needs a little more room.
        const MOST: usize = 28 * 4 + 4;
        let mut end = 0;
        self.spans.clear();
        self.spans.resize(graph.len(), [0; 2]);
        for node in nodes {
            if self.hops.len() < end + MOST {
                self.hops.resize(2 * end + MOST, Hop::default());
            }
            let start = end;
            end += fill(node, &mut self.hops[start..]);
            self.spans[usize::from(node)] = [start as u32, end as u32];
        }
        self.len = end;
    }
}

#[derive(Default)]
pub(super) struct Links {
    /// What a false node leads to.
    strong: Hops,
    /// What a true node leads to.
    onward: Hops,
    /// For each node, its number among the ends of strong links, from 1, or 0 if it ends no strong link.
    numbers: Vec<u16>,
    ends: usize,
    reachability: Reachability,
    walker: Walker,
}

/// Which ends can be reached from each end, by the hops of one pass. A walk for cycles uses this to skip every hop
/// after which it could not get back to its start in time.
#[derive(Default)]
struct Reachability {
    /// Row n has, for each end, the set of ends that are at most n hops away. Rows are added until they stop changing.
    ///
    /// An end's bit is its number modulo 128. Where two share a bit, a walk merely goes further than it needs to.
    rows: Vec<u128>,
    hops: Vec<[u16; 2]>,
    /// For each end, what its hops lead to in the last row.
    beyond: Vec<u128>,
}

#[derive(Default)]
struct Walker {
    visits: Vec<Visit>,
    is_visited: Vec<bool>,
}

impl Links {
    /// Collects the strong links among `nodes`. Walks can then start from the ends of those links, and from `starts`,
    /// which must be among `nodes`.
    pub(super) fn rebuild(
        &mut self,
        graph: &CandidateGraph,
        nodes: &[Node],
        starts: &[Node],
        partner: impl Fn(Group, Node) -> Node,
    ) {
        let (is_taken, numbers) = (&mut self.walker.is_visited, &mut self.numbers);
        is_taken.clear();
        is_taken.resize(graph.len(), false);
        nodes.iter().for_each(|&node| is_taken[usize::from(node)] = true);
        numbers.clear();
        numbers.resize(graph.len(), 0);
        self.ends = 0;
        self.strong.rebuild(graph, nodes.iter().copied(), |off, hops| {
            let (mut count, mut in_box) = (0, off);
            for (kind, group) in graph.groups(off).into_iter().enumerate() {
                let (on, pass) = (partner(group, off), if kind == 0 { Pass::Y } else { Pass::X });
                // Two nodes that share both a box and a line are linked only once, through the box.
                let is_link = (on != off) & (on != in_box) & is_taken[usize::from(on)];
                hops[count] = Hop { from: off, off, group, on, passes: pass.bit() | Pass::Mixed.bit() };
                count += usize::from(is_link);
                in_box = if kind == 1 { on } else { in_box };
            }
            self.ends += usize::from(count > 0);
            numbers[usize::from(off)] = self.ends as u16 * u16::from(count > 0);
            count
        });
        let (strong, is_end) = (&self.strong, |node: &Node| numbers[usize::from(*node)] != 0);
        let sources = nodes.iter().copied().filter(is_end).chain(starts.iter().copied().filter(|node| !is_end(node)));
        self.onward.rebuild(graph, sources, |from, hops| {
            // Most rivals are not the end of any strong link. This loop filters them out without a branch.
            let (mut ends, mut found, mut count) = ([0; 32], 0, 0);
            for rival in graph.rivals(from, false) {
                ends[found % 32] = *rival;
                found += usize::from(is_end(rival));
            }
            for &off in &ends[..found] {
                // A weak link inside a cell changes the digit, so the pass of one digit may not take it.
                let barred = Pass::X.bit() * u8::from(graph.groups(off)[0] == graph.groups(from)[0]);
                for &hop in strong.of(off) {
                    hops[count] = Hop { from, passes: hop.passes & !barred, ..hop };
                    count += usize::from(hop.on != from);
                }
            }
            count
        });
    }

    /// The nodes that are true if this one is false.
    pub(super) fn partners(&self, node: Node) -> impl Iterator<Item = Node> {
        self.strong.of(node).iter().map(|hop| hop.on)
    }

    /// Finds the first way by which an assumption leads to its opposite, and returns what `read` makes of it.
    #[inline]
    pub(super) fn refute<T>(
        &mut self,
        graph: &CandidateGraph,
        pass: Pass,
        start: Literal,
        read: impl Fn(Way<'_>) -> T,
    ) -> Option<T> {
        let ends = |on: Node| if start.is_on() { graph.are_rivals(start.node(), on) } else { on == start.node() };
        let meet = |way: Way<'_>| if ends(way.last.hop.on) { Break(read(way)) } else { Continue(()) };
        self.walker.walk([&self.strong, &self.onward], start, |hop, _| hop.is_in(pass), meet).break_value()
    }

    /// Gets ready for [`Links::cycles`] of a pass, with at most `longest` strong links.
    pub(super) fn prepare_cycles(&mut self, pass: Pass, longest: u32) {
        let (Reachability { rows, hops, beyond }, width) = (&mut self.reachability, self.ends + 1);
        let mut count = 0;
        hops.resize(self.onward.len, [0; 2]);
        for hop in &self.onward.hops[..self.onward.len] {
            hops[count] = [hop.from, hop.on].map(|node| self.numbers[usize::from(node)]);
            count += usize::from(hop.is_in(pass));
        }
        let follow = |last: &[u128], next: &mut [u128]| {
            hops[..count].iter().for_each(|&[from, on]| next[usize::from(from)] |= last[usize::from(on)])
        };
        rows.clear();
        rows.extend((0..width).map(|number| 1 << (number % 128)));
        for _ in 1..longest {
            let start = rows.len() - width;
            rows.extend_from_within(start..);
            let (last, next) = rows[start..].split_at_mut(width);
            follow(last, next);
            if last == next {
                break;
            }
        }
        beyond.clear();
        beyond.resize(width, 0);
        follow(&rows[rows.len() - width..], beyond);
    }

    /// Calls `meet` with each way from a true node back to itself that has at most `longest` strong links.
    #[inline]
    pub(super) fn cycles(&mut self, pass: Pass, node: Node, longest: u32, mut meet: impl FnMut(Way<'_>)) {
        let (rows, width) = (&self.reachability.rows, self.ends + 1);
        let number = |node: Node| usize::from(self.numbers[usize::from(node)]);
        let (goal, last_row) = (1 << (number(node) % 128), rows.len() - width);
        let can_return = |hop: &Hop, length: u16| {
            let left = longest.checked_sub(length.into());
            left.is_some_and(|left| {
                hop.is_in(pass) & (rows[last_row.min(left as usize * width) + number(hop.on)] & goal != 0)
            })
        };
        if (number(node) != 0) & (self.reachability.beyond[number(node)] & goal != 0) {
            let _ = self.walker.walk::<()>([&self.strong, &self.onward], Literal::on(node), can_return, |way| {
                if way.last.hop.on == node {
                    meet(way);
                }
                Continue(())
            });
        }
    }
}

impl Walker {
    /// Walks breadth first from an assumption. `admits` is given each hop and the length that it would make, and says
    /// whether to take it. The walk goes on from a node only the first time it gets there, but `meet` is called at
    /// every arrival.
    #[inline]
    fn walk<B>(
        &mut self,
        [strong, onward]: [&Hops; 2],
        start: Literal,
        admits: impl Fn(&Hop, u16) -> bool,
        mut meet: impl FnMut(Way<'_>) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let node = start.node();
        self.is_visited.fill(false);
        self.is_visited[usize::from(node)] = start.is_on();
        self.visits.resize(self.visits.len().max(self.is_visited.len() + 2), Visit::default());
        self.visits[0] = Visit { hop: Hop { on: node, ..Hop::default() }, parent: 0, length: 0 };
        let (mut next, mut count) = (0, 1);
        while next < count {
            let (from, length) = (self.visits[next].hop.on, self.visits[next].length + 1);
            for hop in if next == 0 && !start.is_on() { strong } else { onward }.of(from) {
                if admits(hop, length) {
                    let last = Visit { hop: *hop, parent: next as u16, length };
                    meet(Way { visits: &self.visits, last })?;
                    self.visits[count] = last;
                    count += usize::from(!std::mem::replace(&mut self.is_visited[usize::from(hop.on)], true));
                }
            }
            next += 1;
        }
        Continue(())
    }
}

/// The way by which a walk has just arrived at a node.
#[derive(Clone, Copy)]
pub(super) struct Way<'a> {
    visits: &'a [Visit],
    pub(super) last: Visit,
}

impl Way<'_> {
    /// Its hops, the last first.
    #[inline]
    pub(super) fn hops(self) -> impl Iterator<Item = Hop> {
        let earlier = move |visit: &Visit| (visit.parent != 0).then(|| self.visits[usize::from(visit.parent)]);
        std::iter::successors(Some(self.last), earlier).map(|visit| visit.hop)
    }
}
