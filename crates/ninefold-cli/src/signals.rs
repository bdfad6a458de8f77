//! Lets output that is under way be finished before Ctrl-C or a request to terminate ends the process.
//!
//! The process still dies of the signal, so a shell sees what happened. The game handles signals by itself.

use std::sync::{Once, RwLock};

// Work holds one of these for reading. After a signal they are taken for writing, and never given back.
static ROWS: RwLock<()> = RwLock::new(());
static FILE: RwLock<()> = RwLock::new(());

/// Lets `write` finish, unless a reader that has stopped reading holds it up.
pub fn finishing_rows<T>(write: impl FnOnce() -> T) -> T {
    holding(&ROWS, write)
}

/// Lets `write` finish, however long the disk takes.
pub fn finishing_file<T>(write: impl FnOnce() -> T) -> T {
    holding(&FILE, write)
}

fn holding<T>(lock: &RwLock<()>, work: impl FnOnce() -> T) -> T {
    static WATCH: Once = Once::new();
    WATCH.call_once(watch);
    let _held = lock.read();
    work()
}

#[cfg(unix)]
fn watch() {
    use signal_hook::consts::{SIGINT, SIGTERM};
    use signal_hook::{iterator::Signals, low_level::emulate_default_handler};
    use std::{sync::mpsc, thread, time::Duration};

    const PATIENCE: Duration = Duration::from_secs(1);

    let (listening, has_started) = mpsc::channel::<()>();
    // The thread sets the handlers, so that signals act as usual if the system refuses it.
    let _ = thread::Builder::new().spawn(move || {
        let signals = Signals::new([SIGINT, SIGTERM].into_iter().filter(|&signal| !is_ignored(signal)));
        drop(listening);
        let Some(signal) = signals.ok().and_then(|mut signals| signals.forever().next()) else { return };
        let _file = FILE.write();
        let timer = thread::Builder::new().spawn(move || {
            thread::sleep(PATIENCE);
            emulate_default_handler(signal)
        });
        let _rows = timer.is_ok().then(|| ROWS.write());
        let _ = emulate_default_handler(signal);
    });
    let _ = has_started.recv();
}

#[cfg(windows)]
fn watch() {}

/// A script's background jobs are told to ignore Ctrl-C, and a handler would undo that. Only Linux has a safe way to ask.
#[cfg(unix)]
fn is_ignored(signal: i32) -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| u64::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    mask.is_some_and(|mask| mask >> (signal - 1) & 1 == 1)
}

/// Makes a write past the limit on a file's size fail as it does on a full disk, instead of killing the process.
pub fn survive_size_limit() {
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default());
}
