//! The host's side of a shared board. Every change passes through it.

use std::collections::{BTreeMap, BTreeSet};

use super::record::{Record, Showing};
use super::splice::{Change, Incoming, Outgoing};
use super::view::{Attendee, BoardView, Roster};
use crate::ending::{Farewell, foul};
use crate::line::Line;
use crate::wire::{HOST, Message, PersonId};

/// What one guest's present connection has carried.
#[derive(Default)]
struct Feed {
    outgoing: Outgoing,
    is_up_to_date: bool,
    roster: Option<Roster>,
    /// Only a guest who has been given control may send.
    incoming: Option<Incoming>,
}

#[derive(Default)]
pub(crate) struct HostBoard {
    record: Option<Record>,
    feeds: BTreeMap<PersonId, Feed>,
    asking: BTreeSet<PersonId>,
    pub view: BoardView,
}

impl HostBoard {
    pub fn show(&mut self, showing: Showing) {
        if self.view.roster.control != HOST {
            return;
        }
        let record = Record::write(showing, self.record.as_ref());
        self.view.is_too_large = record.is_none();
        if let Some(record) = record {
            self.publish(record, HOST);
        }
    }

    fn publish(&mut self, record: Record, author: PersonId) {
        self.record = Some(record);
        for (&id, feed) in &mut self.feeds {
            feed.is_up_to_date = id == author;
        }
    }

    pub fn give_control(&mut self, to: PersonId) {
        let roster = &mut self.view.roster;
        if let Some(feed) = self.feeds.get_mut(&to).filter(|_| !self.view.is_too_large) {
            feed.incoming.get_or_insert_default();
        } else if to != HOST {
            return;
        }
        // Its last changes may come too late, and must then be undone.
        if let Some(feed) = self.feeds.get_mut(&roster.control) {
            feed.is_up_to_date = false;
        }
        roster.control = to;
        roster.term += 1;
        self.asking.remove(&to);
    }

    pub fn want_control(&mut self, guest: PersonId, is_wanted: bool) {
        match (self.view.roster.control == guest, is_wanted) {
            (true, false) => self.give_control(HOST),
            (false, true) => _ = self.asking.insert(guest),
            _ => _ = self.asking.remove(&guest),
        }
    }

    /// The guest's connection has ended or been replaced.
    pub fn disconnect(&mut self, guest: PersonId) {
        self.want_control(guest, false);
        self.feeds.remove(&guest);
    }

    fn incoming(&mut self, guest: PersonId) -> Result<&mut Incoming, Farewell> {
        let incoming = self.feeds.get_mut(&guest).and_then(|feed| feed.incoming.as_mut());
        incoming.ok_or_else(|| foul("a change without having control"))
    }

    pub fn take_part(&mut self, guest: PersonId, text: &str) -> Result<(), Farewell> {
        self.incoming(guest)?.take_part(text)
    }

    pub fn take_change(&mut self, guest: PersonId, change: &Change) -> Result<(), Farewell> {
        let text = self.incoming(guest)?.take(change)?;
        let roster = &self.view.roster;
        if roster.control == guest && roster.term == change.term {
            let last = self.record.as_ref();
            let game = last.map_or(0, |last| last.shown.game);
            let record = Record::read(text, game, change.cursor, last)?;
            self.view.receive(record.shown.clone());
            self.publish(record, guest);
        }
        Ok(())
    }

    /// Each guest's id and name, and whether it is away.
    pub fn call_roll<'a>(&mut self, guests: impl Iterator<Item = (PersonId, &'a str, bool)>) {
        let attendee = |(id, name, is_away): (PersonId, &str, bool)| Attendee {
            id,
            name: name.into(),
            is_away,
            wants_control: self.asking.contains(&id),
        };
        self.view.roster.guests = guests.map(attendee).collect();
    }

    /// A guest gets the record before it gets control, and loses control before it is corrected.
    pub fn speak(&mut self, guest: PersonId, line: &mut Line) {
        let feed = self.feeds.entry(guest).or_default();
        let roster = &self.view.roster;
        let mut news = None;
        if feed.roster.as_ref() != Some(roster) {
            feed.roster = Some(roster.clone());
            news = Some(Message::Roster(roster.clone()));
        }
        if let Some(news) = news.take_if(|_| roster.control != guest) {
            line.send(news);
        }
        if let Some(record) = self.record.as_ref().filter(|_| !feed.is_up_to_date) {
            feed.outgoing.send(record, roster.term, line);
            feed.is_up_to_date = true;
        }
        if let Some(news) = news {
            line.send(news);
        }
    }
}
