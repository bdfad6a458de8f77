//! The simple patterns that serve as lemmas: pointing, claiming, pairs and X-Wings.
//!
//! A pattern counts only if it relies on something that the run has removed. So it is looked for only around the nodes
//! that have become false since the last look.

use std::ops::ControlFlow::{self, Continue};
use std::ops::Range;

use super::stalled::{Finding, StalledRun};
use crate::board::{CandidateSet, CellSet, Classic, DigitSet, Geometry, House, HouseKind, HouseSet};
use crate::logic::subsets::{self, SubsetKind};
use crate::logic::{Technique, Truth, fish, locked};

/// Where a new pattern may lie: the houses to search for hidden and for naked pairs, and the digits to search for
/// X-Wings.
#[derive(Default, PartialEq)]
struct PatternSites {
    hidden: HouseSet,
    naked: HouseSet,
    fish: DigitSet,
}

impl StalledRun<'_> {
    /// Adds all pointing and claiming. If there is none, it adds all hidden pairs, or else all naked pairs, or else all
    /// X-Wings. Returns whether the run has gained anything.
    pub(crate) fn add_patterns(&mut self) -> bool {
        let new_offs = &self.run.trail(false)[self.run.pattern_cursor.offs..];
        let digits: DigitSet = new_offs.iter().map(|&node| self.graph().candidate(node).digit).collect();
        self.run.pattern_cursor.offs += new_offs.len();
        if !digits.is_empty() && self.add_locked(digits) {
            return true;
        }
        let listed = self.list_pairs();
        let sites = self.sites(self.run.pattern_cursor.pairs..listed);
        if sites != PatternSites::default() && self.add_pairs(&sites) {
            return true;
        }
        self.run.pattern_cursor.pairs = listed;
        false
    }

    /// Each of these patterns is made of two groups of two nodes. So a new one must include one of the newly `listed`
    /// pairs, and a second pair that matches it.
    fn sites(&self, listed: Range<usize>) -> PatternSites {
        let (board, mut sites) = (self.board(), PatternSites::default());
        let geometry = board.geometry();
        for (group, pair) in self.pairs(listed) {
            let [one, other] = pair.map(|node| self.graph().candidate(node));
            if let Truth::House(house, digit) = self.graph().truth(group) {
                let cells = CellSet::of(one.cell) | other.cell;
                let shared = (board.digits(one.cell) & board.digits(other.cell)) - digit;
                if shared.iter().any(|second| board.places(second, house) == cells) {
                    sites.hidden.insert(house);
                }
                if house.kind() != HouseKind::Box && has_twin_line(geometry, board.cells(digit), house, cells) {
                    sites.fish.insert(digit);
                }
            } else {
                for twin in board.cells(one.digit) & board.cells(other.digit) & geometry.peers(one.cell) {
                    if board.digits(twin) == board.digits(one.cell) {
                        sites.naked |= geometry.common_houses(CellSet::of(twin) | one.cell);
                    }
                }
            }
        }
        sites
    }

    fn add_locked(&mut self, digits: DigitSet) -> bool {
        let board = self.board;
        let geometry = board.geometry();
        for technique in [Technique::Pointing, Technique::Claiming] {
            let _ = locked::each_of(&board, digits, technique, |locked| {
                let scope = (geometry.cells_of(locked.base) - geometry.cells_of(locked.cover), locked.digit.into());
                self.add_pattern(technique, locked.effect(geometry), scope)
            });
        }
        self.has_new_lemmas()
    }

    fn add_pairs(&mut self, sites: &PatternSites) -> bool {
        let board = self.board;
        let geometry = board.geometry();
        let _ = subsets::each_in(&board, sites.hidden, SubsetKind::Hidden, 2, 5, |pair| {
            let scope = (geometry.cells_of(pair.house) - pair.cells, pair.digits);
            self.add_pattern(Technique::HiddenPair, pair.effect(geometry), scope)
        });
        if !self.has_new_lemmas() {
            let _ = subsets::each_in(&board, sites.naked, SubsetKind::Naked, 2, 4, |pair| {
                let scope = (pair.cells, geometry.digits() - pair.digits);
                self.add_pattern(Technique::NakedPair, pair.effect(geometry), scope)
            });
        }
        if !self.has_new_lemmas() {
            let _ = fish::basic::each_of(&board, sites.fish, 2, |fish| {
                let scope = (geometry.cells_of_all(fish.bases) - geometry.cells_of_all(fish.covers), fish.digit.into());
                self.add_pattern(Technique::XWing, fish.effect(geometry), scope)
            });
        }
        self.has_new_lemmas()
    }

    fn add_pattern(
        &mut self,
        technique: Technique,
        effect: (CellSet, DigitSet),
        scope: (CellSet, DigitSet),
    ) -> ControlFlow<()> {
        let [eliminations, scope] = [effect, scope].map(|(cells, digits)| CandidateSet::product(cells, digits));
        self.add(&Finding { technique, eliminations, scope, size: 0, proof_hash: 0 });
        Continue(())
    }
}

/// Whether a line parallel to `line` has just two of the `places`, directly across from `pair`. That makes an X-Wing.
#[inline]
fn has_twin_line(geometry: &Classic, places: CellSet, line: House, pair: CellSet) -> bool {
    let across = line.kind().transposed();
    let covers: CellSet = pair.iter().map(|cell| geometry.cells_around(cell, across)).collect();
    let inside = (places & covers) - pair;
    let corners = inside - geometry.alone_in(inside, line.kind());
    corners.iter().any(|corner| (places & geometry.cells_around(corner, line.kind())).is_subset(covers))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Cancel;
    use crate::logic::nets::{NetSearch, Plan, Proofs, Propagation};
    use crate::logic::{Board, Uniqueness};

    #[test]
    fn looking_only_around_the_changes_misses_no_pattern() {
        let everywhere = PatternSites { hidden: HouseSet::ALL, naked: HouseSet::ALL, fish: DigitSet::ALL };
        for line in [
            "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..",
            "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1",
        ] {
            let board = Board::from_grid(&line.parse().unwrap(), Uniqueness::OfGivens);
            let trails = |add: &dyn Fn(&mut StalledRun<'_>) -> bool| {
                let mut search = NetSearch::default();
                search.prepare(&board);
                let mut finder = |stalled: &mut StalledRun<'_>| {
                    add(stalled);
                    Ok(())
                };
                search
                    .run(
                        &board,
                        &Plan::new(Propagation::Dynamic, Proofs::SmallestOfEach),
                        Some(&mut finder),
                        Cancel::NEVER,
                    )
                    .unwrap();
                assert!(search.runs.iter().any(|run| run.lemmas.len() > 2));
                search.runs.iter().map(|run| run.trail(false).to_vec()).collect::<Vec<_>>()
            };
            let plain = trails(&|stalled| stalled.add_locked(DigitSet::ALL) || stalled.add_pairs(&everywhere));
            assert_eq!(trails(&|stalled| stalled.add_patterns()), plain);
        }
    }
}
