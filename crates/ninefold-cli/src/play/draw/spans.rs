//! A step's drawing as styled spans, with the signs and colours that the `hint` command prints.

use std::convert::Infallible;

use ninefold::board::{Piece, draw};
use ninefold::{Cell, HouseKind};
use ratatui::prelude::*;

use crate::output::evidence::{Drawing, Styled};
use crate::output::prose;

impl From<Styled> for Span<'_> {
    fn from(styled: Styled) -> Self {
        Self::styled(styled.text, styled.style)
    }
}

/// The grid of candidates with its labels, for a terminal that has no room for the large board.
pub fn grid(drawing: &Drawing<'_>) -> Vec<Line<'static>> {
    // The column labels are a row of the same layout, without its borders.
    let mut header = bordered(drawing, |cell| vec![drawing.label(cell.column())]).swap_remove(1);
    for span in &mut header.spans {
        span.content = span.content.replace('|', " ").into();
    }
    let mut rows = HouseKind::Row.houses().iter();
    let mut lines = vec![header];
    lines.extend(bordered(drawing, |cell| drawing.cell(cell)));
    for line in &mut lines {
        let is_row = line.spans[0].content.starts_with('|');
        let row = if is_row { rows.next() } else { None };
        let label = row.map_or_else(Span::default, |row| drawing.label(row).into());
        line.spans.splice(..0, [" ".repeat(3 - label.width()).into(), label, " ".into()]);
    }
    lines
}

/// Each cell's content, in columns and with box borders.
fn bordered(drawing: &Drawing<'_>, content: impl Fn(Cell) -> Vec<Styled>) -> Vec<Line<'static>> {
    let mut text = Text::default();
    let Ok(()) = draw::<Infallible>(
        |cell| drawing.width(cell),
        |piece| {
            match piece {
                Piece::Frame(frame) => {
                    for (index, part) in frame.split('\n').enumerate() {
                        if index > 0 {
                            text.push_line(Line::default());
                        }
                        text.push_span(part.to_owned().dim());
                    }
                }
                Piece::Cell(cell) => {
                    let mut line = Line::from_iter(content(cell));
                    line.push_span(" ".repeat(drawing.width(cell) - line.width()));
                    line.into_iter().for_each(|span| text.push_span(span));
                }
            }
            Ok(())
        },
    );
    text.lines
}

/// The signs and their meanings, with `separator` between them, wrapped to `width`.
pub fn legend(drawing: &Drawing<'_>, separator: &str, width: usize) -> Vec<Line<'static>> {
    let mut spans: Vec<Span<'_>> = Vec::new();
    for (sign, meaning) in drawing.legend() {
        if !spans.is_empty() {
            spans.push(separator.into());
        }
        spans.extend([sign.into(), format!(" {meaning}").into()]);
    }
    wrapped(&spans, width)
}

/// Wrapping changes only white space, so every other character can be given its style again afterwards.
fn wrapped(spans: &[Span<'_>], width: usize) -> Vec<Line<'static>> {
    let plain: String = spans.iter().map(|span| &*span.content).collect();
    let mut styles =
        spans.iter().flat_map(|span| span.content.chars().filter(|symbol| !symbol.is_whitespace()).map(|_| span.style));
    let mut restyle = |symbol: char| {
        let style = if symbol.is_whitespace() { None } else { styles.next() };
        Span::styled(symbol.to_string(), style.unwrap_or_default())
    };
    prose::wrap_to(width, &plain).lines().map(|line| line.chars().map(&mut restyle).collect()).collect()
}
