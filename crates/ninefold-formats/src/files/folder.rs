//! Which files of a folder are read.

use std::{
    io,
    path::{Path, PathBuf},
};

use walkdir::WalkDir;

/// What Windows, macOS, Linux and network drives put in folders of their own accord, in lower case.
const SYSTEM_NAMES: [&str; 10] = [
    "thumbs.db",
    "ehthumbs.db",
    "ehthumbs_vista.db",
    "desktop.ini",
    "$recycle.bin",
    "system volume information",
    "__macosx",
    "icon\r",
    "lost+found",
    "@eadir",
];

/// A part of a folder that can't be listed, or a folder that has no file to read.
#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub struct FolderError {
    /// The folder, or the entry in it that is at fault.
    pub path: PathBuf,
    /// What is wrong with it.
    pub cause: io::Error,
}

/// The files in a folder and its subfolders whose names contain every filter, in any letter case, by name.
///
/// Hidden entries are left out, and so is what systems leave behind, such as `Thumbs.db`. The list is never empty: if
/// no file is left, it holds an error that says so.
pub fn files_in(folder: &Path, filters: &[String]) -> Vec<Result<PathBuf, FolderError>> {
    let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_left_out = |path: &Path| path != folder && is_clutter(&name(path));
    let entries = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    let mut files = Vec::new();
    for entry in entries.filter_entry(|entry| !is_left_out(entry.path())) {
        match entry {
            Ok(file) if file.file_type().is_file() => {
                if filters.iter().all(|filter| name(file.path()).contains(&filter.to_lowercase())) {
                    files.push(Ok(file.into_path()));
                }
            }
            Ok(_) => {}
            // A link is followed before the filter sees it, and editors lock files with hidden links that lead nowhere.
            Err(error) if error.path().is_some_and(is_left_out) => {}
            Err(error) => {
                let path = error.path().unwrap_or(folder).into();
                let cause = error.into_io_error().unwrap_or_else(|| io::Error::other("the link leads round in a loop"));
                files.push(Err(FolderError { path, cause }));
            }
        }
    }
    if files.is_empty() {
        let cause = if filters.is_empty() { "the folder has no file" } else { "no file's name matches the filter" };
        files.push(Err(FolderError { path: folder.into(), cause: io::Error::other(cause) }));
    }
    files
}

/// Takes a name in lower case. Excel locks an open file with one that starts with `~$`, and a download that is copied
/// from Windows to another file system gains a twin that ends in `:Zone.Identifier`.
fn is_clutter(name: &str) -> bool {
    name.starts_with('.')
        || name.starts_with("~$")
        || name.ends_with(":zone.identifier")
        || SYSTEM_NAMES.contains(&name)
}
