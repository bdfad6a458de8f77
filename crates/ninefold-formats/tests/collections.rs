//! Whatever happens to one record of a collection, the others keep their rows, and can be written out and read again.

use ninefold::Grid;
use ninefold::generate::{Generator, Order};
use ninefold_formats::{Batch, Excerpt, Format, Reader, Record, read_all};
use rand::{Rng, RngExt, SeedableRng, seq::IndexedRandom};
use rand_xoshiro::Xoshiro256PlusPlus;

/// A file is the head, the records with `between` them, and the foot. In a record, `<P>` stands for the puzzle, `<S>`
/// for its solution and `<N>` for its number.
struct Layout {
    head: &'static str,
    record: &'static str,
    between: &'static str,
    foot: &'static str,
    /// What follows each row of a grid but the last. Without it, grids are on one line.
    row_end: &'static str,
}

const fn lines(head: &'static str, record: &'static str) -> Layout {
    Layout { head, record, between: "\n", foot: "\n", row_end: "" }
}

const fn list(head: &'static str, record: &'static str, between: &'static str, foot: &'static str) -> Layout {
    Layout { head, record, between, foot, row_end: "" }
}

const fn grids(record: &'static str, between: &'static str) -> Layout {
    Layout { head: "", record, between, foot: "\n", row_end: "\n" }
}

const LAYOUTS: [Layout; 23] = [
    lines("", "<P>"),
    lines("", "<P> # day <N>"),
    lines("", "<P>,<S>"),
    lines("", "<N>,<P>"),
    lines("", "<N>\t<P>\t<S>"),
    lines("", "<P>\n<S>"),
    lines("", "https://example.com/play?puzzle=<P>"),
    lines("", ":0000:x:<P>::::"),
    lines("puzzle\n", "<P>"),
    lines("id,puzzle\n", "<N>,<P>"),
    lines("quizzes,solutions\n", "<P>,<S>"),
    lines("Title;Puzzle;Comment\n", "Day <N>;\"<P>\";\"easy, they say\""),
    lines("", r#"{"id": <N>, "puzzle": "<P>", "solution": "<S>"}"#),
    list("[", "\"<P>\"", ", ", "]"),
    list("[\n", "  \"<P>\"", ",\n", "\n]\n"),
    list("[\n", r#"  {"puzzle": "<P>", "title": "Day <N>"}"#, ",\n", "\n]\n"),
    list("{\"puzzles\": [", r#"{"puzzle": "<P>"}"#, ",", "]}"),
    list("puzzles = [\n", "    '<P>',", "\n", "\n]\n"),
    list("<opensudoku>\n", "<game data=\"<P>\"/>", "\n", "\n</opensudoku>\n"),
    list("<set>\n", "<puzzle><P></puzzle>", "\n", "\n</set>\n"),
    grids("<P>", "\n\n"),
    grids("Grid <N>\n<P>", "\n"),
    grids("#D Day <N>\n[Puzzle]\n<P>\n[Solution]\n<S>", "\n\n"),
];

impl Layout {
    fn cells(&self, grid: &Grid) -> String {
        let line = grid.to_string();
        (0..9).map(|row| &line[9 * row..9 * row + 9]).collect::<Vec<_>>().join(self.row_end)
    }

    /// `change` gets each record's index and the text of its puzzle.
    fn file(&self, puzzles: &[(Grid, Grid)], mut change: impl FnMut(usize, String) -> String) -> String {
        let record = |(index, (puzzle, solution)): (usize, &(Grid, Grid))| {
            let text = self.record.replace("<N>", &(index + 1).to_string()).replace("<S>", &self.cells(solution));
            text.replace("<P>", &change(index, self.cells(puzzle)))
        };
        let records: Vec<String> = puzzles.iter().enumerate().map(record).collect();
        [self.head, &records.join(self.between), self.foot].concat()
    }
}

fn puzzles(count: u64) -> Vec<(Grid, Grid)> {
    let generator = Generator::new(Order::default(), 13).unwrap();
    (0..count)
        .map(|index| generator.puzzle(index).unwrap())
        .map(|made| (made.puzzle(), made.solution().to_givens()))
        .collect()
}

/// What a slip of the hand, a spreadsheet or a data frame makes of a puzzle's text.
fn damaged(mut cells: String, layout: &Layout, rng: &mut impl Rng) -> String {
    let places: Vec<usize> = cells.char_indices().filter(|&(_, symbol)| symbol != '\n').map(|(at, _)| at).collect();
    let at = *places.choose(rng).unwrap();
    // With nothing else on it, an emptied line is only a gap or a comment.
    let may_be_empty = !layout.record.lines().any(|line| line == "<P>" || line.starts_with("<P> #"));
    match rng.random_range(0..7) {
        0 => drop(cells.remove(at)),
        1 => cells.insert(at, '7'),
        2 => cells.replace_range(at..=at, ["l", "B", "é"].choose(rng).unwrap()),
        3 => cells.truncate(at.max(10)),
        4 if layout.row_end.is_empty() => cells = (*["NA", "NULL", "#N/A", "nan"].choose(rng).unwrap()).into(),
        5 if may_be_empty => cells.clear(),
        _ => cells = cells.replace('.', "o"),
    }
    cells
}

fn givens(batch: &Batch) -> Vec<Option<Grid>> {
    batch.records().map(|record| record.ok().map(|record| *record.givens())).collect()
}

#[test]
fn damage_to_one_record_leaves_the_others_in_their_rows() {
    let (puzzles, mut rng) = (puzzles(40), Xoshiro256PlusPlus::seed_from_u64(1));
    let mut failures = Vec::new();
    for layout in &LAYOUTS {
        for _ in 0..200 {
            let chosen = &puzzles[rng.random_range(0..puzzles.len() - 4)..][..4];
            let victim = rng.random_range(0..chosen.len());
            let text = layout
                .file(chosen, |index, cells| if index == victim { damaged(cells, layout, &mut rng) } else { cells });
            let found = givens(&read_all(text.as_bytes()).unwrap());
            // The damaged record may still be read, but only as itself.
            let is_kept =
                |index: usize| found[index] == Some(chosen[index].0) || (index == victim && found[index].is_none());
            if found.len() != chosen.len() || !(0..chosen.len()).all(is_kept) {
                failures.push(format!("{text}\ngave {:?}", found.iter().map(Option::is_some).collect::<Vec<_>>()));
                break;
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
}

fn described(record: Record<'_>) -> String {
    let labels = [record.id(), record.title(), record.comment()];
    format!("{:?} {labels:?} {:?}", record.position(), record.solution())
}

#[test]
fn the_size_of_the_batches_changes_nothing() {
    let puzzles = puzzles(5);
    for layout in &LAYOUTS {
        let text = layout.file(&puzzles, |_, cells| cells);
        let whole: Vec<String> = read_all(text.as_bytes()).unwrap().records().flatten().map(described).collect();
        assert_eq!(whole.len(), puzzles.len(), "{text}");
        for limit in 1..4 {
            let (mut reader, mut batch, mut found) = (Reader::new(text.as_bytes()), Batch::default(), Vec::new());
            while !reader.is_finished() {
                reader.read(&mut batch, limit).unwrap();
                found.extend(batch.records().map(|record| described(record.unwrap())));
            }
            assert_eq!(found, whole, "{text}");
        }
    }
}

#[test]
fn excerpts_from_any_two_layouts_read_back_as_the_same_records() {
    let puzzles = puzzles(2);
    // The last file starts with the solution of the puzzle before it.
    let solved = (puzzles[1].1, puzzles[1].1);
    let mut files: Vec<String> = LAYOUTS.iter().map(|layout| layout.file(&puzzles, |_, cells| cells)).collect();
    files.extend([lines("", "<P>"), grids("<P>", "\n\n")].map(|layout| layout.file(&[solved], |_, cells| cells)));
    let read = |text: &String| {
        let mut batch = Batch::default();
        Reader::new(text.as_bytes()).keep_sources().read(&mut batch, usize::MAX).unwrap();
        batch
    };
    let batches: Vec<Batch> = files.iter().map(read).collect();
    for (first, second) in batches.iter().flat_map(|first| batches.iter().map(move |second| (first, second))) {
        let records = || first.records().chain(second.records()).map(Result::unwrap);
        let (mut text, mut last) = (String::new(), None);
        for excerpt in records().map(Excerpt::new) {
            text.extend([&excerpt.outline.lead_in(last.as_ref()), &excerpt.text, "\n"]);
            last = Some(excerpt.outline);
        }
        let again: Vec<_> = read(&text).records().map(|record| record.map(described).map_err(Clone::clone)).collect();
        assert_eq!(again, records().map(|record| Ok(described(record))).collect::<Vec<_>>(), "{text}");
    }
}

#[test]
fn a_puzzle_and_then_its_own_solution_are_two_records_in_every_format() {
    let (puzzle, solution) = puzzles(1)[0];
    for &format in Format::ALL {
        let text = format.file([puzzle, solution].map(ninefold::Snapshot::from)).unwrap();
        let found = givens(&read_all(text.as_bytes()).unwrap());
        assert_eq!((found.len(), found.last()), (2, Some(&Some(solution))), "{text}");
    }
}

/// A pipe that gives one line at a time.
struct SlowPipe<'a>(&'a [u8]);

impl std::io::Read for SlowPipe<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let line = self.0.split_inclusive(|&byte| byte == b'\n').next().unwrap_or_default();
        let length = line.len().min(buffer.len());
        self.0.read(&mut buffer[..length])
    }
}

#[test]
fn pauses_in_a_pipe_change_no_row_and_lose_no_solution_unsaid() {
    let puzzles = puzzles(4);
    let wrong = puzzles.iter().map(|&(puzzle, mut solution)| {
        let cell = (!puzzle.filled()).iter().next().unwrap();
        solution.set_given(cell, (!ninefold::DigitSet::of(solution.get(cell).unwrap())).iter().next().unwrap());
        (puzzle, solution)
    });
    for (puzzles, is_first_bad) in [(&puzzles, false), (&wrong.collect(), false), (&puzzles, true)] {
        let change = |index, cells| if index == 0 && is_first_bad { "NA".into() } else { cells };
        let text = lines("", "<P>\n<S>").file(puzzles, change);
        let (mut reader, mut batch) = (Reader::new(SlowPipe(text.as_bytes())), Batch::default());
        let (mut rows, mut solutions) = (Vec::new(), 0);
        while !reader.is_finished() {
            reader.read_ready(&mut batch, 100, || false).unwrap();
            rows.extend(givens(&batch));
            solutions += batch.records().flatten().filter_map(|record| record.solution()).count();
            solutions += usize::from(batch.has_late_solution());
        }
        assert_eq!(rows, givens(&read_all(text.as_bytes()).unwrap()));
        assert_eq!(solutions, rows.iter().flatten().count());
    }
}
