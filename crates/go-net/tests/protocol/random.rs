//! Whole games at random, over wires that delay and cut, between programs that are killed.

use std::collections::BTreeMap;

use fastrand::Rng;
use go_doc::{Action, Margin, Outcome, Point, RowRules, Size};
use go_net::*;
use go_play::TimeControl;

use crate::net::*;

fn any_terms(random: &mut Rng) -> Terms {
    let clocks = [
        None,
        None,
        Some(TimeControl::Absolute { main: 3 }),
        Some(TimeControl::Absolute { main: 40 }),
        Some(TimeControl::Fischer { main: 10, increment: 2 }),
        Some(TimeControl::ByoYomi { main: 5, period: 10, periods: 3 }),
        Some(TimeControl::Canadian { main: 5, period: 30, moves: 5 }),
    ];
    let rows_on = |rules, lines| rows(rules, Size::new(lines, lines).unwrap());
    let terms = match random.u8(..10) {
        0 => rows_on(RowRules::TicTacToe, 3),
        1 => rows_on(RowRules::Renju, 6),
        2 => rows_on(RowRules::Caro, 6),
        3 => rows_on(RowRules::Freestyle, 6),
        4 => Terms { handicap: 3, ..go(5, None) },
        5 => Terms { rules: "Japanese".into(), ..go(6, None) },
        _ => go(5, None),
    };
    Terms { clock: random.choice(clocks).unwrap(), is_host_black: random.bool(), ..terms }
}

/// Not always a legal one.
fn any_act(game: &GameView, random: &mut Rng) -> Act {
    let size = game.tree.size();
    let point = Point::new(random.u8(..size.width()), random.u8(..size.height()));
    let is_late = game.tree.main_line().count() > 20;
    match (&game.phase, game.friends_offer, random.u16(..600)) {
        (Phase::Proposed, ..) => Act::Begin,
        (_, Some(offer), ..200) => Act::Accept { offer },
        (_, Some(_), ..300) | (.., 599) => Act::Decline,
        (Phase::Over, ..) => Act::Offer { offer: Offer::Rematch },
        (.., 0) if is_late => Act::Resign,
        (Phase::Counting { .. }, _, ..40) => Act::PlayOn,
        (Phase::Counting { .. }, _, ..300) => Act::mark([point]),
        (Phase::Counting { .. }, ..) => Act::Agree,
        (.., 1..20) => Act::Offer { offer: Offer::TakeBack },
        (.., 20..24) => Act::Offer { offer: random.choice([Offer::Draw, Offer::Aids]).unwrap() },
        (.., 24..200) if is_late => Act::play(Action::Pass),
        _ => Act::play(Action::Place(point)),
    }
}

#[derive(Default)]
struct Mishaps {
    cuts: usize,
    kills: usize,
}

/// Plays until both sides have the result of the last game.
fn play(seed: u64, mishaps: &mut Mishaps) -> GameView {
    let mut random = Rng::with_seed(seed);
    let games = 1 + usize::from(seed.is_multiple_of(10));
    let mut net = Net::inviting(any_terms(&mut random));
    net.join("Bob");
    net.random.seed(seed);
    net.longest_delay = random.choice([0, 100, 400, 1500]).unwrap();
    let mut stored = [None, None];
    for step in 0..100_000 {
        net.step();
        let who = random.choice([ANN, BOB]).unwrap();
        let view = net.view(who);
        assert_eq!(view.ending(), None, "seed {seed}");
        // Files are written late, so a kill loses the last events.
        let stored = &mut stored[usize::from(who == BOB)];
        if random.u8(..20) == 0 {
            stored.clone_from(&view.saved);
        }
        match (random.u16(..1000), &stored) {
            (0, _) => {
                net.cut();
                mishaps.cuts += 1;
            }
            (1, Some(stored)) if view.saved.is_some() => {
                net.restart(who, stored);
                mishaps.kills += 1;
                continue;
            }
            (2, _) => net.dial(0),
            (3..10, _) => net.start(who, Order::Say(format!("step {step}"))),
            _ if view.status == Status::Away && who == BOB && random.u8(..40) == 0 => net.dial(0),
            _ => {}
        }
        let Some(game) = view.game else { continue };
        let is_done =
            |game: &GameView| game.phase == Phase::Over && game.earlier.len() + 1 >= games;
        if !is_done(&game) {
            let act = any_act(&game, &mut random);
            net.start(who, Order::Act { act, seen: game.seen });
        } else if net.view(ANN).saved.is_none()
            && is_done(&net.game(ANN))
            && is_done(&net.game(BOB))
        {
            let [ann, bob] = [ANN, BOB].map(|who| net.game(who));
            assert_eq!((&ann.tree, &ann.earlier), (&bob.tree, &bob.earlier), "seed {seed}");
            assert_eq!(ann.tree.illegal_moves(), [], "seed {seed}");
            return ann;
        }
    }
    panic!("seed {seed}: the game does not end");
}

#[test]
fn a_thousand_games_end_with_equal_records_on_both_sides() {
    let mut mishaps = Mishaps::default();
    let mut endings: BTreeMap<&str, usize> = BTreeMap::new();
    for seed in 0..1000 {
        let ending = match play(seed, &mut mishaps).tree.info().outcome().unwrap() {
            Outcome::Win(_, Margin::Points(_)) => "count",
            Outcome::Win(_, Margin::Time) => "time",
            Outcome::Win(_, Margin::Resignation) => "resignation",
            Outcome::Win(..) => "row",
            _ => "draw",
        };
        *endings.entry(ending).or_default() += 1;
    }
    println!("{endings:?}, with {} cuts and {} kills", mishaps.cuts, mishaps.kills);
    assert!(endings.len() == 5 && endings.values().all(|&count| count >= 20), "{endings:?}");
    assert!(mishaps.cuts > 300 && mishaps.kills > 300);
}

/// Real messages, each with some of its bytes or numbers changed.
#[test]
fn no_garbled_message_makes_a_room_panic() {
    let lines: Vec<&str> = include_str!("version-1.txt").lines().collect();
    let mut random = Rng::with_seed(1);
    let mut endings = 0;
    for _ in 0..1500 {
        let mut net = if random.bool() { Net::playing(go(5, None)) } else { Net::sharing() };
        if net.guests.is_empty() {
            net.join("Bob");
            net.order(ANN, Order::GiveControl(1));
        }
        for _ in 0..4 {
            let (_, json) = random.choice(&lines).unwrap().split_once(' ').unwrap();
            let number = random.choice(["0", "1", "255", "18446744073709551615", "-1"]).unwrap();
            let mut bytes = json.replace(random.digit(10), number).into_bytes();
            if random.u8(..4) == 0 {
                let place = random.usize(..bytes.len());
                bytes[place] = random.u8(..);
            }
            net.inject(random.choice([ANN, BOB]).unwrap(), 0, bytes);
            net.step();
        }
        net.settle();
        _ = net.view(ANN);
        endings += usize::from(net.view(BOB).ending().is_some());
    }
    assert!((500..1490).contains(&endings), "{endings}");
}
