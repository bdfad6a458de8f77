//! JSON and XML are read a piece at a time, such as one object or one tag, and not by lines.

use crate::error::BadRecord;

/// What came of reading the next piece of JSON or XML.
pub(super) enum Piece {
    /// This many bytes have been read.
    Taken(usize),
    /// The piece goes on past the text. If the text ends there, this is the fault.
    Partial(BadRecord),
    /// This many bytes are one malformed record, and the next record may follow them.
    Skipped(usize, BadRecord),
}
