use ninefold::game::{AutoSolve, Game, Settings};
use ninefold::{Cell, CellSet, Digit, DigitSet, Grid, House, HouseSet, Level, Technique};
use ninefold_formats::save;
use serde_json::{Value, json};
use tsify::Tsify;

use crate::game::start;
use crate::puzzles::generate;
use crate::{examining, lessons, reading};

const TYPO: &str = "006901200020304070100070008460000025003000700790000064600030007040209080008706500";

fn read(bytes: impl AsRef<[u8]>) -> Value {
    json!(reading::read(bytes.as_ref()).unwrap())
}

fn refusal(text: &str) -> String {
    reading::read(text.as_bytes()).err().unwrap().to_string()
}

fn first_source(text: &str) -> Value {
    read(text)["puzzles"][0]["source"].take()
}

fn examine(source: &Value) -> Value {
    json!(examining::examine(source.as_str().unwrap()).unwrap())
}

#[test]
fn the_types_that_are_serialised_by_hand_are_as_typescript_is_told() {
    let (digit, cell, house) = (Digit::new(4).unwrap(), "r1c2".parse::<Cell>().unwrap(), House::all().next().unwrap());
    assert_eq!(json!([digit, cell, house, Technique::XWing]), json!([4, "r1c2", "row 1", "x-wing"]));
    let sets = json!([DigitSet::of(digit), CellSet::of(cell), HouseSet::of(house)]);
    assert_eq!(sets, json!([[4], ["r1c2"], ["row 1"]]));
    assert_eq!(json!(Grid::EMPTY), ".".repeat(81));
    let levels = Vec::from_iter(Level::ALL.iter().map(|level| json!(level).to_string())).join(" | ");
    assert!(Level::DECL.ends_with(&format!("= {levels};")), "{}", Level::DECL);
}

#[test]
fn every_repair_leaves_one_solution_and_keeps_the_title() {
    let sparse = format!("{}{}", "0".repeat(18), &TYPO[18..]);
    let marks = ninefold_formats::sukaku(&ninefold::Puzzle::Givens(&TYPO.parse().unwrap()).marks());
    for (text, has_solutions) in [(TYPO, false), (&sparse, true), (&marks, false)] {
        let found = examine(&first_source(&format!("{text} # Monday")));
        assert_eq!(found["flaw"]["has_solutions"], has_solutions);
        let repairs = found["flaw"]["repairs"].as_array().unwrap();
        assert!(!repairs.is_empty());
        for repair in repairs {
            let mended = examine(&repair["puzzle"]["source"]);
            assert!(mended["level"].is_string() && mended["flaw"].is_null());
            assert_eq!(mended["puzzle"]["title"], "Monday");
        }
    }
}

#[test]
fn only_the_cells_that_can_hold_a_lone_typo_are_marked() {
    let cells = examine(&first_source(TYPO))["flaw"]["cells"].take();
    assert!(cells.as_array().is_some_and(|cells| cells.contains(&json!("r1c3")) && cells.len() <= 5), "{cells}");
}

fn game_after_one_move() -> Game {
    let mut game = start(&generate(Level::Easy, 1).unwrap(), Settings::default()).unwrap();
    game.play(game.solving_move(AutoSolve::OneSingle).unwrap()).unwrap();
    game
}

#[test]
fn a_save_whose_history_is_damaged_is_read_as_a_position_and_reported() {
    let problems = |text: &str| read(text)["problems"].take();
    let found = problems(&save::write(&game_after_one_move()).replace("deduce", "dedu"));
    assert!(found[0].as_str().unwrap().starts_with("the saved game is damaged"), "{found}");
    for sound in [TYPO.into(), json!([TYPO]).to_string(), json!({"puzzle": TYPO}).to_string()] {
        assert_eq!(problems(&sound), json!([]), "{sound}");
    }
}

#[test]
fn only_a_save_is_called_damaged_and_in_plain_words() {
    assert_eq!(refusal(&save::write(&game_after_one_move())[..200]), "the saved game is damaged: its end is missing");
    assert_eq!(refusal(""), "no puzzle found");
}

#[test]
fn a_save_that_is_read_goes_on_with_its_history() {
    let game = game_after_one_move();
    let source = examine(&first_source(&save::write(&game)))["puzzle"]["source"].take();
    assert_eq!(start(source.as_str().unwrap(), Settings::default()).unwrap(), game);
}

#[test]
fn text_without_a_puzzle_is_refused_with_its_place() {
    assert_eq!(refusal(&TYPO[..80]), "line 1, column 81: expected 81 cells, found 80");
}

#[test]
fn every_shuffled_example_can_be_played_and_shows_its_technique() {
    for &technique in Technique::ALL {
        let exercise = json!(lessons::example(technique, Some(7)).unwrap());
        assert_eq!(exercise["step"]["technique"], technique.name());
        let source = exercise["puzzle"]["source"].as_str().unwrap();
        let game = start(source, Settings::default()).unwrap();
        let advice = game.advice().unwrap();
        assert_eq!(advice.mistakes, []);
        assert_eq!(json!(advice.steps[0].notes), exercise["notes"]);

        let (placed, removed) = (&exercise["step"]["placements"][0], &exercise["step"]["eliminations"][0]);
        let claim = if placed.is_null() { json!({"remove": removed}) } else { json!({"place": placed}) };
        let review = lessons::review(source, technique, serde_json::from_value(claim).unwrap()).unwrap();
        assert_eq!(json!(review)["step"], exercise["step"], "{technique}");
    }
}
