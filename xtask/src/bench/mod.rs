//! Benchmarks, a module for each section of the Markdown report. A time counts only if its answers are right.

mod chart;
mod comparison;
mod explain;
mod generate;
mod hints;
mod interfaces;
mod memory;
mod peer;
mod python;
mod rate;
mod solve;
pub mod table;
mod threads;
mod traps;

use std::{
    cell::RefCell,
    fs,
    num::NonZeroUsize,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use clap::{
    ValueEnum,
    builder::{PossibleValuesParser, TypedValueParser},
};
use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::{
    cases::Cases,
    program::{Program, build_ninefold},
    sets::{SETS, Set},
};
use chart::Bar;
use peer::Peer;
use python::PythonPeer;

#[derive(clap::Args)]
pub struct Options {
    /// A solver to compare with (repeatable)
    ///
    /// COMMAND reads one puzzle a line from the file {input}, and proves uniqueness on one thread. For each puzzle
    /// it writes a line of 81 digits, `none` or `multiple` to the file {output}. Standard input or output takes the
    /// place of a file that is left out. To have a solver-only time as well, it prints a line such as
    /// `solver-seconds 0.25` on standard error. COMMAND is split into words, but no shell runs it.
    #[arg(long = "peer", value_name = "NAME=COMMAND", value_parser = Peer::parse)]
    peers: Vec<Peer>,
    /// A program to compare `explain` with (repeatable)
    ///
    /// COMMAND reads one puzzle a line from {input}, solves each by logic on one thread, and writes at least a line
    /// for each to {output}. Its time for one puzzle is taken off as start-up.
    #[arg(long = "explain-peer", value_name = "NAME=COMMAND", value_parser = Peer::parse)]
    explain_peers: Vec<Peer>,
    /// A program to compare `rate` with (repeatable)
    ///
    /// COMMAND reads one puzzle a line from {input}, rates each on one thread, and writes a line for each to
    /// {output}, which ends in `7.2`, `7.2/1.2/1.2` or `ED=7.2/1.2/1.2`. Its time for one puzzle is taken off as start-up.
    #[arg(long = "rate-peer", value_name = "NAME=COMMAND", value_parser = Peer::parse)]
    rate_peers: Vec<Peer>,
    /// A generator of minimal puzzles to compare with (repeatable)
    ///
    /// COMMAND writes {count} puzzles, one a line, on one thread. {row} stands for the symmetry, `none` or
    /// `half-turn`. Its time for one puzzle is taken off as start-up.
    #[arg(long = "minimal-peer", value_name = "NAME=COMMAND", value_parser = Peer::parse)]
    minimal_peers: Vec<Peer>,
    /// The same for puzzles of the level {row}, with no symmetry (repeatable)
    #[arg(long = "level-peer", value_name = "NAME=COMMAND", value_parser = Peer::parse)]
    level_peers: Vec<Peer>,
    /// The same for puzzles that need the technique {row}, `x-wing` or `swordfish` (repeatable)
    #[arg(long = "technique-peer", value_name = "NAME=COMMAND", value_parser = Peer::parse)]
    technique_peers: Vec<Peer>,
    /// An interpreter that can import the `ninefold` package and NumPy, for the python section
    #[arg(long, value_name = "PATH")]
    python: Option<PathBuf>,
    /// A Python function to compare `ninefold.solve` with (repeatable)
    ///
    /// It takes 81 characters with `.` for a blank. The digits in `str` of its result must be the solution.
    #[arg(long = "python-peer", value_name = "NAME=MODULE:FUNCTION", value_parser = PythonPeer::parse, requires = "python")]
    python_peers: Vec<PythonPeer>,
    /// The sections to run [default: all]
    #[arg(long, value_name = "SECTION", value_delimiter = ',')]
    only: Vec<Section>,
    /// The sets to time [default: all]
    #[arg(long, value_name = "SET", value_delimiter = ',', value_parser = set_parser())]
    sets: Vec<Set>,
    /// Take the best of this many passes
    #[arg(long, default_value = "5")]
    passes: NonZeroUsize,
    /// Start no further pass on a row that has taken this many seconds
    #[arg(long, value_name = "SECONDS", default_value = "10")]
    row_time: u64,
    /// Draw the ratios to the fastest peer in this file, as SVG
    #[arg(long, value_name = "FILE")]
    chart: Option<PathBuf>,
    /// Multiply every number of puzzles by this
    #[arg(long, default_value = "1", value_parser = positive)]
    scale: f64,
    /// Give up on a program after this many seconds [default: 20 for solving, else 600]
    #[arg(long, value_name = "SECONDS")]
    timeout: Option<u64>,
    /// Repeat an earlier run's isomorphs [default: fresh ones]
    #[arg(long)]
    seed: Option<u64>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Section {
    /// One thread, beside the peers
    Solve,
    /// Two threads against one
    Threads,
    /// The slowest single answer on grids that trap other solvers
    Traps,
    /// Peak memory on a long pipe
    Memory,
    /// Each file format and each command, beside the library
    Interfaces,
    /// Time and peak memory at ten times the input
    Scaling,
    /// Whole paths on one thread, beside the peers
    Explain,
    /// The wait for one hint
    Hints,
    /// Rating on one thread, beside the peers, and its peak memory
    Rate,
    /// Generating on one thread, beside the peers, and the wait for one puzzle
    Generate,
    /// The Python package beside the library, and beside Python peers
    Python,
}

fn set_parser() -> impl TypedValueParser<Value = Set> {
    PossibleValuesParser::new(SETS.map(|set| set.name))
        .try_map(|name| SETS.into_iter().find(|set| set.name == name).ok_or("no such set"))
}

fn positive(text: &str) -> Result<f64> {
    text.parse().ok().filter(|number: &f64| number.is_finite() && *number > 0.0).context("expected a positive number")
}

pub fn run(data: &Path, options: &Options) -> Result<()> {
    let seed = options.seed.unwrap_or_else(rand::random);
    let bench = Bench { data, options, ninefold: build_ninefold()?, seed, bars: RefCell::default() };
    println!("Best of up to {} passes, on random isomorphs from seed {}.", options.passes, bench.seed);
    for section in if options.only.is_empty() { Section::value_variants() } else { &options.only } {
        match section {
            Section::Solve => solve::run(&bench)?,
            Section::Threads => threads::run(&bench)?,
            Section::Traps => traps::run(&bench)?,
            Section::Interfaces => interfaces::run(&bench)?,
            Section::Scaling => interfaces::run_scaling(&bench)?,
            Section::Explain => explain::run(&bench)?,
            Section::Hints => hints::run(&bench)?,
            Section::Rate => rate::run(&bench)?,
            Section::Generate => generate::run(&bench)?,
            Section::Python => python::run(&bench)?,
            Section::Memory => memory::run(&bench)?,
        }
        bench.draw_chart()?;
    }
    ensure!(options.chart.is_none() || !bench.bars.borrow().is_empty(), "no chart, since no peer has a result");
    Ok(())
}

/// What the sections share.
struct Bench<'a> {
    data: &'a Path,
    options: &'a Options,
    ninefold: PathBuf,
    seed: u64,
    /// The rows so far that have a peer to compare with.
    bars: RefCell<Vec<Bar>>,
}

impl Bench<'_> {
    fn sets(&self) -> &[Set] {
        if self.options.sets.is_empty() { &SETS } else { &self.options.sets }
    }

    fn passes(&self) -> usize {
        self.options.passes.get()
    }

    /// The passes for one row. A slow row gets fewer, for all who are in it alike.
    fn passes_for_row(&self) -> impl Iterator<Item = usize> + use<> {
        let (start, allowed) = (Instant::now(), Duration::from_secs(self.options.row_time));
        (0..self.passes()).take_while(move |&pass| pass == 0 || start.elapsed() < allowed)
    }

    /// Draws the rows so far, so that a later failure does not lose them.
    fn draw_chart(&self) -> Result<()> {
        let bars = self.bars.borrow();
        let Some(path) = self.options.chart.as_ref().filter(|_| !bars.is_empty()) else { return Ok(()) };
        fs::write(path, chart::svg(&bars)).with_context(|| format!("can't write {}", path.display()))
    }

    fn timeout(&self) -> Duration {
        self.timeout_or(20)
    }

    fn timeout_or(&self, seconds: u64) -> Duration {
        Duration::from_secs(self.options.timeout.unwrap_or(seconds))
    }

    fn scaled(&self, count: usize) -> usize {
        (count as f64 * self.options.scale).ceil() as usize
    }

    /// Random isomorphs of the cases. They depend on the seed alone, so one figure can be repeated without the rest.
    fn isomorphs(&self, cases: &Cases, count: usize) -> Cases {
        cases.isomorphs(self.scaled(count), &mut Xoshiro256PlusPlus::seed_from_u64(self.seed))
    }

    /// Times `ninefold solve` from start to exit, on `input`, which holds the cases.
    fn time_process(&self, cases: &Cases, input: &Path, threads: usize) -> Result<Duration> {
        let solve = Program::on_file(&self.ninefold, &["solve", "--threads", &threads.to_string()]);
        let run = solve.run(input, self.timeout()).context("ninefold solve")?;
        ensure!(run.exit_code == cases.solve_exit_code(), "ninefold solve: status {}: {}", run.exit_code, run.stderr);
        cases.check_solve_output(&run.lines()).context("ninefold solve")?;
        Ok(run.elapsed)
    }
}
