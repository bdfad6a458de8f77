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

/// The forms met so far. Batches take turns in input order, so threads never change which puzzle counts as first.
#[derive(Default)]
pub struct Seen {
    state: Mutex<State>,
    turn_ended: Condvar,
}

#[derive(Default)]
struct State {
    /// The number of the batch whose turn it is.
    turn: u64,
    /// The forms of the batches before that one.
    forms: HashSet<Grid>,
}

impl Seen {
    /// Whether each form has been met before. Every batch of the run must come here, or later ones wait for ever.
    pub fn repeats(&self, batch: u64, forms: &[Option<Grid>]) -> Vec<bool> {
        let state = self.state.lock().expect("a panic ends the process");
        let mut state =
            self.turn_ended.wait_while(state, |state| state.turn != batch).expect("a panic ends the process");
        let repeats = forms.iter().map(|form| form.is_some_and(|form| !state.forms.insert(form))).collect();
        state.turn += 1;
        self.turn_ended.notify_all();
        repeats
    }
}
