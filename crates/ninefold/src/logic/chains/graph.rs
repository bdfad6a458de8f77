//! The implication graph: the ends of some strong links, joined by those and by every weak link between them.

use std::{iter, ops};

use super::links::{ChainNode, StrongLink};
use crate::board::generic::CandidateSet;
use crate::board::{AnyCellSet, Candidate, Geometry, Layout, PerCandidate};
use crate::logic::{Board, targets::Targets};

/// The index of a node, or of one direction of a strong link.
pub(super) type Id = u32;

/// Ends a list of ids.
const NONE: Id = Id::MAX;

/// Which other candidates a true node makes false. This holds both within a chain and for what its ends remove.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum WeakLinks {
    /// Only the same digit in its peers.
    InHouses,
    /// Those, and the other digits of its cell.
    InHousesAndCells,
}

/// A strong link, read in one direction. Link `i` is arrow `2i`, and backwards arrow `2i + 1`.
#[derive(Clone, Copy)]
pub(super) struct Arrow {
    pub(super) off: Id,
    pub(super) on: Id,
    /// The next arrow from the same node.
    next: Id,
}

/// Gives each distinct node an id. Nodes with the same first candidate form a linked list, which starts in `heads`.
struct NodeIndex<L: Layout> {
    /// Each node, with the next in its list.
    nodes: Vec<(ChainNode<L>, Id)>,
    heads: PerCandidate<L, Id>,
    /// The candidates that have a list.
    firsts: CandidateSet<L>,
}

impl<L: Layout> NodeIndex<L> {
    fn starting_at(&self, candidate: Candidate) -> impl Iterator<Item = (Id, &ChainNode<L>)> {
        let mut next = self.heads[candidate];
        iter::from_fn(move || {
            let (node, after) = self.nodes.get(next as usize)?;
            Some((std::mem::replace(&mut next, *after), node))
        })
    }

    fn id(&mut self, node: ChainNode<L>) -> Id {
        let first = node.candidates().next().expect("a node has a cell");
        if let Some((id, _)) = self.starting_at(first).find(|(_, known)| known.cells == node.cells) {
            return id;
        }
        let id = self.nodes.len() as Id;
        self.firsts.insert(first);
        self.nodes.push((node, std::mem::replace(&mut self.heads[first], id)));
        id
    }
}

pub(super) struct LinkGraph<'a, L: Layout, const W: usize> {
    links: &'a [StrongLink<L>],
    pub(super) arrows: Vec<Arrow>,
    /// For each node, the first arrow that leaves it.
    first_arrows: Vec<Id>,
    /// The nodes that each node excludes, end to end. `weak_starts` says where each list begins.
    weak: Vec<Id>,
    weak_starts: Vec<usize>,
    /// The candidates that each node excludes.
    pub(super) excluded: Vec<Targets<W>>,
    /// Each candidate's number in a set of [`Targets`].
    numbers: PerCandidate<L, u16>,
}

impl<'a, L: Layout, const W: usize> LinkGraph<'a, L, W> {
    /// The board must have at most `64 * W` candidates.
    pub(super) fn new(board: &Board<L>, links: &'a [StrongLink<L>], weak_links: WeakLinks) -> Self {
        let mut nodes = NodeIndex {
            nodes: Vec::with_capacity((2 * links.len()).min(L::MAX_DIGITS.pow(3))),
            heads: PerCandidate::new(NONE),
            firsts: CandidateSet::EMPTY,
        };
        let mut arrows = Vec::with_capacity(2 * links.len());
        for link in links {
            let (off, on) = (nodes.id(link.off), nodes.id(link.on));
            arrows.extend([Arrow { off, on, next: NONE }, Arrow { off: on, on: off, next: NONE }]);
        }
        let count = nodes.nodes.len();
        let mut first_arrows = vec![NONE; count];
        for (id, arrow) in arrows.iter_mut().enumerate().rev() {
            arrow.next = std::mem::replace(&mut first_arrows[arrow.off as usize], id as Id);
        }
        let mut numbers = PerCandidate::<L, u16>::new(0);
        board.candidates().iter().enumerate().for_each(|(number, candidate)| numbers[candidate] = number as u16);
        let (weak, weak_starts) = (Vec::with_capacity(8 * count), Vec::with_capacity(count + 1));
        let mut graph =
            Self { links, arrows, first_arrows, weak, weak_starts, excluded: Vec::with_capacity(count), numbers };
        graph.weak_starts.push(0);
        nodes.nodes.iter().for_each(|&(node, _)| graph.add_weak_links(board, &nodes, node, weak_links));
        graph
    }

    fn add_weak_links(&mut self, board: &Board<L>, nodes: &NodeIndex<L>, node: ChainNode<L>, weak_links: WeakLinks) {
        let mut join = |rival: Candidate, within| {
            for (id, other) in nodes.starting_at(rival) {
                if other.cells.is_subset(within) {
                    self.weak.push(id);
                }
            }
        };
        let peers = board.geometry().common_peers(node.cells) & board.cells(node.digit);
        let in_houses = |cells: L::CellSet| cells.iter().map(|cell| Candidate::new(cell, node.digit));
        in_houses(peers & nodes.firsts[node.digit]).for_each(|rival| join(rival, peers));
        let mut excluded: Targets<W> = in_houses(peers).map(|rival| self.numbers[rival]).collect();
        if let Some(cell) = node.cells.single().filter(|_| weak_links == WeakLinks::InHousesAndCells) {
            for rival in (board.digits(cell) - node.digit).iter().map(|digit| Candidate::new(cell, digit)) {
                excluded.insert(self.numbers[rival]);
                join(rival, node.cells);
            }
        }
        self.excluded.push(excluded);
        self.weak_starts.push(self.weak.len());
    }

    pub(super) fn nodes(&self) -> ops::Range<Id> {
        0..self.excluded.len() as Id
    }

    /// The arrows from a node, in the order of the links, each with the node that it makes true.
    pub(super) fn strong(&self, node: Id) -> impl Iterator<Item = (Id, Id)> {
        let mut next = self.first_arrows[node as usize];
        iter::from_fn(move || {
            let arrow = self.arrows.get(next as usize)?;
            Some((std::mem::replace(&mut next, arrow.next), arrow.on))
        })
    }

    /// The nodes that are false if this one is true.
    pub(super) fn weak(&self, node: Id) -> &[Id] {
        &self.weak[self.weak_starts[node as usize]..self.weak_starts[node as usize + 1]]
    }

    pub(super) fn link(&self, arrow: Id) -> StrongLink<L> {
        let link = self.links[arrow as usize / 2];
        if arrow.is_multiple_of(2) { link } else { link.reversed() }
    }

    /// Whether one of the board's candidates is among the targets.
    pub(super) fn has(&self, targets: Targets<W>, candidate: Candidate) -> bool {
        targets.contains(self.numbers[candidate])
    }

    /// Numbers some of the board's candidates.
    pub(super) fn targets(&self, candidates: &CandidateSet<L>) -> Targets<W> {
        candidates.iter().map(|candidate| self.numbers[candidate]).collect()
    }
}
