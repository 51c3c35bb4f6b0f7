//! Reading records and recovery files. Each result names the tab that asked for it.

use std::path::PathBuf;
use std::sync::Arc;

use go_app::{AbandonedRecovery, AppDirs, Notice, Opened, RecoveryError};
use go_session::{Edit, Input, Session, SessionId};
use go_text::{Locale, Phrase, TextId};
use iced::Task;

use crate::intent::{FileTask, Intent, MOST_TABS, Recovered, Response, TabChange};
use crate::questions;
use crate::task::{in_background, reporting};

/// Reads the files in turn. Those that fail are reported together.
pub fn open(
    paths: Vec<PathBuf>,
    encoding: Option<&'static str>,
    in_place_of: Option<SessionId>,
    locale: Locale,
) -> Response<Intent> {
    if paths.is_empty() {
        return Response::none();
    }
    if paths.len() > MOST_TABS {
        return Response::intent(Intent::alert(
            locale.say(Phrase::TooManyTabs { limit: &MOST_TABS }),
        ));
    }
    let task = reporting(move |report| {
        let mut failures = vec![];
        for path in paths {
            match Opened::file(&path, encoding) {
                Ok(opened) => {
                    _ = report(
                        Intent::note("")
                            .then(TabChange::Show { opened: Box::new(opened), in_place_of }),
                    )
                }
                Err(error) => {
                    failures.push(format!("{}: {}", path.display(), locale.read_error(&error)))
                }
            }
        }
        if !failures.is_empty() {
            report(Intent::note("").then(questions::failed_to_open(&failures).report()));
        }
    });
    Response::task(task).and(Intent::note(locale.get(TextId::Opening)))
}

pub fn open_neighbour(session: &Session, is_next: bool, locale: Locale) -> Task<Intent> {
    let Some(source) = &session.file().source else { return Task::none() };
    let path = source.path.clone();
    let in_place_of = Some(session.id());
    in_background(move || match go_app::neighbour(&path, is_next) {
        Ok(Some(path)) => FileTask::Open { paths: vec![path], encoding: None, in_place_of }.into(),
        Ok(None) => Intent::note(locale.get(TextId::NoFurtherFile)),
        Err(error) => Intent::alert(locale.io_error(&error)),
    })
}

pub fn add_games(session: &Session, path: PathBuf, locale: Locale) -> Task<Intent> {
    let tab = session.id();
    let place = session.workspace().place();
    in_background(move || {
        let opened = match Opened::file(&path, None) {
            Ok(opened) => opened,
            Err(error) => {
                return questions::failed_to_open(&[format!(
                    "{}: {}",
                    path.display(),
                    locale.read_error(&error)
                )])
                .ask();
            }
        };
        let add = Intent::send(
            tab,
            Input::EditAt(place, Edit::AddGames(opened.document.games().to_vec())),
        );
        match opened.notices.first() {
            Some(Notice::Damage(warnings)) => add.then(Intent::alert(locale.warning(&warnings[0]))),
            _ => add,
        }
    })
}

pub fn offer_recovery(dirs: AppDirs, locale: Locale) -> Task<Intent> {
    in_background(move || {
        let mut intents = vec![];
        let mut tabs = vec![];
        for file in AbandonedRecovery::claim_all(&dirs) {
            match file.open() {
                Ok((opened, state)) => tabs.push(Recovered { file: Arc::new(file), opened, state }),
                Err(RecoveryError::FileGone(path)) => {
                    file.discard();
                    let warning = locale.say(Phrase::RecoveryFileGone { file: &path.display() });
                    intents.push(Intent::Warn(warning));
                }
                Err(error) => {
                    let kept = file.set_aside();
                    intents.push(Intent::Warn(
                        locale.say(Phrase::RecoveryUnreadable {
                            file: &kept.display(),
                            cause: &error,
                        }),
                    ));
                }
            }
        }
        if !tabs.is_empty() {
            intents.push(questions::recovery(tabs, locale).report());
        }
        Intent::All(intents)
    })
}
