//! Forcing chains and nets, told as an argument with a line for each digit that follows.

use super::phrases::conclusion;
use crate::board::{Candidate, CandidateSet, CellSet, Classic, Geometry, Nine};
use crate::logic::nets::{Because, Fact, Net, Shape};
use crate::logic::{Board, Focus, Step, Technique, Truth, Wording};
use crate::prose::{and, or};

impl Wording<Nine> for Net {
    fn nudge(&self, _: &Step, _: &Board) -> String {
        let Fact { candidate: Candidate { cell, digit }, is_on, .. } = self.branches[0][0];
        match self.shape {
            Shape::Cases(Truth::House(house, _)) => {
                format!("Try each place for {digit} in {house}, and see what all the cases have in common.")
            }
            Shape::Cases(_) => format!("Try each candidate of {cell}, and see what all the cases have in common."),
            Shape::Agreement => format!("See what follows if {cell} is {digit}, and what follows if it isn't."),
            Shape::Contradiction(_) => format!("See what follows if {}.", claim(Candidate::new(cell, digit), is_on)),
        }
    }

    fn focus(&self, _: &Step, _: &Board) -> Focus {
        match self.shape {
            Shape::Cases(Truth::House(house, _)) => Focus::on_houses(house),
            _ => Focus::on_cells([self.branches[0][0].candidate.cell]),
        }
    }

    fn name(&self, step: &Step, _: &Board) -> Option<String> {
        let variant = match self.shape {
            Shape::Contradiction(_) => "Contradiction",
            Shape::Agreement => "Digit",
            Shape::Cases(Truth::Cell(_)) => "Cell",
            Shape::Cases(_) => "House",
        };
        Some(format!("{} ({variant})", step.technique.title()))
    }

    fn text(&self, step: &Step, board: &Board) -> String {
        let Candidate { cell, digit } = self.branches[0][0].candidate;
        let mut lines = Vec::new();
        match &self.shape {
            Shape::Cases(truth @ Truth::House(house, _)) => {
                lines.push(format!(
                    "In {house}, {digit} can only go in {}. Try each.",
                    or(truth.members(board).cells())
                ));
            }
            Shape::Cases(_) => lines.push(format!("{cell} is {}. Try each.", or(board.digits(cell)))),
            Shape::Agreement => lines.push(format!("Either {cell} is {digit} or it isn't. Try both.")),
            Shape::Contradiction(_) => {}
        }
        let clash = if let Shape::Contradiction(clash) = self.shape { Some(clash) } else { None };
        self.branches.iter().for_each(|facts| Branch { facts, board, clash }.tell(&mut lines));
        let ending = if clash.is_some() { "That is impossible, so" } else { "Every case ends the same way, so" };
        lines.push(format!("{ending} {}.", conclusion(step)));
        lines.join("\n")
    }

    fn notation(&self, step: &Step, board: &Board) -> Option<String> {
        if step.technique != Technique::ForcingChain {
            return None;
        }
        let mut chains = Vec::new();
        for facts in &self.branches {
            let is_end = |&index: &usize| match self.shape {
                Shape::Contradiction(clash) => {
                    facts[index].candidate == clash && !matches!(facts[index].because, Because::Assumed)
                }
                _ => index + 1 == facts.len(),
            };
            chains.extend((0..facts.len()).filter(is_end).map(|end| eureka_chain(board.geometry(), facts, end)));
        }
        let placed = step.placements.iter().map(|Candidate { cell, digit }| format!("{cell}={digit}"));
        let effect: String = placed
            .chain(step.eliminations.iter().map(|Candidate { cell, digit }| format!("{cell}<>{digit}")))
            .collect();
        (!chains.is_empty()).then(|| format!("{} => {effect}", chains.join(" || ")))
    }
}

/// The one line of facts that leads from a branch's assumption to the fact at `end`.
fn eureka_chain(geometry: &Classic, facts: &[Fact], end: usize) -> String {
    let Fact { candidate, is_on, because } = &facts[end];
    let (link, causes) = match because {
        Because::Rival(rival) => (" - ", CandidateSet::from_iter([*rival])),
        Because::Last(truth) => (" = ", truth.scope(geometry) - CandidateSet::from_iter([*candidate])),
        Because::Assumed | Because::Step(_) => ("", CandidateSet::EMPTY),
    };
    let parent = facts[..end].iter().position(|earlier| earlier.is_on != *is_on && causes.contains(earlier.candidate));
    format!("{}{link}{candidate:?}", parent.map(|parent| eureka_chain(geometry, facts, parent)).unwrap_or_default())
}

fn claim(Candidate { cell, digit }: Candidate, is_on: bool) -> String {
    format!("{cell} is {}{digit}", if is_on { "" } else { "not " })
}

struct Branch<'a> {
    facts: &'a [Fact],
    board: &'a Board,
    clash: Option<Candidate>,
}

impl Branch<'_> {
    fn tell(&self, lines: &mut Vec<String>) {
        let mut ending = None;
        for (index, &Fact { candidate, is_on, ref because }) in self.facts.iter().enumerate() {
            let (Candidate { cell, digit }, is_clash) = (candidate, self.clash == Some(candidate));
            match because {
                Because::Assumed => lines.push(format!("Suppose that {}.", claim(candidate, is_on))),
                Because::Last(truth) => {
                    let others = self.ruled_out(truth, candidate);
                    lines.push(match truth {
                        Truth::House(house, _) => {
                            format!("  Then {cell} is {digit}, the last place for it in {house}: {others}.")
                        }
                        _ => format!("  Then {cell} is {digit}, its last candidate: {others}."),
                    });
                }
                Because::Rival(rival) if is_clash || index + 1 == self.facts.len() => {
                    let (word, cause) = (if is_clash { "But" } else { "So" }, claim(*rival, true));
                    let shared = self
                        .board
                        .geometry()
                        .common_houses(CellSet::of(cell) | rival.cell)
                        .first()
                        .filter(|_| cell != rival.cell);
                    let place = shared.map(|house| format!(" and both are in {house}")).unwrap_or_default();
                    ending = Some(format!("  {word} {cell} can't be {digit}, because {cause}{place}."));
                }
                Because::Rival(_) => {}
                Because::Step(inner) if self.is_told(index, inner) => {}
                Because::Step(inner) => {
                    let (board, step) = &**inner;
                    lines.push(format!("  Now this step applies. {}:", step.name(board)));
                    lines.extend(step.text(board).lines().map(|line| format!("    {line}")));
                }
            }
        }
        lines.extend(ending.clone());
        if let Some(Candidate { cell, digit }) = self.clash.filter(|_| ending.is_none()) {
            lines.push(format!("  So {cell} both is and is not {digit}."));
        }
    }

    /// Whether an earlier fact came from the same step.
    fn is_told(&self, index: usize, (board, step): &(Board, Step)) -> bool {
        let is_same = |(other_board, other): &(Board, Step)| {
            (other_board, &other.placements, &other.eliminations) == (board, &step.placements, &step.eliminations)
        };
        self.facts[..index].iter().any(|fact| matches!(&fact.because, Because::Step(inner) if is_same(inner)))
    }

    /// Why the other members of a truth are false, those with one cause together.
    fn ruled_out(&self, truth: &Truth, last: Candidate) -> String {
        let others = truth.members(self.board) - CandidateSet::from_iter([last]);
        let mut causes: Vec<(Option<Candidate>, Vec<String>)> = Vec::new();
        for fact in self.facts.iter().filter(|fact| !fact.is_on && others.contains(fact.candidate)) {
            let rival = if let Because::Rival(rival) = fact.because { Some(rival) } else { None };
            let name = if matches!(truth, Truth::Cell(_)) {
                fact.candidate.digit.to_string()
            } else {
                fact.candidate.cell.to_string()
            };
            match causes.iter_mut().find(|(known, _)| *known == rival) {
                Some((_, names)) => names.push(name),
                None => causes.push((rival, vec![name])),
            }
        }
        and(causes.iter().map(|(rival, names)| match rival {
            Some(rival) if matches!(truth, Truth::House(..)) && rival.digit != last.digit => {
                format!("{} is taken by {}", rival.cell, rival.digit)
            }
            Some(rival) => format!("the {rival} rules out {}", and(names)),
            None => format!("{} {} out", and(names), if names.len() == 1 { "is" } else { "are" }),
        }))
    }
}
