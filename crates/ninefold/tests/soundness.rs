//! Every step of every technique, against the solution and against the checker.

mod generated;

use std::collections::BTreeSet;

use ninefold::logic::{Explanation, Flaw, Uniqueness};
use ninefold::{
    Board, Candidate, Candidates, Cell, DigitSet, Grid, Isomorphism, Level, Proper, Puzzle, Solver, Step, Technique,
};
use rand::{RngExt, SeedableRng, seq::SliceRandom};
use rand_xoshiro::SplitMix64;

/// Hard enough that the nets have work to do.
const HARD: &str = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

/// The evil searches are slow and find plenty, so they get one board from each of this many puzzles.
const EVIL_PUZZLES: usize = 8;

/// These are seldom there, so they get every board.
const RARE: [Technique; 2] = [Technique::AvoidableRectangle, Technique::SueDeCoq];

fn is_proper<'a>(puzzle: impl Into<Puzzle<'a>>) -> bool {
    Solver::Fast.count(puzzle, 2) == 1
}

fn shuffled_cells(random: &mut SplitMix64) -> Vec<Cell> {
    let mut cells: Vec<Cell> = Cell::all().collect();
    cells.shuffle(random);
    cells
}

/// Pencil marks with the same solution, in which missing candidates have taken over the work of some givens.
fn pencil_marks(puzzle: &Grid, solution: &Grid, random: &mut SplitMix64) -> Candidates {
    let mut marks = Puzzle::Givens(puzzle).marks();
    for (cell, digit) in solution.digits() {
        marks[cell] &= DigitSet::from_bits(random.random::<u16>() | random.random::<u16>()) | digit;
    }
    for cell in shuffled_cells(random).into_iter().cycle().take(3 * Cell::COUNT) {
        let mut more = marks;
        more[cell] |= DigitSet::from_bits(random.random::<u16>() & random.random::<u16>());
        marks = if is_proper(&more) { more } else { marks };
    }
    marks
}

/// Starting boards that take more than singles and pairs, with their solutions. Every fourth is a pencil-mark puzzle.
fn starts(seed: u64, count: usize) -> impl Iterator<Item = (Board, Grid)> {
    let mut random = SplitMix64::seed_from_u64(seed);
    let is_hard = |puzzle: &Grid| Board::of_proper(&Proper::new(puzzle).unwrap()).level_up_to(Level::Medium).is_none();
    generated::puzzles(None).filter(is_hard).take(count).enumerate().map(move |(index, puzzle)| {
        let puzzle = Isomorphism::random(&mut random).grid(&puzzle);
        let solution = Solver::Fast.any(&puzzle).unwrap();
        let marks = (index % 4 == 3).then(|| pencil_marks(&puzzle, &solution, &mut random));
        (
            Board::of_proper(&Proper::new(marks.as_ref().map_or(Puzzle::Givens(&puzzle), Puzzle::Marks)).unwrap()),
            solution,
        )
    })
}

/// The steps that the techniques find along the way: before each hard step, and at the start and the very end.
fn each_step(seed: u64, count: usize, mut check: impl FnMut(&Board, &Step, &Grid)) {
    for (index, (start, solution)) in starts(seed, count).enumerate() {
        let (mut board, mut wants_evil) = (start, index < EVIL_PUZZLES);
        for next in start.walk(Technique::up_to(Level::Evil)) {
            let is_hard = next.technique.level() > Level::Medium;
            let is_stop = is_hard || board == start || board.empty().len() == 1;
            let is_due = |technique: &Technique| match technique.level() {
                _ if RARE.contains(technique) => true,
                Level::Evil => is_hard && wants_evil,
                _ => is_stop,
            };
            let steps =
                Technique::ALL.iter().copied().filter(is_due).flat_map(|technique| board.available_steps(&[technique]));
            steps.for_each(|step| check(&board, &step, &solution));
            wants_evil &= !is_hard;
            next.apply(&mut board);
        }
    }
}

fn assert_sound(board: &Board, step: &Step, solution: &Grid) {
    let is_true = |candidate: &Candidate| solution.get(candidate.cell) == Some(candidate.digit);
    let context = || format!("{}: {}\n{}", step.technique, step.text(board), board.position().all_candidates());
    assert!(step.placements.iter().all(is_true) && !step.eliminations.iter().any(is_true), "{}", context());
    assert_eq!(step.verify(board), Ok(()), "{}", context());
}

fn assert_path_is_sound(start: Board, solution: &Grid) -> BTreeSet<Technique> {
    let path = Explanation::of(start).path;
    path.iter().for_each(|(board, step)| assert_sound(&board, step, solution));
    assert!(path.end().empty().is_empty());
    path.steps.iter().map(|step| step.technique).collect()
}

#[test]
fn every_step_of_every_technique_is_sound() {
    let mut met = BTreeSet::new();
    each_step(1, 120, |board, step, solution| {
        assert_sound(board, step, solution);
        met.insert(step.technique);
    });
    let unmet: Vec<_> = Technique::ALL.iter().copied().filter(|technique| !met.contains(technique)).collect();
    assert_eq!(unmet, []);
}

#[test]
fn pruned_paths_hold_on_their_own_boards() {
    for (start, solution) in starts(2, 40) {
        assert_path_is_sound(start, &solution);
    }
}

#[test]
fn nested_nets_hold_on_their_own_boards() {
    let puzzle = Isomorphism::random(&mut SplitMix64::seed_from_u64(3)).grid(&HARD.parse().unwrap());
    let used =
        assert_path_is_sound(Board::of_proper(&Proper::new(&puzzle).unwrap()), &Solver::Fast.any(&puzzle).unwrap());
    assert!(used.contains(&Technique::NestedForcingNet));
}

#[test]
fn a_false_or_idle_conclusion_is_rejected() {
    each_step(4, 2, |board, step, solution| {
        let cell = step.eliminations.iter().chain(&step.placements).next().unwrap().cell;
        let truth = Candidate::new(cell, solution.get(cell).unwrap());
        let mut tampered = step.clone();
        tampered.eliminations.push(truth);
        assert_eq!(tampered.verify(board), Err(Flaw::Unproved(truth)));

        tampered.eliminations.clear();
        tampered.placements.clear();
        assert_eq!(tampered.verify(board), Err(Flaw::NoEffect));

        if let Some(&false_one) = step.eliminations.first() {
            tampered.placements.push(false_one);
            assert_eq!(tampered.verify(board), Err(Flaw::Unproved(false_one)));
        }
        let mut after = *board;
        step.apply(&mut after);
        assert!(matches!(step.verify(&after), Err(Flaw::Absent(_))));
    });
}

#[test]
fn uniqueness_steps_are_rejected_when_the_puzzle_may_have_two_solutions() {
    let mut rejected = 0;
    each_step(5, 4, |board, step, _| {
        let doubted = Board::new(&board.position(), Uniqueness::Unknown);
        let needs_uniqueness = (Technique::UniqueRectangle..=Technique::Bug).contains(&step.technique);
        assert_eq!(matches!(step.verify(&doubted), Err(Flaw::Untrue(_))), needs_uniqueness);
        rejected += usize::from(needs_uniqueness);
    });
    assert!(rejected > 0);
}

/// Some patterns are special cases of others: an X-Wing is also a chain. No pattern has two names of one of these lists.
const DISTINCT: [&[Technique]; 6] = {
    use Technique::*;
    [
        &[HiddenSingle, NakedSingle, Pointing, Claiming, NakedPair, HiddenPair, NakedTriple, HiddenTriple, XyWing],
        &[NakedTriple, NakedQuad, HiddenQuad, NakedQuint, XyWing, XyzWing, WWing, RemotePair, SueDeCoq, Template],
        &[Pointing, XWing, Swordfish, Jellyfish, FinnedXWing, FinnedSwordfish, FinnedJellyfish, TwoStringKite],
        &[AlsXz, AlsXyWing, AlsChain, DeathBlossom, AlignedExclusion, FrankenFish, MutantFish],
        &[XWing, Skyscraper, TwoStringKite, EmptyRectangle, XyChain],
        &[SimpleColors, MultiColors, XyChain, UniqueRectangle, UniqueLoop, AvoidableRectangle, Bug],
    ]
};

#[test]
fn another_techniques_name_is_rejected() {
    each_step(6, 8, |board, step, _| {
        let rivals = DISTINCT.into_iter().filter(|names| names.contains(&step.technique)).flatten().copied();
        let forcing = (step.technique < Technique::ForcingChain).then_some(Technique::ForcingChain);
        for name in rivals.chain(forcing).filter(|&name| name != step.technique) {
            let mut renamed = step.clone();
            renamed.technique = name;
            assert_eq!(renamed.verify(board), Err(Flaw::WrongShape(name)), "{}", step.text(board));
        }
    });
}
