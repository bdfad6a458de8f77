//! A diagnosis in words.

use std::fmt;

use super::{Change, Clash, Correction, Diagnosis, Repair, Typo, typos::count_likely};
use crate::{
    board::{Candidate, CellSet, Symmetry},
    prose::{and, counted, number},
};

/// More cells than this are counted, and not named.
const MOST_NAMED: usize = 12;

/// More new givens than this are counted, and not named, where there is little room.
const MOST_ADDITIONS_NAMED: usize = 4;

impl Diagnosis {
    /// What is wrong, in one sentence and without the remedies.
    pub fn headline(&self) -> String {
        self.finding(false)
    }

    fn finding(&self, in_full: bool) -> String {
        match self {
            Self::None { clashes, conflict, typos, .. } => no_solution(clashes, *conflict, typos, in_full),
            Self::Unique { .. } => "One solution.".to_owned(),
            Self::Multiple { count, complete, undecided, .. } => {
                let cells =
                    if undecided.len() > MOST_NAMED { counted(undecided.len(), "cell") } else { and(*undecided) };
                format!("{}{count} solutions, which differ in {cells}.", if *complete { "" } else { "At least " })
            }
        }
    }
}

impl fmt::Display for Diagnosis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let in_full = f.alternate();
        let mut lines = vec![self.finding(in_full)];
        lines.extend(likeliest(self.typos(), in_full));
        match self {
            Self::None { typos, .. } if typos.is_empty() => {
                lines.push("No change to one given leaves exactly one solution.".to_owned());
            }
            Self::Unique { solution, symmetry, redundant } if in_full => {
                lines.extend(proper(solution.givens().len(), *symmetry, *redundant));
            }
            Self::Multiple { additions, typos, .. } if typos.is_empty() => {
                let is_named = in_full || additions.len() <= MOST_ADDITIONS_NAMED;
                let givens = if is_named { and(additions) } else { counted(additions.len(), "given") };
                lines.push(format!("To make it unique, add {givens}."));
            }
            Self::Multiple { additions, .. } if in_full => {
                lines.push(format!("If it is a draft, add {} to make it unique.", and(additions)));
            }
            _ => {}
        }
        f.write_str(&lines.join(if in_full { "\n" } else { " " }))
    }
}

fn no_solution(clashes: &[Clash], conflict: CellSet, typos: &[Typo], in_full: bool) -> String {
    match (clashes, conflict.single()) {
        ([], Some(cell)) => format!("No solution: {cell} has no candidate."),
        // A conflict spans many innocent givens, so it is worth reading only if no typo explains it.
        ([], None) if in_full && typos.is_empty() => {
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
    }
}

fn likeliest(typos: &[Typo], in_full: bool) -> Vec<String> {
    const ADVICE: &str = "If it was copied, compare it with the paper.";
    match typos {
        [] => Vec::new(),
        [only] => vec![format!("{ADVICE} For exactly one solution, {}.", only.correction)],
        [first, ..] if !in_full => {
            vec![format!("{ADVICE} The likeliest of {} fixes: {}.", typos.len(), first.correction)]
        }
        _ => {
            let (shown, rest) = typos.split_at(count_likely(typos).max(Diagnosis::TYPOS_SHOWN).min(typos.len()));
            let mut lines =
                vec![ADVICE.to_owned(), "Each of these leaves one solution, the likeliest first:".to_owned()];
            lines.extend(shown.iter().map(|typo| format!("  {}", typo.correction)));
            lines.extend((!rest.is_empty()).then(|| format!("  and {} more", rest.len())));
            lines
        }
    }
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

impl fmt::Display for Clash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count = self.cells.len();
        let times = if count == 2 { "twice".to_owned() } else { format!("{} times", number(count)) };
        write!(f, "{} has {} {times}, in {}", self.house, self.digit, and(self.cells))
    }
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cell = self.cell;
        match (self.from, self.to) {
            (Some(from), Some(to)) => write!(f, "change {cell} from {from} to {to}"),
            (Some(from), None) => write!(f, "remove the {from} from {cell}"),
            (None, Some(to)) => write!(f, "add {}", Candidate::new(cell, to)),
            (None, None) => write!(f, "leave {cell} blank"),
        }
    }
}

impl fmt::Display for Repair {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Change { cell: self.cell, from: Some(self.from), to: self.to }.fmt(f)
    }
}

impl fmt::Display for Correction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let [one, other] = *self.changes
            && (one.from, one.to) == (other.to, other.from)
        {
            match (one.from, other.from) {
                (Some(a), Some(b)) => return write!(f, "swap the {a} in {} and the {b} in {}", one.cell, other.cell),
                (Some(digit), None) => return write!(f, "move the {digit} from {} to {}", one.cell, other.cell),
                (None, Some(digit)) => return write!(f, "move the {digit} from {} to {}", other.cell, one.cell),
                (None, None) => {}
            }
        }
        let addition =
            |change: &Change| change.to.filter(|_| change.from.is_none()).map(|to| Candidate::new(change.cell, to));
        match self.changes.iter().map(addition).collect::<Option<Vec<_>>>() {
            Some(added) if added.len() > MOST_ADDITIONS_NAMED => write!(f, "add {}", counted(added.len(), "given")),
            Some(added) => write!(f, "add {}", and(added)),
            None => f.write_str(&and(&self.changes)),
        }
    }
}
