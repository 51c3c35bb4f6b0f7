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

/// A path with spaces needs no quotes.
fn words_of(text: &str) -> Option<Vec<String>> {
    let text = text.trim();
    if Path::new(text).is_file() {
        return Some(vec![text.into()]);
    }
    if cfg!(windows) { words_on_windows(text) } else { shlex::split(text) }
}

/// Only double quotes are special there. Backslashes and apostrophes are parts of names.
fn words_on_windows(text: &str) -> Option<Vec<String>> {
    let mut is_quoted = false;
    let parts = text.split(|c: char| {
        is_quoted ^= c == '"';
        c.is_whitespace() && !is_quoted
    });
    let words = parts.filter(|part| !part.is_empty()).map(|word| word.replace('"', "")).collect();
    (!is_quoted).then_some(words)
}

/// A program's path as the first word of a command, so that arguments can follow it.
pub fn quote_program(path: &Path) -> String {
    let path = path.to_string_lossy();
    if cfg!(windows) {
        return format!("\"{path}\"");
    }
    shlex::try_quote(&path).unwrap_or_default().into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn on_windows_only_double_quotes_are_special() {
        let words = words_on_windows(r#"C:\O'Neil\k.exe  -model="D:\my 棋\b.gz" "" #1"#);
        assert_eq!(words.unwrap(), [r"C:\O'Neil\k.exe", r"-model=D:\my 棋\b.gz", "", "#1"]);
        assert_eq!(words_on_windows(r#""C:\Program Files\k.exe gtp"#), None);
    }
}
