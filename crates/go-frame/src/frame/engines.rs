//! The network and the outside engines in use: choosing, testing and downloading them.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use go_app::{Download, DownloadError, Text, Words};
use go_play::gtp::Identity;
use go_play::{Analyser, EngineError, EngineErrorKind, Fitness, LoadError, NetworkSource, Startup};
use iced::Task;
use iced::task::Handle;
use iced::widget::operation;

use super::{Frame, Purpose};
use crate::dialog::{BODY, Dialog, LAST_FIELD};
use crate::disk::{in_background, reporting, streaming};
use crate::status::Note;

#[derive(Debug, Clone)]
pub enum Message {
    UseBuiltIn,
    Choose,
    TestNetwork,
    Tested(NetworkSource, Result<Fitness, Arc<LoadError>>),
    Download,
    Downloading(f32),
    Downloaded(Result<PathBuf, Arc<DownloadError>>),
    Cancel,
    CancelStart(Startup),
    Add,
    Edit(usize, String),
    Remove(usize),
    Test(usize),
    Identified(String, Result<Identity, EngineError>),
    Analyse(usize, bool),
}

/// The starts of outside engines, by what each is for.
#[derive(Default)]
pub struct Startups {
    pub player: Startup,
    pub analyser: Startup,
    pub test: Startup,
}

impl Startups {
    /// Has the window follow them for as long as it is open.
    pub fn watch(&self) -> Task<super::Message> {
        Task::batch([&self.player, &self.analyser, &self.test].map(|startup| {
            let startup = startup.clone();
            streaming(|report| async move {
                startup.watch(move || report(super::Message::Nothing)).await;
                super::Message::Nothing
            })
        }))
    }
}

pub struct State {
    pub startups: Startups,
    pub brain: NetworkSource,
    pub analyser: Analyser,
    /// The setting that `analyser` was made for.
    command: String,
    has_warned: bool,
    pub network_report: Option<Note>,
    /// What each command's last test found.
    pub reports: HashMap<String, Note>,
    pub download: Option<(f32, Handle)>,
    /// Dropping a handle drops its test.
    network_test: Option<Handle>,
    engine_tests: HashMap<String, Handle>,
}

impl Default for State {
    fn default() -> Self {
        Self {
            startups: Startups::default(),
            brain: NetworkSource::built_in(),
            analyser: NetworkSource::built_in().into(),
            command: String::new(),
            has_warned: false,
            network_report: None,
            reports: HashMap::new(),
            download: None,
            network_test: None,
            engine_tests: HashMap::new(),
        }
    }
}

/// What an engine did wrong, with its last words.
pub fn describe_failure(
    name: &str,
    EngineError { cause, last_words }: &EngineError,
    words: Words,
) -> String {
    let what = match cause {
        EngineErrorKind::NotStarted(why) => words.fill(Text::EngineNotStarted, &[&name, why]),
        EngineErrorKind::Hung => words.fill(Text::EngineHung, &[&name]),
        EngineErrorKind::Cancelled => return words.get(Text::StartCancelled).into(),
        EngineErrorKind::Died => words.fill(Text::EngineDied, &[&name]),
        EngineErrorKind::Flooded => words.fill(Text::EngineFlooded, &[&name]),
        EngineErrorKind::CannotAnalyse => words.fill(Text::EngineCannotAnalyse, &[&name]),
        EngineErrorKind::Refused => words.fill(Text::EngineRefused, &[&name]),
        EngineErrorKind::IllegalMove(why) => {
            words.fill(Text::EngineIllegal, &[&name, &words.illegal(*why)])
        }
    };
    if last_words.is_empty() {
        what
    } else {
        format!("{what}\n\n{}", words.fill(Text::LastWords, &[last_words]))
    }
}

fn describe_refusal(
    template: Text,
    brain: &NetworkSource,
    error: &LoadError,
    words: Words,
) -> String {
    let cause = match error {
        LoadError::Io(error) => words.io_error(error),
        LoadError::NotANetwork => words.get(Text::NetworkNotOne).into(),
        LoadError::Transformer => words.get(Text::NetworkTransformer).into(),
        LoadError::Cut { .. } => words.get(Text::NetworkCut).into(),
        other => other.to_string(),
    };
    words.fill(template, &[&brain.path().unwrap_or("".as_ref()).display(), &cause])
}

fn describe_download(error: &DownloadError, words: Words) -> String {
    let cause = match error {
        DownloadError::Disk(error) => words.io_error(error),
        DownloadError::WrongFile => words.get(Text::DownloadWrongFile).into(),
        DownloadError::Status(status) => words.fill(Text::DownloadStatus, &[status]),
        other => other.to_string(),
    };
    words.fill(Text::DownloadFailed, &[&cause])
}

fn setting_of(brain: &NetworkSource) -> String {
    brain.path().map(|path| path.to_string_lossy().into_owned()).unwrap_or_default()
}

impl Frame {
    /// Takes up the settings, and says once if the chosen network has turned out bad.
    pub(super) fn follow_engines(&mut self) {
        if setting_of(&self.engines.brain) != self.settings.network {
            let path = Some(&self.settings.network).filter(|path| !path.is_empty());
            self.use_brain(path.map_or_else(NetworkSource::built_in, |path| {
                NetworkSource::from_file(path.into())
            }));
        }
        if self.engines.command != self.settings.analyser {
            self.renew_analyser();
        }
        if let Some(error) = self.engines.brain.failure().filter(|_| !self.engines.has_warned) {
            self.panel.warn(describe_refusal(
                Text::NetworkFailed,
                &self.engines.brain,
                error,
                self.words,
            ));
            self.engines.has_warned = true;
        }
    }

    fn use_brain(&mut self, brain: NetworkSource) {
        self.settings.network = setting_of(&brain);
        (self.engines.brain, self.engines.has_warned) = (brain, false);
        self.renew_analyser();
    }

    fn renew_analyser(&mut self) {
        let engines = &mut self.engines;
        engines.command = self.settings.analyser.clone();
        engines.analyser = match engines.command.trim() {
            "" => engines.brain.clone().into(),
            command => Analyser::outside_watched(command.into(), engines.startups.analyser.clone()),
        };
        self.analysis.forget();
    }

    /// A network is used only once it has passed.
    pub(super) fn try_network(&mut self, brain: NetworkSource) -> Task<super::Message> {
        self.engines.network_report = Some(Note::plain(self.words.get(Text::Testing)));
        let test = in_background(move || Message::Tested(brain.clone(), brain.test()));
        let (task, handle) = test.map(super::Message::Engines).abortable();
        self.engines.network_test = Some(handle.abort_on_drop());
        task
    }

    /// A chosen network that nothing has been said about yet is tested, in case it has gone.
    pub fn open_engines(&mut self) -> Task<super::Message> {
        let is_untested =
            self.engines.brain.path().is_some() && self.engines.network_report.is_none();
        let test = if is_untested { self.on_engines(Message::TestNetwork) } else { Task::none() };
        Task::batch([self.show(Dialog::Engines), test])
    }

    pub fn has_stronger_network(&self) -> bool {
        self.engines.brain.path() == Some(&self.home.stronger_network())
            && self.engines.brain.failure().is_none()
    }

    pub fn get_stronger_network(&mut self) -> Task<super::Message> {
        Task::batch([self.show(Dialog::Engines), self.on_engines(Message::Download)])
    }

    pub(super) fn on_engines(&mut self, message: Message) -> Task<super::Message> {
        let (words, engines) = (self.words, &mut self.settings.engines);
        match message {
            Message::UseBuiltIn => {
                (self.engines.network_report, self.engines.network_test) = (None, None);
                self.use_brain(NetworkSource::built_in());
            }
            Message::Choose => return self.choose(Purpose::Network),
            Message::TestNetwork => {
                let failed = self.engines.brain.failure().and(self.engines.brain.path());
                let brain = failed.map_or(self.engines.brain.clone(), |path| {
                    NetworkSource::from_file(path.into())
                });
                return self.try_network(brain);
            }
            Message::Tested(brain, Ok(Fitness { name, evaluations_per_second })) => {
                let report =
                    words.fill(Text::NetworkWorks, &[&name, &evaluations_per_second.ceil()]);
                self.engines.network_report = Some(Note::plain(report));
                if brain != self.engines.brain {
                    self.use_brain(brain);
                }
            }
            Message::Tested(brain, Err(error)) => {
                self.engines.network_report = Some(Note::alert(describe_refusal(
                    Text::NetworkRefused,
                    &brain,
                    &error,
                    words,
                )));
            }
            Message::Download if self.engines.download.is_none() => {
                self.note = None;
                let path = self.home.stronger_network();
                let download = reporting(move |report| {
                    let fetched = Download::stronger_network()
                        .fetch(&path, |share| report(Message::Downloading(share)));
                    Message::Downloaded(fetched.map_err(Arc::new))
                });
                let (task, handle) = download.map(super::Message::Engines).abortable();
                (self.engines.download, self.engines.network_report) =
                    (Some((0.0, handle.abort_on_drop())), None);
                return task;
            }
            Message::Download => {}
            Message::Downloading(share) => {
                self.engines.download.iter_mut().for_each(|(done, _)| *done = share)
            }
            Message::CancelStart(startup) => startup.cancel(),
            Message::Cancel => self.engines.download = None,
            Message::Downloaded(result) => match (self.engines.download.take(), result) {
                (Some(_), Ok(path)) => return self.try_network(NetworkSource::from_file(path)),
                (Some(_), Err(error)) => {
                    self.alert(describe_download(&error, words));
                    self.engines.network_report = self.note.clone();
                }
                (None, _) => {}
            },
            Message::Add => {
                engines.push(String::new());
                return operation::focus(LAST_FIELD).chain(operation::snap_to_end(BODY));
            }
            Message::Edit(index, command) if index < engines.len() => {
                // A half-typed command must not be started.
                if std::mem::replace(&mut engines[index], command) == self.settings.analyser {
                    self.settings.analyser.clear();
                }
            }
            Message::Remove(index) if index < engines.len() => {
                if engines.remove(index) == self.settings.analyser {
                    self.settings.analyser.clear();
                }
            }
            Message::Analyse(index, is_on) => {
                self.settings.analyser =
                    engines.get(index).filter(|_| is_on).cloned().unwrap_or_default();
                if is_on {
                    return self.on_engines(Message::Test(index));
                }
            }
            Message::Test(index) if index < engines.len() => {
                let command = engines[index].clone();
                self.engines.reports.insert(command.clone(), Note::plain(words.get(Text::Testing)));
                let startup = self.engines.startups.test.clone();
                let (asked, test) =
                    (command.clone(), go_play::gtp::identify(command.clone(), startup));
                let test = Task::perform(test, move |found| Message::Identified(asked, found));
                let (task, handle) = test.map(super::Message::Engines).abortable();
                self.engines.engine_tests.insert(command, handle.abort_on_drop());
                return task;
            }
            Message::Identified(command, found) => {
                if self.settings.analyser == command
                    && !found.as_ref().is_ok_and(|found| found.can_analyse)
                {
                    self.settings.analyser.clear();
                }
                let is_last = engines.last() == Some(&command);
                let report = match found {
                    Ok(Identity { name, can_analyse: true }) => {
                        Note::plain(words.fill(Text::EngineWorks, &[&name]))
                    }
                    Ok(Identity { name, .. }) => {
                        Note::plain(words.fill(Text::EngineOnlyPlays, &[&name]))
                    }
                    Err(failure) => {
                        Note::alert(describe_failure(words.get(Text::TheEngine), &failure, words))
                    }
                };
                self.engines.reports.insert(command, report);
                if is_last && matches!(self.dialog, Some(Dialog::Engines)) {
                    return operation::snap_to_end(BODY);
                }
            }
            Message::Edit(..) | Message::Remove(_) | Message::Test(_) => {}
        }
        Task::none()
    }
}
