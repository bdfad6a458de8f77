//! `ninefold._native`: the engine, for the Python package in `python/ninefold`.
//!
//! The classes here are public. The functions are not: the package wraps them, allocates the arrays that they fill, and
//! turns their JSON into its own records.

mod batch;
mod book;
mod chunk;
mod errors;
mod extract;
mod files;
mod generator;
mod grid;
mod input;
mod position;
mod proper;
mod single;
mod step;
mod text;
mod threads;
mod vocabulary;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::batch::{
        any_each, canon_each, count_each, explain_each, level_each, minimize_each, rate_each, shuffle_each, solve_each,
    };
    #[pymodule_export]
    use crate::book::Book;
    #[pymodule_export]
    use crate::files::{create_file, replace_file};
    #[pymodule_export]
    use crate::generator::{Generator, distinct_levels};
    #[pymodule_export]
    use crate::grid::PyGrid;
    #[pymodule_export]
    use crate::position::PyPosition;
    #[pymodule_export]
    use crate::single::{Solutions, canon, check, count, explain, hint, level, minimize, rate, shuffle, solve};
    #[pymodule_export]
    use crate::step::PyStep;
    #[pymodule_export]
    use crate::text::{files_in, looks_like_puzzle, pack, read, read_lines, read_packed, to_lines, write};
    #[pymodule_export]
    use crate::vocabulary::{cells, houses, names};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
