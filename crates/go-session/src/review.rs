//! Running a review, and storing it in the game that it was made of.

use go_doc::{Document, GameId, Revision};
use go_play::RequestId;
use go_study::review::{self, Findings, Review};

use crate::activity::Activity;
use crate::event::Event;
use crate::navigation::select;
use crate::work::{Report, Work};
use crate::workspace::Workspace;

/// What a review has found so far.
#[derive(Debug, Clone)]
pub(crate) struct Partial {
    pub game: GameId,
    /// From 0 to 1.
    pub done: f32,
    pub findings: Findings,
}

impl Partial {
    /// Stores the findings as one edit, unless they are unfinished and an earlier review has more
    /// to say. The cursor stays where it is.
    pub fn store(&self, record: &mut Document) {
        let mut copy = record.scratch();
        if !select(&mut copy, self.game) {
            return;
        }
        let earlier = Review::stored(&copy).map_or(0, |earlier| earlier.visits());
        if self.done < 1.0 && Review::new(&copy, &self.findings).visits() <= earlier {
            return;
        }
        if self.game == record.game_id() {
            return review::store_review(record, &self.findings);
        }
        review::store_review(&mut copy, &self.findings);
        select(&mut copy, record.game_id());
        copy.go_to(record.cursor());
        record.adopt(&copy);
    }
}

#[derive(Default)]
pub struct ReviewState {
    shown: Option<Review>,
    /// What `shown` was made from.
    seen: Option<(GameId, Revision)>,
    partial: Option<Partial>,
    /// `None` once the work has ended.
    request: Option<RequestId>,
}

impl ReviewState {
    /// The review of the record's selected game, stored or under way.
    pub fn shown(&self) -> Option<&Review> {
        self.shown.as_ref()
    }

    /// How far a review of any game of the record has come, while it runs.
    pub fn progress(&self) -> Option<f32> {
        self.request?;
        Some(self.partial.as_ref()?.done)
    }

    pub(crate) fn partial(&self) -> Option<&Partial> {
        self.partial.as_ref()
    }

    pub(crate) fn start(&mut self, record: &Document) {
        if self.partial.is_none() {
            self.partial =
                Some(Partial { game: record.game_id(), done: 0.0, findings: Findings::default() });
            self.request = Some(RequestId::issue());
            self.seen = None;
        }
    }

    pub(crate) fn stop(&mut self) {
        self.request = None;
    }

    pub(crate) fn report(&mut self, report: Report) -> Option<Event> {
        match report {
            Report::Reviewing { done, findings } => self.learn(done.min(0.99), findings),
            Report::Reviewed(findings) => {
                self.learn(1.0, findings);
                self.stop();
            }
            Report::Failed(error) => {
                self.stop();
                return Some(Event::AnalysisFailed(error));
            }
            _ => {}
        }
        None
    }

    fn learn(&mut self, done: f32, findings: Findings) {
        if let Some(partial) = &mut self.partial {
            partial.done = done;
            partial.findings = findings;
            self.seen = None;
        }
    }

    /// Gives the game whose review has just been stored, if there is one.
    pub(crate) fn follow(&mut self, workspace: &mut Workspace) -> Option<GameId> {
        let mut stored = None;
        if let Some(partial) = &self.partial {
            if workspace.record().find_game(partial.game).is_none() {
                self.stop();
            }
            // A try-out's copy may yet replace the record, so storing waits for its end.
            let is_trying = matches!(workspace.activity(), Activity::TryOut(_));
            if let Some(ended) = self.partial.take_if(|_| self.request.is_none() && !is_trying) {
                ended.store(workspace.record_mut());
                stored = Some(ended.game);
                self.seen = None;
            }
        }
        let record = workspace.record();
        let present = Some((record.game_id(), record.revision()));
        if self.seen != present {
            self.seen = present;
            self.shown = match &self.partial {
                Some(partial) if partial.game == record.game_id() => {
                    Some(Review::new(record, &partial.findings))
                }
                _ => Review::stored(record),
            };
        }
        stored
    }

    pub(crate) fn wanted(&self) -> Option<RequestId> {
        self.request
    }

    pub(crate) fn work(&self, record: &Document) -> Option<Work> {
        let mut copy = record.scratch();
        select(&mut copy, self.partial.as_ref()?.game).then_some(Work::Review(copy))
    }
}
