//! Follows one assumption, breadth first, and remembers why each consequence holds.
//!
//! The two trails are also the queues. A true node makes its rivals false. A false node is taken from the tallies of
//! its four groups, and a tally that drops to one node names the node that is now true:
//!
//! ```text
//! a group of nodes 4, 7 and 9     size 3, sum 20
//! 7 is false                      size 2, sum 13
//! 4 is false                      size 1, sum  9      so 9 is true
//! ```

use std::ops::Range;

use super::stall::{Aid, Stall};
use super::web::{Literal, Node, ONE_NODE, Tally, Web, size, weight};
use crate::board::CandidateSet;
use crate::logic::{Board, Technique};

/// How a false candidate makes another true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rule {
    /// Only if the two were all that their group had to begin with.
    Static,
    /// Whenever it leaves the other alone in a group.
    Dynamic,
    /// As `Dynamic`, but only through houses.
    OneDigit,
}

#[derive(Clone, Copy, Default)]
#[repr(align(4))]
pub(super) struct Fact {
    /// For a true node, the group that has no other. For a false one, the true rival, or [`LEMMA`] plus an index.
    pub(super) cause: u16,
    /// The number of facts on one line from the assumption to this one, or 0 if it is not known to hold.
    pub(super) depth: u16,
}

/// The bit of a cause that makes the rest an index of [`Run::lemmas`].
pub(super) const LEMMA: u16 = 0x8000;

/// An elimination that an [`Aid`] found, when singles had run out.
#[derive(Clone)]
pub(super) struct Lemma {
    /// The false nodes that it needs, in [`Run::premises`].
    pub(super) premises: Range<usize>,
    pub(super) technique: Technique,
    /// The candidates whose absence it relies on.
    pub(super) scope: CandidateSet,
    /// The size of its own proof, and a hash that equal proofs share.
    pub(super) size: u32,
    pub(super) identity: u64,
    /// When it was found.
    pub(super) moment: Moment,
}

/// A point in a run, as the lengths of its trails.
#[derive(Clone, Copy, Default)]
pub(super) struct Moment {
    pub(super) ons: usize,
    pub(super) offs: usize,
}

/// All that follows from one assumption, up to the first contradiction.
#[derive(Default)]
pub(super) struct Run {
    /// By [`Literal::index`].
    pub(super) facts: Vec<Fact>,
    /// The false and the true nodes in order, each with a spare place at the end.
    trails: [Vec<Node>; 2],
    lengths: [usize; 2],
    /// A node that came out both true and false. The later of the two is a fact, but is in no trail.
    pub(super) clash: Option<Node>,
    pub(super) lemmas: Vec<Lemma>,
    pub(super) premises: Vec<Node>,
}

/// There are at most 324 groups. With a power of two, no index needs checking.
const GROUP_SLOTS: usize = 512;

/// The state of each group during a run.
pub(super) struct Tallies([Tally; GROUP_SLOTS]);

impl Default for Tallies {
    fn default() -> Self {
        Self([0; GROUP_SLOTS])
    }
}

/// Added to the tally of a group that has a true node, so that it never counts down to one.
const SATISFIED: Tally = 16 * ONE_NODE;

/// What the runs of one search share.
pub(super) struct Setting<'a> {
    pub(super) board: &'a Board,
    pub(super) web: &'a Web,
    pub(super) rule: Rule,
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

    /// Adds a fact, unless it is known.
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

    pub(super) fn follow(&mut self, setting: &mut Setting<'_>, assumption: Literal, aid: Option<Aid<'_>>) {
        let web = setting.web;
        self.facts.clear();
        self.facts.resize(2 * web.len(), Fact::default());
        self.trails.iter_mut().for_each(|trail| trail.resize(trail.len().max(web.len() + 1), 0));
        self.lengths = [0; 2];
        self.lemmas.clear();
        self.premises.clear();
        self.add(assumption, Fact { cause: 0, depth: 1 });
        setting.tallies.0[..web.tallies().len()].copy_from_slice(web.tallies());
        let mut done = [0; 2];
        self.clash = self.spread(setting, &mut done);
        let Some(aid) = aid else { return };
        let mut stall = Stall::new(setting.board, web, self);
        while stall.run.clash.is_none() && stall.ask(aid) {
            stall.run.clash = stall.run.spread(setting, &mut done);
        }
    }

    /// Draws singles until they run out or clash. `done` counts the nodes of each trail that have been followed.
    fn spread(&mut self, setting: &mut Setting<'_>, done: &mut [usize; 2]) -> Option<Node> {
        match setting.rule {
            Rule::Static => self.spread_by::<false, false>(setting.web, setting.tallies, done),
            Rule::Dynamic => self.spread_by::<true, false>(setting.web, setting.tallies, done),
            Rule::OneDigit => self.spread_by::<true, true>(setting.web, setting.tallies, done),
        }
    }

    #[inline(never)]
    fn spread_by<const DYNAMIC: bool, const ONE_DIGIT: bool>(
        &mut self,
        web: &Web,
        Tallies(tallies): &mut Tallies,
        done: &mut [usize; 2],
    ) -> Option<Node> {
        let (facts, [offs, ons]) = (self.facts.as_chunks_mut::<2>().0, self.trails.each_mut().map(Vec::as_mut_slice));
        let ([mut next_off, mut next_on], [mut off_count, mut on_count]) = (*done, self.lengths);
        let slots = |node| web.groups(node).map(|group| usize::from(group) % GROUP_SLOTS);
        let clash = 'spread: loop {
            while next_on < on_count {
                let cause = ons[next_on];
                next_on += 1;
                slots(cause).into_iter().for_each(|slot| tallies[slot] += SATISFIED);
                let fact = Fact { cause, depth: facts[usize::from(cause)][1].depth + 1 };
                for &rival in web.rivals(cause, ONE_DIGIT) {
                    // Without a branch, since whether a rival is new is a toss-up.
                    let [off, on] = &mut facts[usize::from(rival)];
                    let is_new = off.depth == 0;
                    *off = std::hint::select_unpredictable(is_new, fact, *off);
                    if on.depth != 0 {
                        break 'spread Some(rival);
                    }
                    offs[off_count] = rival;
                    off_count += usize::from(is_new);
                }
            }
            let (node, left) = loop {
                let Some(&node) = offs[..off_count].get(next_off) else { break 'spread None };
                next_off += 1;
                let left = slots(node).map(|slot| tallies[slot] - weight(node));
                if DYNAMIC {
                    slots(node).into_iter().zip(left).for_each(|(slot, tally)| tallies[slot] = tally);
                }
                // The top bit says that some group has fewer than two left.
                if left[usize::from(ONE_DIGIT)..].iter().fold(0, |any, tally| any | tally.wrapping_sub(2 * ONE_NODE))
                    >> 31
                    != 0
                {
                    break (node, left);
                }
            };
            let depth = facts[usize::from(node)][0].depth + 1;
            let mut singles =
                (usize::from(ONE_DIGIT)..4).fold(0, |set, kind| set | u32::from(size(left[kind]) == 1) << kind);
            while singles != 0 {
                let kind = singles.trailing_zeros() as usize % 4;
                singles &= singles - 1;
                let last = left[kind] as Node;
                let [off, on] = &mut facts[usize::from(last)];
                let is_new = on.depth == 0;
                *on = std::hint::select_unpredictable(is_new, Fact { cause: web.groups(node)[kind], depth }, *on);
                if off.depth != 0 {
                    break 'spread Some(last);
                }
                ons[on_count] = last;
                on_count += usize::from(is_new);
            }
        };
        (*done, self.lengths) = ([next_off, next_on], [off_count, on_count]);
        clash
    }

    /// The lemma behind a false node, if it is not simply a true rival.
    #[inline]
    pub(super) fn lemma(&self, literal: Literal) -> Option<&Lemma> {
        let cause = self.fact(literal).cause;
        (cause >= LEMMA).then(|| &self.lemmas[usize::from(cause - LEMMA)])
    }

    /// Visits the facts from which a fact follows directly.
    #[inline]
    pub(super) fn parents(&self, web: &Web, literal: Literal, mut visit: impl FnMut(Literal)) {
        let Fact { cause, depth } = self.fact(literal);
        match self.lemma(literal) {
            _ if depth == 1 => {}
            Some(lemma) => self.premises[lemma.premises.clone()].iter().copied().map(Literal::off).for_each(visit),
            None if literal.is_on() => {
                web.members(cause)
                    .iter()
                    .filter(|&&other| other != literal.node())
                    .copied()
                    .map(Literal::off)
                    .for_each(visit);
            }
            None => visit(Literal::on(cause)),
        }
    }

    /// Brings a board from one moment to a later one.
    pub(super) fn advance(&self, web: &Web, board: &mut Board, since: Moment, until: Moment) {
        self.trail(true)[since.ons..until.ons].iter().for_each(|&node| board.place(web.candidate(node)));
        for candidate in self.trail(false)[since.offs..until.offs].iter().map(|&node| web.candidate(node)) {
            board.remove(candidate.cell, candidate.digit);
        }
    }
}
