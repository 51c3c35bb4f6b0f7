//! Asking about a group, problems that the solver answers, and unsettled groups in a count.

use go_session::Activity;
use go_view::{BoardEvent, Sign};

use super::harness::open;
use crate::shortcut::ctrl;

/// Black has three points in a row, from A9 to C9.
const THREE: &str = "SZ[9]AB[ab][bb][cb][db][da]AW[ac][bc][cc][dc][ec][eb][ea]";

#[test]
fn a_group_is_asked_about_and_played_out_and_the_record_stays_as_it_was() {
    let mut player = open(&format!("(;{THREE})"));
    player.press(ctrl('u').shift());
    player.click("B8");
    player.wait_for("The first move decides");
    assert!(
        player.shows("If White begins at B9, Black’s group dies.") && player.mentions("Proved")
    );
    assert_eq!((player.signs("B9"), player.signs("D9")), (vec![Sign::Hint], vec![Sign::Named]));

    player.choose("Try to live");
    player.click("B9");
    player.wait_for("That settles it: Black’s group lives.");
    player.choose("Done");
    assert!(!player.record().is_modified() && player.spot("B9").stone.is_none());
}

#[test]
fn a_move_that_the_record_lacks_gets_an_answer() {
    let mut player = open(&format!("(;{THREE}PL[W];W[ba]C[RIGHT])"));
    player.choose("Solve as a problem");
    player.click("A9");
    player.wait_for("Black answers at B9. With best play, Black’s group lives.");
    assert!(player.shows("The record does not have this move."));
}

#[test]
fn a_count_points_out_an_unsettled_group_and_comes_back_from_it() {
    let wall = "AW[fa][fb][fc][ad:fd][eg][cg][gg][gc]";
    let mut player = open(&format!("(;{THREE}KM[6.5]{wall};B[];W[])"));
    player.keys(&[iced::keyboard::key::Named::End]);
    player.wait_until(|player| player.mentions("is not settled"));
    assert!(player.signs("B8").contains(&Sign::Named));
    player.choose("Show why");
    player.wait_for("The first move decides");
    player.choose("Done");
    assert!(
        matches!(player.session().activity(), Activity::Count(_))
            && player.mentions("is not settled")
    );
}

#[test]
fn a_right_click_asks_unless_it_would_give_a_problem_away() {
    for (moves, asks) in [(";B[ii];W[hh]", true), ("", false)] {
        let mut player = open(&format!("(;{THREE}{moves})"));
        player.keys(&[iced::keyboard::key::Named::End]);
        player.on_board(BoardEvent::RightClick(player.point("B8")));
        assert_eq!(player.shows("Life and death"), asks);
    }
}
