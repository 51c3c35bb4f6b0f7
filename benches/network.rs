//! Igo beside KataGo on the same networks and positions, with one thread, by processor time. Both
//! answer the same queries for analysis, so features and printing are included. Linux only.
//! An argument such as `b10c128` picks one network.

#[path = "../tests/support/mod.rs"]
mod support;

use std::process::Command;
use std::time::Instant;

use go_nn::Kernel;
use serde_json::{Value, json};
use support::gtp::{B6, B10, B28, Engine, katago_arguments, network, plays};

const MOVES: usize = 240;
/// The two engines take turns after this many moves, so that a busy machine slows both alike.
const STRETCH: usize = 20;

fn igo(name: &str) -> Engine {
    Engine::start(
        support::igo().args(["analysis", "--threads", "1", "--network"]).arg(network(name)),
    )
}

fn katago(name: &str) -> Engine {
    let mut command = Command::new("katago");
    command.arg("analysis").args(&katago_arguments(name)[1..]);
    Engine::start(command.args(["-override-config", "numAnalysisThreads=1,nnMaxBatchSize=2"]))
}

/// Gives the visits that were made.
fn analyse(engine: &mut Engine, moves: &[Value], turns: &[usize], visits: u32) -> f64 {
    let query = json!({
        "id": "q", "boardXSize": 19, "boardYSize": 19, "rules": "chinese", "komi": 7.5,
        "moves": moves, "analyzeTurns": turns, "maxVisits": visits, "includeOwnership": true,
    });
    engine.send(query.to_string().as_bytes());
    let visits_of = |_| {
        let answer: Value = serde_json::from_str(&engine.line()).unwrap();
        answer["rootInfo"]["visits"].as_f64().unwrap()
    };
    turns.iter().map(visits_of).sum()
}

/// Each engine's visits a second, over every so many positions of the game.
fn race(engines: &mut [Engine; 2], moves: &[Value], step: usize, visits: u32) -> [f64; 2] {
    let before = engines.each_ref().map(Engine::cpu_seconds);
    let turns: Vec<usize> = (1..=MOVES).step_by(step).collect();
    let mut made = [0.0; 2];
    for stretch in turns.chunks(STRETCH.div_ceil(step)) {
        for (engine, made) in engines.iter_mut().zip(&mut made) {
            *made += analyse(engine, moves, stretch, visits);
        }
    }
    [0, 1].map(|side| made[side] / (engines[side].cpu_seconds() - before[side]))
}

fn main() {
    let game = support::even_games(1).find(|tree| plays(tree).len() >= MOVES).unwrap();
    let as_pair = |play: &String| play.split(' ').skip(1).collect();
    let moves: Vec<Value> = plays(&game)[..MOVES].iter().map(as_pair).collect();
    let chosen = std::env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default();
    let kernel = Kernel::chosen().unwrap();
    println!("kernel: {kernel}, {:?}", kernel.precision());

    for (name, step, search_visits) in [(B6, 1, 100), (B10, 1, 60), (B28, 20, 0)] {
        if !name.contains(&chosen) {
            continue;
        }
        println!("{name}");
        let mut engines = [igo, katago].map(|start| {
            let begun = Instant::now();
            let mut engine = start(name);
            analyse(&mut engine, &moves, &[0], 1);
            println!("  first answer after {:.2} s", begun.elapsed().as_secs_f64());
            engine
        });
        for (what, step, visits) in [("evaluations", step, 1), ("visits", STRETCH, search_visits)] {
            if visits > 0 {
                let [ours, theirs] = race(&mut engines, &moves, step, visits);
                println!(
                    "  {ours:.1} {what} a second against {theirs:.1}: {:.2} times",
                    ours / theirs
                );
            }
        }
        let [ours, theirs] = engines.each_ref().map(Engine::peak_megabytes);
        println!("  at most {ours:.0} MB against {theirs:.0} MB");
    }
}
