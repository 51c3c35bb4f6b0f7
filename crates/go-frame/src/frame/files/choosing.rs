//! Choosing a file, with the system's dialog or else our own.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use go_app::Text;
use iced::Task;

use super::{Message, Purpose};
use crate::dialog::Dialog;
use crate::disk::in_background;
use crate::frame::{self, Frame};

/// No person cancels a dialog this quickly, so it means that the system has none.
const NO_DIALOG: Duration = Duration::from_millis(500);

impl Frame {
    /// Where a dialog should begin: beside the open file, under a name that is not the original's
    /// if that must not be replaced.
    fn suggestion(&self, purpose: &Purpose) -> (Option<PathBuf>, String) {
        let (tree, ending) = match purpose {
            Purpose::Copy(tree, ending) => (&**tree, *ending),
            _ => (self.table.record.tree(), ""),
        };
        // A game of the library has nothing to do with the open file.
        let source =
            self.files.source.as_ref().filter(|_| !matches!(purpose, Purpose::Copy(_, "")));
        let near = source.map(|source| &source.path).or(self.settings.recent_files.first());
        let date = tree.info().get(go_doc::Field::Date).unwrap_or_default();
        let date = date.chars().take_while(|&c| c.is_ascii_digit() || c == '-').collect::<String>();
        let stem = match source.and_then(|source| source.path.file_stem()) {
            Some(stem) => stem.to_string_lossy().into_owned(),
            None => format!("game-{date}").trim_end_matches('-').into(),
        };
        let name = purpose
            .extension()
            .map(|extension| format!("{stem}{ending}.{extension}"))
            .unwrap_or_default();
        let is_original = source.is_some_and(|source| {
            !source.is_replaceable && source.name().eq_ignore_ascii_case(&name)
        });
        (
            near.and_then(|file| file.parent()).map(PathBuf::from),
            if is_original { format!("{stem}-copy.sgf") } else { name },
        )
    }

    pub(in crate::frame) fn choose(&mut self, purpose: Purpose) -> Task<frame::Message> {
        if std::mem::replace(&mut self.files.is_choosing, true) {
            return Task::none();
        }
        let (folder, name) = self.suggestion(&purpose);
        let mut dialog = rfd::AsyncFileDialog::new();
        if let Some(folder) = folder {
            dialog = dialog.set_directory(folder);
        }
        let both_cases = purpose
            .offered()
            .iter()
            .flat_map(|e| [e.to_string(), e.to_uppercase()])
            .collect::<Vec<_>>();
        let dialog = match purpose.extension() {
            Some(extension) => {
                dialog.add_filter(extension.to_uppercase(), &[extension]).set_file_name(name)
            }
            None => dialog
                .add_filter(
                    self.words.get(if matches!(purpose, Purpose::Network) {
                        Text::Networks
                    } else {
                        Text::Records
                    }),
                    &both_cases,
                )
                .add_filter(self.words.get(Text::AllFiles), &["*"]),
        };
        Task::future(async move {
            let started = Instant::now();
            let file = match purpose {
                Purpose::Import { is_folder: true } => dialog.pick_folder().await,
                Purpose::Import { is_folder: false } => match dialog.pick_files().await {
                    Some(files) => {
                        return frame::Message::File(Message::ChosenToImport(
                            files.iter().map(PathBuf::from).collect(),
                        ));
                    }
                    None => None,
                },
                _ if purpose.extension().is_some() => dialog.save_file().await,
                _ => dialog.pick_file().await,
            };
            frame::Message::File(Message::Chosen(
                purpose,
                file.map(PathBuf::from),
                started.elapsed(),
            ))
        })
    }

    /// Acts on a chosen file. `may_replace` says that the user has agreed to replace this very path.
    pub(in crate::frame) fn use_file(
        &mut self,
        purpose: Purpose,
        mut path: PathBuf,
        mut may_replace: bool,
    ) -> Task<frame::Message> {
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
                return in_background(move || frame::Message::File(next(purpose, path)));
            }
        }
        self.on_file(Message::Replace(purpose, path))
    }

    pub(super) fn on_chosen(
        &mut self,
        purpose: Purpose,
        path: Option<PathBuf>,
        took: Duration,
    ) -> Task<frame::Message> {
        self.files.is_choosing = false;
        match path {
            Some(path) => self.use_file(purpose, path, true),
            None if took < NO_DIALOG => {
                let (folder, name) = self.suggestion(&purpose);
                let (dialog, listing) = Dialog::browser(purpose, folder, name);
                Task::batch([self.show(dialog), listing.map(frame::Message::Dialog)])
            }
            None => Task::none(),
        }
    }
}
