//! A place in a tree, and the position there. Checkpoints make a step cheap at any depth.

use crate::game::Checkpoint;
use crate::{Game, GameTree, Illegal, NodeId};

const CHECKPOINT_INTERVAL: usize = 64;

#[derive(Debug, Clone)]
pub(super) struct Cursor {
    /// From the root to a leaf. It keeps the variation that was left by going back.
    line: Vec<NodeId>,
    depth: usize,
    game: Game,
    /// Entry `i` is the game before the node at depth `i * CHECKPOINT_INTERVAL`.
    checkpoints: Vec<Checkpoint>,
    illegality: Option<Illegal>,
}

impl Cursor {
    pub fn new(tree: &GameTree) -> Self {
        let game = Game::new(tree.size(), tree.info().rules());
        let checkpoints = vec![game.checkpoint()];
        let line = tree.main_line().collect();
        let mut cursor = Self { line, depth: 0, game, checkpoints, illegality: None };
        cursor.seek(tree, 0);
        cursor
    }

    pub fn node(&self) -> NodeId {
        self.line[self.depth]
    }

    pub fn line(&self) -> &[NodeId] {
        &self.line
    }

    pub fn depth(&self) -> usize {
        self.depth
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn illegality(&self) -> Option<Illegal> {
        self.illegality
    }

    /// Forgets the positions after a node that has changed.
    pub fn forget_from(&mut self, depth: usize) {
        self.checkpoints.truncate(depth / CHECKPOINT_INTERVAL + 1);
    }

    /// Forgets the line below a node whose children have changed.
    pub fn cut_below(&mut self, depth: usize) {
        self.line.truncate(depth + 1);
        self.forget_from(depth + 1);
    }

    pub fn go_to(&mut self, tree: &GameTree, target: NodeId) {
        let is_off_line = |&id: &NodeId| self.line.get(tree.depth(id)) != Some(&id);
        let branch: Vec<NodeId> = tree.ancestors(target).take_while(is_off_line).collect();
        if let Some(&top) = branch.last() {
            self.cut_below(tree.depth(top) - 1);
            self.line.extend(branch.iter().rev());
        }
        let end = self.line[self.line.len() - 1];
        self.line.extend(tree.line_from(end).skip(1));
        self.seek(tree, tree.depth(target));
    }

    /// Moves along the line, as far as it goes.
    pub fn seek(&mut self, tree: &GameTree, depth: usize) {
        self.depth = depth.min(self.line.len() - 1);
        self.forget_from(self.depth);
        let known = self.checkpoints.len() - 1;
        self.game.rewind(&self.checkpoints[known]);
        for depth in known * CHECKPOINT_INTERVAL..=self.depth {
            if depth == self.checkpoints.len() * CHECKPOINT_INTERVAL {
                self.checkpoints.push(self.game.checkpoint());
            }
            self.illegality = tree.enter(&mut self.game, self.line[depth], depth == self.depth);
        }
        // Problems and handicap games often leave it to their first move to say whose turn it is.
        let node = tree.node(self.node());
        if node.played.is_none() && node.turn.is_none() {
            let next = tree.line_from(self.node()).find_map(|id| tree.node(id).played);
            if let Some(next) = next.filter(|next| next.color != self.game.position().turn()) {
                self.game.set_up([], Some(next.color));
            }
        }
    }
}
