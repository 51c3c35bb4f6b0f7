//! The user's collections of problems. Each is a copy, so its file may move or go.

use std::ops::ControlFlow::{self, Break, Continue};
use std::path::{Path, PathBuf};

use go_doc::GameTree;
use go_record::{Member, ReadError};
use rusqlite::params;

use crate::entry::pack;
use crate::walk::{Found, walk};
use crate::{Error, Library, unpack};

#[derive(Debug, Clone)]
pub struct Collection {
    pub id: i64,
    pub name: String,
    pub games: Vec<GameTree>,
}

impl Library {
    pub fn collections(&self) -> Result<Vec<Collection>, Error> {
        let mut select =
            self.connection.prepare("SELECT id, name, sgf FROM collections ORDER BY id")?;
        let mut collections = vec![];
        for row in select.query_map([], |row| <(i64, String, Vec<u8>)>::try_from(row))? {
            let (id, name, packed) = row?;
            let games = unpack(&packed, format_args!("collection {id}"))?;
            collections.push(Collection { id, name, games });
        }
        Ok(collections)
    }

    /// Gives its id. Adding the same again changes nothing.
    pub fn add_collection(&mut self, name: &str, games: &[GameTree]) -> Result<i64, Error> {
        let (packed, change) = (pack(games), self.change()?);
        change.execute(
            "INSERT INTO collections (name, sgf) SELECT ?1, ?2 WHERE NOT EXISTS (SELECT 1 FROM collections WHERE sgf = ?2)",
            params![name, packed],
        )?;
        let id = change
            .query_row("SELECT id FROM collections WHERE sgf = ?", [packed], |row| row.get(0))?;
        change.commit()?;
        Ok(id)
    }

    pub fn remove_collection(&mut self, id: i64) -> Result<(), Error> {
        let change = self.change()?;
        change.execute("DELETE FROM collections WHERE id = ?", [id])?;
        Ok(change.commit()?)
    }
}

/// Gives `take` the games of a file, an archive or a folder, by the order of the files' names, until
/// it breaks. Returns the files that could not be read.
pub fn records_under(
    path: &Path,
    mut take: impl FnMut(Vec<GameTree>) -> ControlFlow<()>,
) -> Vec<(PathBuf, ReadError)> {
    let mut files = vec![];
    _ = walk::<()>(&[path.into()], |file, found| {
        if matches!(found, Found::Named | Found::Listed) {
            files.push(file.to_owned());
        }
        Continue(())
    });
    // So that 9.sgf comes before 10.sgf.
    files.sort_by_key(|file| {
        (file.parent().map(PathBuf::from), file.as_os_str().len(), file.clone())
    });
    let mut failures = vec![];
    for file in files {
        let mut flow = Continue(());
        let opened = go_record::open_each(&file, |Member { record, .. }| {
            match record {
                Some(Ok(record)) => flow = take(record.games),
                Some(Err(error)) => failures.push((file.clone(), error)),
                None => {}
            }
            flow
        });
        failures.extend(opened.err().map(|error| (file, error)));
        if flow == Break(()) {
            break;
        }
    }
    failures
}
