//! The screen that is being painted, and the buttons on it.

use crossterm::event::MouseButton;
use ratatui::prelude::*;
use ratatui::widgets::{Paragraph, Wrap};

use crate::play::action::Action;
use crate::play::controls::Button;

pub const KEY: Style = Style::new().fg(Color::Cyan).add_modifier(Modifier::BOLD);
pub const FAULT: Style = Style::new().fg(Color::Red).add_modifier(Modifier::BOLD);

/// A key, what it does, and the action of a click on it.
pub type Offer<'a> = (&'a str, &'a str, Action);

pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub buttons: Vec<Button>,
}

impl Canvas<'_> {
    /// A row of keys, each of which can be clicked.
    pub fn offers<'a>(&mut self, mut area: Rect, offers: impl IntoIterator<Item = Offer<'a>>) {
        for (key, label, action) in offers {
            let line = Line::from(vec![Span::styled(format!(" {key} "), KEY), format!("{label} ").into()]);
            let width = (line.width() as u16).min(area.width);
            self.put(area, line);
            self.button(Rect { width, height: 1, ..area }, action);
            (area.x, area.width) = (area.x + width, area.width - width);
        }
    }

    pub fn put(&mut self, area: Rect, line: Line<'_>) {
        line.render(area, self.buffer);
    }

    pub fn paragraph<'a>(&mut self, area: Rect, text: impl Into<Text<'a>>) {
        Paragraph::new(text).wrap(Wrap { trim: false }).render(area, self.buffer);
    }

    pub fn button(&mut self, area: Rect, action: Action) {
        self.buttons.push(Button { area, mouse: MouseButton::Left, action });
    }
}

/// The area without its first rows.
pub fn below(area: Rect, rows: u16) -> Rect {
    let rows = rows.min(area.height);
    Rect { y: area.y + rows, height: area.height - rows, ..area }
}
