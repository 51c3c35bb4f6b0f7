//! Keeping a recovery file for each tab, and the last write before Igo ends.

use std::collections::HashMap;
use std::io;
use std::sync::Arc;
use std::time::Duration;

use go_app::{AbandonedRecovery, Recovery};
use go_session::{Session, SessionId, Snapshot, SnapshotKey};
use go_text::Phrase;
use iced::Task;

use super::context::Context;
use crate::intent::{Intent, Quitting, Response, TabChange};
use crate::questions;
use crate::task::{Worker, after};

/// Edits within this time are written together.
const DELAY: Duration = Duration::from_millis(400);
/// How long a window that has panicked waits for the disk.
const LAST_WRITE: Duration = Duration::from_secs(10);

#[derive(Debug, Clone)]
pub enum Message {
    Due,
    Written(Result<(), Failure>),
    Left(Quitting, Result<(), Failure>),
}

#[derive(Debug, Clone)]
pub struct Failure {
    tab: SessionId,
    error: Arc<io::Error>,
}

pub struct Autosave {
    disk: Worker<Recovery>,
    /// What each tab's file was last asked to hold.
    written: HashMap<SessionId, SnapshotKey>,
    is_scheduled: bool,
    /// Set by the last write, so that work which was given up is not written again.
    is_closed: bool,
}

/// The tabs with unsaved work and, if there are several, all that are not an empty board.
fn worth_keeping<'a>(sessions: &[&'a Session]) -> Vec<&'a Session> {
    let has_content =
        |session: &Session| !session.is_played_here() || session.file().source.is_some();
    let is_worth_it =
        |session: &&Session| session.has_work() || sessions.len() > 1 && has_content(session);
    sessions.iter().copied().filter(is_worth_it).collect()
}

fn snapshots<'a>(sessions: impl IntoIterator<Item = &'a Session>) -> Vec<(SessionId, Snapshot)> {
    sessions.into_iter().map(|session| (session.id(), session.snapshot())).collect()
}

/// Tries every tab, and returns the first failure.
fn write_all(
    recovery: &mut Recovery,
    snapshots: Vec<(SessionId, Snapshot)>,
) -> Result<(), Failure> {
    let mut outcome = Ok(());
    for (tab, snapshot) in snapshots {
        if let Err(error) = recovery.write(tab, snapshot) {
            log::warn!("cannot write a recovery file: {error}");
            outcome = outcome.and(Err(Failure { tab, error: Arc::new(error) }));
        }
    }
    outcome
}

impl Autosave {
    pub fn new(disk: Worker<Recovery>) -> Self {
        Self { disk, written: HashMap::new(), is_scheduled: false, is_closed: false }
    }

    fn is_written(&self, session: &Session) -> bool {
        self.written.get(&session.id()) == Some(&session.snapshot_key())
    }

    pub fn follow(&mut self, sessions: &[&Session]) -> Task<Message> {
        if self.is_scheduled || self.is_closed {
            return Task::none();
        }
        let kept = worth_keeping(sessions);
        if kept.len() == self.written.len() && kept.iter().all(|session| self.is_written(session)) {
            return Task::none();
        }
        self.is_scheduled = true;
        after(DELAY, Message::Due)
    }

    pub fn update(&mut self, message: Message, context: &Context<'_>) -> Response<Message> {
        let locale = context.locale;
        match message {
            Message::Due if !self.is_closed => Response::task(self.write(vec![], context)),
            Message::Due | Message::Written(Ok(())) => {
                self.is_scheduled = false;
                Response::none()
            }
            Message::Written(Err(failure)) => {
                self.is_scheduled = false;
                Response::intent(Intent::alert(
                    locale.say(Phrase::RecoveryFailed { cause: &locale.io_error(&failure.error) }),
                ))
            }
            Message::Left(mut quitting, Err(Failure { tab, error })) if !quitting.is_forced => {
                self.is_closed = false;
                quitting.given_up.push(tab);
                let question = questions::failed_to_keep(
                    tab,
                    &locale.io_error(&error),
                    TabChange::Quit(quitting).into(),
                    locale,
                );
                Response::intent(TabChange::Select(tab)).and(question.ask())
            }
            Message::Left(..) => Response::intent(Intent::Exit),
        }
    }

    /// Brings the files up to date. The `superseded` ones go only once the new ones are on disk.
    pub fn write(
        &mut self,
        superseded: Vec<Arc<AbandonedRecovery>>,
        context: &Context<'_>,
    ) -> Task<Message> {
        let kept = worth_keeping(&context.sessions);
        let changed = snapshots(kept.iter().copied().filter(|session| !self.is_written(session)));
        let present = kept.iter().map(|session| (session.id(), session.snapshot_key())).collect();
        let earlier = std::mem::replace(&mut self.written, present);
        let obsolete: Vec<SessionId> =
            earlier.into_keys().filter(|tab| !self.written.contains_key(tab)).collect();
        self.disk.run(move |recovery| {
            for tab in obsolete {
                recovery.clear(tab);
            }
            let outcome = write_all(recovery, changed);
            if outcome.is_ok() {
                for file in superseded {
                    file.discard();
                }
            }
            Message::Written(outcome)
        })
    }

    pub fn forget(&self, files: Vec<Arc<AbandonedRecovery>>) -> Task<()> {
        self.disk.run(move |_| {
            for file in files {
                file.discard();
            }
        })
    }

    /// Writes what the next start is to offer, with the clocks as they stand, and removes the rest.
    pub fn leave(&mut self, quitting: Quitting, context: &Context<'_>) -> Task<Message> {
        let mut kept = worth_keeping(&context.sessions);
        if !quitting.is_forced {
            kept.retain(|session| {
                session.unfinished_match().is_some() && !quitting.given_up.contains(&session.id())
            });
        }
        let is_kept = |tab: &SessionId| kept.iter().any(|session| session.id() == *tab);
        let obsolete: Vec<SessionId> =
            self.written.keys().copied().filter(|tab| !is_kept(tab)).collect();
        for session in &kept {
            self.written.insert(session.id(), session.snapshot_key());
        }
        let snapshots = snapshots(kept);
        self.is_closed = true;
        self.disk.run(move |recovery| {
            let outcome = write_all(recovery, snapshots);
            // After a failure the window stays open, and its tabs still need their files.
            if outcome.is_ok() || quitting.is_forced {
                for tab in obsolete {
                    recovery.clear(tab);
                }
            }
            Message::Left(quitting, outcome)
        })
    }

    pub fn write_before_crash(&self, sessions: &[&Session]) {
        if !self.is_closed {
            let snapshots = snapshots(worth_keeping(sessions));
            self.disk.run_and_wait(LAST_WRITE, move |recovery| _ = write_all(recovery, snapshots));
        }
    }
}
