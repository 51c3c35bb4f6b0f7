//! The rules of Go and of the row games, the game tree, and a document with a cursor and undo.
//! No I/O.
//!
//! A [`Game`] is one line of play. It checks a move, and says why it refuses one:
//!
//! ```
//! use go_doc::{Action, Game, Illegal, RuleSet, Size};
//!
//! let mut game = Game::new(Size::NINE, RuleSet::Japanese.into());
//! let centre = Action::Place(Size::NINE.parse_vertex("E5").unwrap());
//! assert_eq!(game.play(centre), Ok(()));
//! assert_eq!(game.play(centre), Err(Illegal::Occupied));
//! ```
//!
//! A [`Document`] holds [`GameTree`]s. Every edit is one step that can be undone:
//!
//! ```
//! use go_doc::{Action, Document, GameTree, Point, Size};
//!
//! let mut document = Document::from(GameTree::new(Size::NINETEEN));
//! document.play(Action::Place(Point::new(15, 3)))?;
//! document.back(1);
//! document.play(Action::Place(Point::new(16, 3)))?;
//! assert_eq!(document.tree().children(document.tree().root()).len(), 2);
//!
//! document.undo();
//! document.undo();
//! assert!(!document.is_modified());
//! # Ok::<(), go_doc::Illegal>(())
//! ```

mod amount;
mod chain;
mod color;
mod conditions;
mod count;
mod document;
mod false_eyes;
mod game;
mod grid;
mod handicap;
mod info;
mod komi;
mod node;
mod opening;
mod outcome;
mod point;
mod position;
mod regions;
mod renju;
mod row;
mod rules;
mod seki;
mod transform;
mod tree;

pub use chain::Chain;
pub use color::{ByColor, Color};
pub use conditions::{Assumption, Conditions};
pub use count::{Count, Tally};
pub use document::{Document, PasteError, Revision};
pub use game::{Game, Illegal};
pub use grid::Grid;
pub use handicap::{fixed_handicap, max_fixed_handicap};
pub use info::{Field, GameInfo};
pub use node::{Action, Line, Mark, Move, Node, Property, Quality};
pub use outcome::{Margin, Outcome};
pub use point::{Point, Size, SizeError};
pub use position::Position;
pub use renju::Forbidden;
pub use row::RowRules;
pub use rules::{Compensation, GoRules, KoRule, RuleSet, Rules, Scoring};
pub use transform::Transform;
pub use tree::{GameId, GameTree, NodeId};
