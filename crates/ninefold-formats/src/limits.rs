//! The limits that keep time and memory bounded on any input.

/// The longest line of plain text or CSV. A longer one is a bad record.
pub const MAX_LINE_BYTES: usize = 64 << 10;

/// The largest JSON value or XML tag. A list at the top of a JSON file is read item by item, and may be any size.
pub const MAX_RECORD_BYTES: usize = 8 << 20;

/// The most puzzles in one JSON value.
pub const MAX_RECORD_PUZZLES: usize = 100_000;

/// How deep in a JSON value a puzzle may lie.
pub const MAX_NESTING: usize = 16;

/// How far the next puzzle is looked for, before the input is given up.
pub const MAX_SKIPPED_BYTES: usize = 16 << 20;

/// Past this many bytes, gzip data may not have grown more than [`MAX_EXPANSION`] times.
pub const FREE_EXPANSION_BYTES: u64 = 96 << 20;

/// Real collections grow less than twenty times when they are unpacked.
pub const MAX_EXPANSION: u64 = 100;
