//! The events so far, and the table that they make.
//!
//! A program that is killed may lose its last events, and is then given them by the other side. So
//! the guest seals its requests and the host stamps its events, and neither can forge the other's.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::act::{Act, Offer, Party};
use super::table::Table;
use crate::ending::{Farewell, foul};
use crate::keys::{Secret, Tag};
use crate::limits;
use crate::terms::Terms;

/// A rematch needs room for so many events.
const EVENTS_OF_A_GAME: usize = 3000;
const MOST_GAMES: usize = 100;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    /// How many events its author had.
    pub seen: usize,
    pub act: Act,
    pub seal: Tag,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Event {
    pub by: Party,
    #[serde(flatten)]
    pub request: Request,
    /// A hash of the position after it.
    pub position: u32,
    pub stamp: Tag,
}

pub(super) struct Journal {
    /// Whose copy this is.
    pub own: Party,
    pub secret: Secret,
    pub table: Table,
    pub events: Arc<Vec<Event>>,
}

impl Journal {
    pub fn new(own: Party, secret: Secret, terms: Terms) -> Option<Self> {
        Some(Self { own, secret, table: Table::new(terms)?, events: Arc::default() })
    }

    pub fn len(&self) -> usize {
        self.events.len()
    }

    pub fn allows(&self, by: Party, act: &Act) -> bool {
        let has_room = match act {
            Act::Offer { offer: Offer::Rematch } => {
                self.len() + EVENTS_OF_A_GAME < limits::EVENTS
                    && self.table.earlier.len() + 1 < MOST_GAMES
            }
            _ => self.len() < limits::EVENTS,
        };
        has_room && self.table.allows(by, act)
    }

    /// Whether the other side has done something since `seen` that changes what the act means.
    pub fn has_crossed(&self, by: Party, act: &Act, seen: usize) -> bool {
        let mut unseen = self.events.iter().skip(seen);
        unseen.any(|event| event.by != by && !act.survives(&event.request.act))
    }

    /// Whether a request can be the next event. A side makes one at a time, so one that has not
    /// seen its author's last is being replayed.
    pub fn admits(&self, by: Party, Request { seen, act, .. }: &Request) -> bool {
        *seen <= self.len()
            && self.events[*seen..].iter().all(|event| event.by != by)
            && !self.has_crossed(by, act, *seen)
            && self.allows(by, act)
    }

    pub fn seal(&self, act: Act) -> Request {
        let seen = self.len();
        Request { seen, seal: self.secret.tag(&(seen, &act)), act }
    }

    fn stamp(&self, by: Party, request: &Request) -> Tag {
        self.secret.tag(&(self.events.last().map(|last| last.stamp), by, request))
    }

    /// The host makes an event of a request that it [admits](Journal::admits).
    pub fn number(&mut self, by: Party, request: Request) {
        self.table.apply(by, &request.act);
        let stamp = self.stamp(by, &request);
        let event = Event { by, request, position: self.table.position_hash(), stamp };
        Arc::make_mut(&mut self.events).push(event);
    }

    fn forget_unrecorded_act(&mut self) {
        let Some(mut table) = Table::new(Terms::clone(&self.table.terms)) else { return };
        for event in self.events.iter() {
            table.apply(event.by, &event.request.act);
        }
        self.table = table;
    }

    /// Takes the next event from the other side, or from a file.
    pub fn replay(&mut self, event: Event) -> Result<(), Farewell> {
        let Request { seen, act, seal } = &event.request;
        let is_genuine = match self.own {
            Party::Host => event.stamp == self.stamp(event.by, &event.request),
            Party::Guest => event.by == Party::Host || *seal == self.secret.tag(&(seen, act)),
        };
        if !is_genuine {
            return Err(foul("a forged event"));
        }
        if !self.admits(event.by, &event.request) {
            return Err(foul("an event that breaks the rules"));
        }
        self.table.apply(event.by, act);
        if self.table.position_hash() != event.position {
            self.forget_unrecorded_act();
            return Err(foul("another position than the moves make"));
        }
        Arc::make_mut(&mut self.events).push(event);
        Ok(())
    }
}
