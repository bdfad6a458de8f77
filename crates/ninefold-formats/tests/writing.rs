//! Writing and then reading keeps all that a format holds.

use ninefold::{Cell, Digit, Grid, Isomorphism, Position, Snapshot, Sudoku};
use ninefold_formats::{Format, Reader, Unfit, read_all};
use rand::{Rng, RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

const PUZZLE: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const TITLES: [&str; 6] = ["Monday", "=1+1", "a, \"b\" & <c>", "día 2024-01-31", "'7", "12345678.9"];

/// A puzzle with some entries, not all of them right, and some bans that leave every cell a candidate.
fn position(random: &mut impl Rng) -> Position {
    loop {
        let mut position = Position::new(Isomorphism::random(random).grid(&PUZZLE.parse().unwrap()));
        let mut pick = |position: &Position| {
            let cell = Cell::from_index(random.random_range(0..81)).unwrap();
            (cell, position.candidates(cell).iter().nth(random.random_range(0..3)))
        };
        for turn in 0..20 {
            match pick(&position) {
                (cell, Some(digit)) if turn < 6 => position.place(cell, digit).unwrap(),
                (cell, Some(digit)) => position.ban(cell, digit),
                _ => {}
            }
        }
        if Cell::all().all(|cell| !position.all_candidates()[cell].is_empty()) {
            return position;
        }
    }
}

#[test]
fn every_format_reads_back() {
    use Format::*;
    let mut random = Xoshiro256PlusPlus::seed_from_u64(3);
    for &format in Format::ALL {
        let positions: Vec<Position> = (0..60).map(|_| position(&mut random)).collect();
        let titled = |(&position, title): (&Position, &&'static str)| Snapshot::from(position).with_title(Some(title));
        let documents: Vec<Snapshot> = positions.iter().zip(TITLES.iter().cycle()).map(titled).collect();
        let batch = read_all(format.file(documents.clone()).unwrap().as_bytes()).unwrap();
        assert_eq!(batch.len(), documents.len(), "{format}");
        for (record, document) in batch.records().zip(documents) {
            let (record, written) = (record.unwrap(), document.position());
            match format {
                Candidates | Sukaku => assert_eq!(record.marks(), Some(&written.all_candidates())),
                Sdk | Json | Hodoku | OpenSudoku => assert_eq!(record.position(), written, "{format}"),
                Line | Sdm | Grid | Ss | Csv => {
                    assert_eq!(record.position(), written.grid().puzzle().into(), "{format}")
                }
                _ => panic!("this test does not say what {format} keeps"),
            }
            match format {
                Line => assert_eq!(record.comment(), document.title()),
                Sdk | Csv | Json | OpenSudoku => assert_eq!(record.title(), document.title(), "{format}"),
                _ => {}
            }
        }
    }
}

#[test]
fn grids_with_few_or_many_givens_read_back() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(4);
    for givens in [0, 1, 2, 5, 17, 200, 2000] {
        for &format in Format::ALL.iter().cycle().take(200) {
            let mut grid = Grid::EMPTY;
            for _ in 0..givens {
                let digit = Digit::new(random.random_range(1..=9)).unwrap();
                grid.set_given(Cell::from_index(random.random_range(0..81)).unwrap(), digit);
            }
            let file = format.file([Snapshot::from(grid)]).unwrap();
            let batch = read_all(file.as_bytes()).expect(&file);
            let record = batch.records().next().unwrap().expect(&file);
            match format {
                Format::Candidates | Format::Sukaku => {
                    assert_eq!(record.puzzle().marks(), Position::new(grid).all_candidates(), "{file}");
                }
                _ => assert_eq!(*record.grid(), grid, "{file}"),
            }
        }
    }
}

#[test]
fn sources_read_back_as_their_records() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(5);
    for &format in Format::ALL {
        let file = format.file((0..3).map(|_| Snapshot::from(position(&mut random)))).unwrap();
        let mut batch = ninefold_formats::Batch::default();
        Reader::new(file.as_bytes()).keep_sources().read(&mut batch, 10).unwrap();
        for record in batch.records().flatten() {
            let text = format!("{}\n{}\n", record.header().unwrap_or_default(), record.source().unwrap());
            let again = read_all(text.as_bytes()).unwrap();
            assert_eq!(again.records().map(|again| again.unwrap().position()).collect::<Vec<_>>(), [record.position()]);
        }
    }
}

#[test]
fn a_puzzle_of_marks_is_not_written_as_another_puzzle() {
    let mut marks = Position::new(PUZZLE.parse().unwrap()).all_candidates();
    marks["r1c3".parse().unwrap()] -= Digit::new(4).unwrap();
    let document = Snapshot::from(Sudoku::from_marks(marks));
    assert_eq!(Format::Line.write(&document), Err(Unfit::Marks));
    let batch = read_all(Format::Json.file([document]).unwrap().as_bytes()).unwrap();
    assert_eq!(batch.records().next().unwrap().unwrap().marks(), Some(&marks));
}

#[test]
fn text_stays_text() {
    let document = Snapshot::from(Grid::EMPTY).with_title(Some("=A1\n<b>"));
    assert!(Format::Csv.write(&document).unwrap().contains(",'=A1 <b>,"));
    assert!(Format::OpenSudoku.write(&document).unwrap().contains("=A1 &lt;b&gt;"));
}

#[test]
fn damaged_files_never_panic() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(6);
    let files: Vec<_> = Format::ALL
        .iter()
        .map(|format| format.file([Snapshot::from(position(&mut random))]).unwrap().into_bytes())
        .collect();
    let slips =
        ["\n", "\r", "\"", "[", "]", "{", "<", "|", ",", " ", "é", "\u{feff}", "#", "[State]\n", "?bd=", "3x3:"];
    for file in files.iter().cycle().take(3000) {
        let mut file = file.clone();
        for _ in 0..random.random_range(1..8) {
            let at = random.random_range(0..=file.len());
            let end = file.len().min(at + random.random_range(0..3) * random.random_range(0..30));
            match random.random_range(0..4) {
                0 => drop(file.splice(at..end, [random.random()])),
                _ => drop(file.splice(at..end, slips[random.random_range(0..slips.len())].bytes())),
            }
        }
        // No input may pass without a record or an error.
        assert!(read_all(&file).map_or(true, |batch| !batch.is_empty()));
    }
}

#[test]
fn a_format_names_an_omission_exactly_when_the_position_does_not_come_back() {
    let written = position(&mut Xoshiro256PlusPlus::seed_from_u64(5));
    for &format in Format::ALL {
        let batch = read_all(format.file([Snapshot::from(written)]).unwrap().as_bytes()).unwrap();
        let is_kept = batch.records().next().unwrap().unwrap().position() == written;
        assert_eq!(format.omissions(&written.into()).next().is_none(), is_kept, "{format}");
    }
}

#[test]
fn a_format_that_makes_a_puzzle_of_marks_one_of_givens_says_so() {
    let mut position = Position::new(PUZZLE.parse().unwrap());
    position.ban("r1c3".parse().unwrap(), Digit::new(1).unwrap());
    let written = Snapshot::from(Sudoku::from_marks(position.all_candidates()));
    for &format in Format::ALL {
        let batch = read_all(format.file([&written]).unwrap().as_bytes()).unwrap();
        let is_kept = batch.records().next().unwrap().unwrap().snapshot().sudoku().marks().is_some();
        assert_eq!(format.omissions(&written).next().is_none(), is_kept, "{format}");
    }
}
