//! Reads a pattern of cells, from its own text or from a file.

use std::{fs::File, io::Read};

use ninefold::CellSet;
use ninefold_formats::read_pattern;

/// This is far more than any drawing of 81 cells takes.
const MOST_BYTES: u64 = 64 << 10;

/// A file that exists wins over a pattern of the same spelling.
pub fn read(argument: &str) -> Result<CellSet, String> {
    let Ok(file) = File::open(argument) else {
        return read_pattern(argument).map_err(|cause| format!("it is no readable file, and as a pattern: {cause}"));
    };
    let mut text = String::new();
    file.take(MOST_BYTES).read_to_string(&mut text).map_err(|error| error.to_string())?;
    read_pattern(&text)
}
