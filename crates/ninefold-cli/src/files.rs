//! Writes a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use tempfile::NamedTempFile;

/// Makes or replaces an ordinary file in one step, keeping its permissions and any symbolic link to it.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let permissions = fs::metadata(path).ok().map(|old| old.permissions());
    let path = match &permissions {
        Some(permissions) if permissions.readonly() => return Err(io::Error::other("the file is read-only")),
        // Renaming needs no right to the file itself, which may be someone else's.
        Some(_) => File::options().append(true).open(path).and_then(|_| fs::canonicalize(path))?,
        None => path.into(),
    };
    draft(&path, bytes, permissions)?.persist(&path)?;
    Ok(())
}

/// Makes a file, unless its name is taken.
pub fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    draft(path, bytes, None)?.persist_noclobber(path)?;
    Ok(())
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A hidden file beside `path`, with the bytes safely on disk. Dropping it removes it.
fn draft(path: &Path, bytes: &[u8], permissions: Option<fs::Permissions>) -> io::Result<NamedTempFile> {
    // Opened this way, it gets the permissions of any new file, not those of a temporary one.
    let draft = tempfile::Builder::new().make_in(folder_of(path), |path| File::create_new(path))?;
    // The plain file's errors don't name the draft, which would mean nothing to the user.
    let mut file = draft.as_file();
    permissions.map_or(Ok(()), |permissions| file.set_permissions(permissions))?;
    file.write_all(bytes)?;
    file.sync_all()?;
    Ok(draft)
}
