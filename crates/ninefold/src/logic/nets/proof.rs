//! Traces a conclusion back through its runs.

use super::run::Run;
use super::search::{Conclusion, Reason, Search};
use super::stall::Finding;
use super::web::{Literal, Web};
use crate::board::CandidateSet;
use crate::logic::Technique;

#[derive(Default)]
pub(super) struct Tracer {
    /// For each literal, the number of the last trace that met it.
    seen: Vec<u32>,
    traces: u32,
    /// The facts of the last trace.
    facts: Vec<Literal>,
    identities: Vec<u64>,
}

impl Tracer {
    /// Lists a fact and all that it follows from, but stops once there are more than `most`.
    #[inline]
    fn trace(&mut self, web: &Web, run: &Run, end: Literal, most: usize) -> &[Literal] {
        if self.seen.len() < 2 * web.len() || self.traces == u32::MAX {
            (self.seen, self.traces) = (vec![0; 2 * web.len()], 0);
        }
        self.traces += 1;
        self.facts.clear();
        self.facts.push(end);
        self.seen[end.index()] = self.traces;
        let mut next = 0;
        while next < self.facts.len() && self.facts.len() <= most {
            run.parents(web, self.facts[next], |parent| {
                if std::mem::replace(&mut self.seen[parent.index()], self.traces) != self.traces {
                    self.facts.push(parent);
                }
            });
            next += 1;
        }
        &self.facts
    }
}

impl Search {
    /// The branches of a proof, each as its assumption and its last fact.
    #[inline]
    pub(super) fn branches(&self, conclusion: &Conclusion) -> impl Iterator<Item = (Literal, Literal)> + use<> {
        let (cases, count) = self.cases(conclusion.reason, conclusion.literal);
        let clash = self.runs[cases[0].index()].clash.filter(|_| conclusion.reason == Reason::Contradiction);
        let literal = conclusion.literal;
        (0..count.max(2))
            .map(move |index| clash.map_or((cases[index], literal), |node| (cases[0], Literal::new(node, index == 0))))
    }

    /// The size of a proof, or any number above `bound` if it is larger than that.
    pub(super) fn measure(&mut self, conclusion: &Conclusion, bound: u32) -> u32 {
        let mut size = 0;
        self.tracer.identities.clear();
        for (assumption, end) in self.branches(conclusion) {
            let run = &self.runs[assumption.index()];
            size += self.tracer.trace(&self.web, run, end, (bound - size) as usize).len() as u32;
            if !run.lemmas.is_empty() {
                for lemma in self.tracer.facts.iter().filter_map(|&fact| run.lemma(fact)) {
                    if lemma.size > 0 && !self.tracer.identities.contains(&lemma.identity) {
                        self.tracer.identities.push(lemma.identity);
                        size += lemma.size;
                    }
                }
            }
            if size > bound {
                break;
            }
        }
        size
    }

    /// Whether a proof has another net in it.
    pub(super) fn is_nested(&mut self, conclusion: &Conclusion) -> bool {
        self.measure(conclusion, u32::MAX);
        !self.tracer.identities.is_empty()
    }

    /// The conclusions as help for a stalled run, the smallest first, without those that remove nothing new.
    pub(crate) fn findings(&mut self) -> Vec<Finding> {
        let (mut findings, mut removed) = (Vec::new(), CandidateSet::EMPTY);
        for conclusion in self.conclusions() {
            let eliminations = self.eliminations(&conclusion) - removed;
            if !eliminations.is_empty() {
                let (scope, identity) = self.footprint(&conclusion);
                findings.push(Finding {
                    technique: Technique::ForcingNet,
                    eliminations,
                    scope,
                    size: conclusion.size,
                    identity,
                });
                removed |= eliminations;
            }
        }
        findings
    }

    /// The candidates whose absence a proof may rely on, and a hash of its facts.
    fn footprint(&mut self, conclusion: &Conclusion) -> (CandidateSet, u64) {
        let (mut scope, mut identity) = (CandidateSet::EMPTY, 0);
        if let Reason::Cell(group) | Reason::House(group) = conclusion.reason {
            self.web.add_scope(group, &mut scope);
        }
        for (assumption, end) in self.branches(conclusion) {
            let run = &self.runs[assumption.index()];
            for &fact in self.tracer.trace(&self.web, run, end, usize::MAX) {
                identity = self.web.hash_with(identity, fact);
                match run.lemma(fact) {
                    Some(lemma) => scope |= lemma.scope,
                    None if fact.is_on() && fact != assumption => self.web.add_scope(run.fact(fact).cause, &mut scope),
                    None => {}
                }
            }
        }
        (scope, identity)
    }
}
