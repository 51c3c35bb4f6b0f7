//! Editing the list of outside engines, and testing them.

use std::collections::HashMap;

use go_app::{OutsideEngine, Setting, Settings};
use go_play::gtp::{Identity, identify};
use go_play::{EngineError, EngineErrorKind, Startup};
use go_text::{Locale, Phrase, TextId};
use iced::Task;
use iced::widget::operation;

use crate::engine_text;
use crate::intent::{FileTask, Note, Purpose, Response};
use crate::task::Job;
use crate::widget::sheet::BODY;

/// The id of the last engine's command.
pub const NEWEST: &str = "newest-engine";

/// An engine is named by its place in the list.
#[derive(Debug, Clone)]
pub enum Message {
    Add,
    Name(usize, String),
    Command(usize, String),
    Browse(usize),
    Remove(usize),
    Analyse(usize, bool),
    Test(usize),
    Identified(String, Result<Identity, EngineError>),
    CancelStart,
}

#[derive(Default)]
pub struct Tests {
    pub startup: Startup,
    /// What each command's last test found.
    pub reports: HashMap<String, Note>,
    running: HashMap<String, Job<()>>,
}

impl Tests {
    pub fn update(
        &mut self,
        message: Message,
        settings: &Settings,
        locale: Locale,
    ) -> Response<Message> {
        let mut engines = settings.outside_engines();
        let mut response = Response::none();
        match message {
            Message::Add => {
                engines.push(OutsideEngine::default());
                response.task = operation::focus(NEWEST).chain(operation::snap_to_end(BODY));
            }
            Message::Name(index, name) if index < engines.len() => engines[index].name = name,
            Message::Command(index, command) if index < engines.len() => {
                engines[index].command = command
            }
            Message::Remove(index) if index < engines.len() => _ = engines.remove(index),
            Message::Browse(index) => {
                return Response::intent(FileTask::Choose(Purpose::Engine(index)));
            }
            Message::Analyse(index, true) if index < engines.len() => {
                let command = &engines[index].command;
                return self.test(command.clone(), locale).and(Setting::Analyser(command.clone()));
            }
            Message::Analyse(..) => return Response::intent(Setting::Analyser(String::new())),
            Message::Test(index) if index < engines.len() => {
                return self.test(engines[index].command.clone(), locale);
            }
            Message::Identified(command, found) => {
                return self.finish_test(command, found, settings, locale);
            }
            Message::CancelStart => self.startup.cancel(),
            Message::Name(..) | Message::Command(..) | Message::Remove(_) | Message::Test(_) => {}
        }
        // A half-typed command must not be started.
        let is_listed = |command: &String| engines.iter().any(|engine| engine.command == *command);
        self.running.retain(|command, _| is_listed(command));
        self.reports.retain(|command, _| is_listed(command));
        if settings.engines.contains(&settings.analyser) && !is_listed(&settings.analyser) {
            response = response.and(Setting::Analyser(String::new()));
        }
        response.and(Setting::Engines(engines))
    }

    fn test(&mut self, command: String, locale: Locale) -> Response<Message> {
        self.reports.insert(command.clone(), Note::plain(locale.get(TextId::Testing)));
        let job = self.running.entry(command.clone()).or_default();
        let test = identify(command.clone(), self.startup.clone());
        Response::task(
            job.start((), Task::perform(test, move |found| Message::Identified(command, found))),
        )
    }

    fn finish_test(
        &mut self,
        command: String,
        found: Result<Identity, EngineError>,
        settings: &Settings,
        locale: Locale,
    ) -> Response<Message> {
        let mut response = Response::none();
        if settings.analyser == command && !found.as_ref().is_ok_and(|found| found.can_analyse) {
            response = response.and(Setting::Analyser(String::new()));
        }
        let report = match found {
            Ok(Identity { name, can_analyse: true }) => {
                Note::plain(locale.say(Phrase::EngineWorks { engine: &name }))
            }
            Ok(Identity { name, .. }) => {
                Note::plain(locale.say(Phrase::EngineOnlyPlays { engine: &name }))
            }
            Err(error) => {
                let mut text = engine_text::describe(locale.get(TextId::TheEngine), &error, locale);
                if matches!(
                    error.cause,
                    EngineErrorKind::Hung | EngineErrorKind::Died | EngineErrorKind::Cancelled
                ) {
                    text = format!("{text}\n{}", locale.get(TextId::EngineArgumentsHint));
                }
                Note::alert(text)
            }
        };
        self.running.remove(&command);
        self.reports.insert(command, report);
        response
    }
}
