//! A clock runs only while its side can move.

use std::time::Duration;

use go_doc::{Color, Margin, Outcome};
use go_session::*;

use crate::driver::*;

/// With Black to move, and a minute on its clock.
fn under_way() -> Driver {
    let mut game = start(against_computer(Some(60)));
    game.click("E5");
    game.answer("C3");
    game
}

fn seconds_left(game: &Driver) -> u64 {
    game.session.play().unwrap().clocks().unwrap().black.left().as_secs()
}

#[test]
fn a_person_who_can_move_loses_on_time() {
    let mut game = under_way();
    game.pass_seconds(20);
    assert_eq!(seconds_left(&game), 40);
    game.send(Input::Go(Step::Back(1)));
    game.pass_seconds(41);
    assert_eq!(
        game.record().tree().info().outcome(),
        Some(Outcome::Win(Color::White, Margin::Time))
    );
}

#[test]
fn no_time_is_lost_behind_a_dialog_or_another_tab() {
    for attention in [Attention::Covered, Attention::Hidden] {
        let mut game = under_way();
        game.send(Input::Surroundings(Surroundings { attention, ..SURROUNDINGS }));
        game.pass_seconds(100);
        game.send(Input::Surroundings(SURROUNDINGS));
        game.pass_seconds(5);
        assert_eq!(seconds_left(&game), 55);
    }
}

#[test]
fn no_time_is_lost_by_looking_back_from_the_count() {
    let mut game = under_way();
    game.click("pass");
    game.answer("pass");
    assert!(matches!(game.session.activity(), Activity::Count(_)));
    game.send(Input::Go(Step::Back(1)));
    game.pass_seconds(100);
    assert_eq!(seconds_left(&game), 60);

    game.send(Input::Go(Step::Forward(1)));
    game.send(Input::Resume);
    game.pass_seconds(5);
    assert_eq!(seconds_left(&game), 55);
}

#[test]
fn no_time_is_lost_while_the_program_is_suspended() {
    let mut game = under_way();
    game.pass_seconds(5);
    game.now += Duration::from_secs(3600);
    game.click("G7");
    assert_eq!((game.record().depth(), seconds_left(&game)), (3, 55));
}

#[test]
fn a_recovered_loss_on_time_can_be_resumed() {
    let mut game = under_way();
    game.pass_seconds(61);
    let mut game = game.recovered();
    assert!(game.record().is_finished());
    game.send(Input::Resume);
    game.pass_seconds(10);
    game.click("G7");
    assert_eq!((game.record().tree().info().outcome(), game.record().depth()), (None, 3));
}
