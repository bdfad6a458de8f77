//! Writing and reading each format.

use std::{fs, io::Write, time::Duration};

use anyhow::{Context, Result, ensure};
use flate2::{Compression, write::GzEncoder};
use ninefold::Snapshot;
use ninefold_formats::{Batch, Format, Reader};
use tempfile::NamedTempFile;

use super::{run_command, timed};
use crate::{
    bench::{
        Bench,
        table::{Table, microseconds},
    },
    cases::Cases,
    program::Program,
};

pub(super) fn run(bench: &Bench, new: &Cases) -> Result<()> {
    let mut table = Table::new(["Format", "Puzzles", "Library writes", "`convert --to`", "Library reads", "`solve`"]);
    let mut add_row = |name: &str, cases: &Cases, writing: Option<[Duration; 2]>, bytes: &[u8]| {
        let each = |time| microseconds(time, cases.len());
        let writing = writing.map_or(["-".into(), "-".into()], |times| times.map(each));
        let reading = time_reading(bench, cases, bytes).context(name.to_owned())?.map(each);
        table.push(name, [cases.len().to_string()].into_iter().chain(writing).chain(reading));
        anyhow::Ok(())
    };
    for &format in Format::ALL {
        eprintln!("Timing {format}");
        let is_compact = matches!(format, Format::Line | Format::Csv | Format::Json);
        let cases = bench.isomorphs(new, if is_compact { 200_000 } else { 20_000 });
        let (writing, text) = time_writing(bench, &cases, format).context(format.name())?;
        add_row(format.name(), &cases, Some(writing), text.as_bytes())?;
        if format == Format::Line {
            let mut packer = GzEncoder::new(Vec::new(), Compression::default());
            packer.write_all(text.as_bytes())?;
            add_row("line, gzip", &cases, None, &packer.finish()?)?;
        }
    }
    table.print("Formats, one thread: microseconds a puzzle");
    Ok(())
}

/// The library's time and the command's, and the text.
fn time_writing(bench: &Bench, cases: &Cases, format: Format) -> Result<([Duration; 2], String)> {
    let convert = Program::on_file(&bench.ninefold, &["convert", "--threads", "1", "--to", format.name()]);
    let (input, mut best, mut text) = (cases.input_file()?, [Duration::MAX; 2], String::new());
    for _ in bench.passes_for_row() {
        let (elapsed, file) = timed(|| format.file(cases.puzzles.iter().map(|&puzzle| Snapshot::from(puzzle))));
        let run = run_command(bench, &convert, input.path())?;
        text = file?;
        ensure!(run.output.trim_end() == text.trim_end(), "the text is not the library's");
        best = [best[0].min(elapsed), best[1].min(run.elapsed)];
    }
    Ok((best, text))
}

/// The library's time to read, and the command's to read and solve.
fn time_reading(bench: &Bench, cases: &Cases, bytes: &[u8]) -> Result<[Duration; 2]> {
    let solve = Program::on_file(&bench.ninefold, &["solve", "--threads", "1"]);
    let (input, mut best) = (NamedTempFile::new()?, [Duration::MAX; 2]);
    fs::write(&input, bytes)?;
    for _ in bench.passes_for_row() {
        let (elapsed, puzzles) = timed(|| count_puzzles(bytes));
        ensure!(puzzles? == cases.len(), "the library reads another number of puzzles");
        let run = run_command(bench, &solve, input.path())?;
        cases.check_solve_output(&run.lines())?;
        best = [best[0].min(elapsed), best[1].min(run.elapsed)];
    }
    Ok(best)
}

fn count_puzzles(bytes: &[u8]) -> Result<usize> {
    let (mut reader, mut batch, mut puzzles) = (Reader::new(bytes), Batch::default(), 0);
    while !reader.is_finished() {
        reader.read(&mut batch, 4096)?;
        puzzles += batch.puzzles().len();
    }
    Ok(puzzles)
}
