//! `igo analysis`.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use go_play::analysis_protocol::{self, Settings};

use crate::arguments::Analysis;
use crate::{Failure, engine, records};

/// A client may insist on some file here, so it can be anything.
const MOST_CONFIG_BYTES: u64 = 1 << 20;

pub fn run(arguments: &Analysis) -> Result<(), Failure> {
    let mut settings =
        Settings { quits_without_waiting: arguments.quit_without_waiting, ..Settings::default() };
    for path in &arguments.config {
        let text = read_config(path).map_err(|error| records::about(path, error))?;
        settings.configure(text.lines()).map_err(|cause| records::about(path, cause))?;
    }
    for pairs in &arguments.override_config {
        settings.configure(pairs.split(',')).map_err(|cause| format!("igo analysis: {cause}"))?;
    }
    let mut options = engine::options(&arguments.engine)?;
    if let Some(path) = &arguments.model {
        options.network = engine::open_model(path)?;
    }
    let outcome = analysis_protocol::serve(io::stdin().lock(), io::stdout(), &options, &settings);
    engine::served("analysis", outcome)
}

fn read_config(path: &Path) -> io::Result<String> {
    let mut bytes = vec![];
    File::open(path)?.take(MOST_CONFIG_BYTES).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').into())
}
