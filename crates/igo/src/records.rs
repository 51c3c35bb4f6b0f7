//! Reading the record that a command names.

use std::fmt::Display;
use std::io::Write;
use std::num::NonZero;
use std::path::Path;

use go_doc::GameTree;
use go_record::{Format, Record};

use crate::Failure;
use crate::arguments::Input;

pub fn about(path: &Path, cause: impl Display) -> String {
    format!("{}: {cause}", path.display())
}

pub fn warn(path: &Path, warning: impl Display) {
    _ = writeln!(std::io::stderr(), "{}", about(path, format_args!("warning: {warning}")));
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
    check_replacement(input, &record, output)?;
    go_record::save(output, &record.games).map_err(|error| about(output, error))
}

/// Fails if writing the record to `output` would replace a file that holds more than was read.
pub fn check_replacement(input: &Input, record: &Record, output: &Path) -> Result<(), Failure> {
    let is_in_place = output
        .canonicalize()
        .is_ok_and(|out| input.file.canonicalize().is_ok_and(|own| own == out));
    if is_in_place && (record.format != Format::Sgf || !record.warnings.is_empty()) {
        return Err(about(
            output,
            "an imported or partly read file is not replaced; give another name",
        ));
    }
    Ok(())
}
