//! What is wrong with a puzzle, and how to mend it.
//!
//! The searches work on marks, where a given is a cell with one mark, so they serve pencil-mark puzzles too.

mod correction;
mod typos;
mod wording;

use serde::Serialize;

use super::{Puzzle, Solver, Verdict};
use crate::board::{Candidate, Candidates, Cell, CellSet, Digit, DigitSet, Grid, House, Symmetry};
pub use correction::{Change, Correction, Repair};
use typos::Symptom;
pub use typos::Typo;

/// A puzzle's verdict, with the reasons and remedies that go with it. `{}` prints a sentence or two, and `{:#}` all.
///
/// ```
/// use ninefold::{Diagnosis, Grid};
///
/// let typo: Grid = "....75..159.2.....72..9...4..51...472.......547...96..8...4..79......1581..92....".parse()?;
/// let diagnosis = Diagnosis::of(&typo);
/// let likeliest = &diagnosis.typos()[0].correction;
/// assert_eq!(likeliest.to_string(), "move the 1 from r8c7 to r8c6");
/// assert!(Diagnosis::of(&likeliest.applied_to(&typo)).verdict().solution().is_some());
/// # Ok::<(), ninefold::GridError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "status", rename_all = "lowercase")]
pub enum Diagnosis {
    /// There is no solution.
    None {
        /// The givens that visibly break the rules. There may be none.
        clashes: Vec<Clash>,
        /// The cells of all clashes. Without clashes, givens that can't all be right, though any fewer of them can.
        conflict: CellSet,
        /// Every change to one given that leaves exactly one solution, blanking last.
        repairs: Vec<Repair>,
        /// See [`Diagnosis::typos`].
        typos: Vec<Typo>,
    },
    /// There is exactly one solution.
    Unique {
        /// The solution.
        solution: Grid,
        /// The symmetry of the cells that hold givens.
        symmetry: Symmetry,
        /// The givens any one of which can go, and leave the solution unique.
        redundant: CellSet,
    },
    /// There are several solutions.
    Multiple {
        /// How many, or the limit.
        count: u64,
        /// Whether the count is below the limit, and so exact.
        complete: bool,
        /// The cells in which any two solutions differ, however many solutions there are.
        undecided: CellSet,
        /// Givens that together leave one solution. None of them can be spared.
        additions: Vec<Candidate>,
        /// See [`Diagnosis::typos`].
        typos: Vec<Typo>,
    },
}

/// A digit that is given more than once in a house.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Clash {
    /// The house.
    pub house: House,
    /// The digit.
    pub digit: Digit,
    /// The cells of the house that hold it.
    pub cells: CellSet,
}

impl Diagnosis {
    /// How far [`Diagnosis::of`] counts solutions.
    pub const DEFAULT_LIMIT: u64 = 10_000;

    /// How many typos are put to the user. The full report has more if they are likely too.
    pub const TYPOS_SHOWN: usize = 5;

    /// Examines a puzzle.
    pub fn of<'a>(puzzle: impl Into<Puzzle<'a>>) -> Self {
        Self::with_limit(puzzle, Self::DEFAULT_LIMIT)
    }

    /// Examines a puzzle, and counts its solutions up to `limit`, or up to 2 if that is more.
    pub fn with_limit<'a>(puzzle: impl Into<Puzzle<'a>>, limit: u64) -> Self {
        let (puzzle, limit) = (puzzle.into(), limit.max(2));
        let (givens, marks) = (puzzle.givens(), puzzle.marks());
        let mut solutions = Solver::Fast.solutions(puzzle);
        match (solutions.next(), solutions.next()) {
            (None, _) => {
                let clashes = clashes(&givens);
                let conflict = if clashes.is_empty() { smallest_conflict(&marks) } else { givens.clashes() };
                let typos = typos::find(puzzle, Symptom::Conflict(conflict));
                Self::None { clashes, conflict, repairs: repairs_among(&typos), typos }
            }
            (Some(solution), None) => {
                let is_redundant =
                    |&(cell, digit): &(Cell, Digit)| !is_solvable(&with(&marks, cell, !DigitSet::of(digit)));
                Self::unique(solution, &givens, givens.digits().filter(is_redundant).map(|(cell, _)| cell).collect())
            }
            (Some(solution), Some(_)) => {
                let (count, undecided) = (Solver::Fast.count(puzzle, limit), undecided(&marks, &solution));
                let additions = additions(&marks, &solution, undecided);
                let typos = typos::find(puzzle, Symptom::Undecided(undecided));
                Self::Multiple { count, complete: count < limit, undecided, additions, typos }
            }
        }
    }

    /// [`Diagnosis::with_limit`] for each puzzle. Many proper puzzles are examined several times faster this way.
    pub fn of_each(puzzles: &[Grid], limit: u64) -> impl Iterator<Item = Self> {
        /// With a grid for each of their givens, these fill the batch kernel and still fit in the cache.
        const AT_ONCE: usize = 256;
        puzzles.chunks(AT_ONCE).flat_map(move |puzzles| {
            let verdicts = Solver::Fast.solve_each(puzzles);
            let proper = puzzles.iter().zip(&verdicts).filter(|(_, verdict)| verdict.solution().is_some());
            let mut redundant = redundant_each(&proper.map(|(puzzle, _)| *puzzle).collect::<Vec<_>>()).into_iter();
            puzzles.iter().zip(verdicts).map(move |(puzzle, verdict)| match verdict {
                Verdict::Unique(solution) => {
                    Self::unique(solution, puzzle, redundant.next().expect("each proper puzzle has a set"))
                }
                _ => Self::with_limit(puzzle, limit),
            })
        })
    }

    fn unique(solution: Grid, puzzle: &Grid, redundant: CellSet) -> Self {
        Self::Unique { solution, symmetry: Symmetry::of(puzzle.givens()), redundant }
    }

    /// The verdict alone.
    pub const fn verdict(&self) -> Verdict {
        match *self {
            Self::None { .. } => Verdict::None,
            Self::Unique { solution, .. } => Verdict::Unique(solution),
            Self::Multiple { .. } => Verdict::Multiple,
        }
    }

    /// The ways in which a proper puzzle may have been miscopied into this one, the likeliest first.
    ///
    /// They are all those with one slip: a wrong, missing or extra digit, a digit in a neighbouring cell, or two
    /// neighbours swapped. A pencil-mark puzzle has only its repairs here, and a proper puzzle has none.
    pub fn typos(&self) -> &[Typo] {
        match self {
            Self::None { typos, .. } | Self::Multiple { typos, .. } => typos,
            Self::Unique { .. } => &[],
        }
    }

    /// What a game offers: the first [`Diagnosis::TYPOS_SHOWN`] typos, and the additions if that leaves room.
    pub fn corrections(&self) -> Vec<Correction> {
        let typos = self.typos().iter().map(|typo| typo.correction.clone());
        let additions = match self {
            Self::Multiple { additions, .. } => {
                let add = |given: &Candidate| Change { cell: given.cell, from: None, to: Some(given.digit) };
                Some(Correction { changes: additions.iter().map(add).collect() })
            }
            _ => None,
        };
        let is_new = |additions: &Correction| self.typos().iter().all(|typo| typo.correction != *additions);
        typos.chain(additions.filter(is_new)).take(Self::TYPOS_SHOWN).collect()
    }

    /// The cells to compare with the paper: those of the likely typos, or else those in conflict or undecided.
    pub fn faulty_cells(&self) -> CellSet {
        match *self {
            _ if !self.typos().is_empty() => typos::suspect_cells(self.typos()),
            Self::None { conflict: cells, .. } | Self::Multiple { undecided: cells, .. } => cells,
            Self::Unique { .. } => CellSet::EMPTY,
        }
    }
}

fn with(marks: &Candidates, cell: Cell, digits: DigitSet) -> Candidates {
    let mut changed = *marks;
    changed[cell] = digits;
    changed
}

fn without(puzzle: &Grid, cell: Cell) -> Grid {
    let mut fewer = *puzzle;
    fewer.clear(cell);
    fewer
}

/// The redundant givens of each of these proper puzzles.
fn redundant_each(puzzles: &[Grid]) -> Vec<CellSet> {
    let fewer: Vec<Grid> =
        puzzles.iter().flat_map(|puzzle| puzzle.givens().iter().map(|cell| without(puzzle, cell))).collect();
    let mut counts = Solver::Fast.count_each(&fewer, 2).into_iter();
    puzzles.iter().map(|puzzle| puzzle.givens().iter().filter(|_| counts.next() == Some(1)).collect()).collect()
}

fn is_solvable(marks: &Candidates) -> bool {
    Solver::Fast.count(marks, 1) == 1
}

fn is_proper(marks: &Candidates) -> bool {
    Solver::Fast.count(marks, 2) == 1
}

/// Two cells that share a line and a box make one clash.
fn clashes(givens: &Grid) -> Vec<Clash> {
    let mut clashes: Vec<Clash> = Vec::new();
    for house in House::all() {
        for digit in givens.digits_in(house) {
            let cells: CellSet = house.cells().iter().filter(|&cell| givens.get(cell) == Some(digit)).collect();
            if cells.len() > 1 && clashes.iter().all(|clash| clash.cells != cells) {
                clashes.push(Clash { house, digit, cells });
            }
        }
    }
    clashes
}

/// Drops each cell's marks if the rest still have no solution. Any order gives a minimal set, but sizes differ a lot.
fn smallest_conflict(marks: &Candidates) -> CellSet {
    // Each is coprime to 81, so it visits every cell.
    const STRIDES: [usize; 4] = [1, 80, 10, 34];
    let conflicts = STRIDES.map(|stride| {
        let mut kept = *marks;
        for cell in (0..Cell::COUNT).map(|step| Cell::at(step * stride % Cell::COUNT)) {
            if kept[cell] != DigitSet::ALL && !is_solvable(&with(&kept, cell, DigitSet::ALL)) {
                kept[cell] = DigitSet::ALL;
            }
        }
        Cell::all().filter(|&cell| kept[cell] != DigitSet::ALL).collect::<CellSet>()
    });
    conflicts.into_iter().min_by_key(|conflict| conflict.len()).unwrap_or_default()
}

fn repairs_among(typos: &[Typo]) -> Vec<Repair> {
    let mut repairs: Vec<Repair> = typos.iter().filter_map(|typo| typo.correction.as_repair()).collect();
    repairs.sort_by_key(|repair| (repair.to.is_none(), repair.cell, repair.to));
    repairs
}

fn undecided(marks: &Candidates, solution: &Grid) -> CellSet {
    let mut undecided = CellSet::EMPTY;
    for (cell, digit) in solution.digits() {
        if !undecided.contains(cell)
            && let Some(other) = Solver::Fast.any(&with(marks, cell, marks[cell] - digit))
        {
            undecided |= Cell::all().filter(|&cell| other.get(cell) != solution.get(cell)).collect::<CellSet>();
        }
    }
    undecided
}

/// Adds the digit of `solution` that leaves the fewest solutions until one is left, then takes back any to spare.
fn additions(marks: &Candidates, solution: &Grid, undecided_at_first: CellSet) -> Vec<Candidate> {
    const ENOUGH_TO_COMPARE: u64 = 20;
    let (mut filled, mut open, mut added) = (*marks, undecided_at_first, Vec::new());
    loop {
        let choices = solution.digits().filter(|&(cell, _)| open.contains(cell));
        let left =
            |&(cell, digit): &(Cell, Digit)| Solver::Fast.count(&with(&filled, cell, digit.into()), ENOUGH_TO_COMPARE);
        let Some((cell, digit)) = choices.min_by_key(left) else { break };
        filled[cell] = digit.into();
        added.push(Candidate::new(cell, digit));
        open = undecided(&filled, solution);
    }
    added.retain(|addition| {
        let without = with(&filled, addition.cell, marks[addition.cell]);
        let is_needed = !is_proper(&without);
        if !is_needed {
            filled = without;
        }
        is_needed
    });
    added.sort();
    added
}
