//! Ways to study a record. Internal to Igo: nothing here is a stable API.
//!
//! Each plays on a copy of the document, so the record never changes.

mod answer;
mod guess;
mod problem;
mod search;

pub use answer::{Verdict, mark_answer, marked_answer};
pub use guess::Guess;
pub use problem::{Problem, is_problem};
pub use search::find_comment;
