//! Real endpoints on loopback, directly and through a real relay.

use std::net::{Ipv4Addr, TcpListener};
use std::time::Duration;

use go_doc::{Action, Color, Document, GameTree, Point, RowRules, Size};
use go_net::*;
use iroh_relay::server::{RelayConfig, Server, ServerConfig};

/// Generous, because it is only ever reached by a failure.
const PATIENCE: Duration = Duration::from_secs(90);

struct Program {
    link: Link,
    views: Views,
    view: View,
}

fn reach(relay: &str, bind: &str) -> Result<Reach, ReachError> {
    Reach::new("", &Overrides { relay: Some(relay.into()), bind: Some(bind.into()) })
}

fn direct() -> Result<Reach, ReachError> {
    reach("none", "127.0.0.1")
}

impl Program {
    fn start(plan: Plan, reach: Result<Reach, ReachError>) -> Self {
        let (link, views) = Link::start(plan, reach);
        Self { link, views, view: View::default() }
    }

    fn invite(reach: Result<Reach, ReachError>) -> Self {
        let mut tree = GameTree::new(Size::NINE);
        tree.info_mut().set_row_rules(RowRules::Freestyle);
        let terms = Terms::of(&tree, None, Color::Black, "Ann");
        Self::start(Plan::Invite { terms, takes_knocks: true }, reach)
    }

    fn join(invitation: &Invitation, reach: Result<Reach, ReachError>) -> Self {
        let target = Target::Code(invitation.to_string().parse().unwrap());
        Self::start(Plan::Join { name: "Bob".into(), target }, reach)
    }

    async fn until(&mut self, holds: impl Fn(&View) -> bool) {
        while !holds(&self.view) {
            let next = tokio::time::timeout(PATIENCE, self.views.next()).await;
            self.view = next.ok().flatten().unwrap_or_else(|| panic!("gave up at {:?}", self.view));
        }
    }

    async fn invitation(&mut self) -> Invitation {
        self.until(|view| matches!(view.door, Door::Open(_))).await;
        let Door::Open(invitation) = self.view.door.clone() else { unreachable!() };
        invitation
    }

    async fn ending(&mut self) -> Ending {
        self.until(|view| view.ending().is_some()).await;
        self.view.ending().unwrap().clone()
    }

    async fn has_events(&mut self, count: usize) {
        self.until(|view| view.game.as_ref().is_some_and(|it| it.seen == count && it.is_in_step))
            .await;
    }

    /// Once it has so many events.
    async fn act(&mut self, seen: usize, act: Act) {
        self.has_events(seen).await;
        self.link.order(Order::Act { act, seen });
    }

    async fn play(&mut self, seen: usize) {
        self.act(seen, Act::play(Action::Place(Point::new(seen as u8, 0)))).await;
    }

    /// Quits, and starts again from what it had.
    async fn restart(self, reach: Result<Reach, ReachError>) -> Self {
        let Self { link, mut views, view } = self;
        drop(link);
        while views.next().await.is_some() {}
        Self::start(Plan::Resume(view.saved.unwrap()), reach)
    }
}

async fn relay() -> (Server, String) {
    let mut config = ServerConfig::default();
    config.relay = Some(RelayConfig::new((Ipv4Addr::LOCALHOST, 0)));
    let server = Server::spawn(config).await.unwrap();
    let address = format!("http://{}", server.http_addr().unwrap());
    (server, address)
}

async fn a_game_outlasts_a_restart_of_each_side(
    reach: impl Fn() -> Result<Reach, ReachError>,
    route: Route,
) {
    let mut ann = Program::invite(reach());
    let invitation = ann.invitation().await;
    let mut bob = Program::join(&invitation, reach());
    bob.act(0, Act::Begin).await;
    ann.play(1).await;
    bob.has_events(2).await;
    assert_eq!(bob.view.status, Status::Connected(route));
    assert_eq!(Program::join(&invitation, reach()).ending().await, Ending::Told(Farewell::Used));

    let mut bob = bob.restart(reach()).await;
    bob.play(2).await;
    ann.has_events(3).await;
    let mut ann = ann.restart(reach()).await;
    ann.play(3).await;
    bob.act(4, Act::Resign).await;
    ann.has_events(5).await;
    bob.has_events(5).await;
    assert_eq!(ann.view.game.as_ref().unwrap().tree, bob.view.game.as_ref().unwrap().tree);
    drop(bob);
    assert_eq!(ann.ending().await, Ending::Told(Farewell::Left));
}

#[tokio::test]
async fn a_game_is_played_directly() {
    a_game_outlasts_a_restart_of_each_side(direct, Route::Direct).await;
}

#[tokio::test]
async fn a_game_is_played_through_a_relay() {
    let (_server, address) = relay().await;
    a_game_outlasts_a_restart_of_each_side(|| reach(&address, "none"), Route::Relay).await;
}

#[tokio::test]
async fn a_connection_that_began_at_a_relay_becomes_direct() {
    let (_server, address) = relay().await;
    let mut ann = Program::invite(reach(&address, "127.0.0.1"));
    let invitation = ann.invitation().await;
    assert_eq!(invitation.way, Way::OwnRelay(address.clone()));
    assert_eq!(Program::join(&invitation, direct()).ending().await, Ending::RelayForbidden);
    let mut bob = Program::join(&invitation, reach(&address, "127.0.0.1"));
    bob.until(|view| view.status == Status::Connected(Route::Direct)).await;
}

#[tokio::test]
async fn a_silent_relay_is_reported_and_a_wrong_code_finds_nobody() {
    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}", silent.local_addr().unwrap());
    let far = Invitation { code: Code::random(), way: Way::OwnRelay(address.clone()) };
    let mut stranded = Program::join(&far, reach(&address, "127.0.0.1"));
    let mut other = Program::invite(direct());
    let wrong = Invitation { code: Code::random(), ..other.invitation().await };
    let mut eve = Program::join(&wrong, direct());

    let mut ann = Program::invite(reach(&address, "127.0.0.1"));
    let invitation = ann.invitation().await;
    assert!(ann.view.is_relay_down && matches!(invitation.way, Way::Direct(_)));
    Program::join(&invitation, direct()).has_events(0).await;
    assert_eq!(stranded.ending().await, Ending::RelayDown);
    assert_eq!(eve.ending().await, Ending::NoAnswer);
}

#[tokio::test]
async fn sixteen_guests_get_a_record_of_a_megabyte() {
    let mut ann = Program::start(Plan::Share { name: "Ann".into() }, direct());
    let mut lesson = Document::from(GameTree::new(Size::NINE));
    lesson.set_comment(&"x".repeat(1 << 20));
    let tree = lesson.games()[0].clone();
    ann.link.order(Order::Show(Showing { game: 0, tree: tree.clone(), cursor: lesson.cursor() }));
    let invitation = ann.invitation().await;
    let mut guests: Vec<Program> = (0..16).map(|_| Program::join(&invitation, direct())).collect();
    let received = |view: &View| Some(view.board.as_ref()?.received.as_ref()?.tree.clone());
    for guest in &mut guests {
        guest.until(|view| received(view).is_some()).await;
        assert!(received(&guest.view) == Some(tree.clone()));
    }
}

#[tokio::test]
async fn a_wrong_setting_is_named_before_anything_listens() {
    for (relay, bind, part) in
        [("not a host", "127.0.0.1", "the relay"), ("none", "here", "IGO_BIND")]
    {
        let ending = Program::invite(reach(relay, bind)).ending().await;
        assert!(ending.to_string().starts_with(part), "{ending}");
    }
    let on_loopback = Overrides { relay: None, bind: Some("127.0.0.1".into()) };
    assert_eq!(Reach::new("", &on_loopback).unwrap().relay, Relay::None);
}
