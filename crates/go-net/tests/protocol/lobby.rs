use go_net::*;

use crate::net::*;

fn told(why: Farewell) -> Status {
    Status::Ended(Ending::Told(why))
}

#[test]
fn a_code_admits_one_player_and_a_wrong_one_nobody() {
    let mut net = Net::inviting(go(9, None));
    let eve = net.arrive("Eve", Some(Code::random()));
    assert_eq!((net.view(eve).status, net.view(eve).game), (told(Farewell::Used), None));
    let bob = net.join("Bob");
    let early = net.join("Cat");
    net.act(bob, Act::Begin);
    let late = net.join("Dan");
    assert_eq!(
        [net.view(early).status, net.view(late).status],
        [told(Farewell::Used), told(Farewell::Used)]
    );
    assert_eq!((net.view(ANN).friend, net.view(ANN).door), ("Bob".into(), Door::Closed));
}

#[test]
fn the_seat_is_free_again_once_the_terms_are_declined() {
    let mut net = Net::inviting(go(9, None));
    net.join("Bob");
    net.order(BOB, Order::Say("private".into()));
    net.order(BOB, Order::Leave);
    assert_eq!(net.view(ANN).departure, Some(("Bob".into(), Ending::Told(Farewell::Declined))));
    let cat = net.join("Cat");
    net.act(cat, Act::Begin);
    assert!(net.sgf(ANN).contains("PW[Cat]") && net.view(cat).chat.lines().is_empty());
}

#[test]
fn one_who_knocks_sees_nothing_until_the_host_lets_it_in() {
    let mut net = Net::inviting(go(9, None));
    let (eve, bob) = (net.arrive("Eve", None), net.arrive("Bob", None));
    net.wait_seconds(60);
    assert_eq!((net.view(bob).status, net.view(bob).game), (Status::Knocking, None));
    let knocks = net.view(ANN).knocks;
    net.order(ANN, Order::Admit { line: knocks[0].line, is_admitted: false });
    net.order(ANN, Order::Admit { line: knocks[1].line, is_admitted: true });
    assert_eq!(net.view(eve).status, told(Farewell::Refused));
    assert_eq!(net.game(bob).phase, Phase::Proposed);
}

#[test]
fn a_crowd_that_knocks_does_not_keep_out_one_who_has_the_code() {
    let mut net = Net::inviting(go(9, None));
    for _ in 0..20 {
        net.arrive("Eve", None);
    }
    assert_eq!(net.view(ANN).knocks.len(), limits::STRANGERS);
    let bob = net.join("Bob");
    net.act(bob, Act::Begin);
    assert!(net.game(ANN).is_on() && net.view(ANN).knocks.is_empty());
}

#[test]
fn a_code_expires_and_a_new_one_replaces_it() {
    let mut net = Net::sharing();
    net.now += limits::CODE_LIFE;
    net.settle();
    assert_eq!(net.view(ANN).door, Door::Expired);
    net.order(ANN, Order::NewCode);
    let fresh = Invitation { code: Code::random(), way: Way::PublicRelay(0) };
    net.host.open_door(fresh.clone(), net.now);
    let (old, new) = (net.join("Bob"), net.arrive("Cat", Some(fresh.code)));
    assert_eq!(net.view(old).status, told(Farewell::Used));
    assert_eq!(net.view(new).status, Status::Connected(Route::Direct));
}

#[test]
fn names_and_chat_are_made_one_harmless_line_and_told_apart() {
    let mut net = Net::sharing();
    net.join("Ann");
    net.join(" \u{202E}E\x1b[2Jve\n");
    net.join(&"长".repeat(500));
    net.join("");
    let guests = net.view(BOB).board.unwrap().roster.guests;
    let names: Vec<String> = guests.into_iter().map(|guest| guest.name).collect();
    assert_eq!(names, ["Ann 2", "E [2Jve", &"长".repeat(40), "Guest"]);

    let forged = r#"{"type":"chat","lines":[{"id":1,"author":0,"name":"Ann","text":"a\nb"}]}"#;
    net.inject(BOB, 0, forged);
    net.settle();
    let said = net.view(Who::Guest(1)).chat.lines()[0].clone();
    assert_eq!((said.author, &*said.name, &*said.text), (1, "Ann 2", "a b"));
}
