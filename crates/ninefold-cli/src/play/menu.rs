//! The menus.

use ninefold::Level;
use ninefold::game::{AutoSolve, Game, Status};

use super::action::{Action, Page, Question};
use super::clock::clock;
use super::store::Store;
use crate::output::style::printable;

pub struct Menu {
    pub title: &'static str,
    pub text: String,
    /// The first nine have digit keys.
    pub items: Vec<(String, Action)>,
    pub selected: usize,
}

impl Menu {
    fn new(title: &'static str, text: impl Into<String>, items: Vec<(String, Action)>) -> Self {
        Self { title, text: text.into(), items, selected: 0 }
    }

    pub fn of(page: Page, game: &Game, store: &Store) -> Self {
        match page {
            Page::NewGame { is_contest } => Self { selected: game.level() as usize, ..Self::new_game(is_contest) },
            Page::Games => Self::games(store),
            Page::Times => Self::new("Best times", times(store), Vec::new()),
            Page::Singles => {
                let play = ("Play them".into(), Action::Solve(AutoSolve::AllSingles));
                Self::new(
                    "Play all singles",
                    "This may finish the puzzle.",
                    vec![play, ("Cancel".into(), Action::Cancel)],
                )
            }
            Page::StepsUpToLevel => {
                let items = Level::ALL.iter().map(|&level| (level.to_string(), Action::Solve(AutoSolve::Level(level))));
                Self::new("Play steps", "Play every step up to this level.", items.collect())
            }
            Page::Export => {
                let position = ("The position".into(), Action::Ask(Question::ExportPosition));
                let solution = ("The solution".into(), Action::Ask(Question::ExportSolution));
                Self::new("Export", "Write to a new file.", vec![position, solution])
            }
        }
    }

    fn new_game(is_contest: bool) -> Self {
        let mut items =
            Vec::from_iter(Level::ALL.iter().copied().map(|level| (level.to_string(), Action::NewGame(level))));
        let contest = format!("Contest: {}", if is_contest { "on" } else { "off" });
        items.extend([
            ("Type or paste a puzzle".into(), Action::TypeIn),
            ("Open a file or folder".into(), Action::Ask(Question::Open)),
            (contest, Action::Show(Page::NewGame { is_contest: !is_contest })),
        ]);
        let text = match is_contest {
            true => "No hints or checking, and the first wrong digit ends the game.",
            false => "An unfinished game is kept: g lists them.",
        };
        Self::new("New game", text, items)
    }

    fn games(store: &Store) -> Self {
        let (mut items, mut troubles) = (Vec::new(), Vec::new());
        for other in store.others() {
            match other {
                Ok((path, game)) => {
                    let (record, filled) = (game.record(), game.position().grid().filled().len());
                    let name =
                        record.title.as_deref().unwrap_or(if record.settings.is_contest { "contest" } else { "" });
                    let (level, time) = (game.level(), clock(record.milliseconds));
                    items.push((
                        format!("{level:9}{filled} of 81 {time:>8}  {}", printable(name)),
                        Action::Resume(path),
                    ));
                }
                Err(trouble) => troubles.push(printable(&trouble)),
            }
        }
        troubles.push(if items.is_empty() { "There is no other unfinished game." } else { "The latest first." }.into());
        Self::new("Unfinished games", troubles.join("\n"), items)
    }

    /// The end of a game, whose time it records.
    pub fn finish(game: &Game, store: &Store) -> Self {
        let (level, time) = (game.level(), clock(game.record().milliseconds));
        let mut items = vec![
            (format!("Another {level} puzzle"), Action::NewGame(level)),
            ("New game".into(), Action::Show(Page::NewGame { is_contest: game.record().settings.is_contest })),
            ("Look at the board".into(), Action::Cancel),
        ];
        items.push(("Quit".into(), Action::Quit));
        if game.status() == Status::Lost {
            return Self::new("Contest lost", format!("A wrong digit ended the game after {time}."), items);
        }
        let remark = match store.enter_time(game) {
            Ok(true) => "A new best time!".into(),
            Ok(false) => game.unranked().map(|reason| reason.to_string()).unwrap_or_default(),
            Err(trouble) => printable(&trouble),
        };
        Self::new("Solved", format!("You solved this {level} puzzle in {time}.\n{remark}\n\n{}", times(store)), items)
    }
}

fn times(store: &Store) -> String {
    let table = |times: ninefold::game::BestTimes| {
        let rows = Level::ALL
            .iter()
            .copied()
            .map(|level| format!("{level:9}{:>8}", times.get(level).map_or("-".into(), clock)));
        format!("Your best, without help:\n{}", Vec::from_iter(rows).join("\n"))
    };
    store.best_times().map_or_else(|trouble| printable(&trouble), table)
}
