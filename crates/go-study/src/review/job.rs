//! Makes a review: a short search of every position, and then checks of the moves that look bad,
//! until each has had the visits that its loss calls for.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use go_doc::{Document, GameTree};
use go_play::{
    Analyser, Analysis, AnalysisLimits, EngineError, EngineErrorKind, EnginePosition, Replay,
};
use parking_lot::Mutex;
use tokio::task::JoinSet;

use super::effort::{Check, survey_visits};
use super::{Finding, Findings, Judge, Loss, Review, ReviewedPosition, positions, settled};

/// A survey with more visits is slow enough that the graph is first filled with one.
const QUICK_SURVEY: u32 = 8;
/// The progress after the glance, after the survey, and after each check.
const GLANCED: f32 = 0.02;
const SURVEYED: f32 = 0.35;
const CHECKED: [f32; 3] = [0.55, 0.75, 1.0];
/// A worker takes this many positions in a row, so that it can reuse its tree.
const STRETCH: usize = 8;
const REPORT_EVERY: Duration = Duration::from_millis(250);

/// Limits that the user has set.
#[derive(Debug, Clone, Copy, Default)]
pub struct ReviewLimits {
    /// For every position alike, in place of the survey and the checks.
    pub visits: Option<u32>,
    pub time: Option<Duration>,
}

#[derive(Debug, Clone)]
pub struct Progress {
    /// From 0 to 1.
    pub done: f32,
    pub findings: Findings,
}

struct Job {
    positions: Vec<ReviewedPosition>,
    /// The position of each position, as an engine takes it.
    engine_positions: Vec<EnginePosition>,
    time: Option<Duration>,
    state: Mutex<State>,
}

struct State {
    findings: Findings,
    /// The visits that each position has been given.
    given: Vec<u32>,
    /// Each position's analysis before any check.
    surveyed: Vec<Option<Analysis>>,
    done: f32,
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
    let pool = analyser.pool(document.tree().size()).await?;
    let positions = positions(&document);
    let count = positions.len();
    let judge = Judge { name: pool.name, is_built_in: pool.is_built_in };
    let state = Mutex::new(State {
        findings: Findings { judge, ..Findings::default() },
        given: vec![0; count],
        surveyed: vec![None; count],
        done: 0.0,
        reported: Instant::now(),
        report: Box::new(report),
    });
    let engine_positions = engine_positions(document.tree(), &positions);
    let job = Arc::new(Job { positions, engine_positions, time: review_limits.time, state });
    let workers = &pool.workers;

    if let Some(visits) = review_limits.visits {
        job.pass(workers, job.owed(vec![visits; count]), 1.0).await?;
        return Ok(job.findings());
    }
    let survey = survey_visits(pool.cost);
    if survey > QUICK_SURVEY {
        job.pass(workers, job.owed(vec![1; count]), GLANCED).await?;
    }
    job.pass(workers, job.owed(vec![survey; count]), SURVEYED).await?;
    job.remember_survey();
    for (check, end) in Check::ALL.into_iter().zip(CHECKED) {
        // A check also changes the losses of the moves on either side, which may then need one.
        loop {
            let review = Review::new(&document, &job.findings());
            let owed = job.owed(check.visits_due(&review, survey));
            if owed.is_empty() {
                break;
            }
            let left = end - job.state.lock().done;
            job.pass(workers, owed, end - left / 4.0).await?;
        }
        job.state.lock().done = end;
    }
    job.state.lock().report();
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

/// A position's index, and the visits to give it.
type Task = (usize, u32);

impl Job {
    fn findings(&self) -> Findings {
        self.state.lock().findings.clone()
    }

    /// The positions that have had less than they are due.
    fn owed(&self, due: Vec<u32>) -> Vec<Task> {
        let state = self.state.lock();
        due.into_iter().enumerate().filter(|&(index, visits)| visits > state.given[index]).collect()
    }

    fn remember_survey(&self) {
        let State { findings, surveyed, .. } = &mut *self.state.lock();
        for (position, surveyed) in self.positions.iter().zip(surveyed) {
            *surveyed = findings.by_node.get(&position.node).map(|found| found.analysis.clone());
        }
    }

    /// Carries out the tasks, while the progress goes on to `done`.
    async fn pass(
        self: &Arc<Self>,
        workers: &[Analyser],
        tasks: Vec<Task>,
        done: f32,
    ) -> Result<(), EngineError> {
        let stretch = (tasks.len() / (8 * workers.len())).clamp(2, STRETCH);
        let step = (done - self.state.lock().done) / tasks.len() as f32;
        let queue = Arc::new((tasks, AtomicUsize::new(0)));
        let mut running = JoinSet::new();
        for worker in workers {
            let (job, worker, queue) = (self.clone(), worker.clone(), queue.clone());
            running.spawn(async move {
                let (tasks, next) = &*queue;
                while let Some(taken) =
                    tasks.chunks(stretch).nth(next.fetch_add(1, Ordering::Relaxed))
                {
                    for &task in taken {
                        job.analyse(&worker, task, step).await?;
                    }
                }
                Ok::<(), EngineError>(())
            });
        }
        while let Some(ended) = running.join_next().await {
            ended.map_err(|_| EngineErrorKind::Died)??;
        }
        let mut state = self.state.lock();
        state.done = done;
        state.report();
        Ok(())
    }

    async fn analyse(
        &self,
        worker: &Analyser,
        (index, visits): Task,
        step: f32,
    ) -> Result<(), EngineError> {
        let position = &self.positions[index];
        // Where the next position cannot judge the move, this search must.
        let examined =
            position.next.filter(|_| !position.is_linked).map(|(played, _)| played.action);
        let limits = AnalysisLimits { examined, ..AnalysisLimits::new(visits, self.time) };
        let searched = worker.clone().analyse(self.engine_positions[index].clone(), limits, |_| ());
        let analysis = settled(searched.await?);

        let mut state = self.state.lock();
        let drift = state.surveyed[index].as_ref().map_or(0.0, |first| {
            Loss::across(first, &analysis).size() + Loss::across(&analysis, first).size()
        });
        state
            .findings
            .by_node
            .insert(position.node, Finding { key: position.key, analysis, drift });
        state.given[index] = visits;
        state.done += step;
        if state.reported.elapsed() >= REPORT_EVERY {
            state.report();
        }
        Ok(())
    }
}

impl State {
    fn report(&mut self) {
        (self.report)(Progress { done: self.done.min(1.0), findings: self.findings.clone() });
        self.reported = Instant::now();
    }
}
