//! Opening and saving. Nothing replaces unsaved work without going through [`Frame::guard`].

mod choosing;
mod saving;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use go_app::{Opened, SaveError, Source, Text};
use go_doc::{Document, GameTree, Revision};
use go_play::LocalMatch;
use go_record::Format;
use go_view::Diagram;
use iced::Task;

use super::Frame;
use crate::dialog::{Dialog, Preset};
use crate::disk::in_background;
use crate::setup::Setup;
use crate::table::Mode;

/// Something that puts an end to the open document.
#[derive(Debug, Clone)]
pub enum Intent {
    /// With whether unsaved work and an unfinished match are kept for the next start.
    Quit(bool),
    SetUpGame(Preset),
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
    /// A game to be written as a file of its own, and the ending to suggest for its name.
    Copy(Arc<GameTree>, &'static str),
    Network,
    Import {
        is_folder: bool,
    },
}

impl Purpose {
    /// The extension of the file to be written; `None` when one is read.
    pub fn extension(&self) -> Option<&'static str> {
        match self {
            Purpose::Open(_) | Purpose::AddGames | Purpose::Network | Purpose::Import { .. } => {
                None
            }
            Purpose::Save(_) | Purpose::Copy(..) => Some("sgf"),
            Purpose::Export(_, extension) => Some(extension),
        }
    }

    /// The extensions of the files to offer.
    pub fn offered(&self) -> Vec<&'static str> {
        match self {
            Purpose::Network => vec!["gz", "bin", "txt"],
            _ => match self.extension() {
                Some(own) => vec![own],
                None => [Format::EXTENSIONS, Format::ARCHIVE_EXTENSIONS].concat(),
            },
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
    ChosenToImport(Vec<PathBuf>),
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
    pub opened: u64,
    /// Whether the document came from a file, and was not begun here.
    was_read: bool,
    is_choosing: bool,
    is_saving: bool,
    /// A save that was asked for while another was under way.
    queued: Option<Option<Intent>>,
}

fn import(paths: Vec<PathBuf>) -> super::Message {
    use super::library::{Message::Browse, browsing::Message::Import};
    super::Message::Library(Browse(Import(paths)))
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
            Intent::Quit(keeps_work) => return self.quit(keeps_work),
            Intent::SetUpGame(preset) => {
                return self.show(Dialog::new_game(&self.settings, preset));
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
            self.sitting
                .close(&self.table.record, self.table.contest.as_ref().map(LocalMatch::terms));
        }
        self.files.was_read = source.is_some() || document.tree().info().outcome().is_some();
        let was_solving = matches!(self.table.mode(), Mode::Problem(..));
        source.iter().for_each(|source| self.settings.remember(&source.path));
        (self.files.source, self.files.encoding) = (source, encoding);
        self.files.opened += 1;
        self.files.queued = None;
        self.table.replace(document);
        let saved = contest.and_then(|stored| stored.get());
        self.table.contest = saved.map(|saved| LocalMatch::resume(saved, &self.table.record));
        self.leave_the_thinking_to_the_players();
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
            Message::Chosen(purpose, path, took) => self.on_chosen(purpose, path, took),
            Message::ChosenToImport(paths) => {
                self.files.is_choosing = false;
                Task::done(import(paths))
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
            Message::Replace(Purpose::Copy(tree, ending), path) => {
                self.dialog = self.dialog.take().or(ending.is_empty().then_some(Dialog::Library));
                self.disk.run(move |_| match go_record::save(&path, &[tree]) {
                    Ok(()) => super::Message::note(words.fill(Text::SavedAs, &[&path.display()])),
                    Err(error) => super::Message::alert(format!(
                        "{}: {}",
                        path.display(),
                        words.io_error(&error)
                    )),
                })
            }
            Message::Replace(Purpose::Network, path) => {
                let brain =
                    go_play::NetworkSource::from_file(std::path::absolute(&path).unwrap_or(path));
                Task::batch([self.show(Dialog::Engines), self.try_network(brain)])
            }
            Message::Replace(Purpose::Import { .. }, path) => Task::done(import(vec![path])),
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
}
