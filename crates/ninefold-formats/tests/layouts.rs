//! One puzzle as people type, print and save it.

mod support;

use ninefold_formats::read_all;
use support::{PUZZLE, SOLUTION, read};

fn rows(blank: &str, between: &str) -> Vec<String> {
    rows_of(PUZZLE, blank, between)
}

fn rows_of(grid: &str, blank: &str, between: &str) -> Vec<String> {
    let cells: Vec<String> = grid.chars().map(|symbol| symbol.to_string().replace('.', blank)).collect();
    cells.chunks(9).map(|row| row.join(between)).collect()
}

/// Each row in `frame`, where `{}` stands for its cells and `{n}` for its number.
fn framed(blank: &str, between: &str, frame: &str) -> String {
    let row = |(index, row): (usize, &String)| frame.replace("{n}", &(index + 1).to_string()).replace("{}", row) + "\n";
    rows(blank, between).iter().enumerate().map(row).collect()
}

fn grid(blank: &str, between: &str) -> String {
    framed(blank, between, "{}")
}

/// A picture with these three borders, and `rule` between the bands.
fn boxed(blank: &str, [left, inner, right]: [&str; 3], rule: &str) -> String {
    let row = |row: &String| {
        let cells: Vec<String> = row.split(',').map(String::from).collect();
        format!("{left}{}{right}\n", cells.chunks(3).map(|three| three.join(" ")).collect::<Vec<_>>().join(inner))
    };
    rows(blank, ",").chunks(3).map(|band| band.iter().map(row).collect::<String>()).collect::<Vec<_>>().join(rule)
}

#[track_caller]
fn assert_is_puzzle(text: &str) {
    let found = read(text);
    assert!(found.len() == 1 && found[0].split(' ').next() == Some("P"), "{found:?} from\n{text}");
}

#[test]
fn any_blank_goes_with_any_separator() {
    for between in ["", " ", "  ", ",", ", ", ";", "\t", "|", " | "] {
        for blank in ["0", ".", "_", "*", "x", "X", "-", "?", "·"] {
            assert_is_puzzle(&grid(blank, between));
            assert_is_puzzle(&rows(blank, between).join(between));
        }
    }
    for between in [",", ";", "\t", "|", "\",\""] {
        for blank in ["", " ", "-1", "None", "null", "NaN", "0.0"] {
            assert_is_puzzle(&framed(blank, between, if between.contains('"') { "\"{}\"" } else { "{}" }));
        }
    }
    assert_is_puzzle(&PUZZLE.replace('.', " "));
    assert_is_puzzle(&grid(" ", ""));
}

#[test]
fn headings_and_margins_are_not_cells() {
    let headings = ["Puzzle 12", "2024-01-31", "31.1.2024", "31.01.2024", "20240131", "No. 4711, 3 May 2024", "7"];
    for heading in headings.into_iter().chain(["1 2 3 4 5 6 7 8 9", "A,B,C,D,E,F,G,H,I", "=========", "# 123456789"]) {
        for body in [grid(".", ""), grid("0", " "), grid("", ","), "<P>\n".into()] {
            assert_is_puzzle(&format!("{heading}\n{body}"));
            assert_is_puzzle(&format!("\n{heading}\n\n{body}\nPage 1 of 9\n"));
        }
    }
    assert_is_puzzle(&format!("Monday,,,,,,,,\n,,,,,,,,\n{},,,,,,,,\n,,,,,,,,\n", grid("", ",")));
    assert_is_puzzle(&format!(",1,2,3,4,5,6,7,8,9\n{}", framed("", ",", "{n},{}")));
    for frame in ["{},", ",{}", ",,{},,", "Row {n}: {}", "r{n},{}", "{n},{}", "{}\n", "{} # row {n}", "> {}"] {
        assert_is_puzzle(&framed("0", ",", frame));
    }
    assert_is_puzzle(&framed("", ",", ",{},"));
}

#[test]
fn frames_are_not_cells() {
    assert_is_puzzle(&boxed(".", ["│ ", " │ ", " │"], "├───────┼───────┼───────┤\n"));
    assert_is_puzzle(&boxed(" ", ["| ", " | ", " |"], "+-------+-------+-------+\n"));
    assert_is_puzzle(&boxed("-", ["", " | ", ""], "------+-------+------\n"));
    assert_is_puzzle(&boxed("0", ["", " | ", ""], "- - - - - - - - - - -\n"));
    assert_is_puzzle(&boxed(".", ["", "   ", ""], "\n"));
    assert_is_puzzle(&format!("|a|b|c|d|e|f|g|h|i|\n{}|\n{}", "|---".repeat(9), framed(" ", " | ", "| {} |")));
    assert_is_puzzle(&framed(" ", " │ ", "║ {} ║\n╟───┼───┼───╫───┼───┼───╫───┼───┼───╢"));
}

#[test]
fn programs_print_the_same_puzzle() {
    let numpy = framed("0", ". ", " [{}.]");
    let saved = framed("0", ".000000000000000000e+00 ", "{}.000000000000000000e+00");
    let pretty = format!("[\n  [\n    {}\n  ]\n]", rows("0", ",\n    ").join("\n  ],\n  [\n    "));
    for text in [
        format!("[{}]", numpy.trim()),
        format!("array([{}], dtype=int8)", framed("0", ", ", "       [{}],").trim()),
        format!("int grid[9][9] = {{\n{}}};", framed("0", ", ", "    {{}}, // row {n}")),
        format!("board = [\n{}]", framed(".", "', '", "    ['{}'],")),
        format!("board = [{}]", rows("0", ", ").join(", ")),
        format!("[{}]", rows("0", " ").chunks(4).map(|rows| rows.join(" ")).collect::<Vec<_>>().join("\n ")),
        format!("[\"{}\"]", rows(".", "").join("\", \"")),
        format!("{{\"board\": [\"{}\"]}}", rows(".", "").join("\", \"")),
        format!("{{\n  \"solution\": \"<S>\",\n  \"grid\": {pretty}\n}}"),
        format!("{{\"new\": {{\"grids\": [{{\"value\": {pretty}, \"solution\": \"<S>\"}}]}}}}"),
        framed("0", ",0;", "{},0"),
        framed("0", " ", "{};"),
        rows("0", "").join(" "),
        rows(".", "").join("/"),
        "puzzle = '<P>'".into(),
        "<sudokus><sudoku data='<P>'/></sudokus>".into(),
        "<a><puzzle>\n<P>\n</puzzle><solution><S></solution></a>".into(),
        pretty,
        saved,
    ] {
        assert_is_puzzle(&text);
    }
}

#[test]
fn a_solution_is_not_a_second_puzzle() {
    assert_eq!(read("7 <P> <S> easy\n<S>,<P>\n<S>"), ["P <7> <easy>", "P", SOLUTION]);
    assert_eq!(read(&format!("{}\nSolution:\n{}", grid(".", " "), rows_of(SOLUTION, "", " ").join("\n"))), ["P"]);
}

#[test]
fn a_solution_is_known_beside_any_layout() {
    let cells = rows("0", " ").join(" ");
    for text in ["Puzzle: <P>\nSolution: <S>", "{\"a\": \"<S>\", \"b\": \"<P>\"}", &format!("{cells},<S>")] {
        assert_eq!(read(text), ["P"]);
    }
}

#[test]
fn each_cell_may_have_a_column() {
    let names = |prefix| (0..81).map(|number| format!("{prefix}{number}")).collect::<Vec<_>>().join(",");
    let (cells, solution) = (rows("", ",").join(","), rows_of(SOLUTION, "", ",").join(","));
    assert_eq!(read(&format!(",{}\n0,{cells}\n1,{cells}", names(""))), ["P", "P"]);
    assert_eq!(read(&format!("id,{},{}\n7,{cells},{solution}", names("p"), names("s"))), ["P <7>"]);
}

#[test]
fn columns_are_known_by_name() {
    let table = "Export\nSolution;Title;Quiz;ID\n\n<S>;\"a; \"\"b\"\"\nc\";<P>;7\n;;;\n<S>;;6,9E+78;8\n<S>;;;9\nTotal;;<S>;\nThe end\n";
    let found = read(table);
    assert_eq!(found[0], "P <7> <a; \"b\"\nc>");
    assert!(found[1].starts_with("7:86: expected 81 cells, found a rounded number"), "{found:?}");
    assert_eq!(found[2..], ["8:84: expected a puzzle, found nothing"]);
}

#[test]
fn collections_keep_their_order_and_labels() {
    let two = format!("Grid 01\n{}Grid 02\n{}{}", grid("0", ""), grid("0", ""), grid("0", ""));
    assert_eq!(read(&two), ["P <Grid 01>", "P <Grid 02>", "P"]);
    assert_eq!(
        read("[\n{\"id\": 1, \"puzzle\": \"<P>\"},\n{\"name\": \"b\", \"puzzle\": \"<P>\"}\n]"),
        ["P <1>", "P <b>"]
    );
    assert_eq!(read("[\"<P>\", \"<P>\"]"), ["P", "P"]);
    assert_eq!(read(&format!("[{}]", vec!["\"<P>\""; 2000].join(","))), ["P"; 2000]);
}

#[test]
fn later_grids_add_entries() {
    let (givens, state) = (grid(".", ""), grid(".", "").replacen('.', "4", 1));
    let played = [PUZZLE.replacen('.', "+4", 1)];
    assert_eq!(read(&format!("[Puzzle]\n{givens}\n[State]\n{state}")), played);
    assert_eq!(read(&format!("*-----------*\n{givens}*-----------*\n\n*-----------*\n{state}*-----------*")), played);
    assert_eq!(read(&played[0]), played);
}

#[test]
fn a_malformed_grid_is_one_bad_record_and_the_next_is_read() {
    let good = grid(".", " ");
    for (bad, message) in [
        (good.replacen('9', "g", 1), "2:9: expected 1 to 9 or a blank, found \"g\""),
        (good.replacen('9', "19", 1), "2:9: expected 1 to 9 or a blank, found \"19\""),
        (good.replacen("9 ", "", 1), "2:16: expected 9 cells in a row, found 8"),
        (good.replacen("9 ", "9 . ", 1), "2:19: expected 9 cells in a row, found 10"),
        (rows(".", " ")[1..].join("\n") + "\n", "1:1: expected 9 rows, found 8"),
        (grid("", ",").replacen("9,", "9,,", 1), "2:14: expected 9 cells in a row, found 10"),
        (grid("", ",").replacen(",,6,,,", ",,#DIV/0!,,,", 1), "4:6: expected 1 to 9 or a blank, found \"#DIV/0!\""),
        ("1.3.\n.4..\n..2.\n2..1\n".into(), "1:1: expected a 9x9 grid, found what looks like a 4x4 one"),
    ] {
        assert_eq!(read(&format!("{bad}\n{good}")), [message, "P"]);
    }
}

#[test]
fn what_can_be_read_two_ways_is_refused() {
    let hollow = format!(",,,,,,,,\n{}\n,,,,,,,,", rows("", ",")[1..].join("\n"));
    for text in [&hollow, "<P> <P>"] {
        assert!(matches!(&read(text)[..], [only] if only.contains("ambiguous")), "{:?}", read(text));
    }
}

#[test]
fn malformed_json_and_xml_are_errors() {
    let found = read("{\"puzzle\": \"<P>\"\n{\"puzzle\": \"<P>\"}\n{\"puzzle\": \"12\"}\n{\"a\": 1}");
    assert!(found[0].starts_with("1:95: malformed JSON"), "{found:?}");
    assert_eq!(found[1..], ["P", "3:12: expected 81 cells, found 2", "4:1: expected a puzzle in this value"]);
    assert_eq!(read("<a>\n<game data='<P>'/>"), ["P", "2:97: malformed XML: an element is not closed"]);
}

#[test]
fn other_kinds_of_file_are_named() {
    for (start, kind) in [(&b"PK\x03\x04"[..], "workbook"), (b"\x89PNG\r\n", "image"), (b"%PDF-1.7\n", "PDF")] {
        assert!(read_all(start).unwrap_err().to_string().contains(kind));
    }
}
