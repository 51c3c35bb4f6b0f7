use std::borrow::Borrow;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;
use go_doc::GameTree;

use crate::{Format, MAX_BYTES, ReadError, Record};

/// Reads the record in a file.
pub fn open(path: &Path) -> Result<Record, ReadError> {
    crate::read(&load(path)?, Format::of(path))
}

/// The bytes of a file. One over [`MAX_BYTES`] is refused without being read.
pub fn load(path: &Path) -> Result<Vec<u8>, ReadError> {
    let file = File::open(path)?;
    let length = file.metadata()?.len();
    if length > MAX_BYTES {
        return Err(ReadError::TooLarge);
    }
    let mut bytes = Vec::with_capacity(length as usize);
    // A pipe or a device states no length.
    file.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_BYTES { Err(ReadError::TooLarge) } else { Ok(bytes) }
}

/// Writes games as UTF-8 SGF, with [`write_atomically`].
pub fn save(path: &Path, games: &[impl Borrow<GameTree>]) -> io::Result<()> {
    write_atomically(path, crate::to_sgf(games).as_bytes())
}

/// Replaces a file whole or not at all. It follows a symbolic link, keeps the file's permissions,
/// and refuses a read-only file.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if let Ok(existing) = fs::metadata(path) {
        if !existing.is_file() {
            // A pipe or a device must not be replaced by a file.
            return File::options().write(true).open(path)?.write_all(bytes);
        }
        if existing.permissions().readonly() {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
        }
    }
    let mut file = AtomicWriteFile::open(fs::canonicalize(path).as_deref().unwrap_or(path))?;
    file.write_all(bytes)?;
    file.commit()
}
