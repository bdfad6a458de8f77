//! Fish and templates.

use super::phrases::{conclusion, houses};
use crate::board::{AnyCellSet, Geometry, Layout};
use crate::logic::fish::template::{self, Templates};
use crate::logic::fish::{Fish, overlap};
use crate::logic::{Board, Focus, Step, Technique, Wording};
use crate::prose::{and, number, or};

impl<L: Layout> Wording<L> for Fish {
    fn nudge(&self, _: &Step<L>, _: &Board<L>) -> String {
        format!("Compare the places left for {} in {}.", self.digit, houses(self.bases))
    }

    fn focus(&self, _: &Step<L>, _: &Board<L>) -> Focus {
        Focus::on_houses(self.bases)
    }

    fn name(&self, step: &Step<L>, board: &Board<L>) -> Option<String> {
        let fins = self.fins(board);
        let is_thin = |base| (board.places(self.digit, base) - fins).len() < 2;
        let (finned, family) = (if fins.is_empty() { "" } else { "Finned " }, step.technique);
        let lead = match family {
            Technique::FrankenFish => format!("{finned}Franken "),
            Technique::MutantFish => format!("{finned}Mutant "),
            _ if !fins.is_empty() && self.bases.iter().any(is_thin) => "Sashimi ".into(),
            _ => finned.into(),
        };
        Some(lead + ["X-Wing", "Swordfish", "Jellyfish", "Squirmbag", "Whale"][self.bases.len() - 2])
    }

    fn text(&self, step: &Step<L>, board: &Board<L>) -> String {
        let (digit, count, fins) = (self.digit, number(self.bases.len()), self.fins(board));
        let places = self.bases.iter().enumerate().map(|(index, base)| {
            let places = or(board.places(digit, base));
            match index {
                0 => format!("In {base}, {digit} can only go in {places}"),
                _ => format!("in {base}, only in {places}"),
            }
        });
        let (bases, covers) = (houses(self.bases), houses(self.covers));
        let used_up = format!(
            "{bases} need {count} {digit}s, all within {covers}, which have room for just {count}. That leaves no \
             {digit} for any other cell in {covers}.{}",
            cannibals(self, step, board),
        );
        let argument = if fins.is_empty() {
            format!("Between them, {used_up}")
        } else {
            let (any, none, them) = match fins.len() {
                1 => ("the fin is", "it isn't", "it"),
                _ => ("a fin is", "none is", "all the fins"),
            };
            format!(
                "{} If {any} {digit}, no cell that sees {them} (shares a row, column or box) can be. If {none}, {used_up}",
                introduce_fins(board.geometry(), self, fins),
            )
        };
        let either_way = if fins.is_empty() { "So" } else { "So in both cases" };
        format!("{}. {argument} {either_way} {}.", places.collect::<Vec<_>>().join("; "), conclusion(step))
    }
}

fn introduce_fins<L: Layout>(geometry: &impl Geometry<L>, fish: &Fish, fins: L::CellSet) -> String {
    let (outer, covers) = (fins - geometry.cells_of_all(fish.covers), houses(fish.covers));
    let inner = fins - outer;
    let except = if outer.is_empty() { String::new() } else { format!(", except {}", and(outer)) };
    let shared = if inner.is_empty() {
        String::new()
    } else {
        format!(", but a {} in {} would serve two houses at once", fish.digit, or(inner))
    };
    let call = if fins.len() == 1 { "the fin" } else { "the fins" };
    format!("All these places lie in {covers}{except}{shared}. Call {} {call}.", and(fins))
}

/// Why the fish removes some of its own places, if it does.
fn cannibals<L: Layout>(fish: &Fish, step: &Step<L>, board: &Board<L>) -> String {
    let removed: L::CellSet = step.eliminations.iter().map(|target| target.cell).collect();
    let eaten = removed & fish.places(board) & overlap(board.geometry(), fish.covers);
    if eaten.is_empty() {
        return String::new();
    }
    format!(" A {} in {} would fill two of those houses at once, and leave too little room.", fish.digit, or(eaten))
}

impl<L: Layout> Wording<L> for Templates {
    fn nudge(&self, _: &Step<L>, _: &Board<L>) -> String {
        format!("Try to fit all the missing {}s into the grid at once.", self.digit)
    }

    fn text(&self, step: &Step<L>, board: &Board<L>) -> String {
        let geometry = board.geometry();
        let (digit, rows) = (self.digit, template::rows_of(geometry, board.cells(self.digit)));
        let ways = template::count(geometry, self.places(board), rows);
        let trial = if self.claims.is_empty() {
            "Trying all its candidates".into()
        } else {
            format!(
                "A cell that all the templates of one digit use is closed to the others, and that settles, one after \
                 another, {}. Trying the remaining candidates for {digit}",
                and(&self.claims),
            )
        };
        let cells = or(step.placements.iter().chain(&step.eliminations).map(|candidate| candidate.cell));
        let finding = match (ways, step.placements.is_empty()) {
            (1, true) => format!("just one way, and it doesn't use {cells}"),
            (1, false) => format!("just one way, and it uses {cells}"),
            (_, true) => format!("{} ways, and none of them uses {cells}", number(ways)),
            (_, false) => format!("{} ways, and each of them uses {cells}", number(ways)),
        };
        format!(
            "{digit} is still missing from {}. A template is a way to put it into each such row, with no two in one \
             column or box. {trial} gives {finding}. So {}.",
            houses(rows),
            conclusion(step),
        )
    }
}
