//! What each true node excludes by chains of any length, as sets. It tells where a search for chains can be spared.
//!
//! The sets are made once for a board. Under an assumption they still hold, and only the few strong links that the run
//! has made need following.

use crate::board::CandidateSet;
use crate::logic::nets::{CandidateGraph, Node, StalledRun};
use crate::logic::targets::Targets;

/// Enough for nearly every board that needs nets.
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
    /// Every node that is left.
    pub(super) fn all(stalled: &StalledRun<'_>) -> Self {
        let nodes: Vec<Node> = stalled.graph().nodes().filter(|&node| stalled.is_open(node)).collect();
        Self { refuted: nodes.clone(), nodes }
    }
}

pub(super) struct Closure {
    all: Nodes,
    /// What each true node excludes on the board itself.
    if_true: Vec<Nodes>,
    /// The nodes that exclude themselves there, and with the further strong links.
    refuted_at_first: Nodes,
    refuted: Nodes,
    /// The ends of the further strong links, and for each what its partners exclude.
    ends: Nodes,
    if_false: Vec<Nodes>,
}

impl Closure {
    /// Nothing if the board has too many candidates.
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
        (closure.ends, closure.refuted_at_first) =
            (Nodes::EMPTY, graph.nodes().filter(|&node| closure.if_true[usize::from(node)].contains(node)).collect());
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

    /// Adds to some false nodes all that follows from them by the further links.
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

    /// What each true node excludes, with the further links.
    fn excluded_by_each(&self) -> Vec<Nodes> {
        let mut excluded = self.if_true.clone();
        for end in self.ends.iter().map(usize::from) {
            let beyond = self.close(self.if_false[end]);
            // Exclusion is mutual, so these are the nodes that make the end false.
            self.if_true[end].iter().map(usize::from).for_each(|node| excluded[node] = excluded[node] | beyond);
        }
        excluded
    }

    /// Adds the links that a run has made since it last stalled. Those that it has used up lead to no open node.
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

    /// Nothing if the stalled run's board has no chain.
    pub(super) fn chain_nodes(&mut self, stalled: &mut StalledRun<'_>) -> Option<ChainNodes> {
        self.catch_up(stalled);
        let open = if self.refuted.is_empty() { return None } else { self.open_nodes(stalled) };
        let refuted: Vec<Node> = Some(self.refuted & open).filter(|refuted| !refuted.is_empty())?.iter().collect();
        // A target excludes both ends of every link in its chain.
        let rivals = refuted.iter().fold(Nodes::EMPTY, |all, &node| all | self.if_true[usize::from(node)]);
        Some(ChainNodes { refuted, nodes: (self.close(rivals) & open).iter().collect() })
    }

    /// The members of each group whose members all exclude some one node. No run may have stalled yet.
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
        let is_fruitful: Vec<bool> = common.iter().map(|common| !common.is_empty()).collect();
        let is_case = |&node: &Node| graph.groups(node).iter().any(|&group| is_fruitful[usize::from(group)]);
        open.iter().filter(is_case).map(|node| graph.candidate(node)).collect()
    }
}
