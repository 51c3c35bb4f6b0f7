//! One program's part in a game or at a shared board. It does no I/O: it is told what arrives and
//! what time it is, and answers with what to send.

mod guest;
mod host;
mod lobby;
mod order;
mod pulse;
mod saved;
mod view;

use std::time::Instant;

use crate::address::{Address, Route};
use crate::ending::{Ending, Farewell};
use crate::keys::Ends;
use crate::line::Output;
use crate::wire::{LineId, Message};
pub use guest::Guest;
pub use host::Host;
pub use order::Order;
pub use saved::{Saved, SavedError};
pub use view::{Door, Knock, Status, View};

/// What a host and a guest have in common, for whoever carries their messages.
pub trait Room {
    fn connected(&mut self, line: LineId, ends: Ends, now: Instant);

    /// A message, or why what came is none.
    fn receive(&mut self, line: LineId, message: Result<Message, Farewell>, now: Instant);

    fn disconnected(&mut self, line: LineId, now: Instant);

    fn order(&mut self, order: Order, now: Instant);

    /// Lets the time pass, and says what to send. Call it after each of the others, and a few times
    /// a second.
    fn poll(&mut self, now: Instant) -> Vec<Output>;

    fn view(&self) -> View;

    fn set_route(&mut self, line: LineId, route: Route);

    /// Where the host is, which a saved game must know.
    fn set_address(&mut self, address: Address);

    fn end(&mut self, ending: Ending);

    /// The program is ending. An unfinished game is left open, and all else ends.
    fn suspend(&mut self);
}
