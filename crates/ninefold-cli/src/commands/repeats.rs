//! Finds the puzzles that are equivalent to earlier ones.

use std::{
    collections::HashSet,
    sync::{Condvar, Mutex},
};

use ninefold::Grid;
use ninefold_formats::{Batch, Record};

/// Each good record's canonical form. A pencil-mark puzzle has none.
pub fn forms(batch: &Batch) -> Vec<Option<Grid>> {
    let form = |record: Record<'_>| record.marks().is_none().then(|| record.givens().canonical());
    batch.records().flatten().map(form).collect()
}

/// The canonical form of each good record's solution. Only a proper puzzle has one.
pub fn solution_forms(batch: &Batch) -> Vec<Option<Grid>> {
    batch.solve().iter().map(|verdict| Some(verdict.solution()?.to_givens().canonical())).collect()
}

/// The forms met so far. Batches take turns at it in input order, so that the same puzzle is first on any threads.
#[derive(Default)]
pub struct Seen {
    /// The batch whose turn it is, and the forms of those before it.
    state: Mutex<(u64, HashSet<Grid>)>,
    turn_ended: Condvar,
}

impl Seen {
    /// Whether each form has been met before. Every batch of the run must come here, or later ones wait for ever.
    pub fn repeats(&self, batch: u64, forms: &[Option<Grid>]) -> Vec<bool> {
        let turn = self.state.lock().and_then(|state| self.turn_ended.wait_while(state, |(due, _)| *due != batch));
        let (due, seen) = &mut *turn.expect("a panic ends the process");
        *due += 1;
        self.turn_ended.notify_all();
        forms.iter().map(|form| form.is_some_and(|form| !seen.insert(form))).collect()
    }
}
