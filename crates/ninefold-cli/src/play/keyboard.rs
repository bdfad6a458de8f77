//! Reads the terminal's events, and tells a paste that comes as single keys from typing.
//!
//! Most terminals bracket a paste, but on Windows it arrives key by key, as it does from `tmux send-keys`. So keys that
//! follow each other faster than fingers move are gathered into a burst. Speed alone doesn't make it a paste: keys that
//! were typed while the game or the network was busy arrive together too. What the burst says decides.

use std::collections::VecDeque;
use std::io;
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyCode, KeyModifiers, MouseEventKind};
use ninefold::{Cell, Digit};

/// A burst ends at a pause this long, so each typed key takes effect this much later.
const PAUSE_IN_TYPING: Duration = Duration::from_millis(15);

/// Once a burst looks like a paste, it outlasts the pauses of a terminal that sends it in pieces.
const PAUSE_IN_PASTE: Duration = Duration::from_millis(150);

/// A held key may repeat with no pause, and must still be played while it is held.
const LONGEST_REPEAT: Duration = Duration::from_millis(100);

/// Nobody types this many keys ahead, other than digits and cursor keys. Repeats of a key count as one.
const FEWEST_KEYS_OF_TEXT: usize = 16;

/// Events that have been read, and not yet handed on.
#[derive(Default)]
pub struct Keyboard(VecDeque<Event>);

impl Keyboard {
    /// The next event, if one comes in time. While `is_editing` a puzzle, a part of a grid stays as keys that fill it in.
    pub fn next(&mut self, patience: Duration, is_editing: bool) -> io::Result<Option<Event>> {
        if self.0.is_empty() {
            self.0 = read_burst(patience, is_editing, read_within)?;
        }
        Ok(self.0.pop_front())
    }
}

/// Passes over key releases and the pointer's movements, which do nothing and may come in the middle of a paste.
fn read_within(patience: Duration) -> io::Result<Option<Event>> {
    let start = Instant::now();
    while event::poll(patience)? {
        match event::read()? {
            Event::Mouse(mouse) if mouse.kind == MouseEventKind::Moved && start.elapsed() < patience => {}
            event if event.is_key_release() => {}
            event => return Ok(Some(event)),
        }
    }
    Ok(None)
}

/// A burst, as its keys or as one paste, and then the event that ended it, if any did.
fn read_burst(
    mut patience: Duration,
    is_editing: bool,
    mut read_within: impl FnMut(Duration) -> io::Result<Option<Event>>,
) -> io::Result<VecDeque<Event>> {
    let (mut events, mut text, mut start, mut ending) = (VecDeque::new(), String::new(), None, None);
    let mut is_paste = false;
    while let Some(event) = read_within(patience)? {
        let Some(symbol) = symbol_of(&event) else {
            ending = Some(event);
            break;
        };
        text.push(symbol);
        events.push_back(event);
        is_paste = is_paste || looks_pasted(&text, is_editing);
        patience = if is_paste { PAUSE_IN_PASTE } else { PAUSE_IN_TYPING };
        if start.get_or_insert_with(Instant::now).elapsed() > LONGEST_REPEAT && text.chars().all(|key| key == symbol) {
            break;
        }
    }
    if is_paste {
        events = [Event::Paste(text)].into();
    }
    events.extend(ending);
    Ok(events)
}

/// The character of a text that would have come as this key.
fn symbol_of(event: &Event) -> Option<char> {
    let key = event.as_key_event()?;
    // Windows reports AltGr, which some layouts need for `|`, as Ctrl with Alt.
    let is_plain = key.modifiers.contains(KeyModifiers::CONTROL) == key.modifiers.contains(KeyModifiers::ALT);
    match key.code {
        KeyCode::Char('j') | KeyCode::Enter if key.modifiers == KeyModifiers::CONTROL => Some('\n'),
        KeyCode::Enter => Some('\r'),
        KeyCode::Tab => Some('\t'),
        KeyCode::Char(symbol) if is_plain => Some(symbol),
        _ => None,
    }
}

fn looks_pasted(text: &str, is_editing: bool) -> bool {
    let is_cell = |key: &char| key.is_ascii_digit() || *key == '.';
    let is_cursor_key = |key: char| "hjkl".contains(key);
    let keys: Vec<char> = text.chars().collect();
    if is_editing && keys.len() < Cell::COUNT && keys.iter().all(|key| is_cell(key) || key.is_whitespace()) {
        return false;
    }
    let presses = keys.chunk_by(char::eq).count();
    // A player moves on, or gives a command, before writing a whole row of digits into one cell.
    let has_row = keys.split(char::is_ascii_alphabetic).any(|stretch| {
        let cells: Vec<char> = stretch.iter().copied().filter(is_cell).collect();
        cells.len() >= Digit::COUNT && cells.iter().any(|&cell| cell != cells[0])
    });
    let is_play = keys.iter().all(|key| is_cell(key) || is_cursor_key(*key) || *key == ' ');
    let is_empty_grid = keys.iter().filter(|&&key| key == '.' || key == '0').count() >= Cell::COUNT;
    has_row || is_empty_grid || (presses >= FEWEST_KEYS_OF_TEXT && !is_play)
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyEvent;

    use super::*;

    const PUZZLE: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

    fn key(symbol: char) -> Event {
        Event::Key(match symbol {
            '\r' => KeyCode::Enter.into(),
            '\n' => KeyEvent::new(KeyCode::Char('j'), KeyModifiers::CONTROL),
            '|' => KeyEvent::new(KeyCode::Char('|'), KeyModifiers::CONTROL | KeyModifiers::ALT),
            '→' => KeyCode::Right.into(),
            _ => KeyCode::Char(symbol).into(),
        })
    }

    fn keys(text: &str) -> Vec<Event> {
        text.chars().map(key).collect()
    }

    /// What the game gets from pieces of text that each come at once, with a pause of so many milliseconds between.
    fn received(pieces: &[&str], pause: u64, is_editing: bool) -> Vec<Event> {
        let pause = Duration::from_millis(pause);
        let timed = |piece: &&str| [pause].into_iter().chain(std::iter::repeat(Duration::ZERO)).zip(keys(piece));
        let (mut coming, mut events) = (pieces.iter().flat_map(timed).peekable(), Vec::new());
        while coming.peek().is_some() {
            let read = |patience| Ok(coming.next_if(|(wait, _)| *wait <= patience).map(|(_, event)| event));
            events.extend(read_burst(Duration::MAX, is_editing, read).unwrap());
        }
        events
    }

    #[test]
    fn text_that_comes_at_once_is_a_paste_even_if_it_is_no_puzzle() {
        let drawn = format!("{:#}", PUZZLE.parse::<ninefold::Grid>().unwrap());
        let sentence = "Sorry, I shall be late for supper";
        for text in [PUZZLE, &PUZZLE[..80], &PUZZLE[..9], &"0".repeat(81), &drawn, &drawn.replace('\n', "\r"), sentence]
        {
            assert_eq!(received(&[text], 0, false), [Event::Paste(text.into())]);
        }
    }

    #[test]
    fn a_paste_may_come_in_pieces_and_a_key_may_follow_it() {
        let rows: Vec<String> = (0..9).map(|row| format!("{}\r", &PUZZLE[9 * row..][..9])).collect();
        let pieces: Vec<&str> = rows.iter().map(String::as_str).chain(["→"]).collect();
        assert_eq!(received(&pieces, 100, false), [Event::Paste(rows.concat()), key('→')]);
    }

    #[test]
    fn typing_and_key_repeat_stay_keys() {
        for text in ["ll4l6", " 1245 l3uu", &"4l6l8jh1 ".repeat(9), &"u".repeat(99), &"5".repeat(30), &"1→2→".repeat(9)]
        {
            assert_eq!(received(&[text], 0, false), keys(text));
        }
        let one_by_one: Vec<&str> = PUZZLE.split_inclusive(|_| true).collect();
        assert_eq!(received(&one_by_one, 30, false), keys(PUZZLE));
    }

    #[test]
    fn a_key_that_repeats_without_a_pause_is_played_while_it_is_held() {
        let burst = read_burst(Duration::MAX, false, |_| {
            std::thread::sleep(LONGEST_REPEAT / 4);
            Ok(Some(key('l')))
        });
        assert!(burst.unwrap().iter().all(|event| *event == key('l')));
    }

    #[test]
    fn the_editor_takes_a_row_as_keys_and_a_puzzle_as_a_paste() {
        assert_eq!(received(&[&PUZZLE[..18]], 0, true), keys(&PUZZLE[..18]));
        assert_eq!(received(&[PUZZLE], 0, true), [Event::Paste(PUZZLE.into())]);
    }
}
