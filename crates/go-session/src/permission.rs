//! What an input may need leave for.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Permission {
    Move,
    Browse,
    /// To write a comment.
    Annotate,
    /// To change the document on show, which may be a try-out.
    Edit,
    /// To change the record itself, or to go to another of its games.
    UseRecord,
    UseEngine,
    /// To try moves out on a copy of the record, or ask the solver about it.
    LookAside,
    /// To make the moves of a try-out a part of the record.
    KeepTryOut,
    /// To begin something else, which would drop the moves of a try-out.
    LeaveTryOut,
    Pause,
}
