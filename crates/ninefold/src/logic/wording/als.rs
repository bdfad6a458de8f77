//! Almost locked sets, Sue de Coq and aligned exclusion.

use super::phrases::{conclusion, eureka_cells};
use crate::board::{AnyCellSet, Candidate, Digit, DigitSet, HouseSet, Layout};
use crate::logic::als::aligned::{Exclusion, Failure};
use crate::logic::als::{blossom::Blossom, chain::AlsChain, sets::Als, sue_de_coq::SueDeCoq};
use crate::logic::{Board, Focus, Step, Wording};
use crate::prose::{and, number, or};

fn letter(index: usize) -> char {
    char::from(b'A' + index as u8)
}

/// Explains the term, and names the sets A, B and so on, a line for each.
fn introduce<L: Layout>(sets: impl Iterator<Item = Als<L>>) -> String {
    let line = |(index, Als { house, cells, digits }): (usize, Als<L>)| match cells.single() {
        Some(cell) => format!("Set {} is the one cell {cell}, with {}.\n", letter(index), and(digits)),
        None => format!("Set {} is {} in {house}, with {}.\n", letter(index), and(cells), and(digits)),
    };
    let lines: String = sets.enumerate().map(line).collect();
    format!(
        "An almost locked set is some cells in one row, column or box that have one more digit than cells. If it loses \
         one digit, it must hold all the others.\n{lines}"
    )
}

fn places<L: Layout>(board: &Board<L>, set: Als<L>, digit: Digit) -> L::CellSet {
    board.cells(digit) & set.cells
}

/// `A holds 5, in r1c1 or r1c2`.
fn holds<L: Layout>(board: &Board<L>, index: usize, set: Als<L>, digit: Digit) -> String {
    format!("{} holds {digit}, in {}", letter(index), or(places(board, set, digit)))
}

fn removed_digits<L: Layout>(step: &Step<L>) -> DigitSet {
    step.eliminations.iter().map(|target| target.digit).collect()
}

impl<L: Layout> AlsChain<L> {
    fn ring_text(&self, board: &Board<L>) -> String {
        let link = |digit| {
            let [here, there] = self.ends().map(|set| and(places(board, set, digit)));
            format!("{digit} (in {here} against {there})")
        };
        format!(
            "The sets can't both hold {}, nor both hold {}, since those cells see each other. Neither set can lose two \
             digits, so one gets the {} and the other gets the {}, and each holds all of its other digits. A candidate \
             that sees every place of such a digit is false",
            link(self.links[0]),
            link(self.links[1]),
            self.links[0],
            self.links[1],
        )
    }

    fn chain_text(&self, board: &Board<L>, digit: Digit, others: DigitSet) -> String {
        let mut text = format!("Suppose that A has no {digit}.");
        for (index, (&link, pair)) in self.links.iter().zip(self.sets.windows(2)).enumerate() {
            let lead = if index == 0 { "Then" } else { "So" };
            let (held, lost) = (holds(board, index, pair[0], link), and(places(board, pair[1], link)));
            text +=
                &format!(" {lead} {held}, which takes {link} from {lost} and leaves {} without it.", letter(index + 1));
        }
        let ([first, last], index) = (self.ends(), self.links.len());
        let also = if others.is_empty() { String::new() } else { format!(". The same goes for {}", and(others)) };
        format!(
            "{text} So {}.\nEither way {} is {digit}, and a cell that sees every one of them can't be{also}",
            holds(board, index, last, digit),
            or(places(board, first, digit) | places(board, last, digit)),
        )
    }
}

impl<L: Layout> Wording<L> for AlsChain<L> {
    fn nudge(&self, _: &Step<L>, _: &Board<L>) -> String {
        let [first, last] = self.ends().map(|set| set.house);
        let houses = if first == last { first.to_string() } else { format!("{first} and in {last}") };
        format!("Look in {houses} for cells that have just one more digit between them than there are cells.")
    }

    fn focus(&self, _: &Step<L>, _: &Board<L>) -> Focus {
        Focus::on_houses(HouseSet::from_iter(self.ends().map(|set| set.house)))
    }

    fn name(&self, step: &Step<L>, _: &Board<L>) -> Option<String> {
        self.is_ring().then(|| format!("{} (Doubly Linked)", step.technique.title()))
    }

    fn text(&self, step: &Step<L>, board: &Board<L>) -> String {
        let digits = removed_digits(step);
        let argument = match digits.first() {
            Some(digit) if !self.is_ring() => self.chain_text(board, digit, digits - digit),
            _ => self.ring_text(board),
        };
        format!("{}{argument}. So {}.", introduce(self.sets.iter().copied()), conclusion(step))
    }

    fn notation(&self, step: &Step<L>, board: &Board<L>) -> Option<String> {
        let geometry = board.geometry();
        let digits = removed_digits(step);
        let ends = if self.is_ring() { self.links[1].into() } else { digits };
        let node = |(index, set): (usize, &Als<L>)| {
            let link = |index: Option<usize>| index.and_then(|index| self.links.get(index)).map(|&link| link.into());
            let (entry, exit) = (link(index.checked_sub(1)).unwrap_or(ends), link(Some(index)).unwrap_or(ends));
            format!("({entry}={exit}){}", eureka_cells(geometry, set.cells))
        };
        let chain = self.sets.iter().enumerate().map(node).collect::<Vec<_>>().join(" - ");
        let effect = |digit| {
            let targets = step.eliminations.iter().filter(|target| target.digit == digit);
            format!("{}<>{digit}", eureka_cells(geometry, targets.map(|target| target.cell).collect()))
        };
        let effects = digits.iter().map(effect).collect::<Vec<_>>().join(", ");
        Some(format!("{chain}{} => {effects}", if self.is_ring() { " - loop" } else { "" }))
    }
}

impl<L: Layout> Wording<L> for Blossom<L> {
    fn nudge(&self, _: &Step<L>, _: &Board<L>) -> String {
        format!("Try each candidate of {}, and watch the groups of cells that it takes a digit from.", self.stem)
    }

    fn focus(&self, _: &Step<L>, _: &Board<L>) -> Focus {
        Focus::on_cells([self.stem])
    }

    fn text(&self, step: &Step<L>, board: &Board<L>) -> String {
        let (stem, digit) = (self.stem, self.digit);
        let case = |(index, &(set, lost)): (usize, &(Als<L>, DigitSet))| {
            let held = holds(board, index, set, digit);
            format!(" If it is {}, then {} loses that digit, so {held}.", or(lost), letter(index))
        };
        let holders: L::CellSet = self.petals.iter().map(|&(set, _)| places(board, set, digit)).collect();
        format!(
            "{}{stem} is {}.{}\nIn every case {} is {digit}, and a cell that sees every one of them can't be. So {}.",
            introduce(self.petals.iter().map(|petal| petal.0)),
            or(board.digits(stem)),
            self.petals.iter().enumerate().map(case).collect::<String>(),
            or(holders),
            conclusion(step),
        )
    }
}

impl<L: Layout> Wording<L> for SueDeCoq<L> {
    fn nudge(&self, _: &Step<L>, _: &Board<L>) -> String {
        format!(
            "Count the digits where {} crosses {}, and in the cells nearby.",
            self.sides[0].house, self.sides[1].house
        )
    }

    fn focus(&self, _: &Step<L>, _: &Board<L>) -> Focus {
        Focus::on_houses(HouseSet::of(self.sides[0].house) | self.sides[1].house)
    }

    fn text(&self, step: &Step<L>, _: &Board<L>) -> String {
        let [line, block] = self.sides;
        let (cells, twice) = (self.core | line.cells | block.cells, line.digits & block.digits);
        let repeats = if twice.is_empty() {
            "No digit can be used twice, since all the places of each share the line or the box".into()
        } else {
            format!("Only {} can be used twice, once in the line and once in the box", and(twice))
        };
        format!(
            "{} lie in both {} and {}, and have the candidates {}. Add {} from the line, with {}, and {} from the box, \
             with {}.\nThese {} cells have {} digits between them. {repeats}. That is only just enough to fill the \
             cells, so all of it is needed: they take the {} of {}, and the {} of {}. So {}.",
            and(self.core),
            line.house,
            block.house,
            and(self.digits),
            and(line.cells),
            and(line.digits),
            and(block.cells),
            and(block.digits),
            number(cells.len()),
            number((self.digits | line.digits | block.digits).len()),
            and(self.used(0)),
            line.house,
            and(self.used(1)),
            block.house,
            conclusion(step),
        )
    }
}

impl<L: Layout> Exclusion<L> {
    /// A line that goes through the ways to fill the other base cells.
    fn refutation(&self, board: &Board<L>, target: Candidate) -> String {
        let (cases, others) = (self.cases(board, target), self.base - target.cell);
        let failures = self.excluders.iter().map(Failure::Empties).chain([Failure::Repeats]);
        let clause = |failure| {
            let ways = cases.iter().filter(|case| case.1 == failure);
            let ways =
                or(ways.map(|(way, _)| way.iter().map(|one| one.digit.to_string()).collect::<Vec<_>>().join("+")));
            (!ways.is_empty()).then(|| match failure {
                Failure::Empties(cell) => format!("{ways} would leave nothing for {cell}"),
                Failure::Repeats => format!("{ways} would repeat a digit in a row, column or box"),
            })
        };
        let clauses = failures.filter_map(clause).collect::<Vec<_>>().join("; ");
        format!("If {} is {}, nothing fits in {}: {clauses}.\n", target.cell, target.digit, and(others))
    }
}

impl<L: Layout> Wording<L> for Exclusion<L> {
    fn nudge(&self, _: &Step<L>, _: &Board<L>) -> String {
        format!("List the ways to fill {} together, and watch the cells that they share as neighbours.", and(self.base))
    }

    fn focus(&self, _: &Step<L>, _: &Board<L>) -> Focus {
        Focus::on_cells(self.base)
    }

    fn name(&self, _: &Step<L>, _: &Board<L>) -> Option<String> {
        Some(format!("Aligned {} Exclusion", if self.base.len() == 2 { "Pair" } else { "Triple" }))
    }

    fn text(&self, step: &Step<L>, board: &Board<L>) -> String {
        format!(
            "{} {} see {}, so together they must not use up the candidates of {}.\n{}So {}.",
            and(self.base),
            if self.base.len() == 2 { "both" } else { "all" },
            and(self.excluders.iter().map(|cell| format!("{cell} ({})", or(board.digits(cell))))),
            if self.excluders.len() == 1 { "that cell" } else { "any of those cells" },
            step.eliminations.iter().map(|&target| self.refutation(board, target)).collect::<String>(),
            conclusion(step),
        )
    }
}
