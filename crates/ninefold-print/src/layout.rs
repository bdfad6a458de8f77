//! Where things go on a page.

use crate::canvas::Area;
use crate::paper::{Length, Paper};

/// The side of the smallest grid that can be read: 30 mm.
const SMALLEST_GRID: f32 = 85.0;

/// What all pages share.
#[derive(Clone, Copy, Debug)]
pub struct PageLayout {
    paper: Paper,
    margin: f32,
    gutter: f32,
    /// The type size of the running head and the page number.
    pub type_size: f32,
}

impl PageLayout {
    pub fn new(paper: Paper, margin: Option<Length>, gutter: Length) -> Self {
        let short_side = paper.width.min(paper.height);
        let margin = margin.map_or(0.08 * short_side, |margin| margin.points());
        Self { paper, margin, gutter: gutter.points(), type_size: 4.5 + short_side / 120.0 }
    }

    /// All that lies within the margins. Page 1 is a right-hand page, so it is bound on its left.
    pub fn printed(self, page: usize) -> Area {
        let area = Area { x: 0.0, y: 0.0, width: self.paper.width, height: self.paper.height }.inset(self.margin);
        Area { x: area.x + if page % 2 == 1 { self.gutter } else { 0.0 }, width: area.width - self.gutter, ..area }
    }

    /// What is left between the running head and the foot.
    fn body(self, page: usize) -> Area {
        let area = self.printed(page);
        Area { y: area.y + 3.4 * self.type_size, height: area.height - 6.4 * self.type_size, ..area }
    }
}

/// Grids in rows and columns, each under a caption.
#[derive(Clone, Copy, Debug)]
pub struct Slots {
    layout: PageLayout,
    columns: usize,
    rows: usize,
    side: f32,
    gap: f32,
    pub caption_size: f32,
}

impl Slots {
    /// The arrangement with the largest grids, unless even those are too small.
    pub fn new(layout: PageLayout, count: usize) -> Option<Self> {
        let body = layout.body(1);
        let scale = 1.0 / (count as f32).sqrt();
        let (caption_size, gap) = (layout.type_size * (0.7 + 1.1 * scale), layout.type_size * (0.7 + 4.0 * scale));
        let arrange = |columns: usize| {
            let mut slots = Self { layout, columns, rows: count / columns, side: 0.0, gap, caption_size };
            let share = |length: f32, parts: usize, gap: f32| (length + gap) / parts as f32 - gap;
            let height = share(body.height, slots.rows, slots.row_gap()) - slots.caption_height();
            slots.side = share(body.width, columns, gap).min(height);
            slots
        };
        let arrangements = (1..=count).filter(|&columns| count.is_multiple_of(columns)).map(arrange);
        arrangements.max_by(|a, b| a.side.total_cmp(&b.side)).filter(|slots| slots.side >= SMALLEST_GRID)
    }

    /// Answers are only looked up, so as many go on a page as stay easy to read: 45 mm or more.
    pub fn for_answers(layout: PageLayout) -> Option<Self> {
        let roomy = [12, 6, 4, 2].into_iter().filter_map(|count| Self::new(layout, count)).find(|s| s.side >= 127.0);
        roomy.or_else(|| Self::new(layout, 1))
    }

    pub fn count(self) -> usize {
        self.columns * self.rows
    }

    fn caption_height(self) -> f32 {
        1.2 * self.caption_size
    }

    fn row_gap(self) -> f32 {
        0.85 * self.gap
    }

    /// The square of a grid. Spare room widens the gaps, up to a point, and the rest goes round the outside.
    pub fn square(self, page: usize, slot: usize) -> Area {
        let place = |length: f32, size: f32, count: usize, index: usize, widest_gap: f32, lead: f32| {
            let (spare, gaps) = (length - size * count as f32, (count - 1) as f32);
            let gap = (spare / gaps.max(1.0)).min(widest_gap);
            lead * (spare - gap * gaps) + index as f32 * (size + gap)
        };
        let (body, caption) = (self.layout.body(page), self.caption_height());
        let x = place(body.width, self.side, self.columns, slot % self.columns, 2.2 * self.gap, 0.5);
        // A block looks centred when it is a little above the middle.
        let y = place(body.height, self.side + caption, self.rows, slot / self.columns, 2.2 * self.gap, 0.42);
        Area::square((body.x + x, body.y + y + caption), self.side)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn grids_stay_inside_the_body_and_apart() {
        for paper in ["a4", "a5", "letter", "6x9in", "297x210mm", "200x200mm", "1200x1200mm"] {
            let layout = PageLayout::new(paper.parse().unwrap(), None, "8mm".parse().unwrap());
            for (count, page) in [(1, 1), (2, 2), (4, 1), (6, 2), (12, 1)] {
                let slots = Slots::new(layout, count).unwrap();
                let (body, caption) = (slots.layout.body(page).inset(-0.01), slots.caption_height());
                for slot in 0..count {
                    let a = slots.square(page, slot);
                    assert!(a.x >= body.x && a.right() <= body.right(), "{paper} {count}");
                    assert!(a.y - caption >= body.y && a.bottom() <= body.bottom(), "{paper} {count}");
                    let mut earlier = (0..slot).map(|slot| slots.square(page, slot));
                    assert!(earlier.all(|b| b.right() < a.x || b.bottom() < a.y - caption), "{paper} {count}");
                }
            }
        }
    }
}
