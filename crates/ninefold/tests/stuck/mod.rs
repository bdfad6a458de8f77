//! Positions in which singles, pointing, claiming and pairs find nothing more.

use ninefold::logic::{Board, Level, Technique, Uniqueness};

pub fn board(puzzle: &str, uniqueness: Uniqueness) -> Board {
    let mut board = Board::from_grid(&puzzle.parse().unwrap(), uniqueness);
    board.walk(Technique::up_to(Level::Medium)).for_each(|step| step.apply(&mut board));
    board
}

/// Checks the first step in each case. A case is a line: `puzzle | technique | name | effect`.
pub fn check(cases: &str) {
    for case in cases.trim().lines() {
        let [puzzle, technique, name, effect] = case.split('|').map(str::trim).collect::<Vec<_>>()[..] else {
            panic!("not a case: {case}");
        };
        let board = board(puzzle, Uniqueness::OfGivens);
        let step = board.next_step(&[technique.parse().unwrap()]).expect(case);
        let placed = step.placements.iter().map(|placed| format!("{}={}", placed.cell, placed.digit));
        let removed = step.eliminations.iter().map(|removed| format!("{}-{}", removed.cell, removed.digit));
        assert_eq!((&*step.name(&board), &*placed.chain(removed).collect::<Vec<_>>().join(" ")), (name, effect));
        assert_eq!(step.verify(&board), Ok(()), "{case}");
    }
}
