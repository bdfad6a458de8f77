//! Outputs that a change to the code's structure must leave as they are, byte for byte.
//!
//! Each line of `tests/golden/commands.txt` has a checksum and a shell command, which runs in that folder. To see what
//! has changed, run the command with a binary from before. To accept it, run this test with `UPDATE_GOLDEN=1`.

use std::{env, fs, path::Path};

use crate::support::{Run, shell};

/// The checksum of a command's output, its exit status and its messages, in that order.
fn checksum(folder: &Path, command: &str) -> String {
    let all = format!("{{ messages=$({{ {command}; }} 2>&1 >&3); echo $? \"$messages\"; }} 3>&1 | cksum");
    let run = Run::from(shell(folder, &all).output().unwrap());
    run.stdout.split_whitespace().collect::<Vec<_>>().join("/")
}

#[test]
fn outputs_are_as_they_were() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/golden");
    let listed = fs::read_to_string(folder.join("commands.txt")).unwrap();
    let commands = listed.lines().map(|line| line.split_once(' ').unwrap().1);
    let found: Vec<String> = commands.map(|command| format!("{} {command}", checksum(&folder, command))).collect();
    if env::var_os("UPDATE_GOLDEN").is_some() {
        return fs::write(folder.join("commands.txt"), found.join("\n") + "\n").unwrap();
    }
    let changed: Vec<_> = listed.lines().zip(&found).filter(|(listed, found)| listed != found).collect();
    assert!(changed.is_empty(), "these outputs have changed: {changed:#?}");
}
