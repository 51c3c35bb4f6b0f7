//! The library in the window, and its opening explorer. One thread owns the file, so changes land
//! in the order asked.

pub mod browser;
pub mod browsing;
mod keeping;

use std::path::PathBuf;

use go_app::{Text, Words};
use go_doc::Position;
use go_library::{Error, Explored, Library, LibraryId};
use iced::Task;

use super::Frame;
use super::files::Version;
use crate::disk::Worker;

/// The library's thread opens the file when it is first needed.
pub struct Shelf {
    path: PathBuf,
    library: Option<Library>,
    /// The entries of the games in the window.
    kept: Vec<(keeping::Finished, LibraryId)>,
}

impl Shelf {
    fn open(&mut self) -> Result<&mut Library, Error> {
        let library = self.library.take().map_or_else(|| Library::open(&self.path), Ok)?;
        Ok(self.library.insert(library))
    }
}

fn describe(error: &Error, path: &std::path::Path, words: Words) -> String {
    match error {
        Error::Damaged(cause) => words.fill(Text::LibraryDamaged, &[&path.display(), cause]),
        Error::Newer(_) => words.fill(Text::LibraryNewer, &[&path.display()]),
        other => words.fill(Text::LibraryFailed, &[&path.display(), other]),
    }
}

#[derive(Debug, Clone)]
pub enum Message {
    Changed,
    Kept(Version),
    Explored(Box<Position>, Explored),
    Failed(String),
    Browse(browsing::Message),
}

pub struct State {
    worker: Worker<Shelf>,
    pub browser: browser::Browser,
    /// The document and the game that went on from a record, which is no test of strength.
    pub continued: Option<(u64, usize)>,
    /// The state of the document when its game was kept.
    pub kept: Option<Version>,
    pub is_exploring: bool,
    /// The position asked about, and the answer once it has come.
    exploration: Option<(Position, Option<Explored>)>,
    is_asking: bool,
    seen: Option<keeping::Seen>,
}

impl State {
    pub fn new(path: PathBuf) -> Self {
        let worker = Worker::new(Shelf { path, library: None, kept: vec![] });
        Self {
            worker,
            browser: browser::Browser::default(),
            continued: None,
            kept: None,
            is_exploring: false,
            exploration: None,
            is_asking: false,
            seen: None,
        }
    }

    pub fn explored(&self) -> Option<&Explored> {
        self.exploration.as_ref()?.1.as_ref()
    }

    /// Ends once all that has been asked for is on disk.
    pub fn finish(&self) -> Task<()> {
        self.worker.run(|_| ())
    }
}

impl Frame {
    fn ask_library(
        &self,
        job: impl FnOnce(&mut Shelf) -> Result<Message, Error> + Send + 'static,
    ) -> Task<super::Message> {
        let words = self.words;
        let job = move |shelf: &mut Shelf| {
            job(shelf).unwrap_or_else(|error| match error {
                // It has been deleted meanwhile, perhaps by another copy of Igo.
                Error::NoSuchGame(_) => Message::Changed,
                error => Message::Failed(describe(&error, &shelf.path, words)),
            })
        };
        self.library.worker.run(job).map(super::Message::Library)
    }

    pub(super) fn follow_library(&mut self) -> Task<super::Message> {
        Task::batch([self.keep_finished_game(), self.explore(), self.follow_browser()])
    }

    fn explore(&mut self) -> Task<super::Message> {
        let (state, document) = (&mut self.library, self.table.document());
        let wanted = (state.is_exploring && !self.table.is_quiz()).then(|| document.position());
        if state.exploration.as_ref().map(|(position, _)| position) == wanted {
            return Task::none();
        }
        state.exploration = None;
        // One question at a time, so that a held arrow key builds no queue.
        let Some(position) = wanted.filter(|_| !state.is_asking).cloned() else {
            return Task::none();
        };
        (state.exploration, state.is_asking) = (Some((position.clone(), None)), true);
        let is_go = document.game().rules().is_go();
        self.ask_library(move |shelf| {
            let explored = shelf.open()?.explore(&position, is_go)?;
            Ok(Message::Explored(Box::new(position), explored))
        })
    }

    pub(super) fn on_library(&mut self, message: Message) -> Task<super::Message> {
        let state = &mut self.library;
        match message {
            Message::Kept(version) => {
                state.kept = Some(version);
                return self.on_library(Message::Changed);
            }
            Message::Changed => {
                state.exploration = None;
                state.browser.outdate();
            }
            Message::Explored(position, explored) => {
                state.is_asking = false;
                if let Some((_, answer)) =
                    state.exploration.as_mut().filter(|(asked, _)| *asked == *position)
                {
                    *answer = Some(explored);
                }
            }
            Message::Failed(cause) => {
                (state.is_exploring, state.is_asking) = (false, false);
                state.browser.fail(cause.clone());
                self.panel.warn(cause);
            }
            Message::Browse(message) => return self.on_browse(message),
        }
        Task::none()
    }
}
