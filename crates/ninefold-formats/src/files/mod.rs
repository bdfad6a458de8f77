//! Lists the files of a folder, and writes a file whole or not at all. This module needs the feature `files`.
//!
//! The content goes to a hidden draft, which takes the file's name in one step once it is safely on disk. Any error
//! removes the draft, so a caller that is told to stop returns an error from `fill`.
//!
//! The draft is made beside the file, unless `drafts` names another folder on the same file system.

mod folder;

use std::fs::{self, File, Permissions};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

pub use folder::{FolderError, files_in};

/// Linux follows this many links in a row before it reports a loop.
const MOST_LINKS: usize = 40;

/// Makes or replaces a file with what `fill` writes, keeping its permissions and any symbolic link to it.
///
/// A device or a pipe is written to, not replaced.
pub fn replace(
    path: &Path,
    drafts: Option<&Path>,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let permissions = match fs::metadata(path) {
        Ok(old) if !old.is_file() => return fill(&mut File::options().write(true).open(path)?),
        Ok(old) if old.permissions().readonly() => {
            return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
        }
        // Renaming needs no right to the file itself, which may be someone else's.
        Ok(old) => File::options().append(true).open(path).map(|_| Some(old.permissions()))?,
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    let path = follow_links(path)?;
    draft(drafts.unwrap_or(folder_of(&path)), permissions, fill)?.persist(&path)?;
    sync_folder(folder_of(&path))
}

/// Makes a file with what `fill` writes, unless one is there. Of two processes that try at once, only one succeeds.
pub fn create(
    path: &Path,
    drafts: Option<&Path>,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let path = follow_links(path)?;
    draft(drafts.unwrap_or(folder_of(&path)), None, fill)?.persist_noclobber(&path)?;
    sync_folder(folder_of(&path))
}

/// Where a chain of symbolic links ends. Unlike [`fs::canonicalize`], it needs no file to be there.
pub fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..=MOST_LINKS {
        if !path.is_symlink() {
            return Ok(path);
        }
        path = folder_of(&path).join(path.read_link()?);
    }
    Err(io::Error::other("the symbolic links form a loop"))
}

/// The folder that holds the file, which is `.` for a bare name.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A hidden file with its content safely on disk. Dropping it removes it.
fn draft(
    folder: &Path,
    permissions: Option<Permissions>,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<NamedTempFile> {
    // Opened this way, it gets the permissions of any new file, not those of a temporary one.
    let draft = tempfile::Builder::new().prefix(".ninefold-").make_in(folder, |path| File::create_new(path))?;
    // The plain file's errors don't name the draft, which would mean nothing to the user.
    let mut file = draft.as_file();
    permissions.map_or(Ok(()), |permissions| file.set_permissions(permissions))?;
    fill(&mut file)?;
    file.sync_all()?;
    Ok(draft)
}

/// A name belongs to its folder, so a power cut can undo a rename until the folder is synced.
fn sync_folder(folder: &Path) -> io::Result<()> {
    use ErrorKind::{InvalidInput, PermissionDenied, Unsupported};

    match File::open(folder).and_then(|folder| folder.sync_all()) {
        // Windows, some network file systems and a folder that can't be listed offer no way to do it.
        Err(error) if matches!(error.kind(), PermissionDenied | InvalidInput | Unsupported) => Ok(()),
        outcome => outcome,
    }
}
