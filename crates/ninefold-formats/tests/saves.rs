//! Saved games.

use ninefold::game::{Color, Game, Move, Notes, Refusal, Settings};
use ninefold::{Digit, Grid, Puzzle};
use ninefold_formats::{read_all, save};

const PUZZLE: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

fn new_game(settings: Settings) -> Game {
    let puzzle: Grid = PUZZLE.parse().unwrap();
    Game::new(&puzzle.into(), settings).unwrap()
}

#[test]
fn a_puzzle_of_pencil_marks_keeps_them() {
    let solution = *new_game(Settings::default()).solution();
    let marks = ninefold::Candidates::from_fn(|cell| {
        let digit = solution.get(cell).unwrap();
        ninefold::DigitSet::of(digit) | Digit::new(if cell.index() == 0 { 5 } else { digit.get() % 9 + 1 }).unwrap()
    });
    let puzzle = Puzzle::Marks(&marks);
    let mut game = Game::new(&ninefold::Sudoku::from(puzzle).into(), Settings::default()).unwrap();
    assert_eq!(game.play(Move::ResetNotes), Err(Refusal::Nothing));
    assert_eq!(save::read(&save::write(&game)).unwrap().position(), puzzle.position());
}

/// Every later release must open this.
const VERSION_1: &str = r#"{"format":"ninefold-game","version":1,
"puzzle":"53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79","excluded":[],"title":"Monday",
"settings":{"notes":"by-hand","hides_notes":false,"checking":"clashes","is_contest":false},
"milliseconds":61000,"is_paused":false,"is_helped":true,"done":10,"moves":[{"kind":"restart"},{"kind":"reset-notes"},
{"kind":"clear-colors"},{"kind":"import","placements":[{"cell":"r1c3","digit":4}],"eliminations":[]},{"kind":"fill-notes"},
{"kind":"note","cell":"r1c6","digit":2},{"kind":"ban","cell":"r1c6","digit":6},{"kind":"enter","cell":"r9c1","digit":3},
{"kind":"paint","cell":"r1c6","digit":null,"color":"red"},
{"kind":"deduce","placements":[],"eliminations":[{"cell":"r1c4","digit":2}]},{"kind":"erase","cell":"r9c1"}]}"#;

#[test]
fn the_first_version_of_saves_opens_whole() {
    let view = save::read(VERSION_1).unwrap().view();
    assert_eq!((view.title.as_deref(), view.milliseconds, view.can_redo), (Some("Monday"), 61_000, true));
    assert_eq!([3, 5].map(|index| view.cells[index].notes.to_string()), ["6", "8"]);
    assert_eq!((view.cells[5].color, view.cells[72].digit), (Some(Color::Red), Digit::new(3)));
}

#[test]
fn a_game_survives_a_save_at_each_point_of_its_history_and_reads_as_its_position() {
    for notes in [Notes::ByHand, Notes::Automatic] {
        // The sample has every kind of move. Resetting the notes takes a candidate's colour too, which joins two moves.
        let mut game = save::read(VERSION_1).unwrap();
        game.set_settings(Settings { notes, ..Settings::default() });
        game.redo().unwrap();
        game.play(Move::Paint { cell: "r1c6".parse().unwrap(), digit: Digit::new(8), color: Some(Color::Blue) })
            .unwrap();
        game.play(Move::ResetNotes).unwrap();
        assert!(!game.record().joined.is_empty());
        while game.record().done > 0 {
            let text = save::write(&game);
            assert_eq!(save::read(&text).unwrap(), game);
            let batch = read_all(text.as_bytes()).unwrap();
            let (shown, played) = (batch.records().next().unwrap().unwrap().position(), game.position());
            assert_eq!((shown.grid(), shown.all_candidates()), (played.grid(), played.all_candidates()));
            game.undo().unwrap();
        }
    }
}

#[test]
fn a_save_that_cannot_go_on_says_why() {
    for (text, cause) in [
        (VERSION_1.replace("\"version\":1", "\"version\":2"), "newer"),
        (VERSION_1[..200].into(), "damaged"),
        (VERSION_1.replace("\"done\":10", "\"done\":12"), "missing"),
        (VERSION_1.replace("r9c1", "r1c1"), "is a given"),
        ("{}".into(), "not a saved"),
    ] {
        assert!(save::read(&text).unwrap_err().to_string().contains(cause), "{cause}");
    }
}
