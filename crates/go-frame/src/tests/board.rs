//! Playing, counting and editing on the board.

use std::time::Duration;

use go_app::{MoveNumbers, Switch};
use go_doc::{Color, Mark};
use go_session::{Activity, Input, Mode, Tool};
use go_view::{BoardEvent, Sign};
use iced::keyboard::key::Named::*;
use iced::{Event, Point, touch};

use super::harness::{open, start, start_with_settings};
use crate::command::{Command, ViewCommand};
use crate::intent::Intent;
use crate::shortcut::{ctrl, key};

#[test]
fn a_refusal_gives_its_reason_and_the_ko_is_marked() {
    let mut player = open("(;SZ[5]AB[ab][ba][bc]AW[bb][ca][cc][db])");
    player.click("C4 B4");
    assert!(player.shows("Ko: play elsewhere first"));
    assert_eq!((player.signs("B4"), player.signs("C4")), (vec![Sign::Ko], vec![Sign::LastMove]));
    player.on_board(BoardEvent::Hover(Some(player.point("B4"))));
    assert_eq!(player.spot("B4").stone, None);
}

#[test]
fn two_passes_start_the_count_and_resuming_takes_two_more() {
    let mut player = open("(;SZ[5]KM[0.5];B[cc])");
    player.press(ctrl('p'));
    assert!(player.shows("White passed. A second pass ends play."));
    player.press(ctrl('p'));
    player.choose("Resume play");
    player.press(ctrl('p'));
    assert!(matches!(player.session().activity(), Activity::Record));
    player.press(ctrl('p'));
    player.choose("Accept result");
    assert!(player.shows("Black wins by 23.5 points"));
    player.click("A1");
    assert!(player.mentions("The game is over"));
}

#[test]
fn a_tap_places_a_stone_and_a_swipe_does_not() {
    let mut player = open("(;SZ[19])");
    let id = touch::Finger(1);
    let centre = Point::new(383.0, 450.0);
    for lifted in [Point::new(600.0, 450.0), centre] {
        assert_eq!(player.sgf(), "(;SZ[19])");
        let events = [
            touch::Event::FingerPressed { id, position: centre },
            touch::Event::FingerLifted { id, position: lifted },
        ];
        player.simulate(&events.map(Event::Touch));
    }
    assert_eq!(player.sgf(), "(;SZ[19];B[jj])");
}

#[test]
fn confirming_takes_a_second_tap_on_the_same_point() {
    let mut player = start_with_settings("confirm_moves = true");
    player.click("A19 B19");
    assert_eq!(player.record().depth(), 0);
    player.click("B19");
    assert!(player.sgf().ends_with(";B[ba])"));
}

#[test]
fn the_toolbars_arrows_step_once_for_a_click_and_repeat_while_held() {
    let mut player = open("(;;B[aa];W[ca];B[ea];W[ga])");
    player.choose("Back");
    player.choose("Back");
    player.choose("Forward");
    assert_eq!(player.record().depth(), 3);
    let back = player.find("Back");
    player.hold_at(back.center());
    for seconds in 1..=2 {
        player.redraw_after(Duration::from_secs(seconds));
    }
    assert_eq!(player.record().depth(), 0);
}

#[test]
fn either_half_of_the_switch_toggles_the_size() {
    let mut player = start();
    for (half, lines) in [("19", 13), ("19", 19), ("13", 13), ("13", 19), ("9", 9), ("13", 13)] {
        player.choose(half);
        assert_eq!((player.record().tree().size().width(), player.tab_count()), (lines, 1));
    }
}

#[test]
fn tried_moves_change_the_record_only_when_kept() {
    let mut player = open("(;SZ[9];B[aa])");
    for (button, expected) in
        [("Back to the game", "(;SZ[9];B[aa])"), ("Keep", "(;SZ[9];B[aa];W[ba];B[ca])")]
    {
        player.press(ctrl('t'));
        player.click("B9 C9");
        assert!(!player.record().is_modified());
        player.choose(button);
        assert_eq!(player.sgf(), expected);
    }
    player.press(ctrl('z'));
    assert_eq!(player.sgf(), "(;SZ[9];B[aa])");
}

#[test]
fn each_tool_makes_its_mark_and_takes_it_away_again() {
    let cases = [
        (Tool::Stone(Color::White), "A9", "AW[aa]"),
        (Tool::Shape(Mark::Triangle), "A9", "TR[aa]"),
        (Tool::Letter, "A9 B9", "LB[aa:A][ba:B]"),
        (Tool::Number, "A9", "LB[aa:1]"),
        (Tool::Line { arrow: true }, "C7 A9", "AR[cc:aa]"),
    ];
    let mut player = open("(;SZ[9])");
    for (tool, clicks, property) in cases {
        player.ask(Intent::send(player.session().id(), Input::Begin(Mode::Edit(tool))));
        player.click(clicks);
        assert_eq!(player.sgf(), format!("(;SZ[9]{property})"));
        player.click(clicks);
        assert_eq!(player.sgf(), "(;SZ[9])");
    }
}

#[test]
fn a_variation_is_numbered_from_its_start() {
    let mut player = open("(;SZ[9];B[aa](;W[bb])(;W[cc];B[dd]))");
    player.keys(&[End, ArrowDown, End]);
    player.ask(Command::from(ViewCommand::Numbers(MoveNumbers::Variation)));
    assert_eq!(
        (player.signs("A9"), player.signs("D6")),
        (vec![], vec![Sign::Number { number: 2, is_last: true }])
    );
}

#[test]
fn dead_stones_stay_marked_after_a_look_back() {
    let mut player = open("(;SZ[5];B[cc];W[aa];B[];W[])");
    player.wait_until(|player| player.signs("A5") == [Sign::Mark(Mark::Territory(Color::Black))]);
    player.click("A5 C3");
    player.keys(&[ArrowLeft, ArrowRight]);
    assert_eq!(player.signs("A5"), []);
    assert_eq!(player.signs("C3"), [Sign::Mark(Mark::Territory(Color::White))]);
}

#[test]
fn a_forbidden_point_is_marked_and_refused_with_its_reason() {
    let mut player = open("(;GM[4]RU[Renju]AB[hg][ig][gh][gi])");
    assert_eq!(player.signs("G9"), [Sign::Forbidden]);
    player.click("G9");
    assert!(player.shows("Forbidden: Black may not make two open threes at once"));
}

#[test]
fn chains_in_atari_are_marked_when_asked() {
    let mut player = open("(;SZ[5]AB[aa][ba][ee]AW[ab][bb])");
    assert_eq!(player.signs("A5"), []);
    player.ask(Command::from(ViewCommand::Switch(Switch::MarkAtari)));
    assert_eq!(["A5", "B5", "A4", "E1"].map(|at| player.signs(at).len()), [1, 1, 0, 0]);
}

#[test]
fn the_keyboard_cursor_places_stones() {
    let mut player = open("(;SZ[9])");
    for shortcut in [key(Tab), key(ArrowLeft).shift(), key(ArrowUp).shift(), key(Enter)] {
        player.press(shortcut);
    }
    assert_eq!(player.sgf(), "(;SZ[9];B[dd])");
}
