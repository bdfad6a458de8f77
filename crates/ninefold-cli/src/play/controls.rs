//! From keys and clicks to actions.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ninefold::Digit;
use ratatui::layout::Rect;

use super::action::{self, Action};
use super::overlay::Overlay;

/// A part of the screen that can be clicked. Later ones lie on top.
pub struct Button {
    pub area: Rect,
    pub mouse: MouseButton,
    pub action: Action,
}

pub fn action(event: Event, overlay: &Overlay, buttons: &[Button]) -> Option<Action> {
    match event {
        Event::Key(key) if !key.is_release() => pressed(key, overlay),
        Event::Mouse(mouse) => clicked(mouse, overlay, buttons),
        Event::Paste(text) => Some(Action::Paste(text.replace("\r\n", "\n").replace('\r', "\n"))),
        _ => None,
    }
}

fn pressed(key: KeyEvent, overlay: &Overlay) -> Option<Action> {
    let is_text = matches!(overlay, Overlay::Prompt(..)) && key.modifiers != KeyModifiers::CONTROL;
    let code = match key.code {
        KeyCode::Char(symbol) if !is_text => KeyCode::Char(latin(symbol)),
        code => code,
    };
    Some(match code {
        KeyCode::Char(letter) if key.modifiers == KeyModifiers::CONTROL => match letter {
            'c' => Action::Interrupt,
            'z' => Action::Undo,
            'y' | 'r' => Action::Redo,
            'h' => Action::Backspace,
            'j' => Action::Confirm,
            _ => return None,
        },
        KeyCode::Char(symbol) if matches!(overlay, Overlay::Prompt(..)) => Action::Paste(symbol.into()),
        KeyCode::Char(symbol @ 'a'..='e') if matches!(overlay, Overlay::Editor(_)) => {
            Action::Repair(symbol as usize - 'a' as usize)
        }
        KeyCode::Char(' ') if matches!(overlay, Overlay::Editor(_)) => Action::Skip,
        KeyCode::Up | KeyCode::Char('k') => Action::Step(-1, 0),
        KeyCode::Down | KeyCode::Char('j') => Action::Step(1, 0),
        KeyCode::Left | KeyCode::Char('h') => Action::Step(0, -1),
        KeyCode::Right | KeyCode::Char('l') => Action::Step(0, 1),
        KeyCode::PageUp => Action::Step(-8, 0),
        KeyCode::PageDown => Action::Step(8, 0),
        KeyCode::Delete | KeyCode::Char('0' | '.') => Action::Erase,
        KeyCode::Backspace => Action::Backspace,
        KeyCode::Tab => Action::NextPen,
        KeyCode::Enter => Action::Confirm,
        KeyCode::Esc => Action::Cancel,
        KeyCode::F(1) => Action::Help,
        KeyCode::Char(symbol) => match Digit::from_char(symbol) {
            Some(digit) if key.modifiers.contains(KeyModifiers::ALT) => Action::Pencil(None, digit),
            Some(digit) => Action::Digit(digit),
            None => action::command(symbol)?,
        },
        _ => return None,
    })
}

/// The Latin letter that shares a key with a Cyrillic or Greek one. A terminal reports the letter, and not the key.
fn latin(symbol: char) -> char {
    const LAYOUTS: [(&str, &str); 3] = [
        ("йцукенгшщзфывапролдячсмить", "qwertyuiopasdfghjklzxcvbnm"),
        ("і", "s"),
        ("ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"),
    ];
    let mut pairs = LAYOUTS.iter().flat_map(|(letters, keys)| letters.chars().zip(keys.chars()));
    match pairs.find(|&(letter, _)| symbol.to_lowercase().eq([letter])) {
        Some((_, key)) if symbol.is_uppercase() => key.to_ascii_uppercase(),
        Some((_, key)) => key,
        None => symbol,
    }
}

fn clicked(mouse: MouseEvent, overlay: &Overlay, buttons: &[Button]) -> Option<Action> {
    let scrolls = matches!(overlay, Overlay::Menu(_)) || overlay.is_explaining();
    match mouse.kind {
        MouseEventKind::ScrollUp if scrolls => Some(Action::Step(-1, 0)),
        MouseEventKind::ScrollDown if scrolls => Some(Action::Step(1, 0)),
        MouseEventKind::Down(pressed) => {
            let is_hit =
                |button: &&Button| button.mouse == pressed && button.area.contains((mouse.column, mouse.row).into());
            buttons.iter().rfind(is_hit).map(|button| button.action.clone())
        }
        _ => None,
    }
}
