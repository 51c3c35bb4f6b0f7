//! A note of each panic, for whoever is to mend it.

use std::backtrace::Backtrace;
use std::fs::{self, File};
use std::io::{self, Write};
use std::panic::{self, PanicHookInfo};
use std::path::Path;

use crate::AppDirs;

/// A longer log is begun afresh.
const LONGEST: u64 = 1 << 20;

/// From now on, a panic on any thread is added to the log before it is reported in the usual way.
pub fn keep_crash_log(dirs: &AppDirs) {
    let path = dirs.crash_log();
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let is_logged = append(&path, panic).is_ok();
        usual(panic);
        if is_logged {
            _ = writeln!(io::stderr(), "igo: the details are in {path:?}");
        }
    }));
}

fn append(path: &Path, panic: &PanicHookInfo) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    let mut log = File::options().create(true).append(true).open(path)?;
    if log.metadata()?.len() > LONGEST {
        log = File::create(path)?;
    }
    let (time, version) = (jiff::Timestamp::now(), env!("CARGO_PKG_VERSION"));
    let thread = std::thread::current();
    let thread = thread.name().unwrap_or("unnamed");
    let backtrace = Backtrace::force_capture();
    log.write_all(
        format!("{time:.0} Igo {version}, thread {thread}: {panic}\n{backtrace}\n").as_bytes(),
    )
}
