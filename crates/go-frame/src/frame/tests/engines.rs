//! Matches, lessons and analysis.

use go_doc::Color;
use iced::keyboard::key::Named;

use super::{Player, open};
use crate::command::Command;
use crate::frame::{Message, analysis};
use crate::shortcut::{ctrl, key};
use crate::table::Mode;

#[test]
fn playing_again_keeps_the_last_game_and_runs_the_tally() {
    let mut player = open("(;SZ[19])");
    player.press(ctrl('n'));
    ["Tic-tac-toe", "Swap sides", "Person", "Start"]
        .into_iter()
        .for_each(|label| player.choose(label));
    for _ in 0..2 {
        player.click("A1 A2 B1 B2 C1");
        assert_eq!(player.status(), "X wins");
        player.choose("Play again");
    }
    assert_eq!(player.frame.table.record.games().len(), 3);
    player.simulate(|window| _ = window.find("X 2  ·  O 0  ·  draws 0").unwrap());
}

#[test]
fn a_person_cannot_move_for_the_computer_and_the_choice_is_remembered() {
    let mut player = open("(;SZ[19])");
    player.press(ctrl('n'));
    ["Gomoku", "Start"].into_iter().for_each(|label| player.choose(label));
    player.press(ctrl('n'));
    player.press(key(Named::Enter));
    player.click("H8 H9");
    assert_eq!(player.frame.table.record.line().len(), 2);
    assert!(player.frame.matches.is_thinking());
    player.press(key(Named::Backspace));
    assert!(!player.frame.matches.is_thinking());
}

#[test]
fn the_lessons_leave_the_record_alone_and_end_in_a_game_at_level_1() {
    let mut player = open("(;SZ[19])");
    player.choose("Learn the rules");
    player.click("A1");
    player.choose("Retry");
    player.click("C4");
    (1..10).for_each(|_| player.choose("Next lesson"));
    assert_eq!(
        (player.frame.table.lesson, player.frame.table.record.is_modified()),
        (Some(9), false)
    );
    player.choose("Play your first game");
    assert!(player.sgf().contains("SZ[9]") && player.sgf().contains("PW[Igo (Level 1)]"));
    assert!(player.frame.settings.mark_atari && player.frame.table.is_playing());
}

#[test]
fn chains_in_atari_are_marked_when_asked() {
    let mut player = open("(;SZ[5]AB[aa][ba][ee]AW[ab][bb])");
    assert_eq!(player.signs("A5"), []);
    player.send(Message::Run(Command::MarkAtari));
    assert_eq!(["A5", "B5", "A4", "E1"].map(|at| player.signs(at).len()), [1, 1, 0, 0]);
}

#[test]
fn playing_on_gives_the_person_the_move_and_drops_the_old_players() {
    let mut player = open("(;SZ[9]KM[5.5]PB[Ann]PW[Bob]RE[B+R];B[cc]C[a remark];W[gg];B[cg])");
    player.frame.table.record.go_to_move(1);
    player.send(Message::Run(Command::PlayOn));
    player.choose("Start");
    let sgf = player.sgf();
    assert!(
        sgf.contains("KM[5.5]") && sgf.contains("PB[Igo (Level 3)]") && sgf.ends_with(";B[cc])"),
        "{sgf}"
    );
    assert!(!sgf.contains("Bob") && !sgf.contains("RE[") && player.frame.table.is_playing());
}

#[test]
fn a_late_word_on_dead_stones_does_not_undo_the_players_own() {
    let mut player = open("(;SZ[5]AB[aa]AW[ee])");
    player.press(ctrl('k'));
    player.click("A5");
    let (position, white) = (player.frame.table.record.position().clone(), player.point("E1"));
    player.send(Message::Analysis(analysis::Message::DeadStones(Box::new(position), vec![white])));
    assert!(matches!(player.frame.table.mode(), Mode::Count(count) if !count.is_dead(white)));
}

fn analysis_with(player: &Player, line: &str) -> go_play::Analysis {
    let line: Vec<_> = line.split(' ').map(|at| go_doc::Action::Place(player.point(at))).collect();
    let (turn, lead) = (player.frame.table.document().position().turn(), Some(0.0));
    let best = go_play::Candidate {
        action: line[0],
        deviation: None,
        visits: 9,
        win_rate: 0.5,
        lead,
        prior: 1.0,
        line,
    };
    go_play::Analysis {
        turn,
        visits: 10,
        win_rate: 0.5,
        lead,
        candidates: vec![best],
        ownership: vec![],
    }
}

#[test]
fn an_added_line_never_lengthens_a_finished_game() {
    use analysis::{Finding, Message::Found, View};
    let sgf = "(;SZ[9]RE[W+R];B[cc];W[gg])";
    let mut player = open(sgf);
    player.frame.table.record.go_to_move(1);
    player.press(key(Named::Space));
    let record = &player.frame.table.record;
    let position =
        go_study::review::KeyedConditions::of(record.tree()).key(record.position(), Color::White);
    let finding = Finding::Go(analysis_with(&player, "G3 C3 G7"));
    player.send(Message::Analysis(Found((position, None, View::Moves), finding, true)));
    player.press(ctrl('a'));
    assert_eq!((player.sgf().as_str(), player.frame.table.document().line().len()), (sgf, 5));
}
