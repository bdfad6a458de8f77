//! The ways to write one cell.

use ninefold::{Cell, Digit, DigitSet, Grid, GridError};

/// What was written for a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Square {
    /// No digit, and the symbol that says so.
    Blank(char),
    Given(Digit),
    Entry(Digit),
    /// Several candidates, or none.
    Marks(DigitSet),
    /// Something that is no cell.
    Other,
}

const BLANK_WORDS: [&str; 10] = ["none", "null", "nil", "nan", "na", "n/a", "<na>", "undefined", "__", ".."];

impl Square {
    /// A field with nothing in it.
    pub(super) const EMPTY: Self = Self::Blank(' ');

    /// This uses a lookup table, because a branch on whether the cell is blank can't be predicted.
    #[inline]
    pub(super) fn of_symbol(symbol: char) -> Self {
        static ASCII: [Square; 128] = {
            let (mut squares, mut byte) = ([Square::Other; 128], 0_u8);
            while byte < 128 {
                squares[byte as usize] = Square::meaning_of(byte as char);
                byte += 1;
            }
            squares
        };
        ASCII.get(symbol as usize).copied().unwrap_or_else(|| Self::meaning_of(symbol))
    }

    const fn meaning_of(symbol: char) -> Self {
        let zero = match symbol {
            '0' | '.' | '*' | '_' | '-' | '?' | 'x' | 'X' | ' ' => return Self::Blank(symbol),
            '·' | '•' | '∙' | '□' | '☐' | '–' | '—' | '．' => return Self::Blank(symbol),
            '1'..='9' => '0',
            '０'..='９' => '０',
            _ => return Self::Other,
        };
        match Digit::new((symbol as u32 - zero as u32) as u8) {
            Some(digit) => Self::Given(digit),
            None => Self::Blank('0'),
        }
    }

    /// Reads a cell that stands apart from its neighbours.
    pub(super) fn of_word(word: &str) -> Self {
        let mut symbols = word.chars();
        match (symbols.next(), symbols.next(), symbols.next()) {
            (None, ..) => Self::EMPTY,
            (Some('!'), None, _) => Self::Marks(DigitSet::EMPTY),
            (Some(symbol), None, _) => Self::of_symbol(symbol),
            (Some('u' | 'U' | '+'), Some(digit), None) => Digit::from_char(digit).map_or(Self::Other, Self::Entry),
            _ if BLANK_WORDS.iter().any(|blank| blank.eq_ignore_ascii_case(word)) => Self::Blank('0'),
            _ => Self::of_number(word).unwrap_or_else(|| Self::of_marks(word, |symbol| "*#@-^+".contains(symbol))),
        }
    }

    /// As programs and spreadsheets print them: `-1`, `5.`, `5,0`, `5.000e+00`.
    fn of_number(word: &str) -> Option<Self> {
        let number: f32 = word.replace(',', ".").parse().ok()?;
        let value = (-1..=9).find(|&value: &i8| f32::from(value) == number)?;
        Some(Digit::new(value.max(0).cast_unsigned()).map_or(Self::Blank('0'), Self::Given))
    }

    /// Reads different digits amid the signs with which forums point at them.
    pub(super) fn of_marks(word: &str, is_sign: impl Fn(char) -> bool) -> Self {
        let add = |digits: DigitSet, symbol| Some(digits | Digit::from_char(symbol).filter(|&d| !digits.contains(d))?);
        match word.chars().filter(|&symbol| !is_sign(symbol)).try_fold(DigitSet::EMPTY, add) {
            Some(digits) if !digits.is_empty() => Self::of_digits(digits),
            _ => Self::Other,
        }
    }

    /// One digit is a given, and more are candidates.
    pub(super) fn of_digits(digits: DigitSet) -> Self {
        digits.single().map_or(Self::Marks(digits), Self::Given)
    }

    /// Whether the field has anything in it.
    pub(super) fn is_written(self) -> bool {
        self != Self::EMPTY
    }

    /// Whether it is a blank that no rule or frame would be drawn with.
    pub(super) fn is_dot(self) -> bool {
        matches!(self, Self::Blank('.' | '0'))
    }

    pub(super) fn is_blank(self) -> bool {
        matches!(self, Self::Blank(_))
    }

    pub(super) fn digits(self) -> DigitSet {
        match self {
            Self::Given(digit) | Self::Entry(digit) => digit.into(),
            Self::Marks(digits) => digits,
            Self::Blank(_) | Self::Other => DigitSet::EMPTY,
        }
    }
}

/// The givens and entries among 81 squares.
pub(super) fn grid_of(squares: impl IntoIterator<Item = Square>) -> Grid {
    let (mut givens, mut entries) = ([0; Cell::COUNT], Vec::new());
    for (cell, square) in Cell::all().zip(squares) {
        givens[cell.index()] = if let Square::Given(digit) = square { digit.get() } else { 0 };
        if let Square::Entry(digit) = square {
            entries.push((cell, digit));
        }
    }
    let mut grid = Grid::from_values(&givens).expect("digits are at most 9");
    entries.into_iter().for_each(|(cell, digit)| grid.set_entry(cell, digit));
    grid
}

/// As [`grid_of`], but refuses any other number of squares.
pub(super) fn whole_grid_of(squares: Vec<Square>) -> Result<Grid, GridError> {
    if squares.len() == Cell::COUNT { Ok(grid_of(squares)) } else { Err(GridError::Length(squares.len())) }
}

/// Whether the symbol may be a line of a frame, across or down.
pub(super) fn is_bar(symbol: char) -> bool {
    matches!(symbol, '|' | '¦' | '‖' | '｜' | '\u{2500}'..='\u{257f}')
}

pub(super) fn is_quote(symbol: char) -> bool {
    matches!(symbol, '"' | '\'' | '`' | '“' | '”' | '‘' | '’')
}
