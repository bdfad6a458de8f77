//! JSON objects, and lists of them. Nested arrays of cells are plain text to us, since programs print them in many ways.

use std::{borrow::Cow, fmt};

use ninefold::{Candidates, Cell};
use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::Piece;
use super::names::{Role, role};
use super::one_line::{all_bytes, is_long};
use super::place::{Place, offset_in};
use super::square::Square;
use super::text::board_in;
use crate::batch::Labels;
use crate::board::{Board, with_entries};
use crate::limits::{MAX_NESTING, MAX_RECORD_PUZZLES};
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

/// Reads the next value, or the next punctuation of the list at the top of the file.
pub(super) fn read(text: &[u8], place: Place, is_in_list: &mut bool, batch: &mut Batch) -> Piece {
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
    match serde_json::Deserializer::from_slice(text).into_iter::<&RawValue>().next() {
        Some(Ok(value)) => {
            let (whole, first) = (value.get(), batch.len());
            let mut walk = Walk { whole, place, offset: 0, most: first + MAX_RECORD_PUZZLES, batch };
            match walk.value(whole, 0, Labels::default()) {
                Err(cause) => batch.push_bad(place.bad(cause)),
                Ok(()) if batch.len() == first => batch.push_bad(place.bad(Cause::Expected("a puzzle in this value"))),
                Ok(()) => {}
            }
            Piece::Taken(gap + whole.len())
        }
        Some(Err(error)) => {
            let lines = text.split_inclusive(|&byte| byte == b'\n').take(error.line().saturating_sub(1));
            let offset = lines.map(<[u8]>::len).sum::<usize>() + error.column().saturating_sub(1);
            let first_line = text.iter().position(|byte| b"\n\r".contains(byte)).unwrap_or(text.len());
            // In JSON Lines, the next line is the next record.
            let is_one_line = !*is_in_list && text[..first_line].trim_ascii_end() != b"{";
            let message = error.to_string();
            let cause = syntax(message.rsplit_once(" at line").map_or(&message, |(message, _)| message));
            let bad = place.after(&text[..offset.min(if is_one_line { first_line } else { text.len() })]).bad(cause);
            match (error.is_eof(), is_one_line) {
                (true, _) => Piece::Partial(bad),
                (_, true) => Piece::BadLine(bad),
                _ => Piece::Broken(bad),
            }
        }
        None => Piece::Taken(gap),
    }
}

fn syntax(message: &str) -> Cause {
    Cause::Syntax { format: "JSON", message: message.into() }
}

/// A search through one value for its puzzles.
struct Walk<'a> {
    whole: &'a str,
    /// The place of `whole[offset]`.
    place: Place,
    offset: usize,
    most: usize,
    batch: &'a mut Batch,
}

impl Walk<'_> {
    fn value(&mut self, value: &str, depth: usize, labels: Labels<'_>) -> Result<(), Cause> {
        if depth > MAX_NESTING || self.batch.len() > self.most {
            return Err(Cause::Complex);
        }
        if value.starts_with('{') {
            self.object(value, depth, labels)
        } else if is_collection(value) {
            let items: Vec<&RawValue> = serde_json::from_str(value).unwrap_or_default();
            for item in items.iter().map(|item| item.get()) {
                if item.starts_with('{') || is_collection(item) {
                    self.value(item, depth + 1, labels)?;
                } else {
                    self.push(item, board(item), Labels { source: item, ..labels });
                }
            }
            Ok(())
        } else {
            if is_grid(value) || depth == 0 {
                self.push(value, board(value), Labels { source: value, ..labels });
            }
            Ok(())
        }
    }

    fn object(&mut self, object: &str, depth: usize, outer: Labels<'_>) -> Result<(), Cause> {
        let members = members(object);
        let named =
            |wanted| members.iter().filter(move |member| member.role == Some(wanted)).map(|member| member.value);
        let keyed = |key: &str| members.iter().find(|member| member.key == key).map(|member| member.value);
        let label = |wanted| named(wanted).find(|value| !value.starts_with(['[', '{', 'n'])).map(text_of);
        let [id, title, comment] = [Role::Id, Role::Title, Role::Comment].map(label);
        let labels = Labels {
            id: id.as_deref().unwrap_or(outer.id),
            title: title.as_deref().unwrap_or(outer.title),
            comment: comment.as_deref().unwrap_or_default(),
            source: object,
            header: "",
        };
        let is_single = |value: &&str| !value.starts_with('{') && !is_collection(value);
        let grid = named(Role::Puzzle).chain(named(Role::Data)).filter(is_single).find(|value| is_grid(value));
        let marks = keyed("marks").filter(|value| value.starts_with('"'));
        if let Some(puzzle) = marks.or(grid) {
            let board = board(puzzle).and_then(|board| played(board, keyed("values"), keyed("candidates")));
            self.push(puzzle, board, labels);
            return Ok(());
        }
        let before = self.batch.len();
        let is_full =
            |value| is_single(&value) && is_grid(value) && board(value).is_ok_and(|full| full.grid.is_solved());
        let has_puzzle =
            members.iter().any(|member| is_single(&member.value) && is_grid(member.value) && !is_full(member.value));
        for member in members
            .iter()
            .filter(|member| member.role != Some(Role::Solution) && !(has_puzzle && is_full(member.value)))
        {
            self.value(member.value, depth + 1, labels)?;
        }
        if let Some(puzzle) = named(Role::Puzzle).find(is_single).filter(|_| self.batch.len() == before) {
            self.push(puzzle, board(puzzle), labels);
        }
        Ok(())
    }

    fn push(&mut self, value: &str, board: Result<Board, Cause>, labels: Labels<'_>) {
        let offset = offset_in(self.whole, value).max(self.offset);
        (self.place, self.offset) = (self.place.after(&self.whole[self.offset..offset]), offset);
        match board {
            _ if self.batch.len() > self.most => {}
            Ok(board) => self.batch.push(self.place.line, board, labels),
            Err(cause) => self.batch.push_bad(self.place.bad(cause)),
        }
    }
}

/// Whether the value is a list of objects or of puzzles, and not the rows or cells of one puzzle.
fn is_collection(value: &str) -> bool {
    let Some(inside) = value.strip_prefix('[') else { return false };
    let first = serde_json::Deserializer::from_str(inside).into_iter::<&RawValue>().next().and_then(Result::ok);
    first.is_some_and(|first| first.get().starts_with('{') || is_grid(first.get()))
}

/// Whether the value is meant as a whole puzzle.
fn is_grid(value: &str) -> bool {
    if value.starts_with('[') {
        return value.matches(',').nth(Cell::COUNT / 2).is_some() || (is_long(value) && value.contains('"'));
    }
    let has_no_letter = all_bytes(value, |byte| !byte.is_ascii_alphabetic());
    is_long(value.trim_start_matches('"'))
        && (has_no_letter || value.bytes().filter(u8::is_ascii_alphabetic).count() < value.len() / 8)
}

fn text_of(value: &str) -> Cow<'_, str> {
    match value.strip_prefix('"').and_then(|text| text.strip_suffix('"')) {
        Some(text) if all_bytes(text, |byte| byte != b'\\') => text.into(),
        _ => serde_json::from_str::<String>(value).map_or(value.into(), Cow::Owned),
    }
}

fn board(value: &str) -> Result<Board, Cause> {
    let text = match value {
        "null" => return Err(Cause::Expected("a puzzle, found null")),
        // Nine strings are nine rows.
        _ if value.starts_with('[') && value.matches('"').count() == 18 => value.replace(',', "\n").into(),
        _ => text_of(value),
    };
    board_in(&text).map_err(|(_, cause)| cause)
}

/// Adds the entries in `values` and the bans in `candidates`, as `show` writes them.
fn played(puzzle: Board, values: Option<&str>, candidates: Option<&str>) -> Result<Board, Cause> {
    if values.or(candidates).is_none() || !puzzle.is_plain() {
        return Ok(puzzle);
    }
    let mut grid = puzzle.grid;
    if let Some(values) = values.filter(|values| is_grid(values)) {
        grid = with_entries(grid, &board(values)?.grid);
    }
    let cells = candidates.and_then(|candidates| serde_json::from_str::<Vec<&str>>(candidates).ok());
    let Some(cells) = cells else { return Ok(grid.into()) };
    let squares: Vec<Square> = cells.into_iter().map(Square::of_word).collect();
    if squares.len() != Cell::COUNT || squares.contains(&Square::Other) {
        return Err(Cause::Expected("81 strings of digits as the candidates"));
    }
    let notes = Candidates::from_fn(|cell| squares[cell.index()].digits());
    // We list a filled cell's own digit, and a player's notes don't.
    let is_complete = grid.digits().all(|(cell, digit)| notes[cell].contains(digit));
    let is_ours = is_complete && notes != Candidates::NONE;
    Ok(if is_ours { Board::with_candidates } else { Board::with_notes }(grid, notes))
}

struct Member<'a> {
    key: Cow<'a, str>,
    role: Option<Role>,
    value: &'a str,
}

/// The members of a well-formed object, in their order and with their values unparsed.
fn members(object: &str) -> Vec<Member<'_>> {
    struct Members;

    impl<'de> Visitor<'de> for Members {
        type Value = Vec<Member<'de>>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("an object")
        }

        fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
            let mut members = Vec::new();
            while let Some((key, value)) = map.next_entry::<&RawValue, &RawValue>()? {
                let key = text_of(key.get());
                members.push(Member { role: role(&key), key, value: value.get() });
            }
            Ok(members)
        }
    }
    serde_json::Deserializer::from_str(object).deserialize_map(Members).unwrap_or_default()
}
