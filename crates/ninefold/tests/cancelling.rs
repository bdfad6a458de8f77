//! Every long search can be cancelled at any poll, and then gives nothing.

use std::{cell::Cell, fmt::Debug};

use ninefold::generate::{self, Generator, Order};
use ninefold::logic::{Explanation, Uniqueness};
use ninefold::{Board, Cancel, Grid, Proper, Rater, Solver, Symmetry, Technique};

/// Its first step is a nested net.
const MONSTER: &str = "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";

fn monster() -> (Grid, Board) {
    let grid = MONSTER.parse().unwrap();
    (grid, Board::from_grid(&grid, Uniqueness::OfGivens))
}

/// Runs a search that is refused at one poll only, so that it can't make up for a refusal that it has ignored.
fn refused_at<T>(refusal: u64, search: impl FnOnce(Cancel<'_>) -> T) -> (T, u64) {
    let polls = Cell::new(0);
    let is_wanted = || {
        polls.set(polls.get() + 1);
        polls.get() != refusal
    };
    (search((&is_wanted).into()), polls.get())
}

/// Cancels a search at polls from its first to its last. Afterwards it must still give its whole result.
#[track_caller]
fn stops_anywhere<T: Debug>(fewest_polls: u64, mut search: impl FnMut(Cancel<'_>) -> Option<T>) {
    let (whole, all_polls) = refused_at(0, &mut search);
    assert!(whole.is_some() && all_polls >= fewest_polls, "{all_polls} polls");
    let refusals = std::iter::successors(Some(all_polls), |&poll| (poll > 1).then(|| poll.div_ceil(3)));
    for refusal in refusals {
        let (result, polls) = refused_at(refusal, &mut search);
        assert!(result.is_none(), "it gave a result after poll {refusal}");
        assert_eq!(polls, refusal);
    }
    assert_eq!(format!("{:?}", search(Cancel::NEVER)), format!("{whole:?}"));
}

#[test]
fn hints_stop_within_one_step() {
    let (_, board) = monster();
    stops_anywhere(100, |cancel| board.route_while(&[Technique::NestedForcingNet], cancel));
    stops_anywhere(100, |cancel| board.available_steps_while(&[Technique::ForcingNet], cancel));
    stops_anywhere(100, |cancel| board.available_steps_while(&[], cancel));
}

#[test]
fn explanations_and_levels_stop() {
    let (_, board) = monster();
    stops_anywhere(1000, |cancel| Explanation::of_while(board, cancel));
    stops_anywhere(5, |cancel| board.level_while(cancel));
}

#[test]
fn a_rater_stops_within_its_nets_and_can_be_used_again() {
    let ((puzzle, _), mut rater) = (monster(), Rater::default());
    // There are fewer steps than candidates, so most of these polls are inside a step.
    stops_anywhere(2000, |cancel| rater.rate_while(&Proper::new(&puzzle).unwrap(), cancel));
}

#[test]
fn counts_stop_even_between_solutions() {
    let (puzzle, _) = monster();
    for &solver in Solver::ALL {
        stops_anywhere(2, |cancel| solver.count_while(&Grid::EMPTY, 6000, cancel));
    }
    stops_anywhere(5, |cancel| Solver::FirstEmpty.count_while(&puzzle, 1, cancel));
}

#[test]
fn generating_and_minimizing_stop() {
    let pattern =
        Order::laid_out(None, Some(Generator::new(Order::default(), 1).unwrap().puzzle(0).unwrap().puzzle().givens()));
    let rated = Order { ratings: Some("8.3".parse().unwrap()..="9.0".parse().unwrap()), ..Order::default() };
    for order in [Order::default(), pattern.unwrap(), rated] {
        let generator = Generator::new(order, 1).unwrap();
        stops_anywhere(10, |cancel| {
            let mut series = generator.puzzles_while(0..1, cancel);
            let first = series.next();
            assert!(series.next().is_none());
            first
        });
    }
    let full = Solver::Fast.any(&Grid::EMPTY).unwrap().to_givens();
    stops_anywhere(10, |cancel| generate::minimize_each_while(&[full], Symmetry::None, cancel));
}
