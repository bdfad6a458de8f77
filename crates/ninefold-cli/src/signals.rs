//! Lets output that is under way be finished or removed before Ctrl-C, a hang-up or a request to terminate ends the
//! process.
//!
//! The process still dies of the signal, so a shell sees what happened.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Once, RwLock, mpsc};
use std::{io, thread, time::Duration};

use signal_hook::consts::TERM_SIGNALS;
use signal_hook::low_level::emulate_default_handler;

// A write holds one of these locks for reading while it runs. After a signal, the watching thread takes both for
// writing, which waits for the writes under way and keeps new ones from starting.
static ROWS: RwLock<()> = RwLock::new(());
static FILE: RwLock<()> = RwLock::new(());

static IS_ENDING: AtomicBool = AtomicBool::new(false);
static IS_TAKEN_OVER: AtomicBool = AtomicBool::new(false);

/// How long a reader that has stopped reading can hold off a signal.
const GRACE_PERIOD: Duration = Duration::from_secs(1);

/// Lets `write` finish, unless a reader that has stopped reading holds it up.
pub fn finishing_rows<T>(write: impl FnOnce() -> T) -> T {
    holding(&ROWS, write)
}

/// Lets `write` finish, however long the disk takes.
pub fn finishing_file<T>(write: impl FnOnce() -> T) -> T {
    holding(&FILE, write)
}

/// Doesn't return if a signal is about to end the process, so that work which it cut short is not reported as an error.
pub fn yield_to_signal() {
    while is_ending() {
        thread::park();
    }
}

/// Whether a signal is waiting to end the process.
pub fn is_ending() -> bool {
    IS_ENDING.load(Ordering::Relaxed)
}

/// From now on, Ctrl-C and requests to terminate only set the flag, for a caller that has a terminal to restore.
///
/// A hang-up leaves no terminal, so it still ends the process.
pub fn take_over() -> io::Result<Arc<AtomicBool>> {
    let flag = Arc::default();
    for &signal in TERM_SIGNALS {
        signal_hook::flag::register(signal, Arc::clone(&flag))?;
    }
    IS_TAKEN_OVER.store(true, Ordering::Relaxed);
    Ok(flag)
}

/// Runs `work` while holding off signals. The first call starts the thread that watches for them.
fn holding<T>(lock: &RwLock<()>, work: impl FnOnce() -> T) -> T {
    static WATCH: Once = Once::new();
    WATCH.call_once(start_watching);
    let _held = lock.read();
    work()
}

/// Starts a thread that waits for a fatal signal, and returns once the handlers are set.
fn start_watching() {
    let (sender, handlers_set) = mpsc::channel::<()>();
    // The thread sets the handlers itself, so that signals act as usual if the system refuses to start it.
    let _ = thread::Builder::new().spawn(move || {
        let signals = listen();
        drop(sender);
        if let Ok(mut signals) = signals
            && let Some(signal) = signals.find(is_fatal)
        {
            end_after_writes(signal);
        }
    });
    // Nothing is ever sent, so this returns when the sender is dropped.
    let _ = handlers_set.recv();
}

/// Whether a signal ends the process, as all do but those that [`take_over`] has claimed.
fn is_fatal(signal: &i32) -> bool {
    let is_claimed = IS_TAKEN_OVER.load(Ordering::Relaxed) && TERM_SIGNALS.contains(signal);
    !is_claimed
}

/// Waits for any file to be finished, and for rows no longer than the grace period. Then the signal ends the process.
fn end_after_writes(signal: i32) {
    IS_ENDING.store(true, Ordering::Relaxed);
    let _file = FILE.write();
    let timer = thread::Builder::new().spawn(move || {
        thread::sleep(GRACE_PERIOD);
        emulate_default_handler(signal)
    });
    // Without the timer, the wait for rows might never end.
    let _rows = timer.is_ok().then(|| ROWS.write());
    let _ = emulate_default_handler(signal);
}

/// Sets the handlers, and gives each signal as it comes.
#[cfg(unix)]
fn listen() -> io::Result<impl Iterator<Item = i32>> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    let wanted = [SIGHUP, SIGINT, SIGTERM].into_iter().filter(|&signal| !is_ignored(signal));
    let mut signals = signal_hook::iterator::Signals::new(wanted)?;
    Ok(std::iter::from_fn(move || signals.forever().next()))
}

/// On Windows a handler can't wake a thread, so the thread looks at a flag from time to time.
#[cfg(windows)]
fn listen() -> io::Result<impl Iterator<Item = i32>> {
    use signal_hook::consts::SIGINT;

    let is_caught = Arc::<AtomicBool>::default();
    signal_hook::flag::register(SIGINT, Arc::clone(&is_caught))?;
    Ok(std::iter::repeat_with(move || {
        while !is_caught.swap(false, Ordering::Relaxed) {
            thread::sleep(Duration::from_millis(50));
        }
        SIGINT
    }))
}

/// A script's background jobs ignore Ctrl-C, and those of `nohup` a hang-up. A handler would undo that.
#[cfg(target_os = "linux")]
fn is_ignored(signal: i32) -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| u64::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    // The mask's lowest bit stands for signal 1.
    mask.is_some_and(|mask| mask & (1 << (signal - 1)) != 0)
}

/// Only Linux has a safe way to ask, but `nohup` never leaves standard error on a terminal.
#[cfg(all(unix, not(target_os = "linux")))]
fn is_ignored(signal: i32) -> bool {
    signal == signal_hook::consts::SIGHUP && !io::IsTerminal::is_terminal(&io::stderr())
}

/// Makes a write past the limit on a file's size fail as it does on a full disk, instead of killing the process.
pub fn survive_size_limit() {
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Arc::<AtomicBool>::default());
}
