//! `ninefold hint`.

use serde_json::{Value, json};

use crate::support::*;

fn hint(arguments: &[&str]) -> Value {
    let run = run(&[&["hint", "--json"], arguments].concat());
    assert_eq!((run.status, run.stderr.as_str()), (0, ""));
    run.objects().remove(0)
}

fn steps(arguments: &[&str]) -> Vec<Value> {
    hint(arguments)["steps"].as_array().unwrap().clone()
}

/// [`SOLUTION`] with only r1c3 left to fill.
fn nearly_solved() -> String {
    SOLUTION.replacen('4', ".", 1)
}

#[test]
fn the_hint_starts_from_the_entries() {
    let step = &steps(&[PROPER, "--entries", &nearly_solved()])[0];
    assert_eq!(
        (&step["technique"], &step["placements"]),
        (&json!("full-house"), &json!([{"cell": "r1c3", "digit": 4}]))
    );
    assert!(run(&["hint", PROPER, "--entries", &nearly_solved()]).stdout.ends_with("So r1c3 must be 4.\n\n"));
    assert_eq!(run(&["hint", PROPER, "--entries", SOLUTION]).rows(), ["The puzzle is solved.", ""]);
}

#[test]
fn a_route_ends_with_its_only_placement() {
    let route = steps(&[STUCK]);
    let (last, eliminating) = route.split_last().unwrap();
    assert!(!eliminating.is_empty() && eliminating.iter().all(|step| step["placements"] == json!([])));
    assert_eq!(last["placements"].as_array().unwrap().len(), 1);
}

#[test]
fn less_detail_gives_no_conclusion_away() {
    let keys = |detail| {
        let [step] = &steps(&[STUCK, "--detail", detail])[..] else { panic!("expected one step") };
        step.as_object().unwrap().keys().cloned().collect::<std::collections::BTreeSet<_>>()
    };
    assert_eq!(Vec::from_iter(keys("nudge")), ["nudge", "text"]);
    assert_eq!(Vec::from_iter(keys("name")), ["name", "nudge", "technique", "text"]);
    let prose = |detail| run(&["hint", PROPER, "--entries", &nearly_solved(), "--detail", detail]).stdout;
    assert!(prose("nudge").starts_with("Look at") && !prose("nudge").contains('4'));
    assert_eq!(prose("name"), format!("Full House. {}", prose("nudge")));
}

#[test]
fn mistakes_come_first_in_as_much_detail_as_asked() {
    let banned = PROPER.parse::<ninefold::Grid>().map(ninefold::Position::new).map(|mut position| {
        position.ban("r1c3".parse().unwrap(), ninefold::Digit::new(4).unwrap());
        position.to_string()
    });
    let banned = banned.unwrap();
    for (entries, detail, text, mistake) in [
        (IMPOSSIBLE, "nudge", "There is a mistake in box 1.", None),
        (IMPOSSIBLE, "name", "The entry in r1c3 is wrong.", Some(json!({"kind": "wrong-entry", "cell": "r1c3"}))),
        (
            IMPOSSIBLE,
            "full",
            "The 1 in r1c3 is wrong.",
            Some(json!({"kind": "wrong-entry", "cell": "r1c3", "digit": 1})),
        ),
        (&banned, "name", "A candidate was removed from r1c3 by mistake.", None),
        (&banned, "full", "4 was removed from r1c3 by mistake.", None),
    ] {
        let arguments = [PROPER, "--entries", entries, "--detail", detail];
        let object = hint(&arguments);
        assert_eq!((&object["text"], &object["steps"]), (&json!(text), &json!([])));
        assert!(mistake.is_none_or(|mistake| object["mistakes"] == json!([mistake])), "{object}");
        assert_eq!(object.to_string().contains("r1c3"), detail != "nudge");
        assert_eq!(run(&[&["hint"], &arguments[..]].concat()).rows(), [text, ""]);
    }
}

#[test]
fn all_lists_distinct_effects_of_the_chosen_techniques() {
    let all = steps(&[PROPER, "--all", "--technique", "naked-single", "--technique", "pointing"]);
    let of = |technique| all.iter().filter(|step| step["technique"] == technique).count();
    assert_eq!((of("naked-single"), of("naked-single") + of("pointing")), (4, all.len()));
    assert!(of("pointing") > 0);
    let effects: std::collections::HashSet<_> =
        all.iter().map(|step| (&step["placements"], &step["eliminations"])).collect();
    assert_eq!(effects.len(), all.len());
    assert_eq!(steps(&[PROPER, "--all", "--entries", &nearly_solved()]).len(), 1);
    assert_eq!(hint(&[STUCK, "--technique", "naked-single"])["text"], "None of the chosen techniques applies here.");
}

#[test]
fn bad_options_are_errors() {
    let misfit = run(&["hint", PROPER, "--entries", &PROPER.replacen('5', "1", 1)]);
    assert_eq!((misfit.status, misfit.rows()), (2, vec!["invalid"]));
    assert!(misfit.stderr.contains("r1c1 holds a given"), "{misfit:?}");
    for (option, value, cause) in [("--entries", &PROPER[1..], "found 80"), ("--technique", "guess", "x-wing")] {
        let run = run(&["hint", PROPER, option, value]);
        assert!(run.status == 2 && run.stderr.contains(cause), "{run:?}");
    }
}

#[test]
fn entries_are_a_list_a_grid_or_a_file_for_hint_and_check() {
    let (file, grid) = (tempfile::NamedTempFile::new().unwrap(), PROPER.replacen("..", "16", 1));
    std::fs::write(&file, &grid).unwrap();
    for entries in ["r1c3=1,r1c4=6", "R1C4=6, r1c3=1", &grid, file.path().to_str().unwrap()] {
        assert_eq!(run(&["hint", PROPER, "--entries", entries]).rows(), ["The 1 in r1c3 is wrong.", ""]);
        let checked = run(&["check", PROPER, "--entries", entries]);
        assert!(checked.status == 1 && checked.stdout.contains("| 5  3  1* | 6 "), "{checked:?}");
    }
    for (entries, cause) in [("r1c3=0", "r1c3=4"), ("r1c3=1,r1c3=2", "two entries"), ("r0c3=1", "found r0c3=1")] {
        let run = run(&["hint", PROPER, "--entries", entries]);
        assert!(run.status == 2 && run.stderr.contains(cause), "{run:?}");
    }
}
