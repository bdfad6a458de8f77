//! The words for every step, apart from the searches. A file for each family.

mod als;
mod basics;
mod chains;
mod colors;
mod fish;
mod lessons;
mod nets;
mod phrases;
mod uniqueness;

pub use lessons::Lesson;
