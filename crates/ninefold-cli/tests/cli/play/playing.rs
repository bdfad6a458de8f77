//! Keys, clicks, hints and what is drawn.

use std::fs;

use rand::{RngExt, SeedableRng};
use rustix::process::Signal;
use tempfile::tempdir;

use super::window::Window;
use crate::support::*;

#[test]
fn a_game_is_won_by_keyboard_and_its_time_is_kept() {
    let home = tempdir().unwrap();
    let mut window = Window::playing(&home, &[PROPER]);
    window.sees("r1c1 given 5").press("1").sees("r1c1 is a given");
    // The last two cells are givens, so the game ends before them.
    for (digit, place) in SOLUTION[..79].chars().zip(1..) {
        window.press(&format!("{digit}{}", if place % 9 == 0 { "hhhhhhhhj" } else { "l" }));
    }
    assert_eq!(window.sees("A new best time!").press("q").ends(), Some(0));
    Window::playing(&home, &[]).press("g").sees("no other unfinished game").press("t").sees("easy         0:");
}

#[test]
fn notes_checking_and_undo() {
    let home = tempdir().unwrap();
    let mut window = Window::playing(&home, &[PROPER]);
    window.press("\x1b[C\x1b[C 14").sees("notes 14").sees("₁₄").press(" 1").sees("banned 1");
    window.press(" 5").sees("! clashes").press("2c").sees("against the solution").sees("× wrong");
    window.press("j7b").sees("Undid 3 moves, to before your first mistake.").press("k").sees("r1c3 empty");
    window.press("jr").sees("Redid the move in r1c3.").sees("r1c3 entry 5");
    window.press("Ra").sees("notes 124").press("v").sees("Notes hidden").press("p").sees("The clock is stopped");
    assert!(!window.sees("Paused").press("5").sees("The game is paused.").screen().contents().contains("┃  5  │"));
    window.press("p?").sees("Back to my first mistake").press("S\r").sees("You solved").sees("with help");
}

#[test]
fn the_mouse_plays_too() {
    let home = tempdir().unwrap();
    let mut window = Window::playing(&home, &[PROPER]);
    window.click_at(0, 18, 3).sees("r1c3 empty").click("[4]").sees("r1c3 entry 4").click("Undo").sees("r1c3 empty");
    window.resize(130, 45).sees("[ 5 ]").press("a").sees("notes 124");
    window.click_at(2, 23, 4).sees("banned 2").click("Keys").click("Play one single").sees(" entry ");
    assert_eq!(window.sees("? Keys  q Quit").click("q Quit").ends(), Some(0));
}

#[test]
fn a_hint_goes_from_a_nudge_to_its_move() {
    let home = tempdir().unwrap();
    let steps = run(&["hint", "--json", STUCK]).objects().remove(0)["steps"].as_array().unwrap().clone();
    let (name, placed) = (steps[0]["name"].as_str().unwrap(), &steps.last().unwrap()["placements"][0]);
    let mut window = Window::playing(&home, &[STUCK]);
    window.press("i").sees(steps[0]["nudge"].as_str().unwrap()).sees("Name it");
    assert!(!window.screen().contents().contains(name));
    window.press("i").sees(name).press("i").sees("- is removed").sees("r9 | ");
    window.resize(130, 45).sees("[ 5 ]").sees("- is removed").press("i");
    for (step, number) in steps.iter().zip(1..).skip(1) {
        window.sees(&format!("Step {number} of")).sees("Name it").press("i").sees(step["name"].as_str().unwrap());
        window.press("i").sees("Apply").press("i");
    }
    window.sees(&format!("{} entry {}", placed["cell"].as_str().unwrap(), placed["digit"]));
}

#[test]
fn a_long_explanation_scrolls() {
    let home = tempdir().unwrap();
    let evil = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
    let mut window = Window::playing(&home, &[evil]);
    window.press("iii").sees("Step 1 of").click("↓ More").sees("↑ Back");
    assert!(!window.screen().contents().contains("Step 1 of"));
    window.press("\x1b[5~").sees("Step 1 of");
}

#[test]
fn a_hint_finds_a_mistake_first() {
    let home = tempdir().unwrap();
    let mut window = Window::playing(&home, &[PROPER]);
    window.press("ll1ji").sees("a mistake in box 1").press("i").sees("The entry in r1c3 is wrong");
    window.press("i").sees("r1c3 empty");
}

#[test]
fn a_contest_has_no_aids_and_ends_at_a_wrong_digit() {
    let home = tempdir().unwrap();
    let mut window = Window::playing(&home, &[PROPER, "--contest"]);
    window
        .press("i")
        .sees("A contest has no hints")
        .press("e2answer\r")
        .sees("> answer")
        .sees("A contest has no hints");
    window.click("Esc Close").press("ll1").sees("Contest lost");
    assert!(!home.path().join("answer").exists());
}

#[test]
fn a_digit_that_slipped_to_the_next_cell_is_moved_back() {
    let home = tempdir().unwrap();
    let mut window = Window::open(&home, &[&PROPER.replacen("53..7.", "53...7", 1)]);
    window.sees("Compare the marked cells").sees("a move the 7 from").sees("r1c6 to r1c5").press("a").sees("q Quit");
    window.press("llll").sees("r1c5 given 7");
}

#[test]
fn a_broken_puzzle_is_diagnosed_and_mended() {
    let home = tempdir().unwrap();
    let mut window = Window::open(&home, &[IMPOSSIBLE]);
    window.sees("No solution").click("change r1c3").sees("r1c1 given 5");
    window
        .press("n7")
        .sees("your own puzzle")
        .press(TWO_WAYS)
        .press("\r")
        .sees("2 solutions")
        .press("a")
        .sees("q Quit");
    window.paste("nonsense").sees("not a puzzle").paste(STUCK).sees("Ninefold  medium");
}

#[test]
fn a_puzzle_comes_from_a_level_or_a_folder() {
    let home = tempdir().unwrap();
    Window::playing(&home, &["--level", "hard"]).sees("Ninefold  hard").press("n1").sees("Ninefold  beginner");
    fs::create_dir(home.path().join("pack")).unwrap();
    fs::write(home.path().join("pack/a.txt"), PROPER).unwrap();
    fs::write(home.path().join("pack/b.json"), format!(r#"{{"puzzle":"{STUCK}","title":"x\u001b[2Jy"}}"#)).unwrap();
    Window::playing(&home, &["pack", "--filter", "b", "--random"]).sees(r"medium  x\u{1b}[2Jy");
    Window::playing(&home, &["pack", "--level", "medium"]).sees("Ninefold  medium");
    assert_eq!(Window::open(&home, &["pack", "--level", "evil"]).sees("no evil puzzle").ends(), Some(2));
}

#[test]
fn a_tiny_terminal_says_so() {
    let home = tempdir().unwrap();
    let mut window = Window::playing(&home, &[PROPER]);
    window.resize(40, 10).sees("too small: 40x10").resize(80, 24).sees("r1c1 given 5");
}

#[test]
fn no_color_is_honoured() {
    let home = tempdir().unwrap();
    for (value, is_coloured) in [("", true), ("1", false)] {
        let mut window = Window::with_variables(home.path(), &[PROPER], &[("NO_COLOR", value)]);
        let screen = window.sees("q Quit").screen();
        let mut cells = (0..24).flat_map(|row| (0..80).filter_map(move |column| screen.cell(row, column)));
        assert_eq!(cells.any(|cell| cell.fgcolor() != vt100::Color::Default), is_coloured);
        assert!(screen.cell(3, 6).unwrap().inverse());
    }
}

#[test]
fn the_terminal_is_restored() {
    let home = tempdir().unwrap();
    for way in [Ok("q"), Ok("\x03"), Err(Signal::TERM), Err(Signal::INT)] {
        let mut window = Window::playing(&home, &[PROPER]);
        assert!(!window.is_restored());
        match way {
            Ok(keys) => window.press(keys),
            Err(signal) => window.signal(signal),
        };
        assert_eq!(window.ends(), Some(0));
        assert!(window.is_restored(), "{way:?}");
    }
}

#[test]
fn a_pipe_is_refused() {
    let refused = run(&["play", PROPER]);
    assert!(refused.status == 2 && refused.stderr.contains("needs a terminal"), "{refused:?}");
}

#[test]
fn no_jumble_of_keys_and_clicks_breaks_the_game() {
    const KEYS: &[u8] = b"0123456789 hjklhjkliiiiurbRafFvcsSLpngte?\r\r\x7f";
    for (seed, (columns, rows)) in (0..).zip([(80, 24), (104, 42), (200, 60)]) {
        let (home, mut random) = (tempdir().unwrap(), rand_xoshiro::SplitMix64::seed_from_u64(seed));
        let mut window = Window::playing(&home, &[STUCK]);
        window.resize(columns, rows);
        for _ in 0..12 {
            for _ in 0..10 {
                window.press(&char::from(KEYS[random.random_range(0..KEYS.len())]).to_string());
            }
            // Not on the bottom rows, where Quit is.
            window.click_at(0, random.random_range(0..columns.into()), random.random_range(0..17));
            window.press("\x1b[27u");
        }
        assert_eq!(window.press("\x03").ends(), Some(0), "{}", window.screen().contents());
    }
}

#[test]
fn a_puzzle_comes_from_a_pipe() {
    let home = tempdir().unwrap();
    let mut window = Window::of_shell(home.path(), &format!("echo {STUCK} Sunday | ninefold play"));
    window.sees("medium").press("l1").sees("r1c2 entry 1");
}
