//! The INPUT arguments, read one after another as batches of records.

use std::{
    collections::VecDeque,
    ffi::OsString,
    fs::{self, File},
    io::{self, Cursor, IsTerminal, Read},
    path::PathBuf,
    sync::Arc,
    time::Duration,
};

use ninefold_formats::{Batch, ReadError, Reader, looks_like_puzzle};

use crate::stream;

/// One INPUT argument.
enum Input {
    Stdin,
    File(PathBuf),
    /// A puzzle's own text, and its place among the inputs, from 1.
    Text(String, usize),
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
            Self::File(path) => path.to_string_lossy().into(),
            Self::Text(_, place) => format!("<argument {place}>").into(),
        }
    }

    /// The size in bytes, where that can be known beforehand.
    fn size(&self) -> Option<u64> {
        let metadata = match self {
            Self::Stdin => stream::unbuffered(io::stdin()).and_then(|file| file.metadata()),
            Self::File(path) => fs::metadata(path),
            Self::Text(text, _) => return Some(text.len() as u64),
        };
        metadata.ok().filter(fs::Metadata::is_file).map(|metadata| metadata.len())
    }

    fn open(self) -> io::Result<OpenInput> {
        let file = Arc::new(match self {
            Self::Stdin => stream::unbuffered(io::stdin())?,
            Self::File(path) => File::open(path)?,
            Self::Text(text, _) => {
                return Ok(OpenInput { reader: Reader::new(Box::new(Cursor::new(text))), pipe: None });
            }
        });
        let pipe = (!file.metadata().is_ok_and(|metadata| metadata.is_file())).then(|| Arc::clone(&file));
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
}

impl Inputs {
    /// No argument means standard input.
    pub fn new(arguments: &[OsString]) -> Self {
        let mut waiting: VecDeque<_> = arguments.iter().zip(1..).map(|(text, place)| Input::new(text, place)).collect();
        if waiting.is_empty() {
            waiting.push_back(Input::Stdin);
        }
        Self { waiting, current: None }
    }

    /// The size in bytes of the inputs not yet opened, unless one is a pipe or the like.
    pub fn size(&self) -> Option<u64> {
        self.waiting.iter().map(Input::size).sum()
    }

    /// Whether someone will have to type the puzzles.
    pub fn is_typed(&self) -> bool {
        self.waiting.iter().any(|input| matches!(input, Input::Stdin)) && io::stdin().is_terminal()
    }

    pub fn is_finished(&self) -> bool {
        self.current.is_none() && self.waiting.is_empty()
    }

    /// Fills `batch` with up to `limit` records of one input, or returns `None` after the last input.
    ///
    /// Once it has a record, it waits no longer than `patience` at a time for more.
    pub fn read(&mut self, batch: &mut Batch, limit: usize, patience: Duration) -> Option<Origin> {
        let (name, mut open) = match self.current.take() {
            Some(current) => current,
            None => {
                let input = self.waiting.pop_front()?;
                let name = input.name();
                match input.open() {
                    Ok(open) => (name, open),
                    Err(error) => {
                        batch.clear();
                        return Some(Origin { name, bytes: 0, failure: Some(error.into()) });
                    }
                }
            }
        };
        let start = open.reader.position();
        let is_ready = || open.pipe.as_ref().is_none_or(|pipe| stream::is_ready(pipe, patience));
        let failure = open.reader.read_ready(batch, limit, is_ready).err();
        let bytes = open.reader.position() - start;
        if !open.reader.is_finished() {
            self.current = Some((Arc::clone(&name), open));
        }
        Some(Origin { name, bytes, failure })
    }
}
