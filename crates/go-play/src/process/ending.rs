//! Ending an engine: it is asked to leave, and killed if it does not.

use std::fs::File;
use std::io::Write;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use process_wrap::tokio::ChildWrapper;
use tokio::io::BufReader;
use tokio::process::{ChildStdin, ChildStdout};

/// Time enough to save a log. An engine that is deep in thought would take longer.
const PATIENCE: Duration = Duration::from_secs(1);
const POLL: Duration = Duration::from_millis(5);

/// The threads that are seeing engines out. They need no runtime, which may be gone by then.
static ENDINGS: Mutex<Vec<JoinHandle<()>>> = Mutex::new(vec![]);

pub(super) struct Running {
    pub child: Box<dyn ChildWrapper>,
    pub input: ChildStdin,
    pub output: BufReader<ChildStdout>,
}

/// Blocks until every engine that has been dropped has ended. Call it before the program exits.
pub fn wait_for_engines() {
    let endings = std::mem::take(&mut *ENDINGS.lock());
    for ending in endings {
        _ = ending.join();
    }
}

/// Returns at once. `farewell` is the protocol's last command.
pub(super) fn end(engine: Running, farewell: &'static str) {
    let ending = thread::Builder::new().spawn(move || see_out(engine, farewell));
    let mut endings = ENDINGS.lock();
    endings.retain(|ending| !ending.is_finished());
    endings.extend(ending);
}

/// The output stays open meanwhile, so that the engine can answer.
fn see_out(Running { mut child, input, output: _output }: Running, farewell: &'static str) {
    #[cfg(unix)]
    let pipe = input.into_owned_fd();
    #[cfg(windows)]
    let pipe = input.into_owned_handle();
    // Writing blocks if the engine has stopped reading.
    _ = thread::Builder::new().spawn(move || File::from(pipe?).write_all(farewell.as_bytes()));

    let deadline = Instant::now() + PATIENCE;
    while matches!(child.inner_mut().try_wait(), Ok(None)) && Instant::now() < deadline {
        thread::sleep(POLL);
    }
    // This kills the whole group, so it is needed even if the engine itself has left.
    _ = child.start_kill();
}
