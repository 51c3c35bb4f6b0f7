//! Saving a tab's record, one write at a time.

use std::path::PathBuf;
use std::sync::Arc;

use go_app::{Recovery, SaveError, Setting};
use go_doc::{GameTree, Revision};
use go_session::{Input, Session, SessionId, Source};
use go_text::{Locale, Phrase};

use crate::intent::{FileTask, Intent, Purpose, Response};
use crate::questions;
use crate::task::Worker;

#[derive(Debug, Clone)]
pub struct Written {
    tab: SessionId,
    /// The state of the record that was written. It may have been edited since.
    revision: Revision,
    path: PathBuf,
    result: Result<Source, Arc<SaveError>>,
    then: Box<Intent>,
}

#[derive(Default)]
pub struct Saves {
    is_writing: bool,
    deferred: Vec<Intent>,
}

impl Saves {
    pub fn is_writing(&self) -> bool {
        self.is_writing
    }

    pub fn defer(&mut self, intent: Intent) {
        self.deferred.push(intent);
    }

    /// To the tab's own file, or else under a name that is asked for.
    pub fn save(
        &mut self,
        session: &Session,
        then: Box<Intent>,
        disk: &Worker<Recovery>,
    ) -> Response<Box<Written>> {
        match session.file().source.clone() {
            Some(source) if source.is_replaceable => {
                self.write(session, source.path.clone(), then, disk, move |games| {
                    go_app::save(&source, games)
                })
            }
            _ => Response::intent(FileTask::Choose(Purpose::Save { tab: session.id(), then })),
        }
    }

    pub fn save_as(
        &mut self,
        session: &Session,
        path: PathBuf,
        then: Box<Intent>,
        disk: &Worker<Recovery>,
    ) -> Response<Box<Written>> {
        self.write(session, path.clone(), then, disk, move |games| {
            Ok(go_app::save_as(&path, games)?)
        })
    }

    fn write(
        &mut self,
        session: &Session,
        path: PathBuf,
        then: Box<Intent>,
        disk: &Worker<Recovery>,
        save: impl FnOnce(&[Arc<GameTree>]) -> Result<Source, SaveError> + Send + 'static,
    ) -> Response<Box<Written>> {
        let tab = session.id();
        let revision = session.record().revision();
        let games = session.record().games().to_vec();
        self.is_writing = true;
        Response::task(disk.run(move |_| {
            Box::new(Written { tab, revision, path, result: save(&games).map_err(Arc::new), then })
        }))
    }

    pub fn finish(&mut self, written: Written, locale: Locale) -> Intent {
        let Written { tab, revision, path, result, then } = written;
        self.is_writing = false;
        let deferred = Intent::All(std::mem::take(&mut self.deferred));
        match result.as_ref().map_err(Arc::as_ref) {
            Ok(source) => Intent::All(vec![
                Intent::send(tab, Input::Saved { revision, source: source.clone() }),
                Setting::RecentFile(source.path.clone()).into(),
                Intent::note(locale.say(Phrase::SavedAs { file: &source.name() })),
                *then,
                deferred,
            ]),
            // The failure is asked about last, so that it lies on top.
            Err(SaveError::ChangedOnDisk) => {
                deferred.then(questions::changed_on_disk(tab, &path, then, locale).ask())
            }
            Err(SaveError::Io(error)) => {
                log::warn!("cannot save {}: {error}", path.display());
                deferred.then(
                    questions::failed_save(tab, &path, &locale.io_error(error), then, locale).ask(),
                )
            }
        }
    }
}
