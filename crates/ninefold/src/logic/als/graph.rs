//! How almost locked sets bear on each other, followed for many assumptions at once.
//!
//! A group is the places of one digit in a set. It is "on" if one of them is true. If a group is off, the other groups
//! of its sets are on. If it is on, every group of its digit whose cells all see all of its own is off. Such two
//! groups are *rivals*, and players call their digit a restricted common.

use std::ops::Range;

use super::sets::{self, Als};
use crate::board::{AnyCellSet, Candidate, Digit, Geometry, Layout, PerCandidate};
use crate::logic::Board;

/// One bit for each of a batch of assumptions.
pub(super) type Lanes = u128;
pub(super) const LANES: usize = Lanes::BITS as usize;

#[derive(Clone, Copy)]
pub(super) struct AlsGroup<L: Layout> {
    pub(super) digit: Digit,
    pub(super) cells: L::CellSet,
    /// The digit's other places that see every one of `cells`.
    pub(super) seers: L::CellSet,
}

pub(super) struct AlsGraph<L: Layout> {
    /// The sets, the small ones first, each with its range of `members`.
    sets: Vec<(Als<L>, Range<usize>)>,
    /// The indices of the groups of all sets, one set after another.
    members: Vec<usize>,
    /// The groups that some other candidate sees wholly. No other can take part in a chain.
    pub(super) groups: Vec<AlsGroup<L>>,
    /// The pairs of groups that can't both be on.
    rivals: Vec<[usize; 2]>,
}

/// The groups that start at each candidate, as linked lists. An index past the last group ends a list.
struct GroupIndex<L: Layout> {
    heads: PerCandidate<L, u32>,
    /// For each group, the index of the next one in its list.
    next: Vec<u32>,
}

impl<L: Layout> AlsGraph<L> {
    pub(super) fn new(board: &Board<L>) -> Self {
        let all = sets::all(board);
        let (sets, members) = (Vec::with_capacity(all.len()), Vec::with_capacity(5 * all.len()));
        let mut graph = Self { sets, members, groups: Vec::with_capacity(512), rivals: Vec::with_capacity(2048) };
        let mut lists = GroupIndex { heads: PerCandidate::new(u32::MAX), next: Vec::with_capacity(512) };
        for set in all {
            let start = graph.members.len();
            for digit in set.digits {
                if let Some(group) = graph.group(board, &mut lists, digit, board.cells(digit) & set.cells) {
                    graph.members.push(group);
                }
            }
            if graph.members.len() > start + 1 {
                graph.sets.push((set, start..graph.members.len()));
            }
        }
        graph.list_rivals(&lists);
        graph
    }

    /// The index of the group of these places, which is added if it is new. Returns `None` if no other place of the
    /// digit sees them all, since such a group links to nothing.
    #[inline]
    fn group(&mut self, board: &Board<L>, lists: &mut GroupIndex<L>, digit: Digit, cells: L::CellSet) -> Option<usize> {
        let head = &mut lists.heads[Candidate::new(cells.first()?, digit)];
        let mut index = *head as usize;
        while let Some(group) = self.groups.get(index) {
            if group.cells == cells {
                return Some(index);
            }
            index = lists.next[index] as usize;
        }
        let (index, seers) = (self.groups.len(), board.geometry().common_peers(cells) & board.cells(digit));
        if seers.is_empty() {
            return None;
        }
        lists.next.push(std::mem::replace(head, index as u32));
        self.groups.push(AlsGroup { digit, cells, seers });
        Some(index)
    }

    /// Fills in `rivals`. Each pair is met once, from the group whose first cell comes later.
    fn list_rivals(&mut self, lists: &GroupIndex<L>) {
        for (index, group) in self.groups.iter().enumerate() {
            for seer in group.seers & group.cells.first().map_or(L::CellSet::EMPTY, L::CellSet::before) {
                let mut other = lists.heads[Candidate::new(seer, group.digit)] as usize;
                while let Some(rival) = self.groups.get(other) {
                    if rival.cells.is_subset(group.seers) {
                        self.rivals.push([index, other]);
                    }
                    other = lists.next[other] as usize;
                }
            }
        }
    }

    /// Each set, with its groups.
    pub(super) fn sets(&self) -> impl Iterator<Item = (Als<L>, &[usize])> + Clone {
        self.sets.iter().map(|(set, members)| (*set, &self.members[members.clone()]))
    }

    /// For each group, the assumed candidates that turn it off directly.
    pub(super) fn seen_by(&self, assumed: &[Candidate]) -> Vec<Lanes> {
        let mut lanes = PerCandidate::<L, Lanes>::new(0);
        for (lane, candidate) in assumed.iter().enumerate() {
            lanes[*candidate] = 1 << lane;
        }
        let seen = |group: &AlsGroup<L>| {
            group.seers.iter().fold(0, |all, cell| all | lanes[Candidate::new(cell, group.digit)])
        };
        self.groups.iter().map(seen).collect()
    }

    /// The groups that are on, since another group of one of their sets is off.
    pub(super) fn turn_on(&self, off: &[Lanes]) -> Vec<Lanes> {
        let mut on = vec![0; off.len()];
        for (_, groups) in self.sets() {
            let (once, twice) = tally(groups, off);
            groups.iter().for_each(|&group| on[group] |= twice | once & !off[group]);
        }
        on
    }

    /// The groups that are off, since a rival is on.
    pub(super) fn turn_off(&self, on: &[Lanes]) -> Vec<Lanes> {
        let mut off = vec![0; on.len()];
        for &[one, other] in &self.rivals {
            off[one] |= on[other];
            off[other] |= on[one];
        }
        off
    }
}

/// The lanes that at least one of the groups has, and those that at least two have.
#[inline]
pub(super) fn tally(groups: &[usize], lanes: &[Lanes]) -> (Lanes, Lanes) {
    groups.iter().fold((0, 0), |(once, twice), &group| (once | lanes[group], twice | once & lanes[group]))
}

/// The indices of the set bits.
pub(super) fn each_lane(lanes: Lanes) -> impl Iterator<Item = usize> {
    let rests = std::iter::successors(Some(lanes), |&rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
}
