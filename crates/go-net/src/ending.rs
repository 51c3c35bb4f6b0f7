//! Why two programs part for good.

use serde::{Deserialize, Serialize};

/// The reason that one side gives the other.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
pub enum Farewell {
    #[error("the invitation was declined")]
    Declined,
    #[error("the code has been used, or has expired")]
    Used,
    #[error("the host did not let you in")]
    Refused,
    #[error("the host has removed you")]
    Removed,
    #[error("the board has all the guests that it can take")]
    Full,
    #[error("the two programs speak different versions of the protocol")]
    Version,
    #[error("a message broke the rules of the game or of the protocol")]
    Foul,
    #[error("too many messages came")]
    Flood,
    /// Also any reason that only a newer Igo knows.
    #[error("the other side has left")]
    #[serde(other)]
    Left,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Ending {
    #[error("{0}")]
    Told(Farewell),
    /// This side has ended it.
    #[error("{0}")]
    Gave(Farewell),
    #[error("nobody answers: the code is wrong, used or expired, or the host is gone")]
    NoAnswer,
    #[error("the relay cannot be reached")]
    RelayDown,
    #[error("the code needs a relay, and this Igo is set to stay on its own network")]
    RelayForbidden,
    #[error("{0}")]
    Failed(String),
}

impl Ending {
    /// What the other side is to be told.
    pub(crate) fn farewell(&self) -> Option<Farewell> {
        if let &Ending::Gave(farewell) = self { Some(farewell) } else { None }
    }
}

/// Notes what was wrong with a message, for whoever is to find out why a game ended.
pub(crate) fn foul(what: &str) -> Farewell {
    log::warn!("the other side sent {what}");
    Farewell::Foul
}
