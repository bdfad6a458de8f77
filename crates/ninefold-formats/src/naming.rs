//! What to call a puzzle in front of a player.

use ninefold::Snapshot;

use crate::Record;

/// A line of more words than this that ends in a colon leads in to the grid, and doesn't name it.
const MOST_WORDS_BEFORE_COLON: usize = 3;

impl<'a> Record<'a> {
    /// The title, the comment or the id: the first that a person would call the puzzle by.
    ///
    /// A lead-in such as `Solve this Sudoku puzzle:` is no name. Beside a puzzle, programs write counts, ratings and
    /// hashes, so a comment or an id is a name only if it has a word or is a date.
    pub fn name(&self) -> Option<&'a str> {
        let beside = [self.comment(), self.id()].into_iter().flatten().filter(|text| is_for_people(text));
        self.title().into_iter().chain(beside).find_map(|text| match text.strip_suffix(':') {
            Some(name) => (1..=MOST_WORDS_BEFORE_COLON).contains(&name.split_whitespace().count()).then_some(name),
            None => Some(text),
        })
    }

    /// The record's [snapshot](Record::snapshot), with its [name](Record::name) for a title.
    pub fn named_snapshot(&self) -> Snapshot {
        self.snapshot().with_title(self.name())
    }
}

fn is_for_people(text: &str) -> bool {
    // The length is in bytes, so that a word of one or two Chinese characters counts.
    let is_word = |word: &str| word.len() >= 3 && word.chars().all(char::is_alphabetic);
    let has_word = text.split(|symbol: char| !symbol.is_alphanumeric()).any(is_word);
    let numbers = || text.split(['-', '/']);
    let is_date = numbers().count() == 3 && numbers().all(|number| number.parse::<u16>().is_ok());
    let has_measure = text.split('=').skip(1).any(|value| value.starts_with(|symbol: char| symbol.is_ascii_digit()));
    is_date || (has_word && !has_measure && !text.contains("://"))
}

#[cfg(test)]
mod tests {
    const PUZZLE: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

    #[test]
    fn a_name_is_what_a_person_wrote_to_name_the_puzzle() {
        for (text, name) in [
            ("Grid 01\n@", Some("Grid 01")),
            ("Puzzle 7:\n@", Some("Puzzle 7")),
            (r#"{"puzzle":"@","title":"12"}"#, Some("12")),
            ("Here is this week's batch:\n@ # Monday", Some("Monday")),
            ("Solve this Sudoku puzzle:\n@", None),
            ("@ # 数独", Some("数独")),
            ("@ # 2024-05-01", Some("2024-05-01")),
            ("@ ED=1.2/1.2/1.2", None),
            ("@ # clues=30", None),
            ("@ # Monday = fun", Some("Monday = fun")),
            ("@ # https://example.com/daily", None),
            ("207af5339dba @ 1.2", None),
            ("monday @ 1.2", Some("monday")),
        ] {
            let batch = crate::read_all(text.replace('@', PUZZLE).as_bytes()).unwrap();
            assert_eq!(batch.records().next().unwrap().unwrap().name(), name, "{text}");
        }
    }
}
