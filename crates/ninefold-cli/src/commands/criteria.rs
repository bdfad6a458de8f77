//! The options that say what kind of puzzle is wanted.

use std::{fmt::Display, ops::RangeInclusive, str::FromStr};

use ninefold::{Board, Level, Proper, Rater, Rating, Technique, logic::Explanation};

use super::choice::one_of;

#[derive(clap::Args)]
pub struct Criteria {
    /// One of these levels, separated by commas
    #[arg(long = "level", value_name = "LEVEL", value_delimiter = ',', ignore_case = true)]
    #[arg(value_parser = one_of(Level::ALL, Level::name))]
    pub levels: Vec<Level>,

    /// A rating in this range: 4.5-7.2, 7.2 alone, 7.2- for at least that, or -7.2 for at most
    #[arg(long = "rating", value_name = "A-B", allow_hyphen_values = true, value_parser = rating_range)]
    pub ratings: Option<RangeInclusive<Rating>>,

    /// The path that `explain` gives uses this technique; if repeated, all of them
    #[arg(long = "technique", value_name = "NAME", value_delimiter = ',')]
    pub techniques: Vec<Technique>,
}

impl Criteria {
    /// Whether a proper puzzle has one of the levels.
    pub fn admits_level(&self, puzzle: &Proper) -> bool {
        self.levels.iter().max().is_none_or(|&highest| {
            Board::of_proper(puzzle).level_up_to(highest).is_some_and(|level| self.levels.contains(&level))
        })
    }

    /// A proper puzzle's rating, if that is in the range.
    pub fn admitted_rating(&self, rater: &mut Rater, puzzle: &Proper) -> Option<Rating> {
        let range = self.ratings.clone().unwrap_or(Rating::default()..=Rating::BEYOND);
        rater.rate_up_to(puzzle, *range.end()).map(|found| found.rating).filter(|rating| range.contains(rating))
    }

    /// Whether a proper puzzle's path has all the techniques.
    pub fn admits_path(&self, puzzle: &Proper) -> bool {
        self.techniques.is_empty() || Explanation::of(Board::of_proper(puzzle)).path.uses(&self.techniques)
    }
}

fn rating_range(text: &str) -> Result<RangeInclusive<Rating>, String> {
    range(text, Rating::default()..=Rating::BEYOND)
}

/// Reads `A-B` or `A` alone. An end that is left out is that of `widest`.
pub fn range<T: FromStr<Err: Display> + Ord + Copy>(
    text: &str,
    widest: RangeInclusive<T>,
) -> Result<RangeInclusive<T>, String> {
    let (low, high) = text.split_once('-').unwrap_or((text, text));
    let bound = |text: &str, open: T| match text {
        "" if low != high => Ok(open),
        _ => text.parse::<T>().map_err(|error| error.to_string()),
    };
    let range = bound(low, *widest.start())?..=bound(high, *widest.end())?;
    if range.is_empty() { Err("the lower number must come first".into()) } else { Ok(range) }
}
