//! A request for analysis, checked. Fields that Igo has no use for are passed over.

use std::time::Duration;

use go_doc::{Action, Color, GoRules, Grid, Point, Scoring, Size};
use go_nn::{Line, Spot, Spots};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::settings::{Settings, duration};
use crate::gtp::board::Board;
use crate::gtp::{parse_color, parse_rules, parse_vertex};

const MOST_MOVES: usize = 5000;
/// A search that may go on for this many visits is meant to run until it is terminated.
const PONDERING_VISITS: u32 = 100_000;

type Request = Map<String, Value>;

#[derive(Debug)]
pub(super) struct Refusal {
    pub field: &'static str,
    pub cause: String,
}

impl Refusal {
    pub fn new(field: &'static str, cause: impl ToString) -> Self {
        Self { field, cause: cause.to_string() }
    }
}

pub(super) fn optional<T: DeserializeOwned>(
    request: &Request,
    field: &'static str,
) -> Result<Option<T>, Refusal> {
    let value = request.get(field).unwrap_or(&Value::Null);
    Option::deserialize(value).map_err(|error| Refusal::new(field, error))
}

pub(super) fn required<T: DeserializeOwned>(
    request: &Request,
    field: &'static str,
) -> Result<T, Refusal> {
    optional(request, field)?.ok_or_else(|| Refusal::new(field, format!("{field} is missing")))
}

/// Moves that one side must avoid at the root, or must keep to.
struct Restriction {
    player: Color,
    moves: Vec<Spot>,
    is_allowed: bool,
}

pub(super) struct Query {
    pub id: String,
    pub board: Board,
    /// The numbers of moves after which the position is analysed.
    pub turns: Vec<usize>,
    pub priority: i64,
    pub settings: Settings,
    pub report_every: Option<Duration>,
    pub first_report: Option<Duration>,
    /// The moves of a line that follow its first.
    pub line_length: usize,
    pub wants_policy: bool,
    pub wants_ownership: bool,
    pub wants_ownership_after_moves: bool,
    restrictions: Vec<Restriction>,
    pub warnings: Vec<Refusal>,
}

impl Query {
    pub fn read(id: &str, request: &Request, usual: &Settings) -> Result<Self, Refusal> {
        let mut warnings = vec![];
        let rules = read_rules(request, &mut warnings)?;
        let (board, length) = read_game(request, rules)?;
        let turns = optional(request, "analyzeTurns")?.unwrap_or_else(|| vec![length]);
        if turns.is_empty() || turns.iter().any(|&turn| turn > length) {
            return Err(Refusal::new("analyzeTurns", format!("turns go from 0 to {length}")));
        }
        let overrides: Request = optional(request, "overrideSettings")?.unwrap_or_default();
        if overrides.contains_key("humanSLProfile") {
            warnings.push(Refusal::new("overrideSettings", "Igo has no human-style policy"));
        }
        let is_on = |field| optional(request, field).map(Option::unwrap_or_default);
        let report_every = optional(request, "reportDuringSearchEvery")?.map(duration);
        let first_report = optional(request, "firstReportDuringSearchAfter")?.map(duration);
        Ok(Self {
            id: id.into(),
            turns,
            priority: optional(request, "priority")?.unwrap_or(0),
            settings: read_settings(request, &overrides, usual.clone())?,
            report_every,
            first_report: first_report.or(report_every),
            line_length: optional(request, "analysisPVLen")?.unwrap_or(15),
            wants_policy: is_on("includePolicy")?,
            wants_ownership: is_on("includeOwnership")?,
            wants_ownership_after_moves: is_on("includeMovesOwnership")?,
            restrictions: read_restrictions(request, board.size())?,
            warnings,
            board,
        })
    }

    pub fn is_pondering(&self) -> bool {
        self.settings.visits >= PONDERING_VISITS
    }

    /// The points that the side to move may play, and whether it may pass.
    pub fn allowed(&self, line: &Line) -> (Spots, bool) {
        let mut points = line.legal();
        let mut may_pass = true;
        for restriction in self.restrictions.iter().filter(|each| each.player == line.turn()) {
            let Restriction { moves, is_allowed, .. } = restriction;
            points = points.iter().filter(|spot| moves.contains(spot) == *is_allowed).collect();
            may_pass &= moves.contains(&Spot::PASS) == *is_allowed;
        }
        (points, may_pass)
    }
}

fn read_settings(
    request: &Request,
    overrides: &Request,
    mut settings: Settings,
) -> Result<Settings, Refusal> {
    for (key, value) in overrides {
        settings.set(key, &as_text(value)).map_err(|why| Refusal::new("overrideSettings", why))?;
    }
    if let Some(visits) = optional::<f64>(request, "maxVisits")? {
        settings
            .set("maxVisits", &visits.to_string())
            .map_err(|why| Refusal::new("maxVisits", why))?;
    }
    Ok(settings)
}

fn as_text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

/// The game, and the number of its moves.
fn read_game(request: &Request, rules: GoRules) -> Result<(Board, usize), Refusal> {
    let side = |field| match required(request, field)? {
        lines @ 2..=19 => Ok(lines),
        _ => Err(Refusal::new(field, "Igo's networks play on 2 to 19 lines")),
    };
    let size = Size::new(side("boardXSize")?, side("boardYSize")?)
        .map_err(|error| Refusal::new("boardXSize", error))?;
    let mut board = Board::new(rules);
    board.clear(size).map_err(|why| Refusal::new("boardXSize", why))?;
    let usual_komi = if board.rules.scoring == Scoring::Area { 7.5 } else { 6.5 };
    board.komi = optional(request, "komi")?.unwrap_or(usual_komi);
    if board.komi.abs() > 1000.0 {
        return Err(Refusal::new("komi", "komi goes from -1000 to 1000"));
    }

    let is_handicap = set_up(&mut board, request)?;
    let moves = read_moves(required(request, "moves")?, "moves", size)?;
    let first = match optional::<String>(request, "initialPlayer")? {
        Some(name) => read_color(&name, "initialPlayer")?,
        None if is_handicap && moves.is_empty() => Color::White,
        None => moves.first().map_or(Color::Black, |&(color, _)| color),
    };
    board.set_first_turn(first);
    for (number, &(color, action)) in moves.iter().enumerate() {
        if board.play(color, action).is_err() {
            let vertex = crate::gtp::vertex(size, action);
            return Err(Refusal::new("moves", format!("Illegal move {number}: {vertex}")));
        }
    }
    Ok((board, moves.len()))
}

/// Rules with a group tax or a button are taken without it, and with a warning.
fn read_rules(request: &Request, warnings: &mut Vec<Refusal>) -> Result<GoRules, Refusal> {
    let mut stated: Value = required(request, "rules")?;
    let mut rules = match parse_rules(&as_text(&stated)) {
        Ok(rules) => rules,
        Err(why) => {
            if let Value::Object(fields) = &mut stated {
                fields.retain(|key, _| key != "tax" && key != "hasButton");
            }
            let text = as_text(&stated);
            let nearest = if stated.is_object() {
                parse_rules(&text).ok()
            } else {
                GoRules::from_name(&text)
            };
            let nearest =
                nearest.ok_or_else(|| Refusal::new("rules", format!("{stated}: {why}")))?;
            warnings.push(Refusal::new("rules", format!("{why}, and takes the nearest")));
            nearest
        }
    };
    let field = "whiteHandicapBonus";
    if let Some(bonus) = optional::<Value>(request, field)? {
        let only_that = parse_rules(&serde_json::json!({ field: bonus }).to_string());
        rules.compensation = only_that.map_err(|why| Refusal::new(field, why))?.compensation;
    }
    Ok(rules)
}

/// The stones of a grid, without the chains that have no liberty.
fn breathing_stones(grid: &Grid) -> Vec<(Point, Color)> {
    let board = go_nn::Board::new(grid, None);
    let chains = Color::BOTH.into_iter().flat_map(|color| board.stones(color).parts());
    let breathing = chains.filter(|&chain| !board.liberties(chain).is_empty());
    let kept = breathing.fold(Spots::NONE, |all, chain| all | chain);
    grid.stones().filter(|&(point, _)| kept.contains(point.into())).collect()
}

/// Places the first stones. Two or more black ones, with no white one, are a handicap.
fn set_up(board: &mut Board, request: &Request) -> Result<bool, Refusal> {
    let field = "initialStones";
    let refusal = |why| Refusal::new(field, why);
    let listed = optional(request, field)?.unwrap_or_default();
    let mut grid = Grid::new(board.size());
    for (color, action) in read_moves(listed, field, board.size())? {
        let Action::Place(point) = action else { return Err(refusal("a pass is no stone".into())) };
        grid.set(point, Some(color));
    }
    let stones = breathing_stones(&grid);
    board.set_position(&stones).map_err(refusal)?;
    let is_handicap = stones.len() >= 2 && stones.iter().all(|&(_, color)| color == Color::Black);
    if is_handicap {
        let points: Vec<_> = stones.iter().map(|&(point, _)| point).collect();
        board.clear(board.size()).and_then(|()| board.place_handicap(&points)).map_err(refusal)?;
    }
    Ok(is_handicap)
}

fn read_color(name: &str, field: &'static str) -> Result<Color, Refusal> {
    parse_color(name).ok_or_else(|| Refusal::new(field, format!("{name:?} is not B or W")))
}

fn read_action(vertex: &str, field: &'static str, size: Size) -> Result<Action, Refusal> {
    parse_vertex(size, vertex)
        .ok_or_else(|| Refusal::new(field, format!("{vertex:?} is not a point of this board")))
}

fn read_moves(
    listed: Vec<(String, String)>,
    field: &'static str,
    size: Size,
) -> Result<Vec<(Color, Action)>, Refusal> {
    if listed.len() > MOST_MOVES {
        return Err(Refusal::new(field, format!("there may be at most {MOST_MOVES}")));
    }
    let read = |(color, vertex): &(String, String)| {
        Ok((read_color(color, field)?, read_action(vertex, field, size)?))
    };
    listed.iter().map(read).collect()
}

fn read_restrictions(request: &Request, size: Size) -> Result<Vec<Restriction>, Refusal> {
    #[derive(Deserialize)]
    struct Entry {
        player: String,
        moves: Vec<String>,
    }
    let mut restrictions = vec![];
    for (field, is_allowed) in [("avoidMoves", false), ("allowMoves", true)] {
        for entry in optional::<Vec<Entry>>(request, field)?.unwrap_or_default() {
            let moves = entry.moves.iter().map(|vertex| read_action(vertex, field, size));
            restrictions.push(Restriction {
                player: read_color(&entry.player, field)?,
                moves: moves.map(|action| action.map(Spot::from)).collect::<Result<_, _>>()?,
                is_allowed,
            });
        }
    }
    Ok(restrictions)
}
