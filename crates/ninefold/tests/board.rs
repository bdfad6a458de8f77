//! The board through its public interface, held to arithmetic and naive models that share no code with it.

use std::collections::{BTreeSet, HashSet};

use ninefold::{
    Candidates, Cell, CellSet, Digit, DigitSet, Grid, GridError, House, HouseKind, HouseSet, Isomorphism, Position,
    board::GivenCell,
};
use rand::{Rng, RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

const PUZZLE: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION: &str = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

fn grid(start: &str) -> Grid {
    format!("{start:.<81}").parse().unwrap()
}

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn cells(names: &str) -> CellSet {
    names.split_whitespace().map(cell).collect()
}

fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

/// A cell's row, column and box, counted from 0.
fn coordinates(cell: Cell) -> [usize; 3] {
    let (row, column) = (cell.index() / 9, cell.index() % 9);
    [row, column, row / 3 * 3 + column / 3]
}

fn are_peers(a: Cell, b: Cell) -> bool {
    a != b && coordinates(a).iter().zip(coordinates(b)).any(|(&a, b)| a == b)
}

fn random_cell(rng: &mut impl Rng) -> Cell {
    Cell::from_index(rng.random_range(0..81)).unwrap()
}

fn random_digit(rng: &mut impl Rng) -> Digit {
    digit(rng.random_range(1..=9))
}

/// Givens and entries at random, which often clash.
fn random_grid(rng: &mut impl Rng) -> Grid {
    let mut grid = Grid::EMPTY;
    for _ in 0..rng.random_range(0..30) {
        let set = if rng.random() { Grid::set_given } else { Grid::set_entry };
        set(&mut grid, random_cell(rng), random_digit(rng));
    }
    grid
}

fn random_marks(rng: &mut impl Rng) -> Candidates {
    Candidates::from_fn(|_| DigitSet::from_bits(rng.random()))
}

#[test]
fn houses_and_peers_follow_the_coordinates() {
    for cell in Cell::all() {
        assert_eq!([cell.row(), cell.column(), cell.block()], cell.houses());
        assert_eq!(cell.houses().map(House::kind), HouseKind::ALL);
        assert_eq!(cell.houses().map(House::offset), coordinates(cell));
        assert_eq!(cell.peers(), Cell::all().filter(|&other| are_peers(cell, other)).collect());
    }
    assert_eq!(House::all().collect::<HashSet<_>>().len(), 27);
    for house in House::all() {
        let members = Cell::all().filter(|&cell| coordinates(cell)[house.kind() as usize] == house.offset());
        assert_eq!(house.cells(), members.collect());
        assert_eq!(House::new(house.kind(), house.offset()), Some(house));
    }
}

#[test]
fn common_houses_contain_every_cell() {
    let houses = |names| format!("{:?}", cells(names).common_houses());
    assert_eq!(houses("r5c7"), "{row 5, column 7, box 6}");
    assert_eq!(houses("r7c2 r8c2 r9c2"), "{column 2, box 7}");
    assert_eq!(houses("r1c1 r1c2 r2c1"), "{box 1}");
    assert_eq!(houses("r1c1 r1c9 r9c1"), "{}");
    assert_eq!(CellSet::EMPTY.common_houses(), HouseSet::ALL);
    assert_eq!(cells("r1c1 r5c5").common_peers(), cells("r1c5 r5c1"));
}

#[test]
fn nothing_out_of_range_can_be_built() {
    assert_eq!([Cell::new(9, 0), Cell::new(0, 9), Cell::from_index(81)], [None; 3]);
    assert_eq!([Digit::new(0), Digit::new(10), Digit::from_char('0'), Digit::from_char('a')], [None; 4]);
    assert_eq!(House::new(HouseKind::Row, 9), None);
    assert_eq!([DigitSet::from_bits(u16::MAX).len(), (!DigitSet::EMPTY).len()], [9; 2]);
    assert_eq!([CellSet::from_bits(u128::MAX).len(), (!CellSet::EMPTY).len()], [81; 2]);
    for name in ["", "r1", "r0c1", "r1c0", "r1c10", "c1r1"] {
        assert!(name.parse::<Cell>().is_err(), "{name}");
    }
}

#[test]
fn lines_and_rows_round_trip() {
    let puzzle = grid(PUZZLE);
    assert_eq!(puzzle.to_string(), PUZZLE);
    assert_eq!(puzzle.to_rows()[1], [6, 0, 0, 1, 9, 5, 0, 0, 0]);
    assert_eq!(Grid::from_rows(&puzzle.to_rows()), Ok(puzzle));
    assert_eq!(PUZZLE.replace('.', "0").parse(), Ok(puzzle));
}

#[test]
fn a_bad_line_says_what_is_wrong() {
    for length in [0, 80, 82] {
        assert_eq!(".".repeat(length).parse::<Grid>(), Err(GridError::Length(length)));
    }
    for found in ('\0'..='\u{100}').filter(|symbol| !"0123456789.".contains(*symbol)) {
        // As 81 characters and as 81 bytes, which differ beyond ASCII.
        for blanks in [78, 79 - found.len_utf8()] {
            let line = format!("12{found}{}", ".".repeat(blanks));
            assert_eq!(line.parse::<Grid>(), Err(GridError::Symbol { offset: 2, found }));
        }
    }
}

#[test]
fn bad_rows_say_what_is_wrong() {
    let message = |rows: &[Vec<u8>]| Grid::from_rows(rows).unwrap_err().to_string();
    let mut rows = vec![vec![0; 9]; 9];
    assert_eq!(message(&rows[..8]), "expected 9 rows, found 8");
    rows[6][3] = 10;
    assert_eq!(message(&rows), "expected 0 to 9 in r7c4, found 10");
    rows[2].push(0);
    assert_eq!(message(&rows), "expected 9 cells in row 3, found 10");
}

#[test]
fn entries_are_told_apart_from_givens() {
    let mut played = grid("5");
    played.set_entry(cell("r2c2"), digit(7));
    assert_eq!((played.givens(), played.entries()), (cells("r1c1"), cells("r2c2")));
    assert_eq!(played.puzzle(), grid("5"));
    assert_eq!(played.to_givens(), grid("5.........7"));
    assert_eq!(cell("r1c2").houses().map(|house| played.digits_in(house).to_string()), ["5", "7", "57"]);
}

#[test]
fn a_solution_keeps_the_rules_and_the_givens() {
    let solution = grid(SOLUTION);
    assert!(solution.solves(&grid(PUZZLE)));
    assert!(!solution.solves(&grid("1")));
    assert!(!grid(PUZZLE).is_solved());

    let swapped = |a: usize, b: usize| {
        let mut line = solution.to_line();
        line.swap(a, b);
        Grid::from_line(&line).unwrap()
    };
    let only_columns_broken = swapped(0, 1);
    let only_rows_broken = swapped(0, 9);
    let mut only_boxes_broken = solution.to_rows();
    only_boxes_broken.swap(0, 3);
    for broken in [only_columns_broken, only_rows_broken, Grid::from_rows(&only_boxes_broken).unwrap()] {
        assert!(!broken.solves(&Grid::EMPTY), "{broken}");
    }
    assert_eq!(only_columns_broken.clashes(), cells("r1c1 r1c2 r9c1 r4c2"));
}

#[test]
fn a_grid_is_drawn_with_box_borders() {
    let picture = "\
+-------+-------+-------+
| 5 3 . | . 7 . | . . . |
| 6 . . | 1 9 5 | . . . |
| . 9 8 | . . . | . 6 . |
+-------+-------+-------+
| 8 . . | . 6 . | . . 3 |
| 4 . . | 8 . 3 | . . 1 |
| 7 . . | . 2 . | . . 6 |
+-------+-------+-------+
| . 6 . | . . . | 2 8 . |
| . . . | 4 1 9 | . . 5 |
| . . . | . 8 . | . 7 9 |
+-------+-------+-------+";
    assert_eq!(format!("{:#}", grid(PUZZLE)), picture);
}

#[test]
fn candidates_are_drawn_in_columns_with_a_mark_for_none() {
    let mut marks = Position::new(grid(SOLUTION)).all_candidates();
    marks[cell("r1c1")] = [1, 2, 5].map(digit).into_iter().collect();
    marks[cell("r5c6")] |= digit(9);
    marks[cell("r9c1")] = DigitSet::EMPTY;
    let picture = "\
+---------+--------+-------+
| 125 3 4 | 6 7 8  | 9 1 2 |
| 6   7 2 | 1 9 5  | 3 4 8 |
| 1   9 8 | 3 4 2  | 5 6 7 |
+---------+--------+-------+
| 8   5 9 | 7 6 1  | 4 2 3 |
| 4   2 6 | 8 5 39 | 7 9 1 |
| 7   1 3 | 9 2 4  | 8 5 6 |
+---------+--------+-------+
| 9   6 1 | 5 3 7  | 2 8 4 |
| 2   8 7 | 4 1 9  | 6 3 5 |
| !   4 5 | 2 8 6  | 1 7 9 |
+---------+--------+-------+";
    assert_eq!(marks.to_string(), picture);
}

/// A position that works out its candidates afresh each time.
struct NaivePosition {
    grid: Grid,
    bans: BTreeSet<(Cell, Digit)>,
}

impl NaivePosition {
    fn candidates(&self, cell: Cell) -> DigitSet {
        let blocking = Cell::all().filter(|&other| are_peers(cell, other));
        let taken: Vec<Digit> = blocking.filter_map(|peer| self.grid.get(peer)).collect();
        let allowed = |digit: &Digit| !taken.contains(digit) && !self.bans.contains(&(cell, *digit));
        if self.grid.get(cell).is_some() { DigitSet::EMPTY } else { Digit::all().filter(allowed).collect() }
    }

    fn write(&mut self, cell: Cell, digit: Option<Digit>) -> Result<(), GivenCell> {
        match digit {
            _ if self.grid.is_given(cell) => return Err(GivenCell(cell)),
            Some(digit) => self.grid.set_entry(cell, digit),
            None => self.grid.clear(cell),
        }
        Ok(())
    }
}

#[test]
fn any_moves_leave_the_candidates_of_the_naive_model() {
    for seed in 0..10 {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut model = NaivePosition { grid: random_grid(rng), bans: BTreeSet::new() };
        let mut position = Position::new(model.grid);
        // Moves crowd into one band and four digits, so that they often meet one another.
        for step in 0..300 {
            let (cell, digit) = (Cell::from_index(rng.random_range(0..27)).unwrap(), digit(rng.random_range(1..=4)));
            match rng.random_range(0..100) {
                0..20 => assert_eq!(position.place(cell, digit), model.write(cell, Some(digit))),
                20..55 => assert_eq!(position.erase(cell), model.write(cell, None)),
                55..80 => {
                    position.ban(cell, digit);
                    model.bans.insert((cell, digit));
                }
                80..99 => {
                    position.unban(cell, digit);
                    model.bans.remove(&(cell, digit));
                }
                _ => {
                    position.reset_candidates();
                    model.bans.clear();
                }
            }
            assert_eq!(*position.grid(), model.grid, "seed {seed}, step {step}");
            for cell in Cell::all() {
                assert_eq!(position.candidates(cell), model.candidates(cell), "seed {seed}, step {step}, {cell}");
            }
        }
    }
}

#[test]
fn pencil_marks_limit_the_candidates() {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(0);
    for _ in 0..50 {
        let (model, marks) = (NaivePosition { grid: random_grid(rng), bans: BTreeSet::new() }, random_marks(rng));
        let shown = |cell| model.grid.get(cell).map_or(model.candidates(cell) & marks[cell], DigitSet::of);
        assert_eq!(Position::with_candidates(model.grid, &marks).all_candidates(), Candidates::from_fn(shown));
    }
}

#[test]
fn isomorphisms_keep_the_logic() {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(0);
    for _ in 0..100 {
        let shuffle = Isomorphism::random(rng);
        let image = |cells: CellSet| cells.iter().map(|cell| shuffle.cell(cell)).collect::<CellSet>();
        for cell in Cell::all() {
            assert_eq!(image(cell.peers()), shuffle.cell(cell).peers());
        }
        assert!(shuffle.grid(&grid(SOLUTION)).solves(&shuffle.grid(&grid(PUZZLE))));

        let (before, marks) = (random_grid(rng), random_marks(rng));
        let after = shuffle.grid(&before);
        assert_eq!([after.givens(), after.entries()], [before.givens(), before.entries()].map(image));
        assert_eq!(
            Position::with_candidates(after, &shuffle.candidates(&marks)).all_candidates(),
            shuffle.candidates(&Position::with_candidates(before, &marks).all_candidates())
        );
    }
}

#[test]
fn isomorphisms_reach_every_cell_digit_and_orientation() {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(0);
    let [corner, neighbour] = ["r1c1", "r1c2"].map(cell);
    let outcome = |shuffle: Isomorphism| {
        let transposed = shuffle.cell(corner).row() != shuffle.cell(neighbour).row();
        (shuffle.cell(corner), shuffle.digit(digit(1)), transposed)
    };
    let outcomes: HashSet<_> = (0..30_000).map(|_| outcome(Isomorphism::random(rng))).collect();
    assert_eq!(outcomes.len(), 81 * 9 * 2);
}

#[test]
fn the_cells_with_a_digit_are_its_givens_and_entries() {
    let puzzle: Grid =
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse().unwrap();
    for grid in [puzzle, ninefold::Solver::Fast.any(&puzzle).unwrap()] {
        for digit in Digit::all() {
            assert_eq!(grid.cells_with(digit), Cell::all().filter(|&cell| grid.get(cell) == Some(digit)).collect());
        }
        assert_eq!(grid.givens(), Cell::all().filter(|&cell| grid.is_given(cell)).collect());
        assert_eq!(grid.filled(), Cell::all().filter(|&cell| grid.get(cell).is_some()).collect());
        assert_eq!(grid.entries(), grid.filled() - grid.givens());
    }
}
