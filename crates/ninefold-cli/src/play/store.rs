//! Saved games and best times on disk.
//!
//! A file is replaced whole, and only if it still holds what this window last saw there. A lock on its folder makes
//! that check and the write one step.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, thread};

use ninefold::game::{BestTimes, Game, Record};
use ninefold_formats::save;

use crate::files::{self, folder_of};

/// The player's data folder, and the file of the game in hand.
pub struct Store {
    folder: Option<PathBuf>,
    /// The file that the player named, where every new game goes.
    chosen: Option<PathBuf>,
    /// None until a game in the data folder is first saved.
    path: Option<PathBuf>,
    /// What the file held when this window last read or wrote it.
    seen: Option<Record>,
}

pub fn is_unfinished(game: &Game) -> bool {
    !game.status().is_over()
}

impl Store {
    pub fn new(chosen: Option<PathBuf>) -> Self {
        let standard = || Some(directories::ProjectDirs::from("", "", "ninefold")?.data_dir().into());
        let folder = env::var_os("NINEFOLD_DATA").filter(|folder| !folder.is_empty()).map(PathBuf::from);
        // Two windows must lock the same folder, even if one reaches the file by a link.
        let chosen = chosen.map(|file| files::follow_links(&file).unwrap_or(file));
        let chosen = chosen.map(|file| file.canonicalize().unwrap_or(file));
        Self { folder: folder.or_else(standard), path: chosen.clone(), chosen, seen: None }
    }

    fn place(&self, name: &str) -> io::Result<PathBuf> {
        Ok(self
            .folder
            .as_ref()
            .ok_or_else(|| io::Error::other("there is no data folder; set NINEFOLD_DATA"))?
            .join(name))
    }

    /// The other unfinished games, the latest first, and what is wrong with each file that can't be read.
    pub fn others(&self) -> impl Iterator<Item = Result<(PathBuf, Game), String>> + use<> {
        let entries = self.place("games").and_then(fs::read_dir).into_iter().flatten().flatten();
        let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
        paths.retain(|path| path.extension().is_some_and(|end| end == "json") && Some(path) != self.path.as_ref());
        paths.extend(self.chosen.clone().filter(|_| self.chosen != self.path));
        paths.sort_by_cached_key(|path| fs::metadata(path).and_then(|file| file.modified()).ok());
        let unfinished = |path: PathBuf| read(&path).map(|game| game.filter(is_unfinished).map(|game| (path, game)));
        paths.into_iter().rev().map(unfinished).filter_map(Result::transpose)
    }

    /// Takes up the game in a file, if there is one.
    pub fn open(&mut self, path: &Path) -> Result<Option<Game>, String> {
        let game = read(path)?;
        if let Some(game) = &game {
            (self.path, self.seen) = (Some(path.into()), Some(game.record().without_clock()));
        }
        Ok(game)
    }

    /// Makes room for a new game. An unfinished one in the player's own file is copied to the data folder first.
    pub fn begin(&mut self) -> Result<(), String> {
        let old = self.chosen.as_deref().map(read).transpose()?.flatten();
        if let Some(old) = old.as_ref().filter(|old| is_unfinished(old)) {
            self.add(old).map_err(|error| format!("the unfinished game can't be put aside, so it stays: {error}"))?;
        }
        (self.path, self.seen) = (self.chosen.clone(), old.as_ref().map(|old| old.record().without_clock()));
        Ok(())
    }

    /// Whether the game has changed since it was saved, apart from its clock.
    pub fn is_behind(&self, game: &Game) -> bool {
        self.seen.as_ref() != Some(&game.record().without_clock())
    }

    /// Saves the game. If something else has changed its file, it moves to a new one, whose path is returned.
    pub fn save(&mut self, game: &Game) -> Result<Option<PathBuf>, String> {
        let had_file = self.path.is_some();
        let in_place = self.path.as_ref().map_or(Ok(false), |path| {
            self.replace(path, game).map_err(|error| format!("{error} ({})", path.display()))
        })?;
        let is_moving = !in_place && self.is_behind(game);
        if is_moving {
            let folder = self.folder.as_ref().map(|folder| format!(" ({})", folder.display())).unwrap_or_default();
            self.path = Some(self.add(game).map_err(|error| format!("{error}{folder}"))?);
        }
        self.seen = Some(game.record().without_clock());
        Ok(self.path.clone().filter(|_| had_file && is_moving))
    }

    fn replace(&self, path: &Path, game: &Game) -> io::Result<bool> {
        let _lock = lock(folder_of(path))?;
        let is_ours = read(path).is_ok_and(|old| old.is_none_or(|old| !self.is_behind(&old)));
        if is_ours {
            files::replace(path, save::write(game).as_bytes())?;
        }
        Ok(is_ours)
    }

    fn add(&self, game: &Game) -> io::Result<PathBuf> {
        let folder = self.place("games")?;
        let _lock = lock(&folder)?;
        let mut paths = (1u64..).map(|number| folder.join(format!("game-{number}.json")));
        let path = paths.find(|path| fs::symlink_metadata(path).is_err()).expect("some number is free");
        files::create(&path, save::write(game).as_bytes())?;
        Ok(path)
    }

    /// Takes a finished game out of the data folder. If that fails, it only stays there unlisted.
    pub fn retire(&mut self, game: &Game) {
        let Some(path) = self.path.clone().filter(|_| self.path != self.chosen && !self.is_behind(game)) else {
            return;
        };
        let Ok(_lock) = lock(folder_of(&path)) else { return };
        if read(&path).is_ok_and(|old| old.is_some_and(|old| !self.is_behind(&old))) && fs::remove_file(&path).is_ok() {
            self.path = None;
        }
    }

    pub fn best_times(&self) -> Result<BestTimes, String> {
        let Ok(path) = self.place(TIMES) else { return Ok(BestTimes::default()) };
        let parse = |text: String| serde_json::from_str(&text).map_err(|error| kept(&path, error));
        text_of(&path)?.map_or(Ok(BestTimes::default()), parse)
    }

    /// Records the game's time if it is a new best, and says whether it is.
    pub fn enter_time(&self, game: &Game) -> Result<bool, String> {
        let failed = |error: io::Error| format!("the time could not be recorded: {error}");
        let path = self.place(TIMES).map_err(failed)?;
        let _lock = lock(folder_of(&path)).map_err(failed)?;
        let mut times = self.best_times()?;
        let is_best = times.enter(game);
        if is_best {
            files::replace(&path, serde_json::json!(times).to_string().as_bytes()).map_err(failed)?;
        }
        Ok(is_best)
    }
}

const TIMES: &str = "best-times.json";

fn kept(path: &Path, cause: impl std::fmt::Display) -> String {
    format!("{cause}. The file is kept as it is: {}", path.display())
}

/// A missing or empty file has no text, and nothing to lose.
fn text_of(path: &Path) -> Result<Option<String>, String> {
    match fs::metadata(path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(None),
        Ok(file) if !file.is_file() => Err(format!("{} is not an ordinary file", path.display())),
        Ok(file) if file.len() == 0 => Ok(None),
        _ => fs::read_to_string(path).map(Some).map_err(|error| kept(path, error)),
    }
}

fn read(path: &Path) -> Result<Option<Game>, String> {
    text_of(path)?.map(|text| save::read(&text).map_err(|error| kept(path, error))).transpose()
}

/// Makes the folder and locks it until the result is dropped, where the system can lock a folder.
fn lock(folder: &Path) -> io::Result<Option<File>> {
    fs::create_dir_all(folder)?;
    let Ok(handle) = File::open(folder) else { return Ok(None) };
    for _ in 0..400 {
        match handle.try_lock() {
            Ok(()) => return Ok(Some(handle)),
            Err(TryLockError::WouldBlock) => thread::sleep(Duration::from_millis(5)),
            Err(TryLockError::Error(_)) => return Ok(None),
        }
    }
    Err(io::Error::other("another program has locked the folder"))
}
