//! Finds the puzzles in one well-formed JSON value.

use std::{borrow::Cow, cell::LazyCell, fmt};

use ninefold::{Candidate, Cell, Snapshot, Sudoku};
use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::names::{Role, find_attempt, role};
use super::one_line::{all_bytes, is_long};
use super::place::{Place, offset_in};
use super::push::push;
use super::rules::VariantSign;
use super::text::snapshot_in;
use super::variants::Rule;
use super::{answers, gnome, progress, rules};
use crate::batch::RawLabels;
use crate::cells;
use crate::limits::{MAX_NESTING, MAX_RECORD_PUZZLES};
use crate::save;
use crate::{Batch, Cause};

const NO_PUZZLE: Cause = Cause::Expected("a puzzle in this value");

/// Adds the value's records to the batch, which is at least one, good or bad. The value starts at `place`.
pub(super) fn read(whole: &str, place: Place, batch: &mut Batch) {
    let first = batch.len();
    let mut walk = PuzzleFinder { whole, place, offset: 0, most: first + MAX_RECORD_PUZZLES, batch };
    match walk.value(whole, Inherited::default()) {
        Err(cause) => batch.push_bad(place.bad(cause)),
        Ok(()) if batch.len() == first => batch.push_bad(place.bad(NO_PUZZLE)),
        Ok(()) => {}
    }
}

/// A search through one value for its puzzles.
struct PuzzleFinder<'a> {
    whole: &'a str,
    /// The place of `whole[offset]`.
    place: Place,
    offset: usize,
    most: usize,
    batch: &'a mut Batch,
}

/// What a value takes over from the objects around it.
#[derive(Clone, Copy, Default)]
struct Inherited<'a> {
    depth: usize,
    labels: RawLabels<'a>,
    is_in_list: bool,
    /// A sign that every puzzle in there is a variant.
    sign: Option<&'a VariantSign>,
}

impl PuzzleFinder<'_> {
    fn value(&mut self, value: &str, outer: Inherited<'_>) -> Result<(), Cause> {
        if outer.depth > MAX_NESTING || self.batch.len() > self.most {
            return Err(Cause::Complex);
        }
        if value.starts_with('{') {
            return self.object(value, outer);
        }
        if is_collection(value) {
            let items: Vec<&RawValue> = serde_json::from_str(value).unwrap_or_default();
            return self.collection(&items.into_iter().map(RawValue::get).collect::<Vec<_>>(), outer);
        }
        if is_grid(value) || outer.depth == 0 {
            self.cells(value, outer);
        }
        Ok(())
    }

    /// Takes a string or a list of cells, which may be the solution of the item before it.
    fn cells(&mut self, value: &str, outer: Inherited<'_>) {
        let snapshot = snapshot(value);
        if !snapshot
            .as_ref()
            .is_ok_and(|snapshot| cells::is_full(snapshot) && answers::take(snapshot.grid(), false, "", self.batch))
        {
            self.push(value, snapshot, RawLabels { source: value, ..outer.labels }, outer.sign);
        }
    }

    /// If any item of a list has a puzzle, the others have lost theirs. But a list in a list is a row of a table, whose
    /// other items are labels, and objects that are all without a key for a puzzle may be a chat.
    fn collection(&mut self, items: &[&str], outer: Inherited<'_>) -> Result<(), Cause> {
        let (inner, first) = (Inherited { depth: outer.depth + 1, is_in_list: true, ..outer }, self.batch.len());
        let has_keys =
            LazyCell::new(|| items.iter().any(|item| item.starts_with('{') && Members::of(item).has_cells()));
        let is_record = |item: &str| !outer.is_in_list && (!item.starts_with('{') || *has_keys);
        // The items without a puzzle, until one with a puzzle shows what the list is.
        let mut waiting = Vec::new();
        for &item in items {
            if !waiting.is_empty() && has_grid(item) {
                waiting.drain(..).for_each(|empty| self.push_empty(empty));
            }
            let before = self.batch.len();
            if item.starts_with('{') || is_collection(item) {
                self.value(item, inner)?;
            } else if is_grid(item) {
                self.cells(item, inner);
                continue;
            }
            match self.batch.len() {
                length if length > before || !is_record(item) => {}
                length if length > first => self.push_empty(item),
                _ => waiting.push(item),
            }
        }
        Ok(())
    }

    fn push_empty(&mut self, item: &str) {
        let cause = if item.starts_with(['{', '[']) { Some(NO_PUZZLE) } else { snapshot(item).err() };
        self.push(item, Err(cause.unwrap_or(NO_PUZZLE)), RawLabels::default(), None);
    }

    fn object(&mut self, object: &str, outer: Inherited<'_>) -> Result<(), Cause> {
        let members = Members::of(object);
        // A data frame writes a column as an object with the rows' numbers for keys.
        if !members.0.is_empty() && members.0.iter().all(|member| member.key.bytes().all(|byte| byte.is_ascii_digit()))
        {
            return self.collection(&members.0.iter().map(|member| member.value).collect::<Vec<_>>(), outer);
        }
        let label = |wanted| members.named(wanted).find(|value| !value.starts_with(['[', '{', 'n'])).map(text_of);
        let [id, title, comment] = [Role::Id, Role::Title, Role::Comment].map(label);
        let solution = members.cells(Role::Solution).find(|text| !answers::solution_in(text).is_empty());
        let attempt = members.named(Role::Attempt).next().map(cells_of);
        let labels = RawLabels {
            id: id.as_deref().unwrap_or(outer.labels.id),
            title: title.as_deref().unwrap_or(outer.labels.title),
            comment: comment.as_deref().unwrap_or_default(),
            solution: solution.as_deref().unwrap_or_default(),
            attempt: attempt.as_deref().map(answers::attempt_in).unwrap_or_default(),
            source: object,
            header: "",
        };
        let own_sign = members.sign();
        let other_size = || members.named(Role::Size).find_map(rules::other_size);
        let sign = [outer.sign, own_sign.as_ref()].into_iter().flatten().min_by_key(|sign| !sign.is_sure());
        if let Some((value, snapshot)) = members.puzzle() {
            self.push(value, snapshot.map_err(|cause| other_size().unwrap_or(cause)), labels, sign);
            return Ok(());
        }

        // With no name to go by, a grid is a puzzle, unless it is full and stands beside one that is not.
        let before = self.batch.len();
        let is_cells = |value: &str| is_single(value) && is_grid(value);
        let is_full = |value: &str| is_cells(value) && snapshot(value).is_ok_and(|snapshot| cells::is_full(&snapshot));
        let has_puzzle = members.0.iter().any(|member| is_cells(member.value) && !is_full(member.value));
        let beside =
            members.0.iter().find(|member| has_puzzle && is_full(member.value)).map(|member| cells_of(member.value));
        let solution = solution.as_deref().or(beside.as_deref()).unwrap_or_default();
        let inner =
            Inherited { depth: outer.depth + 1, labels: RawLabels { solution, ..labels }, is_in_list: false, sign };
        for member in &members.0 {
            let is_known =
                matches!(member.role, Some(Role::Solution | Role::Attempt | Role::Candidates | Role::Rule(_)));
            if !(is_known || (has_puzzle && is_full(member.value))) {
                self.value(member.value, inner)?;
            }
        }
        if self.batch.len() == before {
            let named = || members.named(Role::Puzzle).find(|value| is_single(value));
            let cause = other_size().or(own_sign.as_ref().map(VariantSign::cause));
            match (cause.filter(|_| members.has_cells() || outer.depth == 0), named()) {
                (Some(cause), _) => self.push(object, Err(cause), labels, None),
                (None, Some(value)) => self.push(value, snapshot(value), labels, sign),
                (None, None) => {}
            }
        }
        Ok(())
    }

    fn push(
        &mut self,
        value: &str,
        snapshot: Result<Snapshot, Cause>,
        labels: RawLabels<'_>,
        sign: Option<&VariantSign>,
    ) {
        let offset = offset_in(self.whole, value).max(self.offset);
        (self.place, self.offset) = (self.place.after(&self.whole[self.offset..offset]), offset);
        if self.batch.len() <= self.most {
            push(self.place, rules::screened(snapshot, sign), labels, self.batch);
        }
    }
}

/// Whether the value is a list of objects or of puzzles, and not the rows or cells of one puzzle.
/// A few items are looked at, since the first may have lost its puzzle.
fn is_collection(value: &str) -> bool {
    let mut rest = value.strip_prefix('[');
    for _ in 0..8 {
        let first = rest.and_then(|rest| serde_json::Deserializer::from_str(rest).into_iter::<&RawValue>().next());
        let Some(Ok(item)) = first.map(|item| item.map(RawValue::get)) else { return false };
        if item.starts_with('{') || is_grid(item) {
            return true;
        }
        rest = value[offset_in(value, item) + item.len()..].trim_start().strip_prefix(',');
    }
    false
}

fn is_single(value: &str) -> bool {
    !value.starts_with('{') && !is_collection(value)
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

/// Whether a puzzle lies anywhere in the value: a string of cells, or a long stretch of numbers.
fn has_grid(value: &str) -> bool {
    value.split(['"', '{', '}']).any(|part| is_grid(part.trim_start_matches([':', ' '])))
}

fn text_of(value: &str) -> Cow<'_, str> {
    match value.strip_prefix('"').and_then(|text| text.strip_suffix('"')) {
        Some(text) if all_bytes(text, |byte| byte != b'\\') => text.into(),
        _ => serde_json::from_str::<String>(value).map_or(value.into(), Cow::Owned),
    }
}

/// The value as the plain text of a grid. Nine strings are nine rows.
fn cells_of(value: &str) -> Cow<'_, str> {
    if value.starts_with('[') && value.matches('"').count() == 18 {
        value.replace(',', "\n").into()
    } else {
        text_of(value)
    }
}

fn snapshot(value: &str) -> Result<Snapshot, Cause> {
    snapshot_in(&cells_of(value)).map_err(|(_, cause)| cause)
}

struct Member<'a> {
    key: Cow<'a, str>,
    role: Option<Role>,
    value: &'a str,
}

/// The members of a well-formed object, in their order and with their values unparsed.
#[derive(Default)]
struct Members<'a>(Vec<Member<'a>>);

impl<'a> Members<'a> {
    fn of(object: &'a str) -> Self {
        let mut members =
            serde_json::Deserializer::from_str(object).deserialize_map(Self::default()).unwrap_or_default();
        find_attempt(members.0.iter_mut().map(|member| (&*member.key, &mut member.role)));
        members
    }

    /// Whether some key is one for a puzzle.
    fn has_cells(&self) -> bool {
        self.0.iter().any(|member| member.role.is_some_and(|role| Role::GRIDS.contains(&role)))
    }

    fn named(&self, wanted: Role) -> impl Iterator<Item = &'a str> {
        self.0.iter().filter(move |member| member.role == Some(wanted)).map(|member| member.value)
    }

    fn keyed(&self, key: &str) -> Option<&'a str> {
        self.0.iter().find(|member| member.key == key).map(|member| member.value)
    }

    /// The strings and lists of this role, as the text of grids.
    fn cells(&self, wanted: Role) -> impl Iterator<Item = Cow<'a, str>> {
        self.named(wanted).filter(|value| value.starts_with(['"', '[']) && is_single(value)).map(cells_of)
    }

    /// The best sign that the object is no classic puzzle. A rule that is there as data is named before one in prose.
    fn sign(&self) -> Option<VariantSign> {
        let signs = self.0.iter().filter_map(|member| match member.role {
            Some(Role::Rule(rule)) => Some((rule == Rule::Words, rule.sign(&member.key, &text_of(member.value))?)),
            _ => None,
        });
        signs.min_by_key(|(is_prose, sign)| (!sign.is_sure(), *is_prose)).map(|(_, sign)| sign)
    }

    /// The puzzle that the object holds under a name that we know, and the value that it was read from.
    fn puzzle(&self) -> Option<(&'a str, Result<Snapshot, Cause>)> {
        if let Some(format) = self.keyed("format").filter(|format| text_of(format) == save::FORMAT)
            && let Some(version) = self.keyed("version").and_then(|version| version.parse().ok())
            && version > save::VERSION
        {
            return Some((format, Err(Cause::Newer(version))));
        }
        let marks = self.named(Role::Marks).find(|value| value.starts_with('"') && is_grid(value));
        let mut grids = Role::GRIDS.into_iter().flat_map(|role| self.named(role));
        let Some(value) = marks.or_else(|| grids.find(|value| is_single(value) && is_grid(value))) else {
            return self.keyed("cells").and_then(|cells| Some((cells, gnome::parse(cells)?)));
        };
        let entries = self.named(Role::Entries).find(|entries| entries.as_ptr() != value.as_ptr() && is_grid(entries));
        let [entries, candidates] = [entries.map(cells_of), self.named(Role::Candidates).next().map(text_of)];
        let played = |snapshot| progress::add(snapshot, &entries.unwrap_or_default(), &candidates.unwrap_or_default());
        Some((value, self.saved_marks().map_or_else(|| snapshot(value), Ok).and_then(played)))
    }

    /// In a saved game the key `marks` has the position's candidates, and the puzzle's are those that `excluded` leaves.
    fn saved_marks(&self) -> Option<Snapshot> {
        let excluded: Vec<Candidate> = serde_json::from_str(self.keyed("excluded")?).ok()?;
        let givens = snapshot(self.keyed("puzzle").filter(|_| !excluded.is_empty())?).ok()?;
        let mut marks = givens.sudoku().puzzle().marks();
        excluded.iter().for_each(|gone| marks[gone.cell] -= gone.digit);
        Some(Sudoku::from_marks(marks).into())
    }
}

impl<'de> Visitor<'de> for Members<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some((key, value)) = map.next_entry::<&RawValue, &RawValue>()? {
            let key = text_of(key.get());
            self.0.push(Member { role: role(&key), key, value: value.get() });
        }
        Ok(self)
    }
}
