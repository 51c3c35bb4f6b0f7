use std::time::Duration;

use go_doc::{Color, RowRules, Size};
use go_net::*;
use go_play::TimeControl;

use crate::net::*;

fn agree_to(net: &mut Net, asker: Who, offer: Offer) {
    net.act(asker, Act::Offer { offer });
    net.act(if asker == ANN { BOB } else { ANN }, Act::Accept { offer });
}

fn seconds_left(net: &mut Net, who: Who) -> [u64; 2] {
    let clocks = net.game(who).clocks.unwrap();
    Color::BOTH.map(|color| clocks[color].left().as_secs_f32().round() as u64)
}

/// ```text
/// . . X O .
/// . . X O .
/// O . X O .
/// . . X O .
/// . . X O .
/// ```
fn counting() -> Net {
    let mut net = Net::playing(go(5, None));
    net.play("C1 D1 C2 D2 C3 D3 C4 D4 C5 D5 pass A3 pass pass");
    net
}

fn mark_the_invader(net: &mut Net, who: Who) {
    let stone = net.game(who).tree.size().parse_vertex("A3");
    net.act(who, Act::mark(stone));
}

#[test]
fn nobody_moves_before_the_guest_has_accepted_or_out_of_turn() {
    let mut net = Net::inviting(go(9, None));
    net.join("Bob");
    let first = net.move_at("E5");
    net.act(ANN, first.clone());
    assert_eq!(net.game(BOB).phase, Phase::Proposed);
    net.act(BOB, Act::Begin);
    net.act(BOB, first);
    assert_eq!(net.game(ANN).seen, 1);
    net.play("E5 C3");
    assert!(
        net.sgf(BOB).ends_with(
            "PB[Ann]PW[Bob]RU[Chinese]KM[0.5]DT[2026-01-02]AP[Igo:network];B[ee];W[cg])"
        )
    );
}

#[test]
fn a_take_back_goes_to_the_askers_last_move() {
    let mut net = Net::playing(go(9, None));
    net.play("A9 B9 C9 D9");
    agree_to(&mut net, ANN, Offer::TakeBack);
    assert!(net.sgf(BOB).ends_with(";B[aa];W[ba])"));
    agree_to(&mut net, BOB, Offer::TakeBack);
    assert!(net.sgf(ANN).ends_with(";B[aa])"));
    assert!(!net.game(BOB).possible_offers.contains(&Offer::TakeBack));
}

#[test]
fn a_move_cancels_an_offer_and_an_answer_that_crosses_it() {
    let mut net = Net::playing(rows(RowRules::Freestyle, Size::NINE));
    net.act(ANN, Act::Offer { offer: Offer::Draw });
    let first = net.move_at("E5");
    net.start_act(ANN, first);
    net.start_act(BOB, Act::Accept { offer: Offer::Draw });
    net.settle();
    assert_eq!((net.game(BOB).phase, net.game(BOB).friends_offer), (Phase::Playing, None));
    agree_to(&mut net, BOB, Offer::Draw);
    assert!(net.sgf(ANN).contains("RE[0]"));
}

#[test]
fn a_move_that_crosses_an_offer_is_played() {
    let mut net = Net::playing(go(9, None));
    net.play("E5");
    let answer = net.move_at("A9");
    net.start_act(ANN, Act::Offer { offer: Offer::TakeBack });
    net.start_act(BOB, answer);
    net.settle();
    assert!(net.sgf(ANN).ends_with(";B[ee];W[aa])"));
}

#[test]
fn a_count_ends_when_both_accept_the_same_dead_stones() {
    let mut net = counting();
    net.act(BOB, Act::Agree);
    mark_the_invader(&mut net, ANN);
    net.act(ANN, Act::Agree);
    assert!(matches!(
        net.game(BOB).phase,
        Phase::Counting { i_agree: false, friend_agrees: true, .. }
    ));
    net.act(BOB, Act::Agree);
    assert!(net.sgf(BOB).contains("RE[B+4.5]"));
    assert_eq!(net.sgf(ANN), net.sgf(BOB));
}

#[test]
fn two_agreements_may_cross_but_not_an_agreement_and_a_mark() {
    let mut net = counting();
    net.start_act(BOB, Act::Agree);
    mark_the_invader(&mut net, ANN);
    assert!(matches!(net.game(ANN).phase, Phase::Counting { friend_agrees: false, .. }));
    net.start_act(BOB, Act::Agree);
    net.act(ANN, Act::Agree);
    assert_eq!(net.game(BOB).phase, Phase::Over);
}

#[test]
fn after_playing_on_it_takes_two_more_passes() {
    let mut net = counting();
    net.act(BOB, Act::PlayOn);
    net.play("pass");
    assert_eq!(net.game(ANN).phase, Phase::Playing);
    net.play("pass");
    assert!(matches!(net.game(ANN).phase, Phase::Counting { is_marked: false, .. }));
}

#[test]
fn a_rematch_swaps_the_colours_and_turns_the_aids_off_again() {
    let mut net = Net::playing(go(9, None));
    agree_to(&mut net, BOB, Offer::Aids);
    assert!(net.game(ANN).has_aids);
    net.act(ANN, Act::Resign);
    agree_to(&mut net, ANN, Offer::Rematch);
    let game = net.game(BOB);
    assert_eq!((game.own_side, game.has_aids, game.earlier.len()), (Color::Black, false, 1));
    assert!(net.sgf(ANN).contains("PB[Bob]PW[Ann]"));
}

#[test]
fn black_places_a_free_handicap_and_keeps_it_in_the_rematch() {
    let mut net = Net::playing(Terms { handicap: 2, ..go(9, None) });
    net.play("pass C3 G7 E5");
    assert!(net.sgf(BOB).ends_with("AB[cg][gc]PL[W]AP[Igo:network];W[ee])"), "{}", net.sgf(BOB));
    net.act(BOB, Act::Resign);
    agree_to(&mut net, BOB, Offer::Rematch);
    assert_eq!(net.game(ANN).own_side, Color::Black);
}

#[test]
fn a_slow_line_costs_nobody_time_and_a_take_back_gives_it_back() {
    let mut net = Net::playing(go(9, Some(TimeControl::Absolute { main: 100 })));
    net.play("E5");
    net.wait_seconds(30);
    let answer = net.move_at("C3");
    net.longest_delay = 8000;
    net.start_act(BOB, answer);
    net.step();
    net.longest_delay = 0;
    net.wait_seconds(9);
    assert_eq!(seconds_left(&mut net, ANN)[1], 70);
    assert!(net.sgf(ANN).contains(";W[cg]WL[69.7]"), "{}", net.sgf(ANN));
    agree_to(&mut net, BOB, Offer::TakeBack);
    assert_eq!(seconds_left(&mut net, BOB), [100, 100]);
}

#[test]
fn either_side_loses_on_time_by_its_own_clock() {
    for (moves, result) in [("E5", "RE[B+T]"), ("E5 C3", "RE[W+T]")] {
        let clock = TimeControl::ByoYomi { main: 5, period: 3, periods: 2 };
        let mut net = Net::playing(go(9, Some(clock)));
        net.play(moves);
        net.wait_seconds(10);
        assert_eq!(net.game(ANN).phase, Phase::Playing);
        net.wait_seconds(2);
        assert!(net.sgf(ANN).contains(result) && net.sgf(BOB).contains(result));
    }
}

#[test]
fn a_lost_connection_stops_the_clocks_and_the_move_made_meanwhile_arrives() {
    let mut net = Net::playing(go(9, Some(TimeControl::Absolute { main: 100 })));
    net.play("E5");
    net.cut();
    let answer = net.move_at("C3");
    net.act(BOB, answer);
    net.order(BOB, Order::Say("still there?".into()));
    net.wait_seconds(21);
    assert_eq!([net.view(ANN).status, net.view(BOB).status], [Status::Away, Status::Away]);
    net.now += Duration::from_secs(86_400);
    net.wait_seconds(200);
    net.dial(0);
    net.settle();
    assert_eq!(seconds_left(&mut net, ANN), [100, 100]);
    assert!(net.sgf(ANN).contains(";W[cg]"));
    assert_eq!(net.view(ANN).chat.lines()[0].text, "still there?");
    assert_eq!(net.view(BOB).chat.lines().len(), 1);
}

#[test]
fn a_laptop_that_sleeps_in_its_own_turn_is_not_charged() {
    let mut net = Net::playing(go(9, Some(TimeControl::Absolute { main: 100 })));
    net.play("E5");
    net.now += Duration::from_secs(3600);
    net.settle();
    net.dial(0);
    net.settle();
    assert!(seconds_left(&mut net, BOB)[1] >= 95);
}

#[test]
fn a_killed_program_is_given_the_moves_that_it_had_not_stored() {
    for victim in [ANN, BOB] {
        let mut net = Net::playing(go(9, None));
        net.play("E5");
        let stored = net.view(victim).saved.unwrap();
        net.play("C3 G7 C7");
        let before = net.sgf(victim);
        net.restart(victim, &stored);
        assert_ne!(net.sgf(victim), before);
        net.dial(0);
        net.settle();
        assert_eq!(net.sgf(victim), before);
        net.play("G3");
        assert_eq!(net.game(BOB).seen, 6);
    }
}

#[test]
fn the_host_keeps_a_game_until_the_guest_has_its_result() {
    let mut net = Net::playing(go(9, None));
    net.cut();
    net.act(ANN, Act::Resign);
    let stored = net.view(ANN).saved.unwrap();
    net.restart(ANN, &stored);
    net.dial(0);
    net.wait_seconds(2);
    assert!(net.sgf(BOB).contains("RE[W+R]"));
    assert_eq!((net.view(ANN).saved, net.view(BOB).saved), (None, None));
}

#[test]
fn quitting_leaves_a_game_open_and_leaving_ends_it() {
    let mut net = Net::playing(go(9, None));
    net.room(BOB).suspend();
    net.settle();
    assert_eq!(net.view(ANN).status, Status::Away);
    net.dial(0);
    net.settle();
    net.order(BOB, Order::Leave);
    let view = net.view(ANN);
    assert_eq!((view.status, view.saved), (Status::Ended(Ending::Told(Farewell::Left)), None));
    assert!(!net.sgf(ANN).contains("RE["));
}

#[test]
fn a_saved_game_that_is_damaged_or_newer_is_refused() {
    let mut net = Net::playing(go(9, None));
    net.play("E5");
    let text = net.view(ANN).saved.unwrap().to_text();
    let newer = Saved::from_text(&text.replace("\"version\":1", "\"version\":2"));
    assert!(matches!(newer, Err(SavedError::Newer)));
    assert!(matches!(Saved::from_text(&text[..200]), Err(SavedError::Damaged)));
    let changed = Saved::from_text(&text.replace("[4,4]", "[4,5]")).unwrap();
    assert!(Host::resuming(&changed, net.now).is_err());
}
