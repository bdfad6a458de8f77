//! Which cells, digits and houses a board has, and which cells exclude each other.
//!
//! The finders, the checker and the wording ask all such questions of their board's [`Geometry`], so that they need not
//! know the board's size or the shape of its boxes. Methods such as [`Cell::peers`] answer for the classic board only.

use std::fmt::Debug;

use super::generic::CandidateSet;
use super::{AnyCellSet, Candidate, Cell, Digit, DigitSet, House, HouseKind, HouseSet, Layout};

/// The shape of a board.
///
/// The required methods describe it. The others follow from those, and a geometry overrides them only to be quicker.
///
/// A *place* is a cell's position in a house, counted from 0 in reading order. A set of places is a `u16`.
///
/// Boards hold their geometry, and steps may hold boards, so a geometry borrows nothing and should be cheap to clone.
pub trait Geometry<L: Layout>: Clone + Debug + Eq + Send + Sync + 'static {
    /// The number of digits, which is also the number of cells in a house and the number of rows.
    fn size(&self) -> usize;

    /// Every cell.
    fn cells(&self) -> L::CellSet;

    /// Every house.
    fn houses(&self) -> HouseSet;

    /// The cells of a house.
    fn cells_of(&self, house: House) -> L::CellSet;

    /// The cell's house of this kind.
    fn house_of(&self, cell: Cell, kind: HouseKind) -> House;

    /// The other cells that can't hold the same digit as this one.
    fn peers(&self, cell: Cell) -> L::CellSet;

    /// The places where each box crosses a line, or else where each row and then each column crosses a box.
    fn crossings(&self, house: House) -> &[u16];

    /// The rectangles in which two digits could swap places without breaking a rule.
    fn rectangles(&self) -> &[Rectangle<L>];

    /// Every digit.
    #[inline(always)]
    fn digits(&self) -> DigitSet {
        self.each_digit().collect()
    }

    /// Every digit, ascending. A loop over these is quicker than one over [`Geometry::digits`].
    #[inline(always)]
    fn each_digit(&self) -> impl Iterator<Item = Digit> + Clone + use<Self, L> {
        (0..self.size()).map(Digit::at)
    }

    /// The kinds of house, in the order in which people see patterns most easily.
    #[inline(always)]
    fn kinds(&self) -> impl Iterator<Item = HouseKind> {
        HouseKind::BOX_FIRST.into_iter()
    }

    /// The houses of one kind, in order.
    #[inline(always)]
    fn each_house(&self, kind: HouseKind) -> impl Iterator<Item = House> {
        (0..self.size()).map(move |offset| kind.house(offset))
    }

    /// The houses that hold the cell: its row, its column and its box.
    #[inline(always)]
    fn houses_of(&self, cell: Cell) -> impl Iterator<Item = House> {
        HouseKind::ALL.into_iter().map(move |kind| self.house_of(cell, kind))
    }

    /// The cell's box.
    #[inline(always)]
    fn box_of(&self, cell: Cell) -> House {
        self.house_of(cell, HouseKind::Box)
    }

    /// The cells of the cell's house of this kind, among which it is itself.
    #[inline(always)]
    fn cells_around(&self, cell: Cell, kind: HouseKind) -> L::CellSet {
        self.cells_of(self.house_of(cell, kind))
    }

    /// The cells of all these houses.
    fn cells_of_all(&self, houses: HouseSet) -> L::CellSet {
        houses.iter().map(|house| self.cells_of(house)).collect()
    }

    /// The houses that hold every one of these cells.
    #[inline]
    fn common_houses(&self, cells: L::CellSet) -> HouseSet {
        match cells.first() {
            None => self.houses(),
            Some(cell) => self.houses_of(cell).filter(|&house| cells.is_subset(self.cells_of(house))).collect(),
        }
    }

    /// Whether the two cells are peers. A cell does not see itself.
    #[inline(always)]
    fn sees(&self, cell: Cell, other: Cell) -> bool {
        self.peers(cell).contains(other)
    }

    /// The cells that see every one of these cells.
    #[inline]
    fn common_peers(&self, cells: L::CellSet) -> L::CellSet {
        cells.iter().fold(self.cells(), |peers, cell| peers & self.peers(cell))
    }

    /// Whether the candidates can't both be true: they are two digits in one cell, or one digit in two peers.
    #[inline]
    fn excludes(&self, one: Candidate, other: Candidate) -> bool {
        if one.digit == other.digit { self.sees(one.cell, other.cell) } else { one.cell == other.cell }
    }

    /// All that can't be true together with the candidate.
    #[inline]
    fn excluded_by(&self, Candidate { cell, digit }: Candidate) -> CandidateSet<L> {
        let mut excluded = CandidateSet::<L>::product(cell, self.digits());
        excluded[digit] = self.peers(cell);
        excluded
    }

    /// The cell at a place in a house.
    fn cell_at(&self, house: House, place: usize) -> Cell {
        self.cells_of(house).iter().nth(place).expect("a house has a cell at each place")
    }

    /// The cells at some places in a house.
    #[inline]
    fn cells_at(&self, house: House, places: u16) -> L::CellSet {
        (0..self.size()).filter(|place| places >> place & 1 != 0).map(|place| self.cell_at(house, place)).collect()
    }

    /// The places of those of the cells that lie in the house.
    fn places_in(&self, cells: L::CellSet, house: House) -> u16 {
        let members = self.cells_of(house).iter().enumerate().filter(|&(_, cell)| cells.contains(cell));
        members.fold(0, |places, (place, _)| places | 1 << place)
    }

    /// Those of the cells that share their house of this kind with none of the others.
    fn alone_in(&self, cells: L::CellSet, kind: HouseKind) -> L::CellSet {
        self.each_house(kind).filter_map(|house| (cells & self.cells_of(house)).single()).collect()
    }

    /// Those of the cells that are alone in at least one of their houses.
    fn alone_in_any_house(&self, cells: L::CellSet) -> L::CellSet {
        self.kinds().map(|kind| self.alone_in(cells, kind)).collect()
    }

    /// Where a `base` house has some of the cells, all within one `cover` house that also has others.
    ///
    /// One kind is a line and the other a box. The first cell that the two houses share stands for their crossing.
    fn locked_crossings(&self, cells: L::CellSet, base: HouseKind, cover: HouseKind) -> L::CellSet {
        let crossing = |house: House| {
            let inside = cells & self.cells_of(house);
            let covered = self.cells_of(self.house_of(inside.first()?, cover));
            let is_locked = inside.is_subset(covered) && (cells & covered) != inside;
            (self.cells_of(house) & covered).first().filter(|_| is_locked)
        };
        self.each_house(base).filter_map(crossing).collect()
    }
}

/// Four cells in two rows and two columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rectangle<L: Layout> {
    pub(crate) cells: L::CellSet,
    /// The two pairs of opposite corners.
    pub(crate) diagonals: [[Cell; 2]; 2],
}

impl<L: Layout> Rectangle<L> {
    /// Works out [`Geometry::rectangles`]: each house must hold as many ends of one diagonal as of the other.
    pub(crate) fn all(geometry: &impl Geometry<L>) -> Vec<Self> {
        let size = geometry.size();
        let spans = || (0..size).flat_map(|first| (first + 1..size).map(move |last| (first, last)));
        let at = |row, column| geometry.cell_at(HouseKind::Row.house(row), column);
        let houses = |ends: [Cell; 2]| ends.into_iter().flat_map(|end| geometry.houses_of(end)).collect::<HouseSet>();
        let mut rectangles = Vec::new();
        for (top, bottom) in spans() {
            for (left, right) in spans() {
                let diagonals = [[at(top, left), at(bottom, right)], [at(top, right), at(bottom, left)]];
                let is_apart = diagonals.iter().all(|&[one, other]| !geometry.sees(one, other));
                if is_apart && houses(diagonals[0]) == houses(diagonals[1]) {
                    rectangles.push(Self { cells: diagonals.into_iter().flatten().collect(), diagonals });
                }
            }
        }
        rectangles
    }
}
