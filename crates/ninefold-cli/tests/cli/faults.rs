//! Full disks, closed pipes, signals, permissions and absurd options, for every command that they apply to.

use std::fs::{self, Permissions};
use std::io::{self, Read};
use std::os::unix::{fs::PermissionsExt, process::ExitStatusExt};
use std::process::Child;

use rustix::process::{Pid, Signal, kill_process};
use tempfile::{TempDir, tempdir};

use crate::support::*;

const READERS: [&str; 15] = [
    "solve",
    "count",
    "check",
    "hint",
    "explain",
    "rate",
    "rate --summary",
    "select",
    "select --sort --dedupe",
    "canon",
    "shuffle --seed 1",
    "minimize",
    "show",
    "convert --to csv",
    "test",
];

/// Each command that writes to standard output, with any input it needs.
fn writers() -> Vec<String> {
    let others = ["print -o - in", "generate --seed 1", "techniques", "completions bash", "man", "--help", "--version"];
    READERS.iter().map(|command| format!("{command} in")).chain(others.map(String::from)).collect()
}

/// A folder whose file `in` holds a puzzle.
fn folder() -> TempDir {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("in"), format!("{PROPER}\n")).unwrap();
    folder
}

fn read(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

#[track_caller]
fn fails(folder: &TempDir, line: &str, cause: &str) -> Run {
    let run = Run::from(shell(folder.path(), line).output().unwrap());
    assert!(run.status == 2 && run.stderr.starts_with("error: ") && run.stderr.contains(cause), "{line}: {run:?}");
    run
}

#[test]
fn output_that_does_not_fit_is_an_error() {
    let folder = folder();
    for command in writers() {
        fails(&folder, &format!("ninefold {command} >/dev/full"), "cannot write the output: No space left");
        fails(&folder, &format!("ulimit -f 0; ninefold {command} >out"), "cannot write the output: File too large");
    }
}

#[test]
fn a_book_that_does_not_fit_leaves_the_old_one_and_nothing_else() {
    let folder = folder();
    fs::write(folder.path().join("book.pdf"), "old").unwrap();
    fails(&folder, "ulimit -f 1; ninefold print in -o book.pdf", "book.pdf: File too large");
    fails(&folder, "ulimit -f 1; ninefold print in -o new.svg", "new.svg: File too large");
    fails(&folder, "ninefold print in --format pdf -o /dev/full", "No space left");
    assert_eq!((read(&folder, "book.pdf").as_str(), fs::read_dir(&folder).unwrap().count()), ("old", 2));
}

#[test]
fn a_closed_pipe_ends_every_command_quietly() {
    let folder = folder();
    for command in writers() {
        let (_, closed) = io::pipe().unwrap();
        let run = Run::from(shell(folder.path(), &format!("ninefold {command}")).stdout(closed).output().unwrap());
        assert_eq!((run.stderr.as_str(), run.status), ("", 0), "{command}");
    }
}

#[test]
fn an_input_is_never_written_to() {
    let folder = folder();
    fs::hard_link(folder.path().join("in"), folder.path().join("alias")).unwrap();
    for command in READERS.iter().chain(&["print -o -"]) {
        for streams in ["in >>in", "<in >>in", "alias >>in", ". >>in"] {
            fails(&folder, &format!("ninefold {command} {streams}"), "the output is also an input");
        }
    }
    assert_eq!(read(&folder, "in"), format!("{PROPER}\n"));
}

#[test]
fn what_is_unreadable_in_a_folder_is_named_and_the_rest_is_read() {
    let folder = folder();
    fs::write(folder.path().join("a-file"), PROPER).unwrap();
    fs::create_dir(folder.path().join("b-folder")).unwrap();
    let allow = |mode| {
        ["a-file", "b-folder"]
            .map(|name| fs::set_permissions(folder.path().join(name), Permissions::from_mode(mode)).unwrap())
    };
    allow(0);
    for command in READERS {
        let run = fails(&folder, &format!("{} ninefold {command} .", unprivileged()), "a-file: Permission denied");
        assert!(run.stderr.contains("b-folder: Permission denied") && !run.stdout.is_empty(), "{command}: {run:?}");
    }
    fails(&folder, &format!("{} ninefold print in -o b-folder/book.pdf", unprivileged()), "Permission denied");
    allow(0o700);
}

/// A run that has filled its pipe, and the first `length` bytes that it wrote.
fn endless_run(launcher: &str, length: usize) -> (Child, Vec<u8>) {
    let line = format!("{launcher} ninefold shuffle --seed 1 -n {} {PROPER}", u64::MAX);
    let (mut child, mut start) = (shell(".".as_ref(), &line).spawn().unwrap(), vec![0; length]);
    child.stdout.as_mut().unwrap().read_exact(&mut start).unwrap();
    let is_asleep = || fs::read_to_string(format!("/proc/{}/stat", child.id())).unwrap().contains(") S ");
    while !is_asleep() {
        std::thread::yield_now();
    }
    (child, start)
}

#[test]
fn a_signal_ends_the_output_on_a_whole_row() {
    // With any one length, the pipe might happen to fill between two writes.
    for (signal, length) in
        [(Signal::INT, 10_000), (Signal::INT, 40_000), (Signal::TERM, 10_000), (Signal::TERM, 40_000)]
    {
        // The tests may themselves be a background job.
        let (mut child, mut output) = endless_run("exec env --default-signal=INT", length);
        kill_process(Pid::from_child(&child), signal).unwrap();
        // If the pipe were emptied at once, even a dying process would finish its write.
        std::thread::sleep(std::time::Duration::from_millis(50));
        child.stdout.take().unwrap().read_to_end(&mut output).unwrap();
        assert_eq!((child.wait().unwrap().signal(), output.len() % 82), (Some(signal.as_raw()), 0));
    }
}

#[test]
fn a_reader_that_has_stopped_does_not_hold_off_a_signal() {
    let (mut child, _) = endless_run("exec", 1);
    kill_process(Pid::from_child(&child), Signal::TERM).unwrap();
    assert_eq!(child.wait().unwrap().signal(), Some(Signal::TERM.as_raw()));
}

#[test]
fn a_background_job_goes_on_ignoring_ctrl_c() {
    let (mut child, _) = endless_run("trap '' INT; exec", 1);
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    child.stdout.take().unwrap().read_exact(&mut vec![0; 4 << 20]).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(0));
}

/// A run that has begun the draft of a book of so many puzzles, in place of a file that reads `old`.
fn drafting(launcher: &str, puzzles: usize, name: &str) -> (TempDir, Child) {
    let folder = folder();
    fs::write(folder.path().join("in"), format!("{PROPER}\n").repeat(puzzles)).unwrap();
    fs::write(folder.path().join(name), "old").unwrap();
    let line = format!("{launcher} ninefold print in --allow-duplicates -o {name}");
    let mut child = shell(folder.path(), &line).spawn().unwrap();
    while fs::read_dir(&folder).unwrap().count() == 2 {
        assert_eq!(child.try_wait().unwrap(), None);
    }
    (folder, child)
}

#[test]
fn a_signal_stops_a_book_and_leaves_the_old_one_and_no_draft() {
    for (signal, name) in [(Signal::HUP, "book.svg"), (Signal::INT, "book.svg"), (Signal::TERM, "book.pdf")] {
        let (folder, child) = drafting("exec env --default-signal=HUP,INT", 5000, name);
        kill_process(Pid::from_child(&child), signal).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.signal(), output.stderr), (Some(signal.as_raw()), vec![]));
        assert_eq!((read(&folder, name).as_str(), fs::read_dir(&folder).unwrap().count()), ("old", 2));
    }
}

#[test]
fn a_book_under_nohup_outlives_a_hang_up() {
    let (folder, mut child) = drafting("exec nohup", 300, "book.svg");
    kill_process(Pid::from_child(&child), Signal::HUP).unwrap();
    assert!(child.wait().unwrap().success() && read(&folder, "book.svg").ends_with("</svg>\n"));
}

#[test]
fn an_svg_may_be_larger_than_the_memory_allowed() {
    let folder = folder();
    fs::write(folder.path().join("in"), format!("{PROPER}\n").repeat(800)).unwrap();
    let line = "ulimit -d 16000; ninefold print in --allow-duplicates --pencil-marks -o book.svg";
    assert_eq!(Run::from(shell(folder.path(), line).output().unwrap()).status, 0);
    assert!(fs::metadata(folder.path().join("book.svg")).unwrap().len() > 16_000 * 1024);
}

#[test]
fn the_folder_is_opened_to_be_synced_once_the_file_has_its_name() {
    use rustix::fs::inotify::{self, CreateFlags, ReadFlags, WatchFlags};

    let (folder, watcher) = (folder(), inotify::init(CreateFlags::NONBLOCK | CreateFlags::CLOEXEC).unwrap());
    inotify::add_watch(&watcher, folder.path(), WatchFlags::MOVED_TO | WatchFlags::OPEN).unwrap();
    assert!(shell(folder.path(), "ninefold print in -o book.pdf").status().unwrap().success());
    let mut buffer = [std::mem::MaybeUninit::uninit(); 4096];
    let mut reader = inotify::Reader::new(&watcher, &mut buffer);
    let events: Vec<ReadFlags> = std::iter::from_fn(|| Some(reader.next().ok()?.events())).collect();
    assert!(events.ends_with(&[ReadFlags::MOVED_TO, ReadFlags::OPEN | ReadFlags::ISDIR]), "{events:?}");
}

#[test]
fn absurd_values_are_refused() {
    let folder = folder();
    for option in [
        "generate --count",
        "generate --skip",
        "generate --seed",
        "generate --rating",
        "generate --givens",
        "shuffle in --count",
        "count in --limit",
        "check in --limit",
        "select in --rating",
        "solve in --threads",
        "test in --timeout",
        "print in -o book.pdf --margin",
        "print in -o book.pdf --gutter",
        "print in -o book.pdf --paper",
        "print in -o book.pdf --per-page",
        "print in -o book.svg --page",
    ] {
        for value in ["", "NaN", "inf", "-0.5.", "99999999999999999999", "NaNmm", "1e30in", "1e30x1e30in"] {
            assert_eq!(fails(&folder, &format!("ninefold {option}={value}"), "").stdout, "");
        }
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn the_largest_values_that_are_allowed_work() {
    for command in ["solve", "rate", "select"] {
        assert_eq!(run(&[command, "--threads", "1024", PROPER, STUCK]), run(&[command, PROPER, STUCK]));
    }
    let most = u64::MAX.to_string();
    assert_eq!(run(&["count", "--limit", &most, TWO_WAYS]).stdout, "2\n");
    assert_eq!(run(&["generate", "--seed", &most, "--skip", &(u64::MAX - 1).to_string()]).stdout.len(), 82);
    assert_eq!(run(&["generate", "--skip", &most]).status, 2);
}

#[test]
fn a_link_that_leads_nowhere_is_an_error_unless_it_is_hidden() {
    let folder = folder();
    let run = Run::from(shell(folder.path(), "ln -s nowhere .#in; ninefold solve .").output().unwrap());
    assert_eq!((run.rows(), run.status), (vec![SOLUTION], 0));
    assert_eq!(fails(&folder, "ln -s nowhere lost; ninefold solve .", "lost: No such file").rows(), [SOLUTION]);
}
