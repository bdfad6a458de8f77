//! What covers the board: the keys, menus, questions and explanations.

use ratatui::prelude::*;
use ratatui::widgets::{Block, BorderType, Clear, Padding, Paragraph};

use super::board::{BoardContent, Scale};
use super::canvas::{Canvas, KEY, Offer, below};
use super::spans;
use crate::output::evidence::Drawing;
use crate::output::prose;
use crate::output::style::printable;
use crate::play::action::{Action, COMMANDS, Question};
use crate::play::hint::OpenHint;
use crate::play::menu::Menu;
use crate::play::overlay::Overlay;

const HELP: &str = "\
Arrows or hjkl move. 1 to 9 enter a digit; with Alt, a note. 0 erases.
Click a cell, a digit or any key shown. A right click makes a note.
Paste a puzzle to play it. Every move is saved at once.";

impl Canvas<'_> {
    pub(super) fn page(&mut self, area: Rect, board: Rect, overlay: &Overlay) {
        if matches!(overlay, Overlay::Help | Overlay::Menu(_) | Overlay::Prompt(..)) {
            self.buttons.clear();
            self.buffer.set_style(area, Style::reset().dim());
        }
        match overlay {
            Overlay::Help => self.help(area),
            Overlay::Menu(menu) => self.menu(board, menu),
            Overlay::Prompt(question, answer) => {
                let (title, text) = match question {
                    Question::Open => ("Open", "Name a file, or a folder to take any puzzle from."),
                    _ => (
                        "Export",
                        "Name a new file. An ending such as .sdk or .csv chooses the format; otherwise it is JSON.",
                    ),
                };
                let field = self.dialog(board, title, text, 1);
                let line = Line::from(vec![Span::styled("> ", KEY), printable(answer).into(), " ".reversed()]);
                self.put(field, if line.width() > field.width.into() { line.right_aligned() } else { line });
            }
            _ => {}
        }
    }

    /// Draws a box around the text, and returns the room below it for up to `rows` rows.
    pub(super) fn dialog(&mut self, area: Rect, title: &str, text: &str, rows: u16) -> Rect {
        let widest = area.width.min(78) - 6;
        let text = textwrap::fill(text, usize::from(widest));
        let room = area.height.saturating_sub(2 + rows.min(9));
        let above = (text.lines().count() as u16 + u16::from(rows > 0)).min(room);
        let place =
            area.centered(Constraint::Max(widest + 6), Constraint::Max(above.saturating_add(rows).saturating_add(2)));
        let block = Block::bordered().border_type(BorderType::Rounded).padding(Padding::horizontal(2));
        let block = block.border_style(Color::Cyan).title(format!(" {title} ").bold());
        let inside = block.inner(place);
        Clear.render(place, self.buffer);
        block.render(place, self.buffer);
        self.paragraph(Rect { height: above, ..inside }, text);
        below(inside, above)
    }

    fn help(&mut self, area: Rect) {
        Clear.render(area, self.buffer);
        let list = self.dialog(area, "Keys", HELP, COMMANDS.len().div_ceil(2) as u16);
        let columns: [Rect; 2] = list.layout(&Layout::horizontal([Constraint::Fill(1); 2]));
        for ((key, label, action), place) in COMMANDS.into_iter().zip(columns.into_iter().flat_map(Rect::rows)) {
            let key = if key == ' ' { "Space".into() } else { format!("{key:>5}") };
            self.offers(place, [(&*key, label, action)]);
        }
    }

    fn menu(&mut self, area: Rect, menu: &Menu) {
        let list = self.dialog(area, menu.title, &menu.text, menu.items.len().min(area.height.into()) as u16);
        let hidden = (menu.selected + 1).saturating_sub(list.height.into());
        for ((index, (label, action)), place) in menu.items.iter().enumerate().skip(hidden).zip(list.rows()) {
            let key = if index < 9 { format!(" {} ", index + 1) } else { "   ".into() };
            self.put(place, Line::from(vec![Span::styled(key, KEY), label.into()]));
            if index == menu.selected {
                self.buffer.set_style(place, Style::new().fg(Color::Reset).reversed());
            }
            self.button(place, action.clone());
        }
    }

    /// Draws the step on a large board, or else as the `hint` command does. Returns the keys that scroll it.
    pub(super) fn explanation(
        &mut self,
        board: Rect,
        page: Rect,
        scale: Scale,
        hint: &mut OpenHint,
    ) -> Vec<Offer<'static>> {
        let Some(view) = hint.explained() else { return Vec::new() };
        let (drawing, page) = (Drawing::new(view), page.inner(Margin::new(1, 0)));
        let width = usize::from(page.width);
        let fill = |text: &str| Text::from(prose::wrap_to(width, text)).lines;
        let mut lines: Vec<Line<'_>> = fill(&hint.headline()).into_iter().map(Line::bold).collect();
        if scale == Scale::LARGE {
            self.board(board, scale, &BoardContent::explained(view, &drawing));
            lines.push(Line::default());
            lines.extend(spans::legend(&drawing, "\n", width));
        } else {
            lines.extend(spans::grid(&drawing));
            lines.extend(spans::legend(&drawing, "   ", width));
        }
        for paragraph in [&view.step.text].into_iter().chain(&view.step.notation) {
            lines.push(Line::default());
            lines.extend(fill(paragraph));
        }
        let text = Text::from(lines);

        let beyond = |size: usize, room: u16| u16::try_from(size).unwrap_or(u16::MAX).saturating_sub(room);
        let (rows, columns) = (beyond(text.height(), page.height), beyond(text.width(), page.width));
        hint.scroll = (hint.scroll.0.min(rows), hint.scroll.1.min(columns));
        Paragraph::new(text).scroll(hint.scroll).render(page, self.buffer);
        let keys = [
            (hint.scroll.0 > 0, ("↑", "Back", Action::Step(-8, 0))),
            (hint.scroll.0 < rows, ("↓", "More", Action::Step(8, 0))),
            (hint.scroll.1 > 0, ("←", "Left", Action::Step(0, -1))),
            (hint.scroll.1 < columns, ("→", "Right", Action::Step(0, 1))),
        ];
        keys.into_iter().filter_map(|(is_useful, key)| is_useful.then_some(key)).collect()
    }
}
