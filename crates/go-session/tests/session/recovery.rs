//! What a crash leaves.

use go_session::*;

use crate::driver::*;

#[test]
fn the_record_is_kept_and_not_its_try_out() {
    let mut game = open("(;SZ[9];B[aa];W[bb])");
    game.click("C7");
    game.send(Input::Begin(Mode::TryOut));
    game.send(Input::History(History::TakeBack));
    game.click("E5");
    assert_eq!(game.recovered().sgf(), "(;SZ[9];B[aa];W[bb];B[cc])");
}

#[test]
fn dead_stones_marked_by_hand_are_kept() {
    let mut game = open("(;SZ[5]AB[aa]AW[ee])");
    game.send(Input::Begin(Mode::Count));
    assert!(!game.session.has_work());
    game.click("A5");
    assert!(game.session.has_work());

    let game = game.recovered();
    let Activity::Count(counting) = game.session.activity() else { panic!("the count has ended") };
    assert!(counting.count.is_dead(go_doc::Point::new(0, 0)) && game.session.wanted().is_empty());
}

#[test]
fn what_a_review_had_found_is_kept() {
    let mut game = open("(;SZ[9];B[ee];W[aa])");
    game.send(Input::StartReview);
    game.report(
        game.review_request(),
        Report::Reviewing { done: 0.5, findings: findings(game.record()) },
    );
    assert!(game.session.has_work() && !game.record().is_modified());

    let game = game.recovered();
    let review = game.session.review().shown().unwrap();
    assert!(
        review.positions.iter().all(|position| position.analysis.is_some())
            && game.session.needs_saving()
    );
}
