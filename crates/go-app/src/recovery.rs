//! Open documents, kept on disk in case Igo does not close in the usual way.
//!
//! For each tab a running copy writes `ID.sgf` and holds a lock on `ID.lock`. The system releases
//! the lock when the process ends, so a file whose lock is free has been left behind.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use go_doc::Document;
use go_play::SavedMatch;
use go_session::{PlayedGame, SavedState, SessionId, Snapshot, is_from_igo};
use serde::{Deserialize, Serialize};

use crate::{AppDirs, Opened};

const VERSION: u32 = 2;
/// Stands between the TOML header and the SGF.
const DIVIDER: &str = "\n%%\n";

#[derive(Serialize, Deserialize)]
struct Header {
    version: u32,
    #[serde(flatten)]
    state: SavedState,
    /// Version 1 had one match, in the selected game.
    #[serde(rename = "match", skip_serializing)]
    only_match: Option<SavedMatch>,
}

/// The recovery files of this running copy.
#[derive(Debug)]
pub struct Recovery {
    folder: PathBuf,
    /// What the names of its files begin with.
    prefix: String,
    /// With the lock, which is held for as long as the file is open.
    files: HashMap<SessionId, (PathBuf, File)>,
}

fn lock_file(path: &Path) -> io::Result<File> {
    File::options().create(true).append(true).read(true).open(path.with_extension("lock"))
}

fn fits_header(path: &Path) -> bool {
    path.to_str().is_some_and(|path| !path.contains('\n'))
}

fn remove(path: &Path) {
    // A file that cannot be removed is offered again, which loses nothing.
    _ = fs::remove_file(path);
    _ = fs::remove_file(path.with_extension("lock"));
}

impl Recovery {
    pub fn new(dirs: &AppDirs) -> Self {
        let prefix = format!("{}-{:016x}", std::process::id(), fastrand::u64(..));
        Self { folder: dirs.recovery(), prefix, files: HashMap::new() }
    }

    pub fn write(&mut self, session: SessionId, snapshot: Snapshot) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        let path = self.folder.join(format!("{}-{session}.sgf", self.prefix));
        if let Entry::Vacant(entry) = self.files.entry(session) {
            let lock = lock_file(&path)?;
            // On a file system without locks, an unlocked copy is better than none.
            _ = lock.try_lock();
            entry.insert((path.clone(), lock));
        }
        let (record, mut state) = snapshot.into_parts();
        if state.source.as_ref().is_some_and(|source| !fits_header(&source.path)) {
            state.source = None;
            state.is_saved = false;
        }
        let is_in_its_file = state.is_saved && state.source.is_some();
        let sgf = if is_in_its_file { String::new() } else { go_record::to_sgf(record.games()) };
        let header = toml::to_string(&Header { version: VERSION, state, only_match: None });
        go_record::write_atomically(
            &path,
            (header.map_err(io::Error::other)? + DIVIDER + &sgf).as_bytes(),
        )
    }

    /// Removes a tab's file, once its work is saved or given up.
    pub fn clear(&mut self, session: SessionId) {
        if let Some((path, _lock)) = self.files.remove(&session) {
            remove(&path);
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum RecoveryError {
    #[error(transparent)]
    Unreadable(#[from] io::Error),
    /// The tab only showed this file.
    #[error("{0:?} can no longer be opened")]
    FileGone(PathBuf),
}

/// A recovery file that no running copy owns. It is locked while this value lives, so that two
/// copies do not both offer it.
#[derive(Debug)]
pub struct AbandonedRecovery {
    path: PathBuf,
    _lock: File,
}

impl AbandonedRecovery {
    /// Every such file, with the tabs of each run in their order.
    pub fn claim_all(dirs: &AppDirs) -> Vec<Self> {
        let files = crate::list_folder(&dirs.recovery(), &["sgf"]).unwrap_or_default();
        let claim = |path: PathBuf| {
            let lock = lock_file(&path).ok()?;
            let is_free = !matches!(lock.try_lock(), Err(TryLockError::WouldBlock));
            (is_free && path.is_file()).then_some(Self { path, _lock: lock })
        };
        files.into_iter().filter_map(|entry| claim(entry.path)).collect()
    }

    /// The record with its cursor in place, and the rest of the state.
    pub fn open(&self) -> Result<(Opened, SavedState), RecoveryError> {
        let text = fs::read_to_string(&self.path)?;
        let (header, sgf) =
            text.split_once(DIVIDER).ok_or_else(|| io::Error::other("it has no header"))?;
        let Header { version, mut state, only_match } =
            toml::from_str(header).map_err(|error| io::Error::other(error.message()))?;
        if version > VERSION {
            return Err(io::Error::other("it is from a newer Igo").into());
        }
        let mut opened = match &state.source {
            Some(source) if state.is_saved => {
                let opened = Opened::file(&source.path, None)
                    .map_err(|_| RecoveryError::FileGone(source.path.clone()))?;
                if opened.file.source != state.source {
                    state = SavedState::of_file(opened.file.source.clone());
                }
                opened
            }
            _ => Opened::text(sgf).map_err(io::Error::other)?,
        };
        if version == 1 {
            state.played = played_in_version_1(&opened.document, &state, only_match);
        }
        state.place_cursor(&mut opened.document);
        Ok((opened, state))
    }

    pub fn discard(&self) {
        remove(&self.path);
    }

    /// Keeps a file that cannot be opened, under a name that is not offered again.
    pub fn set_aside(&self) -> PathBuf {
        let kept = self.path.with_extension("unreadable");
        fs::rename(&self.path, &kept).map_or(self.path.clone(), |()| kept)
    }
}

/// Version 1 did not say which games were played here. It rated those of a match, and those that
/// had no file.
fn played_in_version_1(
    record: &Document,
    state: &SavedState,
    mut only_match: Option<SavedMatch>,
) -> Vec<PlayedGame> {
    let is_rated = only_match.is_some() || state.source.is_none();
    let mut played = vec![];
    for (game, tree) in record.games().iter().enumerate() {
        let local_match = only_match.take_if(|_| game == state.game);
        if local_match.is_some() || is_from_igo(tree) {
            played.push(PlayedGame { game, is_rated, local_match });
        }
    }
    played
}
