//! Unique rectangles and loops, hidden and avoidable rectangles, and BUG.

mod stuck;

use ninefold::logic::{Board, Technique, Uniqueness};
use ninefold::{Candidate, Cell, Digit, Grid, Solver};

/// It has a rectangle of 1 and 2 in r4c2, r4c5, r6c2 and r6c5, with extras only in r4c5.
const TYPE_1: &str = "9....53.6.....4.....123....6.......9....4..1...3..9.85.4.8...975............73.4.";

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

#[test]
fn rectangles() {
    stuck::check(
        "
9....53.6.....4.....123....6.......9....4..1...3..9.85.4.8...975............73.4. | unique-rectangle | Unique Rectangle (Type 1) | r4c5-1 r4c5-2
....17..5.1..2......6....3.9..........85.3..9.5......12..9...6.5..67....4....2.7. | unique-rectangle | Unique Rectangle (Type 2) | r1c3-4 r5c2-4
.....4.....6....87.7.....6....2..7....53...2.8.3.....9..8.51...4...7.8...9..8.2.. | unique-rectangle | Unique Rectangle (Type 3) | r8c2-6
.....4......7..2.......5.716..2....9..1...4...28..6....1..58.67..5671.....3...... | unique-rectangle | Unique Rectangle (Type 3) | r6c1-3 r6c1-5
......91...6..1.7....7.5...12.........547....9...8.5..2....96.84.9......6.3....2. | unique-rectangle | Unique Rectangle (Type 4) | r1c4-2 r1c5-2
8.....2.3.....3.9.4..1.95...3.7....87...1...96......573.5....7.....3.....4...5.1. | unique-rectangle | Unique Rectangle (Type 6) | r4c7-6 r5c6-6
8.....2.3.....3.9.4..1.95...3.7....87...1...96......573.5....7.....3.....4...5.1. | hidden-rectangle | Hidden Rectangle | r4c6-4",
    );
}

#[test]
fn loops() {
    stuck::check(
        "
...............47.52.9.......4.85..2....2....6......1...84..76.9..1......5..7.38. | unique-loop | Unique Loop (Type 1) | r4c1-3 r4c1-7
..2...7.....6.9....9.8..1.3.2......9...3....8.61....4.....82.31.....3..79.5..4... | unique-loop | Unique Loop (Type 2) | r4c5-4
........9......37..6..5....5...7......2....18...29.....5.8.46..6....7..1.93..12.4 | unique-loop | Unique Loop (Type 3) | r1c1-3
5......2..8..9......36........7...3..6.8...41.2...65.8....7...375.3.......89.4.76 | unique-loop | Unique Loop (Type 4) | r3c7-1 r7c7-1",
    );
}

#[test]
fn graves() {
    stuck::check(
        "
1..........5....93..9....7......5.297.4.....5....2.31.4...31.....78.....6..4..28. | bug | BUG+1 | r1c6=3
.3.......6...7..9...5..2..6..71...8.............4...2..4.9....3..27...4...1.3.958 | bug | BUG (Type 1) | r6c7-1 r6c7-3
.........69..2..8....5.1..4.45.39..2...4..36......7....7........32..8.1...1.6...9 | bug | BUG (Type 2) | r3c5-8 r5c5-8
......9........25.6.2....4..4.8.......96..5.725.79....9..41..72...2.618...7...... | bug | BUG (Type 3) | r1c3-4 r3c2-1
..4..58.2...6....4.3.......5.......724.9...3..9...65..71..9..4..2..4.6.....5..... | bug | BUG (Type 4) | r4c5-8 r4c6-3",
    );
}

#[test]
fn the_text_explains_the_swap() {
    let board = stuck::board(TYPE_1, Uniqueness::OfCandidates);
    assert_eq!(
        board.next_step(&[Technique::UniqueRectangle]).unwrap().text(&board),
        "r4c2, r4c5, r6c2 and r6c5 are the corners of a rectangle in two boxes. If these four cells held only 1 and 2, \
         the two digits could swap places and the puzzle would have a second solution, but it has only one. Only r4c5 \
         can prevent that, by being 5 or 8. So 1 and 2 can be removed from r4c5."
    );
}

fn clears_the_corner(board: &Board, technique: Technique) -> bool {
    let steps = board.available_steps(&[technique]);
    assert!(steps.iter().all(|step| step.verify(board).is_ok()));
    steps.iter().flat_map(|step| &step.eliminations).any(|gone| gone.cell == cell("r4c5"))
}

#[test]
fn missing_candidates_need_the_givens_to_be_known() {
    for uniqueness in [Uniqueness::Unknown, Uniqueness::OfCandidates, Uniqueness::OfGivens] {
        let mut board = stuck::board(TYPE_1, uniqueness);
        assert_eq!(clears_the_corner(&board, Technique::UniqueRectangle), uniqueness != Uniqueness::Unknown);
        board.remove(cell("r4c5"), Digit::new(1).unwrap());
        assert_eq!(clears_the_corner(&board, Technique::UniqueRectangle), uniqueness == Uniqueness::OfGivens);
    }
}

#[test]
fn an_avoidable_rectangle_needs_entries_and_known_givens() {
    let solution = *Solver::Fast.solve(&TYPE_1.parse::<Grid>().unwrap()).proper().unwrap();
    for uniqueness in [Uniqueness::OfCandidates, Uniqueness::OfGivens] {
        let mut board = stuck::board(TYPE_1, uniqueness);
        for corner in ["r4c2", "r6c2", "r6c5"].map(cell) {
            board.place(Candidate::new(corner, solution.get(corner).unwrap()));
        }
        assert_eq!(clears_the_corner(&board, Technique::AvoidableRectangle), uniqueness == Uniqueness::OfGivens);
        let all_given = Board::from_grid(&board.grid().to_givens(), uniqueness);
        assert!(!clears_the_corner(&all_given, Technique::AvoidableRectangle));
    }
}
