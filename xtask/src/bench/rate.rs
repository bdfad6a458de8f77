//! Rating on one thread, beside the peers, and the memory that it takes.
//!
//! The puzzles are the published ones, not isomorphs, since those may have other ratings.

use std::{
    io::{BufRead, BufReader, Write},
    ops::RangeInclusive,
    path::Path,
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};
use ninefold::Rating;

use super::{
    Bench,
    comparison::{Comparison, Job, run_to_success},
    memory::peak_megabytes,
    table::Table,
};
use crate::{
    cases::lines_of,
    program::{Program, Run},
    sets::{BAND_ABOVE_NINE, BANDS, Band, HARDEST_RATED, Rated, STRATIFIED},
};

const ANY: RangeInclusive<u8> = 0..=u8::MAX;

/// Each row's name, file, ratings in tenths, and number of puzzles.
const SAMPLES: [(&str, Band, RangeInclusive<u8>, usize); 2] =
    [("stratified 10.6-11.0", STRATIFIED, 106..=110, 12), ("hardest 11.5+", HARDEST_RATED, 115..=119, 8)];

pub(super) fn run(bench: &Bench) -> Result<()> {
    let mut comparison = Comparison::new(bench, "Rating", &bench.options.rate_peers, &["`rate`"]);
    let warm_up = input(&BANDS[0].rated(bench.data, ANY)?[..1]);
    let mut time = |name: &str, all: &[Rated], count: usize| {
        let count = bench.scaled(count);
        // The file is cut into equal parts, and the puzzle in the middle of each is taken.
        let cases: Vec<Rated> = (0..count).map(|place| all[(2 * place + 1) * all.len() / (2 * count)]).collect();
        let ours = |input: &Path| {
            let run = run_to_success(bench, &Program::on_file(&bench.ninefold, &["rate", "--threads", "1"]), input)?;
            check_near(&ratings(&run, count)?, &cases).map(|()| run.elapsed)
        };
        // Peers differ from the published ratings, so they need only give a rating for each puzzle.
        let check_peer = &|run: &Run, count| ratings(run, count).map(drop);
        comparison.run(
            &Job { name, count, peer_count: count, input: &input(&cases), warm_up: Some(&warm_up), check_peer },
            &[&ours],
        )
    };
    for band in BANDS.into_iter().chain([BAND_ABOVE_NINE]) {
        let all = band.rated(bench.data, ANY)?;
        time(band.name, &all, all.len())?;
    }
    for (name, band, tenths, count) in SAMPLES {
        time(name, &band.rated(bench.data, tenths)?, count)?;
    }
    comparison.print();
    print_memory(bench, &HARDEST_RATED.rated(bench.data, 119..=119)?)
}

fn input(cases: &[Rated]) -> Vec<u8> {
    lines_of(cases.iter().map(|case| &case.puzzle))
}

fn rating_in(line: &str) -> Result<Rating> {
    let numbers = line.trim_end().rsplit([' ', '=']).next().unwrap_or(line);
    numbers.split('/').next().unwrap_or(numbers).parse().with_context(|| line.to_owned())
}

fn ratings(run: &Run, count: usize) -> Result<Vec<Rating>> {
    ensure!(run.lines().len() == count, "{} lines for {count} puzzles", run.lines().len());
    run.output.lines().map(rating_in).collect()
}

/// Keeps wrong answers from being timed. The corpus check holds ratings to the full standard.
fn check_near(ours: &[Rating], cases: &[Rated]) -> Result<()> {
    let far = ours.iter().zip(cases).filter(|(ours, case)| ours.tenths().abs_diff(case.rating.tenths()) > 1).count();
    ensure!(100 * far <= cases.len(), "{far} of {} ratings are more than 0.1 from the published ones", cases.len());
    Ok(())
}

fn print_memory(bench: &Bench, cases: &[Rated]) -> Result<()> {
    let mut command = Command::new(&bench.ninefold);
    let mut child = command.args(["rate", "--threads", "1"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let (mut stdin, stdout) = child.stdin.take().zip(child.stdout.take()).context("no pipes")?;
    stdin.write_all(&input(cases))?;
    let ours: Result<Vec<_>> = BufReader::new(stdout).lines().take(cases.len()).map(|line| rating_in(&line?)).collect();
    // Read now, while the open pipe keeps the process alive.
    let peak = peak_megabytes(child.id());
    drop(stdin);
    let status = child.wait()?;
    ensure!(status.success(), "ninefold rate: {status}");
    check_near(&ours?, cases)?;

    let mut table = Table::new(["Set", "Puzzles", "Peak resident MB"]);
    table.push("hardest 11.9", [cases.len().to_string(), peak]);
    table.print("Memory: `ninefold rate` on one thread");
    Ok(())
}
