//! `ninefold rate`.

use ninefold::{Grid, Rater, Ratings};
use serde_json::json;

use crate::support::*;

fn ratings(puzzle: &str) -> Ratings {
    Rater::default().rate(&puzzle.parse::<Grid>().unwrap()).unwrap()
}

#[test]
fn a_row_has_a_rating_or_a_verdict() {
    let run = run(&["rate", PROPER, TWO_WAYS, IMPOSSIBLE, SOLUTION]);
    let rows = format!("{PROPER} 1.2\n{TWO_WAYS} multiple\n{IMPOSSIBLE} none\n{SOLUTION} 0.0\n");
    assert_eq!((run.stdout, run.status), (rows, 1));
}

#[test]
fn full_adds_pearl_and_diamond_and_json_the_level() {
    let Ratings { rating, pearl, diamond, hardest } = ratings(STUCK);
    assert_eq!(run(&["rate", "--full", STUCK]).stdout, format!("{STUCK} ED={rating}/{pearl}/{diamond}\n"));
    let mut object =
        json!({"puzzle": STUCK, "status": "unique", "rating": rating, "level": "medium", "technique": hardest});
    assert_eq!(run(&["rate", "--json", STUCK]).objects(), [object.clone()]);
    (object["pearl"], object["diamond"]) = (json!(pearl), json!(diamond));
    assert_eq!(run(&["rate", "--json", "--full", STUCK]).objects(), [object]);
}

#[test]
fn pencil_marks_are_rated_and_printed_as_such() {
    let marks = run(&["convert", "--to", "sukaku", STUCK]).stdout;
    assert_eq!(run_on(&["rate"], &marks).stdout, format!("{} {}\n", marks.trim_end(), ratings(STUCK).rating));
}

#[test]
fn rows_keep_their_order_on_any_number_of_threads() {
    let input = format!("{PROPER}\n{STUCK}\n{}\n{TWO_WAYS}\n{PROPER}\n", &PROPER[1..]).repeat(400);
    let rows = format!("{PROPER} 1.2\n{STUCK} {}\ninvalid\n{TWO_WAYS} multiple\n{PROPER} 1.2\n", ratings(STUCK).rating);
    for threads in ["1", "3"] {
        let run = run_on(&["rate", "--threads", threads], &input);
        assert!(run.stdout == rows.repeat(400) && run.status == 2);
    }
}

#[test]
fn the_summary_counts_ratings_levels_and_verdicts() {
    let input = [PROPER, STUCK, PROPER, TWO_WAYS].join("\n");
    let counts = json!({
        "total": 4,
        "ratings": {"1.2": 2, ratings(STUCK).rating.to_string(): 1},
        "levels": {"easy": 2, "medium": 1},
        "unrated": {"multiple": 1},
    });
    assert_eq!(run_on(&["rate", "--summary", "--json"], &input).objects(), [counts]);
    let text = run_on(&["rate", "--summary"], &input).stdout;
    assert!(text.contains(&format!("\nmedium           1 {}\n", "#".repeat(25))), "{text}");
}

#[test]
fn comments_stay_on_request() {
    let run = run_on(&["rate", "--comments"], &format!("a1 {PROPER} ED=9.9 \x1b\n{PROPER}\n{TWO_WAYS} # hm\n"));
    assert_eq!(run.stdout, format!("{PROPER} 1.2 # a1 ED=9.9 \\u{{1b}}\n{PROPER} 1.2\n{TWO_WAYS} multiple # hm\n"));
}
