//! Live analysis, the estimate, and the dead stones at the start of a count. None of it is an edit.

use std::collections::HashMap;
use std::time::Duration;

use go_app::Text;
use go_doc::{Action, Document, Point, Position};
use go_play::{Analysis, AnalysisLimits, EngineError, EngineErrorKind, EnginePosition, RowThought};
use go_study::review::KeyedConditions;
use iced::Task;
use iced::task::Handle;

use super::Frame;
use super::engines::describe_failure;
use super::overlay::MOST_CANDIDATES;
use crate::disk::streaming;
use crate::table::Mode;

/// Analysis pauses here, so that a laptop stays cool.
const LIVE: AnalysisLimits = AnalysisLimits {
    breadth: MOST_CANDIDATES,
    ..AnalysisLimits::new(5000, Some(Duration::from_secs(20)))
};
const ESTIMATE: AnalysisLimits = AnalysisLimits::new(200, Some(Duration::from_secs(2)));
const ROW_TIME: Duration = Duration::from_secs(3);
const REMEMBERED: usize = 2000;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum View {
    #[default]
    Off,
    /// The score and the territory, with no moves.
    Estimate,
    Moves,
}

#[derive(Debug, Clone)]
pub enum Finding {
    Go(Analysis),
    Row(Vec<RowThought>),
}

/// A position, its row game if it has one, and what is asked about it.
type Key = (u64, Option<&'static str>, View);

#[derive(Debug, Clone)]
pub enum Message {
    /// With whether it is the last word.
    Found(Key, Finding, bool),
    Failed(Key, EngineError),
    DeadStones(Box<Position>, Vec<Point>),
}

#[derive(Default)]
pub struct State {
    pub view: View,
    known: HashMap<Key, (Finding, bool)>,
    present: Option<Key>,
    running: Option<Handle>,
    counting: Option<Handle>,
}

impl State {
    /// What is known of the position on show, and whether the work on it has paused.
    pub fn finding(&self) -> Option<&(Finding, bool)> {
        self.known.get(&self.present?)
    }

    pub fn is_active(&self) -> bool {
        self.present.is_some()
    }

    pub fn toggle(&mut self, view: View) {
        self.view = if self.view == view { View::Off } else { view };
    }

    /// Another engine has taken over.
    pub fn forget(&mut self) {
        *self = Self { view: self.view, counting: self.counting.take(), ..Self::default() };
    }
}

pub fn can_analyse(document: &Document) -> bool {
    go_play::can_play(document.game().rules(), document.tree().size())
        && document.position().outcome().is_none()
}

impl Frame {
    pub(super) fn follow_analysis(&mut self) -> Task<super::Message> {
        let (document, view) = (self.table.document(), self.analysis.view);
        let rows = document.game().rules().row();
        let is_wanted = (view == View::Moves || view == View::Estimate && rows.is_none())
            && matches!(self.table.mode(), Mode::Play | Mode::TryOut(_) | Mode::Edit(_))
            && can_analyse(document)
            && !self.coach.is_checking();
        let key = is_wanted.then(|| {
            let position = document.position();
            (
                KeyedConditions::of(document.tree()).key(position, position.turn()),
                rows.map(|rules| rules.name()),
                view,
            )
        });
        if std::mem::replace(&mut self.analysis.present, key) == key {
            return Task::none();
        }
        self.analysis.running = None;
        let is_done = self.analysis.finding().is_some_and(|(_, is_done)| *is_done);
        let Some(key) = key.filter(|_| !is_done) else { return Task::none() };

        let work = if rows.is_some() {
            let game = document.game().clone();
            streaming(move |report| async move {
                let progress = move |found| report(Message::Found(key, Finding::Row(found), false));
                Message::Found(
                    key,
                    Finding::Row(go_play::analyse_row_game(game, ROW_TIME, progress).await),
                    true,
                )
            })
        } else {
            let (analyser, limits) = match view {
                View::Estimate if self.settings.analyser.is_empty() => {
                    (self.engines.analyser.clone(), ESTIMATE)
                }
                View::Estimate => (self.engines.brain.clone().into(), ESTIMATE),
                _ => (
                    self.engines.analyser.clone(),
                    AnalysisLimits {
                        examined: self.table.next_move().map(|next| next.action),
                        ..LIVE
                    },
                ),
            };
            let (tree, node) = (document.games()[document.selected()].clone(), document.cursor());
            streaming(move |report| async move {
                let progress = move |found| report(Message::Found(key, Finding::Go(found), false));
                let found =
                    analyser.analyse(EnginePosition::at(&tree, node), limits, progress).await;
                found.map_or_else(
                    |failure| Message::Failed(key, failure),
                    |found| Message::Found(key, Finding::Go(found), true),
                )
            })
        };
        let (task, handle) = work.map(super::Message::Analysis).abortable();
        self.analysis.running = Some(handle.abort_on_drop());
        task
    }

    pub(super) fn find_dead_stones(&mut self) -> Task<super::Message> {
        if !self.table.take_request_for_dead_stones() {
            return Task::none();
        }
        let record = &self.table.record;
        let position = Box::new(record.position().clone());
        let estimate =
            self.engines.brain.clone().estimate(EnginePosition::at(record.tree(), record.cursor()));
        let dead = Task::future(estimate)
            .and_then(move |found| Task::done(Message::DeadStones(position.clone(), found.dead)));
        let (task, handle) = dead.map(super::Message::Analysis).abortable();
        self.analysis.counting = Some(handle.abort_on_drop());
        task
    }

    pub(super) fn on_analysis(&mut self, message: Message) {
        let state = &mut self.analysis;
        match message {
            Message::Found(key, finding, is_done) if state.present == Some(key) => {
                if state.known.len() >= REMEMBERED {
                    state.known.clear();
                }
                // A search that starts again does not replace a longer one until it has caught up.
                let is_behind = match (state.finding(), &finding) {
                    (Some((Finding::Go(old), _)), Finding::Go(new)) => new.visits < old.visits,
                    (old, _) => old.is_some_and(|(_, was_done)| *was_done),
                };
                if is_done || !is_behind {
                    state.known.insert(key, (finding, is_done));
                }
            }
            Message::Failed(key, failure) if state.present == Some(key) => {
                state.view = View::Off;
                self.report_analysis_failure(&failure);
            }
            Message::DeadStones(position, dead) => self.table.suggest_dead_stones(&position, dead),
            Message::Found(..) | Message::Failed(..) => {}
        }
    }

    pub(super) fn report_analysis_failure(&mut self, failure: &EngineError) {
        if failure.cause == EngineErrorKind::Cancelled {
            return;
        }
        let cause = describe_failure(self.words.get(Text::TheEngine), failure, self.words);
        self.panel.warn(self.words.fill(Text::AnalysisFailed, &[&cause]));
    }

    /// Adds the line on show, or else the best one, as one edit.
    pub fn add_line(&mut self) {
        let line: Vec<Action> = self.line_to_add().unwrap_or_default();
        let (record, start) = (&self.table.record, self.table.document().cursor());
        let mut copy = self.table.document().scratch();
        line.into_iter().map_while(|action| copy.play(action).ok()).for_each(drop);
        copy.go_to(start);
        // Moves past the end of a match or a finished game would become a part of it.
        let is_closed = self.table.contest.is_some() || record.tree().info().outcome().is_some();
        let mut ends =
            [record.line().last().copied(), record.tree().main_line().last()].into_iter().flatten();
        if is_closed
            && !self.table.is_on_copy()
            && ends.any(|end| !copy.tree().children(end).is_empty())
        {
            self.table.set_mode(Mode::TryOut(Box::new(record.scratch())));
        }
        self.say(Text::LineAdded);
        self.table.document_mut().adopt(&copy);
    }
}
