//! The shared record, as a tree and as text.

use std::sync::Arc;

use go_doc::{GameTree, Node, NodeId};
use go_record::Format;

use crate::ending::{Farewell, foul};
use crate::limits;

/// What the person in control has on the board.
#[derive(Debug, Clone)]
pub struct Showing {
    /// Tells the games of a collection apart.
    pub game: u32,
    pub tree: Arc<GameTree>,
    pub cursor: NodeId,
}

/// The same, for those whose nodes have other ids.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Shown {
    pub game: u32,
    pub tree: Arc<GameTree>,
    /// The node's place in the order of the file.
    pub cursor: usize,
}

#[derive(Clone)]
pub(super) struct Record {
    pub shown: Shown,
    pub text: Arc<str>,
}

fn is_in_bounds(tree: &GameTree) -> bool {
    let points = |node: &Node| {
        let values: usize = node.properties.iter().map(|property| property.values.len()).sum();
        let in_view = node.view.as_ref().map_or(0, |view| view.len());
        values + in_view + node.setup.len() + node.marks.len() + node.lines.len()
    };
    let nodes = || tree.descendants(tree.root()).map(|id| tree.node(id));
    nodes().count() <= limits::RECORD_NODES
        && nodes().map(points).sum::<usize>() <= limits::RECORD_POINTS
}

impl Record {
    /// `None` if it is past the limits.
    pub fn write(Showing { game, tree, cursor }: Showing, last: Option<&Record>) -> Option<Self> {
        let text: Arc<str> = match last {
            Some(last) if Arc::ptr_eq(&last.shown.tree, &tree) => last.text.clone(),
            _ if is_in_bounds(&tree) => go_record::to_sgf(&[&*tree]).into(),
            _ => return None,
        };
        let cursor = tree.descendants(tree.root()).position(|id| id == cursor).unwrap_or(0);
        (text.len() <= limits::RECORD_BYTES)
            .then_some(Self { shown: Shown { game, tree, cursor }, text })
    }

    pub fn read(
        text: Arc<str>,
        game: u32,
        cursor: usize,
        last: Option<&Record>,
    ) -> Result<Self, Farewell> {
        let tree = match last {
            Some(last) if last.text == text => last.shown.tree.clone(),
            _ => Arc::new(parse(&text).ok_or_else(|| foul("a record that cannot be shown"))?),
        };
        Ok(Self { shown: Shown { game, tree, cursor }, text })
    }
}

fn parse(text: &str) -> Option<GameTree> {
    // The reader would unpack an archive.
    if !text.starts_with("(;") {
        return None;
    }
    let record = go_record::read_as(text.as_bytes(), Format::Sgf, Some("UTF-8")).ok()?;
    record.games.into_iter().next().filter(is_in_bounds)
}
