//! What stands beside and below the board.

use crossterm::event::MouseButton;
use ninefold::game::{Fault, Notes, View};
use ninefold::{Digit, DigitSet};
use ratatui::prelude::*;

use super::canvas::{Canvas, FAULT, KEY, Offer, below};
use crate::play::action::{self, Action};
use crate::play::app::{App, Pen};
use crate::play::controls::Button;
use crate::play::editor::Editor;
use crate::play::overlay::Overlay;

/// The keys of the bottom row.
pub fn offers(overlay: &Overlay) -> Vec<Offer<'static>> {
    let close = ("Esc", "Close", Action::Cancel);
    match overlay {
        Overlay::None => {
            let keys = [
                ("i", "Hint"),
                ("u", "Undo"),
                ("r", "Redo"),
                ("p", "Pause"),
                ("n", "New"),
                ("?", "Keys"),
                ("q", "Quit"),
            ];
            keys.into_iter().filter_map(command).collect()
        }
        Overlay::Search(_) => vec![("Esc", "Stop", Action::Cancel)],
        Overlay::Hint(hint) => vec![("i", hint.stage().action_label, Action::Hint), close],
        Overlay::Editor(_) => vec![("Enter", "Check and play", Action::Confirm), close],
        Overlay::Prompt(..) => vec![("Enter", "Go ahead", Action::Confirm), close],
        Overlay::Menu(menu) if !menu.items.is_empty() => vec![("Enter", "Choose", Action::Confirm), close],
        Overlay::Menu(_) | Overlay::Help => vec![close],
    }
}

fn command<'a>((key, label): (&'a str, &'a str)) -> Option<Offer<'a>> {
    Some((key, label, action::command(key.chars().next()?)?))
}

impl Canvas<'_> {
    pub(super) fn panel(&mut self, area: Rect, view: &View, app: &App) {
        let pen = |(pen, name): (Pen, &str)| match pen == app.pen {
            true => format!("[{name}]").bold(),
            false => format!(" {name} ").dim(),
        };
        self.offers(below(area, 1), [("Space", "Change pen", Action::NextPen)]);
        self.put(
            below(area, 2).inner(Margin::new(1, 0)),
            [(Pen::Digit, "digit"), (Pen::Note, "note"), (Pen::Ban, "ban")].map(pen).into_iter().collect(),
        );
        self.button(Rect { height: 1, ..below(area, 2) }, Action::NextPen);
        self.keypad(below(area, 4), Some(&view.remaining));

        let notes = if view.settings.notes == Notes::Automatic { "Notes automatic" } else { "Notes by hand" };
        let hiding = if view.settings.hides_notes { "Notes hidden" } else { "Notes shown" };
        let keys = [("x", "Erase"), ("a", notes), ("v", hiding), ("c", "Checking")];
        for (offer, row) in keys.into_iter().filter_map(command).zip(10..) {
            self.offers(below(area, row), [offer]);
        }

        let cell = &view.cells[app.cursor.index()];
        let content = match cell.digit {
            Some(digit) => format!("{} {digit}", if cell.is_given { "given" } else { "entry" }),
            None => "empty".into(),
        };
        let list = |name, digits: DigitSet| (!digits.is_empty()).then(|| Line::from(format!(" {name} {digits}")));
        let fault = cell.fault.map(|fault| match fault {
            Fault::Clash => " ! clashes",
            Fault::Wrong => " × wrong",
            Fault::Removed => " × answer removed",
        });
        let mut lines = vec![Line::from(vec![format!(" {} ", app.cursor).bold(), content.into()])];
        lines.extend(list("notes", cell.notes).into_iter().chain(list("banned", cell.bans)));
        lines.extend(fault.map(|fault| Line::styled(fault, FAULT)));
        self.paragraph(below(area, 15), lines);
    }

    /// Nine buttons, each with how many more of its digit the grid needs.
    fn keypad(&mut self, area: Rect, remaining: Option<&[usize]>) {
        for digit in Digit::all() {
            let index = digit.index() as u16;
            let place = Rect::new(area.x + 1 + index % 3 * 7, area.y + index / 3 * 2, 6, 1);
            let (style, count) = match remaining.map(|remaining| remaining[digit.index()]) {
                Some(0) => (Style::new().dim(), " ✓".into()),
                Some(count) => (KEY, format!("×{count}")),
                None => (KEY, String::new()),
            };
            self.put(place, Line::from(vec![Span::styled(format!("[{digit}]"), style), count.dim()]));
            self.button(place, Action::Digit(digit));
            self.buttons.push(Button { area: place, mouse: MouseButton::Right, action: Action::Pencil(None, digit) });
        }
    }

    pub(super) fn editor_panel(&mut self, area: Rect, editor: &Editor) {
        let (mut area, corrections) = (below(area, 1), editor.corrections());
        if corrections.is_empty() {
            let text = "Type the givens row by row, with 0 for a blank. Space skips a cell. Or paste a puzzle.";
            self.paragraph(area.inner(Margin::new(1, 0)), text);
            self.keypad(below(area, 7), None);
            return self.offers(below(area, 13), [("0", "Blank", Action::Erase)]);
        }
        self.put(area, " Mend it and play:".bold().into());
        area = below(area, 2);
        for (index, (correction, key)) in corrections.iter().zip('a'..).enumerate() {
            let words = textwrap::fill(&correction.to_string(), usize::from(area.width) - 3);
            let place = Rect { height: (words.lines().count() as u16).min(area.height), ..area };
            self.put(place, Line::styled(format!(" {key}"), KEY));
            self.paragraph(Rect { x: place.x + 3, width: place.width - 3, ..place }, words);
            self.button(place, Action::Repair(index));
            area = below(area, place.height + 1);
        }
    }
}
