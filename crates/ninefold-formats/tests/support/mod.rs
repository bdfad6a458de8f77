//! A puzzle, and a short way to say what was read.

use ninefold_formats::read_all;

pub const PUZZLE: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
pub const SOLUTION: &str = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

/// Every record or error as text, with `P` for the puzzle, and its labels in angle brackets.
pub fn read(text: &str) -> Vec<String> {
    let text = text.replace("<P>", PUZZLE).replace("<S>", SOLUTION);
    let batch = match read_all(text.as_bytes()) {
        Ok(batch) => batch,
        Err(error) => return vec![error.to_string()],
    };
    let describe = |record: ninefold_formats::Record<'_>| {
        let labels = [record.id(), record.title(), record.comment()].into_iter().flatten();
        labels.fold(format!("{:?}", record.grid()).replace(PUZZLE, "P"), |text, label| format!("{text} <{label}>"))
    };
    batch.records().map(|record| record.map_or_else(|bad| bad.to_string(), describe)).collect()
}
