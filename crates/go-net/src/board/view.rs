//! A shared board as one of its people sees it.

use serde::{Deserialize, Serialize};

use super::record::Shown;
use crate::wire::PersonId;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct BoardView {
    /// What came last from another person.
    pub received: Option<Shown>,
    /// Changes each time that something comes.
    pub arrivals: u64,
    pub roster: Roster,
    /// Whether our record is past the limits, so that the others do not see it.
    pub is_too_large: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roster {
    pub control: PersonId,
    /// Changes each time that control does. A change made under an earlier number is dropped.
    pub term: u64,
    pub guests: Vec<Attendee>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attendee {
    pub id: PersonId,
    pub name: String,
    pub is_away: bool,
    pub wants_control: bool,
}

impl BoardView {
    pub(super) fn receive(&mut self, shown: Shown) {
        self.received = Some(shown);
        self.arrivals += 1;
    }
}
