//! Files that are written whole or not at all.

use std::io;
use std::path::{Path, PathBuf};

use ninefold_formats::files;
use pyo3::{exceptions::PyOSError, prelude::*};

/// The error as Python's own `open` would raise it, with its number and the file's name.
pub fn os_error(py: Python<'_>, error: &io::Error, path: &Path) -> PyErr {
    let text = error.to_string();
    let (cause, path) = (text.split(" (os error").next().unwrap_or(&text).to_owned(), path.as_os_str().to_owned());
    match error.raw_os_error() {
        // On Windows the number is the system's own, which goes last and from which Python works out `errno`.
        Some(number) if cfg!(windows) => PyOSError::new_err((0, cause, path, number)),
        Some(number) => PyOSError::new_err((number, cause, path)),
        None => {
            let class = PyErr::from(io::Error::from(error.kind())).get_type(py);
            PyErr::from_type(class, format!("{}: {cause}", path.display()))
        }
    }
}

/// Makes or replaces a file, by way of a draft in the folder `drafts`.
#[pyfunction]
pub fn replace_file(py: Python<'_>, path: PathBuf, data: &[u8], drafts: PathBuf) -> PyResult<()> {
    let outcome = py.detach(|| files::replace(&path, Some(&drafts), |file| file.write_all(data)));
    outcome.map_err(|error| os_error(py, &error, &path))
}

/// As [`replace_file`], but raises `FileExistsError` if the name is taken.
#[pyfunction]
pub fn create_file(py: Python<'_>, path: PathBuf, data: &[u8], drafts: PathBuf) -> PyResult<()> {
    let outcome = py.detach(|| files::create(&path, Some(&drafts), |file| file.write_all(data)));
    outcome.map_err(|error| os_error(py, &error, &path))
}
