//! A guest's side of a shared board.

use super::record::{Record, Showing};
use super::splice::{Change, Incoming, Outgoing};
use super::view::{BoardView, Roster};
use crate::ending::{Farewell, foul};
use crate::line::Line;
use crate::wire::{HOST, PersonId};
use crate::{limits, text};

#[derive(Default)]
pub(crate) struct GuestBoard {
    record: Option<Record>,
    incoming: Incoming,
    outgoing: Outgoing,
    has_unsent_change: bool,
    pub view: BoardView,
}

impl GuestBoard {
    pub fn show(&mut self, showing: Showing, own: PersonId) {
        if self.view.roster.control != own {
            return;
        }
        let record = Record::write(showing, self.record.as_ref());
        self.view.is_too_large = record.is_none();
        if record.is_some() {
            self.record = record;
            self.has_unsent_change = true;
        }
    }

    pub fn take_part(&mut self, text: &str) -> Result<(), Farewell> {
        self.incoming.take_part(text)
    }

    pub fn take_change(&mut self, change: &Change) -> Result<(), Farewell> {
        let text = self.incoming.take(change)?;
        let record = Record::read(text, change.game, change.cursor, self.record.as_ref())?;
        self.view.receive(record.shown.clone());
        self.view.is_too_large = false;
        self.record = Some(record);
        self.has_unsent_change = false;
        Ok(())
    }

    pub fn take_roster(&mut self, mut roster: Roster) -> Result<(), Farewell> {
        if roster.guests.len() > limits::GUESTS {
            return Err(foul("too many guests"));
        }
        for guest in &mut roster.guests {
            guest.name = text::name(&guest.name, "?");
        }
        self.has_unsent_change &= roster.term == self.view.roster.term;
        self.view.roster = roster;
        Ok(())
    }

    /// Control goes back to the host, and the next connection starts with the whole record.
    pub fn disconnect(&mut self) {
        let mut view = std::mem::take(&mut self.view);
        view.roster.control = HOST;
        *self = Self { view, ..Self::default() };
    }

    pub fn speak(&mut self, line: &mut Line) {
        if let Some(record) = self.record.as_ref().filter(|_| self.has_unsent_change) {
            self.outgoing.send(record, self.view.roster.term, line);
            self.has_unsent_change = false;
        }
    }
}
