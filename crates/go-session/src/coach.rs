//! The teaching game: the match waits while a person's move is checked, and a blunder is offered
//! back.

use go_doc::{Color, Document, NodeId, Size};
use go_play::EnginePosition;
use go_study::{Judgement, Trial};

use crate::work::{Request, Work};

/// About 6 points on 9x9, and 10 on 19x19.
fn blunder(size: Size) -> f32 {
    2.5 + 0.4 * (size.area() as f32).sqrt()
}

#[derive(Default)]
pub(crate) struct Coach {
    /// The pupil's move that ends the line.
    last_move: Option<NodeId>,
    pub check: Request<NodeId>,
    pub offer: Option<Judgement>,
}

impl Coach {
    pub fn follow(&mut self, record: &Document, head: NodeId, pupil: Option<Color>) {
        let info = record.tree().info();
        let mover = record.tree().node(head).played.map(|played| played.color);
        let is_taught =
            pupil.is_some() && mover == pupil && info.rules().is_go() && info.outcome().is_none();
        let last_move = is_taught.then_some(head);
        if self.last_move != last_move {
            self.last_move = last_move;
            self.offer = None;
            self.check.follow(last_move);
        }
    }

    pub fn is_holding(&self) -> bool {
        self.check.id().is_some() || self.offer.is_some()
    }

    pub fn work(&self, record: &Document) -> Option<Work> {
        let tree = record.tree();
        let node = *self.check.key()?;
        let played = tree.node(node).played?;
        let before =
            EnginePosition { turn: played.color, ..EnginePosition::at(tree, tree.parent(node)?) };
        let explained_from = blunder(tree.size());
        Some(Work::Cost(Box::new(Trial {
            before,
            action: played.action,
            reviewed: None,
            explained_from,
        })))
    }

    /// `None` if the move could not be checked.
    pub fn judge(&mut self, judgement: Option<Judgement>, size: Size) {
        self.check.end();
        self.offer = judgement.filter(|found| found.loss.size() >= blunder(size));
    }
}
