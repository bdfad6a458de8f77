//! The two fonts, and text set in them. All measures are in ems.

use std::{ops::Range, sync::LazyLock};

use ninefold::Digit;
use rustybuzz::{BufferClusterLevel, Direction, Face, UnicodeBuffer, ttf_parser::GlyphId};

/// The height of a digit, which is centred in its cell.
pub const DIGIT_HEIGHT: f32 = 0.67;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Font {
    Regular,
    Bold,
}

pub struct Glyph {
    pub id: u16,
    /// From the start of the run's baseline, with `y` upwards.
    pub x: f32,
    pub y: f32,
    /// The bytes of the run's text that it stands for.
    pub source: Range<usize>,
}

/// A line of text, kerned, with its accents in place.
pub struct Run {
    pub font: Font,
    pub text: String,
    pub glyphs: Vec<Glyph>,
    pub width: f32,
}

impl Font {
    pub const ALL: [Self; 2] = [Self::Regular, Self::Bold];
    /// The fonts' units in an em.
    pub const UNITS: f32 = 1000.0;

    pub const fn name(self) -> &'static str {
        ["FiraSans-Regular", "FiraSans-Bold"][self as usize]
    }

    pub fn file(self) -> &'static [u8] {
        static FILES: [&[u8]; 2] =
            [include_bytes!("../fonts/FiraSans-Regular.ttf"), include_bytes!("../fonts/FiraSans-Bold.ttf")];
        FILES[self as usize]
    }

    pub fn face(self) -> &'static Face<'static> {
        static FACES: LazyLock<[Face<'static>; 2]> =
            LazyLock::new(|| Font::ALL.map(|font| Face::from_slice(font.file(), 0).expect("a built-in font")));
        &FACES[self as usize]
    }

    pub fn advance(self, glyph: u16) -> f32 {
        f32::from(self.face().glyph_hor_advance(GlyphId(glyph)).unwrap_or(0)) / Self::UNITS
    }

    /// A book has a hundred of these for each puzzle, so they are set only once.
    pub fn digit(self, digit: Digit) -> &'static Run {
        static DIGITS: LazyLock<[Vec<Run>; 2]> =
            LazyLock::new(|| Font::ALL.map(|font| Digit::all().map(|digit| font.set(&digit.to_string())).collect()));
        &DIGITS[self as usize][digit.index()]
    }

    pub fn set(self, text: &str) -> Run {
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        buffer.set_direction(Direction::LeftToRight);
        buffer.set_cluster_level(BufferClusterLevel::MonotoneCharacters);
        let shaped = rustybuzz::shape(self.face(), &[], buffer);
        let (infos, ems) = (shaped.glyph_infos(), |units: i32| units as f32 / Self::UNITS);
        let mut run = Run { font: self, text: text.into(), glyphs: Vec::new(), width: 0.0 };
        for (index, (info, place)) in infos.iter().zip(shaped.glyph_positions()).enumerate() {
            let source = info.cluster as usize..infos.get(index + 1).map_or(text.len(), |next| next.cluster as usize);
            let (x, y) = (run.width + ems(place.x_offset), ems(place.y_offset));
            run.glyphs.push(Glyph { id: info.glyph_id as u16, x, y, source });
            run.width += ems(place.x_advance);
        }
        run
    }

    /// The text, cut short with an ellipsis if it is wider than `width`.
    pub fn set_within(self, text: &str, width: f32) -> Run {
        let run = self.set(text);
        if run.width <= width {
            return run;
        }
        let last = run.glyphs.iter().rfind(|glyph| glyph.x <= width - 1.0);
        self.set(&format!("{}…", text[..last.map_or(0, |glyph| glyph.source.start)].trim_end()))
    }

    /// The text in lines no wider than `width`, unless a single word is.
    pub fn wrap(self, text: &str, width: f32) -> Vec<Run> {
        let mut lines: Vec<Run> = Vec::new();
        for word in text.split(' ').filter(|word| !word.is_empty()) {
            match lines.last_mut().map(|line| (self.set(&format!("{} {word}", line.text)), line)) {
                Some((longer, line)) if longer.width <= width => *line = longer,
                _ => lines.push(self.set(word)),
            }
        }
        lines
    }
}

/// The characters of the text that a font can't draw, each once.
pub fn missing_characters(text: &str) -> Vec<char> {
    let runs = Font::ALL.map(|font| font.set(text));
    let blanks = runs.iter().flat_map(|run| &run.glyphs).filter(|glyph| glyph.id == 0);
    let mut missing: Vec<char> = blanks.filter_map(|glyph| text[glyph.source.start..].chars().next()).collect();
    missing.sort_unstable();
    missing.dedup();
    missing
}
