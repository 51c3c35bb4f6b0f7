//! What can be wrong with a file, in words.

use go_record::{Damage, ReadError, Warning};

use crate::{Locale, Phrase, TextId};

impl Locale {
    pub fn read_error(self, error: &ReadError) -> String {
        match error {
            ReadError::Empty => self.get(TextId::ErrorEmpty).into(),
            ReadError::NoGame => self.get(TextId::ErrorNoGame).into(),
            ReadError::WebPage => self.get(TextId::ErrorWebPage).into(),
            ReadError::Encrypted => self.get(TextId::ErrorEncrypted).into(),
            ReadError::BoardSize(size) => self.say(Phrase::ErrorBoardSize { size }),
            ReadError::OtherGame(game) => self.say(Phrase::ErrorOtherGame { game }),
            ReadError::TooLarge => {
                self.say(Phrase::ErrorTooLarge { limit: &(go_record::MAX_BYTES >> 20) })
            }
            ReadError::TooManyNodes => {
                self.say(Phrase::ErrorTooManyNodes { limit: &go_record::MAX_NODES })
            }
            ReadError::TooManyValues => {
                self.say(Phrase::ErrorTooManyValues { limit: &go_record::MAX_VALUES })
            }
            ReadError::OtherArchive(kind) => self.say(Phrase::ErrorOtherArchive { kind }),
            ReadError::BadArchive(cause) => self.say(Phrase::ErrorBadArchive { cause }),
            ReadError::ArchiveTooLarge => self.say(Phrase::ErrorArchiveTooLarge {
                limit: &(go_record::MAX_UNPACKED_BYTES >> 20),
            }),
            ReadError::Io(error) => self.io_error(error),
            other => other.to_string(),
        }
    }

    pub fn io_error(self, error: &std::io::Error) -> String {
        match error.kind() {
            std::io::ErrorKind::NotFound => self.get(TextId::ErrorNotFound).into(),
            std::io::ErrorKind::PermissionDenied => self.get(TextId::ErrorDenied).into(),
            std::io::ErrorKind::StorageFull => self.get(TextId::ErrorDiskFull).into(),
            _ => error.to_string(),
        }
    }

    pub fn warning(self, warning: &Warning) -> String {
        let damage = match &warning.damage {
            Damage::CutInValue(name) => self.say(Phrase::DamageCut { property: name }),
            Damage::Unclosed => self.get(TextId::DamageUnclosed).into(),
            Damage::StrayText(text) => self.say(Phrase::DamageStray { text }),
            Damage::MoveOffBoard(text) => self.say(Phrase::DamageOffBoard { text }),
            Damage::SeveralMoves => self.get(TextId::DamageSeveralMoves).into(),
            Damage::BadValue(text) => self.say(Phrase::DamageBadValue { text }),
            Damage::Encoding => self.get(TextId::DamageEncoding).into(),
            Damage::UnsupportedGame => self.get(TextId::DamageUnsupported).into(),
            Damage::InArchive { .. } => return warning.to_string(),
            other => other.to_string(),
        };
        self.say(Phrase::AtLine { line: &warning.line, damage: &damage })
    }
}
