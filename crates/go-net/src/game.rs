//! A game between the host and one guest, with its rematches.
//!
//! The game is a journal of events, which the host numbers. Each side replays it on a table of its
//! own, so neither has to trust the other.

mod act;
mod contest;
mod journal;
mod stopwatch;
mod table;
mod view;

pub use act::{Act, Offer, Party};
pub(crate) use contest::Contest;
pub use journal::{Event, Request};
pub use view::{GameView, Phase};
