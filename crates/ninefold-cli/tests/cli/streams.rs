//! Order, pipes and failing output. A test here that goes wrong may do so by never ending.

use std::fs;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::Child;

use crate::support::*;

/// A limit that no search reaches.
const ENDLESS: &str = "18446744073709551615";

fn stdout_lines(child: &mut Child) -> impl Iterator<Item = String> + use<> {
    BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap)
}

#[test]
fn rows_and_errors_keep_input_order_on_any_number_of_threads() {
    let (mut input, mut expected) = (String::new(), String::new());
    for line in 1..=12_000 {
        if line % 997 == 0 {
            input += "12\n";
            expected += &format!("error: in:{line}:3: expected 81 cells, found 2\ninvalid\n");
        } else if line % 101 == 0 {
            input += &format!("{TWO_WAYS}\n");
            expected += "multiple\n";
        } else {
            // Renaming the digits makes neighbours differ, so that a row out of place shows.
            let rename = |symbol: char| symbol.to_digit(10).map_or('.', |d| char::from(b'1' + ((d + line) % 9) as u8));
            input.extend(PROPER.chars().map(rename).chain(['\n']));
            expected.extend(SOLUTION.chars().map(rename).chain(['\n']));
        }
    }
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("in"), input).unwrap();

    for threads in ["1", "2", "7"] {
        let (mut both, writer) = io::pipe().unwrap();
        let mut command = ninefold(&["solve", "--threads", threads, "in"]);
        let mut child =
            command.current_dir(&folder).stdout(writer.try_clone().unwrap()).stderr(writer).spawn().unwrap();
        drop(command);
        let mut printed = String::new();
        both.read_to_string(&mut printed).unwrap();
        assert!(printed == expected, "on {threads} threads");
        assert_eq!(child.wait().unwrap().code(), Some(2));
    }
}

#[test]
fn a_pipe_that_stays_open_is_answered_line_by_line() {
    for (command, threads, answer) in [("solve", "1", SOLUTION), ("solve", "3", SOLUTION), ("count", "3", "1")] {
        let mut child = ninefold(&[command, "--threads", threads]).spawn().unwrap();
        let (mut stdin, mut rows) = (child.stdin.take().unwrap(), stdout_lines(&mut child));
        let (start, end) = PROPER.split_at(40);
        for text in [format!("{PROPER}\n"), format!("{PROPER}\r\n# more\n{start}"), format!("{end}\n")] {
            stdin.write_all(text.as_bytes()).unwrap();
            assert_eq!(rows.next().unwrap(), answer);
        }
        drop(stdin);
        assert_eq!(rows.next(), None);
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_count_is_not_held_back_by_a_slow_one_after_it() {
    for threads in ["1", "2"] {
        let input = format!("{TWO_WAYS}\n{EMPTY}");
        let mut child = ninefold(&["count", "--limit", ENDLESS, "--threads", threads, &input]).spawn().unwrap();
        let first = stdout_lines(&mut child).next();
        child.kill().unwrap();
        child.wait().unwrap();
        assert_eq!(first.unwrap(), "2");
    }
}

#[test]
fn a_list_streams_and_a_closed_pipe_ends_it_quietly() {
    let mut child = ninefold(&["count", "--list", "--limit", ENDLESS, "--threads", "2", EMPTY, EMPTY]).spawn().unwrap();
    assert!(solves(&stdout_lines(&mut child).next().unwrap(), EMPTY));
    let run = Run::from(child.wait_with_output().unwrap());
    assert_eq!((run.stderr.as_str(), run.status), ("", 0));
}

#[test]
fn a_closed_pipe_ends_an_endless_input() {
    let mut child = ninefold(&["solve", "--threads", "2"]).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    drop(child.stdout.take());
    while writeln!(stdin, "{PROPER}").is_ok() {}
    let run = Run::from(child.wait_with_output().unwrap());
    assert_eq!((run.stderr.as_str(), run.status), ("", 0));
}

#[cfg(target_os = "linux")]
#[test]
fn one_thread_means_one_thread() {
    let mut child = ninefold(&["solve", "--threads", "1"]).spawn().unwrap();
    writeln!(child.stdin.as_ref().unwrap(), "{PROPER}").unwrap();
    assert_eq!(stdout_lines(&mut child).next().unwrap(), SOLUTION);
    assert_eq!(fs::read_dir(format!("/proc/{}/task", child.id())).unwrap().count(), 1);
    assert!(child.wait().unwrap().success());
}
