//! Templates: the ways to place all the missing copies of one digit. The classic board has 46,656.
//!
//! A candidate that lies in no template of its digit can be removed, and one that lies in all of them can be placed. A
//! cell of the second sort is *claimed* by its digit. No other digit's template may use it, which can lead to further
//! claims, so the search is repeated until there is no new one.

use std::ops::ControlFlow::Continue;

use crate::board::{AnyCellSet, Candidate, Digit, DigitSet, Geometry, HouseKind, HouseSet, Layout};
use crate::logic::{Argument, Board, Evidence, Flow, Role, Sink, Step, Technique, Truth};

#[derive(Clone, Debug)]
pub(crate) struct Templates {
    pub(crate) digit: Digit,
    /// The claims that it rests on, in order. A claim is a cell that all the remaining templates of its digit use.
    pub(crate) claims: Vec<Candidate>,
    /// The rows that lack the digit, and those that lack the digit of a claim.
    rows: Vec<(Digit, HouseSet)>,
}

impl Templates {
    /// The digit's places that no other digit claims.
    pub(crate) fn places<L: Layout>(&self, board: &Board<L>) -> L::CellSet {
        board.cells(self.digit) - taken_from::<L>(self.digit, self.claims.iter().copied())
    }
}

/// The cells that digits other than this one have claimed.
fn taken_from<L: Layout>(digit: Digit, claims: impl Iterator<Item = Candidate>) -> L::CellSet {
    claims.filter(|claim| claim.digit != digit).map(|claim| claim.cell).collect()
}

/// The rows that have at least one of the places.
pub(crate) fn rows_of<L: Layout>(geometry: &impl Geometry<L>, places: L::CellSet) -> HouseSet {
    geometry.each_house(HouseKind::Row).filter(|&row| geometry.cells_of(row).intersects(places)).collect()
}

/// Chooses one place in each of the rows, such that no two see each other. It tries the `wanted` places first, so that
/// one template accounts for as many of them as it can.
fn complete<L: Layout>(
    geometry: &impl Geometry<L>,
    places: L::CellSet,
    rows: HouseSet,
    wanted: L::CellSet,
) -> Option<L::CellSet> {
    let Some(row) = rows.first() else { return Some(L::CellSet::EMPTY) };
    let options = places & geometry.cells_of(row);
    for group in [options & wanted, options - wanted] {
        for cell in group {
            if let Some(others) = complete(geometry, places - geometry.peers(cell), rows - row, wanted) {
                return Some(others | cell);
            }
        }
    }
    None
}

/// Those of a digit's places that lie in no template. No argument about that digit alone can remove any other.
pub(super) fn misfits<L: Layout>(geometry: &impl Geometry<L>, places: L::CellSet) -> L::CellSet {
    let (rows, mut untried, mut misfits) = (rows_of(geometry, places), places, L::CellSet::EMPTY);
    while let Some(cell) = untried.first() {
        untried.remove(cell);
        match complete(geometry, places - misfits - geometry.peers(cell), rows - cell.row(), untried) {
            Some(others) => untried -= others,
            None => misfits.insert(cell),
        }
    }
    misfits
}

/// The number of ways to choose one place in each of the rows.
pub(crate) fn count<L: Layout>(geometry: &impl Geometry<L>, places: L::CellSet, rows: HouseSet) -> usize {
    let Some(row) = rows.first() else { return 1 };
    (places & geometry.cells_of(row))
        .iter()
        .map(|cell| count(geometry, places - geometry.peers(cell), rows - row))
        .sum()
}

/// A claim, and the cells of all the earlier claims that it rests on.
type SupportedClaim<L> = (Candidate, <L as Layout>::CellSet);

/// Tries the templates of each digit alone. That is repeated for as long as digits claim more cells from each other.
pub(super) fn find<L: Layout>(board: &Board<L>, sink: Sink<'_, L>) -> Flow {
    let geometry = board.geometry();
    let (mut claims, mut live) = (Vec::<SupportedClaim<L>>::new(), *board.candidates());
    loop {
        let earlier = claims.clone();
        for digit in geometry.each_digit() {
            let places = board.cells(digit) - taken_from::<L>(digit, earlier.iter().map(|claim| claim.0));
            let gone = live[digit] - (places - misfits(geometry, places));
            live[digit] -= gone;
            let claimed: L::CellSet = claims.iter().map(|claim| claim.0.cell).collect();
            for cell in geometry.alone_in(live[digit], HouseKind::Row) - claimed {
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

/// The argument that no template uses the `unused` cells. Each claim is left out in turn, the latest first, and is kept
/// only if the argument fails without it.
fn argue<L: Layout>(board: &Board<L>, claims: &[SupportedClaim<L>], digit: Digit, unused: L::CellSet) -> Templates {
    let geometry = board.geometry();
    let places = board.cells(digit);
    let (mut taken, mut needed) =
        (taken_from::<L>(digit, claims.iter().map(|claim| claim.0)) & places, L::CellSet::EMPTY);
    for &(Candidate { cell, .. }, support) in claims.iter().rev() {
        if !taken.contains(cell) {
            continue;
        }
        let spared = taken - cell;
        if unused.is_subset(spared | misfits(geometry, places - spared)) {
            taken = spared;
        } else {
            needed |= support | cell;
        }
    }
    let claims: Vec<Candidate> =
        claims.iter().map(|claim| claim.0).filter(|claim| needed.contains(claim.cell)).collect();
    let digits: DigitSet = claims.iter().map(|claim| claim.digit).chain([digit]).collect();
    let rows = digits.iter().map(|digit| (digit, rows_of(geometry, board.cells(digit)))).collect();
    Templates { digit, claims, rows }
}

impl<L: Layout> Argument<L> for Templates {
    fn truths(&self, truths: &mut Vec<Truth<L>>) {
        for &(digit, rows) in &self.rows {
            truths.extend(rows.iter().map(|row| Truth::House(row, digit)));
        }
    }

    fn draw(&self, board: &Board<L>, evidence: &mut Evidence) {
        let geometry = board.geometry();
        let places = self.places(board);
        evidence.mark_houses(rows_of(geometry, places), Role::Base);
        evidence.mark_digits(board, places - misfits(geometry, places), self.digit, Role::Base);
        evidence.mark_candidates(self.claims.iter().copied().filter(|claim| claim.digit != self.digit), Role::On);
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::board::{CellSet, Classic};

    #[test]
    fn misfits_are_the_places_with_a_count_of_zero() {
        assert_eq!(count(&Classic, CellSet::ALL, HouseKind::Row.houses()), 46_656);
        let mut random = rand_xoshiro::SplitMix64::seed_from_u64(1);
        for _ in 0..200 {
            let places = CellSet::from_bits(random.random());
            let is_misfit = |cell: &crate::Cell| {
                count(&Classic, places - cell.peers(), rows_of(&Classic, places) - cell.row()) == 0
            };
            assert_eq!(misfits(&Classic, places), places.iter().filter(is_misfit).collect());
        }
    }
}
