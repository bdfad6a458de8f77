//! Miscopies proper puzzles, and looks for the originals among the typos.

use std::collections::BTreeSet;

use ninefold::generate::{Generator, Order};
use ninefold::{Cell, CellSet, Diagnosis, Grid, Level, Solver, Symmetry};
use rand::{SeedableRng, seq::SliceRandom};
use rand_xoshiro::Xoshiro256PlusPlus;

const NEWSPAPER: &str = "....75..159.2.....72..9...4..51...472.......547...96..8...4..79.....1.581..92....";

type Values = [u8; Cell::COUNT];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Slip {
    WrongDigit,
    Omission,
    Move,
    Swap,
    ExtraDigit,
}

const SLIPS: [Slip; 5] = [Slip::WrongDigit, Slip::Omission, Slip::Move, Slip::Swap, Slip::ExtraDigit];

fn grid(values: &Values) -> Grid {
    Grid::from_values(values).unwrap()
}

fn share_a_side(a: usize, b: usize) -> bool {
    (a / 9).abs_diff(b / 9) + (a % 9).abs_diff(b % 9) == 1
}

fn are_neighbours(a: usize, b: usize) -> bool {
    (a / 9).abs_diff(b / 9).max((a % 9).abs_diff(b % 9)) == 1 || a.abs_diff(b) == 1
}

/// Every grid that one slip makes of this one. The reverse of a slip is a slip, so these are also the possible originals.
fn miscopies(values: Values, are_near: fn(usize, usize) -> bool) -> Vec<(Slip, Values)> {
    let mut all = Vec::new();
    for cell in 0..Cell::COUNT {
        for value in (0..=9).filter(|&value| value != values[cell]) {
            let mut copy = values;
            copy[cell] = value;
            let slip = match (values[cell], value) {
                (0, _) => Slip::ExtraDigit,
                (_, 0) => Slip::Omission,
                _ => Slip::WrongDigit,
            };
            all.push((slip, copy));
        }
        for other in (0..cell).filter(|&other| are_near(cell, other) && values[cell] != values[other]) {
            let mut copy = values;
            copy.swap(cell, other);
            all.push((if values[cell] == 0 || values[other] == 0 { Slip::Move } else { Slip::Swap }, copy));
        }
    }
    all
}

/// A random slip of this kind that leaves the puzzle improper. One that leaves it proper can't be noticed.
fn miscopy(
    original: &Grid,
    slip: Slip,
    are_near: fn(usize, usize) -> bool,
    rng: &mut Xoshiro256PlusPlus,
) -> Option<Grid> {
    let mut copies = miscopies(original.to_values(), are_near);
    copies.retain(|&(kind, _)| kind == slip);
    copies.shuffle(rng);
    copies.iter().map(|(_, copy)| grid(copy)).find(|copy| Solver::Fast.count(copy, 2) != 1)
}

fn puzzles(order: Order, seed: u64, count: u64) -> Vec<Grid> {
    Generator::new(order, seed).unwrap().puzzles(0..count).map(|made| made.unwrap().puzzle()).collect()
}

fn restored(copy: &Grid, diagnosis: &Diagnosis) -> Vec<Grid> {
    diagnosis.typos().iter().map(|typo| typo.correction.applied_to(copy)).collect()
}

#[test]
fn the_typos_are_those_of_a_brute_force_and_include_the_original() {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    let orders =
        [Order { symmetry: Symmetry::None, ..Order::default() }, Order { givens: Some(30..=34), ..Order::default() }];
    let mut seen = BTreeSet::new();
    for original in orders.into_iter().flat_map(|order| puzzles(order, 1, 6)) {
        for copy in SLIPS.into_iter().filter_map(|slip| miscopy(&original, slip, are_neighbours, rng)) {
            let diagnosis = Diagnosis::of(&copy);
            let mut expected: Vec<Values> =
                miscopies(copy.to_values(), are_neighbours).into_iter().map(|(_, values)| values).collect();
            expected.retain(|values| Solver::FewestCandidates.count(&grid(values), 2) == 1);
            let mut found: Vec<Values> = restored(&copy, &diagnosis).iter().map(Grid::to_values).collect();
            expected.sort();
            found.sort();
            assert!(found == expected && found.contains(&original.to_values()), "{copy}");
            let mut changes = diagnosis.typos().iter().flat_map(|typo| &typo.correction.changes);
            assert!(changes.all(|change| change.from == copy.get(change.cell)), "{copy}");
            seen.insert((diagnosis.verdict().name(), copy.clashes().is_empty()));
        }
    }
    assert_eq!(seen, BTreeSet::from([("multiple", true), ("none", false), ("none", true)]));
}

/// With `--nocapture` it prints its counts.
#[test]
fn the_original_of_a_symmetric_puzzle_is_mostly_among_the_first_three() {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(2);
    let originals: Vec<Grid> = [Level::Beginner, Level::Easy, Level::Medium, Level::Hard, Level::Expert]
        .into_iter()
        .flat_map(|level| puzzles(Order { level: Some(level), ..Order::default() }, 2027, 60))
        .collect();
    for slip in SLIPS {
        let (mut tried, mut first, mut among_three, mut marked, mut marks) = (0, 0, 0, 0, 0);
        for original in &originals {
            let Some(copy) = miscopy(original, slip, share_a_side, rng) else { continue };
            let diagnosis = Diagnosis::with_limit(&copy, 2);
            let place = restored(&copy, &diagnosis).iter().position(|grid| grid == original).expect("it is listed");
            tried += 1;
            first += usize::from(place == 0);
            among_three += usize::from(place < 3);
            marked += usize::from(diagnosis.typos()[place].correction.cells().is_subset(diagnosis.faulty_cells()));
            marks += diagnosis.faulty_cells().len();
        }
        println!("{slip:?}: of {tried}, {first} first, {among_three} in three, {marked} marked, with {marks} marks");
        assert!(tried > 250 && among_three * 100 >= tried * 85, "{slip:?}: {among_three} of {tried}");
        assert!(marked * 100 >= tried * 85 && marks <= tried * 4, "{slip:?}: {marked} of {tried}, with {marks} marks");
    }
}

fn newspaper_with(changes: &[(&str, u8)]) -> Grid {
    let mut values = NEWSPAPER.parse::<Grid>().unwrap().to_values();
    changes.iter().for_each(|&(cell, value)| values[cell.parse::<Cell>().unwrap().index()] = value);
    grid(&values)
}

#[test]
fn each_kind_of_slip_is_marked_and_put_into_words() {
    for (changes, words) in [
        (&[("r9c5", 8)][..], "change r9c5 from 8 to 2"),
        (&[("r8c6", 0), ("r8c7", 1)], "move the 1 from r8c7 to r8c6"),
        (&[("r2c4", 0), ("r2c3", 2)], "move the 2 from r2c3 to r2c4"),
        (&[("r2c1", 9), ("r2c2", 5)], "swap the 9 in r2c1 and the 5 in r2c2"),
        (&[("r8c6", 0)], "add 1 in r8c6"),
        (&[("r1c1", 7)], "remove the 7 from r1c1"),
    ] {
        let diagnosis = Diagnosis::of(&newspaper_with(changes));
        assert!(diagnosis.corrections().iter().any(|offer| offer.to_string() == words), "{diagnosis:#}");
        assert!(changes.iter().all(|(cell, _)| diagnosis.faulty_cells().contains(cell.parse().unwrap())), "{words}");
        let report = format!("{diagnosis:#}");
        assert!(report.contains(words) && report.contains("compare it with the paper"), "{report}");
    }
}

#[test]
fn a_moved_digit_marks_only_its_two_cells() {
    let cells: CellSet = ["r8c6", "r8c7"].map(|cell| cell.parse::<Cell>().unwrap()).into_iter().collect();
    assert_eq!(Diagnosis::of(&newspaper_with(&[("r8c6", 0), ("r8c7", 1)])).faulty_cells(), cells);
}

#[test]
fn a_draft_that_no_slip_explains_is_offered_its_additions() {
    let draft: Grid = format!("{}{}", ".".repeat(27), &NEWSPAPER[27..]).parse().unwrap();
    let diagnosis = Diagnosis::of(&draft);
    let [additions] = &diagnosis.corrections()[..] else { panic!("{diagnosis:#}") };
    assert!(diagnosis.typos().is_empty() && Solver::Fast.count(&additions.applied_to(&draft), 2) == 1);
}

#[test]
fn a_correction_keeps_the_title_and_the_entries_but_lifts_the_bans() {
    let typo: Grid =
        "....75..159.2.....72..9...4..51...472.......547...96..8...4..79......1581..92....".parse().unwrap();
    let (entered, banned, digit) = ("r1c1".parse().unwrap(), "r1c2".parse().unwrap(), ninefold::Digit::new(3).unwrap());
    let mut position = ninefold::Position::new(typo);
    position.place(entered, digit).unwrap();
    position.ban(banned, ninefold::Digit::new(4).unwrap());
    let snapshot = ninefold::Snapshot::from(position).with_title(Some("Monday"));

    let corrected = snapshot.corrected(&Diagnosis::of(&typo).corrections()[0]);
    assert_eq!(Solver::Fast.count(corrected.sudoku(), 2), 1);
    assert_eq!((corrected.title(), corrected.grid().get(entered)), (Some("Monday"), Some(digit)));
    assert!(position.has_bans() && !corrected.position().has_bans());
}
