//! What the names of columns, keys and tags mean.

/// What a named value is to a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Puzzle,
    /// A name so general that its value is a puzzle only if it looks like one.
    Data,
    Solution,
    Id,
    Title,
    Comment,
}

pub(super) fn role(name: &str) -> Option<Role> {
    let name = name.trim_matches(|symbol: char| !symbol.is_alphanumeric()).to_ascii_lowercase();
    Some(match name.strip_suffix('s').unwrap_or(&name) {
        "puzzle" | "quiz" | "quizze" | "question" | "problem" | "mission" => Role::Puzzle,
        "sudoku" | "board" | "grid" | "given" | "clue" | "game" | "data" | "input" | "value" | "pre" => Role::Data,
        "solution" | "answer" | "solved" | "output" | "target" => Role::Solution,
        "id" | "no" | "number" => Role::Id,
        "title" | "name" => Role::Title,
        "comment" | "note" | "description" => Role::Comment,
        _ => return None,
    })
}
