use ninefold::game::{Game, Settings};
use serde_json::{Value, json};

use super::*;
use crate::game::start;

const TYPO: &str = "006901200020304070100070008460000025003000700790000064600030007040209080008706500";

fn ask(request: Value, bytes: &str) -> Value {
    serde_json::from_str(&answer(&request.to_string(), bytes.as_bytes()).unwrap()).unwrap()
}

fn first_source(text: &str) -> Value {
    ask(json!("read"), text)["puzzles"][0]["source"].take()
}

fn examine(source: &Value) -> Value {
    ask(json!({"examine": {"source": source}}), "")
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
    let problems = |text: &str| ask(json!("read"), text)["problems"].take();
    let found = problems(&save::write(&game_after_one_move()).replace("deduce", "dedu"));
    assert!(found[0].as_str().unwrap().starts_with("the saved game is damaged"), "{found}");
    for sound in [TYPO.into(), json!([TYPO]).to_string(), json!({"puzzle": TYPO}).to_string()] {
        assert_eq!(problems(&sound), json!([]), "{sound}");
    }
}

#[test]
fn only_a_save_is_called_damaged_and_in_plain_words() {
    let refusal = |text: &str| answer("\"read\"", text.as_bytes()).unwrap_err().to_string();
    assert_eq!(refusal(&save::write(&game_after_one_move())[..200]), "the saved game is damaged: its end is missing");
    assert_eq!(refusal(""), "no puzzle found");
    let utf16: Vec<u8> = format!("\u{feff}{TYPO}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(answer("\"read\"", &utf16).unwrap().contains(r#""problems":[]"#));
}

#[test]
fn a_save_that_is_read_goes_on_with_its_history() {
    let game = game_after_one_move();
    let source = examine(&first_source(&save::write(&game)))["puzzle"]["source"].take();
    assert_eq!(start(source.as_str().unwrap(), Settings::default()).unwrap(), game);
}

#[test]
fn text_without_a_puzzle_is_refused_with_its_place() {
    let error = answer("\"read\"", &TYPO.as_bytes()[..80]).unwrap_err();
    assert_eq!(error.to_string(), "line 1, column 81: expected 81 cells, found 80");
}

#[test]
fn every_shuffled_example_can_be_played_and_shows_its_technique() {
    for &technique in Technique::ALL {
        let exercise = ask(json!({"example": {"technique": technique, "seed": 7}}), "");
        assert_eq!(exercise["step"]["technique"], technique.name());
        let game = start(exercise["puzzle"]["source"].as_str().unwrap(), Settings::default()).unwrap();
        let advice = game.advice().unwrap();
        assert_eq!(advice.mistakes, []);
        assert_eq!(json!(advice.steps[0].notes), exercise["notes"]);

        let (placed, removed) = (&exercise["step"]["placements"][0], &exercise["step"]["eliminations"][0]);
        let claim = if placed.is_null() { json!({"remove": removed}) } else { json!({"place": placed}) };
        let review = json!({"source": exercise["puzzle"]["source"], "technique": technique, "claim": claim});
        assert_eq!(ask(json!({"review": review}), "")["step"], exercise["step"], "{technique}");
    }
}
