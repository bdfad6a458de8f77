//! Solving and counting, through the library and the command line.

use std::path::Path;

use anyhow::{Result, ensure};
use ninefold::{Grid, Solver, Verdict};
use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;

use super::{Report, TIMEOUT};
use crate::{
    cases::Cases,
    program::{Program, Run},
    sets::{self, SETS, SPARSE},
};

/// With fewer givens, the plain backtracker takes millions of guesses on some of the sparse grids.
const BACKTRACKER_MIN_GIVENS: usize = 21;
const ISOMORPHS_PER_TRAP: usize = 200;

pub(super) fn check(data: &Path, ninefold: &Path, report: &mut Report) {
    for set in SETS {
        let Some(cases) = report.record(set.name, "batch verdicts and solutions", set.load(data)) else { continue };
        check_interfaces(set.name, &cases, ninefold, report);
        if set.name == SPARSE.name {
            report.record(set.name, "the plain backtracker agrees", backtracker_agrees(&cases));
        }
    }
    if let Some(traps) = report.record("traps", "readable", sets::traps(data)) {
        let isomorphs = traps.isomorphs(traps.len() * ISOMORPHS_PER_TRAP, &mut Xoshiro256PlusPlus::seed_from_u64(0));
        for (name, cases) in [("traps", traps), ("isomorphs of traps", isomorphs)] {
            report.record(name, "batch verdicts", cases.check_verdicts(&Solver::Fast.solve_each(&cases.puzzles)));
            check_interfaces(name, &cases, ninefold, report);
        }
    }
}

fn check_interfaces(name: &str, cases: &Cases, ninefold: &Path, report: &mut Report) {
    report.record(name, "single calls", solves_singly(Solver::Fast, cases));
    report.record(name, "batch counts", cases.check(&Solver::Fast.count_each(&cases.puzzles, 2), count_up_to_two));
    if cases.verdicts.contains(&Verdict::Multiple) {
        report.record(name, "two solutions prove each `multiple`", multiples_have_two_solutions(cases));
    }
    for threads in ["1", "3"] {
        report.record(name, &format!("ninefold solve --threads {threads}"), solve_command(cases, ninefold, threads));
    }
    report.record(name, "ninefold solve --any", any_command(cases, ninefold));
    report.record(name, "ninefold count", count_command(cases, ninefold));
}

fn count_up_to_two(verdict: &Verdict) -> u64 {
    match verdict {
        Verdict::None => 0,
        Verdict::Unique(_) => 1,
        Verdict::Multiple => 2,
    }
}

fn solves_singly(solver: Solver, cases: &Cases) -> Result<()> {
    cases.check_verdicts(&cases.puzzles.iter().map(|puzzle| solver.solve(puzzle)).collect::<Vec<_>>())
}

fn backtracker_agrees(cases: &Cases) -> Result<()> {
    let quick = cases.iter().filter(|(puzzle, _)| puzzle.givens().len() >= BACKTRACKER_MIN_GIVENS);
    let quick: Cases = quick.map(|(&puzzle, &verdict)| (puzzle, verdict)).collect();
    ensure!(quick.len() > 0, "no puzzle has {BACKTRACKER_MIN_GIVENS} givens");
    solves_singly(Solver::FewestCandidates, &quick)
}

/// Two different grids that keep the rules and the givens settle the verdict, whoever found them.
fn multiples_have_two_solutions(cases: &Cases) -> Result<()> {
    for (puzzle, _) in cases.iter().filter(|(_, verdict)| **verdict == Verdict::Multiple) {
        let found: Vec<Grid> = Solver::Fast.solutions(puzzle).take(2).map(|grid| grid.to_givens()).collect();
        let proved = matches!(found[..], [a, b] if a != b && a.solves(puzzle) && b.solves(puzzle));
        ensure!(proved, "{puzzle}: expected two different solutions, found {found:?}");
    }
    Ok(())
}

fn solve_command(cases: &Cases, ninefold: &Path, threads: &str) -> Result<()> {
    let run = run_command(cases, ninefold, &["solve", "--threads", threads], cases.solve_exit_code())?;
    cases.check_solve_output(&run.lines())
}

fn any_command(cases: &Cases, ninefold: &Path) -> Result<()> {
    let run = run_command(cases, ninefold, &["solve", "--any"], cases.verdicts.contains(&Verdict::None).into())?;
    let lines = run.lines();
    let unsolved: Vec<bool> = lines.iter().map(|&line| line == "none").collect();
    cases.check(&unsolved, |verdict| *verdict == Verdict::None)?;
    for (puzzle, line) in cases.puzzles.iter().zip(lines).filter(|&(_, line)| line != "none") {
        ensure!(line.parse().is_ok_and(|grid: Grid| grid.solves(puzzle)), "{puzzle}: {line} is no solution");
    }
    Ok(())
}

fn count_command(cases: &Cases, ninefold: &Path) -> Result<()> {
    let run = run_command(cases, ninefold, &["count", "--limit", "2"], 0)?;
    cases.check(&run.lines(), |verdict| ["0", "1", "2+"][count_up_to_two(verdict) as usize])
}

fn run_command(cases: &Cases, ninefold: &Path, arguments: &[&str], exit_code: i32) -> Result<Run> {
    let run = Program::on_file(ninefold, arguments).run(cases.input_file()?.path(), TIMEOUT)?;
    ensure!(run.exit_code == exit_code, "expected exit status {exit_code}, found {}: {}", run.exit_code, run.stderr);
    Ok(run)
}
