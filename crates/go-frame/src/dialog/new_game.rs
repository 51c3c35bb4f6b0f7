//! New game: which game, who plays it, on what board and with what clock.

mod form;
mod page;

pub use form::{Form, Message, Preset, parse_komi};
