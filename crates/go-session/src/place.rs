//! Names for a place and a state, which stay true while the list of games changes.

use go_doc::{GameId, NodeId, Revision};

/// A node of the record, or of a copy such as a try-out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Place {
    /// Zero for the record; each copy has a number of its own.
    pub(crate) copy: u64,
    pub game: GameId,
    pub node: NodeId,
}

/// Changes whenever the game on show is another, or has been edited.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Stamp {
    pub(crate) copy: u64,
    pub(crate) game: GameId,
    pub(crate) revision: Revision,
}
