//! How far a puzzle is from what was ordered.

use super::generated::Generated;
use super::order::Order;
use crate::cancel::{Cancel, Cancellable};
use crate::logic::{Explanation, Level, Technique, singles};
#[cfg(feature = "rater")]
use crate::rate::Rater;

/// How far a puzzle is from the order. Distances are compared field by field, and each costly field is worked out only
/// if all before it are zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Distance {
    /// The number of solutions beyond the first. Only an order with a pattern can lead to several.
    pub(super) solutions: u64,
    givens: usize,
    technique: usize,
    level: usize,
    rating: usize,
}

impl Distance {
    pub(super) const ZERO: Self = Self { solutions: 0, givens: 0, technique: 0, level: 0, rating: 0 };
    pub(super) const MAX: Self = Self { solutions: u64::MAX, ..Self::ZERO };
}

/// The nearest puzzle that the search has found so far.
#[derive(Clone, Copy)]
pub(super) struct Best {
    pub(super) distance: Distance,
    pub(super) made: Generated,
}

/// Measures puzzles against an order, and counts the work that this takes.
pub(super) struct Scorer<'a> {
    order: &'a Order,
    #[cfg(feature = "rater")]
    rater: Rater,
    /// The work so far, in units of about ten microseconds. It is counted and not timed, so that the generator gives up
    /// at the same point on every machine.
    pub(super) effort: u64,
    pub(super) cancel: Cancel<'a>,
}

impl<'a> Scorer<'a> {
    pub(super) fn new(order: &'a Order, cancel: Cancel<'a>) -> Self {
        Self {
            order,
            #[cfg(feature = "rater")]
            rater: Rater::default(),
            effort: 0,
            cancel,
        }
    }

    /// The first of the puzzles that meets the order, or else the last of those that come nearest. If all are further
    /// than `best`, that is returned. Each puzzle comes with its number of solutions.
    pub(super) fn nearest(
        &mut self,
        puzzles: impl Iterator<Item = (Generated, u64)>,
        mut best: Best,
    ) -> Cancellable<Best> {
        for (made, solutions) in puzzles {
            if best.distance == Distance::ZERO {
                break;
            }
            self.cancel.check()?;
            let distance = self.distance(&made, solutions)?;
            if distance <= best.distance {
                best = Best { distance, made };
            }
        }
        Ok(best)
    }

    fn distance(&mut self, made: &Generated, solutions: u64) -> Cancellable<Distance> {
        self.effort += 1 + solutions / 100;
        let mut distance = Distance { solutions: solutions.wrapping_sub(1), ..Distance::ZERO };
        if let Some(range) = &self.order.givens {
            let count = made.puzzle.givens().len();
            distance.givens = count.saturating_sub(*range.end()) + range.start().saturating_sub(count);
        }
        if distance == Distance::ZERO {
            distance.technique = self.technique_gap(made)?;
        }
        if distance == Distance::ZERO {
            distance.level = self.level_gap(made)?;
        }
        #[cfg(feature = "rater")]
        if distance == Distance::ZERO {
            distance.rating = self.rating_gap(made)?;
        }
        Ok(distance)
    }

    /// By how many levels the puzzle is too easy, or 1 if it is too hard.
    fn level_gap(&mut self, made: &Generated) -> Cancellable<usize> {
        let Some(wanted) = self.order.level else { return Ok(0) };
        // Each level above medium takes about twice as long to test as the one before.
        self.effort += 1 << (wanted as u32).saturating_sub(2);
        let board = made.board();
        if wanted == Level::Evil && board.yields_to_chains() {
            return Ok(1);
        }
        Ok(board.try_level_up_to(wanted, self.cancel)?.map_or(1, |level| wanted as usize - level as usize))
    }

    /// By how many tenths the rating is too low, or 3 if it is too high.
    #[cfg(feature = "rater")]
    fn rating_gap(&mut self, made: &Generated) -> Cancellable<usize> {
        let Some(range) = &self.order.ratings else { return Ok(0) };
        let ratings = self.rater.try_rate_up_to(&made.proper(), *range.end(), self.cancel)?;
        let rating = ratings.map(|ratings| ratings.rating);
        self.effort += match rating.unwrap_or(*range.end()).tenths() {
            0..65 => 1,
            65..76 => 25,
            76..91 => 120,
            91..95 => 500,
            _ => 8000,
        };
        Ok(match rating {
            Some(rating) => range.start().tenths().saturating_sub(rating.tenths()).into(),
            None => 3,
        })
    }

    /// How far the puzzle's path is from using all the wanted techniques.
    ///
    /// Each technique is scored at the best point of the path. Where the technique has a step, the score is the number
    /// of places in the teaching order by which the step taken comes before it, so 0 if it is taken itself. Where it
    /// has none, the length of the teaching order is added to that.
    fn technique_gap(&mut self, made: &Generated) -> Cancellable<usize> {
        let (wanted, all) = (&self.order.techniques, Technique::up_to(Level::Evil));
        let rank = |technique| all.iter().position(|&known| known == technique).unwrap_or(0);
        let Some(hardest) = wanted.iter().map(|&technique| rank(technique)).max() else { return Ok(0) };
        let singles = Technique::up_to(Level::Easy).len();
        let mut gaps: Vec<usize> =
            wanted.iter().map(|&technique| if rank(technique) < singles { 0 } else { 2 * all.len() }).collect();
        let mut board = made.board();
        while gaps.iter().any(|&gap| gap > 0) {
            singles::place_all(&mut board);
            if board.empty().is_empty() {
                break;
            }
            let Some(step) = board.try_next_step(&all[singles..=hardest], self.cancel)? else { break };
            self.effort += match step.technique.level() {
                Level::Evil => 30,
                level => u64::from(level == Level::Expert),
            };
            for (gap, &technique) in gaps.iter_mut().zip(wanted) {
                let places = rank(technique).saturating_sub(rank(step.technique));
                // A path that needs harder steps is more promising, even at a point where the technique has no step.
                let is_there = || {
                    step.technique == technique
                        || (places > 0 && technique.level() < Level::Evil && board.next_step(&[technique]).is_some())
                };
                *gap = (*gap).min(if places < *gap && is_there() { places } else { all.len() + places });
            }
            step.apply(&mut board);
        }
        Ok(match gaps.into_iter().sum() {
            // The walk above does not drop needless steps, so the real explanation has the last word.
            0 => {
                self.effort += 50;
                usize::from(!Explanation::try_of(made.board(), self.cancel)?.path.uses(wanted))
            }
            gap => gap,
        })
    }
}
