use rand::{Rng, RngExt, SeedableRng, seq::SliceRandom};
use rand_xoshiro::{SplitMix64, Xoshiro256PlusPlus};

use super::{Candidates, Cell, Digit, Grid};

/// A rewriting that keeps a puzzle's logic: relabel the digits, reorder the bands and stacks and the lines within
/// them, and perhaps transpose.
///
/// ```
/// use ninefold::{Grid, Isomorphism};
/// use rand::SeedableRng;
///
/// let grid: Grid = format!("{:.<81}", "123").parse()?;
/// let shuffle = Isomorphism::random(&mut rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(1));
/// assert_eq!(shuffle.grid(&grid).givens().common_houses().len(), 2);
/// # Ok::<(), ninefold::GridError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Isomorphism {
    cells: [Cell; Cell::COUNT],
    digits: [Digit; Digit::COUNT],
}

impl Isomorphism {
    /// One of the 1,218,998,108,160 isomorphisms, all equally likely.
    pub fn random(rng: &mut impl Rng) -> Self {
        let (rows, columns, transposed) = (random_lines(rng), random_lines(rng), rng.random());
        let (down, across) = if transposed { (1, 9) } else { (9, 1) };
        let cells = rows.map(|row| columns.map(|column| Cell::at(row * down + column * across)));
        Self {
            cells: *cells.as_flattened().as_array().expect("nine rows of nine"),
            digits: shuffled(rng).map(Digit::at),
        }
    }

    /// Makes random isomorphisms for the puzzle with this number in a collection. They are the same on any machine.
    pub fn series(seed: u64, number: u64) -> impl FnMut() -> Self {
        // Scrambled, or else the next seed would repeat this one's choices a puzzle later.
        let base = SplitMix64::seed_from_u64(seed).next_u64();
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(base.wrapping_add(number));
        move || Self::random(&mut rng)
    }

    /// Where a cell goes.
    pub const fn cell(&self, cell: Cell) -> Cell {
        self.cells[cell.index()]
    }

    /// What a digit becomes.
    pub const fn digit(&self, digit: Digit) -> Digit {
        self.digits[digit.index()]
    }

    /// The rewritten grid. Givens stay givens and entries stay entries.
    pub fn grid(&self, grid: &Grid) -> Grid {
        // By table, since a branch on each cell would often be mispredicted.
        let (mut image, mut values) = (Grid::EMPTY, [0; 16]);
        values[1..=Digit::COUNT].copy_from_slice(&self.digits.map(Digit::get));
        for (cell, byte) in self.cells.iter().zip(grid.bytes) {
            image.bytes[cell.index()] = values[usize::from(byte % Grid::ENTRY)] | (byte & Grid::ENTRY);
        }
        image
    }

    /// The rewritten pencil marks.
    pub fn candidates(&self, marks: &Candidates) -> Candidates {
        let mut image = Candidates::NONE;
        for cell in Cell::all() {
            image[self.cell(cell)] = marks[cell].iter().map(|digit| self.digit(digit)).collect();
        }
        image
    }
}

fn shuffled<const N: usize>(rng: &mut impl Rng) -> [usize; N] {
    let mut order = std::array::from_fn(|index| index);
    order.shuffle(rng);
    order
}

/// An order of nine lines that keeps each group of three together.
fn random_lines(rng: &mut impl Rng) -> [usize; 9] {
    let groups = shuffled::<3>(rng).map(|group| shuffled::<3>(rng).map(|line| group * 3 + line));
    std::array::from_fn(|index| groups[index / 3][index % 3])
}
