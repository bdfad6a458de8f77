//! Forcing chains and nets: assume a candidate, and follow the consequences.

mod find;
mod findings;
mod graph;
mod net;
mod patterns;
mod plan;
mod run;
mod search;
mod stalled;
mod tracer;

pub(super) use find::find;
pub(crate) use graph::{CandidateGraph, Group, Literal, Node};
pub(super) use net::{Because, Fact, Net, Shape};
pub(crate) use plan::{FalseAssumptions, Plan, Proofs};
pub(crate) use run::Propagation;
pub(crate) use search::NetSearch;
pub(crate) use stalled::{Finding, StalledRun};
