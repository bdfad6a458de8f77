//! Holds both kernels to the plain backtracker, on every instruction set that the machine has.

use std::{collections::BTreeSet, mem::discriminant, sync::LazyLock, task::Poll};

use fearless_simd::Level;
use rand::{Rng, RngExt, SeedableRng, seq::SliceRandom};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::{Kernels, Solver, Verdict, batch};
use crate::board::{Candidate, Candidates, Cell, Digit, DigitSet, Grid, Isomorphism};

const ORACLE: Solver = Solver::FewestCandidates;
const LIMIT: u64 = 20;

fn every_instruction_set() -> Vec<Kernels> {
    let best = Level::new();
    let others: &[Option<Level>] = &[
        #[cfg(target_arch = "aarch64")]
        Some(Level::fallback()),
        #[cfg(target_arch = "x86_64")]
        best.as_sse2().map(Level::Sse2),
        #[cfg(target_arch = "x86_64")]
        best.as_sse4_2().map(Level::Sse4_2),
        #[cfg(target_arch = "x86_64")]
        best.as_avx2().map(Level::Avx2),
    ];
    let lesser = others.iter().flatten().filter(|&level| discriminant(level) != discriminant(&best));
    lesser.chain([&best]).copied().map(Kernels).collect()
}

fn random_digit(rng: &mut impl Rng) -> Digit {
    Digit::at(rng.random_range(0..9))
}

/// A full grid that owes nothing to the kernels.
fn random_solution(rng: &mut impl Rng) -> Grid {
    // The boxes on the diagonal share no house, and any way to fill them can be completed.
    let mut start = Grid::EMPTY;
    for corner in [0, 40, 80] {
        let mut digits: Vec<Digit> = Digit::all().collect();
        digits.shuffle(rng);
        for (cell, digit) in Cell::at(corner).block().cells().iter().zip(digits) {
            start.set_given(cell, digit);
        }
    }
    Isomorphism::random(rng).grid(&ORACLE.any(&start).unwrap().to_givens())
}

/// Anything from a sparse grid to a full one, at times with wrong givens or with entries to ignore.
fn random_puzzle(rng: &mut impl Rng) -> Grid {
    let mut grid = random_solution(rng);
    let mut cells: Vec<Cell> = Cell::all().collect();
    cells.shuffle(rng);
    let givens = if rng.random_bool(0.8) { rng.random_range(24..40) } else { rng.random_range(40..=81) };
    for &cell in &cells[givens..] {
        if rng.random_bool(0.02) { grid.set_entry(cell, random_digit(rng)) } else { grid.clear(cell) }
    }
    if rng.random_bool(0.3) {
        grid.set_given(cells[0], random_digit(rng));
    }
    grid
}

struct Cases {
    puzzles: Vec<Grid>,
    verdicts: Vec<Verdict>,
    counts: Vec<u64>,
}

static CASES: LazyLock<Cases> = LazyLock::new(|| {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    let hard: Grid =
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..".parse().unwrap();
    let all_ones = "1".repeat(81).parse().unwrap();
    let mut puzzles = vec![Grid::EMPTY, all_ones, random_solution(rng)];
    puzzles.extend((0..8).map(|_| Isomorphism::random(rng).grid(&hard)));
    puzzles.extend((0..3000).map(|_| random_puzzle(rng)));
    Cases { verdicts: ORACLE.solve_each(&puzzles), counts: ORACLE.count_each(&puzzles, LIMIT), puzzles }
});

#[test]
fn the_cases_are_of_every_kind() {
    for name in ["none", "unique", "multiple"] {
        assert!(CASES.verdicts.iter().filter(|verdict| verdict.name() == name).count() > 300, "{name}");
    }
    let hidden_fault = |(puzzle, count): (&Grid, &u64)| *count == 0 && puzzle.puzzle().clashes().is_empty();
    assert!(CASES.puzzles.iter().zip(&CASES.counts).filter(|&case| hidden_fault(case)).count() > 30);
}

/// CI reads the printed name, to be sure of which instructions an emulated processor ran.
#[test]
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
fn vector_instructions_are_chosen() {
    let Kernels(best) = Kernels::best();
    println!("instruction set: {best:?}");
    assert!(!best.is_fallback());
}

#[test]
fn batches_of_any_size_match_the_oracle() {
    for kernels in every_instruction_set() {
        for size in [0, 1, 63, 64, 255, 256, 257, 513, CASES.puzzles.len()] {
            let puzzles = &CASES.puzzles[..size];
            assert_eq!(kernels.solve_each(puzzles), CASES.verdicts[..size], "{kernels:?}, {size}");
            assert_eq!(batch::Job::new(puzzles, LIMIT).run(kernels.0), CASES.counts[..size], "{kernels:?}, {size}");
            assert_eq!(kernels.count_each(puzzles, 0), vec![0; size]);
        }
    }
}

#[test]
fn bare_values_match_the_oracle() {
    for kernels in every_instruction_set() {
        for size in [20, 700] {
            // An entry's byte is above 9.
            let puzzles: Vec<_> = CASES.puzzles[..size].iter().map(|puzzle| puzzle.bytes).collect();
            let mut solutions = vec![[7; 81]; size];
            let counts = kernels.solve_values(&puzzles, &mut solutions);
            for ((verdict, count), solution) in CASES.verdicts.iter().zip(counts).zip(solutions) {
                assert_eq!((count, solution), (verdict.count(), verdict.solution().map_or([0; 81], Grid::to_values)));
            }
        }
    }
}

#[test]
fn a_known_candidate_changes_no_count() {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(3);
    let (mut puzzles, mut known, mut expected) = (Vec::new(), Vec::new(), Vec::new());
    for (puzzle, &count) in CASES.puzzles.iter().zip(&CASES.counts) {
        let Some(solution) = Solver::Fast.any(puzzle) else { continue };
        let (cell, digit) = solution.digits().nth(rng.random_range(0..81)).unwrap();
        puzzles.push(*puzzle);
        known.push(Candidate::new(cell, digit));
        expected.push(count.min(2));
    }
    for kernels in every_instruction_set() {
        assert_eq!(kernels.count_solvable(&puzzles, &known), expected, "{kernels:?}");
    }
}

#[test]
fn single_calls_match_the_oracle() {
    for kernels in every_instruction_set() {
        for (index, puzzle) in CASES.puzzles.iter().enumerate() {
            assert_eq!(kernels.solve(puzzle.into()), CASES.verdicts[index], "{kernels:?}, {puzzle:?}");
            assert_eq!(kernels.count(puzzle.into(), LIMIT), CASES.counts[index], "{kernels:?}, {puzzle:?}");
        }
    }
}

#[test]
fn any_gives_the_same_solution_however_it_is_called() {
    let expected = Solver::Fast.any_each(&CASES.puzzles);
    for kernels in every_instruction_set() {
        assert_eq!(kernels.first_each(&CASES.puzzles), expected, "{kernels:?}");
        for (index, puzzle) in CASES.puzzles.iter().enumerate() {
            let solution = kernels.solutions(puzzle.into()).next();
            assert_eq!(solution, expected[index], "{kernels:?}, {puzzle:?}");
            assert_eq!(solution.is_some_and(|solution| solution.solves(puzzle)), CASES.counts[index] > 0);
        }
    }
}

#[test]
fn pencil_marks_have_the_solutions_that_the_oracle_finds() {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(2);
    let mut sizes = BTreeSet::new();
    for _ in 0..300 {
        let solution = random_solution(rng);
        let marks = Candidates::from_fn(|cell| {
            let noise = DigitSet::from_bits(rng.random::<u16>() & (rng.random::<u16>() | rng.random::<u16>()));
            if rng.random_bool(0.003) { noise } else { noise | solution.get(cell).unwrap() }
        });
        let expected: BTreeSet<Grid> = ORACLE.solutions(&marks).collect();
        sizes.insert(expected.len().min(2));
        for kernels in every_instruction_set() {
            assert_eq!(kernels.solutions((&marks).into()).collect::<BTreeSet<_>>(), expected, "{kernels:?}\n{marks}");
            assert_eq!(kernels.count((&marks).into(), u64::MAX), expected.len() as u64);
        }
    }
    assert_eq!(sizes.len(), 3);
}

#[test]
fn a_long_count_spread_over_the_lanes_is_exact() {
    let puzzle: Grid = format!("{:.<81}", "534678912672195348198342567859761423426...7.1").parse().unwrap();
    let expected = ORACLE.count(&puzzle, u64::MAX);
    assert!(expected > 5000);
    for kernels in every_instruction_set() {
        assert_eq!(kernels.count((&puzzle).into(), u64::MAX), expected);
        assert_eq!(kernels.count((&puzzle).into(), expected - 1), expected - 1);
        assert_eq!(kernels.count((&Grid::EMPTY).into(), 100_000), 100_000);
    }
}

#[test]
fn an_endless_count_can_be_called_off() {
    for &solver in Solver::ALL {
        assert_eq!(solver.count_while(&Grid::EMPTY, u64::MAX, &|| false), None);
        assert_eq!(solver.count_while(&Candidates::ALL, u64::MAX, &|| false), None);
        assert_eq!(solver.count_while(&Candidates::ALL, 3000, &|| true), Some(3000));
    }
}

#[test]
fn a_paused_search_loses_nothing() {
    for solver in [Solver::Fast, Solver::FirstEmpty, Solver::FewestCandidates] {
        let (mut paused, mut found) = (solver.solutions(&Grid::EMPTY), Vec::new());
        assert_eq!(paused.next_within(0), Poll::Pending);
        while found.len() < 30 {
            let before = paused.guesses();
            if let Poll::Ready(solution) = paused.next_within(1) {
                found.push(solution.unwrap());
            }
            assert!(paused.guesses() <= before + 1);
        }
        assert_eq!(found, solver.solutions(&Grid::EMPTY).take(30).collect::<Vec<_>>());
    }
}

#[test]
fn the_backtrackers_agree() {
    assert_eq!(Solver::FirstEmpty.solve_each(&CASES.puzzles[11..400]), CASES.verdicts[11..400]);
}

#[test]
fn a_clash_on_an_almost_empty_grid_needs_no_guess() {
    let (nine, mut grids) = (crate::Digit::at(8), Vec::new());
    for cell in crate::Cell::all() {
        for peer in cell.peers() {
            let mut grid = Grid::EMPTY;
            grid.set_given(cell, nine);
            grid.set_given(peer, nine);
            assert_eq!(Solver::Fast.solutions(&grid).next_within(0), std::task::Poll::Ready(None), "{grid}");
            grids.push(grid);
        }
    }
    assert!(Solver::Fast.solve_each(&grids).iter().all(|verdict| *verdict == Verdict::None));
}
