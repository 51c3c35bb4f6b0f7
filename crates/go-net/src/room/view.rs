//! All that there is to see of a room at one moment.

use super::saved::Saved;
use crate::address::Route;
use crate::board::BoardView;
use crate::chat::Chat;
use crate::code::Invitation;
use crate::ending::Ending;
use crate::game::GameView;
use crate::wire::{HOST, LineId, PersonId};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub enum Status {
    #[default]
    Connecting,
    /// The host has no guest.
    Waiting,
    /// The guest waits to be let in.
    Knocking,
    /// With several guests, the route is by relay if any of theirs is.
    Connected(Route),
    /// The connection is lost, and is being sought again.
    Away,
    Ended(Ending),
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub enum Door {
    #[default]
    Closed,
    Opening,
    Open(Invitation),
    Expired,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Knock {
    pub line: LineId,
    pub name: String,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct View {
    pub is_host: bool,
    pub own_id: PersonId,
    pub status: Status,
    pub is_relay_down: bool,
    /// The name of the host or, for the host, of the guest who plays.
    pub friend: String,
    pub door: Door,
    pub knocks: Vec<Knock>,
    /// The last guest to go for good while the room went on.
    pub departure: Option<(String, Ending)>,
    pub game: Option<GameView>,
    pub board: Option<BoardView>,
    pub chat: Chat,
    /// What it takes to go on, for as long as a game is unfinished.
    pub saved: Option<Saved>,
}

impl View {
    pub fn ending(&self) -> Option<&Ending> {
        if let Status::Ended(ending) = &self.status { Some(ending) } else { None }
    }

    pub fn has_control(&self) -> bool {
        let is_own = |board: &BoardView| {
            board.roster.control == self.own_id && (self.is_host || self.own_id != HOST)
        };
        self.board.as_ref().is_some_and(is_own)
    }
}
