//! Tree search on several threads. They share the tree under one lock, which each holds only to
//! choose a position and to report on it.

mod leaf;
mod tree;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use go_nn::{Evaluation, Evaluator, Line, Spot, Spots, Symmetry};
use parking_lot::{Mutex, MutexGuard};

use crate::settlement::{Ownership, sign};
use crate::{Analysis, Candidate, Options};
use leaf::{Cache, Leaf};
use tree::{Arrival, Descent, Tree};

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
    /// A move that gets a share of the visits, however unlikely it is.
    pub examined: Option<Spot>,
    /// How many of the likeliest moves get a small share, so that they have figures to show.
    pub breadth: usize,
    /// An analysis is filled up to this many candidates with likely moves that have no visits.
    pub least_candidates: usize,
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
            examined: None,
            breadth: 0,
            least_candidates: 1,
            report_every,
        }
    }

    pub(crate) fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    pub(crate) fn is_up(&self) -> bool {
        self.is_stopped() || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}

/// What one thread owns.
struct Worker {
    evaluator: Evaluator,
    random: fastrand::Rng,
    descent: Descent,
}

struct Findings {
    tree: Tree,
    /// The sum of the root side's ownership over some evaluations, and their number.
    ownership: (Ownership, f32),
    /// Visits that have been started, so that threads do not overshoot the limit together.
    started: u32,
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

impl Worker {
    fn evaluate(&mut self, line: &Line, stops: &dyn Fn() -> bool) -> Option<Evaluation> {
        let input = [(self.evaluator.encode(line), Symmetry::new(self.random.u8(..)))];
        let mut output = [Evaluation::default()];
        self.evaluator.evaluate_unless(&input, &mut output, stops)?;
        output.into_iter().next()
    }
}

impl Search {
    pub fn new(options: &Options) -> Self {
        let mut random = fastrand::Rng::with_seed(options.seed);
        let worker = |_| Worker {
            evaluator: Evaluator::new(options.network.clone(), options.kernel),
            random: random.fork(),
            descent: Descent::default(),
        };
        Self {
            workers: (0..options.threads.max(1)).map(worker).collect(),
            cache: Cache::new(),
            last: None,
        }
    }

    pub fn evaluator(&mut self) -> &mut Evaluator {
        &mut self.workers[0].evaluator
    }

    /// The network's word on a position in which play goes on, even after two passes.
    pub(crate) fn glance(&mut self, line: &Line, stops: &dyn Fn() -> bool) -> Option<Evaluation> {
        self.workers[0].evaluate(&resumed(line), stops)
    }

    /// Searches until a limit is reached, or the tree is full. The root is evaluated whatever the
    /// deadline, so only `stop` can make this `None`.
    pub fn run(
        &mut self,
        line: &Line,
        limits: &Limits,
        mut progress: impl FnMut(Analysis),
    ) -> Option<Analysis> {
        let root = &resumed(line);
        let evaluation = self.glance(root, &|| limits.is_stopped())?;
        let allows =
            |spot| spot == Spot::PASS || limits.allowed.is_none_or(|all| all.contains(spot));
        let mut leaf = Leaf::new(&evaluation, allows);
        if let Some(spot) = limits.examined.filter(|&spot| evaluation.legal.contains(spot))
            && leaf.moves.iter().all(|&(other, _)| other != spot)
        {
            leaf.moves =
                [&leaf.moves[..], &[(spot, evaluation.policy[spot.index()])]].concat().into();
        }
        let mut findings = self.findings_for(root, limits);
        findings.tree.plant(&leaf);
        leaf.add_ownership(&mut findings.ownership.0, 1.0);
        findings.ownership.1 += 1.0;
        findings.started = findings.tree.visits();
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

        let (first, others) = self.workers.split_first_mut()?;
        std::thread::scope(|scope| {
            for worker in others.iter_mut().take(useful - 1) {
                // If the system has no thread to give, the others do the work.
                _ = std::thread::Builder::new().spawn_scoped(scope, || run.work(worker, || {}));
            }
            let mut due = Instant::now() + limits.report_every.min(FIRST_REPORT);
            run.work(first, || {
                if Instant::now() >= due {
                    let analysis = run.lock().analysis(root, &leaf, limits.least_candidates);
                    progress(analysis);
                    due = Instant::now() + limits.report_every;
                }
            });
        });
        let findings = run.findings.into_inner();
        let analysis = findings.analysis(root, &leaf, limits.least_candidates);
        self.last = Some((root.clone(), limits.allowed, findings));
        Some(analysis)
    }

    /// What the last search found about this position, if it led here.
    fn findings_for(&mut self, root: &Line, limits: &Limits) -> Findings {
        let fresh = |tree| Findings { tree, ownership: ([0.0; Spot::COUNT], 0.0), started: 0 };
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
                if played == 0 { findings } else { fresh(findings.tree) }
            })
        });
        // A level must not grow stronger because its position has been analysed.
        let is_within =
            |old: &Findings| !limits.ends_when_decided || old.tree.visits() <= limits.visits;
        reused.filter(is_within).unwrap_or_else(|| fresh(Tree::new(root.size())))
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
    fn lock(&self) -> MutexGuard<'_, Findings> {
        self.findings.lock()
    }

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

    fn work(&self, worker: &mut Worker, mut between_visits: impl FnMut()) {
        let mut line = self.root.clone();
        loop {
            between_visits();
            let mut findings = self.lock();
            if self.is_done(&findings) {
                return;
            }
            let is_due = |spot: Spot, part: u32| {
                findings
                    .tree
                    .effort(spot)
                    .is_some_and(|effort| effort < findings.tree.visits() / part)
            };
            let likely = self.likeliest.iter().map(|&(spot, _)| spot);
            let forced = self
                .limits
                .examined
                .filter(|&spot| is_due(spot, 10))
                .or_else(|| likely.into_iter().find(|&spot| is_due(spot, 40)));
            let arrival = findings.tree.descend(&mut worker.descent, forced);
            findings.started += u32::from(!matches!(arrival, Arrival::Taken));
            match arrival {
                Arrival::Ended => findings.tree.back_up(&worker.descent, None),
                Arrival::Taken => {
                    findings.tree.abandon(&worker.descent);
                    drop(findings);
                    std::thread::sleep(Duration::from_micros(100));
                }
                Arrival::Unevaluated => {
                    drop(findings);
                    line.copy_from(self.root);
                    worker.descent.moves.iter().for_each(|&spot| line.play(spot));
                    let leaf = self.evaluate(worker, &mut line);
                    let mut findings = self.lock();
                    let Some(leaf) = leaf else { return findings.tree.abandon(&worker.descent) };
                    findings.tree.back_up(&worker.descent, Some(&leaf));
                    leaf.add_ownership(
                        &mut findings.ownership.0,
                        sign(line.turn(), self.root.turn()),
                    );
                    findings.ownership.1 += 1.0;
                }
            }
        }
    }

    fn evaluate(&self, worker: &mut Worker, line: &mut Line) -> Option<Arc<Leaf>> {
        let key = line.key();
        if let Some(leaf) = self.cache.get(key, line.legal()) {
            return Some(leaf);
        }
        let is_over = line.passes() >= 2;
        if is_over {
            line.forget_moves();
        }
        let evaluation = worker.evaluate(line, &|| self.limits.is_up())?;
        let leaf =
            if is_over { Leaf::ended(line, &evaluation) } else { Leaf::new(&evaluation, |_| true) };
        let leaf = Arc::new(leaf);
        self.cache.put(key, leaf.clone());
        Some(leaf)
    }
}

impl Findings {
    fn analysis(&self, root: &Line, leaf: &Leaf, least_candidates: usize) -> Analysis {
        let (value, (sums, count)) = (self.tree.value(), &self.ownership);
        let (win_rate, lead) = (((1.0 + value.result) / 2.0).clamp(0.0, 1.0), Some(value.lead));
        let mut candidates = self.tree.candidates();
        for &(spot, prior) in &leaf.moves {
            let action = spot.into();
            if candidates.len() >= least_candidates {
                break;
            }
            if candidates.iter().any(|tried| tried.action == action) {
                continue;
            }
            candidates.push(Candidate {
                action,
                visits: 0,
                win_rate,
                lead,
                deviation: Some(value.deviation),
                prior,
                line: vec![action],
            });
        }
        let ownership =
            root.size().points().map(|at| sums[Spot::from(at).index()] / count).collect();
        Analysis {
            turn: root.turn(),
            visits: self.tree.visits(),
            win_rate,
            lead,
            candidates,
            ownership,
        }
    }
}
