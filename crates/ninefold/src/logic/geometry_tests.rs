//! Runs the finders, the checker and the wording on a second geometry, which is built at run time from a map of regions.
//!
//! It has only the methods that a geometry must have. So it is a plain oracle for [`Classic`]'s shortcuts, and it shows
//! whether a finder takes the classic board's size or boxes for granted.

use std::collections::BTreeSet;
use std::ops::ControlFlow::{Break, Continue};
use std::sync::Arc;

use rand::{RngExt, SeedableRng, seq::SliceRandom};
use rand_xoshiro::SplitMix64;

use super::{Board, Step, Technique, Truth, Uniqueness, verify};
use crate::board::{
    AnyGrid, Candidate, Cell, CellSet, Classic, Digit, DigitSet, Geometry, Grid, House, HouseKind, HouseSet, Layout,
    Nine, Rectangle, Value,
};
use crate::cancel::Cancel;

// Each word is a row, and each letter names the region of a cell.
const CLASSIC: &str = "aaabbbccc aaabbbccc aaabbbccc dddeeefff dddeeefff dddeeefff ggghhhiii ggghhhiii ggghhhiii";
const JIGSAW: &str = "aaaabbccc aaabbbccc aabbbbccf dddeeecff dddeeefff dgdeeefff dgghhhhii ggghhhiii ggghhiiii";
/// A search from the empty jigsaw can get lost, so its puzzles are all dug from this.
const JIGSAW_SOLUTION: &str = "657239184149678523382451976895147632263895741471326859726983415514762398938514267";
const SIX: &str = "aaabbb aaabbb cccddd cccddd eeefff eeefff";

/// Stores a board as [`Nine`] does. A smaller board takes the top left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Mapped;

impl Layout for Mapped {
    type Geometry = Regions;
    type CellSet = CellSet;
    type Grid = Grid;
    type PerCell<T: Value> = <Nine as Layout>::PerCell<T>;
    type PerDigit<T: Value> = <Nine as Layout>::PerDigit<T>;

    const MAX_DIGITS: usize = Nine::MAX_DIGITS;
    const NO_CANDIDATES: Self::PerDigit<CellSet> = Nine::NO_CANDIDATES;

    fn per_cell<T: Value>(value: T) -> Self::PerCell<T> {
        Nine::per_cell(value)
    }

    fn per_digit<T: Value>(value_at: impl FnMut(usize) -> T) -> Self::PerDigit<T> {
        Nine::per_digit(value_at)
    }
}

impl AnyGrid<Mapped> for Grid {
    fn get(&self, cell: Cell) -> Option<Digit> {
        Self::get(self, cell)
    }

    fn set_entry(&mut self, cell: Cell, digit: Digit) {
        Self::set_entry(self, cell, digit);
    }

    fn cells_with(&self, digit: Digit) -> CellSet {
        Self::cells_with(self, digit)
    }

    fn givens(&self) -> CellSet {
        Self::givens(self)
    }

    fn entries(&self) -> CellSet {
        Self::entries(self)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Regions {
    size: usize,
    /// These two have an entry for each [`House::index`].
    cells: Arc<[CellSet]>,
    crossings: Arc<[Vec<u16>]>,
    rectangles: Arc<[Rectangle<Mapped>]>,
}

impl Regions {
    fn new(map: &str) -> Self {
        let mut cells = [CellSet::EMPTY; House::COUNT];
        for (row, letters) in map.split(' ').enumerate() {
            for (column, letter) in letters.bytes().enumerate() {
                for (kind, offset) in HouseKind::ALL.into_iter().zip([row, column, usize::from(letter - b'a')]) {
                    cells[kind.house(offset).index()].insert(Cell::new(row, column).unwrap());
                }
            }
        }
        let size = map.split(' ').count();
        let bare = Self { size, cells: cells.into(), crossings: [].into(), rectangles: [].into() };
        let crossings = |house: House| {
            let others = bare
                .houses()
                .iter()
                .filter(|other| (other.kind() == HouseKind::Box) != (house.kind() == HouseKind::Box));
            others.map(|other| bare.places_in(bare.cells_of(other), house)).filter(|&places| places != 0).collect()
        };
        Self { crossings: House::all().map(crossings).collect(), rectangles: Rectangle::all(&bare).into(), ..bare }
    }

    /// Adds the board's solutions to `found`, until it has `most`. It branches on the cell or house with the least choice.
    fn solve(&self, board: &Board<Mapped>, most: usize, random: &mut SplitMix64, found: &mut Vec<Grid>) {
        let mut truths: Vec<Truth<Mapped>> = board.empty().iter().map(Truth::Cell).collect();
        for house in self.houses() {
            let missing = self.digits()
                - self.cells_of(house).iter().filter_map(|cell| board.grid().get(cell)).collect::<DigitSet>();
            truths.extend(missing.iter().map(|digit| Truth::House(house, digit)));
        }
        let Some(tightest) = truths.iter().map(|truth| truth.members(board)).min_by_key(|members| members.len()) else {
            found.push(*board.grid());
            return;
        };
        let mut choices: Vec<Candidate> = tightest.iter().collect();
        choices.shuffle(random);
        for choice in choices {
            if found.len() < most {
                let mut next = board.clone();
                next.place(choice);
                self.solve(&next, most, random, found);
            }
        }
    }

    /// A minimal puzzle and its solution, which completes `start`.
    fn puzzle(&self, start: &Grid, random: &mut SplitMix64) -> (Board<Mapped>, Grid) {
        let board = |grid: &Grid| Board::<Mapped>::with_geometry(self.clone(), grid, Uniqueness::OfGivens);
        let mut cells: Vec<Cell> = self.cells().iter().collect();
        cells.shuffle(random);
        let mut solutions = |grid: &Grid, most| {
            let mut found = Vec::new();
            self.solve(&board(grid), most, random, &mut found);
            found
        };
        let solution = solutions(start, 1)[0].to_givens();
        let mut puzzle = solution;
        for cell in cells {
            let mut fewer = puzzle;
            fewer.clear(cell);
            if solutions(&fewer, 2).len() == 1 {
                puzzle = fewer;
            }
        }
        (board(&puzzle), solution)
    }
}

impl Geometry<Mapped> for Regions {
    fn size(&self) -> usize {
        self.size
    }

    fn cells(&self) -> CellSet {
        self.cells.iter().copied().collect()
    }

    fn houses(&self) -> HouseSet {
        House::all().filter(|house| house.offset() < self.size).collect()
    }

    fn cells_of(&self, house: House) -> CellSet {
        self.cells[house.index()]
    }

    fn house_of(&self, cell: Cell, kind: HouseKind) -> House {
        self.each_house(kind).find(|&house| self.cells_of(house).contains(cell)).expect("the cell is on the board")
    }

    fn peers(&self, cell: Cell) -> CellSet {
        self.cells_of_all(self.houses_of(cell).collect()) - cell
    }

    fn crossings(&self, house: House) -> &[u16] {
        &self.crossings[house.index()]
    }

    fn rectangles(&self) -> &[Rectangle<Mapped>] {
        &self.rectangles
    }
}

/// The first steps of a technique.
fn steps<L: Layout>(board: &Board<L>, technique: Technique, most: usize) -> Vec<Step<L>> {
    let mut steps = Vec::new();
    let _ = board.find_pattern(technique, Cancel::NEVER, &mut |step| {
        steps.push(step);
        if steps.len() < most { Continue(()) } else { Break(()) }
    });
    steps
}

/// All that a step does, says and draws.
fn describe<L: Layout>(step: &Step<L>, board: &Board<L>) -> String {
    let pattern = step.pattern();
    let words = (pattern.nudge(step, board), pattern.name(step, board), pattern.text(step, board));
    let shown = (pattern.notation(step, board), pattern.focus(step, board), step.evidence(board));
    format!("{:?}", (&step.placements, &step.eliminations, step.truths(), words, shown))
}

fn is_net(technique: Technique) -> bool {
    matches!(technique, Technique::ForcingChain | Technique::ForcingNet | Technique::NestedForcingNet)
}

#[test]
fn the_classic_shortcuts_agree_with_the_plain_methods() {
    let (plain, mut random, mut locked) = (Regions::new(CLASSIC), SplitMix64::seed_from_u64(1), CellSet::EMPTY);
    assert_eq!((Classic.cells(), Classic.digits(), Classic.houses()), (plain.cells(), plain.digits(), plain.houses()));
    assert_eq!(Classic.rectangles().len(), 486);
    for cell in Cell::all() {
        assert_eq!(Classic.peers(cell), plain.peers(cell));
        assert!(Classic.houses_of(cell).eq(plain.houses_of(cell)));
    }
    for _ in 0..200 {
        let cells = CellSet::from_bits(random.random::<u128>() & random.random::<u128>());
        let houses = HouseSet::from_bits(random.random::<u32>() & random.random::<u32>());
        assert_eq!(Classic.cells_of_all(houses), plain.cells_of_all(houses));
        assert_eq!(Classic.alone_in_any_house(cells), plain.alone_in_any_house(cells));
        for house in House::all() {
            let places = plain.places_in(cells, house);
            assert_eq!(Classic.places_in(cells, house), places);
            assert_eq!(Classic.cells_at(house, places), plain.cells_at(house, places));
            assert_eq!(Classic.crossings(house), plain.crossings(house));
        }
        for line in [HouseKind::Row, HouseKind::Column] {
            for (base, cover) in [(line, HouseKind::Box), (HouseKind::Box, line)] {
                assert_eq!(Classic.alone_in(cells, base), plain.alone_in(cells, base));
                assert_eq!(Classic.locked_crossings(cells, base, cover), plain.locked_crossings(cells, base, cover));
                locked |= plain.locked_crossings(cells, base, cover);
            }
        }
    }
    assert!(!locked.is_empty());
}

#[test]
fn classic_boxes_as_regions_give_the_same_steps() {
    for &technique in Technique::ALL.iter().filter(|&&technique| !is_net(technique)) {
        let classic = technique.lesson().board();
        let mut mapped = Board::<Mapped>::with_geometry(Regions::new(CLASSIC), classic.grid(), classic.uniqueness());
        Digit::all().for_each(|digit| mapped.remove(!classic.cells(digit), digit));
        let expected: Vec<_> = steps(&classic, technique, 5).iter().map(|step| describe(step, &classic)).collect();
        let found: Vec<_> = steps(&mapped, technique, 5).iter().map(|step| describe(step, &mapped)).collect();
        assert!(!expected.is_empty(), "{technique}");
        assert_eq!(found, expected, "{technique}");
    }
}

/// Solves puzzles as far as the finders go, and checks the first steps of every technique wherever there is no single.
/// Returns the techniques that had a step.
fn check_steps(map: &str, start: &Grid, puzzles: usize) -> BTreeSet<Technique> {
    let (regions, mut random, mut seen) = (Regions::new(map), SplitMix64::seed_from_u64(1), BTreeSet::new());
    let singles = [Technique::FullHouse, Technique::HiddenSingle, Technique::NakedSingle];
    // The search for mutant fish takes too long, and shares its code with that for franken fish.
    let others = || Technique::ALL.iter().copied().filter(|&technique| technique != Technique::MutantFish);
    for _ in 0..puzzles {
        let (mut board, solution) = regions.puzzle(start, &mut random);
        loop {
            let mut found: Vec<_> = singles.iter().flat_map(|&single| steps(&board, single, 1)).collect();
            if found.is_empty() {
                found.extend(others().flat_map(|technique| steps(&board, technique, 3)));
            }
            for step in &found {
                let (is_true, said) =
                    (|at: &Candidate| solution.get(at.cell) == Some(at.digit), describe(step, &board));
                assert!(step.placements.iter().all(is_true) && !step.eliminations.iter().any(is_true), "{said}");
                assert_eq!(verify::check(step, &board), Ok(()), "{said}");
                seen.insert(step.technique);
            }
            let Some(step) = found.first() else { break };
            step.apply(&mut board);
        }
    }
    seen
}

#[test]
fn steps_on_a_jigsaw_are_sound() {
    let seen = check_steps(JIGSAW, &JIGSAW_SOLUTION.parse().unwrap(), 8);
    assert!(seen.len() >= 35, "{} {seen:?}", seen.len());
}

#[test]
fn steps_on_a_six_by_six_board_are_sound() {
    let seen = check_steps(SIX, &Grid::EMPTY, 300);
    assert!(seen.len() >= 30, "{} {seen:?}", seen.len());
}
