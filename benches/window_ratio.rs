//! The window against another build of Igo, whose path is in `IGO_PEER`. The two take turns, so a
//! change in the machine's speed meets both.

#[path = "../tests/support/mod.rs"]
mod support;

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::process::Command;
use std::time::Instant;

use go_doc::{Point, Size};
use support::desktop::Desktop;
use x11rb::protocol::xproto::{BUTTON_PRESS_EVENT, KEY_PRESS_EVENT};

const ROUNDS: usize = 5;
const RIGHT: u32 = 0xFF53;

type Samples = BTreeMap<String, Vec<f64>>;

fn measure(desktop: &Desktop, program: &OsStr, samples: &mut Samples) {
    let mut note = |what: &str, value| samples.entry(what.into()).or_default().push(value);
    let start = |command: &mut Command| {
        _ = std::fs::remove_dir_all(desktop.path("home"));
        desktop.start_with(command.env_remove("WAYLAND_DISPLAY"))
    };
    for _ in 0..4 {
        let started = Instant::now();
        let _window = start(&mut Command::new(program));
        note("start to board, ms", started.elapsed().as_secs_f64() * 1e3);
    }

    let window = start(&mut Command::new(program));
    for index in (0..100usize).map(|click| click * 97 % 361) {
        window.point_at(
            window.locate(Size::NINETEEN, Point::new((index % 19) as u8, (index / 19) as u8)),
        );
        note("click, ms", window.latency(BUTTON_PRESS_EVENT, 1));
    }
    note("peak memory in play, MB", window.memory("VmHWM"));
    drop(window);

    for name in ["pro-411-moves.sgf", "pro-commented.sgf"] {
        let window =
            start(Command::new(program).arg(support::shared(&format!("records/public/{name}"))));
        window.is_titled(&format!("{name} – Igo"));
        window.keys("Home");
        for _ in 0..100 {
            note(
                &format!("arrow in {name}, ms"),
                window.latency(KEY_PRESS_EVENT, desktop.keycode(RIGHT)),
            );
        }
        note(&format!("peak memory in {name}, MB"), window.memory("VmHWM"));
    }
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn main() {
    let Some(peer) = std::env::var_os("IGO_PEER") else {
        return println!("set IGO_PEER to another build of igo, or run .ci/compare-with-release");
    };
    let desktop = Desktop::new();
    let mut own = Samples::new();
    let mut theirs = Samples::new();
    for _ in 0..ROUNDS {
        measure(&desktop, env!("CARGO_BIN_EXE_igo").as_ref(), &mut own);
        measure(&desktop, &peer, &mut theirs);
    }
    for ((what, own), theirs) in own.into_iter().zip(theirs.into_values()) {
        let [own, theirs] = [own, theirs].map(median);
        println!("{what}: {own:.1} against {theirs:.1}, ratio {:.2}", own / theirs);
    }
}
