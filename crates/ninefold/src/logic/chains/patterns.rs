//! Chains of one digit, and the short chains that have names.
//!
//! These are tried often and mostly in vain. So each has a quick test, which passes wherever the pattern exists, and
//! picks the few links that go into the graph.

use super::links::{self, Conjugates, LinkReason, StrongLink};
use super::query::{MAX_LINKS, Query};
use crate::board::{AnyCellSet, Cell, Digit, Geometry, House, HouseKind, HouseSet, Layout};
use crate::logic::{Board, Flow, Sink, Technique};

const ROWS: HouseSet = HouseKind::Row.houses();
const COLUMNS: HouseSet = HouseKind::Column.houses();
const LINES: HouseSet = HouseSet::from_bits(ROWS.bits() | COLUMNS.bits());

pub(super) fn skyscrapers<L: Layout>(board: &Board<L>, sink: Sink<'_, L>) -> Flow {
    let query = Query::<L>::new(Technique::Skyscraper, 2..=2, |geometry, chain| {
        let is_level = |cells: L::CellSet| geometry.common_houses(cells).intersects(LINES);
        let (base, roof) = (chain[0].on.cells | chain[1].off.cells, chain[0].off.cells | chain[1].on.cells);
        is_level(base) && !is_level(roof)
    });
    one_digit_chains(board, &query, ROWS, sink)?;
    one_digit_chains(board, &query, COLUMNS, sink)
}

pub(super) fn kites<L: Layout>(board: &Board<L>, sink: Sink<'_, L>) -> Flow {
    let query = Query::<L>::new(Technique::TwoStringKite, 2..=2, |geometry, chain| {
        let knot = geometry.common_houses(chain[0].on.cells | chain[1].off.cells) - LINES;
        let strings: HouseSet = chain.iter().filter_map(StrongLink::house).collect();
        let tips = chain[0].off.cells | chain[1].on.cells;
        strings.intersects(ROWS)
            && strings.intersects(COLUMNS)
            && !knot.is_empty()
            && !geometry.cells_of_all(knot).intersects(tips)
    });
    one_digit_chains(board, &query, LINES, sink)
}

pub(super) fn turbot_fish<L: Layout>(board: &Board<L>, sink: Sink<'_, L>) -> Flow {
    let query = Query::<L>::new(Technique::TurbotFish, 2..=2, |_, chain| chain[0].off != chain[1].on);
    one_digit_chains(board, &query, board.geometry().houses(), sink)
}

pub(super) fn x_chains<L: Layout>(board: &Board<L>, sink: Sink<'_, L>) -> Flow {
    one_digit_chains(board, &Query::new(Technique::XChain, 2..=MAX_LINKS, |_, _| true), board.geometry().houses(), sink)
}

fn one_digit_chains<L: Layout>(board: &Board<L>, query: &Query<L>, houses: HouseSet, sink: Sink<'_, L>) -> Flow {
    let geometry = board.geometry();
    // Digits are searched together so that the shortest chain of any comes first.
    let mut links = Vec::new();
    for digit in geometry.each_digit() {
        if may_chain(geometry, board.cells(digit), houses, *query.lengths.end()) {
            links.extend(links::in_houses(board, digit, houses));
        }
    }
    query.run(board, &links, sink)
}

/// Whether some place of a digit sees both ends of a chain of its strong links in these houses.
#[inline]
fn may_chain<L: Layout>(geometry: &impl Geometry<L>, places: L::CellSet, houses: HouseSet, longest: usize) -> bool {
    // What is false if the digit isn't in the cell.
    let (mut if_false, mut ends) = (L::per_cell(L::CellSet::EMPTY), L::CellSet::EMPTY);
    for [off, on] in Conjugates::all(geometry, places, houses).flat_map(Conjugates::both_ways) {
        if_false[off.index()] |= geometry.peers(on);
        ends.insert(off);
    }
    ends.iter().any(|start| {
        let (mut off, mut followed) = (if_false[start.index()], L::CellSet::of(start));
        for _ in 1..longest {
            let fresh = (off & ends) - followed;
            if fresh.is_empty() {
                break;
            }
            followed |= fresh;
            fresh.iter().for_each(|cell| off |= if_false[cell.index()]);
        }
        (off & geometry.peers(start)).intersects(places)
    })
}

pub(super) fn empty_rectangles<L: Layout>(board: &Board<L>, sink: Sink<'_, L>) -> Flow {
    // The search reads each chain from both ends, and this keeps the one that starts in the box.
    let query = Query::<L>::new(Technique::EmptyRectangle, 2..=2, |geometry, chain| {
        let (Some(block), Some(line)) = (chain[0].house(), chain[1].house()) else { return false };
        let is_aside = |cell: Cell| !geometry.peers(cell).intersects(geometry.cells_of(block));
        !LINES.contains(block)
            && LINES.contains(line)
            && !geometry.cells_of(line).intersects(geometry.cells_of(block))
            && chain[1].on.cells.iter().all(is_aside)
    });
    let geometry = board.geometry();
    for digit in geometry.each_digit() {
        let places = board.cells(digit);
        let spans_two_boxes = |pair: &Conjugates| geometry.box_of(pair.cells[0]) != geometry.box_of(pair.cells[1]);
        for pair in Conjugates::all(geometry, places, LINES).filter(spans_two_boxes) {
            let blocks: HouseSet =
                pair.both_ways().map(|ends| crossed_boxes(geometry, places, pair.house, ends)).into_iter().collect();
            if !blocks.is_empty() {
                let plain = links::in_houses(board, digit, blocks | pair.house);
                query.run(
                    board,
                    &plain.chain(links::between_groups(board, digit, blocks)).collect::<Vec<_>>(),
                    sink,
                )?;
            }
        }
    }
    Flow::Continue(())
}

/// The boxes whose places all lie on two lines: one through `near`, and one through a place in line with `far`.
#[inline]
fn crossed_boxes<L: Layout>(
    geometry: &impl Geometry<L>,
    places: L::CellSet,
    line: House,
    [near, far]: [Cell; 2],
) -> HouseSet {
    let across = line.kind().transposed();
    let arm = geometry.cells_around(near, across);
    let crossed = |target: Cell| {
        let other_arm = geometry.cells_around(target, line.kind());
        let block = geometry.box_of((arm & other_arm).first()?);
        let inside = places & geometry.cells_of(block);
        (!inside.is_empty() && inside.is_subset(arm | other_arm)).then_some(block)
    };
    let targets = (places & geometry.cells_around(far, across)) - geometry.cells_around(far, HouseKind::Box);
    targets.iter().filter_map(crossed).collect()
}

/// The cells with two candidates, in sets that have the same two.
fn twins<L: Layout>(board: &Board<L>) -> impl Iterator<Item = L::CellSet> {
    let mut rest = board.bivalue_cells();
    std::iter::from_fn(move || {
        let same = board.digits(rest.first()?).iter().fold(rest, |same, digit| same & board.cells(digit));
        rest -= same;
        Some(same)
    })
}

pub(super) fn ends_on_one_digit<L: Layout>(_: &impl Geometry<L>, chain: &[StrongLink<L>]) -> bool {
    chain[0].off.digit == chain[chain.len() - 1].on.digit
}

pub(super) fn w_wings<L: Layout>(board: &Board<L>, sink: Sink<'_, L>) -> Flow {
    let query = Query::<L>::new(Technique::WWing, 3..=3, |geometry, chain| {
        let (wings, bridge) = (chain[0].cells() | chain[2].cells(), chain[1]);
        [chain[0].reason, chain[2].reason] == [LinkReason::Cell; 2]
            && ends_on_one_digit(geometry, chain)
            && !bridge.cells().intersects(wings)
    });
    let geometry = board.geometry();
    for same in twins(board) {
        let mut cells = same.iter();
        while let Some(first) = cells.next() {
            for second in cells.clone().filter(|&second| !geometry.sees(first, second)) {
                for digit in board.digits(first) {
                    let targets =
                        board.cells_of(board.digits(first) - digit) & geometry.peers(first) & geometry.peers(second);
                    let houses =
                        if targets.is_empty() { HouseSet::EMPTY } else { bridges(board, digit, first, second) };
                    if !houses.is_empty() {
                        let wings = links::in_cells(board, L::CellSet::of(first) | second);
                        query.run(
                            board,
                            &wings.chain(links::in_houses(board, digit, houses)).collect::<Vec<_>>(),
                            sink,
                        )?;
                    }
                }
            }
        }
    }
    Flow::Continue(())
}

/// The houses with two places for the digit, of which one sees `first` and the other `second`.
#[inline]
fn bridges<L: Layout>(board: &Board<L>, digit: Digit, first: Cell, second: Cell) -> HouseSet {
    let geometry = board.geometry();
    let spans =
        |near: Cell, house| (board.places(digit, house) - near).single().is_some_and(|far| geometry.sees(far, second));
    let from = |near: Cell| geometry.houses_of(near).filter(move |&house| spans(near, house));
    (board.cells(digit) & geometry.peers(first)).iter().flat_map(from).collect()
}

pub(super) fn remote_pairs<L: Layout>(board: &Board<L>, sink: Sink<'_, L>) -> Flow {
    let query = Query::<L>::new(Technique::RemotePair, 4..=MAX_LINKS, ends_on_one_digit);
    for same in twins(board).filter(|same| same.len() >= 4) {
        query.run(board, &links::in_cells(board, same).collect::<Vec<_>>(), sink)?;
    }
    Flow::Continue(())
}
