//! The files under the paths that the user names.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::{fs, io};

use go_record::Format;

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
        let mut folders = vec![path.clone()];
        while let Some(folder) = folders.pop() {
            let entries = match fs::read_dir(&folder) {
                Ok(entries) => entries.flatten(),
                Err(error) => {
                    visit(&folder, Found::UnreadableFolder(error))?;
                    continue;
                }
            };
            for entry in entries {
                if entry.file_name().as_encoded_bytes().starts_with(b".") {
                    continue;
                }
                let path = entry.path();
                if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                    folders.push(path);
                } else {
                    visit(&path, sort(&path))?;
                }
            }
        }
    }
    ControlFlow::Continue(())
}
