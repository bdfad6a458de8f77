//! Chains, told link by link, and the short chains that have names.

use super::phrases::{conclusion, eureka_cells};
use crate::board::generic::CandidateSet;
use crate::board::{AnyCellSet, Digit, DigitSet, Geometry, HouseSet, Layout};
use crate::logic::chains::{Chain, ChainNode, Ending, LinkReason, StrongLink};
use crate::logic::{Board, Focus, Step, Technique, Wording};
use crate::prose::{and, number, or};

/// `r1c1 is 5`, or `one of r1c1 and r1c2 is 5`.
fn holds<L: Layout>(ChainNode { cells, digit }: ChainNode<L>) -> String {
    format!("{}{} is {digit}", if cells.len() > 1 { "one of " } else { "" }, and(cells))
}

/// `r1c1 is not 5`, or `neither r1c1 nor r1c2 is 5`.
fn lacks<L: Layout>(ChainNode { cells, digit }: ChainNode<L>) -> String {
    match cells.iter().collect::<Vec<_>>()[..] {
        [cell] => format!("{cell} is not {digit}"),
        [one, other] => format!("neither {one} nor {other} is {digit}"),
        _ => format!("none of {} is {digit}", and(cells)),
    }
}

/// The first house that holds all the cells.
fn shared_house<L: Layout>(geometry: &impl Geometry<L>, cells: L::CellSet) -> String {
    and(geometry.common_houses(cells).first())
}

/// What a true node does to the next.
fn weak_link<L: Layout>(geometry: &impl Geometry<L>, on: ChainNode<L>, off: ChainNode<L>) -> String {
    if on.digit == off.digit {
        format!("That uses up the {} of {}, so {}.", on.digit, shared_house(geometry, on.cells | off.cells), lacks(off))
    } else {
        format!("That fills the cell, so {}.", lacks(off))
    }
}

/// What follows once the first end of a link is false.
fn strong_link<L: Layout>(link: &StrongLink<L>, board: &Board<L>) -> String {
    let StrongLink { off, on, reason } = *link;
    match reason {
        LinkReason::Cell => format!("Then {}, its only other candidate.", holds(on)),
        LinkReason::House(house) => format!("Then {}, since {house} has no other place for {}.", holds(on), on.digit),
        LinkReason::Set(cells) => format!(
            "That leaves the {count} cells {} of {} with just {count} digits, {}, and they need them all. Then {}.",
            and(cells),
            shared_house(board.geometry(), cells),
            and(board.digits_of(cells) - off.digit),
            holds(on),
            count = number(cells.len()),
        ),
    }
}

/// `In row 1, 5 can only go in r1c1 or r1c7`.
fn places<L: Layout>(link: &StrongLink<L>) -> String {
    format!("In {}, {} can only go in {}", and(link.house()), link.on.digit, or(link.cells()))
}

/// What follows if one of the cells holds the digit.
fn seen_by_both(cells: impl AnyCellSet, digit: Digit) -> String {
    let all = if cells.len() == 2 { "both" } else { "all of them" };
    format!("a cell that shares a row, column or box with {all} can't be {digit}")
}

impl<L: Layout> Chain<L> {
    /// A line for each strong link, with the weak link that leads to it.
    fn walk(&self, board: &Board<L>) -> String {
        let mut leads = vec![format!("Suppose that {}.", lacks(self.ends().0))];
        leads.extend(self.weak_links().map(|(on, off)| weak_link(board.geometry(), on, off)));
        leads.iter().zip(&self.links).map(|(lead, link)| format!("{lead} {}\n", strong_link(link, board))).collect()
    }

    /// What the two ends prove.
    fn explain_ending(&self, step: &Step<L>, board: &Board<L>) -> String {
        let (first, last) = self.ends();
        let either = format!("This shows that {} or {}", holds(first), holds(last));
        match self.ending {
            Ending::Proof if step.placements.is_empty() => {
                format!(
                    "That contradicts the start, so {}, and {}",
                    holds(first),
                    seen_by_both(first.cells, first.digit)
                )
            }
            Ending::Proof => "That contradicts what we supposed".into(),
            Ending::Loop => self.explain_loop(step, board),
            _ if first.digit == last.digit => {
                format!("{either}, and {}", seen_by_both(first.cells | last.cells, first.digit))
            }
            _ => {
                let lost = step.eliminations.iter().map(|target| {
                    let (own, other) = if first.digit == target.digit { (last, first) } else { (first, last) };
                    format!(
                        "{target} would leave no room for the {} there, and rule out {} in {}",
                        own.digit,
                        other.digit,
                        and(other.cells)
                    )
                });
                format!("{either}. But {}", lost.collect::<Vec<_>>().join(". Likewise, "))
            }
        }
    }

    fn explain_loop(&self, step: &Step<L>, board: &Board<L>) -> String {
        let geometry = board.geometry();
        let (first, last) = self.ends();
        let removes = |excluded: CandidateSet<L>| step.eliminations.iter().any(|&target| excluded.contains(target));
        let pair = |(on, off): (ChainNode<L>, ChainNode<L>)| {
            if on.digit == off.digit {
                format!(
                    "the {} of {} is in {}",
                    on.digit,
                    shared_house(geometry, on.cells | off.cells),
                    or(on.cells | off.cells)
                )
            } else {
                format!("{} is {}", and(on.cells), or(DigitSet::of(on.digit) | off.digit))
            }
        };
        let pairs =
            self.weak_links().filter(|(on, off)| removes(on.excluded(geometry) & off.excluded(geometry))).map(pair);
        let locked = self.locked_nodes(board).filter(|node| removes(node.excluded(geometry))).map(holds);
        format!(
            "{} The chain has closed into a loop. If instead {}, the same links work backwards round the loop, and \
             each comes out the other way.\nIn both cases, then: {}",
            weak_link(geometry, last, first),
            holds(first),
            pairs.chain(locked).collect::<Vec<_>>().join("; "),
        )
    }

    /// A skyscraper, a kite or a turbot fish.
    fn two_links(&self, geometry: &impl Geometry<L>) -> String {
        let (one, other, digit) = (self.links[0], self.links[1], self.links[0].on.digit);
        let (inner, outer) = (one.on.cells | other.off.cells, one.off.cells | other.on.cells);
        format!(
            "{}. {}. {} share {}, so at most one of them is {digit}. That puts {digit} in at least one of the far \
             ends, {}, and {}",
            places(&one),
            places(&other),
            and(inner),
            shared_house(geometry, inner),
            and(outer),
            seen_by_both(outer, digit),
        )
    }

    fn empty_rectangle(&self, geometry: &impl Geometry<L>, step: &Step<L>) -> String {
        let (block, line, digit) = (self.links[0], self.links[1], self.links[0].on.digit);
        let targets: L::CellSet = step.eliminations.iter().map(|target| target.cell).collect();
        let (near_arm, far_arm) = (
            shared_house(geometry, block.on.cells | line.off.cells),
            shared_house(geometry, block.off.cells | targets),
        );
        format!(
            "In {}, every place for {digit} lies on {near_arm} or {far_arm}. {}. If {}, that uses up the {digit} of \
             {near_arm}, so the box has its {digit} on {far_arm}. Otherwise {}. Either way, {digit} is in the row or \
             the column of {}",
            and(block.house()),
            places(&line),
            holds(line.off),
            holds(line.on),
            and(targets),
        )
    }

    fn w_wing(&self, board: &Board<L>) -> String {
        let ((first, last), bridge) = (self.ends(), self.links[1]);
        let case = |near: ChainNode<L>, wing: ChainNode<L>| {
            format!(
                "If {}, then {}, which shares {} with it, must be {}.",
                holds(near),
                and(wing.cells),
                shared_house(board.geometry(), near.cells | wing.cells),
                wing.digit
            )
        };
        format!(
            "{} can each only be {}. {}. {} {} Either way one of the two is {}, and {}",
            and(first.cells | last.cells),
            or(board.digits_of(first.cells)),
            places(&bridge),
            case(bridge.off, first),
            case(bridge.on, last),
            first.digit,
            seen_by_both(first.cells | last.cells, first.digit),
        )
    }

    fn remote_pair(&self, board: &Board<L>) -> String {
        let (first, last) = self.ends();
        let digits = board.digits_of(first.cells);
        format!(
            "{} can each only be {}. Each shares a row, column or box with the next, so the two digits take turns \
             along the chain. It has {} cells, an even number, so its ends {} differ: between them they hold {}. A \
             cell that shares a row, column or box with both can be neither",
            and(self.links.iter().map(|link| and(link.cells()))),
            or(digits),
            number(self.links.len()),
            and(first.cells | last.cells),
            and(digits),
        )
    }
}

impl<L: Layout> Wording<L> for Chain<L> {
    fn nudge(&self, step: &Step<L>, board: &Board<L>) -> String {
        let (first, _) = self.ends();
        let (digit, houses) = (first.digit, self.links.iter().filter_map(StrongLink::house));
        match step.technique {
            Technique::Skyscraper | Technique::TwoStringKite | Technique::TurbotFish | Technique::EmptyRectangle => {
                format!("Look at where {digit} can go in {}.", and(houses))
            }
            Technique::WWing | Technique::RemotePair => {
                format!(
                    "Look at the cells that can only be {}, and at what joins them.",
                    or(board.digits_of(first.cells))
                )
            }
            _ => format!("Suppose that {}, and follow what that forces.", lacks(first)),
        }
    }

    fn focus(&self, step: &Step<L>, _: &Board<L>) -> Focus {
        match step.technique {
            Technique::Skyscraper | Technique::TwoStringKite | Technique::TurbotFish | Technique::EmptyRectangle => {
                Focus::on_houses(HouseSet::from_iter(self.links.iter().filter_map(StrongLink::house)))
            }
            Technique::WWing | Technique::RemotePair => Focus::WHOLE_BOARD,
            _ => Focus::on_cells(self.ends().0.cells),
        }
    }

    fn name(&self, step: &Step<L>, _: &Board<L>) -> Option<String> {
        let has_set = self.links.iter().any(|link| link.set().is_some());
        let ending = match self.ending {
            Ending::Loop => Some("Continuous Loop"),
            Ending::Proof => Some("Discontinuous Loop"),
            Ending::Open | Ending::Pair => None,
        };
        let variants: Vec<_> = ending.into_iter().chain(has_set.then_some("with ALS")).collect();
        (!variants.is_empty()).then(|| format!("{} ({})", step.technique.title(), variants.join(" ")))
    }

    fn text(&self, step: &Step<L>, board: &Board<L>) -> String {
        let geometry = board.geometry();
        let argument = match step.technique {
            Technique::Skyscraper | Technique::TwoStringKite | Technique::TurbotFish => self.two_links(geometry),
            Technique::EmptyRectangle => self.empty_rectangle(geometry, step),
            Technique::WWing => self.w_wing(board),
            Technique::RemotePair => self.remote_pair(board),
            _ => self.walk(board) + &self.explain_ending(step, board),
        };
        format!("{argument}. So {}.", conclusion(step))
    }

    fn notation(&self, step: &Step<L>, board: &Board<L>) -> Option<String> {
        let geometry = board.geometry();
        let link = |&StrongLink { off, on, reason }: &StrongLink<L>| match reason {
            LinkReason::Cell => format!("({}={}){}", off.digit, on.digit, eureka_cells(geometry, on.cells)),
            LinkReason::House(_) => format!(
                "({}){} = ({0}){}",
                on.digit,
                eureka_cells(geometry, off.cells),
                eureka_cells(geometry, on.cells)
            ),
            LinkReason::Set(cells) => format!("({}={}){}", off.digit, on.digit, eureka_cells(geometry, cells)),
        };
        let chain = self.links.iter().map(link).collect::<Vec<_>>().join(" - ");
        let removed: CandidateSet<L> = step.eliminations.iter().copied().collect();
        let placed = step.placements.iter().map(|placed| format!("{}={}", placed.cell, placed.digit));
        let removed =
            removed.digits().iter().map(move |digit| format!("{}<>{digit}", eureka_cells(geometry, removed[digit])));
        let closing = if self.ending == Ending::Loop { " - loop" } else { "" };
        Some(format!("{chain}{closing} => {}", placed.chain(removed).collect::<Vec<_>>().join(", ")))
    }
}
