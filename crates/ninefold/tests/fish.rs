//! Fish and templates.

mod stuck;

use ninefold::logic::{Technique, Uniqueness};

#[test]
fn basic_and_finned_fish() {
    stuck::check(
        "
9....53.6.....4.....123....6.......9....4..1...3..9.85.4.8...975............73.4. | x-wing | X-Wing | r4c6-8
.9.....2.....9.761.3.6.5...7...4..1.....6.8.7......6.9..9..2....2..7.9.5.784..... | jellyfish | Jellyfish | r1c1-1 r1c5-1 r6c5-1 r8c1-1
.....3...7.........491...5.2..59..7...13.8..2......6...7......1.3.9.1.........548 | finned-x-wing | Finned X-Wing | r7c1-8
..3............12.....26.5....5.....56.....91.972......1...5..86...7..42.7938...5 | finned-x-wing | Sashimi X-Wing | r1c6-4
..3............12.....26.5....5.....56.....91.972......1...5..86...7..42.7938...5 | finned-swordfish | Finned Swordfish | r1c6-4
.2.4....8.....5...5..8.3....81.....46....7...3..9...5...5....12...6...3.2...5986. | finned-jellyfish | Finned Jellyfish | r4c5-2 r4c6-2",
    );
}

#[test]
fn complex_fish_and_templates() {
    stuck::check(
        "
.......8....9..6..7......95....3.8...5.8...2..8...9751...4......425....669...7..3 | franken-fish | Finned Franken Swordfish | r1c1-1
..7...........56......1..72.7..4.1...31...98.5.8.6.....1..58....9...62.3...4.2..8 | franken-fish | Finned Franken Jellyfish | r3c3-4
.......8....9..6..7......95....3.8...5.8...2..8...9751...4......425....669...7..3 | mutant-fish | Finned Mutant Jellyfish | r1c1-1
..3............12.....26.5....5.....56.....91.972......1...5..86...7..42.7938...5 | template | Template | r1c6-4 r5c4-4",
    );
}

#[test]
fn templates_build_on_the_cells_that_other_digits_claim() {
    let puzzle = "9....53.6.....4.....123....6.......9....4..1...3..9.85.4.8...975............73.4.";
    let board = ninefold::logic::Board::from_grid(&puzzle.parse().unwrap(), Uniqueness::Unknown);
    let steps = board.available_steps(&[Technique::Template]);
    assert!(steps.iter().any(|step| step.text(&board).contains("is closed to the others")));
    assert!(steps.iter().all(|step| step.verify(&board).is_ok()));
}

#[test]
fn the_text_introduces_a_fin_in_two_bases() {
    let puzzle = ".............321..9.8....7..1.4.7.52.....5.....9...48....16....8...5...43.....698";
    let board = stuck::board(puzzle, Uniqueness::Unknown);
    assert_eq!(
        board.next_step(&[Technique::FrankenFish]).unwrap().text(&board),
        "In row 3, 2 can only go in r3c2 or r3c7; in row 8, only in r8c2, r8c3 or r8c7; in box 1, only in r1c2, r1c3 or \
         r3c2. All these places lie in columns 2, 3 and 7, but a 2 in r3c2 would serve two houses at once. Call r3c2 the \
         fin. If the fin is 2, no cell that sees it (shares a row, column or box) can be. If it isn't, row 3, row 8 and \
         box 1 need three 2s, all within columns 2, 3 and 7, which have room for just three. That leaves no 2 for any \
         other cell in columns 2, 3 and 7. So in both cases 2 can be removed from r6c2."
    );
}
