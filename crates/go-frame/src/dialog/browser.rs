//! A file dialog of our own, for a desktop that has none.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use go_app::Entry;
use go_text::{Locale, TextId};
use iced::widget::{Column, column, container, row};
use iced::{Center, Element, Fill, Task};

use super::reply::Reply;
use crate::intent::{FileTask, Purpose};
use crate::task::in_background;
use crate::theme::{self, Look};
use crate::widget::focus::FIRST;
use crate::widget::sheet::Sheet;
use crate::widget::{Icon, Ui, button, clipped, dim, input, line, text};

/// A folder with more entries is narrowed by typing.
const MOST_ROWS: usize = 200;

#[derive(Debug, Clone)]
pub enum Message {
    Name(String),
    Visit(PathBuf),
    Listed(PathBuf, Result<Vec<Entry>, Arc<io::Error>>),
    Choose(PathBuf),
    Submit,
    Cancel,
}

pub struct Browser {
    purpose: Purpose,
    /// Empty until the first one has been listed.
    folder: PathBuf,
    entries: Result<Vec<Entry>, String>,
    name: String,
}

fn list(folder: PathBuf, extensions: &[&str]) -> Message {
    let folder = folder.canonicalize().unwrap_or(folder);
    let entries = go_app::list_folder(&folder, extensions).map_err(Arc::new);
    Message::Listed(folder, entries)
}

fn name_of(entry: &Entry) -> String {
    entry.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

impl Browser {
    pub fn new(purpose: Purpose, name: String) -> Self {
        Self { purpose, folder: PathBuf::new(), entries: Ok(vec![]), name }
    }

    fn is_saving(&self) -> bool {
        self.purpose.extension().is_some()
    }

    fn wants_folder(&self) -> bool {
        self.purpose.is_folder()
    }

    pub fn visit(&self, folder: PathBuf) -> Task<Message> {
        let extensions = self.purpose.offered();
        in_background(move || list(folder, &extensions))
    }

    pub fn update(&mut self, message: Message, locale: Locale) -> Reply<Message> {
        match message {
            Message::Name(name) => self.name = name,
            Message::Visit(folder) => return Reply::Work(self.visit(folder)),
            Message::Listed(folder, entries) => {
                let was_a_filter = !self.is_saving() && self.folder != PathBuf::new();
                if was_a_filter || self.typed() == folder {
                    self.name.clear();
                }
                self.folder = folder;
                self.entries = entries.map_err(|error| locale.io_error(&error));
            }
            Message::Choose(path) => {
                return Reply::Close(FileTask::Typed(self.purpose.clone(), path).into());
            }
            Message::Submit if self.wants_folder() => {
                return self.update(Message::Choose(self.typed()), locale);
            }
            Message::Submit if self.name.trim().is_empty() => {}
            Message::Submit => {
                let path = self.typed();
                let extensions = self.purpose.offered();
                return Reply::Work(in_background(move || {
                    if path.is_dir() { list(path, &extensions) } else { Message::Choose(path) }
                }));
            }
            Message::Cancel => return Reply::CLOSE,
        }
        Reply::STAY
    }

    fn typed(&self) -> PathBuf {
        let name = self.name.trim();
        match (name.strip_prefix("~/"), std::env::home_dir()) {
            (Some(rest), Some(home)) => home.join(rest),
            _ => self.folder.join(name),
        }
    }

    fn rows(&self, ui: Ui) -> Column<'_, Message> {
        let entry = |name: &str,
                     icon: Option<Icon>,
                     message: Option<Message>|
         -> Element<'_, Message> {
            let label =
                row![container(icon.map(|icon| ui.icon(icon))).width(18), line(clipped(name, 60))];
            button(label.spacing(8).align_y(Center), Look::Flat, message).width(Fill).into()
        };
        let is_filtered = !self.is_saving() && !self.name.contains('/');
        let filter = if is_filtered { self.name.to_lowercase() } else { String::new() };
        let matching = self
            .entries
            .iter()
            .flatten()
            .filter(|found| name_of(found).to_lowercase().contains(&filter));

        let up = self
            .folder
            .parent()
            .map(|parent| entry("..", Some(Icon::Up), Some(Message::Visit(parent.into()))));
        let mut rows = Column::new().push(up);
        for found in matching.take(MOST_ROWS) {
            let path = found.path.clone();
            rows = rows.push(if found.is_folder {
                entry(&name_of(found), Some(Icon::Open), Some(Message::Visit(path)))
            } else {
                let choose = (!self.wants_folder()).then_some(Message::Choose(path));
                entry(&name_of(found), None, choose)
            });
        }
        rows
    }

    pub fn sheet(&self, ui: Ui) -> Sheet<'_, Message> {
        let body = column![
            dim(self.folder.display().to_string()).wrapping(iced::widget::text::Wrapping::Glyph),
            self.entries.as_ref().err().map(|error| text(error).style(theme::alert)),
            self.rows(ui),
        ];
        let label = match self.purpose {
            _ if self.purpose.is_folder() => TextId::ChooseFolder,
            _ if self.is_saving() => TextId::Save,
            _ => TextId::Ok,
        };
        let can_submit = self.wants_folder() || !self.name.trim().is_empty();
        Sheet::new(self.purpose.title(), 520.0, body.spacing(6))
            .footer(Some(input(ui.get(TextId::FileName), &self.name, Message::Name).id(FIRST)))
            .button(TextId::Cancel, Message::Cancel)
            .main_button(label, can_submit.then_some(Message::Submit))
    }
}
