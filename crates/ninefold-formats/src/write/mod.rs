//! Writes puzzles and positions. Each format reads back to all that it can hold.

mod layouts;
mod structured;

use std::{borrow::Cow, fmt, str::FromStr};

use ninefold::{Candidates, Position, Solver};

use crate::Record;
pub use layouts::sukaku;
pub use structured::PositionFields;

/// A position to write, and the text that goes with it.
#[derive(Clone, Copy, Debug)]
pub struct Document<'a> {
    /// The givens, entries and bans.
    pub position: Position,
    /// The pencil marks, if it is they and not the givens that are the puzzle.
    pub marks: Option<&'a Candidates>,
    /// Its key in a collection.
    pub id: Option<&'a str>,
    /// Its name.
    pub title: Option<&'a str>,
    /// Any other text.
    pub comment: Option<&'a str>,
}

impl From<Position> for Document<'_> {
    fn from(position: Position) -> Self {
        Self { position, marks: None, id: None, title: None, comment: None }
    }
}

impl<'a> From<Record<'a>> for Document<'a> {
    fn from(record: Record<'a>) -> Self {
        let marks = record.marks();
        Self { position: record.position(), marks, id: record.id(), title: record.title(), comment: record.comment() }
    }
}

impl Document<'_> {
    /// Every cell's candidates, where a filled cell lists its digit.
    pub fn candidates(&self) -> Candidates {
        self.marks.copied().unwrap_or_else(|| self.position.all_candidates())
    }
}

/// A format that can be written. A file is the header, the documents with the separator between them, and the footer.
///
/// ```
/// use ninefold::{Grid, Position};
/// use ninefold_formats::{Document, Format};
///
/// let document = Document { title: Some("Monday"), ..Position::new(Grid::EMPTY).into() };
/// let file = "sdk".parse::<Format>()?.file([document])?;
/// assert!(file.starts_with("#D Monday\n.........\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Format {
    /// 81 characters, and any text as a comment.
    Line,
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
#[error("expected one of these formats: {}", Format::ALL.map(Format::name).join(", "))]
pub struct UnknownFormat;

/// The format would have made a different puzzle of a pencil-mark puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this puzzle depends on its pencil marks, which only the formats candidates, sukaku and json keep as a puzzle")]
pub struct NeedsMarks;

impl Format {
    /// Every format.
    pub const ALL: [Self; 10] = [
        Self::Line,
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
        ["line", "grid", "sdk", "ss", "csv", "json", "candidates", "sukaku", "hodoku", "opensudoku"][self as usize]
    }

    /// What a file starts with.
    pub const fn header(self) -> &'static str {
        match self {
            Self::Csv => structured::CSV_HEADER,
            Self::OpenSudoku => "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku version=\"2\">\n",
            _ => "",
        }
    }

    /// What follows each document's last line break: an empty line, if documents take several lines.
    pub const fn separator(self) -> &'static str {
        if matches!(self, Self::Grid | Self::Sdk | Self::Ss | Self::Candidates) { "\n" } else { "" }
    }

    /// What a file ends with.
    pub const fn footer(self) -> &'static str {
        if matches!(self, Self::OpenSudoku) { "</opensudoku>\n" } else { "" }
    }

    /// One document, without its last line break. Control characters in its text become spaces.
    pub fn document(self, document: &Document<'_>) -> Result<String, NeedsMarks> {
        let givens = document.position.grid().puzzle();
        if let Some(marks) = document.marks.filter(|_| !matches!(self, Self::Candidates | Self::Sukaku | Self::Json))
            && Solver::Fast.solve(marks) != Solver::Fast.solve(&givens)
        {
            return Err(NeedsMarks);
        }
        let [id, title, comment] = [document.id, document.title, document.comment].map(|text| text.map(one_line));
        let document =
            Document { id: id.as_deref(), title: title.as_deref(), comment: comment.as_deref(), ..*document };
        Ok(match self {
            Self::Line => layouts::line(&document),
            Self::Grid => format!("{givens:#}"),
            Self::Sdk => layouts::sdk(&document),
            Self::Ss => layouts::simple_sudoku(&givens),
            Self::Csv => structured::csv(&document),
            Self::Json => structured::json(&document),
            Self::Candidates => document.candidates().to_string(),
            Self::Sukaku => layouts::sukaku(&document.candidates()),
            Self::Hodoku => layouts::hodoku(&document.position),
            Self::OpenSudoku => structured::open_sudoku(&document),
        })
    }

    /// A whole file.
    pub fn file<'a>(self, documents: impl IntoIterator<Item = Document<'a>>) -> Result<String, NeedsMarks> {
        let mut text = String::from(self.header());
        for (index, document) in documents.into_iter().enumerate() {
            text.extend([if index == 0 { "" } else { self.separator() }, &self.document(&document)?, "\n"]);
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
        Self::ALL.into_iter().find(|format| format.name().eq_ignore_ascii_case(name)).ok_or(UnknownFormat)
    }
}

/// Whether a terminal might obey the character instead of showing it. That includes those that reorder text.
pub fn is_control(symbol: char) -> bool {
    symbol.is_control() || matches!(symbol, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Text that can't end its line, and that XML can hold.
fn one_line(text: &str) -> Cow<'_, str> {
    let is_unsafe = |symbol| is_control(symbol) || matches!(symbol, '\u{fffe}' | '\u{ffff}');
    if text.contains(is_unsafe) { text.replace(is_unsafe, " ").into() } else { text.into() }
}
