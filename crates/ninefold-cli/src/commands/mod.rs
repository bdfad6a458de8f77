//! The commands, one a file.

mod canon;
mod check;
mod choice;
mod convert;
mod count;
mod criteria;
mod entries;
mod explain;
mod generate;
mod hint;
mod improper;
mod manual;
mod minimize;
mod pattern;
mod play;
mod print;
mod rate;
mod repeats;
mod seed;
mod select;
mod show;
mod shuffle;
mod solve;
mod techniques;
mod test;

use crate::status::Status;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print each puzzle's only solution, or else "none" or "multiple"
    Solve(solve::Solve),
    /// Print how many solutions each puzzle has
    Count(count::Count),
    /// Say what is wrong with a puzzle or with a player's entries, and how to mend it
    Check(check::Check),
    /// Give the next deduction from a player's position, or point out their mistake
    Hint(hint::Hint),
    /// Solve each puzzle by reasoning, step by step, and give its level
    Explain(explain::Explain),
    /// Rate each puzzle on Sudoku Explainer's scale, from 1.0 to 11.9
    Rate(rate::Rate),
    /// Make puzzles to order, each with exactly one solution
    Generate(generate::Generate),
    /// Filter, sort or deduplicate a collection, keeping its records as they are
    Select(select::Select),
    /// Print each puzzle's canonical form, which all its isomorphs share
    Canon(canon::Canon),
    /// Print random isomorphs: the same logic, with other digits in other places
    Shuffle(shuffle::Shuffle),
    /// Remove redundant givens until none is left
    Minimize(minimize::Minimize),
    /// Make a book of the puzzles, with answers, as PDF or SVG
    Print(print::Print),
    /// Play in the terminal, with hints that teach
    Play(play::Play),
    /// List the solving techniques, or teach one with an example
    Techniques(techniques::Techniques),
    /// Draw each puzzle, or its candidates
    Show(show::Show),
    /// Write the puzzles in another format
    Convert(convert::Convert),
    /// Solve a set of boards, verify the answers, and report the success rate and time
    Test(test::Test),
    /// Print a script that completes commands and options in a shell
    Completions(manual::Completions),
    /// Print a man page
    Man(manual::Manual),
}

impl Command {
    pub fn run(&self) -> Status {
        match self {
            Self::Solve(solve) => solve.run(),
            Self::Count(count) => count.run(),
            Self::Check(check) => check.run(),
            Self::Hint(hint) => hint.run(),
            Self::Explain(explain) => explain.run(),
            Self::Rate(rate) => rate.run(),
            Self::Generate(generate) => generate.run(),
            Self::Select(select) => select.run(),
            Self::Canon(canon) => canon.run(),
            Self::Shuffle(shuffle) => shuffle.run(),
            Self::Minimize(minimize) => minimize.run(),
            Self::Print(print) => print.run(),
            Self::Play(play) => play.run(),
            Self::Techniques(techniques) => techniques.run(),
            Self::Show(show) => show.run(),
            Self::Convert(convert) => convert.run(),
            Self::Test(test) => test.run(),
            Self::Completions(completions) => completions.run(),
            Self::Man(manual) => manual.run(),
        }
    }
}
