//! Explainer's chains, from the plain ones to the nested, as plans for the search of forcing nets.

use std::collections::HashMap;

use super::chains::Chains;
use super::{Method, Move, Rating, patterns};
use crate::board::CandidateSet;
use crate::logic::Board;
use crate::logic::nets::{Finding, Plan, Rule, Search, Stall};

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
    known: HashMap<(CandidateSet, Method), Box<[Finding]>>,
    remembered: usize,
}

/// A net's size is that of the first proof found, which wanders as candidates go. So nets are taken together only if
/// they rate this many tenths below the rating reached, and Explainer would have taken them all before it rose again.
const MARGIN: u8 = 2;

/// Which proofs a search is to find, besides the smallest of all.
#[derive(Clone, Copy)]
enum Wanted {
    /// For each conclusion, any proof up to this size.
    AnyUpTo(u32),
    /// For each conclusion, its smallest proof.
    EachSmallest,
}

impl Nets {
    /// Explainer's next step, or several that rate well below `reached`. Methods above `highest` are not tried.
    pub(super) fn next_move(&mut self, board: &Board, reached: Rating, highest: Rating) -> Option<Move> {
        if highest < Method::XCycle.base() {
            return None;
        }
        let free = Rating::from_tenths(reached.tenths().saturating_sub(MARGIN));
        if let Some(found) = self
            .chains
            .next_move(board, &mut self.search.web, reached)
            .or_else(|| patterns::aligned_move(board, Method::AlignedTriple))
        {
            return Some(found);
        }
        self.search.prepare(board);
        // With several solutions there may be nothing to find, and the nested searches would take hours over it.
        let is_hopeless = |method| method == Method::NestedChains && board.has_several_solutions();
        ORDER.into_iter().take_while(|&method| method.base() <= highest && !is_hopeless(method)).find_map(|method| {
            let all_up_to = method.base().largest_size(free);
            self.search(board, method, Wanted::AnyUpTo(all_up_to)).then(|| {
                let conclusions = self.search.conclusions();
                let taken =
                    conclusions.iter().enumerate().take_while(|(index, found)| *index == 0 || found.size <= all_up_to);
                let eliminations =
                    taken.fold(CandidateSet::EMPTY, |all, (_, found)| all | self.search.eliminations(found));
                Move { method, rating: method.base().for_size(conclusions[0].size), eliminations }
            })
        })
    }

    /// Searches the prepared board by one method. Returns whether it found anything.
    fn search(&mut self, board: &Board, method: Method, wanted: Wanted) -> bool {
        let plan = |rule| match wanted {
            Wanted::AnyUpTo(all_up_to) => Plan { all_up_to, is_any_enough: true, ..Plan::best(rule) },
            Wanted::EachSmallest => Plan::each(rule),
        };
        match method {
            Method::Nishio => self.search.run(board, &plan(Rule::OneDigit), None),
            Method::MultipleChains => {
                // So a house whose first place has two candidates is never looked at.
                let starts = board.empty() - board.bivalue_cells();
                self.search.run(board, &Plan { contradictions: false, starts, ..plan(Rule::Static) }, None)
            }
            Method::DynamicChains => self.search.run(board, &plan(Rule::Dynamic), None),
            _ => {
                let inner = self.inner.get_or_insert_default();
                self.search.run(board, &plan(Rule::Dynamic), Some(&mut |stall| inner.help(stall, method)))
            }
        }
    }

    /// Gives a stalled run all the results of the first family that `method` allows and that has any.
    fn help(&mut self, stall: &mut Stall<'_>, method: Method) {
        if stall.add_patterns() || method == Method::DynamicChainsWithPatterns {
            return;
        }
        let families: &[Method] = match method {
            Method::NestedChains => &[Method::MixedChain],
            Method::NestedMultipleChains => &[Method::MixedChain, Method::MultipleChains],
            Method::NestedDynamicChains => &[Method::DynamicChains],
            _ => &[Method::DynamicChains, Method::NestedChains],
        };
        let board = *stall.board();
        for &family in families {
            let key = (*board.candidates(), family);
            if !self.known.contains_key(&key) {
                let findings = self.findings(&board, family);
                self.remembered += 1 + findings.len();
                if self.remembered > MOST_REMEMBERED {
                    (self.known, self.remembered) = Default::default();
                }
                self.known.insert(key, findings.into());
            }
            if stall.add_all(&self.known[&key]) {
                return;
            }
        }
    }

    fn findings(&mut self, board: &Board, family: Method) -> Vec<Finding> {
        if family == Method::MixedChain {
            return self.chains.findings(board, &mut self.search.web);
        }
        self.search.prepare(board);
        self.search(board, family, Wanted::EachSmallest);
        self.search.findings()
    }
}
