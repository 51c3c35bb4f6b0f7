//! `igo gomocup`. A command that cannot be carried out gets `ERROR` and changes nothing.

use std::io::{self, BufRead, Read, Write};
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use go_doc::{Color, Game, Illegal, Point, RowRules, Size};
use row_engine::{Engine, Limits, Options};

use super::{numbers, point_at, rules_of};

const LONGEST_LINE: u64 = 4096;
/// What the program takes besides its transposition table, with room to spare.
const OWN_BYTES: usize = 20 << 20;
const USUAL_TURN: i64 = 2000;

type Reply = Result<Option<String>, String>;

/// A `BOARD` or `YXBOARD` that has not had its `DONE` yet.
struct Listing {
    stones: Result<Vec<(Point, bool)>, String>,
    wants_move: bool,
}

struct Server {
    options: Options,
    engine: Option<Engine>,
    rules: RowRules,
    size: Option<Size>,
    /// In the order given, each with whether it is the engine's.
    stones: Vec<(Point, bool)>,
    listing: Option<Listing>,
    turn_milliseconds: i64,
    match_milliseconds: i64,
    milliseconds_left: Option<i64>,
}

/// Answers commands until `END` or the end of the input.
pub fn serve(
    mut input: impl BufRead,
    mut output: impl Write,
    options: Options,
    is_tic_tac_toe: bool,
) -> io::Result<()> {
    let mut server = Server {
        options,
        engine: None,
        rules: if is_tic_tac_toe { RowRules::TicTacToe } else { RowRules::Freestyle },
        size: None,
        stones: vec![],
        listing: None,
        turn_milliseconds: USUAL_TURN,
        match_milliseconds: -1,
        milliseconds_left: None,
    };
    loop {
        let mut bytes = vec![];
        let length = input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes)?;
        if length as u64 == LONGEST_LINE && !bytes.ends_with(b"\n") {
            input.skip_until(b'\n')?;
        }
        let line = String::from_utf8_lossy(&bytes)
            .trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}')
            .to_ascii_uppercase();
        if length == 0 || line == "END" {
            return Ok(());
        }
        if let Some(reply) =
            server.answer(&line).unwrap_or_else(|cause| Some(format!("ERROR {cause}")))
        {
            writeln!(output, "{reply}")?;
            output.flush()?;
        }
    }
}

fn ok() -> Reply {
    Ok(Some("OK".into()))
}

impl Server {
    fn answer(&mut self, line: &str) -> Reply {
        let (command, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        if [
            "START",
            "RECTSTART",
            "RESTART",
            "BEGIN",
            "TURN",
            "TAKEBACK",
            "BOARD",
            "YXBOARD",
            "ABOUT",
        ]
        .contains(&command)
        {
            // A new request gives up a board whose `DONE` never came.
            self.listing = None;
        }
        match command {
            "" => Ok(None),
            "INFO" => {
                self.inform(rest.trim());
                Ok(None)
            }
            _ if self.listing.is_some() => self.list(line),
            "START" | "RECTSTART" => self.start(rest),
            "RESTART" => {
                self.size()?;
                self.stones.clear();
                ok()
            }
            "BEGIN" if self.stones.is_empty() => self.think(vec![]),
            "BEGIN" => Err("the board is not empty".into()),
            "TURN" => {
                let point =
                    self.vacant(&self.stones, numbers(rest).as_deref().unwrap_or_default())?;
                self.think([self.stones.as_slice(), &[(point, false)]].concat())
            }
            "TAKEBACK" => {
                let point = self.vacant(&[], numbers(rest).as_deref().unwrap_or_default())?;
                self.stones.remove(
                    self.stones
                        .iter()
                        .position(|stone| stone.0 == point)
                        .ok_or("there is no stone there")?,
                );
                ok()
            }
            "BOARD" | "YXBOARD" => {
                self.listing = Some(Listing {
                    stones: self.size().map(|_| vec![]),
                    wants_move: command == "BOARD",
                });
                Ok(None)
            }
            "YXSHOWFORBID" => self.forbidden_points(),
            "ABOUT" => Ok(Some(format!(
                "name=\"Igo\", version=\"{}\", author=\"The Igo contributors\", country=\"International\"",
                env!("CARGO_PKG_VERSION")
            ))),
            _ => Ok(Some("UNKNOWN command".into())),
        }
    }

    fn inform(&mut self, info: &str) {
        let Some((key, Ok(value))) = info
            .split_once(char::is_whitespace)
            .map(|(key, value)| (key, value.trim().parse::<i64>()))
        else {
            return;
        };
        match key {
            "TIMEOUT_TURN" => self.turn_milliseconds = value,
            "TIMEOUT_MATCH" => self.match_milliseconds = value,
            "TIME_LEFT" => self.milliseconds_left = Some(value),
            "RULE" if self.rules != RowRules::TicTacToe => {
                self.rules = rules_of(value);
                Engine::prepare(self.rules);
            }
            "MAX_MEMORY" => {
                let allowed =
                    usize::try_from(value).ok().filter(|&bytes| bytes > 0).unwrap_or(usize::MAX);
                let table_bytes = (allowed.saturating_sub(OWN_BYTES) / 2)
                    .clamp(1 << 16, Options::default().table_bytes);
                if std::mem::replace(&mut self.options.table_bytes, table_bytes) != table_bytes {
                    self.engine = None;
                }
            }
            _ => {}
        }
    }

    fn start(&mut self, sides: &str) -> Reply {
        let size = match numbers(sides).as_deref() {
            Some(&[side]) => Size::new(side as usize, side as usize).ok(),
            Some(&[width, height]) => Size::new(width as usize, height as usize).ok(),
            _ => None,
        };
        let size = match self.rules {
            RowRules::TicTacToe => {
                size.filter(|&size| size == self.rules.usual_size()).ok_or("tic-tac-toe has size 3")
            }
            _ => size
                .filter(|size| size.width().min(size.height()) >= 5)
                .ok_or("the size must be 5 to 25"),
        };
        (self.size, self.stones) = (Some(size?), vec![]);
        Engine::prepare(self.rules);
        ok()
    }

    fn size(&self) -> Result<Size, String> {
        self.size.ok_or_else(|| "START has not been sent".into())
    }

    fn vacant(&self, stones: &[(Point, bool)], coordinates: &[i64]) -> Result<Point, String> {
        let size = self.size()?;
        let &[x, y] = coordinates else { return Err("expected x,y".into()) };
        let point = point_at(x, y);
        let point = point
            .filter(|&point| size.contains(point))
            .ok_or_else(|| Illegal::OffBoard.to_string())?;
        if stones.iter().any(|stone| stone.0 == point) {
            Err(Illegal::Occupied.to_string())
        } else {
            Ok(point)
        }
    }

    /// A bad line is reported once, at `DONE`, so that the request gets one answer.
    fn list(&mut self, line: &str) -> Reply {
        let Some(Listing { stones, wants_move }) = self.listing.take() else { return Ok(None) };
        if line != "DONE" {
            let stones = stones.and_then(|mut stones| match numbers(line).as_deref() {
                Some(&[x, y, who @ 1..=3]) => {
                    stones.push((self.vacant(&stones, &[x, y])?, who == 1));
                    Ok(stones)
                }
                _ => Err("expected x,y,who".into()),
            });
            self.listing = Some(Listing { stones, wants_move });
            return Ok(None);
        }
        if wants_move {
            return self.think(stones?);
        }
        self.stones = stones?;
        Ok(None)
    }

    /// The position with the engine to move. The first stone is Black's.
    fn game(&self, stones: &[(Point, bool)]) -> Result<Game, String> {
        let own =
            if stones.first().is_none_or(|first| first.1) { Color::Black } else { Color::White };
        let mut game = Game::new(self.size()?, self.rules.into());
        game.set_up(
            stones
                .iter()
                .map(|&(point, is_own)| (point, Some(if is_own { own } else { own.opponent() }))),
            Some(own),
        );
        Ok(game)
    }

    /// Milliseconds: as last told or counted, or else the whole match's.
    fn time_left(&self) -> Option<i64> {
        self.milliseconds_left.or(Some(self.match_milliseconds).filter(|&whole| whole > 0))
    }

    fn time(&self) -> Duration {
        let whole = self.time_left();
        let share =
            whole.filter(|_| self.match_milliseconds != 0).map_or(i64::MAX, |left| left / 14);
        let allowed = self.turn_milliseconds.min(share).clamp(0, 86_400_000) as u64;
        // The rest is for stopping, answering and being heard.
        Duration::from_millis((allowed * 94 / 100).saturating_sub(12))
    }

    fn think(&mut self, mut stones: Vec<(Point, bool)>) -> Reply {
        let started = Instant::now();
        let limits = Limits { deadline: started + self.time(), stop: &AtomicBool::new(false) };
        let (game, recent) =
            (self.game(&stones)?, stones.iter().map(|stone| stone.0).collect::<Vec<_>>());
        let engine = self.engine.get_or_insert_with(|| Engine::new(self.options));
        let point = engine
            .choose(&game, &recent, limits, |_| ())
            .ok_or("there is no point left to play")?
            .point;
        stones.push((point, true));
        self.stones = stones;
        // A manager need not say how much time is left before every move.
        let left = self.time_left();
        self.milliseconds_left =
            left.map(|left| left.saturating_sub(started.elapsed().as_millis() as i64));
        Ok(Some(format!("{},{}", point.x, point.y)))
    }

    fn forbidden_points(&self) -> Reply {
        let mut game = self.game(&self.stones)?;
        game.set_up([], Some(Color::BOTH[self.stones.len() % 2]));
        let points = game.forbidden_points().map(|point| format!("{:02}{:02}", point.x, point.y));
        Ok(Some(format!("FORBID {}.", points.collect::<String>())))
    }
}
