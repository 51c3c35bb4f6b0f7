//! Files and folders into the library, a few hundred games to a transaction.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::{fs, io};

use go_record::{Format, ReadError, Warning};

use crate::entry::Entry;
use crate::{Error, Library, index};

const BATCH_GAMES: usize = 512;
const BATCH_BYTES: usize = 8 << 20;

/// What is wrong with one file. The import goes on.
#[derive(Debug, thiserror::Error)]
pub enum Trouble {
    #[error(transparent)]
    Unreadable(#[from] ReadError),
    #[error(transparent)]
    Folder(io::Error),
    /// What could be read of it was imported.
    #[error("{0}")]
    Partial(Warning),
}

/// How far an import has come.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Import {
    pub files: usize,
    pub total_files: usize,
    pub added: usize,
    /// Games that the library already had.
    pub known: usize,
    pub failed_files: usize,
}

/// Calls `visit` with each record under the paths until it answers `false`. A folder is read as it
/// is walked, so memory does not grow with it. Hidden entries and links to folders are left out.
fn walk(paths: &[PathBuf], mut visit: impl FnMut(&Path, io::Result<()>) -> bool) {
    let is_record = |path: &Path| {
        let is_known = |own: &OsStr| Format::EXTENSIONS.iter().any(|e| own.eq_ignore_ascii_case(e));
        // Reading a pipe or a device might never end.
        path.extension().is_some_and(is_known) && !path.metadata().is_ok_and(|own| !own.is_file())
    };
    let mut folders: Vec<PathBuf> = vec![];
    for path in paths {
        if path.is_dir() {
            folders.push(path.clone());
        } else if !visit(path, Ok(())) {
            return;
        }
        while let Some(folder) = folders.pop() {
            let entries = match fs::read_dir(&folder) {
                Ok(entries) => entries.flatten(),
                Err(error) => match visit(&folder, Err(error)) {
                    true => continue,
                    false => return,
                },
            };
            for entry in
                entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."))
            {
                let path = entry.path();
                if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                    folders.push(path);
                } else if is_record(&path) && !visit(&path, Ok(())) {
                    return;
                }
            }
        }
    }
}

impl Library {
    /// `progress` answers whether to go on. What has been read by then is kept.
    pub fn import(
        &mut self,
        paths: &[PathBuf],
        mut progress: impl FnMut(&Import) -> bool,
        mut trouble: impl FnMut(&Path, Trouble),
    ) -> Result<Import, Error> {
        self.change()?.rollback()?;
        let (mut import, mut goes_on) = (Import::default(), true);
        walk(paths, |_, _| {
            import.total_files += 1;
            goes_on = progress(&import);
            goes_on
        });
        let (mut batch, mut bytes, mut stored) = (vec![], 0, Ok(()));
        walk(if goes_on { paths } else { &[] }, |path, listed| {
            let record = listed.map_err(Trouble::Folder).and_then(|()| Ok(go_record::open(path)?));
            import.files += 1;
            let games = match record {
                Ok(record) => {
                    record
                        .warnings
                        .into_iter()
                        .take(1)
                        .for_each(|warning| trouble(path, Trouble::Partial(warning)));
                    record.games
                }
                Err(cause) => {
                    import.failed_files += 1;
                    trouble(path, cause);
                    vec![]
                }
            };
            for tree in games {
                let entry = Entry::new(&tree);
                bytes += entry.bytes();
                batch.push(entry);
                if batch.len() >= BATCH_GAMES || bytes >= BATCH_BYTES {
                    stored = self.store(std::mem::take(&mut batch), &mut import);
                    bytes = 0;
                    if stored.is_err() || !progress(&import) {
                        return false;
                    }
                }
            }
            progress(&import)
        });
        stored?;
        self.store(batch, &mut import)?;
        Ok(import)
    }

    fn store(&mut self, batch: Vec<Entry>, import: &mut Import) -> Result<(), Error> {
        let (change, mut added) = (self.change()?, vec![]);
        for entry in &batch {
            if !entry.is_known(&change)? {
                added.push((entry.insert(&change, None, None)?, &entry.visits[..]));
            }
        }
        let count = added.len();
        index::add(&change, added)?;
        change.commit()?;
        import.added += count;
        import.known += batch.len() - count;
        Ok(())
    }
}
