//! XML: OpenSudoku's files, and others that hold a puzzle in an attribute or an element.

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Error, Reader, escape};

use ninefold::Snapshot;

use super::names::{Role, role};
use super::one_line::is_long;
use super::piece::Piece;
use super::place::Place;
use super::push::push;
use super::rules::{self, VariantSign};
use super::source::text_of;
use super::text::snapshot_in;
use super::variants::Rule;
use super::{answers, codes, progress};
use crate::batch::RawLabels;
use crate::{Batch, Cause};

/// Whether a line starts with a tag. `<81 cells>` is not one, and nor is `<NA>`, which pandas writes for a missing value.
pub(super) fn starts(line: &[u8]) -> bool {
    matches!(line, [b'<', b'?' | b'!' | b'a'..=b'w' | b'A'..=b'W', ..]) && !line.starts_with(b"<NA>")
}

#[derive(Default)]
pub(super) struct Xml {
    /// How many elements are open.
    depth: usize,
    /// The element that has just been opened, until it has had a puzzle or a child.
    element: Option<Element>,
    /// The name of the collection or of the folder.
    title: String,
    /// A sign of a variant, which holds until the element at this depth is closed.
    sign: Option<(usize, VariantSign)>,
    /// The depth of the element that holds the last record, until it is closed. A rule in there is that record's too.
    record_depth: Option<usize>,
}

struct Element {
    name: String,
    role: Option<Role>,
    place: Place,
    text: String,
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
            self.add_text(escape::unescape(&content).as_deref().unwrap_or(&content));
            return Piece::Taken(gap);
        }
        // Only a comment or a declaration may hold a `<`. Any other tag that reaches one has lost a quote or its end.
        let next_tag = memchr::memchr(b'<', &text[1..]).map(|at| at + 1).filter(|_| !text.starts_with(b"<!"));
        let (event, length) = first_event(&text[..next_tag.unwrap_or(text.len())]);
        // A title in an old encoding must not cost the record its puzzle.
        let decoded = matches!(event, Err(Error::Encoding(_))).then(|| text_of(&text[..length]));
        let outcome = match decoded.as_ref().map_or(event, |tag| first_event(tag.as_bytes()).0) {
            Ok(Event::Start(tag)) => self.open(&tag, place, batch),
            Ok(Event::Empty(tag)) => {
                let outcome = self.open(&tag, place, batch);
                self.close(batch);
                outcome
            }
            Ok(Event::End(_)) => {
                self.close(batch);
                Ok(())
            }
            Ok(Event::CData(content)) => {
                self.add_text(&content);
                Ok(())
            }
            Ok(_) => Ok(()),
            Err(error) => {
                let bad = bad(error.to_string());
                return next_tag.map_or(Piece::Partial(bad.clone()), |next| Piece::Skipped(next, bad));
            }
        };
        if let Err(error) = outcome {
            batch.push_bad(bad(error.to_string()));
        }
        Piece::Taken(length)
    }

    fn add_text(&mut self, text: &str) {
        if let Some(element) = self.element.as_mut().filter(|element| element.role.is_some()) {
            element.text.push_str(text);
        }
    }

    fn open(&mut self, tag: &BytesStart<'_>, place: Place, batch: &mut Batch) -> Result<(), Error> {
        // The element around this one has a child. If it has a rule's name, it holds that rule's data.
        if let Some(parent) = self.element.take() {
            if let Some(Role::Rule(rule @ (Rule::Named | Rule::Constraints))) = parent.role {
                self.refuse(self.depth - 1, rule.sign(&parent.name, tag), batch);
            } else if is_long(&parent.text) {
                self.add_content(parent, batch);
            }
        }
        self.depth += 1;
        let name = tag.local_name().into_inner();
        let mut values = Vec::new();
        // The check for a repeated attribute takes quadratic time.
        for attribute in tag.html_attributes().with_checks(false) {
            let attribute = attribute?;
            let key = attribute.key.local_name().into_inner();
            if let Some(role) = role(key) {
                let value = escape::unescape(&attribute.value)?.into_owned();
                if let Role::Rule(rule) = role {
                    self.refuse(self.depth, rule.sign(key, &value), batch);
                }
                values.push((role, value));
            }
        }
        let named = |wanted| values.iter().filter(move |(role, _)| *role == wanted).map(|(_, value)| value.as_str());
        let first = |role| named(role).next().unwrap_or_default();
        let grids = || Role::GRIDS.into_iter().flat_map(named);
        let stated = || named(Role::Puzzle).chain(named(Role::Data)).next().filter(|_| is_record(name));
        let role = role(name);
        if let Some(data) = grids().find(|data| is_long(data)).or_else(stated) {
            let source = if batch.keeps_sources { format!("<{}/>", &**tag) } else { String::new() };
            let labels = RawLabels {
                id: first(Role::Id),
                title: named(Role::Title).next().unwrap_or(&self.title),
                comment: first(Role::Comment),
                solution: answers::solution_in(first(Role::Solution)),
                attempt: first(Role::Attempt),
                source: &source,
                header: "",
            };
            let entries = named(Role::Entries).find(|entries| *entries != data).unwrap_or_default();
            let snapshot =
                snapshot(data).and_then(|snapshot| progress::add(snapshot, entries, first(Role::Candidates)));
            self.push(place, snapshot, labels, batch);
            self.record_depth = Some(self.depth);
        } else if name.eq_ignore_ascii_case("folder") {
            first(Role::Title).clone_into(&mut self.title);
        } else {
            if role == Some(Role::Rule(Rule::Named)) && !tag.attributes_raw().trim_ascii().is_empty() {
                self.refuse(self.depth - 1, Rule::Named.sign(name, tag), batch);
            }
            self.element = Some(Element { name: name.into(), role, place, text: String::new() });
        }
        Ok(())
    }

    fn close(&mut self, batch: &mut Batch) {
        if let Some(element) = self.element.take() {
            self.add_content(element, batch);
        }
        self.sign.take_if(|(depth, _)| *depth >= self.depth);
        self.record_depth.take_if(|depth| *depth >= self.depth);
        self.depth = self.depth.saturating_sub(1);
    }

    /// Takes the text of the innermost open element.
    fn add_content(&mut self, element: Element, batch: &mut Batch) {
        let (text, parent) = (element.text.trim(), self.depth.saturating_sub(1));
        match element.role {
            Some(Role::Title) if !text.is_empty() => text.clone_into(&mut self.title),
            Some(Role::Solution) if self.record_depth.is_some() && is_long(text) => batch.add_solution(text, ""),
            Some(Role::Rule(rule)) => self.refuse(parent, rule.sign(&element.name, text), batch),
            Some(Role::Entries) if self.record_depth.is_some() && is_long(text) => {
                self.amend(|snapshot| progress::add(snapshot, text, ""), batch);
            }
            Some(Role::Puzzle | Role::Data | Role::Entries) if is_long(text) || is_record(&element.name) => {
                let labels = RawLabels { title: &self.title, source: text, ..RawLabels::default() };
                self.push(element.place, snapshot(text), labels, batch);
                self.record_depth = Some(parent);
            }
            _ => {}
        }
    }

    /// Refuses the puzzles of the open element at `depth`, and the one that it has had already.
    fn refuse(&mut self, depth: usize, sign: Option<VariantSign>, batch: &mut Batch) {
        let Some(sign) = sign.filter(|_| self.sign.as_ref().is_none_or(|(_, held)| !held.is_sure())) else { return };
        if self.record_depth == Some(depth) {
            self.amend(|snapshot| sign.screen(Ok(snapshot)), batch);
        }
        self.sign = Some((depth, sign));
    }

    /// Changes the puzzle or the position of the last record.
    fn amend(&self, change: impl FnOnce(Snapshot) -> Result<Snapshot, Cause>, batch: &mut Batch) {
        let mut copy = Batch::default();
        copy.keeps_sources = batch.keeps_sources;
        batch.last().into_iter().for_each(|last| copy.push_copy(last));
        if let Some(Ok(record)) = copy.last() {
            batch.pop();
            push(Place::start_of(record.line()), change(record.cells()), record.labels(), batch);
        }
    }

    fn push(&self, place: Place, snapshot: Result<Snapshot, Cause>, labels: RawLabels<'_>, batch: &mut Batch) {
        push(place, rules::screened(snapshot, self.sign.as_ref().map(|(_, sign)| sign)), labels, batch);
    }
}

/// The markup that `text` starts with, and its length in bytes.
fn first_event(text: &[u8]) -> (Result<Event<'_>, Error>, usize) {
    let mut reader = Reader::from_reader(text);
    reader.config_mut().allow_unmatched_ends = true;
    (reader.read_event(), reader.buffer_position() as usize)
}

/// Whether an element of this name is a record, even if it has lost its puzzle.
fn is_record(name: &str) -> bool {
    ["game", "puzzle", "sudoku", "grid", "board", "givens"].iter().any(|record| record.eq_ignore_ascii_case(name))
}

fn snapshot(data: &str) -> Result<Snapshot, Cause> {
    if data.trim().starts_with("version:") {
        codes::open_sudoku(data.trim()).ok_or(Cause::Expected("a value, notes and a flag for each of 81 cells"))
    } else {
        snapshot_in(data.trim()).map_err(|(_, cause)| cause)
    }
}
