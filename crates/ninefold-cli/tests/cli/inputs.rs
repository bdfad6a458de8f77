//! Files, arguments and standard input, good and bad.

use std::fs;

use serde_json::json;

use crate::support::*;

/// Runs in a folder that holds these files.
fn run_among(files: &[(&str, &str)], arguments: &[&str]) -> Run {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    ninefold(arguments).current_dir(&folder).output().unwrap().into()
}

#[test]
fn inputs_of_every_kind_are_read_in_order() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, format!("# two puzzles\r\n{PROPER}\r\n\r\n{TWO_WAYS}")).unwrap();
    let run = run_on(&["solve", file.path().to_str().unwrap(), "-", PROPER], IMPOSSIBLE);
    assert_eq!(run.rows(), [SOLUTION, "multiple", "none", SOLUTION]);
}

#[test]
fn a_file_wins_over_a_puzzle_of_its_name() {
    assert_eq!(run_among(&[(SOLUTION, TWO_WAYS)], &["count", SOLUTION]).stdout, "2\n");
}

#[test]
fn a_bad_record_keeps_its_row_and_the_run_goes_on() {
    let text = format!("{IMPOSSIBLE}\n\n{}\n{PROPER}\n", PROPER.replacen('7', "l", 1));
    let cause = "expected 1 to 9, or . or 0 for a blank, found 'l'";

    let lines = run_among(&[("a.txt", &text)], &["solve", "a.txt"]);
    assert_eq!((lines.rows(), lines.status), (vec!["none", "invalid", SOLUTION], 2));
    assert_eq!(lines.stderr, format!("error: a.txt:3:5: {cause}\n"));

    let objects = run_among(&[("a.txt", &text)], &["count", "--json", "a.txt"]).objects();
    let invalid = json!({"puzzle": null, "status": "invalid", "error": cause, "file": "a.txt", "line": 3, "column": 5});
    assert_eq!((objects.len(), &objects[1]), (3, &invalid));
}

#[test]
fn a_mistyped_argument_is_a_bad_record_and_not_a_missing_file() {
    let run = run(&["solve", PROPER, &PROPER[1..]]);
    assert_eq!(run.rows(), [SOLUTION, "invalid"]);
    assert_eq!(run.stderr, "error: <argument 2>:1:81: expected 81 cells, found 80\n");
}

#[test]
fn an_unreadable_input_has_no_row_and_the_run_goes_on() {
    for name in ["missing.txt", "."] {
        let run = run_among(&[], &["solve", name, PROPER]);
        assert_eq!((run.rows(), run.status), (vec![SOLUTION], 2));
        assert!(run.stderr.starts_with(&format!("error: {name}: ")), "{run:?}");
    }
}

#[test]
fn a_folder_is_read_by_name_and_filtered() {
    let files = [("b-easy.txt", TWO_WAYS), ("a-Easy.txt", PROPER), ("c-hard.txt", IMPOSSIBLE), (".hidden", "")];
    assert_eq!(run_among(&files, &["count", "."]).rows(), ["1", "2", "0"]);
    assert_eq!(run_among(&files, &["count", ".", "--filter", "easy"]).rows(), ["1", "2"]);
    assert_eq!(run_among(&files, &["count", ".", "--filter", "easy", "--filter", "b-"]).rows(), ["2"]);
    assert_eq!(run_among(&files, &["count", ".", "--filter", "evil"]).status, 2);
    let picks: std::collections::BTreeSet<_> =
        (0..60).map(|_| run_among(&files, &["count", ".", "--random"]).stdout).collect();
    assert_eq!(Vec::from_iter(picks), ["0\n", "1\n", "2\n"]);
}

#[test]
fn what_systems_leave_in_a_folder_is_passed_over() {
    let folder = tempfile::tempdir().unwrap();
    let clutter =
        ["Thumbs.db", "pack/THUMBS.DB", "Desktop.ini", "__MACOSX/pack/a.txt", "$RECYCLE.BIN/b.txt", "~$a.csv"];
    let files =
        clutter.map(|name| (name, "no puzzle")).into_iter().chain([("pack/a.txt", PROPER), ("thumbs.txt", TWO_WAYS)]);
    for (name, text) in files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }
    let count = |input: &str| run(&["count", folder.path().join(input).to_str().unwrap()]);
    assert_eq!(count(""), Run { stdout: "1\n2\n".into(), stderr: String::new(), status: 0 });
    // What is named is read, whatever its name.
    assert!(count("Thumbs.db").stderr.contains("no puzzle found"));
    assert!(count("__MACOSX").stderr.contains("a.txt"));
}

#[test]
fn a_link_is_a_puzzle() {
    assert_eq!(run(&["solve", &format!("https://example.org/play?s={PROPER}&d=1")]).rows(), [SOLUTION]);
}

#[test]
fn no_puzzle_is_an_error() {
    let expected = Run { stdout: String::new(), stderr: "error: <stdin>: no puzzle found\n".into(), status: 2 };
    assert_eq!(run_on(&["solve"], ""), expected);
    assert_eq!(run_on(&["count"], "# nothing\n\n"), expected);
}

#[test]
fn an_over_long_line_is_one_bad_record() {
    let run = run_on(&["solve"], &format!("{}\n{PROPER}", "1".repeat(1 << 20)));
    assert_eq!(run.rows(), ["invalid", SOLUTION]);
    assert_eq!(run.stderr, "error: <stdin>:1:1: the line is longer than 64 KiB\n");
}

#[test]
fn control_characters_are_never_printed() {
    let hostile = "a\u{1b}]0;b\u{7}\u{7f}\u{9b}\u{202e}c";
    let comment = run_on(&["solve", "--json"], &format!("{PROPER} {hostile}"));
    assert_eq!(comment.objects()[0]["comment"], hostile);

    let record = run_on(&["solve", "--json"], &PROPER.replacen('7', &hostile[1..2], 1));
    let file_name = run(&["solve", hostile]);
    let option = run(&["solve", &format!("--{hostile}")]);
    for run in [comment, record, file_name, option] {
        let printed = run.stdout + &run.stderr;
        assert!(printed.contains("1b"), "{printed:?}");
        assert!(printed.chars().all(|symbol| matches!(symbol, ' '..='~' | '\n')), "{printed:?}");
    }
}

#[test]
fn bad_usage_is_an_error() {
    for arguments in [&[][..], &["solv"], &["solve", "--threads", "0"], &["count", "--limit", "0"]] {
        let run = run(arguments);
        assert_eq!((run.stdout.as_str(), run.status), ("", 2));
        assert!(run.stderr.contains("--help"), "{run:?}");
    }
}

#[test]
fn a_puzzle_typed_without_quotes_is_one_input() {
    let solve = |puzzle: &str, size| {
        let pieces = puzzle.as_bytes().chunks(size).map(|piece| str::from_utf8(piece).unwrap());
        run_among(&[], &["solve"].into_iter().chain(pieces).collect::<Vec<_>>())
    };
    for size in [1, 3, 9] {
        assert_eq!(solve(PROPER, size).rows(), [SOLUTION]);
    }
    assert_eq!(solve(&PROPER[..80], 9).stderr, "error: <argument 1>:9:9: expected 9 cells in a row, found 8\n");
    let names = ["1", "2", "3", "4", "5", "6", "7", "8", "9"];
    assert_eq!(run_among(&names.map(|name| (name, PROPER)), &[&["solve"], &names[..]].concat()).rows(), [SOLUTION; 9]);
}
