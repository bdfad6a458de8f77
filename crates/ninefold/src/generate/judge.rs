//! How far a puzzle is from what was ordered.

use super::{Best, Generated, Order};
use crate::cancel::{Cancel, Cancellable};
use crate::logic::{Explanation, Level, Technique, singles};
use crate::rate::{Rater, Rating};

/// Compared field by field. The later ones are worked out only when the earlier ones are zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Distance {
    /// Beyond the first. Only a pattern can leave several.
    pub(super) solutions: u64,
    givens: usize,
    /// The misses in technique, level and rating.
    difficulty: [usize; 3],
}

impl Distance {
    pub(super) const MET: Self = Self { solutions: 0, givens: 0, difficulty: [0; 3] };
    pub(super) const FAR: Self = Self { solutions: u64::MAX, ..Self::MET };
}

/// How far a puzzle is from one part of the order.
pub(super) type Miss = fn(&mut Judge<'_>, &Generated) -> Cancellable<usize>;

/// Inlined, so that a program that never orders a rating, such as the browser game, is linked without the rater.
#[inline(always)]
pub(super) fn rating_miss_for(order: &Order) -> Miss {
    if order.ratings.is_some() { |judge, made| judge.rating_miss(made) } else { |_, _| Ok(0) }
}

pub(super) struct Judge<'a> {
    order: &'a Order,
    rating_miss: Miss,
    rater: Rater,
    /// The work so far, in units of about ten microseconds. It is counted and not timed, so that it is the same anywhere.
    pub(super) effort: u64,
    pub(super) cancel: Cancel<'a>,
}

impl<'a> Judge<'a> {
    pub(super) fn new(order: &'a Order, rating_miss: Miss, cancel: Cancel<'a>) -> Self {
        Self { order, rating_miss, rater: Rater::default(), effort: 0, cancel }
    }

    /// The first of the puzzles that meets the order, or else the last of the nearest. Each comes with its solutions.
    pub(super) fn nearest(
        &mut self,
        puzzles: impl Iterator<Item = (Generated, u64)>,
        mut best: Best,
    ) -> Cancellable<Best> {
        for (made, solutions) in puzzles {
            if best.distance == Distance::MET {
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
        let mut distance = Distance { solutions: solutions.wrapping_sub(1), ..Distance::MET };
        if let Some(range) = &self.order.givens {
            let count = made.puzzle.givens().len();
            distance.givens = count.saturating_sub(*range.end()) + range.start().saturating_sub(count);
        }
        let misses: [Miss; 3] =
            [|judge, made| judge.technique_miss(made), |judge, made| judge.level_miss(made), self.rating_miss];
        for (index, miss) in misses.into_iter().enumerate() {
            if distance == Distance::MET {
                distance.difficulty[index] = miss(self, made)?;
            }
        }
        Ok(distance)
    }

    fn level_miss(&mut self, made: &Generated) -> Cancellable<usize> {
        let Some(wanted) = self.order.level else { return Ok(0) };
        self.effort += 1 << (wanted as u32).saturating_sub(2);
        let board = made.board();
        if wanted == Level::Evil && board.yields_to_chains() {
            return Ok(1);
        }
        Ok(board.try_level_up_to(wanted, self.cancel)?.map_or(1, |level| wanted as usize - level as usize))
    }

    fn rating_miss(&mut self, made: &Generated) -> Cancellable<usize> {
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
        let below = |rating: Rating| range.start().tenths().saturating_sub(rating.tenths()).into();
        Ok(rating.map_or(3, below))
    }

    /// For each technique, how much simpler the step is that gets in its way, at the best point of the path.
    fn technique_miss(&mut self, made: &Generated) -> Cancellable<usize> {
        let (wanted, all) = (&self.order.techniques, Technique::up_to(Level::Evil));
        let rank = |technique| all.iter().position(|&known| known == technique).unwrap_or(0);
        let Some(hardest) = wanted.iter().map(|&technique| rank(technique)).max() else { return Ok(0) };
        let singles = Technique::up_to(Level::Easy).len();
        let mut misses: Vec<usize> =
            wanted.iter().map(|&technique| if rank(technique) < singles { 0 } else { 2 * all.len() }).collect();
        let mut board = made.board();
        while misses.iter().any(|&miss| miss > 0) {
            singles::place_all(&mut board);
            if board.empty().is_empty() {
                break;
            }
            let Some(step) = board.try_next_step(&all[singles..=hardest], self.cancel)? else { break };
            self.effort += match step.technique.level() {
                Level::Evil => 30,
                level => u64::from(level == Level::Expert),
            };
            for (miss, &technique) in misses.iter_mut().zip(wanted) {
                let gap = rank(technique).saturating_sub(rank(step.technique));
                // A path that needs harder steps is more promising, even where the technique is not to be had.
                let is_there = || {
                    step.technique == technique
                        || (gap > 0 && technique.level() < Level::Evil && board.next_step(&[technique]).is_some())
                };
                *miss = (*miss).min(if gap < *miss && is_there() { gap } else { all.len() + gap });
            }
            step.apply(&mut board);
        }
        Ok(match misses.into_iter().sum() {
            0 => {
                self.effort += 50;
                usize::from(!Explanation::try_of(made.board(), self.cancel)?.path.uses(wanted))
            }
            miss => miss,
        })
    }
}
