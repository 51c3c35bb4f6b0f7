//! The review in the window: running it, walking its mistakes, and trying them again.

use go_app::Text;
use go_doc::{Action, Color, Field, Revision};
use go_play::{Analysis, EngineError};
use go_study::Drill;
use go_study::review::{self, Findings, Loss, Progress, Review, ReviewLimits, ReviewedMove};
use iced::Task;
use iced::task::Handle;

use super::{Frame, Purpose};
use crate::dialog::Question;
use crate::disk::streaming;
use crate::table::Mode;

/// What the board shows of a mistake.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Aspect {
    Choices,
    Better,
    Punishment,
}

#[derive(Debug, Clone)]
pub enum Message {
    Progress(Box<Progress>),
    Done(Result<Box<Findings>, EngineError>),
    Stop,
    /// Goes to a station, and shows its move as a mistake.
    Show(usize, Aspect),
    Visit(usize),
    ShowSummary(bool),
    /// With whether their names are to be remembered as the user's.
    TryAgain(Vec<Color>, bool),
    Judged(Action, Result<Loss, EngineError>),
}

struct Running {
    done: f32,
    findings: Findings,
    /// `None` once the work has ended.
    work: Option<Handle>,
}

#[derive(Default)]
pub struct State {
    /// The review of the record's selected game, stored or under way.
    pub shown: Option<Review>,
    pub shows_summary: bool,
    /// Set while the panel is wanted for other things.
    pub is_hidden: bool,
    running: Option<Running>,
    /// The document, game and revision that `shown` was made from.
    seen: Option<(u64, usize, Revision)>,
    chosen: Option<(usize, Aspect)>,
    judging: Option<(Action, Handle)>,
}

impl State {
    /// Takes a mistake's line off the board, or else its candidates. Says whether there were any.
    pub fn step_out(&mut self) -> bool {
        let before = self.chosen.take();
        self.chosen = before
            .filter(|&(_, aspect)| aspect != Aspect::Choices)
            .map(|(station, _)| (station, Aspect::Choices));
        before.is_some()
    }

    pub fn toggle(&mut self) {
        (self.is_hidden, self.chosen) = (!self.is_hidden, None);
    }

    /// How far a review that is under way has come.
    pub fn progress(&self) -> Option<f32> {
        self.running.as_ref().map(|running| running.done)
    }
}

impl Frame {
    pub(super) fn follow_review(&mut self) -> Task<super::Message> {
        let game = (self.files.opened, self.table.record.selected());
        if self.review.seen.is_some_and(|(opened, selected, _)| (opened, selected) != game) {
            (self.review.running, self.review.chosen, self.review.is_hidden) = (None, None, false);
        }
        self.store_review();
        let seen = Some((game.0, game.1, self.table.record.revision()));
        if std::mem::replace(&mut self.review.seen, seen) != seen {
            self.refresh_review();
        }
        if self.mistake_in_view().is_none() {
            self.review.chosen = None;
        }
        self.judge_attempt()
    }

    fn refresh_review(&mut self) {
        let record = &self.table.record;
        self.review.shown = match &self.review.running {
            Some(running) => Some(Review::new(record, &running.findings)),
            None => Review::stored(record),
        };
    }

    pub fn start_review(&mut self) -> Task<super::Message> {
        let (record, analyser) = (self.table.record.scratch(), self.engines.analyser.clone());
        let work = streaming(move |report| async move {
            let progress = move |progress| report(Message::Progress(Box::new(progress)));
            Message::Done(
                review::review_game(record, analyser, ReviewLimits::default(), progress)
                    .await
                    .map(Box::new),
            )
        });
        let (task, handle) = work.map(super::Message::Review).abortable();
        self.review.running = Some(Running {
            done: 0.0,
            findings: Findings::default(),
            work: Some(handle.abort_on_drop()),
        });
        self.review.is_hidden = false;
        self.table.set_mode(Mode::Play);
        self.refresh_review();
        task
    }

    fn end_review(&mut self) {
        self.review.running.iter_mut().for_each(|running| running.work = None);
    }

    /// Stores what an ended review has found, unless it was stopped and an earlier one has more to
    /// say. It waits for a try-out, whose copy of the record may yet replace the record.
    fn store_review(&mut self) {
        let is_trying = matches!(self.table.mode(), Mode::TryOut(_));
        let Some(ended) = self.review.running.take_if(|run| run.work.is_none() && !is_trying)
        else {
            return;
        };
        let record = &mut self.table.record;
        let earlier = Review::stored(record).map_or(0, |earlier| earlier.visits());
        if ended.done >= 1.0 || Review::new(record, &ended.findings).visits() > earlier {
            review::store_review(record, &ended.findings);
        }
        self.refresh_review();
    }

    /// The chosen mistake, with the analysis before it, while the cursor is there.
    pub fn mistake_in_view(&self) -> Option<(&ReviewedMove, &Analysis, Aspect)> {
        let (review, (index, aspect)) = self.review.shown.as_ref().zip(self.review.chosen)?;
        let is_here = |station: &&review::ReviewedPosition| {
            station.node == self.table.record.cursor() && matches!(self.table.mode(), Mode::Play)
        };
        let analysis = review.positions.get(index).filter(is_here)?.analysis.as_ref()?;
        Some((review.moves.iter().find(|judged| judged.position == index)?, analysis, aspect))
    }

    /// The station of the nearest listed mistake after or before the cursor, going round at the ends.
    pub fn neighbouring_mistake(&self, is_next: bool) -> Option<usize> {
        let (review, here) = (self.review.shown.as_ref()?, self.table.record.depth());
        let is_seen = self.mistake_in_view().is_some();
        let stations =
            review.mistakes_in_order(&Color::BOTH).into_iter().map(|judged| judged.position);
        let (first, last, mut stations) =
            (stations.clone().next(), stations.clone().next_back(), stations);
        let depth = |station: &usize| review.positions[*station].depth;
        if is_next {
            stations.find(|s| depth(s) >= here + usize::from(is_seen)).or(first)
        } else {
            stations.rfind(|s| depth(s) < here).or(last)
        }
    }

    pub fn show_mistake(&mut self, station: usize, aspect: Aspect) {
        self.visit_station(station);
        (self.review.chosen, self.review.is_hidden) = (Some((station, aspect)), false);
    }

    fn visit_station(&mut self, index: usize) {
        let stations = self.review.shown.iter().flat_map(|review| &review.positions);
        // By way of the end, so that Forward follows the main line.
        for station in stations.clone().last().into_iter().chain(stations.clone().nth(index)) {
            self.table.record.go_to(station.node);
        }
    }

    pub fn export_review(&mut self) -> Task<super::Message> {
        let mut copy = self.table.record.scratch();
        review::annotate(&mut copy, self.words);
        self.choose(Purpose::Copy(copy.games()[copy.selected()].clone(), "-review"))
    }

    /// Starts on the user's mistakes, and asks who they are if no name is known.
    pub fn try_again(&mut self) -> Task<super::Message> {
        let info = self.table.record.tree().info();
        let mut own = self.settings.own_sides(info);
        if own.is_empty() {
            own.extend(self.table.contest.as_ref().and_then(go_play::LocalMatch::lone_person));
        }
        if !own.is_empty() {
            return self.on_review(Message::TryAgain(own, false));
        }
        let answer = |colors: &[Color]| {
            super::Message::Review(Message::TryAgain(colors.into(), colors.len() == 1))
        };
        let side = |color| {
            (
                self.words.color(color).to_owned(),
                info.get(Field::Name(color)).unwrap_or_default().to_owned(),
                answer(&[color]),
            )
        };
        let neither =
            (self.words.get(Text::NeitherPlayer).into(), String::new(), answer(&Color::BOTH));
        let question = Question::new(Text::WhoAreYou, self.words.get(Text::WhoAreYouBody));
        self.show(question.list(Color::BOTH.map(side)).list([neither]).into())
    }

    fn judge_attempt(&mut self) -> Task<super::Message> {
        let pending =
            if let Mode::Drill(drill) = self.table.mode() { drill.pending() } else { None };
        if pending.as_ref().map(|(_, action)| action)
            == self.review.judging.as_ref().map(|(action, _)| action)
        {
            return Task::none();
        }
        self.review.judging = None;
        let Some((engine_position, action)) = pending else { return Task::none() };
        let cost = go_study::cost_of(self.engines.analyser.clone(), engine_position, action);
        let (task, handle) =
            Task::perform(cost, move |loss| super::Message::Review(Message::Judged(action, loss)))
                .abortable();
        self.review.judging = Some((action, handle.abort_on_drop()));
        task
    }

    pub(super) fn on_review(&mut self, message: Message) -> Task<super::Message> {
        match message {
            Message::Progress(progress) => {
                if let Some(running) = &mut self.review.running {
                    (running.done, running.findings) = (progress.done, progress.findings);
                    self.refresh_review();
                }
            }
            Message::Done(Ok(findings)) => {
                if let Some(running) = &mut self.review.running {
                    *running = Running { done: 1.0, findings: *findings, work: None };
                }
                self.refresh_review();
            }
            Message::Done(Err(failure)) => {
                self.end_review();
                self.report_analysis_failure(&failure);
            }
            Message::Stop => self.end_review(),
            Message::Show(station, aspect) => {
                self.interrupt();
                self.show_mistake(station, aspect);
            }
            Message::Visit(station) => {
                self.interrupt();
                self.visit_station(station);
            }
            Message::ShowSummary(is_shown) => self.review.shows_summary = is_shown,
            Message::TryAgain(colors, remembers) => {
                let record = &self.table.record;
                let names =
                    colors.iter().filter_map(|&color| record.tree().info().get(Field::Name(color)));
                self.settings
                    .own_names
                    .extend(names.filter(|_| remembers).map(|name| name.trim().to_owned()));
                match self
                    .review
                    .shown
                    .as_ref()
                    .and_then(|review| Drill::new(record, review, &colors))
                {
                    Some(drill) => self.table.set_mode(Mode::Drill(Box::new(drill))),
                    None => self.say(Text::NoMistakes),
                }
            }
            Message::Judged(action, loss) => match (self.table.mode_mut(), loss) {
                (Mode::Drill(drill), Ok(loss))
                    if drill.pending().is_some_and(|(_, asked)| asked == action) =>
                {
                    drill.judge(loss)
                }
                (Mode::Drill(drill), Err(failure)) => {
                    drill.retry();
                    self.report_analysis_failure(&failure);
                }
                _ => {}
            },
        }
        Task::none()
    }
}
