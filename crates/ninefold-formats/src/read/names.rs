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
    let name = name.trim_matches(|symbol: char| !symbol.is_alphanumeric());
    // Every key of every JSON record comes here, so nothing is allocated.
    let mut buffer = [0; "descriptions".len()];
    let lowercase = buffer.get_mut(..name.len())?;
    lowercase.copy_from_slice(name.as_bytes());
    lowercase.make_ascii_lowercase();
    Some(match lowercase.strip_suffix(b"s").unwrap_or(lowercase) {
        b"puzzle" | b"quiz" | b"quizze" | b"question" | b"problem" | b"mission" => Role::Puzzle,
        b"sudoku" | b"board" | b"grid" | b"given" | b"clue" | b"game" | b"data" | b"input" | b"value" | b"pre" => {
            Role::Data
        }
        b"solution" | b"answer" | b"solved" | b"output" | b"target" => Role::Solution,
        b"id" | b"no" | b"number" => Role::Id,
        b"title" | b"name" => Role::Title,
        b"comment" | b"note" | b"description" => Role::Comment,
        _ => return None,
    })
}
