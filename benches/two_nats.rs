//! Two real windows play through the networks that `.ci/two-nats` has made. Run that, not this.

#[path = "../tests/support/mod.rs"]
mod support;

use std::process::Command;
use std::thread::sleep;
use std::time::{Duration, Instant};

use go_doc::Size;
use support::desktop::{Desktop, Window, wait_for};

const BOARD: Size = Size::NINETEEN;
const INVITE: &str = "F10 Right Right Right Down Return";
const JOIN: &str = "F10 Right Right Right Down Down Return";

struct Trial {
    desktop: Desktop,
    /// What the names of the namespaces begin with.
    prefix: String,
}

impl Trial {
    fn inside(&self, place: &str, program: &str) -> Command {
        let mut command = Command::new("/usr/sbin/ip");
        command.args(["netns", "exec", &format!("{}{place}", self.prefix), program]);
        command
    }

    fn start(&self, name: &str, place: &str) -> Window<'_> {
        let mut igo = self.inside(place, env!("CARGO_BIN_EXE_igo"));
        igo.env("IGO_RELAY", "192.0.2.1").env_remove("IGO_BIND");
        self.desktop.start_beside(&mut igo, name, place == "a")
    }

    fn nft(&self, place: &str, rules: &str) {
        assert!(self.inside(place, "nft").arg(rules).status().unwrap().success());
    }

    /// Whatever would pass through that router is dropped.
    fn set_cut(&self, router: &str, is_cut: bool) {
        let policy = if is_cut { "drop" } else { "accept" };
        self.nft(router, &format!("add chain ip nat forward {{ policy {policy}; }}"));
    }

    /// Waits until that player's link has this status.
    fn has_status(&self, name: &str, status: &str) {
        wait_for(&format!("{name} to be {status}"), || {
            let log = std::fs::read_to_string(self.desktop.path(name).join("igo.log")).ok()?;
            log.lines()
                .rfind(|line| line.contains("the link is now"))?
                .contains(status)
                .then_some(())
        });
    }

    fn has_stored(&self, name: &str, part: &str) {
        wait_for("the recovery file", || {
            let files = std::fs::read_dir(self.desktop.path(name).join("recovery")).ok()?;
            let mut texts =
                files.flatten().filter_map(|it| std::fs::read_to_string(it.path()).ok());
            texts.any(|text| text.contains(part)).then_some(())
        });
    }

    fn library(&self, name: &str) -> String {
        let mut find = support::igo();
        find.env("IGO_HOME", self.desktop.path(name)).args(["library", "find"]);
        String::from_utf8(find.output().unwrap().stdout).unwrap()
    }

    /// Starts a killed program again, and continues its game.
    fn restart(&self, name: &str, place: &str) -> Window<'_> {
        let window = self.start(name, place);
        window.asks();
        window.keys("Return");
        window
    }

    fn play_a_game(&self, [host, guest]: [&str; 2], route: &str) {
        let bob = self.start(guest, "b");
        let ann = self.start(host, "a");
        ann.keys(INVITE);
        ann.keys("Return");
        ann.press_main_button();
        println!("the code is {}", self.desktop.clipboard());
        bob.activate().keys("ctrl+v");
        bob.asks();
        let since = Instant::now();
        bob.keys("Return");
        bob.press_main_button();
        println!("the terms came in {:.1?}", since.elapsed());
        self.has_status(host, route);
        self.has_status(guest, route);
        self.has_stored(host, "[remote]");
        ann.play(BOARD, "Q16");
        bob.shows(BOARD, "X:Q16");

        self.set_cut("nat-b", true);
        bob.play(BOARD, "D16");
        self.has_status(host, "Away");
        self.has_status(guest, "Away");
        ann.shows(BOARD, "X:Q16");
        self.set_cut("nat-b", false);
        let since = Instant::now();
        self.has_status(host, "Connected");
        ann.shows(BOARD, "O:D16 X:Q16");
        println!("a move made during a cut came {:.1?} after its end", since.elapsed());

        self.has_stored(guest, ";W[dd]");
        drop(bob);
        ann.play(BOARD, "Q4");
        let since = Instant::now();
        let bob = self.restart(guest, "b");
        self.has_status(guest, "Connected");
        bob.shows(BOARD, "O:D16 X:Q16 X:Q4");
        println!("a killed guest was playing again in {:.1?}", since.elapsed());

        self.has_stored(host, ";B[pp]");
        drop(ann);
        bob.play(BOARD, "D4");
        let since = Instant::now();
        let ann = self.restart(host, "a");
        self.has_status(host, "Connected");
        ann.shows(BOARD, "O:D16 X:Q16 O:D4 X:Q4");
        println!("a killed host was playing again in {:.1?}", since.elapsed());

        ann.activate().keys("ctrl+shift+r Return");
        for name in [host, guest] {
            let line = format!("\t{host}\t{guest}\t");
            let is_kept = |games: String| games.contains(&line) && games.contains("W+R");
            wait_for("the library", || is_kept(self.library(name)).then_some(()));
        }
    }

    /// No code is sent, and the relay is out of reach.
    fn knock(&self) {
        self.set_cut("nat-a", true);
        let guest = self.start("Neighbour", "c");
        let host = self.start("Home", "a");
        host.keys(INVITE);
        host.keys("Return");
        guest.activate().keys(JOIN);
        sleep(Duration::from_secs(4));
        guest.keys("Tab Tab Return");
        self.has_status("Neighbour", "Knocking");
        host.press_main_button();
        guest.press_main_button();
        self.has_stored("Home", "[remote]");
        host.play(BOARD, "K10");
        guest.shows(BOARD, "X:K10");
    }
}

fn main() {
    let Ok(prefix) = std::env::var("IGO_NAMESPACES") else {
        return println!("two_nats is run by .ci/two-nats");
    };
    let trial = Trial { desktop: Desktop::new(), prefix };

    println!("Two home routers:");
    trial.play_a_game(["Ann", "Bob"], "Connected(Direct)");

    println!("Two routers that give each connection a port at random:");
    for router in ["nat-a", "nat-b"] {
        trial.nft(
            router,
            "flush chain ip nat out; add rule ip nat out oifname wan masquerade fully-random",
        );
    }
    trial.play_a_game(["Cat", "Dan"], "Connected(Relay)");

    println!("One network with no internet:");
    trial.knock();
    println!("All games were played.");
}
