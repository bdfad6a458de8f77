//! Parses an option whose value is one of a list of names.

use clap::builder::{PossibleValuesParser, TypedValueParser};

/// A parser that takes the `name` of any of `all`, and lists the names in the help.
pub fn one_of<T: Copy + Send + Sync>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let find = move |text: String| all.iter().copied().find(|&value| name(value).eq_ignore_ascii_case(&text));
    PossibleValuesParser::new(all.iter().map(|&value| name(value)))
        .try_map(move |text| find(text).ok_or("unknown name"))
}
