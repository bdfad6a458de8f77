//! Pictures of a position and of a step, for notebooks and web pages. Measures are in pixels.

use std::collections::BTreeMap;

use ninefold::logic::{Description, Link, Role, Strength};
use ninefold::{Board, Candidate, Cell, Digit, Grid, House, Position, Step};

use crate::canvas::{Area, Canvas, Ink, Point};
use crate::font::Font;
use crate::grid::{self, Frame};
use crate::svg::Svg;

/// The grid, with room above and to its left for the numbers of rows and columns.
const SQUARE: Area = Area::square((22.0, 22.0), 486.0);
const SIZE: Point = (SQUARE.right() + 6.0, SQUARE.bottom() + 6.0);
/// The radius of the disc behind a candidate.
const DISC: f32 = 7.8;

const ENTRY: Ink = Ink(0x1d5fbf);
const PLACED: Ink = Ink(0x15803d);
const REMOVED: Ink = Ink(0xd11f1f);
const ARROW: Ink = Ink(0x6b21a8);

/// What the empty cells of a position show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Notes {
    /// Nothing.
    #[default]
    Hidden,
    /// Their candidates.
    Candidates,
}

/// A position, with its givens in bold black and its entries in blue.
pub fn position_svg(position: &Position, notes: Notes) -> String {
    let (mut svg, frame, grid) = (Svg::default(), Frame::new(SQUARE), position.grid());
    let draw = |svg: &mut Svg| {
        draw_grid(svg, frame, grid);
        if notes == Notes::Candidates {
            frame.draw_marks(svg, position);
        }
    };
    svg.figure(|| grid::spoken(grid), draw);
    svg.finish("Sudoku", SIZE, "px")
}

/// A step on the board to which it applies.
///
/// Houses, cells and candidates are coloured by their roles. A strong link is a solid arrow and a weak link a dashed
/// one. What the step places is on a green disc, and what it removes is red and struck through.
pub fn step_svg(board: &Board, step: &Step) -> String {
    description_svg(board, &step.describe(board))
}

/// As [`step_svg`], for a step of which only the description has been kept.
pub fn description_svg(board: &Board, step: &Description) -> String {
    let (mut svg, frame, evidence) = (Svg::default(), Frame::new(SQUARE), &step.evidence);
    let draw = |svg: &mut Svg| {
        for house in &evidence.houses {
            svg.rectangle(house_area(frame, house.at), format_args!(r#"fill="{}" opacity="0.09""#, ink(house.role)));
        }
        for cell in &evidence.cells {
            svg.rectangle(frame.area(cell.at), format_args!(r#"fill="{}" opacity="0.18""#, ink(cell.role)));
        }
        draw_grid(svg, frame, board.grid());
        for house in &evidence.houses {
            let paint = format_args!(r#"rx="3" fill="none" stroke="{}" stroke-width="2""#, ink(house.role));
            svg.rectangle(house_area(frame, house.at), paint);
        }
        evidence.links.iter().for_each(|link| draw_link(svg, frame, link));
        draw_candidates(svg, frame, board, step);
    };
    svg.figure(|| format!("{} {}", step.text, grid::spoken(board.grid())), draw);
    svg.finish(&step.name, SIZE, "px")
}

/// Red and green are kept for the conclusion.
fn ink(role: Role) -> Ink {
    Ink(match role {
        Role::Base | Role::On | Role::SetA => 0x2b7de9,
        Role::Cover | Role::Off | Role::SetB => 0xe89005,
        Role::Pivot | Role::Assumed | Role::SetC => 0xb04fd6,
        Role::Extra | Role::SetD => 0x0aa5a5,
        Role::Reason => 0x64748b,
    })
}

fn draw_grid(svg: &mut Svg, frame: Frame, grid: &Grid) {
    frame.draw_lines(svg);
    let diagonal = Cell::all().filter(|cell| cell.row().offset() == cell.column().offset());
    for (number, cell) in Digit::all().zip(diagonal) {
        let (x, y) = frame.area(cell).centre();
        for at in [(x, SQUARE.y / 2.0), (SQUARE.x / 2.0, y)] {
            grid::draw_centred(svg, number, Font::Regular, at, 12.0, Ink::GREY);
        }
    }
    for (cell, digit) in grid.digits() {
        let (font, ink) = if grid.is_given(cell) { (Font::Bold, Ink::BLACK) } else { (Font::Regular, ENTRY) };
        frame.draw_digit(svg, (cell, digit), font, ink);
    }
}

fn house_area(frame: Frame, house: House) -> Area {
    let areas: Vec<Area> = house.cells().iter().map(|cell| frame.area(cell)).collect();
    let (first, last) = (areas[0], areas[areas.len() - 1]);
    Area { width: last.right() - first.x, height: last.bottom() - first.y, ..first }
}

fn draw_candidates(svg: &mut Svg, frame: Frame, board: &Board, step: &Description) {
    let roles: BTreeMap<Candidate, Role> =
        step.evidence.candidates.iter().map(|marked| (marked.at, marked.role)).collect();
    for candidate in board.candidates().iter() {
        let (x, y) = frame.spot(candidate);
        let mut disc = |fill: Ink, opacity: f32| {
            let circle = format!(r#"circle cx="{x:.2}" cy="{y:.2}" r="{DISC}""#);
            svg.add(format_args!(r#"<{circle} fill="{}"/><{circle} fill="{fill}" opacity="{opacity}"/>"#, Ink::WHITE));
        };
        let (font, ink) = if step.placements.contains(&candidate) {
            disc(PLACED, 1.0);
            (Font::Bold, Ink::WHITE)
        } else if step.eliminations.contains(&candidate) {
            disc(REMOVED, 0.16);
            svg.lines(&[[(x - 5.0, y - 5.0), (x + 5.0, y + 5.0)]], 1.0, REMOVED);
            (Font::Bold, REMOVED)
        } else if let Some(&role) = roles.get(&candidate) {
            disc(ink(role), 0.55);
            (Font::Bold, Ink::BLACK)
        } else {
            (Font::Regular, Ink::GREY)
        };
        frame.draw_mark(svg, candidate, font, ink);
    }
}

fn distance(a: Point, b: Point) -> f32 {
    (a.0 - b.0).hypot(a.1 - b.1)
}

fn towards(from: Point, to: Point, length: f32) -> Point {
    let share = length / distance(from, to);
    (from.0 + share * (to.0 - from.0), from.1 + share * (to.1 - from.1))
}

/// An arrow between the nearest members of the two ends. It is bowed, to miss the candidates in line with them.
fn draw_link(svg: &mut Svg, frame: Frame, link: &Link) {
    let pairs = link.from.iter().flat_map(|&a| link.to.iter().map(move |&b| (frame.spot(a), frame.spot(b))));
    let nearest = pairs.filter(|(a, b)| a != b).min_by(|p, q| distance(p.0, p.1).total_cmp(&distance(q.0, q.1)));
    let Some((from, to)) = nearest else { return };
    let length = distance(from, to);
    // Neighbours in one cell leave no room between them, so their arrow goes round.
    let bow = if length < 3.0 * DISC { 22.0 } else { (8.0 + 0.07 * length).min(26.0) } / length;
    let bend = ((from.0 + to.0) / 2.0 + bow * (to.1 - from.1), (from.1 + to.1) / 2.0 - bow * (to.0 - from.0));
    let (start, tip, neck) = (towards(from, bend, DISC), towards(to, bend, DISC), towards(to, bend, DISC + 6.5));
    let barb = (0.45 * (tip.1 - neck.1), 0.45 * (neck.0 - tip.0));
    let [start, bend, tip, left, right, neck] =
        [start, bend, tip, (neck.0 + barb.0, neck.1 + barb.1), (neck.0 - barb.0, neck.1 - barb.1), neck]
            .map(|(x, y)| format!("{x:.2} {y:.2}"));
    let dashes = if link.strength == Strength::Weak { r#" stroke-dasharray="4 3""# } else { "" };
    svg.add(format_args!(
        r#"<path d="M{start}Q{bend} {neck}" fill="none" stroke="{ARROW}" stroke-width="1.6"{dashes}/>"#
    ));
    svg.add(format_args!(r#"<path d="M{tip}L{left}L{right}Z" fill="{ARROW}"/>"#));
}
