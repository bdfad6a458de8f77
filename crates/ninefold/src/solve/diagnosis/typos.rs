//! The ways in which a proper puzzle may have been miscopied into this one.
//!
//! Every single slip of the hand is undone in turn, and those that give a proper puzzle are kept. By Bayes' rule, each
//! is as likely as the product of two things: that someone would make this slip, and that someone would publish the
//! puzzle that it restores. The weights are whole numbers, so that the order is the same on every machine, and only
//! their ratios matter.

use std::cmp::Reverse;

use serde::Serialize;

use super::{Change, Correction};
use crate::board::{Cell, CellSet, Digit, Grid, Symmetry};
use crate::solve::{FEWEST_GIVENS, Puzzle, Solver};

/// A slip that would have turned a proper puzzle into this one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct Typo {
    /// What undoes it.
    pub correction: Correction,
    /// Proportional to its likelihood.
    #[serde(skip)]
    weight: u64,
}

// How readily one particular slip is made. A given can be miscopied as any of eight digits but left out in only one
// way. An omission weighs little more all the same, since there are several times as many puzzles with one more given.
const WRONG_DIGIT: u64 = 16;
const OMISSION: u64 = 32;
const EXTRA_DIGIT: u64 = 8;

/// For the later cell of two neighbours: the rows and columns to it, and the weight of a digit slipping between them.
/// The last pair is the end of a row and the start of the next, which are neighbours when a puzzle is typed in.
const NEIGHBOURS: [(usize, isize, u64); 5] = [(0, 1, 64), (1, 0, 32), (1, -1, 4), (1, 1, 4), (1, -8, 16)];

/// Two digits that change places are two misplaced digits, and so this many times rarer than one that slips.
const SWAP_RARITY: u64 = 4;

/// How much likelier a symmetric original is. Most published puzzles are symmetric, and hardly any pattern is by chance.
const SYMMETRIC: u64 = 4096;

/// The weight of an original with no redundant given. It is large, so that dividing it loses little to rounding.
const MINIMAL: u64 = 1 << 20;

/// A typo or a cell is worth comparing with the paper if its chance of being the one is at least one in this many.
const FAIR_ODDS: u64 = 20;

/// What is known of the broken puzzle, which rules most slips out without a search.
#[derive(Clone, Copy)]
pub(super) enum Symptom {
    /// It has no solution, so one of these givens must change.
    Conflict(CellSet),
    /// It has several solutions, so only a new given in one of these cells can reduce them.
    Undecided(CellSet),
}

impl Symptom {
    fn may_be_cured_by(self, correction: &Correction) -> bool {
        match (self, &*correction.changes) {
            (Self::Conflict(cells), _) => correction.cells().intersects(cells),
            (Self::Undecided(_), [Change { to: None, .. }]) => false,
            (Self::Undecided(cells), [Change { cell, from: None, .. }]) => cells.contains(*cell),
            (Self::Undecided(_), _) => true,
        }
    }
}

/// Every typo, the likeliest first.
pub(super) fn find(puzzle: Puzzle<'_>, symptom: Symptom) -> Vec<Typo> {
    let givens = puzzle.givens();
    let slips = one_cell_slips(&givens).chain(two_cell_slips(&givens));
    let slips = slips.filter(|typo| symptom.may_be_cured_by(&typo.correction));
    let mut typos = match puzzle {
        Puzzle::Givens(_) => weigh_by_originals(&givens, slips),
        // Pencil marks tell nothing of the cell that a digit slipped from, so only repairs are tried.
        Puzzle::Marks(marks) => slips
            .filter(|typo| matches!(symptom, Symptom::Conflict(_)) && typo.correction.as_repair().is_some())
            .filter(|typo| super::is_proper(&typo.correction.applied_to_marks(marks)))
            .collect(),
    };
    typos.sort_by_key(|typo| Reverse(typo.weight));
    typos
}

/// How many of the first typos have a fair chance of being the one.
pub(super) fn count_likely(typos: &[Typo]) -> usize {
    let total = total_weight(typos);
    typos.iter().take_while(|typo| typo.weight * FAIR_ODDS >= total).count()
}

/// The cells of the likeliest typo, and any others that have a fair chance of being miscopied.
pub(super) fn suspect_cells(typos: &[Typo]) -> CellSet {
    let Some(likeliest) = typos.first() else { return CellSet::EMPTY };
    let (mut weights, total) = ([0; Cell::COUNT], total_weight(typos));
    for typo in typos {
        typo.correction.cells().iter().for_each(|cell| weights[cell.index()] += typo.weight);
    }
    let suspects: CellSet = Cell::all().filter(|cell| weights[cell.index()] * FAIR_ODDS >= total).collect();
    likeliest.correction.cells() | suspects
}

fn total_weight(typos: &[Typo]) -> u64 {
    typos.iter().map(|typo| typo.weight).sum()
}

/// Wrong digits, omissions and extra digits.
fn one_cell_slips(givens: &Grid) -> impl Iterator<Item = Typo> {
    Cell::all().flat_map(move |cell| {
        let from = givens.get(cell);
        Digit::all().map(Some).chain([None]).filter(move |&to| to != from).map(move |to| {
            let weight = match (from, to) {
                (None, _) => OMISSION,
                (_, None) => EXTRA_DIGIT,
                _ => WRONG_DIGIT,
            };
            Typo { correction: Correction { changes: vec![Change { cell, from, to }] }, weight }
        })
    })
}

/// Exchanges between neighbours. If one of them is blank, a digit has slipped into the other.
fn two_cell_slips(givens: &Grid) -> impl Iterator<Item = Typo> {
    let exchange = move |cell: Cell, (rows, columns, weight): (usize, isize, u64)| {
        let other = Cell::new(cell.row().offset() + rows, cell.column().offset().checked_add_signed(columns)?)?;
        let (here, there) = (givens.get(cell), givens.get(other));
        let changes = [Change { cell, from: here, to: there }, Change { cell: other, from: there, to: here }];
        let weight = if here.is_some() && there.is_some() { weight / SWAP_RARITY } else { weight };
        (here != there).then(|| Typo { correction: Correction { changes: changes.into() }, weight })
    };
    Cell::all().flat_map(move |cell| NEIGHBOURS.into_iter().filter_map(move |neighbour| exchange(cell, neighbour)))
}

/// The slips that restore a proper puzzle, each with its weight multiplied by that of the puzzle.
fn weigh_by_originals(givens: &Grid, slips: impl Iterator<Item = Typo>) -> Vec<Typo> {
    // One slip restores at most one given.
    if givens.givens().len() + 1 < FEWEST_GIVENS {
        return Vec::new();
    }
    let slips: Vec<Typo> = slips.collect();
    let restored: Vec<Grid> = slips.iter().map(|slip| slip.correction.applied_to(givens)).collect();
    let counts = Solver::Fast.count_each(&restored, 2);
    let (mut typos, originals): (Vec<Typo>, Vec<Grid>) =
        slips.into_iter().zip(restored).zip(counts).filter_map(|(pair, count)| (count == 1).then_some(pair)).unzip();
    for ((typo, original), redundant) in typos.iter_mut().zip(&originals).zip(super::redundant_each(&originals)) {
        typo.weight *= weight_of_original(original, redundant);
    }
    typos
}

/// Setters take away the givens that they can, so a puzzle that is proper by accident tends to have more to spare.
fn weight_of_original(original: &Grid, redundant: CellSet) -> u64 {
    let symmetry = if Symmetry::of(original.givens()) == Symmetry::None { 1 } else { SYMMETRIC };
    symmetry * MINIMAL / (1 + redundant.len() as u64).pow(2)
}
