//! A session at one moment, as a recovery file holds it.

use go_doc::{Document, GameId, GameTree, NodeId, Point, Revision};
use go_net::Saved;
use go_play::SavedMatch;
use serde::{Deserialize, Serialize};

use crate::counting::{DeadStones, MarkedBy};
use crate::file::Source;
use crate::review::Partial;

/// What it takes, beside the record, to go on. A game is named by its index, and a node by its
/// place in the order of the file.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct SavedState {
    pub game: usize,
    pub node: usize,
    /// Whether the record had no unsaved changes.
    #[serde(default)]
    pub is_saved: bool,
    pub source: Option<Source>,
    pub(crate) count: Option<SavedCount>,
    #[serde(default)]
    pub played: Vec<PlayedGame>,
    pub remote: Option<SavedRemote>,
}

/// An unfinished game against a friend.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SavedRemote {
    pub(crate) game: usize,
    pub(crate) rematches: usize,
    #[serde(with = "one_line")]
    pub room: Saved,
}

/// The room has a format and a version of its own.
mod one_line {
    use go_net::Saved;
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(saved: &Saved, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&saved.to_text())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Saved, D::Error> {
        Saved::from_text(&String::deserialize(from)?).map_err(D::Error::custom)
    }
}

/// A game that was begun or finished here.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct PlayedGame {
    pub game: usize,
    pub is_rated: bool,
    #[serde(rename = "match")]
    pub local_match: Option<SavedMatch>,
}

/// Dead stones that were marked by hand.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct SavedCount {
    game: usize,
    node: usize,
    dead: Vec<[u8; 2]>,
    pub is_open: bool,
}

fn node_index(tree: &GameTree, node: NodeId) -> Option<usize> {
    tree.descendants(tree.root()).position(|id| id == node)
}

fn node_at(tree: &GameTree, index: usize) -> Option<NodeId> {
    tree.descendants(tree.root()).nth(index)
}

impl SavedCount {
    fn new(record: &Document, dead: &DeadStones, is_open: bool) -> Option<Self> {
        let game = record.find_game(dead.game)?;
        let node = node_index(&record.games()[game], dead.node)?;
        let dead = dead.points.iter().map(|point| [point.x, point.y]).collect();
        Some(Self { game, node, dead, is_open })
    }

    pub fn dead_stones(&self, record: &Document) -> Option<DeadStones> {
        let tree = record.games().get(self.game)?;
        let node = node_at(tree, self.node)?;
        let grid = tree.game_at(node).position().grid().clone();
        let points = self.dead.iter().map(|&[x, y]| Point::new(x, y));
        let points = points.filter(|&point| grid.get(point).is_some()).collect();
        let game = record.game_ids().nth(self.game)?;
        Some(DeadStones { game, node, grid, points, unsettled: vec![], marked_by: MarkedBy::Hand })
    }
}

impl SavedState {
    /// The state of a file that has just been opened.
    pub fn of_file(source: Option<Source>) -> Self {
        Self { is_saved: true, source, ..Self::default() }
    }

    /// Puts the cursor where it was.
    pub fn place_cursor(&self, record: &mut Document) {
        record.select_game(self.game);
        if let Some(node) = node_at(record.tree(), self.node) {
            record.go_to(node);
        }
    }
}

/// Changes whenever a new snapshot would hold other work.
#[derive(Debug, Clone, PartialEq)]
pub struct SnapshotKey {
    pub(crate) revision: Revision,
    pub(crate) game: GameId,
    pub(crate) is_modified: bool,
    pub(crate) source: Option<Source>,
    pub(crate) dead: Option<Vec<Point>>,
    pub(crate) is_counting: bool,
    pub(crate) review_done: Option<f32>,
    pub(crate) remote: Option<[u64; 3]>,
}

/// Taking it costs next to nothing. The work is in [`Snapshot::into_parts`], for another thread.
#[derive(Debug, Clone)]
pub struct Snapshot {
    pub(crate) record: Document,
    pub(crate) key: SnapshotKey,
    pub(crate) review: Option<Partial>,
    pub(crate) dead: Option<DeadStones>,
    pub(crate) played: Vec<PlayedGame>,
    pub(crate) remote: Option<SavedRemote>,
}

impl Snapshot {
    /// The record, with what a review has found so far, and the rest of the state.
    pub fn into_parts(self) -> (Document, SavedState) {
        let Self { mut record, key, review, dead, played, remote } = self;
        if let Some(review) = review {
            review.store(&mut record);
        }
        let state = SavedState {
            game: record.selected(),
            node: node_index(record.tree(), record.cursor()).unwrap_or(0),
            is_saved: !key.is_modified && !record.can_undo() && remote.is_none(),
            source: key.source,
            count: dead.and_then(|dead| SavedCount::new(&record, &dead, key.is_counting)),
            played,
            remote,
        };
        (record, state)
    }
}
