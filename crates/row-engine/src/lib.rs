//! The computer player of Gomoku, Renju, Caro and tic-tac-toe. Internal to Igo: nothing here is a
//! stable API.
//!
//! Every empty point knows the `shape` that each side would make there in each direction, and a
//! move updates only the points on its lines. Threats, the evaluation and the order of moves are
//! all read from those shapes. The rules differ only in the table of shapes, but for two things:
//! Renju's forbidden points, and the further ways to stop a four in Caro.

mod board;
mod cells;
mod engine;
mod glance;
mod moves;
mod search;
mod shape;
mod table;
mod threats;
mod tic_tac_toe;
pub mod training;
mod weights;

pub use engine::{Engine, Limits, Options, Thought, Verdict, top_level};
