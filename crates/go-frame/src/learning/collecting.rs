//! Adding a file or a folder of problems as a collection, and removing one.

use std::ops::ControlFlow::{Break, Continue};
use std::path::{Path, PathBuf};

use go_doc::GameTree;
use go_text::{Locale, Phrase};
use iced::Task;

use super::problems::{Set, Shelf};
use crate::intent::Note;
use crate::library::LibraryWorker;
use crate::task::in_background;

const MOST_PROBLEMS: usize = 5000;

#[derive(Debug, Clone)]
pub enum Message {
    Read(Box<Found>),
    /// With what is to be said of it.
    Added(i64, Note),
    Failed(String),
}

#[derive(Debug, Clone)]
pub struct Found {
    name: String,
    games: Vec<GameTree>,
    report: Note,
}

pub fn read(path: PathBuf, locale: Locale) -> Task<Message> {
    in_background(move || {
        find(&path, locale).map_or_else(Message::Failed, |found| Message::Read(Box::new(found)))
    })
}

fn find(path: &Path, locale: Locale) -> Result<Found, String> {
    let name = path.file_stem().unwrap_or(path.as_os_str()).to_string_lossy().into_owned();
    let mut games = vec![];
    let failures = go_library::records_under(path, |read| {
        games.extend(read.into_iter().filter(go_study::is_problem));
        if games.len() > MOST_PROBLEMS { Break(()) } else { Continue(()) }
    });
    let failure = failures
        .first()
        .map(|(file, error)| format!("{}: {}", file.display(), locale.read_error(error)));
    let count = go_study::book::problems_in(games.clone()).len();
    if count.max(games.len()) > MOST_PROBLEMS {
        return Err(locale.say(Phrase::TooManyProblems { limit: &MOST_PROBLEMS }));
    }
    let report = match failure {
        _ if count == 0 => {
            return Err(failure.unwrap_or_else(|| locale.say(Phrase::NoProblemsIn { name: &name })));
        }
        Some(cause) => Note::alert(locale.say(Phrase::ProblemsAddedBut {
            added: &count,
            failed: &failures.len(),
            cause: &cause,
        })),
        None => Note::plain(locale.say(Phrase::ProblemsAdded { added: &count })),
    };
    Ok(Found { name, games, report })
}

pub fn update(
    message: Message,
    shelf: &mut Shelf,
    store: &mut LibraryWorker,
    locale: Locale,
) -> Task<Message> {
    match message {
        Message::Read(found) => {
            let Found { name, games, report } = *found;
            let added = store.change(locale, move |library| library.add_collection(&name, &games));
            return added.map(move |added| {
                added.map_or_else(Message::Failed, |id| Message::Added(id, report.clone()))
            });
        }
        Message::Added(id, report) => {
            shelf.show(Set::Collection(id));
            shelf.report = Some(report);
        }
        Message::Failed(cause) => shelf.report = Some(Note::alert(cause)),
    }
    Task::none()
}
