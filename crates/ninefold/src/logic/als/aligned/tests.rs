use rand::{RngExt, SeedableRng};

use super::*;
use crate::board::{CandidateSet, CellSet, Grid, Nine, Position};
use crate::logic::Uniqueness;

/// The rule as it is stated, with no shortcut.
fn plainly(board: &Board, size: usize) -> Vec<(CellSet, CandidateSet)> {
    let count = |cell| board.digits(cell).len();
    let small: CellSet = Cell::all().filter(|&cell| (2..=size).contains(&count(cell))).collect();
    let is_base = |&cell: &Cell| count(cell) > 1 && cell.peers().iter().all(|peer| count(peer) != 1);
    let (mut found, mut seen) = (Vec::new(), std::collections::HashSet::new());
    for second in Cell::all().filter(is_base) {
        for first in Cell::all().take(second.index()).filter(is_base) {
            let pair = CellSet::of(first) | second;
            let houses = [first, second].into_iter().flat_map(|cell| [cell.block(), cell.row(), cell.column()]);
            let thirds = houses.flat_map(|house| (house.cells() & small) - pair).filter(is_base);
            let bases = if size == 2 { vec![pair] } else { thirds.map(|third| pair | third).collect() };
            for base in bases.into_iter().filter(|&base| (base.common_peers() & small).len() > 1 && seen.insert(base)) {
                let all =
                    Exclusion::<Nine> { base, excluders: base.common_peers() & small, removed: CandidateSet::EMPTY };
                let ways = |target: Candidate| (base - target.cell).iter().map(count).product::<usize>();
                let targets = (CandidateSet::product(base, DigitSet::ALL) & *board.candidates()).iter();
                let removed: CandidateSet = targets.filter(|&one| all.cases(board, one).len() == ways(one)).collect();
                found.extend((!removed.is_empty()).then_some((base, removed)));
            }
        }
    }
    found
}

#[test]
fn the_fast_search_finds_the_same_exclusions_in_the_same_order() {
    let (mut random, mut totals) = (rand_xoshiro::SplitMix64::seed_from_u64(1), [0; 2]);
    for _ in 0..8 {
        let mut position = Position::new(Grid::EMPTY);
        for cell in Cell::all() {
            let kept: DigitSet = (0..4).map(|_| Digit::at(random.random_range(0..7))).collect();
            position.ban(cell, !kept);
        }
        let board = Board::new(&position, Uniqueness::Unknown);
        for size in [2, 3] {
            let mut found = Vec::new();
            let _ = each::<_, ()>(&board, size, |exclusion| {
                found.push((exclusion.base, exclusion.removed));
                Continue(())
            });
            assert_eq!(found, plainly(&board, size));
            totals[size - 2] += found.len();
        }
    }
    assert!(totals.iter().all(|&total| total > 0), "{totals:?}");
}
