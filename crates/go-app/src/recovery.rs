//! Unsaved work, kept on disk in case Igo does not close in the usual way.
//!
//! Each running copy writes `ID.sgf` and holds a lock on `ID.lock`. The system releases the lock
//! when the process ends, so a file whose lock is free has been left behind.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use go_doc::{Document, GameTree, NodeId};
use serde::{Deserialize, Serialize};

use crate::{AppDirs, Opened, Source, Stored};

const VERSION: u32 = 1;
/// Stands between the TOML header and the SGF.
const DIVIDER: &str = "\n%%\n";

#[derive(Serialize, Deserialize)]
struct Header {
    version: u32,
    game: usize,
    /// The cursor's place among the game's nodes, in the order of the file.
    node: usize,
    source: Option<Source>,
    #[serde(rename = "match")]
    contest: Option<Stored>,
}

/// A document at one moment. Taking it costs nothing; writing it is for another thread.
#[derive(Debug, Clone)]
pub struct Snapshot {
    games: Vec<Arc<GameTree>>,
    game: usize,
    node: NodeId,
    source: Option<Source>,
    /// The match that is being played, if there is one.
    pub contest: Option<Stored>,
}

impl Snapshot {
    pub fn new(document: &Document, source: Option<&Source>) -> Self {
        let source =
            source.filter(|source| source.path.to_str().is_some_and(|path| !path.contains('\n')));
        Self {
            games: document.games().to_vec(),
            game: document.selected(),
            node: document.cursor(),
            source: source.cloned(),
            contest: None,
        }
    }
}

/// The recovery file of this running copy.
#[derive(Debug)]
pub struct Recovery {
    path: PathBuf,
    lock: Option<File>,
}

fn lock_file(path: &Path) -> io::Result<File> {
    File::options().create(true).append(true).read(true).open(path.with_extension("lock"))
}

fn remove(path: &Path) {
    // A file that cannot be removed is offered again, which loses nothing.
    _ = fs::remove_file(path);
    _ = fs::remove_file(path.with_extension("lock"));
}

impl Recovery {
    pub fn new(dirs: &AppDirs) -> Self {
        let name = format!("{}-{:016x}.sgf", std::process::id(), fastrand::u64(..));
        Self { path: dirs.recovery().join(name), lock: None }
    }

    pub fn write(&mut self, snapshot: Snapshot) -> io::Result<()> {
        fs::create_dir_all(self.path.parent().unwrap_or(&self.path))?;
        if self.lock.is_none() {
            // On a file system without locks, an unlocked copy is better than none.
            _ = self.lock.insert(lock_file(&self.path)?).try_lock();
        }
        let Snapshot { games, game, node, source, contest } = snapshot;
        let node =
            games[game].descendants(games[game].root()).position(|id| id == node).unwrap_or(0);
        let header = toml::to_string(&Header { version: VERSION, game, node, source, contest })
            .map_err(io::Error::other)?;
        go_record::write_atomically(
            &self.path,
            (header + DIVIDER + &go_record::to_sgf(&games)).as_bytes(),
        )
    }

    /// Removes the file, once the work is saved or given up.
    pub fn clear(&mut self) {
        if self.lock.is_some() {
            remove(&self.path);
            self.lock = None;
        }
    }
}

/// A recovery file that no running copy owns. It is locked while this value lives, so that two
/// copies do not both offer it.
#[derive(Debug)]
pub struct AbandonedRecovery {
    path: PathBuf,
    _lock: File,
}

impl AbandonedRecovery {
    /// Every orphan, the newest last.
    pub fn claim_all(dirs: &AppDirs) -> Vec<AbandonedRecovery> {
        let files = crate::list_folder(&dirs.recovery(), &["sgf"]).unwrap_or_default();
        let claim = |path: PathBuf| {
            let lock = lock_file(&path).ok()?;
            let is_free = !matches!(lock.try_lock(), Err(TryLockError::WouldBlock));
            (is_free && path.is_file()).then_some(AbandonedRecovery { path, _lock: lock })
        };
        let mut orphans: Vec<AbandonedRecovery> =
            files.into_iter().filter_map(|entry| claim(entry.path)).collect();
        orphans.sort_by_cached_key(|orphan| {
            fs::metadata(&orphan.path).and_then(|file| file.modified()).ok()
        });
        orphans
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn open(&self) -> io::Result<Opened> {
        let text = fs::read_to_string(&self.path)?;
        let (header, sgf) =
            text.split_once(DIVIDER).ok_or_else(|| io::Error::other("it has no header"))?;
        let header: Header =
            toml::from_str(header).map_err(|error| io::Error::other(error.message()))?;
        if header.version > VERSION {
            return Err(io::Error::other("it is from a newer Igo"));
        }
        let mut opened = Opened::text(sgf).map_err(io::Error::other)?;
        opened.document.select_game(header.game);
        let tree = opened.document.tree();
        let node = tree.descendants(tree.root()).nth(header.node);
        opened.document.go_to(node.unwrap_or(tree.root()));
        Ok(Opened { source: header.source, contest: header.contest, ..opened })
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
