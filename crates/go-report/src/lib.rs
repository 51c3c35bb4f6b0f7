//! A review as pictures. Internal to Igo: nothing here is a stable API.
//!
//! The window and the report in HTML draw the same graph, and put the same marks on the board.

pub mod figures;
mod graph;
mod html;
pub mod marks;

pub use graph::{Graph, Ink};
pub use html::html;
