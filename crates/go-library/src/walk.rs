//! The files under the paths that the user names.

use std::io;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use go_record::Format;
use walkdir::{DirEntry, WalkDir};

pub(crate) enum Found {
    /// A file that the user named, whatever it is called.
    Named,
    /// A record or an archive in a folder.
    Listed,
    PassedOver,
    UnreadableFolder(io::Error),
}

fn sort(path: &Path) -> Found {
    let is_wanted = Format::is_readable(path) || Format::is_other_archive(path);
    // Reading a pipe or a device might never end.
    if is_wanted && !path.metadata().is_ok_and(|own| !own.is_file()) {
        Found::Listed
    } else {
        Found::PassedOver
    }
}

/// A folder is read as it is walked, so memory does not grow with it. Hidden entries are left out,
/// and links to folders are not followed.
pub(crate) fn walk<B>(
    paths: &[PathBuf],
    mut visit: impl FnMut(&Path, Found) -> ControlFlow<B>,
) -> ControlFlow<B> {
    for path in paths {
        if !path.is_dir() {
            visit(path, Found::Named)?;
            continue;
        }
        let is_hidden = |entry: &DirEntry| entry.file_name().as_encoded_bytes().starts_with(b".");
        for entry in WalkDir::new(path).min_depth(1).into_iter().filter_entry(|e| !is_hidden(e)) {
            match entry {
                Ok(entry) if entry.file_type().is_dir() => {}
                Ok(entry) => visit(entry.path(), sort(entry.path()))?,
                Err(error) => {
                    let folder = error.path().unwrap_or(path).to_owned();
                    let cause =
                        error.into_io_error().unwrap_or_else(|| io::ErrorKind::Other.into());
                    visit(&folder, Found::UnreadableFolder(cause))?;
                }
            }
        }
    }
    ControlFlow::Continue(())
}
