//! Version 1 on the wire. A later Igo must still say this, and understand it.

use std::cell::RefCell;
use std::rc::Rc;

use go_doc::{Document, GameTree};
use go_net::*;
use go_play::TimeControl;

use crate::net::*;

fn conversation() -> String {
    let said = Rc::new(RefCell::new(String::new()));
    let transcript = said.clone();
    let clock = TimeControl::ByoYomi { main: 600, period: 30, periods: 3 };
    let mut net = Net::inviting(go(5, Some(clock)));
    net.tap = Some(Box::new(move |from, message| {
        let mut message = message.clone();
        if let Message::Chat { lines } = &mut message {
            lines[0].id = 7;
        }
        let json = String::from_utf8(message.encode()[4..].to_vec()).unwrap();
        *said.borrow_mut() += &format!("{} {json}\n", if from == ANN { "host" } else { "guest" });
    }));

    net.join("Bob");
    net.act(BOB, Act::Begin);
    net.order(BOB, Order::Say("你好".into()));
    net.play("C3 B2");
    net.start_act(BOB, Act::Offer { offer: Offer::TakeBack });
    net.play("pass pass");
    let stone = net.game(ANN).tree.size().parse_vertex("B2");
    net.act(ANN, Act::mark(stone));
    net.act(ANN, Act::Agree);
    net.act(BOB, Act::Agree);
    net.act(BOB, Act::Offer { offer: Offer::Review });
    net.act(ANN, Act::Accept { offer: Offer::Review });

    let mut record = Document::from(GameTree::clone(&net.game(ANN).tree));
    for (who, comment) in [(ANN, "Too small."), (ANN, "Too slow."), (BOB, "I see.")] {
        if who == BOB {
            net.order(BOB, Order::WantControl(true));
            net.order(ANN, Order::GiveControl(1));
        }
        record.seek(2);
        record.set_comment(comment);
        net.order(
            who,
            Order::Show(Showing {
                game: 0,
                tree: record.games()[0].clone(),
                cursor: record.cursor(),
            }),
        );
    }
    net.order(BOB, Order::Leave);
    transcript.take()
}

#[test]
fn version_1_is_spoken_as_it_was() {
    let now = conversation();
    for (now, then) in now.lines().zip(include_str!("version-1.txt").lines()) {
        assert_eq!(now, then);
    }
    assert_eq!(now.lines().count(), include_str!("version-1.txt").lines().count());
}

#[test]
fn a_game_that_was_saved_in_version_1_goes_on() {
    let mut net = Net::playing(go(9, None));
    for (who, text) in [ANN, BOB].into_iter().zip(include_str!("saved-1.txt").lines()) {
        net.restart(who, &Saved::from_text(text).unwrap());
    }
    net.dial(0);
    net.settle();
    net.play("G7");
    assert!(net.sgf(BOB).ends_with(";B[ee];W[cg];B[gc])"));
}
