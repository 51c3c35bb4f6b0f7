//! The messages of version 1. Each is JSON after its length in four bytes, the highest first.
//!
//! A field or a type of message that is not known is ignored, so a later Igo may add either.

use serde::{Deserialize, Serialize};

use crate::address::Address;
use crate::board::{Change, Roster};
use crate::chat::ChatLine;
use crate::ending::{Farewell, foul};
use crate::game::{Event, Request};
use crate::keys::Tag;
use crate::limits;
use crate::terms::Terms;

pub const VERSION: u32 = 1;

/// Names a connection.
pub type LineId = u64;
/// Names a person in a room.
pub type PersonId = u32;
pub const HOST: PersonId = 0;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Message {
    /// The guest's first words, at the door and again in the room.
    Hello(Greeting),
    /// The door's answer.
    Address(Address),
    Welcome {
        #[serde(flatten)]
        greeting: Greeting,
        #[serde(default)]
        you: PersonId,
        /// For the guest who is to play.
        #[serde(default)]
        terms: Option<Box<Terms>>,
    },
    Bye {
        why: Farewell,
    },

    Ping,
    Pong {
        /// How many events the sender has.
        seen: usize,
        /// The milliseconds of the sender's present turn.
        spent: u64,
    },
    /// Sent while a ping waits behind a large record.
    Alive,

    Request(Request),
    /// The request crossed an event, and is dropped.
    Stale,
    Events {
        first: usize,
        events: Vec<Event>,
    },

    Chat {
        lines: Vec<ChatLine>,
    },

    /// The start of the text of the next change.
    Part {
        text: String,
    },
    Change(Change),
    Roster(Roster),
    /// Asks for control of the board, or else gives it back.
    WantControl {
        is_wanted: bool,
    },

    #[serde(other)]
    Unknown,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Greeting {
    pub version: u32,
    /// What the sender understands beyond its version. Nothing is defined yet.
    pub features: Vec<String>,
    pub name: String,
    /// That the guest has the code.
    pub proof: Option<Tag>,
    /// How many events the sender has.
    pub seen: usize,
}

impl Greeting {
    pub fn new(name: &str, seen: usize) -> Self {
        Self { version: VERSION, name: name.into(), seen, ..Self::default() }
    }
}

impl Message {
    /// With its length before it.
    pub fn encode(&self) -> Vec<u8> {
        let json = serde_json::to_vec(self).unwrap_or_default();
        [&(json.len() as u32).to_be_bytes(), &json[..]].concat()
    }

    /// How many bytes follow these four.
    pub fn length(header: [u8; 4]) -> Result<usize, Farewell> {
        let length = u32::from_be_bytes(header) as usize;
        if length <= limits::MESSAGE_BYTES { Ok(length) } else { Err(foul("too long a message")) }
    }

    pub fn decode(json: &[u8]) -> Result<Self, Farewell> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        serde_json::from_slice(json).map_err(|_| match serde_json::from_slice(json) {
            Ok(Versioned { version }) if version != VERSION => Farewell::Version,
            _ => foul("a message that cannot be read"),
        })
    }
}
