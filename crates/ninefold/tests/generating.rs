//! The generator keeps to its orders, and to its seeds.

use std::collections::HashMap;

use ninefold::generate::{Generated, Generator, Impossible, Order, minimize_each};
use ninefold::{Cell, CellSet, Grid, House, Level, Rater, Rating, Solver, Symmetry, Technique, logic};

/// The puzzles, once the plain solver has confirmed each.
fn make(order: Order, count: u64) -> Vec<Generated> {
    let made: Vec<Generated> = Generator::new(order, 1).unwrap().puzzles(0..count).map(Result::unwrap).collect();
    for made in &made {
        assert_eq!(Solver::FewestCandidates.solve(&made.puzzle()).solution(), Some(&made.solution()));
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
        for made in make(Order { symmetry, ..Order::default() }, 20) {
            let (puzzle, solution) = (made.puzzle(), made.solution());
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
    for &level in Level::ALL {
        for puzzle in make(Order { level: Some(level), ..Order::default() }, 10).iter().map(Generated::puzzle) {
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
            logic::explain(&made.puzzle())
                .unwrap()
                .path
                .steps
                .iter()
                .any(|step| step.technique == Technique::Swordfish)
        );
        let (board, step) = made.practice(Technique::Swordfish).unwrap();
        assert_eq!(board.next_step(Technique::up_to(Level::Evil)).unwrap().eliminations, step.eliminations);
    }
    for made in make(Order { ratings: tenths(85, 86), ..Order::default() }, 2) {
        assert!(tenths(85, 86).unwrap().contains(&Rater::default().rate(&made.puzzle()).unwrap().rating));
    }
    for givens in [22, 45] {
        assert_eq!(
            make(Order { givens: Some(givens..=givens), ..Order::default() }, 1)[0].puzzle().givens().len(),
            givens
        );
    }
    let pattern = Cell::all().filter(|cell| (cell.row().offset() * 4 + cell.column().offset()) % 3 == 0).collect();
    assert_eq!(make(Order { pattern: Some(pattern), ..Order::default() }, 1)[0].puzzle().givens(), pattern);
}

#[test]
fn a_puzzle_depends_only_on_its_number() {
    let generator = Generator::new(Order { level: Some(Level::Hard), ..Order::default() }, 5).unwrap();
    let many: Vec<_> = generator.puzzles(0..200).collect();
    assert!(generator.puzzles(190..193).eq(many[190..193].iter().copied()));
    assert_eq!(generator.puzzle(7), many[7]);
}

fn pattern(shift: usize) -> Option<CellSet> {
    Some(Cell::all().filter(|cell| !(cell.index() + shift).is_multiple_of(4)).collect())
}

#[test]
fn different_orders_share_no_solution() {
    let plain = Order::default;
    let mut orders = vec![
        plain(),
        Order { symmetry: Symmetry::None, ..plain() },
        Order { symmetry: Symmetry::Mirror, ..plain() },
        Order { givens: Some(36..=36), ..plain() },
        Order { givens: Some(40..=40), ..plain() },
        Order { givens: Some(36..=40), ..plain() },
        Order { givens: Some(36..=40), level: Some(Level::Beginner), ..plain() },
        Order { ratings: tenths(12, 25), ..plain() },
        Order { ratings: tenths(12, 26), ..plain() },
        Order { ratings: tenths(15, 25), ..plain() },
        Order { techniques: vec![Technique::HiddenSingle], ..plain() },
        Order { techniques: vec![Technique::FullHouse], ..plain() },
        Order { techniques: vec![Technique::FullHouse, Technique::HiddenSingle], ..plain() },
        Order { pattern: pattern(0), ..plain() },
        Order { pattern: pattern(1), ..plain() },
    ];
    orders.extend([Level::Beginner, Level::Easy, Level::Medium].map(|level| Order { level: Some(level), ..plain() }));
    let mut seen = HashMap::new();
    for order in orders {
        for made in make(order.clone(), 12) {
            assert_eq!(seen.insert(made.solution().to_values(), order.clone()), None, "{order:?}");
        }
    }
}

#[test]
fn an_order_gives_the_same_puzzles_however_it_is_written() {
    let (plain, full, hidden) = (Order::default, Technique::FullHouse, Technique::HiddenSingle);
    for (one, other) in [
        (
            Order { techniques: vec![full, hidden], ..plain() },
            Order { techniques: vec![hidden, full, hidden], ..plain() },
        ),
        (Order { givens: Some(17..=80), ..plain() }, Order { givens: Some(0..=usize::MAX), ..plain() }),
        (Order { ratings: tenths(10, 25), ..plain() }, Order { ratings: tenths(0, 25), ..plain() }),
        (Order { pattern: pattern(0), ..plain() }, Order { pattern: pattern(0), symmetry: Symmetry::Full, ..plain() }),
    ] {
        assert_eq!(make(one, 3), make(other, 3));
    }
}

#[test]
fn seeds_keep_their_puzzles() {
    let orders = [
        Order { symmetry: Symmetry::None, ..Order::default() },
        Order { level: Some(Level::Easy), ..Order::default() },
        Order { techniques: vec![Technique::NakedQuad], ..Order::default() },
    ];
    let pinned = [
        "84...6......4...5...1....92...6.1.7...4.7...55.3........91..........49.....3...18",
        "39.61.8..8.......6...2.5...73...268..8.....5..267...31...4.6...4.......7..8.29.43",
        ".7...1.8..4967......1...39.7..23.9.............2.85..3.54...2......5216..2.7...3.",
    ];
    assert_eq!(orders.map(|order| make(order, 1)[0].puzzle().to_string()), pinned);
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
