//! How many of the shared forced wins the top level proves within a second each, on one thread.

use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use go_doc::{Action, Game, Point, RowRules};
use row_engine::{Engine, Limits, Options, Verdict};
use serde_json::Value;

fn main() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/rows/wins.json");
    let cases: Vec<Value> = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
    let point = |text: &Value| {
        text.as_str()?
            .split_once(',')
            .and_then(|(x, y)| Some(Point::new(x.parse().ok()?, y.parse().ok()?)))
    };
    let (mut proven, mut listed, mut nodes, mut times) = (0, 0, 0, vec![]);
    Engine::prepare(RowRules::Freestyle);
    for case in &cases {
        let moves: Vec<Point> =
            case["moves"].as_array().unwrap().iter().filter_map(point).collect();
        let mut game = Game::new(RowRules::Freestyle.usual_size(), RowRules::Freestyle.into());
        moves.iter().for_each(|&point| game.play(Action::Place(point)).unwrap());
        let mut engine = Engine::new(Options { threads: 1, seed: 1, ..Options::default() });
        let start = Instant::now();
        let limits =
            Limits { deadline: start + Duration::from_secs(1), stop: &AtomicBool::new(false) };
        let thought = engine.choose(&game, &moves, limits, |_| ()).unwrap();
        times.push(start.elapsed().as_secs_f64());
        nodes += thought.nodes;
        let is_proven = matches!(thought.verdict, Verdict::Wins(_));
        let is_listed =
            case["wins"].as_array().unwrap().iter().any(|win| point(win) == Some(thought.point));
        if !is_proven || !is_listed {
            println!("{}: {thought:?}; other moves: {}", case["id"], case["others"]);
        }
        (proven, listed) = (proven + u32::from(is_proven), listed + u32::from(is_listed));
    }
    times.sort_by(f64::total_cmp);
    let (median, total) = (times[times.len() / 2], times.iter().sum::<f64>());
    println!(
        "{proven} of {} proven, {listed} by a listed move; median {:.1} ms, all {total:.2} s",
        cases.len(),
        median * 1e3
    );
    println!("{:.2} million nodes a second", nodes as f64 / total / 1e6);
}
