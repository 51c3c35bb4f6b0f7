//! What the teaching game says about passing.

use go_session::*;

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
