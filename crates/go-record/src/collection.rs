//! The records of an archive as one collection, held to the limits of one file.

use std::io::Cursor;
use std::ops::ControlFlow;

use crate::archive::{Member, unpack};
use crate::limits::Budget;
use crate::problem::{MAX_WARNINGS, excerpt};
use crate::{Damage, Format, ReadError, Record, Warning};

pub(crate) fn read(
    bytes: &[u8],
    format: Format,
    encoding: Option<&str>,
) -> Result<Record, ReadError> {
    let mut whole = Record {
        games: vec![],
        warnings: vec![],
        format: Format::Archive,
        encoding: "UTF-8",
        is_encoding_guessed: false,
    };
    let mut budget = Budget::default();
    let mut within_limits = Ok(());
    let mut first_failure = None;
    let unpacked = unpack(Cursor::new(bytes), format, encoding, &mut |Member { name, record }| {
        match record {
            Some(Ok(record)) => {
                within_limits = record.games.iter().try_for_each(|game| budget.game(game));
                add(&mut whole, &name, record);
            }
            Some(Err(error)) => {
                warn(&mut whole, &name, 0, error.to_string());
                first_failure.get_or_insert(error);
            }
            None => {}
        }
        if within_limits.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    within_limits?;
    match unpacked {
        Err(ReadError::BadArchive(cause)) if !whole.games.is_empty() => {
            whole.warnings.truncate(MAX_WARNINGS - 1);
            warn(&mut whole, "the rest of the archive", 0, cause);
        }
        other => other?,
    }
    if whole.games.is_empty() {
        return Err(first_failure.unwrap_or(ReadError::NoGame));
    }
    Ok(whole)
}

fn add(whole: &mut Record, name: &str, mut record: Record) {
    for warning in record.warnings {
        if name.is_empty() {
            whole.warnings.push(warning);
        } else {
            warn(whole, name, warning.line, warning.to_string());
        }
    }
    if whole.games.is_empty() || record.is_encoding_guessed {
        whole.encoding = record.encoding;
    }
    whole.is_encoding_guessed |= record.is_encoding_guessed;
    whole.games.append(&mut record.games);
}

fn warn(whole: &mut Record, name: &str, line: usize, cause: String) {
    if whole.warnings.len() < MAX_WARNINGS {
        let name = excerpt(name.rsplit('/').next().unwrap_or(name));
        whole.warnings.push(Warning { line, damage: Damage::InArchive { name, cause } });
    }
}
