//! One grid: its lines, digits and pencil marks.

use ninefold::{Candidate, Cell, Digit, Grid, Position};

use crate::canvas::{Area, Canvas, Ink, Point};
use crate::font::{DIGIT_HEIGHT, Font};

/// Where a grid is.
#[derive(Clone, Copy)]
pub struct Frame {
    corner: Point,
    /// The side of a cell.
    pub cell: f32,
}

impl Frame {
    /// The outer edge of the border lies on the edge of the square, so that captions line up with it.
    pub fn new(square: Area) -> Self {
        let inner = square.inset(heavy_line(square.width / 9.0) / 2.0);
        Self { corner: (inner.x, inner.y), cell: inner.width / 9.0 }
    }

    fn point(self, across: usize, down: usize) -> Point {
        (self.corner.0 + across as f32 * self.cell, self.corner.1 + down as f32 * self.cell)
    }

    pub fn area(self, cell: Cell) -> Area {
        Area::square(self.point(cell.column().offset(), cell.row().offset()), self.cell)
    }

    /// The middle of a pencil mark. The nine are laid out like a telephone's keys.
    pub fn spot(self, Candidate { cell, digit }: Candidate) -> Point {
        let ((x, y), shift) = (self.area(cell).centre(), |place: usize| (place as f32 - 1.0) * 0.295 * self.cell);
        (x + shift(digit.index() % 3), y + shift(digit.index() / 3))
    }

    pub fn draw_lines(self, canvas: &mut impl Canvas) {
        let lines = |places: &[usize]| -> Vec<_> {
            let pair = |&at| [[self.point(at, 0), self.point(at, 9)], [self.point(0, at), self.point(9, at)]];
            places.iter().flat_map(pair).collect()
        };
        // Solid black, since a press screens a thin grey line into dots.
        canvas.lines(&lines(&[1, 2, 4, 5, 7, 8]), (0.011 * self.cell).max(0.3), Ink::BLACK);
        canvas.lines(&lines(&[0, 3, 6, 9]), heavy_line(self.cell), Ink::BLACK);
    }

    pub fn draw_digit(self, canvas: &mut impl Canvas, (cell, digit): (Cell, Digit), font: Font, ink: Ink) {
        // Small grids need digits that are larger for their cells.
        let size = (0.52 * self.cell + 2.6).min(0.72 * self.cell);
        draw_centred(canvas, digit, font, self.area(cell).centre(), size, ink);
    }

    /// The candidates of every empty cell.
    pub fn draw_marks(self, canvas: &mut impl Canvas, position: &Position) {
        for cell in Cell::all() {
            for digit in position.candidates(cell) {
                self.draw_mark(canvas, Candidate::new(cell, digit), Font::Regular, Ink::DARK);
            }
        }
    }

    pub fn draw_mark(self, canvas: &mut impl Canvas, mark: Candidate, font: Font, ink: Ink) {
        draw_centred(canvas, mark.digit, font, self.spot(mark), 0.26 * self.cell, ink);
    }
}

fn heavy_line(cell: f32) -> f32 {
    0.7 + 0.042 * cell
}

pub fn draw_centred(canvas: &mut impl Canvas, digit: Digit, font: Font, (x, y): Point, size: f32, ink: Ink) {
    canvas.centred_text(font.digit(digit), (x, y + DIGIT_HEIGHT * size / 2.0), size, ink);
}

/// The grid as it would be read aloud.
pub fn spoken(grid: &Grid) -> String {
    let row = |(digits, number): (&[u8; 9], usize)| {
        let words = digits.map(|digit| if digit == 0 { "blank".into() } else { digit.to_string() });
        format!("Row {number}: {}.", words.join(", "))
    };
    grid.to_rows().iter().zip(1..).map(row).collect::<Vec<_>>().join(" ")
}
