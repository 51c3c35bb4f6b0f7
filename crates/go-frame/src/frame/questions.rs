//! The questions that the window asks, each with the message that an answer sends.

use std::path::{Path, PathBuf};

use go_app::Text;

use super::files::Message::{EndTryOut, Guard, Proceed, Replace, Save, SaveAs};
use super::{Frame, Intent, Message, Purpose};
use crate::dialog::{Dialog, Question};

/// The encodings on offer, and the writing that each is for.
const ENCODINGS: [(&str, Text); 10] = [
    ("UTF-8", Text::ScriptUnicode),
    ("GBK", Text::ScriptSimplified),
    ("Big5", Text::ScriptTraditional),
    ("Shift_JIS", Text::ScriptJapanese),
    ("EUC-JP", Text::ScriptJapanese),
    ("EUC-KR", Text::ScriptKorean),
    ("windows-1252", Text::ScriptWestern),
    ("windows-1250", Text::ScriptCentral),
    ("windows-1251", Text::ScriptCyrillic),
    ("windows-1258", Text::ScriptVietnamese),
];

fn name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

impl Frame {
    pub(super) fn unsaved_work(&self, intent: Intent) -> Dialog {
        let is_quitting = matches!(intent, Intent::Quit(_));
        let is_kept = self.library.kept == Some(self.version())
            && self.files.source.is_none()
            && self.table.record.games().len() == 1;
        let (mut question, given_up) = (
            Question::new(
                Text::SaveFirst,
                self.words.get(if is_kept { Text::SaveFirstKept } else { Text::SaveFirstBody }),
            ),
            if is_quitting { Intent::Quit(false) } else { intent.clone() },
        );
        if is_quitting && self.table.is_match_under_way() {
            question = question.answer(Text::ContinueLater, Message::File(Proceed(intent.clone())));
        }
        question
            .answer(Text::Save, Message::File(Save(Some(intent))))
            .answer(Text::DoNotSave, Message::File(Proceed(given_up)))
            .into()
    }

    pub(super) fn tried_moves(&self, intent: Intent) -> Dialog {
        Question::new(Text::TryingOut, self.words.get(Text::TryingOutHint))
            .answer(Text::Keep, Message::File(EndTryOut(true, intent.clone())))
            .answer(Text::Discard, Message::File(EndTryOut(false, intent)))
            .into()
    }

    pub fn resignation(&self) -> Dialog {
        let person = self.table.contest.as_ref().and_then(go_play::LocalMatch::lone_person);
        let loser = person.unwrap_or(self.table.record.position().turn());
        let body = self.words.fill(
            Text::ResignBody,
            &[&self.words.color(loser), &self.words.color(loser.opponent())],
        );
        Question::new(Text::Resign, body).answer(Text::Resign, Message::Resign(loser)).into()
    }

    pub(super) fn replacement(&self, purpose: Purpose, path: PathBuf) -> Dialog {
        Question::new(Text::ReplaceFile, self.words.fill(Text::ReplaceFileBody, &[&name(&path)]))
            .answer(Text::Replace, Message::File(Replace(purpose, path)))
            .into()
    }

    pub(super) fn changed_on_disk(&self, path: PathBuf, then: Option<Intent>) -> Dialog {
        Question::new(
            Text::ChangedOnDisk,
            self.words.fill(Text::ChangedOnDiskBody, &[&name(&path)]),
        )
        .answer(Text::SaveAs, Message::File(SaveAs(then.clone())))
        .answer(Text::Replace, Message::File(Replace(Purpose::Save(then.map(Box::new)), path)))
        .into()
    }

    pub(super) fn failed_save(
        &self,
        path: &Path,
        error: &std::io::Error,
        then: Option<Intent>,
    ) -> Dialog {
        let body =
            self.words.fill(Text::CannotSaveBody, &[&path.display(), &self.words.io_error(error)]);
        Question::new(Text::CannotSave, body)
            .answer(Text::SaveAs, Message::File(SaveAs(then)))
            .into()
    }

    pub(super) fn failure(&self, title: Text, path: &Path, cause: &str) -> Dialog {
        Question::new(title, format!("{}: {cause}", path.display())).into()
    }

    pub fn recent_files(&self) -> Dialog {
        let entry = |path: &PathBuf| {
            let folder = path.parent().unwrap_or(path).display().to_string();
            (name(path), folder, Message::File(Guard(Intent::Open(path.clone(), None))))
        };
        Question::new(Text::OpenRecent, "")
            .list(self.settings.recent_files.iter().map(entry))
            .into()
    }

    pub fn encodings(&self) -> Dialog {
        let path = self.files.source.as_ref().map(|source| source.path.clone()).unwrap_or_default();
        let entry = |(encoding, script): (&'static str, Text)| {
            let reopen = Message::File(Guard(Intent::Open(path.clone(), Some(encoding))));
            (self.words.get(script).to_owned(), encoding.to_owned(), reopen)
        };
        let body = self.files.encoding.map(|encoding| self.words.fill(Text::ReadAs, &[&encoding]));
        Question::new(Text::Reopen, body.unwrap_or_default()).list(ENCODINGS.map(entry)).into()
    }

    pub fn about(&self) -> Dialog {
        Question::new(Text::About, self.words.fill(Text::AboutBody, &[&env!("CARGO_PKG_VERSION")]))
            .into()
    }
}
