//! What is shown on a terminal.

use std::fs::File;
use std::io::{Read, Write};
use std::process::Command;

use rustix::pty::{OpenptFlags, grantpt, ioctl_tiocgptpeer, openpt, unlockpt};

use crate::play::window::Window;
use crate::support::*;

/// The two ends of a new terminal: its screen, and what a program writes to.
pub fn open_terminal() -> (File, File) {
    let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
    let screen = openpt(flags).unwrap();
    grantpt(&screen).and_then(|()| unlockpt(&screen)).unwrap();
    let device = ioctl_tiocgptpeer(&screen, flags).unwrap();
    (screen.into(), device.into())
}

fn show(mut command: Command) -> String {
    let (mut screen, device) = open_terminal();
    let mut child = command.stdout(device).spawn().unwrap();
    drop(command);
    let mut shown = Vec::new();
    // The screen reports the other end's closing as an error.
    screen.read_to_end(&mut shown).unwrap_err();
    child.wait().unwrap();
    String::from_utf8(shown).unwrap().replace("\r\n", "\n")
}

fn show_without_colour(arguments: &[&str]) -> String {
    let mut command = ninefold(arguments);
    command.env("NO_COLOR", "1");
    show(command)
}

fn picture(grid: &str, caption: &str) -> String {
    format!("{:#}\n{caption}\n", grid.parse::<ninefold::Grid>().unwrap())
}

#[test]
fn one_puzzle_is_drawn() {
    assert_eq!(show_without_colour(&["solve", PROPER]), picture(SOLUTION, "The only solution."));
    let broken = show_without_colour(&["solve", IMPOSSIBLE]);
    assert!(broken.contains("| 5  3  1* |") && broken.contains("No solution, though no two givens clash."), "{broken}");
    assert_eq!(show_without_colour(&["count", TWO_WAYS]), picture(TWO_WAYS, "2 solutions."));
    assert!(show_without_colour(&["solve", "--any", TWO_WAYS]).ends_with("+\nOne of several solutions.\n"));
}

#[test]
fn entries_and_clashes_are_coloured() {
    let (cyan, red) = ("\u{1b}[36m", "\u{1b}[31m");
    assert_eq!(show(ninefold(&["solve", PROPER])).matches(cyan).count(), PROPER.matches('.').count());
    assert_eq!(show(ninefold(&["solve", &PROPER.replacen('.', "5", 1)])).matches(red).count(), 2);
}

#[test]
fn several_puzzles_and_json_are_rows() {
    assert_eq!(show(ninefold(&["count", &format!("{PROPER}\n{TWO_WAYS}")])), "1\n2\n");
    assert_eq!(show(ninefold(&["solve", PROPER, PROPER])), format!("{SOLUTION}\n{SOLUTION}\n"));
    assert_eq!(show(ninefold(&["solve", "--json", PROPER])), run(&["solve", "--json", PROPER]).stdout);
}

#[test]
fn long_work_shows_progress_and_clears_it() {
    let (mut screen, device) = open_terminal();
    let child = ninefold(&["solve"]).stderr(device).spawn().unwrap();
    writeln!(child.stdin.as_ref().unwrap(), "{PROPER}").unwrap();

    let mut shown = Vec::new();
    while !shown.ends_with(b" 1 done") {
        shown.push(0);
        screen.read_exact(shown.last_chunk_mut::<1>().unwrap()).unwrap();
    }
    assert_eq!(Run::from(child.wait_with_output().unwrap()).rows(), [SOLUTION]);
    screen.read_to_end(&mut shown).unwrap_err();
    assert!(shown.ends_with(b"\x1b[2K"), "{:?}", String::from_utf8_lossy(&shown));
}

#[test]
fn a_book_shows_progress_as_it_is_read_and_as_it_is_drawn() {
    let (mut screen, device) = open_terminal();
    let mut child =
        ninefold(&["print", "--allow-duplicates", "--format", "svg", "-o", "-"]).stderr(device).spawn().unwrap();
    let mut shown = Vec::new();
    let mut sees = |text: &str| {
        while !shown.ends_with(text.as_bytes()) {
            shown.push(0);
            screen.read_exact(shown.last_chunk_mut::<1>().unwrap()).unwrap();
        }
    };
    // Each phase lasts for as long as its pipe holds it up.
    child.stdin.as_ref().unwrap().write_all(format!("{PROPER}\n").repeat(300).as_bytes()).unwrap();
    sees(" 300 done");
    drop(child.stdin.take());
    sees("%");
    sees(" pages drawn");
    assert!(child.wait_with_output().unwrap().stdout.ends_with(b"</svg>\n"));
    screen.read_to_end(&mut shown).unwrap_err();
    assert!(shown.ends_with(b"\x1b[2K"), "{:?}", String::from_utf8_lossy(&shown));
}

#[test]
fn a_step_is_drawn_with_signs_as_well_as_colours() {
    let plain = show_without_colour(&["hint", STUCK]);
    assert!(plain.contains("- is removed") && plain.contains("= is placed") && plain.contains("r9 | "), "{plain}");
    let route = run(&["hint", "--json", STUCK]).objects().remove(0);
    let placed = &route["steps"].as_array().unwrap().last().unwrap()["placements"][0]["digit"];
    assert_eq!(plain.lines().filter(|line| line.contains('|') && line.contains(&format!("={placed} "))).count(), 1);

    let coloured = show(ninefold(&["hint", STUCK]));
    assert!(coloured.contains("\u{1b}[31m-"));
    assert_eq!(anstream::adapter::strip_str(&coloured).to_string(), plain);
    assert!(!show_without_colour(&["hint", STUCK, "--detail", "name"]).contains("is removed"));
}

#[test]
fn prose_is_wrapped_only_on_a_terminal() {
    let widest = |text: &str| text.lines().map(str::len).max().unwrap();
    assert!(widest(&show_without_colour(&["explain", STUCK])) <= 80);
    assert!(widest(&run(&["explain", STUCK]).stdout) > 100);
}

#[test]
fn one_generated_puzzle_is_drawn_and_several_are_rows() {
    let order = ["generate", "--seed", "1", "--level", "easy", "--givens", "30"];
    let puzzle = run(&order).rows()[0].to_owned();
    assert_eq!(show_without_colour(&order), picture(&puzzle, &format!("Level: easy. 30 givens.\n{puzzle}")));
    let two = [&order[..], &["-n", "2"]].concat();
    assert_eq!(show(ninefold(&two)), run(&two).stdout);
}

#[test]
fn each_typed_puzzle_is_drawn_without_waiting_for_the_end() {
    let home = tempfile::tempdir().unwrap();
    let mut window = Window::of_shell(home.path(), "ninefold solve");
    let rows: String = (0..9).map(|row| format!("{}\n", &PROPER[9 * row..][..9])).collect();
    window.sees("nine rows").press(&(rows + "\n")).sees("The only solution.");
    assert_eq!(window.press(&format!("{TWO_WAYS}\n")).sees("says more").press("\x04").ends(), Some(1));
}

#[test]
fn a_drawing_that_is_too_wide_says_so() {
    let home = tempfile::tempdir().unwrap();
    for command in ["hint", "show --candidates"] {
        let line = format!("stty cols 45; ninefold {command} {STUCK}");
        Window::of_shell(home.path(), &line).resize(45, 200).sees("The grid needs a window");
    }
    assert!(!show_without_colour(&["hint", STUCK]).contains("needs a window"));
}

#[test]
fn a_book_is_announced() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(show(shell(folder.path(), &format!("ninefold print {PROPER} -o a.pdf"))), "Wrote a.pdf: 2 pages.\n");
}
