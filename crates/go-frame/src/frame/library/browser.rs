//! The list of the library's games. It holds every match's id, and only the rows in view.

use std::sync::Arc;

use go_doc::{GameTree, Grid};
use go_library::{Deleted, Import, LibraryId, Query, Standing, Summary};
use iced::keyboard::key::Named;
use iced::task::Handle;

use super::browsing::Message;
use crate::shortcut::{Key, Shortcut, ctrl};
use crate::status::Note;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Tab {
    #[default]
    Games,
    Standings,
    Troubles,
}

#[derive(Debug, Clone)]
pub struct Preview {
    pub tree: Arc<GameTree>,
    pub last: Grid,
}

#[derive(Default)]
pub struct Browser {
    pub tab: Tab,
    pub query: Query,
    pub ids: Vec<LibraryId>,
    /// The place in `ids` of the first row in view, and how many are.
    pub top: usize,
    pub fit: usize,
    pub selected: usize,
    pub rows: Vec<Summary>,
    pub preview: Option<(LibraryId, Option<Box<Preview>>)>,
    pub standings: Vec<Standing>,
    pub import: Option<(Import, Handle)>,
    /// The result of the last import, or why the library cannot be used.
    pub report: Option<Note>,
    pub troubles: Vec<String>,
    pub trouble_count: usize,
    pub deleted: Vec<Deleted>,
    /// The query and the ids that `ids` and `rows` answer.
    pub(super) answered: Option<Query>,
    pub(super) fetched: Vec<LibraryId>,
    pub(super) is_busy: bool,
    pub(super) has_failed: bool,
    /// Set when Open was asked for before the game had been read.
    pub(super) opens: bool,
}

impl Browser {
    pub(super) fn outdate(&mut self) {
        self.answered = None;
    }

    pub(super) fn fail(&mut self, cause: String) {
        (self.report, self.is_busy, self.has_failed) = (Some(Note::alert(cause)), false, true);
    }

    pub fn is_answered(&self) -> bool {
        self.answered.is_some()
    }

    /// The selected game, once it has been read.
    pub fn game(&self) -> Option<&Preview> {
        let (id, preview) = self.preview.as_ref()?;
        preview.as_deref().filter(|_| self.ids.get(self.selected) == Some(id))
    }

    pub fn key(&self, shortcut: Shortcut) -> Option<Message> {
        let page = self.fit as isize;
        match shortcut.key {
            _ if self.tab != Tab::Games => None,
            Key::Named(Named::ArrowUp) => Some(Message::Step(-1)),
            Key::Named(Named::ArrowDown) => Some(Message::Step(1)),
            Key::Named(Named::PageUp) => Some(Message::Step(-page)),
            Key::Named(Named::PageDown) => Some(Message::Step(page)),
            Key::Named(Named::Enter) => Some(Message::Open),
            Key::Named(Named::Delete) => Some(Message::Delete),
            _ => (shortcut == ctrl('z')).then_some(Message::Undo),
        }
    }

    pub(super) fn select(&mut self, place: usize) {
        self.selected = place.min(self.ids.len().saturating_sub(1));
        self.scroll_to(
            self.top.clamp((self.selected + 1).saturating_sub(self.fit.max(1)), self.selected),
        );
    }

    pub(super) fn scroll_to(&mut self, top: usize) {
        self.top = top.min(self.ids.len().saturating_sub(self.fit));
    }
}
