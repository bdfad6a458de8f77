//! Almost locked sets, Sue de Coq and aligned exclusion, on one position that has them all.

use ninefold::logic::Uniqueness;
use ninefold::{Board, Grid, Level, Technique, Technique::*};

const PUZZLE: &str = "1...3..78...1...4..4...75....9.4..81..2.1...97......5..6....4..8..9........2.6...";

/// Where singles, pointing, claiming and pairs run out.
fn stalled() -> Board {
    let mut board = Board::from_grid(&PUZZLE.parse().unwrap(), Uniqueness::Unknown);
    board.walk(Technique::up_to(Level::Medium)).for_each(|step| step.apply(&mut board));
    board
}

#[test]
fn each_technique_gives_its_smallest_step_first() {
    let board = stalled();
    for (technique, effect, notation) in [
        (AlsXz, "[(3)r4c2]", Some("(3=8)r6c2 - (8=3)r4c6,r6c45 => r4c2<>3")),
        (AlsXyWing, "[(6)r2c3]", Some("(6=5)r1c3 - (5=2)r1c6 - (2=6)r2c5 => r2c3<>6")),
        (AlsChain, "[(3)r4c2]", Some("(3=8)r6c2 - (8=6)r6c4 - (6=2)r6c5 - (2=3)r4c6 => r4c2<>3")),
        (DeathBlossom, "[(6)r2c3]", None),
        (SueDeCoq, "[(2)r2c2, (3)r2c3, (5)r2c3, (3)r3c3]", None),
        (AlignedExclusion, "[(6)r2c3]", None),
    ] {
        let step = board.next_step(&[technique]).unwrap();
        assert_eq!(format!("{:?}", step.eliminations), effect, "{technique}");
        assert_eq!(step.notation(&board).as_deref(), notation);
        assert_eq!(step.verify(&board), Ok(()));
    }
}

#[test]
fn two_links_lock_both_sets() {
    let board = stalled();
    let ring =
        board.available_steps(&[AlsXz]).into_iter().find(|step| step.name(&board) == "ALS-XZ (Doubly Linked)").unwrap();
    assert_eq!(ring.notation(&board).unwrap(), "(5=2)r23c1 - (2=5)r1c237 - loop => r2c2<>2, r9c1,r23c3<>3, r2c3<>5");
}

#[test]
fn the_text_names_the_sets_and_follows_the_link() {
    let board = stalled();
    let text = board.next_step(&[AlsXz]).unwrap().text(&board);
    assert_eq!(
        text.lines().skip(1).collect::<Vec<_>>(),
        [
            "Set A is the one cell r6c2, with 3 and 8.",
            "Set B is r4c6, r6c4 and r6c5 in box 5, with 2, 3, 6 and 8.",
            "Suppose that A has no 3. Then A holds 8, in r6c2, which takes 8 from r6c4 and leaves B without it. So B \
             holds 3, in r4c6.",
            "Either way r4c6 or r6c2 is 3, and a cell that sees every one of them can't be. So 3 can be removed from r4c2.",
        ]
    );
}

#[test]
fn an_empty_grid_has_no_step() {
    let board = Board::from_grid(&Grid::EMPTY, Uniqueness::Unknown);
    assert!(board.available_steps(&[AlsXz, AlsXyWing, AlsChain, DeathBlossom, SueDeCoq, AlignedExclusion]).is_empty());
}
