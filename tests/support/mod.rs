//! What the tests and benchmarks of the whole program share.
#![allow(dead_code, reason = "each of them uses a part")]

pub mod desktop;
pub mod gtp;
pub mod web;

use std::path::{Path, PathBuf};
use std::process::{Command, Output};

pub fn igo() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_igo"));
    for variable in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET", "DBUS_SESSION_BUS_ADDRESS"] {
        command.env_remove(variable);
    }
    // Whatever a test asks for, nothing leaves this machine.
    command.env("IGO_RELAY", "none").env("IGO_BIND", "127.0.0.1");
    command.env("IGO_OGS_URL", "no server").env("IGO_FOX_URL", "no server");
    command
}

pub fn stderr(output: &Output) -> String {
    String::from_utf8_lossy(&output.stderr).into_owned()
}

/// What `igo info --json` prints.
pub fn facts(file: &Path) -> serde_json::Value {
    let output = igo().arg("info").arg(file).arg("--json").output().unwrap();
    assert!(output.status.success(), "{}", stderr(&output));
    serde_json::from_slice(&output.stdout).unwrap()
}

/// A path in the test data beside the checkout.
pub fn shared(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared").join(path)
}

/// The files of an installed Debian package.
pub fn package_files(package: &str) -> Vec<PathBuf> {
    let listing = Command::new("dpkg").args(["-L", package]).output().unwrap();
    assert!(listing.status.success(), "install Debian's {package}");
    String::from_utf8_lossy(&listing.stdout)
        .lines()
        .map(PathBuf::from)
        .filter(|path| path.is_file())
        .collect()
}

pub fn professional_games() -> Vec<PathBuf> {
    let mut files = package_files("goban-original-games");
    files.retain(|file| {
        file.extension().is_some_and(|extension| extension == "sgf" || extension == "mgt")
    });
    files
}

/// The seconds that the quickest of several runs took.
pub fn best_of<T>(runs: usize, mut work: impl FnMut() -> T) -> f64 {
    let mut time = || {
        let start = std::time::Instant::now();
        std::hint::black_box(work());
        start.elapsed().as_secs_f64()
    };
    (0..runs).map(|_| time()).fold(f64::INFINITY, f64::min)
}

/// Every so many of the professional games that have no handicap and no illegal move.
pub fn even_games(step: usize) -> impl Iterator<Item = go_doc::GameTree> {
    let games = professional_games().into_iter().step_by(step);
    games.map(|file| go_record::open(&file).unwrap().games.remove(0)).filter(|tree| {
        tree.main_line().all(|id| tree.node(id).setup.is_empty())
            && tree.illegal_moves().is_empty()
            && tree.size() == go_doc::Size::NINETEEN
    })
}
