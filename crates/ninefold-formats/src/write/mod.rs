//! Writes puzzles and positions. Each format reads back to all that it can hold.

mod excerpt;
mod layouts;
mod outline;
mod structured;

use std::{borrow::Cow, fmt, str::FromStr};

use ninefold::{Candidates, Cell, Position, Puzzle, Solver};

use crate::Record;
pub use excerpt::Excerpt;
pub use layouts::sukaku;
pub use outline::Outline;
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
    /// The solution that came with it, as it was written. It may be wrong, or no grid at all.
    pub solution: Option<&'a str>,
    /// Someone's try at a solution, likewise.
    pub attempt: Option<&'a str>,
}

impl From<Position> for Document<'_> {
    fn from(position: Position) -> Self {
        Self { position, marks: None, id: None, title: None, comment: None, solution: None, attempt: None }
    }
}

impl<'a> From<Record<'a>> for Document<'a> {
    fn from(record: Record<'a>) -> Self {
        let labels = record.labels();
        let texts = [labels.id, labels.title, labels.comment, labels.solution, labels.attempt];
        let [id, title, comment, solution, attempt] = texts.map(|text| Some(text).filter(|text| !text.is_empty()));
        Self { position: record.position(), marks: record.marks(), id, title, comment, solution, attempt }
    }
}

impl Document<'_> {
    /// Every cell's candidates, where a filled cell lists its digit.
    pub fn candidates(&self) -> Candidates {
        self.marks.filter(|_| !self.is_played()).copied().unwrap_or_else(|| self.position.all_candidates())
    }

    /// Whether a player has added entries or bans to the puzzle.
    pub fn is_played(&self) -> bool {
        match self.marks {
            Some(marks) => self.position != Puzzle::Marks(marks).position(),
            None => self.position.has_bans() || !self.position.grid().entries().is_empty(),
        }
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
#[error("expected one of these formats: {}", Format::ALL.map(Format::name).join(", "))]
pub struct UnknownFormat;

/// Why a format can't hold a document.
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
    pub const ALL: [Self; 11] = [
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
        ["line", "sdm", "grid", "sdk", "ss", "csv", "json", "candidates", "sukaku", "hodoku", "opensudoku"]
            [self as usize]
    }

    /// What a file starts with.
    pub const fn header(self) -> &'static str {
        match self {
            Self::Csv => structured::CSV_HEADER,
            Self::OpenSudoku => structured::OPEN_SUDOKU_HEADER,
            _ => "",
        }
    }

    /// What follows each document's last line break: an empty line, if documents take several lines.
    pub const fn separator(self) -> &'static str {
        if matches!(self, Self::Grid | Self::Sdk | Self::Ss | Self::Candidates) { "\n" } else { "" }
    }

    /// What a file ends with.
    pub const fn footer(self) -> &'static str {
        if matches!(self, Self::OpenSudoku) { "</folder>\n</opensudoku>\n" } else { "" }
    }

    /// One document, without its last line break. Control characters in its text become spaces.
    pub fn document(self, document: &Document<'_>) -> Result<String, Unfit> {
        let givens = document.position.grid().puzzle();
        if let Some(marks) = document.marks.filter(|_| !matches!(self, Self::Candidates | Self::Sukaku | Self::Json))
            && Solver::Fast.solve(marks) != Solver::Fast.solve(&givens)
        {
            return Err(Unfit::Marks);
        }
        let position = &document.position;
        let is_bare = |cell| position.grid().get(cell).is_none() && position.candidates(cell).is_empty();
        if matches!(self, Self::Sdk | Self::OpenSudoku)
            && position.has_bans()
            && let Some(cell) = Cell::all().find(|&cell| is_bare(cell))
        {
            return Err(Unfit::Bans(cell));
        }
        let [id, title, comment] = [document.id, document.title, document.comment].map(|text| text.map(one_line));
        let document =
            Document { id: id.as_deref(), title: title.as_deref(), comment: comment.as_deref(), ..*document };
        Ok(match self {
            Self::Line => layouts::line(&document),
            Self::Sdm => givens.to_string().replace('.', "0"),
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

    /// What the format leaves out of the document's cells and answers, in words such as `entries`.
    #[inline]
    pub fn omissions(self, document: &Document<'_>) -> impl Iterator<Item = &'static str> + use<> {
        let keeps_play = matches!(self, Self::Sdk | Self::Json | Self::Hodoku | Self::OpenSudoku);
        let is_marks = matches!(self, Self::Candidates | Self::Sukaku);
        let keeps_bans = keeps_play || is_marks;
        // Among pencil marks an entry is a cell with one candidate, which reads back as a given.
        let entries = if is_marks { "difference between givens and entries" } else { "entries" };
        let grid = document.position.grid();
        let omitted = [
            (!keeps_play && *grid != grid.puzzle(), entries),
            (!keeps_bans && document.position.has_bans(), "removed candidates"),
            (self != Self::Json && document.solution.is_some(), "solutions"),
            (self != Self::Json && document.attempt.is_some(), "attempts"),
        ];
        omitted.into_iter().filter_map(|(is_omitted, part)| is_omitted.then_some(part))
    }

    /// What decides the text between this document and its neighbours, in the formats that have no frame to part them.
    pub fn outline(self, document: &Document<'_>) -> Option<Outline> {
        let is_framed = matches!(self, Self::Csv | Self::Json | Self::OpenSudoku);
        let grid = document.position.grid();
        (!is_framed).then(|| Outline::of_line(if self == Self::Candidates { grid.to_givens() } else { grid.puzzle() }))
    }

    /// A whole file.
    pub fn file<'a>(self, documents: impl IntoIterator<Item = Document<'a>>) -> Result<String, Unfit> {
        let (mut text, mut last) = (String::from(self.header()), None);
        for (index, document) in documents.into_iter().enumerate() {
            let outline = self.outline(&document);
            text += if index == 0 { "" } else { self.separator() };
            text.extend(outline.as_ref().map(|outline| outline.lead_in(last.as_ref())));
            text.extend([&self.document(&document)?, "\n"]);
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
