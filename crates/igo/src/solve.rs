//! `igo solve`.

use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use go_doc::{Action, Color, GameTree, NodeId, Point};
use go_engine::{EnginePosition, Fate, Question, Solution, SolverLimits};

use crate::arguments::Solve;
use crate::{Failure, engine, records};

const USUAL_TIME: Duration = Duration::from_secs(3);

pub fn run(arguments: &Solve) -> Result<(), Failure> {
    let Solve { record, engine, seconds, visits, group } = arguments;
    let path = &record.input.file;
    let tree = records::game(records::read(&record.input)?.games, record.game, path)?;
    engine::check_playable(&tree).map_err(|cause| records::about(path, cause))?;
    let position = EnginePosition::at(&tree, start(&tree));
    let line = position.line().map_err(|error| records::about(path, error))?;
    let stone = group.as_deref().map(|vertex| stone_at(&position, vertex)).transpose();
    let stone = stone.map_err(|cause| records::about(path, cause))?;

    let mut evaluators = engine::options(engine)?.evaluators();
    let stop = AtomicBool::new(false);
    let time = if visits.is_some() { *seconds } else { seconds.or(Some(USUAL_TIME)) };
    let deadline = time.map(|time| Instant::now() + time);
    let limits = SolverLimits { deadline, ..SolverLimits::new(visits.unwrap_or(u32::MAX), &stop) };
    let question = Question { stone, moves: vec![], turn: position.turn };
    let solution = go_engine::solve(&mut evaluators, &line, &question, &limits);

    let vertex = |point: &Point| tree.size().vertex(*point).unwrap_or_default();
    let name = |action: &Action| match action {
        Action::Place(point) => vertex(point),
        Action::Pass => "pass".into(),
    };
    let moves: Vec<String> = solution.iter().flat_map(|own| &own.line).map(name).collect();
    let stones: Vec<String> = solution.iter().flat_map(|own| &own.group).map(vertex).collect();
    let outcome = solution.as_ref().map_or("unknown", outcome);
    let is_proved = solution.as_ref().is_some_and(|solution| solution.is_proved);
    let turn = if position.turn == Color::Black { "Black" } else { "White" };
    let list = |words: &[String]| if words.is_empty() { "none".into() } else { words.join(" ") };
    records::print(if record.json {
        let found = serde_json::json!({
            "move": moves.first(),
            "outcome": outcome,
            "proved": is_proved,
            "line": moves,
            "group": stones,
        });
        found.to_string()
    } else {
        let certainty = if is_proved { "proved" } else { "not proved" };
        format!(
            "{turn} to play: {outcome} ({certainty})\nLine: {}\nGroup: {}",
            list(&moves),
            list(&stones)
        )
    })
}

/// The position before the first move. Many problems set their stones up in the second node.
fn start(tree: &GameTree) -> NodeId {
    let mut start = tree.root();
    for id in tree.main_line().take_while(|&id| tree.node(id).played.is_none()) {
        if !tree.node(id).setup.is_empty() || tree.node(id).turn.is_some() {
            start = id;
        }
    }
    start
}

fn stone_at(position: &EnginePosition, vertex: &str) -> Result<Point, String> {
    let grid = position.start.grid();
    let point = grid.size().parse_vertex(vertex).filter(|&point| grid.get(point).is_some());
    point.ok_or_else(|| format!("there is no stone at {vertex} before the first move"))
}

/// For the side to play.
fn outcome(solution: &Solution) -> &'static str {
    let is_own = solution.owner == solution.turn;
    match solution.fate {
        Some(Fate::Lives) if is_own => "lives",
        Some(Fate::Dies) if !is_own => "kills",
        Some(Fate::Lives | Fate::Dies) => "fails",
        Some(Fate::Ko) => "ko",
        Some(Fate::Seki) => "seki",
        None => "unknown",
    }
}
