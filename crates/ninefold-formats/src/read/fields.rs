//! A record's solution and attempt. They stay text until someone asks for them, since most commands never do.

use ninefold::Grid;

use super::text::only_record;
use crate::batch::Record;
use crate::error::Cause;

impl Record<'_> {
    /// The solution that came with the puzzle, or why it is no grid. Nothing has checked that it is right.
    pub fn solution(&self) -> Option<Result<Grid, Cause>> {
        Some(self.labels().solution).filter(|text| !text.is_empty()).map(parse)
    }

    /// Someone's try at a solution, from a field named `attempt`, or why it is no grid.
    pub fn attempt(&self) -> Option<Result<Grid, Cause>> {
        Some(self.labels().attempt).filter(|text| !text.is_empty()).map(parse)
    }
}

/// A reply may give the puzzle again before its answer.
fn parse(text: &str) -> Result<Grid, Cause> {
    let answer = |record: Record<'_>| record.solution().unwrap_or(Ok(record.grid().to_givens()));
    only_record(text, answer, |snapshot| Ok(snapshot.grid().to_givens())).map_err(|(_, cause)| cause)?
}
