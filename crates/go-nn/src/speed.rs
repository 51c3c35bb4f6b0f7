//! Measures how fast a network runs on this machine.

use std::sync::Arc;
use std::time::{Duration, Instant};

use go_doc::{Color, Grid, RuleSet, Size};

use crate::{Evaluator, Kernel, Line, Network, Symmetry, Terms, TooLarge};

/// The positions of a game of random moves, until a little over half of the board is taken.
pub fn sample_game(size: Size, seed: u64) -> Result<Vec<Line>, TooLarge> {
    let terms = Terms { rules: RuleSet::Chinese.rules(), komi: 7.5 };
    let mut line = Line::new(&Grid::new(size), Color::Black, terms)?;
    let mut random = fastrand::Rng::with_seed(seed);
    let mut positions = vec![line.clone()];
    for _ in 0..size.area() * 3 / 5 {
        let Some(spot) = random.choice(line.legal().iter().collect::<Vec<_>>()) else { break };
        line.play(spot);
        positions.push(line.clone());
    }
    Ok(positions)
}

/// Evaluations a second, features included, over all the threads.
pub fn evaluations_per_second(
    network: &Arc<Network>,
    kernel: Kernel,
    positions: &[Line],
    threads: usize,
    time: Duration,
) -> f64 {
    let measure = || {
        let mut evaluator = Evaluator::new(network.clone(), kernel);
        let mut positions = positions.iter().cycle();
        let mut evaluate =
            || positions.next().map(|line| evaluator.evaluate(line, Symmetry::IDENTITY));
        // The first one touches the buffers' pages.
        evaluate();
        let (start, mut count) = (Instant::now(), 0);
        while start.elapsed() < time && std::hint::black_box(evaluate()).is_some() {
            count += 1;
        }
        f64::from(count) / start.elapsed().as_secs_f64()
    };
    std::thread::scope(|scope| {
        let workers: Vec<_> = (0..threads).map(|_| scope.spawn(measure)).collect();
        workers.into_iter().filter_map(|worker| worker.join().ok()).sum()
    })
}
