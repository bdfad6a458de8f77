//! `ninefold explain`, and what it shares with `hint`.

use ninefold::{Cell, Digit, Grid};
use serde_json::json;

use crate::support::*;

#[test]
fn the_steps_lead_to_the_solution() {
    let object = run(&["explain", "--json", STUCK]).objects().remove(0);
    let mut grid: Grid = STUCK.parse().unwrap();
    let steps = object["steps"].as_array().unwrap();
    for placement in steps.iter().flat_map(|step| step["placements"].as_array().unwrap()) {
        let cell: Cell = placement["cell"].as_str().unwrap().parse().unwrap();
        grid.set_entry(cell, Digit::new(placement["digit"].as_u64().unwrap() as u8).unwrap());
    }
    assert!(solves(&grid.to_string(), STUCK) && object["solved"] == true && object["level"] == "medium");
    let counted: u64 = object["techniques"].as_object().unwrap().values().map(|count| count.as_u64().unwrap()).sum();
    assert_eq!(counted, steps.len() as u64);
}

#[test]
fn prose_numbers_the_steps_and_ends_with_the_level() {
    let run = run(&["explain", PROPER]);
    let [puzzle, steps @ .., summary, level, ""] = &run.rows()[..] else { panic!("{run:?}") };
    assert_eq!((*puzzle, steps.len(), *level, run.status), (PROPER, 51, "Level: easy.", 0));
    assert!(steps[50].starts_with("51. Full House: ") && summary.starts_with("Solved in 51 steps: "));
    assert!(!run.stdout.contains('\u{1b}'));
}

#[test]
fn a_summary_is_one_line_for_each_puzzle() {
    let nearly = SOLUTION.replacen('4', ".", 1);
    let run = run_on(&["explain", "--summary"], &format!("{nearly}\n{TWO_WAYS}\n{}\n{SOLUTION}\n", &PROPER[1..]));
    let rows = format!("{nearly} beginner full-house=1\n{TWO_WAYS} multiple\ninvalid\n{SOLUTION} beginner\n");
    assert_eq!((run.stdout, run.status), (rows, 2));
}

#[test]
fn an_improper_puzzle_gets_its_diagnosis_and_no_steps() {
    for command in ["explain", "hint"] {
        for (puzzle, status, words) in [(IMPOSSIBLE, "none", "No solution"), (TWO_WAYS, "multiple", "2 solutions")] {
            let (prose, json) = (run(&[command, puzzle]), run(&[command, "--json", puzzle]));
            assert!(prose.stdout.contains(words) && (prose.status, json.status) == (1, 1), "{prose:?}");
            let object = &json.objects()[0];
            assert_eq!((&object["status"], &object["steps"]), (&json!(status), &json!([])));
            assert!(command == "hint" || object["solved"] == false);
        }
    }
}
