//! XML: OpenSudoku's files, and others that hold a puzzle in an attribute or an element.

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Error, Reader, escape};

use super::names::{Role, role};
use super::one_line::is_long;
use super::place::Place;
use super::source::text_of;
use super::text::board_in;
use super::{Piece, codes};
use crate::batch::Labels;
use crate::{Batch, Cause};

/// Whether a line starts with a tag. `<81 cells>` is not one.
pub(super) fn starts(line: &[u8]) -> bool {
    matches!(line, [b'<', b'?' | b'!' | b'a'..=b'w' | b'A'..=b'W', ..])
}

#[derive(Default)]
pub(super) struct Xml {
    /// How many elements are open.
    depth: usize,
    /// The meaning of the element that has just been opened.
    element: Option<Role>,
    /// The name of the collection or of the folder.
    title: String,
}

impl Xml {
    pub(super) fn is_open(&self) -> bool {
        self.depth > 0
    }

    /// Reads the next tag, or the text up to it.
    pub(super) fn read(&mut self, text: &[u8], place: Place, batch: &mut Batch) -> Piece {
        let bad = |message: String| place.bad(Cause::Syntax { format: "XML", message });
        let Some(gap) = memchr::memchr(b'<', text) else {
            return Piece::Partial(bad("an element is not closed".into()));
        };
        if gap > 0 {
            let content = text_of(&text[..gap]);
            self.content(escape::unescape(&content).as_deref().unwrap_or(&content).trim(), place, batch);
            return Piece::Taken(gap);
        }
        let mut reader = Reader::from_reader(text);
        reader.config_mut().allow_unmatched_ends = true;
        let outcome = match reader.read_event() {
            Ok(Event::Start(tag)) => {
                self.depth += 1;
                self.tag(&tag, place, batch)
            }
            Ok(Event::Empty(tag)) => self.tag(&tag, place, batch).map(|()| self.element = None),
            Ok(Event::End(_)) => {
                (self.depth, self.element) = (self.depth.saturating_sub(1), None);
                Ok(())
            }
            Ok(Event::CData(content)) => {
                self.content(text_of(&content).trim(), place, batch);
                Ok(())
            }
            Ok(_) => Ok(()),
            Err(error @ Error::Syntax(_)) => return Piece::Partial(bad(error.to_string())),
            Err(error) => return Piece::Broken(bad(error.to_string())),
        };
        if let Err(error) = outcome {
            batch.push_bad(bad(error.to_string()));
        }
        Piece::Taken(reader.buffer_position() as usize)
    }

    fn content(&mut self, text: &str, place: Place, batch: &mut Batch) {
        match self.element {
            Some(Role::Title) if !text.is_empty() => text.clone_into(&mut self.title),
            Some(Role::Puzzle | Role::Data) if is_long(text) => {
                self.push(text, Labels { source: text, ..Labels::default() }, place, batch)
            }
            _ => {}
        }
    }

    fn tag(&mut self, tag: &BytesStart<'_>, place: Place, batch: &mut Batch) -> Result<(), Error> {
        let name = text_of(tag.local_name().into_inner());
        self.element = role(&name);
        let mut values = Vec::new();
        // The check for a repeated attribute takes quadratic time.
        for attribute in tag.html_attributes().with_checks(false) {
            let attribute = attribute?;
            if let Some(role) = role(&text_of(attribute.key.local_name().into_inner())) {
                values.push((role, escape::unescape(&text_of(&attribute.value))?.into_owned()));
            }
        }
        let named = |wanted| values.iter().filter(move |(role, _)| *role == wanted).map(|(_, value)| value.as_str());
        let [id, title, comment] =
            [Role::Id, Role::Title, Role::Comment].map(|role| named(role).next().unwrap_or_default());
        let grids = || named(Role::Puzzle).chain(named(Role::Data));
        let is_game = name.eq_ignore_ascii_case("game");
        if let Some(data) = grids().find(|data| is_long(data)).or_else(|| grids().next().filter(|_| is_game)) {
            let source = if batch.keeps_sources { format!("<{}/>", text_of(tag)) } else { String::new() };
            self.push(data.trim(), Labels { id, title, comment, source: &source, header: "" }, place, batch);
        } else if name.eq_ignore_ascii_case("folder") {
            title.clone_into(&mut self.title);
        }
        Ok(())
    }

    fn push(&self, data: &str, labels: Labels<'_>, place: Place, batch: &mut Batch) {
        let board = if data.starts_with("version:") {
            codes::open_sudoku(data).ok_or(Cause::Expected("a value, notes and a flag for each of 81 cells"))
        } else {
            board_in(data).map_err(|(_, cause)| cause)
        };
        let title = if labels.title.is_empty() { &self.title } else { labels.title };
        match board {
            Ok(board) => batch.push(place.line, board, Labels { title, ..labels }),
            Err(cause) => batch.push_bad(place.bad(cause)),
        }
    }
}
