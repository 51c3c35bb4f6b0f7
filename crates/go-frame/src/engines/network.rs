//! The network in use: finding one, testing one, and downloading the stronger one.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use go_app::{AppDirs, Download, DownloadError, Setting, Settings};
use go_play::{Fitness, LoadError, NetworkSource};
use go_text::{Locale, Phrase, TextId};
use iced::Task;

use crate::intent::{FileTask, Intent, Note, Purpose, Response};
use crate::task::{Job, in_background, reporting};

#[derive(Debug, Clone)]
pub enum Message {
    /// What was found on the disk.
    AtHand(Vec<PathBuf>),
    UseBuiltIn,
    UseBestAtHand,
    Choose,
    Test,
    /// Tests a chosen file that nothing has been said about yet, in case it has gone.
    TestOnce,
    Tested(NetworkSource, Result<Fitness, Arc<LoadError>>),
    Download,
    Downloading(f32),
    Downloaded(Result<PathBuf, Arc<DownloadError>>),
    CancelDownload,
}

pub struct Network {
    source: NetworkSource,
    /// The best first. One that turns out bad is dropped.
    at_hand: Vec<PathBuf>,
    /// What the user has been told of the failure of `source`.
    warning: Option<String>,
    /// What the last test or download found.
    pub report: Option<Note>,
    pub download_failure: Option<String>,
    test: Job<()>,
    download: Job<()>,
    downloaded_share: f32,
    stronger: Download,
    download_to: PathBuf,
}

fn path_text(source: &NetworkSource) -> String {
    source.path().map(|path| path.to_string_lossy().into_owned()).unwrap_or_default()
}

fn describe_load(error: &LoadError, locale: Locale) -> String {
    match error {
        LoadError::Io(error) => locale.io_error(error),
        LoadError::NotANetwork => locale.get(TextId::NetworkNotOne).into(),
        LoadError::Transformer => locale.get(TextId::NetworkTransformer).into(),
        LoadError::Cut { .. } => locale.get(TextId::NetworkCut).into(),
        other => other.to_string(),
    }
}

fn describe_download(error: &DownloadError, locale: Locale) -> String {
    let cause = match error {
        DownloadError::Disk(error) => locale.io_error(error),
        DownloadError::WrongFile => locale.get(TextId::DownloadWrongFile).into(),
        DownloadError::Status(status) => locale.say(Phrase::DownloadStatus { status }),
        DownloadError::Connection(_) | DownloadError::Cancelled => {
            locale.get(TextId::DownloadNoConnection).into()
        }
    };
    locale.say(Phrase::DownloadFailed { cause: &cause })
}

impl Network {
    pub fn start(dirs: AppDirs, stronger: Download) -> (Self, Task<Message>) {
        let network = Self {
            source: NetworkSource::built_in(),
            at_hand: vec![],
            warning: None,
            report: None,
            download_failure: None,
            test: Job::default(),
            download: Job::default(),
            downloaded_share: 0.0,
            stronger,
            download_to: dirs.stronger_network(),
        };
        (network, in_background(move || Message::AtHand(dirs.networks_at_hand())))
    }

    pub fn source(&self) -> &NetworkSource {
        &self.source
    }

    /// Not to somebody who has a network that works.
    pub fn offers_download(&self) -> bool {
        self.source.path().is_none() && self.at_hand.is_empty() || self.source.failure().is_some()
    }

    /// Whether another network has been chosen over one that is at hand.
    pub fn passes_over_one_at_hand(&self) -> bool {
        !self.at_hand.is_empty() && self.source.path() != self.best_at_hand()
    }

    fn best_at_hand(&self) -> Option<&Path> {
        self.at_hand.first().map(PathBuf::as_path)
    }

    pub fn is_testing(&self) -> bool {
        self.test.key().is_some()
    }

    /// From 0 to 1, while a download runs.
    pub fn download_progress(&self) -> Option<f32> {
        self.download.key().map(|()| self.downloaded_share)
    }

    /// Takes back the warning about the network that it replaces.
    fn adopt(&mut self, source: NetworkSource) -> Option<Intent> {
        self.source = source;
        self.warning.take().map(Intent::Retract)
    }

    /// Takes up the setting, and warns once if its network has turned out bad.
    pub fn follow(&mut self, settings: &Settings, locale: Locale) -> Option<Intent> {
        let wanted = match settings.network.as_str() {
            "" => self.at_hand.first().cloned(),
            Settings::BUILT_IN_NETWORK => None,
            path => Some(path.into()),
        };
        if self.source.path() != wanted.as_deref() {
            return self
                .adopt(wanted.map_or_else(NetworkSource::built_in, NetworkSource::from_file));
        }
        let error = self.source.failure()?;
        let file = &path_text(&self.source);
        let cause = &describe_load(error, locale);
        if settings.network.is_empty() && self.at_hand.len() > 1 {
            self.at_hand.remove(0);
            self.adopt(NetworkSource::from_file(self.at_hand[0].clone()));
            return Some(Intent::Warn(locale.say(Phrase::NetworkRefused { file, cause })));
        }
        if self.warning.is_some() {
            return None;
        }
        self.warning = Some(locale.say(Phrase::NetworkFailed { file, cause }));
        self.warning.clone().map(Intent::Warn)
    }

    pub fn try_file(&mut self, path: PathBuf, locale: Locale) -> Response<Message> {
        self.test(NetworkSource::from_file(std::path::absolute(&path).unwrap_or(path)), locale)
    }

    /// A network is used only once it has passed.
    fn test(&mut self, source: NetworkSource, locale: Locale) -> Response<Message> {
        self.report = Some(Note::plain(locale.get(TextId::Testing)));
        Response::task(
            self.test
                .start((), in_background(move || Message::Tested(source.clone(), source.test()))),
        )
    }

    pub fn update(&mut self, message: Message, locale: Locale) -> Response<Message> {
        match message {
            Message::AtHand(paths) => self.at_hand = paths,
            Message::UseBuiltIn => return self.use_setting(Settings::BUILT_IN_NETWORK),
            Message::UseBestAtHand => return self.use_setting(""),
            Message::Choose => return Response::intent(FileTask::Choose(Purpose::Network)),
            Message::TestOnce if self.source.path().is_none() || self.report.is_some() => {}
            Message::Test | Message::TestOnce => {
                return match self.source.path() {
                    Some(path) if self.source.failure().is_some() => {
                        self.try_file(path.into(), locale)
                    }
                    _ => self.test(self.source.clone(), locale),
                };
            }
            Message::Tested(source, Ok(Fitness { name, evaluations_per_second })) => {
                self.test.stop();
                let rate = &evaluations_per_second.ceil();
                self.report =
                    Some(Note::plain(locale.say(Phrase::NetworkWorks { name: &name, rate })));
                if source != self.source {
                    let is_at_hand = source.path() == self.best_at_hand();
                    let setting = if is_at_hand { String::new() } else { path_text(&source) };
                    let retraction = self.adopt(source).unwrap_or(Intent::NOTHING);
                    return Response::intent(retraction.then(Setting::Network(setting)));
                }
            }
            Message::Tested(source, Err(error)) => {
                self.test.stop();
                let refusal = Phrase::NetworkRefused {
                    file: &path_text(&source),
                    cause: &describe_load(&error, locale),
                };
                self.report = Some(Note::alert(locale.say(refusal)));
            }
            Message::Download if self.download.key().is_none() => return self.start_download(),
            Message::Download => {}
            Message::Downloading(share) => self.downloaded_share = share,
            Message::CancelDownload => self.download.stop(),
            Message::Downloaded(Ok(path)) => {
                self.download.stop();
                self.at_hand.retain(|earlier| *earlier != path);
                self.at_hand.insert(0, path.clone());
                return self.try_file(path, locale);
            }
            Message::Downloaded(Err(error)) => {
                self.download.stop();
                log::warn!("the download failed: {error}");
                let failure = Note::alert(describe_download(&error, locale));
                self.download_failure = Some(failure.text.clone());
                self.report = Some(failure.clone());
                return Response::intent(Intent::Note(failure));
            }
        }
        Response::none()
    }

    fn use_setting(&mut self, setting: &str) -> Response<Message> {
        self.report = None;
        self.test.stop();
        Response::intent(Setting::Network(setting.into()))
    }

    fn start_download(&mut self) -> Response<Message> {
        let path = self.download_to.clone();
        let stronger = self.stronger.clone();
        let download = reporting(move |report| {
            let fetched = stronger.fetch(&path, |share| report(Message::Downloading(share)));
            report(Message::Downloaded(fetched.map_err(Arc::new)));
        });
        self.report = None;
        self.download_failure = None;
        self.downloaded_share = 0.0;
        Response::task(self.download.start((), download)).and(Intent::note(""))
    }
}
