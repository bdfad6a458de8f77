//! Templates: the ways to place all the missing copies of one digit. There are at most 46,656.

use std::ops::ControlFlow::Continue;

use crate::board::{Candidate, CandidateSet, CellSet, Digit, HouseKind, HouseSet};
use crate::logic::{Argument, Board, Evidence, Flow, Role, Sink, Step, Technique, Truth};

#[derive(Clone, Debug)]
pub(crate) struct Templates {
    pub(crate) digit: Digit,
    /// The claims that it rests on, in order. A claim is a cell that all the remaining templates of its digit use.
    pub(crate) claims: Vec<Candidate>,
    /// The rows that lack the digit or that of a claim, each as its cells.
    rows: CandidateSet,
}

impl Templates {
    /// The digit's places that no other digit claims.
    pub(crate) fn places(&self, board: &Board) -> CellSet {
        board.cells(self.digit) - taken_from(self.digit, self.claims.iter().copied())
    }
}

fn taken_from(digit: Digit, claims: impl Iterator<Item = Candidate>) -> CellSet {
    claims.filter(|claim| claim.digit != digit).map(|claim| claim.cell).collect()
}

pub(crate) fn rows_of(places: CellSet) -> HouseSet {
    HouseKind::Row.houses().iter().filter(|row| row.cells().intersects(places)).collect()
}

/// One place in each of the rows, none of which sees another. Those that are `wanted` are tried first.
fn complete(places: CellSet, rows: HouseSet, wanted: CellSet) -> Option<CellSet> {
    let Some(row) = rows.first() else { return Some(CellSet::EMPTY) };
    let options = places & row.cells();
    for group in [options & wanted, options - wanted] {
        for cell in group {
            if let Some(others) = complete(places - cell.peers(), rows - row, wanted) {
                return Some(others | cell);
            }
        }
    }
    None
}

/// Those of a digit's places that lie in no template. No argument about that digit alone can remove any other.
pub(super) fn misfits(places: CellSet) -> CellSet {
    let (rows, mut untried, mut misfits) = (rows_of(places), places, CellSet::EMPTY);
    while let Some(cell) = untried.first() {
        untried.remove(cell);
        match complete(places - misfits - cell.peers(), rows - cell.row(), untried) {
            Some(others) => untried -= others,
            None => misfits.insert(cell),
        }
    }
    misfits
}

/// The number of ways to choose one place in each of the rows.
pub(crate) fn count(places: CellSet, rows: HouseSet) -> usize {
    let Some(row) = rows.first() else { return 1 };
    (places & row.cells()).iter().map(|cell| count(places - cell.peers(), rows - row)).sum()
}

/// A claim, and the cells of all the earlier claims that it rests on.
type Claim = (Candidate, CellSet);

/// Judges each digit alone, and then again for as long as the others claim more cells.
pub(super) fn find(board: &Board, sink: Sink<'_>) -> Flow {
    let (mut claims, mut live) = (Vec::<Claim>::new(), *board.candidates());
    loop {
        let earlier = claims.clone();
        for digit in Digit::all() {
            let places = board.cells(digit) - taken_from(digit, earlier.iter().map(|claim| claim.0));
            let gone = live[digit] - (places - misfits(places));
            live[digit] -= gone;
            let claimed: CellSet = claims.iter().map(|claim| claim.0.cell).collect();
            for cell in live[digit].alone_in(HouseKind::Row) - claimed {
                let pattern = argue(board, &earlier, digit, board.places(digit, cell.row()) - cell);
                claims.push((Candidate::new(cell, digit), pattern.claims.iter().map(|claim| claim.cell).collect()));
                // A digit's last place is just a single.
                if board.cells(digit).len() > 1 {
                    sink(Step::placing(Technique::Template, Candidate::new(cell, digit), pattern))?;
                }
            }
            if !gone.is_empty() {
                let pattern = argue(board, &earlier, digit, gone);
                sink(Step::clearing(Technique::Template, board, (gone, digit.into()), pattern))?;
            }
        }
        if claims.len() == earlier.len() {
            return Continue(());
        }
    }
}

/// The argument that no template uses the `unused` cells, without the claims that it can spare.
fn argue(board: &Board, claims: &[Claim], digit: Digit, unused: CellSet) -> Templates {
    let places = board.cells(digit);
    let (mut taken, mut needed) = (taken_from(digit, claims.iter().map(|claim| claim.0)) & places, CellSet::EMPTY);
    for &(Candidate { cell, .. }, support) in claims.iter().rev() {
        if !taken.contains(cell) {
            continue;
        }
        let spared = taken - cell;
        if unused.is_subset(spared | misfits(places - spared)) {
            taken = spared;
        } else {
            needed |= support | cell;
        }
    }
    let claims: Vec<Candidate> =
        claims.iter().map(|claim| claim.0).filter(|claim| needed.contains(claim.cell)).collect();
    let mut rows = CandidateSet::EMPTY;
    for digit in claims.iter().map(|claim| claim.digit).chain([digit]) {
        rows[digit] = rows_of(board.cells(digit)).cells();
    }
    Templates { digit, claims, rows }
}

impl Argument for Templates {
    fn truths(&self, truths: &mut Vec<Truth>) {
        for digit in self.rows.digits() {
            truths.extend(rows_of(self.rows[digit]).iter().map(|row| Truth::House(row, digit)));
        }
    }

    fn draw(&self, board: &Board, evidence: &mut Evidence) {
        let places = self.places(board);
        evidence.mark_houses(rows_of(places), Role::Base);
        evidence.mark_digits(board, places - misfits(places), self.digit, Role::Base);
        evidence.mark_candidates(self.claims.iter().copied().filter(|claim| claim.digit != self.digit), Role::On);
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn misfits_are_the_places_with_a_count_of_zero() {
        assert_eq!(count(CellSet::ALL, HouseKind::Row.houses()), 46_656);
        let mut random = rand_xoshiro::SplitMix64::seed_from_u64(1);
        for _ in 0..200 {
            let places = CellSet::from_bits(random.random());
            let is_misfit = |cell: &crate::Cell| count(places - cell.peers(), rows_of(places) - cell.row()) == 0;
            assert_eq!(misfits(places), places.iter().filter(is_misfit).collect());
        }
    }
}
