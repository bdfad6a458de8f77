//! The formats, and what each can hold.

use std::borrow::{Borrow, Cow};
use std::{fmt, str::FromStr};

use ninefold::{Cell, Snapshot, Solver};

use super::layouts::{self, has_bans};
use super::outline::Outline;
use super::structured;

/// A format that can be written. A file is the header, the snapshots with the separator between them, and the footer.
///
/// ```
/// use ninefold::{Grid, Snapshot};
/// use ninefold_formats::Format;
///
/// let snapshot = Snapshot::from(Grid::EMPTY).with_title(Some("Monday"));
/// let file = "sdk".parse::<Format>()?.file([snapshot])?;
/// assert!(file.starts_with("#D Monday\n.........\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify, serde::Deserialize), serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Format {
    /// 81 characters, and any text as a comment.
    Line,
    /// 81 digits, with `0` for a blank.
    Sdm,
    /// A picture with box borders.
    Grid,
    /// SadMan and SudoCue.
    Sdk,
    /// Simple Sudoku.
    Ss,
    /// A row for each puzzle, under a header.
    Csv,
    /// An object for each puzzle, one a line.
    Json,
    /// A pencil-mark picture, as forums use.
    Candidates,
    /// 729 characters.
    Sukaku,
    /// A line of HoDoKu's library.
    Hodoku,
    /// OpenSudoku's XML.
    OpenSudoku,
}

/// The name is not that of a [`Format`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected one of these formats: {}", Format::ALL.iter().map(|format| format.name()).collect::<Vec<_>>().join(", "))]
pub struct UnknownFormat;

/// Why a format can't hold a snapshot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unfit {
    /// It would make a different puzzle of a pencil-mark puzzle.
    #[error(
        "this puzzle depends on its pencil marks, which only the formats candidates, sukaku and json keep as a puzzle"
    )]
    Marks,
    /// This cell has no candidate, so all the notes would read back as unfinished, and state no ban.
    #[error("{0} has no candidate left, so this format would lose all the bans; json and hodoku keep them")]
    Bans(Cell),
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[
        Self::Line,
        Self::Sdm,
        Self::Grid,
        Self::Sdk,
        Self::Ss,
        Self::Csv,
        Self::Json,
        Self::Candidates,
        Self::Sukaku,
        Self::Hodoku,
        Self::OpenSudoku,
    ];

    /// Its name in options.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Line => "line",
            Self::Sdm => "sdm",
            Self::Grid => "grid",
            Self::Sdk => "sdk",
            Self::Ss => "ss",
            Self::Csv => "csv",
            Self::Json => "json",
            Self::Candidates => "candidates",
            Self::Sukaku => "sukaku",
            Self::Hodoku => "hodoku",
            Self::OpenSudoku => "opensudoku",
        }
    }

    /// What a file starts with.
    pub const fn header(self) -> &'static str {
        match self {
            Self::Csv => structured::CSV_HEADER,
            Self::OpenSudoku => structured::OPEN_SUDOKU_HEADER,
            _ => "",
        }
    }

    /// What follows each snapshot's last line break: an empty line, if snapshots take several lines.
    pub const fn separator(self) -> &'static str {
        if matches!(self, Self::Grid | Self::Sdk | Self::Ss | Self::Candidates) { "\n" } else { "" }
    }

    /// What a file ends with.
    pub const fn footer(self) -> &'static str {
        if matches!(self, Self::OpenSudoku) { "</folder>\n</opensudoku>\n" } else { "" }
    }

    /// One snapshot, without its last line break. Control characters in its text become spaces.
    pub fn write(self, snapshot: &Snapshot) -> Result<String, Unfit> {
        let givens = snapshot.sudoku().givens();
        if let Some(marks) =
            snapshot.sudoku().marks().filter(|_| !matches!(self, Self::Candidates | Self::Sukaku | Self::Json))
            && Solver::Fast.solve(marks) != Solver::Fast.solve(givens)
        {
            return Err(Unfit::Marks);
        }
        if matches!(self, Self::Sdk | Self::OpenSudoku) && has_bans(snapshot) {
            let position = snapshot.position();
            let has_no_candidate =
                |&cell: &Cell| position.grid().get(cell).is_none() && position.candidates(cell).is_empty();
            if let Some(cell) = Cell::all().find(has_no_candidate) {
                return Err(Unfit::Bans(cell));
            }
        }
        let snapshot = with_safe_labels(snapshot);
        Ok(match self {
            Self::Line => layouts::line(&snapshot),
            Self::Sdm => givens.to_string().replace('.', "0"),
            Self::Grid => format!("{givens:#}"),
            Self::Sdk => layouts::sdk(&snapshot),
            Self::Ss => layouts::simple_sudoku(givens),
            Self::Csv => structured::csv(&snapshot),
            Self::Json => structured::json(&snapshot),
            Self::Candidates => snapshot.candidates().to_string(),
            Self::Sukaku => layouts::sukaku(&snapshot.candidates()),
            Self::Hodoku => layouts::hodoku(&snapshot.position()),
            Self::OpenSudoku => structured::open_sudoku(&snapshot),
        })
    }

    /// What the format leaves out of the snapshot's cells and answers, in words such as `entries`.
    #[inline]
    pub fn omissions(self, snapshot: &Snapshot) -> impl Iterator<Item = &'static str> + use<> {
        let keeps_play = matches!(self, Self::Sdk | Self::Json | Self::Hodoku | Self::OpenSudoku);
        let is_marks = matches!(self, Self::Candidates | Self::Sukaku);
        let keeps_bans = keeps_play || is_marks;
        // Among pencil marks an entry is a cell with one candidate, which reads back as a given.
        let entries = if is_marks { "difference between givens and entries" } else { "entries" };
        // Marks that read back as a player's notes leave a puzzle of givens, which may have another level.
        let turns_marks_into_notes = keeps_play && self != Self::Json && snapshot.sudoku().marks().is_some();
        let grid = snapshot.grid();
        let omitted = [
            (
                turns_marks_into_notes && has_bans(snapshot),
                "difference between the puzzle's marks and a player's notes",
            ),
            (!keeps_play && *grid != grid.puzzle(), entries),
            (!keeps_bans && has_bans(snapshot), "removed candidates"),
            (self != Self::Json && snapshot.labels().solution.is_some(), "solutions"),
            (self != Self::Json && snapshot.labels().attempt.is_some(), "attempts"),
        ];
        omitted.into_iter().filter_map(|(is_omitted, part)| is_omitted.then_some(part))
    }

    /// What decides the text between this snapshot and its neighbours, in the formats that have no frame to part them.
    pub fn outline(self, snapshot: &Snapshot) -> Option<Outline> {
        let is_framed = matches!(self, Self::Csv | Self::Json | Self::OpenSudoku);
        let grid = snapshot.grid();
        (!is_framed).then(|| Outline::of_line(if self == Self::Candidates { grid.to_givens() } else { grid.puzzle() }))
    }

    /// A whole file.
    pub fn file(self, snapshots: impl IntoIterator<Item: Borrow<Snapshot>>) -> Result<String, Unfit> {
        let (mut text, mut last) = (String::from(self.header()), None);
        for (index, snapshot) in snapshots.into_iter().enumerate() {
            let snapshot = snapshot.borrow();
            let outline = self.outline(snapshot);
            text += if index == 0 { "" } else { self.separator() };
            text.extend(outline.as_ref().map(|outline| outline.lead_in(last.as_ref())));
            text.extend([&self.write(snapshot)?, "\n"]);
            last = outline;
        }
        Ok(text + self.footer())
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Format {
    type Err = UnknownFormat;

    fn from_str(name: &str) -> Result<Self, UnknownFormat> {
        Self::ALL.iter().copied().find(|format| format.name().eq_ignore_ascii_case(name)).ok_or(UnknownFormat)
    }
}

/// Whether a terminal might obey the character instead of showing it. That includes those that reorder text.
pub fn is_control(symbol: char) -> bool {
    symbol.is_control() || matches!(symbol, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The snapshot, with an id, a title and a comment that can't end their line, and that XML can hold.
fn with_safe_labels(snapshot: &Snapshot) -> Cow<'_, Snapshot> {
    let is_unsafe = |symbol| is_control(symbol) || matches!(symbol, '\u{fffe}' | '\u{ffff}');
    let labels = snapshot.labels();
    if ![&labels.id, &labels.title, &labels.comment].into_iter().flatten().any(|text| text.contains(is_unsafe)) {
        return Cow::Borrowed(snapshot);
    }
    let mut safe = snapshot.clone();
    let labels = safe.labels_mut();
    for text in [&mut labels.id, &mut labels.title, &mut labels.comment].into_iter().flatten() {
        *text = text.replace(is_unsafe, " ");
    }
    Cow::Owned(safe)
}
