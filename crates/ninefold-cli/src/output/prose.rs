//! Steps in words, wrapped on a terminal and left whole in a pipe.

use std::{
    io::{self, IsTerminal},
    sync::LazyLock,
};

use anstyle::Style;
use ninefold::{Board, Step};

pub const HEADING: Style = Style::new().bold();

/// Longer lines are hard to read, however wide the window.
const WIDEST: usize = 100;
pub(super) const INDENT: &str = "    ";

static COLUMNS: LazyLock<Option<usize>> = LazyLock::new(|| {
    let columns = || terminal_size::terminal_size_of(io::stdout()).map_or(80, |(width, _)| usize::from(width.0));
    io::stdout().is_terminal().then(columns)
});

/// The text, fitted to the terminal if there is one.
pub fn wrap(text: &str) -> String {
    COLUMNS.map_or_else(|| text.into(), |columns| wrap_to(columns.min(WIDEST), text))
}

/// A line that is indented keeps its indent where it runs on, and a numbered one runs on clear of its number.
pub fn wrap_to(width: usize, text: &str) -> String {
    let fill = |line: &str| {
        let indent = &line[..line.len() - line.trim_start().len()];
        let number = line.split_once(". ").filter(|(number, _)| number.parse::<u32>().is_ok());
        let hanging = number.map_or(indent.into(), |(number, _)| " ".repeat(number.len() + 2));
        let options = textwrap::Options::new(width).word_splitter(textwrap::WordSplitter::NoHyphenation);
        textwrap::fill(line.trim_start(), options.initial_indent(indent).subsequent_indent(&hanging))
    };
    text.split('\n').map(fill).collect::<Vec<_>>().join("\n")
}

/// A drawing can't be wrapped, so one that the terminal will break gets a line that says why.
pub fn with_width_note(drawing: String) -> String {
    let width = drawing.lines().map(textwrap::core::display_width).max().unwrap_or(0);
    if COLUMNS.is_none_or(|columns| width <= columns) {
        return drawing;
    }
    format!("{drawing}\n{}", wrap(&format!("The grid needs a window {width} characters wide.")))
}

/// Appends a step's name and argument, with any further lines indented. There is no colour and no last line break.
pub fn write_step(text: &mut String, board: &Board, step: &Step) {
    let start = text.len();
    step.write_named_text(board, text);
    if let Some(notation) = step.notation(board) {
        text.extend(["\n", &notation]);
    }
    if memchr::memchr(b'\n', &text.as_bytes()[start..]).is_some() {
        let lines = text.split_off(start);
        *text += &lines.replace('\n', &format!("\n{INDENT}"));
    }
}
