//! Turns the conclusions of an inner search into lemmas for the stalled run that it is nested in.

use super::plan::{Conclusion, Reason};
use super::search::NetSearch;
use super::stalled::Finding;
use crate::board::CandidateSet;
use crate::logic::Technique;

impl NetSearch {
    /// The conclusions, the smallest proof first, without those that remove nothing new.
    pub(crate) fn findings(&mut self) -> Vec<Finding> {
        let (mut findings, mut removed) = (Vec::new(), CandidateSet::EMPTY);
        for conclusion in self.conclusions() {
            let eliminations = self.eliminations(&conclusion) - removed;
            if !eliminations.is_empty() {
                let (scope, proof_hash) = self.scope_and_hash(&conclusion);
                findings.push(Finding {
                    technique: Technique::ForcingNet,
                    eliminations,
                    scope,
                    size: conclusion.size,
                    proof_hash,
                });
                removed |= eliminations;
            }
        }
        findings
    }

    /// The candidates whose absence a proof may rely on, and a hash of its facts.
    fn scope_and_hash(&mut self, conclusion: &Conclusion) -> (CandidateSet, u64) {
        let (mut scope, mut proof_hash) = (CandidateSet::EMPTY, 0);
        if let Reason::Cell(group) | Reason::House(group) = conclusion.reason {
            self.graph.add_scope(group, &mut scope);
        }
        for (assumption, end) in self.branches(conclusion) {
            let run = &self.runs[assumption.index()];
            for &fact in self.tracer.trace(&self.graph, run, end, usize::MAX) {
                proof_hash = self.graph.hash_with(proof_hash, fact);
                match run.lemma(fact) {
                    Some(lemma) => scope |= lemma.scope,
                    None if fact.is_on() && fact != assumption => {
                        self.graph.add_scope(run.fact(fact).cause, &mut scope)
                    }
                    None => {}
                }
            }
        }
        (scope, proof_hash)
    }
}
