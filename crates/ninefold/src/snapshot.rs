//! A puzzle as it is read, written and handed from one part of a program to another.

use crate::board::{Candidates, Grid, Position};
use crate::solve::{Correction, Sudoku};

/// A [`Sudoku`], the position that a player has reached in it, and the texts that go with it.
///
/// ```
/// use ninefold::{Digit, Grid, Snapshot};
///
/// let givens: Grid = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
/// let mut snapshot = Snapshot::from(givens).with_title(Some("Monday"));
/// assert!(!snapshot.is_played());
///
/// let mut position = snapshot.position();
/// position.place("r1c3".parse()?, Digit::new(4).unwrap())?;
/// snapshot.set_position(position);
/// assert!(snapshot.is_played());
/// assert_eq!(snapshot.sudoku().givens(), &givens);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
// The optional parts are boxed, since the readers make millions of snapshots that have neither.
#[derive(Clone, Debug)]
pub struct Snapshot {
    sudoku: Sudoku,
    /// This is `None` whenever the position is the puzzle's start.
    played: Option<Box<Position>>,
    labels: Option<Box<Labels>>,
}

/// The texts that go with a puzzle. They come from users, and may hold control characters.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Labels {
    /// Its key in a collection.
    pub id: Option<String>,
    /// Its name.
    pub title: Option<String>,
    /// Any other text.
    pub comment: Option<String>,
    /// The solution that came with it, as it was written. It may be wrong, or no grid at all.
    pub solution: Option<String>,
    /// Someone's try at a solution, also as it was written.
    pub attempt: Option<String>,
}

static NO_LABELS: Labels = Labels { id: None, title: None, comment: None, solution: None, attempt: None };

impl Snapshot {
    /// The puzzle at a position, which must have the puzzle's givens.
    pub fn new(sudoku: Sudoku, position: Position) -> Self {
        let mut snapshot = Self::from(sudoku);
        snapshot.set_position(position);
        snapshot
    }

    /// The same with another title, or with none.
    #[must_use]
    pub fn with_title(mut self, title: Option<&str>) -> Self {
        self.labels_mut().title = title.map(String::from);
        self
    }

    /// The puzzle after a correction, such as one of [`Diagnosis::corrections`](crate::Diagnosis::corrections).
    ///
    /// The texts stay, and so do the entries in a puzzle of givens. Bans go, since they may have followed from the typo.
    #[must_use]
    pub fn corrected(&self, correction: &Correction) -> Self {
        let corrected = match self.sudoku.marks() {
            Some(marks) => Self::from(Sudoku::from_marks(correction.applied_to_marks(marks))),
            None => Self::from(correction.applied_to(self.grid())),
        };
        Self { labels: self.labels.clone(), ..corrected }
    }

    /// The puzzle.
    #[inline]
    pub const fn sudoku(&self) -> &Sudoku {
        &self.sudoku
    }

    /// The givens and entries.
    #[inline]
    pub fn grid(&self) -> &Grid {
        self.played.as_ref().map_or(self.sudoku.givens(), |position| position.grid())
    }

    /// The givens, entries and bans.
    pub fn position(&self) -> Position {
        self.played.as_deref().copied().unwrap_or_else(|| self.sudoku.start())
    }

    /// Moves to another position, which must have the puzzle's givens.
    pub fn set_position(&mut self, position: Position) {
        debug_assert_eq!(&position.grid().puzzle(), self.sudoku.givens(), "the position is of another puzzle");
        self.played = (position != self.sudoku.start()).then(|| Box::new(position));
    }

    /// Whether a player has added entries or bans to the puzzle.
    #[inline]
    pub const fn is_played(&self) -> bool {
        self.played.is_some()
    }

    /// Every cell's candidates, where a filled cell lists its digit. Until it is played, a puzzle of pencil marks has
    /// exactly its marks, even those that a given rules out.
    pub fn candidates(&self) -> Candidates {
        match self.sudoku.marks() {
            Some(marks) if !self.is_played() => *marks,
            _ => self.position().all_candidates(),
        }
    }

    /// The puzzle's name.
    pub fn title(&self) -> Option<&str> {
        self.labels().title.as_deref()
    }

    /// The texts.
    #[inline]
    pub fn labels(&self) -> &Labels {
        self.labels.as_deref().unwrap_or(&NO_LABELS)
    }

    /// The texts, to be changed.
    pub fn labels_mut(&mut self) -> &mut Labels {
        self.labels.get_or_insert_default()
    }
}

impl PartialEq for Snapshot {
    fn eq(&self, other: &Self) -> bool {
        self.sudoku == other.sudoku && self.played == other.played && self.labels() == other.labels()
    }
}

impl Eq for Snapshot {}

impl From<Sudoku> for Snapshot {
    #[inline]
    fn from(sudoku: Sudoku) -> Self {
        Self { sudoku, played: None, labels: None }
    }
}

/// The grid's givens are the puzzle, and its entries are the player's.
impl From<Grid> for Snapshot {
    #[inline]
    fn from(grid: Grid) -> Self {
        let sudoku = Sudoku::new(grid);
        let played = (grid != *sudoku.givens()).then(|| Box::new(Position::new(grid)));
        Self { sudoku, played, labels: None }
    }
}

/// The position's givens are the puzzle, and its entries and bans are the player's.
impl From<Position> for Snapshot {
    fn from(position: Position) -> Self {
        Self::new(Sudoku::new(*position.grid()), position)
    }
}
