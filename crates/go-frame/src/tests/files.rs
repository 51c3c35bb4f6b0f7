//! Saving, recovery, and other copies of Igo.

use std::fs;
use std::time::Instant;

use go_play::{Seat, TimeControl};
use iced::keyboard::key::Named::*;

use super::harness::{open, start, test_file};
use crate::intent::FileTask;
use crate::shortcut::ctrl;

#[test]
fn a_crash_during_a_try_out_gives_the_record_back() {
    let mut player = open("(;SZ[9];B[aa];W[bb])");
    player.click("C7");
    player.press(ctrl('t'));
    player.keys(&[Backspace, Backspace]);
    player.wait_until_protected("SZ[9]");

    let mut player = player.restart();
    player.wait_for("Restore");
    player.keys(&[Enter]);
    player.press(ctrl('s'));
    player.wait_for("Saved game.sgf");
    assert!(player.read("game.sgf").contains(";B[aa];W[bb];B[cc])"));
}

#[test]
fn a_match_that_cannot_be_kept_stays_open_and_is_saved_elsewhere() {
    let mut player = start();
    // No recovery file can be written where a file has the folder's name.
    player.file("recovery", "");
    player.choose("The computer");
    player.click("E5");
    player.press(ctrl('q'));
    player.choose("Continue next time");
    player.wait_for("The game was not saved");
    assert!(!player.has_exited);
    assert_eq!(player.focused().unwrap(), "Save as…");
    player.keys(&[Enter]);
    player.name_file("match");
    player.wait_until(|player| player.has_exited);
    assert!(player.read("match.sgf").contains("B[ee]"));
}

#[test]
fn enter_replaces_neither_a_changed_file_nor_another() {
    let mut player = open("(;SZ[9])");
    player.click("A9");
    player.file("game.sgf", "(;C[theirs])");
    player.press(ctrl('s'));
    player.wait_for("The file has changed");
    player.keys(&[Enter]);
    player.name_file("game.sgf");
    player.wait_for("Replace the file?");
    player.keys(&[Enter]);
    player.name_file("mine");
    player.wait_for("Saved mine.sgf");
    assert_eq!(player.read("game.sgf"), "(;C[theirs])");
}

#[test]
fn a_second_save_and_a_close_wait_for_the_first_save() {
    let mut player = open("(;SZ[9])");
    player.click("A9");
    player.press(ctrl('s'));
    player.click("B9");
    player.press(ctrl('s'));
    player.press(ctrl('w'));
    player.wait_until(|player| player.session().is_untouched());
    assert!(player.read("game.sgf").contains(";B[aa];W[ba])") && player.shows("The computer"));
}

#[test]
fn two_copies_keep_each_others_recent_files() {
    let mut first = start();
    let mut second = first.another();
    first.open("one.sgf", "(;)");
    first.wait_until(|first| first.read("settings.toml").contains("one.sgf"));
    second.open("two.sgf", "(;)");
    second.wait_until(|second| second.read("settings.toml").contains("two.sgf"));
    assert_eq!(
        first.another().settings().recent_files,
        [first.path("two.sgf"), first.path("one.sgf")]
    );
}

#[test]
fn files_that_cannot_be_opened_are_reported_together_and_the_others_open() {
    let mut player = start();
    let paths =
        vec![player.file("empty.sgf", ""), player.file("good.sgf", "(;)"), player.path("gone.sgf")];
    player.ask(FileTask::open(paths));
    player.wait_for("The file cannot be opened");
    assert!(
        player.mentions("empty.sgf: the file is empty")
            && player.mentions("gone.sgf: the file or its folder")
    );
    assert_eq!(player.frame.title(), "good.sgf – Igo");
}

#[test]
fn a_panic_leaves_the_last_move_in_the_recovery_file() {
    let mut player = open("(;SZ[9])");
    let other = player.another();
    player.click("C3");
    let crash = std::panic::AssertUnwindSafe(move || {
        let _window = player;
        panic!("on purpose");
    });
    assert!(std::panic::catch_unwind(crash).is_err());
    assert!(other.recovery_files()[0].ends_with(";B[cg])\n"));
}

#[test]
fn the_match_that_2aab97e_left_goes_on_with_its_clocks() {
    let mut first = start();
    first.wait(std::time::Duration::from_millis(50));
    fs::create_dir(first.path("recovery")).unwrap();
    let released = test_file("released/2aab97e/home/recovery/2846-651d3102a4c3f44a.sgf");
    fs::copy(released, first.path("recovery/left.sgf")).unwrap();
    let mut player = first.restart();
    player.wait_for("Continue the match?");
    player.keys(&[Enter]);

    let record = player.record();
    assert_eq!((record.games().len(), record.selected(), record.depth()), (2, 1, 2));
    let play = player.session().play().unwrap();
    let terms = play.terms();
    assert_eq!((&terms.black, &terms.white), (&Seat::Person, &Seat::Computer { level: 2 }));
    assert_eq!(terms.time, Some(TimeControl::Fischer { main: 600, increment: 10 }));
    let clocks = play.rules().clocks(Instant::now()).unwrap();
    assert_eq!(
        [clocks.black, clocks.white].map(|clock| clock.left().as_millis()),
        [609_532, 609_598]
    );

    player.choose("Continue");
    player.click("C3");
    assert!(player.sgf().contains(";W[ge];B[cg]BL[61"), "{}", player.sgf());
    player.wait_for_move(4);
}
