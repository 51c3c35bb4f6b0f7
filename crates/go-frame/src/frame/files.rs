//! Opening and saving. Nothing replaces unsaved work without going through [`Frame::guard`].

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use go_app::{Opened, SaveError, Source, Text};
use go_doc::{Document, Revision};
use go_play::Match;
use go_record::Format;
use go_view::Diagram;
use iced::Task;

use super::Frame;
use crate::dialog::Dialog;
use crate::disk::in_background;
use crate::setup::Setup;
use crate::table::Mode;

/// No person cancels a dialog this quickly, so it means that the system has none.
const NO_DIALOG: Duration = Duration::from_millis(500);

/// Something that puts an end to the open document.
#[derive(Debug, Clone)]
pub enum Intent {
    /// With whether an unfinished match is kept for the next start.
    Quit(bool),
    SetUpGame,
    Start(Box<Setup>),
    ChooseFile,
    /// With the encoding, if the user chose one.
    Open(PathBuf, Option<&'static str>),
    Show(Box<Opened>),
}

/// Why a file is being chosen.
#[derive(Debug, Clone)]
pub enum Purpose {
    Open(Version),
    AddGames,
    Save(Option<Box<Intent>>),
    Export(Arc<Diagram>, &'static str),
}

impl Purpose {
    /// The extension of the file to be written; `None` when one is read.
    pub fn extension(&self) -> Option<&'static str> {
        match self {
            Purpose::Open(_) | Purpose::AddGames => None,
            Purpose::Save(_) => Some("sgf"),
            Purpose::Export(_, extension) => Some(extension),
        }
    }
}

/// Which document was open, and in what state, when slow work began.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Version(u64, Revision, Option<Revision>);

#[derive(Debug, Clone)]
pub enum Message {
    Guard(Intent),
    Proceed(Intent),
    /// Ends a try-out, keeping its moves or not, and goes on.
    EndTryOut(bool, Intent),
    Save(Option<Intent>),
    SaveAs(Option<Intent>),
    /// The system's dialog has closed.
    Chosen(Purpose, Option<PathBuf>, Duration),
    Replace(Purpose, PathBuf),
    AskToReplace(Purpose, PathBuf),
    Read(Version, PathBuf, Result<Box<Opened>, String>),
    Add(Box<Opened>),
    Written(Version, PathBuf, Result<Source, Arc<SaveError>>, Option<Intent>),
}

#[derive(Default)]
pub struct Files {
    pub source: Option<Source>,
    pub encoding: Option<&'static str>,
    /// Counts the documents that have been open.
    opened: u64,
    /// Whether the document came from a file, and was not begun here.
    was_read: bool,
    is_choosing: bool,
    is_saving: bool,
    /// A save that was asked for while another was under way.
    queued: Option<Option<Intent>>,
}

impl Frame {
    pub(super) fn version(&self) -> Version {
        Version(
            self.files.opened,
            self.table.record.revision(),
            self.table.tried().map(Document::revision),
        )
    }

    /// Whether the games of the document count in the tally.
    pub fn is_sitting(&self) -> bool {
        !self.files.was_read || self.table.contest.is_some()
    }

    /// Carries out the intent, after asking about unsaved work.
    pub fn guard(&mut self, intent: Intent) -> Task<super::Message> {
        if matches!(self.dialog, Some(Dialog::Info(_))) {
            _ = self.on_dialog(crate::dialog::Message::Submit);
        }
        if self.table.tried().is_some() {
            return self.show(self.tried_moves(intent));
        }
        match (self.table.record.is_modified(), self.files.is_saving) {
            (false, _) => self.carry_out(intent),
            (true, true) => self.save(Some(intent)),
            (true, false) => self.show(self.unsaved_work(intent)),
        }
    }

    pub(super) fn carry_out(&mut self, intent: Intent) -> Task<super::Message> {
        match intent {
            Intent::Quit(keeps_match) => return self.quit(keeps_match),
            Intent::SetUpGame => {
                return self.show(Dialog::new_game(&self.settings));
            }
            Intent::Start(setup) => self.start_game(*setup),
            Intent::ChooseFile => return self.choose(Purpose::Open(self.version())),
            Intent::Open(path, encoding) => return self.read(self.version(), path, encoding),
            Intent::Show(opened) => self.present(*opened),
        }
        Task::none()
    }

    fn read(
        &mut self,
        version: Version,
        path: PathBuf,
        encoding: Option<&'static str>,
    ) -> Task<super::Message> {
        let words = self.words;
        self.say(Text::Opening);
        in_background(move || {
            let opened = Opened::file(&path, encoding)
                .map(Box::new)
                .map_err(|error| words.read_error(&error));
            super::Message::File(Message::Read(version, path, opened))
        })
    }

    pub(super) fn present(
        &mut self,
        Opened { document, source, encoding, notices, contest }: Opened,
    ) {
        if self.is_sitting() {
            self.sitting.close(&self.table.record, self.table.contest.as_ref().map(Match::terms));
        }
        self.files.was_read = source.is_some();
        let was_solving = matches!(self.table.mode(), Mode::Problem(..));
        source.iter().for_each(|source| self.settings.remember(&source.path));
        (self.files.source, self.files.encoding) = (source, encoding);
        self.files.opened += 1;
        self.files.queued = None;
        self.table.replace(document);
        let saved = contest.and_then(|stored| stored.get());
        self.table.contest = saved.map(|saved| Match::resume(saved, &self.table.record));
        self.panel.open(notices, &self.table.record);
        self.dialog = None;
        self.interrupt();
        if was_solving
            && self.files.source.is_some()
            && go_study::is_problem(self.table.record.tree())
        {
            self.start_problem();
        }
    }

    pub fn open_neighbour(&mut self, is_next: bool) -> Task<super::Message> {
        let Some(path) = self.files.source.as_ref().map(|source| source.path.clone()) else {
            return Task::none();
        };
        let words = self.words;
        in_background(move || match go_app::neighbour(&path, is_next) {
            Ok(Some(path)) => super::Message::File(Message::Guard(Intent::Open(path, None))),
            Ok(None) => super::Message::note(words.get(Text::NoFurtherFile).into()),
            Err(error) => super::Message::alert(words.io_error(&error)),
        })
    }

    /// Saves to the game's file if it has one that may be replaced, and then carries out `then`.
    pub fn save(&mut self, then: Option<Intent>) -> Task<super::Message> {
        if self.files.is_saving {
            self.files.queued = Some(then.or(self.files.queued.take().flatten()));
            return Task::none();
        }
        match self.files.source.clone().filter(|source| source.is_replaceable) {
            Some(source) => self.write(source.path.clone(), then, move |games| source.save(games)),
            None => self.save_as(then),
        }
    }

    pub fn save_as(&mut self, then: Option<Intent>) -> Task<super::Message> {
        self.choose(Purpose::Save(then.map(Box::new)))
    }

    fn write(
        &mut self,
        path: PathBuf,
        then: Option<Intent>,
        save: impl FnOnce(&[Arc<go_doc::GameTree>]) -> Result<Source, SaveError> + Send + 'static,
    ) -> Task<super::Message> {
        let (version, games) = (self.version(), self.table.record.games().to_vec());
        self.files.is_saving = true;
        self.disk.write(move |_| {
            super::Message::File(Message::Written(
                version,
                path,
                save(&games).map_err(Arc::new),
                then,
            ))
        })
    }

    /// Where a dialog should begin: beside the open file, under a name that is not the original's
    /// if that must not be replaced.
    fn suggestion(&self, extension: Option<&str>) -> (Option<PathBuf>, String) {
        let source = self.files.source.as_ref();
        let near = source.map(|source| &source.path).or(self.settings.recent_files.first());
        let date = self.table.record.tree().info().get(go_doc::Field::Date).unwrap_or_default();
        let date = date.chars().take_while(|&c| c.is_ascii_digit() || c == '-').collect::<String>();
        let stem = match source.and_then(|source| source.path.file_stem()) {
            Some(stem) => stem.to_string_lossy().into_owned(),
            None => format!("game-{date}").trim_end_matches('-').into(),
        };
        let name = extension.map(|extension| format!("{stem}.{extension}")).unwrap_or_default();
        let is_original = source.is_some_and(|source| {
            !source.is_replaceable && source.name().eq_ignore_ascii_case(&name)
        });
        (
            near.and_then(|file| file.parent()).map(PathBuf::from),
            if is_original { format!("{stem}-copy.sgf") } else { name },
        )
    }

    pub(super) fn choose(&mut self, purpose: Purpose) -> Task<super::Message> {
        if std::mem::replace(&mut self.files.is_choosing, true) {
            return Task::none();
        }
        let (folder, name) = self.suggestion(purpose.extension());
        let mut dialog = rfd::AsyncFileDialog::new();
        if let Some(folder) = folder {
            dialog = dialog.set_directory(folder);
        }
        let both_cases = Format::EXTENSIONS
            .iter()
            .flat_map(|e| [e.to_string(), e.to_uppercase()])
            .collect::<Vec<_>>();
        let dialog = match purpose.extension() {
            Some(extension) => {
                dialog.add_filter(extension.to_uppercase(), &[extension]).set_file_name(name)
            }
            None => dialog
                .add_filter(self.words.get(Text::Records), &both_cases)
                .add_filter(self.words.get(Text::AllFiles), &["*"]),
        };
        Task::future(async move {
            let started = Instant::now();
            let file = if purpose.extension().is_some() {
                dialog.save_file().await
            } else {
                dialog.pick_file().await
            };
            super::Message::File(Message::Chosen(
                purpose,
                file.map(PathBuf::from),
                started.elapsed(),
            ))
        })
    }

    /// Acts on a chosen file. `may_replace` says that the user has agreed to replace this very path.
    pub(super) fn use_file(
        &mut self,
        purpose: Purpose,
        mut path: PathBuf,
        mut may_replace: bool,
    ) -> Task<super::Message> {
        if let Some(extension) = purpose.extension() {
            if !path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension)) {
                path.as_mut_os_string().push(format!(".{extension}"));
                may_replace = false;
            }
            if !may_replace {
                let next = |purpose, path: PathBuf| {
                    if path.exists() {
                        Message::AskToReplace(purpose, path)
                    } else {
                        Message::Replace(purpose, path)
                    }
                };
                return in_background(move || super::Message::File(next(purpose, path)));
            }
        }
        self.on_file(Message::Replace(purpose, path))
    }

    pub(super) fn on_file(&mut self, message: Message) -> Task<super::Message> {
        let words = self.words;
        match message {
            Message::Guard(intent) => self.guard(intent),
            Message::Proceed(intent) => self.carry_out(intent),
            Message::EndTryOut(keep, intent) => {
                if keep {
                    self.table.keep_try_out();
                }
                self.table.set_mode(Mode::Play);
                self.guard(intent)
            }
            Message::Save(then) => self.save(then),
            Message::SaveAs(then) => self.save_as(then),
            Message::Chosen(purpose, path, took) => {
                self.files.is_choosing = false;
                match path {
                    Some(path) => self.use_file(purpose, path, true),
                    None if took < NO_DIALOG => {
                        let (folder, name) = self.suggestion(purpose.extension());
                        let (dialog, listing) = Dialog::browser(purpose, folder, name);
                        Task::batch([self.show(dialog), listing.map(super::Message::Dialog)])
                    }
                    None => Task::none(),
                }
            }
            Message::AskToReplace(purpose, path) => self.show(self.replacement(purpose, path)),
            Message::Replace(Purpose::Open(version), path) => self.read(version, path, None),
            Message::Replace(Purpose::AddGames, path) => {
                in_background(move || match Opened::file(&path, None) {
                    Ok(opened) => super::Message::File(Message::Add(Box::new(opened))),
                    Err(error) => super::Message::alert(format!(
                        "{}: {}",
                        path.display(),
                        words.read_error(&error)
                    )),
                })
            }
            Message::Replace(Purpose::Save(then), path) => {
                self.write(path.clone(), then.map(|intent| *intent), move |games| {
                    Ok(Source::create(&path, games)?)
                })
            }
            Message::Replace(Purpose::Export(diagram, extension), path) => {
                self.write_diagram(diagram, extension, path)
            }
            // Moves made while the file was being chosen or read have not been asked about.
            Message::Read(version, _, Ok(opened)) if version != self.version() => {
                self.guard(Intent::Show(opened))
            }
            Message::Read(_, _, Ok(opened)) => self.carry_out(Intent::Show(opened)),
            Message::Read(_, path, Err(cause)) => {
                self.note = None;
                self.show(self.failure(Text::CannotOpen, &path, &cause))
            }
            Message::Add(opened) => {
                self.table.record.add_games(
                    opened.document.games().iter().map(|game| (**game).clone()).collect(),
                );
                if let Some(go_app::Notice::Damage(warnings)) = opened.notices.first() {
                    self.alert(words.warning(&warnings[0]));
                }
                self.show(Dialog::games(&self.table.record))
            }
            Message::Written(version, path, result, then) => {
                self.on_written(version, path, result, then)
            }
        }
    }

    fn on_written(
        &mut self,
        Version(opened, revision, _): Version,
        path: PathBuf,
        result: Result<Source, Arc<SaveError>>,
        then: Option<Intent>,
    ) -> Task<super::Message> {
        self.files.is_saving = false;
        let queued = self.files.queued.take();
        match result.as_ref().map_err(Arc::as_ref) {
            Err(SaveError::ChangedOnDisk) => {
                self.show(self.changed_on_disk(path, then.or(queued.flatten())))
            }
            Err(SaveError::Io(error)) => {
                self.show(self.failed_save(&path, error, then.or(queued.flatten())))
            }
            Ok(_) if opened != self.files.opened => Task::none(),
            Ok(source) => {
                self.table.record.mark_saved(revision);
                self.settings.remember(&source.path);
                self.note = Some(crate::status::Note {
                    text: self.words.fill(Text::SavedAs, &[&source.name()]),
                    is_alert: false,
                });
                (self.files.source, self.files.encoding) = (Some(source.clone()), Some("UTF-8"));
                match queued {
                    Some(later) if self.table.record.is_modified() => self.save(later.or(then)),
                    _ => then
                        .or(queued.flatten())
                        .map_or_else(Task::none, |intent| self.guard(intent)),
                }
            }
        }
    }
}
