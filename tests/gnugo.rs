//! The rules, against GNU Go's.

mod support;

use std::collections::BTreeSet;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{ChildStdout, Command, Stdio};

use go_doc::{Action, Color, Game, Point, RuleSet, Size};
use support::desktop::Process;

struct GnuGo(Process, BufReader<ChildStdout>);

impl GnuGo {
    fn start(options: &[&str]) -> Self {
        let program =
            support::package_files("gnugo").into_iter().find(|file| file.ends_with("games/gnugo"));
        let mut command = Command::new(program.unwrap());
        command.args(["--mode", "gtp"]).args(options).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = Process(command.spawn().unwrap());
        let replies = BufReader::new(process.0.stdout.take().unwrap());
        Self(process, replies)
    }

    fn ask(&mut self, command: &str) -> String {
        self.0.0.stdin.as_mut().unwrap().write_all(format!("{command}\n").as_bytes()).unwrap();
        let lines = self.1.by_ref().lines().map(Result::unwrap).take_while(|line| !line.is_empty());
        let reply = lines.collect::<Vec<_>>().join(" ");
        reply.strip_prefix('=').unwrap_or_else(|| panic!("{command}: {reply}")).trim().into()
    }

    fn points(&mut self, command: &str, size: Size) -> BTreeSet<Point> {
        self.ask(command)
            .split_whitespace()
            .map(|vertex| size.parse_vertex(vertex).unwrap())
            .collect()
    }
}

#[test]
#[ignore = "needs Debian's gnugo"]
fn a_thousand_random_games_agree_on_legal_moves_captures_and_positions() {
    let mut engines = [GnuGo::start(&[]), GnuGo::start(&["--allow-suicide"])];
    let mut kos = 0;
    for seed in 0..1000 {
        let mut random = fastrand::Rng::with_seed(seed);
        let lines = if seed % 50 < 2 { 19 } else { random.usize(2..=11) };
        let size = Size::new(lines, lines).unwrap();
        let mut rules = RuleSet::Japanese.rules();
        rules.suicide = seed % 2 == 1;
        let gnugo = &mut engines[usize::from(rules.suicide)];
        let mut game = Game::new(size, go_doc::Rules::Go(rules));
        gnugo.ask(&format!("boardsize {lines}"));
        gnugo.ask("clear_board");
        // GNU Go's history holds 500 moves.
        for number in 0..(size.area() * 2).min(490) {
            let side = game.position().turn();
            let legal: Vec<Point> =
                size.points().filter(|&p| game.check(Action::Place(p)).is_ok()).collect();
            let theirs = gnugo.points(&format!("all_legal {side:?}"), size);
            assert_eq!(
                BTreeSet::from_iter(legal.iter().copied()),
                theirs,
                "game {seed}, move {number}: {game:?}"
            );

            let choice = random.choice(legal).filter(|_| random.u8(..40) > 0);
            game.play(choice.map_or(Action::Pass, Action::Place)).unwrap();
            gnugo.ask(&format!(
                "play {side:?} {}",
                choice.and_then(|p| size.vertex(p)).unwrap_or("pass".into())
            ));
            kos += usize::from(game.position().ko().is_some());
            for color in Color::BOTH {
                let ours = game
                    .position()
                    .grid()
                    .stones()
                    .filter(|stone| stone.1 == color)
                    .map(|stone| stone.0);
                assert_eq!(
                    BTreeSet::from_iter(ours),
                    gnugo.points(&format!("list_stones {color:?}"), size),
                    "game {seed}"
                );
                assert_eq!(
                    game.position().captures()[color].to_string(),
                    gnugo.ask(&format!("captures {color:?}")),
                    "game {seed}"
                );
            }
        }
    }
    assert!(kos > 500, "the games should have tried many kos, not {kos}");
}

#[test]
#[ignore = "needs Debian's gnugo"]
fn fixed_handicaps_agree() {
    let mut gnugo = GnuGo::start(&[]);
    for lines in [7, 8, 9, 10, 11, 13, 14, 17, 19] {
        let size = Size::new(lines, lines).unwrap();
        for stones in 2..=go_doc::max_fixed_handicap(size) {
            gnugo.ask(&format!("boardsize {lines}"));
            gnugo.ask("clear_board");
            let ours = BTreeSet::from_iter(go_doc::fixed_handicap(size, stones).unwrap());
            assert_eq!(
                ours,
                gnugo.points(&format!("fixed_handicap {stones}"), size),
                "{stones} on {size}"
            );
        }
    }
}
