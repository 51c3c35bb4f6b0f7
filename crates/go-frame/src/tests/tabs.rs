//! Several documents at once.

use go_app::Setting;
use go_doc::Size;
use iced::keyboard::key::Named::*;

use super::harness::{Player, open, start, start_with_settings};
use crate::dialog::DOUBLE_CLICK;
use crate::intent::{FileTask, Purpose};
use crate::shortcut::{NEXT_TAB, PREVIOUS_TAB, ctrl};

fn next_tab(player: &mut Player) {
    player.press(NEXT_TAB);
}

#[test]
fn whatever_would_drop_moves_opens_a_tab_and_asks_nothing() {
    let ways: [fn(&mut Player); 4] = [
        |player| player.press(ctrl('b')),
        |player| {
            player.press(ctrl('n'));
            player.keys(&[Enter]);
        },
        |player| player.open("other.sgf", "(;SZ[9])"),
        |player| player.keys(&[F10, ArrowLeft, ArrowLeft, ArrowLeft, ArrowDown, Enter]),
    ];
    for way in ways {
        let mut player = start();
        way(&mut player);
        assert_eq!(player.tab_count(), 1, "an untouched board is replaced");

        let mut player = start();
        player.click("D4");
        way(&mut player);
        assert_eq!(player.tab_count(), 2);
        next_tab(&mut player);
        assert!(player.sgf().ends_with(";B[dp])"));
    }
}

#[test]
fn tabs_are_chosen_and_closed_by_name_and_one_takes_no_room() {
    let mut player = open("(;SZ[9])");
    assert!(!player.shows("game.sgf"));
    player.open("other.sgf", "(;SZ[13])");
    player.choose("game.sgf");
    assert_eq!(player.record().tree().size(), Size::NINE);
    player.choose("Close tab");
    assert_eq!((player.tab_count(), player.record().tree().size()), (1, Size::NINE));
    player.press(ctrl('w'));
    assert!(player.session().is_untouched() && player.shows("The computer"));
}

#[test]
fn a_file_that_is_open_is_brought_to_the_front_with_its_edits() {
    let mut player = open("(;SZ[9])");
    player.click("A9");
    player.press(ctrl('b'));
    player.ask(FileTask::open(vec![player.path("game.sgf")]));
    player.wait_until(|player| player.frame.title() == "*game.sgf – Igo");
    assert_eq!((player.tab_count(), player.sgf().as_str()), (2, "(;SZ[9];B[aa])"));
}

#[test]
fn tried_moves_are_not_dropped_unasked() {
    let mut player = open("(;SZ[19])");
    player.press(ctrl('t'));
    player.click("D4");
    player.press(ctrl('w'));
    player.keys(&[Enter]);
    assert!(player.session().workspace().has_tried_moves(), "Enter neither keeps nor drops them");
    player.press(ctrl('w'));
    player.wait(DOUBLE_CLICK);
    player.choose("Keep");
    assert!(player.sgf() == "(;SZ[19];B[dp])" && player.shows("Save this game first?"));
}

#[test]
fn slow_files_and_pastes_land_in_the_tab_that_asked() {
    let mut player = open("(;SZ[9];B[aa])");
    player.clipboard = Some("(;SZ[9];W[bb])".into());
    player.press(ctrl('v').shift());
    player.keys(&[Home]);
    player.ask(FileTask::Use(
        Purpose::AddGames(player.session().id()),
        player.file("more.sgf", "(;SZ[5])"),
    ));
    player.press(ctrl('b'));
    player.wait_until(|player| {
        let first = player.frame.tabs().sessions()[0].record();
        first.games().len() == 2 && first.games()[0].main_line().count() == 3
    });
    assert!(player.session().is_untouched());
    next_tab(&mut player);
    assert_eq!(player.sgf(), "(;SZ[9];B[aa];W[bb])(;SZ[5])");
}

#[test]
fn a_match_and_a_review_go_on_behind_another_tab_and_analysis_does_not() {
    let mut player = start();
    player.choose("The computer");
    player.click("E5");
    player.open("game.sgf", "(;SZ[9];B[ee];W[aa])");
    player.keys(&[F5, Space]);
    player.press(ctrl('b'));
    player.wait_until(|player| {
        let sessions = player.frame.tabs().sessions();
        sessions[0].record().depth() == 2
            && go_study::review::has_review(sessions[1].record().tree())
    });
    let analysed = player.frame.tabs().sessions()[1];
    assert!(analysed.analysis().finding().is_none() && analysed.wanted().is_empty());
    player.press(PREVIOUS_TAB);
    player.wait_until(|player| player.session().analysis().finding().is_some());
}

#[test]
fn quitting_asks_about_each_tab_and_closes_none_until_all_have_an_answer() {
    let mut player = open("(;SZ[9])");
    player.click("A9");
    player.press(ctrl('b'));
    player.click("D4");
    player.press(ctrl('q'));
    player.choose("Don’t save");
    player.choose("Cancel");
    assert_eq!(player.tab_count(), 2);

    player.press(ctrl('q'));
    player.choose("Save");
    player.wait_until(|player| player.mentions("Go 19×19 has changes"));
    player.wait(DOUBLE_CLICK);
    player.choose("Don’t save");
    player.wait_until(|player| player.has_exited);
    assert!(player.read("game.sgf").contains("B[aa]") && player.recovery_files().is_empty());
}

#[test]
fn each_tab_comes_back_after_a_crash_in_its_place() {
    let mut player = open("(;SZ[9];B[aa])");
    player.press(ctrl('b'));
    player.click("D4");
    player.wait_until(|player| player.recovery_files().len() == 2);
    player.wait_until_protected("B[dp]");

    let mut player = player.restart();
    player.wait_for("Restore unsaved work?");
    assert!(player.mentions("game.sgf, up to move 1\nGo 19×19, up to move 1"));
    player.keys(&[Enter]);
    assert_eq!((player.tab_count(), player.frame.title().as_str()), (2, "*Igo"));
    next_tab(&mut player);
    assert_eq!(player.frame.title(), "game.sgf – Igo");
}

#[test]
fn a_double_click_drops_the_moves_of_one_tab_only() {
    let mut player = start();
    player.click("D4");
    player.press(ctrl('b'));
    player.click("D4");
    player.press(ctrl('q'));
    let started = std::time::Instant::now();
    player.choose("Don’t save");
    player.choose("Don’t save");
    let was_double = started.elapsed() < DOUBLE_CLICK;
    assert!(player.shows("Save this game first?") || !was_double);
}

#[test]
fn a_tab_whose_file_another_saves_over_has_unsaved_work() {
    let mut player = open("(;SZ[9];B[aa])");
    player.press(ctrl('b'));
    player.click("D4");
    player.press(ctrl('s'));
    player.name_file("game.sgf");
    player.wait_for("Replace the file?");
    player.choose("Replace");
    player.wait_for("Saved game.sgf");
    next_tab(&mut player);
    assert!(player.session().needs_saving() && player.session().file().source.is_none());
    assert_eq!(player.sgf(), "(;SZ[9];B[aa])");
}

#[test]
fn a_file_that_has_gone_since_the_crash_is_named() {
    let mut player = open("(;SZ[9];B[aa])");
    player.press(ctrl('b'));
    player.click("D4");
    player.wait_until(|player| player.recovery_files().len() == 2);
    std::fs::remove_file(player.path("game.sgf")).unwrap();
    let mut player = player.restart();
    player.wait_for("Restore unsaved work?");
    player.choose("Restore");
    assert!(player.mentions("game.sgf was open when Igo last ended"));
}

#[test]
fn an_engine_that_fails_behind_another_tab_is_reported_and_its_command_can_be_corrected() {
    let mut player = start_with_settings("engines = ['no-such-engine']\nengine_names = ['Rival']");
    player.press(ctrl('n'));
    player.choose("Engine");
    player.choose("Rival");
    player.choose("Start");
    player.click("D4");
    player.press(ctrl('b'));
    player.wait_until(|player| player.mentions("The engine failed in another tab"));

    let mut engines = player.settings().outside_engines();
    // This one starts, and so fails in another way.
    engines[0].command = format!("\"{}\" --version", std::env::current_exe().unwrap().display());
    player.ask(Setting::Engines(engines));
    next_tab(&mut player);
    player.choose("Retry");
    player.wait_until(|player| player.mentions("Rival stopped"));
}

#[test]
fn a_record_from_outside_waits_for_the_dialog_and_has_one_tab_by_any_path() {
    let mut player = start();
    player.click("D4");
    let file = player.file("game.sgf", "(;SZ[9];B[ee])");
    let arrive = |path| crate::chrome::asked(crate::chrome::Request::Open(vec![path]));
    player.press(ctrl('i'));
    player.send(arrive(file));
    player.wait(std::time::Duration::from_millis(200));
    assert_eq!(player.tab_count(), 1);
    player.choose("Cancel");
    player.wait_until(|player| player.tab_count() == 2);

    player.click("C3");
    next_tab(&mut player);
    std::fs::create_dir(player.path("folder")).unwrap();
    player.send(arrive(player.path("folder/../game.sgf")));
    player.wait_until(|player| player.session().file().source.is_some());
    assert!(player.tab_count() == 2 && player.sgf().ends_with(";W[cg])"));
}
