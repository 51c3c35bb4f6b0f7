//! "Try again": the positions before a player's mistakes, with the answers hidden.

use go_doc::{Action, Color, Document, Illegal};
use go_play::{Analyser, AnalysisLimits, EngineError, EnginePosition};

use crate::review::{Loss, Review, ReviewedMove};

/// A move that loses no more than this many points is as good as the best.
const GOOD_ENOUGH: f32 = 1.0;
const VISITS: u32 = 300;
const TIME: std::time::Duration = std::time::Duration::from_millis(1500);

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
pub struct Drill {
    /// Each mistake, with the record just before it.
    tasks: Vec<(ReviewedMove, Document)>,
    index: usize,
    document: Document,
    attempt: Option<Action>,
    grade: Option<Grade>,
    pub shows_answer: bool,
}

/// What a move costs, by a search before it and one after it.
pub async fn cost_of(
    analyser: Analyser,
    before: EnginePosition,
    action: Action,
) -> Result<Loss, EngineError> {
    let limits =
        AnalysisLimits { examined: Some(action), ..AnalysisLimits::new(VISITS, Some(TIME)) };
    let found = analyser.clone().analyse(before.clone(), limits, |_| ()).await?;
    let Some(best) = found.best().filter(|best| best.action != action) else {
        return Ok(Loss { points: found.lead.map(|_| 0.0), win_rate: 0.0 });
    };
    let after = analyser
        .analyse(before.after(action), AnalysisLimits { examined: None, ..limits }, |_| ())
        .await?;
    Ok(Loss::between(best, &after))
}

impl Drill {
    /// `None` if the players made no mistakes.
    pub fn new(record: &Document, review: &Review, colors: &[Color]) -> Option<Self> {
        let task = |reviewed: &ReviewedMove| {
            let mut before = record.scratch();
            before.go_to(review.positions[reviewed.position].node);
            before.set_turn(reviewed.played.color);
            (reviewed.clone(), before)
        };
        let tasks: Vec<_> = review.mistakes_in_order(colors).into_iter().map(task).collect();
        let document = tasks.first()?.1.clone();
        Some(Self { tasks, index: 0, document, attempt: None, grade: None, shows_answer: false })
    }

    pub fn document(&self) -> &Document {
        &self.document
    }

    pub fn mistake(&self) -> &ReviewedMove {
        &self.tasks[self.index].0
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

    /// The move that waits for an engine's word, and the position before it.
    pub fn pending(&self) -> Option<(EnginePosition, Action)> {
        let (action, before) =
            (self.attempt.filter(|_| self.grade.is_none())?, &self.tasks[self.index].1);
        Some((EnginePosition::at(before.tree(), before.cursor()), action))
    }

    pub fn judge(&mut self, loss: Loss) {
        let original = self.mistake().loss.size();
        self.grade = self.attempt.map(|_| match loss.size() {
            size if size <= GOOD_ENOUGH.max(original / 10.0) => Grade::Good,
            size if size <= original * 0.6 => Grade::Better(loss),
            _ => Grade::NoBetter(loss),
        });
    }

    pub fn retry(&mut self) {
        self.document = self.tasks[self.index].1.clone();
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
