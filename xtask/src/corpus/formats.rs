//! The sample layouts, the files that other people saved, and those that must be refused.

use std::{fs, path::Path};

use anyhow::{Result, ensure};
use serde_json::Value;

use super::{Report, TIMEOUT};
use crate::program::Program;

const SOLUTION: &str = "376981254829354176154672938461897325283165749795423861612538497547219683938746512";

/// Each file, its number of puzzles, and how many of those have one solution.
const PUBLIC: [(&str, usize, usize); 8] = [
    ("p096_sudoku.txt", 50, 50),
    ("norvig-top95.txt", 95, 95),
    ("tdoku-test_puzzles.txt", 43, 18),
    ("snow2005.sdm", 100, 100),
    ("easy.opensudoku", 100, 100),
    ("kaggle3m-derived.csv", 7034, 7034),
    ("grid-empty-fields.csv", 1, 1),
    ("hodoku-exemplars-1.0.txt", 670, 670),
];

const REFUSED: [(&str, &str); 4] =
    [("16x16-0F.txt", "16x16"), ("4x4-line.txt", "4x4"), ("6x6-numbers.txt", "6x6"), ("short-80.txt", "found 80")];

/// Files that have been misread: the command, its exit status, and its number of rows.
const FAULTS: [(&str, &str, i32, usize); 15] = [
    ("gap.csv", "solve", 2, 3),
    ("letter-blanks.txt", "solve", 2, 3),
    ("cut.json", "solve", 2, 2),
    ("sudokuwiki-x.txt", "solve", 2, 1),
    ("killer-keys.json", "solve", 2, 1),
    ("word-in-first-row.csv", "solve", 2, 1),
    ("wrong-answer.csv", "check", 1, 1),
    ("qqwing-one-line-solution.txt", "check", 0, 2),
    ("gnome.save", "solve", 0, 1),
    ("hodoku-formatted.txt", "solve", 0, 1),
    ("opensudoku-export3-v5.opensudoku", "solve", 0, 1),
    ("opensudoku-v4-cells.opensudoku", "solve", 0, 1),
    ("remark-after-row.txt", "solve", 0, 1),
    ("solo-permalink.txt", "solve", 0, 1),
    ("sudokuwiki-bare-s9b.txt", "solve", 0, 1),
];

pub(super) fn check(data: &Path, ninefold: &Path, report: &mut Report) {
    let formats = data.join("formats");
    report.record("samples", "all are the same puzzle", samples(ninefold, &formats.join("samples")));
    for (name, total, unique) in PUBLIC {
        let outcome = objects(ninefold, "solve", &formats.join("public").join(name)).and_then(|objects| {
            let found = (objects.len(), objects.iter().filter(|object| object["status"] == "unique").count());
            ensure!(found == (total, unique), "found {found:?}");
            Ok(())
        });
        report.record(name, &format!("{total} puzzles, {unique} of them proper"), outcome);
    }
    for (name, cause) in REFUSED {
        let run = Program::on_file(ninefold, &["solve"]).run(&formats.join("refused").join(name), TIMEOUT);
        let outcome = run.and_then(|run| {
            ensure!(run.exit_code == 2 && run.output == "invalid\n" && run.stderr.contains(cause), "{}", run.stderr);
            Ok(())
        });
        report.record(name, "refused with its cause", outcome);
    }
    report.record("faults", "each gives its rows and status", faults(ninefold, &data.join("faults")));
    report.record("kinds", "no variant is solved as a classic puzzle", kinds(ninefold, &data.join("kinds/data")));
}

fn faults(ninefold: &Path, folder: &Path) -> Result<()> {
    for (name, command, status, rows) in FAULTS {
        let run = Program::on_file(ninefold, &[command, "--json"]).run(&folder.join(name), TIMEOUT)?;
        ensure!((run.exit_code, run.output.lines().count()) == (status, rows), "{name}: {}{}", run.output, run.stderr);
    }
    Ok(())
}

fn kinds(ninefold: &Path, folder: &Path) -> Result<()> {
    for file in fs::read_dir(folder)? {
        let path = file?.path();
        let run = Program::on_file(ninefold, &["solve"]).run(&path, TIMEOUT)?;
        let records = fs::read_to_string(&path)?;
        ensure!(run.exit_code == 2 && run.output.lines().count() == records.lines().count(), "{}", path.display());
        // A few of the setters' puzzles are classic: they have no constraint, and one solution without any.
        for (row, record) in run.output.lines().zip(records.lines()).filter(|(row, _)| *row != "invalid") {
            let has_no_constraint = serde_json::from_str::<Value>(record)?["constraints"] == serde_json::json!([]);
            ensure!(has_no_constraint && row.len() == 81, "{record} gave {row}");
        }
    }
    Ok(())
}

fn objects(ninefold: &Path, command: &str, file: &Path) -> Result<Vec<Value>> {
    let run = Program::on_file(ninefold, &[command, "--json"]).run(file, TIMEOUT)?;
    ensure!(run.stderr.is_empty(), "{}", run.stderr);
    run.output.lines().map(|line| Ok(serde_json::from_str(line)?)).collect()
}

fn samples(ninefold: &Path, folder: &Path) -> Result<()> {
    let files = fs::read_dir(folder)?.collect::<Result<Vec<_>, _>>()?;
    ensure!(files.len() == 49, "expected 49 samples, found {}", files.len());
    for file in files {
        let name = file.file_name().to_string_lossy().into_owned();
        let reports = objects(ninefold, "check", &file.path())?;
        let has_wrong_entry = ["progress.sdx", "sections.sdk"].contains(&name.as_str());
        ensure!(reports.len() == if name == "collection.sdm" { 2 } else { 1 }, "{name}: {} puzzles", reports.len());
        for report in reports {
            let points_it_out = report["mistakes"].as_array().into_iter().flatten().any(|one| one["cell"] == "r1c9");
            ensure!(report["solution"] == SOLUTION && points_it_out == has_wrong_entry, "{name}: {report}");
        }
    }
    Ok(())
}
