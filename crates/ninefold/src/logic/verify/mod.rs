//! The checker.

/// A flaw.
pub struct Flaw;
