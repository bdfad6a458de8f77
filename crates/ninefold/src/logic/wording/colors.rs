//! Simple colours and multi-colours.

use super::phrases::conclusion;
use crate::board::{AnyCellSet, Geometry, Layout};
use crate::logic::chains::{Cluster, ColorRule, Coloring};
use crate::logic::{Board, Step, Wording};
use crate::prose::and;

/// `r1c1 and r1c5 share row 1`, for a cell of each set.
fn meeting<L: Layout>(geometry: &impl Geometry<L>, one: L::CellSet, other: L::CellSet) -> String {
    let meets = |a| {
        let b = other.iter().find(|&b| geometry.sees(b, a))?;
        Some(format!("{a} and {b} share {}", geometry.common_houses(L::CellSet::of(a) | b).first()?))
    };
    one.iter().find_map(meets).unwrap_or_default()
}

impl<L: Layout> Coloring<L> {
    fn paint(&self, cluster: Cluster<L>, [first, second]: [char; 2]) -> String {
        let (digit, [one, other]) = (self.digit, cluster.colors.map(and));
        let each = if cluster.houses.len() > 1 { "each of " } else { "" };
        format!(
            "{digit} has just two places in {each}{}. Give the two places of a house opposite colours: {first} for \
             {one}, and {second} for {other}. Either every {first} cell is {digit} and no {second} cell is, or the \
             other way round.",
            and(cluster.houses),
        )
    }
}

impl<L: Layout> Wording<L> for Coloring<L> {
    fn nudge(&self, _: &Step<L>, _: &Board<L>) -> String {
        format!("Mark the houses in which {} has only two places, and see how they connect.", self.digit)
    }

    fn name(&self, step: &Step<L>, _: &Board<L>) -> Option<String> {
        let variant = match self.rule {
            ColorRule::Trap => "Trap",
            ColorRule::Wrap | ColorRule::Clash(_) => "Wrap",
            ColorRule::Wing(_) => "Wing",
        };
        Some(format!("{} ({variant})", step.technique.title()))
    }

    fn text(&self, step: &Step<L>, board: &Board<L>) -> String {
        let geometry = board.geometry();
        let (digit, first) = (self.digit, self.cluster.colors[0]);
        let second = |other| format!("Now start a second pair of colours. {}\n", self.paint(other, ['C', 'D']));
        let argument = match self.rule {
            ColorRule::Trap => format!(
                "Whichever it is, a cell that shares a row, column or box with an A cell, and also with a B cell, \
                 can't be {digit}"
            ),
            ColorRule::Wrap => {
                format!("But {}, and both are A, so the A cells can't be {digit}", meeting(geometry, first, first))
            }
            ColorRule::Wing(other) => format!(
                "{}A and C can't both be {digit}, since {}. That leaves B or D, or both. In each case a cell that \
                 shares a row, column or box with a B cell, and also with a D cell, can't be {digit}",
                second(other),
                meeting(geometry, first, other.colors[0]),
            ),
            ColorRule::Clash(other) => format!(
                "{}A rules out C, since {}. It also rules out D, since {}. But C or D must be {digit}, so A can't be",
                second(other),
                meeting(geometry, first, other.colors[0]),
                meeting(geometry, first, other.colors[1]),
            ),
        };
        format!("{}\n{argument}. So {}.", self.paint(self.cluster, ['A', 'B']), conclusion(step))
    }
}
