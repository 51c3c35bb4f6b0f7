//! The window on what players bring: any text, records that leave things open, and old files.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Instant;

use go_app::AbandonedRecovery;
use go_library::{Library, Query};
use go_play::{Seat, TimeControl};
use iced::advanced::input_method;
use iced::widget::text_editor::{Action, Edit, Motion};

use super::*;
use crate::frame::library::{self, browsing};
use crate::panel;

const BOTH_WAYS: &str = "Good move\u{2029}שלום";

fn test_file(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests").join(name)
}

impl Player {
    fn draw(&mut self) {
        self.simulate(|window| _ = window.snapshot(&iced::Theme::Dark).unwrap());
    }

    fn shows(&mut self, text: &str) -> bool {
        let mut is_shown = false;
        self.simulate(|window| is_shown = window.find(text).is_ok());
        is_shown
    }

    fn edit_comment(&mut self, action: Action) {
        self.send(panel::Message::Comment(action).into());
    }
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
        let mut player = open(&format!("(;SZ[9]{}LB[ee:{text}]){text}", fields.concat()));
        let before = player.sgf();
        player.frame.settings.remember(Path::new(&text));
        player.frame.search = text.clone();
        player.frame.alert(text);
        player.draw();
        for command in [Command::Info, Command::Games, Command::Find, Command::OpenRecent] {
            player.send(Message::Run(command));
            player.draw();
            player.press(key(Named::Escape));
        }
        assert_eq!(player.sgf(), before);
    }
}

#[test]
fn a_comment_keeps_its_separators_through_typing_and_pasting() {
    let sgf = std::fs::read_to_string(test_file("cases/window/bidi-comment.sgf")).unwrap();
    let mut player = open(&sgf);
    player.edit_comment(Action::Edit(Edit::Insert('!')));
    player.edit_comment(Action::Move(Motion::DocumentEnd));
    player.edit_comment(Action::Edit(Edit::Paste(Arc::new(format!("\u{85}{BOTH_WAYS}")))));
    player.draw();
    assert_eq!(player.frame.table.record.node().comment, format!("!{BOTH_WAYS}\u{85}{BOTH_WAYS}"));
}

#[test]
fn a_field_takes_text_of_both_directions_and_keeps_what_it_had() {
    let mut player = open(&format!("(;SZ[9]PB[{BOTH_WAYS}])"));
    player.send(Message::Run(Command::Info));
    player.simulate(|window| {
        window.click(iced::widget::Id::from(crate::dialog::FIRST_FIELD)).unwrap();
        window.tap_key(Named::Home);
        window.simulate([Event::InputMethod(input_method::Event::Commit("א\u{2029}b".into()))]);
    });
    player.choose("OK");
    let name = player.frame.table.record.tree().info().get(Field::Name(Color::Black));
    assert_eq!(name.unwrap(), format!("א b{BOTH_WAYS}"));
}

#[test]
fn the_library_lists_a_name_of_both_directions() {
    let mut player = open("(;SZ[9])");
    let mut shelf = Library::open(&player.frame.home.library()).unwrap();
    shelf.import(&[test_file("cases/bidi-name.sgf")], |_| true, |_, _| ()).unwrap();
    let ids = shelf.find(&Query::default()).unwrap();
    player.press(ctrl('l'));
    let query = Box::new(player.frame.library.browser.query.clone());
    let rows = browsing::Message::Rows(ids.clone(), shelf.summaries(&ids).unwrap());
    for answer in [browsing::Message::Found(query, ids, vec![]), rows] {
        player.send(Message::Library(library::Message::Browse(answer)));
    }
    assert!(player.shows("Dan דן"));
}

#[test]
fn a_panic_leaves_the_last_move_in_the_recovery_file() {
    let mut player = open("(;SZ[9])");
    player.click("C3");
    let Player { frame, _home: folder } = player;
    let crash = std::panic::AssertUnwindSafe(move || {
        let _window = frame;
        panic!("on purpose");
    });
    assert!(std::panic::catch_unwind(crash).is_err());
    let files = go_app::list_folder(&folder.path().join("recovery"), &["sgf"]).unwrap();
    assert!(std::fs::read_to_string(&files[0].path).unwrap().ends_with(";B[cg])\n"));
}

#[test]
fn a_count_says_what_it_assumes() {
    let mut player = open("(;SZ[5]KM[3.75]AB[ca:ce]AW[da:de];B[];W[])");
    player.press(key(Named::End));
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
    assert!(player.status() == "No result" && player.sgf().contains("RE[Void]"));
}

#[test]
fn a_problem_with_no_marks_says_so() {
    for (mark, says_so) in [("", true), ("C[+]", false)] {
        let mut player = open(&format!("(;SZ[9]HA[2]AB[aa]AW[ba];B[cc]{mark})"));
        assert_eq!((player.signs("C7"), player.frame.table.document().depth()), (vec![], 0));
        player.press(ctrl('u'));
        assert_eq!(player.shows(Words::english().get(Text::ProblemUnmarked)), says_so);
    }
}

#[test]
fn the_match_that_2aab97e_left_goes_on_with_its_clocks() {
    let mut player = open("(;SZ[19])");
    let recovery = player._home.path().join("recovery");
    std::fs::create_dir(&recovery).unwrap();
    let released = test_file("released/2aab97e/home/recovery/2846-651d3102a4c3f44a.sgf");
    std::fs::copy(released, recovery.join("left.sgf")).unwrap();
    let opened = AbandonedRecovery::claim_all(&player.frame.home)[0].open().unwrap();
    player.frame.present(opened);

    let (record, contest) =
        (&player.frame.table.record, player.frame.table.contest.as_ref().unwrap());
    assert_eq!((record.games().len(), record.selected(), record.depth()), (2, 1, 2));
    let terms = contest.terms();
    assert_eq!((&terms.black, &terms.white), (&Seat::Person, &Seat::Computer { level: 2 }));
    assert_eq!(terms.time, Some(TimeControl::Fischer { main: 600, increment: 10 }));
    let clocks = contest.clocks(Instant::now()).unwrap();
    assert_eq!(
        [clocks.black, clocks.white].map(|clock| clock.left().as_millis()),
        [609_532, 609_598]
    );

    player.send(Message::Nothing);
    player.choose("Continue");
    player.click("C3");
    assert!(player.sgf().contains(";W[ge];B[cg]BL[61"), "{}", player.sgf());
    assert!(player.frame.matches.is_thinking());
}
