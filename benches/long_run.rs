//! The real window's memory over a long run of seeded random actions. With `IGO_PEER`, that build
//! gets the same ones afterwards.

#[path = "../tests/support/mod.rs"]
mod support;

use std::ffi::OsStr;

use std::process::Command;
use std::thread::sleep;
use std::time::Duration;

use support::desktop::{Desktop, Window};
use x11rb::protocol::xproto::{BUTTON_PRESS_EVENT, KEY_PRESS_EVENT, KEY_RELEASE_EVENT};

const ACTIONS: usize = 14_000;
const CONTROL: u32 = 0xFFE3;
const ESCAPE: u32 = 0xFF1B;
/// The arrows, Home, End, PageUp, PageDown, Backspace and Space.
const KEYS: [u32; 10] =
    [0xFF51, 0xFF52, 0xFF53, 0xFF54, 0xFF50, 0xFF57, 0xFF55, 0xFF56, 0xFF08, 0x20];
/// With Control: undo, redo, pass, the modes, the hint, and dialogs.
const LETTERS: &str = "zzypektdhij,l";

fn press(desktop: &Desktop, window: &Window<'_>, keysym: u32) {
    window.tap(KEY_PRESS_EVENT, desktop.keycode(keysym));
}

fn act(desktop: &Desktop, window: &Window<'_>, random: &mut fastrand::Rng) {
    match random.u16(..1000) {
        0..4 => window.ask_for_size(random.u32(640..1500), random.u32(480..1000)),
        4..6 => press(desktop, window, 0xFFC2), // F5, the review
        6..100 => {
            desktop.fake(KEY_PRESS_EVENT, desktop.keycode(CONTROL), [0, 0]);
            press(
                desktop,
                window,
                random.choice(LETTERS.as_bytes()).map_or(ESCAPE, |&letter| letter.into()),
            );
            desktop.fake(KEY_RELEASE_EVENT, desktop.keycode(CONTROL), [0, 0]);
        }
        100..250 => press(desktop, window, ESCAPE),
        250..700 => press(desktop, window, random.choice(KEYS).unwrap()),
        _ => {
            let [width, height] = window.extent().map(|side| side as i16);
            window.point_at([random.i16(0..width / 2), random.i16(80..height)]);
            if !window.has_dialog() {
                window.tap(BUTTON_PRESS_EVENT, 1);
            }
        }
    }
    sleep(Duration::from_millis(15));
}

fn run(desktop: &Desktop, program: &OsStr) {
    let mut command = Command::new(program);
    command.env_remove("WAYLAND_DISPLAY");
    _ = std::fs::remove_dir_all(desktop.path("home"));
    let window =
        desktop.start_with(command.arg(support::shared("records/public/pro-commented.sgf")));
    let mut random = fastrand::Rng::with_seed(13);
    print!("{}, MB after each thousand actions:", program.display());
    for done in 1..=ACTIONS {
        act(desktop, &window, &mut random);
        if done % 1000 == 0 {
            print!(" {:.0}", window.memory("VmRSS"));
        }
    }
    println!("; peak {:.0}", window.memory("VmHWM"));
}

fn main() {
    let desktop = Desktop::new();
    run(&desktop, env!("CARGO_BIN_EXE_igo").as_ref());
    if let Some(peer) = std::env::var_os("IGO_PEER") {
        run(&desktop, &peer);
    }
}
