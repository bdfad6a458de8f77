//! Small pieces of English.

use std::fmt::{Display, Write};

use crate::board::{Cell, Digit, House};

/// Something that can add itself to a sentence. For the commonest steps, `format!` would cost more than the search.
pub(crate) trait Phrase {
    fn add_to(self, text: &mut String);
}

/// Adds each [`Phrase`] to a `&mut String`.
macro_rules! say {
    ($text:expr, $($phrase:expr),+) => {{
        $($crate::prose::Phrase::add_to($phrase, $text);)+
    }};
}

pub(crate) use say;

impl Phrase for &str {
    #[inline(always)]
    fn add_to(self, text: &mut String) {
        text.push_str(self);
    }
}

impl Phrase for Digit {
    #[inline]
    fn add_to(self, text: &mut String) {
        // The mask shows the compiler that this is one byte.
        text.push(char::from(self.to_char() as u8 & 0x7f));
    }
}

impl Phrase for Cell {
    #[inline]
    fn add_to(self, text: &mut String) {
        text.push_str(self.name());
    }
}

impl Phrase for House {
    #[inline]
    fn add_to(self, text: &mut String) {
        text.push_str(self.name());
    }
}

/// [`and`] as a phrase.
pub(crate) struct And<I>(pub(crate) I);

impl<I: IntoIterator<Item: Phrase>> Phrase for And<I> {
    #[inline]
    fn add_to(self, text: &mut String) {
        add_list(text, self.0, " and ", Phrase::add_to);
    }
}

/// `a`, `a and b`, or `a, b and c`.
pub(crate) fn and<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    list(items, " and ")
}

/// `a`, `a or b`, or `a, b or c`.
pub(crate) fn or<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    list(items, " or ")
}

fn list<T: Display>(items: impl IntoIterator<Item = T>, last_separator: &str) -> String {
    let mut text = String::with_capacity(64);
    add_list(&mut text, items, last_separator, |item, text| write!(text, "{item}").expect("a string takes any text"));
    text
}

#[inline(always)]
fn add_list<T>(
    text: &mut String,
    items: impl IntoIterator<Item = T>,
    last_separator: &str,
    add: impl Fn(T, &mut String),
) {
    let (mut items, mut is_first) = (items.into_iter().peekable(), true);
    while let Some(item) = items.next() {
        match (std::mem::take(&mut is_first), items.peek()) {
            (true, _) => {}
            (_, Some(_)) => text.push_str(", "),
            (_, None) => text.push_str(last_separator),
        }
        add(item, text);
    }
}

/// `1 cell` or `2 cells`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// `two`, for a count that would be mistaken for a digit of the puzzle.
pub(crate) fn number(count: usize) -> String {
    let words = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    words.get(count).map_or_else(|| count.to_string(), |&word| word.into())
}
