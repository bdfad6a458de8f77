//! A terminal with the game in it.

use std::fs::File;
use std::io::{Read, Write};
use std::num::NonZero;
use std::path::Path;
use std::process::{Child, Command};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::{LocalModes, Winsize, tcgetattr, tcsetwinsize};
use vt100::{MouseProtocolMode, Parser, Screen};

use crate::support::search_path;
use crate::terminal::open_terminal;

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(20);

pub struct Window {
    child: Child,
    keyboard: File,
    output: Receiver<Vec<u8>>,
    parser: Parser,
}

impl Window {
    /// Runs `ninefold play` at 80x24 in `home`, which gets the data folder too.
    pub fn open(home: impl AsRef<Path>, arguments: &[&str]) -> Self {
        Self::with_variables(home.as_ref(), arguments, &[])
    }

    pub fn with_variables(home: &Path, arguments: &[&str], variables: &[(&str, &str)]) -> Self {
        Self::start(home, &[&[env!("CARGO_BIN_EXE_ninefold"), "play"], arguments].concat(), variables)
    }

    /// Runs a shell's command line in place of the game.
    pub fn of_shell(home: &Path, line: &str) -> Self {
        Self::start(home, &["bash", "-c", line], &[("PATH", &search_path())])
    }

    fn start(home: &Path, program: &[&str], variables: &[(&str, &str)]) -> Self {
        let (keyboard, device) = open_terminal();
        set_size(&keyboard, 80, 24);
        // In a session of its own, the game can't mistake the terminal that runs the tests for its own.
        let mut command = Command::new("setsid");
        command.arg("--ctty").args(program).current_dir(home);
        command.env_remove("NO_COLOR").env_remove("NINEFOLD_DATA").env("XDG_DATA_HOME", home);
        command.envs(variables.iter().copied());
        command.stdin(device.try_clone().unwrap()).stdout(device.try_clone().unwrap()).stderr(device);

        let (mut screen, (sender, output)) = (keyboard.try_clone().unwrap(), mpsc::channel());
        thread::spawn(move || {
            let mut bytes = [0; 4096];
            while screen.read(&mut bytes).is_ok_and(|count| count > 0 && sender.send(bytes[..count].to_vec()).is_ok()) {
            }
        });
        Self { child: command.spawn().unwrap(), keyboard, output, parser: Parser::new(nonzero(24), nonzero(80), 0) }
    }

    /// As [`Window::open`], once the board is up.
    pub fn playing(home: impl AsRef<Path>, arguments: &[&str]) -> Self {
        let mut window = Self::open(home, arguments);
        window.sees("q Quit");
        window
    }

    pub fn screen(&self) -> &Screen {
        self.parser.screen()
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.press(&format!("\x1b[200~{text}\x1b[201~"))
    }

    /// Button 0 is the left one, and 2 the right.
    pub fn click_at(&mut self, button: u8, column: usize, row: usize) -> &mut Self {
        let place = format!("\x1b[<{button};{};{}", column + 1, row + 1);
        self.press(&format!("{place}M{place}m"))
    }

    pub fn click(&mut self, text: &str) -> &mut Self {
        self.sees(text);
        let find = |(row, line): (usize, String)| Some((line[..line.find(text)?].chars().count(), row));
        let (column, row) = self.screen().rows(0, self.screen().size().1.get()).enumerate().find_map(find).unwrap();
        self.click_at(0, column, row)
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(nonzero(rows), nonzero(columns));
        set_size(&self.keyboard, columns, rows);
        self
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !self.screen().contents().contains(text) {
            assert!(self.read(deadline), "no {text:?} in:\n{}", self.screen().contents());
        }
        self
    }

    /// Whether there was more to read in time.
    fn read(&mut self, deadline: Instant) -> bool {
        let Some(time) = deadline.checked_duration_since(Instant::now()) else { return false };

        self.output.recv_timeout(time).map(|bytes| self.parser.process(&bytes)).is_ok()
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
        self
    }

    /// Waits for the game to end, and gives its exit status unless a signal ended it.
    #[track_caller]
    pub fn ends(&mut self) -> Option<i32> {
        let deadline = Instant::now() + PATIENCE;
        while self.read(deadline) {}
        assert!(Instant::now() < deadline, "still running:\n{}", self.screen().contents());
        self.child.wait().unwrap().code()
    }

    pub fn is_restored(&self) -> bool {
        let screen = self.screen();
        tcgetattr(&self.keyboard).unwrap().local_modes.contains(LocalModes::ECHO | LocalModes::ICANON)
            && !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste())
            && screen.mouse_protocol_mode() == MouseProtocolMode::None
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn set_size(terminal: &File, columns: u16, rows: u16) {
    tcsetwinsize(terminal, Winsize { ws_row: rows, ws_col: columns, ws_xpixel: 0, ws_ypixel: 0 }).unwrap();
}

fn nonzero(size: u16) -> NonZero<u16> {
    NonZero::new(size).unwrap()
}
