//! What a page is drawn on. Measures are in points, from the top left corner.

use crate::font::Run;

pub type Point = (f32, f32);

/// A colour, as `0xRRGGBB`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Ink(pub u32);

impl Ink {
    pub const BLACK: Self = Self(0);
    pub const DARK: Self = Self(0x444444);
    pub const GREY: Self = Self(0x666666);
    pub const PALE: Self = Self(0xcccccc);
    pub const WHITE: Self = Self(0xffffff);
}

#[derive(Clone, Copy)]
pub struct Area {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Area {
    pub const fn square((x, y): Point, side: f32) -> Self {
        Self { x, y, width: side, height: side }
    }

    pub const fn right(self) -> f32 {
        self.x + self.width
    }

    pub const fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub const fn centre(self) -> Point {
        (self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    pub const fn inset(self, by: f32) -> Self {
        Self { x: self.x + by, y: self.y + by, width: self.width - 2.0 * by, height: self.height - 2.0 * by }
    }
}

pub trait Canvas {
    fn fill(&mut self, area: Area, ink: Ink);

    /// Straight lines with square ends, which make clean corners where they meet.
    fn lines(&mut self, lines: &[[Point; 2]], width: f32, ink: Ink);

    /// `at` is the start of the baseline.
    fn text(&mut self, run: &Run, at: Point, size: f32, ink: Ink);

    /// Draws something that a screen reader should take as one picture.
    fn figure(&mut self, _description: impl FnOnce() -> String, draw: impl FnOnce(&mut Self)) {
        draw(self);
    }

    fn centred_text(&mut self, run: &Run, (x, y): Point, size: f32, ink: Ink) {
        self.text(run, (x - run.width * size / 2.0, y), size, ink);
    }

    fn text_ending_at(&mut self, run: &Run, (x, y): Point, size: f32, ink: Ink) {
        self.text(run, (x - run.width * size, y), size, ink);
    }
}

/// A hundredth of a point is finer than any press, and keeps files short.
pub fn rounded(measure: f32) -> f32 {
    (measure * 100.0).round() / 100.0
}
