//! What the teaching game offers back, and what it says about passing.

use go_session::*;
use go_study::Judgement;
use go_study::review::Loss;

use crate::driver::*;

/// The person has made a move, and the computer has passed.
fn after_a_pass(is_teaching: bool) -> Driver {
    let mut driver = start(against_computer(None));
    driver.click("E5");
    driver.answer("pass");
    driver.send(Input::Surroundings(Surroundings { is_teaching, ..SURROUNDINGS }));
    driver
}

fn look(driver: &Driver) -> Option<go_play::RequestId> {
    driver.request(|work| matches!(work, Work::Hint(_)))
}

#[test]
fn the_pupil_hears_whether_to_pass_until_the_next_move() {
    for (best, advice) in [("pass", PassAdvice::TimeToPass), ("C3", PassAdvice::NotYet)] {
        let mut driver = after_a_pass(true);
        driver.report(look(&driver).unwrap(), Report::Move(driver.action(best).into()));
        assert_eq!(driver.session.play().unwrap().pass_advice(), Some(advice));
        assert!(look(&driver).is_none() && driver.sgf().ends_with(";B[ee];W[])"));
        driver.click("G7");
        assert_eq!(driver.session.play().unwrap().pass_advice(), None);
    }
}

#[test]
fn nothing_is_asked_early_in_a_game_or_outside_a_teaching_game() {
    assert!(look(&after_a_pass(false)).is_none());
    let mut driver = start(against_computer(None));
    driver.send(Input::Surroundings(Surroundings { is_teaching: true, ..SURROUNDINGS }));
    assert!(look(&driver).is_none());
}

#[test]
fn a_game_that_was_over_stays_so_while_the_computer_only_passes() {
    for (reply, advice) in [("pass", Some(PassAdvice::TimeToPass)), ("C7", None)] {
        let mut driver = after_a_pass(true);
        driver.report(look(&driver).unwrap(), Report::Move(driver.action("pass").into()));
        driver.click("G7");
        judge(&mut driver, 0.0, 0.0);
        driver.answer(reply);
        if let Some(id) = look(&driver) {
            driver.report(id, Report::Move(driver.action("C3").into()));
        }
        assert_eq!(driver.session.play().unwrap().pass_advice(), advice);
    }
}

fn judge(driver: &mut Driver, lost: f32, lead: f32) {
    let loss = Loss { points: Some(lost), win_rate: 0.0 };
    let judgement = Judgement { loss, lead: Some(lead), ..Judgement::default() };
    let check = driver.request(|work| matches!(work, Work::Cost(_))).unwrap();
    driver.report(check, Report::Cost(Box::new(judgement)));
}

#[test]
fn a_pupil_who_is_far_ahead_is_stopped_only_for_a_great_loss() {
    for (lost, lead, is_stopped) in [(9.0, -20.0, true), (9.0, 40.0, false), (25.0, 24.0, true)] {
        let mut driver = after_a_pass(true);
        driver.click("G7");
        judge(&mut driver, lost, lead);
        assert_eq!(driver.move_request().is_none(), is_stopped, "{lost} {lead}");
    }
}
