//! Generating on one thread beside the peers, and the wait for one puzzle.

use std::{path::Path, time::Duration};

use anyhow::{Context, Result};
use ninefold::{Level, Solver, Symmetry, Technique, generate};
use tempfile::NamedTempFile;

use super::{
    Bench,
    comparison::{Comparison, Job, run_to_success},
    peer::Peer,
    table::Table,
};
use crate::{
    orders::{Kind, Order, proper_puzzles},
    program::Run,
};

const ONE_THREAD: &[&str] = &["--threads", "1"];

pub(super) fn run(bench: &Bench) -> Result<()> {
    let options = bench.options;
    // Slow peers make fewer puzzles than we do, since a few don't fill the batch kernel.
    let row = |kind, symmetry, ours, theirs| {
        (Order { kind, symmetry, count: bench.scaled(ours), seed: bench.seed }, bench.scaled(theirs))
    };
    let minimal = [Symmetry::None, Symmetry::HalfTurn].map(|symmetry| row(Kind::Minimal, symmetry, 20_000, 20_000));
    compare(bench, "Minimal puzzles", &options.minimal_peers, &minimal)?;
    // Peers are slowest at the easiest puzzles.
    let theirs = |level| if level == Level::Beginner { 50 } else { 200 };
    let levels = Level::ALL.iter().copied().map(|level| row(Kind::Level(level), Symmetry::None, 2_000, theirs(level)));
    compare(bench, "Puzzles by level", &options.level_peers, &Vec::from_iter(levels))?;
    let techniques = [(Technique::XWing, 400, 40), (Technique::Swordfish, 100, 15)]
        .map(|(technique, ours, theirs)| row(Kind::Technique(technique), Symmetry::HalfTurn, ours, theirs));
    compare(bench, "Puzzles by technique", &options.technique_peers, &techniques)?;
    print_waits(bench)
}

/// Each row is our order, and how many puzzles the peers make.
fn compare(bench: &Bench, title: &'static str, peers: &[Peer], rows: &[(Order, usize)]) -> Result<()> {
    let mut comparison = Comparison::new(bench, title, peers, &["`generate`"]);
    // Peers have their own idea of a level or a path, so their puzzles need only be proper.
    let check_peer = &|run: &Run, count| proper_puzzles(run, count, Solver::Fast).map(drop);
    for &(order, peer_count) in rows {
        let ours = |input: &Path| {
            let run = run_to_success(bench, &order.program(&bench.ninefold, ONE_THREAD), input)?;
            order.check(&run, Solver::Fast).map(|()| run.elapsed)
        };
        comparison.run(
            &Job { name: order.name(), count: order.count, peer_count, input: &[], warm_up: None, check_peer },
            &[&ours],
        )?;
    }
    comparison.print();
    Ok(())
}

/// The wait depends on luck far more than on the machine, so each order is tried once with each of several seeds.
fn print_waits(bench: &Bench) -> Result<()> {
    let is_possible = |&technique: &Technique| {
        generate::Generator::new(generate::Order { techniques: vec![technique], ..Default::default() }, 0).is_ok()
    };
    let techniques = Technique::up_to(Level::Expert).iter().copied().filter(is_possible);
    let levels = Level::ALL.iter().copied().map(|level| (Kind::Level(level), 101));
    let mut table = Table::new(["Order", "Seeds", "Median", "Worst", "Gave up"]);
    for (kind, seeds) in levels.chain(techniques.map(|technique| (Kind::Technique(technique), 9))) {
        let (order, seeds) =
            (Order { kind, symmetry: Symmetry::HalfTurn, count: 1, seed: bench.seed }, bench.scaled(seeds));
        eprintln!("Timing one {}", order.name());
        let wait = |offset| wait_for(bench, &Order { seed: order.seed.wrapping_add(offset), ..order });
        let mut waits = (0..seeds as u64).map(wait).collect::<Result<Vec<_>>>().context(order.name())?;
        waits.sort();
        let [median, worst] = [seeds / 2, seeds - 1].map(|place| format!("{:.1}", waits[place].0.as_secs_f64() * 1e3));
        let failures = waits.iter().filter(|&&(_, gave_up)| gave_up).count();
        table.push(order.name(), [seeds.to_string(), median, worst, failures.to_string()]);
    }
    table.print("One puzzle: milliseconds for the whole process");
    Ok(())
}

/// How long the process took, and whether it gave up.
fn wait_for(bench: &Bench, order: &Order) -> Result<(Duration, bool)> {
    let run = order.program(&bench.ninefold, ONE_THREAD).run(NamedTempFile::new()?.path(), bench.timeout_or(600))?;
    let gave_up = run.exit_code == 1;
    if !gave_up {
        order.check(&run, Solver::Fast)?;
    }
    Ok((run.elapsed, gave_up))
}
