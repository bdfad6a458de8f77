//! `ninefold print`.

use std::fs::{self, File};

use tempfile::TempDir;

use crate::support::{IMPOSSIBLE, PROPER, Run, STUCK, TWO_WAYS, ninefold, run};

/// A folder, and the path of a file in it that reads `old`.
fn old_file(name: &str) -> (TempDir, String) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name).to_str().unwrap().to_owned();
    fs::write(&path, "old").unwrap();
    (folder, path)
}

fn svg(arguments: &[&str]) -> String {
    let run = run(&[&["print", "-o", "-", "--format", "svg"], arguments].concat());
    assert_eq!((run.status, run.stderr.as_str()), (0, ""));
    run.stdout
}

#[test]
fn the_name_picks_the_format() {
    for (name, start) in [("book.pdf", "%PDF"), ("book.SVG", "<svg")] {
        let (folder, path) = old_file(name);
        assert_eq!(run(&["print", PROPER, STUCK, "-o", &path]).status, 0);
        assert!(fs::read(&path).unwrap().starts_with(start.as_bytes()));
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}

#[test]
fn options_reach_the_page() {
    let full = svg(&[PROPER, STUCK, "--title", "Mine", "--subtitle", "Yours", "--paper", "6x9in"]);
    for part in [">Mine<", ">Yours<", ">Easy<", ">Medium<", ">Answers 1–2<", r#"width="432pt" height="1944pt""#] {
        assert!(full.contains(part), "{part}");
    }
    let bare = svg(&[PROPER, STUCK, "--no-answers", "--no-levels", "--per-page", "1", "--page", "2"]);
    assert!(bare.contains(">Puzzle 2<"));
    assert!(!["Puzzle 1", "Answer", "Medium"].iter().any(|part| bare.contains(part)));
    assert!(svg(&[PROPER, PROPER, "--allow-duplicates"]).contains(">Puzzles 1–2<"));
}

#[test]
fn a_refusal_gives_its_cause_and_leaves_the_file_alone() {
    let turned: String = PROPER.chars().rev().collect();
    let cases: [(&[&str], i32, &str); 10] = [
        (&[TWO_WAYS], 1, "<argument 2>:1: the puzzle has more than one solution"),
        (&[IMPOSSIBLE], 1, "has no solution"),
        (&[&turned], 1, "<argument 2>:1: the puzzle is equivalent to the one at <argument 1>:1"),
        (&["absent.txt", TWO_WAYS], 2, "absent.txt"),
        (&["--title", "数独"], 2, "'数' (U+6570)"),
        (&["--per-page", "3"], 2, "1, 2, 4 or 6"),
        (&["--paper", "0x9in"], 2, "from 75 to 1200 mm"),
        (&["--margin", "20cm"], 2, "under 30 mm"),
        (&["--page", "1"], 2, "only for SVG"),
        (&["--format", "svg", "--page", "3"], 2, "1 to 2"),
    ];
    for (arguments, status, cause) in cases {
        let (folder, path) = old_file("book.pdf");
        let run = run(&[&["print", "-o", &path, PROPER], arguments].concat());
        assert!(run.status == status && run.stderr.contains(cause), "{run:?}");
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}

#[test]
fn an_input_is_never_overwritten() {
    let (folder, path) = old_file("puzzles.pdf");
    fs::write(&path, PROPER).unwrap();
    let link = folder.path().join("link.txt");
    let in_folder = run(&["print", folder.path().to_str().unwrap(), "-o", &path]);
    fs::hard_link(&path, &link).unwrap();
    let redirected = ninefold(&["print", "-o", &path]).stdin(File::open(&path).unwrap()).output().unwrap();
    for run in [in_folder, Run::from(redirected), run(&["print", link.to_str().unwrap(), "-o", &path])] {
        assert!(run.status == 2 && run.stderr.contains("also an input"), "{run:?}");
    }
    assert_eq!(fs::read_to_string(&path).unwrap(), PROPER);
}

#[cfg(unix)]
#[test]
fn a_replaced_file_keeps_its_link_and_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let (folder, path) = old_file("book.pdf");
    let link = folder.path().join("link.pdf");
    symlink(&path, &link).unwrap();
    fs::set_permissions(&path, fs::Permissions::from_mode(0o640)).unwrap();
    assert_eq!(run(&["print", PROPER, "-o", link.to_str().unwrap()]).status, 0);
    assert!(link.is_symlink() && fs::read(&path).unwrap().starts_with(b"%PDF"));
    assert_eq!(fs::metadata(&path).unwrap().permissions().mode() & 0o777, 0o640);
}

#[cfg(unix)]
#[test]
fn links_are_followed_to_a_file_that_is_not_there_yet() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    let print = |name| run(&["print", PROPER, "-o", path(name).to_str().unwrap()]).status;
    fs::create_dir(path("shelf")).unwrap();
    let links = [
        ("first.pdf", "shelf/second"),
        ("shelf/second", "book"),
        ("loop.pdf", "loop.pdf"),
        ("lost.pdf", "absent/book"),
    ];
    links.iter().for_each(|&(link, target)| std::os::unix::fs::symlink(target, path(link)).unwrap());
    assert_eq!(["first.pdf", "loop.pdf", "lost.pdf"].map(print), [0, 2, 2]);
    assert!(fs::read(path("shelf/book")).unwrap().starts_with(b"%PDF"));
    assert!(links.iter().all(|&(link, _)| path(link).is_symlink()));
}
