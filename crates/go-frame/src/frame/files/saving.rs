//! Saving, one write at a time.

use std::path::PathBuf;
use std::sync::Arc;

use go_app::{SaveError, Source, Text};
use iced::Task;

use super::{Intent, Message, Purpose, Version};
use crate::frame::{self, Frame};

impl Frame {
    /// Saves to the game's file if it has one that may be replaced, and then carries out `then`.
    pub fn save(&mut self, then: Option<Intent>) -> Task<frame::Message> {
        if self.files.is_saving {
            self.files.queued = Some(then.or(self.files.queued.take().flatten()));
            return Task::none();
        }
        match self.files.source.clone().filter(|source| source.is_replaceable) {
            Some(source) => self.write(source.path.clone(), then, move |games| source.save(games)),
            None => self.save_as(then),
        }
    }

    pub fn save_as(&mut self, then: Option<Intent>) -> Task<frame::Message> {
        self.choose(Purpose::Save(then.map(Box::new)))
    }

    pub(in crate::frame) fn write(
        &mut self,
        path: PathBuf,
        then: Option<Intent>,
        save: impl FnOnce(&[Arc<go_doc::GameTree>]) -> Result<Source, SaveError> + Send + 'static,
    ) -> Task<frame::Message> {
        let (version, games) = (self.version(), self.table.record.games().to_vec());
        self.files.is_saving = true;
        self.disk.run(move |_| {
            frame::Message::File(Message::Written(
                version,
                path,
                save(&games).map_err(Arc::new),
                then,
            ))
        })
    }

    pub(in crate::frame) fn on_written(
        &mut self,
        Version(opened, revision, _): Version,
        path: PathBuf,
        result: Result<Source, Arc<SaveError>>,
        then: Option<Intent>,
    ) -> Task<frame::Message> {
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
