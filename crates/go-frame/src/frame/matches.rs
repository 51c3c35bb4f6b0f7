//! The match in the window: asking the computer, the clocks, hints and playing again.

use std::time::{Duration, Instant};

use go_app::{Sound, Text};
use go_doc::{Action, Color, Document, Field, NodeId};
use go_play::{
    Challenge, EngineError, EngineErrorKind, LocalMatch, MoveReply, MoveRequest, Player, RequestId,
    Seat, Thought,
};
use iced::Task;
use iced::task::Handle;

use super::Frame;
use super::engines::describe_failure;
use crate::dialog;
use crate::disk::streaming;
use crate::setup::Setup;
use crate::table::{Mode, Stamp};

/// An answer takes at least this long, so that it is seen to come.
const SHORTEST_ANSWER: Duration = Duration::from_millis(400);
const HINT_TIME: Duration = Duration::from_millis(700);

#[derive(Debug, Clone)]
pub enum Message {
    Progress(RequestId, Thought),
    Answered(RequestId, Result<MoveReply, EngineError>),
    Hint(Stamp, NodeId, Result<MoveReply, EngineError>),
    Tick,
}

/// Dropping a handle stops its thinking.
#[derive(Default)]
pub struct State {
    thinking: Option<(RequestId, Handle)>,
    hinting: Option<Handle>,
    pub progress: Option<Thought>,
    was_low: bool,
}

impl State {
    pub fn is_thinking(&self) -> bool {
        self.thinking.is_some()
    }
}

impl Frame {
    pub(super) fn start_game(&mut self, setup: Setup) {
        let mut document = Document::from(setup.tree(self.words));
        document.seek(usize::MAX);
        self.present(document.into());
        self.library.continued = setup.start.is_some().then_some((self.files.opened, 0));
        self.table.contest =
            setup.is_match().then(|| LocalMatch::new(setup.terms, &self.table.record));
        self.leave_the_thinking_to_the_players();
    }

    /// In a match or a problem, analysis and the explorer are off until they are asked for.
    pub(super) fn leave_the_thinking_to_the_players(&mut self) {
        if self.table.contest.is_some() || self.table.is_unopened_problem() {
            (self.analysis.view, self.library.is_exploring) = (super::analysis::View::Off, false);
        }
    }

    /// The game to suggest, once a person has finished one of Go against the computer.
    pub fn next_challenge(&self) -> Option<Challenge> {
        let (contest, tree) = (self.table.contest.as_ref()?, self.table.record.tree());
        let person = contest.lone_person().filter(|_| tree.info().rules().is_go())?;
        let &Seat::Computer { level } = contest.terms().seat(person.opponent()) else {
            return None;
        };
        Some(
            Challenge { level, person, handicap: tree.info().handicap() }
                .after(tree.info().outcome()?, tree.size()),
        )
    }

    /// Adds the suggested game to the file, so that no game is dropped.
    pub fn play_next_challenge(&mut self) {
        let Some((challenge, contest)) = self.next_challenge().zip(self.table.contest.as_ref())
        else {
            return;
        };
        let (info, size) = (self.table.record.tree().info(), self.table.record.tree().size());
        let mut setup = Setup::against_computer(
            challenge,
            size,
            info.rule_set().unwrap_or(self.settings.rule_set()),
        );
        let name = contest.lone_person().and_then(|color| info.get(Field::Name(color)));
        (setup.game.names[challenge.person], setup.terms.time) =
            (name.unwrap_or_default().into(), contest.terms().time);
        self.table.record.add_games(vec![setup.tree(self.words)]);
        self.table.set_mode(Mode::Play);
        self.table.contest = Some(LocalMatch::new(setup.terms, &self.table.record));
        self.leave_the_thinking_to_the_players();
    }

    /// Adds an empty board with the same terms to the file, so that no game is dropped.
    pub fn play_again(&mut self) {
        let record = &mut self.table.record;
        record.add_games(vec![go_app::rematch(record.tree())]);
        self.table.set_mode(Mode::Play);
        self.set_paused(false);
    }

    pub fn set_paused(&mut self, is_paused: bool) {
        self.table.contest.iter_mut().for_each(|contest| contest.is_paused = is_paused);
    }

    /// Lets the match catch up, and asks for a move when one is due.
    pub(super) fn follow_match(&mut self) -> Task<super::Message> {
        let now = Instant::now();
        let is_asking = matches!(self.dialog, Some(dialog::Dialog::MoveRequest(_)));
        if let Some(contest) = &mut self.table.contest {
            contest.is_starting = self.engines.startups.player.is_starting();
        }
        self.table.follow_match(now, is_asking || self.coach.is_holding());
        let request_id = self.table.contest.as_ref().and_then(LocalMatch::request_id);
        if self.matches.thinking.as_ref().map(|(asked, _)| *asked) == request_id {
            return Task::none();
        }
        (self.matches.thinking, self.matches.progress) = (None, None);
        let request = self
            .table
            .contest
            .as_ref()
            .and_then(|contest| contest.question(&self.table.record, now));
        let Some((request_id, (player, mut question))) = request_id.zip(request) else {
            return Task::none();
        };
        question.network = self.engines.brain.clone();
        question.startup = self.engines.startups.player.clone();

        let earliest = now + SHORTEST_ANSWER.min(question.time);
        let thinking = streaming(move |report| async move {
            let answer = player
                .think(question, move |thought| report(Message::Progress(request_id, thought)))
                .await;
            tokio::time::sleep_until(earliest.into()).await;
            Message::Answered(request_id, answer)
        });
        let (task, handle) = thinking.map(super::Message::Match).abortable();
        self.matches.thinking = Some((request_id, handle.abort_on_drop()));
        task
    }

    pub fn ask_for_hint(&mut self) -> Task<super::Message> {
        let (stamp, document) = (self.table.stamp(), self.table.document());
        let (node, mut question) = (
            document.cursor(),
            MoveRequest::at(&document.games()[document.selected()], document.cursor(), HINT_TIME),
        );
        question.network = self.engines.brain.clone();
        let Some(player) = Player::new(&Seat::Computer { level: 10 }) else { return Task::none() };
        let hint = Task::perform(player.think(question, |_| ()), move |answer| {
            Message::Hint(stamp, node, answer)
        });
        let (task, handle) = hint.map(super::Message::Match).abortable();
        self.matches.hinting = Some(handle.abort_on_drop());
        self.say(Text::Thinking);
        task
    }

    pub(super) fn on_match(&mut self, message: Message) -> Task<super::Message> {
        let (now, present) =
            (Instant::now(), self.table.contest.as_ref().and_then(LocalMatch::request_id));
        match message {
            Message::Progress(request_id, thought) if Some(request_id) == present => {
                self.matches.progress = Some(thought)
            }
            Message::Answered(request_id, Ok(answer)) if Some(request_id) == present => {
                let Some(contest) = &mut self.table.contest else { return Task::none() };
                let captures = self.table.record.position().captures();
                match contest.answer(request_id, answer, &mut self.table.record, now) {
                    Ok(()) => {
                        self.note = self.note.take().filter(|note| note.is_alert);
                        let has_captured = self.table.record.position().captures() != captures;
                        if answer.action != Action::Pass && !answer.resigns {
                            self.sound(if has_captured { Sound::Capture } else { Sound::Stone });
                        }
                    }
                    Err(why) => {
                        return self.report_failure(EngineErrorKind::IllegalMove(why).into());
                    }
                }
            }
            Message::Answered(request_id, Err(failure)) if Some(request_id) == present => {
                if failure.cause == EngineErrorKind::Cancelled {
                    self.set_paused(true);
                    return Task::none();
                }
                return self.report_failure(failure);
            }
            Message::Hint(stamp, node, Ok(answer))
                if (stamp, node) == (self.table.stamp(), self.table.document().cursor()) =>
            {
                match answer.action {
                    Action::Place(point) => (self.table.hint, self.note) = (Some(point), None),
                    Action::Pass => self.say(Text::HintPass),
                }
            }
            Message::Tick => {
                let Some(contest) = &mut self.table.contest else { return Task::none() };
                contest.check_time(&mut self.table.record, now);
                let is_low = contest.is_person(contest.turn())
                    && contest.clocks(now).is_some_and(|clocks| clocks[contest.turn()].is_low());
                if is_low && !self.matches.was_low {
                    self.sound(Sound::Warning);
                }
                self.matches.was_low = is_low;
            }
            Message::Progress(..) | Message::Answered(..) | Message::Hint(..) => {}
        }
        Task::none()
    }

    /// Pauses the match, so that the game is kept and the engine can be tried again.
    fn report_failure(&mut self, failure: EngineError) -> Task<super::Message> {
        let words = self.words;
        let name = self.table.contest.as_ref().map_or(Color::Black, LocalMatch::turn);
        let name = words.player(self.table.record.tree().info(), name);
        let body = format!(
            "{}\n\n{}",
            describe_failure(&name, &failure, words),
            words.get(Text::GameIsKept)
        );
        self.set_paused(true);
        let question = dialog::Question::new(Text::EngineFailed, body);
        self.show(
            question
                .answer(Text::Retry, super::Message::Run(crate::command::Command::Pause))
                .dismissed_by(Text::Close)
                .into(),
        )
    }
}
