//! Explainer's chains, from the plain ones to the nested, as plans for the search of forcing nets.

use super::chains::Chains;
use super::{Method, Move, Rating, patterns};
use crate::board::CandidateSet;
use crate::logic::nets::{Plan, Rule, Search, Stall};
use crate::logic::{Board, Technique};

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

/// The working memory for one depth of nesting, and those below it.
#[derive(Default)]
pub(super) struct Nets {
    search: Search,
    chains: Chains,
    inner: Option<Box<Self>>,
}

/// A net's size is that of the first proof found, which wanders as candidates go. So nets are taken together only if
/// they rate this many tenths below the rating reached, and Explainer would have taken them all before it rose again.
const MARGIN: u8 = 2;

impl Nets {
    /// Explainer's next step, or several that rate well below `reached`. Methods above `highest` are not tried.
    pub(super) fn next_move(&mut self, board: &Board, reached: Rating, highest: Rating) -> Option<Move> {
        if highest < Method::XCycle.base() {
            return None;
        }
        self.search.prepare(board);
        let free = Rating::from_tenths(reached.tenths().saturating_sub(MARGIN));
        if let Some(found) = self
            .chains
            .next_move(board, &self.search.web, reached)
            .or_else(|| patterns::aligned_move(board, Method::AlignedTriple))
        {
            return Some(found);
        }
        ORDER.into_iter().take_while(|method| method.base() <= highest).find_map(|method| {
            let all_up_to = method.base().largest_size(free);
            self.search(board, method, all_up_to, true).then(|| {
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
    fn search(&mut self, board: &Board, method: Method, all_up_to: u32, is_any_enough: bool) -> bool {
        let plan = |rule| Plan { all_up_to, is_any_enough, ..Plan::best(rule) };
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
        let board = *stall.board();
        self.search.prepare(&board);
        if method <= Method::NestedMultipleChains && self.chains.help(stall, &self.search.web) {
            return;
        }
        let families: &[Method] = match method {
            Method::NestedChains => &[],
            Method::NestedMultipleChains => &[Method::MultipleChains],
            Method::NestedDynamicChains => &[Method::DynamicChains],
            _ => &[Method::DynamicChains, Method::NestedChains],
        };
        for &family in families {
            if self.search(&board, family, u32::MAX, false)
                && stall.add_conclusions(&mut self.search, Technique::ForcingNet)
            {
                return;
            }
        }
    }
}
