//! An import. It has a connection of its own, so that the list can be used meanwhile.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use go_library::{Import, ImportIssue, Library};
use go_text::{Locale, Phrase};
use iced::Task;

use super::worker::{LibraryWorker, describe};
use crate::intent::{FileTask, Note, Purpose, Response};
use crate::task::{Job, after, reporting};

const LISTED_ISSUES: usize = 200;
const REPORT_EVERY: Duration = Duration::from_millis(100);
/// After a stop, the games that were read are still being written for about this long.
const LAST_WRITE: Duration = Duration::from_millis(600);

#[derive(Debug, Clone)]
pub enum Message {
    Choose(Purpose),
    Progress(Import),
    Issue(String),
    Finished(Result<Import, String>),
    Stop,
    Stopped,
}

#[derive(Default)]
pub struct Importer {
    job: Job<()>,
    progress: Import,
    /// The result of the last import.
    pub report: Option<Note>,
    pub issues: Vec<String>,
    pub issue_count: usize,
}

fn describe_issue(path: &Path, issue: ImportIssue, locale: Locale) -> String {
    let cause = match issue {
        ImportIssue::Unreadable(error) | ImportIssue::OtherArchive(error) => {
            locale.read_error(&error)
        }
        ImportIssue::Folder(error) => locale.io_error(&error),
        ImportIssue::Partial(warning) => locale.warning(&warning),
    };
    format!("{}: {cause}", path.display())
}

impl Importer {
    pub fn progress(&self) -> Option<&Import> {
        self.job.key().map(|()| &self.progress)
    }

    pub fn start(&mut self, paths: Vec<PathBuf>, file: PathBuf, locale: Locale) -> Task<Message> {
        if self.progress().is_some() {
            return Task::none();
        }
        *self = Self::default();
        let work = reporting(move |report| {
            let mut reported = Instant::now();
            let progress = |import: &Import| {
                if reported.elapsed() < REPORT_EVERY {
                    return true;
                }
                reported = Instant::now();
                report(Message::Progress(*import))
            };
            let issue = |path: &Path, issue| {
                _ = report(Message::Issue(describe_issue(path, issue, locale)))
            };
            let import = Library::open(&file)
                .and_then(|mut library| library.import(&paths, progress, issue));
            report(Message::Finished(import.map_err(|error| describe(&error, &file, locale))));
        });
        self.job.start((), work)
    }

    pub fn update(
        &mut self,
        message: Message,
        library: &mut LibraryWorker,
        locale: Locale,
    ) -> Response<Message> {
        match message {
            Message::Choose(purpose) => return Response::intent(FileTask::Choose(purpose)),
            Message::Progress(progress) => self.progress = progress,
            Message::Issue(text) => {
                self.issue_count += 1;
                if self.issues.len() < LISTED_ISSUES {
                    self.issues.push(text);
                }
            }
            Message::Finished(result) => {
                self.job.stop();
                library.note_change();
                self.report = Some(match &result {
                    Ok(Import { added, known, passed_over: 0, .. }) => {
                        Note::plain(locale.say(Phrase::Imported { added, known }))
                    }
                    Ok(Import { added, known, passed_over, .. }) => {
                        Note::plain(locale.say(Phrase::ImportedAndPassedOver {
                            added,
                            known,
                            passed_over,
                        }))
                    }
                    Err(cause) => Note::alert(cause),
                });
            }
            Message::Stop => {
                self.job.stop();
                return Response::task(after(LAST_WRITE, Message::Stopped));
            }
            Message::Stopped => library.note_change(),
        }
        Response::none()
    }
}
