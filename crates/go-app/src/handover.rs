//! Gives files to a window that is already running.
//!
//! The windows of one user, display and data folder share a private folder. The one that holds its
//! lock listens, and the next takes over when that one ends. A request is one line of JSON, and the
//! answer is one byte.

#[cfg(unix)]
#[path = "handover/unix.rs"]
mod address;
#[cfg(windows)]
#[path = "handover/windows.rs"]
mod address;

use std::env;
use std::ffi::OsString;
use std::fs::{File, TryLockError};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{self, Path, PathBuf};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use interprocess::local_socket::prelude::*;
use interprocess::local_socket::{ListenerOptions, Stream};
use sha2::{Digest, Sha256};

use crate::AppDirs;

/// Part of the folder's name, so that versions which would not understand each other never meet.
const VERSION: u8 = 1;
/// After this long with no answer, the files get a window of their own.
const PATIENCE: Duration = Duration::from_secs(5);
const RETRY: Duration = Duration::from_millis(20);
const LONGEST_REQUEST: u64 = 4 << 20;
const TAKEN: u8 = b'+';

pub struct Handover {
    folder: PathBuf,
    /// Held if it is this process's turn to listen.
    lock: Option<File>,
}

impl Handover {
    pub fn new(dirs: &AppDirs) -> Self {
        let data = path::absolute(dirs.data()).unwrap_or_else(|_| dirs.data().into());
        let data: PathBuf = data.components().collect();
        let display = ["WAYLAND_DISPLAY", "DISPLAY", "SESSIONNAME"].map(|variable| {
            // To X, `:1` and `:1.0` are one.
            env::var(variable).unwrap_or_default().trim_end_matches(".0").to_owned()
        });
        let hash = format!("{:x}", Sha256::digest(format!("{VERSION} {data:?} {display:?}")));
        let runtime = env::var_os("XDG_RUNTIME_DIR").map(PathBuf::from);
        let parent = runtime.filter(|folder| folder.is_absolute()).unwrap_or(data.join("running"));
        Self::in_folder(parent.join(format!("igo-{}", &hash[..12])))
    }

    fn in_folder(folder: PathBuf) -> Self {
        Self { folder, lock: None }
    }

    /// Whether a running window has taken the files.
    pub fn give(&mut self, files: &[PathBuf]) -> bool {
        self.try_to_give(files).unwrap_or_else(|error| {
            log::warn!("the running window could not be given the files: {error}");
            false
        })
    }

    /// Blocks, and passes on the files that others give until `open` answers `false`.
    pub fn receive(self, open: impl FnMut(Vec<PathBuf>) -> bool) {
        if let Err(error) = self.listen(open) {
            log::warn!("this window cannot be given files by another: {error}");
        }
    }

    fn lock_file(&self) -> io::Result<File> {
        address::make_private_folder(&self.folder)?;
        File::options().write(true).create(true).truncate(false).open(self.folder.join("lock"))
    }

    fn try_to_give(&mut self, files: &[PathBuf]) -> io::Result<bool> {
        let files = files.iter().map(|file| path::absolute(file).map(OsString::from));
        let request = serde_json::to_string(&files.collect::<io::Result<Vec<_>>>()?)? + "\n";
        let lock = self.lock_file()?;
        let deadline = Instant::now() + PATIENCE;
        // The holder of the lock may be just starting or just ending, so try more than once.
        loop {
            match lock.try_lock() {
                Ok(()) => {
                    self.lock = Some(lock);
                    return Ok(false);
                }
                Err(TryLockError::WouldBlock) => {}
                Err(TryLockError::Error(error)) => return Err(error),
            }
            match send_by(deadline, self.folder.clone(), request.clone()) {
                Ok(()) => return Ok(true),
                Err(error) if Instant::now() >= deadline => return Err(error),
                Err(_) => thread::sleep(RETRY),
            }
        }
    }

    fn listen(mut self, mut open: impl FnMut(Vec<PathBuf>) -> bool) -> io::Result<()> {
        if self.lock.is_none() {
            let lock = self.lock_file()?;
            lock.lock()?;
            self.lock = Some(lock);
        }
        let listener = ListenerOptions::new().name(address::claim(&self.folder)?).create_sync()?;
        loop {
            let mut stream = listener.accept()?;
            let Ok(files) = read_request(&stream) else { continue };
            if !open(files) {
                return Ok(());
            }
            _ = stream.write_all(&[TAKEN]);
        }
    }
}

/// Windows' pipes have no time limit, so a thread does the waiting.
fn send_by(deadline: Instant, folder: PathBuf, request: String) -> io::Result<()> {
    let (sender, outcome) = mpsc::channel();
    thread::spawn(move || _ = sender.send(send(&folder, &request)));
    let left = deadline.saturating_duration_since(Instant::now());
    outcome.recv_timeout(left).unwrap_or(Err(io::ErrorKind::TimedOut.into()))
}

fn send(folder: &Path, request: &str) -> io::Result<()> {
    let mut stream = Stream::connect(address::find(folder)?)?;
    stream.write_all(request.as_bytes())?;
    stream.read_exact(&mut [0])
}

fn read_request(stream: &Stream) -> io::Result<Vec<PathBuf>> {
    _ = stream.set_recv_timeout(Some(PATIENCE / 5));
    let mut line = String::new();
    BufReader::new(stream.take(LONGEST_REQUEST)).read_line(&mut line)?;
    let files: Vec<OsString> = serde_json::from_str(&line)?;
    Ok(files.into_iter().map(PathBuf::from).collect())
}

#[cfg(test)]
mod tests;
