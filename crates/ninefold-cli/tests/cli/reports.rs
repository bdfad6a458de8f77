//! `check`, `show`, `convert` and `test`.

use serde_json::json;

use crate::support::{EMPTY, IMPOSSIBLE, PROPER, SOLUTION, TWO_WAYS, run, run_on};

const TYPO: &str = "006901200020304070100070008460000025003000700790000064600030007040209080008706500";

#[test]
fn check_marks_a_conflict_and_lists_the_repairs() {
    let text = run(&["check", TYPO]);
    assert_eq!(text.status, 1);
    assert!(text.stdout.contains("| .  .  6* |") && text.stdout.contains("\n  change r1c3 from 6 to 4\n"), "{text:?}");
    assert!(!text.stdout.contains('\u{1b}'));

    let object = &run(&["check", "--json", TYPO]).objects()[0];
    assert_eq!((&object["status"], &object["redundant"]), (&json!("none"), &json!([])));
    assert_eq!(object["repairs"][3], json!({"cell": "r1c3", "from": 6, "to": 0}));
    assert!(object["conflict"].as_array().unwrap().contains(&json!("r6c9")));
}

#[test]
fn check_finds_a_digit_that_slipped_to_the_next_cell() {
    let slipped = "....75..159.2.....72..9...4..51...472.......547...96..8...4..79......1581..92....";
    let changes = json!([{"cell": "r8c6", "from": 0, "to": 1}, {"cell": "r8c7", "from": 1, "to": 0}]);
    let objects = run(&["check", "--json", slipped, PROPER]).objects();
    assert_eq!((&objects[0]["typos"][0], &objects[1]["typos"]), (&json!({"changes": changes}), &json!([])));

    let text = run(&["check", slipped]).stdout;
    assert!(text.contains("move the 1 from r8c7 to r8c6") && text.contains("with the paper"), "{text}");
    assert_eq!(text.matches('*').count(), 2, "{text}");
}

#[test]
fn check_describes_proper_and_ambiguous_puzzles() {
    let proper = run(&["check", PROPER]);
    assert_eq!(proper.status, 0);
    assert!(proper.stdout.contains("30 givens, with half-turn symmetry."), "{proper:?}");

    let ambiguous = run(&["check", "--json", TWO_WAYS]);
    assert_eq!(ambiguous.status, 1);
    assert_eq!(ambiguous.objects()[0]["undecided"], json!(["r4c6", "r4c9", "r5c6", "r5c9"]));
    assert_eq!(ambiguous.objects()[0]["count"], 2);
}

#[test]
fn show_draws_digits_or_candidates() {
    assert_eq!(run(&["show", PROPER]).rows()[1], "| 5 3 . | . 7 . | . . . |");
    assert!(run(&["show", "--candidates", PROPER]).rows()[1].contains(" 124 "));
    let object = &run(&["show", "--json", PROPER]).objects()[0];
    assert_eq!(
        (&object["values"], &object["candidates"][0], &object["candidates"][2]),
        (&json!(PROPER), &json!("5"), &json!("124"))
    );
}

#[test]
fn convert_keeps_lines_aligned_and_other_files_whole() {
    let input = format!("{PROPER}\n{}\n{EMPTY} =1+1\n", &PROPER[1..]);
    let lines = run_on(&["convert", "--to", "line"], &input);
    assert_eq!((lines.rows(), lines.status), (vec![PROPER, "invalid", &format!("{EMPTY} # =1+1")], 2));
    let csv = run_on(&["convert", "--to", "csv"], &input);
    assert_eq!(csv.stdout, format!("puzzle,id,title,comment\n{PROPER},,,\n{EMPTY},,,'=1+1\n"));
    assert_eq!(csv.status, 2);
}

#[test]
fn test_names_the_boards_that_fail() {
    let input = [SOLUTION, IMPOSSIBLE, PROPER, TWO_WAYS].join("\n");
    for solver in ["fast", "first-empty", "fewest-candidates"] {
        let text = run_on(&["test", "--solver", solver], &input);
        assert_eq!(text.rows()[..2], ["failed: <stdin>:2: no solution", "failed: <stdin>:4: several solutions"]);
        assert!(text.rows()[2].starts_with("Solved 2 of 4 (50.0%) in "));
        assert_eq!(text.status, 1);
    }
    let [summary] = &run_on(&["test", "--json"], &input).objects()[..] else { panic!("one object") };
    assert_eq!([&summary["total"], &summary["solved"], &summary["failed"]], [4, 2, 2]);
}

#[test]
fn test_gives_up_on_a_search_that_would_last_for_ages() {
    // The last row can't be filled, which the first-empty solver sees only after it has filled all the others.
    let endless = format!("{:.>81}", "912345678.");
    let text = run(&["test", "--solver", "first-empty", "--timeout", "0.05", &endless]);
    assert!(text.rows()[0].ends_with("timed out"), "{text:?}");
}
