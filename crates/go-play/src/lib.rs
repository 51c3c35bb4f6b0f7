//! Players, analysers, clocks and the match, with GTP and the Gomocup protocol in both directions.
//! Internal to Igo: nothing here is a stable API.
//!
//! A player is given the whole game and its time, and answers with a move, so taking back and
//! browsing need no protocol of their own. Dropping the future ends the thinking.

mod advice;
mod analyser;
mod brain;
mod clock;
mod contest;
pub mod gomocup;
pub mod gtp;
mod player;
mod process;
mod startup;
mod stop;

pub use advice::Challenge;
pub use analyser::{Analyser, Crew, Effort, analyse_row_game};
pub use brain::{Brain, Fitness};
pub use clock::{Clock, TimeControl};
pub use contest::{Match, SavedMatch, Terms, Ticket};
pub use go_engine::{Analysis, Candidate, Choice, Course, Estimate, Replay, TOP_LEVEL};
pub use go_nn::LoadError;
pub use player::{Answer, Cause, Failure, Player, Question, Seat, Thought, can_play, top_level};
pub use process::wait_for_engines;
pub use row_engine::{Options, Thought as RowThought, Verdict};
pub use startup::Startup;
