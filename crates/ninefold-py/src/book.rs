//! A book, laid out.

use ninefold_print::{Entry, Options};
use pyo3::{exceptions::PyTypeError, prelude::*, types::PyDict};

use crate::errors::{improper, value_error};
use crate::vocabulary::{Named, Whole};
use crate::{crew, input::Input};

#[pyclass(module = "ninefold._native", frozen)]
pub struct Book(ninefold_print::Book);

fn options(design: &Bound<'_, PyDict>) -> PyResult<Options> {
    let mut options = Options::default();
    for (key, value) in design {
        match key.extract::<&str>()? {
            "title" => options.title = value.extract()?,
            "title_page" => options.title_page = value.extract()?,
            "subtitle" => options.subtitle = value.extract()?,
            "paper" => options.paper = value.extract::<Named<_>>()?.0,
            "margin" => options.margin = Some(value.extract::<Named<_>>()?.0),
            "gutter" => options.gutter = value.extract::<Named<_>>()?.0,
            "per_page" => options.per_page = value.extract::<Whole<_>>()?.0,
            "levels" => options.levels = value.extract()?,
            "answers" => options.answers = value.extract()?,
            "pencil_marks" => options.pencil_marks = value.extract()?,
            "allow_duplicates" => options.allow_duplicates = value.extract()?,
            key => return Err(PyTypeError::new_err(format!("unexpected keyword '{key}'"))),
        }
    }
    options.title_page |= !options.subtitle.is_empty();
    options.check().map(|()| options).map_err(value_error)
}

#[pymethods]
impl Book {
    #[new]
    fn new(py: Python<'_>, puzzles: Vec<Input>, design: &Bound<'_, PyDict>) -> PyResult<Self> {
        let options = options(design)?;
        let entries = crew::alone(py, |is_wanted| {
            let entry = |puzzle: &Input| Entry::new(puzzle.puzzle()).map_err(|cause| improper(cause, puzzle));
            Some(puzzles.iter().take_while(|_| is_wanted()).map(entry).collect::<PyResult<Vec<_>>>())
        })??;
        py.detach(|| ninefold_print::Book::new(entries, options)).map(Self).map_err(value_error)
    }

    fn page_count(&self) -> usize {
        self.0.page_count()
    }

    fn pdf(&self, py: Python<'_>) -> Vec<u8> {
        py.detach(|| self.0.pdf())
    }

    fn svg(&self, py: Python<'_>, page: Option<Whole<usize>>) -> PyResult<String> {
        let svg = py.detach(|| page.map_or_else(|| Some(self.0.svg()), |page| self.0.page_svg(page.0)));
        svg.ok_or_else(|| value_error(format!("the book's pages are 1 to {}", self.0.page_count())))
    }
}
