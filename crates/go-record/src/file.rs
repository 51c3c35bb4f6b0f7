use std::borrow::Borrow;
use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use go_doc::GameTree;
use tempfile::NamedTempFile;

use crate::{Format, MAX_BYTES, Member, ReadError, Record, archive};

/// More links in a row than this are a circle.
const MOST_LINKS: usize = 40;
const WAIT_FOR_READERS: Duration = Duration::from_secs(2);

/// Reads the record in a file, or all those in an archive. The format is [`Format::of`] the path,
/// unless the contents plainly show another. [`save`] has an example.
///
/// # Errors
///
/// Those of [`load`] and of [`read`](crate::read).
pub fn open(path: &Path) -> Result<Record, ReadError> {
    crate::read(&load(path)?, Format::of(path))
}

/// Gives `visit` each file of an archive in turn, until it breaks. Hidden files are skipped. The
/// limits of a record apply to each file separately. A file that is not an archive is one member.
///
/// ```
/// use std::ops::ControlFlow;
///
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("title-match.tar");
/// # let mut tar = tar::Builder::new(std::fs::File::create(&path)?);
/// # for (name, text) in [("1.sgf", "(;B[pd])"), ("notes.txt", ""), ("2.sgf", "(;B[qd])")] {
/// #     let mut header = tar::Header::new_gnu();
/// #     header.set_size(text.len() as u64);
/// #     tar.append_data(&mut header, name, text.as_bytes())?;
/// # }
/// # tar.finish()?;
/// // The archive holds 1.sgf, notes.txt and 2.sgf.
/// let mut records = vec![];
/// go_record::open_each(&path, |member| {
///     if let Some(Ok(_)) = member.record {
///         records.push(member.name);
///     }
///     ControlFlow::Continue(())
/// })?;
/// assert_eq!(records, ["1.sgf", "2.sgf"]);
/// # Ok::<(), go_record::ReadError>(())
/// ```
///
/// # Errors
///
/// The file cannot be opened, or the archive is of another kind, broken or past
/// [`MAX_UNPACKED_BYTES`](crate::MAX_UNPACKED_BYTES). Some members may have been visited by then.
/// The error of a single record is in its [`Member::record`].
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
///
/// # Errors
///
/// [`ReadError::Io`] if the file cannot be opened or read, and [`ReadError::TooLarge`] if it is
/// over the limit.
pub fn load(path: &Path) -> Result<Vec<u8>, ReadError> {
    // Windows would say that access is denied.
    if path.is_dir() {
        return Err(io::Error::from(io::ErrorKind::IsADirectory).into());
    }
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
///
/// ```
/// use go_doc::{Action, Document, GameTree, Point, Size};
///
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("game.sgf");
/// let mut document = Document::from(GameTree::new(Size::NINE));
/// document.play(Action::Place(Point::new(4, 4)))?;
/// document.set_comment("Black takes the centre.");
///
/// go_record::save(&path, document.games())?;
/// assert_eq!(&go_record::open(&path)?.games[0], document.tree());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// Those of [`write_atomically`].
pub fn save(path: &Path, games: &[impl Borrow<GameTree>]) -> io::Result<()> {
    write_atomically(path, crate::to_sgf(games).as_bytes())
}

/// Creates or replaces a file, whole or not at all, and keeps its permissions. A symbolic link is
/// followed, even if its target does not exist yet. A pipe or a device is written to directly.
///
/// # Errors
///
/// [`io::ErrorKind::PermissionDenied`] if the file is read-only. Any other I/O error if the path
/// cannot be followed, or a temporary file in the same folder cannot be written and renamed.
/// An existing regular file is then left as it was.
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
    put_in_place(draft, &target)?;
    // Not every system can sync a folder, and the file is in place either way.
    _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Windows cannot replace a file while anyone reads it, as a virus scanner does for a moment.
fn put_in_place(mut draft: NamedTempFile, target: &Path) -> io::Result<()> {
    let deadline = Instant::now() + WAIT_FOR_READERS;
    loop {
        let Err(failure) = draft.persist(target) else { return Ok(()) };
        if !cfg!(windows) || Instant::now() >= deadline {
            return Err(failure.error);
        }
        draft = failure.file;
        std::thread::sleep(Duration::from_millis(7));
    }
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
