//! A peer that breaks the rules gets a clear end, and the record is kept.

use go_net::*;
use go_play::TimeControl;
use serde_json::json;

use crate::net::*;

fn after_two_moves() -> Net {
    let mut net = Net::playing(go(9, Some(TimeControl::Absolute { main: 60 })));
    net.play("E5 C3");
    net
}

#[track_caller]
fn assert_caught(net: &mut Net, cheat: Who, why: Farewell) {
    net.settle();
    let honest = if cheat == ANN { BOB } else { ANN };
    assert_eq!(net.view(honest).status, Status::Ended(Ending::Gave(why)));
    assert_eq!(net.view(cheat).status, Status::Ended(Ending::Told(why)));
    let record = net.sgf(honest);
    assert!(record.contains(";W[cg]") && !record.contains("RE["), "{record}");
}

const NO_TAG: &str = "000000000000000000000000";

#[test]
fn a_guests_request_is_checked_against_the_rules() {
    let acts = [
        json!({"do": "move", "point": [4, 4], "spent": 0}),
        json!({"do": "move", "point": [200, 0], "spent": 0}),
        json!({"do": "move", "point": [0, 0], "spent": u64::MAX}),
        json!({"do": "accept", "offer": "take-back"}),
        json!({"do": "offer", "offer": "draw"}),
        json!({"do": "mark", "dead": [[4, 4]]}),
        json!({"do": "agree"}),
        json!({"do": "begin"}),
        json!({"do": "run", "command": "rm"}),
    ];
    for act in acts {
        let mut net = after_two_moves();
        net.play("G7");
        net.inject(
            BOB,
            0,
            json!({"type": "request", "seen": 4, "act": act, "seal": NO_TAG}).to_string(),
        );
        assert_caught(&mut net, BOB, Farewell::Foul);
    }
}

#[test]
fn a_host_cannot_act_for_its_guest_or_play_what_is_illegal() {
    let tricks: [fn(&mut Event); 4] = [
        |event| event.position ^= 1,
        |event| event.request.act = Act::Move { point: Some([4, 4]), spent: 0 },
        |event| event.request.seen = usize::MAX,
        |event| {
            event.by = Party::Guest;
            event.request.act = Act::Resign;
        },
    ];
    for trick in tricks {
        let mut net = after_two_moves();
        net.tap = Some(Box::new(move |_, message| {
            if let Message::Events { events, .. } = message {
                trick(&mut events[0]);
            }
        }));
        net.play("G7");
        assert_caught(&mut net, ANN, Farewell::Foul);
        assert!(!net.sgf(BOB).contains("B[gc]"));
    }
}

#[test]
fn a_guest_cannot_forge_what_a_killed_host_has_lost() {
    let mut net = after_two_moves();
    let stored = net.view(ANN).saved.unwrap();
    net.play("G7");
    net.restart(ANN, &stored);
    net.tap = Some(Box::new(|_, message| {
        if let Message::Events { events, .. } = message
            && let Act::Move { spent, .. } = &mut events[0].request.act
        {
            *spent = 59_000;
        }
    }));
    net.dial(0);
    assert_caught(&mut net, BOB, Farewell::Foul);
}

#[test]
fn a_host_cannot_refuse_a_good_move() {
    let mut net = after_two_moves();
    net.play("G7");
    net.tap = Some(Box::new(|_, message| {
        if matches!(message, Message::Events { .. }) {
            *message = Message::Stale;
        }
    }));
    net.play("A1");
    assert_caught(&mut net, ANN, Farewell::Foul);
}

#[test]
fn neither_side_can_report_less_time_than_it_took() {
    for cheat in [ANN, BOB] {
        let mut net = after_two_moves();
        if cheat == BOB {
            net.play("G7");
        }
        net.wait_seconds(5);
        net.tap = Some(Box::new(|_, message| {
            let act = match message {
                Message::Request(request) => &mut request.act,
                Message::Events { events, .. } => &mut events[0].request.act,
                _ => return,
            };
            if let Act::Move { spent, .. } = act {
                *spent = 500;
            }
        }));
        net.play("A1");
        assert_caught(&mut net, cheat, Farewell::Foul);
    }
}

#[test]
fn a_clock_that_never_runs_out_is_noticed() {
    let mut net = after_two_moves();
    net.play("G7");
    net.tap = Some(Box::new(|_, message| {
        if matches!(message, Message::Request(_)) {
            *message = Message::Alive;
        }
    }));
    net.wait_seconds(80);
    assert_caught(&mut net, BOB, Farewell::Foul);
}

#[test]
fn a_flood_ends_the_game_and_what_is_not_known_does_not() {
    for cheat in [ANN, BOB] {
        let mut net = after_two_moves();
        for _ in 0..500 {
            net.inject(cheat, 0, r#"{"type":"sticker","name":"cat"}"#);
        }
        net.inject(cheat, 0, r#"{"type":"alive","mood":"good"}"#);
        net.play("G7");
        assert_eq!(net.game(BOB).seen, 4);
        for _ in 0..200 {
            net.inject(cheat, 0, r#"{"type":"alive"}"#);
        }
        assert_caught(&mut net, cheat, Farewell::Flood);
    }
}

#[test]
fn what_cannot_be_read_or_has_no_place_ends_the_game() {
    let long_line = json!({"type": "chat", "lines": [{"id": 1, "author": 1, "name": "", "text": "x".repeat(1001)}]});
    let messages = [
        b"".to_vec(),
        b"\xff\xfe".to_vec(),
        b"[".repeat(60_000),
        br#"{"type":"events","first":99,"events":[]}"#.to_vec(),
        br#"{"type":"hello","version":1}"#.to_vec(),
        long_line.to_string().into_bytes(),
        json!({"type": "alive", "padding": "x".repeat(limits::MESSAGE_BYTES)})
            .to_string()
            .into_bytes(),
    ];
    for cheat in [ANN, BOB] {
        for message in &messages {
            let mut net = after_two_moves();
            net.inject(cheat, 0, message);
            assert_caught(&mut net, cheat, Farewell::Foul);
        }
    }
}

#[test]
fn another_version_is_told_so() {
    for newer in [ANN, BOB] {
        let mut net = Net::inviting(go(9, None));
        net.tap = Some(Box::new(move |from, message| {
            if let Message::Hello(greeting) | Message::Welcome { greeting, .. } = message {
                greeting.version += u32::from(from == newer);
            }
        }));
        net.join("Bob");
        let ending = net.view(BOB).ending().cloned();
        assert!(matches!(
            ending,
            Some(Ending::Told(Farewell::Version) | Ending::Gave(Farewell::Version))
        ));
        assert_eq!(net.view(ANN).status, Status::Waiting);
    }
    let reshaped = br#"{"type":"hello","version":2,"name":{"given":"Bob"}}"#;
    assert_eq!(Message::decode(reshaped), Err(Farewell::Version));
}

#[test]
fn terms_that_make_no_game_are_refused() {
    let changes: [fn(&mut Terms); 8] = [
        |terms| terms.width = 26,
        |terms| terms.komi = "NaN".into(),
        |terms| terms.rules = "/bin/sh".into(),
        |terms| terms.handicap = 81,
        |terms| terms.stones = vec![[0, 0]],
        |terms| terms.date = "]C[".into(),
        |terms| terms.is_go = false,
        |terms| terms.clock = Some(TimeControl::ByoYomi { main: 0, period: 0, periods: u32::MAX }),
    ];
    for change in changes {
        let mut net = Net::inviting(go(9, None));
        net.tap = Some(Box::new(move |_, message| {
            if let Message::Welcome { terms: Some(terms), .. } = message {
                change(terms);
            }
        }));
        net.join("Bob");
        assert_eq!(net.view(BOB).status, Status::Ended(Ending::Gave(Farewell::Foul)));
    }
}
