//! Splits JSON into its objects, one a line or in a list. Nested arrays of cells are plain text to us, since programs
//! print them in many ways.

use serde_json::value::RawValue;

use super::json_walk;
use super::piece::Piece;
use super::place::Place;
use crate::{Batch, Cause};

/// Whether the text starts with an object or a list of them, or `None` if it is too short to tell.
pub(super) fn starts(text: &[u8]) -> Option<bool> {
    let mut symbols = text.iter().take(256).copied().filter(|byte| !byte.is_ascii_whitespace());
    let first = symbols.next()?;
    let opener = if first == b'[' { symbols.next()? } else { first };
    if opener != b'{' || symbols.next()? != b'"' {
        return Some(false);
    }
    // A row of strings in C or Java has no colon.
    symbols.find(|&byte| byte == b'"')?;
    Some(symbols.next()? == b':')
}

/// Reads the next value, or the next punctuation of the list at the top of the file. `has_ended` says that no more
/// text will come.
pub(super) fn read(text: &[u8], place: Place, has_ended: bool, is_in_list: &mut bool, batch: &mut Batch) -> Piece {
    let gap = text.iter().take_while(|byte| byte.is_ascii_whitespace() || **byte == b',').count();
    match (text.get(gap), *is_in_list) {
        (None, _) if gap > 0 => return Piece::Taken(gap),
        (None, _) => return Piece::Partial(place.bad(syntax("the list is not closed"))),
        (Some(b'['), false) | (Some(b']'), true) => {
            *is_in_list ^= true;
            return Piece::Taken(gap + 1);
        }
        _ => {}
    }
    let (place, text) = (place.after(&text[..gap]), &text[gap..]);
    let (offset, message, is_cut) = match serde_json::Deserializer::from_slice(text).into_iter::<&RawValue>().next() {
        None => return Piece::Taken(gap),
        Some(Ok(value)) => match text[value.get().len()..].trim_ascii_start().first() {
            // An item of a list ends at a comma or a bracket. If this one doesn't, it has lost or gained a brace.
            Some(next) if *is_in_list && !b",]{".contains(next) => {
                (value.get().len(), "expected `,` or `]`".into(), false)
            }
            None if *is_in_list && !has_ended => return Piece::Partial(place.bad(syntax("the list is not closed"))),
            _ => {
                json_walk::read(value.get(), place, batch);
                return Piece::Taken(gap + value.get().len());
            }
        },
        Some(Err(error)) => {
            let lines = text.split_inclusive(|&byte| byte == b'\n').take(error.line().saturating_sub(1));
            (
                lines.map(<[u8]>::len).sum::<usize>() + error.column().saturating_sub(1),
                error.to_string(),
                error.is_eof(),
            )
        }
    };
    let cause = syntax(message.rsplit_once(" at line").map_or(&message, |(message, _)| message));
    let end = malformed_end(text, place, *is_in_list).filter(|_| has_ended || !is_cut);
    let last = text[..end.unwrap_or(text.len())].trim_ascii_end();
    let bad = place.after(&last[..offset.min(last.len())]).bad(cause);
    match end {
        Some(end) => Piece::Skipped(gap + end, bad),
        None => Piece::Partial(bad),
    }
}

/// Where the record after a malformed one starts, if the text reaches that far.
///
/// In JSON Lines that is the next line. An indented object is followed by one with the same indent, and on a line with
/// several items the next starts as this one does.
fn malformed_end(text: &[u8], place: Place, is_in_list: bool) -> Option<usize> {
    let first_line = memchr::memchr2(b'\n', b'\r', text);
    let line = &text[..first_line.unwrap_or(text.len())];
    let first_key = memchr::memchr(b':', line).map(|colon| &line[..colon]).filter(|key| key.starts_with(b"{"));
    let next_on_line = first_key.and_then(|key| memchr::memmem::find(&line[1..], key)).map(|at| at + 1);
    if !is_in_list && line.trim_ascii_end() != b"{" {
        return next_on_line.or(first_line);
    }
    let after_gap =
        [&b"},{"[..], b"}, {"].into_iter().filter_map(|gap| memchr::memmem::find(line, gap)).map(|at| at + 1);
    let next_on_line = after_gap.chain(next_on_line).min();
    let mut line_starts = memchr::memchr2_iter(b'\n', b'\r', text).map(|at| at + 1);
    let starts_item = |&start: &usize| {
        let indent = text[start..].iter().take_while(|byte| b" \t".contains(byte)).count();
        match text.get(start + indent) {
            Some(b'{') => indent < place.column(),
            Some(b']') => is_in_list && indent == 0,
            _ => false,
        }
    };
    next_on_line.or_else(|| line_starts.find(starts_item))
}

fn syntax(message: &str) -> Cause {
    Cause::Syntax { format: "JSON", message: message.into() }
}
