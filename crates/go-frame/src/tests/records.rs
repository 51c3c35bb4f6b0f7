//! The window on what players bring: any text, and records that leave things open.

use std::sync::Arc;

use go_app::Setting;
use go_doc::{Color, Field};
use go_library::Library;
use go_view::Sign;
use iced::Event;
use iced::advanced::input_method;
use iced::keyboard::key::Named::*;
use iced::widget::text_editor::{Action, Edit, Motion};

use super::harness::{Player, open, start, test_file};
use crate::frame::Message;
use crate::intent::Intent;
use crate::shortcut::ctrl;
use crate::tab::PanelMessage;

const BOTH_WAYS: &str = "Good move\u{2029}שלום";

fn edit_comment(player: &mut Player, action: Action) {
    player.send(Message::Tab((player.session().id(), PanelMessage::Comment(action).into())));
}

fn commit(player: &mut Player, text: &str) {
    player.simulate(&[Event::InputMethod(input_method::Event::Commit(text.into()))]);
}

/// Any characters, with both directions and the separators made likely.
fn any_text(random: &mut fastrand::Rng) -> String {
    let likely: Vec<char> =
        "aZ אשع漢\n\u{1C}\u{1D}\u{1E}\u{85}\u{2028}\u{2029}\u{202E}\u{2067}".chars().collect();
    let mut character = || match random.u8(..4) {
        0 => random.char(' '..=char::MAX),
        _ => likely[random.usize(..likely.len())],
    };
    (0..24).map(|_| character()).filter(|c| !matches!(c, ']' | '\\')).collect()
}

#[test]
fn any_text_is_shown_everywhere_and_stays_whole() {
    let mut random = fastrand::Rng::with_seed(12);
    for text in [BOTH_WAYS.into()].into_iter().chain((0..6).map(|_| any_text(&mut random))) {
        let fields = ["PB", "PW", "BR", "RE", "KM", "DT", "GN", "GC", "C"]
            .map(|name| format!("{name}[{text}]"));
        let mut player = open("(;)");
        player.clipboard = Some(format!("(;SZ[9]{}LB[ee:{text}]){text}", fields.concat()));
        player.press(ctrl('v'));
        player.wait_until(|player| player.tab_count() == 2);
        let before = player.sgf();
        player.ask(Setting::RecentFile(text.clone().into()));
        player.ask(Intent::alert(&text).then(Intent::Warn(text.clone())));
        player.draw();
        for shortcut in [ctrl('i'), ctrl('j'), ctrl('f'), ctrl('o').shift(), ctrl('w')] {
            player.press(shortcut);
            commit(&mut player, &text);
            player.draw();
            player.keys(&[Escape]);
        }
        assert_eq!(player.sgf(), before);
        player.press(ctrl('b'));
        player.draw();
    }
}

#[test]
fn a_comment_keeps_its_separators_through_typing_and_pasting() {
    let sgf = std::fs::read_to_string(test_file("cases/window/bidi-comment.sgf")).unwrap();
    let mut player = open(&sgf);
    edit_comment(&mut player, Action::Edit(Edit::Insert('!')));
    edit_comment(&mut player, Action::Move(Motion::DocumentEnd));
    edit_comment(&mut player, Action::Edit(Edit::Paste(Arc::new(format!("\u{85}{BOTH_WAYS}")))));
    player.draw();
    assert_eq!(player.record().node().comment, format!("!{BOTH_WAYS}\u{85}{BOTH_WAYS}"));
}

#[test]
fn a_field_takes_text_of_both_directions_and_keeps_what_it_had() {
    let mut player = open(&format!("(;SZ[9]PB[{BOTH_WAYS}])"));
    player.press(ctrl('i'));
    player.keys(&[Home]);
    commit(&mut player, "א\u{2029}b");
    player.choose("OK");
    let name = player.record().tree().info().get(Field::Name(Color::Black));
    assert_eq!(name.unwrap(), format!("א b{BOTH_WAYS}"));
}

#[test]
fn the_library_lists_a_name_of_both_directions() {
    let mut player = start();
    let mut library = Library::open(&player.path("library.sqlite")).unwrap();
    library.import(&[test_file("cases/bidi-name.sgf")], |_| true, |_, _| ()).unwrap();
    player.press(ctrl('l'));
    player.wait_for("Dan דן");
    player.draw();
}

#[test]
fn a_doubtful_komi_is_put_right_with_one_click() {
    let mut player = open("(;KM[0]RU[Chinese]AP[foxwq])");
    player.choose("Set komi to 7.5");
    assert_eq!(player.record().tree().info().komi(), Some(7.5));
}

#[test]
fn an_illegal_move_is_shown_and_flagged() {
    let mut player = open("(;SZ[9];B[aa];W[aa];B[bb])");
    player.choose("Show");
    assert!(player.mentions("This recorded move is illegal. Occupied"));
    assert_eq!(player.signs("A9"), [Sign::LastMove, Sign::Illegal]);
}

#[test]
fn a_count_says_what_it_assumes() {
    let mut player = open("(;SZ[5]KM[3.75]AB[ca:ce]AW[da:de];B[];W[])");
    player.keys(&[End]);
    assert!(player.shows("White wins by 2.5 points"));
    assert!(player.shows(
        "No rules are recorded: Chinese assumed.\nThe komi is in stones, and counts as 7.5 points."
    ));
}

#[test]
fn a_triple_ko_can_end_with_no_result() {
    let stones =
        "AB[ba][ab][bc][fa][eb][fc][gb][ja][ib][jc]AW[ca][bb][db][cc][ga][hb][gc][ka][jb][lb][kc]";
    let mut player = open(&format!("(;SZ[12:3]RU[Korean]KM[6.5]{stones})"));
    player.click("C2 F2 L2 B2 G2");
    assert!(!player.shows("End with no result"));
    player.click("K2");
    player.choose("End with no result");
    assert!(player.shows("No result") && player.sgf().contains("RE[Void]"));
}

#[test]
fn a_problem_with_no_marks_says_so() {
    for (mark, says_so) in [("", true), ("C[+]", false)] {
        let mut player = open(&format!("(;SZ[9]HA[2]AB[aa]AW[ba];B[cc]{mark})"));
        assert_eq!((player.signs("C7"), player.record().depth()), (vec![], 0));
        player.press(ctrl('u'));
        assert_eq!(player.mentions("This file marks no answer"), says_so);
    }
}

#[test]
fn a_comment_stays_whole_when_the_computer_moves_in_the_middle_of_it() {
    let mut player = start();
    player.choose("The computer");
    player.click("E5");
    edit_comment(&mut player, Action::Edit(Edit::Insert('a')));
    player.wait_for_move(2);
    edit_comment(&mut player, Action::Edit(Edit::Insert('b')));
    assert!(player.sgf().contains(";B[ee]C[ab];W["), "{}", player.sgf());
    assert_eq!(player.record().depth(), 2);
}
