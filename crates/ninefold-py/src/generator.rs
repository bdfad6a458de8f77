//! Puzzles to order.

use ninefold::generate::{self, Order};
use ninefold::{Level, Rating, Symmetry, Technique};
use numpy::PyReadwriteArrayDyn;
use pyo3::prelude::*;

use crate::chunk::{Row, rows};
use crate::errors::{gave_up, value_error};
use crate::grid::PyGrid;
use crate::threads::{self, Threads};
use crate::vocabulary::{Named, Unsigned, unnamed};

#[pyclass(module = "ninefold._native", frozen)]
pub struct Generator(generate::Generator);

#[pymethods]
impl Generator {
    #[new]
    fn new(
        seed: Unsigned<u64>,
        level: Option<Named<Level>>,
        rating: Option<(Named<Rating>, Named<Rating>)>,
        techniques: Vec<Named<Technique>>,
        givens: Option<(Unsigned<usize>, Unsigned<usize>)>,
        symmetry: Option<Named<Symmetry>>,
        pattern: Option<&str>,
    ) -> PyResult<Self> {
        let pattern = pattern.map(ninefold_formats::read_pattern).transpose().map_err(value_error)?;
        let order = Order {
            level: level.map(|level| level.0),
            ratings: rating.map(|(low, high)| low.0..=high.0),
            techniques: unnamed(techniques),
            givens: givens.map(|(low, high)| low.0..=high.0),
            ..Order::laid_out(symmetry.map(|symmetry| symmetry.0), pattern).map_err(value_error)?
        };
        generate::Generator::new(order, seed.0).map(Self).map_err(value_error)
    }

    fn puzzle(&self, py: Python<'_>, skip: Unsigned<u64>) -> PyResult<PyGrid> {
        let numbers = skip.0..end(skip.0, 1)?;
        let made = threads::without_lock(py, |cancel| self.0.puzzles_while(numbers, cancel).next())?;
        made.map(|made| PyGrid(made.puzzle())).map_err(gave_up)
    }

    /// Fills the arrays with the puzzles from number `skip` on, and their solutions.
    fn fill(
        &self,
        skip: Unsigned<u64>,
        mut puzzles: PyReadwriteArrayDyn<'_, u8>,
        mut solutions: PyReadwriteArrayDyn<'_, u8>,
        threads: Threads,
    ) -> PyResult<()> {
        let py = puzzles.py();
        let (puzzles, solutions): (&mut [Row], &mut [Row]) = (rows(&mut puzzles)?, rows(&mut solutions)?);
        end(skip.0, puzzles.len())?;
        let size = threads.chunk_size(puzzles.len(), 1..=2048);
        let chunks = puzzles.chunks_mut(size).zip(solutions.chunks_mut(size)).enumerate();
        threads.run(py, chunks, |(number, (puzzles, solutions)), cancel| {
            let start = skip.0 + (number * size) as u64;
            let series = self.0.puzzles_while(start..start + puzzles.len() as u64, cancel);
            for ((puzzle, solution), made) in puzzles.iter_mut().zip(solutions).zip(series) {
                let made = made.map_err(gave_up)?;
                (*puzzle, *solution) = (made.puzzle().to_values(), made.solution().to_values());
            }
            Ok(())
        })
    }
}

/// Each level once, by its proper name, in the order of its first mention.
#[pyfunction]
pub fn distinct_levels(levels: Vec<Named<Level>>) -> Vec<&'static str> {
    let levels = unnamed(levels);
    let distinct = levels.iter().enumerate().filter(|&(place, level)| !levels[..place].contains(level));
    distinct.map(|(_, level)| level.name()).collect()
}

fn end(first: u64, count: usize) -> PyResult<u64> {
    first.checked_add(count as u64).ok_or_else(|| value_error("a seed does not have that many puzzles"))
}
