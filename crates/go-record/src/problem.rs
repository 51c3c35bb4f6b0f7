//! What can be wrong with a file: errors stop the reading, warnings do not.

use std::{fmt, io};

use crate::{MAX_BYTES, MAX_NODES, MAX_UNPACKED_BYTES, MAX_VALUES};

pub(crate) const MAX_WARNINGS: usize = 100;

/// Why a file gives no game.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("the file is empty")]
    Empty,
    #[error("the file holds no game record")]
    NoGame,
    #[error("the file is a web page, not a game record")]
    WebPage,
    #[error("the board size \"{0}\" is not one of 2 to 25 lines")]
    BoardSize(String),
    #[error("the record is of a game that Igo does not play (GM[{0}])")]
    OtherGame(String),
    #[error("the record is encrypted")]
    Encrypted,
    #[error("\"{0}\" is not a known encoding")]
    UnknownEncoding(String),
    #[error("the file is larger than {} MiB", MAX_BYTES >> 20)]
    TooLarge,
    #[error("the file has more than {MAX_NODES} nodes")]
    TooManyNodes,
    #[error("the file has more than {MAX_VALUES} property values")]
    TooManyValues,
    /// With the name of its kind, such as `7z`.
    #[error("the file is a {0} archive, which Igo does not read; unpack it first")]
    OtherArchive(&'static str),
    #[error("the archive cannot be read: {0}")]
    BadArchive(String),
    #[error("the archive unpacks to more than {} MiB", MAX_UNPACKED_BYTES >> 20)]
    ArchiveTooLarge,
}

impl ReadError {
    /// The error for a text in which no game was found.
    pub(crate) fn no_game(text: &str) -> Self {
        let start = text.trim_start().chars().take(512).collect::<String>().to_lowercase();
        let is_html = start.contains("<html") || start.starts_with("<!doctype html");
        if is_html { ReadError::WebPage } else { ReadError::NoGame }
    }
}

/// Something that was repaired or left out.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Damage {
    #[error("the file ends inside {0}[...]; all before it was read")]
    CutInValue(String),
    #[error("the file ends before the game is closed")]
    Unclosed,
    #[error("stray text was left out: \"{0}\"")]
    StrayText(String),
    #[error("the move \"{0}\" is not on the board, and was read as a pass")]
    MoveOffBoard(String),
    #[error("a node has several moves; each was given a node of its own")]
    SeveralMoves,
    #[error("{0} cannot be shown, and is kept as it is")]
    BadValue(String),
    #[error("some characters could not be decoded")]
    Encoding,
    #[error("a game of another kind or size cannot be shown, and is kept as it is")]
    UnsupportedGame,
    /// A file of an archive is damaged or was left out. The warning's line is one of that file, or 0.
    #[error("{name}: {cause}")]
    InArchive { name: String, cause: String },
}

impl Damage {
    pub(crate) fn stray(text: &str) -> Self {
        Damage::StrayText(excerpt(text))
    }
}

/// The start of a text, fit to be quoted on one line.
pub(crate) fn excerpt(text: &str) -> String {
    let mut chars = text.trim().chars().map(|c| if c.is_control() { ' ' } else { c });
    let mut start: String = chars.by_ref().take(40).collect();
    start.extend(chars.next().map(|_| '…'));
    start
}

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Warning {
    /// Counted from 1.
    pub line: usize,
    pub damage: Damage,
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.damage {
            Damage::InArchive { .. } => self.damage.fmt(f),
            _ => write!(f, "line {}: {}", self.line, self.damage),
        }
    }
}

/// Damage by byte offset. Lines are counted only at the end, and only if there is any.
#[derive(Default, Clone)]
pub(crate) struct Report(Vec<(usize, Damage)>);

impl Report {
    pub fn add(&mut self, offset: usize, damage: Damage) {
        let ends_file = matches!(damage, Damage::CutInValue(_) | Damage::Unclosed);
        if self.0.len() >= MAX_WARNINGS && ends_file {
            self.0.pop();
        }
        if self.0.len() < MAX_WARNINGS {
            self.0.push((offset, damage));
        }
    }

    pub fn has_damage(&self) -> bool {
        !self.0.is_empty()
    }

    pub fn is_unclosed(&self) -> bool {
        self.0.iter().any(|(_, damage)| *damage == Damage::Unclosed)
    }

    pub fn finish(mut self, text: &str) -> Vec<Warning> {
        self.0.sort_by_key(|&(offset, _)| offset);
        let bytes = text.as_bytes();
        let (mut line, mut counted) = (1, 0);
        let locate = |(offset, damage): (usize, Damage)| {
            let offset = offset.min(bytes.len());
            let breaks = memchr::memchr2_iter(b'\n', b'\r', &bytes[counted..offset]);
            line += breaks.filter(|at| !bytes[counted + at..].starts_with(b"\r\n")).count();
            counted = offset;
            Warning { line, damage }
        };
        self.0.into_iter().map(locate).collect()
    }
}
