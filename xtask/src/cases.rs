//! Puzzles with known verdicts, against which any solver's answers are checked.

use std::{fmt::Debug, io::Write};

use anyhow::{Result, ensure};
use ninefold::{Grid, Isomorphism, Verdict};
use rand::{Rng, seq::SliceRandom};
use tempfile::NamedTempFile;

/// The two lists have one length. They are kept apart so that the puzzles can go straight to a batch call.
pub struct Cases {
    pub puzzles: Vec<Grid>,
    pub verdicts: Vec<Verdict>,
}

impl Cases {
    pub fn len(&self) -> usize {
        self.puzzles.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&Grid, &Verdict)> {
        self.puzzles.iter().zip(&self.verdicts)
    }

    /// `count` random isomorphs, spread evenly over the cases. A solution is rewritten along with its puzzle.
    pub fn isomorphs(&self, count: usize, rng: &mut impl Rng) -> Self {
        let mut order: Vec<_> = self.iter().collect();
        order.shuffle(rng);
        let rewrite = |&(puzzle, verdict): &(&Grid, &Verdict)| {
            let shuffle = Isomorphism::random(rng);
            let verdict = match verdict {
                Verdict::Unique(solution) => Verdict::Unique(shuffle.grid(solution)),
                other => *other,
            };
            (shuffle.grid(puzzle), verdict)
        };
        order.iter().cycle().take(count).map(rewrite).collect()
    }

    /// The puzzles, one a line.
    pub fn input(&self) -> Vec<u8> {
        lines_of(&self.puzzles)
    }

    /// A temporary file that holds [`Cases::input`].
    pub fn input_file(&self) -> Result<NamedTempFile> {
        let mut file = NamedTempFile::with_suffix(".txt")?;
        file.write_all(&self.input())?;
        Ok(file)
    }

    /// Fails at the first answer that is not what `expected` makes of its puzzle's verdict.
    pub fn check<T: Debug, E: PartialEq<T> + Debug>(
        &self,
        answers: &[T],
        expected: impl Fn(&Verdict) -> E,
    ) -> Result<()> {
        ensure!(answers.len() == self.len(), "{} answers to {} puzzles", answers.len(), self.len());
        for ((puzzle, verdict), answer) in self.iter().zip(answers) {
            let expected = expected(verdict);
            ensure!(expected == *answer, "{puzzle}: expected {expected:?}, found {answer:?}");
        }
        Ok(())
    }

    pub fn check_verdicts(&self, verdicts: &[Verdict]) -> Result<()> {
        self.check(verdicts, |&verdict| verdict)
    }

    /// Checks a program's output: for each puzzle, a line of 81 digits, `none` or `multiple`.
    pub fn check_solve_output(&self, lines: &[&str]) -> Result<()> {
        self.check(lines, |verdict| match verdict {
            Verdict::Unique(solution) => String::from_utf8_lossy(&solution.to_line()).into_owned(),
            other => other.name().to_owned(),
        })
    }

    /// The exit status that `ninefold solve` must give for these puzzles.
    pub fn solve_exit_code(&self) -> i32 {
        self.verdicts.iter().any(|verdict| !matches!(verdict, Verdict::Unique(_))).into()
    }
}

/// The grids, one a line.
pub fn lines_of<'a>(grids: impl IntoIterator<Item = &'a Grid>) -> Vec<u8> {
    grids.into_iter().flat_map(|grid| grid.to_line().into_iter().chain(*b"\n")).collect()
}

impl FromIterator<(Grid, Verdict)> for Cases {
    fn from_iter<I: IntoIterator<Item = (Grid, Verdict)>>(cases: I) -> Self {
        let (puzzles, verdicts) = cases.into_iter().unzip();
        Self { puzzles, verdicts }
    }
}
