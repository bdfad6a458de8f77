//! What `solve` answers.

use serde_json::json;

use crate::support::*;

#[test]
fn each_verdict_has_its_row_and_status() {
    let clashing = PROPER.replacen('.', "5", 1);
    for (puzzle, row, status) in [
        (PROPER, SOLUTION, 0),
        (SOLUTION, SOLUTION, 0),
        (TWO_WAYS, "multiple", 1),
        (EMPTY, "multiple", 1),
        (IMPOSSIBLE, "none", 1),
        (&clashing, "none", 1),
    ] {
        assert_eq!(run(&["solve", puzzle]), Run { stdout: format!("{row}\n"), stderr: String::new(), status });
    }
}

#[test]
fn any_accepts_several_solutions_but_not_none() {
    let several = run(&["solve", "--any", EMPTY]);
    assert!(solves(several.rows()[0], EMPTY));
    assert_eq!(several.status, 0);

    let none = run(&["solve", "--any", IMPOSSIBLE, PROPER]);
    assert_eq!((none.rows(), none.status), (vec!["none", SOLUTION], 1));
}

#[test]
fn any_picks_the_same_solution_alone_and_in_a_crowd() {
    let alone = run(&["solve", "--any", EMPTY]).stdout;
    let crowd = run_on(&["solve", "--any"], &format!("{EMPTY}\n{PROPER}\n").repeat(600)).stdout;
    assert!(crowd == format!("{alone}{SOLUTION}\n").repeat(600));
}

#[test]
fn json_has_the_verdict_and_the_comment() {
    let run = run_on(&["solve", "--json"], &format!("{} # \"A\"\n{TWO_WAYS}\n{IMPOSSIBLE}", PROPER.replace('.', "0")));
    let expected = [
        json!({"puzzle": PROPER, "status": "unique", "solution": SOLUTION, "comment": "\"A\""}),
        json!({"puzzle": TWO_WAYS, "status": "multiple", "solution": null}),
        json!({"puzzle": IMPOSSIBLE, "status": "none", "solution": null}),
    ];
    assert_eq!((run.objects(), run.status), (expected.into(), 1));
}

#[test]
fn any_in_json_has_the_true_verdict_and_the_same_solution_as_a_line() {
    let input = [TWO_WAYS, IMPOSSIBLE, PROPER, EMPTY].join("\n");
    let lines = run_on(&["solve", "--any"], &input);
    let objects = run_on(&["solve", "--any", "--json"], &input).objects();
    assert!(objects.iter().map(|object| &object["status"]).eq(["multiple", "none", "unique", "multiple"]));
    assert!(objects.iter().map(|object| object["solution"].as_str().unwrap_or("none")).eq(lines.rows()));
}
