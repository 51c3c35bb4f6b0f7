//! Makes a review: a glance at every position for the graph, a search of each, and then a long
//! search around the moves that look worst.

use std::collections::HashSet;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use go_doc::{Document, GameTree};
use go_play::{Analyser, Analysis, Cause, Course, Effort, Failure, Replay};
use tokio::task::JoinSet;

use super::{Findings, Judge, Judged, Loss, Review, Station, stations};

/// The visits of the built-in network for each position, and for each suspect.
const VISITS: [f32; 2] = [100.0, 600.0];
const OUTSIDE_VISITS: [u32; 2] = [40, 200];
/// How many moves each round of the long search looks at. The second takes those that the first
/// has brought to the top.
const SUSPECTS: [usize; 2] = [18, 8];
/// A lane takes this many positions in a row, so that it can reuse its tree.
const STRETCH: usize = 8;
const REPORT_EVERY: Duration = Duration::from_millis(250);

/// Limits that the user has set.
#[derive(Debug, Clone, Copy, Default)]
pub struct Depth {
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
    stations: Vec<Station>,
    /// The position of each station, as an engine takes it.
    courses: Vec<Course>,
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
    depth: Depth,
    report: impl FnMut(Progress) + Send + 'static,
) -> Result<Findings, Failure> {
    let crew = analyser.crew().await?;
    // A network that costs more needs fewer visits, though not as many fewer.
    let scaled = |cost: f32| {
        [(VISITS[0], 8), (VISITS[1], 32)]
            .map(|(visits, least)| ((visits / cost.max(1.0).powf(0.6)) as u32).max(least))
    };
    let [survey, deep] = crew.relative_cost.map_or(OUTSIDE_VISITS, scaled);
    let (passes, suspects) = match depth.visits {
        Some(visits) => (vec![visits], &[][..]),
        None => (vec![1, survey], &SUSPECTS[..]),
    };
    let stations = stations(&document);
    let everywhere: Vec<usize> = (0..stations.len()).collect();
    let deep_positions = (2 * suspects.iter().sum::<usize>()).min(stations.len()) as u64;
    let total_visits =
        passes.iter().map(|&visits| u64::from(visits) * stations.len() as u64).sum::<u64>()
            + deep_positions * u64::from(deep);
    let findings = Findings {
        judge: Judge { name: crew.name, is_built_in: crew.is_built_in },
        ..Findings::default()
    };
    let state = Mutex::new(State {
        findings,
        visits: 0,
        reported: Instant::now(),
        report: Box::new(report),
    });
    let courses = courses(document.tree(), &stations);
    let job = Arc::new(Job { stations, courses, time: depth.time, total_visits, state });

    for visits in passes {
        job.pass(&crew.lanes, everywhere.clone(), visits).await?;
    }
    let mut checked = HashSet::new();
    for &count in suspects {
        let Review { mut moves, stations, .. } = Review::new(&document, &job.findings());
        moves.retain(|judged| {
            !checked.contains(&judged.station) || !checked.contains(&(judged.station + 1))
        });
        moves.sort_by(|a, b| suspicion(b, &stations).total_cmp(&suspicion(a, &stations)));
        let around =
            moves.iter().take(count).flat_map(|judged| [judged.station, judged.station + 1]);
        let mut positions: Vec<usize> = around.filter(|&station| checked.insert(station)).collect();
        positions.sort_unstable();
        job.pass(&crew.lanes, positions, deep).await?;
    }
    Ok(job.findings())
}

fn courses(tree: &GameTree, stations: &[Station]) -> Vec<Course> {
    let mut replay = Replay::new(tree);
    let mut courses = vec![];
    for node in tree.main_line() {
        replay.enter(node);
        if let Some(station) = stations.get(courses.len()).filter(|station| station.node == node) {
            courses.push(Course { turn: station.turn, ..replay.course().clone() });
        }
    }
    courses
}

/// The search's own choice loses nothing by definition, but a drop after it shows that the search
/// missed something.
fn suspicion(judged: &Judged, stations: &[Station]) -> f32 {
    let [before, after] = [0, 1].map(|step| &stations[judged.station + step]);
    let best = before.analysis.as_ref().and_then(Analysis::best).filter(|_| before.is_linked);
    let drop = best.zip(after.analysis.as_ref()).map(|(best, after)| Loss::between(best, after));
    drop.unwrap_or(judged.loss).size()
}

impl Job {
    fn findings(&self) -> Findings {
        self.state.lock().unwrap_or_else(PoisonError::into_inner).findings.clone()
    }

    async fn pass(
        self: &Arc<Self>,
        lanes: &[Analyser],
        positions: Vec<usize>,
        visits: u32,
    ) -> Result<(), Failure> {
        let stretch = (positions.len() / (8 * lanes.len())).clamp(2, STRETCH);
        let queue = Arc::new((positions, AtomicUsize::new(0)));
        let mut tasks = JoinSet::new();
        for lane in lanes {
            let (job, lane, queue) = (self.clone(), lane.clone(), queue.clone());
            tasks.spawn(async move {
                while let Some(taken) =
                    queue.0.chunks(stretch).nth(queue.1.fetch_add(1, Ordering::Relaxed))
                {
                    for &index in taken {
                        job.analyse(&lane, index, visits).await?;
                    }
                }
                Ok::<(), Failure>(())
            });
        }
        while let Some(ended) = tasks.join_next().await {
            ended.map_err(|_| Cause::Died)??;
        }
        self.report(&mut self.state.lock().unwrap_or_else(PoisonError::into_inner));
        Ok(())
    }

    async fn analyse(&self, lane: &Analyser, index: usize, visits: u32) -> Result<(), Failure> {
        let (station, course) = (&self.stations[index], self.courses[index].clone());
        let effort = Effort {
            examined: station.next.map(|(played, _)| played.action),
            ..Effort::new(visits, self.time)
        };
        let mut analysis = lane.clone().analyse(course, effort, |_| ()).await?;
        analysis.ownership = vec![];
        let mut state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        state.findings.analyses.insert(station.node, (station.key, analysis));
        state.visits += u64::from(visits);
        if state.reported.elapsed() >= REPORT_EVERY {
            self.report(&mut state);
        }
        Ok(())
    }

    fn report(&self, state: &mut State) {
        let done = (state.visits as f32 / self.total_visits as f32).min(1.0);
        let has_graph = state.findings.analyses.len() == self.stations.len();
        (state.report)(Progress { done, has_graph, findings: state.findings.clone() });
        state.reported = Instant::now();
    }
}
