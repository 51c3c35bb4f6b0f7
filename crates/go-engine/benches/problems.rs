//! How often the solver finds a book's first move, with three seconds on all cores.
//!
//!     cargo bench -p go-engine --bench problems -- [NETWORK.bin.gz] COLLECTION.sgf...
//!
//! A right line has "Correct" in a comment. Each proof that differs from the book is listed.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use go_doc::{Action, GameTree, NodeId};
use go_engine::{EnginePosition, Fate, Options, Question, SolverLimits, solve};
use go_nn::{Evaluator, Network};

const TIME: Duration = Duration::from_secs(3);

fn right_first_moves(tree: &GameTree) -> Vec<Action> {
    let is_correct = |id| tree.node(id).comment.to_lowercase().contains("correct");
    let is_right = |first: &&NodeId| tree.descendants(**first).any(is_correct);
    let firsts = tree.children(tree.root()).iter().filter(is_right);
    firsts.filter_map(|&id| Some(tree.node(id).played?.action)).collect()
}

fn measure(path: &str, evaluators: &mut [Evaluator]) {
    let games = go_record::open(Path::new(path)).unwrap().games;
    let (mut right, mut proved, mut differing) = (0, 0, 0);
    let mut overrun = Duration::ZERO;
    let started = Instant::now();
    for (index, tree) in games.iter().enumerate() {
        let position = EnginePosition::at(tree, tree.root());
        let question = Question { stone: None, moves: vec![], turn: position.turn };
        let stop = AtomicBool::new(false);
        let deadline = Instant::now() + TIME;
        let limits =
            SolverLimits { deadline: Some(deadline), ..SolverLimits::new(u32::MAX, &stop) };
        let Some(found) = solve(evaluators, &position.line().unwrap(), &question, &limits) else {
            continue;
        };
        overrun = overrun.max(deadline.elapsed());
        let is_right = right_first_moves(tree).contains(&found.best_move());
        let failure = if found.owner == found.turn { Fate::Dies } else { Fate::Lives };
        right += usize::from(is_right);
        proved += usize::from(found.is_proved);
        if found.is_proved && (!is_right || found.fate == Some(failure)) {
            differing += 1;
            println!("  {}: {:?} by {:?}", index + 1, found.fate, found.best_move());
        }
    }
    let seconds = started.elapsed().as_secs_f32() / games.len() as f32;
    println!(
        "{path}: {right} of {} right, {proved} proved, of which {differing} differ; {seconds:.1} s each",
        games.len()
    );
    println!("  stopped within {overrun:.1?}");
}

fn main() {
    let files = std::env::args().skip(1).filter(|argument| !argument.starts_with("--"));
    let (networks, collections): (Vec<_>, Vec<_>) = files.partition(|file| file.ends_with(".gz"));
    let open = |file: &String| Arc::new(Network::open(Path::new(file)).unwrap());
    let network = networks.first().map_or_else(go_engine::built_in_network, open);
    let mut evaluators = Options::new(network).evaluators();
    for path in collections {
        measure(&path, &mut evaluators);
    }
}
