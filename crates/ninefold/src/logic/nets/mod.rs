//! Forcing chains and nets: assume a candidate, and follow the consequences.
//!
//! The other finders look for a shape. This one has none to look for: it tries every assumption, and keeps what the
//! results prove. That makes it the last resort of hints, and the source of all the highest ratings.
//!
//! # Terms
//!
//! A **node** is a candidate, and a **literal** says that a node is true ("on") or false ("off"). A **group** is a set
//! of nodes of which exactly one is true: the candidates of a cell, or the places of a digit in a house. The nodes that
//! share a group with a node are its **rivals**. The [`CandidateGraph`] numbers all of these for one board.
//!
//! A **run** assumes one literal and propagates it by two rules. A true node makes its rivals false. When all nodes of
//! a group but one are false, that one is true. Each literal that is reached is a **fact**, and remembers its cause. A
//! run ends in a **clash** if some node comes out both true and false, and it **stalls** if the rules give no more.
//!
//! A [`NetSearch`] makes a run for each assumption, and draws conclusions in two ways. If a run clashes, its assumption
//! is wrong. If the runs from all cases reach the same fact, that fact holds; the cases are the nodes of a group, or
//! one node's being true and its being false. The proof is found by walking back from the last fact through the
//! causes, and the proof with the fewest facts is given first.
//!
//! # An example
//!
//! These are five groups on the board of the lesson on forcing nets:
//!
//! ```text
//! 9 in box 1     r1c3 r3c2 r3c3        cell r9c7     8 9
//! 4 in row 3     r3c3 r3c7             8 in row 9    r9c3 r9c6 r9c7 r9c8
//! 8 in column 3  r1c3 r3c3 r9c3
//! ```
//!
//! Assume that r3c7 is 9. The run reaches many facts, of which the proof needs these:
//!
//! ```text
//! depth  fact                   cause
//!   1    r3c7 is 9              the assumption
//!   2    r3c2, r3c3 are not 9   rivals in row 3
//!   2    r3c7 is not 4          a rival in the cell
//!   2    r9c7 is not 9          a rival in column 7
//!   3    r1c3 is 9              the last 9 in box 1
//!   3    r3c3 is 4              the last 4 in row 3
//!   3    r9c7 is 8              the last candidate of the cell
//!   4    r1c3, r3c3 are not 8   rivals in their cells
//!   4    r9c3 is not 8          a rival in row 9
//!   5    r9c3 is 8              the last 8 in column 3
//! ```
//!
//! The last two facts clash, so 9 is removed from r3c7. The proof is a *net* because some facts have two causes, such
//! as the last one. In a *chain* each fact has one, so only the groups that had two nodes to begin with may make a node
//! true. [`Propagation`] chooses between the two.
//!
//! ```
//! use ninefold::Technique;
//!
//! let lesson = Technique::ForcingNet.lesson();
//! let text = lesson.step().text(&lesson.board());
//! assert!(text.starts_with("Suppose that r3c7 is 9.") && text.contains("But r9c3 can't be 8"));
//! ```
//!
//! # Nesting
//!
//! On the hardest boards every run stalls before it proves anything. A search may then be given a *lemma finder*, which
//! looks at the board under the assumption for an elimination, a **lemma**, that lets the [`StalledRun`] go on. It
//! tries simple patterns first. After those it may make a whole search of its own, and the proof is then a *nested*
//! net. Nesting deep enough refutes any false candidate, which is why every proper puzzle can be explained.
//!
//! # Files
//!
//! Each file uses only those before it: [`graph`], [`run`], [`stalled`] and [`patterns`] follow one assumption;
//! [`plan`], [`tracer`] and [`search`] compare the runs; [`findings`] makes lemmas of the conclusions, and [`net`] makes
//! steps of them; and [`mod@find`] chooses the searches for hints. The rater chooses its own.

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
