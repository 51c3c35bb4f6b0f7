//! What a link is started for.

use crate::address::Address;
use crate::code::Invitation;
use crate::room::Saved;
use crate::terms::Terms;

#[derive(Debug, Clone)]
pub enum Plan {
    Invite {
        terms: Terms,
        /// Whether the game is listed on this network, and a person is there to answer knocks.
        takes_knocks: bool,
    },
    Share {
        name: String,
    },
    Join {
        name: String,
        target: Target,
    },
    Resume(Saved),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Target {
    Code(Invitation),
    /// A room whose address is known. Unless we have a place in it, we knock.
    Room(Address),
}
