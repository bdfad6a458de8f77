//! Writes a file whole or not at all, and leaves no draft behind if a signal ends the process.

use std::io::{self, Write};
use std::path::Path;

use ninefold_formats::files;
pub use ninefold_formats::files::{folder_of, follow_links};

use crate::signals;

/// Makes or replaces a file in one step.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace_with(path, |file| file.write_all(bytes))
}

/// Works like [`replace`], with what `fill` writes. If that takes long, it should fail once [`signals::is_ending`].
pub fn replace_with(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let write = || files::replace(path, None, fill);
    // A pipe has no draft, and may block for ever, so it must not hold off a signal.
    if path.exists() && !path.is_file() { write() } else { signals::finishing_file(write) }
}

/// Makes a file, unless its name is taken.
pub fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    signals::finishing_file(|| files::create(path, None, |file| file.write_all(bytes)))
}
