//! Problems, guessing, analysis and the review.

use go_app::Setting;
use go_library::Library;
use go_study::review::has_review;
use go_view::Sign;
use iced::keyboard::key::Named::*;

use super::harness::{open, start, test_file};
use crate::shortcut::ctrl;

#[test]
fn a_problem_hides_its_answer() {
    let mut player = open("(;SZ[9]AB[aa]AW[ba];B[cc]C[RIGHT])");
    assert_eq!(player.signs("C7"), []);
    player.choose("Solve as a problem");
    player.keys(&[ArrowRight]);
    assert_eq!((player.signs("C7"), player.session().document().depth()), (vec![], 0));
    player.choose("Done");
    player.keys(&[ArrowRight, ArrowLeft]);
    assert_ne!(player.signs("C7"), [], "it has been seen");
}

#[test]
fn a_wrong_guess_rings_the_move_that_was_played_even_after_the_reply() {
    let mut player = open("(;SZ[9];B[cc];W[gg];B[cg];W[gc])");
    player.keys(&[Home]);
    player.choose("Guess");
    player.choose("Black");
    player.click("E5");
    player.wait_for_move(2);
    assert!(player.mentions("The move was C7"));
    assert!(
        player.signs("C7").contains(&Sign::Named) && !player.signs("G3").contains(&Sign::LastMove)
    );
}

#[test]
fn a_pass_in_a_review_is_in_the_users_language() {
    let mut player = open("(;SZ[9]KM[6.5];B[ee];W[];B[cc])");
    player.ask(Setting::Language("vi".into()));
    player.keys(&[F5]);
    player.wait_until(|player| has_review(player.record().tree()));
    player.keys(&[ArrowLeft]);
    assert!(player.mentions("bỏ lượt") && !player.mentions("pass"));
}

#[test]
fn removing_a_game_under_review_leaves_the_next_games_review() {
    let reviewed = std::fs::read_to_string(test_file("released/2aab97e/reviewed.sgf")).unwrap();
    let mut player = open(&format!("(;SZ[9];B[ee];W[cc]){reviewed}"));
    let second = player.record().games()[1].clone();
    player.keys(&[F5]);
    player.press(ctrl('j'));
    player.keys(&[Tab, Tab]);
    assert_eq!(player.focused().unwrap(), "Remove");
    player.keys(&[Enter]);
    player.wait_until(|player| player.session().review().progress().is_none());
    assert!(has_review(&second) && player.record().games() == [second]);
}

#[test]
fn the_explorer_counts_the_librarys_games() {
    let mut player = start();
    let mut library = Library::open(&player.path("library.sqlite")).unwrap();
    library.import(&[test_file("cases/window/explorer-results.sgf")], |_| true, |_, _| ()).unwrap();
    player.press(ctrl('l').shift());
    player.wait_until(|player| player.mentions("80%"));
}
