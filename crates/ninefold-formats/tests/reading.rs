//! The reader, through its public interface.

use std::io::{self, Read, Write};

use ninefold_formats::{Batch, ReadError, Reader, limits::MAX_LINE_BYTES};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

const PUZZLE: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

/// Every record and error as text, with `P` standing for [`PUZZLE`].
fn read_in_batches(source: impl Read, limit: usize) -> Vec<String> {
    let (mut reader, mut batch, mut seen) = (Reader::new(source), Batch::default(), Vec::new());
    while !reader.is_finished() {
        let result = reader.read(&mut batch, limit);
        assert!(batch.records().flatten().map(|record| record.givens()).eq(batch.puzzles()));
        seen.extend(batch.records().map(|record| match record {
            Ok(record) => {
                let comment = record.comment().map(|comment| format!(" <{comment}>")).unwrap_or_default();
                record.grid().to_string().replace(PUZZLE, "P") + &comment
            }
            Err(bad) => bad.to_string(),
        }));
        seen.extend(result.err().map(|error| error.to_string()));
    }
    seen
}

/// Reads text in which `P` stands for [`PUZZLE`].
fn read(text: &str) -> Vec<String> {
    read_in_batches(text.replace('P', PUZZLE).as_bytes(), 100)
}

#[test]
fn a_link_of_the_browser_game_is_read_with_zeros_or_dots() {
    let marks = ninefold_formats::sukaku(&ninefold::Puzzle::Givens(&PUZZLE.parse().unwrap()).marks());
    for code in [PUZZLE.into(), PUZZLE.replace('.', "0"), marks.replace('.', "0"), marks] {
        assert_eq!(read(&format!("https://example.com/ninefold/#puzzle={code}")), ["P"], "{code}");
    }
}

/// Yields at most this many bytes a read.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (&mut self.0).take(self.1 as u64).read(buffer)
    }
}

struct Broken;

impl Read for Broken {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::Error::other("broken"))
    }
}

#[test]
fn any_line_break_or_none_ends_a_puzzle() {
    assert_eq!(read("P\nP\r\nP\rP"), ["P"; 4]);
    assert_eq!(read("P\r\n\r\n\r\r\n\n1...."), ["P", "6:6: expected 81 cells, found 5"]);
}

#[test]
fn zeros_are_blanks() {
    assert_eq!(read(&PUZZLE.replace('.', "0")), ["P"]);
}

#[test]
fn blank_lines_comment_lines_indents_and_byte_order_marks_are_skipped() {
    assert_eq!(read("\u{feff}# P\n\n \t\n  # 1\n\t P \n\u{feff}P\n"), ["P", "P"]);
}

#[test]
fn text_after_a_puzzle_is_its_comment() {
    assert_eq!(
        read("P none\nP\tED=7.2 \nP # día 1\nP#2\nP:1:x\nP,\n"),
        ["P <none>", "P <ED=7.2>", "P <día 1>", "P <2>", "P <1:x>", "P"]
    );
    assert_eq!(read_in_batches([PUZZLE.as_bytes(), b" d\xeda"].concat().as_slice(), 1), ["P <d\u{fffd}a>"]);
}

#[test]
fn a_bad_record_has_its_place_and_cause() {
    let short = &PUZZLE[1..];
    let symbol = "expected 1 to 9, or . or 0 for a blank, found";
    for (line, message) in [
        (short.to_string(), "81: expected 81 cells, found 80".to_string()),
        (format!("{short} easy"), "81: expected 81 cells, found 80".into()),
        (format!("{short},P"), "81: expected 81 cells, found 80".into()),
        ("P12 easy".into(), "82: expected 81 cells, found 83".into()),
        ("Px".into(), format!("82: {symbol} 'x'")),
        (format!("  {}", PUZZLE.replacen('7', "é", 1)), format!("7: {symbol} 'é'")),
        (PUZZLE.replacen('.', ",", 1), format!("3: {symbol} ','")),
        (PUZZLE.replacen('5', "\u{1b}", 1), format!("1: {symbol} '\\u{{1b}}'")),
    ] {
        assert_eq!(read(&format!("P\n{line}\nP")), ["P", &format!("2:{message}"), "P"]);
    }
}

#[test]
fn an_input_without_a_record_is_an_error() {
    assert_eq!(read(""), ["no puzzle found"]);
    assert_eq!(read("# P\n\n"), ["no puzzle found"]);
}

#[test]
fn only_a_line_over_the_limit_is_refused() {
    let padding = " ".repeat(MAX_LINE_BYTES - PUZZLE.len());
    assert_eq!(
        read(&format!("P{padding}\r\nP{padding} \r\nP{}P\nP\n1....", padding.repeat(5))),
        [
            "P",
            "2:1: the line is longer than 64 KiB",
            "3:1: the line is longer than 64 KiB",
            "P",
            "5:6: expected 81 cells, found 5"
        ]
    );
}

#[test]
fn an_endless_line_ends_the_input() {
    assert_eq!(
        read_in_batches(io::repeat(b'1'), 100),
        ["1:1: the line is longer than 64 KiB", "no puzzle in 16 MiB, so the rest is not read"]
    );
}

#[test]
fn bad_records_do_not_keep_an_input_going() {
    let text = format!("{}\n", "1".repeat(MAX_LINE_BYTES + 1)).repeat(300);
    let seen = read_in_batches(text.as_bytes(), 100);
    assert_eq!((seen.len(), seen[256].as_str()), (257, "no puzzle in 16 MiB, so the rest is not read"));
}

#[test]
fn long_comments_cut_a_batch_short() {
    let text = format!("{PUZZLE} {}\n", "x".repeat(60_000)).repeat(50);
    let mut batch = Batch::default();
    Reader::new(text.as_bytes()).read(&mut batch, 50).unwrap();
    assert!((1..20).contains(&batch.len()));
    assert_eq!(read_in_batches(text.as_bytes(), 50).len(), 50);
}

#[test]
fn records_before_a_failure_are_kept() {
    assert_eq!(read_in_batches(format!("{PUZZLE}\n").as_bytes().chain(Broken), 100), ["P", "broken"]);
}

#[test]
fn a_source_that_is_not_ready_is_left_alone_once_there_is_a_record() {
    let text = format!("{PUZZLE}\r53..");
    let (mut reader, mut batch) = (Reader::new(text.as_bytes().chain(Broken)), Batch::default());
    reader.read_ready(&mut batch, 100, || false).unwrap();
    assert_eq!((batch.len(), reader.position(), reader.is_finished()), (1, 82, false));
    assert!(matches!(reader.read_ready(&mut batch, 100, || false), Err(ReadError::Io(_))));
}

#[test]
#[cfg(feature = "utf-16")]
fn utf_16_is_read_in_either_byte_order_and_any_size_of_read() {
    let text = format!("\u{feff}{PUZZLE} é数🎲");
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<u8> = text.encode_utf16().flat_map(order).collect();
        for size in 1..8 {
            assert_eq!(read_in_batches(Trickle(&bytes, size), 1), ["P <é数🎲>"]);
        }
        assert_eq!(read_in_batches(&bytes[..bytes.len() - 2], 1), ["P <é数\u{fffd}>"]);
    }
}

#[test]
#[cfg(feature = "utf-16")]
fn gzip_and_utf_16_are_text() {
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    let text = format!("\u{feff}{PUZZLE} día\r\n");
    gzip.write_all(&text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()).unwrap();
    let bytes = gzip.finish().unwrap();
    assert_eq!(read_in_batches(Trickle(&bytes, 1), 1), ["P <día>"]);
    assert_eq!(read_in_batches(&[&bytes[..], &[0; 600]].concat()[..], 9), ["P <día>"]);
    assert!(read_in_batches(&bytes[..bytes.len() - 4], 9).last().unwrap().contains("end"));
}

#[test]
fn a_value_past_the_limits_is_refused() {
    let endless = read_in_batches(b"{\"a\":\"".chain(io::repeat(b'1')), 1);
    assert_eq!(endless, ["a record is larger than 8 MiB, so the rest is not read"]);
    let deep = read(&format!("{}1{}", "{\"a\":".repeat(100), "}".repeat(100)));
    assert!(deep[0].contains("nested more than 16 deep"), "{deep:?}");
}

#[test]
fn records_do_not_depend_on_the_size_of_reads_or_batches() {
    let line = format!("{PUZZLE}\n");
    let common =
        [&line, &line, PUZZLE, &PUZZLE[1..], "\n", "\r", "\r\n", " ", "#", ",", "é", "\u{feff}", "1..4..7..\n", "["];
    let mut random = Xoshiro256PlusPlus::seed_from_u64(9);
    for _ in 0..50 {
        let mut text = Vec::new();
        for _ in 0..300 {
            match random.random_range(0..300) {
                0 => text.resize(text.len() + MAX_LINE_BYTES - random.random_range(0..100), b'7'),
                1..20 => text.push(random.random()),
                _ => text.extend(common[random.random_range(0..common.len())].bytes()),
            }
        }
        let expected = read_in_batches(Trickle(&text, 1), 1);
        assert_eq!(read_in_batches(text.as_slice(), 1000), expected);
        assert_eq!(read_in_batches(Trickle(&text, random.random_range(2..200)), random.random_range(1..9)), expected);
    }
}

#[test]
fn xml_in_an_old_encoding_keeps_its_puzzles() {
    let record = |name: &[u8]| [b"<game name='", name, b"' data='", PUZZLE.as_bytes(), b"'/>"].concat();
    let file = [b"<opensudoku><!-- \xe9 -->", &record(b"Caf\xe9")[..], &record(b"Tea"), b"</opensudoku>"].concat();
    assert_eq!(read_in_batches(&file[..], 100), ["P", "P"]);
}
