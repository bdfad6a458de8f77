//! Positions with known steps, as given and under random isomorphisms. The data's README states the rule.

use std::{collections::HashMap, fs, path::Path};

use anyhow::{Context, Result, anyhow, bail, ensure};
use ninefold::{
    Board, Candidate, CandidateSet, Cell, Digit, Grid, Isomorphism, Position, Solver, Technique, logic::Uniqueness,
};
use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;
use rayon::prelude::*;

use super::Report;
use crate::steps::check_step;

const CASES: usize = 1_112;
const MUST_PASS: usize = 1_100;
const ISOMORPHS_PER_CASE: usize = 2;

#[derive(Clone)]
struct Case {
    line: usize,
    /// The technique's code with its variant, as in `0600-2`.
    code: String,
    technique: Technique,
    grid: Grid,
    deleted: CandidateSet,
    eliminations: CandidateSet,
    placements: CandidateSet,
}

/// Why a case fails. A few may be missed, but none may have an unsound step.
enum Failure {
    Missed(anyhow::Error),
    Unsound(anyhow::Error),
}

pub(super) fn check(data: &Path, only: &[Technique], report: &mut Report) {
    let Some(mut cases) = report.record("technique cases", "readable", load(&data.join("techniques"))) else { return };
    cases.retain(|case| only.is_empty() || only.contains(&case.technique));
    let failures: Vec<_> =
        cases.par_iter().with_max_len(1).filter_map(|case| Some((case, case.check_isomorphs().err()?))).collect();
    for (case, Failure::Missed(error) | Failure::Unsound(error)) in &failures {
        println!("        line {}, {} ({}): {error:#}", case.line, case.code, case.technique);
    }

    let unsound = failures.iter().filter(|(_, failure)| matches!(failure, Failure::Unsound(_))).count();
    let outcome = if unsound == 0 { Ok(()) } else { Err(anyhow!("see above")) };
    report.record("technique cases", "no step is unsound", outcome);
    let passed = cases.len() - failures.len();
    let needed = if only.is_empty() { MUST_PASS } else { cases.len() };
    let outcome = if passed >= needed { Ok(()) } else { Err(anyhow!("{needed} must")) };
    report.record("technique cases", &format!("{passed} of {} pass", cases.len()), outcome);
}

fn load(folder: &Path) -> Result<Vec<Case>> {
    let names = fs::read_to_string(folder.join("names.tsv"))?;
    let mut techniques = HashMap::new();
    for line in names.lines().skip(1) {
        let [name, level, codes] = line.split('\t').collect::<Vec<_>>()[..] else { bail!("expected 3 fields: {line}") };
        let technique: Technique = name.parse()?;
        ensure!(technique.level().name() == level, "{name} should be {level}");
        techniques.extend(codes.split(',').map(|code| (code, technique)));
    }
    let text = fs::read(folder.join("cases.txt"))?;
    let cases: Vec<Case> = (String::from_utf8_lossy(&text).lines().zip(1..))
        .filter(|(text, _)| text.starts_with(':'))
        .map(|(text, line)| Case::parse(text, line, &techniques).with_context(|| format!("line {line}")))
        .collect::<Result<_>>()?;
    ensure!(cases.len() == CASES, "expected {CASES} cases, found {}", cases.len());
    Ok(cases)
}

impl Case {
    fn parse(text: &str, line: usize, techniques: &HashMap<&str, Technique>) -> Result<Self> {
        let ["", code, _, grid, deleted, eliminations, placements, ..] = text.split(':').collect::<Vec<_>>()[..] else {
            bail!("too few fields")
        };
        Ok(Self {
            line,
            code: code.into(),
            technique: *code.split('-').next().and_then(|code| techniques.get(code)).context("unknown code")?,
            grid: parse_grid(grid)?,
            deleted: parse_triples(deleted)?,
            eliminations: parse_triples(eliminations)?,
            placements: parse_triples(placements)?,
        })
    }

    fn check_isomorphs(&self) -> Result<(), Failure> {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(self.line as u64);
        self.check("as given")?;
        (0..ISOMORPHS_PER_CASE).try_for_each(|_| self.rewritten(&Isomorphism::random(&mut rng)).check("as an isomorph"))
    }

    fn rewritten(&self, shuffle: &Isomorphism) -> Self {
        let image = |old: Candidate| Candidate::new(shuffle.cell(old.cell), shuffle.digit(old.digit));
        let [deleted, eliminations, placements] =
            [self.deleted, self.eliminations, self.placements].map(|set| set.iter().map(image).collect());
        Self { grid: shuffle.grid(&self.grid), deleted, eliminations, placements, ..self.clone() }
    }

    fn check(&self, form: &'static str) -> Result<(), Failure> {
        let mut position = Position::new(self.grid);
        self.deleted.iter().for_each(|Candidate { cell, digit }| position.ban(cell, digit));
        let verdict = Solver::Fast.solve(&position.all_candidates());
        let solution = verdict.proper().context(form).map_err(Failure::Missed)?;
        let is_proper = Solver::Fast.solve(&self.grid).proper().is_ok();
        let board = Board::new(&position, if is_proper { Uniqueness::OfGivens } else { Uniqueness::OfCandidates });

        let (mut placed, mut removed) = (CandidateSet::EMPTY, CandidateSet::EMPTY);
        for step in board.available_steps(&[self.technique]) {
            check_step(&step, &board, solution).context(form).map_err(Failure::Unsound)?;
            step.eliminations.iter().for_each(|&candidate| removed.insert(candidate));
            for &candidate in &step.placements {
                placed.insert(candidate);
                removed |= CandidateSet::excluded_by(candidate);
            }
        }
        self.compare(placed, removed).context(form).map_err(Failure::Missed)
    }

    /// Compares the joint effect of all steps with what the case lists.
    fn compare(&self, placed: CandidateSet, removed: CandidateSet) -> Result<()> {
        if self.code.ends_with("-x") {
            let forbidden = if self.technique == Technique::Bug { removed } else { removed & self.eliminations };
            ensure!(forbidden.is_empty(), "must not remove {forbidden:?}");
        } else {
            let (unplaced, kept) = (self.placements - placed, self.eliminations - removed);
            ensure!(unplaced.is_empty(), "doesn't place {unplaced:?}");
            ensure!(kept.is_empty(), "doesn't remove {kept:?}");
        }
        Ok(())
    }
}

/// Reads 81 cells, with `+` before each entry.
fn parse_grid(text: &str) -> Result<Grid> {
    let mut grid: Grid = text.replace('+', "").parse()?;
    for (earlier_signs, (offset, _)) in text.match_indices('+').enumerate() {
        let cell = Cell::from_index(offset - earlier_signs).context("a stray +")?;
        grid.set_entry(cell, grid.get(cell).context("a + before a blank")?);
    }
    Ok(grid)
}

/// Reads words of three figures: digit, row and column.
fn parse_triples(text: &str) -> Result<CandidateSet> {
    let parse = |word: &str| {
        let [digit, row, column] = word.chars().map(Digit::from_char).collect::<Option<Vec<_>>>()?[..] else {
            return None;
        };
        Some(Candidate::new(Cell::new(row.index(), column.index())?, digit))
    };
    text.split_whitespace().map(|word| parse(word).with_context(|| format!("{word} is no candidate"))).collect()
}
