//! The network in use: testing one, and downloading the stronger one.

use std::path::PathBuf;
use std::sync::Arc;

use go_app::{Download, DownloadError, Setting, Settings};
use go_play::{Fitness, LoadError, NetworkSource};
use go_text::{Locale, Phrase, TextId};

use crate::intent::{FileTask, Intent, Note, Purpose, Response};
use crate::task::{Job, in_background, reporting};

#[derive(Debug, Clone)]
pub enum Message {
    UseBuiltIn,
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
    has_warned: bool,
    /// What the last test or download found.
    pub report: Option<Note>,
    test: Job<()>,
    download: Job<()>,
    downloaded_share: f32,
    download_to: PathBuf,
}

fn setting_of(source: &NetworkSource) -> String {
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
        other => other.to_string(),
    };
    locale.say(Phrase::DownloadFailed { cause: &cause })
}

impl Network {
    pub fn new(download_to: PathBuf) -> Self {
        Self {
            source: NetworkSource::built_in(),
            has_warned: false,
            report: None,
            test: Job::default(),
            download: Job::default(),
            downloaded_share: 0.0,
            download_to,
        }
    }

    pub fn source(&self) -> &NetworkSource {
        &self.source
    }

    /// Not to somebody who has chosen a network that works.
    pub fn offers_download(&self) -> bool {
        self.source.path().is_none() || self.source.failure().is_some()
    }

    /// From 0 to 1, while a download runs.
    pub fn download_progress(&self) -> Option<f32> {
        self.download.key().map(|()| self.downloaded_share)
    }

    fn adopt(&mut self, source: NetworkSource) {
        self.source = source;
        self.has_warned = false;
    }

    /// Takes up the setting, and warns once if its network has turned out bad.
    pub fn follow(&mut self, settings: &Settings, locale: Locale) -> Option<Intent> {
        if setting_of(&self.source) != settings.network {
            self.adopt(match settings.network.as_str() {
                "" => NetworkSource::built_in(),
                path => NetworkSource::from_file(path.into()),
            });
        }
        let error = self.source.failure()?;
        if std::mem::replace(&mut self.has_warned, true) {
            return None;
        }
        Some(Intent::Warn(locale.say(Phrase::NetworkFailed {
            file: &settings.network,
            cause: &describe_load(error, locale),
        })))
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
            Message::UseBuiltIn => {
                self.report = None;
                self.test.stop();
                return Response::intent(Setting::Network(String::new()));
            }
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
                let rate = &evaluations_per_second.ceil();
                self.report =
                    Some(Note::plain(locale.say(Phrase::NetworkWorks { name: &name, rate })));
                if source != self.source {
                    self.adopt(source);
                    return Response::intent(Setting::Network(setting_of(&self.source)));
                }
            }
            Message::Tested(source, Err(error)) => {
                let refusal = Phrase::NetworkRefused {
                    file: &setting_of(&source),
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
                return self.try_file(path, locale);
            }
            Message::Downloaded(Err(error)) => {
                self.download.stop();
                let failure = Note::alert(describe_download(&error, locale));
                self.report = Some(failure.clone());
                return Response::intent(Intent::Note(failure));
            }
        }
        Response::none()
    }

    fn start_download(&mut self) -> Response<Message> {
        let path = self.download_to.clone();
        let download = reporting(move |report| {
            let fetched = Download::stronger_network()
                .fetch(&path, |share| report(Message::Downloading(share)));
            report(Message::Downloaded(fetched.map_err(Arc::new)));
        });
        self.report = None;
        self.downloaded_share = 0.0;
        Response::task(self.download.start((), download))
    }
}
