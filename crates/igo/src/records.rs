//! Reading the record that a command names.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, Write};
use std::num::NonZero;
use std::path::{Path, PathBuf};

use go_doc::GameTree;
use go_record::{Format, Record};

use crate::arguments::Input;
use crate::{Failure, terminal};

pub fn about(path: &Path, cause: impl Display) -> String {
    format!("{}: {cause}", path.display())
}

pub fn warn(path: &Path, warning: impl Display) {
    terminal::complain(about(path, format_args!("warning: {warning}")));
}

pub fn print(text: impl Display) -> Result<(), Failure> {
    printed(writeln!(std::io::stdout(), "{text}"))
}

/// A reader that has gone, such as `head`, is no failure.
pub fn printed(result: std::io::Result<()>) -> Result<(), Failure> {
    match result {
        Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => {
            Err(format!("standard output: {error}"))
        }
        _ => Ok(()),
    }
}

/// Reads a record and prints its warnings.
pub fn read(input: &Input) -> Result<Record, Failure> {
    let path = &input.file;
    let read =
        |bytes: Vec<u8>| go_record::read_as(&bytes, Format::of(path), input.encoding.as_deref());
    let record = go_record::load(path).and_then(read).map_err(|error| about(path, error))?;
    record.warnings.iter().for_each(|warning| warn(path, warning));
    Ok(record)
}

pub fn game(
    mut games: Vec<GameTree>,
    number: NonZero<usize>,
    path: &Path,
) -> Result<GameTree, Failure> {
    if number.get() > games.len() {
        return Err(about(
            path,
            format_args!("there is no game {number}; the file has {}", games.len()),
        ));
    }
    Ok(games.swap_remove(number.get() - 1))
}

pub fn convert(input: &Input, output: &Path) -> Result<(), Failure> {
    let record = read(input)?;
    prepare_to_replace(input, &record, output)?;
    go_record::save(output, &record.games).map_err(|error| about(output, error))
}

pub fn is_same_file(one: &Path, other: &Path) -> bool {
    one.canonicalize().is_ok_and(|one| other.canonicalize().is_ok_and(|other| one == other))
}

/// For when `output` is the file that was read. Fails if that holds more than was read, and keeps
/// a copy of it if its text may have been misread.
pub fn prepare_to_replace(input: &Input, record: &Record, output: &Path) -> Result<(), Failure> {
    if !is_same_file(&input.file, output) {
        return Ok(());
    }
    if record.format != Format::Sgf || !record.warnings.is_empty() {
        return Err(about(
            output,
            "an imported or partly read file is not replaced; give another name",
        ));
    }
    if record.is_encoding_guessed {
        let copy = keep_copy(output).map_err(|error| {
            about(output, format_args!("its encoding is a guess, and no copy can be kept: {error}"))
        })?;
        let (encoding, copy) = (record.encoding, copy.display());
        warn(
            output,
            format_args!("the encoding {encoding} is a guess; the original is kept as {copy}"),
        );
    }
    Ok(())
}

/// Copies a file to `NAME.orig`, or to `NAME.orig2` and so on if that is taken.
fn keep_copy(path: &Path) -> io::Result<PathBuf> {
    /// Leaves room for the ending in the longest name that file systems take.
    const LONGEST_NAME: usize = 240;
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let name = &name[..name.floor_char_boundary(LONGEST_NAME)];
    let mut copy = path.with_file_name(format!("{name}.orig"));
    let mut number = 1;
    while copy.symlink_metadata().is_ok() {
        number += 1;
        copy.set_file_name(format!("{name}.orig{number}"));
    }
    fs::copy(path, &copy)?;
    // Not every system can sync a file that is open for reading.
    _ = File::open(&copy).and_then(|file| file.sync_all());
    Ok(copy)
}
