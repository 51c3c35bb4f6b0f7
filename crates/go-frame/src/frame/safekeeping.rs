//! What is written without being asked for: the recovery file and the settings.

use std::sync::Arc;
use std::time::{Duration, Instant};

use go_app::{
    AbandonedRecovery, AppDirs, Opened, Settings, SettingsError, SettingsFile, Snapshot, Stored,
    Text,
};
use iced::Task;

use super::files::Version;
use super::{Frame, Intent};
use crate::dialog::Question;
use crate::disk::{after, in_background};

/// Edits within this many milliseconds are written together.
const DELAY: u64 = 400;
/// How long a window that has panicked waits for the disk.
const LAST_WRITE: Duration = Duration::from_secs(10);

#[derive(Debug, Clone)]
pub enum Message {
    Due,
    /// With the cause, if something could not be written.
    Written(Option<String>),
    /// Recovery files left behind, the next to offer last.
    Orphans(Vec<Arc<AbandonedRecovery>>),
    Offer(Arc<AbandonedRecovery>, Box<Opened>, Vec<Arc<AbandonedRecovery>>),
    Restore(Arc<AbandonedRecovery>, Box<Opened>),
    Discard(Arc<AbandonedRecovery>, Vec<Arc<AbandonedRecovery>>),
    Unreadable(String, Vec<Arc<AbandonedRecovery>>),
}

pub struct State {
    file: SettingsFile,
    stored: Settings,
    /// What the recovery file holds; `None` when there is no unsaved work.
    protected: Option<Version>,
    is_busy: bool,
    /// After the last write, so that work which was given up is not written again.
    is_closed: bool,
}

impl State {
    pub fn new(file: SettingsFile, settings: &Settings) -> Self {
        Self { file, stored: settings.clone(), protected: None, is_busy: false, is_closed: false }
    }
}

pub(super) fn look_for_orphans(home: &AppDirs) -> Task<super::Message> {
    let home = home.clone();
    in_background(move || {
        Message::Orphans(AbandonedRecovery::claim_all(&home).into_iter().map(Arc::new).collect())
    })
    .map(super::Message::Safekeeping)
}

impl Frame {
    fn unsaved(&self) -> Option<Version> {
        (self.table.record.is_modified()
            || self.table.tried().is_some()
            || self.table.is_match_under_way())
        .then(|| self.version())
    }

    fn snapshot(&self) -> Snapshot {
        // A match goes on from its record. Otherwise tried moves are worth keeping too.
        let contest = self.table.contest.as_ref();
        let work = self.table.tried().filter(|_| contest.is_none()).unwrap_or(&self.table.record);
        let mut snapshot = Snapshot::new(work, self.files.source.as_ref());
        snapshot.contest = contest.and_then(|contest| Stored::of(&contest.save(Instant::now())));
        snapshot
    }

    pub(super) fn schedule_safekeeping(&mut self) -> Task<super::Message> {
        let state = &self.safekeeping;
        if state.is_busy || (state.protected == self.unsaved() && state.stored == self.settings) {
            return Task::none();
        }
        self.safekeeping.is_busy = true;
        after(DELAY, super::Message::Safekeeping(Message::Due))
    }

    /// Brings both files up to date. With `keep_work` off, unsaved work is given up.
    fn write_files(&mut self, keep_work: bool) -> Task<Option<String>> {
        let unsaved = self.unsaved().filter(|_| keep_work);
        let is_stale = std::mem::replace(&mut self.safekeeping.protected, unsaved) != unsaved;
        let snapshot = (is_stale && unsaved.is_some()).then(|| self.snapshot());
        let new = self.settings.clone();
        let old = std::mem::replace(&mut self.safekeeping.stored, new.clone());
        let (file, words) = (self.safekeeping.file.clone(), self.words);
        self.disk.run(move |recovery| {
            if unsaved.is_none() {
                recovery.clear();
            }
            let failure = snapshot.and_then(|snapshot| recovery.write(snapshot).err());
            let failure =
                failure.map(|error| words.fill(Text::RecoveryFailed, &[&words.io_error(&error)]));
            // A broken file has been reported at the start, and stays as it is.
            match (old != new).then(|| file.store(&old, &new)) {
                Some(Err(SettingsError::Io(error))) => {
                    failure.or(Some(words.fill(Text::SettingsFailed, &[&words.io_error(&error)])))
                }
                _ => failure,
            }
        })
    }

    pub(super) fn quit(&mut self, keeps_work: bool) -> Task<super::Message> {
        // Written afresh, for the clocks have run since the last move.
        self.safekeeping.protected = None;
        let writing = self.write_files(keeps_work);
        // Dropping the match ends its engines.
        self.table.contest = None;
        self.safekeeping.is_closed = true;
        self.engines = super::engines::State::default();
        let keeping = self.library.finish();
        writing.discard().chain(keeping).then(|()| iced::exit())
    }

    pub(super) fn report_broken_settings(&mut self, error: &SettingsError) {
        let message = self
            .words
            .fill(Text::SettingsBroken, &[&self.safekeeping.file.path().display(), error]);
        self.panel.warn(message);
    }

    pub(super) fn on_safekeeping(&mut self, message: Message) -> Task<super::Message> {
        let wrap = super::Message::Safekeeping;
        let words = self.words;
        match message {
            _ if self.safekeeping.is_closed => Task::none(),
            Message::Due => self.write_files(true).map(Message::Written).map(wrap),
            Message::Written(failure) => {
                self.safekeeping.is_busy = false;
                failure.into_iter().for_each(|text| self.alert(text));
                Task::none()
            }
            Message::Orphans(mut others) => {
                let Some(orphan) = others.pop() else { return Task::none() };
                in_background(move || match orphan.open() {
                    Ok(opened) => wrap(Message::Offer(orphan, Box::new(opened), others)),
                    Err(error) => {
                        let text = words.fill(
                            Text::RecoveryUnreadable,
                            &[&orphan.set_aside().display(), &error],
                        );
                        wrap(Message::Unreadable(text, others))
                    }
                })
            }
            Message::Unreadable(text, others) => {
                self.panel.warn(text);
                self.on_safekeeping(Message::Orphans(others))
            }
            Message::Offer(orphan, opened, others) => {
                let name = opened
                    .source
                    .as_ref()
                    .map_or(words.get(Text::UnnamedGame).into(), |source| source.name());
                let body = words
                    .fill(Text::RecoverBody, &[&name, &crate::status::last_move(&opened.document)]);
                let (title, restore) = if opened.contest.is_some() {
                    (Text::ResumeMatch, Text::Continue)
                } else {
                    (Text::Recover, Text::Restore)
                };
                let question = Question::new(title, body)
                    .answer(restore, wrap(Message::Restore(orphan.clone(), opened)))
                    .answer(Text::Discard, wrap(Message::Discard(orphan, others)))
                    .dismissed_by(Text::Later);
                self.show(question.into())
            }
            // The old file goes only once this copy's own is on disk. Until then it is offered again.
            Message::Restore(_, opened) if self.table.record.is_modified() => {
                self.guard(Intent::Show(opened))
            }
            Message::Restore(orphan, opened) => {
                self.present(*opened);
                let snapshot = self.snapshot();
                self.safekeeping.protected = self.unsaved();
                self.disk
                    .run(move |recovery| recovery.write(snapshot).map(|()| orphan.discard()))
                    .discard()
            }
            Message::Discard(orphan, others) => self.disk.run(move |_| {
                orphan.discard();
                wrap(Message::Orphans(others))
            }),
        }
    }
}

/// A panic unwinds through here, so the last edits reach the recovery file too.
impl Drop for Frame {
    fn drop(&mut self) {
        if std::thread::panicking() && !self.safekeeping.is_closed && self.unsaved().is_some() {
            let snapshot = self.snapshot();
            self.disk.run_and_wait(LAST_WRITE, move |recovery| _ = recovery.write(snapshot));
        }
    }
}
