//! The generator keeps to its orders, and to its seeds.

use ninefold::generate::{Generated, Generator, Impossible, Order, minimize_each};
use ninefold::{Cell, Grid, House, Level, Rater, Rating, Solver, Symmetry, Technique, logic};

/// The puzzles, once the plain solver has confirmed each.
fn make(order: Order, count: u64) -> Vec<Generated> {
    let made: Vec<Generated> = Generator::new(order, 1).unwrap().puzzles(0..count).map(Result::unwrap).collect();
    for made in &made {
        assert_eq!(Solver::FewestCandidates.solve(&made.puzzle).solution(), Some(&made.solution));
    }
    made
}

fn is_minimal(puzzle: &Grid, symmetry: Symmetry) -> bool {
    puzzle.givens().iter().all(|cell| {
        let mut fewer = *puzzle;
        symmetry.orbit(cell).iter().for_each(|cell| fewer.clear(cell));
        Solver::Fast.count(&fewer, 2) == 2
    })
}

fn tenths(low: u8, high: u8) -> Option<std::ops::RangeInclusive<Rating>> {
    Some(Rating::from_tenths(low)..=Rating::from_tenths(high))
}

#[test]
fn a_plain_order_is_minimal_for_its_symmetry() {
    for symmetry in Symmetry::ALL {
        for Generated { puzzle, solution } in make(Order { symmetry, ..Order::default() }, 20) {
            assert!(symmetry.holds_for(puzzle.givens()) && is_minimal(&puzzle, symmetry), "{puzzle}");
            let smaller = minimize_each(&[solution.to_givens()], symmetry)[0];
            assert!(
                is_minimal(&smaller, symmetry) && Solver::Fast.count(&smaller, 2) == 1 && solution.solves(&smaller)
            );
        }
    }
}

#[test]
fn levels_are_met_and_the_easiest_look_like_a_newspapers() {
    for level in Level::ALL {
        for Generated { puzzle, .. } in make(Order { level: Some(level), ..Order::default() }, 10) {
            assert_eq!(logic::explain(&puzzle).unwrap().level, level);
            let is_spread = puzzle.givens().len() >= 30 && House::all().all(|house| puzzle.digits_in(house).len() >= 2);
            assert!(level > Level::Easy || is_spread, "{puzzle}");
        }
    }
}

#[test]
fn rare_orders_are_met() {
    for made in make(Order { techniques: vec![Technique::Swordfish], ..Order::default() }, 2) {
        assert!(
            logic::explain(&made.puzzle).unwrap().path.steps.iter().any(|step| step.technique == Technique::Swordfish)
        );
        let (board, step) = made.practice(Technique::Swordfish).unwrap();
        assert_eq!(board.next_step(Technique::up_to(Level::Evil)).unwrap().eliminations, step.eliminations);
    }
    for made in make(Order { ratings: tenths(85, 86), ..Order::default() }, 2) {
        assert!(tenths(85, 86).unwrap().contains(&Rater::default().rate(&made.puzzle).unwrap().rating));
    }
    for givens in [22, 45] {
        assert_eq!(
            make(Order { givens: Some(givens..=givens), ..Order::default() }, 1)[0].puzzle.givens().len(),
            givens
        );
    }
    let pattern = Cell::all().filter(|cell| (cell.row().offset() * 4 + cell.column().offset()) % 3 == 0).collect();
    assert_eq!(make(Order { pattern: Some(pattern), ..Order::default() }, 1)[0].puzzle.givens(), pattern);
}

#[test]
fn a_puzzle_depends_only_on_its_number() {
    let generator = Generator::new(Order { level: Some(Level::Hard), ..Order::default() }, 5).unwrap();
    let many: Vec<_> = generator.puzzles(0..200).collect();
    assert!(generator.puzzles(190..193).eq(many[190..193].iter().copied()));
    assert_eq!(generator.puzzle(7), many[7]);
}

#[test]
fn seeds_keep_their_puzzles() {
    let orders = [
        Order { symmetry: Symmetry::None, ..Order::default() },
        Order { level: Some(Level::Easy), ..Order::default() },
        Order { techniques: vec![Technique::NakedQuad], ..Order::default() },
    ];
    let pinned = [
        "...1.........92..4..4.....6..3...5.84....9...79.65.....2..4...7...31......62..45.",
        ".3..42.......6725.2.79......9..3..12..8...6..67..2..4......64.3.6457.......48..6.",
        ".9...51..5..4....6...168...6.7...2...5.....3...9...7.1...784...3....6..8..59...1.",
    ];
    assert_eq!(orders.map(|order| make(order, 1)[0].puzzle.to_string()), pinned);
}

#[test]
fn impossible_orders_are_refused_at_once() {
    let (plain, quint) = (Order::default, Technique::NakedQuint);
    for (order, cause) in [
        (Order { givens: Some(0..=16), ..plain() }, Impossible::Givens),
        (Order { givens: Some(30..=31), symmetry: Symmetry::QuarterTurn, ..plain() }, Impossible::Count),
        (Order { pattern: Some(Cell::all().skip(18).collect()), ..plain() }, Impossible::Pattern),
        (Order { level: Some(Level::Beginner), givens: Some(20..=30), ..plain() }, Impossible::Beginner),
        (Order { techniques: vec![quint], ..plain() }, Impossible::Unused(quint)),
        (
            Order { level: Some(Level::Easy), techniques: vec![Technique::XWing], ..plain() },
            Impossible::TooHard(Technique::XWing),
        ),
        (Order { ratings: tenths(41, 41), ..plain() }, Impossible::Rating),
        (Order { level: Some(Level::Easy), ratings: tenths(70, 90), ..plain() }, Impossible::Rating),
    ] {
        assert_eq!(Generator::new(order, 0).unwrap_err(), cause);
    }
}

#[test]
fn a_series_that_is_called_off_ends_without_a_wrong_answer() {
    let generator = Generator::new(Order { techniques: vec![Technique::XWing], ..Order::default() }, 1).unwrap();
    let whole: Vec<_> = generator.puzzles(0..4).collect();
    for patience in [0, 10, 100] {
        let asked = std::cell::Cell::new(0);
        let made: Vec<_> = generator.puzzles_while(0..4, &|| asked.replace(asked.get() + 1) < patience).collect();
        assert!(made.len() < 4 && whole.starts_with(&made));
    }
}
