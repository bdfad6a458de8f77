//! A short lesson for each technique, with an example.

mod words;

use crate::board::{Classic, Digit, Geometry, Grid, Position};
use crate::logic::{Board, Step, Technique, Uniqueness};

/// A line for each technique, as `cargo xtask examples` writes it: the name, 81 cells in which `a` to `i` are the
/// entries 1 to 9, and a word for each ban, such as `r1c2-5`. The givens of each have one solution.
const EXAMPLES: &str = include_str!("lessons/examples.txt");

/// How to spot a technique, and why it is sound.
///
/// ```
/// use ninefold::Technique;
///
/// let lesson = Technique::XWing.lesson();
/// println!("{}\n{}\n{}", lesson.look_for, lesson.why, lesson.step().text(&lesson.board()));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lesson {
    /// Its subject.
    pub technique: Technique,
    /// The pattern, and what it lets a player do.
    pub look_for: &'static str,
    /// The argument, for any position.
    pub why: &'static str,
    /// A position in a proper puzzle where the technique applies.
    pub example: Position,
}

impl Lesson {
    /// The words that lessons use without explaining them, and their meanings.
    pub const GLOSSARY: &'static [(&'static str, &'static str)] = &words::GLOSSARY;

    /// The example, laid out for its step.
    pub fn board(&self) -> Board {
        Board::new(&self.example, Uniqueness::OfGivens)
    }

    /// The example's step, which applies to [`Lesson::board`].
    ///
    /// # Panics
    ///
    /// If the example has been changed to one where the technique doesn't apply.
    pub fn step(&self) -> Step {
        self.board().next_step(&[self.technique]).expect("an example has a step of its technique")
    }
}

impl Technique {
    /// Its lesson.
    pub fn lesson(self) -> Lesson {
        let line = EXAMPLES.lines().find_map(|line| line.strip_prefix(self.name())?.strip_prefix(' '));
        let (look_for, why) = words::of(self);
        Lesson {
            technique: self,
            look_for,
            why,
            example: line.and_then(parse).expect("every technique has an example"),
        }
    }
}

fn parse(line: &str) -> Option<Position> {
    let (mut words, mut grid) = (line.split(' '), Grid::EMPTY);
    for (cell, symbol) in Classic.cells().iter().zip(words.next()?.bytes()) {
        match symbol {
            b'.' => {}
            b'a'..=b'i' => grid.set_entry(cell, Digit::new(symbol - b'a' + 1)?),
            _ => grid.set_given(cell, Digit::from_char(symbol.into())?),
        }
    }
    let mut position = Position::new(grid);
    for ban in words {
        let (cell, digits) = ban.split_once('-')?;
        for digit in digits.chars() {
            position.ban(cell.parse().ok()?, Digit::from_char(digit)?);
        }
    }
    Some(position)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Mistake, Solver};

    #[test]
    fn every_example_is_a_proper_position_with_a_sound_step_of_its_technique() {
        for &technique in Technique::ALL {
            let lesson = technique.lesson();
            let verdict = Solver::Fast.solve(lesson.example.grid());
            let (mut board, step) = (lesson.board(), lesson.step());
            assert_eq!(step.technique, technique);
            assert!(step.verify(&board).is_ok(), "{technique}");
            step.apply(&mut board);
            assert_ne!(board, lesson.board(), "{technique}");
            assert_eq!(Mistake::all(&board.position(), verdict.proper().unwrap()), [], "{technique}");
        }
    }
}
