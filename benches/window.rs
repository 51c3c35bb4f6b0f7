//! The real window under Xvfb: from an input event to the finished frame on the X server.

#[path = "../tests/support/mod.rs"]
mod support;

use std::thread::sleep;
use std::time::{Duration, Instant};

use go_doc::{Point, Size};
use support::desktop::{Desktop, Window, wait_for};
use x11rb::protocol::xproto::{BUTTON_PRESS_EVENT, KEY_PRESS_EVENT};

const HOME: u32 = 0xFF50;
const RIGHT: u32 = 0xFF53;
const END: u32 = 0xFF57;

fn report(what: &str, times: impl Iterator<Item = f64>) -> f64 {
    let mut times: Vec<f64> = times.collect();
    times.sort_by(f64::total_cmp);
    let at = |percent: usize| times[(times.len() - 1) * percent / 100];
    println!("{what}: median {:.1} ms, 95th percentile {:.1} ms", at(50), at(95));
    at(50)
}

fn report_memory(window: &Window<'_>) {
    println!("peak resident memory: {:.0} MB", window.memory("VmHWM"));
}

/// Opens a record, and times arrows and jumps in it.
fn browse<'a>(desktop: &'a Desktop, file: &std::path::Path, arrows: usize) -> (Window<'a>, f64) {
    let name = file.file_name().unwrap().to_string_lossy();
    println!("\n{name}");
    let start = Instant::now();
    let window = desktop.start(Some(file));
    window.is_titled(&format!("{name} – Igo"));
    println!("start to record: {:.0} ms", start.elapsed().as_secs_f64() * 1e3);
    window.keys("Home");
    let key = |keysym| window.latency(KEY_PRESS_EVENT, desktop.keycode(keysym));
    let round = |_| {
        let times: Vec<f64> = (0..arrows).map(|_| key(RIGHT)).collect();
        key(HOME);
        times
    };
    let arrow = report("arrow", (0..200 / arrows).flat_map(round));
    report("jump between start and end", [END, HOME].repeat(20).into_iter().map(key));
    report_memory(&window);
    (window, arrow)
}

fn main() {
    let desktop = Desktop::new();
    let start = |_| {
        let start = Instant::now();
        let _window = desktop.start(None);
        start.elapsed().as_secs_f64() * 1e3
    };
    report("start to board", (0..10).map(start));

    let window = desktop.start(None);
    let click = |point: Point| {
        window.point_at(window.locate(Size::NINETEEN, point));
        window.latency(BUTTON_PRESS_EVENT, 1)
    };
    report(
        "click",
        (0..150usize)
            .map(|i| i * 97 % 361)
            .map(|i| Point::new((i % 19) as u8, (i / 19) as u8))
            .map(click),
    );
    report_memory(&window);
    sleep(Duration::from_secs(2));
    let ticks = window.cpu_ticks();
    sleep(Duration::from_secs(5));
    println!("processor time in 5 idle seconds: {} ms", (window.cpu_ticks() - ticks) * 10);
    drop(window);
    std::fs::remove_dir_all(desktop.path("home")).unwrap();

    browse(&desktop, &support::shared("records/public/pro-411-moves.sgf"), 200);
    let game = browse(&desktop, &support::shared("records/public/pro-commented.sgf"), 100).1;
    let dictionary = browse(&desktop, &support::shared("records/public/joseki-kogo.sgf"), 5).1;
    // The same moves and comments without the rest of the dictionary show what its size costs.
    let whole = go_record::open(&support::shared("records/public/joseki-kogo.sgf"))
        .unwrap()
        .games
        .remove(0);
    let mut line = go_doc::GameTree::new(whole.size());
    whole
        .main_line()
        .skip(1)
        .fold(line.root(), |parent, id| line.append(parent, whole.node(id).clone()));
    let alone =
        browse(&desktop, &desktop.file("its-main-line-alone.sgf", &go_record::to_sgf(&[line])), 5)
            .1;
    println!(
        "an arrow in the dictionary takes {:.2} times as long as here, and {:.2} times as long as in the game",
        dictionary / alone,
        dictionary / game
    );

    let letter = |line: usize| char::from(b'a' + (line % 19) as u8);
    let fork = |i: usize| {
        format!("(;{}[{}{}]", ["B", "W"][i % 2], letter(i * 97 % 361), letter(i * 97 % 361 / 19))
    };
    let nested = format!(
        "(;SZ[19]{}{})",
        (0..500_000).map(fork).collect::<String>(),
        ")(;B[])".repeat(500_000)
    );
    let file = desktop.file("500000-nested-variations.sgf", &nested);
    let (window, _) = browse(&desktop, &file, 20);
    let start = Instant::now();
    window.keys("ctrl+p ctrl+s");
    wait_for("the save", || {
        (std::fs::metadata(&file).unwrap().len() != nested.len() as u64).then_some(())
    });
    report_memory(&window);
    window.keys("ctrl+q");
    window.ends();
    println!("edit, save and close: {:.1} s", start.elapsed().as_secs_f64());
}
