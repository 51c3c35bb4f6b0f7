//! Tree search on several threads. They share the tree under one lock, which each holds only to
//! choose a batch of positions and to report on it.

mod findings;
mod leaf;
mod tree;
mod worker;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use go_nn::{Evaluation, Evaluator, Line, Spot, Spots};
use parking_lot::Mutex;

use crate::{Analysis, Options};
use findings::Findings;
pub use leaf::Cache;
use leaf::Leaf;
use tree::{Arrival, Descent, Tree};
use worker::Worker;

/// A batch is chosen before any of its values is known, so it grows by one with this many visits.
const VISITS_FOR_EACH_IN_BATCH: u32 = 12;
/// The most moves after which the last search's tree is still looked into.
const REUSE_DEPTH: usize = 4;
const FIRST_REPORT: Duration = Duration::from_millis(40);

#[derive(Debug, Clone, Copy)]
pub struct Limits<'a> {
    /// At the root, counting those of a tree that is reused.
    pub visits: u32,
    pub deadline: Option<Instant>,
    pub stop: &'a AtomicBool,
    /// Whether to end once no other move can catch up with the favourite.
    pub ends_when_decided: bool,
    /// The points that may be played at the root, where not every legal one may.
    pub allowed: Option<Spots>,
    /// Whether a pass may be, when there is another move.
    pub allows_pass: bool,
    /// A move that gets a share of the visits, however unlikely it is.
    pub examined: Option<Spot>,
    /// How many of the likeliest moves get a small share, so that they have figures to show.
    pub breadth: usize,
    /// An analysis is filled up to this many candidates with likely moves that have no visits.
    pub least_candidates: usize,
    pub wants_ownership_after_moves: bool,
    pub report_every: Duration,
}

impl<'a> Limits<'a> {
    pub fn new(visits: u32, stop: &'a AtomicBool) -> Self {
        let report_every = Duration::from_millis(200);
        Self {
            visits,
            deadline: None,
            stop,
            ends_when_decided: false,
            allowed: None,
            allows_pass: true,
            examined: None,
            breadth: 0,
            least_candidates: 1,
            wants_ownership_after_moves: false,
            report_every,
        }
    }

    /// Whether a leaf from the cache, which has only the likely moves, will do for the root.
    fn are_met_by(&self, leaf: &Leaf) -> bool {
        let has = |spot| leaf.moves.iter().any(|&(other, _)| other == spot);
        self.allowed.is_none() && self.allows_pass && self.examined.is_none_or(has)
    }

    pub(crate) fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    pub(crate) fn is_up(&self) -> bool {
        self.is_stopped() || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}

pub struct Search {
    workers: Vec<Worker>,
    cache: Cache,
    /// The last position searched, and the points that were allowed in it.
    last: Option<(Line, Option<Spots>, Findings)>,
}

/// What the threads of one search share.
struct Run<'a> {
    root: &'a Line,
    limits: &'a Limits<'a>,
    likeliest: &'a [(Spot, f32)],
    cache: &'a Cache,
    findings: Mutex<Findings>,
    begun: (Instant, u32),
}

impl Search {
    pub fn new(options: &Options) -> Self {
        Self::with_cache(options, Cache::default())
    }

    pub fn with_cache(options: &Options, cache: Cache) -> Self {
        let mut random = fastrand::Rng::with_seed(options.seed);
        let worker = |evaluator| Worker::new(evaluator, random.fork());
        Self { workers: options.evaluators().into_iter().map(worker).collect(), cache, last: None }
    }

    pub fn evaluator(&mut self) -> &mut Evaluator {
        &mut self.workers[0].evaluator
    }

    /// The network's word on a position in which play goes on, even after two passes.
    pub fn glance(&mut self, line: &Line, stops: &dyn Fn() -> bool) -> Option<Evaluation> {
        self.workers[0].evaluate(&resumed(line), stops)
    }

    /// Searches until a limit is reached, or the tree is full. The root is evaluated whatever the
    /// deadline, so only `stop` can make this `None`.
    pub fn run(
        &mut self,
        line: &Line,
        limits: &Limits,
        progress: impl FnMut(Analysis),
    ) -> Option<Analysis> {
        let root = &resumed(line);
        let (key, legal) = (root.key(), root.legal());
        if let Some(known) = self.cache.get(key, legal).filter(|known| limits.are_met_by(known)) {
            return Some(self.search(root, &known, limits, progress));
        }
        let evaluation = self.glance(line, &|| limits.is_stopped())?;
        self.cache.put(key, Arc::new(Leaf::new(&evaluation, |_| true)));
        Some(self.run_from(line, &evaluation, limits, progress))
    }

    /// Like [`Search::run`], for a position that has had its [`Search::glance`].
    pub fn run_from(
        &mut self,
        line: &Line,
        evaluation: &Evaluation,
        limits: &Limits,
        progress: impl FnMut(Analysis),
    ) -> Analysis {
        let points = limits.allowed.map_or(evaluation.legal, |allowed| allowed & evaluation.legal);
        let allows = |spot| match spot {
            Spot::PASS => limits.allows_pass || points.is_empty(),
            _ => points.contains(spot),
        };
        let mut leaf = Leaf::new(evaluation, allows);
        if let Some(spot) = limits.examined.filter(|&spot| evaluation.legal.contains(spot))
            && leaf.moves.iter().all(|&(other, _)| other != spot)
        {
            leaf.moves =
                [&leaf.moves[..], &[(spot, evaluation.policy[spot.index()])]].concat().into();
        }
        self.search(&resumed(line), &leaf, limits, progress)
    }

    fn search(
        &mut self,
        root: &Line,
        leaf: &Leaf,
        limits: &Limits,
        mut progress: impl FnMut(Analysis),
    ) -> Analysis {
        let mut findings = self.findings_for(root, limits);
        findings.plant(leaf);
        let begun = (Instant::now(), findings.started);
        // Starting a thread costs about as much as a small network's evaluation.
        let useful = 1 + limits.visits.saturating_sub(findings.started) as usize / 8;
        let likeliest = &leaf.moves
            [..leaf.moves.partition_point(|&(_, prior)| prior >= 0.005).min(limits.breadth)];
        let run = Run {
            root,
            limits,
            likeliest,
            cache: &self.cache,
            findings: Mutex::new(findings),
            begun,
        };

        let (first, others) = self.workers.split_at_mut(1);
        std::thread::scope(|scope| {
            for worker in others.iter_mut().take(useful - 1) {
                // If the system has no thread to give, the others do the work.
                _ = std::thread::Builder::new().spawn_scoped(scope, || run.work(worker, || {}));
            }
            let mut due = Instant::now() + limits.report_every.min(FIRST_REPORT);
            run.work(&mut first[0], || {
                if Instant::now() >= due {
                    let analysis = run.findings.lock().analysis(root, leaf, limits);
                    progress(analysis);
                    due = Instant::now() + limits.report_every;
                }
            });
        });
        let findings = run.findings.into_inner();
        let analysis = findings.analysis(root, leaf, limits);
        self.last = Some((root.clone(), limits.allowed, findings));
        analysis
    }

    /// Makes the next search start from nothing but the cache of evaluations.
    pub fn forget_tree(&mut self) {
        self.last = None;
    }

    /// What the last search found about this position, if it led here.
    fn findings_for(&mut self, root: &Line, limits: &Limits) -> Findings {
        let reused = self.last.take().and_then(|(mut line, allowed, mut findings)| {
            let played = root.length().checked_sub(line.length()).filter(|&n| n <= REUSE_DEPTH)?;
            let mut moves: Vec<Spot> =
                root.recent_moves().take(played).map(|(_, spot)| spot).collect();
            moves.reverse();
            moves.iter().for_each(|&spot| line.play(spot));
            // Visits that other moves were not allowed to compete for would mislead.
            let is_fair = played > 0 || allowed == limits.allowed;
            (is_fair && line.has_same_past(root)).then(|| {
                findings.tree.advance(&moves);
                if played == 0 { findings } else { Findings::new(findings.tree) }
            })
        });
        // A level must not grow stronger because its position has been analysed.
        let is_within =
            |old: &Findings| !limits.ends_when_decided || old.tree.visits() <= limits.visits;
        reused.filter(is_within).unwrap_or_else(|| Findings::new(Tree::new(root.size())))
    }
}

/// A game that is asked about after two passes has been taken up again.
fn resumed(line: &Line) -> Line {
    let mut line = line.clone();
    if line.passes() >= 2 {
        line.forget_moves();
    }
    line
}

impl Run<'_> {
    fn is_done(&self, findings: &Findings) -> bool {
        let Limits { visits, deadline, ends_when_decided, .. } = *self.limits;
        let made = findings.tree.visits().saturating_sub(self.begun.1);
        let by_time = deadline.filter(|_| made >= 16).map_or(f32::MAX, |deadline| {
            let left = deadline.saturating_duration_since(Instant::now());
            made as f32 * left.div_duration_f32(self.begun.0.elapsed())
        });
        let to_come = by_time.min(visits.saturating_sub(findings.started) as f32);
        let is_decided = ends_when_decided && made >= 16 && findings.tree.margin() as f32 > to_come;
        findings.started >= visits || findings.tree.is_full() || is_decided || self.limits.is_up()
    }

    /// A move at the root that has had less than its share of the visits.
    fn overdue(&self, tree: &Tree) -> Option<Spot> {
        let is_due = |spot: Spot, part: u32| {
            tree.effort(spot).is_some_and(|effort| effort < tree.visits() / part)
        };
        let examined = self.limits.examined.filter(|&spot| is_due(spot, 10));
        examined
            .or_else(|| self.likeliest.iter().map(|&(spot, _)| spot).find(|&spot| is_due(spot, 40)))
    }

    /// Descends to some positions that need a value. `None` once the search is done.
    fn choose_batch(&self) -> Option<Vec<Descent>> {
        let mut findings = self.findings.lock();
        if self.is_done(&findings) {
            return None;
        }
        let most = 1 + (findings.tree.visits() / VISITS_FOR_EACH_IN_BATCH) as usize;
        let mut batch = vec![];
        for _ in 0..most.min(Evaluator::batch_size(self.root.size())) {
            let mut descent = Descent::default();
            let forced = self.overdue(&findings.tree);
            match findings.tree.descend(&mut descent, forced) {
                Arrival::Unevaluated => batch.push(descent),
                Arrival::Ended => findings.tree.back_up(&descent, None),
                Arrival::Taken => {
                    findings.tree.abandon(&descent);
                    if batch.is_empty() {
                        drop(findings);
                        std::thread::sleep(Duration::from_micros(100));
                    }
                    break;
                }
            }
            findings.started += 1;
            if findings.started >= self.limits.visits {
                break;
            }
        }
        Some(batch)
    }

    fn work(&self, worker: &mut Worker, mut between_batches: impl FnMut()) {
        loop {
            between_batches();
            let Some(batch) = self.choose_batch() else { return };
            let leaves = worker.leaves(self.root, &batch, self.cache, &|| self.limits.is_up());
            let mut findings = self.findings.lock();
            let Some(leaves) = leaves else {
                return batch.iter().for_each(|descent| findings.tree.abandon(descent));
            };
            for (descent, leaf) in batch.iter().zip(&leaves) {
                findings.back_up(descent, leaf, self.limits);
            }
        }
    }
}
