//! Players, clocks and the match, and the Gomocup protocol in both directions. Internal to Igo:
//! nothing here is a stable API.
//!
//! A player is given the whole game and its time, and answers with a move, so taking back and
//! browsing need no protocol of their own. Dropping the future ends the thinking.

mod clock;
mod contest;
pub mod gomocup;
mod player;
mod process;

pub use clock::{Clock, TimeControl};
pub use contest::{Match, SavedMatch, Terms, Ticket};
pub use player::{Answer, Cause, Failure, Player, Question, Seat};
pub use row_engine::{Options, Thought, Verdict, top_level};
