use std::fmt;

use super::{Cell, CellSet};

/// A way in which a pattern of cells can map onto itself.
///
/// ```
/// use ninefold::{Cell, Symmetry};
///
/// let corners = Symmetry::QuarterTurn.orbit(Cell::new(0, 0).unwrap());
/// assert_eq!(format!("{corners:?}"), "{r1c1, r1c9, r9c1, r9c9}");
/// assert_eq!(Symmetry::of(corners), Symmetry::Full);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symmetry {
    /// Every turn and reflection of the square.
    Full,
    /// A turn by 90 degrees.
    QuarterTurn,
    /// A turn by 180 degrees, as in most newspapers.
    HalfTurn,
    /// Left and right are mirror images.
    Mirror,
    /// Top and bottom are mirror images.
    Flip,
    /// A reflection in the diagonal from r1c1 to r9c9.
    Diagonal,
    /// A reflection in the diagonal from r1c9 to r9c1.
    AntiDiagonal,
    /// No symmetry is asked for.
    None,
}

impl Symmetry {
    /// All of them, the strictest first.
    pub const ALL: [Self; 8] = [
        Self::Full,
        Self::QuarterTurn,
        Self::HalfTurn,
        Self::Mirror,
        Self::Flip,
        Self::Diagonal,
        Self::AntiDiagonal,
        Self::None,
    ];

    /// The strictest symmetry that the pattern has.
    pub fn of(pattern: CellSet) -> Self {
        Self::ALL.into_iter().find(|symmetry| symmetry.holds_for(pattern)).unwrap_or(Self::None)
    }

    /// Whether the pattern has this symmetry.
    pub fn holds_for(self, pattern: CellSet) -> bool {
        pattern.iter().all(|cell| self.orbit(cell).is_subset(pattern))
    }

    /// The cell and its images.
    pub fn orbit(self, cell: Cell) -> CellSet {
        let (r, c) = (cell.row().offset(), cell.column().offset());
        let (far_r, far_c) = (8 - r, 8 - c);
        let images: &[_] = match self {
            Self::Full => &[(c, far_r), (far_r, far_c), (far_c, r), (r, far_c), (far_r, c), (c, r), (far_c, far_r)],
            Self::QuarterTurn => &[(c, far_r), (far_r, far_c), (far_c, r)],
            Self::HalfTurn => &[(far_r, far_c)],
            Self::Mirror => &[(r, far_c)],
            Self::Flip => &[(far_r, c)],
            Self::Diagonal => &[(c, r)],
            Self::AntiDiagonal => &[(far_c, far_r)],
            Self::None => &[],
        };
        images.iter().flat_map(|&(row, column)| Cell::new(row, column)).chain([cell]).collect()
    }

    /// Its name in options and in JSON, such as `half-turn`.
    pub const fn name(self) -> &'static str {
        ["full", "quarter-turn", "half-turn", "mirror", "flip", "diagonal", "anti-diagonal", "none"][self as usize]
    }
}

/// The text is not the name of a [`Symmetry`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected one of these: {}", Symmetry::ALL.map(Symmetry::name).join(", "))]
pub struct UnknownSymmetry;

impl std::str::FromStr for Symmetry {
    type Err = UnknownSymmetry;

    fn from_str(name: &str) -> Result<Self, UnknownSymmetry> {
        Self::ALL.into_iter().find(|known| known.name().eq_ignore_ascii_case(name)).ok_or(UnknownSymmetry)
    }
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
