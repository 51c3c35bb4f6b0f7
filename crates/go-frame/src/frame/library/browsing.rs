//! What the list of games asks of the library: searches, rows, imports and deletions.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use go_app::{Opened, Text, Words};
use go_doc::{Document, GameTree};
use go_library::{
    Deleted, Error, Import, ImportIssue, Library, LibraryId, Order, Query, Standing, Summary,
};
use iced::Task;

use super::browser::{Preview, Tab};
use super::{Shelf, describe};
use crate::dialog::Dialog;
use crate::disk::reporting;
use crate::frame::{self, Frame, Intent, Purpose};
use crate::status::Note;

/// More than any window shows.
const FETCHED_ROWS: usize = 40;
const LISTED_TROUBLES: usize = 200;
const REPORT_EVERY: Duration = Duration::from_millis(100);

#[derive(Debug, Clone)]
pub enum Message {
    Tab(Tab),
    Filter(String),
    Sort(Order),
    ThisPosition(bool),
    ScrollTo(usize),
    /// How many rows fit.
    Fit(usize),
    Select(usize),
    Step(isize),
    Open,
    Export,
    Delete,
    Undo,
    Choose {
        is_folder: bool,
    },
    Import(Vec<PathBuf>),
    StopImport,
    Found(Box<Query>, Vec<LibraryId>, Vec<Standing>),
    Rows(Vec<LibraryId>, Vec<Summary>),
    Read(LibraryId, Option<Box<Preview>>),
    Deleted(Box<Deleted>),
    NotRestored(Box<Deleted>, String),
    Importing(Import),
    Trouble(String),
    Imported(Result<Import, String>),
}

fn wrap(message: Message) -> frame::Message {
    frame::Message::Library(super::Message::Browse(message))
}

/// The list shows each game's name in the user's language, and the library has it in English.
fn with_english_game_names(filter: &str, words: Words) -> String {
    let spaced = |text: &str| {
        format!(" {} ", Vec::from_iter(text.split_whitespace()).join(" ").to_lowercase())
    };
    let names = [Text::GameGo, Text::GameGomoku, Text::GameRenju, Text::GameTicTacToe];
    names.into_iter().fold(spaced(filter), |filter, name| {
        filter.replace(&spaced(words.get(name)), &spaced(Words::english().get(name)))
    })
}

impl Frame {
    pub fn open_library(&mut self, with_position: bool) -> Task<frame::Message> {
        let browser = &mut self.library.browser;
        if browser.has_failed {
            (browser.has_failed, browser.report) = (false, None);
        }
        if browser.query == Query::default() {
            browser.query.is_reversed = true;
        }
        (browser.answered, browser.opens, browser.tab) = (None, false, Tab::Games);
        Task::batch([
            self.on_browse(Message::ThisPosition(with_position)),
            self.show(Dialog::Library),
        ])
    }

    fn browse(
        &self,
        job: impl FnOnce(&mut Library) -> Result<Message, Error> + Send + 'static,
    ) -> Task<frame::Message> {
        self.ask_library(|shelf: &mut Shelf| job(shelf.open()?).map(super::Message::Browse))
    }

    /// Asks for the first thing that is out of date. One question at a time keeps typing quick.
    pub(super) fn follow_browser(&mut self) -> Task<frame::Message> {
        let browser = &mut self.library.browser;
        if !matches!(self.dialog, Some(Dialog::Library)) || browser.is_busy || browser.has_failed {
            return Task::none();
        }
        let in_view: Vec<LibraryId> =
            browser.ids.iter().skip(browser.top).take(FETCHED_ROWS).copied().collect();
        let unread = browser
            .ids
            .get(browser.selected)
            .filter(|&id| browser.preview.as_ref().is_none_or(|(read, _)| read != id));
        let (query, unread) = (browser.query.clone(), unread.copied());
        browser.is_busy = true;
        if browser.answered.as_ref() != Some(&query) {
            let words = with_english_game_names(&query.words, self.words);
            self.browse(move |library| {
                let found = library.find(&Query { words, ..query.clone() })?;
                Ok(Message::Found(Box::new(query), found, library.standings()?))
            })
        } else if browser.fetched != in_view {
            self.browse(move |library| {
                library.summaries(&in_view).map(|rows| Message::Rows(in_view, rows))
            })
        } else if let Some(id) = unread {
            self.browse(move |library| {
                let tree = match library.game(id) {
                    Err(Error::NoSuchGame(_)) => return Ok(Message::Read(id, None)),
                    other => other?,
                };
                // The picture of a problem must not show its answer.
                let is_problem = go_study::is_problem(&tree);
                let shown = tree
                    .main_line()
                    .take_while(|&id| !is_problem || tree.node(id).played.is_none());
                let last =
                    tree.game_at(shown.last().unwrap_or(tree.root())).position().grid().clone();
                Ok(Message::Read(id, Some(Box::new(Preview { tree: Arc::new(tree), last }))))
            })
        } else {
            browser.is_busy = false;
            if std::mem::take(&mut browser.opens) && browser.game().is_some() {
                Task::done(wrap(Message::Open))
            } else {
                Task::none()
            }
        }
    }

    /// The import has a connection of its own, so that the list can be used meanwhile.
    fn import(&mut self, paths: Vec<PathBuf>) -> Task<frame::Message> {
        let (file, words) = (self.home.library(), self.words);
        let work = reporting(move |report| {
            let mut reported = Instant::now();
            let progress = |import: &Import| {
                let is_due = reported.elapsed() >= REPORT_EVERY;
                reported = if is_due { Instant::now() } else { reported };
                !is_due || report(Message::Importing(*import))
            };
            let trouble = |path: &Path, trouble| {
                let cause = match trouble {
                    ImportIssue::Unreadable(error) | ImportIssue::OtherArchive(error) => {
                        words.read_error(&error)
                    }
                    ImportIssue::Folder(error) => words.io_error(&error),
                    ImportIssue::Partial(warning) => words.warning(&warning),
                };
                report(Message::Trouble(format!("{}: {cause}", path.display())));
            };
            let import = Library::open(&file)
                .and_then(|mut library| library.import(&paths, progress, trouble));
            Message::Imported(import.map_err(|error| describe(&error, &file, words)))
        });
        let (task, handle) = work.map(wrap).abortable();
        let browser = &mut self.library.browser;
        (browser.import, browser.report) =
            (Some((Import::default(), handle.abort_on_drop())), None);
        (browser.troubles, browser.trouble_count) = (vec![], 0);
        Task::batch([task, self.show(Dialog::Library)])
    }

    fn open_game(&mut self, tree: &GameTree) -> Task<frame::Message> {
        let mut document = Document::from(tree.clone());
        go_app::skip_blank_start(&mut document);
        if let Some((grid, _)) = &self.library.browser.query.position {
            go_library::go_to_position(&mut document, grid);
        }
        self.dialog = None;
        self.guard(Intent::Show(Box::new(Opened::from(document))))
    }

    pub(super) fn on_browse(&mut self, message: Message) -> Task<frame::Message> {
        let browser = &mut self.library.browser;
        match message {
            Message::Tab(tab) => browser.tab = tab,
            Message::Filter(words) => browser.query.words = words,
            Message::Sort(order) => {
                browser.query.is_reversed =
                    browser.query.order == order && !browser.query.is_reversed;
                browser.query.order = order;
            }
            Message::ThisPosition(is_on) => {
                let document = self.table.document();
                browser.query.position = is_on
                    .then(|| (document.position().grid().clone(), document.game().rules().is_go()));
            }
            Message::ScrollTo(top) => browser.scroll_to(top),
            Message::Fit(rows) => {
                browser.fit = rows;
                browser.scroll_to(browser.top);
            }
            Message::Select(place) => browser.select(place),
            Message::Step(rows) => browser.select(browser.selected.saturating_add_signed(rows)),
            Message::Open => match browser
                .game()
                .filter(|_| browser.answered.as_ref() == Some(&browser.query))
                .cloned()
            {
                Some(preview) => return self.open_game(&preview.tree),
                None => browser.opens = true,
            },
            Message::Export => {
                let tree = browser.game().map(|preview| preview.tree.clone());
                return tree.map_or_else(Task::none, |tree| self.choose(Purpose::Copy(tree, "")));
            }
            Message::Delete if browser.selected < browser.ids.len() => {
                let id = browser.ids.remove(browser.selected);
                browser.select(browser.selected);
                return self
                    .browse(move |library| Ok(Message::Deleted(Box::new(library.delete(id)?))));
            }
            Message::Deleted(deleted) => {
                browser.deleted.push(*deleted);
                self.library.kept = None;
                return self.on_library(super::Message::Changed);
            }
            Message::Undo => {
                let Some(deleted) = browser.deleted.pop() else { return Task::none() };
                let words = self.words;
                return self.ask_library(move |shelf| {
                    Ok(match shelf.open().and_then(|library| library.restore(&deleted)) {
                        Ok(()) => super::Message::Changed,
                        Err(error) => super::Message::Browse(Message::NotRestored(
                            Box::new(deleted),
                            describe(&error, &shelf.path, words),
                        )),
                    })
                });
            }
            Message::NotRestored(deleted, cause) => {
                browser.deleted.push(*deleted);
                browser.report = Some(Note::alert(cause));
            }
            Message::Choose { is_folder } => return self.choose(Purpose::Import { is_folder }),
            Message::Import(paths) if browser.import.is_none() => return self.import(paths),
            Message::Importing(progress) => {
                browser.import.iter_mut().for_each(|(import, _)| *import = progress)
            }
            Message::Trouble(text) => {
                browser.trouble_count += 1;
                browser.troubles.extend((browser.troubles.len() < LISTED_TROUBLES).then_some(text));
            }
            Message::StopImport => {
                browser.import = None;
                // The games that it had read are still being written.
                return crate::disk::after(600, frame::Message::Library(super::Message::Changed));
            }
            Message::Imported(result) => {
                browser.import = None;
                let added = result.map(|Import { added, known, passed_over, .. }| {
                    let report =
                        if passed_over == 0 { Text::Imported } else { Text::ImportedAndPassedOver };
                    self.words.fill(report, &[&added, &known, &passed_over])
                });
                browser.report = Some(added.map_or_else(Note::alert, Note::plain));
                return self.on_library(super::Message::Changed);
            }
            Message::Found(query, ids, standings) => {
                let is_same = browser.answered.as_ref().is_none_or(|old| *old == *query);
                (browser.ids, browser.standings, browser.answered, browser.is_busy) =
                    (ids, standings, Some(*query), false);
                browser.select(if is_same { browser.selected } else { 0 });
            }
            Message::Rows(ids, rows) => {
                (browser.fetched, browser.rows, browser.is_busy) = (ids, rows, false)
            }
            Message::Read(id, preview) => {
                (browser.preview, browser.is_busy) = (Some((id, preview)), false)
            }
            Message::Delete | Message::Import(_) => {}
        }
        Task::none()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_whole_name_of_a_game_is_translated() {
        let english = |filter, code| with_english_game_names(filter, Words::choose(code));
        assert_eq!(english("五子棋 围棋联赛", "zh-CN").trim(), "gomoku 围棋联赛");
        assert_eq!(english("Lan  Cờ Vây", "vi").trim(), "lan go");
    }
}
