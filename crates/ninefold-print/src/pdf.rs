//! A book as PDF.

use std::{collections::BTreeMap, io::Write, ops::ControlFlow};

use flate2::{Compression, Crc, write::ZlibEncoder};
use pdf_writer::types::{CidFontType, FontFlags, LineCapStyle, SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr};
use subsetter::GlyphRemapper;

use crate::book::{Book, Section};
use crate::canvas::{Area, Canvas, Ink, Point, rounded};
use crate::font::{Font, Run};
use crate::progress::{Phase, Progress, ProgressCallback, Stopped, ignore_progress};

/// Text is written as the numbers of glyphs in the subset.
const GLYPH_NUMBERS: SystemInfo<'_> = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

impl Book {
    /// The whole book, with its fonts embedded and a bookmark for each section.
    pub fn pdf(&self) -> Vec<u8> {
        self.pdf_with_progress(ignore_progress).expect("nothing stops it")
    }

    /// As [`pdf`](Self::pdf), with a report after each page.
    pub fn pdf_with_progress(&self, mut report: impl FnMut(Progress) -> ControlFlow<()>) -> Result<Vec<u8>, Stopped> {
        document(self, &mut report)
    }
}

fn document(book: &Book, report: ProgressCallback<'_>) -> Result<Vec<u8>, Stopped> {
    let (mut pdf, mut next) = (Pdf::new(), Ref::new(1));
    let [catalog, tree, outline, info, regular, bold] = [(); 6].map(|()| next.bump());
    let pages: Vec<Ref> = (0..book.page_count()).map(|_| next.bump()).collect();
    let (paper, fonts) = (book.options.paper, [regular, bold]);
    let bounds = Rect::new(0.0, 0.0, rounded(paper.width), rounded(paper.height));

    let mut subsets = Default::default();
    for (&id, number) in pages.iter().zip(1..) {
        let mut page =
            Page { content: Content::new(), height: paper.height, subsets: &mut subsets, font: None, ink: Ink::BLACK };
        page.content.set_line_cap(LineCapStyle::ProjectingSquareCap);
        book.draw_page(&mut page, number);
        let content = next.bump();
        pdf.stream(content, &deflate(&page.content.finish())).filter(Filter::FlateDecode);
        let mut page = pdf.page(id);
        page.parent(tree).media_box(bounds).trim_box(bounds).contents(content);
        page.resources().fonts().pairs(Font::ALL.map(resource_name).into_iter().zip(fonts));
        Phase::Drawing.report(number, pages.len(), report)?;
    }
    for (font, subset) in Font::ALL.into_iter().zip(&subsets) {
        subset.embed(&mut pdf, font, fonts[font as usize], &mut next);
    }
    write_bookmarks(&mut pdf, outline, &book.sections(), &pages, &mut next);
    pdf.pages(tree).count(pages.len() as i32).kids(pages);
    pdf.document_info(info).title(TextStr(&book.options.title)).creator(TextStr("Ninefold"));
    pdf.catalog(catalog).pages(tree).outlines(outline).viewer_preferences().display_doc_title(true);
    Ok(pdf.finish())
}

fn write_bookmarks(pdf: &mut Pdf, outline: Ref, sections: &[Section], pages: &[Ref], next: &mut Ref) {
    let ids: Vec<Ref> = sections.iter().map(|_| next.bump()).collect();
    pdf.outline(outline).first(ids[0]).last(ids[ids.len() - 1]).count(ids.len() as i32);
    for (index, section) in sections.iter().enumerate() {
        let mut item = pdf.outline_item(ids[index]);
        item.parent(outline).title(TextStr(&section.name)).dest().page(pages[section.page - 1]).fit();
        if let Some(&previous) = ids[..index].last() {
            item.prev(previous);
        }
        if let Some(&following) = ids.get(index + 1) {
            item.next(following);
        }
    }
}

fn deflate(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::new(4));
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("writing to memory succeeds")
}

fn resource_name(font: Font) -> Name<'static> {
    Name([b"R", b"B"][font as usize])
}

/// The glyphs of one font that the book uses.
struct Subset {
    numbers: GlyphRemapper,
    /// What each stands for, so that text can be searched and copied.
    meanings: BTreeMap<u16, String>,
}

impl Default for Subset {
    fn default() -> Self {
        Self { numbers: GlyphRemapper::new(), meanings: BTreeMap::new() }
    }
}

impl Subset {
    fn embed(&self, pdf: &mut Pdf, font: Font, id: Ref, next: &mut Ref) {
        let [glyphs, descriptor, file, meanings] = [(); 4].map(|()| next.bump());
        let bytes = subsetter::subset(font.file(), 0, &self.numbers).expect("a built-in font can be subset");
        let name = format!("{}+{}", subset_tag(&bytes), font.name());
        let (name, face) = (Name(name.as_bytes()), font.face());
        pdf.stream(file, &deflate(&bytes)).filter(Filter::FlateDecode).pair(Name(b"Length1"), bytes.len() as i32);
        let encoding = Name(b"Identity-H");
        pdf.type0_font(id).base_font(name).encoding_predefined(encoding).descendant_font(glyphs).to_unicode(meanings);

        let mut glyphs = pdf.cid_font(glyphs);
        glyphs.subtype(CidFontType::Type2).base_font(name).system_info(GLYPH_NUMBERS).font_descriptor(descriptor);
        glyphs.cid_to_gid_map_predefined(Name(b"Identity"));
        glyphs.widths().consecutive(0, self.numbers.remapped_gids().map(|id| (1000.0 * font.advance(id)).round()));
        glyphs.finish();

        let bounds = face.global_bounding_box();
        pdf.font_descriptor(descriptor)
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(bounds.x_min.into(), bounds.y_min.into(), bounds.x_max.into(), bounds.y_max.into()))
            .italic_angle(0.0)
            .ascent(face.ascender().into())
            .descent(face.descender().into())
            .cap_height(face.capital_height().unwrap_or(face.ascender()).into())
            .stem_v(f32::from(face.weight().to_number()) / 4.5)
            .font_file2(file);

        let mut map = UnicodeCmap::new(Name(b"Meanings"), GLYPH_NUMBERS);
        self.meanings.iter().for_each(|(&number, text)| map.pair_with_multiple(number, text.chars()));
        pdf.cmap(meanings, &map.finish());
    }
}

/// Six capitals that tell this subset from others, for programs that merge documents.
fn subset_tag(font: &[u8]) -> String {
    let mut checksum = Crc::new();
    checksum.update(font);
    (0..6).map(|place| char::from(b'A' + (checksum.sum() / 26_u32.pow(place) % 26) as u8)).collect()
}

struct Page<'a> {
    content: Content,
    height: f32,
    subsets: &'a mut [Subset; 2],
    /// What is in force, which needn't be said again.
    font: Option<(Font, f32)>,
    ink: Ink,
}

/// A book's inks are all greys. Written as such, they print from the black plate alone.
fn grey(ink: Ink) -> f32 {
    rounded((ink.0 & 0xff) as f32 / 255.0)
}

impl Page<'_> {
    fn flip(&self, (x, y): Point) -> Point {
        (rounded(x), rounded(self.height - y))
    }

    fn fill_with(&mut self, ink: Ink) {
        if std::mem::replace(&mut self.ink, ink) != ink {
            self.content.set_fill_gray(grey(ink));
        }
    }
}

impl Canvas for Page<'_> {
    fn fill(&mut self, area: Area, ink: Ink) {
        self.fill_with(ink);
        let (x, y) = self.flip((area.x, area.bottom()));
        self.content.rect(x, y, rounded(area.width), rounded(area.height)).fill_nonzero();
    }

    fn lines(&mut self, lines: &[[Point; 2]], width: f32, ink: Ink) {
        self.content.set_line_width(rounded(width)).set_stroke_gray(grey(ink));
        for line in lines {
            let [from, to] = line.map(|point| self.flip(point));
            self.content.move_to(from.0, from.1).line_to(to.0, to.1);
        }
        self.content.stroke();
    }

    fn text(&mut self, run: &Run, (x, y): Point, size: f32, ink: Ink) {
        self.fill_with(ink);
        if self.font.replace((run.font, size)) != Some((run.font, size)) {
            self.content.set_font(resource_name(run.font), rounded(size));
        }
        self.content.begin_text();
        // Only an accent that is raised or lowered breaks a run into several stretches.
        for stretch in run.glyphs.chunk_by(|a, b| a.y == b.y) {
            let mut pen = stretch[0].x;
            let (x, y) = self.flip((x + pen * size, y - stretch[0].y * size));
            let mut shown = self.content.set_text_matrix([1.0, 0.0, 0.0, 1.0, x, y]).show_positioned();
            let (mut items, subset) = (shown.items(), &mut self.subsets[run.font as usize]);
            for glyph in stretch {
                let number = subset.numbers.remap(glyph.id);
                if !glyph.source.is_empty() {
                    subset.meanings.entry(number).or_insert_with(|| run.text[glyph.source.clone()].into());
                }
                let kerning = (1000.0 * (pen - glyph.x)).round();
                if kerning != 0.0 {
                    items.adjust(kerning);
                }
                items.show(Str(&number.to_be_bytes()));
                pen = glyph.x + run.font.advance(glyph.id);
            }
        }
        self.content.end_text();
    }
}
