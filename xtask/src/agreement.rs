//! How well ratings agree with the published ones, and with those of isomorphs.

use std::{num::NonZeroUsize, ops::RangeInclusive, path::Path};

use anyhow::{Context, Result};
use ninefold::{Grid, Isomorphism, Rater, Rating, Ratings};
use rayon::prelude::*;

use crate::{
    bench::table::Table,
    random,
    sets::{Band, HARDEST_RATED, Rated, STRATIFIED},
};

/// Each row has a file, and a range of ratings in tenths.
const ROWS: [(Band, RangeInclusive<u8>); 9] = [
    (STRATIFIED, 12..=25),
    (STRATIFIED, 26..=49),
    (STRATIFIED, 50..=75),
    (STRATIFIED, 76..=90),
    (STRATIFIED, 91..=93),
    (STRATIFIED, 106..=110),
    (STRATIFIED, 111..=119),
    (HARDEST_RATED, 104..=114),
    (HARDEST_RATED, 115..=119),
];

#[derive(clap::Args)]
pub struct Options {
    /// Above 10.0, where a puzzle can take seconds, rate only every Nth
    #[arg(long, value_name = "N", default_value = "1")]
    every: NonZeroUsize,
}

pub fn run(data: &Path, options: &Options) -> Result<()> {
    let mut table = Table::new(["Set", "Puzzles", "Exact", "Within 0.1", "Pearl", "Diamond", "An isomorph differs"]);
    for (band, tenths) in ROWS {
        let [low, high] = [*tenths.start(), *tenths.end()].map(Rating::from_tenths);
        let name = format!("{} {low}-{high}", band.name);
        let every = if low.tenths() > 100 { options.every.get() } else { 1 };
        let cases: Vec<Rated> = band.rated(data, tenths)?.into_iter().step_by(every).collect();
        let figures = figures(&cases)?;
        eprintln!("{name}: {}", figures.join(" "));
        table.push(&name, figures);
    }
    table.print("Agreement with the published ratings");
    Ok(())
}

fn figures(cases: &[Rated]) -> Result<[String; 6]> {
    let ours = rate_all(cases.iter().map(|case| case.puzzle))?;
    let isomorph = |(case, piece): (&Rated, u64)| Isomorphism::random(&mut random::rng(0, piece)).grid(&case.puzzle);
    let shuffled = rate_all(cases.iter().zip(0..).map(isomorph))?;
    let share = |count: usize| format!("{:.2}%", 100.0 * count as f64 / cases.len() as f64);
    let same = |pair: fn(&Rated, &Ratings) -> Option<bool>| {
        let counts = cases.iter().zip(&ours).map(|(case, ours)| pair(case, ours).map(usize::from));
        counts.sum::<Option<usize>>().map_or("-".into(), share)
    };
    Ok([
        cases.len().to_string(),
        share(count_within(0, cases, &ours)),
        share(count_within(1, cases, &ours)),
        same(|case, ours| Some(case.pearl? == ours.pearl)),
        same(|case, ours| Some(case.diamond? == ours.diamond)),
        share(ours.iter().zip(&shuffled).filter(|(one, other)| one.rating != other.rating).count()),
    ])
}

/// Rates on all cores.
pub fn rate_all(puzzles: impl Iterator<Item = Grid>) -> Result<Vec<Ratings>> {
    let rate = |rater: &mut Rater, puzzle: Grid| rater.rate(&puzzle).with_context(|| puzzle.to_string());
    puzzles.collect::<Vec<_>>().into_par_iter().with_max_len(1).map_init(Rater::default, rate).collect()
}

/// How many of our ratings are at most so many tenths from the published ones.
pub fn count_within(tenths: u8, cases: &[Rated], ours: &[Ratings]) -> usize {
    cases.iter().zip(ours).filter(|(case, ours)| case.rating.tenths().abs_diff(ours.rating.tenths()) <= tenths).count()
}
