//! The INPUT arguments, read one after another as batches of records.

use std::{
    collections::VecDeque,
    ffi::OsString,
    fs::{self, File},
    io::{self, Cursor, IsTerminal, Read},
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use ninefold_formats::files::{FolderError, files_in};
use ninefold_formats::{Batch, ReadError, Reader, looks_like_puzzle};

use rand::RngExt;
use same_file::Handle;

use crate::stream;

/// Which puzzles a command works on.
#[derive(Clone, Default, clap::Args)]
pub struct Selection {
    /// A file or folder in any format, a puzzle's own text or link, or - for standard input [default: -]
    #[arg(value_name = "INPUT")]
    pub inputs: Vec<OsString>,

    /// In a folder, read only the files whose names contain TEXT; may be repeated
    #[arg(long, value_name = "TEXT")]
    filter: Vec<String>,

    /// Pick one puzzle at random from all the input
    #[arg(long)]
    pub random: bool,

    #[arg(skip)]
    pub keeps_sources: bool,
}

impl Selection {
    /// Selects every puzzle of one INPUT.
    pub fn of(input: &str) -> Self {
        Self { inputs: vec![input.into()], ..Self::default() }
    }

    /// The puzzle, if it was typed without quotes, so that the shell has made an argument of each row, triple or cell.
    fn unquoted_puzzle(&self) -> Option<String> {
        let is_piece = |text: &&str| {
            text.len() <= 10
                && text.chars().all(|symbol| "0123456789._xX".contains(symbol))
                && !Path::new(text).is_file()
        };
        let pieces: Vec<&str> =
            self.inputs.iter().map(|input| input.to_str().filter(is_piece)).collect::<Option<_>>()?;
        // A row too few or too many is still a grid, whose fault is worth naming.
        match pieces.len() {
            0..8 => None,
            8..=10 => Some(pieces.join("\n")),
            _ => Some(pieces.concat()),
        }
    }
}

/// One INPUT argument.
enum Input {
    Stdin,
    File(PathBuf),
    /// A puzzle's own text, and its place among the inputs, from 1.
    Text(String, usize),
    /// A folder that can't be listed, or that has no file to read.
    Unusable(FolderError),
}

impl Input {
    /// A file that exists wins over a puzzle of the same spelling.
    fn new(argument: &OsString, place: usize) -> Self {
        match argument.to_str() {
            Some("-") => Self::Stdin,
            Some(text) if looks_like_puzzle(text) && fs::metadata(text).is_err() => Self::Text(text.into(), place),
            _ => Self::File(argument.into()),
        }
    }

    fn name(&self) -> Arc<str> {
        match self {
            Self::Stdin => "<stdin>".into(),
            Self::File(path) | Self::Unusable(FolderError { path, .. }) => path.to_string_lossy().into(),
            Self::Text(_, place) => format!("<argument {place}>").into(),
        }
    }

    /// The size in bytes, where that can be known beforehand.
    fn size(&self) -> Option<u64> {
        let metadata = match self {
            Self::Stdin => stream::unbuffered(io::stdin()).and_then(|file| file.metadata()),
            Self::File(path) => fs::metadata(path),
            Self::Unusable(..) => return Some(0),
            Self::Text(text, _) => return Some(text.len() as u64),
        };
        metadata.ok().filter(fs::Metadata::is_file).map(|metadata| metadata.len())
    }

    fn open(self) -> io::Result<OpenInput> {
        let file = Arc::new(match self {
            Self::Stdin => stream::unbuffered(io::stdin())?,
            Self::File(path) => File::open(path)?,
            Self::Unusable(error) => return Err(error.cause),
            Self::Text(text, _) => {
                return Ok(OpenInput { reader: Reader::new(Box::new(Cursor::new(text))), pipe: None });
            }
        });
        let is_regular = file.metadata().is_ok_and(|metadata| metadata.is_file());
        let pipe = if is_regular { None } else { Some(Arc::clone(&file)) };
        if let Some(pipe) = &pipe {
            stream::widen_pipe(pipe);
        }
        Ok(OpenInput { reader: Reader::new(Box::new(file)), pipe })
    }
}

struct OpenInput {
    reader: Reader<Box<dyn Read + Send>>,
    /// The reader's source, if it can keep the reader waiting: a pipe, a terminal or a socket.
    pipe: Option<Arc<File>>,
}

/// Where a batch came from.
pub struct Origin {
    /// The input's name. It may hold control characters.
    pub name: Arc<str>,
    /// How many bytes of the input the batch stands for.
    pub bytes: u64,
    /// What ended the input after this batch, if it ended badly.
    pub failure: Option<ReadError>,
}

/// All the inputs of a run. Each is opened only when its turn comes.
pub struct Inputs {
    waiting: VecDeque<Input>,
    current: Option<(Arc<str>, OpenInput)>,
    /// With `--random`, this is the choice so far. It is taken once the last input has been read.
    pick: Option<RandomPick>,
    keeps_sources: bool,
}

/// One record of those seen so far, each as likely as any other. This is reservoir sampling.
#[derive(Default)]
struct RandomPick {
    seen: usize,
    /// The name of the record's input, and a batch of that record alone.
    chosen: Option<(Arc<str>, Batch)>,
}

impl RandomPick {
    fn consider(&mut self, name: &Arc<str>, batch: &Batch) {
        self.seen += batch.len();
        let index = rand::make_rng::<rand_xoshiro::SplitMix64>().random_range(0..self.seen.max(1));
        if index < batch.len() {
            let mut record = batch.clone();
            record.keep_only(index);
            self.chosen = Some((Arc::clone(name), record));
        }
    }
}

impl Inputs {
    /// Lists the inputs, with each folder replaced by its files. No argument means standard input.
    pub fn new(selection: &Selection) -> Self {
        let mut waiting = VecDeque::from_iter(selection.unquoted_puzzle().map(|text| Input::Text(text, 1)));
        let arguments = if waiting.is_empty() { &selection.inputs[..] } else { &[] };
        for (argument, place) in arguments.iter().zip(1..) {
            match Input::new(argument, place) {
                Input::File(path) if path.is_dir() => {
                    let files = files_in(&path, &selection.filter).into_iter();
                    waiting.extend(files.map(|file| file.map_or_else(Input::Unusable, Input::File)));
                }
                input => waiting.push_back(input),
            }
        }
        if waiting.is_empty() {
            waiting.push_back(Input::Stdin);
        }
        Self {
            waiting,
            current: None,
            pick: selection.random.then(RandomPick::default),
            keeps_sources: selection.keeps_sources,
        }
    }

    /// The size in bytes of the inputs not yet opened, unless one is a pipe or the like.
    pub fn size(&self) -> Option<u64> {
        self.waiting.iter().map(Input::size).sum()
    }

    /// Refuses an input that is also the output, under any name. Without a path, that is standard output.
    pub fn check_apart_from(&self, output: Option<&Path>) -> Result<(), String> {
        // Only regular files are compared, since opening a named pipe would wait for its other end.
        let handle = |path: &Path| if path.is_file() { Handle::from_path(path).ok() } else { None };
        let is_file = |output: &Handle| output.as_file().metadata().is_ok_and(|metadata| metadata.is_file());
        let output = match output {
            Some(path) => handle(path),
            None => Handle::stdout().ok().filter(is_file),
        };
        let Some(output) = output else { return Ok(()) };
        let clash = self.waiting.iter().find(|input| match input {
            Input::Stdin => Handle::stdin().is_ok_and(|stdin| stdin == output),
            Input::File(path) => handle(path).is_some_and(|input| input == output),
            Input::Text(..) | Input::Unusable(..) => false,
        });
        match clash {
            Some(input) => Err(format!("{}: the output is also an input; write to another file", input.name())),
            None => Ok(()),
        }
    }

    /// Whether someone will have to type the puzzles.
    pub fn is_typed(&self) -> bool {
        self.waiting.iter().any(|input| matches!(input, Input::Stdin)) && io::stdin().is_terminal()
    }

    pub fn is_finished(&self) -> bool {
        self.current.is_none() && self.waiting.is_empty() && self.pick.is_none()
    }

    /// Fills `batch` with up to `limit` records of one input, or returns `None` after the last input.
    ///
    /// Once it has a record, it waits no longer than `timeout` at a time for more.
    pub fn read(&mut self, batch: &mut Batch, limit: usize, timeout: Duration) -> Option<Origin> {
        let Some(mut pick) = self.pick.take() else { return self.read_next(batch, limit, timeout) };
        while let Some(origin) = self.read_next(batch, limit.max(4096), timeout) {
            pick.consider(&origin.name, batch);
            if origin.failure.is_some() {
                batch.clear();
                self.pick = Some(pick);
                return Some(origin);
            }
        }
        let (name, record) = pick.chosen?;
        *batch = record;
        Some(Origin { name, bytes: 0, failure: None })
    }

    fn read_next(&mut self, batch: &mut Batch, limit: usize, timeout: Duration) -> Option<Origin> {
        let (name, mut open) = match self.current.take() {
            Some(current) => current,
            None => {
                let input = self.waiting.pop_front()?;
                let name = input.name();
                match input.open() {
                    Ok(open) if self.keeps_sources => (name, OpenInput { reader: open.reader.keep_sources(), ..open }),
                    Ok(open) => (name, open),
                    Err(error) => {
                        batch.clear();
                        return Some(Origin { name, bytes: 0, failure: Some(error.into()) });
                    }
                }
            }
        };
        let start = open.reader.position();
        let is_ready = || open.pipe.as_ref().is_none_or(|pipe| stream::is_ready(pipe, timeout));
        let failure = open.reader.read_ready(batch, limit, is_ready).err();
        let bytes = open.reader.position().saturating_sub(start);
        if !open.reader.is_finished() {
            self.current = Some((Arc::clone(&name), open));
        }
        Some(Origin { name, bytes, failure })
    }
}
