//! Draws a book's pages.

use std::ops::Range;

use ninefold::Level;

use crate::book::{self, Book, Part};
use crate::canvas::{Area, Canvas, Ink};
use crate::entry::Entry;
use crate::font::{DIGIT_HEIGHT, Font, Run};
use crate::grid::{self, Frame};

impl Book {
    pub(crate) fn draw_page(&self, canvas: &mut impl Canvas, page: usize) {
        match self.answers {
            Some(answers) if page >= answers.first_page => self.draw_answers(canvas, answers, page),
            _ if page >= self.puzzles.first_page => self.draw_puzzles(canvas, page),
            _ => self.draw_title_page(canvas),
        }
    }

    fn entries_on(&self, part: Part, page: usize) -> Range<usize> {
        let first = (page - part.first_page) * part.slots.count();
        first..self.entries.len().min(first + part.slots.count())
    }

    fn draw_puzzles(&self, canvas: &mut impl Canvas, page: usize) {
        let (indices, slots) = (self.entries_on(self.puzzles, page), self.puzzles.slots);
        let pages = self.answers.map(|part| (part.page_of(indices.start), part.page_of(indices.end - 1)));
        let reference = pages.map(|(first, last)| {
            let answers = if indices.len() == 1 { "Answer" } else { "Answers" };
            format!("{answers} on {}", span("page", first, last))
        });
        self.draw_head(canvas, page, &Font::Regular.set(&span("Puzzle", indices.start + 1, indices.end)));
        for (slot, index) in indices.enumerate() {
            let (entry, square) = (&self.entries[index], slots.square(page, slot));
            let baseline = draw_number(canvas, index, square, slots.caption_size);
            if self.options.levels {
                let size = 0.3 * slots.caption_size + 0.6 * self.layout.type_size;
                draw_level(canvas, entry.level, square.right(), baseline, size);
            }
            canvas
                .figure(|| grid::spoken(entry.givens()), |canvas| self.draw_puzzle(canvas, Frame::new(square), entry));
        }
        self.draw_foot(canvas, page, reference);
    }

    fn draw_puzzle(&self, canvas: &mut impl Canvas, frame: Frame, entry: &Entry) {
        let start = entry.start();
        let has_marks = self.options.pencil_marks || start.has_bans();
        let font = if has_marks { Font::Bold } else { Font::Regular };
        frame.draw_lines(canvas);
        entry.givens().digits().for_each(|given| frame.draw_digit(canvas, given, font, Ink::BLACK));
        if has_marks {
            frame.draw_marks(canvas, &start);
        }
    }

    fn draw_answers(&self, canvas: &mut impl Canvas, part: Part, page: usize) {
        let (indices, size) = (self.entries_on(part, page), part.slots.caption_size);
        self.draw_head(canvas, page, &Font::Bold.set(&span("Answer", indices.start + 1, indices.end)));
        for (slot, index) in indices.enumerate() {
            let (entry, square) = (&self.entries[index], part.slots.square(page, slot));
            let baseline = draw_number(canvas, index, square, size);
            let reference = Font::Regular.set(&format!("page {}", self.puzzles.page_of(index)));
            canvas.text_ending_at(&reference, (square.right(), baseline), 0.8 * size, Ink::DARK);
            let frame = Frame::new(square);
            let draw = |canvas: &mut _| {
                frame.draw_lines(canvas);
                for (cell, digit) in entry.proper.solution().digits() {
                    let font = if entry.givens().is_given(cell) { Font::Bold } else { Font::Regular };
                    frame.draw_digit(canvas, (cell, digit), font, Ink::BLACK);
                }
            };
            canvas.figure(|| grid::spoken(entry.proper.solution()), draw);
        }
        self.draw_foot(canvas, page, None);
    }

    /// The title, and what the page holds, over a rule. A long title shrinks a little before it is cut short.
    fn draw_head(&self, canvas: &mut impl Canvas, page: usize, holds: &Run) {
        let (area, size) = (self.layout.printed(page), self.layout.type_size);
        let (baseline, room) = (area.y + 0.8 * size, area.width - (holds.width + 2.0) * size);
        let title = Font::Regular.set_within(&self.options.title, room / (0.75 * size));
        canvas.text(&title, (area.x, baseline), size.min(room / title.width), Ink::BLACK);
        canvas.text_ending_at(holds, (area.right(), baseline), size, Ink::BLACK);
        canvas.fill(Area { y: baseline + 0.6 * size, height: 0.4, ..area }, Ink::BLACK);
    }

    /// The page number is on the outer side, where a thumb looks for it.
    fn draw_foot(&self, canvas: &mut impl Canvas, page: usize, note: Option<String>) {
        let (area, size) = (self.layout.printed(page), self.layout.type_size);
        let mut put = |run: Run, size: f32, ink: Ink, is_right: bool| {
            let x = if is_right { area.right() - run.width * size } else { area.x };
            canvas.text(&run, (x, area.bottom() - 0.2 * self.layout.type_size), size, ink);
        };
        if let Some(note) = note {
            put(Font::Regular.set(&note), 0.9 * size, Ink::DARK, page.is_multiple_of(2));
        }
        put(Font::Regular.set(&page.to_string()), size, Ink::BLACK, page % 2 == 1);
    }

    fn draw_title_page(&self, canvas: &mut impl Canvas) {
        let area = self.layout.printed(1);
        let unit = area.width.min(0.7 * area.height) / 36.0;
        let band = |top: f32, height: f32| Area { y: area.y + top * area.height, height: height * area.height, ..area };
        let end = draw_display(canvas, &self.options.title, Font::Bold, band(0.14, 0.24), 3.2 * unit);
        let below = Area { y: end + unit, ..band(0.0, 0.1) };
        draw_display(canvas, &self.options.subtitle, Font::Regular, below, 1.4 * unit);

        let (middle, size) = (area.centre().0, 0.95 * unit);
        let (left, right, mut y) = (middle - 7.0 * unit, middle + 7.0 * unit, band(0.64, 0.0).y);
        let count = format!("{} puzzle{}", self.entries.len(), if self.entries.len() == 1 { "" } else { "s" });
        canvas.text(&Font::Bold.set(&count), (left, y), size, Ink::BLACK);
        canvas.text_ending_at(&Font::Regular.set("page"), (right, y), 0.8 * size, Ink::DARK);
        for section in self.sections() {
            canvas.fill(Area { x: left, y: y + 0.7 * size, width: right - left, height: 0.3 }, Ink::BLACK);
            y += 2.1 * size;
            canvas.text(&Font::Regular.set(&section.name), (left, y), size, Ink::BLACK);
            canvas.text_ending_at(&Font::Regular.set(&section.page.to_string()), (right, y), size, Ink::BLACK);
        }
    }
}

/// Such as `page 3` or `pages 3–4`.
fn span(noun: &str, first: usize, last: usize) -> String {
    if first == last { format!("{noun} {first}") } else { format!("{noun}s {first}–{last}") }
}

/// Returns the caption's baseline.
fn draw_number(canvas: &mut impl Canvas, index: usize, square: Area, size: f32) -> f32 {
    let baseline = square.y - 0.5 * size;
    canvas.text(&Font::Bold.set(&(index + 1).to_string()), (square.x, baseline), size, Ink::BLACK);
    baseline
}

/// The level's name, and a gauge with a block for each level.
fn draw_level(canvas: &mut impl Canvas, level: Level, right: f32, baseline: f32, size: f32) {
    let (side, pitch) = (0.5 * size, 0.68 * size);
    let left = right - side - pitch * (Level::ALL.len() - 1) as f32;
    canvas.text_ending_at(&Font::Regular.set(&book::label(level)), (left - 0.6 * size, baseline), size, Ink::BLACK);
    for (place, block) in Level::ALL.iter().copied().enumerate() {
        let corner = (left + place as f32 * pitch, baseline - (DIGIT_HEIGHT * size + side) / 2.0);
        canvas.fill(Area::square(corner, side), if block <= level { Ink::BLACK } else { Ink::PALE });
    }
}

/// Centred lines of about equal length, as large as fit the area. Returns where they end.
fn draw_display(canvas: &mut impl Canvas, text: &str, font: Font, area: Area, mut size: f32) -> f32 {
    const LEADING: f32 = 1.2;
    let fits = |lines: &[Run], size: f32| {
        lines.len() as f32 * LEADING * size <= area.height && lines.iter().all(|line| line.width * size <= area.width)
    };
    while !fits(&font.wrap(text, area.width / size), size) {
        size *= 0.94;
    }
    let count = font.wrap(text, area.width / size).len();
    let narrower = (10..=20).map(|twentieths| font.wrap(text, area.width / size * (twentieths as f32 / 20.0)));
    let mut y = area.y;
    for line in narrower.into_iter().find(|lines| lines.len() == count).unwrap_or_default() {
        y += LEADING * size;
        canvas.centred_text(&line, (area.centre().0, y), size, Ink::BLACK);
    }
    y
}
