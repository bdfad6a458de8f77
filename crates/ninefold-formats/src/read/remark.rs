//! Words on the line of a grid's row: a remark after its cells, or a slip among them.

use super::place::offset_in;
use super::row::{self, Scan, Squares};
use super::square::{Square, is_bar};

/// Parts a row of nine good cells from the words after it, as in `6 . 1 . 5 . . . . (Tuesday)`.
pub(super) fn split(line: &str) -> Option<(Squares, &str)> {
    // A single letter may be a blank or a sign on a candidate, so a remark has a word of two or more.
    let is_letter = |at: usize| line[at..].starts_with(char::is_alphabetic);
    let is_word = |&(at, symbol): &(usize, char)| symbol.is_alphabetic() && is_letter(at + symbol.len_utf8());
    let (word, _) = line.char_indices().skip(9).find(is_word)?;
    let cells = line[..word].trim_end_matches(['(', '[', '"', '<', '=', '>']);
    let cells = cells.strip_suffix("<- ").or(cells.strip_suffix("<-- ")).or(cells.strip_suffix("-- ")).unwrap_or(cells);
    let cells = cells.strip_suffix([' ', '\t', ',', ';'])?;
    let Scan::Rows(mut rows) = row::scan(cells.trim_end_matches(' '), false) else { return None };
    let squares = rows.pop().filter(|squares| rows.is_empty() && squares.len() == 9)?;
    let is_sound =
        squares.iter().all(|(_, square)| *square != Square::Other) && !row::is_date(cells) && !has_lone_colon(cells);
    let remark = line[word..].trim_end_matches(|end: char| end.is_whitespace() || ",;\"".contains(end));
    let closer = line[..word].chars().next_back().and_then(|opener| "([".find(opener)).map(|kind| [')', ']'][kind]);
    is_sound.then(|| (squares, closer.and_then(|closer| remark.strip_suffix(closer)).unwrap_or(remark)))
}

/// Whether just one colon stands between digits, as in a time or in a picture's `640x480:24`. Box borders come in pairs.
fn has_lone_colon(text: &str) -> bool {
    let is_between_digits = |three: &&[u8]| matches!(three, [b'0'..=b'9', b':', b'0'..=b'9']);
    text.as_bytes().windows(3).filter(is_between_digits).count() == 1
}

/// If the line would be a row but for some words in it, the first of those and its offset.
pub(super) fn slip(line: &str) -> Option<(usize, &str)> {
    let delimiter = [',', ';', '\t'].into_iter().find(|&delimiter| line.matches(delimiter).count() >= 8);
    let is_gap =
        |symbol: char| delimiter.map_or(symbol.is_whitespace() || is_bar(symbol), |delimiter| symbol == delimiter);
    let fields = || line.split(is_gap).map(str::trim).filter(|field| delimiter.is_some() || !field.is_empty());
    let is_cell = |field: &&str| Square::of_word(field) != Square::Other;
    let word = fields().find(|field| !is_cell(field))?;
    let has_cells = fields().filter(is_cell).count() >= 6 || line.matches(['.', '0']).count() >= 4;
    has_cells.then(|| (offset_in(line, word), word))
}
