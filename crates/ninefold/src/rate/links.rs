//! The links of Explainer's three passes for plain chains, and walks along them in its order.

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

impl Pass {
    const fn bit(self) -> u8 {
        1 << self as u8
    }
}

/// A weak link and then a strong one: some true node makes `off` false, which leaves only `on` in `group`.
#[derive(Clone, Copy, Default)]
pub(super) struct Hop {
    pub(super) off: Node,
    pub(super) group: Group,
    pub(super) on: Node,
    /// A [`Pass::bit`] for each pass that may take it.
    passes: u8,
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
    spans: Vec<[u32; 2]>,
}

impl Hops {
    #[inline]
    fn of(&self, node: Node) -> &[Hop] {
        let [start, end] = self.spans[usize::from(node)];
        &self.hops[start as usize..end as usize]
    }

    /// `fill` writes a node's hops at the start of a slice, and says how many they are. Other nodes get none.
    #[inline]
    fn rebuild(&mut self, web: &Web, nodes: impl Iterator<Item = Node>, mut fill: impl FnMut(Node, &mut [Hop]) -> usize) {
        // Four hops through each of 28 rivals, and room for those that are written and then not counted.
        const MOST: usize = 28 * 4 + 4;
        let mut end = 0;
        self.spans.clear();
        self.spans.resize(web.len(), [0; 2]);
        for node in nodes {
            if self.hops.len() < end + MOST {
                self.hops.resize(2 * end + MOST, Hop::default());
            }
            let start = end;
            end += fill(node, &mut self.hops[start..]);
            self.spans[usize::from(node)] = [start as u32, end as u32];
        }
    }
}

#[derive(Default)]
pub(super) struct Links {
    /// What a false node leads to.
    strong: Hops,
    /// What a true node leads to.
    onward: Hops,
    /// For each node, the passes in which it has a strong link.
    passes: Vec<u8>,
    visits: Vec<Visit>,
    is_visited: Vec<bool>,
}

impl Links {
    /// Takes the strong links among `nodes`. Walks can start from their ends, and from `starts`, which are among them.
    pub(super) fn rebuild(&mut self, web: &Web, nodes: &[Node], starts: &[Node], partner: impl Fn(Group, Node) -> Node) {
        let (is_taken, passes) = (&mut self.is_visited, &mut self.passes);
        is_taken.clear();
        is_taken.resize(web.len(), false);
        nodes.iter().for_each(|&node| is_taken[usize::from(node)] = true);
        passes.clear();
        passes.resize(web.len(), 0);
        self.strong.rebuild(web, nodes.iter().copied(), |off, hops| {
            let (mut count, mut in_box, mut all) = (0, off, 0);
            for (kind, group) in web.groups(off).into_iter().enumerate() {
                let (on, pass) = (partner(group, off), if kind == 0 { Pass::Y } else { Pass::X });
                let is_link = (on != off) & (on != in_box) & is_taken[usize::from(on)];
                hops[count] = Hop { off, group, on, passes: pass.bit() | Pass::Mixed.bit() };
                all |= hops[count].passes * u8::from(is_link);
                count += usize::from(is_link);
                in_box = if kind == 1 { on } else { in_box };
            }
            passes[usize::from(off)] = all;
            count
        });
        let (strong, is_end) = (&self.strong, |node: &Node| passes[usize::from(*node)] != 0);
        let sources = nodes.iter().copied().filter(is_end).chain(starts.iter().copied().filter(|node| !is_end(node)));
        self.onward.rebuild(web, sources, |from, hops| {
            // Most rivals end no link, and are sifted out without a branch.
            let (mut ends, mut found, mut count) = ([0; 32], 0, 0);
            for rival in web.rivals(from, false) {
                ends[found % 32] = *rival;
                found += usize::from(is_end(rival));
            }
            for &off in &ends[..found] {
                let barred = Pass::X.bit() * u8::from(web.groups(off)[0] == web.groups(from)[0]);
                for &hop in strong.of(off) {
                    hops[count] = Hop { passes: hop.passes & !barred, ..hop };
                    count += usize::from(hop.on != from);
                }
            }
            count
        });
    }

    /// Whether the node ends a strong link of the pass.
    #[inline]
    pub(super) fn is_end(&self, pass: Pass, node: Node) -> bool {
        self.passes[usize::from(node)] & pass.bit() != 0
    }

    /// The nodes that are true if this one is false.
    pub(super) fn partners(&self, node: Node) -> impl Iterator<Item = Node> {
        self.strong.of(node).iter().map(|hop| hop.on)
    }

    /// Walks breadth first from an assumption, over at most `longest` strong links. A node keeps the first way to it,
    /// but `meet` sees every arrival.
    #[inline]
    pub(super) fn walk<B>(
        &mut self,
        (pass, start): (Pass, Literal),
        longest: u32,
        mut meet: impl FnMut(Way<'_>) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let node = start.node();
        self.is_visited.fill(false);
        self.is_visited[usize::from(node)] = start.is_on();
        self.visits.resize(self.is_visited.len() + 2, Visit::default());
        self.visits[0] = Visit { hop: Hop { on: node, ..Hop::default() }, parent: 0, length: 0 };
        let (mut next, mut count) = (0, 1);
        while next < count && u32::from(self.visits[next].length) < longest {
            let Visit { hop: from, length, .. } = self.visits[next];
            for &hop in if next == 0 && !start.is_on() { self.strong.of(node) } else { self.onward.of(from.on) } {
                if hop.passes & pass.bit() != 0 {
                    let last = Visit { hop, parent: next as u16, length: length + 1 };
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
