use std::sync::Arc;

use go_doc::{Action, Document, GameTree, Mark, Point, Size, Transform};
use go_net::*;
use serde_json::json;

use crate::net::*;

fn blank() -> Document {
    GameTree::new(Size::NINE).into()
}

fn show(document: &Document) -> Order {
    Order::Show(Showing { game: 0, tree: document.games()[0].clone(), cursor: document.cursor() })
}

fn as_shown(document: &Document) -> Shown {
    let tree = document.tree();
    let cursor = tree.descendants(tree.root()).position(|id| id == document.cursor()).unwrap();
    Shown { game: 0, tree: Arc::new(tree.clone()), cursor }
}

fn received(net: &mut Net, who: Who) -> Shown {
    net.view(who).board.unwrap().received.unwrap()
}

fn edit(document: &mut Document, random: &mut fastrand::Rng) {
    let point = Point::new(random.u8(..9), random.u8(..9));
    match random.u8(..10) {
        0..4 => _ = document.play(Action::Place(point)),
        4 => document.back(random.usize(..4)),
        5 => document.set_comment(random.choice(["好棋", "好形", "a]b\\c", "é", "è"]).unwrap()),
        6 => document.edit_node(|node| _ = node.marks.insert((point, Mark::Triangle))),
        7 => document.delete_variation(),
        8 => document.promote_variation(),
        _ if random.bool() => document.undo(),
        _ => document.transform(Transform::RotateClockwise),
    }
}

#[test]
fn sixteen_guests_follow_every_kind_of_edit_and_the_next_is_turned_away() {
    let mut net = Net::sharing();
    let guests: Vec<Who> = (0..limits::GUESTS).map(|_| net.join("Pupil")).collect();
    let late = net.join("Late");
    assert_eq!(net.view(late).status, Status::Ended(Ending::Told(Farewell::Full)));
    let mut lesson = blank();
    for _ in 0..100 {
        edit(&mut lesson, &mut net.random);
        net.order(ANN, show(&lesson));
        for &guest in &guests {
            assert_eq!(received(&mut net, guest), as_shown(&lesson));
        }
    }
}

#[test]
fn a_held_key_is_no_flood() {
    let mut net = Net::sharing();
    net.join("Bob");
    let mut lesson = blank();
    for count in 0..3000 {
        lesson.set_comment(&count.to_string());
        net.start(ANN, show(&lesson));
        // Half a step, so forty changes a second.
        net.now -= STEP / 2;
        net.step();
    }
    net.settle();
    assert_eq!(received(&mut net, BOB), as_shown(&lesson));
}

/// Each person edits its own copy while it believes that it has control, as a window does.
#[test]
fn all_copies_agree_however_control_changes_hands_on_slow_lines() {
    for seed in 0..60 {
        let mut net = Net::sharing();
        let people = [ANN, net.join("Bob"), net.join("Cat")];
        let mut copies = people.map(|_| (blank(), 0, None));
        net.random.seed(seed);
        net.longest_delay = 400;
        for step in 0..400 {
            for (who, (copy, arrivals, term)) in people.into_iter().zip(&mut copies) {
                let view = net.view(who);
                let board = view.board.clone().unwrap();
                if std::mem::replace(arrivals, board.arrivals) != board.arrivals {
                    copy.replace_game(&board.received.unwrap().tree);
                }
                let edits = step < 300 && net.random.u8(..4) == 0;
                if view.has_control()
                    && (term.replace(board.roster.term) != Some(board.roster.term) || edits)
                {
                    edit(copy, &mut net.random);
                    net.start(who, show(copy));
                }
            }
            match net.random.u8(..40) {
                _ if step >= 300 => {}
                to @ 0..3 => net.start(ANN, Order::GiveControl(to.into())),
                3 => net.start(BOB, Order::WantControl(false)),
                4 if step % 5 == 0 => net.dial(1),
                _ => {}
            }
            net.step();
        }
        for (who, (copy, ..)) in people.into_iter().zip(&copies) {
            assert_eq!(net.view(who).ending(), None, "seed {seed}");
            assert_eq!(copy.tree(), copies[0].0.tree(), "seed {seed}, {who:?}");
        }
    }
}

#[test]
fn a_large_record_comes_in_parts_and_one_past_the_limits_is_not_sent() {
    let mut net = Net::sharing();
    net.join("Bob");
    let mut lesson = blank();
    lesson.set_comment(&"围\"\n".repeat(700_000));
    net.order(ANN, show(&lesson));
    let large = as_shown(&lesson);
    assert!(received(&mut net, BOB) == large);

    lesson.set_comment(&"x".repeat(limits::RECORD_BYTES));
    net.order(ANN, show(&lesson));
    assert!(net.view(ANN).board.unwrap().is_too_large && received(&mut net, BOB) == large);
}

#[test]
fn a_guest_who_edits_without_control_is_sent_away_and_the_rest_go_on() {
    let mut net = Net::sharing();
    let (eve, bob) = (net.join("Eve"), net.join("Bob"));
    let change =
        json!({"type": "change", "term": 0, "keep": [0, 0], "text": "(;)", "game": 0, "cursor": 0});
    net.inject(eve, 0, change.to_string());
    net.order(ANN, show(&blank()));
    assert_eq!(net.view(eve).status, Status::Ended(Ending::Told(Farewell::Foul)));
    assert_eq!(net.view(ANN).board.unwrap().received, None);
    assert_eq!(received(&mut net, bob), as_shown(&blank()));
}

#[test]
fn a_hosts_record_is_held_to_the_limits() {
    let change = |keep: [usize; 2], text: String| {
        json!({"type": "change", "term": 0, "keep": keep, "text": text, "game": 0, "cursor": 0})
            .to_string()
    };
    let part = json!({"type": "part", "text": "x".repeat(60_000)}).to_string();
    let attacks = [
        vec![change([0, 0], format!("({})", ";".repeat(limits::RECORD_NODES + 1)))],
        vec![change([0, 0], format!("(;{})", ";TR[aa:ss]".repeat(2000)))],
        vec![change([0, 0], "PK\u{3}\u{4}".into())],
        vec![change([usize::MAX, usize::MAX], "(;)".into())],
        vec![change([0, 0], "(;C[围])".into()), change([5, 0], String::new())],
        vec![part; 70],
    ];
    for attack in attacks {
        let mut net = Net::sharing();
        net.join("Bob");
        for message in attack {
            net.inject(ANN, 0, message);
        }
        net.settle();
        assert_eq!(net.view(BOB).status, Status::Ended(Ending::Gave(Farewell::Foul)));
    }
}

#[test]
fn control_returns_to_the_host_when_its_holder_is_lost() {
    let mut net = Net::sharing();
    net.join("Bob");
    net.order(BOB, Order::WantControl(true));
    assert!(net.view(ANN).board.unwrap().roster.guests[0].wants_control);
    net.order(ANN, Order::GiveControl(1));
    assert!(net.view(BOB).has_control() && !net.view(ANN).has_control());
    net.cut();
    net.wait_seconds(21);
    assert!(!net.view(BOB).has_control() && net.view(ANN).has_control());
}

#[test]
fn a_review_opens_a_board_and_a_rematch_closes_it() {
    let mut net = Net::playing(go(9, None));
    net.order(BOB, Order::Say("between us".into()));
    net.act(BOB, Act::Resign);
    net.act(BOB, Act::Offer { offer: Offer::Review });
    net.act(ANN, Act::Accept { offer: Offer::Review });
    net.order(ANN, show(&blank()));
    net.order(ANN, Order::NewCode);
    net.host.open_door(net.invitation.clone(), net.now);
    let cat = net.join("Cat");
    assert_eq!(received(&mut net, BOB), received(&mut net, cat));
    assert!(net.view(cat).game.is_none() && net.view(cat).chat.lines().is_empty());

    net.act(ANN, Act::Offer { offer: Offer::Rematch });
    net.act(BOB, Act::Accept { offer: Offer::Rematch });
    assert!(net.view(ANN).board.is_none() && net.view(BOB).board.is_none());
    assert_eq!(net.view(cat).status, Status::Ended(Ending::Told(Farewell::Left)));
}
