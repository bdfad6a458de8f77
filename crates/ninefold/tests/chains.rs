//! Chains and colouring: known steps, and the searches against plain ones.

use ninefold::logic::{Board, Step, Strength, Uniqueness};
use ninefold::{Candidate, CandidateSet, House, Level, Technique, Technique::*};

const PUZZLES: [&str; 12] = [
    "91.........52.....4.6.....5..8.5.2..1....4..3.5.7168.........6.2....9..7...5..492",
    "1.6....4.874..9....932..........32....8.2..9....561.........9.6...1...57.8...74.2",
    "29....1...58....6.6.42......8.64....9..8.5....2.31.8.........8.....675.2..2...397",
    "317...2..698.....1.42.........8.35.....46...3...957.2.......39........7....379654",
    ".132....978..............7...9.73....7.8...3...64.5.......8.316.......9.6...4..27",
    ".3.....6.7.8...9..16...3.......982.....6.7..9.7.52....2.......3..57..81...4....92",
    "1.5....8.37.......8.4.9...7....48.9....2.6......5.......9.1..6....3.54........173",
    ".75..3.8.8.2..........5.7...3.6.8..9....7.5......14.6....4..6...9.....3..8....9.5",
    ".7...2...2.97....338..1....4...9....8..5.4.2.....875........2.9....7.6..6......84",
    "673......81........4.3..9...2.7........43.8.....9.5........74.8..4...59.....5.362",
    "85.....4.2.1..8...93..4...2.....7.9....32....3...89......6..2.1......45..9....3.6",
    "21....4.74.5....8.89....35....86....1..2.58......34........7.4.......2.16.14.29.3",
];

/// The position in which singles, locked candidates and pairs run out.
fn stuck(mut board: Board) -> Board {
    board.walk(Technique::up_to(Level::Medium)).for_each(|step| step.apply(&mut board));
    board
}

fn start(puzzle: usize) -> Board {
    stuck(Board::from_grid(&PUZZLES[puzzle].parse().unwrap(), Uniqueness::OfGivens))
}

fn first_step(puzzle: usize, technique: Technique) -> (Board, Step) {
    let board = start(puzzle);
    let step = board.next_step(&[technique]).unwrap_or_else(|| panic!("no {technique}"));
    assert!(step.verify(&board).is_ok(), "{step:?}");
    (board, step)
}

/// The positions on the way through each puzzle that need more than pairs.
fn positions() -> impl Iterator<Item = Board> {
    let advance = |board: &Board| {
        let mut next = *board;
        board.next_step(Technique::up_to(Level::Expert))?.apply(&mut next);
        Some(stuck(next))
    };
    (0..PUZZLES.len()).flat_map(move |puzzle| std::iter::successors(Some(start(puzzle)), advance))
}

/// Strong links in both directions.
type Links = Vec<(Candidate, Candidate)>;

/// The links inside cells, and those inside houses.
fn strong_links(board: &Board) -> (Links, Links) {
    let all = *board.candidates();
    let pairs = || all.iter().flat_map(|a| all.iter().filter(move |&b| a.excludes(b)).map(move |b| (a, b)));
    let in_cell = |&(a, b): &(Candidate, Candidate)| a.cell == b.cell && board.digits(a.cell).len() == 2;
    let in_house = |&(a, b): &(Candidate, Candidate)| {
        let is_pair = |house: House| house.cells().contains(b.cell) && board.places(a.digit, house).len() == 2;
        a.digit == b.digit && a.cell.houses().into_iter().any(is_pair)
    };
    (pairs().filter(in_cell).collect(), pairs().filter(in_house).collect())
}

/// The fewest strong links that lead from a true candidate to a true rival of it.
fn refutation(target: Candidate, links: &Links, excludes: fn(Candidate, Candidate) -> bool) -> Option<usize> {
    let mut on = CandidateSet::from_iter([target]);
    (1..=16).find(|_| {
        let forced = links.iter().filter(|&&(off, _)| on.iter().any(|known| excludes(known, off)));
        on = forced.map(|&(_, next)| next).collect();
        on.iter().any(|known| excludes(known, target))
    })
}

fn sees(a: Candidate, b: Candidate) -> bool {
    a.digit == b.digit && a.excludes(b)
}

#[test]
fn chains_are_found_and_written_in_eureka_notation() {
    for (puzzle, technique, notation) in [
        (0, Skyscraper, "(8)r9c6 = (8)r3c6 - (8)r3c8 = (8)r8c8 => r8c5<>8"),
        (1, TwoStringKite, "(8)r3c6 = (8)r3c9 - (8)r1c7 = (8)r8c7 => r8c6<>8"),
        (2, TurbotFish, "(4)r7c7 = (4)r5c7 - (4)r5c2 = (4)r6c1 => r7c1<>4"),
        (1, EmptyRectangle, "(8)r3c6 = (8)r1c4 - (8)r1c7 = (8)r8c7 => r8c6<>8"),
        (3, WWing, "(1=8)r3c6 - (8)r1c6 = (8)r1c8 - (8=1)r5c8 => r5c6<>1"),
        (4, RemotePair, "(4=5)r1c8 - (5=4)r1c1 - (4=5)r5c1 - (5=4)r4c2 => r4c8<>4, r4c8<>5"),
        (6, XChain, "(4)r2c8 = (4)r2c6 - (4)r1c4 = (4)r7c4 - (4)r7c1 = (4)r6c1 => r6c8<>4"),
        (7, XChain, "(2)r1c4 = (2)r8c4 - (2)r8c7 = (2)r1c7 - loop => r1c9,r8c1<>2"),
        (1, XyChain, "(8=6)r3c6 - (6=3)r2c4 - (3=8)r1c4 - (8=3)r1c7 - (3=8)r8c7 => r8c6<>8"),
        (8, XyChain, "(5=1)r1c1 - (1=5)r8c1 - (5=1)r8c9 - (1=6)r6c9 - (6=5)r1c9 - loop => r1c35<>5"),
        (1, GroupedAic, "(8)r3c6 = (8)r3c9 - (8)r1c7 = (8)r8c7 - (8)r7c8 = (8)r7c56 => r8c6<>8"),
        (9, GroupedAic, "(1=6)r4c7 - (6=1)r4c356 - loop => r4c139<>1, r3c3,r4c189,r5c123,r7c3<>5, r4c39<>6, r4c3<>8"),
        (10, GroupedAic, "(6)r2c7 = (6)r2c5 - (6)r3c6 = (6)r5c6 - (6)r5c78 = (6)r46c7 - loop => r5c27<>6"),
        (11, GroupedAic, "(9=7)r36c4 - (7=9)r13457c3 => r6c3<>9"),
    ] {
        let (board, step) = first_step(puzzle, technique);
        assert_eq!(step.notation(&board).unwrap(), notation);
    }
}

#[test]
fn each_rule_of_colouring_is_found() {
    for (puzzle, technique, name, eliminations) in [
        (1, SimpleColors, "Simple Colours (Trap)", "[(8)r7c5, (8)r8c6]"),
        (5, SimpleColors, "Simple Colours (Wrap)", "[(4)r5c5, (4)r6c9, (4)r7c8, (4)r8c5]"),
        (6, MultiColors, "Multi-Colours (Wing)", "[(4)r6c8]"),
        (7, MultiColors, "Multi-Colours (Wrap)", "[(4)r4c7, (4)r9c3]"),
    ] {
        let (board, step) = first_step(puzzle, technique);
        assert_eq!((step.name(&board), format!("{:?}", step.eliminations)), (name.into(), eliminations.into()));
    }
}

#[test]
fn a_chain_is_told_link_by_link() {
    let (board, step) = first_step(6, XChain);
    let lines = [
        "Suppose that r2c8 is not 4. Then r2c6 is 4, since row 2 has no other place for 4.",
        "That uses up the 4 of box 2, so r1c4 is not 4. Then r7c4 is 4, since column 4 has no other place for 4.",
        "That uses up the 4 of row 7, so r7c1 is not 4. Then r6c1 is 4, since column 1 has no other place for 4.",
        "This shows that r2c8 is 4 or r6c1 is 4, and a cell that shares a row, column or box with both \
         can't be 4. So 4 can be removed from r6c8.",
    ];
    assert_eq!(step.text(&board), lines.join("\n"));
}

#[test]
fn the_first_chain_is_as_short_as_a_plain_search_finds() {
    let mut found = 0;
    for board in positions() {
        let (in_cells, in_houses) = strong_links(&board);
        let both = [in_cells, in_houses.clone()].concat();
        for (technique, links, excludes) in
            [(XChain, in_houses, sees as fn(_, _) -> _), (Aic, both, Candidate::excludes)]
        {
            let shortest = board.candidates().iter().filter_map(|target| refutation(target, &links, excludes)).min();
            let length = |step: Step| {
                step.evidence(&board).links.iter().filter(|link| link.strength == Strength::Strong).count()
            };
            assert_eq!(board.next_step(&[technique]).map(length), shortest, "{technique}\n{}", board.position());
            found += usize::from(shortest.is_some());
        }
    }
    assert!(found > 20);
}

#[test]
fn turbot_fish_remove_all_that_two_links_of_one_digit_can() {
    for board in positions() {
        let (_, links) = strong_links(&board);
        let plain = board.candidates().iter().filter(|&target| refutation(target, &links, sees) == Some(2));
        let found = board.available_steps(&[TurbotFish]).into_iter().flat_map(|step| step.eliminations);
        assert_eq!(found.collect::<CandidateSet>(), plain.collect(), "{}", board.position());
    }
}
