//! What counts as help in a game.

use ninefold::game::{Checking, Game, Move, Settings};
use ninefold::{Digit, Grid};

#[test]
fn a_mistake_that_redo_brings_into_sight_is_help() {
    let puzzle: Grid =
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse().unwrap();
    let mut game = Game::new((&puzzle).into(), &puzzle.into(), Settings::default()).unwrap();
    game.play(Move::Enter { cell: "r1c3".parse().unwrap(), digit: Digit::new(2).unwrap() }).unwrap();
    game.undo().unwrap();
    game.set_settings(Settings { checking: Checking::Solution, ..Settings::default() });
    assert!(!game.record().is_helped);
    game.redo().unwrap();
    assert!(game.record().is_helped);
}
