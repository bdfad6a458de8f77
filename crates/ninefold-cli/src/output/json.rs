//! JSON that is safe to show on a terminal.

use std::io::{self, Write};

use ninefold_formats::is_control;
use serde::Serialize;
use serde_json::{Serializer, ser::Formatter};

/// Appends a value, with no white space.
pub fn write(text: &mut Vec<u8>, value: &impl Serialize) {
    value.serialize(&mut Serializer::with_formatter(text, EscapeControls)).expect("a value that JSON can hold");
}

/// A value on a line of its own.
pub fn line(value: &impl Serialize) -> String {
    let mut text = Vec::new();
    write(&mut text, value);
    String::from_utf8_lossy(&text).into_owned() + "\n"
}

/// JSON itself asks for escapes only below U+0020, but terminals obey other characters too.
struct EscapeControls;

impl Formatter for EscapeControls {
    #[inline]
    fn write_string_fragment<W: Write + ?Sized>(&mut self, writer: &mut W, mut fragment: &str) -> io::Result<()> {
        // Nearly all text is ASCII, and a search with no early exit is vectorised.
        let is_plain = fragment.bytes().fold(true, |plain, byte| plain & (byte < 0x7f));
        while !is_plain && let Some((at, control)) = fragment.char_indices().find(|&(_, symbol)| is_control(symbol)) {
            write!(writer, "{}\\u{:04x}", &fragment[..at], u32::from(control))?;
            fragment = &fragment[at + control.len_utf8()..];
        }
        writer.write_all(fragment.as_bytes())
    }
}
