//! The grid.

use crossterm::event::MouseButton;
use ninefold::game::{CellView, Fault, StepView, View};
use ninefold::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, HouseKind};
use ratatui::prelude::*;
use ratatui::widgets::{Block, BorderType};

use super::canvas::{Canvas, FAULT};
use crate::output::evidence::Drawing;
use crate::play::action::Action;
use crate::play::controls::Button;
use crate::play::editor::Editor;

/// The inside of a cell, in characters.
#[derive(Clone, Copy, PartialEq)]
pub struct Scale {
    width: u16,
    height: u16,
}

/// Room for a row's label and its sign.
const MARGIN: u16 = 3;

impl Scale {
    pub const COMPACT: Self = Self { width: 5, height: 1 };
    pub const LARGE: Self = Self { width: 7, height: 3 };

    /// The whole board, with its lines and labels.
    pub const fn size(self) -> Size {
        Size::new(MARGIN + 9 * (self.width + 1) + 1, 1 + 9 * (self.height + 1) + 1)
    }

    fn inside(self, board: Rect, cell: Cell) -> Rect {
        let (row, column) = (cell.row().offset() as u16, cell.column().offset() as u16);
        let (x, y) = (MARGIN + 1 + column * (self.width + 1), 2 + row * (self.height + 1));
        Rect::new(board.x + x, board.y + y, self.width, self.height)
    }
}

/// What to show on the board.
pub struct BoardContent<'a> {
    cells: Vec<CellView>,
    cursor: Option<Cell>,
    drawing: Option<&'a Drawing<'a>>,
}

fn bare_cells(grid: &Grid) -> Vec<CellView> {
    let bare = |cell| CellView {
        digit: grid.get(cell),
        is_given: grid.is_given(cell),
        notes: DigitSet::EMPTY,
        bans: DigitSet::EMPTY,
        color: None,
        note_colors: Vec::new(),
        fault: None,
    };
    Cell::all().map(bare).collect()
}

impl<'a> BoardContent<'a> {
    pub fn blank() -> Self {
        Self { cells: bare_cells(&Grid::EMPTY), cursor: None, drawing: None }
    }

    pub fn played(view: &View, cursor: Cell) -> Self {
        Self { cells: view.cells.clone(), cursor: Some(cursor), drawing: None }
    }

    pub fn typed(editor: &Editor, cursor: Cell) -> Self {
        let mut cells = bare_cells(editor.givens());
        if let Some(marks) = editor.snapshot.sudoku().marks() {
            (!editor.givens().filled()).iter().for_each(|cell| cells[cell.index()].notes = marks[cell]);
        }
        editor.faulty_cells().iter().for_each(|cell| cells[cell.index()].fault = Some(Fault::Clash));
        Self { cells, cursor: Some(cursor), drawing: None }
    }

    pub fn explained(step: &StepView, drawing: &'a Drawing<'a>) -> Self {
        let mut cells = bare_cells(&step.values);
        cells.iter_mut().zip(&step.notes).for_each(|(cell, notes)| cell.notes = *notes);
        Self { cells, cursor: None, drawing: Some(drawing) }
    }

    /// The digit under the cursor stands out everywhere.
    fn style(&self, digit: Digit, otherwise: Style) -> Style {
        let is_chosen = self.cursor.is_some_and(|cursor| self.cells[cursor.index()].digit == Some(digit));
        if is_chosen { otherwise.yellow().not_dim().underlined() } else { otherwise }
    }

    fn marked(&self, cell: Cell, digit: Digit) -> Option<Line<'static>> {
        Some(Span::from(self.drawing?.marked(Candidate::new(cell, digit))?).into())
    }
}

impl Canvas<'_> {
    pub(super) fn board(&mut self, area: Rect, scale: Scale, content: &BoardContent<'_>) {
        self.grid_lines(area, scale);
        for cell in Cell::all() {
            let inside = scale.inside(area, cell);
            self.cell(inside, cell, content);
            self.button(inside, Action::Select(cell));
        }
        for line in HouseKind::Row.houses() | HouseKind::Column.houses() {
            let first = scale.inside(area, line.cells().first().expect("a house has cells"));
            let (letter, place) = match line.kind() {
                HouseKind::Row => ('r', Rect::new(area.x, first.y + scale.height / 2, MARGIN, 1)),
                _ => ('c', Rect::new(first.x + scale.width / 2 - 2, area.y, MARGIN, 1)),
            };
            let has_cursor = content.cursor.is_some_and(|cursor| line.cells().contains(cursor));
            let plain = Line::from(format!("{letter}{}", line.number()));
            let label = content.drawing.map(|drawing| Line::from(Span::from(drawing.label(line))));
            self.put(place, label.unwrap_or(if has_cursor { plain.bold() } else { plain.dim() }).right_aligned());
        }
    }

    /// Doubles the lines around a house or a cell, so that it stands out without colour too.
    pub(super) fn outline(&mut self, area: Rect, scale: Scale, cells: CellSet) {
        let Some(inside) = cells.iter().map(|cell| scale.inside(area, cell)).reduce(Rect::union) else { return };
        let border = Block::bordered().border_type(BorderType::Double).border_style(Style::new().yellow().not_dim());
        border.render(inside.outer(Margin::new(1, 1)), self.buffer);
    }

    /// Heavy lines between boxes, and faint ones between cells.
    fn grid_lines(&mut self, area: Rect, scale: Scale) {
        const CROSSINGS: [[char; 4]; 4] =
            [['┏', '┯', '┳', '┓'], ['┠', '┼', '╂', '┨'], ['┣', '┿', '╋', '┫'], ['┗', '┷', '┻', '┛']];
        // An index into the crossings: the first line, a faint one, a heavy one or the last.
        let kind = |offset: u16, size: u16| {
            offset.is_multiple_of(size + 1).then(|| [0, 1, 1, 2, 1, 1, 2, 1, 1, 3][usize::from(offset / (size + 1))])
        };
        for y in 0..=9 * (scale.height + 1) {
            for x in 0..=9 * (scale.width + 1) {
                let symbol = match (kind(y, scale.height), kind(x, scale.width)) {
                    (Some(row), Some(column)) => CROSSINGS[row][column],
                    (Some(1), None) => '─',
                    (Some(_), None) => '━',
                    (None, Some(1)) => '│',
                    (None, Some(_)) => '┃',
                    (None, None) => continue,
                };
                let style = if "┼─│".contains(symbol) { Style::new().dim() } else { Style::new() };
                self.buffer[(area.x + MARGIN + x, area.y + 1 + y)].set_char(symbol).set_style(style);
            }
        }
    }

    fn cell(&mut self, area: Rect, cell: Cell, content: &BoardContent<'_>) {
        let view = &content.cells[cell.index()];
        let middle = Rect { y: area.y + area.height / 2, height: 1, ..area };
        match view.digit {
            Some(digit) => self.digit(middle, cell, digit, content),
            None if area.height == 1 => self.notes_in_a_row(area, view, content),
            None => self.notes_in_a_square(area, cell, content),
        }
        if content.cursor == Some(cell) {
            self.buffer.set_style(area, Style::new().fg(Color::Reset).reversed().not_dim().not_underlined());
        }
        if let Some(fault) = view.fault {
            let column = if view.digit.is_some() { area.width / 2 + 1 } else { area.width - 1 };
            self.buffer[(area.x + column, middle.y)].set_char(if fault == Fault::Clash { '!' } else { '×' });
            self.buffer.set_style(area, FAULT);
        }
    }

    fn digit(&mut self, row: Rect, cell: Cell, digit: Digit, content: &BoardContent<'_>) {
        let style = if content.cells[cell.index()].is_given { Style::new().bold() } else { Style::new().cyan() };
        // In a large cell, brackets tell a digit from a lone note in the middle.
        if row.width == Scale::LARGE.width {
            self.put(row, Line::styled(" [   ] ", style.dim()));
        }
        let plain = Line::from(Span::styled(digit.to_string(), content.style(digit, style.not_dim())));
        let place = Rect { x: row.x + row.width / 2 - 1, width: 2, ..row };
        self.put(place, content.marked(cell, digit).unwrap_or(plain).right_aligned());
    }

    /// Small digits, so that a lone note is not taken for an entry.
    fn notes_in_a_row(&mut self, area: Rect, view: &CellView, content: &BoardContent<'_>) {
        const SMALL: [&str; Digit::COUNT] = ["₁", "₂", "₃", "₄", "₅", "₆", "₇", "₈", "₉"];
        let small = |digit: Digit| Span::styled(SMALL[digit.index()], content.style(digit, Style::new()));
        let mut spans: Vec<Span<'_>> = view.notes.iter().map(small).collect();
        let room = usize::from(area.width) - usize::from(view.fault.is_some());
        if spans.len() > room {
            spans.truncate(room - 1);
            spans.push("…".dim());
        }
        self.put(Rect { width: room as u16, ..area }, Line::from(spans).centered());
    }

    fn notes_in_a_square(&mut self, area: Rect, cell: Cell, content: &BoardContent<'_>) {
        let view = &content.cells[cell.index()];
        for digit in Digit::all() {
            let index = digit.index() as u16;
            let place = Rect::new(area.x + index % 3 * 2, area.y + index / 3, 2, 1);
            if view.notes.contains(digit) {
                let plain = Line::from(Span::styled(digit.to_string(), content.style(digit, Style::new().dim())));
                self.put(place, content.marked(cell, digit).unwrap_or(plain).right_aligned());
            } else if view.bans.contains(digit) {
                self.put(place, Line::from("·".red().dim()).right_aligned());
            }
            self.buttons.push(Button {
                area: place,
                mouse: MouseButton::Right,
                action: Action::Pencil(Some(cell), digit),
            });
        }
    }
}
