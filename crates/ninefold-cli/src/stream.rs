//! Standard streams and pipes: all that differs between operating systems.

use std::{fs::File, io, time::Duration};

/// A standard stream as a file, free of the standard library's small buffers and its search for line breaks.
#[cfg(unix)]
pub fn unbuffered(stream: impl std::os::fd::AsFd) -> io::Result<File> {
    stream.as_fd().try_clone_to_owned().map(File::from)
}

#[cfg(windows)]
pub fn unbuffered(stream: impl std::os::windows::io::AsHandle) -> io::Result<File> {
    stream.as_handle().try_clone_to_owned().map(File::from)
}

/// Whether a read would return at once, with bytes or with the end. Waits up to `timeout` for that to be so.
#[cfg(unix)]
pub fn is_ready(file: &File, timeout: Duration) -> bool {
    use rustix::event::{PollFd, PollFlags, poll};

    let mut watched = [PollFd::new(file, PollFlags::IN)];
    timeout.try_into().is_ok_and(|timeout| poll(&mut watched, Some(&timeout)).is_ok())
        && watched[0].revents().intersects(PollFlags::IN | PollFlags::HUP)
}

/// With no safe way to ask, "no" costs only smaller batches, while a wrong "yes" would hold back answers.
#[cfg(windows)]
pub fn is_ready(_: &File, _: Duration) -> bool {
    false
}

/// Makes a pipe hold a few batches, so that the process at its other end can work while this one does.
#[cfg(target_os = "linux")]
pub fn widen_pipe(file: &File) {
    // This fails on anything but a pipe, and beyond the user's quota. Neither matters.
    let _ = rustix::pipe::fcntl_setpipe_size(file, 1 << 20);
}

#[cfg(not(target_os = "linux"))]
pub fn widen_pipe(_: &File) {}
