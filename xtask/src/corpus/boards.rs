//! The course boards, through `ninefold test` and against their published solutions.

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};
use ninefold::Solver;

use super::{Report, TIMEOUT};
use crate::program::Program;

pub(super) fn check(data: &Path, ninefold: &Path, report: &mut Report) {
    let boards = data.join("boards/course");
    for solver in Solver::ALL.iter().copied().map(Solver::name) {
        let outcome = passes_test(ninefold, &boards, &["--solver", solver], 200);
        report.record("course boards", &format!("ninefold test --solver {solver}"), outcome);
    }
    report.record("course boards", "--filter easy", passes_test(ninefold, &boards, &["--filter", "easy"], 50));
    report.record("course boards", "the published solutions", match_solutions(ninefold, data));
}

fn passes_test(ninefold: &Path, boards: &Path, options: &[&str], count: usize) -> Result<()> {
    let run = Program::on_file(ninefold, &[&["test"], options].concat()).run(boards, TIMEOUT)?;
    let is_clean = run.exit_code == 0 && run.output.starts_with(&format!("Solved {count} of {count} "));
    ensure!(is_clean, "{}{}", run.output, run.stderr);
    Ok(())
}

fn match_solutions(ninefold: &Path, data: &Path) -> Result<()> {
    let files = fs::read_dir(data.join("boards/course-solutions"))?.collect::<Result<Vec<_>, _>>()?;
    ensure!(files.len() == 15, "expected 15 solutions, found {}", files.len());
    for file in files {
        let name = file.file_name().to_string_lossy().into_owned();
        let (board, _) = name.split_once("-solution").with_context(|| format!("{name} names no board"))?;
        let board = data.join(format!("boards/course/{board}.png.txt"));
        let found = Program::on_file(ninefold, &["solve"]).run(&board, TIMEOUT)?.output;
        let published: String = fs::read_to_string(file.path())?.split_whitespace().collect();
        ensure!(found.trim() == published, "{name}: found {found}");
    }
    Ok(())
}
