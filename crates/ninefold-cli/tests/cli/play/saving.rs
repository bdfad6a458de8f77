//! No game is ever lost.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use rustix::process::Signal;
use tempfile::{TempDir, tempdir};

use super::window::Window;
use crate::support::*;

/// The first four cells of a file, as `ninefold show` reads them.
fn shown(home: &TempDir, name: &str) -> String {
    let shown = run(&["show", "--json", home.path().join(name).to_str().unwrap()]);
    shown.objects()[0]["values"].as_str().unwrap()[..4].into()
}

#[test]
fn a_kill_loses_no_move_and_no_undo() {
    let home = tempdir().unwrap();
    let mut window = Window::playing(&home, &[PROPER, "--save", "game"]);
    assert_eq!(window.press("ll4l6").sees("r1c4 entry 6").signal(Signal::KILL).ends(), None);
    assert_eq!(shown(&home, "game"), "5346");

    for arguments in [&["--save", "game"][..], &[PROPER, "--save", "game"], &["game"]] {
        let mut window = Window::playing(&home, arguments);
        window.press("lll").sees("r1c4 entry 6").press("u").sees("r1c4 empty").press("r").sees("r1c4 entry 6");
    }
}

#[test]
fn the_last_game_is_resumed_and_earlier_ones_are_listed() {
    let home = tempdir().unwrap();
    Window::playing(&home, &[PROPER]).press("ll4").sees("r1c3 entry 4");
    Window::playing(&home, &[STUCK]).press("l1").sees("r1c2 entry 1");
    let mut window = Window::playing(&home, &[]);
    window
        .sees("resumed")
        .press("l")
        .sees("r1c2 entry 1")
        .press("g")
        .sees("31 of 81")
        .press("\rll")
        .sees("r1c3 entry 4");
}

#[test]
fn a_new_game_puts_the_old_one_of_its_file_aside() {
    let home = tempdir().unwrap();
    Window::playing(&home, &[PROPER, "--save", "game"]).press("ll4").sees("r1c3 entry 4");
    Window::playing(&home, &[STUCK, "--save", "game"]);
    assert_eq!([shown(&home, "game"), shown(&home, "ninefold/games/game-1.json")], ["5...", "534."]);
}

#[test]
fn a_finished_game_stays_in_the_players_file() {
    let home = tempdir().unwrap();
    Window::playing(&home, &[PROPER, "--save", "game"]).press("S\r").sees("You solved");
    assert_eq!(Window::playing(&home, &["game"]).sees("Solved").press("q").ends(), Some(0));
    assert_eq!(shown(&home, "game"), "5346");
}

#[test]
fn two_windows_keep_their_own_moves() {
    let home = tempdir().unwrap();
    let mut first = Window::playing(&home, &[PROPER]);
    let mut second = Window::playing(&home, &[]);
    first.press("ll4").sees("r1c3 entry 4");
    second.press("lll6").sees("Another window");
    assert_eq!([first.press("q").ends(), second.press("q").ends()], [Some(0); 2]);
    assert_eq!([1, 2].map(|number| shown(&home, &format!("ninefold/games/game-{number}.json"))), ["534.", "53.6"]);
}

#[test]
fn a_damaged_or_newer_save_is_reported_and_kept() {
    for (text, report) in [(r#"{"format":"ninef"#, "damaged"), (r#"{"format":"ninefold-game","version":99}"#, "newer")]
    {
        let home = tempdir().unwrap();
        let file = home.path().join("ninefold/games/game-1.json");
        fs::create_dir_all(file.parent().unwrap()).and_then(|()| fs::write(&file, text)).unwrap();
        assert_eq!(Window::open(&home, &[PROPER, "--save", file.to_str().unwrap()]).sees(report).ends(), Some(2));
        assert_eq!(Window::playing(&home, &[]).sees(report).press("sq").ends(), Some(0));
        assert_eq!(fs::read_to_string(file).unwrap(), text);
    }
}

#[test]
fn a_failed_save_is_shown_until_one_works() {
    let home = tempdir().unwrap();
    let obstacle = home.path().join("folder");
    fs::write(&obstacle, "").unwrap();
    let arguments = [PROPER, "--save", "folder/game"];
    let mut window = Window::playing(&home, &arguments);
    window.press("ll4").sees("NOT SAVED").press("q").sees("Do that again");
    assert_eq!(window.press("q").sees("error: not saved").ends(), Some(2));

    let mut window = Window::playing(&home, &arguments);
    window.press("ll4").sees("r1c3 entry 4").sees("NOT SAVED");
    fs::remove_file(obstacle).unwrap();
    assert_eq!(window.press("l6q").ends(), Some(0));
    assert_eq!(shown(&home, "folder/game"), "5346");
}

#[test]
fn exports_never_replace_a_file() {
    let home = tempdir().unwrap();
    let mut window = Window::playing(&home, &[PROPER]);
    window.press("ll4e1position\r").sees("Written to position").press("e2solution.sdk\r").sees("to solution.sdk");
    window.press("e2position\r").sees("exists");
    assert_eq!([shown(&home, "position"), shown(&home, "solution.sdk")], ["534.", "5346"]);
}

#[test]
fn a_full_disk_spoils_no_save_and_leaves_no_file() {
    let home = tempdir().unwrap();
    Window::playing(&home, &[PROPER, "--save", "game"]).press("ll4").sees("r1c3 entry 4");
    let mut window = Window::of_shell(home.path(), "ulimit -f 0; ninefold play game");
    window.sees("q Quit").press("lll6").sees("r1c4 entry 6").sees("NOT SAVED: File too large");
    window.press("e1position\r").sees("position: File too large");
    assert_eq!(window.press("\x03").sees("the grid was 5346").ends(), Some(2));
    assert!(window.is_restored());
    assert_eq!((shown(&home, "game").as_str(), fs::read_dir(&home).unwrap().count()), ("534.", 1));
}

#[test]
fn a_read_only_folder_or_file_is_reported_and_the_game_goes_on() {
    let home = tempdir().unwrap();
    let allow = |path: &Path, mode| fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
    Window::playing(&home, &[PROPER, "--save", "game"]);
    allow(home.path(), 0o500);
    for arguments in ["game", PROPER] {
        let mut window = Window::of_shell(home.path(), &format!("{} ninefold play {arguments}", unprivileged()));
        window.sees("NOT SAVED: Permission denied").press("ll4").sees("r1c3 entry 4");
        assert_eq!(window.press("qq").sees("the grid was 534.").ends(), Some(2));
    }
    allow(home.path(), 0o700);
    allow(&home.path().join("game"), 0o400);
    Window::playing(&home, &["game"]).press("ll4").sees("r1c3 entry 4").sees("NOT SAVED: the file is read-only");
    assert_eq!(shown(&home, "game"), "53..");
}

#[test]
fn a_save_and_an_export_follow_links_that_lead_nowhere_yet() {
    let home = tempdir().unwrap();
    let links = [("game", "saved"), ("out", "exported")];
    links.iter().for_each(|(link, target)| std::os::unix::fs::symlink(target, home.path().join(link)).unwrap());
    Window::playing(&home, &[PROPER, "--save", "game"]).press("ll4e1out\r").sees("Written to out");
    assert!(links.iter().all(|(link, target)| home.path().join(link).is_symlink() && shown(&home, target) == "534."));
}

#[test]
fn a_hang_up_during_a_save_leaves_no_draft() {
    let home = tempdir().unwrap();
    let line = format!("exec env --default-signal=HUP ninefold play {PROPER} --save game");
    let mut window = Window::of_shell(home.path(), &line);
    window.sees("q Quit").press("ll").sees("r1c3 empty");
    // Each digit is saved, so the signal comes while a draft is there, or just after.
    while !(0..2000).any(|_| fs::read_dir(&home).unwrap().count() > 1) {
        window.press("4l6h1l2h\x1b[D\x1b[C");
    }
    window.signal(Signal::HUP);
    assert_eq!((window.ends(), fs::read_dir(&home).unwrap().count()), (None, 1));
}

#[test]
fn a_paste_that_comes_as_keys_plays_no_move() {
    let rows = |ending| (0..9).map(|row| format!("{}{ending}", &STUCK[9 * row..][..9])).collect::<String>();
    let drawn = format!("{:#}", STUCK.parse::<ninefold::Grid>().unwrap());
    for text in [STUCK, &rows("\r"), &rows("\n"), &rows("\r\n"), &drawn] {
        let home = tempdir().unwrap();
        let mut window = Window::playing(&home, &[PROPER]);
        window.press("ll").sees("r1c3 empty").press(&STUCK[..80]).sees("not a puzzle");
        window.press(text).sees("Ninefold  medium").press("l1").sees("r1c2 entry 1");
        let first = fs::read_to_string(home.path().join("ninefold/games/game-1.json")).unwrap();
        assert_eq!(ninefold_formats::save::read(&first).unwrap().record().done, 0);
    }
}

#[test]
fn a_damaged_save_is_reported_and_a_byte_order_mark_is_harmless() {
    let home = tempdir().unwrap();
    Window::playing(&home, &[PROPER, "--save", "game"]).press("ll4").sees("r1c3 entry 4");
    let save = fs::read_to_string(home.path().join("game")).unwrap();
    fs::write(home.path().join("marked"), format!("\u{feff}{save}")).unwrap();
    Window::playing(&home, &["marked"]).press("ll").sees("r1c3 entry 4").press("u").sees("r1c3 empty");

    for damaged in [&save[..save.len() / 2], &save.replace("\"done\":1", "\"done\":\"one\"")] {
        fs::write(home.path().join("damaged"), damaged).unwrap();
        assert_eq!(Window::open(&home, &["damaged"]).sees("damaged:").ends(), Some(2));
        assert_eq!(fs::read_to_string(home.path().join("damaged")).unwrap(), damaged);
    }
}

#[test]
fn a_bad_first_record_is_not_passed_over_in_silence() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("two"), format!("{}\n{STUCK}\n", &PROPER[1..])).unwrap();
    assert_eq!(Window::open(&home, &["two"]).sees("found 80").ends(), Some(2));
    Window::playing(&home, &["two", "--level", "medium"]).sees("Passed over two:1:81");
}
