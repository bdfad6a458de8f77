//! `ninefold generate`.

use std::io::{BufRead, BufReader};

use ninefold::{CellSet, Grid, Symmetry};

use crate::support::*;

fn generate(options: &str) -> Run {
    run(&["generate"].into_iter().chain(options.split_whitespace()).collect::<Vec<_>>())
}

fn givens(puzzle: &str) -> CellSet {
    puzzle.parse::<Grid>().unwrap().givens()
}

#[test]
fn puzzles_are_proper_and_symmetric_and_the_same_on_any_threads() {
    let made = generate("-n 700 --seed 1 --threads 1");
    assert_eq!((made.rows().len(), made.stderr.as_str(), made.status), (700, "", 0));
    assert_eq!(run_on(&["count"], &made.stdout).rows(), ["1"; 700]);
    assert!(made.rows().iter().all(|row| Symmetry::HalfTurn.holds_for(givens(row))));
    assert_eq!(generate("-n 700 --seed 1 --threads 3"), made);
    assert_eq!(generate("-n 0 --seed 1").stdout, "");
}

#[test]
fn a_fresh_seed_is_reported() {
    let made = generate("");
    assert_eq!(generate(&format!("--{}", made.stderr)).stdout, made.stdout);
    assert_ne!(generate("").stdout, made.stdout);
}

#[test]
fn count_and_skip_hold_within_each_level() {
    let made = generate("--level hard,easy,hard -n 3 --seed 2");
    let rated = run_on(&["rate", "--json"], &made.stdout).objects();
    assert!(rated.iter().map(|object| &object["level"]).eq(["hard", "hard", "hard", "easy", "easy", "easy"].iter()));
    assert_eq!(generate("--level easy,hard --skip 2 --seed 2").rows(), [made.rows()[5], made.rows()[2]]);
}

#[test]
fn select_keeps_all_that_was_ordered() {
    for [option, value] in [["--rating", "4.0-6.6"], ["--technique", "xy-wing"]] {
        let made = generate(&format!("-n 4 --seed 3 {option} {value}"));
        assert_eq!((made.rows().len(), &run_on(&["select", option, value], &made.stdout).stdout), (4, &made.stdout));
    }
    let made = generate("-n 4 --seed 3 --givens 40-41 --symmetry diagonal");
    let fits = |cells: &CellSet| (40..=41).contains(&cells.len()) && Symmetry::Diagonal.holds_for(*cells);
    assert_eq!(made.rows().into_iter().map(givens).filter(fits).count(), 4);
}

#[test]
fn a_pattern_is_text_or_a_file() {
    let made = generate(&format!("--seed 4 --pattern {PROPER}"));
    assert_eq!(givens(made.rows()[0]), givens(PROPER));
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, format!("{:#}", PROPER.parse::<Grid>().unwrap()).replace(char::is_numeric, "x")).unwrap();
    assert_eq!(run(&["generate", "--seed", "4", "--pattern", file.path().to_str().unwrap()]), made);
}

#[test]
fn json_has_the_solution_the_level_and_the_steps_of_explain() {
    let made = generate("--seed 5 --level medium --json --steps").objects().remove(0);
    let puzzle = made["puzzle"].as_str().unwrap();
    assert!(solves(made["solution"].as_str().unwrap(), puzzle) && made["level"] == "medium");
    assert_eq!(made["steps"], run(&["explain", "--json", puzzle]).objects()[0]["steps"]);
    assert!(generate("--json").objects()[0].get("steps").is_none());
}

#[test]
fn an_impossible_order_is_refused_before_any_puzzle() {
    let lacking = format!("--pattern {PROPER} --symmetry full");
    let skip = format!("--skip {}", u64::MAX);
    for order in [
        "--technique naked-quint",
        "--level hard,easy --technique x-wing",
        "--givens 16",
        "--givens 30-20",
        "--pattern x.x",
        "--steps",
        &lacking,
        &skip,
    ] {
        let refused = generate(order);
        assert!(refused.status == 2 && refused.stdout.is_empty() && refused.stderr.contains("error"), "{refused:?}");
    }
}

#[test]
fn a_hopeless_order_ends_with_one_message() {
    let ended = generate("--givens 80 --level evil -n 100 --seed 1");
    assert_eq!((ended.status, ended.stdout.as_str(), ended.stderr.matches("gave up").count()), (1, "", 1));
}

#[test]
fn an_endless_run_streams_and_ends_with_its_pipe() {
    let mut child = ninefold(&["generate", "--seed", "1", "-n", "1000000000000"]).spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert_eq!([first], generate("--seed 1").rows()[..]);
    assert!(child.wait().unwrap().success());
}

#[test]
fn json_has_the_rating_on_request() {
    let made = generate("--seed 1 -n 8 --json --rate");
    let ratings = |run: &Run| run.objects().iter().map(|object| object["rating"].as_f64().unwrap()).collect::<Vec<_>>();
    assert_eq!(ratings(&made), ratings(&run_on(&["rate", "--json"], &made.stdout)));
}
