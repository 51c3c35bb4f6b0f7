//! New game: which game, who plays it, on what board and with what clock.

mod form;
mod players;
mod sheet;
mod terms;

pub use form::{Form, Message};
