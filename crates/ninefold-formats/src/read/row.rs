//! Finds the cells of a grid's row amid its frame and punctuation.

use ninefold::{Cell, Digit, DigitSet};

use super::one_line::{all_bytes, is_plain_cell};
use super::place::offset_in;
use super::square::{Square, is_bar, is_quote};

/// Squares, each with its byte offset in the line.
pub(super) type Squares = Vec<(usize, Square)>;

/// How many of the squares are more than an empty field.
pub(super) fn count_written(squares: &[(usize, Square)]) -> usize {
    squares.iter().filter(|(_, square)| square.is_written()).count()
}

/// What a line is to a grid.
#[derive(Debug, PartialEq)]
pub(super) enum Scan {
    /// Lines and corners, and no cell.
    Rule,
    Text,
    /// One row, or a row for each list in brackets. They may be malformed.
    Rows(Vec<Squares>),
}

/// `is_in_list` says that an earlier line left a `[` open.
pub(super) fn scan(line: &str, is_in_list: bool) -> Scan {
    if line.bytes().all(|byte| b"+-=".contains(&byte)) && line.len() != 9 && line.len() != Cell::COUNT {
        return Scan::Rule;
    }
    if let Some(squares) = nine_digits(line).or_else(|| fixed_columns(line)).or_else(|| nine_words(line)) {
        return Scan::Rows(vec![squares]);
    }
    if is_border(line) { Scan::Rule } else { search(line, is_in_list) }
}

/// Whether the line is dashes with dots or the like for corners, as HoDoKu draws them. No row has two kinds of blank.
fn is_border(line: &str) -> bool {
    line.contains("---") && line.contains(['.', ':', '\'']) && line.bytes().all(|byte| b"-+.:'*| ".contains(&byte))
}

/// The general way, for a line of any kind.
fn search(line: &str, is_in_list: bool) -> Scan {
    let code = without_comment(line);
    let lists: Vec<_> = lists(code).map(|list| squares(line, list, true)).filter(|list| is_row(list, 3)).collect();
    if !lists.is_empty() {
        // `int grid[9][9]` and `(1, 2, 3)` are no rows, but a list may be wrapped at any cell.
        let is_wrapped = is_in_list || leaves_list_open(code) == Some(true);
        if is_wrapped || lists.iter().any(|list| list.len() > 3) {
            return Scan::Rows(lists);
        }
    }
    let cells = without_label(code);
    let squares = squares(line, cells, is_in_list);
    let has_digit = squares.iter().any(|(_, square)| !square.digits().is_empty());
    let is_blank_row = squares.len() >= 9 && squares.iter().all(|(_, square)| square.is_blank());
    let is_dotted = |square: &(usize, Square)| square.1.is_dot();
    let has_cells = has_digit || squares.iter().all(is_dotted) || (is_blank_row && !cells.contains("----------"));
    let is_odd_length = !matches!(squares.len(), 9 | Cell::COUNT);
    if (is_date(cells) && (squares.len() != 9 || cells.contains(['-', ',', '/'])))
        || (is_odd_length && is_named_number(cells))
    {
        Scan::Text
    } else if (has_cells && is_row(&squares, if is_in_list { 1 } else { 4 })) || has_letter_for_blanks(cells, &squares)
    {
        Scan::Rows(vec![squares])
    } else if line.contains(char::is_alphanumeric) {
        Scan::Text
    } else {
        Scan::Rule
    }
}

/// Whether the line's last square bracket is an opening one.
pub(super) fn leaves_list_open(line: &str) -> Option<bool> {
    memchr::memrchr2(b'[', b']', line.as_bytes()).map(|at| line[at..].starts_with('['))
}

/// Whether at least two thirds are cells. Wider grids use letters, so there a third will do.
fn is_row(squares: &Squares, fewest: usize) -> bool {
    let written = count_written(squares);
    let others = squares.iter().filter(|(_, square)| *square == Square::Other).count();
    let has_blank = squares.iter().any(|(_, square)| square.is_dot());
    let is_wide =
        matches!(squares.len(), 16 | 25) && has_blank && squares.windows(2).all(|two| two[1].0 == two[0].0 + 1);
    squares.len() >= fewest && 3 * others <= written * if is_wide { 2 } else { 1 }
}

/// Whether there are nine squares, and one letter stands for all that are no cell. Such a row is an error, and must not pass for a title.
fn has_letter_for_blanks(text: &str, squares: &Squares) -> bool {
    let letters = || text.chars().filter(|symbol| symbol.is_alphabetic());
    let others = squares.iter().filter(|(_, square)| *square == Square::Other).count();
    squares.len() == 9 && others > 0 && letters().count() == others && letters().min() == letters().max()
}

/// Whether the text is a word and then a number in groups, as `Tel: 0123 456 789` is.
fn is_named_number(text: &str) -> bool {
    let Some((word, number)) = text.trim().split_once([' ', ':']) else { return false };
    let is_word = word.len() > 2 && word.starts_with(char::is_alphabetic) && Square::of_word(word) == Square::Other;
    is_word && number.len() < 20 && number.bytes().all(|byte| byte.is_ascii_digit() || b" -+()/".contains(&byte))
}

/// Whether the text is three numbers, of which the first or last is a year, with perhaps a time.
pub(super) fn is_date(text: &str) -> bool {
    let text = text.trim_matches(|symbol: char| symbol.is_whitespace() || ",;\"".contains(symbol));
    if text.len() < "1.1.1900".len() {
        return false;
    }
    let numbers: Vec<&str> = text.splitn(5, ['.', '-', '/', ' ', 'T']).take(4).collect();
    let is_in = |text: &str, range: std::ops::Range<u16>| text.parse().is_ok_and(|number| range.contains(&number));
    let [first, middle, last, ref time @ ..] = numbers[..] else { return false };
    let has_year = |year, day| is_in(year, 1900..2200) && is_in(day, 1..32) && is_in(middle, 1..32);
    (has_year(first, last) || has_year(last, first)) && time.iter().all(|time| time.contains(':') || time.is_empty())
}

fn without_comment(line: &str) -> &str {
    if all_bytes(line, |byte| (byte != b'/') & (byte != b'#')) {
        return line;
    }
    let line = line.split_once("//").map_or(line, |(code, _)| code);
    line.split_once(" # ").map_or(line, |(code, _)| code)
}

/// Drops a leading `r1`, `Row 1:`, mail quote or the like.
fn without_label(line: &str) -> &str {
    let line = line.strip_prefix("> ").unwrap_or(line);
    let text = line.trim_start();
    let word = text.find(|symbol: char| !symbol.is_ascii_alphabetic()).unwrap_or(0);
    let is_label = ["r", "row"].iter().any(|label| label.eq_ignore_ascii_case(&text[..word]));
    let number = text[word..].trim_start_matches([' ', '_']).strip_prefix(|symbol: char| symbol.is_ascii_digit());
    match (number.filter(|_| is_label), text.split_once([':', '='])) {
        (Some(rest), _) => rest.strip_prefix([':', '=', ',', ';', '\t', '.']).unwrap_or(rest),
        (None, Some((_, rest))) if word > 0 && rest.len() >= Cell::COUNT => rest,
        _ => line,
    }
}

/// The innermost bracketed stretches. One may have been opened on an earlier line, or be closed on a later one.
fn lists(line: &str) -> impl Iterator<Item = &str> {
    const OPENERS: [char; 3] = ['[', '{', '('];
    const CLOSERS: [char; 3] = [']', '}', ')'];
    // NumPy prints a number in a list as `np.int64(5)`.
    let count = if line.contains('[') { 1 } else { 3 };
    let (openers, closers) = (&OPENERS[..count], &CLOSERS[..count]);
    line.split_inclusive(closers).filter_map(move |part| {
        let inside = part.rfind(openers).map(|at| &part[at + 1..]);
        inside.or(part.ends_with(closers).then_some(part)).map(|list| list.trim_end_matches(closers))
    })
}

/// The commonest row, which needs no search: nine digits or dots, all apart or all together, perhaps between bars.
fn nine_digits(line: &str) -> Option<Squares> {
    let mut squares = Squares::with_capacity(9);
    for (offset, byte) in line.bytes().enumerate() {
        match byte {
            _ if is_plain_cell(byte) && squares.len() < 9 => squares.push((offset, Square::of_symbol(byte.into()))),
            b' ' | b'|' => {}
            _ => return None,
        }
    }
    let is_apart = || squares.windows(2).all(|two| two[1].0 > two[0].0 + 1);
    (squares.len() == 9 && (!line.contains(' ') || is_apart())).then_some(squares)
}

/// A row of a pencil-mark grid, which needs no search either: nine sets of digits, amid spaces and up to four bars.
fn nine_words(line: &str) -> Option<Squares> {
    let (mut squares, mut bars, mut length, mut digits) = (Squares::with_capacity(9), 0, 0, DigitSet::EMPTY);
    for (offset, byte) in line.bytes().chain(*b" ").enumerate() {
        if let Some(digit) = Digit::new(byte.wrapping_sub(b'0')).filter(|&digit| !digits.contains(digit)) {
            (digits, length) = (digits | digit, length + 1);
        } else if !matches!(byte, b' ' | b'|') {
            return None;
        } else if length > 0 {
            squares.push((offset - length, Square::of_digits(digits)));
            (digits, length) = (DigitSet::EMPTY, 0);
        }
        bars += usize::from(byte == b'|');
    }
    (squares.len() == 9 && bars <= 4).then_some(squares)
}

/// Rows in which a space is a blank: 9 or 81 characters, or three boxes of equal width between bars.
fn fixed_columns(line: &str) -> Option<Squares> {
    let is_plain = |symbol| matches!(symbol, ' ' | '1'..='9' | '|');
    let fits = || {
        all_bytes(line, |byte| is_plain(byte.into())) || line.chars().all(|symbol| is_plain(symbol) || is_bar(symbol))
    };
    if !line.contains(' ') || !fits() {
        return None;
    }
    let parts: Vec<&str> = line.split(is_bar).collect();
    let (parts, stride) = match parts[..] {
        [cells] if cells.len() == 9 || (cells.len() == Cell::COUNT && cells.split_whitespace().count() != 9) => {
            (&parts[..], 1)
        }
        [_, middle, _] => (&parts[..], middle.len() / 3),
        [before, _, middle, _, after] if before.trim().is_empty() && after.trim().is_empty() => {
            (&parts[1..4], middle.len() / 3)
        }
        _ => return None,
    };
    if stride > 3 {
        return None;
    }
    let mut squares = Squares::new();
    for (index, part) in parts.iter().enumerate() {
        // An unframed first box has no margin.
        let margin = usize::from(stride > 1 && !(index == 0 && part.len() == 6));
        let places = (margin..part.len()).step_by(stride.max(1)).take(if parts.len() == 1 { Cell::COUNT } else { 3 });
        let square = |at: usize| (offset_in(line, part) + at, Square::of_symbol(part.as_bytes()[at].into()));
        squares.extend(places.map(square));
    }
    let digits = squares.iter().filter(|(_, square)| !square.is_blank()).count();
    let is_whole = digits == line.bytes().filter(u8::is_ascii_digit).count() && squares.len().is_multiple_of(9);
    let is_even = parts.len() == 1 || parts.iter().all(|part| part.len().abs_diff(parts[1].len()) < stride);
    (is_whole && is_even && (digits > 0 || parts.len() == 3) && !squares.is_empty()).then_some(squares)
}

/// Reads `text`, a part of `line`, as a cell for each word, or else as a cell for each symbol.
fn squares(line: &str, text: &str, is_list: bool) -> Squares {
    let words = words(text, is_list);
    let mut by_word: Squares = words.iter().map(|word| (offset_in(line, word), Square::of_word(word))).collect();
    if text.contains(is_bar) && by_word.iter().any(|(_, square)| matches!(square, Square::Marks(_))) {
        for ((_, square), word) in by_word.iter_mut().zip(&words).filter(|((_, square), _)| *square == Square::Other) {
            *square = Square::of_marks(word, |symbol| symbol.is_alphabetic() || symbol.is_ascii_punctuation());
        }
    }
    let symbols =
        words.iter().flat_map(|word| word.char_indices().map(|(at, symbol)| (offset_in(line, word) + at, symbol)));
    let by_symbol: Squares = symbols.map(|(at, symbol)| (at, Square::of_symbol(symbol))).collect();

    let fits = |squares: &Squares| squares.iter().all(|(_, square)| *square != Square::Other);
    let written = words.iter().filter(|word| !word.is_empty()).count();
    let is_compact = match (written, by_symbol.len()) {
        (9.., _) if fits(&by_word) && by_word.len() != 27 && !words.iter().any(|word| word.starts_with("00")) => false,
        (_, Cell::COUNT) if fits(&by_symbol) => true,
        (1..=4, 9..) => words.len() < 9 || (written == 1 && fits(&by_symbol)),
        (1, _) => words.len() == 1 && !(is_list && fits(&by_word)),
        (2 | 3, 7 | 8) => words.len() == written,
        _ => false,
    };
    if is_compact { by_symbol } else { by_word }
}

/// Splits at the row's delimiter, which gives an empty word for an empty field, and then at spaces, bars and quotes.
fn words(text: &str, is_list: bool) -> Vec<&str> {
    let count = |delimiter| text.matches(delimiter).count();
    // Between semicolons or tabs, a comma is a decimal one.
    let other = [';', '\t'].into_iter().find(|&other| count(other) >= 8 && count(',') <= count(other) + 1);
    let delimiter = other.unwrap_or(',');
    let bars = text.matches(is_bar).count();
    let mut fields: Vec<&str> = if count(delimiter) == 0 && bars >= 8 && !text.contains(['─', '━', '═']) {
        text.split(is_bar).collect()
    } else {
        text.split(delimiter).collect()
    };
    if fields.len() == bars + 1 && bars > 8 {
        // The frame's own margins and doubled bars are not cells.
        let is_margin = |index: usize, field: &str| (index == 0 || index == bars) && field.trim().is_empty();
        let is_cell = |&(index, field): &(usize, &str)| !is_margin(index, field) && (bars == 10 || !field.is_empty());
        fields = fields.into_iter().enumerate().filter(is_cell).map(|(_, field)| field).collect();
    }

    let is_gap = |symbol: char| symbol.is_whitespace() || is_bar(symbol) || is_quote(symbol) || ";/:".contains(symbol);
    let mut words = Vec::new();
    for field in &fields {
        let before = words.len();
        let field = unwrapped(field);
        if fields.len() >= 9 && field.contains(char::is_alphabetic) {
            // Such as `n/a` or `#DIV/0!`.
            words.push(field.trim_matches(is_gap));
        } else {
            words.extend(field.split(is_gap).filter(|word| !word.is_empty()));
        }
        let is_empty_cell =
            if is_list { field.contains(is_quote) } else { fields.len() > 1 && !field.contains(is_bar) };
        if words.len() == before && is_empty_cell {
            words.push(&field[..0]);
        }
    }
    words
}

/// The `5` of `np.int64(5)` or `Some(5)`.
fn unwrapped(field: &str) -> &str {
    field.trim_end().strip_suffix(')').and_then(|call| call.split_once('(')).map_or(field, |(_, inside)| inside)
}

/// Whether the squares count from 0 or 1, as the numbers along a grid's edge do.
pub(super) fn is_ruler(squares: impl Iterator<Item = Square> + Clone) -> bool {
    let digits = Digit::all().map(Square::Given);
    squares.clone().eq(digits.clone()) || squares.eq([Square::Blank('0')].into_iter().chain(digits.take(8)))
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, seq::IndexedRandom};
    use rand_xoshiro::Xoshiro256PlusPlus;

    use super::*;

    #[test]
    fn nine_words_are_what_the_search_finds() {
        const WORDS: [&str; 10] = ["1", "7", "9", "12", "28", "1987", "356", "123456789", "91", "44"];
        let (mut rng, mut taken) = (Xoshiro256PlusPlus::seed_from_u64(1), 0);
        for _ in 0..5000 {
            let pieces = (0..rng.random_range(8..=10)).flat_map(|_| {
                [*[" ", " ", "  ", "   ", " | ", "|"].choose(&mut rng).unwrap(), *WORDS.choose(&mut rng).unwrap()]
            });
            let line: String = pieces.collect();
            if let Some(squares) = nine_words(&line) {
                assert_eq!(search(&line, rng.random()), Scan::Rows(vec![squares]), "{line}");
                taken += 1;
            }
        }
        assert!(taken > 300, "{taken}");
    }
}
