use std::time::Duration;

use go_play::{Clock, TimeControl};

/// The seconds and the overtime count on the face after moves of these lengths.
fn after_moves(control: TimeControl, moves: &[u64]) -> (u64, Option<u32>) {
    let spend = |clock: Clock, &seconds: &u64| clock.after(Duration::from_secs(seconds)).pressed();
    let clock = moves.iter().fold(Clock::new(control), spend);
    (clock.left().as_secs(), clock.overtime())
}

#[test]
fn absolute_and_fischer() {
    assert_eq!(after_moves(TimeControl::Absolute { main: 60 }, &[20, 30]), (10, None));
    let fischer = TimeControl::Fischer { main: 60, increment: 10 };
    assert_eq!(after_moves(fischer, &[5, 30]), (45, None));
    assert_eq!(after_moves(fischer, &[61]), (0, None), "a fallen flag gets no increment");
}

#[test]
fn byo_yomi_uses_up_only_whole_periods() {
    let control = TimeControl::ByoYomi { main: 60, period: 30, periods: 3 };
    assert_eq!(after_moves(control, &[80, 29]), (30, Some(3)));
    assert_eq!(after_moves(control, &[125]), (30, Some(1)));
    assert_eq!(after_moves(control, &[125, 30]).0, 0);
    assert_eq!(
        after_moves(TimeControl::ByoYomi { main: 0, period: 5, periods: 1 }, &[]),
        (5, Some(1))
    );
}

#[test]
fn a_canadian_period_begins_again_after_its_moves() {
    let control = TimeControl::Canadian { main: 10, period: 60, moves: 3 };
    assert_eq!(after_moves(control, &[20, 20]), (30, Some(1)));
    assert_eq!(after_moves(control, &[20, 20, 29]), (60, Some(3)));
    assert_eq!(after_moves(control, &[20, 20, 31]).0, 0);
}

#[test]
fn a_computer_that_keeps_to_its_budget_never_runs_out() {
    let controls = [
        TimeControl::Absolute { main: 60 },
        TimeControl::Fischer { main: 1, increment: 1 },
        TimeControl::ByoYomi { main: 5, period: 1, periods: 1 },
        TimeControl::Canadian { main: 5, period: 10, moves: 10 },
    ];
    for control in controls {
        let spend =
            |clock: Clock, _| clock.after(clock.budget(20) + Duration::from_millis(10)).pressed();
        assert!(!(0..100).fold(Clock::new(control), spend).has_run_out(), "{control:?}");
    }
}
