//! The table of commands, and those that need no thought.

use std::path::Path;
use std::str::FromStr;
use std::time::Duration;

use go_doc::{Action, Color, Point, Size};

use super::{Reply, Server, Timing, parameters};
use crate::gtp::reports::Dialect;
use crate::gtp::{parse_color, parse_vertex, rules};

const MOST_KOMI: f64 = 1000.0;
const TIME_SYSTEMS: &str = "none absolute byoyomi canadian fischer fischer-capped";
pub const SYNTAX: &str = "syntax error";

pub enum Handler {
    Answer(fn(&mut Server, &[&str]) -> Reply),
    Analyse(Dialect),
    AnalyseAndPlay(Dialect),
}

use Handler::{Analyse, AnalyseAndPlay, Answer};

pub const COMMANDS: &[(&str, Handler)] = &[
    ("protocol_version", Answer(|_, _| Ok("2".into()))),
    ("name", Answer(|server, _| Ok(server.settings.name.clone()))),
    ("version", Answer(|_, _| Ok(env!("CARGO_PKG_VERSION").into()))),
    (
        "known_command",
        Answer(|_, words| Ok(names().any(|name| words.first() == Some(&name)).to_string())),
    ),
    ("list_commands", Answer(|_, _| Ok(names().collect::<Vec<_>>().join("\n")))),
    ("quit", Answer(|_, _| Ok(String::new()))),
    ("boardsize", Answer(Server::boardsize)),
    ("rectangular_boardsize", Answer(Server::boardsize)),
    ("clear_board", Answer(|server, _| server.clear(server.board.size()))),
    ("komi", Answer(Server::komi)),
    ("get_komi", Answer(|server, _| Ok(server.board.komi.to_string()))),
    ("play", Answer(Server::play)),
    ("genmove", Answer(Server::genmove)),
    ("undo", Answer(|server, _| done(server.board.undo()))),
    ("loadsgf", Answer(Server::loadsgf)),
    ("showboard", Answer(|server, _| Ok(server.board.diagram()))),
    ("fixed_handicap", Answer(Server::fixed_handicap)),
    ("place_free_handicap", Answer(Server::place_free_handicap)),
    ("set_free_handicap", Answer(Server::set_free_handicap)),
    ("time_settings", Answer(Server::time_settings)),
    ("time_left", Answer(Server::time_left)),
    ("final_score", Answer(Server::final_score)),
    ("final_status_list", Answer(Server::final_status_list)),
    ("kata-set-rules", Answer(|server, words| server.set_rules(&words.join(" ")))),
    ("kata-get-rules", Answer(|server, _| Ok(rules::to_json(server.board.rules).to_string()))),
    ("kata-raw-nn", Answer(Server::raw_network)),
    ("lz-analyze", Analyse(Dialect::Leela)),
    ("kata-analyze", Analyse(Dialect::Kata)),
    ("lz-genmove_analyze", AnalyseAndPlay(Dialect::Leela)),
    ("kata-genmove_analyze", AnalyseAndPlay(Dialect::Kata)),
    // Any line ends an analysis.
    ("stop", Answer(|_, _| Ok(String::new()))),
    ("kata-get-param", Answer(Server::get_parameter)),
    ("kata-set-param", Answer(Server::set_parameter)),
    ("kata-list-params", Answer(|_, _| Ok(parameters::names()))),
    ("kata-time_settings", Answer(Server::named_time_settings)),
    ("kata-list_time_settings", Answer(|_, _| Ok(TIME_SYSTEMS.into()))),
    ("kgs-time_settings", Answer(Server::named_time_settings)),
    ("kgs-rules", Answer(Server::kgs_rules)),
    ("kgs-genmove_cleanup", Answer(Server::genmove_cleanup)),
    ("set_position", Answer(Server::set_position)),
    ("clear_cache", Answer(Server::clear_cache)),
    ("cputime", Answer(Server::cputime)),
    ("gomill-cpu_time", Answer(Server::cputime)),
];

fn names() -> impl Iterator<Item = &'static str> {
    COMMANDS.iter().map(|(name, _)| *name)
}

fn done(result: Result<(), String>) -> Reply {
    result.map(|()| String::new())
}

/// Exactly `N` numbers.
pub fn numbers<T: FromStr, const N: usize>(words: &[&str]) -> Result<[T; N], &'static str> {
    let numbers: Option<Vec<T>> = words.iter().map(|word| word.parse().ok()).collect();
    numbers.and_then(|numbers| numbers.try_into().ok()).ok_or(SYNTAX)
}

pub fn color(word: &str) -> Result<Color, &'static str> {
    parse_color(word).ok_or("invalid color")
}

/// Some controllers send fractions, and a clock that has been overrun as less than nothing.
fn seconds(number: f64) -> Result<Duration, &'static str> {
    Duration::try_from_secs_f64(number.clamp(0.0, 1e9)).map_err(|_| SYNTAX)
}

impl Server {
    fn clear(&mut self, size: Size) -> Reply {
        self.board.clear(size)?;
        self.timing = self.timing.restarted();
        Ok(String::new())
    }

    fn boardsize(&mut self, words: &[&str]) -> Reply {
        let sides: Vec<&str> = words.iter().flat_map(|word| word.split(':')).collect();
        let [width, height] =
            numbers::<i64, 1>(&sides).map(|[side]| [side; 2]).or_else(|_| numbers(&sides))?;
        let side = |lines: i64| usize::try_from(lines).unwrap_or(0);
        self.clear(Size::new(side(width), side(height)).map_err(|_| "unacceptable size")?)
    }

    fn komi(&mut self, words: &[&str]) -> Reply {
        let [komi]: [f64; 1] = numbers(words)?;
        if !(-MOST_KOMI..=MOST_KOMI).contains(&komi) {
            return Err("unacceptable komi".into());
        }
        self.board.komi = komi;
        Ok(String::new())
    }

    fn play(&mut self, words: &[&str]) -> Reply {
        let [side, vertex] = words else { return Err(SYNTAX.into()) };
        let is_a_vertex =
            || Size::new(25, 25).is_ok_and(|largest| largest.parse_vertex(vertex).is_some());
        let action = parse_vertex(self.board.size(), vertex);
        let action =
            action.ok_or_else(|| if is_a_vertex() { "illegal move" } else { "invalid vertex" })?;
        done(self.board.play(color(side)?, action))
    }

    fn set_rules(&mut self, name: &str) -> Reply {
        self.board.rules = rules::parse(name)?;
        Ok(String::new())
    }

    /// The Chinese rules of that server have superko.
    fn kgs_rules(&mut self, words: &[&str]) -> Reply {
        let [name] = words else { return Err(SYNTAX.into()) };
        self.set_rules(if name.eq_ignore_ascii_case("chinese") { "chinese-kgs" } else { name })
    }

    fn set_position(&mut self, words: &[&str]) -> Reply {
        let (pairs, []) = words.as_chunks() else { return Err(SYNTAX.into()) };
        let mut stones = vec![];
        for [side, vertex] in pairs {
            let point = self.board.size().parse_vertex(vertex).ok_or("invalid vertex")?;
            stones.push((point, color(side)?));
        }
        done(self.board.set_position(&stones))
    }

    fn clear_cache(&mut self, _: &[&str]) -> Reply {
        self.forget_searches();
        Ok(String::new())
    }

    /// As in KataGo, the seconds by the clock that have gone into choosing moves.
    fn cputime(&mut self, _: &[&str]) -> Reply {
        Ok(format!("{:.3}", self.thinking_time.as_secs_f64()))
    }

    fn loadsgf(&mut self, words: &[&str]) -> Reply {
        let (name, before_move) = match words {
            [] => return Err(SYNTAX.into()),
            [name @ .., last] if !name.is_empty() && last.parse::<usize>().is_ok() => {
                (name, last.parse().ok())
            }
            _ => (words, None),
        };
        self.board.load(Path::new(&name.join(" ")), before_move)?;
        Ok(if self.board.engine_position().turn == Color::Black { "black" } else { "white" }.into())
    }

    pub(super) fn vertices(&self, points: &[Point]) -> String {
        points
            .iter()
            .filter_map(|&point| self.board.size().vertex(point))
            .collect::<Vec<_>>()
            .join(" ")
    }

    fn fixed_handicap(&mut self, words: &[&str]) -> Reply {
        let [count]: [i64; 1] = numbers(words)?;
        let count = u32::try_from(count).ok().filter(|&count| count >= 2);
        let stones = count.and_then(|count| go_doc::fixed_handicap(self.board.size(), count));
        let stones = stones.ok_or("invalid number of stones")?;
        self.board.place_handicap(&stones)?;
        Ok(self.vertices(&stones))
    }

    fn set_free_handicap(&mut self, words: &[&str]) -> Reply {
        let (size, mut stones) = (self.board.size(), vec![]);
        for word in words {
            match parse_vertex(size, word) {
                Some(Action::Place(point)) if !stones.contains(&point) => stones.push(point),
                _ => return Err("bad vertex list".into()),
            }
        }
        if !(2..size.area()).contains(&stones.len()) {
            return Err("bad vertex list".into());
        }
        done(self.board.place_handicap(&stones))
    }

    fn time_settings(&mut self, words: &[&str]) -> Reply {
        let [main, period, moves]: [f64; 3] = numbers(words)?;
        if main.min(period).min(moves) < 0.0 {
            return Err(SYNTAX.into());
        }
        self.timing = Timing::new(seconds(main)?, seconds(period)?, moves as u32);
        Ok(String::new())
    }

    fn named_time_settings(&mut self, words: &[&str]) -> Reply {
        let [system, figures @ ..] = words else { return Err(SYNTAX.into()) };
        let figures: Option<Vec<f64>> = figures.iter().map(|word| word.parse().ok()).collect();
        let figures = figures.ok_or(SYNTAX)?;
        // Only the two caps may be negative, which means that there is none.
        let is_capped = system.eq_ignore_ascii_case("fischer-capped");
        if figures.iter().take(if is_capped { 2 } else { 3 }).any(|&figure| figure < 0.0) {
            return Err(SYNTAX.into());
        }
        let cap = |figure: f64| seconds(if figure < 0.0 { f64::MAX } else { figure });
        self.timing = match (system.to_ascii_lowercase().as_str(), figures.as_slice()) {
            ("none", []) => Timing::new(Duration::ZERO, Duration::ZERO, 0),
            ("absolute", &[main]) | ("byoyomi", &[main, _, 0.0]) => {
                Timing::new(seconds(main)?, Duration::ZERO, 0)
            }
            ("byoyomi", &[main, period, _]) => Timing::byo_yomi(seconds(main)?, seconds(period)?),
            ("canadian", &[main, period, moves]) => {
                Timing::new(seconds(main)?, seconds(period)?, moves as u32)
            }
            ("fischer", &[main, increment]) => {
                Timing::fischer(seconds(main)?, seconds(increment)?, Duration::MAX, Duration::MAX)
            }
            ("fischer-capped", &[main, increment, most_left, longest_move]) => Timing::fischer(
                seconds(main)?,
                seconds(increment)?,
                cap(most_left)?,
                cap(longest_move)?,
            ),
            _ => return Err(SYNTAX.into()),
        };
        Ok(String::new())
    }

    fn time_left(&mut self, words: &[&str]) -> Reply {
        let [side, rest @ ..] = words else { return Err(SYNTAX.into()) };
        let (side, [left, moves]) = (color(side)?, numbers::<f64, 2>(rest)?);
        self.timing.report(side, seconds(left)?, moves as u32);
        Ok(String::new())
    }
}
