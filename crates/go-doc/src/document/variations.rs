//! Edits to the shape of the tree.

use super::Document;
use super::history::Change;
use crate::{GameTree, Node, NodeId, Size};

/// Why a variation cannot be pasted.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PasteError {
    /// The variation is for a board of this size, which is not the game's.
    #[error("the variation is for a {0} board")]
    OtherSize(Size),
    /// The tree is only a root, with no move and no setup.
    #[error("there is nothing to paste")]
    Empty,
}

impl Document {
    /// Removes the node at the cursor and all that follows it. The root stays.
    pub fn delete_variation(&mut self) {
        if let Some((change, parent)) = self.deletion().zip(self.tree().parent(self.cursor())) {
            self.commit(vec![change], parent);
        }
    }

    pub(super) fn deletion(&self) -> Option<Change> {
        let (parent, mut siblings, place) = self.fork_above(self.cursor())?;
        siblings.remove(place);
        Some(Change::Children(parent, siblings))
    }

    /// Makes the line to the cursor the main line.
    ///
    /// ```
    /// use go_doc::{Action, Document, GameTree, Size};
    ///
    /// let at = |vertex| Action::Place(Size::NINETEEN.parse_vertex(vertex).unwrap());
    /// let mut document = Document::from(GameTree::new(Size::NINETEEN));
    /// document.play(at("Q16"))?;
    /// document.play(at("R14"))?;
    ///
    /// // White should invade at the 3-3 point instead of approaching.
    /// document.back(1);
    /// document.play(at("R17"))?;
    /// assert!(!document.is_on_main_line());
    ///
    /// document.promote_variation();
    /// assert!(document.is_on_main_line());
    /// # Ok::<(), go_doc::Illegal>(())
    /// ```
    pub fn promote_variation(&mut self) {
        self.commit(self.promotion(), self.cursor());
    }

    /// Whether [`Document::shift_variation`] would move anything with this step.
    pub fn can_shift_variation(&self, step: isize) -> bool {
        self.shifting(step).is_some()
    }

    /// Moves the cursor's variation earlier (negative) or later among those of the nearest fork.
    pub fn shift_variation(&mut self, step: isize) {
        self.commit(self.shifting(step).into_iter().collect(), self.cursor());
    }

    /// The node at the cursor and all that follows it, under an empty root.
    pub fn copy_variation(&self) -> GameTree {
        let mut copy = GameTree::new(self.tree().size());
        copy.graft(copy.root(), self.tree(), self.cursor());
        copy
    }

    /// Adds a tree after the cursor, and goes to its first node. Its root is left out unless that
    /// has stones or a move. The moves are not checked against the rules.
    ///
    /// # Errors
    ///
    /// [`PasteError::OtherSize`] if the boards differ, and [`PasteError::Empty`] if there is no
    /// node to add. The document is then left as it was.
    pub fn paste_variation(&mut self, source: &GameTree) -> Result<(), PasteError> {
        if source.size() != self.tree().size() {
            return Err(PasteError::OtherSize(source.size()));
        }
        let (root, parent) = ([source.root()], self.cursor());
        let Node { played, setup, .. } = source.node(root[0]);
        let tops =
            if played.is_none() && setup.is_empty() { source.children(root[0]) } else { &root };
        let (change, pasted) = self.stage(parent, |tree| {
            tops.iter().map(|&top| tree.graft(parent, source, top)).collect::<Vec<_>>()
        });
        self.commit(vec![change], *pasted.first().ok_or(PasteError::Empty)?);
        Ok(())
    }

    pub(super) fn promotion(&self) -> Vec<Change> {
        let forks = self.tree().ancestors(self.cursor()).filter_map(|id| self.fork_above(id));
        forks
            .filter(|&(_, _, place)| place > 0)
            .map(|(parent, mut siblings, place)| {
                siblings[..=place].rotate_right(1);
                Change::Children(parent, siblings)
            })
            .collect()
    }

    fn shifting(&self, step: isize) -> Option<Change> {
        let tree = self.tree();
        let has_siblings =
            |&id: &NodeId| tree.parent(id).is_some_and(|p| tree.children(p).len() > 1);
        let branch = tree.ancestors(self.cursor()).find(has_siblings)?;
        let (parent, mut siblings, place) = self.fork_above(branch)?;
        let target =
            place.checked_add_signed(step).filter(|&to| to < siblings.len() && to != place)?;
        siblings.remove(place);
        siblings.insert(target, branch);
        Some(Change::Children(parent, siblings))
    }

    /// A node's parent, that parent's children, and the node's place among them.
    fn fork_above(&self, id: NodeId) -> Option<(NodeId, Vec<NodeId>, usize)> {
        let parent = self.tree().parent(id)?;
        let siblings = self.tree().children(parent);
        Some((parent, siblings.to_vec(), siblings.iter().position(|&sibling| sibling == id)?))
    }
}
