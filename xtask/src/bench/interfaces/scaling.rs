//! What ten times the input does to the time and the peak memory of the commands that stream.

use std::{
    fs::File,
    io::Read,
    process::{Command, Stdio},
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use ninefold::Grid;

use super::{
    features::{FEATURES, Feature},
    file_of,
};
use crate::{
    bench::{
        Bench,
        memory::{megabytes, peak_kibibytes},
        table::{NO_RESULT, Table, speedup},
    },
    cases::Cases,
};

const FACTOR: usize = 10;

struct Cost {
    elapsed: Duration,
    peak_kibibytes: Option<u64>,
    lines: usize,
}

pub(super) fn run(bench: &Bench, new: &Cases) -> Result<()> {
    let mut table = Table::new(["Command", "Puzzles", "Peak resident MB", "Time ratio", "Memory ratio"]);
    for feature in FEATURES.iter().filter(|feature| feature.streams()) {
        eprintln!("Scaling {}", feature.name());
        // Twice the usual number, so that the smaller input fills a batch too.
        let grids = feature.grids(bench, new).repeat(2);
        let [small, large] =
            [1, FACTOR].map(|times| cost(bench, feature, &grids.repeat(times)).context(feature.name()));
        let (small, large) = (small?, large?);
        ensure!(large.lines == FACTOR * small.lines, "{}: {} lines, then {}", feature.name(), small.lines, large.lines);
        let peaks = large.peak_kibibytes.zip(small.peak_kibibytes);
        let memory = peaks.map_or(NO_RESULT.into(), |(large, small)| format!("{:.2}x", large as f64 / small as f64));
        let time = speedup(large.elapsed, small.elapsed);
        table
            .push(&feature.name(), [(FACTOR * grids.len()).to_string(), megabytes(large.peak_kibibytes), time, memory]);
    }
    table.print("Scaling, one thread: a large input against a tenth of it, each timed once");
    Ok(())
}

fn cost(bench: &Bench, feature: &Feature, grids: &[Grid]) -> Result<Cost> {
    let (input, mut command) = (file_of(grids)?, Command::new(&bench.ninefold));
    command.args(feature.arguments(bench, grids.len())).stdin(File::open(&input)?).stdout(Stdio::piped());
    let (mut buffer, mut peak, mut lines, start) = (vec![0; 1 << 20], None, 0, Instant::now());
    let mut child = command.spawn()?;
    let mut stdout = child.stdout.take().context("no pipe")?;
    // The peak can't be asked for once the process has ended.
    while let length @ 1.. = stdout.read(&mut buffer)? {
        peak = peak.max(peak_kibibytes(child.id()));
        lines += buffer[..length].iter().filter(|&&byte| byte == b'\n').count();
    }
    let status = child.wait()?;
    ensure!(matches!(status.code(), Some(0 | 1)), "{status}");
    Ok(Cost { elapsed: start.elapsed(), peak_kibibytes: peak, lines })
}
