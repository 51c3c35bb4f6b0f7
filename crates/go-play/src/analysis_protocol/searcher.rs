//! The thread that searches the queue's positions, a turn at a time.

use std::collections::HashMap;
use std::io::Write;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use go_engine::{Analysis, Limits, Options, Search};
use go_nn::{Evaluation, Line};
use serde_json::{Value, json};

use super::queue::{Queue, Ticket};
use super::{Output, answer};

/// How long one lane keeps the search while the other waits.
const SHARE: Duration = Duration::from_millis(300);
/// How often a search looks whether it should report or make way.
const TICK: Duration = Duration::from_millis(50);

/// A search, and the number of the ticket whose tree it holds.
struct Lane {
    search: Search,
    holder: u64,
}

/// A search that has begun.
struct Job {
    line: Line,
    glance: Evaluation,
    latest: Option<Analysis>,
    /// Its turns so far, together.
    spent: Duration,
    next_report: Option<Instant>,
}

pub(super) fn work(engine: &Options, queue: &Queue, output: &Output<impl Write>) {
    let mut lanes: [Option<Lane>; 2] = [None, None];
    let mut paused: HashMap<u64, Job> = HashMap::new();
    while let Some(ticket) = queue.next().filter(|_| !output.has_failed()) {
        if queue.take_wish_to_clear_cache() {
            lanes = [None, None];
        }
        let lane = lanes[ticket.lane()]
            .get_or_insert_with(|| Lane { search: Search::new(engine), holder: 0 });
        let job = match paused.remove(&ticket.number) {
            Some(job) => Ok(job),
            None => Job::begin(&ticket, &mut lane.search),
        };
        let last_answer = match job {
            Err(answer) => answer,
            Ok(mut job) => {
                if !ticket.is_terminated() && job.take_turn(&ticket, lane, queue, output) {
                    paused.insert(ticket.number, job);
                    continue;
                }
                match job.latest {
                    Some(analysis) => answer::found(&ticket, analysis, &job.glance, false),
                    None => answer::no_results(&ticket),
                }
            }
        };
        queue.finish(&ticket);
        output.send(&last_answer);
    }
}

impl Job {
    /// The error is the ticket's last answer.
    fn begin(ticket: &Ticket, search: &mut Search) -> Result<Self, Value> {
        let query = &ticket.query;
        let started = Instant::now();
        let line = query.board.line_after(ticket.turn);
        let line = line.map_err(|cause| json!({ "id": query.id, "error": cause }))?;
        let glance = search.glance(&line, &|| ticket.is_terminated());
        Ok(Self {
            glance: glance.ok_or_else(|| answer::no_results(ticket))?,
            line,
            latest: None,
            spent: Duration::ZERO,
            next_report: query.first_report.map(|wait| started + wait),
        })
    }

    /// Searches on. `true` if it was stopped short of its limits.
    fn take_turn(
        &mut self,
        ticket: &Ticket,
        lane: &mut Lane,
        queue: &Queue,
        output: &Output<impl Write>,
    ) -> bool {
        if lane.holder != ticket.number {
            lane.search.forget_tree();
            lane.holder = ticket.number;
        }
        let query = &ticket.query;
        let started = Instant::now();
        let (allowed, allows_pass) = query.allowed(&self.line);
        let limits = Limits {
            deadline: query.settings.time.map(|time| started + time.saturating_sub(self.spent)),
            allowed: Some(allowed),
            allows_pass,
            wants_ownership_after_moves: query.wants_ownership_after_moves,
            report_every: TICK,
            ..Limits::new(query.settings.visits, &ticket.stop)
        };
        // A search that has lost its tree to a more urgent one has nothing new until it catches up.
        let earlier = self.latest.as_ref().map_or(0, |latest| latest.visits);
        let analysis = lane.search.run_from(&self.line, &self.glance, &limits, |found| {
            if found.visits >= earlier && self.next_report.is_some_and(|due| Instant::now() >= due)
            {
                output.send(&answer::found(ticket, found, &self.glance, true));
                self.next_report = query.report_every.map(|wait| Instant::now() + wait);
            }
            if queue.is_outranked(ticket, started.elapsed() >= SHARE) || output.has_failed() {
                ticket.stop.store(true, Ordering::SeqCst);
            }
        });
        self.spent += started.elapsed();
        let is_short = analysis.visits < limits.visits && ticket.stop.load(Ordering::SeqCst);
        if analysis.visits >= earlier {
            self.latest = Some(analysis);
        }
        is_short
    }
}
