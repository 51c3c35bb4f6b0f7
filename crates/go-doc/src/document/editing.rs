//! Edits to the node at the cursor, and to the selected game as a whole.

use std::sync::Arc;

use super::Document;
use super::history::Change;
use crate::{Action, Color, GameInfo, Illegal, Move, Node, Point, Transform};

impl Document {
    /// Changes the node at the cursor in any way.
    pub fn edit_node(&mut self, edit: impl FnOnce(&mut Node)) {
        self.commit(self.node_change(edit).into_iter().collect(), self.cursor());
    }

    /// Adds a node after the cursor, as its last variation, and goes there.
    pub fn add_node(&mut self, node: Node) {
        let parent = self.cursor();
        let (change, child) = self.stage(parent, |tree| tree.append(parent, node));
        self.commit(vec![change], child);
    }

    /// Replaces the comment at the cursor. Successive calls, as in typing, undo as one step.
    pub fn set_comment(&mut self, comment: &str) {
        if let Some(change) = self.node_change(|node| node.comment = comment.into()) {
            self.commit_typing(change);
        }
    }

    /// Puts down or lifts a setup stone. After a move it goes in a new node, as SGF asks.
    pub fn set_stone(&mut self, point: Point, stone: Option<Color>) {
        let (tree, grid) = (self.tree(), self.position().grid());
        if !tree.size().contains(point) || grid.get(point) == stone {
            return;
        }
        let parent = tree.parent(self.cursor()).filter(|_| self.node().played.is_none());
        let before = match (parent, self.node().played) {
            (Some(parent), _) => tree.game_at(parent).position().grid().get(point),
            (None, Some(_)) => grid.get(point),
            (None, None) => None,
        };
        self.edit_setup(|node| {
            if before == stone {
                node.setup.remove(&point);
            } else {
                node.setup.insert(point, stone);
            }
        });
    }

    /// Hands the turn to a side. After a move that goes in a new node, as SGF asks.
    pub fn set_turn(&mut self, turn: Color) {
        if self.position().turn() != turn {
            self.edit_setup(|node| node.turn = Some(turn));
        }
    }

    /// Moves the stone of a misrecorded move and keeps what follows. Without a move at the
    /// cursor it does nothing.
    ///
    /// # Errors
    ///
    /// The [`Illegal`] that says which rule the corrected move breaks. The record is then left as
    /// it was. The moves that follow are not checked.
    pub fn correct_move(&mut self, action: Action) -> Result<(), Illegal> {
        let Some(recorded) = self.node().played else { return Ok(()) };
        let corrected = Move { action, ..recorded };
        let tree = self.tree();
        let mut before = match tree.parent(self.cursor()) {
            Some(parent) => tree.game_at(parent),
            None => crate::Game::new(tree.size(), tree.info().rules()),
        };
        before.set_up(self.node().setup.iter().map(|(&point, &stone)| (point, stone)), None);
        before.check_move(corrected)?;
        self.edit_node(|node| node.played = Some(corrected));
        Ok(())
    }

    /// Replaces the information of the selected game.
    pub fn set_info(&mut self, info: GameInfo) {
        if info != *self.tree().info() {
            self.commit(vec![Change::Info(info)], self.cursor());
        }
    }

    /// Rotates, mirrors or recolours the selected game, with all its variations and marks. It is a
    /// step to undo even if the game looks the same afterwards.
    ///
    /// ```
    /// use go_doc::{Action, Color, Document, GameTree, Size, Transform};
    ///
    /// let at = |vertex| Size::NINETEEN.parse_vertex(vertex).unwrap();
    /// let mut document = Document::from(GameTree::new(Size::NINETEEN));
    /// document.play(Action::Place(at("C16")))?;
    ///
    /// // By custom the first move is in the upper right corner.
    /// document.transform(Transform::MirrorLeftRight);
    /// assert_eq!(document.position().grid().get(at("R16")), Some(Color::Black));
    /// # Ok::<(), go_doc::Illegal>(())
    /// ```
    pub fn transform(&mut self, transform: Transform) {
        let mut games = self.games.clone();
        Arc::make_mut(&mut games[self.selected]).transform(transform);
        self.commit(vec![Change::Games(games)], self.cursor());
    }

    pub(super) fn node_change(&self, edit: impl FnOnce(&mut Node)) -> Option<Change> {
        let mut node = self.node().clone();
        edit(&mut node);
        (node != *self.node()).then(|| Change::Node(self.cursor(), Box::new(node)))
    }

    fn edit_setup(&mut self, edit: impl FnOnce(&mut Node)) {
        if self.node().played.is_some() {
            let mut node = Node::default();
            edit(&mut node);
            self.add_node(node);
        } else {
            self.edit_node(edit);
        }
    }
}
