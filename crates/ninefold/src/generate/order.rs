//! What is ordered, and which orders can be refused at once.

use std::ops::RangeInclusive;

use super::dig;
use crate::board::{CellSet, HouseKind, Symmetry};
use crate::logic::{Level, Technique};
use crate::rate::Rating;
use crate::solve::FEWEST_GIVENS;

const MOST_GIVENS: usize = 80;

const LOWEST_RATING: Rating = Rating::from_tenths(10);

/// What puzzles to make. With nothing but a symmetry, they are minimal for it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Order {
    /// Their level.
    pub level: Option<Level>,
    /// The range of their ratings.
    pub ratings: Option<RangeInclusive<Rating>>,
    /// Techniques that the path of [`explain`](crate::logic::explain) must use.
    pub techniques: Vec<Technique>,
    /// The range of their numbers of givens.
    pub givens: Option<RangeInclusive<usize>>,
    /// The symmetry of their givens, unless there is a pattern.
    pub symmetry: Symmetry,
    /// Exactly the cells that hold givens.
    pub pattern: Option<CellSet>,
}

impl Default for Order {
    /// Any puzzle that is symmetric under a half turn.
    fn default() -> Self {
        Self {
            level: None,
            ratings: None,
            techniques: Vec::new(),
            givens: None,
            symmetry: Symmetry::HalfTurn,
            pattern: None,
        }
    }
}

/// No puzzle meets the order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Impossible {
    /// The number of givens is out of range.
    #[error("a puzzle with one solution has 17 to 80 givens")]
    Givens,
    /// The pattern or the symmetry can't have that many givens.
    #[error("that number of givens doesn't fit the pattern or the symmetry")]
    Count,
    /// The pattern lets two lines swap.
    #[error("the pattern has two empty rows in a band or two empty columns in a stack, which can always be swapped")]
    Pattern,
    /// The pattern does not have the symmetry that was asked for.
    #[error("the pattern lacks that symmetry")]
    Asymmetric,
    /// A beginner's puzzle would have too few givens, or need more than the easiest singles.
    #[error("a beginner's puzzle has 34 givens or more, and needs only full houses and hidden singles")]
    Beginner,
    /// No path uses the technique.
    #[error("no path uses {0}, since a simpler technique always does the same")]
    Unused(Technique),
    /// The technique belongs to a higher level.
    #[error("{0} makes a puzzle at least {level}", level = .0.level())]
    TooHard(Technique),
    /// The scale has no such rating, or none for the level.
    #[error("no such puzzle has a rating in that range")]
    Rating,
    /// A rating was ordered, but the crate was built without its `rater` feature.
    #[error("this program was built without the rater")]
    NoRater,
}

impl Order {
    /// Any puzzle with this symmetry and this pattern, where they are given.
    pub fn laid_out(symmetry: Option<Symmetry>, pattern: Option<CellSet>) -> Result<Self, Impossible> {
        match symmetry.zip(pattern) {
            Some((symmetry, pattern)) if !symmetry.holds_for(pattern) => Err(Impossible::Asymmetric),
            _ => Ok(Self { symmetry: symmetry.unwrap_or(Self::default().symmetry), pattern, ..Self::default() }),
        }
    }

    /// Rewrites an order that has passed [`Order::check`], so that orders with the same meaning are equal.
    pub(super) fn normalized(mut self) -> Self {
        self.techniques.sort();
        self.techniques.dedup();
        self.givens = self.givens.map(|range| FEWEST_GIVENS.max(*range.start())..=MOST_GIVENS.min(*range.end()));
        self.ratings = self.ratings.map(|range| LOWEST_RATING.max(*range.start())..=Rating::BEYOND.min(*range.end()));
        if self.pattern.is_some() {
            self.symmetry = Symmetry::None;
        }
        self
    }

    pub(super) fn check(&self) -> Result<(), Impossible> {
        let require = |holds: bool, otherwise| holds.then_some(()).ok_or(otherwise);
        require(cfg!(feature = "rater") || self.ratings.is_none(), Impossible::NoRater)?;
        let wanted = self.givens.clone().unwrap_or(0..=usize::MAX);
        let counts = || (FEWEST_GIVENS..=MOST_GIVENS).filter(|count| wanted.contains(count));
        let in_range = self.pattern.is_none_or(|pattern| (FEWEST_GIVENS..=MOST_GIVENS).contains(&pattern.len()));
        require(in_range && counts().next().is_some(), Impossible::Givens)?;

        // Bit n of `sums` says that a puzzle may have n givens: either the pattern has n cells, or some choice of
        // orbits has.
        let sums = || dig::orbits(self.symmetry).iter().fold(1u128, |sums, orbit| sums | sums << orbit.len());
        let sums = self.pattern.map_or_else(sums, |pattern| 1 << pattern.len());
        let most = counts().rfind(|count| sums >> count & 1 != 0).ok_or(Impossible::Count)?;
        require(self.pattern.is_none_or(|pattern| !has_swappable_lines(pattern)), Impossible::Pattern)?;
        let suits_beginners = most >= Level::BEGINNER_GIVENS && !self.techniques.contains(&Technique::NakedSingle);
        require(self.level != Some(Level::Beginner) || suits_beginners, Impossible::Beginner)?;

        for &technique in &self.techniques {
            require(Technique::up_to(Level::Evil).contains(&technique), Impossible::Unused(technique))?;
            require(
                self.level.is_none_or(|level| technique.level() <= level.max(Level::Easy)),
                Impossible::TooHard(technique),
            )?;
        }
        require(
            self.ratings.as_ref().is_none_or(|range| self.possible_ratings().any(|rating| range.contains(&rating))),
            Impossible::Rating,
        )
    }

    /// The ratings that a puzzle of the ordered level and techniques might have.
    ///
    /// Explainer has every technique up to the medium level, so the hardest of those bounds the rating from above. It
    /// rates some patterns lower when they place a digit at once, so the lower bounds are those of its direct steps.
    fn possible_ratings(&self) -> impl Iterator<Item = Rating> {
        let lowest = match self.techniques.iter().map(|technique| technique.level()).chain(self.level).max() {
            None | Some(Level::Beginner | Level::Easy) => LOWEST_RATING.tenths(),
            Some(Level::Medium) => 17,
            Some(_) => 25,
        };
        let highest = match self.level {
            Some(Level::Beginner) => 12,
            Some(Level::Easy) => 23,
            Some(Level::Medium) => 34,
            _ => 119,
        };
        (lowest..=highest).map(Rating::from_tenths).filter(|rating| rating.is_on_scale())
    }
}

/// Whether two rows of a band, or two columns of a stack, have no given. Swapping them would give a second solution.
fn has_swappable_lines(pattern: CellSet) -> bool {
    [HouseKind::Row, HouseKind::Column].into_iter().any(|kind| {
        let empty: Vec<_> = kind.houses().iter().filter(|line| !line.cells().intersects(pattern)).collect();
        empty.windows(2).any(|two| two[0].offset() / 3 == two[1].offset() / 3)
    })
}
