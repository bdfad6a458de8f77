//! The finders of forcing chains, forcing nets and nested forcing nets, for hints and explanations.

use std::cmp::Reverse;
use std::ops::ControlFlow::{Break, Continue};

use super::graph::{Literal, Node};
use super::plan::{Conclusion, Plan, Proofs};
use super::run::Propagation;
use super::search::NetSearch;
use super::stalled::{LemmaFinder, StalledRun};
use crate::board::{Candidate, Nine};
use crate::cancel::{Cancel, Cancellable};
use crate::logic::{Board, Flow, Level, Sink, Step, Technique, Uniqueness};

/// Nested nets are costly, so their search stops once this many assumptions have ended in a clash.
const NESTED_TRIES: usize = 3;

/// The kinds of search that have no other search nested in them.
#[derive(Clone, Copy, PartialEq)]
enum Plain {
    Chain,
    Net,
    /// A net in which pointing, claiming, pairs and X-Wings may follow from the assumption.
    NetWithPatterns,
}

pub(in crate::logic) fn find(board: &Board, technique: Technique, cancel: Cancel<'_>, sink: Sink<'_, Nine>) -> Flow {
    emit(board, technique, cancel, sink).unwrap_or(Break(()))
}

fn emit(board: &Board, technique: Technique, cancel: Cancel<'_>, sink: Sink<'_, Nine>) -> Cancellable<Flow> {
    let mut search = NetSearch::default();
    search.prepare(board);
    match technique {
        Technique::ForcingChain => emit_plain(board, &mut search, Plain::Chain, cancel, sink),
        Technique::ForcingNet => match emit_plain(board, &mut search, Plain::Net, cancel, sink)? {
            Continue(()) if search.conclusions().is_empty() => {
                emit_plain(board, &mut search, Plain::NetWithPatterns, cancel, sink)
            }
            flow => Ok(flow),
        },
        // A run ignores the singles that were on the board before its assumption. While any is left, nesting might go
        // to every depth and find nothing.
        _ if board.next_step(Technique::up_to(Level::Easy)).is_some() => Ok(Continue(())),
        // A board that is said to have one solution, but has several, would also be searched to every depth in vain.
        _ if board.uniqueness() != Uniqueness::Unknown && board.has_several_solutions(cancel)? => Ok(Continue(())),
        _ => emit_nested(board, &mut search, cancel, sink),
    }
}

/// Emits the smallest proof first. Most callers stop there, so the others are measured only if the sink goes on.
fn emit_plain(
    board: &Board,
    search: &mut NetSearch,
    plain: Plain,
    cancel: Cancel<'_>,
    sink: Sink<'_, Nine>,
) -> Cancellable<Flow> {
    let (technique, propagation) = match plain {
        Plain::Chain => (Technique::ForcingChain, Propagation::Static),
        Plain::Net | Plain::NetWithPatterns => (Technique::ForcingNet, Propagation::Dynamic),
    };
    for (proofs, most) in [(Proofs::Smallest, 1), (Proofs::SmallestOfEach, usize::MAX)] {
        let plan = Plan::new(propagation, proofs);
        let is_found = match plain {
            Plain::Chain | Plain::Net => search.run(board, &plan, None, cancel)?,
            Plain::NetWithPatterns => run_with_lemmas(board, search, &plan, &mut [], cancel)?,
        };
        if !is_found {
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

/// Emits the nested nets of the least depth at which there are any.
fn emit_nested(board: &Board, search: &mut NetSearch, cancel: Cancel<'_>, sink: Sink<'_, Nine>) -> Cancellable<Flow> {
    let plan = Plan::new(Propagation::Dynamic, Proofs::SmallestOfEach);
    let starts = promising_nodes(board, search, cancel)?;
    // On a board with one solution, nesting deep enough refutes any false candidate. On other boards there may be
    // nothing to find, so only one level is tried.
    let deepest = if board.uniqueness() == Uniqueness::Unknown || starts.is_empty() { 1 } else { board.empty().len() };
    for depth in 1..=deepest {
        let mut inner: Vec<NetSearch> = (0..depth).map(|_| NetSearch::default()).collect();
        search.restart();
        let mut clashes = 0;
        for assumption in starts.iter().map(|&node| Literal::on(node)) {
            let finder: LemmaFinder<'_> = &mut |stalled| add_lemmas(stalled, &mut inner, cancel);
            clashes += usize::from(search.assume(board, &plan, assumption, Some(finder), cancel)?);
            search.note_clash(&plan, assumption);
            if clashes == NESTED_TRIES {
                break;
            }
        }
        if clashes > 0 || run_with_lemmas(board, search, &plan, &mut inner, cancel)? {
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

/// The nodes to assume, the most promising first. Those in the smallest groups lead, since removing one comes nearest
/// to placing a digit. Among equals, those with the most consequences lead.
fn promising_nodes(board: &Board, search: &mut NetSearch, cancel: Cancel<'_>) -> Cancellable<Vec<Node>> {
    search.run(board, &Plan::new(Propagation::Dynamic, Proofs::Smallest), None, cancel)?;
    let sizes = |node| search.graph.groups(node).map(|group| search.graph.members(group).len());
    let mut nodes: Vec<Node> = search.graph.nodes().filter(|&node| sizes(node)[0] > 1).collect();
    nodes.sort_by_cached_key(|&node| {
        (sizes(node).into_iter().min(), Reverse(search.consequence_count(Literal::on(node))))
    });
    Ok(nodes)
}

/// Searches with lemmas: patterns, and then nets that are nested as deep as `inner` has searches.
fn run_with_lemmas(
    board: &Board,
    search: &mut NetSearch,
    plan: &Plan,
    inner: &mut [NetSearch],
    cancel: Cancel<'_>,
) -> Cancellable<bool> {
    search.run(board, plan, Some(&mut |stalled| add_lemmas(stalled, inner, cancel)), cancel)
}

/// Gives a stalled run the patterns on its board, or else the nets that the first of the `inner` searches finds there.
fn add_lemmas(stalled: &mut StalledRun<'_>, inner: &mut [NetSearch], cancel: Cancel<'_>) -> Cancellable<()> {
    if !stalled.add_patterns()
        && let Some((search, deeper)) = inner.split_first_mut()
    {
        search_within(stalled.board(), search, deeper, cancel)?;
        stalled.add_all(&search.findings());
    }
    Ok(())
}

/// Searches the board of a stalled run for plain nets, and for nested ones only if there are none. Returns whether its
/// conclusions are nested ones.
fn search_within(
    board: &Board,
    search: &mut NetSearch,
    deeper: &mut [NetSearch],
    cancel: Cancel<'_>,
) -> Cancellable<bool> {
    search.prepare(board);
    let plan = Plan::new(Propagation::Dynamic, Proofs::SmallestOfEach);
    if search.run(board, &plan, None, cancel)? || deeper.is_empty() {
        return Ok(false);
    }
    run_with_lemmas(board, search, &plan, deeper, cancel)
}

/// Makes a step of a conclusion. `depth` is the number of searches that were nested in this one.
///
/// A run does not keep the proofs of its lemmas, so each is found again here, on the board where the run stalled.
fn step(
    board: &Board,
    search: &NetSearch,
    technique: Technique,
    conclusion: &Conclusion,
    depth: usize,
    cancel: Cancel<'_>,
) -> Cancellable<Step> {
    let mut searches: Vec<NetSearch> = (0..depth).map(|_| NetSearch::default()).collect();
    let mut last_searched = None;
    search.step(board, technique, conclusion, &mut |board: &Board, technique, target: Candidate| {
        cancel.check()?;
        let Some((inner, deeper)) = searches.split_first_mut().filter(|_| technique == Technique::ForcingNet) else {
            let mut steps = board.try_all_steps(&[technique], Cancel::NEVER)?.into_iter();
            return Ok(steps.find(|step| step.eliminations.contains(&target)).expect("the run found it here"));
        };
        // Several lemmas often come from one board, which is then searched only once.
        let is_nested = match last_searched {
            Some((known, is_nested)) if known == *board => is_nested,
            _ => search_within(board, inner, deeper, cancel)?,
        };
        last_searched = Some((*board, is_nested));
        let mut conclusions = inner.conclusions().into_iter();
        let found =
            conclusions.find(|found| inner.eliminations(found).contains(target)).expect("the run found it here");
        step(board, inner, if is_nested { Technique::NestedForcingNet } else { technique }, &found, depth - 1, cancel)
    })
}
