use std::borrow::Borrow;
use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use go_doc::GameTree;

use crate::{Format, MAX_BYTES, Member, ReadError, Record, archive};

/// More links in a row than this are a circle.
const MOST_LINKS: usize = 40;

/// Reads the record in a file.
pub fn open(path: &Path) -> Result<Record, ReadError> {
    crate::read(&load(path)?, Format::of(path))
}

/// Gives `visit` each file of an archive in turn until it breaks, so that the limits of a record
/// hold for each and not for all. Any other file is one member.
///
/// # Errors
///
/// The file cannot be opened, or the archive is of another kind, broken or past
/// [`MAX_UNPACKED_BYTES`](crate::MAX_UNPACKED_BYTES). Some members may have been visited by then.
pub fn open_each(
    path: &Path,
    mut visit: impl FnMut(Member) -> ControlFlow<()>,
) -> Result<(), ReadError> {
    // A pipe can be read only once.
    if fs::metadata(path)?.is_file() {
        let mut file = File::open(path)?;
        if archive::is_archive(&archive::peek(&mut file)?.0) {
            file.rewind()?;
            return archive::unpack(file, Format::of(path), None, &mut visit);
        }
    }
    _ = visit(Member { name: String::new(), record: Some(open(path)) });
    Ok(())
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

/// Replaces a file whole or not at all. It follows a symbolic link, even to no file, keeps the file's permissions,
/// and refuses a read-only file.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    if let Some(existing) = &existing {
        if !existing.is_file() {
            // A pipe or a device must not be replaced by a file.
            return File::options().write(true).open(path)?.write_all(bytes);
        }
        if existing.permissions().readonly() {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
        }
    }
    let target = link_target(&std::path::absolute(path)?)?;
    let folder = target.parent().unwrap_or(&target);
    // The draft's name is short, because the file's own may be as long as a name can be.
    let create = |draft: &Path| File::create_new(draft);
    let mut draft = tempfile::Builder::new().prefix(".igo").make_in(folder, create)?;
    if let Some(existing) = &existing {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            // Only some users may give a file away.
            _ = fchown(draft.as_file(), Some(existing.uid()), Some(existing.gid()));
        }
        // Some file systems have no permissions.
        _ = draft.as_file().set_permissions(existing.permissions());
    }
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(&target)?;
    // Not every system can sync a folder, and the file is in place either way.
    _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

fn link_target(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(target);
    }
    Err(io::Error::other("its symbolic links go round in a circle"))
}
