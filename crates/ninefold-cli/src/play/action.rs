//! All that a player can ask for, and the keys that ask for it.

use std::path::PathBuf;

use ninefold::game::{Advice, AutoSolve, Move, Refusal};
use ninefold::{Cell, Digit, Level};

#[derive(Clone, PartialEq)]
pub enum Action {
    /// Moves the cursor, a menu's selection or a page, by rows and columns.
    Step(isize, isize),
    Select(Cell),
    Digit(Digit),
    /// Switches a pencil mark, in the cursor's cell unless another is given.
    Pencil(Option<Cell>, Digit),
    Erase,
    /// Erases backwards while typing.
    Backspace,
    /// Passes over a cell while typing, and leaves it as it is.
    Skip,
    NextPen,
    Undo,
    Redo,
    BackToMistake,
    Restart,
    SwitchNotes,
    FillNotes,
    ClearNotes,
    HideNotes,
    NextChecking,
    Hint,
    Solve(AutoSolve),
    /// The end of the search that `Hint` started.
    FoundAdvice(Result<Advice, Refusal>),
    /// The end of the search that `Solve` started.
    FoundMove(Result<Move, Refusal>),
    Pause,
    Help,
    Show(Page),
    NewGame(Level),
    Resume(PathBuf),
    TypeIn,
    Repair(usize),
    Paste(String),
    Ask(Question),
    Confirm,
    Cancel,
    Quit,
    /// Quits without asking.
    Interrupt,
}

/// A menu.
#[derive(Clone, Copy, PartialEq)]
pub enum Page {
    NewGame {
        is_contest: bool,
    },
    Games,
    Times,
    /// Asks before all singles are played, since one stray key could finish the game.
    Singles,
    StepsUpToLevel,
    Export,
}

/// What a file's name is wanted for.
#[derive(Clone, Copy, PartialEq)]
pub enum Question {
    Open,
    ExportPosition,
    ExportSolution,
}

impl Action {
    pub fn is_exit(&self) -> bool {
        matches!(self, Self::Quit | Self::Interrupt)
    }
}

/// The keys of the game, in the order of the help page.
pub const COMMANDS: [(char, &str, Action); 22] = [
    ('x', "Erase", Action::Erase),
    (' ', "Digits, notes or bans", Action::NextPen),
    ('u', "Undo", Action::Undo),
    ('r', "Redo", Action::Redo),
    ('b', "Back to my first mistake", Action::BackToMistake),
    ('R', "Restart", Action::Restart),
    ('a', "Notes: automatic or by hand", Action::SwitchNotes),
    ('f', "Fill in all notes", Action::FillNotes),
    ('F', "Clear all notes and bans", Action::ClearNotes),
    ('v', "Hide or show notes", Action::HideNotes),
    ('c', "Change the checking", Action::NextChecking),
    ('i', "Hint; again for more", Action::Hint),
    ('s', "Play one single", Action::Solve(AutoSolve::OneSingle)),
    ('S', "Play all singles", Action::Show(Page::Singles)),
    ('L', "Play all steps up to a level", Action::Show(Page::StepsUpToLevel)),
    ('p', "Pause", Action::Pause),
    ('n', "New game", Action::Show(Page::NewGame { is_contest: false })),
    ('g', "Unfinished games", Action::Show(Page::Games)),
    ('t', "Best times", Action::Show(Page::Times)),
    ('e', "Export", Action::Show(Page::Export)),
    ('?', "Keys", Action::Help),
    ('q', "Quit", Action::Quit),
];

pub fn command(key: char) -> Option<Action> {
    COMMANDS.into_iter().find(|command| command.0 == key).map(|command| command.2)
}
