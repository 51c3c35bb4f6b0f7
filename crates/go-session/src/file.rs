//! The file behind a record.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Source {
    pub path: PathBuf,
    /// A hash that is the same however the path is spelt. Older recovery files have none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub identity: Option<String>,
    /// A hash of the bytes last read or written.
    pub fingerprint: String,
    /// False for a file that was imported, partly read or read by a guess at its encoding, and so
    /// may hold more than a save would put back.
    pub is_replaceable: bool,
}

impl Source {
    pub fn is_same_file(&self, other: &Source) -> bool {
        self.path == other.path || self.identity.is_some() && self.identity == other.identity
    }

    pub fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }
}

#[derive(Debug, Clone, Default)]
pub struct FileState {
    pub source: Option<Source>,
    pub encoding: Option<&'static str>,
}
