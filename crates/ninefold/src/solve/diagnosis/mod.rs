//! What is wrong with a puzzle, and how to mend it.
//!
//! The searches work on marks, where a given is a cell with one mark, so they serve pencil-mark puzzles too.

mod wording;

use serde::{Serialize, Serializer};

use super::{Puzzle, Solver, Verdict};
use crate::board::{Candidate, Candidates, Cell, CellSet, Digit, DigitSet, Grid, House, Symmetry};

/// A puzzle's verdict, with the reasons and remedies that go with it. `{}` prints a sentence or two, and `{:#}` all.
///
/// ```
/// use ninefold::{Diagnosis, Grid};
///
/// let typo: Grid = "006901200020304070100070008460000025003000700790000064600030007040209080008706500".parse()?;
/// let Diagnosis::None { repairs, .. } = Diagnosis::of(&typo) else { panic!("it has no solution") };
/// assert_eq!(repairs[0].to_string(), "change r1c3 from 6 to 4");
/// assert_eq!(repairs.len(), 5);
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

/// A change to one given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Repair {
    /// The given's cell.
    pub cell: Cell,
    /// What it holds.
    pub from: Digit,
    /// What it should hold, if anything. It is serialised as 0 for a blank.
    #[serde(serialize_with = "zero_for_blank")]
    pub to: Option<Digit>,
}

fn zero_for_blank<S: Serializer>(digit: &Option<Digit>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_u8(digit.map_or(0, Digit::get))
}

impl Diagnosis {
    /// How far [`Diagnosis::of`] counts solutions.
    pub const DEFAULT_LIMIT: u64 = 10_000;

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
                Self::None { clashes, conflict, repairs: repairs(&marks, &givens, conflict) }
            }
            (Some(solution), None) => {
                let is_redundant =
                    |&(cell, digit): &(Cell, Digit)| !is_solvable(&with(&marks, cell, !DigitSet::of(digit)));
                Self::unique(solution, &givens, givens.digits().filter(is_redundant).map(|(cell, _)| cell).collect())
            }
            (Some(solution), Some(_)) => {
                let (count, undecided) = (Solver::Fast.count(puzzle, limit), undecided(&marks, &solution));
                let additions = additions(&marks, &solution, undecided);
                Self::Multiple { count, complete: count < limit, undecided, additions }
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
            let fewer: Vec<Grid> =
                proper.flat_map(|(puzzle, _)| puzzle.givens().iter().map(|cell| without(puzzle, cell))).collect();
            let mut counts = Solver::Fast.count_each(&fewer, 2).into_iter();
            puzzles.iter().zip(verdicts).map(move |(puzzle, verdict)| match verdict {
                Verdict::Unique(solution) => Self::unique(
                    solution,
                    puzzle,
                    puzzle.givens().iter().filter(|_| counts.next() == Some(1)).collect(),
                ),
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

    /// The cells to mark on the grid: those in conflict, or those that are undecided.
    pub const fn faulty_cells(&self) -> CellSet {
        match *self {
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

/// A repair must break up the conflict, so only its cells are tried.
fn repairs(marks: &Candidates, givens: &Grid, conflict: CellSet) -> Vec<Repair> {
    let suspects = givens.digits().filter(|&(cell, _)| conflict.contains(cell));
    let changes =
        suspects.clone().flat_map(|(cell, from)| Digit::all().map(move |to| Repair { cell, from, to: Some(to) }));
    let blanks = suspects.map(|(cell, from)| Repair { cell, from, to: None });
    let works = |repair: &Repair| is_proper(&with(marks, repair.cell, repair.to.map_or(DigitSet::ALL, DigitSet::of)));
    changes.chain(blanks).filter(works).collect()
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
