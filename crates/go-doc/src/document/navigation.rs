//! Moving the cursor. None of this is an edit.

use super::{Cursor, Document};
use crate::NodeId;

impl Document {
    /// Goes to a node of the selected game. One that has been deleted is ignored.
    pub fn go_to(&mut self, node: NodeId) {
        if self.holds(node) {
            self.cursor.go_to(&self.games[self.selected], node);
        }
    }

    /// Goes to a place in [`Document::line`], or to its end.
    pub fn seek(&mut self, depth: usize) {
        self.cursor.seek(&self.games[self.selected], depth);
    }

    /// Goes back by so many nodes, stopping at the root.
    pub fn back(&mut self, nodes: usize) {
        self.seek(self.depth().saturating_sub(nodes));
    }

    /// Goes forward by so many nodes along [`Document::line`], stopping at its end.
    pub fn forward(&mut self, nodes: usize) {
        self.seek(self.depth().saturating_add(nodes));
    }

    /// Goes to a move of the present line, or to its end. Move 0 is just before the first.
    pub fn go_to_move(&mut self, number: usize) {
        let tree = self.tree();
        let mut depths =
            (0..self.line().len()).filter(|&d| tree.node(self.line()[d]).played.is_some());
        let depth = match number.checked_sub(1) {
            Some(index) => depths.nth(index),
            None => depths.next().map(|first| first.saturating_sub(1)),
        };
        self.seek(depth.unwrap_or(usize::MAX));
    }

    /// Where a step to an earlier (negative) or later variation leads: to the same depth in a
    /// neighbouring branch of the nearest fork that has one.
    pub fn variation(&self, step: isize) -> Option<NodeId> {
        let tree = self.tree();
        let branch = tree.ancestors(self.cursor()).find_map(|id| {
            let siblings = tree.children(tree.parent(id)?);
            let place = siblings.iter().position(|&sibling| sibling == id)?;
            siblings.get(place.checked_add_signed(step)?).copied()
        })?;
        tree.line_from(branch).take(self.depth() + 1 - tree.depth(branch)).last()
    }

    /// Whether the node is in the selected game, and has not been deleted.
    pub fn holds(&self, node: NodeId) -> bool {
        let tree = self.tree();
        // The present line is whole, so only the way up to it needs a look.
        let is_off_line = |&id: &NodeId| self.line().get(tree.depth(id)) != Some(&id);
        tree.has_issued(node)
            && tree.ancestors(node).take_while(is_off_line).all(|id| tree.is_attached(id))
    }

    /// Whether the way from the root to the cursor takes the first child at every fork.
    pub fn is_on_main_line(&self) -> bool {
        let mut steps = self.line()[..=self.depth()].windows(2);
        steps.all(|pair| self.tree().children(pair[0])[0] == pair[1])
    }

    /// Goes to the start of another game. An index past the last is ignored.
    pub fn select_game(&mut self, index: usize) {
        if let Some(tree) = self.games.get(index) {
            self.selected = index;
            self.cursor = Cursor::new(tree);
        }
    }
}
