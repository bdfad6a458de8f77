//! Explainer's chains, from the plain ones to the nested, as plans for the search of forcing nets.

use std::collections::HashMap;
use std::hash::{Hash, Hasher};

use super::chains::Chains;
use super::{Method, Move, Rating, patterns};
use crate::board::{CandidateSet, Digit};
use crate::cancel::{Cancel, Cancellable};
use crate::logic::Board;
use crate::logic::nets::{Closure, Finding, Plan, Rule, Search, Stall, Suspects};

const ORDER: [Method; 8] = {
    use Method::*;
    [
        Nishio,
        MultipleChains,
        DynamicChains,
        DynamicChainsWithPatterns,
        NestedChains,
        NestedMultipleChains,
        NestedDynamicChains,
        TwiceNestedChains,
    ]
};

/// Boards and findings, of about 300 bytes each.
const MOST_REMEMBERED: usize = 100_000;

/// The working memory for one depth of nesting, and those below it.
#[derive(Default)]
pub(super) struct Nets {
    search: Search,
    chains: Chains,
    inner: Option<Box<Self>>,
    /// What each family finds on the boards where runs have stalled. Later runs and later steps meet many again.
    known: HashMap<Question, Box<[Finding]>>,
    remembered: usize,
    /// The method that was tried last.
    last: Option<Method>,
    /// Whether to do without the shortcuts, so that they can be tested.
    is_plain: bool,
}

/// A board, and a family of steps that is wanted on it.
#[derive(PartialEq, Eq)]
struct Question(CandidateSet, Method);

impl Hash for Question {
    /// The standard hasher is slow on so many bytes.
    fn hash<H: Hasher>(&self, state: &mut H) {
        let mix = |hash: u128, digit| hash.rotate_left(41).wrapping_add(self.0[digit].bits());
        state.write_u128(Digit::all().fold(self.1 as u128, mix));
    }
}

/// A net's size is that of the first proof found, which wanders as candidates go. So nets are taken together only if
/// they rate this many tenths below the rating reached, and Explainer would have taken them all before it rose again.
const MARGIN: u8 = 2;

impl Nets {
    pub(super) fn plain() -> Self {
        Self { is_plain: true, ..Self::default() }
    }

    /// Drops what was found for the last puzzle.
    pub(super) fn forget(&mut self) {
        self.known.clear();
        (self.remembered, self.last) = (0, None);
        if let Some(inner) = &mut self.inner {
            inner.forget();
        }
    }

    /// Explainer's next step, or several that rate well below `reached`. Methods above `highest` are not tried.
    pub(super) fn next_move(
        &mut self,
        board: &Board,
        reached: Rating,
        highest: Rating,
        cancel: Cancel<'_>,
    ) -> Cancellable<Option<Move>> {
        if highest < Method::XCycle.base() {
            return Ok(None);
        }
        let simpler = (self.chains.next_move(board, &mut self.search.web, reached))
            .or_else(|| patterns::aligned_move(board, Method::AlignedTriple));
        if simpler.is_some() {
            return Ok(simpler);
        }
        self.net_move(board, Rating::from_tenths(reached.tenths().saturating_sub(MARGIN)), highest, cancel)
    }

    /// The smallest net of the first method that has any, and its others that rate no more than `free`.
    fn net_move(
        &mut self,
        board: &Board,
        free: Rating,
        highest: Rating,
        cancel: Cancel<'_>,
    ) -> Cancellable<Option<Move>> {
        self.search.prepare(board);
        // A dynamic search finds something whenever the two before it would. After a nested step it seldom does.
        let is_deep = !self.is_plain && self.last.is_some_and(|last| last >= Method::NestedChains);
        let has_no_plain_net =
            is_deep && !self.search(board, Method::DynamicChains, Plan::best(Rule::Dynamic), cancel)?;
        for method in ORDER.into_iter().filter(|&method| !has_no_plain_net || method > Method::DynamicChains) {
            // With several solutions there may be nothing to find, and the nested searches would take hours over it.
            if method.base() > highest || (method == Method::NestedChains && board.has_several_solutions(cancel)?) {
                break;
            }
            let all_up_to = method.base().largest_size(free);
            self.last = Some(method);
            // These methods only add to the one before them.
            let resumes = !self.is_plain && method > Method::DynamicChains && method != Method::NestedDynamicChains;
            let plan = Plan { all_up_to, is_any_enough: true, resumes, ..Plan::best(Rule::Dynamic) };
            if self.search(board, method, plan, cancel)? {
                let conclusions = self.search.conclusions();
                let taken =
                    conclusions.iter().enumerate().take_while(|(index, found)| *index == 0 || found.size <= all_up_to);
                let eliminations =
                    taken.fold(CandidateSet::EMPTY, |all, (_, found)| all | self.search.eliminations(found));
                return Ok(Some(Move { method, rating: method.base().for_size(conclusions[0].size), eliminations }));
            }
        }
        Ok(None)
    }

    /// Searches the prepared board by one method, for the proofs that `plan` wants. Returns whether it found any.
    fn search(&mut self, board: &Board, method: Method, plan: Plan, cancel: Cancel<'_>) -> Cancellable<bool> {
        let closure = |web| if self.is_plain { None } else { Closure::of(web) };
        let plan = Plan { skips_idle: !self.is_plain, ..plan };
        match method {
            Method::Nishio => self.search.run(board, &Plan { rule: Rule::OneDigit, ..plan }, None, cancel),
            Method::MultipleChains => {
                let web = &self.search.web;
                let only = plan.only.or_else(|| Some(closure(web)?.cases(web)));
                // So a house whose first place has two candidates is never looked at.
                let starts = board.empty() - board.bivalue_cells();
                let plan = Plan { rule: Rule::Static, contradictions: false, starts, only, ..plan };
                self.search.run(board, &plan, None, cancel)
            }
            Method::DynamicChains => self.search.run(board, &plan, None, cancel),
            _ => {
                let has_chains = matches!(method, Method::NestedChains | Method::NestedMultipleChains);
                let mut closure = if has_chains { closure(&self.search.web) } else { None };
                let inner =
                    self.inner.get_or_insert_with(|| Self { is_plain: self.is_plain, ..Self::default() }.into());
                self.search.run(
                    board,
                    &plan,
                    Some(&mut |stall| inner.help(stall, method, closure.as_mut(), cancel)),
                    cancel,
                )
            }
        }
    }

    /// Gives a stalled run all the results of the first family that `method` allows and that has any.
    fn help(
        &mut self,
        stall: &mut Stall<'_>,
        method: Method,
        mut closure: Option<&mut Closure>,
        cancel: Cancel<'_>,
    ) -> Cancellable<()> {
        if stall.add_patterns() || method == Method::DynamicChainsWithPatterns {
            return Ok(());
        }
        let families: &[Method] = match method {
            Method::NestedChains => &[Method::MixedChain],
            Method::NestedMultipleChains => &[Method::MixedChain, Method::MultipleChains],
            Method::NestedDynamicChains => &[Method::DynamicChains],
            _ => &[Method::DynamicChains, Method::NestedChains],
        };
        for &family in families {
            let question = Question(*stall.board().candidates(), family);
            let is_helped = if let Some(findings) = self.known.get(&question) {
                stall.add_all(findings)
            } else {
                let findings = self.findings(stall, family, closure.as_deref_mut(), cancel)?;
                self.remembered += 1 + findings.len();
                if self.remembered > MOST_REMEMBERED {
                    self.forget();
                }
                stall.add_all(self.known.entry(question).or_insert(findings.into()))
            };
            if is_helped {
                break;
            }
        }
        Ok(())
    }

    fn findings(
        &mut self,
        stall: &mut Stall<'_>,
        family: Method,
        closure: Option<&mut Closure>,
        cancel: Cancel<'_>,
    ) -> Cancellable<Vec<Finding>> {
        if family == Method::MixedChain {
            let suspects =
                if let Some(closure) = closure { closure.suspects(stall) } else { Some(Suspects::all(stall)) };
            return Ok(suspects.map_or_else(Vec::new, |suspects| self.chains.findings(stall, &suspects)));
        }
        let only = closure.map(|closure| closure.cases_in(stall));
        if only.is_some_and(|only| only.is_empty()) {
            return Ok(Vec::new());
        }
        self.search.prepare(stall.board());
        self.search(stall.board(), family, Plan { only, ..Plan::each(Rule::Dynamic) }, cancel)?;
        Ok(self.search.findings())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::Uniqueness;

    #[test]
    fn the_shortcuts_change_no_step() {
        let easter_monster = "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";
        let mut board = Board::from_grid(&easter_monster.parse().unwrap(), Uniqueness::OfGivens);
        let (mut both, mut methods) = ([Nets::default(), Nets::plain()], Vec::new());
        while !board.empty().is_empty() {
            if patterns::advance(&mut board, Rating::BEYOND).is_none() {
                let [quick, plain] = both.each_mut().map(|nets| {
                    let found =
                        nets.next_move(&board, Rating::default(), Rating::BEYOND, Cancel::NEVER).unwrap().unwrap();
                    (found.method, found.rating, found.eliminations)
                });
                assert_eq!(quick, plain);
                methods.push(quick.0);
                board.remove_set(&quick.2);
            }
        }
        assert!(ORDER[..6].iter().all(|method| methods.contains(method)), "{methods:?}");
    }
}
