//! Slow results land in the game that they were asked for, or nowhere.

use go_doc::{RuleSet, Size};
use go_session::*;
use go_study::review::has_review;

use crate::driver::*;

#[test]
fn the_computer_does_not_play_into_a_game_that_was_added() {
    let mut game = start(against_computer(None));
    game.click("E5");
    let own = game.record().game_id();
    let request = game.move_request().unwrap();
    game.send(Input::Edit(Edit::AddGames(document("(;SZ[9];B[aa])").games().to_vec())));
    game.send(Input::Go(Step::Depth(usize::MAX)));
    assert_eq!(game.move_request(), None);
    game.report(request, Report::Move(game.action("C3").into()));
    assert!(game.sgf().ends_with(";B[ee])(;SZ[9];B[aa])"), "{}", game.sgf());

    game.send(Input::Go(Step::Game(own)));
    game.answer("G7");
    assert!(game.sgf().ends_with(";B[ee];W[gc])(;SZ[9];B[aa])"), "{}", game.sgf());
}

#[test]
fn an_answer_to_a_move_that_was_taken_back_is_dropped() {
    let mut game = start(against_computer(None));
    game.click("E5");
    let request = game.move_request().unwrap();
    game.send(Input::History(History::TakeBack));
    game.click("D4");
    game.report(request, Report::Move(game.action("C3").into()));
    assert_eq!(game.record().line().len(), 2);
}

#[test]
fn a_review_follows_its_game_through_a_reordering_and_ends_with_it() {
    let sgf = "(;SZ[9];B[ee];W[cc])(;SZ[9];B[ee];W[cc];B[gg])";
    let findings = findings(&document(sgf));
    for is_removed in [false, true] {
        let mut game = open(sgf);
        let [first, second] = Vec::from_iter(game.record().game_ids())[..] else { panic!() };
        game.send(Input::StartReview);
        let request = game.review_request();
        game.send(Input::Edit(if is_removed {
            Edit::RemoveGame(first)
        } else {
            Edit::MoveGame { game: first, to: 1 }
        }));
        game.send(Input::Go(Step::Game(second)));
        game.report(request, Report::Reviewed(findings.clone()));

        let reviewed: Vec<bool> =
            game.record().games().iter().map(|tree| has_review(tree)).collect();
        assert_eq!(reviewed, if is_removed { vec![false] } else { vec![false, true] });
        assert_eq!(game.record().game_id(), second);
    }
}

#[test]
fn a_slow_paste_lands_where_it_was_asked_for_or_says_why_not() {
    let paste = Edit::Paste(document("(;SZ[9];W[bb])").games()[0].clone());
    let mut game = open("(;SZ[9];B[aa])(;SZ[9])");
    let place = game.session.workspace().place();
    let second = game.record().game_ids().nth(1).unwrap();
    game.send(Input::Go(Step::Game(second)));
    game.send(Input::EditAt(place, paste.clone()));
    assert_eq!(game.sgf(), "(;SZ[9];B[aa];W[bb])(;SZ[9])");

    game.send(Input::Edit(Edit::RemoveGame(place.game)));
    game.send(Input::EditAt(place, paste));
    assert_eq!(game.sgf(), "(;SZ[9])");
    assert!(matches!(game.events.last(), Some(Event::Refused(Refusal::PlaceGone))));
}

#[test]
fn a_late_word_on_dead_stones_does_not_undo_the_players_own() {
    let mut game = open("(;SZ[5]AB[aa]AW[ee])");
    let white = Size::new(5, 5).unwrap().parse_vertex("E1").unwrap();
    game.send(Input::Begin(Mode::Count));
    let request = game.request(|work| matches!(work, Work::DeadStones(_))).unwrap();
    game.click("A5");
    game.report(request, Report::DeadStones { dead: vec![white], unsettled: vec![] });
    assert!(
        matches!(game.session.activity(), Activity::Count(counting) if !counting.count.is_dead(white))
    );
}

#[test]
fn an_added_line_never_lengthens_a_finished_game() {
    let sgf = "(;SZ[9]RE[W+R];B[cc];W[gg])";
    let mut game = open(sgf);
    game.send(Input::Go(Step::Move(1)));
    game.send(Input::AddLine(["G3", "C3", "G7"].map(|vertex| game.action(vertex)).into()));
    assert_eq!((game.sgf().as_str(), game.session.document().line().len()), (sgf, 5));
}

#[test]
fn the_third_handicap_stone_goes_to_the_lower_right() {
    let tree = NewGame { handicap: 3, ..NewGame::even(Size::NINETEEN, RuleSet::Japanese) }.tree();
    let stones = tree.node(tree.root()).setup.keys().filter_map(|&point| tree.size().vertex(point));
    assert_eq!(stones.collect::<Vec<_>>(), ["D4", "Q16", "Q4"]);
}
