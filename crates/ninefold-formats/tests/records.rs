//! No record, answer or rule of a file goes missing without a word.

mod support;

use ninefold::{Cell, Digit, Grid};
use ninefold_formats::read_all;
use support::{PUZZLE, SOLUTION, read};

#[track_caller]
fn assert_refused(text: &str, words: &str) {
    let found = read(text);
    assert!(found.len() == 1 && found[0].contains(words), "{found:?} from\n{text}");
}

fn in_rows(cells: &str) -> String {
    (0..9).map(|row| format!("{}\n", &cells[9 * row..9 * row + 9])).collect()
}

fn solutions(text: &str) -> Vec<Option<String>> {
    let batch = read_all(text.replace("<P>", PUZZLE).replace("<S>", SOLUTION).as_bytes()).unwrap();
    batch.records().map(|record| record.unwrap().solution().map(|grid| grid.unwrap().to_string())).collect()
}

#[test]
fn a_row_that_has_lost_its_puzzle_is_still_a_row() {
    for (cell, found) in [("", "nothing"), ("NA", "\"NA\""), ("#N/A", "\"#N/A\""), ("lost", "\"lost\"")] {
        let message = format!("3:3: expected a puzzle, found {found}");
        assert_eq!(read(&format!("id,puzzle\n1,<P>\n2,{cell}\n3,<P>\n")), ["P <1>", &message, "P <3>"]);
    }
}

#[test]
fn a_line_with_letters_for_blanks_is_not_a_title() {
    let found = read(&format!("<P>\n{}\n<P>\n", PUZZLE.replace('.', "o")));
    assert_eq!((found.len(), &*found[0], &*found[2]), (3, "P", "P"));
}

#[test]
fn a_list_that_is_cut_short_is_reported() {
    for text in ["[\"<P>\",", "[\n\"<P>\",\n", "[{\"puzzle\": \"<P>\"},", "puzzles = [\n'<P>',\n"] {
        let found = read(text);
        assert!(found.len() == 2 && found[0] == "P" && !found[1].starts_with('P'), "{found:?} from {text}");
    }
}

#[test]
fn a_solution_beside_or_under_its_puzzle_belongs_to_it() {
    let grids = format!("{}\n{}", in_rows(PUZZLE), in_rows(SOLUTION));
    for text in ["<P>\n<S>\n", "<P> <S>\n", "puzzle,answer\n<P>,<S>\n", r#"{"puzzle":"<P>","solution":"<S>"}"#, &grids]
    {
        assert_eq!(solutions(&format!("{text}\n{text}")), [Some(SOLUTION.into()), Some(SOLUTION.into())], "{text}");
    }
    let ones = "1".repeat(81);
    assert_eq!(solutions(&format!("puzzle,solution\n<P>,{ones}\n")), [Some(ones)]);
    let wide: String = SOLUTION.chars().map(|digit| char::from_u32(digit as u32 + 0xfee0).unwrap()).collect();
    assert_eq!(solutions(&format!("<P>,{wide}\nTotal,1\n")), [Some(SOLUTION.into())]);
    assert_eq!(solutions("<P>\n# ---\n<S>\n"), [None, None]);
}

#[test]
fn a_column_of_entries_is_the_players_digits() {
    let entered = PUZZLE.replacen('.', "4", 1);
    for name in ["entries", "values"] {
        let batch = read_all(format!("puzzle,{name}\n{PUZZLE},{entered}\n").as_bytes()).unwrap();
        let grid = *batch.records().next().unwrap().unwrap().grid();
        assert_eq!((grid.puzzle().to_string(), grid.to_string()), (PUZZLE.into(), entered.clone()));
    }
    assert_refused(&format!("puzzle,values\n<P>,6{}\n", &PUZZLE[1..]), "the entries change the given in r1c1");
}

#[test]
fn a_variant_is_refused_by_name() {
    let zeros = PUZZLE.replace('.', "0");
    let cases = [
        (r#"{"puzzle": "<P>", "variant": "killer"}"#.into(), "killer cages"),
        (r#"{"puzzle": "<P>", "cages": [{"sum": 3, "cells": ["r1c1", "r1c2"]}]}"#.into(), "killer cages"),
        (r#"{"givens": "<P>", "diagonal": true}"#.into(), "diagonals"),
        (r#"{"puzzle": "<P>", "type": "xv"}"#.into(), "XV sums"),
        (format!(r#"{{"givens": "<P>", "regions": "{SOLUTION}"}}"#), "jigsaw regions"),
        (r#"{"format": "ninefold-game", "version": 2, "puzzle": "<P>"}"#.into(), "a newer Ninefold"),
        ("puzzle,type\n<P>,Windoku\n".into(), "windoku windows"),
        (format!("https://www.sudokuwiki.org/SudokuX.aspx?bd={zeros}"), "diagonals"),
        (format!("Jigsaw Sudoku 7\n{}", in_rows(&PUZZLE.replace(['5', '3'], "."))), "jigsaw regions"),
    ];
    for (text, rule) in cases {
        let text: String = text;
        assert_refused(&text, rule);
    }
}

#[test]
fn words_about_a_classic_puzzle_refuse_nothing() {
    for text in [
        r#"{"puzzle": "<P>", "variant": "classic", "cages": [], "diagonal": false}"#,
        r#"{"puzzle": "<P>", "rules": "Each row, column and box must contain the digits 1 to 9."}"#,
        r#"{"puzzle": "<P>", "constraints": {"diagonal": false}, "box": [120, 40, 500, 420]}"#,
        "https://www.king.com/play?p=<P>",
        "puzzle,type,region\n<P>,daily,Europe\n",
    ] {
        assert_eq!(read(text), ["P"], "{text}");
    }
    assert_eq!(read("<P> # a killer sudoku, they say"), ["P <a killer sudoku, they say>"]);
}

#[test]
fn words_in_a_grid_are_a_remark_after_a_row_and_an_error_inside_one() {
    let spaced = in_rows(PUZZLE).replace("", " ").replace(" \n ", "\n");
    assert_eq!(read(&format!("{} (Tuesday)\n", spaced.trim())), ["P <Tuesday>"]);
    for header in ["640x480:24 JPG", "816x612:24 JPG", "12 5 25 10:30 am"] {
        assert!(read(&format!("{header}\n{}\n", spaced.trim()))[0].starts_with('P'), "{header}");
    }
    let sheet = spaced.trim().replace(' ', ",").replace('.', "").replacen('7', "about 7", 1);
    assert_eq!(read(&sheet), ["1:7: expected 1 to 9 or a blank, found \"about 7\""]);
}

#[test]
fn other_programs_own_files_are_read() {
    let grid: Grid = PUZZLE.parse().unwrap();
    let each = |cell: &dyn Fn(Cell, u8) -> String| -> String {
        Cell::all().zip(grid.to_values()).map(|(place, value)| cell(place, value)).collect()
    };
    let rows: Vec<String> = in_rows(PUZZLE)
        .lines()
        .map(|row| format!("|{}|\n", [0, 3, 6].map(|at| row[at..at + 3].replace("", " ")).join("|")))
        .collect();
    let bands: Vec<String> = rows.chunks(3).map(<[String]>::concat).collect();
    let hodoku =
        format!(".-------.-------.-------.\n{}'-------'-------'-------'\n", bands.join(":-------+-------+-------:\n"));
    let open_sudoku = |version: u8, attribute: &str, notes: &str| {
        let cells = each(&|_, value| format!("{value}|{notes}{}|", u8::from(value == 0)));
        format!("<opensudoku><game {attribute}=\"version: {version}&#10;{cells}\"/></opensudoku>")
    };
    let gnome = each(&|cell, value| {
        let position = [cell.row().offset(), cell.column().offset()];
        format!(r#"{{"position": {position:?}, "value": {value}, "fixed": {}, "earmarks": []}},"#, value > 0)
    });
    for text in [
        hodoku,
        open_sudoku(4, "data", "0|0|"),
        open_sudoku(5, "cells_data", "0|0|0|"),
        format!("S9B{}", each(&|_, value| format!("0{value}"))),
        format!(r#"{{"difficulty_category": "Easy", "cells": [{}]}}"#, gnome.trim_end_matches(',')),
        format!("https://example.com/puzzles/solo.html#3x3:{SOLO}"),
    ] {
        assert_eq!(read(&text), ["P"], "{text}");
    }
}

/// [`PUZZLE`] as Simon Tatham's Solo describes it.
const SOLO: &str = "5_3b7d6b1_9_5d9_8d6a8c6c3_4b8a3b1_7c2c6a6d2_8d4_1_9b5d8b7_9";

#[test]
fn a_move_in_a_save_of_solo_is_an_entry() {
    let fields = [
        ("SAVEFILE", "Simon Tatham's Portable Puzzle Collection"),
        ("GAME", "Solo"),
        ("PARAMS", "3x3"),
        ("DESC", SOLO),
        ("NSTATES", "3"),
        ("STATEPOS", "2"),
        ("MOVE", "R2,0,4"),
        ("MOVE", "R3,0,6"),
    ];
    let text: String = fields.iter().map(|(key, value)| format!("{key:8}:{}:{value}\n", value.len())).collect();
    let mut expected: Grid = PUZZLE.parse().unwrap();
    expected.set_entry("r1c3".parse().unwrap(), Digit::new(4).unwrap());
    assert_eq!(read_all(text.as_bytes()).unwrap().records().next().unwrap().unwrap().grid(), &expected);
}

#[test]
fn a_file_of_full_grids_keeps_them_all_after_a_bad_first_line() {
    assert_eq!(read("NA\n<S>\n<S>\n").len(), 3);
    assert_eq!(read("NA\n<S>\n<P>\n<S>\n").len(), 2);
}

fn sound_records(text: &str) -> Vec<bool> {
    read(text).iter().map(|found| found.starts_with('P')).collect()
}

#[test]
fn titles_and_comments_are_no_lost_records() {
    for text in [
        "Puzzles\n<P>\nHard ones\n<P>",
        "Puzzle\n<P>\nPuzzle 2\n<P>\nRating 3.2",
        "Puzzles\ncollected by me\n<P>\n<P>",
        "Collected Jan 5, 2020\n<P>,1.2\nHard ones, from the Times\n<P>,hard",
        "<P>: 3\n<P>: 4\nSolved: 2",
        "id,puzzle\n1,<P>\n#comment, here\n2,<P>",
        "name,puzzle\nA,<P>\nTotal,<P>\nTotal,2",
        "Multiple\n<P>\nInvalid\n<P>",
        "Ratings = [1, 2)\n<P>\n[Easy\n<P>",
        "Hi\n<P>\nPhone: 555-123-4567\n<P>\n\nAnn\nTel 0123 456 789",
        r#"{"puzzles": [[1, "<P>", "easy"], [2, "<P>", "hard"]]}"#,
        r#"{"chat": [{"role": "system", "content": "Solve"}, {"content": "<P>"}, {"content": "<P>"}]}"#,
    ] {
        assert_eq!(sound_records(text), [true, true], "{text}");
    }
}

#[test]
fn a_fault_in_json_costs_one_record() {
    for text in [
        r#"{"puzzle": {"0": "<P>", "1": null, "2": "<P>"}}"#,
        r#"{"data": [[1, "<P>"], [2, null], [3, "<P>"]]}"#,
        r#"[{"puzzle":"<P>"},{"puzzle":"<P>",{"puzzle":"<P>"}]"#,
        r#"{"puzzle":"<P>"}{"puzzle":"<P>",}{"puzzle":"<P>"}"#,
    ] {
        assert_eq!(sound_records(text), [true, false, true], "{text}");
    }
}

#[test]
fn an_unsure_sign_of_a_variant_refuses_only_an_improper_puzzle() {
    let fields = [
        r#""rules": "Digits rise along lines.""#,
        r#""variant": "original""#,
        r#""category": "Killer""#,
        r#""window": "main""#,
        r#""ratio": 1"#,
        r#""title": "Killer 12""#,
        r#""comment": "Tuesday (diagonal)""#,
    ];
    let texts = fields.map(|field| format!(r#"{{"puzzle": "<P>", {field}}}"#));
    for text in texts.iter().map(String::as_str).chain(["https://example.com/windows/sudoku?p=<P>"]) {
        assert_eq!(sound_records(text), [true], "{text}");
        assert_refused(&text.replace("<P>", &PUZZLE.replace(['5', '3'], ".")), "another rule");
    }
}

#[test]
fn an_attempt_is_never_taken_for_the_solution_or_for_none() {
    let attempt = |text: &str| {
        let batch = read_all(text.replace("<P>", PUZZLE).replace("<S>", SOLUTION).as_bytes()).unwrap();
        batch.records().next().unwrap().unwrap().attempt().unwrap().map(|grid| grid.to_string()).ok()
    };
    for value in ["\"\"", "null", "false"] {
        assert_eq!(attempt(&format!(r#"{{"puzzle": "<P>", "solution": "<S>", "attempt": {value}}}"#)), None);
    }
    assert_eq!(attempt("puzzle,solution,attempt\n<P>,<S>,\n"), None);
    for name in ["prediction", "output"] {
        assert_eq!(attempt(&format!("puzzle,{name},solution\n<P>,<P>,<S>\n")), Some(PUZZLE.into()));
    }
    assert_eq!(attempt(r#"{"puzzle": "<P>", "attempt": "Puzzle: <P>\nAnswer: <S>"}"#), Some(SOLUTION.into()));
}
