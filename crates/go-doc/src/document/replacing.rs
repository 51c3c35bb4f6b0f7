//! Taking over a game that was edited somewhere else.

use std::sync::Arc;

use super::Document;
use crate::GameTree;

impl Document {
    /// Makes the selected game the same record as `source`, as an editor does that follows another.
    /// Replacements with no other edit between them undo as one step.
    ///
    /// The game keeps its id, and so does each node that the same moves lead to. The id of any
    /// other node may be given to a new one. The cursor stays, or else goes back to the last node
    /// that does.
    ///
    /// ```
    /// use go_doc::{Action, Document, GameTree, Point, Size};
    ///
    /// let mut teacher = Document::from(GameTree::new(Size::NINE));
    /// let mut pupil = Document::from(GameTree::new(Size::NINE));
    /// teacher.play(Action::Place(Point::new(4, 4)))?;
    /// pupil.replace_game(teacher.tree());
    /// pupil.forward(1);
    ///
    /// // The teacher plays on, and the pupil still looks at the first move.
    /// teacher.play(Action::Place(Point::new(2, 4)))?;
    /// pupil.replace_game(teacher.tree());
    /// assert_eq!(pupil.tree(), teacher.tree());
    /// assert_eq!(pupil.position().move_number(), 1);
    /// # Ok::<(), go_doc::Illegal>(())
    /// ```
    pub fn replace_game(&mut self, source: &GameTree) {
        if source == self.tree() {
            return;
        }
        let (tree, kept) = self.tree().become_like(source);
        let stays = self.tree().ancestors(self.cursor()).find(|id| kept.contains(id));
        let node = stays.unwrap_or(tree.root());
        let mut games = self.games.clone();
        games[self.selected] = Arc::new(tree);
        self.commit_replacement(games, node);
    }
}
