//! The answers and marks that come with a puzzle are checked, kept or reported.

use serde_json::json;

use crate::support::*;

fn graded(puzzle: &str, column: &str, answer: &str) -> (serde_json::Value, i32) {
    let run = run_on(&["check", "--json"], &format!("puzzle,{column}\n{puzzle},{answer}\n"));
    (run.objects()[0]["attempt"].clone(), run.status)
}

#[test]
fn check_grades_a_solution_or_an_attempt() {
    let slipped = format!("531.{}", &SOLUTION[4..]);
    for column in ["solution", "attempt"] {
        assert_eq!(graded(PROPER, column, SOLUTION), (json!({"correct": true, "wrong": [], "blank": []}), 0));
        let grade = json!({"correct": false, "wrong": ["r1c3"], "blank": ["r1c4"]});
        assert_eq!(graded(PROPER, column, &slipped), (grade, 1));
        let (grade, status) = graded(PROPER, column, &SOLUTION[1..]);
        assert_eq!((&grade["error"], status), (&json!("expected 81 cells, found 80"), 1));
    }
    let run = run_on(&["check"], &format!("puzzle,solution\n{PROPER},{slipped}\n"));
    assert!(run.stdout.contains("The solution that came with it is wrong in r1c3, and leaves r1c4 blank."), "{run:?}");
}

#[test]
fn any_of_several_solutions_is_correct() {
    let solutions = run(&["count", "--list", TWO_WAYS]);
    for solution in &solutions.rows()[..2] {
        assert_eq!(graded(TWO_WAYS, "attempt", solution).0["correct"], true);
    }
    let ones = TWO_WAYS.replace('.', "1");
    assert_eq!(graded(TWO_WAYS, "attempt", &ones).0["correct"], false);
}

#[test]
fn a_wrong_solution_is_reported_beside_a_right_attempt() {
    let run =
        run_on(&["check", "--json"], &format!("puzzle,attempt,solution\n{PROPER},{SOLUTION},{}\n", "1".repeat(81)));
    assert_eq!((&run.objects()[0]["attempt"]["correct"], run.status), (&json!(true), 1));
    assert!(run.stderr.contains("the solution beside the attempt is not right"), "{run:?}");
}

#[test]
fn convert_says_once_what_the_format_leaves_out() {
    let input = format!("{PROPER},{SOLUTION}\n").repeat(5000);
    let run = run_on(&["convert", "--to", "sdm"], &input);
    assert_eq!((&*run.stderr, run.status), ("note: the format sdm leaves out the solutions; json keeps them\n", 0));
    assert!(run.rows() == vec![PROPER.replace('.', "0"); 5000]);
    assert_eq!(run_on(&["convert", "--to", "json"], &input).objects()[0]["solution"], SOLUTION);
}

#[test]
fn convert_refuses_to_lose_bans() {
    let position = format!(":0000:x:{PROPER}:113 213 413:::");
    for format in ["sdk", "opensudoku"] {
        let run = run(&["convert", "--to", format, &position]);
        assert!(run.status == 2 && run.stderr.contains("r1c3 has no candidate left"), "{run:?}");
    }
}

#[test]
fn convert_keeps_a_puzzle_apart_from_a_full_grid_that_solves_it() {
    for &format in ninefold_formats::Format::ALL {
        let file = run(&["convert", "--to", format.name(), PROPER, SOLUTION]).stdout;
        assert_eq!(run_on(&["solve"], &file).rows(), [SOLUTION, SOLUTION], "{file}");
    }
}

#[test]
fn print_makes_no_puzzle_of_an_answer_key() {
    let list = format!("1. {PROPER}\n2. {STUCK}\n\nAnswers\n1. {SOLUTION}\n");
    let print = |input: &str| run_on(&["print", "-o", "-", "--format", "svg"], input);
    let run = print(&list);
    assert!(run.status == 1 && run.stdout.is_empty() && run.stderr.contains(":5: this is an answer"), "{run:?}");
    assert_eq!(print(&run_on(&["select", "--rating", "0.1-"], &list).stdout).status, 0);
    assert_eq!(print(SOLUTION).status, 0);
}
