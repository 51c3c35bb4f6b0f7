//! Bytes to game trees and back: SGF, GIB, NGF, UGF and PSQ in any common encoding, archives of
//! them, and safe saving.
//!
//! ```
//! use go_record::Format;
//!
//! let record = go_record::read(b"(;SZ[9]PB[Ada];B[ee];W[cc]", Format::Sgf)?;
//! assert_eq!(record.games[0].main_line().count(), 3);
//! assert_eq!(record.warnings[0].to_string(), "line 1: the file ends before the game is closed");
//! assert_eq!(
//!     go_record::to_sgf(&record.games),
//!     "(;GM[1]FF[4]CA[UTF-8]SZ[9]PB[Ada]\n;B[ee];W[cc])\n"
//! );
//! # Ok::<(), go_record::ReadError>(())
//! ```
//!
//! Reading goes in layers: `encoding` finds the text, because in Shift_JIS, GBK and Big5 the second
//! byte of a character can be `\` or `]`; a grammar that knows nothing of Go splits it; then
//! properties become typed nodes. Whatever has no type is kept as it came.

mod archive;
mod collection;
mod encoding;
mod file;
mod import;
mod komi;
mod limits;
mod problem;
mod sgf;

use std::path::Path;

use go_doc::GameTree;

pub use archive::Member;
pub use file::{load, open, open_each, save, write_atomically};
pub use komi::suggested_komi;
pub use limits::{MAX_BYTES, MAX_NODES, MAX_UNPACKED_BYTES, MAX_VALUES};
pub use problem::{Damage, ReadError, Warning};
pub use sgf::to_sgf;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    Sgf,
    /// Tygem.
    Gib,
    /// WBaduk.
    Ngf,
    /// Pandanet, `.ugf` and `.ugi`.
    Ugf,
    /// Piskvork, for the row games.
    Psq,
    /// A Gomoku position such as `h8i9j10`.
    Pos,
    /// Zip, tar or gzip, with records in any of the other formats.
    Archive,
}

impl Format {
    /// The usual extensions of records, in lower case.
    pub const EXTENSIONS: &[&str] = &["sgf", "gib", "ngf", "ugf", "ugi", "psq", "mgt"];

    /// The usual extensions of the archives that are read, in lower case.
    pub const ARCHIVE_EXTENSIONS: &[&str] = &["zip", "gz", "tgz", "tar"];

    /// Whether a file's name is that of an archive which is not read. Reading it says which kind
    /// it is, so that nobody misses its games.
    pub fn is_other_archive(path: &Path) -> bool {
        has_extension(path, &["7z", "rar", "bz2", "tbz2", "xz", "txz", "zst", "lzh", "cab"])
    }

    /// Whether a file's name is that of a record, or of an archive that may hold some.
    pub fn is_readable(path: &Path) -> bool {
        // What comes before `.gz` says what is in it, unless that is a date or nothing.
        let inner = without_gz(path);
        let inner_extension = inner.extension().unwrap_or_default().to_string_lossy();
        let is_unnamed = inner != path && !inner_extension.starts_with(char::is_alphabetic);
        is_unnamed
            || has_extension(inner, Self::EXTENSIONS)
            || has_extension(inner, Self::ARCHIVE_EXTENSIONS)
    }

    /// The format that an extension names, in any letter case and before any `.gz`. Any other file
    /// is tried as SGF. Archives are known by their contents.
    pub fn of(path: &Path) -> Self {
        match without_gz(path).extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("gib") => Format::Gib,
            Some("ngf") => Format::Ngf,
            Some("psq") => Format::Psq,
            Some("ugf" | "ugi") => Format::Ugf,
            _ => Format::Sgf,
        }
    }
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    let own = path.extension().unwrap_or_default();
    extensions.iter().any(|extension| own.eq_ignore_ascii_case(extension))
}

fn without_gz(path: &Path) -> &Path {
    match (path.file_stem(), path.extension()) {
        (Some(stem), Some(extension)) if extension.eq_ignore_ascii_case("gz") => Path::new(stem),
        _ => path,
    }
}

/// What a file held.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Record {
    /// At least one game.
    pub games: Vec<GameTree>,
    /// What was damaged, repaired or left out; the first hundred, by line.
    pub warnings: Vec<Warning>,
    pub format: Format,
    /// The encoding in which the text was read, by its WHATWG name.
    pub encoding: &'static str,
    /// Whether the file did not declare that encoding, so that its text may have been misread.
    pub is_encoding_guessed: bool,
}

/// Reads a record, as far as it can be read, and finds its encoding. An archive gives the games of
/// all its records.
pub fn read(bytes: &[u8], format: Format) -> Result<Record, ReadError> {
    read_as(bytes, format, None)
}

/// Like [`read`], but an `encoding` such as `"GBK"` overrules both the file and the guess.
pub fn read_as(bytes: &[u8], format: Format, encoding: Option<&str>) -> Result<Record, ReadError> {
    if bytes.len() as u64 > MAX_BYTES {
        return Err(ReadError::TooLarge);
    }
    if archive::is_archive(bytes) {
        return collection::read(bytes, format, encoding);
    }
    read_text(bytes, format, encoding)
}

fn read_text(bytes: &[u8], format: Format, encoding: Option<&str>) -> Result<Record, ReadError> {
    let decoded = encoding::decode(bytes, encoding)?;
    let text: &str = &decoded.text;
    if text.trim().is_empty() {
        return Err(ReadError::Empty);
    }
    let mut report = problem::Report::default();
    if let Some(offset) = decoded.first_error {
        report.add(offset, Damage::Encoding);
    }
    let format = match import::recognise(text) {
        Some(recognised) => recognised,
        None if format != Format::Sgf && import::is_binary(text) => return Err(ReadError::NoGame),
        None => format,
    };
    let mut games = match format {
        Format::Sgf => sgf::parse(text, &mut report)?,
        Format::Gib => vec![import::gib(text, &mut report)?],
        Format::Psq => vec![import::psq(text, &mut report)?],
        Format::Ngf => vec![import::ngf(text, &mut report)?],
        Format::Ugf => vec![import::ugf(text, &mut report)?],
        Format::Pos => vec![import::pos(text, &mut report)?],
        Format::Archive => return Err(ReadError::no_game(text)),
    };
    games.iter_mut().for_each(komi::convert_fox_units);
    Ok(Record {
        games,
        warnings: report.finish(text),
        format,
        encoding: decoded.encoding.name(),
        is_encoding_guessed: decoded.is_guess,
    })
}
