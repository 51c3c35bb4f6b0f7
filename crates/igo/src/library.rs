//! `igo library add`, `find` and `remove`.

use std::cell::RefCell;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use go_app::AppDirs;
use go_library::{Import, ImportIssue, Library, Query, Summary};
use serde_json::json;

use crate::arguments::{self, Input};
use crate::progress::Bar;
use crate::{Failure, records, terminal};

/// Games are fetched and printed this many at a time.
const PAGE: usize = 1000;

pub fn run(command: &arguments::Library) -> Result<(), Failure> {
    let file = AppDirs::find().library();
    let mut library = Library::open(&file).map_err(|error| records::about(&file, error))?;
    match command {
        arguments::Library::Add { paths } => add(&mut library, &file, paths),
        arguments::Library::Remove { ids } => {
            let ids = ids.iter().copied().collect();
            let refusal =
                |error| records::about(&file, format_args!("{error}; nothing was removed"));
            library.remove(&ids).map_err(refusal)?;
            records::print(format_args!("Games removed: {}.", ids.len()))
        }
        arguments::Library::Find { player, position, json } => {
            let position = position.as_deref().map(last_position).transpose()?;
            let query =
                Query { player: player.clone().unwrap_or_default(), position, ..Query::default() };
            find(&library, &file, &query, *json)
        }
    }
}

fn add(library: &mut Library, file: &Path, paths: &[PathBuf]) -> Result<(), Failure> {
    let bar = RefCell::new(Bar::default());
    let progress = |import: &Import| {
        bar.borrow_mut().show(import.files as f32 / import.total_files.max(1) as f32);
        true
    };
    let issue = |path: &Path, issue: ImportIssue| {
        bar.borrow_mut().clear();
        match issue {
            ImportIssue::Partial(warning) => records::warn(path, warning),
            ImportIssue::OtherArchive(refusal) => records::warn(path, refusal),
            cause => terminal::complain(records::about(path, cause)),
        }
    };
    let import = library.import(paths, progress, issue);
    drop(bar);
    let Import { added, known, failed_files, passed_over, .. } =
        import.map_err(|error| records::about(file, error))?;
    records::print(format_args!("Games added: {added}. Already there: {known}."))?;
    if passed_over > 0 {
        terminal::complain(format_args!("Files passed over: {passed_over}. They are not records."));
    }
    match failed_files {
        0 => Ok(()),
        1 => Err("igo: 1 file could not be read".into()),
        _ => Err(format!("igo: {failed_files} files could not be read")),
    }
}

fn last_position(file: &Path) -> Result<(go_doc::Grid, bool), Failure> {
    let record = records::read(&Input { file: file.into(), encoding: None })?;
    let tree = records::game(record.games, std::num::NonZero::<usize>::MIN, file)?;
    let game = tree.game_at(tree.main_line().last().unwrap_or(tree.root()));
    Ok((game.position().grid().clone(), game.rules().is_go()))
}

fn describe(game: &Summary, as_json: bool) -> String {
    let texts = [&game.black, &game.white, &game.date, &game.result];
    if as_json {
        let [black, white, date, result] =
            texts.map(|text| Some(text).filter(|text| !text.is_empty()));
        return json!({ "id": game.id, "black": black, "white": white, "date": date, "result": result }).to_string();
    }
    format!("{}\t{}\n", game.id, texts.map(|text| text.replace(char::is_control, " ")).join("\t"))
}

fn find(library: &Library, file: &Path, query: &Query, as_json: bool) -> Result<(), Failure> {
    let failure = |error| records::about(file, error);
    let ids = library.find(query).map_err(failure)?;
    let [open, between, close] = if as_json { ["[", ",", "]\n"] } else { [""; 3] };
    let mut output = BufWriter::new(io::stdout().lock());
    let (mut written, mut separator) = (write!(output, "{open}"), "");
    for page in ids.chunks(PAGE) {
        for game in library.summaries(page).map_err(failure)? {
            written =
                written.and_then(|()| write!(output, "{separator}{}", describe(&game, as_json)));
            separator = between;
        }
    }
    records::printed(written.and_then(|()| write!(output, "{close}")).and_then(|()| output.flush()))
}
