//! Writes passages to the standard streams.

use std::io::{self, ErrorKind, IsTerminal, Write};

use super::{Passage, Progress, Sink, passage::Aside, style};
use crate::{status::Status, stream};

/// Reports an error that keeps a run from starting.
pub fn fail(message: &str) -> Status {
    Console::new(&Progress::hidden()).write_stderr(&style::error(message));
    Status::Error
}

/// Standard output and standard error, and the exit status of what has gone to them.
pub struct Console {
    stdout: Box<dyn Write + Send>,
    is_terminal: bool,
    progress: Progress,
    status: Status,
    /// The column names that were written last.
    header: String,
}

impl Console {
    pub fn new(progress: &Progress) -> Self {
        let is_terminal = io::stdout().is_terminal();
        let stdout: Box<dyn Write + Send> = match stream::unbuffered(io::stdout()) {
            Ok(file) if !is_terminal => {
                stream::widen_pipe(&file);
                Box::new(file)
            }
            // This strips colours where they are not wanted, and translates them for old Windows consoles.
            _ => Box::new(anstream::stdout()),
        };
        Self { stdout, is_terminal, progress: progress.clone(), status: Status::Success, header: String::new() }
    }

    /// Whether standard output is a terminal.
    pub fn is_terminal(&self) -> bool {
        self.is_terminal
    }

    /// Tells someone at a keyboard why nothing is happening.
    pub fn prompt(&self) {
        let end = if cfg!(windows) { "Ctrl-Z, then Enter," } else { "Ctrl-D" };
        if io::stderr().is_terminal() {
            self.write_stderr(&format!("Type or paste puzzles, one a line. {end} ends.\n"));
        }
    }

    pub fn finish(&self) -> Status {
        self.progress.finish();
        self.status
    }

    /// A failure ends the process here, since other threads may be deep in a search or waiting on an open pipe.
    pub fn write_stdout(&mut self, text: &[u8]) {
        let Some(&last) = text.last() else { return };
        let mut write = || self.stdout.write_all(text).and_then(|()| self.stdout.flush());
        let result = if self.is_terminal { self.progress.make_way(last == b'\n', write) } else { write() };
        if let Err(error) = result {
            if error.kind() != ErrorKind::BrokenPipe {
                self.status.raise(Status::Error);
                self.write_stderr(&style::error(&format!("cannot write the output: {error}")));
            }
            self.progress.finish();
            self.status.exit();
        }
    }

    fn write_stderr(&self, text: &str) {
        // There is nowhere left to report a failure.
        let _ = self.progress.make_way(true, || anstream::stderr().write_all(text.as_bytes()));
    }
}

impl Sink for Console {
    fn write(&mut self, passage: &Passage) {
        self.status.raise(passage.status);
        let mut written = 0;
        for &(offset, ref aside) in &passage.asides {
            self.write_stdout(&passage.text[written..offset]);
            match aside {
                Aside::Error(message) => self.write_stderr(&style::error(message)),
                Aside::Header(header) if *header == self.header => {}
                Aside::Header(header) => {
                    self.write_stdout(header.as_bytes());
                    self.header.clone_from(header);
                }
            }
            written = offset;
        }
        self.write_stdout(&passage.text[written..]);
        self.progress.add_answered(passage.rows);
    }
}
