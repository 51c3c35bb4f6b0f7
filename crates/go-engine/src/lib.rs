//! The computer player of Go. Internal to Igo: nothing here is a stable API.
//!
//! A [`EnginePosition`] takes a position from a record. A [`Search`] analyses it, a [`Player`] chooses a
//! move in it at one of ten levels, [`estimate`] says which stones are dead and who leads, and
//! [`solve`] reads out whether a group lives.

mod analysis;
mod ending;
mod engine_position;
mod estimate;
mod levels;
mod player;
pub mod rank;
mod search;
mod settlement;
mod solver;

use std::sync::{Arc, LazyLock};

pub use analysis::{Analysis, Candidate};
pub use engine_position::{EnginePosition, Replay, implied_turn};
pub use estimate::{Estimate, EstimateLimits, estimate};
use go_nn::{Evaluator, Kernel, Network};
pub use levels::{TOP_LEVEL, plays_like};
pub use player::{Choice, Player};
pub use search::{Cache, Limits, Search};
pub use solver::{Example, Fate, Glimpse, Question, Reader, Solution, SolverLimits, drill, solve};

/// Igo's own network, which `training/` makes.
pub fn built_in_network() -> Arc<Network> {
    static NETWORK: LazyLock<Arc<Network>> = LazyLock::new(|| {
        let bytes = include_bytes!("../../../assets/network.bin.gz");
        Arc::new(Network::from_bytes(bytes).expect("the tests load the built-in network"))
    });
    NETWORK.clone()
}

#[derive(Debug, Clone)]
pub struct Options {
    pub network: Arc<Network>,
    pub kernel: Kernel,
    pub threads: usize,
    /// With one thread and a limit on visits, the seed decides every choice.
    pub seed: u64,
}

impl Options {
    /// A thread for each core, and a random seed.
    pub fn new(network: Arc<Network>) -> Self {
        let threads = std::thread::available_parallelism().map_or(1, usize::from);
        let kernel = Kernel::chosen().unwrap_or_else(|_| Kernel::fastest());
        Self { network, kernel, threads, seed: fastrand::u64(..) }
    }

    /// One for each thread.
    pub fn evaluators(&self) -> Vec<Evaluator> {
        let evaluator = |_| Evaluator::new(self.network.clone(), self.kernel);
        (0..self.threads.max(1)).map(evaluator).collect()
    }
}
