//! The links that one of Explainer's three passes for plain chains may use, and walks along them in its order.

use std::ops::ControlFlow::{self, Continue};

use crate::logic::nets::{Group, Literal, Node, Web};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Pass {
    /// One digit throughout.
    X,
    /// Strong links only within cells.
    Y,
    Mixed,
}

/// A weak link and then a strong one: some true node makes `off` false, which leaves only `on` in `group`.
#[derive(Clone, Copy, Default)]
pub(super) struct Hop {
    pub(super) off: Node,
    pub(super) group: Group,
    pub(super) on: Node,
}

/// A true node that a walk has reached, by a hop from an earlier one.
#[derive(Clone, Copy)]
pub(super) struct Visit {
    pub(super) hop: Hop,
    parent: u16,
    /// The number of strong links so far.
    pub(super) length: u16,
}

/// Lists of hops, one for each node.
#[derive(Default)]
pub(super) struct Hops {
    hops: Vec<Hop>,
    ends: Vec<usize>,
}

impl Hops {
    #[inline]
    pub(super) fn of(&self, node: Node) -> &[Hop] {
        &self.hops[self.ends[usize::from(node)]..self.ends[usize::from(node) + 1]]
    }

    /// `fill` writes a node's hops at the start of a slice, and says how many they are.
    #[inline]
    fn rebuild(&mut self, web: &Web, mut fill: impl FnMut(Node, &mut [Hop]) -> usize) {
        // Four hops through each of 28 rivals, and room for those that are written and then not counted.
        const MOST: usize = 28 * 4 + 4;
        let mut end = 0;
        self.ends.clear();
        self.ends.push(0);
        for node in web.nodes() {
            if self.hops.len() < end + MOST {
                self.hops.resize(2 * end + MOST, Hop::default());
            }
            end += fill(node, &mut self.hops[end..]);
            self.ends.push(end);
        }
    }
}

#[derive(Default)]
pub(super) struct Links {
    /// What a false node leads to.
    pub(super) strong: Hops,
    /// What a true node leads to.
    pub(super) onward: Hops,
    visits: Vec<Visit>,
    is_visited: Vec<bool>,
}

impl Links {
    pub(super) fn rebuild(&mut self, web: &Web, pass: Pass) {
        let kinds = match pass {
            Pass::X => 1..4,
            Pass::Y => 0..1,
            Pass::Mixed => 0..4,
        };
        self.strong.rebuild(web, |off, hops| {
            let (mut count, mut in_box) = (0, off);
            for (kind, &group) in web.groups(off).iter().enumerate().take(kinds.end).skip(kinds.start) {
                let on = web.partner(group, off);
                hops[count] = Hop { off, group, on };
                count += usize::from(on != off && on != in_box);
                in_box = if kind == 1 { on } else { in_box };
            }
            count
        });
        let strong = &self.strong;
        self.onward.rebuild(web, |from, hops| {
            let mut count = 0;
            for &off in web.rivals(from, pass == Pass::X) {
                for &hop in strong.of(off) {
                    hops[count] = hop;
                    count += usize::from(hop.on != from);
                }
            }
            count
        });
    }

    /// Walks breadth first from an assumption, over at most `longest` strong links. A node keeps the first way to it,
    /// but `meet` sees every arrival.
    pub(super) fn walk<B>(
        &mut self,
        start: Literal,
        longest: u32,
        mut meet: impl FnMut(Way<'_>) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let node = start.node();
        self.is_visited.clear();
        self.is_visited.resize(self.strong.ends.len(), false);
        self.is_visited[usize::from(node)] = start.is_on();
        self.visits.clear();
        self.visits.push(Visit { hop: Hop { on: node, ..Hop::default() }, parent: 0, length: 0 });
        let mut next = 0;
        while let Some(&Visit { hop: from, length, .. }) =
            self.visits.get(next).filter(|visit| u32::from(visit.length) < longest)
        {
            for &hop in if next == 0 && !start.is_on() { self.strong.of(node) } else { self.onward.of(from.on) } {
                let last = Visit { hop, parent: next as u16, length: length + 1 };
                meet(Way { visits: &self.visits, last })?;
                if !std::mem::replace(&mut self.is_visited[usize::from(hop.on)], true) {
                    self.visits.push(last);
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
