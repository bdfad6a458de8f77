//! Checks of the product against outside data, a module for each area. None of them judges speed.

mod boards;
mod formats;
mod solve;

use std::{path::Path, process::ExitCode, time::Duration};

use anyhow::Result;

use crate::program::build_ninefold;

/// Far beyond any honest run: it only keeps a deadlock from stalling the other checks.
const PATIENCE: Duration = Duration::from_secs(600);

pub fn run(data: &Path) -> Result<ExitCode> {
    let ninefold = build_ninefold()?;
    let mut report = Report::default();
    solve::check(data, &ninefold, &mut report);
    formats::check(data, &ninefold, &mut report);
    boards::check(data, &ninefold, &mut report);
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
