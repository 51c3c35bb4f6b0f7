//! Fetches a stronger network. Nothing gets its final name before its checksum is right.

use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use sha2::{Digest, Sha256};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Download {
    pub address: String,
    pub sha256: String,
    pub bytes: u64,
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
    /// KataGo's b10c128, from its author's archive or from the mirror that `IGO_NETWORK_URL` names.
    pub fn stronger_network() -> Self {
        const ARCHIVE: &str =
            "https://katagoarchive.org/g170/neuralnets/g170e-b10c128-s1141046784-d204142634.bin.gz";
        Self {
            address: std::env::var("IGO_NETWORK_URL").unwrap_or_else(|_| ARCHIVE.into()),
            sha256: "1a8e05a4ea3fca20dab79410cbb566c760767fcdd2fa0b701cfe259a84cc8b04".into(),
            bytes: 11_138_361,
        }
    }

    fn matches(&self, bytes: &[u8]) -> bool {
        format!("{:x}", Sha256::digest(bytes)) == self.sha256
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
        let patience = Some(Duration::from_secs(30));
        let config = ureq::Agent::config_builder()
            .timeout_resolve(patience)
            .timeout_connect(patience)
            .timeout_recv_response(Some(Duration::from_secs(1800)))
            .timeout_recv_body(Some(Duration::from_secs(1800)));
        let response =
            config.build().new_agent().get(&self.address).call().map_err(|error| match error {
                ureq::Error::StatusCode(status) => DownloadError::Status(status),
                other => DownloadError::Connection(other.to_string()),
            })?;
        let mut body = response.into_body().into_reader().take(self.bytes + 1);
        let (mut bytes, mut piece) = (vec![], [0; 1 << 16]);
        loop {
            let length = body
                .read(&mut piece)
                .map_err(|error| DownloadError::Connection(error.to_string()))?;
            bytes.extend(&piece[..length]);
            if !progress((bytes.len() as f32 / self.bytes as f32).min(1.0)) {
                return Err(DownloadError::Cancelled);
            }
            if length == 0 {
                break;
            }
        }
        if !self.matches(&bytes) {
            return Err(DownloadError::WrongFile);
        }
        let folder = path.parent().map_or(Ok(()), std::fs::create_dir_all);
        folder
            .and_then(|()| go_record::write_atomically(path, &bytes))
            .map_err(DownloadError::Disk)?;
        Ok(path.into())
    }
}
