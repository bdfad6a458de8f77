//! What the names of columns, keys and tags mean.

use super::variants::Rule;

/// What a named value is to a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Puzzle,
    /// A name so general that its value is a puzzle only if it looks like one.
    Data,
    /// A puzzle of 729 candidates.
    Marks,
    /// A player's digits, with or without the givens. With no puzzle beside them, they are the puzzle.
    Entries,
    /// A player's candidates.
    Candidates,
    Solution,
    Attempt,
    Id,
    Title,
    Comment,
    /// The number of cells in a row.
    Size,
    /// Something that may make the puzzle a variant.
    Rule(Rule),
}

impl Role {
    /// The roles of the values that may be the puzzle, likeliest first.
    pub(super) const GRIDS: [Self; 3] = [Self::Puzzle, Self::Data, Self::Entries];
}

/// Among a record's names with their roles, makes an `answer` or `output` the attempt if another field is the solution.
pub(super) fn find_attempt<'a>(fields: impl Iterator<Item = (&'a str, &'a mut Option<Role>)>) {
    let (mut reply, mut has_solution) = (None, false);
    for (name, role) in fields.filter(|(_, role)| **role == Some(Role::Solution)) {
        let starts_with = |word: &str| name.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word));
        if starts_with("answer") || starts_with("output") { reply = Some(role) } else { has_solution = true }
    }
    if let Some(role) = reply.filter(|_| has_solution) {
        *role = Some(Role::Attempt);
    }
}

/// Letter case, punctuation and a plural's `s` make no difference.
pub(super) fn role(name: &str) -> Option<Role> {
    const LONGEST: usize = 24;
    let name = name.trim_matches(|symbol: char| !symbol.is_alphanumeric());
    if name.len() > LONGEST {
        return None;
    }
    // Every key of every JSON record comes here, so nothing is allocated.
    let (mut buffer, mut length) = ([0; LONGEST], 0);
    for byte in name.bytes().filter(|byte| !matches!(byte, b'_' | b'-' | b' ')) {
        buffer[length] = byte.to_ascii_lowercase();
        length += 1;
    }
    let name = &buffer[..length];
    Some(match name.strip_suffix(b"s").unwrap_or(name) {
        b"puzzle" | b"quiz" | b"quizze" | b"question" | b"problem" | b"mission" => Role::Puzzle,
        b"sudoku" | b"board" | b"grid" | b"given" | b"clue" | b"game" | b"data" | b"cellsdata" | b"input" | b"pre" => {
            Role::Data
        }
        b"mark" => Role::Marks,
        b"value" | b"entry" | b"entrie" | b"progres" => Role::Entries,
        b"candidate" | b"pencilmark" => Role::Candidates,
        b"solution" | b"answer" | b"solved" | b"output" | b"target" => Role::Solution,
        b"attempt" | b"prediction" | b"predicted" | b"response" | b"reply" | b"completion" | b"submission" => {
            Role::Attempt
        }
        b"id" | b"no" | b"nr" | b"number" => Role::Id,
        b"title" | b"name" | b"foldername" => Role::Title,
        b"comment" | b"remark" | b"note" | b"usernote" | b"description" => Role::Comment,
        b"size" => Role::Size,
        name => Role::Rule(Rule::of_name(name)?),
    })
}
