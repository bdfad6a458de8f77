//! Checks of the product against outside data, a module for each area. None of them judges speed.

mod boards;
mod explain;
mod formats;
mod generate;
mod ratings;
mod solve;
mod techniques;

use std::{path::Path, process::ExitCode, time::Duration};

use anyhow::Result;
use clap::ValueEnum;
use ninefold::Technique;

use crate::program::build_ninefold;

/// No working run takes nearly this long. The limit only keeps a deadlock from stalling the other checks.
const TIMEOUT: Duration = Duration::from_secs(600);

#[derive(clap::Args)]
pub struct Options {
    /// The areas to check [default: all]
    #[arg(long, value_name = "AREA", value_delimiter = ',')]
    only: Vec<Area>,
    /// In the area `techniques`, check only these, and let none of their cases fail
    #[arg(long = "technique", value_name = "NAME", value_delimiter = ',')]
    techniques: Vec<Technique>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Area {
    /// The solver sets, through the library and the command line
    Solve,
    /// Sample files in every format
    Formats,
    /// The course boards, through `ninefold test`
    Boards,
    /// Positions with known steps
    Techniques,
    /// Whole paths, step by step against the solution
    Explain,
    /// Ratings against the published ones
    Ratings,
    /// Generated puzzles against the plain backtracker, and canonical forms
    Generate,
}

pub fn run(data: &Path, options: &Options) -> Result<ExitCode> {
    let mut report = Report::default();
    for area in if options.only.is_empty() { Area::value_variants() } else { &options.only } {
        match area {
            Area::Solve => solve::check(data, &build_ninefold()?, &mut report),
            Area::Formats => formats::check(data, &build_ninefold()?, &mut report),
            Area::Boards => boards::check(data, &build_ninefold()?, &mut report),
            Area::Techniques => techniques::check(data, &options.techniques, &mut report),
            Area::Ratings => ratings::check(data, &mut report),
            Area::Generate => generate::check(data, &build_ninefold()?, &mut report),
            Area::Explain => explain::check(data, &mut report),
        }
    }
    println!("{} passed, {} failed", report.passed, report.failed);
    Ok(if report.failed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Prints and counts outcomes, so that one failure hides no other.
#[derive(Default)]
struct Report {
    passed: usize,
    failed: usize,
}

impl Report {
    /// Records a check, and hands back its value for the checks that build on it.
    fn record<T>(&mut self, subject: &str, claim: &str, outcome: Result<T>) -> Option<T> {
        match &outcome {
            Ok(_) => {
                self.passed += 1;
                println!("ok      {subject}: {claim}");
            }
            Err(error) => {
                self.failed += 1;
                println!("FAILED  {subject}: {claim}: {error:#}");
            }
        }
        outcome.ok()
    }
}
