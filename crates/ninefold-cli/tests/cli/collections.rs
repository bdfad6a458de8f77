//! `canon`, `shuffle` and `minimize`.

use std::collections::HashSet;

use ninefold::Grid;

use crate::support::*;

fn canonical(puzzle: &str) -> String {
    puzzle.parse::<Grid>().unwrap().canonical().to_string()
}

#[test]
fn isomorphs_differ_and_share_a_canonical_form() {
    let shuffled = run(&["shuffle", "--seed", "1", "-n", "50", PROPER]);
    assert_eq!((shuffled.rows().into_iter().collect::<HashSet<_>>().len(), shuffled.stderr.as_str()), (50, ""));
    assert_eq!(run_on(&["canon"], &shuffled.stdout).rows(), vec![canonical(PROPER); 50]);
    let objects = run(&["shuffle", "--seed", "1", "-n", "50", "--json", PROPER]).objects();
    assert!(objects.iter().map(|object| object["isomorph"].as_str().unwrap()).eq(shuffled.rows()));
}

#[test]
fn a_shuffle_is_repeated_by_its_reported_seed_on_any_threads() {
    let input = format!("{PROPER}\n").repeat(5000);
    let first = run_on(&["shuffle", "--threads", "1"], &input);
    let seed = first.stderr.trim().strip_prefix("seed ").unwrap();
    assert_eq!(run_on(&["shuffle", "--threads", "3", "--seed", seed], &input).stdout, first.stdout);
    assert_eq!(first.rows().into_iter().collect::<HashSet<_>>().len(), 5000);
    assert_ne!(run(&["shuffle", PROPER]).rows()[0], first.rows()[0]);
}

#[test]
fn dedupe_keeps_the_first_of_each_class() {
    let input = run(&["shuffle", "--seed", "2", "-n", "1500", PROPER, STUCK, PROPER, IMPOSSIBLE]);
    let kept = run_on(&["canon", "--dedupe", "--threads", "3"], &input.stdout);
    assert_eq!(
        (kept.rows(), kept.status),
        ([PROPER, STUCK, IMPOSSIBLE].map(canonical).each_ref().map(String::as_str).to_vec(), 0)
    );
    let objects = run_on(&["canon", "--dedupe", "--json", "--threads", "3"], &input.stdout).objects();
    assert!(
        objects
            .iter()
            .map(|object| object["puzzle"].as_str().unwrap())
            .eq([0, 1500, 4500].map(|row| input.rows()[row]))
    );
}

#[test]
fn a_pencil_mark_puzzle_is_shuffled_but_has_no_canonical_form() {
    let marks = format!(".{}", &"123456789".repeat(81)[1..]);
    let shuffled = run(&["shuffle", "--seed", "1", &marks]);
    assert_eq!((shuffled.rows()[0].len(), shuffled.stdout.matches(['.', '0']).count()), (729, 1));
    let refused = run(&["canon", &marks, EMPTY]);
    assert_eq!((refused.rows(), refused.status), (vec!["invalid", EMPTY], 2));
}

#[test]
fn minimize_leaves_no_redundant_given_and_names_improper_puzzles() {
    let minimized = run(&["minimize", TWO_WAYS, PROPER, IMPOSSIBLE, SOLUTION]);
    let ["multiple", first, "none", second] = minimized.rows()[..] else { panic!("{minimized:?}") };
    assert_eq!(minimized.status, 1);
    for report in run(&["check", "--json", first, second]).objects() {
        assert_eq!((&report["solution"], &report["redundant"]), (&SOLUTION.into(), &serde_json::json!([])));
    }
    let objects = run(&["minimize", "--json", TWO_WAYS, PROPER]).objects();
    assert!(objects[0]["minimal"].is_null() && objects[1]["minimal"] == first);
}

#[test]
fn minimize_keeps_a_symmetry() {
    let puzzle: Grid = run(&["minimize", "--symmetry", "mirror", SOLUTION]).rows()[0].parse().unwrap();
    assert!(ninefold::Symmetry::Mirror.holds_for(puzzle.givens()) && puzzle.givens().len() < 40);
    assert_eq!(run(&["solve", &puzzle.to_string()]).rows(), [SOLUTION]);
}
