//! A guest: it greets the host on each connection, and goes on where it was.

use std::time::Instant;

use super::pulse;
use super::view::{Status, View};
use super::{Order, Room, Saved, SavedError};
use crate::address::{Address, Route};
use crate::board::GuestBoard;
use crate::chat::{self, Chat, ChatLine};
use crate::code::Code;
use crate::ending::{Ending, Farewell, foul};
use crate::game::{Contest, Party};
use crate::keys::{Ends, Key, Secret};
use crate::line::{Line, Output};
use crate::terms::Terms;
use crate::text;
use crate::wire::{Greeting, HOST, LineId, Message, PersonId, VERSION};

/// Lines of chat that wait while the host is away.
const MOST_UNSENT: usize = 50;

pub struct Guest {
    secret: Secret,
    name: String,
    /// Without one it knocks.
    code: Option<Code>,
    key: Option<Key>,
    host_address: Option<Address>,
    host_name: String,
    /// `None` until the host has first let it in.
    id: Option<PersonId>,
    line: Option<Line>,
    is_welcome: bool,
    contest: Option<Contest>,
    board: Option<GuestBoard>,
    chat: Chat,
    /// Our lines that the host has not passed back.
    unconfirmed: Vec<ChatLine>,
    ending: Option<Ending>,
    outputs: Vec<Output>,
}

impl Guest {
    pub fn joining(secret: Secret, name: &str, code: Option<Code>) -> Self {
        Self {
            secret,
            name: text::name(name, "Guest"),
            code,
            key: None,
            host_address: None,
            host_name: String::new(),
            id: None,
            line: None,
            is_welcome: false,
            contest: None,
            board: None,
            chat: Chat::default(),
            unconfirmed: vec![],
            ending: None,
            outputs: vec![],
        }
    }

    pub fn resuming(saved: &Saved, now: Instant) -> Result<Self, SavedError> {
        Ok(Self {
            key: Some(saved.guest.1),
            host_address: Some(saved.host.clone()),
            host_name: saved.friend().into(),
            id: Some(saved.guest.0),
            contest: Some(saved.contest(now)?),
            chat: saved.chat.clone(),
            ..Self::joining(saved.secret.clone(), &saved.terms.guest, None)
        })
    }

    pub fn secret(&self) -> &Secret {
        &self.secret
    }

    pub fn has_been_admitted(&self) -> bool {
        self.id.is_some()
    }

    fn hang_up(&mut self, farewell: Option<Farewell>) {
        if let Some(line) = self.line.take() {
            line.close(farewell, &mut self.outputs);
        }
        self.is_welcome = false;
        if let Some(contest) = &mut self.contest {
            contest.disconnect();
        }
        if let Some(board) = &mut self.board {
            board.disconnect();
        }
    }

    fn take_welcome(
        &mut self,
        greeting: &Greeting,
        terms: Option<Terms>,
        now: Instant,
    ) -> Result<(), Farewell> {
        if greeting.version != VERSION {
            return Err(Farewell::Version);
        }
        self.host_name = text::name(&greeting.name, "Host");
        match (&self.contest, terms) {
            (Some(contest), Some(terms)) if **contest.terms() == terms => {}
            (Some(_), _) => return Err(foul("other terms than before")),
            (None, None) => _ = self.board.get_or_insert_default(),
            (None, Some(_)) if self.board.is_some() => return Err(foul("terms at a shared board")),
            (None, Some(terms)) => {
                let contest = Contest::new(Party::Guest, self.secret.clone(), terms, now);
                self.contest = Some(contest.ok_or_else(|| foul("terms that make no game"))?);
            }
        }
        if let Some(contest) = &mut self.contest {
            contest.connect(greeting.seen);
        }
        if let Some(line) = &mut self.line {
            chat::send(&self.unconfirmed, line);
        }
        self.is_welcome = true;
        Ok(())
    }

    fn hear(&mut self, message: Message, now: Instant) -> Result<(), Farewell> {
        let Some(line) = &mut self.line else { return Ok(()) };
        line.hear(now)?;
        match (message, &mut self.contest, &mut self.board) {
            (message @ (Message::Ping | Message::Pong { .. }), contest, _) => {
                pulse::take(&message, line, contest.as_mut(), now)?;
            }
            (Message::Alive | Message::Unknown, ..) => {}
            (Message::Welcome { greeting, you, terms }, ..) if !self.is_welcome => {
                self.take_welcome(&greeting, terms.map(|terms| *terms), now)?;
                self.id = Some(you);
            }
            _ if !self.is_welcome => return Err(foul("a message before its welcome")),
            (Message::Stale, Some(contest), _) => contest.take_stale()?,
            (Message::Events { first, events }, Some(contest), _) => {
                contest.take_events(first, events)?;
                if !contest.is_reviewing() {
                    self.board = None;
                } else if self.board.is_none() {
                    self.board = Some(GuestBoard::default());
                }
            }
            (Message::Chat { lines }, ..) if lines.len() <= chat::BATCH => {
                for said in lines {
                    self.unconfirmed.retain(|own| own.id != said.id);
                    self.chat.add(said)?;
                }
            }
            (Message::Part { text }, _, Some(board)) => board.take_part(&text)?,
            (Message::Change(change), _, Some(board)) => board.take_change(&change)?,
            (Message::Roster(roster), _, Some(board)) => board.take_roster(roster)?,
            _ => return Err(foul("a message that has no place here")),
        }
        Ok(())
    }

    fn say(&mut self, text: &str) {
        let Some(said) = self.id.and_then(|id| ChatLine::new(id, &self.name, text)) else { return };
        if self.unconfirmed.len() >= MOST_UNSENT {
            return;
        }
        if let Some(line) = self.line.as_mut().filter(|_| self.is_welcome) {
            chat::send(std::slice::from_ref(&said), line);
        }
        _ = self.chat.add(said.clone());
        self.unconfirmed.push(said);
    }

    fn advance(&mut self, now: Instant) {
        if let Some(contest) = &mut self.contest {
            contest.advance(now);
        }
    }

    fn is_on(&self, line: LineId) -> bool {
        self.line.as_ref().is_some_and(|own| own.id == line)
    }

    fn status(&self) -> Status {
        match (&self.ending, &self.line) {
            (Some(ending), _) => Status::Ended(ending.clone()),
            (None, Some(line)) if self.is_welcome => Status::Connected(line.route),
            _ if self.has_been_admitted() => Status::Away,
            (None, Some(_)) if self.code.is_none() => Status::Knocking,
            _ => Status::Connecting,
        }
    }

    fn saved(&self) -> Option<Saved> {
        let contest = self.contest.as_ref().filter(|_| self.ending.is_none())?;
        Saved::new(contest, self.host_address.as_ref()?, (self.id?, self.key?), &self.chat)
    }
}

impl Room for Guest {
    fn connected(&mut self, line: LineId, ends: Ends, now: Instant) {
        self.hang_up(None);
        let seen = self.contest.as_ref().map_or(0, |contest| contest.events().len());
        let proof = self.code.map(|code| code.proof(ends));
        let mut line = Line::new(line, now);
        line.send(Message::Hello(Greeting { proof, ..Greeting::new(&self.name, seen) }));
        self.line = Some(line);
        self.key = Some(ends.guest);
    }

    fn receive(&mut self, line: LineId, message: Result<Message, Farewell>, now: Instant) {
        self.advance(now);
        if !self.is_on(line) {
            return;
        }
        match message {
            // Strangers have crowded the way in. Our place is kept, so we dial again.
            Ok(Message::Bye { why: Farewell::Full }) if self.saved().is_some() => {
                self.hang_up(None)
            }
            Ok(Message::Bye { why }) => self.end(Ending::Told(why)),
            message => {
                if let Err(farewell) = message.and_then(|message| self.hear(message, now)) {
                    self.end(Ending::Gave(farewell));
                }
            }
        }
    }

    fn disconnected(&mut self, line: LineId, now: Instant) {
        self.advance(now);
        if self.is_on(line) {
            self.hang_up(None);
        }
    }

    fn order(&mut self, order: Order, now: Instant) {
        self.advance(now);
        let line = self.line.as_mut().filter(|_| self.is_welcome);
        match (order, &mut self.contest, &mut self.board, line) {
            _ if self.ending.is_some() => {}
            (Order::Act { act, seen }, Some(contest), ..) => contest.submit(act, seen),
            (Order::Say(text), ..) => self.say(&text),
            (Order::Show(showing), _, Some(board), Some(_)) => {
                board.show(showing, self.id.unwrap_or(HOST));
            }
            (Order::WantControl(is_wanted), _, Some(board), Some(line)) => {
                board.speak(line);
                line.send(Message::WantControl { is_wanted });
            }
            (Order::Leave, Some(contest), ..) if !contest.has_begun() => {
                self.end(Ending::Gave(Farewell::Declined));
            }
            (Order::Leave, ..) => self.end(Ending::Gave(Farewell::Left)),
            _ => {}
        }
    }

    fn poll(&mut self, now: Instant) -> Vec<Output> {
        self.advance(now);
        if self.line.as_ref().is_some_and(|line| line.is_lost(now)) {
            self.hang_up(None);
        }
        if let Some(line) = &mut self.line {
            if let Some(contest) = &mut self.contest {
                contest.speak(line);
            }
            line.flush(now, &mut self.outputs);
            if let Some(board) = self.board.as_mut().filter(|_| line.is_clear()) {
                board.speak(line);
                line.flush(now, &mut self.outputs);
            }
        }
        std::mem::take(&mut self.outputs)
    }

    fn view(&self) -> View {
        View {
            own_id: self.id.unwrap_or(HOST),
            status: self.status(),
            friend: self.host_name.clone(),
            game: self.contest.as_ref().map(Contest::view),
            board: self.board.as_ref().map(|board| board.view.clone()),
            chat: self.chat.clone(),
            saved: self.saved(),
            ..View::default()
        }
    }

    fn set_route(&mut self, line: LineId, route: Route) {
        if let Some(own) = self.line.as_mut().filter(|own| own.id == line) {
            own.route = route;
        }
    }

    fn set_address(&mut self, address: Address) {
        self.host_address = Some(address);
    }

    fn end(&mut self, ending: Ending) {
        let farewell = ending.farewell();
        self.ending.get_or_insert(ending);
        self.hang_up(farewell);
    }

    fn suspend(&mut self) {
        let is_unfinished = self.saved().is_some();
        self.hang_up(Some(Farewell::Left).filter(|_| !is_unfinished));
    }
}
