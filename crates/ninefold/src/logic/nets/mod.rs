//! Forcing chains and nets: assume a candidate, and follow the consequences.
//!
//! A [`web`] numbers the candidates, a [`run`] follows one assumption, and a [`search`] compares the runs. A run that
//! [`stall`]s can be helped on by [`patterns`] or by another search, which is what nests a net. A [`closure`] tells
//! where that other search can find anything.

mod closure;
mod net;
mod patterns;
mod proof;
mod run;
mod search;
mod stall;
mod web;

use std::{cmp::Reverse, ops::ControlFlow::Continue};

pub(crate) use closure::{Closure, Suspects};
pub(super) use net::{Because, Fact, Net, Shape};
pub(crate) use run::Rule;
pub(crate) use search::{Plan, Search};
pub(crate) use stall::{Finding, Stall};
pub(crate) use web::{Group, Literal, Node, Web};

use search::Conclusion;

use super::{Board, Flow, Level, Sink, Step, Technique, Uniqueness};
use crate::board::Candidate;

/// Nested nets are costly, so only the assumptions up to this many that clash are compared.
const NESTED_TRIES: usize = 3;

/// The searches that nest no other.
#[derive(Clone, Copy, PartialEq)]
enum Plain {
    Chain,
    Net,
    /// A net in which pointing, claiming, pairs and X-Wings may follow from the assumption.
    NetWithPatterns,
}

pub(super) fn find(board: &Board, technique: Technique, sink: Sink<'_>) -> Flow {
    let mut search = Search::default();
    search.prepare(board);
    match technique {
        Technique::ForcingChain => emit_plain(board, &mut search, Plain::Chain, sink),
        Technique::ForcingNet => {
            emit_plain(board, &mut search, Plain::Net, sink)?;
            if search.conclusions().is_empty() {
                emit_plain(board, &mut search, Plain::NetWithPatterns, sink)
            } else {
                Continue(())
            }
        }
        // A run takes no notice of the singles that were there before it, so with those no depth might be enough.
        _ if board.next_step(Technique::up_to(Level::Easy)).is_some() => Continue(()),
        // A board that breaks its promise of one solution would be searched to every depth in vain.
        _ if board.uniqueness() != Uniqueness::Unknown && board.has_several_solutions() => Continue(()),
        _ => emit_nested(board, &mut search, sink),
    }
}

/// Emits the smallest proof, and only if more are wanted measures them all.
fn emit_plain(board: &Board, search: &mut Search, plain: Plain, sink: Sink<'_>) -> Flow {
    let (technique, rule) = match plain {
        Plain::Chain => (Technique::ForcingChain, Rule::Static),
        Plain::Net | Plain::NetWithPatterns => (Technique::ForcingNet, Rule::Dynamic),
    };
    for (plan, most) in [(Plan::best(rule), 1), (Plan::each(rule), usize::MAX)] {
        if !run(board, search, &plan, (plain == Plain::NetWithPatterns).then_some(&mut [])) {
            break;
        }
        for conclusion in search.conclusions().iter().take(most) {
            sink(step(board, search, technique, conclusion, 0))?;
        }
    }
    Continue(())
}

fn emit_nested(board: &Board, search: &mut Search, sink: Sink<'_>) -> Flow {
    let plan = Plan::each(Rule::Dynamic);
    let starts = promising_nodes(board, search);
    // With one solution some candidate is false, and nesting deep enough shows it.
    let deepest = if board.uniqueness() == Uniqueness::Unknown || starts.is_empty() { 1 } else { board.empty().len() };
    for depth in 1..=deepest {
        let mut inner: Vec<Search> = (0..depth).map(|_| Search::default()).collect();
        search.restart();
        let mut clashes = |assumption: &Literal| {
            let clashes = search.assume(board, &plan, *assumption, Some(&mut |stall| help(stall, &mut inner)));
            search.note_clash(&plan, *assumption);
            clashes
        };
        let count = starts.iter().map(|&node| Literal::on(node)).filter(&mut clashes).take(NESTED_TRIES).count();
        if count > 0 || run(board, search, &plan, Some(&mut inner)) {
            let nested =
                search.conclusions().into_iter().filter(|conclusion| search.is_nested(conclusion)).collect::<Vec<_>>();
            return nested
                .iter()
                .try_for_each(|conclusion| sink(step(board, search, Technique::NestedForcingNet, conclusion, depth)));
        }
    }
    Continue(())
}

/// First the candidates whose removal comes nearest to placing a digit, and among those the ones that lead furthest.
fn promising_nodes(board: &Board, search: &mut Search) -> Vec<Node> {
    search.run(board, &Plan::best(Rule::Dynamic), None);
    let sizes = |node| search.web.groups(node).map(|group| search.web.members(group).len());
    let mut nodes: Vec<Node> = search.web.nodes().filter(|&node| sizes(node)[0] > 1).collect();
    nodes.sort_by_cached_key(|&node| (sizes(node).into_iter().min(), Reverse(search.reach(Literal::on(node)))));
    nodes
}

/// With `inner`, a stalled run gets patterns, and then nets nested as deep as there are searches for.
fn run(board: &Board, search: &mut Search, plan: &Plan, inner: Option<&mut [Search]>) -> bool {
    match inner {
        None => search.run(board, plan, None),
        Some(inner) => search.run(board, plan, Some(&mut |stall| help(stall, inner))),
    }
}

fn help(stall: &mut Stall<'_>, inner: &mut [Search]) {
    if !stall.add_patterns()
        && let Some((search, deeper)) = inner.split_first_mut()
    {
        search_within(stall.board(), search, deeper);
        stall.add_all(&search.findings());
    }
}

/// Nests only if plain nets find nothing. Returns whether it did.
fn search_within(board: &Board, search: &mut Search, deeper: &mut [Search]) -> bool {
    search.prepare(board);
    let plan = Plan::each(Rule::Dynamic);
    !run(board, search, &plan, None) && !deeper.is_empty() && run(board, search, &plan, Some(deeper))
}

/// Spells a conclusion out. `depth` is the number of searches that were nested in this one.
fn step(board: &Board, search: &Search, technique: Technique, conclusion: &Conclusion, depth: usize) -> Step {
    let mut searches: Vec<Search> = (0..depth).map(|_| Search::default()).collect();
    let mut searched = None;
    search.step(board, technique, conclusion, &mut |board: &Board, technique, target: Candidate| {
        let Some((inner, deeper)) = searches.split_first_mut().filter(|_| technique == Technique::ForcingNet) else {
            let mut steps = board.steps(technique).into_iter();
            return steps.find(|step| step.eliminations.contains(&target)).expect("the run found it here");
        };
        let is_nested = match searched {
            Some((known, is_nested)) if known == *board => is_nested,
            _ => searched.insert((*board, search_within(board, inner, deeper))).1,
        };
        let mut conclusions = inner.conclusions().into_iter();
        let found =
            conclusions.find(|found| inner.eliminations(found).contains(target)).expect("the run found it here");
        step(board, inner, if is_nested { Technique::NestedForcingNet } else { technique }, &found, depth - 1)
    })
}
