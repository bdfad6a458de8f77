//! A diagnosis in words.

use std::fmt;

use super::{Clash, Diagnosis, Repair};
use crate::{
    board::{Candidate, CellSet, Symmetry},
    prose::{and, counted},
};

/// More cells than this are counted, and not named.
const MOST_NAMED: usize = 12;

impl fmt::Display for Diagnosis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let in_full = f.alternate();
        let lines = match self {
            Self::None { clashes, conflict, repairs } => no_solution(clashes, *conflict, repairs, in_full),
            Self::Unique { solution, symmetry, redundant } => {
                let mut lines = vec!["One solution.".to_owned()];
                if in_full {
                    lines.extend(proper(solution.givens().len(), *symmetry, *redundant));
                }
                lines
            }
            Self::Multiple { count, complete, undecided, additions } => {
                let count =
                    if *complete { format!("{count} solutions") } else { format!("At least {count} solutions") };
                several(&count, *undecided, additions, in_full)
            }
        };
        f.write_str(&lines.join(if in_full { "\n" } else { " " }))
    }
}

fn no_solution(clashes: &[Clash], conflict: CellSet, repairs: &[Repair], in_full: bool) -> Vec<String> {
    let mut lines = vec![match (clashes, conflict.single()) {
        ([], Some(cell)) => format!("No solution: {cell} has no candidate."),
        ([], None) if in_full => {
            format!(
                "No solution. No two givens clash, but these {} can't all be right: {}.",
                conflict.len(),
                and(conflict)
            )
        }
        ([], None) => "No solution, though no two givens clash.".to_owned(),
        ([first, rest @ ..], _) if !in_full && !rest.is_empty() => {
            format!("No solution: {first}, and there are {} clashes in all.", clashes.len())
        }
        _ => format!("No solution: {}.", clashes.iter().map(Clash::to_string).collect::<Vec<_>>().join("; ")),
    }];
    match repairs {
        [] => lines.push("No change to one given leaves exactly one solution.".to_owned()),
        [only] => lines.push(format!("For exactly one solution, {only}.")),
        [first, ..] if !in_full => lines.push(format!("One of {} ways to repair it: {first}.", repairs.len())),
        _ => {
            lines.push("Any one of these leaves exactly one solution:".to_owned());
            lines.extend(repairs.iter().map(|repair| format!("  {repair}")));
        }
    }
    lines
}

fn proper(givens: usize, symmetry: Symmetry, redundant: CellSet) -> [String; 2] {
    let symmetry = if symmetry == Symmetry::None { "no" } else { symmetry.name() };
    let redundancy = match redundant.single() {
        _ if redundant.is_empty() => "No given is redundant.".to_owned(),
        Some(cell) => format!("The given in {cell} is redundant."),
        None => format!("{} givens are redundant, one at a time: {}.", redundant.len(), and(redundant)),
    };
    [format!("{}, with {symmetry} symmetry.", counted(givens, "given")), redundancy]
}

fn several(count: &str, undecided: CellSet, additions: &[Candidate], in_full: bool) -> Vec<String> {
    let cells = if undecided.len() > MOST_NAMED { counted(undecided.len(), "cell") } else { and(undecided) };
    let remedy = if in_full || additions.len() <= 3 { and(additions) } else { counted(additions.len(), "given") };
    vec![format!("{count}, which differ in {cells}."), format!("To make it unique, add {remedy}.")]
}

impl fmt::Display for Clash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let times = if self.cells.len() == 2 { "twice".to_owned() } else { format!("{} times", self.cells.len()) };
        write!(f, "{} has {} {times}, in {}", self.house, self.digit, and(self.cells))
    }
}

impl fmt::Display for Repair {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { cell, from, to } = self;
        match to {
            Some(to) => write!(f, "change {cell} from {from} to {to}"),
            None => write!(f, "remove the {from} from {cell}"),
        }
    }
}
