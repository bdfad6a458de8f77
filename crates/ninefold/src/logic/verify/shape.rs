//! What the truths and the evidence of each technique look like.

use std::collections::HashSet;

use super::deadly;
use crate::board::generic::CandidateSet;
use crate::board::{AnyCellSet, Cell, DigitSet, Geometry, HouseKind, HouseSet, Layout};
use crate::logic::{Board, Evidence, Role, Step, Technique, Truth};

const ROWS: HouseSet = HouseKind::Row.houses();
const COLUMNS: HouseSet = HouseKind::Column.houses();
const BOXES: HouseSet = HouseKind::Box.houses();

/// A step's truths, sorted by kind.
struct StepShape<'a, L: Layout> {
    board: &'a Board<L>,
    evidence: &'a Evidence,
    /// The cells of the cell truths.
    cells: L::CellSet,
    /// The houses of the house truths.
    houses: HouseSet,
    /// The digits of the house truths.
    digits: DigitSet,
    /// The places that each house truth has left.
    places: Vec<L::CellSet>,
    /// The patterns that guardians prevent.
    deadly: Vec<CandidateSet<L>>,
}

pub(super) fn fits<L: Layout>(step: &Step<L>, board: &Board<L>, truths: &[Truth<L>], evidence: &Evidence) -> bool {
    let geometry = board.geometry();
    use Technique::*;
    let (shape, technique) = (StepShape::new(board, truths, evidence), step.technique);
    if matches!(technique, UniqueRectangle | UniqueLoop | HiddenRectangle | AvoidableRectangle | Bug) {
        return shape.is_uniqueness(technique);
    }
    let places_one = step.placements.len() == 1 && step.eliminations.is_empty();
    let is_last =
        |cell: Cell| geometry.houses_of(cell).any(|house| geometry.cells_of(house) & board.empty() == cell.into());
    let is_linked = !evidence.links.is_empty();
    shape.deadly.is_empty()
        && match technique {
            FullHouse => places_one && shape.is_naked(1) && shape.cells.iter().all(is_last),
            NakedSingle => places_one && shape.is_naked(1),
            HiddenSingle => places_one && shape.is_hidden(1),
            Pointing => shape.is_locked() && shape.houses.is_subset(BOXES),
            Claiming => shape.is_locked() && !shape.houses.intersects(BOXES),
            NakedPair => shape.is_naked(2),
            NakedTriple => shape.is_naked(3),
            NakedQuad => shape.is_naked(4),
            NakedQuint => shape.is_naked(5),
            HiddenPair => shape.is_hidden(2),
            HiddenTriple => shape.is_hidden(3),
            HiddenQuad => shape.is_hidden(4),
            XWing => shape.crossings(2) == Some(2),
            Swordfish => shape.crossings(3) == Some(3),
            Jellyfish => shape.crossings(4) == Some(4),
            FinnedXWing => shape.crossings(2) > Some(2),
            FinnedSwordfish => shape.crossings(3) > Some(3),
            FinnedJellyfish => shape.crossings(4) > Some(4),
            FrankenFish | MutantFish => shape.complex_fish() == Some(technique),
            Template => shape.cells.is_empty() && shape.houses.len() > 1,
            Skyscraper => shape.is_conjugate() && shape.crossings(2) == Some(3),
            TwoStringKite => shape.is_conjugate() && matches!(shape.house_counts(), [1, 1, 0] | [2, 2, 0]),
            TurbotFish => shape.is_conjugate() && shape.houses.len() == 2,
            EmptyRectangle => shape.is_one_digit() && matches!(shape.house_counts(), [0, 1, 1] | [1, 0 | 1, 1]),
            XyWing => shape.is_wing(3),
            XyzWing => shape.is_wing(2),
            WWing => shape.is_w_wing(),
            RemotePair => shape.is_bivalue() && shape.cells.len() >= 4 && board.digits_of(shape.cells).len() == 2,
            SimpleColors => shape.is_conjugate() && shape.is_one_cluster(),
            MultiColors => shape.is_conjugate() && !shape.is_one_cluster(),
            XChain => is_linked && shape.is_conjugate(),
            XyChain => is_linked && shape.is_bivalue() && shape.cells.len() >= 2,
            Aic => is_linked && shape.is_binary(),
            GroupedAic => is_linked && (!shape.is_binary() || !shape.sets().is_empty()),
            AlignedExclusion => shape.is_aligned(),
            SueDeCoq => shape.is_sue_de_coq(),
            AlsXz => shape.almost_locked_sets(0) == Some(2),
            AlsXyWing => shape.almost_locked_sets(0) == Some(3),
            AlsChain => shape.almost_locked_sets(0) >= Some(4),
            DeathBlossom => shape.almost_locked_sets(1) >= Some(2),
            ForcingChain | ForcingNet | NestedForcingNet => {
                evidence.candidates.iter().any(|mark| mark.role == Role::Assumed)
            }
            UniqueRectangle | UniqueLoop | HiddenRectangle | AvoidableRectangle | Bug => false,
        }
}

impl<'a, L: Layout> StepShape<'a, L> {
    fn new(board: &'a Board<L>, truths: &[Truth<L>], evidence: &'a Evidence) -> Self {
        let (cells, houses, digits) = Default::default();
        let mut shape = Self { board, evidence, cells, houses, digits, places: Vec::new(), deadly: Vec::new() };
        let mut seen = HashSet::new();
        for truth in truths.iter().filter(|&truth| seen.insert(truth)) {
            match truth {
                Truth::Cell(cell) => shape.cells.insert(*cell),
                Truth::House(house, digit) => {
                    shape.houses.insert(*house);
                    shape.digits.insert(*digit);
                    shape.places.push(board.places(*digit, *house));
                }
                Truth::Guardians(guardians) => shape.deadly.extend(deadly::pattern(guardians, board, evidence)),
            }
        }
        shape
    }

    fn all_places(&self) -> L::CellSet {
        self.places.iter().copied().collect()
    }

    /// Rows, columns and boxes.
    fn house_counts(&self) -> [usize; 3] {
        [ROWS, COLUMNS, BOXES].map(|kind| (self.houses & kind).len())
    }

    fn shaded(&self, role: Role) -> L::CellSet {
        self.evidence.cells.iter().filter(|mark| mark.role == role).map(|mark| mark.at).collect()
    }

    /// The sets that are shaded, in order.
    fn sets(&self) -> Vec<L::CellSet> {
        let runs = self.evidence.cells.chunk_by(|one, next| one.role == next.role);
        let sets = runs.filter(|run| (0..4).any(|index| run[0].role == Role::set(index)));
        sets.map(|run| run.iter().map(|mark| mark.at).collect()).collect()
    }

    fn is_naked(&self, size: usize) -> bool {
        let sizes = [self.cells.len(), self.board.digits_of(self.cells).len()];
        self.houses.is_empty() && sizes == [size; 2] && !self.board.geometry().common_houses(self.cells).is_empty()
    }

    fn is_hidden(&self, size: usize) -> bool {
        self.cells.is_empty() && self.houses.len() == 1 && [self.digits.len(), self.all_places().len()] == [size; 2]
    }

    fn is_locked(&self) -> bool {
        self.is_one_digit()
            && self.houses.len() == 1
            && self.board.geometry().common_houses(self.all_places()).len() == 2
    }

    fn is_one_digit(&self) -> bool {
        self.cells.is_empty() && self.digits.len() == 1
    }

    /// Every truth has two members.
    fn is_binary(&self) -> bool {
        self.cells.iter().all(|cell| self.board.digits(cell).len() == 2)
            && self.places.iter().all(|places| places.len() == 2)
    }

    fn is_conjugate(&self) -> bool {
        self.is_one_digit() && self.is_binary() && self.houses.len() > 1
    }

    fn is_bivalue(&self) -> bool {
        self.houses.is_empty() && self.is_binary()
    }

    /// Whether shared cells join all the house truths.
    fn is_one_cluster(&self) -> bool {
        let grow = |cluster: L::CellSet| self.places.iter().copied().filter(|pair| pair.intersects(cluster)).collect();
        let first = self.places.first().copied().unwrap_or_default();
        self.places.iter().fold(first, |cluster, _| grow(cluster)) == self.all_places()
    }

    /// If the truths are one digit in this many parallel lines: how many lines across them its places take.
    fn crossings(&self, size: usize) -> Option<usize> {
        let across = match self.house_counts() {
            [_, 0, 0] => HouseKind::Column,
            [0, _, 0] => HouseKind::Row,
            _ => return None,
        };
        let crossed: HouseSet =
            self.all_places().iter().map(|cell| self.board.geometry().house_of(cell, across)).collect();
        (self.is_one_digit() && self.houses.len() == size).then_some(crossed.len())
    }

    /// A franken fish adds boxes to rows against columns. A mutant fish mixes the lines in any other way.
    fn complex_fish(&self) -> Option<Technique> {
        let covers = self.evidence.houses.iter().filter(|mark| mark.role == Role::Cover);
        let (bases, covers) = (self.houses, covers.map(|mark| mark.at).collect::<HouseSet>());
        let is_parted = |rows: HouseSet, columns: HouseSet| !rows.intersects(COLUMNS) && !columns.intersects(ROWS);
        if !self.is_one_digit() || bases.len() < 2 || covers.len() < bases.len() {
            None
        } else if is_parted(bases, covers) || is_parted(covers, bases) {
            (bases | covers).intersects(BOXES).then_some(Technique::FrankenFish)
        } else {
            Some(Technique::MutantFish)
        }
    }

    fn is_wing(&self, bivalue: usize) -> bool {
        let sizes = [self.cells.len(), self.board.digits_of(self.cells).len()];
        let pairs = self.cells & self.board.bivalue_cells();
        self.houses.is_empty()
            && sizes == [3, 3]
            && pairs.len() == bivalue
            && self.board.geometry().common_houses(self.cells).is_empty()
    }

    fn is_w_wing(&self) -> bool {
        let pair = self.board.digits_of(self.cells);
        [self.cells.len(), pair.len(), self.places.len()] == [2, 2, 1] && self.digits.is_subset(pair)
    }

    fn is_uniqueness(&self, technique: Technique) -> bool {
        let [pattern] = self.deadly[..] else { return false };
        let (cells, empty) = (pattern.cells(), self.board.empty());
        let is_open_loop = pattern.digits().len() == 2 && cells.is_subset(empty);
        match technique {
            Technique::UniqueRectangle => is_open_loop && cells.len() == 4,
            Technique::HiddenRectangle => is_open_loop && cells.len() == 4 && !self.houses.is_empty(),
            Technique::UniqueLoop => is_open_loop && cells.len() > 4,
            Technique::AvoidableRectangle => cells.len() == 4 && !cells.is_subset(empty),
            _ => cells == empty,
        }
    }

    /// Two or three base cells, and some cells that see them all and have no more candidates than that.
    fn is_aligned(&self) -> bool {
        let base = self.shaded(Role::Pivot);
        let excluders = self.cells - base;
        self.houses.is_empty()
            && matches!(base.len(), 2 | 3)
            && !excluders.is_empty()
            && excluders.is_subset(self.board.geometry().common_peers(base))
            && excluders.iter().all(|cell| self.board.digits(cell).len() <= base.len())
    }

    /// A core in a line and a box, a set in each, and just as many cells as there is room for digits.
    fn is_sue_de_coq(&self) -> bool {
        let geometry = self.board.geometry();
        let (core, [line, block]) = (self.shaded(Role::Pivot), [Role::SetA, Role::SetB].map(|role| self.shaded(role)));
        let shares =
            |cells: L::CellSet, kinds| !cells.is_empty() && geometry.common_houses(cells | core).intersects(kinds);
        let twice = self.board.digits_of(line) & self.board.digits_of(block);
        self.houses.is_empty()
            && core.len() > 1
            && geometry.common_houses(self.cells).is_empty()
            && self.cells == core | line | block
            && shares(line, ROWS | COLUMNS)
            && shares(block, BOXES)
            && self.cells.len() == self.board.digits_of(self.cells).len() + twice.len()
    }

    /// How many sets there are, if the truths are just almost locked sets and this many stems.
    fn almost_locked_sets(&self, stems: usize) -> Option<usize> {
        let (sets, stem) = (self.sets(), self.shaded(Role::Pivot));
        let is_als = |&set: &L::CellSet| {
            self.board.digits_of(set).len() == set.len() + 1 && !self.board.geometry().common_houses(set).is_empty()
        };
        let is_whole = self.houses.is_empty() && self.cells == sets.iter().copied().collect::<L::CellSet>() | stem;
        (is_whole && stem.len() == stems && sets.iter().all(is_als)).then_some(sets.len())
    }
}
