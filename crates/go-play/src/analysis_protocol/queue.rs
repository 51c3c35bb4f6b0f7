//! The positions that wait for a search. Pondering has a lane of its own, and takes turns with the
//! rest, so that neither holds up the other. In each lane the highest priority goes first.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use parking_lot::{Condvar, Mutex};

use super::query::{Query, Refusal};

const MOST_WAITING: usize = 100_000;

/// One position of a query.
pub(super) struct Ticket {
    pub query: Arc<Query>,
    pub turn: usize,
    /// Its place in the order of arrival.
    pub number: u64,
    is_terminated: AtomicBool,
    /// Ends its present turn at the search.
    pub stop: AtomicBool,
}

impl Ticket {
    pub fn lane(&self) -> usize {
        usize::from(self.query.is_pondering())
    }

    pub fn is_terminated(&self) -> bool {
        self.is_terminated.load(Ordering::SeqCst)
    }

    fn place(&self) -> Place {
        (Reverse(self.query.priority), self.number)
    }
}

type Place = (Reverse<i64>, u64);

#[derive(Default)]
struct State {
    /// A ticket stays in its lane until it has had its last answer.
    lanes: [BTreeMap<Place, Arc<Ticket>>; 2],
    /// The tickets whose search has begun.
    begun: Vec<Arc<Ticket>>,
    arrivals: u64,
    last_lane: usize,
    is_closed: bool,
}

#[derive(Default)]
pub(super) struct Queue {
    state: Mutex<State>,
    changed: Condvar,
    wants_cache_cleared: AtomicBool,
}

impl Queue {
    pub fn add(&self, query: Arc<Query>) -> Result<(), Refusal> {
        let mut state = self.state.lock();
        let waiting: usize = state.lanes.iter().map(BTreeMap::len).sum();
        if waiting + query.turns.len() > MOST_WAITING {
            let cause = format!("at most {MOST_WAITING} positions may wait");
            return Err(Refusal::new("analyzeTurns", cause));
        }
        for &turn in &query.turns {
            state.arrivals += 1;
            let ticket = Ticket {
                query: query.clone(),
                turn,
                number: state.arrivals,
                is_terminated: AtomicBool::new(false),
                stop: AtomicBool::new(false),
            };
            state.lanes[ticket.lane()].insert(ticket.place(), Arc::new(ticket));
        }
        self.changed.notify_one();
        Ok(())
    }

    /// Stops the searches that match. Gives the tickets that never began, which are now gone.
    pub fn terminate(&self, matches: impl Fn(&Ticket) -> bool) -> Vec<Arc<Ticket>> {
        let State { lanes, begun, .. } = &mut *self.state.lock();
        let mut unbegun = vec![];
        for lane in lanes {
            lane.retain(|_, ticket| {
                if !matches(ticket) {
                    return true;
                }
                ticket.is_terminated.store(true, Ordering::SeqCst);
                ticket.stop.store(true, Ordering::SeqCst);
                let has_begun = begun.iter().any(|other| other.number == ticket.number);
                if !has_begun {
                    unbegun.push(ticket.clone());
                }
                has_begun
            });
        }
        unbegun
    }

    pub fn close(&self) {
        self.state.lock().is_closed = true;
        self.changed.notify_one();
    }

    /// Waits for the ticket whose turn it is. `None` once the queue is closed and empty.
    pub fn next(&self) -> Option<Arc<Ticket>> {
        let mut state = self.state.lock();
        loop {
            if let Some(terminated) = state.begun.iter().find(|ticket| ticket.is_terminated()) {
                return Some(terminated.clone());
            }
            let lanes = [1 - state.last_lane, state.last_lane];
            let first = lanes.into_iter().find_map(|lane| state.lanes[lane].values().next());
            if let Some(ticket) = first.cloned() {
                state.last_lane = ticket.lane();
                state.begun.retain(|other| other.number != ticket.number);
                state.begun.push(ticket.clone());
                ticket.stop.store(false, Ordering::SeqCst);
                return Some(ticket);
            }
            if state.is_closed {
                return None;
            }
            self.changed.wait(&mut state);
        }
    }

    pub fn finish(&self, ticket: &Ticket) {
        let mut state = self.state.lock();
        state.lanes[ticket.lane()].remove(&ticket.place());
        state.begun.retain(|other| other.number != ticket.number);
    }

    /// Whether a ticket should make way: for one that is more urgent, or that only needs its last
    /// answer, or for the other lane once it has had its share.
    pub fn is_outranked(&self, ticket: &Ticket, has_had_its_share: bool) -> bool {
        let state = self.state.lock();
        state.lanes[ticket.lane()].keys().next() != Some(&ticket.place())
            || state.begun.iter().any(|other| other.is_terminated())
            || has_had_its_share && !state.lanes[1 - ticket.lane()].is_empty()
    }

    pub fn ask_to_clear_cache(&self) {
        self.wants_cache_cleared.store(true, Ordering::Relaxed);
    }

    pub fn take_wish_to_clear_cache(&self) -> bool {
        self.wants_cache_cleared.swap(false, Ordering::Relaxed)
    }
}
