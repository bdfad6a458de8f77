//! The phrases that the words of several families share.

use crate::board::generic::CandidateSet;
use crate::board::{AnyCellSet, Candidate, DigitSet, Geometry, HouseKind, HouseSet, Layout};
use crate::logic::Step;
use crate::prose::and;

/// The step's effect as a clause: `r1c1 must be 5`, or `5 can be removed from r1c1 and r1c2, and 6 from r3c4`.
pub(super) fn conclusion<L: Layout>(step: &Step<L>) -> String {
    if !step.placements.is_empty() {
        return and(step.placements.iter().map(|Candidate { cell, digit }| format!("{cell} must be {digit}")));
    }
    let removed: CandidateSet<L> = step.eliminations.iter().copied().collect();
    let mut groups: Vec<(DigitSet, L::CellSet)> = Vec::new();
    for digit in removed.digits() {
        match groups.iter_mut().find(|(_, cells)| *cells == removed[digit]) {
            Some((digits, _)) => digits.insert(digit),
            None => groups.push((digit.into(), removed[digit])),
        }
    }
    let last = groups.len().saturating_sub(1);
    let clause = |(index, &(digits, cells)): (usize, &(DigitSet, L::CellSet))| {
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
pub(super) fn houses(set: HouseSet) -> String {
    match HouseKind::ALL.into_iter().find(|kind| set.is_subset(kind.houses())) {
        Some(kind) if set.len() > 1 => format!("{kind}s {}", and(set.iter().map(|house| house.number()))),
        _ => and(set),
    }
}

/// Cells as Eureka notation has them: `r1c2`, `r1c23`, `r12c3`, or a list of such.
pub(super) fn eureka_cells<L: Layout>(geometry: &impl Geometry<L>, cells: L::CellSet) -> String {
    let numbers = |cells: L::CellSet, kind| {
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
