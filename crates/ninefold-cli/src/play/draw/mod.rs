//! Paints the screen, and notes what can be clicked.

mod board;
mod canvas;
mod pages;
mod panel;
mod spans;

use std::env;

use ninefold::game::{Status, View};
use ratatui::prelude::*;

use super::action::Action;
use super::app::App;
use super::clock::clock;
use super::controls::Button;
use super::overlay::Overlay;
use crate::output::style::printable;
use board::Scale;
use canvas::{Canvas, FAULT, below};

const SMALLEST: Size = Size::new(80, 24);
/// With room for every candidate in its cell.
const LARGE: Size = Size::new(104, 42);
const WIDEST: u16 = 130;

/// Paints everything and returns the buttons, unless the terminal is too small to play in.
pub fn frame(buffer: &mut Buffer, app: &mut App) -> Option<Vec<Button>> {
    let whole = buffer.area;
    let fits = |size: Size| whole.width >= size.width && whole.height >= size.height;
    let mut canvas = Canvas { buffer, buttons: Vec::new() };
    if !fits(SMALLEST) {
        let (width, height) = (whole.width, whole.height);
        canvas.paragraph(
            whole,
            format!("The terminal is too small: {width}x{height}. The game needs {SMALLEST}. q quits."),
        );
        return None;
    }
    let scale = if fits(LARGE) { Scale::LARGE } else { Scale::COMPACT };
    let width = if fits(LARGE) { WIDEST } else { SMALLEST.width + 12 };
    canvas.game(whole.centered(Constraint::Max(width), Constraint::Max(scale.size().height + 6)), scale, app);
    if env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) {
        canvas.buffer.set_style(whole, Style::new().fg(Color::Reset).bg(Color::Reset));
    }
    Some(canvas.buttons)
}

impl Canvas<'_> {
    fn game(&mut self, area: Rect, scale: Scale, app: &mut App) {
        use Constraint::{Fill, Length};
        let mut view = app.game.view();
        if let Overlay::Hint(hint) = &app.overlay
            && let Some(candidates) = &hint.stage().candidates
        {
            view.cells.iter_mut().zip(candidates).for_each(|(cell, notes)| cell.notes = *notes);
        }
        let [top, middle, notice, bottom] =
            area.layout(&Layout::vertical([Length(1), Length(scale.size().height), Fill(1), Length(1)]));
        let [left, side] = middle.layout(&Layout::horizontal([Length(scale.size().width), Fill(1)]).spacing(1));
        let centre = Rect { x: left.x + 3, width: left.width - 3, ..left }.centered_horizontally(Constraint::Max(53));
        self.heading(top, &view, &app.overlay);
        let mut offers = panel::offers(&app.overlay);
        match &mut app.overlay {
            Overlay::Hint(hint) if hint.explained().is_some() => {
                let page = if scale == Scale::LARGE { side } else { middle.union(notice) };
                offers.extend(self.explanation(left, page, scale, hint));
            }
            Overlay::Editor(editor) => {
                self.board(left, scale, &board::BoardContent::typed(editor, app.cursor));
                self.editor_panel(side, editor);
            }
            _ if view.status == Status::Paused => {
                self.board(left, scale, &board::BoardContent::blank());
                self.dialog(centre, "Paused", "The clock is stopped.\np goes on.", 0);
                self.button(left, Action::Pause);
            }
            _ => {
                self.board(left, scale, &board::BoardContent::played(&view, app.cursor));
                if let Overlay::Hint(hint) = &app.overlay {
                    hint.places().into_iter().for_each(|cells| self.outline(left, scale, cells));
                }
                self.panel(side, &view, app);
            }
        }
        self.page(middle, centre, &app.overlay);
        self.notice(notice, &view, app);
        self.offers(bottom, offers);
    }

    fn heading(&mut self, area: Rect, view: &View, overlay: &Overlay) {
        let mut line = Line::from(" Ninefold  ".bold());
        if matches!(overlay, Overlay::Editor(_)) {
            return self.put(area, line + Span::raw("your own puzzle"));
        }
        let contest = if view.settings.is_contest { " contest" } else { "" };
        line += Span::raw(format!("{}{contest}  ", view.level));
        line += printable(view.title.as_deref().unwrap_or_default()).dim();
        self.put(area, line);
        let status = match view.status {
            Status::Won => "Solved",
            Status::Lost => "Lost",
            Status::Playing | Status::Paused => view.checking,
        };
        self.put(
            area,
            Line::from(vec![format!("  {status}  ").dim(), clock(view.milliseconds).bold(), " ".into()])
                .right_aligned(),
        );
    }

    fn notice(&mut self, area: Rect, view: &View, app: &App) {
        let area = area.inner(Margin::new(1, 0));
        let message = match &app.overlay {
            _ if !app.message.is_empty() => printable(&app.message),
            Overlay::Search(_) => "This position is hard. Searching…".into(),
            Overlay::Hint(hint) if hint.explained().is_none() => hint.headline(),
            Overlay::Editor(editor) => editor.notice(),
            Overlay::None => view.warning.unwrap_or_default().into(),
            _ => String::new(),
        };
        let mut rest = area;
        if let Some(cause) = &app.save_failure {
            self.put(area, Line::styled(format!("NOT SAVED: {}", printable(cause)), FAULT));
            rest = below(area, 1);
        }
        self.paragraph(rest, message);
    }
}
