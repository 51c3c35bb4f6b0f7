//! Fetches a stronger network. Nothing gets its final name before its checksum is right.

use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::time::{Duration, Instant};

use sha2::{Digest, Sha256};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Download {
    /// Tried in this order, until one gives the file.
    pub addresses: Vec<String>,
    pub sha256: String,
    pub bytes: u64,
    /// How long the server may be silent.
    pub patience: Duration,
}

#[derive(Debug, thiserror::Error)]
pub enum DownloadError {
    #[error("{0}")]
    Connection(String),
    #[error("the server answered {0}")]
    Status(u16),
    #[error("the file that came is not the one expected")]
    WrongFile,
    #[error(transparent)]
    Disk(io::Error),
    #[error("it was cancelled")]
    Cancelled,
}

impl Download {
    /// KataGo's b10c128, from its author's archive or repository, or else only from the mirror that
    /// `IGO_NETWORK_URL` names.
    pub fn stronger_network() -> Self {
        const FILE: &str = "g170e-b10c128-s1141046784-d204142634.bin.gz";
        const FOLDERS: [&str; 2] = [
            "https://katagoarchive.org/g170/neuralnets",
            "https://raw.githubusercontent.com/lightvector/KataGo/v1.16.4/cpp/tests/models",
        ];
        let addresses = match std::env::var("IGO_NETWORK_URL") {
            Ok(mirror) => vec![mirror],
            Err(_) => FOLDERS.iter().map(|folder| format!("{folder}/{FILE}")).collect(),
        };
        Self {
            addresses,
            sha256: "1a8e05a4ea3fca20dab79410cbb566c760767fcdd2fa0b701cfe259a84cc8b04".into(),
            bytes: 11_138_361,
            patience: Duration::from_secs(30),
        }
    }

    fn matches(&self, bytes: &[u8]) -> bool {
        format!("{:x}", Sha256::digest(bytes)) == self.sha256
    }

    /// Sends the file in pieces, for as long as they are wanted.
    fn receive(
        &self,
        address: &str,
        pieces: &SyncSender<Result<Vec<u8>, DownloadError>>,
    ) -> Result<(), DownloadError> {
        let response =
            go_net::web_agent(Duration::from_secs(3600)).get(address).call().map_err(|error| {
                match error {
                    ureq::Error::StatusCode(status) => DownloadError::Status(status),
                    other => DownloadError::Connection(other.to_string()),
                }
            })?;
        let (mut body, mut piece) =
            (response.into_body().into_reader().take(self.bytes + 1), [0; 1 << 16]);
        loop {
            let length = body
                .read(&mut piece)
                .map_err(|error| DownloadError::Connection(error.to_string()))?;
            if length == 0 || pieces.send(Ok(piece[..length].to_vec())).is_err() {
                return Ok(());
            }
        }
    }

    /// Blocks until `path` holds the file. `progress` is told the share that has come, and
    /// answers whether to go on.
    pub fn fetch(
        &self,
        path: &Path,
        mut progress: impl FnMut(f32) -> bool,
    ) -> Result<PathBuf, DownloadError> {
        if std::fs::read(path).is_ok_and(|bytes| self.matches(&bytes)) {
            return Ok(path.into());
        }
        let mut fetched = Err(DownloadError::Connection("there is no address".into()));
        for address in &self.addresses {
            fetched = self.fetch_from(address, &mut progress);
            if matches!(fetched, Ok(_) | Err(DownloadError::Cancelled)) {
                break;
            }
        }
        let bytes = fetched?;
        let folder = path.parent().map_or(Ok(()), std::fs::create_dir_all);
        folder
            .and_then(|()| go_record::write_atomically(path, &bytes))
            .map_err(DownloadError::Disk)?;
        Ok(path.into())
    }

    fn fetch_from(
        &self,
        address: &str,
        mut progress: impl FnMut(f32) -> bool,
    ) -> Result<Vec<u8>, DownloadError> {
        // A thread of its own, so that a silent server holds up neither a cancel nor the failure.
        let (sender, pieces) = mpsc::sync_channel(16);
        let (download, address) = (self.clone(), address.to_owned());
        std::thread::spawn(move || {
            download.receive(&address, &sender).or_else(|why| sender.send(Err(why)))
        });
        let (mut bytes, mut heard) = (vec![], Instant::now());
        loop {
            match pieces.recv_timeout(self.patience / 100) {
                Ok(piece) => {
                    bytes.extend(piece?);
                    heard = Instant::now();
                }
                Err(RecvTimeoutError::Disconnected) => break,
                Err(_) if heard.elapsed() > self.patience => {
                    return Err(DownloadError::Connection("the server has fallen silent".into()));
                }
                Err(_) => {}
            }
            if !progress((bytes.len() as f32 / self.bytes as f32).min(1.0)) {
                return Err(DownloadError::Cancelled);
            }
        }
        if self.matches(&bytes) { Ok(bytes) } else { Err(DownloadError::WrongFile) }
    }
}
