//! Small pieces of English.

use std::fmt::{Display, Write};

/// `a`, `a and b`, or `a, b and c`.
pub(crate) fn and<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    list(items, " and ")
}

/// `a`, `a or b`, or `a, b or c`.
pub(crate) fn or<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    list(items, " or ")
}

fn list<T: Display>(items: impl IntoIterator<Item = T>, last_separator: &str) -> String {
    let (mut text, mut items) = (String::with_capacity(64), items.into_iter().peekable());
    while let Some(item) = items.next() {
        if !text.is_empty() {
            text += if items.peek().is_some() { ", " } else { last_separator };
        }
        write!(text, "{item}").expect("a string takes any text");
    }
    text
}

/// `1 cell` or `2 cells`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
