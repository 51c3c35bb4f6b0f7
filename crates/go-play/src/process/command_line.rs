//! What the user typed, as a program with its arguments and its folder. No shell reads it.

use std::path::Path;

use tokio::process::Command;

use crate::EngineErrorKind;

pub(super) fn parse(text: &str) -> Result<Command, EngineErrorKind> {
    let refusal = |why: &str| EngineErrorKind::NotStarted(why.into());
    let words = words_of(text).ok_or_else(|| refusal("a quotation mark is not closed"))?;
    let (program, arguments) = words.split_first().ok_or_else(|| refusal("no program is named"))?;
    let names_folder = Path::new(program).components().count() > 1;
    if !names_folder {
        let mut command = Command::new(program);
        command.args(arguments);
        return Ok(command);
    }
    let program = std::path::absolute(program).map_err(|error| refusal(&error.to_string()))?;
    let mut command = Command::new(&program);
    command.args(arguments);
    // Engines look for their files beside them, unless the command was written for Igo's folder.
    if let Some(folder) = program.parent()
        && !arguments.iter().any(|argument| names_file_outside(argument, folder))
    {
        command.current_dir(folder);
    }
    Ok(command)
}

/// Whether an argument is a file that is found from Igo's working folder, and not from `folder`.
fn names_file_outside(argument: &str, folder: &Path) -> bool {
    let path = Path::new(argument.rsplit('=').next().unwrap_or(argument));
    path.is_file() && !folder.join(path).exists()
}

/// A path with spaces needs no quotes, and on Windows a backslash is no escape.
fn words_of(text: &str) -> Option<Vec<String>> {
    let text = text.trim();
    if Path::new(text).is_file() {
        return Some(vec![text.into()]);
    }
    shlex::split(&if cfg!(windows) { text.replace('\\', "\\\\") } else { text.into() })
}

/// A program's path as the first word of a command, so that arguments can follow it.
pub fn quote_program(path: &Path) -> String {
    let path = path.to_string_lossy();
    if cfg!(windows) {
        return format!("\"{path}\"");
    }
    shlex::try_quote(&path).unwrap_or_default().into_owned()
}
