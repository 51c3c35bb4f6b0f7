//! What a session asks of the library.

use go_doc::{Color, Margin, Outcome};
use go_session::*;

use crate::driver::*;

fn resign(game: &mut Driver) {
    game.send(Input::Finish(Outcome::Win(Color::White, Margin::Resignation)));
}

fn hold(game: &mut Driver, order: &LibraryOrder) {
    let tree = game.record().games()[game.record().selected()].clone();
    game.send(Input::Library(LibraryNews::Holds { game: order.game(), entry: 7, tree }));
}

#[test]
fn a_finished_game_needs_no_saving_once_the_library_has_it() {
    let mut game = start(against_computer(None));
    game.click("E5");
    resign(&mut game);
    let [add @ LibraryOrder::Add { terms: Some(_), .. }] = &game.take_orders()[..] else {
        panic!()
    };
    assert!(game.session.needs_saving());
    hold(&mut game, add);
    assert!(!game.session.needs_saving());
    game.send(Input::Library(LibraryNews::Deleted(7)));
    assert!(game.session.needs_saving());
}

#[test]
fn a_recovered_game_is_looked_for_and_never_added_twice() {
    let mut game = start(against_computer(None));
    game.click("E5");
    resign(&mut game);

    let mut game = game.recovered();
    let [find @ LibraryOrder::Find { .. }] = &game.take_orders()[..] else { panic!() };
    hold(&mut game, find);
    game.send(Input::Resume);
    let [remove @ LibraryOrder::Remove { entry: 7, .. }] = &game.take_orders()[..] else {
        panic!()
    };
    resign(&mut game);
    assert!(game.take_orders().is_empty(), "the removal has not been answered");
    game.send(Input::Library(LibraryNews::Lacks(remove.game())));
    assert!(matches!(game.take_orders()[..], [LibraryOrder::Add { .. }]));
}

#[test]
fn a_game_that_went_on_from_a_record_is_not_rated_after_a_reordering_and_a_recovery() {
    let mut game = start(Setup { is_rated: false, ..against_computer(None) });
    game.click("E5");
    let own = game.record().game_id();
    game.send(Input::Edit(Edit::AddGames(document("(;SZ[9])").games().to_vec())));
    game.send(Input::Edit(Edit::MoveGame { game: own, to: 1 }));
    game.send(Input::Go(Step::Game(own)));
    game.send(Input::Go(Step::Depth(usize::MAX)));
    for mut game in [game.recovered(), game] {
        resign(&mut game);
        assert!(matches!(game.take_orders()[..], [LibraryOrder::Add { terms: None, .. }]));
    }
}
