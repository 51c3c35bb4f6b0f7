//! Going through a record: autoplay, finding a comment, problems and guessing.

use go_app::Text;
use go_doc::{Color, NodeId, RuleSet, Size};
use go_play::Challenge;
use go_study::{Guess, LESSONS, Lesson, Problem};
use go_view::Region;
use iced::Task;

use super::{Frame, Intent};
use crate::disk::{after, in_background};
use crate::setup::Setup;
use crate::table::{Mode, Stamp};

/// The other side's answer waits this many milliseconds, so that both moves are seen.
const REPLY_DELAY: u64 = 400;

#[derive(Debug, Clone)]
pub enum Message {
    Autoplay,
    Reply,
    Found(Stamp, Option<(usize, NodeId)>),
}

impl Frame {
    pub(super) fn on_study(&mut self, message: Message) -> Task<super::Message> {
        match message {
            Message::Autoplay if self.is_autoplaying => {
                let reaction = self.table.heard(|table| {
                    table.document_mut().forward(1);
                    Ok(())
                });
                let document = self.table.document();
                self.is_autoplaying = document.depth() + 1 < document.line().len();
                return self.react(reaction);
            }
            Message::Reply => {
                self.is_reply_due = false;
                let reaction = self.table.reply();
                return self.react(reaction);
            }
            Message::Found(stamp, Some((game, node))) if stamp == self.table.stamp() => {
                self.table.go_to(game, node);
                self.say(Text::FindAgain);
            }
            Message::Found(_, None) => self.alert(self.words.fill(Text::NotFound, &[&self.search])),
            Message::Autoplay | Message::Found(..) => {}
        }
        Task::none()
    }

    pub(super) fn schedule_reply(&mut self) -> Task<super::Message> {
        if self.is_reply_due || !self.table.awaits_reply() {
            return Task::none();
        }
        self.is_reply_due = true;
        after(REPLY_DELAY, super::Message::Study(Message::Reply))
    }

    pub fn toggle_autoplay(&mut self) {
        self.is_autoplaying ^= true;
        let document = self.table.document_mut();
        if self.is_autoplaying && document.depth() + 1 == document.line().len() {
            document.seek(0);
        }
    }

    pub fn find_next(&mut self) -> Task<super::Message> {
        let (stamp, record, text) =
            (self.table.stamp(), self.table.record.scratch(), self.search.clone());
        in_background(move || {
            super::Message::Study(Message::Found(stamp, go_study::find_comment(&record, &text)))
        })
    }

    pub fn start_problem(&mut self) {
        match Problem::new(&self.table.record) {
            Some(problem) => self.table.start_problem(problem),
            None => self.say(Text::NoMovesToStudy),
        }
    }

    pub fn start_guessing(&mut self) {
        match Guess::new(&self.table.record) {
            Some(guess) => self.table.set_mode(Mode::Guess(Box::new(guess))),
            None => self.say(Text::NoMovesToStudy),
        }
    }

    pub fn retry_problem(&mut self) {
        match self.table.mode_mut() {
            Mode::Problem(problem, _) => problem.retry(),
            Mode::Drill(drill) => drill.retry(),
            _ => {}
        }
    }

    /// After the last lesson comes a game against the easiest level.
    pub fn start_lesson(&mut self, index: usize) -> Task<super::Message> {
        let Some(problem) = LESSONS.get(index).and_then(Lesson::problem) else {
            self.settings.mark_atari = true;
            let first = Challenge { level: 1, person: Color::Black, handicap: 0 };
            return self.guard(Intent::Start(Box::new(Setup::against_computer(
                first,
                Size::NINE,
                RuleSet::Japanese,
            ))));
        };
        let region = Region::whole(problem.document().tree().size());
        self.table.set_mode(Mode::Problem(Box::new(problem), region));
        self.table.lesson = Some(index);
        Task::none()
    }

    /// Leaves the problem at its start, with Forward leading along a right answer.
    pub fn show_solution(&mut self) {
        if let Mode::Drill(drill) = self.table.mode_mut() {
            drill.retry();
            drill.shows_answer = true;
        }
        let Mode::Problem(problem, _) = self.table.mode() else { return };
        let (start, solution) = (problem.origin().1, problem.solution());
        self.table.set_mode(Mode::Play);
        [solution, Some(start)]
            .into_iter()
            .flatten()
            .for_each(|node| self.table.record.go_to(node));
        self.is_autoplaying = solution.is_some();
    }

    /// The next problem of the collection, or else the next file of the folder.
    pub fn next_problem(&mut self) -> Task<super::Message> {
        if let Some(lesson) = self.table.lesson {
            return self.start_lesson(lesson + 1);
        }
        if let Mode::Drill(drill) = self.table.mode_mut()
            && !drill.advance()
        {
            self.table.set_mode(Mode::Play);
            self.say(Text::DrillDone);
        }
        let Mode::Problem(problem, _) = self.table.mode() else { return Task::none() };
        match problem.next() {
            Some(next) => self.table.start_problem(next),
            None if self.files.source.is_some() => return self.open_neighbour(true),
            None => self.say(Text::NoFurtherProblem),
        }
        Task::none()
    }
}
