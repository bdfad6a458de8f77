//! Ratings against the published ones.

use std::path::Path;

use anyhow::{Result, ensure};

use super::Report;
use crate::{
    agreement::{count_within, rate_all},
    sets::{HARDEST_RATED, Rated, STRATIFIED},
};

/// A rating may be so many tenths off, for at least this percentage of the puzzles.
type Requirement = (u8, f64);

/// Above 9.0, Explainer's own results depend on the order of a hash table.
const ABOVE_NINE: &[Requirement] = &[(0, 90.0), (1, 99.0)];

pub(super) fn check(data: &Path, report: &mut Report) {
    compare(report, "stratified up to 9.0", STRATIFIED.rated(data, 0..=90), &[(0, 99.5)]);
    compare(report, "stratified 9.1-9.3", STRATIFIED.rated(data, 91..=93), ABOVE_NINE);
    compare(report, "a sample above 10.0", slow_sample(data), ABOVE_NINE);
}

/// The two files share one sample, since each one's part is too small for a percentage.
fn slow_sample(data: &Path) -> Result<Vec<Rated>> {
    let stratified = STRATIFIED.rated(data, 100..=119)?.into_iter().step_by(50);
    Ok(stratified.chain(HARDEST_RATED.rated(data, 100..=119)?.into_iter().rev().step_by(50)).collect())
}

fn compare(report: &mut Report, subject: &str, cases: Result<Vec<Rated>>, requirements: &[Requirement]) {
    let rated = cases.and_then(|cases| Ok((rate_all(cases.iter().map(|case| case.puzzle))?, cases)));
    let Some((ours, cases)) = report.record(subject, "rated", rated) else { return };
    for &(tenths, percent) in requirements {
        let (close, total) = (count_within(tenths, &cases, &ours), cases.len());
        let closeness = if tenths == 0 { "exact".into() } else { format!("within 0.{tenths}") };
        report.record(subject, &format!("{close} of {total} {closeness}"), at_least(percent, close, total));
    }
}

fn at_least(percent: f64, count: usize, total: usize) -> Result<()> {
    ensure!(100.0 * count as f64 >= percent * total as f64, "that is under {percent}%");
    Ok(())
}
