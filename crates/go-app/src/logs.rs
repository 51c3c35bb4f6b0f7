//! Notes for whoever is to mend a fault: what went wrong in a run, and where each panic happened.

use std::backtrace::Backtrace;
use std::fs::{self, File};
use std::io::{self, Write};
use std::panic::{self, PanicHookInfo};
use std::path::Path;

use crate::AppDirs;

/// A longer log is begun afresh.
const LONGEST: u64 = 1 << 20;

/// From now on, what Igo's own crates log is added to `igo.log`. The file is made by the first line.
pub fn keep_log(dirs: &AppDirs) {
    let path = dirs.log();
    let write = move |record: &log::Record| {
        let line = format!(
            "{:.0} {}: {:?}\n",
            jiff::Timestamp::now(),
            record.level(),
            record.args().to_string()
        );
        _ = append(&path, &line);
    };
    _ = fern::Dispatch::new()
        .level(log::LevelFilter::Info)
        .filter(|metadata| metadata.target().starts_with("go_"))
        .chain(fern::Output::call(write))
        .apply();
}

/// From now on, a panic on any thread is added to the log before it is reported in the usual way.
pub fn keep_crash_log(dirs: &AppDirs) {
    let path = dirs.crash_log();
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let is_logged = append(&path, &describe(panic)).is_ok();
        usual(panic);
        if is_logged {
            _ = writeln!(io::stderr(), "igo: the details are in {path:?}");
        }
    }));
}

fn describe(panic: &PanicHookInfo) -> String {
    let time = jiff::Timestamp::now();
    let version = env!("CARGO_PKG_VERSION");
    let thread = std::thread::current();
    let thread = thread.name().unwrap_or("unnamed");
    let backtrace = Backtrace::force_capture();
    format!("{time:.0} Igo {version}, thread {thread}: {panic}\n{backtrace}\n")
}

fn append(path: &Path, text: &str) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    let mut log = File::options().create(true).append(true).open(path)?;
    if log.metadata()?.len() > LONGEST {
        log = File::create(path)?;
    }
    log.write_all(text.as_bytes())
}
