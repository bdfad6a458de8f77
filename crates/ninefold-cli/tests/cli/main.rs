//! End-to-end tests, which run the binary.

mod answers;
mod collections;
mod count;
#[cfg(target_os = "linux")]
mod docs;
mod explain;
#[cfg(target_os = "linux")]
mod faults;
mod generate;
#[cfg(target_os = "linux")]
mod golden;
mod hint;
mod inputs;
mod manual;
#[cfg(target_os = "linux")]
mod play;
mod print;
mod rate;
mod reports;
mod select;
mod solve;
mod streams;
mod support;
mod techniques;
#[cfg(target_os = "linux")]
mod terminal;
