//! Games and shared boards between copies of Igo, and games from online servers. Internal to Igo:
//! nothing here is a stable API, though the [messages](Message) are.
//!
//! There are three layers. A [`Room`] is the protocol, with no I/O. A `Link` carries its messages
//! over iroh, on a thread of its own. The program gives the link [`Order`]s, and is shown the
//! latest [`View`], so nothing that the other side sends can hold up the window.
//! docs/protocol.md describes the protocol.

mod address;
mod board;
mod chat;
mod code;
mod ending;
mod game;
mod keys;
pub mod limits;
mod line;
#[cfg(feature = "sockets")]
mod link;
#[cfg(feature = "sockets")]
pub mod online;
mod plan;
mod room;
mod terms;
mod text;
#[cfg(feature = "sockets")]
mod web;
mod wire;

pub use address::{Address, Nearby, Route};
pub use board::{Attendee, BoardView, Change, Roster, Showing, Shown};
pub use chat::{Chat, ChatLine};
pub use code::{Code, CodeError, Invitation, Way, relay_url};
pub use ending::{Ending, Farewell};
pub use game::{Act, Event, GameView, Offer, Party, Phase, Request};
pub use keys::{Ends, Key, Secret, Tag};
pub use line::Output;
#[cfg(feature = "sockets")]
pub use link::{Link, Overrides, Reach, ReachError, Relay, Views, wait_for_links, watch_nearby};
pub use plan::{Plan, Target};
pub use room::{Door, Guest, Host, Knock, Order, Room, Saved, SavedError, Status, View};
pub use terms::Terms;
#[cfg(feature = "sockets")]
pub use web::web_agent;
pub use wire::{Greeting, HOST, LineId, Message, PersonId, VERSION};
