//! A book, laid out.

use std::{ops::ControlFlow, path::PathBuf};

use ninefold::Cancel;
use ninefold_formats::files;
use ninefold_print::{Entry, Options, Progress};
use pyo3::{exceptions::PyTypeError, prelude::*, types::PyDict};

use crate::errors::{noted, value_error};
use crate::files::os_error;
use crate::proper::improper;
use crate::vocabulary::{Named, Unsigned};
use crate::{input::Input, threads};

#[pyclass(module = "ninefold._native", frozen)]
pub struct Book(ninefold_print::Book);

fn set(options: &mut Options, key: &str, value: &Bound<'_, PyAny>) -> PyResult<()> {
    match key {
        "title" => options.title = value.extract()?,
        "title_page" => options.title_page = value.extract()?,
        "subtitle" => options.subtitle = value.extract()?,
        "paper" => options.paper = value.extract::<Named<_>>()?.0,
        "margin" => options.margin = Some(value.extract::<Named<_>>()?.0),
        "gutter" => options.gutter = value.extract::<Named<_>>()?.0,
        "per_page" => options.per_page = value.extract::<Unsigned<_>>()?.0,
        "levels" => options.levels = value.extract()?,
        "answers" => options.answers = value.extract()?,
        "pencil_marks" => options.pencil_marks = value.extract()?,
        "allow_duplicates" => options.allow_duplicates = value.extract()?,
        _ => return Err(PyTypeError::new_err(format!("unexpected keyword '{key}'"))),
    }
    Ok(())
}

fn options(design: &Bound<'_, PyDict>) -> PyResult<Options> {
    let mut options = Options::default();
    for (key, value) in design {
        set(&mut options, key.extract()?, &value)
            .map_err(|error| noted(design.py(), error, format!("while processing '{key}'")))?;
    }
    options.check().map(|()| options).map_err(value_error)
}

/// A report of progress that stops the work when it is cancelled.
fn until(cancel: Cancel<'_>) -> impl Fn(Progress) -> ControlFlow<()> {
    move |_| cancel.proceed()
}

#[pymethods]
impl Book {
    #[classattr]
    const MOST_PUZZLES: usize = ninefold_print::Book::MOST_PUZZLES;

    #[new]
    fn new(py: Python<'_>, puzzles: Vec<Input>, design: &Bound<'_, PyDict>) -> PyResult<Self> {
        let options = options(design)?;
        let entries = threads::without_lock(py, |cancel| {
            let entry = |(index, puzzle): (usize, &Input)| Entry::new(puzzle.puzzle()).map_err(|cause| (index, cause));
            let wanted = puzzles.iter().take_while(|_| !cancel.is_requested());
            Some(wanted.enumerate().map(entry).collect::<Result<Vec<_>, _>>())
        })?;
        let entries = entries.map_err(|(index, cause)| {
            noted(py, improper(cause, &puzzles[index]), format!("in the puzzle at index {index}"))
        })?;
        let book = threads::without_lock(py, |cancel| {
            Some(ninefold_print::Book::new_with_progress(entries, options, until(cancel)))
        })?;
        book.map(Self).map_err(value_error)
    }

    fn page_count(&self) -> usize {
        self.0.page_count()
    }

    fn pdf(&self, py: Python<'_>) -> PyResult<Vec<u8>> {
        threads::without_lock(py, |cancel| self.0.pdf_with_progress(until(cancel)).ok())
    }

    /// Writes the file whole or not at all. `format` is `pdf` or `svg`.
    fn save(&self, py: Python<'_>, path: PathBuf, format: &str) -> PyResult<()> {
        let outcome = threads::without_lock(py, |cancel| {
            Some(files::replace(&path, None, |file| match format {
                "svg" => self.0.write_svg(file, until(cancel)),
                _ => file.write_all(&self.0.pdf_with_progress(until(cancel))?),
            }))
        })?;
        outcome.map_err(|error| os_error(py, &error, &path))
    }

    fn svg(&self, py: Python<'_>, page: Option<Unsigned<usize>>) -> PyResult<String> {
        let Some(Unsigned(page)) = page else {
            let mut text = Vec::new();
            threads::without_lock(py, |cancel| Some(self.0.write_svg(&mut text, until(cancel))))??;
            return String::from_utf8(text).map_err(value_error);
        };
        let svg = py.detach(|| self.0.page_svg(page));
        svg.ok_or_else(|| value_error(format!("the book's pages are 1 to {}", self.0.page_count())))
    }
}
