//! What the game shows and says, so that a player is never misled.

use std::fs;

use tempfile::tempdir;

use super::window::Window;
use crate::support::*;

/// Each cell has its true digit and the next, but for the first, whose other digit leaves just one solution.
fn sukaku(first_cell: &str) -> String {
    let cell = |digit: u32| -> String {
        let mark = |at| if at == digit || at == digit % 9 + 1 { char::from_digit(at, 10).unwrap() } else { '.' };
        (1..=9).map(mark).collect()
    };
    first_cell.to_owned() + &SOLUTION[1..].chars().map(|digit| cell(digit.to_digit(10).unwrap())).collect::<String>()
}

#[test]
fn a_nudge_outlines_the_house_that_it_names() {
    let home = tempdir().unwrap();
    let mut window = Window::playing(&home, &[PROPER]);
    window.press("ll1i").sees("a mistake in box 1").sees(&format!("╔{}╗", "═".repeat(17)));
    window.press("i").sees("The entry in r1c3 is wrong").sees("╔═════╗");
    window.press("ii").sees("Name it").sees("╚═");
    assert!(!window.screen().contents().contains(['₁', '₂', '₃']), "candidates would give a single away");
}

#[test]
fn a_nudge_that_speaks_of_candidates_shows_them() {
    let home = tempdir().unwrap();
    let mut window = Window::playing(&home, &[STUCK]);
    window.press("li").sees("Name it").sees("╔═").sees("notes 17");
    window.click("Esc Close").sees("q Quit");
    assert!(!window.screen().contents().contains("notes 17"));
}

#[test]
fn a_sukaku_opens_with_its_candidates_even_in_a_contest() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("marks.txt"), sukaku("1...5....")).unwrap();
    Window::playing(&home, &["marks.txt", "--contest"]).sees("notes 15");
    Window::playing(&home, &["marks.txt"]).sees("notes 15").paste(PROPER).sees("r1c1 given 5").sees("Notes by hand");
}

#[test]
fn a_broken_sukaku_is_diagnosed_and_mended_with_its_marks() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("marks.txt"), sukaku("....56...")).unwrap();
    let mut window = Window::open(&home, &["marks.txt"]);
    window.sees("2 solutions").sees("₅₆").sees("a add").press("a").sees("q Quit").sees("Notes automatic");
}

#[test]
fn going_back_on_a_clean_board_is_free_and_filling_in_notes_is_help() {
    let home = tempdir().unwrap();
    let mut window = Window::playing(&home, &[PROPER]);
    window.press("ll4b").sees("There is no mistake on the board.");
    window.press("f").sees("A game with help sets no best time.");
    Window::playing(&home, &[PROPER, "--contest"]).press("f").sees("A contest has no hints, checking or other aids.");
}

#[test]
fn a_nearly_full_grid_sets_no_best_time() {
    let home = tempdir().unwrap();
    Window::playing(&home, &[&SOLUTION.replacen('5', ".", 1)]).press("5").sees("You solved").sees("over 45 givens");
}

#[test]
fn one_stray_key_does_not_play_all_singles() {
    let home = tempdir().unwrap();
    let mut window = Window::playing(&home, &[PROPER]);
    window.press("SS").sees("This may finish the puzzle.").click("Cancel").press("u").sees("nothing to undo");
}

#[test]
fn a_note_brings_hidden_notes_into_sight() {
    let home = tempdir().unwrap();
    Window::playing(&home, &[PROPER]).press("llv").sees("Notes hidden").press(" 4").sees("Notes shown").sees("notes 4");
}

#[test]
fn keys_work_on_cyrillic_and_greek_layouts_and_a_name_keeps_its_letters() {
    let home = tempdir().unwrap();
    let mut window = Window::playing(&home, &[PROPER]);
    window.press("дд4").sees("r1c3 entry 4").press("г").sees("Undid the move in r1c3.");
    window.press("ρ").sees("r1c3 entry 4").press("у1игра").sees("> игра");
}

#[test]
fn the_game_after_one_that_came_with_marks_has_the_notes_that_the_player_chose() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("marks.txt"), sukaku("1...5....")).unwrap();
    Window::playing(&home, &[PROPER]).press("a").sees("Notes automatic");
    Window::playing(&home, &["marks.txt"]).sees("notes 15");
    Window::playing(&home, &[PROPER]).sees("r1c1 given 5").sees("Notes automatic");
}

#[test]
fn an_exported_position_keeps_its_notes_or_says_that_it_does_not() {
    let home = tempdir().unwrap();
    let mut window = Window::playing(&home, &[PROPER]);
    window.press("ll 4e1part.ss\r").sees("Written to part.ss, without the notes");
    window.press("e1whole\r").sees("Written to whole");
    Window::playing(&home, &["whole"]).press("ll").sees("notes 4").press("u").sees("Undid the move in r1c3.");
}
