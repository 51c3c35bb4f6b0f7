//! The teaching game: the match waits while a person's move is checked, and a blunder is offered
//! back. Towards the end, the coach says whether it is time to pass.

use std::time::Duration;

use go_doc::{Action, Color, Document, NodeId, Position, Size};
use go_play::{EnginePosition, MoveRequest};
use go_study::{Judgement, Trial};

use crate::work::{Request, Work};

const LOOK_TIME: Duration = Duration::from_millis(300);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PassAdvice {
    TimeToPass,
    /// The computer has passed, but a move is still worth making.
    NotYet,
}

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
    /// The end of the line, while the pupil is to move in a game that may be over.
    ending: Option<NodeId>,
    pub look: Request<NodeId>,
    pub advice: Option<PassAdvice>,
    /// Whether it has been time to pass, and the computer has only passed since.
    is_over: bool,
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

    /// No game is over before a quarter of the board is filled, unless someone passes.
    pub fn watch_ending(&mut self, head: NodeId, position: &Position, pupil: Option<Color>) {
        let grid = position.grid();
        let is_late = position.passes() > 0 || grid.stones().count() >= grid.size().area() / 4;
        let ending = (is_late && pupil == Some(position.turn())).then_some(head);
        if self.ending != ending {
            self.ending = ending;
            self.advice = None;
            self.look.follow(ending);
        }
    }

    pub fn look_work(&self, record: &Document) -> Option<Work> {
        let tree = &record.games()[record.selected()];
        Some(Work::Hint(MoveRequest::at(tree, *self.look.key()?, LOOK_TIME)))
    }

    /// `best` is the move that the engine would make, if it could say.
    pub fn advise(&mut self, best: Option<Action>, position: &Position) {
        self.look.end();
        let has_passed = position.passes() % 2 == 1;
        self.is_over = best == Some(Action::Pass) || self.is_over && has_passed;
        self.advice = match best {
            _ if self.is_over => Some(PassAdvice::TimeToPass),
            Some(_) if has_passed => Some(PassAdvice::NotYet),
            _ => None,
        };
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

    /// `None` if the move could not be checked. A pupil who is well ahead may play safe, and is
    /// stopped only for losing a third of the lead.
    pub fn judge(&mut self, judgement: Option<Judgement>, size: Size) {
        self.check.end();
        let least = |found: &Judgement| blunder(size).max(found.lead.unwrap_or(0.0) / 2.0);
        self.offer = judgement.filter(|found| found.loss.size() >= least(found));
    }
}
