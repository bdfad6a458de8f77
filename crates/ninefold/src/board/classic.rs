//! The 9x9 board with 3x3 boxes. Its geometry holds no data, so asking it costs no more than reading the tables.

use std::{array, sync::LazyLock};

use super::{
    AnyCellSet, AnyGrid, Cell, CellSet, Digit, DigitSet, Geometry, Grid, House, HouseKind, HouseSet, Layout, Rectangle,
    SetOperators, Value, lines,
};

/// The layout of the classic board: nine digits, and 81 cells whose sets fit in a `u128`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Nine;

/// The geometry of the classic board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Classic;

impl Layout for Nine {
    type Geometry = Classic;
    type CellSet = CellSet;
    type Grid = Grid;
    type PerCell<T: Value> = [T; Cell::COUNT];
    type PerDigit<T: Value> = [T; Digit::COUNT];

    const MAX_DIGITS: usize = Digit::COUNT;
    const NO_CANDIDATES: [CellSet; Digit::COUNT] = [CellSet::EMPTY; Digit::COUNT];

    #[inline(always)]
    fn per_cell<T: Value>(value: T) -> [T; Cell::COUNT] {
        [value; Cell::COUNT]
    }

    #[inline(always)]
    fn per_digit<T: Value>(value_at: impl FnMut(usize) -> T) -> [T; Digit::COUNT] {
        array::from_fn(value_at)
    }

    #[inline(always)]
    fn count(mask: u16) -> usize {
        lines::count(mask)
    }
}

impl Geometry<Nine> for Classic {
    #[inline(always)]
    fn size(&self) -> usize {
        Digit::COUNT
    }

    #[inline(always)]
    fn cells(&self) -> CellSet {
        CellSet::ALL
    }

    #[inline(always)]
    fn houses(&self) -> HouseSet {
        HouseSet::ALL
    }

    #[inline(always)]
    fn cells_of(&self, house: House) -> CellSet {
        house.cells()
    }

    #[inline(always)]
    fn house_of(&self, cell: Cell, kind: HouseKind) -> House {
        cell.house(kind)
    }

    #[inline(always)]
    fn peers(&self, cell: Cell) -> CellSet {
        cell.peers()
    }

    #[inline(always)]
    fn crossings(&self, house: House) -> &[u16] {
        // In octal, each figure stands for three places: a third of a line, or a row of a box.
        match house.kind() {
            HouseKind::Box => &[0o007, 0o070, 0o700, 0o111, 0o222, 0o444],
            _ => &[0o007, 0o070, 0o700],
        }
    }

    #[inline]
    fn rectangles(&self) -> &[Rectangle<Nine>] {
        static RECTANGLES: LazyLock<Vec<Rectangle<Nine>>> = LazyLock::new(|| Rectangle::all(&Classic));
        &RECTANGLES
    }

    #[inline(always)]
    fn digits(&self) -> DigitSet {
        DigitSet::ALL
    }

    #[inline(always)]
    fn houses_of(&self, cell: Cell) -> impl Iterator<Item = House> {
        cell.houses().into_iter()
    }

    #[inline(always)]
    fn cells_of_all(&self, houses: HouseSet) -> CellSet {
        houses.cells()
    }

    #[inline(always)]
    fn cell_at(&self, house: House, place: usize) -> Cell {
        house.cell(place)
    }

    #[inline(always)]
    fn places_in(&self, cells: CellSet, house: House) -> u16 {
        cells.places_in(house)
    }

    #[inline(always)]
    fn alone_in(&self, cells: CellSet, kind: HouseKind) -> CellSet {
        cells.alone_in(kind)
    }

    #[inline(always)]
    fn alone_in_any_house(&self, cells: CellSet) -> CellSet {
        cells.alone_in(HouseKind::Row) | cells.alone_in(HouseKind::Column) | cells.alone_in(HouseKind::Box)
    }

    #[inline(always)]
    fn locked_crossings(&self, cells: CellSet, base: HouseKind, cover: HouseKind) -> CellSet {
        let occupied = cells.mini_lines(if base == HouseKind::Box { cover } else { base });
        occupied.alone_in(base) - occupied.alone_in(cover)
    }
}

impl<T: Into<CellSet>> SetOperators<T> for CellSet {}

impl AnyCellSet for CellSet {
    const EMPTY: Self = Self::EMPTY;

    #[inline(always)]
    fn before(cell: Cell) -> Self {
        Self::from_bits(Self::of(cell).bits() - 1)
    }

    #[inline(always)]
    fn len(self) -> usize {
        Self::len(self)
    }

    #[inline(always)]
    fn contains(self, cell: Cell) -> bool {
        Self::contains(self, cell)
    }

    #[inline(always)]
    fn single(self) -> Option<Cell> {
        Self::single(self)
    }
}

impl AnyGrid<Nine> for Grid {
    #[inline(always)]
    fn get(&self, cell: Cell) -> Option<Digit> {
        Self::get(self, cell)
    }

    #[inline(always)]
    fn set_entry(&mut self, cell: Cell, digit: Digit) {
        Self::set_entry(self, cell, digit);
    }

    #[inline(always)]
    fn cells_with(&self, digit: Digit) -> CellSet {
        Self::cells_with(self, digit)
    }

    #[inline(always)]
    fn givens(&self) -> CellSet {
        Self::givens(self)
    }

    #[inline(always)]
    fn entries(&self) -> CellSet {
        Self::entries(self)
    }
}
