//! Opening and saving a record.

use std::path::Path;
use std::sync::Arc;
use std::{fs, io};

use go_doc::{Color, Document, GameId, GameTree, NodeId};
use go_record::{Format, ReadError, Record, Warning};
use go_session::{FileState, Source, is_from_igo, skip_blank_start};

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
    IllegalMoves(Vec<(GameId, NodeId)>),
}

/// A record, ready to be shown.
#[derive(Debug, Clone)]
pub struct Opened {
    pub document: Document,
    pub file: FileState,
    pub notices: Vec<Notice>,
}

/// FNV-1a, which unlike the standard hasher stays the same from one release to the next.
fn fingerprint(bytes: &[u8]) -> String {
    let step = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3);
    format!("{:016x}", bytes.iter().fold(0xCBF2_9CE4_8422_2325, step))
}

fn identity(path: &Path) -> Option<String> {
    Some(fingerprint(fs::canonicalize(path).ok()?.as_os_str().as_encoded_bytes()))
}

/// Writes the games to a file of the user's choice.
pub fn save_as(path: &Path, games: &[Arc<GameTree>]) -> io::Result<Source> {
    let sgf = go_record::to_sgf(games);
    go_record::write_atomically(path, sgf.as_bytes())?;
    Ok(Source {
        path: std::path::absolute(path)?,
        identity: identity(path),
        fingerprint: fingerprint(sgf.as_bytes()),
        is_replaceable: true,
    })
}

/// Writes the games back, unless the file is no longer what was read.
pub fn save(source: &Source, games: &[Arc<GameTree>]) -> Result<Source, SaveError> {
    let is_same =
        || go_record::load(&source.path).is_ok_and(|now| fingerprint(&now) == source.fingerprint);
    if fs::exists(&source.path)? && !is_same() {
        return Err(SaveError::ChangedOnDisk);
    }
    Ok(save_as(&source.path, games)?)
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
            identity: identity(path),
            fingerprint: fingerprint(&bytes),
            is_replaceable,
        };
        let file = FileState { source: Some(source), encoding: Some(record.encoding) };
        Self::record(record, file)
    }

    /// Pasted text, which no file holds yet.
    pub fn text(text: &str) -> Result<Self, ReadError> {
        let record = go_record::read_as(text.as_bytes(), Format::Sgf, Some("UTF-8"))?;
        let mut opened = Self::record(record, FileState::default())?;
        opened.document.mark_unsaved();
        Ok(opened)
    }

    fn record(record: Record, file: FileState) -> Result<Self, ReadError> {
        let mut document = Document::new(record.games).ok_or(ReadError::NoGame)?;
        if is_plain_game(document.tree()) {
            document.seek(usize::MAX);
        } else {
            skip_blank_start(&mut document);
        }
        let mut illegal = vec![];
        for (game, tree) in document.game_ids().zip(document.games()) {
            illegal.extend(tree.illegal_moves().into_iter().map(|(node, _)| (game, node)));
        }
        let mut notices = vec![];
        if !record.warnings.is_empty() {
            notices.push(Notice::Damage(record.warnings));
        }
        if !illegal.is_empty() {
            notices.push(Notice::IllegalMoves(illegal));
        }
        Ok(Self { document, file, notices })
    }
}

impl From<Document> for Opened {
    fn from(document: Document) -> Self {
        Self { document, file: FileState::default(), notices: vec![] }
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
    !is_set_up && (is_from_igo(tree) || !is_annotated)
}
