//! A file dialog of our own, for a desktop that has none.

use std::path::PathBuf;

use go_app::{Entry, Text};
use iced::widget::text::Wrapping;
use iced::widget::{Column, column, container, row};
use iced::{Center, Fill, Task};

use super::{Event, FIRST_FIELD, Page};
use crate::disk::in_background;
use crate::frame::Purpose;
use crate::theme::{self, Look};
use crate::widget::{Icon, Ui, action, clipped, dim, input, line, text};

/// A folder with more entries is narrowed by typing.
const MOST_ROWS: usize = 200;

#[derive(Debug, Clone)]
pub enum Message {
    Name(String),
    Pick(Entry),
    Listed(PathBuf, Result<Vec<Entry>, String>),
    /// The name that was typed is not a folder's.
    File(PathBuf),
}

pub struct Browser {
    purpose: Purpose,
    folder: PathBuf,
    entries: Result<Vec<Entry>, String>,
    name: String,
}

fn list(folder: PathBuf, extensions: &[&str]) -> Message {
    let folder = folder.canonicalize().unwrap_or(folder);
    let entries = go_app::list_folder(&folder, extensions).map_err(|error| error.to_string());
    Message::Listed(folder, entries)
}

impl Browser {
    pub fn new(purpose: Purpose, name: String) -> Self {
        Self { purpose, folder: PathBuf::new(), entries: Ok(vec![]), name }
    }

    pub fn visit(&self, folder: PathBuf) -> Task<super::Message> {
        let extensions = self.purpose.offered();
        in_background(move || super::Message::Browser(list(folder, &extensions)))
    }

    pub fn update(&mut self, message: Message) -> Option<Event> {
        match message {
            Message::Name(name) => self.name = name,
            Message::Pick(entry) if entry.is_folder => {
                return Some(Event::Browse(self.visit(entry.path)));
            }
            Message::Pick(_) if matches!(self.purpose, Purpose::Import { is_folder: true }) => {}
            Message::Pick(Entry { path, .. }) | Message::File(path) => {
                return Some(Event::Chosen(self.purpose.clone(), path));
            }
            Message::Listed(folder, entries) => {
                if self.purpose.extension().is_none() && self.folder != PathBuf::new()
                    || self.typed() == folder
                {
                    self.name.clear();
                }
                (self.folder, self.entries) = (folder, entries);
            }
        }
        None
    }

    fn typed(&self) -> PathBuf {
        let name = self.name.trim();
        let from_home =
            name.strip_prefix("~/").zip(std::env::home_dir()).map(|(rest, home)| home.join(rest));
        from_home.unwrap_or_else(|| self.folder.join(name))
    }

    pub fn submit(&self) -> Option<Event> {
        let (path, extensions) = (self.typed(), self.purpose.offered());
        let wants_folder = matches!(self.purpose, Purpose::Import { is_folder: true });
        let resolve = move || {
            super::Message::Browser(if path.is_dir() && !wants_folder {
                list(path, &extensions)
            } else {
                Message::File(path)
            })
        };
        (!self.name.trim().is_empty()).then(|| Event::Browse(in_background(resolve)))
    }

    pub(super) fn page(&self, ui: Ui) -> Page<'_> {
        let (send, is_saving) = (super::Message::Browser, self.purpose.extension().is_some());
        let name_of = |entry: &Entry| {
            entry.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
        };
        let filter = if is_saving || self.name.contains('/') {
            String::new()
        } else {
            self.name.to_lowercase()
        };
        let shown = self
            .entries
            .iter()
            .flatten()
            .filter(|entry| name_of(entry).to_lowercase().contains(&filter));
        let entry = |name: String, icon: Option<Icon>, entry: Entry| {
            let label =
                row![container(icon.map(|icon| ui.icon(icon))).width(18), line(clipped(&name, 60))];
            action(label.spacing(8).align_y(Center), Look::Flat, Some(send(Message::Pick(entry))))
                .width(Fill)
                .into()
        };
        let up = self.folder.parent().map(|parent| {
            entry("..".into(), Some(Icon::Up), Entry { path: parent.into(), is_folder: true })
        });
        let rows = shown.take(MOST_ROWS).map(|found| {
            entry(name_of(found), found.is_folder.then_some(Icon::Open), found.clone())
        });
        let body = column![
            dim(self.folder.display().to_string()).wrapping(Wrapping::Glyph),
            self.entries.as_ref().err().map(|error| text(error).style(theme::alert)),
            Column::with_children(up.into_iter().chain(rows)),
        ];
        let name = input(ui.get(Text::FileName), &self.name, move |name| send(Message::Name(name)));
        let footer = Some(name.id(FIRST_FIELD).on_submit(super::Message::Submit).into());
        let (title, submit) =
            if is_saving { (Text::SaveAs, Text::Save) } else { (Text::Open, Text::Ok) };
        let mut page = Page {
            footer,
            ..Page::form(title, body.spacing(6), submit, !self.name.trim().is_empty())
        };
        if matches!(self.purpose, Purpose::Import { is_folder: true }) {
            page.title = Text::ImportFolder;
            page.buttons[1] = (Text::ChooseFolder, Some(send(Message::File(self.typed()))));
        }
        page
    }
}
