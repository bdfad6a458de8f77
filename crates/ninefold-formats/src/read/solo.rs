//! The game IDs, links and saved games of Solo, from Simon Tatham's puzzle collection.

use ninefold::{Candidates, Cell, Digit, DigitSet, Grid, GridError, Snapshot};

use super::square::{Square, whole_grid_of};
use super::variants;
use crate::Cause;
use crate::cells::{with_entries, with_notes};

/// Reads a game ID such as `3x3:a5e8_6`, by itself or after the `#` of a link.
pub(super) fn parse(text: &str) -> Option<Result<Snapshot, Cause>> {
    let Some((_, fragment)) = text.split_once('#').filter(|(page, _)| page.contains("://")) else { return id(text) };
    let fragment = fragment.replace("%3A", ":").replace("%2C", ",").replace("%23", "#");
    let is_seed = fragment.split_once('#').is_some_and(|(parameters, _)| are_parameters(parameters));
    if is_seed { Some(Err(Cause::Expected("Solo's link by game ID, not by random seed"))) } else { id(&fragment) }
}

fn id(text: &str) -> Option<Result<Snapshot, Cause>> {
    let (parameters, cells) = text.split_once(':')?;
    (are_parameters(parameters) && is_code(cells)).then(|| givens(parameters, cells))
}

fn is_code(text: &str) -> bool {
    text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'z' | b'_' | b','))
}

fn are_parameters(text: &str) -> bool {
    matches!(text.as_bytes(), [b'2'..=b'9', b'x', b'2'..=b'9', ..] | [b'2'..=b'9', b'j', ..]) && is_code(text)
}

/// The cells are digits, and `a` to `z` for 1 to 26 blanks.
fn givens(parameters: &str, cells: &str) -> Result<Snapshot, Cause> {
    // After the size, `x`, `j` and `k` are variants. Other letters are the symmetry, and from `d` on the difficulty.
    let options = match parameters.as_bytes() {
        [b'3', b'x', b'3', ..] => &parameters[3..],
        [rows @ b'2'..=b'9', b'x', columns @ b'2'..=b'9', ..] => {
            return Err(Cause::Size(usize::from((rows - b'0') * (columns - b'0'))));
        }
        [_, b'j', ..] => parameters,
        _ => return Err(Cause::Expected("a size such as 3x3")),
    };
    let options = options.split('d').next().unwrap_or_default();
    let variants = [('j', variants::REGIONS), ('x', variants::DIAGONALS), ('k', variants::CAGES)];
    let named: Vec<&str> =
        variants.into_iter().filter(|(letter, _)| options.contains(*letter)).map(|(_, rule)| rule).collect();
    if !named.is_empty() {
        return Err(Cause::Variant(named.join(", ")));
    }
    let mut squares = Vec::new();
    for (offset, symbol) in cells.char_indices() {
        match (symbol, Digit::from_char(symbol)) {
            ('_', _) => {}
            ('a'..='z', _) => squares.extend(('a'..=symbol).map(|_| Square::EMPTY)),
            (_, Some(digit)) => squares.push(Square::Given(digit)),
            (found, None) => return Err(GridError::Symbol { offset, found }.into()),
        }
    }
    Ok(whole_grid_of(squares)?.into())
}

/// The key and the value of a line of a saved game. It has a key of eight characters, the value's length and the value.
pub(super) fn field(line: &str) -> Option<(&str, &str)> {
    let (key, rest) = line.split_at_checked(8)?;
    let (length, value) = rest.strip_prefix(':')?.split_once(':')?;
    let is_field = length.parse::<usize>().is_ok() && key.bytes().all(|byte| matches!(byte, b'A'..=b'Z' | b' '));
    is_field.then(|| (key.trim_end(), value))
}

/// A saved game, as far as it has been read.
pub(super) struct Save {
    pub(super) line: u64,
    parameters: String,
    state: Result<(Grid, Candidates), Cause>,
    /// How many of the moves still to come are played. Those after them have been undone.
    moves_left: usize,
}

impl Save {
    pub(super) fn new(line: u64) -> Self {
        let state = Err(Cause::Expected("a game's description in Solo's save"));
        Self { line, parameters: String::new(), state, moves_left: 0 }
    }

    pub(super) fn add(&mut self, key: &str, value: &str) {
        match key {
            "PARAMS" | "CPARAMS" => value.clone_into(&mut self.parameters),
            "DESC" => self.state = givens(&self.parameters, value).map(|snapshot| (*snapshot.grid(), Candidates::NONE)),
            "STATEPOS" => self.moves_left = value.parse().map_or(usize::MAX, |states: usize| states.saturating_sub(1)),
            "MOVE" | "SOLVE" | "RESTART" if self.moves_left > 0 => {
                self.moves_left -= 1;
                if let Ok((grid, notes)) = &mut self.state
                    && play(if key == "RESTART" { None } else { Some(value) }, grid, notes).is_none()
                {
                    self.state = Err(Cause::Expected("only Solo's own moves in its save"));
                }
            }
            _ => {}
        }
    }

    pub(super) fn snapshot(self) -> Result<Snapshot, Cause> {
        let (grid, notes) = self.state?;
        if self.moves_left > 0 {
            Err(Cause::Expected("more moves; Solo's save is cut short"))
        } else {
            Ok(with_notes(grid, notes))
        }
    }
}

/// Makes a move, or with `None` restarts. `R` enters a digit and `P` switches a note, at `column,row,digit` with 0 to
/// clear the cell. `M` fills in all notes, and `S` is followed by the solution.
fn play(next: Option<&str>, grid: &mut Grid, notes: &mut Candidates) -> Option<()> {
    let Some(next) = next else {
        (*grid, *notes) = (grid.puzzle(), Candidates::NONE);
        return Some(());
    };
    let (kind, numbers) = next.split_at_checked(1)?;
    let numbers: Vec<u8> = numbers.split_terminator(',').map(|number| number.parse().ok()).collect::<Option<_>>()?;
    match (kind, &numbers[..]) {
        ("M", []) => *notes = Candidates::ALL,
        ("S", digits) => *grid = with_entries(*grid, &Grid::from_values(digits.try_into().ok()?)?),
        ("R" | "P", &[column, row, digit @ 0..=9]) => {
            let cell = Cell::new(row.into(), column.into()).filter(|&cell| !grid.is_given(cell))?;
            match (kind, Digit::new(digit)) {
                ("P", Some(digit)) if notes[cell].contains(digit) => notes[cell] -= digit,
                ("P", Some(digit)) => notes[cell] |= digit,
                (_, digit) => {
                    notes[cell] = DigitSet::EMPTY;
                    grid.clear(cell);
                    digit.into_iter().for_each(|digit| grid.set_entry(cell, digit));
                }
            }
        }
        _ => return None,
    }
    Some(())
}
