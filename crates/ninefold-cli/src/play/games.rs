//! Starting, resuming, saving and leaving games.

use std::path::Path;

use ninefold::Snapshot;
use ninefold::game::{FIRST_LEVEL, Game, Settings};
use ninefold_formats::{Format, save};

use super::action::Question;
use super::app::{App, FIRST_CELL, Outcome, Pen, explain};
use super::editor::Editor;
use super::overlay::Overlay;
use super::source::{self, Opening, Source};
use super::store::{Store, is_unfinished};
use crate::{files, input::Selection};

impl App {
    pub fn open(Opening { source, file, is_contest }: Opening) -> Result<Self, String> {
        let (mut store, mut message) = (Store::new(file.clone()), String::new());
        let mut report = |trouble| message = format!("A save can't be opened: {trouble}");
        let path = file.clone().or_else(|| Some(store.others().find_map(|other| other.map_err(&mut report).ok())?.0));
        let last = path.map(|path| store.open(&path)).transpose()?.flatten();
        let last = last.filter(|last| is_unfinished(last) || matches!(source, Source::LastGame));
        let settings = Settings { is_contest, ..last.as_ref().map(Game::preferred_settings).unwrap_or_default() };

        let (mut overlay, mut wanted) = (Overlay::None, None);
        match source {
            Source::LastGame => {}
            Source::Level(level) => wanted = Game::new(&source::generated(level)?, settings).ok(),
            Source::Input(snapshot, passed_over) => {
                if let Some(trouble) = passed_over {
                    message = format!("Passed over {trouble}");
                }
                wanted = Game::new(&snapshot, settings).ok();
                if wanted.is_none() {
                    overlay = Overlay::Editor(Box::new(Editor::diagnosing(&snapshot)));
                }
            }
        }
        // Running the same command again goes on with the game in the player's file.
        let own = last.as_ref().map(Game::record).filter(|own| file.is_some() && own.settings.is_contest == is_contest);
        let is_repeat = |new: &Game| own.is_some_and(|own| own.has_same_puzzle(new.record()));
        let game = match (wanted.filter(|new| !is_repeat(new)), last) {
            (None, Some(last)) => {
                if message.is_empty() && matches!(overlay, Overlay::None) {
                    message = "Your last game is resumed. n starts a new one.".into();
                }
                last
            }
            (Some(game), _) => store.begin().map(|()| game)?,
            (None, None) => {
                Game::new(&store.begin().and(source::generated(FIRST_LEVEL))?, settings).expect("it is proper")
            }
        };
        let (cursor, pen, wants_contest) = (FIRST_CELL, Pen::Digit, is_contest);
        let (save_failure, is_warned, is_closing) = (None, false, false);
        let mut app =
            Self { game, store, cursor, pen, overlay, message, save_failure, is_warned, wants_contest, is_closing };
        app.save();
        Ok(app)
    }

    /// While a puzzle is typed in, the game behind it stands still, and may never be wanted.
    pub fn save(&mut self) {
        if matches!(self.overlay, Overlay::Editor(_)) {
            return;
        }
        let outcome = self.store.save(&self.game);
        if let Ok(Some(path)) = &outcome {
            self.message =
                format!("Another window or program changed the save, so this game is now in {}", path.display());
        }
        self.save_failure = outcome.err();
        self.is_warned &= self.save_failure.is_some();
    }

    /// Saves the game before it is left. If moves would be lost, the player has to ask twice.
    pub fn leave(&mut self) -> Outcome {
        self.save();
        if self.save_failure.is_some() && self.game.record().is_begun() && !self.is_warned {
            self.is_warned = true;
            return Err("Do that again to leave without saving, or press e to export the position.".into());
        }
        Ok(())
    }

    pub fn close(&mut self) -> Outcome {
        self.save();
        let reached = String::from_utf8_lossy(&self.game.position().grid().to_line()).into_owned();
        self.save_failure.take().map_or(Ok(()), |cause| Err(format!("not saved: {cause}; the grid was {reached}")))
    }

    /// Starts the puzzle's game, or if it is broken offers to mend it.
    pub fn start(&mut self, snapshot: &Snapshot) -> Outcome {
        let settings = Settings { is_contest: self.wants_contest, ..self.game.preferred_settings() };
        let Ok(game) = Game::new(snapshot, settings) else {
            self.overlay = Overlay::Editor(Box::new(Editor::diagnosing(snapshot)));
            return Ok(());
        };
        self.leave()?;
        self.store.begin()?;
        self.take_up(game);
        Ok(())
    }

    pub fn resume(&mut self, path: &Path) -> Outcome {
        self.leave()?;
        let game = self.store.open(path)?.ok_or("That game is gone.")?;
        self.take_up(game);
        Ok(())
    }

    fn take_up(&mut self, game: Game) {
        (self.game, self.overlay, self.cursor, self.pen) = (game, Overlay::None, FIRST_CELL, Pen::Digit);
        self.is_warned = false;
        self.save();
    }

    pub fn answer(&mut self, question: Question, path: &str) -> Outcome {
        match question {
            _ if path.is_empty() || path == "-" => Err("Type the name of a file.".into()),
            Question::Open => {
                let mut selection = Selection::of(path);
                selection.random = Path::new(path).is_dir();
                self.start(&source::find(&selection, None)?.0)
            }
            Question::ExportPosition => self.export_position(path),
            Question::ExportSolution => {
                // The player has had no help unless the file is written.
                let mut helped = self.game.clone();
                let solution = Snapshot::from(*explain(helped.reveal_solution(), "")?);
                let solution = solution.with_title(self.game.record().title.as_deref());
                self.export(&format_named(path).file([solution]).map_err(|error| error.to_string())?, path)?;
                self.game = helped;
                Ok(())
            }
        }
    }

    /// In JSON this is the whole game. Any other format says what it leaves out.
    fn export_position(&mut self, path: &str) -> Outcome {
        let (format, snapshot) = (format_named(path), self.game.snapshot());
        if format == Format::Json {
            return self.export(&save::write(&self.game), path);
        }
        let omitted: Vec<_> = format.omissions(&snapshot).chain(save::BEYOND_POSITION).collect();
        self.export(&format.file([snapshot]).map_err(|error| error.to_string())?, path)?;
        self.message += &format!(", without the {}", omitted.join(", "));
        Ok(())
    }

    fn export(&mut self, text: &str, path: &str) -> Outcome {
        files::create(Path::new(path), text.as_bytes()).map_err(|error| format!("{path}: {error}"))?;
        (self.overlay, self.message) = (Overlay::None, format!("Written to {path}"));
        Ok(())
    }
}

/// The format that the file's extension names, or else JSON.
fn format_named(path: &str) -> Format {
    Path::new(path).extension().and_then(|end| end.to_str()?.parse().ok()).unwrap_or(Format::Json)
}
