//! Generated puzzles against the plain backtracker, and canonical forms against a set with no two alike.

use std::{collections::HashSet, path::Path};

use anyhow::{Result, ensure};
use ninefold::{Level, Solver, Symmetry};
use tempfile::NamedTempFile;

use super::{Report, TIMEOUT};
use crate::{
    cases::Cases,
    orders::{Kind, Order},
    program::Program,
    random,
    sets::SEVENTEEN,
};

/// How many puzzles of each kind are made for each of the eight symmetries: 100,000 in all.
const COUNTS: [(Kind, usize); 7] = [
    (Kind::Minimal, 1_500),
    (Kind::Level(Level::Beginner), 5_000),
    (Kind::Level(Level::Easy), 5_000),
    (Kind::Level(Level::Medium), 600),
    (Kind::Level(Level::Hard), 200),
    (Kind::Level(Level::Expert), 150),
    (Kind::Level(Level::Evil), 50),
];

pub(super) fn check(data: &Path, ninefold: &Path, report: &mut Report) {
    for (kind, count) in COUNTS {
        let subject = if let Kind::Level(level) = kind { level.name() } else { "minimal" };
        let outcome = Symmetry::ALL.into_iter().zip(1..).try_for_each(|(symmetry, seed)| {
            let order = Order { kind, symmetry, count, seed };
            let run = order.program(ninefold, &[]).run(NamedTempFile::new()?.path(), TIMEOUT)?;
            order.check(&run, Solver::FewestCandidates).map_err(|error| error.context(symmetry))
        });
        report.record(subject, &format!("{count} of each symmetry are proper and as ordered"), outcome);
    }
    let outcome = SEVENTEEN.load(data).and_then(|cases| check_canon(ninefold, cases));
    report.record(SEVENTEEN.name, "`canon` keeps all distinct, and merges their isomorphs", outcome);
}

fn check_canon(ninefold: &Path, cases: Cases) -> Result<()> {
    let forms = |options: &[&str], cases: &Cases| {
        let run =
            Program::on_file(ninefold, &[&["canon"], options].concat()).run(cases.input_file()?.path(), TIMEOUT)?;
        ensure!(run.exit_code == 0, "exit status {}: {}", run.exit_code, run.stderr);
        Ok(run.output.lines().map(String::from).collect::<Vec<_>>())
    };
    let originals: HashSet<String> = forms(&[], &cases)?.into_iter().collect();
    ensure!(originals.len() == cases.len(), "{} forms for {} puzzles", originals.len(), cases.len());
    let merged = forms(&["--dedupe"], &cases.isomorphs(4 * cases.len(), &mut random::rng(1, 0)))?;
    ensure!(merged.len() == cases.len(), "{} classes among the isomorphs", merged.len());
    ensure!(HashSet::from_iter(merged) == originals, "the isomorphs have other forms");
    Ok(())
}
