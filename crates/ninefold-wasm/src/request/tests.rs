use ninefold::Technique;
use serde_json::{Value, json};

use super::*;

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
    for (text, status) in [(TYPO, "none"), (&sparse, "multiple"), (&marks, "none")] {
        let found = examine(&first_source(&format!("{text} # Monday")));
        assert_eq!(found["diagnosis"]["status"], status);
        let repairs = found["repairs"].as_array().unwrap();
        assert!(!repairs.is_empty());
        for repair in repairs {
            let mended = examine(&repair["puzzle"]["source"]);
            assert_eq!(mended["diagnosis"]["status"], "unique");
            assert_eq!(mended["puzzle"]["title"], "Monday");
        }
    }
}

#[test]
fn a_save_that_is_read_goes_on_with_its_history() {
    let mut game = start(&generate(Level::Easy, 1).unwrap(), Settings::default()).unwrap();
    game.play(game.solving_move(Reach::OneSingle).unwrap()).unwrap();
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
    for technique in Technique::ALL {
        let exercise = ask(json!({"example": {"technique": technique, "seed": 7}}), "");
        assert_eq!(exercise["step"]["technique"], technique.name());
        let found = examine(&exercise["puzzle"]["source"]);
        assert_eq!((&found["diagnosis"]["status"], &found["mistakes"]), (&json!("unique"), &json!([])));
        assert_eq!(found["puzzle"]["notes"], exercise["notes"]);
    }
}
