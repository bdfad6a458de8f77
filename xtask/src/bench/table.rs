//! Markdown tables of timings.

use std::time::Duration;

pub const NO_RESULT: &str = "no result";

/// A table whose first column names its rows and whose other columns hold figures.
pub struct Table {
    /// The first row is the header.
    rows: Vec<Vec<String>>,
}

impl Table {
    pub fn new<'a>(header: impl IntoIterator<Item = &'a str>) -> Self {
        Self { rows: vec![header.into_iter().map(String::from).collect()] }
    }

    pub fn push(&mut self, name: &str, figures: impl IntoIterator<Item = String>) {
        self.rows.push([name.to_owned()].into_iter().chain(figures).collect());
    }

    /// Prints it under a heading, padded so that it reads well on a terminal too.
    pub fn print(&self, heading: &str) {
        let width = |column: usize| self.rows.iter().map(|row| row[column].chars().count()).fold(3, usize::max);
        let widths: Vec<usize> = (0..self.rows[0].len()).map(width).collect();
        let print_row = |row: &[String]| {
            let figures = row.iter().zip(&widths).skip(1).map(|(figure, width)| format!(" {figure:>width$} |"));
            println!("| {:width$} |{}", row[0], figures.collect::<String>(), width = widths[0]);
        };
        let mut rule: Vec<String> = widths.iter().map(|width| format!("{:->width$}", ':')).collect();
        rule[0] = "-".repeat(widths[0]);

        println!("\n### {heading}\n");
        print_row(&self.rows[0]);
        print_row(&rule);
        for row in &self.rows[1..] {
            print_row(row);
        }
    }
}

/// Says why peers have no result, if any has none.
pub fn print_failures(failures: &[String]) {
    if !failures.is_empty() {
        println!("\nNo result:\n\n{}", failures.join("\n"));
    }
}

/// Microseconds a puzzle, to three significant figures.
pub fn microseconds(total: Duration, puzzles: usize) -> String {
    let value = total.as_secs_f64() * 1e6 / puzzles as f64;
    let decimals = [100.0, 10.0, 1.0].iter().filter(|&&bound| value < bound).count();
    format!("{value:.decimals$}")
}

/// How many times faster than `baseline` the `contender` is.
pub fn speedup(baseline: Duration, contender: Duration) -> String {
    format!("{:.2}x", baseline.div_duration_f64(contender))
}
