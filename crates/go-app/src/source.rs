//! The file behind the open document.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use go_doc::{Color, Document, GameTree, NodeId};
use go_record::{Format, ReadError, Record, Warning};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Source {
    pub path: PathBuf,
    /// A hash of the bytes last read or written.
    fingerprint: String,
    /// False for a file that was imported, partly read or read by a guess at its encoding, and so
    /// may hold more than a save would put back.
    pub is_replaceable: bool,
}

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("the file was changed by another program")]
    ChangedOnDisk,
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// Something about a record that its reader should know.
#[derive(Debug, Clone, PartialEq)]
pub enum Notice {
    Damage(Vec<Warning>),
    /// The game and node of each.
    IllegalMoves(Vec<(usize, NodeId)>),
}

/// A record, ready to be shown.
#[derive(Debug, Clone)]
pub struct Opened {
    pub document: Document,
    pub source: Option<Source>,
    pub encoding: Option<&'static str>,
    pub notices: Vec<Notice>,
    /// The match that was being played, in recovered work.
    pub contest: Option<crate::Stored>,
}

/// FNV-1a, which unlike the standard hasher stays the same from one release to the next.
fn fingerprint(bytes: &[u8]) -> String {
    let step = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3);
    format!("{:016x}", bytes.iter().fold(0xCBF2_9CE4_8422_2325, step))
}

impl Source {
    /// Writes the games to a file of the user's choice.
    pub fn create(path: &Path, games: &[Arc<GameTree>]) -> io::Result<Self> {
        let sgf = go_record::to_sgf(games);
        go_record::write_atomically(path, sgf.as_bytes())?;
        Ok(Self {
            path: std::path::absolute(path)?,
            fingerprint: fingerprint(sgf.as_bytes()),
            is_replaceable: true,
        })
    }

    /// Writes the games back, unless the file is no longer what was read.
    pub fn save(&self, games: &[Arc<GameTree>]) -> Result<Self, SaveError> {
        let is_same =
            || go_record::load(&self.path).is_ok_and(|now| fingerprint(&now) == self.fingerprint);
        if fs::exists(&self.path)? && !is_same() {
            return Err(SaveError::ChangedOnDisk);
        }
        Ok(Self::create(&self.path, games)?)
    }

    pub fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }
}

impl Opened {
    pub fn file(path: &Path, encoding: Option<&str>) -> Result<Self, ReadError> {
        let bytes = go_record::load(path)?;
        let record = go_record::read_as(&bytes, Format::of(path), encoding)?;
        let is_replaceable = record.format == Format::Sgf
            && record.warnings.is_empty()
            && !record.is_encoding_guessed;
        let source = Source {
            path: std::path::absolute(path)?,
            fingerprint: fingerprint(&bytes),
            is_replaceable,
        };
        Ok(Self { source: Some(source), ..Self::record(record)? })
    }

    /// Pasted text, which no file holds yet.
    pub fn text(text: &str) -> Result<Self, ReadError> {
        let mut opened =
            Self::record(go_record::read_as(text.as_bytes(), Format::Sgf, Some("UTF-8"))?)?;
        opened.document.mark_unsaved();
        Ok(Self { encoding: None, ..opened })
    }

    fn record(record: Record) -> Result<Self, ReadError> {
        let mut illegal = vec![];
        for (game, tree) in record.games.iter().enumerate() {
            illegal.extend(tree.illegal_moves().into_iter().map(|(node, _)| (game, node)));
        }
        let damage = (!record.warnings.is_empty()).then_some(Notice::Damage(record.warnings));
        let illegal = (!illegal.is_empty()).then_some(Notice::IllegalMoves(illegal));
        let mut document = Document::new(record.games).ok_or(ReadError::NoGame)?;
        if is_plain_game(document.tree()) {
            document.seek(usize::MAX);
        } else {
            skip_blank_start(&mut document);
        }
        let notices = damage.into_iter().chain(illegal).collect();
        Ok(Self { document, source: None, encoding: Some(record.encoding), notices, contest: None })
    }
}

impl From<Document> for Opened {
    fn from(document: Document) -> Self {
        Self { document, source: None, encoding: None, notices: vec![], contest: None }
    }
}

/// A game opens where it was left. A lesson or a problem opens at its start, and gives nothing away.
fn is_plain_game(tree: &GameTree) -> bool {
    let nodes = || tree.main_line().map(|id| (tree.children(id).len(), tree.node(id)));
    let stones = || nodes().flat_map(|(_, node)| node.setup.values());
    let is_handicap =
        tree.conditions().handicap >= 2 && stones().all(|&stone| stone == Some(Color::Black));
    let is_set_up = !is_handicap && stones().next().is_some();
    let is_annotated = nodes().any(|(children, node)| children > 1 || !node.comment.is_empty());
    let is_played_here = tree
        .node(tree.root())
        .property("AP")
        .is_some_and(|ap| ap.iter().any(|a| a.starts_with("Igo:")));
    !is_set_up && (is_played_here || !is_annotated)
}

/// Many problems and handicap games put their stones in the second node.
pub fn skip_blank_start(document: &mut Document) {
    let is_blank = document.node().setup.is_empty() && document.node().comment.is_empty();
    let next = document.line().get(1).map(|&id| document.tree().node(id));
    if is_blank && next.is_some_and(|node| node.played.is_none()) {
        document.seek(1);
    }
}
