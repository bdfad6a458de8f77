//! Lessons.

/// A lesson.
pub struct Lesson;
