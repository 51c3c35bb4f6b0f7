//! The network and the outside engines in use, and the page on which they are chosen.

mod network;
mod outside;
mod page;

use go_app::{AppDirs, Settings};
use go_play::{Analyser, NetworkSource, Startup};
use go_text::{Locale, TextId};
use iced::widget::column;
use iced::{Element, Size, Task};

use crate::intent::{DialogRequest, EngineTask, Response};
use crate::task::watch;
use crate::widget::Ui;
use crate::widget::sheet::Sheet;
use network::Network;
use outside::Tests;

#[derive(Debug, Clone)]
pub enum Message {
    Network(network::Message),
    Outside(outside::Message),
    /// The start of an engine has something new to show.
    Redraw,
    Close,
}

pub struct Engines {
    network: Network,
    tests: Tests,
    analyser: Analyser,
    /// The network and the command that `analyser` was made from.
    made_from: (NetworkSource, String),
    analyser_number: u64,
    analyser_startup: Startup,
}

impl Engines {
    pub fn start(dirs: &AppDirs) -> (Self, Task<Message>) {
        let engines = Self {
            network: Network::new(dirs.stronger_network()),
            tests: Tests::default(),
            analyser: NetworkSource::built_in().into(),
            made_from: (NetworkSource::built_in(), String::new()),
            analyser_number: 0,
            analyser_startup: Startup::default(),
        };
        let watching = [&engines.analyser_startup, &engines.tests.startup]
            .map(|startup| watch(startup, Message::Redraw));
        (engines, Task::batch(watching))
    }

    pub fn network(&self) -> &NetworkSource {
        self.network.source()
    }

    pub fn analyser(&self) -> &Analyser {
        &self.analyser
    }

    /// Changes when another engine or network takes over the analysis.
    pub fn analyser_number(&self) -> u64 {
        self.analyser_number
    }

    pub fn analyser_startup(&self) -> &Startup {
        &self.analyser_startup
    }

    pub fn offers_network(&self) -> bool {
        self.network.offers_download()
    }

    /// Takes up the settings.
    pub fn follow(&mut self, settings: &Settings, locale: Locale) -> Response<Message> {
        let warning = self.network.follow(settings, locale);
        let command = settings.analyser.trim();
        if self.made_from.0 != *self.network() || self.made_from.1 != command {
            self.made_from = (self.network().clone(), command.into());
            self.analyser_number += 1;
            self.analyser = match command {
                "" => self.network().clone().into(),
                _ => Analyser::outside_watched(command.into(), self.analyser_startup.clone()),
            };
        }
        warning.map_or_else(Response::none, Response::intent)
    }

    pub fn carry_out(
        &mut self,
        task: EngineTask,
        settings: &Settings,
        locale: Locale,
    ) -> Response<Message> {
        let message = match task {
            EngineTask::Open => Message::Network(network::Message::TestOnce),
            EngineTask::GetNetwork => Message::Network(network::Message::Download),
            EngineTask::TryNetwork(path) => {
                return self.network.try_file(path, locale).map(Message::Network);
            }
            EngineTask::SetProgram(index, path) => {
                let command = crate::engine_text::command_for(&path);
                return self.update(
                    Message::Outside(outside::Message::Command(index, command)),
                    settings,
                    locale,
                );
            }
        };
        self.update(message, settings, locale).and(DialogRequest::Engines)
    }

    pub fn update(
        &mut self,
        message: Message,
        settings: &Settings,
        locale: Locale,
    ) -> Response<Message> {
        match message {
            Message::Network(message) => self.network.update(message, locale).map(Message::Network),
            Message::Outside(message) => {
                self.tests.update(message, settings, locale).map(Message::Outside)
            }
            Message::Redraw => Response::none(),
            Message::Close => Response::intent(DialogRequest::Close),
        }
    }

    /// Ends the outside engines.
    pub fn stop(&mut self) {
        self.tests = Tests::default();
        self.analyser = NetworkSource::built_in().into();
    }

    pub fn view(&self, settings: &Settings, ui: Ui, room: Size) -> Element<'_, Message> {
        let body = column![
            page::network(&self.network, ui).map(Message::Network),
            page::outside(&self.tests, settings, ui).map(Message::Outside)
        ];
        Sheet::new(TextId::Engines, 620.0, body.spacing(20))
            .usual_height(600.0)
            .main_button(TextId::Close, Message::Close)
            .view(ui, room)
    }
}
