//! Makes a review: a glance at every position for the graph, a search of each, and then a long
//! search around the moves that look worst.

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use go_doc::{Document, GameTree};
use go_play::{
    Analyser, Analysis, AnalysisLimits, EngineError, EngineErrorKind, EnginePosition, Replay,
};
use parking_lot::Mutex;
use tokio::task::JoinSet;

use super::{Findings, Judge, Loss, Review, ReviewedMove, ReviewedPosition, positions};

/// The visits of the built-in network for each position, and for each suspect.
const VISITS: [f32; 2] = [100.0, 600.0];
const OUTSIDE_VISITS: [u32; 2] = [40, 200];
/// How many moves each round of the long search looks at. The second takes those that the first
/// has brought to the top.
const SUSPECTS: [usize; 2] = [18, 8];
/// A worker takes this many positions in a row, so that it can reuse its tree.
const STRETCH: usize = 8;
const REPORT_EVERY: Duration = Duration::from_millis(250);

/// Limits that the user has set.
#[derive(Debug, Clone, Copy, Default)]
pub struct ReviewLimits {
    /// For every position alike, in place of the three passes.
    pub visits: Option<u32>,
    pub time: Option<Duration>,
}

#[derive(Debug, Clone)]
pub struct Progress {
    /// From 0 to 1.
    pub done: f32,
    /// Whether every position has had its first look.
    pub has_graph: bool,
    pub findings: Findings,
}

struct Job {
    positions: Vec<ReviewedPosition>,
    /// The position of each position, as an engine takes it.
    engine_positions: Vec<EnginePosition>,
    time: Option<Duration>,
    total_visits: u64,
    state: Mutex<State>,
}

struct State {
    findings: Findings,
    visits: u64,
    reported: Instant,
    report: Box<dyn FnMut(Progress) + Send>,
}

/// Reviews the main line of the selected game. Dropping the future stops it.
pub async fn review_game(
    document: Document,
    analyser: Analyser,
    review_limits: ReviewLimits,
    report: impl FnMut(Progress) + Send + 'static,
) -> Result<Findings, EngineError> {
    let pool = analyser.pool().await?;
    // Visits scale with cost^-0.6.
    let scaled = |cost: f32| {
        [(VISITS[0], 8), (VISITS[1], 32)]
            .map(|(visits, least)| ((visits / cost.max(1.0).powf(0.6)) as u32).max(least))
    };
    let [survey, deep] = pool.relative_cost.map_or(OUTSIDE_VISITS, scaled);
    let (passes, suspects) = match review_limits.visits {
        Some(visits) => (vec![visits], &[][..]),
        None => (vec![1, survey], &SUSPECTS[..]),
    };
    let positions = positions(&document);
    let everywhere: Vec<usize> = (0..positions.len()).collect();
    let deep_positions = (2 * suspects.iter().sum::<usize>()).min(positions.len()) as u64;
    let total_visits =
        passes.iter().map(|&visits| u64::from(visits) * positions.len() as u64).sum::<u64>()
            + deep_positions * u64::from(deep);
    let findings = Findings {
        judge: Judge { name: pool.name, is_built_in: pool.is_built_in },
        ..Findings::default()
    };
    let state = Mutex::new(State {
        findings,
        visits: 0,
        reported: Instant::now(),
        report: Box::new(report),
    });
    let engine_positions = engine_positions(document.tree(), &positions);
    let job = Arc::new(Job {
        positions,
        engine_positions,
        time: review_limits.time,
        total_visits,
        state,
    });

    for visits in passes {
        job.pass(&pool.workers, everywhere.clone(), visits).await?;
    }
    let mut checked = HashSet::new();
    for &count in suspects {
        let Review { mut moves, positions, .. } = Review::new(&document, &job.findings());
        moves.retain(|reviewed| {
            !checked.contains(&reviewed.position) || !checked.contains(&(reviewed.position + 1))
        });
        moves.sort_by(|a, b| suspicion(b, &positions).total_cmp(&suspicion(a, &positions)));
        let around = moves
            .iter()
            .take(count)
            .flat_map(|reviewed| [reviewed.position, reviewed.position + 1]);
        let mut indices: Vec<usize> = around.filter(|&position| checked.insert(position)).collect();
        indices.sort_unstable();
        job.pass(&pool.workers, indices, deep).await?;
    }
    Ok(job.findings())
}

fn engine_positions(tree: &GameTree, positions: &[ReviewedPosition]) -> Vec<EnginePosition> {
    let mut replay = Replay::new(tree);
    let mut engine_positions = vec![];
    for node in tree.main_line() {
        replay.enter(node);
        if let Some(position) =
            positions.get(engine_positions.len()).filter(|position| position.node == node)
        {
            engine_positions
                .push(EnginePosition { turn: position.turn, ..replay.engine_position().clone() });
        }
    }
    engine_positions
}

/// The search's own choice loses nothing by definition, but a drop after it shows that the search
/// missed something.
fn suspicion(reviewed: &ReviewedMove, positions: &[ReviewedPosition]) -> f32 {
    let [before, after] = [0, 1].map(|step| &positions[reviewed.position + step]);
    let best = before.analysis.as_ref().and_then(Analysis::best).filter(|_| before.is_linked);
    let drop = best.zip(after.analysis.as_ref()).map(|(best, after)| Loss::between(best, after));
    drop.unwrap_or(reviewed.loss).size()
}

impl Job {
    fn findings(&self) -> Findings {
        self.state.lock().findings.clone()
    }

    async fn pass(
        self: &Arc<Self>,
        workers: &[Analyser],
        indices: Vec<usize>,
        visits: u32,
    ) -> Result<(), EngineError> {
        let stretch = (indices.len() / (8 * workers.len())).clamp(2, STRETCH);
        let queue = Arc::new((indices, AtomicUsize::new(0)));
        let mut tasks = JoinSet::new();
        for worker in workers {
            let (job, worker, queue) = (self.clone(), worker.clone(), queue.clone());
            tasks.spawn(async move {
                while let Some(taken) =
                    queue.0.chunks(stretch).nth(queue.1.fetch_add(1, Ordering::Relaxed))
                {
                    for &index in taken {
                        job.analyse(&worker, index, visits).await?;
                    }
                }
                Ok::<(), EngineError>(())
            });
        }
        while let Some(ended) = tasks.join_next().await {
            ended.map_err(|_| EngineErrorKind::Died)??;
        }
        self.report(&mut self.state.lock());
        Ok(())
    }

    async fn analyse(
        &self,
        worker: &Analyser,
        index: usize,
        visits: u32,
    ) -> Result<(), EngineError> {
        let (position, engine_position) =
            (&self.positions[index], self.engine_positions[index].clone());
        let limits = AnalysisLimits {
            examined: position.next.map(|(played, _)| played.action),
            ..AnalysisLimits::new(visits, self.time)
        };
        let mut analysis = worker.clone().analyse(engine_position, limits, |_| ()).await?;
        analysis.ownership = vec![];
        let mut state = self.state.lock();
        state.findings.analyses.insert(position.node, (position.key, analysis));
        state.visits += u64::from(visits);
        if state.reported.elapsed() >= REPORT_EVERY {
            self.report(&mut state);
        }
        Ok(())
    }

    fn report(&self, state: &mut State) {
        let done = (state.visits as f32 / self.total_visits as f32).min(1.0);
        let has_graph = state.findings.analyses.len() == self.positions.len();
        (state.report)(Progress { done, has_graph, findings: state.findings.clone() });
        state.reported = Instant::now();
    }
}
