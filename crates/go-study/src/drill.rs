//! "Try again": the positions before a player's mistakes, with the answers hidden.

use go_doc::{Action, Color, Document, Illegal};
use go_play::{Analysis, EnginePosition};

use crate::Trial;
use crate::review::{Judge, Loss, MISTAKE, Review, ReviewedMove};

/// A move that loses less than this many points is as good as the best.
const GOOD_ENOUGH: f32 = 1.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Grade {
    Good,
    /// Better than the move of the game, but it still loses this.
    Better(Loss),
    NoBetter(Loss),
    /// The move of the game again.
    Same,
}

#[derive(Debug, Clone)]
struct Task {
    mistake: ReviewedMove,
    /// The record just before it, and what the review found there.
    before: Document,
    found: Option<Analysis>,
}

#[derive(Debug, Clone)]
pub struct Drill {
    tasks: Vec<Task>,
    judge: Judge,
    index: usize,
    document: Document,
    attempt: Option<Action>,
    grade: Option<Grade>,
    pub shows_answer: bool,
}

impl Drill {
    /// `None` if the players made no mistakes.
    pub fn new(record: &Document, review: &Review, colors: &[Color]) -> Option<Self> {
        let task = |reviewed: &ReviewedMove| {
            let mut before = record.scratch();
            let position = &review.positions[reviewed.position];
            before.go_to(position.node);
            before.set_turn(reviewed.played.color);
            Task { mistake: reviewed.clone(), before, found: position.analysis.clone() }
        };
        let tasks: Vec<_> = review.mistakes_in_order(colors).into_iter().map(task).collect();
        let document = tasks.first()?.before.clone();
        let judge = review.judge.clone();
        Some(Self {
            tasks,
            judge,
            index: 0,
            document,
            attempt: None,
            grade: None,
            shows_answer: false,
        })
    }

    pub fn document(&self) -> &Document {
        &self.document
    }

    pub fn mistake(&self) -> &ReviewedMove {
        &self.tasks[self.index].mistake
    }

    /// Which mistake this is, from 1, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.index + 1, self.tasks.len())
    }

    pub fn is_open(&self) -> bool {
        self.attempt.is_none() && !self.shows_answer
    }

    pub fn grade(&self) -> Option<Grade> {
        self.grade
    }

    pub fn play(&mut self, action: Action) -> Result<(), Illegal> {
        self.document.play(action)?;
        self.attempt = Some(action);
        let mistake = self.mistake();
        let is_best = mistake.better.first() == Some(&action);
        self.grade = is_best
            .then_some(Grade::Good)
            .or((action == mistake.played.action).then_some(Grade::Same));
        Ok(())
    }

    /// The move that waits for an engine's word.
    pub fn pending(&self) -> Option<Trial> {
        let action = self.attempt.filter(|_| self.grade.is_none())?;
        let Task { before, found, .. } = &self.tasks[self.index];
        Some(Trial {
            before: EnginePosition::at(before.tree(), before.cursor()),
            action,
            reviewed: found.clone().map(|found| (self.judge.clone(), found)),
        })
    }

    /// A move that the review would mark is never praised, however bad the game's was.
    pub fn judge(&mut self, loss: Loss) {
        let original = self.mistake().loss.size();
        self.grade = self.attempt.map(|_| match loss.size() {
            size if size < (original / 10.0).clamp(GOOD_ENOUGH, MISTAKE) => Grade::Good,
            size if size <= original * 0.6 => Grade::Better(loss),
            _ => Grade::NoBetter(loss),
        });
    }

    pub fn retry(&mut self) {
        self.document = self.tasks[self.index].before.clone();
        (self.attempt, self.grade, self.shows_answer) = (None, None, false);
    }

    /// Goes to the next mistake; `false` after the last.
    pub fn advance(&mut self) -> bool {
        let has_next = self.index + 1 < self.tasks.len();
        self.index += usize::from(has_next);
        self.retry();
        has_next
    }
}
