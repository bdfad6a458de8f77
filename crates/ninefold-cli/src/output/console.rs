//! Writes to the standard streams.

use std::collections::HashSet;
use std::io::{self, ErrorKind, IsTerminal, Write};

use ninefold_formats::Outline;

use super::chunk::{Event, OutputChunk};
use super::progress::Progress;
use super::style;
use crate::{signals, status::Status, stream};

/// The system writes this much in one piece, so a short output needs no watch for signals.
const ATOMIC_WRITE_BYTES: usize = 4096;

/// Reports an error that keeps a run from starting.
pub fn fail(message: &str) -> Status {
    complain(Status::Error, message)
}

/// Reports a fault outside the pipeline, and passes on its status.
pub fn complain(status: Status, message: &str) -> Status {
    write_stderr(&style::error(message));
    status
}

/// Writes the whole output of a command at once.
pub fn print(bytes: &[u8]) -> Status {
    let mut console = Console::new(&Progress::hidden());
    console.write_stdout(bytes);
    console.finish()
}

/// Works like [`print`](fn@print), but strips the colours unless the output is a terminal.
pub fn print_styled(text: &str) -> Status {
    if io::stdout().is_terminal() {
        print(text.as_bytes())
    } else {
        print(&anstream::adapter::strip_bytes(text.as_bytes()).into_vec())
    }
}

/// Tells someone at a keyboard why nothing is happening.
pub fn prompt() {
    let end = if cfg!(windows) { "Ctrl-Z, then Enter," } else { "Ctrl-D" };
    if io::stderr().is_terminal() {
        write_stderr(&format!(
            "Type a puzzle as nine rows and an empty line, with . or 0 for a blank.\nOr paste puzzles in any format. {end} ends.\n"
        ));
    }
}

fn write_stderr(text: &str) {
    // There is nowhere left to report a failure.
    let _ = anstream::stderr().write_all(text.as_bytes());
}

/// Standard output and standard error, and the exit status of what has gone to them.
pub struct Console {
    stdout: Box<dyn Write + Send>,
    is_terminal: bool,
    bytes_written: usize,
    progress: Progress,
    status: Status,
    last_record: Option<Outline>,
    notes_given: HashSet<String>,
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
        Self {
            stdout,
            is_terminal,
            bytes_written: 0,
            progress: progress.clone(),
            status: Status::Success,
            last_record: None,
            notes_given: HashSet::new(),
        }
    }

    /// Whether standard output is a terminal.
    pub fn is_terminal(&self) -> bool {
        self.is_terminal
    }

    /// Removes the progress bar, and returns the exit status.
    pub fn finish(&self) -> Status {
        self.progress.finish();
        self.status
    }

    /// A failure ends the process here, since other threads may be deep in a search or waiting on an open pipe.
    pub fn write_stdout(&mut self, text: &[u8]) {
        let Some(&last) = text.last() else { return };
        let mut write = || self.stdout.write_all(text).and_then(|()| self.stdout.flush());
        self.bytes_written = self.bytes_written.saturating_add(text.len());
        let result = if self.is_terminal {
            self.progress.suspend(last == b'\n', write)
        } else if self.bytes_written <= ATOMIC_WRITE_BYTES {
            write()
        } else {
            signals::finishing_rows(write)
        };
        if let Err(error) = result {
            if error.kind() != ErrorKind::BrokenPipe {
                self.status.raise(Status::Error);
                self.write_error(&format!("cannot write the output: {error}"));
            }
            self.progress.finish();
            self.status.exit();
        }
    }

    fn write_error(&self, message: &str) {
        self.progress.suspend(true, || write_stderr(&style::error(message)));
    }

    /// Writes a chunk's text, and acts on each of its events at its place in the text.
    pub fn write_chunk(&mut self, chunk: &OutputChunk) {
        self.status.raise(chunk.status);
        let mut written = 0;
        for &(offset, ref event) in &chunk.events {
            self.write_stdout(&chunk.text[written..offset]);
            match event {
                Event::Error(message) => self.write_error(message),
                Event::Note(note) if self.notes_given.insert(note.clone()) => {
                    self.progress.suspend(true, || write_stderr(&format!("note: {note}\n")));
                }
                Event::Note(_) => {}
                Event::FirstRecord(first) => {
                    let lead_in = first.lead_in(self.last_record.as_ref());
                    self.write_stdout(style::as_it_came(&lead_in).as_bytes());
                }
                Event::LastRecord(last) => self.last_record = Some(last.clone()),
            }
            written = offset;
        }
        self.write_stdout(&chunk.text[written..]);
        self.progress.add_answered(chunk.rows);
    }
}
