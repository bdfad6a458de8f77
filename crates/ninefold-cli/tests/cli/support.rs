//! Puzzles with known answers, and ways to run the binary.

use std::io::Write;
use std::process::{Command, Output, Stdio};
use std::thread;

use ninefold::Grid;
use serde_json::Value;

pub const PROPER: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
pub const SOLUTION: &str = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
/// [`SOLUTION`] less a rectangle of 1s and 3s, which can be filled in two ways.
pub const TWO_WAYS: &str = "53467891267219534819834256785976.42.42685.79.713924856961537284287419635345286179";
/// [`PROPER`] with a wrong given that clashes with no other.
pub const IMPOSSIBLE: &str = "531.7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// A medium puzzle that has no single to start with.
pub const STUCK: &str = "5....9..8.4.....6..2....9.5.51..8..9.3.....8678.2..1.3.6...183....687.....8...6.1";
pub const EMPTY: &str = ".................................................................................";

/// What a run printed, and its exit status.
#[derive(Debug, PartialEq)]
pub struct Run {
    pub stdout: String,
    pub stderr: String,
    pub status: i32,
}

impl Run {
    pub fn rows(&self) -> Vec<&str> {
        self.stdout.lines().collect()
    }

    pub fn objects(&self) -> Vec<Value> {
        self.stdout.lines().map(|row| serde_json::from_str(row).unwrap()).collect()
    }
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { stdout: text(output.stdout), stderr: text(output.stderr), status: output.status.code().unwrap() }
    }
}

/// The binary with all three streams piped, and none of the caller's colour settings.
pub fn ninefold(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ninefold"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.env_remove("NO_COLOR").env_remove("CLICOLOR").env_remove("CLICOLOR_FORCE").env("TERM", "xterm");
    command
}

pub fn run(arguments: &[&str]) -> Run {
    run_on(arguments, "")
}

pub fn run_on(arguments: &[&str], stdin: &str) -> Run {
    let mut child = ninefold(arguments).spawn().unwrap();
    let mut pipe = child.stdin.take().unwrap();
    thread::scope(|scope| {
        scope.spawn(move || pipe.write_all(stdin.as_bytes()).unwrap());
        child.wait_with_output().unwrap().into()
    })
}

pub fn solves(solution: &str, puzzle: &str) -> bool {
    solution.parse::<Grid>().unwrap().solves(&puzzle.parse().unwrap())
}

/// A shell that runs the line in `folder`, which is its home too, with the binary on its path and no input.
#[cfg(target_os = "linux")]
pub fn shell(folder: &std::path::Path, line: &str) -> Command {
    let mut command = Command::new("bash");
    command.args(["-c", line]).current_dir(folder).env("HOME", folder).env("PATH", search_path());
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped()).env_remove("CLICOLOR_FORCE");
    command
}

#[cfg(target_os = "linux")]
pub fn search_path() -> String {
    let folder = std::path::Path::new(env!("CARGO_BIN_EXE_ninefold")).parent().unwrap();
    format!("{}:{}", folder.display(), std::env::var("PATH").unwrap())
}

/// What to put before a command so that files' permissions hold for it, even if the tests run as root.
#[cfg(target_os = "linux")]
pub fn unprivileged() -> &'static str {
    if rustix::process::geteuid().is_root() { "setpriv --bounding-set=-all --inh-caps=-all" } else { "" }
}
