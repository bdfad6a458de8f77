//! Lessons, and positions to try them on.

use ninefold::game::StepView;
use ninefold::generate::{Generator, Order};
use ninefold::logic::{Claim, Description, Review, Uniqueness};
use ninefold::{Board, Isomorphism, Level, Position, Solver, Step, Symmetry, Technique};
use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;
use serde::Serialize;
use tsify::Tsify;

use crate::Outcome;
use crate::puzzles::{PuzzleView, snapshot_of};

#[derive(Serialize, Tsify)]
pub(crate) struct LessonView {
    technique: Technique,
    title: &'static str,
    level: Level,
    look_for: &'static str,
    why: &'static str,
}

#[derive(Serialize, Tsify)]
pub(crate) struct GlossaryEntry {
    word: &'static str,
    meaning: &'static str,
}

/// A position in which a technique applies. Its puzzle can be played from there.
#[derive(Serialize, Tsify)]
pub(crate) struct Exercise {
    #[serde(flatten)]
    step: StepView,
    puzzle: PuzzleView,
}

#[derive(Serialize, Tsify)]
pub(crate) struct ReviewView {
    reply: String,
    /// The step that the player has found, if any.
    step: Option<Description>,
}

impl Exercise {
    fn new(board: &Board, step: &Step) -> Self {
        Self { step: StepView::new(board, step), puzzle: PuzzleView::new(&board.position().into()) }
    }
}

pub(crate) fn all() -> Vec<LessonView> {
    let view = |technique: Technique| {
        let ninefold::logic::Lesson { look_for, why, .. } = technique.lesson();
        LessonView { technique, title: technique.title(), level: technique.level(), look_for, why }
    };
    Technique::ALL.iter().copied().map(view).collect()
}

pub(crate) fn glossary() -> Vec<GlossaryEntry> {
    ninefold::logic::Lesson::GLOSSARY.iter().map(|&(word, meaning)| GlossaryEntry { word, meaning }).collect()
}

/// The lesson's example, or with a seed an isomorph of it.
pub(crate) fn example(technique: Technique, seed: Option<u64>) -> Outcome<Exercise> {
    let mut position = technique.lesson().example;
    if let Some(seed) = seed {
        let shuffle = Isomorphism::random(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
        position =
            Position::with_candidates(shuffle.grid(position.grid()), &shuffle.candidates(&position.all_candidates()));
    }
    let board = Board::new(&position, Uniqueness::OfGivens);
    Ok(Exercise::new(&board, &board.next_step(&[technique]).ok_or("the example has no such step")?))
}

pub(crate) fn practice(technique: Technique, seed: u64) -> Outcome<Exercise> {
    let order = Order { techniques: vec![technique], symmetry: Symmetry::None, ..Order::default() };
    let made = Generator::new(order, seed)?.puzzle(0)?;
    let (board, step) = made.practice(technique).ok_or("the puzzle has no such position")?;
    Ok(Exercise::new(&board, &step))
}

/// Marks an answer to the exercise whose puzzle has this source.
pub(crate) fn review(source: &str, technique: Technique, claim: Claim) -> Outcome<ReviewView> {
    let snapshot = snapshot_of(source)?;
    let board = Board::new(&snapshot.position(), Uniqueness::OfGivens);
    let review = board.review(technique, claim, Solver::Fast.solve(snapshot.sudoku()).proper()?);
    let step = if let Review::Found(step) = &review { Some(step.describe(&board)) } else { None };
    Ok(ReviewView { reply: review.reply(claim), step })
}
