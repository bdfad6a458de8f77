//! Hints and explanations as wholes, and the nets that finish the hardest puzzles.

mod generated;

use generated::puzzles;
use ninefold::logic::{self, Improper, Path, Uniqueness};
use ninefold::{Board, CandidateSet, Digit, Grid, Level, Position, Proper, Technique};

/// Arto Inkala's puzzle of 2012.
const HARD: &str = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

/// Whether every step is there to be found on the board that the others leave.
fn holds(path: &Path) -> bool {
    path.iter().all(|(board, step)| step.verify(&board).is_ok())
}

/// The candidates that the steps beyond the medium level name, from one step on. Their words would change with these.
fn advanced_premises(path: &Path, first: usize) -> Vec<CandidateSet> {
    let steps = path.iter().skip(first).filter(|(_, step)| step.technique.level() > Level::Medium);
    steps.flat_map(|(board, step)| step.truths().into_iter().map(move |truth| truth.members(&board))).collect()
}

#[test]
fn an_explanation_ends_at_the_solution_and_has_the_lowest_level() {
    let mut levels = Vec::new();
    for puzzle in puzzles(None).take(150).chain(puzzles(Some(40)).take(10)) {
        let explanation = logic::explain(&puzzle).unwrap();
        assert!(explanation.path.end().grid().solves(&puzzle));
        assert_eq!(logic::level(&puzzle), Ok(explanation.level), "{puzzle}");
        levels.push(explanation.level);
    }
    assert!(Level::ALL.iter().all(|level| levels.contains(level)), "{levels:?}");
}

#[test]
fn appended_words_are_a_steps_name_and_text() {
    for puzzle in puzzles(None).take(40) {
        for (board, step) in logic::explain(&puzzle).unwrap().path.iter() {
            let mut text = String::from("1. ");
            step.write_named_text(&board, &mut text);
            assert_eq!(text, format!("1. {}: {}", step.name(&board), step.text(&board)));
        }
    }
}

#[test]
fn a_hint_needs_every_one_of_its_steps() {
    let mut routes = 0;
    for puzzle in puzzles(None).take(60) {
        let mut board = Board::of_proper(&Proper::new(&puzzle).unwrap());
        while !board.empty().is_empty() {
            let route = board.route(&[]);
            assert!(holds(&route) && route.steps.last().unwrap().placements.len() == 1);
            for skipped in 0..route.steps.len() - 1 {
                let mut shorter = route.clone();
                shorter.steps.remove(skipped);
                assert!(
                    !holds(&shorter) || advanced_premises(&shorter, skipped) != advanced_premises(&route, skipped + 1),
                    "{puzzle}: step {skipped} of {:?}",
                    route.steps
                );
                routes += 1;
            }
            board = route.end();
        }
    }
    assert!(routes > 50);
}

#[test]
fn nested_nets_finish_one_of_the_hardest_puzzles() {
    let puzzle: Grid = HARD.parse().unwrap();
    let path = logic::explain(&puzzle).unwrap().path;
    assert!(path.end().grid().solves(&puzzle) && holds(&path));
    let (board, nested) = path.iter().find(|(_, step)| step.technique == Technique::NestedForcingNet).unwrap();
    assert!(nested.text(&board).contains("\n    Suppose that "));
}

#[test]
fn mistakes_come_before_steps() {
    let puzzle: Grid = HARD.parse().unwrap();
    let mut position = Position::new(puzzle);
    position.place("r1c2".parse().unwrap(), Digit::new(2).unwrap()).unwrap();
    assert_eq!(Board::of_position(&Proper::new(&puzzle).unwrap(), &position).unwrap_err().len(), 1);
}

#[test]
fn an_improper_puzzle_is_not_explained_and_no_search_hangs_on_it() {
    assert_eq!(logic::explain(&Grid::EMPTY).unwrap_err(), Improper::Multiple);
    let two_ways: Grid =
        "53467891267219534819834256785976.42.42685.79.713924856961537284287419635345286179".parse().unwrap();
    assert!(Board::from_grid(&two_ways, Uniqueness::Unknown).available_steps(Technique::ALL).is_empty());
}

#[test]
fn no_net_is_nested_while_a_single_is_left() {
    for puzzle in puzzles(Some(30)).take(20) {
        assert!(Board::of_proper(&Proper::new(&puzzle).unwrap()).next_step(&[Technique::NestedForcingNet]).is_none());
    }
}
