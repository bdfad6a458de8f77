//! A board's candidates, numbered densely, with the groups that tie them together.
//!
//! ```text
//! Literal   bit  15 .. 1      0          Tally   bit  31 .. 16         15 .. 0
//!                 node     is true                    nodes left     their sum
//!
//! a node's groups     0: its cell    1: its box    2: its row    3: its column
//! a node's rivals     | in its cell | in its box | rest of row | rest of column |
//!                     rivals[0]     rivals[1]                                   rivals[2]
//! ```

use crate::board::{Candidate, CandidateSet, Cell, CellSet, Classic, Digit, Geometry, House, HouseKind, count};
use crate::logic::{Board, Truth};

/// A candidate's number. The nodes of a board are numbered from 0, by cell and then by digit.
pub(crate) type Node = u16;

/// The number of a set of nodes of which exactly one is true: a cell's candidates, or a digit's places in a house.
pub(crate) type Group = u16;

/// A candidate taken as true or as false: twice its node, plus one for true.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Literal(u16);

impl Literal {
    #[inline(always)]
    pub(crate) fn new(node: Node, is_on: bool) -> Self {
        Self(2 * node + u16::from(is_on))
    }

    #[inline(always)]
    pub(crate) fn on(node: Node) -> Self {
        Self::new(node, true)
    }

    #[inline(always)]
    pub(crate) fn off(node: Node) -> Self {
        Self::new(node, false)
    }

    #[inline(always)]
    pub(crate) fn node(self) -> Node {
        self.0 / 2
    }

    #[inline(always)]
    pub(crate) fn is_on(self) -> bool {
        self.0 % 2 == 1
    }

    #[inline(always)]
    pub(crate) fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }

    #[inline(always)]
    pub(super) fn index(self) -> usize {
        self.0.into()
    }
}

/// A group's size in the high half, and the sum of its nodes in the low half. When one is left, the sum names it.
pub(super) type Tally = u32;

/// A size of one, in the high half of a [`Tally`].
pub(super) const ONE_NODE: Tally = 1 << 16;

/// What a node adds to a [`Tally`].
#[inline(always)]
pub(super) fn weight(node: Node) -> Tally {
    ONE_NODE | Tally::from(node)
}

/// How many nodes a [`Tally`] counts.
#[inline(always)]
pub(super) fn size(tally: Tally) -> usize {
    (tally / ONE_NODE) as usize
}

/// The other member of a group of two, or else the node itself.
#[inline(always)]
pub(super) fn partner(tally: Tally, node: Node) -> Node {
    let rest = tally - weight(node);
    std::hint::select_unpredictable(size(rest) == 1, rest as Node, node)
}

/// The most rivals that a node can have: eight other digits in its cell, and its own digit in twenty peers.
const MOST_RIVALS: usize = 8 + 20;

/// What the graph knows of one node.
#[derive(Clone, Copy)]
struct Entry {
    candidate: Candidate,
    groups: [Group; 4],
    /// Where its rivals start, where those outside its cell start, and where they end.
    rivals: [u16; 3],
}

/// The nodes of one board, with their groups and rivals. Rebuilding it for another board reuses its memory.
#[derive(Default)]
pub(crate) struct CandidateGraph {
    geometry: Classic,
    entries: Vec<Entry>,
    /// The lists of rivals of all nodes, one after another.
    rivals: Vec<Node>,
    /// Each group's nodes in ascending order. The tally says how many there are.
    members: Vec<[Node; 9]>,
    tallies: Vec<Tally>,
    /// For each cell, its first node and its digits.
    cells: Vec<(Node, u16)>,
}

impl CandidateGraph {
    pub(crate) fn rebuild(&mut self, board: &Board) {
        self.geometry = *board.geometry();
        self.entries.clear();
        self.members.clear();
        self.tallies.clear();
        self.cells.resize(Cell::COUNT, (0, 0));
        let mut house_groups = [[Group::MAX; House::COUNT]; Digit::COUNT];
        for cell in board.empty() {
            self.cells[cell.index()] = (self.entries.len() as Node, board.digits(cell).bits());
            let mut cell_group = Group::MAX;
            for digit in board.digits(cell) {
                let node = self.entries.len() as Node;
                let own = self.join(&mut cell_group, node);
                let [block, row, column] = HouseKind::BOX_FIRST.map(|kind| {
                    self.join(&mut house_groups[digit.index()][board.geometry().house_of(cell, kind).index()], node)
                });
                self.entries.push(Entry {
                    candidate: Candidate::new(cell, digit),
                    groups: [own, block, row, column],
                    rivals: [0; 3],
                });
            }
        }
        self.list_rivals();
    }

    /// Adds a node to a group. If `group` is still `Group::MAX`, the group is made first and its number is stored
    /// there.
    #[inline]
    fn join(&mut self, group: &mut Group, node: Node) -> Group {
        if *group == Group::MAX {
            *group = self.tallies.len() as Group;
            self.tallies.push(0);
            self.members.push([0; 9]);
        }
        let tally = &mut self.tallies[usize::from(*group)];
        self.members[usize::from(*group)][size(*tally)] = node;
        *tally += weight(node);
        *group
    }

    fn list_rivals(&mut self) {
        let mut rivals = std::mem::take(&mut self.rivals);
        rivals.resize(rivals.len().max(MOST_RIVALS * self.len() + 9), 0);
        let mut end = 0;
        for node in self.nodes() {
            let (groups, mut bounds) = (self.groups(node), [end as u16; 3]);
            for (kind, group) in groups.into_iter().enumerate() {
                for &other in self.members(group) {
                    // The rivals in a line that share the box have been listed.
                    let is_listed = kind > 1 && self.groups(other)[1] == groups[1];
                    // Every member is written, but only a new rival is counted. That saves a branch.
                    rivals[end] = other;
                    end += usize::from(other != node && !is_listed);
                }
                bounds[1 + usize::from(kind > 0)] = end as u16;
            }
            self.entries[usize::from(node)].rivals = bounds;
        }
        self.rivals = rivals;
    }

    /// The number of nodes.
    #[inline(always)]
    pub(crate) fn len(&self) -> usize {
        self.entries.len()
    }

    pub(crate) fn group_count(&self) -> usize {
        self.tallies.len()
    }

    pub(crate) fn nodes(&self) -> std::ops::Range<Node> {
        0..self.len() as Node
    }

    #[inline(always)]
    pub(crate) fn candidate(&self, node: Node) -> Candidate {
        self.entries[usize::from(node)].candidate
    }

    /// The node of a candidate that the board has.
    #[inline]
    pub(crate) fn node(&self, candidate: Candidate) -> Node {
        let (first, digits) = self.cells[candidate.cell.index()];
        first + count(digits & ((1 << candidate.digit.index()) - 1)) as Node
    }

    /// The groups of a node: those of its cell, box, row and column.
    #[inline(always)]
    pub(crate) fn groups(&self, node: Node) -> [Group; 4] {
        self.entries[usize::from(node)].groups
    }

    #[inline(always)]
    pub(super) fn members(&self, group: Group) -> &[Node] {
        &self.members[usize::from(group)][..size(self.tallies[usize::from(group)])]
    }

    /// A group's members, and then zeros. A loop over all nine has a fixed length, so its end is never mispredicted.
    #[inline(always)]
    pub(super) fn padded_members(&self, group: Group) -> [Node; 9] {
        self.members[usize::from(group)]
    }

    /// The other member of a group of two, or else the node itself.
    #[inline(always)]
    pub(crate) fn partner(&self, group: Group, node: Node) -> Node {
        partner(self.tallies[usize::from(group)], node)
    }

    /// The members of each group of two.
    pub(crate) fn pairs(&self) -> impl Iterator<Item = [Node; 2]> {
        let groups = self.members.iter().zip(&self.tallies);
        groups.filter(|(_, tally)| size(**tally) == 2).map(|(members, _)| [members[0], members[1]])
    }

    #[inline(always)]
    pub(super) fn tallies(&self) -> &[Tally] {
        &self.tallies
    }

    /// The nodes that a node excludes, in the order of its groups. With `one_digit`, those in its cell are left out.
    #[inline(always)]
    pub(crate) fn rivals(&self, node: Node, one_digit: bool) -> &[Node] {
        let bounds = self.entries[usize::from(node)].rivals;
        &self.rivals[bounds[usize::from(one_digit)].into()..bounds[2].into()]
    }

    /// Whether two nodes exclude each other.
    #[inline(always)]
    pub(crate) fn are_rivals(&self, one: Node, other: Node) -> bool {
        let pairs = self.groups(one).into_iter().zip(self.groups(other));
        pairs.fold(false, |any, (own, theirs)| any | (own == theirs)) & (one != other)
    }

    #[inline]
    pub(super) fn truth(&self, group: Group) -> Truth {
        let Entry { candidate, groups, .. } = self.entries[usize::from(self.members(group)[0])];
        let kind = HouseKind::BOX_FIRST.into_iter().zip(&groups[1..]).find(|(_, house)| **house == group);
        kind.map_or(Truth::Cell(candidate.cell), |(kind, _)| {
            Truth::House(self.geometry.house_of(candidate.cell, kind), candidate.digit)
        })
    }

    /// Adds to `scope` every candidate that the group would hold on an empty grid. A proof that uses the group relies
    /// on the absence of those that are not its members.
    #[inline]
    pub(crate) fn add_scope(&self, group: Group, scope: &mut CandidateSet) {
        match self.truth(group) {
            Truth::House(house, digit) => scope[digit] |= self.geometry.cells_of(house),
            truth => *scope |= truth.scope(&self.geometry),
        }
    }

    /// What a literal removes: its own candidate if it is false, or the other digits of its cell if it is true.
    pub(crate) fn eliminations(&self, literal: Literal) -> CandidateSet {
        let cell = self.members(self.groups(literal.node())[0]).iter();
        cell.filter(|&&node| (node == literal.node()) != literal.is_on()).map(|&node| self.candidate(node)).collect()
    }

    /// Extends a hash by a fact. The result does not depend on the numbering of the nodes, so a proof has the same hash
    /// on every board.
    #[inline]
    pub(crate) fn hash_with(&self, hash: u64, literal: Literal) -> u64 {
        let Candidate { cell, digit } = self.candidate(literal.node());
        let fact = (cell.index() << 5 | digit.index() << 1 | usize::from(literal.is_on())) as u64 + 1;
        (hash.rotate_left(23) ^ fact).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }

    /// Whether the node's cell is among `cells`.
    #[inline]
    pub(crate) fn lies_in(&self, node: Node, cells: CellSet) -> bool {
        cells.contains(self.candidate(node).cell)
    }
}
