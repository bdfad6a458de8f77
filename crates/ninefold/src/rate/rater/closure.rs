//! The transitive closure of a board's chains: for each node, all the nodes that its being true makes false.
//!
//! The ratings of nested chains search for chains wherever a run stalls, and mostly find none. These sets tell cheaply
//! where a search can find something, so that the rest can be skipped.
//!
//! The sets are made once for a board. They still hold under an assumption, so only the few strong links that the run
//! has added need to be followed. A strong link is a group of two nodes, which are its *ends*.

use crate::board::CandidateSet;
use crate::logic::nets::{CandidateGraph, Node, StalledRun};
use crate::logic::targets::Targets;

/// The size of a set of nodes. Nearly every board that needs nets has few enough candidates for this.
const WORDS: usize = 5;

type Nodes = Targets<WORDS>;

/// Where the chains of a stalled run can lie. Both lists are in ascending order.
pub(super) struct ChainNodes {
    /// The nodes that a chain may refute.
    pub(super) refuted: Vec<Node>,
    /// Those, and the nodes that such a chain may pass through.
    pub(super) nodes: Vec<Node>,
}

impl ChainNodes {
    /// Every open node, for when there is no closure to narrow them down.
    pub(super) fn all(stalled: &StalledRun<'_>) -> Self {
        let nodes: Vec<Node> = stalled.graph().nodes().filter(|&node| stalled.is_open(node)).collect();
        Self { refuted: nodes.clone(), nodes }
    }
}

pub(super) struct Closure {
    all: Nodes,
    /// What each true node excludes on the board itself.
    if_true: Vec<Nodes>,
    /// The nodes that exclude themselves on the board itself.
    refuted_at_first: Nodes,
    /// The nodes that exclude themselves once the added links are followed too.
    refuted: Nodes,
    /// The ends of the added links.
    ends: Nodes,
    /// For each of those ends, what its being false excludes through the other ends of its links.
    if_false: Vec<Nodes>,
}

impl Closure {
    /// Returns `None` if the board has too many candidates for the sets.
    pub(super) fn of(graph: &CandidateGraph) -> Option<Self> {
        if graph.len() > 64 * WORDS {
            return None;
        }
        let mut closure = Self {
            all: graph.nodes().collect(),
            if_true: graph.nodes().map(|node| graph.rivals(node, false).iter().copied().collect()).collect(),
            refuted_at_first: Nodes::EMPTY,
            refuted: Nodes::EMPTY,
            ends: Nodes::EMPTY,
            if_false: vec![Nodes::EMPTY; graph.len()],
        };
        graph.pairs().for_each(|pair| closure.link(pair));
        closure.if_true = closure.excluded_by_each();
        closure.ends = Nodes::EMPTY;
        let excludes_itself = |&node: &Node| closure.if_true[usize::from(node)].contains(node);
        closure.refuted_at_first = graph.nodes().filter(excludes_itself).collect();
        Some(closure)
    }

    #[inline]
    fn link(&mut self, [one, other]: [Node; 2]) {
        for (off, on) in [(one, other), (other, one)] {
            let known = if self.ends.contains(off) { self.if_false[usize::from(off)] } else { Nodes::EMPTY };
            self.if_false[usize::from(off)] = known | self.if_true[usize::from(on)];
            self.ends.insert(off);
        }
    }

    /// Adds to some false nodes all that follows from them by the added links.
    #[inline(always)]
    fn close(&self, mut off: Nodes) -> Nodes {
        let mut unused = self.ends;
        loop {
            let reached = off & unused;
            if reached.is_empty() {
                return off;
            }
            unused = unused - reached;
            off = reached.iter().fold(off, |off, end| off | self.if_false[usize::from(end)]);
        }
    }

    /// What each true node excludes, with the added links.
    fn excluded_by_each(&self) -> Vec<Nodes> {
        let mut excluded = self.if_true.clone();
        for end in self.ends.iter().map(usize::from) {
            let beyond = self.close(self.if_false[end]);
            // Exclusion is mutual, so these are the nodes that make the end false.
            self.if_true[end].iter().map(usize::from).for_each(|node| excluded[node] = excluded[node] | beyond);
        }
        excluded
    }

    /// Adds the links that a run has made since it last stalled. Older links whose ends have since been settled do no
    /// harm, because they lead to no open node.
    fn catch_up(&mut self, stalled: &mut StalledRun<'_>) {
        if stalled.pairs_seen.is_none() {
            (self.ends, self.refuted) = (Nodes::EMPTY, self.refuted_at_first);
        }
        let listed = stalled.list_pairs();
        let linked = stalled.pairs_seen.replace(listed).unwrap_or(0);
        for (_, pair) in stalled.pairs(linked..listed) {
            self.link(pair);
            // A chain shows when the last of its links is added: both ends of that link exclude its target.
            let excluded = |end: Node| self.close(self.if_true[usize::from(end)]);
            self.refuted = self.refuted | (excluded(pair[0]) & excluded(pair[1]));
        }
    }

    fn open_nodes(&self, stalled: &StalledRun<'_>) -> Nodes {
        self.all - stalled.settled().collect()
    }

    /// Where the chains on a stalled run's board can lie, or `None` if it has none.
    pub(super) fn chain_nodes(&mut self, stalled: &mut StalledRun<'_>) -> Option<ChainNodes> {
        self.catch_up(stalled);
        if self.refuted.is_empty() {
            return None;
        }
        let open = self.open_nodes(stalled);
        if (self.refuted & open).is_empty() {
            return None;
        }
        let refuted: Vec<Node> = (self.refuted & open).iter().collect();
        // A target excludes both ends of every link in its chain.
        let rivals = refuted.iter().fold(Nodes::EMPTY, |all, &node| all | self.if_true[usize::from(node)]);
        Some(ChainNodes { refuted, nodes: (self.close(rivals) & open).iter().collect() })
    }

    /// The candidates that multiple chains can start from: the members of each group in which every member excludes the
    /// same node. This must be called before any run has stalled.
    pub(super) fn cases(&self, graph: &CandidateGraph) -> CandidateSet {
        self.cases_among(graph, self.all)
    }

    /// As [`Closure::cases`], in a stalled run.
    pub(super) fn cases_in(&mut self, stalled: &mut StalledRun<'_>) -> CandidateSet {
        self.catch_up(stalled);
        self.cases_among(stalled.graph(), self.open_nodes(stalled))
    }

    fn cases_among(&self, graph: &CandidateGraph, open: Nodes) -> CandidateSet {
        let (mut common, excluded_by) = (vec![open; graph.group_count()], self.excluded_by_each());
        for node in open.iter() {
            let excluded = excluded_by[usize::from(node)];
            for group in graph.groups(node).map(usize::from) {
                common[group] = common[group] & excluded;
            }
        }
        let has_target: Vec<bool> = common.iter().map(|common| !common.is_empty()).collect();
        let is_case = |&node: &Node| graph.groups(node).iter().any(|&group| has_target[usize::from(group)]);
        open.iter().filter(is_case).map(|node| graph.candidate(node)).collect()
    }
}
