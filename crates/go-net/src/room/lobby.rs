//! Who is in the host's room, and who may come in.

use std::time::Instant;

use super::pulse;
use super::view::{Door, Knock};
use crate::code::Invitation;
use crate::ending::{Farewell, foul};
use crate::keys::{Ends, Key};
use crate::line::{Line, Output};
use crate::wire::{Greeting, LineId, Message, PersonId, VERSION};
use crate::{limits, text};

/// Someone who has connected and is not admitted.
struct Stranger {
    line: Line,
    ends: Ends,
    since: Instant,
    /// Set while the host is asked.
    knock: Option<Greeting>,
}

pub(super) struct Member {
    pub id: PersonId,
    pub key: Key,
    pub name: String,
    /// `None` while away.
    pub line: Option<Line>,
    /// How many lines of chat there had been when it came in, and how many it has been sent.
    pub chat_from: usize,
    pub chat_sent: usize,
}

/// Someone who may come in, if there is a place.
pub(super) struct Arrival {
    pub line: Line,
    pub key: Key,
    pub greeting: Greeting,
}

#[derive(Default)]
pub(super) struct Lobby {
    pub door: Door,
    opened: Option<Instant>,
    /// Whether there is a person here to answer a knock.
    pub takes_knocks: bool,
    strangers: Vec<Stranger>,
    pub members: Vec<Member>,
    last_id: PersonId,
}

impl Lobby {
    pub fn open(&mut self, invitation: Invitation, now: Instant) {
        self.door = Door::Open(invitation);
        self.opened = Some(now);
    }

    pub fn connect(&mut self, id: LineId, ends: Ends, now: Instant, outputs: &mut Vec<Output>) {
        // Strangers who fill every place must not keep out one who has the code.
        if self.strangers.len() >= limits::STRANGERS {
            self.strangers.remove(0).line.close(Some(Farewell::Full), outputs);
        }
        self.strangers.push(Stranger { line: Line::new(id, now), ends, since: now, knock: None });
    }

    /// It does not wait for the code, which may wait for a relay that is out of reach.
    pub fn is_open_to_knocks(&self) -> bool {
        self.takes_knocks && matches!(self.door, Door::Opening | Door::Open(_))
    }

    fn place_of(&self, line: LineId) -> Option<usize> {
        self.strangers.iter().position(|stranger| stranger.line.id == line)
    }

    /// Takes a message from someone who is not admitted.
    pub fn hear_stranger(
        &mut self,
        line: LineId,
        message: Result<Message, Farewell>,
        now: Instant,
        outputs: &mut Vec<Output>,
    ) -> Option<Arrival> {
        let place = self.place_of(line)?;
        match message.and_then(|message| self.question(place, message, now)) {
            Ok(None) => None,
            Ok(Some(greeting)) => {
                let Stranger { line, ends, .. } = self.strangers.remove(place);
                Some(Arrival { line, key: ends.guest, greeting })
            }
            Err(farewell) => {
                self.strangers.remove(place).line.close(Some(farewell), outputs);
                None
            }
        }
    }

    /// The greeting, if it lets the stranger in.
    fn question(
        &mut self,
        place: usize,
        message: Message,
        now: Instant,
    ) -> Result<Option<Greeting>, Farewell> {
        let takes_knocks = self.is_open_to_knocks();
        let stranger = &mut self.strangers[place];
        stranger.line.hear(now)?;
        let mut greeting = match message {
            Message::Hello(greeting) if stranger.knock.is_none() => greeting,
            Message::Ping | Message::Pong { .. } => {
                return pulse::take(&message, &mut stranger.line, None, now).map(|()| None);
            }
            Message::Alive | Message::Unknown => return Ok(None),
            Message::Bye { why } => return Err(why),
            _ => return Err(foul("a message before it was let in")),
        };
        if greeting.version != VERSION {
            return Err(Farewell::Version);
        }
        greeting.name = text::name(&greeting.name, "Guest");
        if self.members.iter().any(|member| member.key == stranger.ends.guest) {
            return Ok(Some(greeting));
        }
        match (&self.door, greeting.proof) {
            (Door::Open(open), Some(proof)) if proof == open.code.proof(stranger.ends) => {
                Ok(Some(greeting))
            }
            (_, Some(_)) => Err(Farewell::Used),
            (_, None) if takes_knocks => {
                stranger.knock = Some(greeting);
                Ok(None)
            }
            (_, None) => Err(Farewell::Refused),
        }
    }

    pub fn knocks(&self) -> Vec<Knock> {
        let knock = |stranger: &Stranger| {
            Some(Knock { line: stranger.line.id, name: stranger.knock.as_ref()?.name.clone() })
        };
        self.strangers.iter().filter_map(knock).collect()
    }

    pub fn take_knock(&mut self, line: LineId) -> Option<Arrival> {
        let place = self.place_of(line)?;
        let greeting = self.strangers[place].knock.take()?;
        let Stranger { line, ends, .. } = self.strangers.remove(place);
        Some(Arrival { line, key: ends.guest, greeting })
    }

    pub fn forget_stranger(&mut self, line: LineId) {
        self.strangers.retain(|stranger| stranger.line.id != line);
    }

    pub fn send_strangers_away(&mut self, farewell: Option<Farewell>, outputs: &mut Vec<Output>) {
        for stranger in self.strangers.drain(..) {
            stranger.line.close(farewell, outputs);
        }
    }

    /// Knocks come to nothing once the door is closed.
    pub fn close(&mut self, door: Door, outputs: &mut Vec<Output>) {
        self.door = door;
        for stranger in self.strangers.extract_if(.., |stranger| stranger.knock.is_some()) {
            stranger.line.close(Some(Farewell::Refused), outputs);
        }
    }

    pub fn poll(&mut self, now: Instant, outputs: &mut Vec<Output>) {
        let age = |since: Instant| now.saturating_duration_since(since);
        let is_old = self.opened.is_some_and(|opened| age(opened) > limits::CODE_LIFE);
        if is_old && matches!(self.door, Door::Open(_)) {
            self.close(Door::Expired, outputs);
        }
        let is_idle = |stranger: &mut Stranger| {
            stranger.line.is_lost(now)
                || stranger.knock.is_none() && age(stranger.since) > limits::SILENCE
        };
        for stranger in self.strangers.extract_if(.., is_idle) {
            stranger.line.close(None, outputs);
        }
        for stranger in &mut self.strangers {
            stranger.line.flush(now, outputs);
        }
    }

    pub fn enrol(&mut self, id: Option<PersonId>, key: Key, name: String, chat: usize) -> PersonId {
        self.last_id = id.unwrap_or(self.last_id.wrapping_add(1).max(1));
        let id = self.last_id;
        self.members.push(Member { id, key, name, line: None, chat_from: chat, chat_sent: chat });
        id
    }

    pub fn member(&mut self, id: PersonId) -> Option<&mut Member> {
        self.members.iter_mut().find(|member| member.id == id)
    }

    pub fn member_on(&mut self, line: LineId) -> Option<&mut Member> {
        let is_on = |member: &&mut Member| member.line.as_ref().is_some_and(|own| own.id == line);
        self.members.iter_mut().find(is_on)
    }
}
