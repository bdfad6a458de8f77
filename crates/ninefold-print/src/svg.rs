//! Drawings as SVG. Letters are outlines, so no font need be installed.

use std::{
    collections::BTreeSet,
    fmt,
    fmt::Write,
    io,
    ops::{ControlFlow, RangeInclusive},
};

use quick_xml::escape::escape;
use rustybuzz::ttf_parser::{GlyphId, OutlineBuilder};

use crate::book::Book;
use crate::canvas::{Area, Canvas, Ink, Point, rounded};
use crate::font::{Font, Run};
use crate::paper::Paper;
use crate::progress::{Phase, Progress, ProgressCallback, ignore_progress};

const CLOSING: &str = "</svg>\n";

impl Book {
    /// The whole book as one picture, each page below the last.
    pub fn svg(&self) -> String {
        self.svg_of(1..=self.page_count())
    }

    /// Writes the text of [`svg`](Self::svg) a page at a time, in constant memory, with reports on the way.
    ///
    /// If `report` breaks off, the error holds [`Stopped`](crate::Stopped), and what has been written is incomplete.
    pub fn write_svg(
        &self,
        mut out: impl io::Write,
        mut report: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> io::Result<()> {
        write_pages(self, 1..=self.page_count(), &mut out, &mut report)
    }

    /// One page, if the book has it.
    pub fn page_svg(&self, page: usize) -> Option<String> {
        (1..=self.page_count()).contains(&page).then(|| self.svg_of(page..=page))
    }

    fn svg_of(&self, pages: RangeInclusive<usize>) -> String {
        let mut text = Vec::new();
        write_pages(self, pages, &mut text, &mut ignore_progress).expect("writing to memory succeeds");
        String::from_utf8(text).expect("it was written as text")
    }
}

/// Writes the pages one below another, and holds only one of them at a time.
///
/// The outlines of the letters stand before the first page, so a first pass over the pages finds which are used.
fn write_pages(
    book: &Book,
    pages: RangeInclusive<usize>,
    out: &mut dyn io::Write,
    report: ProgressCallback<'_>,
) -> io::Result<()> {
    let (Paper { width, height }, count, mut svg) = (book.options.paper, pages.clone().count(), Svg::default());
    for (place, page) in pages.clone().enumerate() {
        book.draw_page(&mut svg.glyphs, page);
        Phase::Typesetting.report(place + 1, count, report)?;
    }
    out.write_all(svg.opening(&book.options.title, (width, height * count as f32), "pt").as_bytes())?;
    for (place, page) in pages.enumerate() {
        svg.shifted(place as f32 * height, |svg| book.draw_page(svg, page));
        out.write_all(svg.body.as_bytes())?;
        svg.body.clear();
        Phase::Drawing.report(place + 1, count, report)?;
    }
    out.write_all(CLOSING.as_bytes())
}

/// The glyphs that a drawing uses. As a canvas, it notes them and draws nothing.
#[derive(Default)]
struct UsedGlyphs(BTreeSet<(Font, u16)>);

impl Canvas for UsedGlyphs {
    fn fill(&mut self, _: Area, _: Ink) {}

    fn lines(&mut self, _: &[[Point; 2]], _: f32, _: Ink) {}

    fn text(&mut self, run: &Run, _: Point, _: f32, _: Ink) {
        self.0.extend(run.glyphs.iter().map(|glyph| (run.font, glyph.id)));
    }
}

#[derive(Default)]
pub struct Svg {
    body: String,
    glyphs: UsedGlyphs,
    /// A figure has a description, so its digits need no text of their own.
    is_in_figure: bool,
}

impl fmt::Display for Ink {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "#{:06x}", self.0)
    }
}

impl Svg {
    /// Adds a line of markup, in which any text must already be escaped.
    pub fn add(&mut self, markup: fmt::Arguments<'_>) {
        writeln!(self.body, "{markup}").expect("writing to memory succeeds");
    }

    fn shifted(&mut self, down: f32, draw: impl FnOnce(&mut Self)) {
        self.add(format_args!(r#"<g transform="translate(0 {down:.2})">"#));
        draw(self);
        self.add(format_args!("</g>"));
    }

    /// `paint` is the rest of the attributes.
    pub fn rectangle(&mut self, area: Area, paint: fmt::Arguments<'_>) {
        let [x, y, width, height] = [area.x, area.y, area.width, area.height].map(rounded);
        self.add(format_args!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" {paint}/>"#));
    }

    pub fn finish(self, title: &str, size: Point, unit: &str) -> String {
        self.opening(title, size, unit) + &self.body + CLOSING
    }

    /// All that stands before the body. An id always names the same outline, so several drawings can share a web page.
    fn opening(&self, title: &str, (width, height): Point, unit: &str) -> String {
        let (width, height, title) = (rounded(width), rounded(height), escape(title));
        let mut text = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" \
             width=\"{width}{unit}\" height=\"{height}{unit}\" viewBox=\"0 0 {width} {height}\">\n\
             <title>{title}</title>\n<defs>\n"
        );
        for &(font, id) in &self.glyphs.0 {
            let mut outline = Outline(String::new());
            font.face().outline_glyph(GlyphId(id), &mut outline);
            text += &format!("<path id=\"{}-{id}\" d=\"{}\"/>\n", font.name(), outline.0);
        }
        text + &format!("</defs>\n<rect width=\"100%\" height=\"100%\" fill=\"{}\"/>\n", Ink::WHITE)
    }
}

impl Canvas for Svg {
    fn fill(&mut self, area: Area, ink: Ink) {
        self.rectangle(area, format_args!(r#"fill="{ink}""#));
    }

    fn lines(&mut self, lines: &[[Point; 2]], width: f32, ink: Ink) {
        let path: String = lines.iter().map(|[a, b]| format!("M{:.2} {:.2}L{:.2} {:.2}", a.0, a.1, b.0, b.1)).collect();
        self.add(format_args!(
            r#"<path d="{path}" stroke="{ink}" stroke-width="{width:.2}" stroke-linecap="square"/>"#
        ));
    }

    fn text(&mut self, run: &Run, (x, y): Point, size: f32, ink: Ink) {
        self.glyphs.text(run, (x, y), size, ink);
        let scale = rounded(size) / Font::UNITS;
        for glyph in &run.glyphs {
            let (font, id, x, y) =
                (run.font.name(), glyph.id, rounded(x + glyph.x * size), rounded(y - glyph.y * size));
            self.add(format_args!(
                r##"<use xlink:href="#{font}-{id}" transform="matrix({scale:.5} 0 0 -{scale:.5} {x} {y})" fill="{ink}"/>"##
            ));
        }
        if !self.is_in_figure {
            // Unseen, for searching, copying and screen readers.
            let (length, text) = (run.width * size, escape(&run.text));
            self.add(format_args!(
                r#"<text x="{x:.2}" y="{y:.2}" font-size="{size:.2}" textLength="{length:.2}" fill-opacity="0">{text}</text>"#
            ));
        }
    }

    fn figure(&mut self, description: impl FnOnce() -> String, draw: impl FnOnce(&mut Self)) {
        self.add(format_args!(r#"<g role="img" aria-label="{}">"#, escape(description())));
        self.is_in_figure = true;
        draw(self);
        self.is_in_figure = false;
        self.add(format_args!("</g>"));
    }
}

/// A glyph as path data.
struct Outline(String);

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0 += &format!("M{x} {y}");
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0 += &format!("L{x} {y}");
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0 += &format!("Q{x1} {y1} {x} {y}");
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0 += &format!("C{x1} {y1} {x2} {y2} {x} {y}");
    }

    fn close(&mut self) {
        self.0.push('Z');
    }
}
