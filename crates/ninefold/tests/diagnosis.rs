//! Holds each claim of a diagnosis to the plain backtracker.

use ninefold::{
    Candidates, Cell, CellSet, Diagnosis, Digit, DigitSet, Grid, Isomorphism, Mistake, Position, Solver, Symmetry,
};
use rand::{RngExt, SeedableRng, seq::SliceRandom};
use rand_xoshiro::Xoshiro256PlusPlus;

const PROPER: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const ORACLE: Solver = Solver::FewestCandidates;

fn grid(line: &str) -> Grid {
    line.parse().unwrap()
}

fn changed(mut grid: Grid, cell: Cell, to: Option<Digit>) -> Grid {
    match to {
        Some(digit) => grid.set_given(cell, digit),
        None => grid.clear(cell),
    }
    grid
}

fn keeping(grid: &Grid, cells: CellSet) -> Grid {
    (!cells).iter().fold(*grid, |grid, cell| changed(grid, cell, None))
}

#[test]
fn many_puzzles_at_once_get_the_diagnoses_that_each_gets_alone() {
    let (mut rng, puzzle) = (Xoshiro256PlusPlus::seed_from_u64(9), grid(PROPER));
    let vary = |_| {
        let cell = Cell::from_index(rng.random_range(0..Cell::COUNT)).unwrap();
        let to = Digit::new(rng.random_range(0..10)).filter(|_| rng.random_ratio(1, 4));
        Isomorphism::random(&mut rng).grid(&changed(puzzle, cell, to))
    };
    let puzzles: Vec<Grid> = (0..300).map(vary).collect();
    let alone: Vec<Diagnosis> = puzzles.iter().map(|puzzle| Diagnosis::with_limit(puzzle, 50)).collect();
    for status in ["none", "unique", "multiple"] {
        assert!(alone.iter().any(|diagnosis| diagnosis.verdict().name() == status));
    }
    assert_eq!(Diagnosis::of_each(&puzzles, 50).collect::<Vec<_>>(), alone);
}

fn check_claims(puzzle: &Grid) -> &'static str {
    let diagnosis = Diagnosis::with_limit(puzzle, 500);
    assert_eq!(diagnosis.verdict(), ORACLE.solve(puzzle));
    match &diagnosis {
        Diagnosis::None { clashes, conflict, repairs, .. } => {
            assert_eq!(clashes.iter().map(|clash| clash.cells).collect::<CellSet>(), puzzle.clashes());
            // These grids are too sparse for the oracle. The kernel is held to it elsewhere.
            assert_eq!(Solver::Fast.any(&keeping(puzzle, *conflict)), None);
            if clashes.is_empty() {
                assert!(conflict.iter().all(|cell| Solver::Fast.any(&keeping(puzzle, *conflict - cell)).is_some()));
            }
            for cell in puzzle.givens() {
                for to in Digit::all().map(Some).chain([None]) {
                    let is_listed = repairs.iter().any(|repair| (repair.cell, repair.to) == (cell, to));
                    assert_eq!(is_listed, ORACLE.count(&changed(*puzzle, cell, to), 2) == 1, "{puzzle} {cell}");
                }
            }
        }
        Diagnosis::Unique { redundant, .. } => {
            let is_spare = |&cell: &Cell| ORACLE.count(&changed(*puzzle, cell, None), 2) == 1;
            assert_eq!(*redundant, puzzle.givens().iter().filter(is_spare).collect());
        }
        Diagnosis::Multiple { count, complete, undecided, additions, .. } => {
            let all: Vec<Grid> = ORACLE.solutions(puzzle).collect();
            assert_eq!((*count, *complete), (all.len().min(500) as u64, all.len() < 500));
            let varies = |&cell: &Cell| all.iter().any(|solution| solution.get(cell) != all[0].get(cell));
            assert_eq!(*undecided, Cell::all().filter(varies).collect());
            let mended = additions.iter().fold(*puzzle, |grid, new| changed(grid, new.cell, Some(new.digit)));
            assert_eq!(ORACLE.count(&mended, 2), 1);
            assert!(additions.iter().all(|new| ORACLE.count(&changed(mended, new.cell, None), 2) == 2));
        }
    }
    diagnosis.verdict().name()
}

#[test]
fn every_claim_holds_for_mistyped_puzzles() {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(3);
    let mut seen = Vec::new();
    for _ in 0..120 {
        let mut puzzle = Isomorphism::random(rng).grid(&grid(PROPER));
        let mut givens: Vec<Cell> = puzzle.givens().iter().collect();
        givens.shuffle(rng);
        for &cell in &givens[..rng.random_range(1..=3)] {
            let to = Digit::new(rng.random_range(0..25));
            puzzle = changed(puzzle, cell, to);
        }
        seen.push((check_claims(&puzzle), puzzle.clashes().is_empty()));
    }
    for kind in [("none", true), ("none", false), ("unique", true), ("multiple", true)] {
        assert!(seen.contains(&kind), "{kind:?}");
    }
}

#[test]
fn a_hidden_typo_has_its_known_repairs() {
    let typo = grid("006901200020304070100070008460000025003000700790000064600030007040209080008706500");
    let Diagnosis::None { repairs, .. } = Diagnosis::of(&typo) else { panic!("it has no solution") };
    assert_eq!(
        repairs.iter().map(ToString::to_string).collect::<Vec<_>>(),
        [
            "change r1c3 from 6 to 4",
            "change r6c9 from 4 to 1",
            "change r9c7 from 5 to 4",
            "remove the 6 from r1c3",
            "remove the 4 from r6c9"
        ]
    );
}

#[test]
fn a_clash_names_its_house_and_cells() {
    let report = Diagnosis::of(&grid(&PROPER.replacen("53.", "535", 1))).to_string();
    assert!(report.starts_with("No solution: row 1 has 5 twice, in r1c1 and r1c3."), "{report}");
    let thrice = Diagnosis::of(&grid(&format!("{:.<81}", "7..7..7"))).headline();
    assert_eq!(thrice, "No solution: row 1 has 7 three times, in r1c1, r1c4 and r1c7.");
}

#[test]
fn extreme_puzzles_are_diagnosed() {
    let Diagnosis::Multiple { complete, undecided, additions, .. } = Diagnosis::of(&Grid::EMPTY) else { panic!() };
    assert!(!complete && undecided == CellSet::ALL && additions.len() >= 17);
    assert_eq!(Diagnosis::of(&grid(&"1".repeat(81))).faulty_cells(), CellSet::ALL);

    let mut marks = Candidates::ALL;
    marks[Cell::new(4, 4).unwrap()] = DigitSet::EMPTY;
    assert!(Diagnosis::of(&marks).to_string().starts_with("No solution: r5c5 has no candidate."));
}

#[test]
fn symmetries_are_told_apart() {
    let cell = Cell::new(0, 1).unwrap();
    for symmetry in Symmetry::ALL {
        assert_eq!(Symmetry::of(symmetry.orbit(cell)), symmetry);
    }
    assert_eq!(Symmetry::of(grid(PROPER).givens()), Symmetry::HalfTurn);
}

#[test]
fn a_wrong_entry_does_not_make_its_peers_notes_mistakes() {
    let mut position = Position::new(grid(PROPER));
    position.place("r1c3".parse().unwrap(), Digit::new(2).unwrap()).unwrap();
    let position = Position::with_candidates(*position.grid(), &position.all_candidates());
    let mistakes = Mistake::all(&position, &ORACLE.any(position.grid()).unwrap());
    assert_eq!(mistakes.iter().map(Mistake::to_string).collect::<Vec<_>>(), ["The 2 in r1c3 is wrong."]);
}
