//! The real program in a real window.
#![cfg(target_os = "linux")]

mod support;

use std::fs;
use std::path::PathBuf;

use go_doc::Size;
use support::desktop::{Desktop, Window, wait_for};
use support::facts;

const FULL: Size = Size::NINETEEN;
fn recovery_files(desktop: &Desktop) -> Vec<PathBuf> {
    let files = fs::read_dir(desktop.path("home/recovery")).into_iter().flatten().flatten();
    files
        .map(|file| file.path())
        .filter(|path| path.extension().is_some_and(|e| e == "sgf"))
        .collect()
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn two_people_capture_fight_a_ko_browse_save_and_toggle() {
    let desktop = Desktop::new();
    let window = desktop.start(None);
    window.play(FULL, "C4 D4 D5 E5 D3 E3 Q16 F4 E4");
    let taken = "X:Q16 X:D5 O:E5 X:C4 X:E4 O:F4 X:D3 O:E3";
    window.shows(FULL, taken);
    window.play(FULL, "D4");
    window.shows(FULL, taken);
    window.play(FULL, "Q4 R4 D4");
    let retaken = "X:Q16 X:D5 O:E5 X:C4 O:D4 O:F4 O:Q4 X:R4 X:D3 O:E3";
    window.shows(FULL, retaken);

    window.keys("Left Left Left");
    window.shows(FULL, taken);
    window.keys("Right Right Right");
    window.shows(FULL, retaken);

    window.keys("ctrl+b");
    window.shows(Size::THIRTEEN, "");
    window.keys("ctrl+Tab");
    window.shows(FULL, retaken);
    window.keys("ctrl+s");
    window.asks();
    window.enter("ko");
    window.is_titled("ko.sgf – Igo");
    let saved = facts(&desktop.path("ko.sgf"));
    assert_eq!(
        [&saved["moves"], &saved["captured_by_black"], &saved["captured_by_white"]],
        [12, 1, 1]
    );

    window.keys("ctrl+w");
    window.shows(Size::THIRTEEN, "");
    window.play(Size::THIRTEEN, "N13");
    window.resize(640, 480);
    window.play(Size::THIRTEEN, "A1");
    window.shows(Size::THIRTEEN, "X:N13 O:A1");
    window.keys("ctrl+z ctrl+z ctrl+q");
    window.ends();

    let window = desktop.start(Some(&desktop.path("ko.sgf")));
    window.shows(FULL, retaken);
    assert_eq!(window.extent(), [640, 480]);
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_game_is_counted_with_a_dead_stone() {
    let desktop = Desktop::new();
    let file = desktop.file("end.sgf", "(;SZ[5]KM[0.5]RU[Japanese]AB[ca:ce]AW[da:de][ab])");
    let window = desktop.start(Some(&file));
    window.is_titled("end.sgf – Igo");
    let size = Size::new(5, 5).unwrap();
    let stone_is = |is_dead: bool| {
        let is_faded = || window.stones(size).is_none_or(|stones| !stones.contains("O:A4"));
        wait_for("the stone's mark", || (is_faded() == is_dead).then_some(()));
    };
    stone_is(false);
    window.keys("ctrl+p ctrl+p");
    stone_is(true);
    for is_dead in [false, true] {
        window.play(size, "A4");
        stone_is(is_dead);
    }
    window.keys("Return ctrl+s");
    wait_for("the result", || (facts(&file)["result"] == "B+5.5").then_some(()));
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn files_given_as_arguments_are_tabs_and_all_come_back_after_a_kill() {
    let desktop = Desktop::new();
    let files = [desktop.file("one.sgf", "(;;B[aa])"), desktop.file("two.sgf", "(;;B[ca])")];
    let window = desktop.start_with(support::igo().args(files));
    window.is_titled("two.sgf – Igo");
    window.play(FULL, "D4");
    let has_move =
        |file: &PathBuf| fs::read_to_string(file).is_ok_and(|text| text.contains("W[dp]"));
    wait_for("the recovery files", || recovery_files(&desktop).into_iter().find(has_move));
    drop(window);

    let window = desktop.start(None);
    window.asks();
    window.keys("Return");
    window.is_titled("*two.sgf – Igo");
    window.shows(FULL, "X:C19 O:D4");
    // "Don't save" is the button before Save.
    window.keys("ctrl+w");
    window.asks();
    // An answer that follows another at once is taken for a double click.
    std::thread::sleep(std::time::Duration::from_millis(500));
    window.keys("Left Return");
    window.is_titled("one.sgf – Igo");
    window.shows(FULL, "X:A19");
    assert_eq!(facts(&desktop.path("two.sgf"))["moves"], 1);
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn work_comes_back_after_a_kill_and_another_copy_leaves_it_alone() {
    let desktop = Desktop::new();
    let first = desktop.start(None);
    first.play(FULL, "D4");
    let file = wait_for("a recovery file", || recovery_files(&desktop).pop());
    let second = desktop.start(None);
    second.come_to_rest();
    assert!(!second.has_dialog());
    second.keys("ctrl+q");
    second.ends();
    assert_eq!(recovery_files(&desktop), std::slice::from_ref(&file));
    drop(first);

    let third = desktop.start(None);
    third.asks();
    third.keys("Return");
    third.shows(FULL, "X:D4");
    third.is_titled("*Igo");
    wait_for("the old file to go", || (!file.exists()).then_some(()));
    assert_eq!(recovery_files(&desktop).len(), 1);
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_record_from_the_desktop_is_a_tab_of_the_oldest_window_with_that_home() {
    let desktop = Desktop::new();
    let as_tab = |name: &str| {
        desktop.file(name, "(;SZ[9]AB[cc])");
        let mut command = support::igo();
        command.args(["--tab", "--", name]);
        command
    };
    let first = desktop.start_with(&mut as_tab("first.sgf"));
    // Each of these waits for a window of its own.
    let second = desktop.start(Some(&desktop.path("first.sgf")));
    let elsewhere = desktop.start_beside(&mut as_tab("elsewhere.sgf"), "other", false);

    desktop.run(&mut as_tab("-棋 谱.sgf"));
    first.is_titled("-棋 谱.sgf – Igo");
    first.shows(Size::NINE, "X:C7");
    assert_eq!([second.title(), elsewhere.title()], ["first.sgf – Igo", "elsewhere.sgf – Igo"]);

    drop(first);
    second.come_to_rest();
    desktop.run(&mut as_tab("later.sgf"));
    second.is_titled("later.sgf – Igo");
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_kill_during_a_save_leaves_the_old_file_whole() {
    let desktop = Desktop::new();
    let text = format!("(;SZ[19]XX[{}])", "x".repeat(60 << 20));
    let file = desktop.file("big/big.sgf", &text);
    let mut window = desktop.start(Some(&file));
    window.is_titled("big.sgf – Igo");
    window.play(FULL, "D4");
    wait_for("a recovery file", || recovery_files(&desktop).pop());
    // Control and S, held down.
    for keysym in [0xFFE3, 0x73] {
        desktop.fake(x11rb::protocol::xproto::KEY_PRESS_EVENT, desktop.keycode(keysym), [0, 0]);
    }
    let descriptors = format!("/proc/{}/fd", window.process.0.id());
    let is_draft = |path: PathBuf| path.parent() == file.parent() && path != file;
    let open_files = || {
        fs::read_dir(&descriptors).unwrap().flatten().filter_map(|fd| fs::read_link(fd.path()).ok())
    };
    wait_for("the save to begin", || open_files().any(is_draft).then_some(()));
    window.process.0.kill().unwrap();
    drop(window);

    let is_old = fs::read_to_string(&file).unwrap() == text;
    assert!(is_old || facts(&file)["moves"] == 1);
    assert!(!is_old || facts(&recovery_files(&desktop)[0])["moves"] == 1);
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_save_that_runs_out_of_room_keeps_the_game_and_the_old_file() {
    let desktop = Desktop::new();
    let text = format!("(;SZ[19]XX[{}])", "x".repeat(16 << 20));
    let file = desktop.file("game.sgf", &text);
    // A limit on file size fails a write part of the way through, as a full disk does. The window's
    // shared memory counts as a file, so the limit is above that.
    let mut limited = std::process::Command::new("/bin/sh");
    limited
        .args([
            "-c",
            "trap '' XFSZ; ulimit -f 16000; exec \"$0\" \"$1\"",
            env!("CARGO_BIN_EXE_igo"),
        ])
        .arg(&file);
    let window = desktop.start_with(limited.env_remove("WAYLAND_DISPLAY"));
    window.is_titled("game.sgf – Igo");
    window.play(FULL, "D4");
    window.keys("ctrl+s");
    window.asks();
    window.keys("Escape");
    window.shows(FULL, "X:D4");
    window.is_titled("*game.sgf – Igo");
    assert!(fs::read_to_string(&file).unwrap() == text);
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_game_whose_folder_has_gone_is_saved_elsewhere() {
    let desktop = Desktop::new();
    let window = desktop.start(Some(&desktop.file("gone/game.sgf", "(;)")));
    window.is_titled("game.sgf – Igo");
    window.play(FULL, "D4");
    fs::remove_dir_all(desktop.path("gone")).unwrap();
    window.keys("ctrl+s");
    window.asks();
    window.keys("Return");
    window.asks();
    window.enter(desktop.path("rescued").to_str().unwrap());
    window.is_titled("rescued.sgf – Igo");
    assert_eq!(facts(&desktop.path("rescued.sgf"))["moves"], 1);
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_changed_or_partly_read_file_is_not_replaced_unasked() {
    let desktop = Desktop::new();
    for (name, opened, on_disk) in
        [("cut.sgf", "(;;B[aa];W[b", "(;;B[aa];W[b"), ("ours.sgf", "(;)", "(;C[theirs])")]
    {
        let window = desktop.start(Some(&desktop.file(name, opened)));
        window.is_titled(&format!("{name} – Igo"));
        let file = desktop.file(name, on_disk);
        window.keys("ctrl+s");
        window.asks();
        assert_eq!(fs::read_to_string(file).unwrap(), on_disk);
    }
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_problem_answers_and_leads_to_the_next_file() {
    let desktop = Desktop::new();
    let size = Size::new(5, 5).unwrap();
    desktop.file("p10.sgf", "(;SZ[5]AB[aa]AW[ee];B[bb])");
    let window = desktop
        .start(Some(&desktop.file("p2.sgf", "(;SZ[5]AB[ae]AW[ea];B[cc];W[dd];B[bb]C[RIGHT])")));
    window.is_titled("p2.sgf – Igo");
    window.keys("ctrl+u");
    window.play(size, "C3");
    window.shows(size, "O:E5 X:C3 O:D2 X:A1");
    window.keys("ctrl+Return");
    window.is_titled("p10.sgf – Igo");
    window.play(size, "D4");
    window.shows(size, "X:A5 X:D4 O:E1");
    assert_eq!(window.title(), "p10.sgf – Igo", "a wrong answer is no edit");
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn broken_settings_survive_a_run() {
    let desktop = Desktop::new();
    let file = desktop.file("home/settings.toml", "theme = [");
    let window = desktop.start(None);
    window.resize(900, 700);
    window.keys("ctrl+q");
    window.ends();
    assert_eq!(fs::read_to_string(file).unwrap(), "theme = [");
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_zoomed_window_keeps_its_size_from_run_to_run() {
    let desktop = Desktop::new();
    for zoom in [80, 150] {
        desktop.file("home/settings.toml", &format!("zoom = {zoom}"));
        for _ in 0..2 {
            let window = desktop.start(None);
            window.come_to_rest();
            assert_eq!(window.extent(), [1140, 860]);
            window.keys("ctrl+q");
            window.ends();
        }
    }
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_match_against_the_computer_goes_on_at_the_next_start() {
    let (desktop, size) = (Desktop::new(), Size::new(15, 15).unwrap());
    desktop
        .file("home/settings.toml", "[new_game]\nrow_game = 'Renju'\nwidth = '15'\nheight = '15'");
    let stones = |window: &Window<'_>, count| {
        wait_for("the stones", || {
            window.stones(size).filter(|stones| stones.split_whitespace().count() == count)
        })
    };
    let window = desktop.start(None);
    window.keys("ctrl+n Return");
    window.play(size, "H8");
    let first = stones(&window, 2);
    window.play(size, "A1");
    stones(&window, 4);
    window.keys("BackSpace");
    window.shows(size, &first);
    window.keys("ctrl+q");
    window.asks();
    window.keys("Return");
    window.ends();

    let window = desktop.start(None);
    window.asks();
    window.keys("Return");
    window.shows(size, &first);
    window.play(size, "A15");
    stones(&window, 4);
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn each_row_game_is_played_to_its_end_and_saved_under_its_rules() {
    let desktop = Desktop::new();
    let window = desktop.start(None);
    for (rules, lines, row) in
        [("Freestyle", 15, 5), ("Renju", 15, 5), ("Caro", 20, 5), ("Tic-tac-toe", 3, 3)]
    {
        let name = format!("{rules}.sgf");
        let file = desktop.file(&name, &format!("(;GM[4]SZ[{lines}]RU[{rules}])"));
        window.keys("ctrl+o");
        window.asks();
        window.enter(&name);
        window.is_titled(&format!("{name} – Igo"));
        window.keys("shift+Left Return");
        (1..row).for_each(|_| window.keys("shift+Down Return shift+Up shift+Right Return"));
        window.keys("ctrl+s");
        window.is_titled(&format!("{name} – Igo"));
        assert_eq!([&facts(&file)["game"], &facts(&file)["result"]], [rules, "B+"]);
    }
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn being_terminated_keeps_the_game_and_ends_a_busy_engine() {
    let desktop = Desktop::new();
    desktop.file("engine.sh", "echo $$ >pid; exec /bin/sleep 600");
    let sides = "sides = [{who = 'person'}, {who = 'engine', command = '/bin/sh engine.sh'}]";
    desktop.file("home/settings.toml", &format!("[new_game]\nrow_game = 'Freestyle'\n{sides}"));
    let window = desktop.start(None);
    window.keys("ctrl+n Return");
    window.play(FULL, "K10");
    let engine = wait_for("the engine", || {
        fs::read_to_string(desktop.path("pid")).ok().filter(|pid| pid.ends_with('\n'))
    });
    std::process::Command::new("sh")
        .arg("-c")
        .arg(format!("kill {}", window.process.0.id()))
        .status()
        .unwrap();
    window.ends();
    let is_alive = || {
        fs::read_to_string(format!("/proc/{}/stat", engine.trim()))
            .is_ok_and(|stat| !stat.contains(") Z"))
    };
    wait_for("the engine to end", || (!is_alive()).then_some(()));
    assert_eq!(facts(&recovery_files(&desktop)[0])["moves"], 1);
}
