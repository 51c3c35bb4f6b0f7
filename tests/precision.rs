//! The fast path beside the exact one, on a real network and real games.

mod support;

use std::sync::Arc;

use go_engine::EnginePosition;
use go_nn::{Evaluator, Kernel, Network, Symmetry};
use support::gtp::{B10, network};

#[test]
#[ignore = "needs KataGo's networks and Debian's goban-original-games"]
fn the_fast_path_keeps_the_best_move_and_the_lead() {
    let network = Arc::new(Network::open(&network(B10)).unwrap());
    let mut fast = Evaluator::new(network.clone(), Kernel::fastest());
    let mut exact = Evaluator::new(network, Kernel::fastest().exact());
    let mut same_moves = 0;
    let mut lead_errors = vec![];
    for tree in support::even_games(20) {
        for node in tree.main_line().step_by(7) {
            let line = EnginePosition::at(&tree, node).line().unwrap();
            let [found, expected] =
                [&mut fast, &mut exact].map(|each| each.evaluate(&line, Symmetry::IDENTITY));
            same_moves += usize::from(found.best_move() == expected.best_move());
            lead_errors.push((found.lead - expected.lead).abs());
        }
    }
    let count = lead_errors.len();
    let mean_error = lead_errors.iter().sum::<f32>() / count as f32;
    println!("the same move in {same_moves} of {count}; the lead differs by {mean_error:.3}");
    assert!(count > 500 && same_moves * 100 >= count * 98 && mean_error <= 0.15);
}
