//! On loopback, from a click in one real window to the stone in another, and to sixteen guests.
//! The peer is the same click on a board that is not shared.

#[path = "../tests/support/mod.rs"]
mod support;

use std::sync::mpsc;
use std::thread::sleep;
use std::time::{Duration, Instant};

use go_doc::{Point, Size};
use go_net::{Link, Overrides, Plan, Reach, Target};
use go_session::{Input, Report, Session, Work};
use support::desktop::{Desktop, Window, wait_for};
use x11rb::protocol::xproto::BUTTON_PRESS_EVENT;

const MOVES: usize = 100;

/// No two are neighbours, so nothing is captured.
fn points() -> impl Iterator<Item = Point> {
    Size::NINETEEN.points().filter(|point| point.x % 2 == 0 && point.y % 2 == 0).take(MOVES)
}

/// Clicks in one window, and waits for the stone in another. Returns when the click was.
fn click(mover: &Window<'_>, watcher: &Window<'_>, point: Point) -> Instant {
    mover.point_at(mover.locate(Size::NINETEEN, point));
    let [x, y] = watcher.locate(Size::NINETEEN, point);
    let stone = || watcher.pixels([x - 6, y - 6], [2, 2]);
    sleep(Duration::from_millis(120));
    let before = stone();
    let clicked = Instant::now();
    mover.tap(BUTTON_PRESS_EVENT, 1);
    wait_for("the stone", || (stone() != before).then_some(()));
    clicked
}

fn report(what: &str, mut times: Vec<Duration>, peer: Option<Duration>) -> Duration {
    times.sort();
    let at = |percent: usize| times[(times.len() - 1) * percent / 100];
    let ratio = peer.map(|peer| format!(", {:.1} times the peer", at(50).div_duration_f64(peer)));
    let ratio = ratio.unwrap_or_default();
    println!(
        "{what}: median {:.1?}{ratio}; 95th percentile {:.1?}; longest {:.1?}",
        at(50),
        at(95),
        at(100)
    );
    at(50)
}

/// The host has the dialog of its Friends menu open. The guest pastes the code.
fn meet(host: &Window<'_>, guest: &Window<'_>) {
    host.keys("Return");
    host.press_main_button();
    guest.activate().keys("ctrl+v");
    guest.asks();
    guest.keys("Return");
}

/// A guest with a link and a session, but no window. It tells of each move that it has come to.
fn attend(code: &str, moves: mpsc::Sender<(u32, Instant)>) {
    let plan = Plan::Join { name: "Pupil".into(), target: Target::Code(code.parse().unwrap()) };
    let overrides = Overrides { relay: Some("none".into()), bind: Some("127.0.0.1".into()) };
    std::thread::spawn(move || {
        let mut session = Session::connect(plan.clone());
        let is_link = |&id: &_| matches!(session.work(id), Some(Work::Connect(_)));
        let request = session.wanted().into_iter().find(is_link).unwrap();
        let (_link, mut views) = Link::start(plan, Reach::new("", &overrides));
        let runtime = tokio::runtime::Builder::new_current_thread().build().unwrap();
        let mut last = None;
        while let Some(view) = runtime.block_on(views.next()) {
            let report = Box::new(Report::Room(Box::new(view)));
            session.update(Input::Report(request, report), Instant::now());
            let number = session.record().position().move_number();
            if !session.remote().unwrap().is_beginning() && last.replace(number) != Some(number) {
                _ = moves.send((number, Instant::now()));
            }
        }
    });
}

fn main() {
    let desktop = Desktop::new();
    let start = |name, is_left| desktop.start_beside(&mut support::igo(), name, is_left);

    let alone = start("Alone", true);
    let times = points().map(|point| click(&alone, &alone, point).elapsed());
    let peer = Some(report("a click on one board", times.collect(), None));
    drop(alone);

    let (bob, ann) = (start("Bob", false), start("Ann", true));
    ann.keys("F10 Right Right Right Down Return");
    meet(&ann, &bob);
    bob.press_main_button();
    let (mut hosts, mut guests) = (vec![], vec![]);
    for (number, point) in points().enumerate() {
        if number % 2 == 0 {
            hosts.push(click(&ann, &bob, point).elapsed());
        } else {
            guests.push(click(&bob, &ann, point).elapsed());
        }
    }
    report("the host's move on the guest's board", hosts, peer);
    report("the guest's move on the host's board", guests, peer);
    drop((ann, bob));

    let (pupil, teacher) = (start("Pupil", false), start("Teacher", true));
    teacher.keys("F10 Right Right Right Down Down Down Return");
    meet(&teacher, &pupil);
    let (moves, seen) = mpsc::channel();
    let others = go_net::limits::GUESTS - 1;
    for _ in 0..others {
        attend(&desktop.clipboard(), moves.clone());
        assert_eq!(seen.recv().unwrap().0, 0);
    }
    let mut times = vec![];
    for (number, point) in (1..).zip(points()) {
        let clicked = click(&teacher, &pupil, point);
        let mut last = Instant::now();
        for (shown, at) in seen.iter().take(others) {
            assert_eq!(shown, number);
            last = last.max(at);
        }
        times.push(last - clicked);
    }
    report("a teacher's move with the last of 16 guests", times, peer);
}
