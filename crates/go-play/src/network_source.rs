//! The network that the user has chosen. It is read when it is first needed.

use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering;
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use go_doc::ByColor;
use go_doc::Size;
use go_engine::rank::{self, Evidence};
use go_engine::{
    EnginePosition, Estimate, EstimateLimits, Options, Question, Solution, SolverLimits,
};
use go_nn::{Evaluator, LoadError, Network, speed};

use crate::stop::until_dropped;

#[derive(Debug)]
struct File {
    path: PathBuf,
    network: OnceLock<Result<Arc<Network>, Arc<LoadError>>>,
}

/// Clones share the network, and are equal.
#[derive(Debug, Clone, Default)]
pub struct NetworkSource(Option<Arc<File>>);

/// What a test of a network found.
#[derive(Debug, Clone, PartialEq)]
pub struct Fitness {
    pub name: String,
    /// On 19x19, with every core.
    pub evaluations_per_second: f64,
}

#[derive(Debug, Clone, PartialEq)]
pub struct SolverRequest {
    /// Where the fight is found.
    pub position: EnginePosition,
    pub question: Question,
    /// The most. A proof usually ends it much sooner.
    pub time: Duration,
}

impl PartialEq for NetworkSource {
    fn eq(&self, other: &Self) -> bool {
        self.0.as_ref().map(Arc::as_ptr) == other.0.as_ref().map(Arc::as_ptr)
    }
}

impl NetworkSource {
    pub fn built_in() -> Self {
        Self(None)
    }

    pub fn from_file(path: PathBuf) -> Self {
        Self(Some(Arc::new(File { path, network: OnceLock::new() })))
    }

    pub fn path(&self) -> Option<&Path> {
        self.0.as_ref().map(|file| file.path.as_path())
    }

    /// Why the built-in network is standing in, once the file has been tried.
    pub fn failure(&self) -> Option<&Arc<LoadError>> {
        self.0.as_ref()?.network.get()?.as_ref().err()
    }

    /// Blocks while the file is read. A missing or bad one gives the built-in network.
    pub(crate) fn load(&self) -> Arc<Network> {
        let chosen = self.0.as_ref().and_then(|file| {
            let open = || Network::open(&file.path).map(Arc::new).map_err(Arc::new);
            file.network.get_or_init(open).as_ref().ok().cloned()
        });
        chosen.unwrap_or_else(go_engine::built_in_network)
    }

    /// Reads the network and times it, which blocks.
    pub fn test(&self) -> Result<Fitness, Arc<LoadError>> {
        let Options { network, kernel, threads, .. } = Options::new(self.load());
        if let Some(error) = self.failure() {
            return Err(error.clone());
        }
        let positions = speed::sample_game(Size::NINETEEN, 1).unwrap_or_default();
        let rate = speed::evaluations_per_second(
            &network,
            kernel,
            &positions,
            threads,
            Duration::from_millis(400),
        );
        Ok(Fitness { name: network.name().into(), evaluations_per_second: rate })
    }

    /// `None` where there is no such group, or on a board that the networks do not play.
    pub async fn solve(self, request: SolverRequest) -> Option<Solution> {
        until_dropped(move |stop| {
            let mut evaluators = Options::new(self.load()).evaluators();
            let deadline = Some(Instant::now() + request.time);
            let limits = SolverLimits { deadline, ..SolverLimits::new(u32::MAX, stop) };
            go_engine::solve(
                &mut evaluators,
                &request.position.line().ok()?,
                &request.question,
                &limits,
            )
        })
        .await
    }

    /// What each side's moves show of its rank, on one thread. `None` on a board that the networks do not play.
    pub async fn rank(self, end: EnginePosition) -> Option<ByColor<Evidence>> {
        until_dropped(move |stop| {
            let mut evaluators = Options { threads: 1, ..Options::new(self.load()) }.evaluators();
            rank::evidence(&mut evaluators, &end, &|| stop.load(Ordering::Relaxed))
        })
        .await
    }

    /// `None` on a board that the networks do not play.
    pub async fn estimate(self, engine_position: EnginePosition) -> Option<Estimate> {
        until_dropped(move |stop| {
            let Options { network, kernel, .. } = Options::new(self.load());
            let mut evaluator = Evaluator::new(network, kernel);
            go_engine::estimate(
                &mut evaluator,
                &engine_position.line().ok()?,
                EstimateLimits::default(),
                stop,
            )
        })
        .await
    }
}
