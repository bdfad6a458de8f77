//! What `count` answers.

use std::collections::HashSet;

use ninefold::{Grid, Solver};
use serde_json::json;

use crate::support::*;

#[test]
fn any_count_is_an_answer() {
    let run = run(&["count", IMPOSSIBLE, PROPER, TWO_WAYS]);
    assert_eq!((run.rows(), run.status), (vec!["0", "1", "2"], 0));
}

#[test]
fn a_count_at_the_limit_has_a_plus() {
    assert_eq!(run(&["count", "--limit", "2", PROPER, TWO_WAYS, EMPTY]).rows(), ["1", "2+", "2+"]);
    for limit in ["1", "63", "64", "65", "1000"] {
        assert_eq!(run(&["count", "--limit", limit, EMPTY]).stdout, format!("{limit}+\n"));
    }
}

#[test]
fn a_large_count_is_exact_and_leaves_its_neighbours_whole() {
    let loose = format!("{}{}", &EMPTY[..27], &SOLUTION[27..]);
    let count = Solver::FewestCandidates.count(&loose.parse::<Grid>().unwrap(), 1000);
    assert!((65..1000).contains(&count), "{count}");

    let input = format!("{PROPER}\n{loose} loose\n{EMPTY}\n");
    assert_eq!(
        run_on(&["count", "--json", "--limit", "1000", "--threads", "1"], &input).objects(),
        [
            json!({"puzzle": PROPER, "count": 1, "complete": true}),
            json!({"puzzle": loose, "count": count, "complete": true, "comment": "loose"}),
            json!({"puzzle": EMPTY, "count": 1000, "complete": false}),
        ]
    );
}

#[test]
fn a_list_ends_with_its_count() {
    let run = run(&["count", "--list", PROPER, IMPOSSIBLE, TWO_WAYS]);
    let [SOLUTION, "1", "0", first, second, "2"] = run.rows()[..] else { panic!("{run:?}") };
    assert!(first != second && solves(first, TWO_WAYS) && solves(second, TWO_WAYS));
}

#[test]
fn a_long_list_is_the_same_in_json() {
    let lines = run(&["count", "--list", "--limit", "2000", EMPTY]);
    let rows = lines.rows();
    let (count, solutions) = rows.split_last().unwrap();
    assert_eq!((*count, solutions.iter().collect::<HashSet<_>>().len()), ("2000+", 2000));

    let full = json!({"puzzle": EMPTY, "solutions": solutions, "count": 2000, "complete": false});
    let none = json!({"puzzle": IMPOSSIBLE, "solutions": [], "count": 0, "complete": true});
    let objects = run(&["count", "--list", "--json", "--limit", "2000", EMPTY, IMPOSSIBLE, EMPTY]).objects();
    assert!(objects == [full.clone(), none, full]);
}
