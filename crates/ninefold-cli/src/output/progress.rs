//! The progress bar on standard error.

use std::{
    io::{self, IsTerminal},
    sync::{Arc, Mutex},
    thread,
    time::{Duration, Instant},
};

use indicatif::{ProgressBar, ProgressStyle};

/// The bar appears once the terminal has been quiet for this long. Quick runs and scrolling answers need none.
const DELAY: Duration = Duration::from_millis(500);
const FRAME: Duration = Duration::from_millis(100);

/// A handle on the run's progress. It does nothing unless standard error is a terminal.
#[derive(Clone)]
pub struct Progress(Option<Arc<Mutex<State>>>);

struct State {
    started: Instant,
    /// When the terminal was last written to, or `None` while the bar must stay away.
    quiet_since: Option<Instant>,
    bar: Option<ProgressBar>,
    total_bytes: Option<u64>,
    read_bytes: u64,
    read: u64,
    answered: u64,
    /// The words that follow the count, such as `done`.
    label: &'static str,
    /// The end of the count, in a phase that doesn't follow the input.
    phase_total: Option<u64>,
}

impl Progress {
    pub fn hidden() -> Self {
        Self(None)
    }

    /// `total_bytes` gives the size of all inputs, if that is known.
    pub fn start(total_bytes: impl FnOnce() -> Option<u64>) -> Self {
        if !io::stderr().is_terminal() {
            return Self::hidden();
        }
        let started = Instant::now();
        let state = State {
            started,
            quiet_since: Some(started),
            bar: None,
            total_bytes: total_bytes(),
            read_bytes: 0,
            read: 0,
            answered: 0,
            label: "done",
            phase_total: None,
        };
        let progress = Self(Some(Arc::new(Mutex::new(state))));

        // One puzzle can keep every working thread busy for minutes, so a timer draws. It ends with the process.
        let timer = progress.clone();
        let _ = thread::Builder::new().spawn(move || {
            loop {
                thread::sleep(FRAME);
                timer.update(State::draw);
            }
        });
        progress
    }

    /// Starts the progress of a run that has no input, and a known number of rows to write.
    pub fn counting(rows: u64) -> Self {
        let progress = Self::start(|| Some(0));
        progress.add_read(rows, 0);
        progress
    }

    pub fn add_read(&self, records: u64, bytes: u64) {
        self.update(|state| {
            state.read += records;
            state.read_bytes += bytes;
        });
    }

    /// Shows how far a phase that follows the reading has come, with a label such as `pages drawn`.
    pub fn set_phase(&self, label: &'static str, done: u64, total: u64) {
        self.update(|state| {
            state.label = label;
            state.answered = done;
            state.phase_total = Some(total);
        });
    }

    pub fn add_answered(&self, records: u64) {
        self.update(|state| state.answered += records);
    }

    /// Hides the bar while `write` runs. If that leaves a line unfinished, the bar stays hidden, to keep the line.
    pub fn suspend<T>(&self, ends_line: bool, write: impl FnOnce() -> T) -> T {
        self.update(State::hide);
        let result = write();
        self.update(|state| state.quiet_since = ends_line.then(Instant::now));
        result
    }

    pub fn finish(&self) {
        self.update(State::hide);
    }

    fn update(&self, change: impl FnOnce(&mut State)) {
        if let Some(Ok(mut state)) = self.0.as_deref().map(Mutex::lock) {
            change(&mut state);
        }
    }
}

impl State {
    fn hide(&mut self) {
        self.quiet_since = None;
        if let Some(bar) = self.bar.take() {
            bar.finish_and_clear();
        }
    }

    fn draw(&mut self) {
        if self.quiet_since.is_none_or(|since| since.elapsed() < DELAY) {
            return;
        }
        let gauge = if self.total_bytes.or(self.phase_total).is_some() { "[{bar:30}] {percent}%  " } else { "" };
        let template = format!("{{spinner}} {gauge}{{human_pos}} {} in {{elapsed}}", self.label);
        let bar = self.bar.get_or_insert_with(|| ProgressBar::no_length().with_elapsed(self.started.elapsed()));
        bar.set_style(ProgressStyle::with_template(&template).expect("a valid template").progress_chars("=> "));
        // The records still unread are taken to be as long as those read.
        let records_per_byte = self.read as f64 / self.read_bytes.max(1) as f64;
        let expected = (self.total_bytes.unwrap_or(0) as f64 * records_per_byte).round() as u64;
        bar.update(|shown| {
            shown.set_len(self.phase_total.unwrap_or(expected.max(self.read)).max(1));
            shown.set_pos(self.answered);
        });
    }
}
