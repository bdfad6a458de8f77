//! Explainer's methods from Nishio on, each as a search for forcing nets.
//!
//! Explainer calls them all chains. Its *multiple* chains start from every case of a cell or a house, and its *dynamic*
//! chains are nets. The methods after those give a stalled run ever stronger lemmas: patterns, then plain chains, then
//! multiple chains, and then dynamic chains. A *family* is one such kind of lemma.

use std::collections::HashMap;
use std::hash::{Hash, Hasher};

use super::chains::Chains;
use super::closure::{ChainNodes, Closure};
use super::moves::Move;
use super::patterns;
use crate::board::{CandidateSet, Digit};
use crate::cancel::{Cancel, Cancellable};
use crate::logic::Board;
use crate::logic::nets::{FalseAssumptions, Finding, Literal, NetSearch, Plan, Proofs, Propagation, StalledRun};
use crate::rate::scale::{Method, Rating};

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

/// The cache of lemmas is cleared when it has this many boards and findings, which take about 300 bytes each.
const MOST_CACHED: usize = 100_000;

/// The working memory for one depth of nesting, and those below it.
#[derive(Default)]
pub(super) struct Nets {
    search: NetSearch,
    chains: Chains,
    inner: Option<Box<Self>>,
    /// What each family finds on the boards where runs have stalled. Later runs and later steps stall on many of the
    /// same boards.
    cache: HashMap<CacheKey, Box<[Finding]>>,
    /// The number of boards and findings in the cache.
    cached: usize,
    /// The method that was tried last.
    last: Option<Method>,
    /// Whether to do without the shortcuts, so that the tests can compare the results.
    is_stepwise: bool,
}

/// A board, and a family of steps that is wanted on it.
#[derive(PartialEq, Eq)]
struct CacheKey(CandidateSet, Method);

impl Hash for CacheKey {
    /// The standard hasher is slow on so many bytes, so they are first folded into one number.
    fn hash<H: Hasher>(&self, state: &mut H) {
        let mix = |hash: u128, digit| hash.rotate_left(41).wrapping_add(self.0[digit].bits());
        state.write_u128(Digit::all().fold(self.1 as u128, mix));
    }
}

/// Nets that can't raise the rating are taken together, but only if they rate at least this many tenths below it.
///
/// The size of a net is that of the first proof found, which may grow or shrink as other candidates are removed. With
/// this margin, Explainer too would have taken all of those nets before its rating rose again.
const MARGIN: u8 = 2;

impl Nets {
    pub(super) fn stepwise() -> Self {
        Self { is_stepwise: true, ..Self::default() }
    }

    /// Drops what was found for the last puzzle.
    pub(super) fn forget(&mut self) {
        self.cache.clear();
        (self.cached, self.last) = (0, None);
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
        let simpler = (self.chains.next_move(board, &mut self.search.graph, reached))
            .or_else(|| patterns::aligned_move(board, Method::AlignedTriple));
        if simpler.is_some() {
            return Ok(simpler);
        }
        self.net_move(board, Rating::from_tenths(reached.tenths().saturating_sub(MARGIN)), highest, cancel)
    }

    /// The smallest net of the first method that finds any, together with that method's other nets that rate no more
    /// than `free`.
    fn net_move(
        &mut self,
        board: &Board,
        free: Rating,
        highest: Rating,
        cancel: Cancel<'_>,
    ) -> Cancellable<Option<Move>> {
        self.search.prepare(board);
        // Dynamic chains find something whenever Nishio or multiple chains would. Just after a nested step they seldom
        // do, so one dynamic search can usually rule out all three methods.
        let is_deep = !self.is_stepwise && self.last.is_some_and(|last| last >= Method::NestedChains);
        let has_no_plain_net = is_deep && !self.search(board, Method::DynamicChains, Proofs::Smallest, cancel)?;
        for method in ORDER.into_iter().filter(|&method| !has_no_plain_net || method > Method::DynamicChains) {
            // With several solutions there may be nothing to find, and the nested searches would take hours over it.
            if method.base() > highest || (method == Method::NestedChains && board.has_several_solutions(cancel)?) {
                break;
            }
            let all_up_to = method.base().largest_size(free);
            self.last = Some(method);
            let proofs = Proofs::AnyUpTo(all_up_to);
            // These methods try the lemmas of the method before them first, so they can go on with its runs.
            let can_resume = method > Method::DynamicChains && method != Method::NestedDynamicChains;
            let is_found = if can_resume && !self.is_stepwise {
                self.resume_with_lemmas(board, method, proofs, cancel)?
            } else {
                self.search(board, method, proofs, cancel)?
            };
            if is_found {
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

    fn plan(&self, propagation: Propagation, proofs: Proofs) -> Plan {
        let false_assumptions = if self.is_stepwise { FalseAssumptions::All } else { FalseAssumptions::Promising };
        Plan { propagation, proofs, false_assumptions }
    }

    /// The closure of the prepared board, unless this rater takes no shortcuts or the board is too large for one.
    fn closure(&self) -> Option<Closure> {
        if self.is_stepwise { None } else { Closure::of(&self.search.graph) }
    }

    /// Searches the prepared board afresh by one method. Returns whether it found anything.
    fn search(&mut self, board: &Board, method: Method, proofs: Proofs, cancel: Cancel<'_>) -> Cancellable<bool> {
        match method {
            Method::Nishio => self.search.run(board, &self.plan(Propagation::OneDigit, proofs), None, cancel),
            Method::MultipleChains => {
                let cases = self.closure().map(|closure| closure.cases(&self.search.graph));
                self.multiple_chains(board, proofs, cases.as_ref().unwrap_or(board.candidates()), cancel)
            }
            Method::DynamicChains => self.search.run(board, &self.plan(Propagation::Dynamic, proofs), None, cancel),
            _ => {
                self.search.restart();
                self.resume_with_lemmas(board, method, proofs, cancel)
            }
        }
    }

    /// Explainer's multiple chains: a static chain from each case of a cell or a house, all to the same conclusion.
    /// Only the candidates in `cases` are assumed.
    ///
    /// Unlike the search for hints, Explainer looks for no contradictions here, and skips the cells that have two
    /// candidates. It comes to a house through the digit's first place there, so it misses the house too when that
    /// place is such a cell.
    fn multiple_chains(
        &mut self,
        board: &Board,
        proofs: Proofs,
        cases: &CandidateSet,
        cancel: Cancel<'_>,
    ) -> Cancellable<bool> {
        cancel.check()?;
        let plan = self.plan(Propagation::Static, proofs);
        let search = &mut self.search;
        search.restart();
        for node in search.graph.nodes() {
            if cases.contains(search.graph.candidate(node)) {
                search.assume(board, &plan, Literal::on(node), None, cancel)?;
            }
        }
        let [naked_singles, bivalue] = board.cells_by_count();
        for node in search.graph.nodes() {
            if !search.graph.lies_in(node, naked_singles | bivalue) && cases.contains(search.graph.candidate(node)) {
                search.compare_around(&plan, node);
            }
        }
        Ok(search.has_conclusions())
    }

    /// Goes on with the runs of the last search, and gives them the lemmas that `method` allows.
    fn resume_with_lemmas(
        &mut self,
        board: &Board,
        method: Method,
        proofs: Proofs,
        cancel: Cancel<'_>,
    ) -> Cancellable<bool> {
        let plan = self.plan(Propagation::Dynamic, proofs);
        let has_chains = matches!(method, Method::NestedChains | Method::NestedMultipleChains);
        let mut closure = if has_chains { self.closure() } else { None };
        let inner =
            self.inner.get_or_insert_with(|| Box::new(Self { is_stepwise: self.is_stepwise, ..Self::default() }));
        let mut finder = |stalled: &mut StalledRun<'_>| inner.add_lemmas(stalled, method, closure.as_mut(), cancel);
        self.search.resume(board, &plan, Some(&mut finder), cancel)
    }

    /// Gives a stalled run its patterns, or else all the findings of the first family that `method` allows and that
    /// helps.
    fn add_lemmas(
        &mut self,
        stalled: &mut StalledRun<'_>,
        method: Method,
        mut closure: Option<&mut Closure>,
        cancel: Cancel<'_>,
    ) -> Cancellable<()> {
        if stalled.add_patterns() || method == Method::DynamicChainsWithPatterns {
            return Ok(());
        }
        let families: &[Method] = match method {
            Method::NestedChains => &[Method::MixedChain],
            Method::NestedMultipleChains => &[Method::MixedChain, Method::MultipleChains],
            Method::NestedDynamicChains => &[Method::DynamicChains],
            _ => &[Method::DynamicChains, Method::NestedChains],
        };
        for &family in families {
            let key = CacheKey(*stalled.board().candidates(), family);
            let has_new_lemmas = if let Some(findings) = self.cache.get(&key) {
                stalled.add_all(findings)
            } else {
                let findings = self.findings(stalled, family, closure.as_deref_mut(), cancel)?;
                self.cached += 1 + findings.len();
                if self.cached > MOST_CACHED {
                    self.forget();
                }
                stalled.add_all(self.cache.entry(key).or_insert(findings.into()))
            };
            if has_new_lemmas {
                break;
            }
        }
        Ok(())
    }

    /// Everything that one family finds on the board of a stalled run.
    fn findings(
        &mut self,
        stalled: &mut StalledRun<'_>,
        family: Method,
        closure: Option<&mut Closure>,
        cancel: Cancel<'_>,
    ) -> Cancellable<Vec<Finding>> {
        if family == Method::MixedChain {
            let chain_nodes =
                if let Some(closure) = closure { closure.chain_nodes(stalled) } else { Some(ChainNodes::all(stalled)) };
            return Ok(chain_nodes.map_or_else(Vec::new, |chain_nodes| self.chains.findings(stalled, &chain_nodes)));
        }
        // Besides plain chains, multiple chains are the only family that is ever given a closure.
        let cases = closure.map(|closure| closure.cases_in(stalled));
        if cases.is_some_and(|cases| cases.is_empty()) {
            return Ok(Vec::new());
        }
        self.search.prepare(stalled.board());
        match cases {
            Some(cases) => self.multiple_chains(stalled.board(), Proofs::SmallestOfEach, &cases, cancel)?,
            None => self.search(stalled.board(), family, Proofs::SmallestOfEach, cancel)?,
        };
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
        let (mut both, mut methods) = ([Nets::default(), Nets::stepwise()], Vec::new());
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
