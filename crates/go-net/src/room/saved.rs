//! An unfinished game, as a recovery file holds it.

use std::sync::Arc;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use crate::address::Address;
use crate::chat::Chat;
use crate::game::{Contest, Event, Party};
use crate::keys::{Key, Secret};
use crate::terms::Terms;
use crate::wire::PersonId;

const VERSION: u32 = 1;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Saved {
    version: u32,
    pub(crate) party: Party,
    pub(crate) secret: Secret,
    pub(crate) host: Address,
    pub(crate) guest: (PersonId, Key),
    pub(crate) terms: Arc<Terms>,
    events: Arc<Vec<Event>>,
    /// Of our present turn.
    seconds_spent: u64,
    pub(crate) chat: Chat,
}

#[derive(Debug, thiserror::Error)]
pub enum SavedError {
    #[error("the saved game is from a newer Igo")]
    Newer,
    #[error("the saved game is damaged")]
    Damaged,
}

impl Saved {
    pub(super) fn new(
        contest: &Contest,
        host: &Address,
        guest: (PersonId, Key),
        chat: &Chat,
    ) -> Option<Self> {
        contest.is_unfinished().then(|| Self {
            version: VERSION,
            party: contest.party(),
            secret: contest.secret().clone(),
            host: host.clone(),
            guest,
            terms: contest.terms().clone(),
            events: contest.events().clone(),
            seconds_spent: contest.spent().as_secs(),
            chat: chat.clone(),
        })
    }

    pub fn is_host(&self) -> bool {
        self.party == Party::Host
    }

    /// The other player's name.
    pub fn friend(&self) -> &str {
        if self.is_host() { &self.terms.guest } else { &self.terms.host }
    }

    /// Changes when it is worth storing again: with each event and line of chat, and every five
    /// seconds of our clock.
    pub fn progress(&self) -> [u64; 3] {
        [self.events.len() as u64, self.chat.count() as u64, self.seconds_spent / 5]
    }

    /// One line of JSON.
    pub fn to_text(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    pub fn from_text(text: &str) -> Result<Self, SavedError> {
        let value: serde_json::Value =
            serde_json::from_str(text).map_err(|_| SavedError::Damaged)?;
        if value["version"].as_u64() > Some(VERSION.into()) {
            return Err(SavedError::Newer);
        }
        serde_json::from_value(value).map_err(|_| SavedError::Damaged)
    }

    pub(super) fn contest(&self, now: Instant) -> Result<Contest, SavedError> {
        let terms = Terms::clone(&self.terms);
        let contest = Contest::new(self.party, self.secret.clone(), terms, now);
        let mut contest = contest.ok_or(SavedError::Damaged)?;
        let spent = Duration::from_secs(self.seconds_spent.min(u32::MAX.into()));
        contest.restore(&self.events, spent).map_err(|_| SavedError::Damaged)?;
        Ok(contest)
    }
}
