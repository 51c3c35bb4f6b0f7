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

fn judge(driver: &mut Driver, lost: f32, lead: f32) {
    let loss = Loss { points: Some(lost), win_rate: 0.0 };
    let judgement = Judgement { loss, lead: Some(lead), ..Judgement::default() };
    let check = driver.request(|work| matches!(work, Work::Cost(_))).unwrap();
    driver.report(check, Report::Cost(Box::new(judgement)));
}

fn advice(driver: &Driver) -> Option<PassAdvice> {
    driver.session.play().unwrap().pass_advice()
}

#[test]
fn after_the_computers_pass_the_advice_follows_what_passing_would_cost() {
    use PassAdvice::*;
    for (lost, lead, expected) in
        [(0.5, 3.0, TimeToPass), (4.0, 3.0, NotYet), (4.0, 70.0, TimeToPass)]
    {
        let mut driver = after_a_pass(true);
        judge(&mut driver, lost, lead);
        assert_eq!(advice(&driver), Some(expected));
        assert!(driver.session.wanted().is_empty() && driver.sgf().ends_with(";B[ee];W[])"));
        driver.click("G7");
        assert_eq!(advice(&driver), None);
    }
}

#[test]
fn a_game_that_was_over_stays_so_while_the_computer_only_passes() {
    let mut driver = after_a_pass(true);
    judge(&mut driver, 0.0, 0.0);
    driver.click("G7");
    judge(&mut driver, 0.0, 0.0);
    driver.answer("pass");
    judge(&mut driver, 4.0, 0.0);
    assert_eq!(advice(&driver), Some(PassAdvice::TimeToPass));
}

#[test]
fn on_a_full_board_it_is_time_to_pass_once_the_engine_would() {
    for (best, expected) in [("pass", Some(PassAdvice::TimeToPass)), ("A1", None)] {
        let mut setup = against_computer(None);
        setup.tree = document("(;SZ[9]AB[da:di][ca:ci]AW[ea:ei]PL[B])").tree().clone();
        let mut driver = start(setup);
        driver.send(Input::Surroundings(Surroundings { is_teaching: true, ..SURROUNDINGS }));
        let look = driver.request(|work| matches!(work, Work::Hint(_))).unwrap();
        driver.report(look, Report::Move(driver.action(best).into()));
        assert_eq!(advice(&driver), expected);
    }
}

#[test]
fn nothing_is_asked_early_in_a_game_or_outside_a_teaching_game() {
    assert!(after_a_pass(false).session.wanted().is_empty());
    let mut driver = start(against_computer(None));
    driver.send(Input::Surroundings(Surroundings { is_teaching: true, ..SURROUNDINGS }));
    assert!(driver.session.wanted().is_empty());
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
