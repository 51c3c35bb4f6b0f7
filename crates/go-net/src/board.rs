//! A shared board. Whoever has control sends the record as SGF, and after that what changes in the
//! text. So every kind of edit is shared, and one reader checks them all.

mod guest;
mod host;
mod record;
mod splice;
mod view;

pub(crate) use guest::GuestBoard;
pub(crate) use host::HostBoard;
pub use record::{Showing, Shown};
pub use splice::Change;
pub use view::{Attendee, BoardView, Roster};
