//! The match in the window: asking the computer, the clocks, hints and playing again.

use std::time::{Duration, Instant};

use go_app::{Sound, Text};
use go_doc::{Action, Color, Document, NodeId};
use go_play::{Answer, Cause, Failure, Match, Player, Question, Seat, Thought, Ticket};
use iced::Task;
use iced::futures::channel::mpsc;
use iced::task::Handle;

use super::Frame;
use crate::dialog;
use crate::setup::Setup;
use crate::table::{Mode, Stamp};

/// An answer takes at least this long, so that it is seen to come.
const SHORTEST_ANSWER: Duration = Duration::from_millis(400);
const HINT_TIME: Duration = Duration::from_millis(700);

#[derive(Debug, Clone)]
pub enum Message {
    Progress(Ticket, Thought),
    Answered(Ticket, Result<Answer, Failure>),
    Hint(Stamp, NodeId, Result<Answer, Failure>),
    Tick,
}

/// Dropping a handle stops its thinking.
#[derive(Default)]
pub struct State {
    thinking: Option<(Ticket, Handle)>,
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
        self.present(Document::from(setup.tree(self.words)).into());
        self.table.contest = setup.is_match().then(|| Match::new(setup.terms, &self.table.record));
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
        self.table.follow_match(now, matches!(self.dialog, Some(dialog::Dialog::Question(_))));
        let ticket = self.table.contest.as_ref().and_then(Match::ticket);
        if self.matches.thinking.as_ref().map(|(asked, _)| *asked) == ticket {
            return Task::none();
        }
        (self.matches.thinking, self.matches.progress) = (None, None);
        let request = self
            .table
            .contest
            .as_ref()
            .and_then(|contest| contest.question(&self.table.record, now));
        let Some((ticket, (player, question))) = ticket.zip(request) else { return Task::none() };

        let (reports, progress) = mpsc::unbounded();
        let earliest = now + SHORTEST_ANSWER.min(question.time);
        let answer = Task::future(async move {
            let answer =
                player.think(question, move |thought| _ = reports.unbounded_send(thought)).await;
            tokio::time::sleep_until(earliest.into()).await;
            Message::Answered(ticket, answer)
        });
        let progress = Task::run(progress, move |thought| Message::Progress(ticket, thought));
        let (task, handle) = Task::batch([answer, progress]).map(super::Message::Match).abortable();
        self.matches.thinking = Some((ticket, handle.abort_on_drop()));
        task
    }

    pub fn ask_for_hint(&mut self) -> Task<super::Message> {
        let (stamp, document) = (self.table.stamp(), self.table.document());
        let (node, question) = (
            document.cursor(),
            Question::at(&document.games()[document.selected()], document.cursor(), HINT_TIME),
        );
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
        let (now, present) = (Instant::now(), self.table.contest.as_ref().and_then(Match::ticket));
        match message {
            Message::Progress(ticket, thought) if Some(ticket) == present => {
                self.matches.progress = Some(thought)
            }
            Message::Answered(ticket, Ok(answer)) if Some(ticket) == present => {
                let Some(contest) = &mut self.table.contest else { return Task::none() };
                match contest.answer(ticket, answer, &mut self.table.record, now) {
                    Ok(()) => {
                        self.note = self.note.take().filter(|note| note.is_alert);
                        self.sound(Sound::Stone);
                    }
                    Err(why) => return self.report_failure(Cause::IllegalMove(why).into()),
                }
            }
            Message::Answered(ticket, Err(failure)) if Some(ticket) == present => {
                return self.report_failure(failure);
            }
            Message::Hint(stamp, node, Ok(Answer { action: Action::Place(point), .. }))
                if (stamp, node) == (self.table.stamp(), self.table.document().cursor()) =>
            {
                (self.table.hint, self.note) = (Some(point), None);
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
    fn report_failure(&mut self, Failure { cause, last_words }: Failure) -> Task<super::Message> {
        let words = self.words;
        let name = self.table.contest.as_ref().map_or(Color::Black, Match::turn);
        let name = words.player(self.table.record.tree().info(), name);
        let what = match cause {
            Cause::NotStarted(why) => words.fill(Text::EngineNotStarted, &[&name, &why]),
            Cause::Hung => words.fill(Text::EngineHung, &[&name]),
            Cause::Died => words.fill(Text::EngineDied, &[&name]),
            Cause::Flooded => words.fill(Text::EngineFlooded, &[&name]),
            Cause::CannotAnalyse => words.fill(Text::EngineCannotAnalyse, &[&name]),
            Cause::Refused => words.fill(Text::EngineRefused, &[&name]),
            Cause::IllegalMove(why) => {
                words.fill(Text::EngineIllegal, &[&name, &words.illegal(why)])
            }
        };
        let quote = (!last_words.is_empty()).then(|| words.fill(Text::LastWords, &[&last_words]));
        let body =
            [Some(what), quote, Some(words.get(Text::GameIsKept).into())].into_iter().flatten();
        self.set_paused(true);
        let question =
            dialog::Question::new(Text::EngineFailed, body.collect::<Vec<_>>().join("\n\n"));
        self.show(
            question
                .answer(Text::Retry, super::Message::Run(crate::command::Command::Pause))
                .dismissed_by(Text::Close)
                .into(),
        )
    }
}
