//! The sets of puzzles in the outside data, and what is known of their verdicts.

use std::{fs, ops::RangeInclusive, path::Path};

use anyhow::{Context, Result, bail, ensure};
use ninefold::{Grid, Rating, Solver, Verdict};

use crate::cases::Cases;

/// A file of one puzzle a line.
#[derive(Clone, Copy)]
pub struct Set {
    /// The file's name without `.txt`.
    pub name: &'static str,
    /// How many puzzles it holds, so that a truncated file can't pass.
    len: usize,
    /// The status of every puzzle, unless they are mixed.
    status: Option<&'static str>,
    /// About how many of its puzzles the best peers solve in a third of a second.
    pub sample: usize,
}

const UNIQUE: Option<&str> = Some("unique");

pub const EASY: Set = Set { name: "easy", len: 20_000, status: UNIQUE, sample: 250_000 };
pub const MINIMAL: Set = Set { name: "minimal", len: 20_000, status: UNIQUE, sample: 120_000 };
pub const SEVENTEEN: Set = Set { name: "17-clue", len: 49_158, status: UNIQUE, sample: 120_000 };
pub const TOP: Set = Set { name: "top1465", len: 1_465, status: UNIQUE, sample: 30_000 };
pub const HARDEST: Set = Set { name: "hardest-1106", len: 375, status: UNIQUE, sample: 3_000 };
pub const SPARSE: Set = Set { name: "sparse", len: 20_000, status: None, sample: 80_000 };

pub const SETS: [Set; 9] = [
    EASY,
    MINIMAL,
    SEVENTEEN,
    TOP,
    Set { name: "hardest-11plus", len: 48_766, status: UNIQUE, sample: 6_000 },
    HARDEST,
    Set { name: "several", len: 10_000, status: Some("multiple"), sample: 120_000 },
    Set { name: "none", len: 15_768, status: Some("none"), sample: 250_000 },
    SPARSE,
];

impl Set {
    /// The puzzles with the batch call's verdicts, which are held to the set's status, the rules and the givens.
    pub fn load(&self, data: &Path) -> Result<Cases> {
        let puzzles: Vec<Grid> = read_lines(&data.join("puzzles"), self.name, self.len, |line| Ok(line.parse()?))?;
        let verdicts = Solver::Fast.solve_each(&puzzles);
        ensure!(verdicts.len() == puzzles.len(), "{} verdicts for {} puzzles", verdicts.len(), puzzles.len());
        for (puzzle, verdict) in puzzles.iter().zip(&verdicts) {
            if let Some(expected) = self.status {
                ensure!(verdict.name() == expected, "{puzzle}: expected {expected}, found {verdict:?}");
            }
            if let Verdict::Unique(solution) = verdict {
                ensure!(solution.solves(puzzle), "{puzzle}: {solution} is no solution");
            }
        }
        Ok(Cases { puzzles, verdicts })
    }
}

/// A file of the `ratings` folder, in which each proper puzzle is followed by its rating.
#[derive(Clone, Copy)]
pub struct Band {
    /// The file's name without `.txt`.
    pub name: &'static str,
    len: usize,
}

/// The puzzles rated up to 9.0.
pub const BANDS: [Band; 4] = [
    Band { name: "band-1.2-2.5", len: 20_000 },
    Band { name: "band-2.6-4.9", len: 10_000 },
    Band { name: "band-5.0-7.5", len: 2_000 },
    Band { name: "band-7.6-9.0", len: 400 },
];

pub const BAND_ABOVE_NINE: Band = Band { name: "band-9.1-9.3", len: 60 };
/// Up to 150 puzzles for each rating, in ascending order.
pub const STRATIFIED: Band = Band { name: "stratified", len: 9_177 };
/// The only file that has pearl and diamond ratings.
pub const HARDEST_RATED: Band = Band { name: "hardest", len: 972 };

/// A puzzle with what was published for it.
#[derive(Clone, Copy)]
pub struct Rated {
    pub puzzle: Grid,
    pub rating: Rating,
    pub pearl: Option<Rating>,
    pub diamond: Option<Rating>,
}

impl Band {
    /// The puzzles whose ratings, in tenths, are in the range.
    pub fn rated(&self, data: &Path, tenths: RangeInclusive<u8>) -> Result<Vec<Rated>> {
        let mut all = read_lines(&data.join("ratings"), self.name, self.len, |line| {
            let (puzzle, numbers) = line.split_once(' ').context("expected a puzzle, then its rating")?;
            let numbers = numbers.split('/').map(str::parse).collect::<Result<Vec<Rating>, _>>()?;
            let [pearl, diamond] = [1, 2].map(|place| numbers.get(place).copied());
            Ok(Rated { puzzle: puzzle.parse()?, rating: numbers[0], pearl, diamond })
        })?;
        all.retain(|rated| tenths.contains(&rated.rating.tenths()));
        ensure!(!all.is_empty(), "{}: no rating in the range", self.name);
        Ok(all)
    }

    /// The puzzles with their solutions.
    pub fn load(&self, data: &Path) -> Result<Cases> {
        let cases = read_lines(&data.join("ratings"), self.name, self.len, |line| {
            let puzzle: Grid = line.split(' ').next().unwrap_or(line).parse()?;
            Ok((puzzle, Verdict::Unique(*Solver::Fast.solve(&puzzle).proper()?)))
        })?;
        Ok(cases.into_iter().collect())
    }
}

/// The grids that send some solvers into a long search, with the verdicts that their lines state.
pub fn traps(data: &Path) -> Result<Cases> {
    let cases = read_lines(&data.join("puzzles"), "traps", 38, |line| match line.split_once(' ') {
        Some((puzzle, "none")) => Ok((puzzle.parse()?, Verdict::None)),
        Some((puzzle, "multiple")) => Ok((puzzle.parse()?, Verdict::Multiple)),
        _ => bail!("expected a puzzle, then `none` or `multiple`"),
    })?;
    Ok(cases.into_iter().collect())
}

fn read_lines<T>(folder: &Path, name: &str, len: usize, parse: impl Fn(&str) -> Result<T>) -> Result<Vec<T>> {
    let path = folder.join(format!("{name}.txt"));
    let text = fs::read_to_string(&path).with_context(|| format!("can't read {}", path.display()))?;
    let found = text.lines().count();
    ensure!(found == len, "{}: expected {len} lines, found {found}", path.display());
    let parse_line = |(line, number)| parse(line).with_context(|| format!("{}:{number}", path.display()));
    text.lines().zip(1..).map(parse_line).collect()
}
