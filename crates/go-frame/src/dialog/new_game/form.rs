//! The choices as they are typed, and the game that they make.

use go_app::{NewGame, Settings, Text};
use go_doc::{ByColor, Color, GameTree, RowRules, RuleSet, Size};
use go_play::{Seat, Terms, TimeControl};
use serde::{Deserialize, Serialize};

use crate::setup::Setup;

const MOST_KOMI: f64 = 1000.0;
const USUAL_LEVEL: u8 = 4;
const FIRST_GO_LEVEL: u8 = 3;
/// A day, in seconds.
const LONGEST_TIME: f64 = 86_400.0;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Who {
    #[default]
    Person,
    Computer,
    Engine,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ClockKind {
    None,
    Absolute,
    Fischer,
    ByoYomi,
    Canadian,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Side {
    pub who: Who,
    pub name: String,
    pub level: u8,
    pub command: String,
}

/// It is stored in the settings, so that the dialog opens as it was last left.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(default)]
pub struct Form {
    /// The name of a row game's rules; empty for Go.
    pub row_game: String,
    pub rules: String,
    pub width: String,
    pub height: String,
    /// `None` until it is typed in, and so far the usual one for the rules and the handicap.
    #[serde(skip)]
    pub komi: Option<String>,
    #[serde(skip)]
    pub handicap: String,
    pub free_placement: bool,
    /// Black's and White's.
    sides: [Side; 2],
    /// The same for Go, whose levels and engines are others. The names are those of `sides`.
    go_sides: [Side; 2],
    /// The record that the game goes on from, which settles all but the players and the clock.
    #[serde(skip)]
    pub start: Option<GameTree>,
    /// The GTP engines of the Engines page.
    #[serde(skip)]
    pub engines: Vec<String>,
    pub clock: ClockKind,
    pub minutes: String,
    pub seconds: String,
    /// The periods of byo-yomi, or the moves of a Canadian period.
    pub count: String,
}

#[derive(Debug, Clone)]
pub enum Message {
    Game(Option<RowRules>),
    Size(Size),
    Width(String),
    Height(String),
    Rules(RuleSet),
    Komi(String),
    Handicap(String),
    FreePlacement(bool),
    Who(Color, Who),
    Name(Color, String),
    Level(Color, u8),
    Command(Color, String),
    SwapSides,
    Clock(ClockKind),
    Minutes(String),
    Seconds(String),
    Count(String),
}

fn number(text: &str) -> Option<f64> {
    text.trim().replace(',', ".").parse().ok()
}

/// A komi as people type it, with a decimal point or comma.
pub fn parse_komi(text: &str) -> Option<f64> {
    number(text).filter(|komi| komi.abs() <= MOST_KOMI)
}

impl Default for Form {
    fn default() -> Self {
        let side = |who| Side { who, level: USUAL_LEVEL, ..Side::default() };
        Self {
            row_game: String::new(),
            rules: RuleSet::Japanese.name().into(),
            width: "19".into(),
            height: "19".into(),
            komi: None,
            handicap: String::new(),
            free_placement: false,
            sides: [side(Who::Person), side(Who::Computer)],
            go_sides: [Who::Person; 2].map(|who| Side { level: FIRST_GO_LEVEL, ..side(who) }),
            start: None,
            engines: vec![],
            clock: ClockKind::None,
            minutes: "10".into(),
            seconds: "30".into(),
            count: "3".into(),
        }
    }
}

/// What New game opens with, beyond the choices last made.
#[derive(Debug, Clone)]
pub enum Preset {
    AsBefore,
    Computer,
    RowGame,
    /// The person has the move there, and the computer the other side.
    From(Box<GameTree>),
}

impl Form {
    pub fn new(settings: &Settings, preset: Preset) -> Self {
        let remembered: Option<Self> = settings.new_game.as_ref().and_then(go_app::Stored::get);
        let engines =
            settings.engines.iter().filter(|command| !command.trim().is_empty()).cloned().collect();
        let is_first = remembered.is_none();
        let mut form =
            Self { rules: settings.rules.clone(), engines, ..remembered.unwrap_or_default() };
        match preset {
            Preset::AsBefore => {}
            Preset::RowGame if form.row_rules().is_some() => {}
            Preset::RowGame => form.update(Message::Game(Some(RowRules::Freestyle))),
            Preset::Computer => {
                let suits =
                    form.size().is_some_and(|size| go_play::can_play(form.rule_set().into(), size));
                if form.row_rules().is_some() || is_first || !suits {
                    form.update(Message::Game(None));
                    form.update(Message::Size(Size::NINE));
                }
                form.seat_person(if form.who(Color::Black) == Who::Computer {
                    Color::White
                } else {
                    Color::Black
                });
            }
            Preset::From(tree) => {
                form.update(Message::Game(tree.info().rules().row()));
                form.update(Message::Size(tree.size()));
                form.seat_person(
                    tree.game_at(tree.main_line().last().unwrap_or(tree.root())).position().turn(),
                );
                form.start = Some(*tree);
            }
        }
        form
    }

    fn seat_person(&mut self, color: Color) {
        if self.side(color).who != Who::Person {
            self.update(Message::SwapSides);
        }
        self.side_mut(color).who = Who::Person;
        self.side_mut(color.opponent()).who = Who::Computer;
    }

    pub fn side(&self, color: Color) -> &Side {
        &(if self.row_rules().is_some() { &self.sides } else { &self.go_sides })[color as usize]
    }

    fn side_mut(&mut self, color: Color) -> &mut Side {
        &mut (if self.row_rules().is_some() { &mut self.sides } else { &mut self.go_sides })
            [color as usize]
    }

    pub fn name(&self, color: Color) -> &str {
        &self.sides[color as usize].name
    }

    pub fn update(&mut self, message: Message) {
        match message {
            Message::Game(rules) => {
                // Tic-tac-toe counts its levels differently.
                let has_three_levels = rules == Some(RowRules::TicTacToe);
                if has_three_levels != (self.row_rules() == Some(RowRules::TicTacToe)) {
                    self.sides.iter_mut().for_each(|side| {
                        side.level = if has_three_levels { 2 } else { USUAL_LEVEL }
                    });
                }
                self.row_game = rules.map_or("", RowRules::name).into();
                self.update(Message::Size(rules.map_or(Size::NINETEEN, RowRules::usual_size)));
            }
            Message::Size(size) => {
                (self.width, self.height) = (size.width().to_string(), size.height().to_string())
            }
            Message::Width(width) => self.width = width,
            Message::Height(height) => self.height = height,
            Message::Rules(rules) => self.rules = rules.name().into(),
            Message::Komi(komi) => self.komi = Some(komi),
            Message::Handicap(handicap) => self.handicap = handicap,
            Message::FreePlacement(is_free) => self.free_placement = is_free,
            Message::Who(color, who) => {
                let usual = self.engines.first().filter(|_| self.row_rules().is_none()).cloned();
                let side = self.side_mut(color);
                side.who = who;
                if side.command.is_empty() {
                    side.command = usual.unwrap_or_default();
                }
            }
            Message::Name(color, name) => self.sides[color as usize].name = name,
            Message::Level(color, level) => self.side_mut(color).level = level,
            Message::Command(color, command) => self.side_mut(color).command = command,
            Message::SwapSides => {
                [&mut self.sides, &mut self.go_sides].into_iter().for_each(|sides| sides.swap(0, 1))
            }
            Message::Clock(clock) => {
                let (seconds, count) = match clock {
                    ClockKind::Fischer => ("10", "3"),
                    ClockKind::Canadian => ("300", "25"),
                    _ => ("30", "3"),
                };
                (self.clock, self.seconds, self.count) = (clock, seconds.into(), count.into());
            }
            Message::Minutes(minutes) => self.minutes = minutes,
            Message::Seconds(seconds) => self.seconds = seconds,
            Message::Count(count) => self.count = count,
        }
    }

    pub fn row_rules(&self) -> Option<RowRules> {
        RowRules::from_name(&self.row_game)
    }

    pub fn rule_set(&self) -> RuleSet {
        RuleSet::from_name(&self.rules).unwrap_or(RuleSet::Japanese)
    }

    pub fn size(&self) -> Option<Size> {
        let typed =
            || Size::new(self.width.trim().parse().ok()?, self.height.trim().parse().ok()?).ok();
        match self.row_rules() {
            Some(rules @ RowRules::TicTacToe) => Some(rules.usual_size()),
            Some(_) => typed().filter(|size| size.width().min(size.height()) >= 5),
            None => typed(),
        }
    }

    pub fn handicap(&self) -> Option<u32> {
        if self.handicap.trim().is_empty() { Some(0) } else { self.handicap.trim().parse().ok() }
    }

    pub fn komi(&self) -> String {
        self.komi
            .clone()
            .unwrap_or_else(|| self.rule_set().komi(self.handicap().unwrap_or(0)).to_string())
    }

    /// Who can play this game.
    pub fn kinds(&self) -> &'static [Who] {
        match self.row_rules() {
            Some(RowRules::TicTacToe) => &[Who::Person, Who::Computer],
            _ => &[Who::Person, Who::Computer, Who::Engine],
        }
    }

    pub fn who(&self, color: Color) -> Who {
        Some(self.side(color).who).filter(|who| self.kinds().contains(who)).unwrap_or_default()
    }

    pub fn top_level(&self) -> u8 {
        go_play::top_level(self.row_rules().map_or(self.rule_set().into(), Into::into))
    }

    pub fn level(&self, color: Color) -> u8 {
        self.side(color).level.clamp(1, self.top_level())
    }

    fn seat(&self, color: Color) -> Result<Seat, Text> {
        let command = self.side(color).command.trim();
        match self.who(color) {
            Who::Person => Ok(Seat::Person),
            Who::Computer
                if self.row_rules().is_none()
                    && self
                        .size()
                        .is_some_and(|size| !go_play::can_play(self.rule_set().into(), size)) =>
            {
                Err(Text::TooLargeForComputer)
            }
            Who::Computer => Ok(Seat::Computer { level: self.level(color) }),
            Who::Engine if command.is_empty() => Err(Text::BadCommand),
            Who::Engine => Ok(Seat::Engine { command: command.into() }),
        }
    }

    fn time(&self) -> Result<Option<TimeControl>, Text> {
        let whole = |text: &str, unit: f64, least: f64| {
            let value = number(text).map(|number| (number * unit).round());
            value
                .filter(|value| (least..=LONGEST_TIME).contains(value))
                .map(|value| value as u32)
                .ok_or(Text::BadClock)
        };
        let main = |least| whole(&self.minutes, 60.0, least);
        let (period, count) = (whole(&self.seconds, 1.0, 1.0), whole(&self.count, 1.0, 1.0));
        Ok(Some(match self.clock {
            ClockKind::None => return Ok(None),
            ClockKind::Absolute => TimeControl::Absolute { main: main(1.0)? },
            ClockKind::Fischer => TimeControl::Fischer { main: main(1.0)?, increment: period? },
            ClockKind::ByoYomi => {
                TimeControl::ByoYomi { main: main(0.0)?, period: period?, periods: count? }
            }
            ClockKind::Canadian => {
                TimeControl::Canadian { main: main(0.0)?, period: period?, moves: count? }
            }
        }))
    }

    /// The game, or what is wrong with the choices.
    pub fn setup(&self) -> Result<Setup, Text> {
        let row_rules = self.row_rules();
        let size = self.size().ok_or(if row_rules.is_some() {
            Text::BadRowSize
        } else {
            Text::BadSize
        })?;
        let names = ByColor::from_fn(|color| self.name(color).to_owned());
        let mut game = NewGame {
            row_rules,
            names,
            free_placement: self.free_placement,
            ..NewGame::even(size, self.rule_set())
        };
        if row_rules.is_none() {
            game.handicap = self
                .handicap()
                .filter(|&stones| stones as usize <= size.area() / 2)
                .ok_or(Text::BadHandicap)?;
            game.komi = parse_komi(&self.komi()).ok_or(Text::BadKomi)?;
        }
        Ok(Setup {
            game,
            start: self.start.clone(),
            terms: Terms {
                black: self.seat(Color::Black)?,
                white: self.seat(Color::White)?,
                time: self.time()?,
            },
        })
    }
}
