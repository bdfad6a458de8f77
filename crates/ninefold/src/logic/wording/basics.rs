//! Singles, pointing and claiming, subsets and wings.

use super::phrases::{conclusion, eureka_cells};
use crate::board::{AnyCellSet, Candidate, Geometry, House, Layout};
use crate::logic::locked::Locked;
use crate::logic::singles::{Single, reasons, reasons_for};
use crate::logic::subsets::{Subset, SubsetKind};
use crate::logic::wings::Wing;
use crate::logic::{Board, Focus, Step, Wording};
use crate::prose::{And, and, number, or, say};

impl<L: Layout> Wording<L> for Single {
    fn nudge(&self, _: &Step<L>, _: &Board<L>) -> String {
        let mut text = String::with_capacity(40);
        match *self {
            Self::FullHouse(_, house) => say!(&mut text, "Look at ", house, ": it is nearly full."),
            Self::Hidden(single, house) => say!(&mut text, "Where can ", single.digit, " go in ", house, "?"),
            Self::Naked(single) => say!(&mut text, "Which digits can still go in ", single.cell, "?"),
        }
        text
    }

    fn focus(&self, _: &Step<L>, board: &Board<L>) -> Focus {
        let place = match *self {
            Self::FullHouse(_, house) | Self::Hidden(_, house) => Focus::on_houses(house),
            Self::Naked(single) => Focus::on_cells([single.cell]),
        };
        // Candidates would give most singles away, so they are shown only if the filled cells are not reason enough.
        let (_, removed) = reasons(board, self.rivals(board));
        Focus { needs_candidates: !removed.is_empty(), ..place }
    }

    fn text(&self, step: &Step<L>, board: &Board<L>) -> String {
        let mut text = String::with_capacity(200);
        self.write_text(step, board, &mut text);
        text
    }

    fn write_text(&self, _: &Step<L>, board: &Board<L>, text: &mut String) {
        let Candidate { cell, digit } = self.candidate();
        match *self {
            Self::FullHouse(_, house) => {
                say!(text, cell, " is the last empty cell in ", house, ", and only ", digit, " is missing there")
            }
            Self::Hidden(single, house) => hidden_single(single, house, board, text),
            Self::Naked(_) => naked_single(self, board, text),
        }
        say!(text, ". So ", cell, " must be ", digit, ".");
    }
}

fn hidden_single<L: Layout>(Candidate { cell, digit }: Candidate, house: House, board: &Board<L>, text: &mut String) {
    let rivals = (board.geometry().cells_of(house) & board.empty()) - cell;
    let (blockers, removed) = reasons_for(board, digit, rivals);
    let blocked = rivals - removed;
    say!(text, "In ", house, ", ", digit, " can only go in ", cell);
    if !blocked.is_empty() {
        let (plural, verb) = if blockers.single().is_some() { (" in ", " keeps") } else { ("s in ", " keep") };
        say!(text, ": the ", digit, plural, And(blockers), verb, " it out of ", And(blocked));
    }
    if !removed.is_empty() {
        say!(text, if blocked.is_empty() { ":" } else { ", and" }, " it has been ruled out of ", And(removed));
    }
}

fn naked_single<L: Layout>(single: &Single, board: &Board<L>, text: &mut String) {
    let (Candidate { cell, digit }, rivals) = (single.candidate(), single.rivals(board));
    let (_, removed) = reasons(board, rivals);
    let (seen, removed) = ((rivals - removed).digits(), removed.digits());
    match (seen.is_empty(), removed.is_empty()) {
        (_, true) => say!(text, "Every digit but ", digit, " is already in the row, column or box of ", cell),
        (true, _) => say!(text, "Every digit but ", digit, " has been ruled out of ", cell),
        _ => {
            say!(text, "The row, column and box of ", cell, " already hold ", And(seen), ", and ", And(removed));
            say!(text, if removed.len() == 1 { " has" } else { " have" }, " been ruled out there");
        }
    }
}

impl<L: Layout> Wording<L> for Locked {
    fn nudge(&self, _: &Step<L>, _: &Board<L>) -> String {
        format!("Look at the places left for {} in {}.", self.digit, self.base)
    }

    fn focus(&self, _: &Step<L>, _: &Board<L>) -> Focus {
        Focus::on_houses(self.base)
    }

    fn text(&self, step: &Step<L>, board: &Board<L>) -> String {
        let Self { digit, base, cover } = *self;
        let places = board.places(digit, base);
        format!(
            "In {base}, {digit} can only go in {}. {} in {cover}, so whichever it is, {cover} gets its {digit} there and \
             nowhere else. So {}.",
            or(places),
            if places.len() == 2 { "Both lie" } else { "All three lie" },
            conclusion(step),
        )
    }
}

impl<L: Layout> Wording<L> for Subset<L> {
    fn nudge(&self, _: &Step<L>, _: &Board<L>) -> String {
        let (count, house) = (number(self.cells.len()), self.house);
        match self.kind {
            SubsetKind::Naked => format!("Look for {count} cells in {house} that have few candidates between them."),
            SubsetKind::Hidden => format!("Look for {count} digits that have few places left in {house}."),
        }
    }

    fn focus(&self, _: &Step<L>, _: &Board<L>) -> Focus {
        Focus::on_houses(self.house)
    }

    fn name(&self, step: &Step<L>, board: &Board<L>) -> Option<String> {
        let is_locked = self.kind == SubsetKind::Naked && board.geometry().common_houses(self.cells).len() > 1;
        is_locked.then(|| format!("{} (Locked)", step.technique.title()))
    }

    fn text(&self, step: &Step<L>, board: &Board<L>) -> String {
        let (count, cells, digits) = (number(self.cells.len()), and(self.cells), and(self.digits));
        let argument = match self.kind {
            SubsetKind::Naked => format!(
                "{cells} can only hold {digits}. These {count} cells share {}, so they need {count} different digits and \
                 use them all up, leaving none for any other cell there",
                and(board.geometry().common_houses(self.cells)),
            ),
            SubsetKind::Hidden => format!(
                "In {}, the digits {digits} can only go in {cells}. These {count} digits fill those {count} cells, \
                 leaving no room for any other digit",
                self.house,
            ),
        };
        format!("{argument}. So {}.", conclusion(step))
    }
}

impl<L: Layout> Wording<L> for Wing<L> {
    fn nudge(&self, _: &Step<L>, _: &Board<L>) -> String {
        format!("Try each candidate of {}, and watch the cells with two candidates that it sees.", self.pivot)
    }

    fn focus(&self, _: &Step<L>, _: &Board<L>) -> Focus {
        Focus::on_cells([self.pivot])
    }

    fn text(&self, step: &Step<L>, board: &Board<L>) -> String {
        let Self { pivot, digit, holders, .. } = *self;
        let case = |pincer: Candidate| {
            let (cell, link) = (pincer.cell, pincer.digit);
            format!("If it is {link}, then {cell}, which is {}, must be {digit}.", or(board.digits(cell)))
        };
        let (own_case, all) = if holders.contains(pivot) {
            (format!(" Or it is {digit} itself."), "all three")
        } else {
            (String::new(), "both")
        };
        format!(
            "{pivot} is {}. {}{own_case} In every case {} is {digit}, and a cell that shares a row, column or box with \
             {all} can't be. So {}.",
            or(board.digits(pivot)),
            self.pincers.map(case).join(" "),
            or(holders),
            conclusion(step),
        )
    }

    fn notation(&self, step: &Step<L>, board: &Board<L>) -> Option<String> {
        let ([x, y], z) = (self.pincers, self.digit);
        let targets =
            eureka_cells(board.geometry(), step.eliminations.iter().map(|target| target.cell).collect::<L::CellSet>());
        let (first, last) = (format!("({z}={}){}", x.digit, x.cell), format!("({}={z}){}", y.digit, y.cell));
        let chain = format!("{first} - ({}={}){} - {last} => {targets}<>{z}", x.digit, y.digit, self.pivot);
        (!self.holders.contains(self.pivot)).then_some(chain)
    }
}
