//! What can be wrong with a file: errors stop the reading, warnings do not.

use std::{fmt, io};

use crate::{MAX_BYTES, MAX_NODES, MAX_UNPACKED_BYTES, MAX_VALUES};

pub(crate) const MAX_WARNINGS: usize = 100;

/// Why a file gives no game.
///
/// ```
/// use go_record::{Format, ReadError, read};
///
/// // A server sent its login page in place of the game.
/// let error = read(b"<html>Please log in</html>", Format::Sgf).unwrap_err();
/// assert!(matches!(error, ReadError::WebPage));
/// assert_eq!(error.to_string(), "the file is a web page, not a game record");
/// ```
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The file could not be opened or read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The file holds nothing, or only white space.
    #[error("the file is empty")]
    Empty,
    /// No game was found in the file.
    #[error("the file holds no game record")]
    NoGame,
    /// The file is HTML with no game in it, as after a failed download.
    #[error("the file is a web page, not a game record")]
    WebPage,
    /// The stated board size, quoted here, is not one that [`go_doc::Size`] allows.
    #[error("the board size \"{0}\" is not one of 2 to 25 lines")]
    BoardSize(String),
    /// SGF's `GM`, quoted here, names a game that is neither Go nor a row game.
    #[error("the record is of a game that Igo does not play (GM[{0}])")]
    OtherGame(String),
    /// The record is an encrypted UGF, or is in a zip that needs a password.
    #[error("the record is encrypted")]
    Encrypted,
    /// The encoding given to [`read_as`](crate::read_as), quoted here, is not known.
    #[error("\"{0}\" is not a known encoding")]
    UnknownEncoding(String),
    /// The file is over [`MAX_BYTES`].
    #[error("the file is larger than {} MiB", MAX_BYTES >> 20)]
    TooLarge,
    /// The file has more than [`MAX_NODES`] nodes.
    #[error("the file has more than {MAX_NODES} nodes")]
    TooManyNodes,
    /// The file has more than [`MAX_VALUES`] property values.
    #[error("the file has more than {MAX_VALUES} property values")]
    TooManyValues,
    /// The file is an archive of a kind that is not read, such as `7z`, which is named here.
    #[error("the file is a {0} archive, which Igo does not read; unpack it first")]
    OtherArchive(&'static str),
    /// The archive cannot be unpacked, for the reason given here.
    #[error("the archive cannot be read: {0}")]
    BadArchive(String),
    /// The archive unpacks to more than [`MAX_UNPACKED_BYTES`].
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
    /// The file ends inside a value of the property named here. That value is left out, unless it
    /// is a comment.
    #[error("the file ends inside {0}[...]; all before it was read")]
    CutInValue(String),
    /// The game lacks its end, such as SGF's closing bracket.
    #[error("the file ends before the game is closed")]
    Unclosed,
    /// Text that is no part of a record was left out. Its start is quoted here.
    #[error("stray text was left out: \"{0}\"")]
    StrayText(String),
    /// The move quoted here is not on the board, and was read as a pass.
    #[error("the move \"{0}\" is not on the board, and was read as a pass")]
    MoveOffBoard(String),
    /// A node had several moves, and each was given a node of its own.
    #[error("a node has several moves; each was given a node of its own")]
    SeveralMoves,
    /// The value quoted here does not fit its property. It is kept as a [`go_doc::Property`].
    #[error("{0} cannot be shown, and is kept as it is")]
    BadValue(String),
    /// Some bytes are not valid in the encoding, and were replaced by U+FFFD.
    #[error("some characters could not be decoded")]
    Encoding,
    /// One game of a collection is of another kind or size. Its properties are all kept untyped,
    /// so that it can be saved again.
    #[error("a game of another kind or size cannot be shown, and is kept as it is")]
    UnsupportedGame,
    /// A file of an archive is damaged or was left out.
    #[error("{name}: {cause}")]
    InArchive {
        /// The file's name without its folders, shortened if it is long.
        name: String,
        /// What is wrong with it, in words.
        cause: String,
    },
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

/// Damage that did not stop the reading, and where it is. It displays as a message for a player.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Warning {
    /// The line, counted from 1. For [`Damage::InArchive`] it is a line of that file, or 0 if the
    /// whole file was left out.
    pub line: usize,
    /// What was repaired or left out.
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
