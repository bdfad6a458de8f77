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

use std::cmp::Reverse;
use std::ops::ControlFlow::{Break, Continue};

pub(crate) use closure::{Closure, Suspects};
pub(super) use net::{Because, Fact, Net, Shape};
pub(crate) use run::Rule;
pub(crate) use search::{Plan, Search};
pub(crate) use stall::{Finding, Stall};
pub(crate) use web::{Group, Literal, Node, Web};

use search::Conclusion;
use stall::Aid;

use super::{Board, Flow, Level, Sink, Step, Technique, Uniqueness};
use crate::board::Candidate;
use crate::cancel::{Cancel, Cancellable};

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

pub(super) fn find(board: &Board, technique: Technique, cancel: Cancel<'_>, sink: Sink<'_>) -> Flow {
    emit(board, technique, cancel, sink).unwrap_or(Break(()))
}

fn emit(board: &Board, technique: Technique, cancel: Cancel<'_>, sink: Sink<'_>) -> Cancellable<Flow> {
    let mut search = Search::default();
    search.prepare(board);
    match technique {
        Technique::ForcingChain => emit_plain(board, &mut search, Plain::Chain, cancel, sink),
        Technique::ForcingNet => match emit_plain(board, &mut search, Plain::Net, cancel, sink)? {
            Continue(()) if search.conclusions().is_empty() => {
                emit_plain(board, &mut search, Plain::NetWithPatterns, cancel, sink)
            }
            flow => Ok(flow),
        },
        // A run takes no notice of the singles that were there before it, so with those no depth might be enough.
        _ if board.next_step(Technique::up_to(Level::Easy)).is_some() => Ok(Continue(())),
        // A board that breaks its promise of one solution would be searched to every depth in vain.
        _ if board.uniqueness() != Uniqueness::Unknown && board.has_several_solutions(cancel)? => Ok(Continue(())),
        _ => emit_nested(board, &mut search, cancel, sink),
    }
}

/// Emits the smallest proof, and only if more are wanted measures them all.
fn emit_plain(
    board: &Board,
    search: &mut Search,
    plain: Plain,
    cancel: Cancel<'_>,
    sink: Sink<'_>,
) -> Cancellable<Flow> {
    let (technique, rule) = match plain {
        Plain::Chain => (Technique::ForcingChain, Rule::Static),
        Plain::Net | Plain::NetWithPatterns => (Technique::ForcingNet, Rule::Dynamic),
    };
    for (plan, most) in [(Plan::best(rule), 1), (Plan::each(rule), usize::MAX)] {
        if !run(board, search, &plan, (plain == Plain::NetWithPatterns).then_some(&mut []), cancel)? {
            break;
        }
        for conclusion in search.conclusions().iter().take(most) {
            if sink(step(board, search, technique, conclusion, 0, cancel)?).is_break() {
                return Ok(Break(()));
            }
        }
    }
    Ok(Continue(()))
}

fn emit_nested(board: &Board, search: &mut Search, cancel: Cancel<'_>, sink: Sink<'_>) -> Cancellable<Flow> {
    let plan = Plan::each(Rule::Dynamic);
    let starts = promising_nodes(board, search, cancel)?;
    // With one solution some candidate is false, and nesting deep enough shows it.
    let deepest = if board.uniqueness() == Uniqueness::Unknown || starts.is_empty() { 1 } else { board.empty().len() };
    for depth in 1..=deepest {
        let mut inner: Vec<Search> = (0..depth).map(|_| Search::default()).collect();
        search.restart();
        let mut clashes = 0;
        for assumption in starts.iter().map(|&node| Literal::on(node)) {
            let aid: Aid<'_> = &mut |stall| help(stall, &mut inner, cancel);
            clashes += usize::from(search.assume(board, &plan, assumption, Some(aid), cancel)?);
            search.note_clash(&plan, assumption);
            if clashes == NESTED_TRIES {
                break;
            }
        }
        if clashes > 0 || run(board, search, &plan, Some(&mut inner), cancel)? {
            for conclusion in search.conclusions() {
                if search.is_nested(&conclusion)
                    && sink(step(board, search, Technique::NestedForcingNet, &conclusion, depth, cancel)?).is_break()
                {
                    return Ok(Break(()));
                }
            }
            break;
        }
    }
    Ok(Continue(()))
}

/// First the candidates whose removal comes nearest to placing a digit, and among those the ones that lead furthest.
fn promising_nodes(board: &Board, search: &mut Search, cancel: Cancel<'_>) -> Cancellable<Vec<Node>> {
    search.run(board, &Plan::best(Rule::Dynamic), None, cancel)?;
    let sizes = |node| search.web.groups(node).map(|group| search.web.members(group).len());
    let mut nodes: Vec<Node> = search.web.nodes().filter(|&node| sizes(node)[0] > 1).collect();
    nodes.sort_by_cached_key(|&node| (sizes(node).into_iter().min(), Reverse(search.reach(Literal::on(node)))));
    Ok(nodes)
}

/// With `inner`, a stalled run gets patterns, and then nets nested as deep as there are searches for.
fn run(
    board: &Board,
    search: &mut Search,
    plan: &Plan,
    inner: Option<&mut [Search]>,
    cancel: Cancel<'_>,
) -> Cancellable<bool> {
    match inner {
        None => search.run(board, plan, None, cancel),
        Some(inner) => search.run(board, plan, Some(&mut |stall| help(stall, inner, cancel)), cancel),
    }
}

fn help(stall: &mut Stall<'_>, inner: &mut [Search], cancel: Cancel<'_>) -> Cancellable<()> {
    if !stall.add_patterns()
        && let Some((search, deeper)) = inner.split_first_mut()
    {
        search_within(stall.board(), search, deeper, cancel)?;
        stall.add_all(&search.findings());
    }
    Ok(())
}

/// Nests only if plain nets find nothing. Returns whether it did.
fn search_within(board: &Board, search: &mut Search, deeper: &mut [Search], cancel: Cancel<'_>) -> Cancellable<bool> {
    search.prepare(board);
    let plan = Plan::each(Rule::Dynamic);
    Ok(!run(board, search, &plan, None, cancel)?
        && !deeper.is_empty()
        && run(board, search, &plan, Some(deeper), cancel)?)
}

/// Spells a conclusion out. `depth` is the number of searches that were nested in this one.
fn step(
    board: &Board,
    search: &Search,
    technique: Technique,
    conclusion: &Conclusion,
    depth: usize,
    cancel: Cancel<'_>,
) -> Cancellable<Step> {
    let mut searches: Vec<Search> = (0..depth).map(|_| Search::default()).collect();
    let mut searched = None;
    search.step(board, technique, conclusion, &mut |board: &Board, technique, target: Candidate| {
        cancel.check()?;
        let Some((inner, deeper)) = searches.split_first_mut().filter(|_| technique == Technique::ForcingNet) else {
            let mut steps = board.steps(technique).into_iter();
            return Ok(steps.find(|step| step.eliminations.contains(&target)).expect("the run found it here"));
        };
        let is_nested = match searched {
            Some((known, is_nested)) if known == *board => is_nested,
            _ => searched.insert((*board, search_within(board, inner, deeper, cancel)?)).1,
        };
        let mut conclusions = inner.conclusions().into_iter();
        let found =
            conclusions.find(|found| inner.eliminations(found).contains(target)).expect("the run found it here");
        step(board, inner, if is_nested { Technique::NestedForcingNet } else { technique }, &found, depth - 1, cancel)
    })
}
