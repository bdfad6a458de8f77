//! Books and pictures, read back from their SVG.

use std::ops::ControlFlow;

use ninefold::{Candidates, DigitSet, Grid, Position, Puzzle, Technique, logic::Strength};
use ninefold_print::{Book, BookError, Entry, Notes, Options, Paper, Repeat, position_svg, step_svg};
use ninefold_print::{Phase, Progress, Stopped};
use quick_xml::{Reader, escape::unescape, events::Event};

const PUZZLE: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

fn puzzle() -> Grid {
    PUZZLE.parse().unwrap()
}

fn book(copies: usize, options: Options) -> Result<Book, BookError> {
    Book::new(vec![Entry::new(&puzzle()).unwrap(); copies], Options { allow_duplicates: true, ..options })
}

/// The contents of its `text` elements. It must be well formed.
fn texts(svg: &str) -> Vec<String> {
    let (mut reader, mut texts) = (Reader::from_str(svg), Vec::new());
    loop {
        match reader.read_event().unwrap() {
            Event::Start(tag) if tag.name().as_ref() == "text" => {
                texts.push(unescape(&reader.read_text(tag.name()).unwrap()).unwrap().into());
            }
            Event::Eof => return texts,
            _ => {}
        }
    }
}

/// How many regular and bold digits its first grid has.
fn digits(svg: &str) -> [usize; 2] {
    let figure = svg.split("<g role=\"img\"").nth(1).unwrap().split("</g>").next().unwrap();
    ["#FiraSans-Regular", "#FiraSans-Bold"].map(|font| figure.matches(font).count())
}

#[test]
fn puzzles_and_answers_point_to_each_other() {
    let book = book(14, Options { per_page: 4, title_page: true, ..Options::default() }).unwrap();
    let page = |number| texts(&book.page_svg(number).unwrap());
    assert_eq!(book.page_count(), 7);
    assert_eq!(page(1), ["Sudoku", "14 puzzles", "page", "Easy", "2", "Answers", "6"]);
    assert_eq!(page(5), ["Sudoku", "Puzzles 13–14", "13", "Easy", "14", "Easy", "Answers on page 7", "5"]);
    assert_eq!(page(7), ["Sudoku", "Answers 13–14", "13", "page 5", "14", "page 5", "7"]);
    assert_eq!((book.page_svg(0), book.page_svg(8)), (None, None));

    let pdf = String::from_utf8_lossy(&book.pdf()).into_owned();
    assert_eq!((pdf.matches("/MediaBox [0 0 595.28 841.89]").count(), pdf.matches("/FontFile2").count()), (7, 2));
    assert!(pdf.len() < 50_000, "the fonts are subset");
}

#[test]
fn answers_have_their_givens_in_bold() {
    let book = book(1, Options::default()).unwrap();
    let [start, answer] = [1, 2].map(|page| book.page_svg(page).unwrap());
    assert_eq!((digits(&start), digits(&answer)), ([30, 0], [51, 30]));
    assert!(start.contains("Row 1: 5, 3, blank, blank, 7,") && answer.contains("Row 1: 5, 3, 4, 6, 7,"));
}

#[test]
fn marks_are_printed_when_asked_for_or_needed() {
    let (grid, position) = (puzzle(), Position::new(puzzle()));
    let marks = (!grid.filled()).iter().map(|cell| position.candidates(cell).len()).sum();
    assert_eq!(digits(&book(1, Options { pencil_marks: true, ..Options::default() }).unwrap().svg()), [marks, 30]);
    assert_eq!(digits(&position_svg(&position, Notes::Candidates)), [marks + 18, 30]);
    assert_eq!(digits(&position_svg(&position, Notes::Hidden)), [18, 30]);

    // The first given becomes a pair of marks, which says more than a blank would.
    let first = ninefold::Cell::new(0, 0).unwrap();
    let mut marks = Candidates::from_fn(|cell| grid.get(cell).map_or(DigitSet::ALL, DigitSet::of));
    marks[first].insert(ninefold::Digit::new(1).unwrap());
    let book = Book::new(vec![Entry::new(Puzzle::Marks(&marks)).unwrap()], Options::default()).unwrap();
    assert!(matches!(digits(&book.svg()), [marks, 29] if marks > 100));
}

#[test]
fn a_title_stays_text_or_is_refused() {
    let titled = |title: &str| book(1, Options { title: title.into(), title_page: true, ..Options::default() });
    for title in ["<b>\"A\" &amp; </text>", "Łódź, Việt, Ωμέγα, Судоку", "Cafe\u{301} q\u{303}"] {
        assert_eq!(texts(&titled(title).unwrap().page_svg(2).unwrap())[0], title);
    }
    assert!(texts(&titled(&"W".repeat(200)).unwrap().page_svg(2).unwrap())[0].ends_with("W…"));
    assert!(titled("").unwrap().pdf().starts_with(b"%PDF"));
    assert_eq!(titled(&"W".repeat(201)).unwrap_err(), BookError::LongTitle);
    assert_eq!(titled("a\u{1b}数\n数").unwrap_err(), BookError::MissingCharacters(vec!['\n', '\u{1b}', '数']));
}

#[test]
fn a_relabelled_puzzle_is_a_repeat() {
    let relabelled: Grid = PUZZLE.replace('1', "x").replace('2', "1").replace('x', "2").parse().unwrap();
    let entries = [puzzle(), relabelled].map(|grid| Entry::new(&grid).unwrap());
    let refusal = Book::new(entries.into(), Options::default()).unwrap_err();
    assert_eq!(refusal, BookError::Repeats(vec![Repeat { index: 1, original: 0 }]));
    assert_eq!(book(0, Options::default()).unwrap_err(), BookError::Empty);
}

/// Makes a book of one puzzle on two pages in both formats, and breaks off at the report with the index `last`.
fn reports_up_to(last: usize) -> (Vec<(Phase, usize, usize)>, bool) {
    let mut reports = Vec::new();
    let mut report = |Progress { phase, done, total }| {
        reports.push((phase, done, total));
        if reports.len() > last { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    let outcome = match Book::new_with_progress(vec![Entry::new(&puzzle()).unwrap()], Options::default(), &mut report) {
        Ok(book) => book.pdf_with_progress(&mut report).and_then(|_| {
            book.write_svg(Vec::new(), &mut report).map_err(|error| error.downcast::<Stopped>().unwrap())
        }),
        Err(BookError::Stopped(stopped)) => Err(stopped),
        Err(other) => panic!("{other}"),
    };
    (reports, outcome.is_ok())
}

#[test]
fn every_puzzle_and_page_is_reported_and_any_report_can_stop_the_work() {
    let pages = |phase| [(phase, 1, 2), (phase, 2, 2)];
    let mut all = vec![(Phase::Comparing, 1, 1)];
    all.extend([Phase::Drawing, Phase::Typesetting, Phase::Drawing].into_iter().flat_map(pages));
    assert_eq!(reports_up_to(all.len()), (all.clone(), true));
    for last in 0..all.len() {
        assert_eq!(reports_up_to(last), (all[..=last].to_vec(), false));
    }
}

#[test]
fn an_svg_is_written_as_it_is_drawn_after_all_its_letters_are_defined() {
    let book = book(30, Options { subtitle: "Quixotic".into(), ..Options::default() }).unwrap();
    let mut start = Vec::new();
    let is_third_page = |progress: Progress| (progress.phase, progress.done) == (Phase::Drawing, 3);
    let report = |progress| if is_third_page(progress) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
    book.write_svg(&mut start, report).unwrap_err();
    let (start, whole) = (String::from_utf8(start).unwrap(), book.svg());
    assert!(whole.starts_with(&start) && start.matches("translate(").count() == 3);

    let ids_after = |mark| whole.split(mark).skip(1).map(|rest| rest.split('"').next().unwrap()).collect();
    let [defined, used]: [std::collections::BTreeSet<_>; 2] = ["<path id=\"", "href=\"#"].map(ids_after);
    assert!(defined == used && used.len() > 30);
}

#[test]
fn page_sizes_are_parsed() {
    for letter in ["Letter", "8.5x11in", "8.5in x 11in", "612×792pt"] {
        assert_eq!(letter.parse(), Ok(Paper::LETTER));
    }
    for bad in ["", "6x9", "6in", "-6x9in", "nanxinfin", "1x1in", "6x900in"] {
        assert!(bad.parse::<Paper>().is_err(), "{bad}");
    }
}

#[test]
fn every_technique_is_drawn_with_all_its_links() {
    for &technique in Technique::ALL {
        let lesson = technique.lesson();
        let (board, step) = (lesson.board(), lesson.step());
        let (svg, links) = (step_svg(&board, &step), step.evidence(&board).links);
        let weak = links.iter().filter(|link| link.strength == Strength::Weak).count();
        assert!(texts(&svg).is_empty() && !svg.contains("NaN"), "{technique:?}");
        assert_eq!(svg.matches(r#"stroke-width="1.6""#).count(), links.len(), "{technique:?}");
        assert_eq!(svg.matches("dasharray").count(), weak, "{technique:?}");
        assert_eq!(digits(&svg).iter().sum::<usize>(), 18 + board.grid().filled().len() + board.candidates().len());
    }
}
