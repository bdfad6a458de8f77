//! Lengths and page sizes.

use std::str::FromStr;

/// A distance on paper. It is parsed from text such as `12mm`, `1.5cm`, `0.5in` or `36pt`.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Length(f32);

/// The size of a page. It is parsed from `a4`, `a5`, `letter`, or a width and a height such as `6x9in`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paper {
    pub(crate) width: f32,
    pub(crate) height: f32,
}

/// Why a length or a page size was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SizeError {
    /// Not a length.
    #[error("a length is a number with mm, cm, in or pt, such as 12mm")]
    Length,
    /// Not a page size.
    #[error("a page size is a4, a5, letter, or a width and a height such as 6x9in or 148x210mm")]
    Paper,
    /// Too small or too large a page.
    #[error("each side of a page must be from 75 to 1200 mm")]
    Range,
}

const INCH: f32 = 72.0;
const MILLIMETRE: f32 = INCH / 25.4;

/// The text before the unit, and the unit in points.
fn split_unit(text: &str) -> Option<(&str, f32)> {
    let units = [("mm", MILLIMETRE), ("cm", 10.0 * MILLIMETRE), ("in", INCH), ("pt", 1.0)];
    units.into_iter().find_map(|(name, points)| Some((text.trim().strip_suffix(name)?, points)))
}

impl Length {
    /// In points, of which an inch has 72.
    pub const fn points(self) -> f32 {
        self.0
    }

    fn of(number: &str, unit: f32) -> Option<Self> {
        let points = number.trim().parse::<f32>().ok()? * unit;
        (points.is_finite() && points >= 0.0).then_some(Self(points))
    }
}

impl FromStr for Length {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        split_unit(&text.to_lowercase()).and_then(|(number, unit)| Self::of(number, unit)).ok_or(SizeError::Length)
    }
}

impl Paper {
    /// 210 by 297 mm.
    pub const A4: Self = Self { width: 210.0 * MILLIMETRE, height: 297.0 * MILLIMETRE };
    /// 148 by 210 mm.
    pub const A5: Self = Self { width: 148.0 * MILLIMETRE, height: 210.0 * MILLIMETRE };
    /// 8.5 by 11 inches.
    pub const LETTER: Self = Self { width: 8.5 * INCH, height: 11.0 * INCH };

    /// A page of any other size.
    pub fn new(Length(width): Length, Length(height): Length) -> Result<Self, SizeError> {
        let fits = |side| (75.0 * MILLIMETRE..=1200.0 * MILLIMETRE).contains(&side);
        (fits(width) && fits(height)).then_some(Self { width, height }).ok_or(SizeError::Range)
    }
}

impl FromStr for Paper {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let sides = |text| {
            let (numbers, unit) = split_unit(text)?;
            let (width, height) = numbers.split_once(['x', '×'])?;
            width.parse().ok().or_else(|| Length::of(width, unit)).zip(Length::of(height, unit))
        };
        match text.to_lowercase().as_str() {
            "a4" => Ok(Self::A4),
            "a5" => Ok(Self::A5),
            "letter" => Ok(Self::LETTER),
            custom => sides(custom).ok_or(SizeError::Paper).and_then(|(width, height)| Self::new(width, height)),
        }
    }
}
