//! Traces a fact back to the assumption of its run.

use super::graph::{CandidateGraph, Literal};
use super::run::Run;

/// The working memory for tracing, which is reused from one proof to the next.
#[derive(Default)]
pub(super) struct Tracer {
    /// For each literal, the number of the last trace that met it. Numbering the traces saves clearing this list.
    seen: Vec<u32>,
    traces: u32,
    /// The facts of the last trace.
    pub(super) facts: Vec<Literal>,
}

impl Tracer {
    /// Lists a fact and all that it follows from, but stops once there are more than `most`.
    #[inline]
    pub(super) fn trace(&mut self, graph: &CandidateGraph, run: &Run, end: Literal, most: usize) -> &[Literal] {
        if self.seen.len() < 2 * graph.len() || self.traces == u32::MAX {
            self.seen = vec![0; 2 * graph.len()];
            self.traces = 0;
        }
        self.traces += 1;
        self.facts.clear();
        self.facts.push(end);
        self.seen[end.index()] = self.traces;
        let mut next = 0;
        while next < self.facts.len() && self.facts.len() <= most {
            run.parents(graph, self.facts[next], |parent| {
                if self.seen[parent.index()] != self.traces {
                    self.seen[parent.index()] = self.traces;
                    self.facts.push(parent);
                }
            });
            next += 1;
        }
        &self.facts
    }
}
