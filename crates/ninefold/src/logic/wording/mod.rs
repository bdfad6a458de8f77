//! The words for every step, apart from the searches. A file for each family.

mod als;
mod basics;
mod chains;
mod colors;
mod fish;
mod lessons;
mod nets;
mod uniqueness;

pub use lessons::Lesson;

use super::{Board, Focus, Step};
use crate::board::{Candidate, CandidateSet, CellSet, Classic, DigitSet, Geometry, HouseKind, HouseSet};
use crate::prose::{and, number};

/// The spoken side of a pattern, in three depths.
pub(crate) trait Wording {
    /// One sentence that says where to look. It names neither the technique nor the conclusion.
    fn nudge(&self, step: &Step, board: &Board) -> String;

    /// The houses and cells that the nudge names.
    fn focus(&self, _step: &Step, _board: &Board) -> Focus {
        Focus::WHOLE_BOARD
    }

    /// The technique's title with its variant, if the title alone won't do.
    fn name(&self, _step: &Step, _board: &Board) -> Option<String> {
        None
    }

    /// The argument for this position, in whole sentences that a newcomer can follow. It ends with the conclusion.
    fn text(&self, step: &Step, board: &Board) -> String;

    /// Appends [`Wording::text`].
    fn write_text(&self, step: &Step, board: &Board, text: &mut String) {
        *text += &self.text(step, board);
    }

    /// Eureka notation.
    fn notation(&self, _step: &Step, _board: &Board) -> Option<String> {
        None
    }
}

/// The step's effect as a clause: `r1c1 must be 5`, or `5 can be removed from r1c1 and r1c2, and 6 from r3c4`.
fn conclusion(step: &Step) -> String {
    if !step.placements.is_empty() {
        return and(step.placements.iter().map(|Candidate { cell, digit }| format!("{cell} must be {digit}")));
    }
    let removed: CandidateSet = step.eliminations.iter().copied().collect();
    let mut groups: Vec<(DigitSet, CellSet)> = Vec::new();
    for digit in removed.digits() {
        match groups.iter_mut().find(|(_, cells)| *cells == removed[digit]) {
            Some((digits, _)) => digits.insert(digit),
            None => groups.push((digit.into(), removed[digit])),
        }
    }
    let last = groups.len().saturating_sub(1);
    let clause = |(index, &(digits, cells)): (usize, &(DigitSet, CellSet))| {
        let (lead, verb) = match index {
            0 => ("", " can be removed"),
            _ if index == last => (", and ", ""),
            _ => (", ", ""),
        };
        format!("{lead}{}{verb} from {}", and(digits), and(cells))
    };
    groups.iter().enumerate().map(clause).collect()
}

/// `rows 1 and 5`, or `row 1, column 2 and box 9`.
fn houses(set: HouseSet) -> String {
    match HouseKind::ALL.into_iter().find(|kind| set.is_subset(kind.houses())) {
        Some(kind) if set.len() > 1 => format!("{kind}s {}", and(set.iter().map(|house| house.number()))),
        _ => and(set),
    }
}

/// Cells as Eureka notation has them: `r1c2`, `r1c23`, `r12c3`, or a list of such.
fn eureka_cells(geometry: &Classic, cells: CellSet) -> String {
    let numbers = |cells: CellSet, kind| {
        let houses: HouseSet = cells.iter().map(|cell| geometry.house_of(cell, kind)).collect();
        houses.iter().map(|house| house.number().to_string()).collect::<String>()
    };
    let line = |cells| format!("r{}c{}", numbers(cells, HouseKind::Row), numbers(cells, HouseKind::Column));
    let split = |kind: HouseKind| {
        let parts =
            geometry.each_house(kind).map(|house| geometry.cells_of(house) & cells).filter(|part| !part.is_empty());
        parts.map(line).collect::<Vec<_>>()
    };
    let (by_row, by_column) = (split(HouseKind::Row), split(HouseKind::Column));
    if by_column.len() < by_row.len() { by_column } else { by_row }.join(",")
}
