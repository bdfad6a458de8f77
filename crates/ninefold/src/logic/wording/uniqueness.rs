//! Unique rectangles and loops, hidden and avoidable rectangles, and BUG.

use super::phrases::{conclusion, houses};
use crate::board::generic::CandidateSet;
use crate::board::{AnyCellSet, Digit, DigitSet, Geometry, HouseSet, Layout};
use crate::logic::uniqueness::UniquenessPattern;
use crate::logic::uniqueness::rules::{UniquenessRule, VirtualSubset};
use crate::logic::{Board, Focus, Step, Technique, Wording};
use crate::prose::{and, number, or};

impl<L: Layout> Wording<L> for UniquenessPattern<L> {
    fn nudge(&self, step: &Step<L>, board: &Board<L>) -> String {
        match step.technique {
            Technique::Bug => {
                format!("Nearly every empty cell has two candidates. Look at {}.", and(self.extras(board).cells()))
            }
            _ => format!("What if {} held only {}?", and(self.cells), and(self.deadly.digits())),
        }
    }

    fn focus(&self, step: &Step<L>, board: &Board<L>) -> Focus {
        Focus::on_cells(if step.technique == Technique::Bug { self.extras(board).cells() } else { self.cells })
    }

    fn name(&self, step: &Step<L>, board: &Board<L>) -> Option<String> {
        let (title, extras) = (step.technique.title(), self.extras(board));
        let is_spread =
            step.technique == Technique::UniqueRectangle && board.geometry().common_houses(extras.cells()).is_empty();
        let variant = match self.rule {
            _ if !step.placements.is_empty() => return Some(format!("{title}+1")),
            UniquenessRule::Cornered(..) => return None,
            UniquenessRule::OneCell => 1,
            UniquenessRule::OneDigit if is_spread => 5,
            UniquenessRule::OneDigit => 2,
            UniquenessRule::Naked(_) | UniquenessRule::Hidden(_) => 3,
            UniquenessRule::Locked(..) => 4,
            UniquenessRule::Crossed(..) => 6,
        };
        Some(format!("{title} (Type {variant})"))
    }

    fn text(&self, step: &Step<L>, board: &Board<L>) -> String {
        let geometry = board.geometry();
        let extras = self.extras(board);
        let danger = if step.technique == Technique::Bug { grave(&extras) } else { swap(self, board) };
        let remedy = match self.rule {
            UniquenessRule::OneCell => {
                format!("Only {} can prevent that, by being {}.", and(extras.cells()), or(extras.digits()))
            }
            UniquenessRule::OneDigit => format!(
                "To prevent that, {} must be {digit}, and then a cell that shares a row, column or box with each of \
                 them can't be {digit}.",
                or(extras.cells()),
                digit = extras.digits(),
            ),
            UniquenessRule::Naked(set) => naked(geometry, set, &extras),
            UniquenessRule::Hidden(set) => hidden(set, self.deadly.digits(), extras.cells()),
            UniquenessRule::Locked(house, digit) => locked(house, digit, extras.cells(), step),
            UniquenessRule::Crossed(lines, digit) => format!(
                "In {}, {digit} can only go in these corners. If either of {} were {digit}, the other would be too, \
                 and {} would be left with {}: the very pattern that allows the swap.",
                houses(lines),
                and(extras.cells()),
                and(self.cells - extras.cells()),
                self.deadly.digits() - digit,
            ),
            UniquenessRule::Cornered(lines, digit) => cornered(geometry, self, lines, digit),
        };
        format!("{danger} {remedy} So {}.", conclusion(step))
    }
}

/// Why a rectangle or loop can't hold its two digits alone.
fn swap<L: Layout>(pattern: &UniquenessPattern<L>, board: &Board<L>) -> String {
    let (cells, pair, entries) = (pattern.cells, and(pattern.deadly.digits()), pattern.cells - board.empty());
    let shape = match cells.len() {
        4 => "are the corners of a rectangle in two boxes",
        _ => "form a loop, with two cells in each row, column and box that it touches",
    };
    let entered = if entries.is_empty() {
        String::new()
    } else {
        format!(" The digits in {} were worked out, not given, so no clue holds them in place.", and(entries))
    };
    format!(
        "{} {shape}.{entered} If these {} cells held only {pair}, the two digits could swap places and the puzzle would \
         have a second solution, but it has only one.",
        and(cells),
        number(cells.len()),
    )
}

/// Why one of a BUG's extras is true.
fn grave<L: Layout>(extras: &CandidateSet<L>) -> String {
    format!(
        "Without {}, every empty cell would have two candidates, and each candidate would appear twice in its row, \
         column and box. In such a grid (a bivalue universal grave, or BUG) any solution gives a second one, by taking \
         the other candidate in every cell, but this puzzle has only one.",
        and(extras.iter().map(|extra| format!("the {extra}"))),
    )
}

fn naked<L: Layout>(geometry: &impl Geometry<L>, set: VirtualSubset<L>, extras: &CandidateSet<L>) -> String {
    format!(
        "To prevent that, {} must be {}. Whichever cell it is, together with {} it makes {} cells in {} that can only hold {}, so they \
         use those digits up.",
        or(extras.cells()),
        or(extras.digits()),
        and(set.cells),
        number(set.digits.len()),
        and(geometry.common_houses(set.cells | extras.cells())),
        and(set.digits),
    )
}

fn hidden<L: Layout>(set: VirtualSubset<L>, pair: DigitSet, crowded: L::CellSet) -> String {
    format!(
        "The rest of them have only those two candidates, so at most one of {} can be {}. Apart from those two cells, {} has \
         only {} for the digits {}. That is just enough room, and leaves none there for any other digit.",
        and(crowded),
        or(pair),
        set.house,
        and(set.cells),
        and(set.digits),
    )
}

fn locked<L: Layout>(house: HouseSet, digit: Digit, crowded: L::CellSet, step: &Step<L>) -> String {
    format!(
        "Only {} have candidates that can prevent that. One of them must be {digit}, which has no other place in {}. If \
         the other were {}, neither would prevent it.",
        and(crowded),
        and(house),
        match step.technique {
            Technique::Bug => "anything but its candidate named above".into(),
            _ => or(step.eliminations.iter().map(|target| target.digit).collect::<DigitSet>()),
        },
    )
}

fn cornered<L: Layout>(
    geometry: &impl Geometry<L>,
    pattern: &UniquenessPattern<L>,
    lines: HouseSet,
    digit: Digit,
) -> String {
    let corner = lines.iter().fold(pattern.cells, |cells, line| cells & geometry.cells_of(line));
    let (opposite, pair) = (pattern.cells - geometry.cells_of_all(lines), pattern.deadly.digits());
    format!(
        "In {}, {digit} can only go in these corners. If {} were {other}, {} would both be {digit}, and {}, which is {}, \
         would be {other}: the very pattern that allows the swap.",
        houses(lines),
        and(corner),
        and(pattern.cells - corner - opposite),
        and(opposite),
        or(pair),
        other = pair - digit,
    )
}
