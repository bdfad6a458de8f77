//! The canonical form, against a search of all 3,359,232 arrangements.

use ninefold::{Cell, Digit, Grid, Isomorphism, Solver};
use rand::{Rng, RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

/// The 1,296 orders of nine lines that keep each group of three together.
fn line_orders() -> Vec<[usize; 9]> {
    const THREES: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let order = |number: usize| {
        let [groups, within @ ..] = [1, 6, 36, 216].map(|unit| THREES[number / unit % 6]);
        std::array::from_fn(|line| groups[line / 3] * 3 + within[line / 3][line % 3])
    };
    (0..1296).map(order).collect()
}

fn plain_canonical(grid: &Grid) -> Grid {
    let (digits, orders, mut lowest) = (grid.to_rows(), line_orders(), [[9; 9]; 9]);
    for digits in [digits, std::array::from_fn(|column| digits.map(|row| row[column]))] {
        for (rows, columns) in orders.iter().flat_map(|rows| orders.iter().map(move |columns| (rows, columns))) {
            let (mut labels, mut labelled) = ([0; 10], 0);
            let mut relabel = |digit: u8| {
                if digit != 0 && labels[usize::from(digit)] == 0 {
                    labelled += 1;
                    labels[usize::from(digit)] = labelled;
                }
                labels[usize::from(digit)]
            };
            let mut form = lowest;
            for (place, &row) in rows.iter().enumerate() {
                form[place] = columns.map(|column| relabel(digits[row][column]));
                if form[..=place] > lowest[..=place] {
                    break;
                }
            }
            lowest = lowest.min(form);
        }
    }
    Grid::from_rows(&lowest).unwrap()
}

/// Part of a solution, or else clashing digits up to `highest`.
fn random_grid(rng: &mut impl Rng, density: f64, highest: Option<u8>) -> Grid {
    let (solution, mut grid) = (Solver::Fast.any(&Grid::EMPTY).unwrap(), Grid::EMPTY);
    for (cell, digit) in solution.digits() {
        if rng.random_bool(density) {
            grid.set_given(cell, highest.map_or(digit, |highest| Digit::new(rng.random_range(1..=highest)).unwrap()));
        }
    }
    grid
}

const KINDS: [(f64, Option<u8>); 8] = [
    (0.08, None),
    (0.2, None),
    (0.35, None),
    (1.0, None),
    (0.2, Some(1)),
    (0.4, Some(3)),
    (0.9, Some(9)),
    (1.0, Some(2)),
];

#[test]
fn it_is_the_lowest_of_all_arrangements() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for (density, highest) in KINDS {
        let grid = random_grid(&mut rng, density, highest);
        assert_eq!(grid.canonical(), plain_canonical(&grid), "{grid}");
    }
}

#[test]
fn isomorphs_share_it_and_none_is_lower() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
    for (density, highest) in KINDS.repeat(40) {
        let grid = random_grid(&mut rng, density, highest);
        let (form, isomorph) = (grid.canonical(), Isomorphism::random(&mut rng).grid(&grid));
        assert_eq!([isomorph.canonical(), form.canonical()], [form; 2], "{grid}");
        assert!(form <= isomorph && form.givens().len() == grid.givens().len());
    }
}

#[test]
fn grids_in_which_everything_ties_have_one() {
    let grid = |text: String| text.parse::<Grid>().unwrap();
    assert_eq!(Grid::EMPTY.canonical(), Grid::EMPTY);
    assert_eq!(grid("7".repeat(81)).canonical(), grid("1".repeat(81)));
    assert_eq!(grid("987654321".repeat(9)).canonical(), grid(('1'..='9').flat_map(|digit| [digit; 9]).collect()));
}

#[test]
fn entries_are_ignored() {
    let mut grid = Grid::EMPTY;
    grid.set_entry(Cell::new(0, 0).unwrap(), Digit::new(5).unwrap());
    assert_eq!(grid.canonical(), Grid::EMPTY);
}
