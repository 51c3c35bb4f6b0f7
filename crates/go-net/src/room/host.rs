//! The host: it lets guests in, and passes what they say to the game, the board and the chat.

use std::time::Instant;

use super::lobby::{Arrival, Lobby};
use super::pulse;
use super::view::{Door, Status, View};
use super::{Order, Room, Saved, SavedError};
use crate::address::{Address, Route};
use crate::board::HostBoard;
use crate::chat::{self, Chat, ChatLine};
use crate::code::Invitation;
use crate::ending::{Ending, Farewell, foul};
use crate::game::{Contest, Party};
use crate::keys::{Ends, Secret};
use crate::line::Output;
use crate::terms::Terms;
use crate::wire::{Greeting, HOST, LineId, Message, PersonId};
use crate::{limits, text};

/// The guest who plays, and the game.
struct Seat {
    guest: PersonId,
    contest: Contest,
}

pub struct Host {
    secret: Secret,
    name: String,
    /// `None` in a room that only shares a board.
    terms: Option<Terms>,
    address: Option<Address>,
    lobby: Lobby,
    seat: Option<Seat>,
    board: Option<HostBoard>,
    chat: Chat,
    departure: Option<(String, Ending)>,
    ending: Option<Ending>,
    outputs: Vec<Output>,
}

/// Beginnings, and the door.
impl Host {
    pub fn sharing(secret: Secret, name: &str) -> Self {
        let mut lobby = Lobby::default();
        lobby.door = Door::Opening;
        lobby.takes_knocks = true;
        Self {
            secret,
            name: text::name(name, "Host"),
            terms: None,
            address: None,
            lobby,
            seat: None,
            board: Some(HostBoard::default()),
            chat: Chat::default(),
            departure: None,
            ending: None,
            outputs: vec![],
        }
    }

    pub fn inviting(secret: Secret, terms: Terms, takes_knocks: bool) -> Self {
        let mut host = Self::sharing(secret, &terms.host);
        host.lobby.takes_knocks = takes_knocks;
        Self { terms: Some(terms), board: None, ..host }
    }

    pub fn resuming(saved: &Saved, now: Instant) -> Result<Self, SavedError> {
        let mut host = Self::inviting(saved.secret.clone(), Terms::clone(&saved.terms), true);
        let (id, key) = saved.guest;
        let guest = host.lobby.enrol(Some(id), key, saved.friend().into(), 0);
        host.lobby.door = Door::Closed;
        host.seat = Some(Seat { guest, contest: saved.contest(now)? });
        Ok(Self { chat: saved.chat.clone(), address: Some(saved.host.clone()), ..host })
    }

    pub fn secret(&self) -> &Secret {
        &self.secret
    }

    pub fn door(&self) -> &Door {
        &self.lobby.door
    }

    /// Answers [`Door::Opening`].
    pub fn open_door(&mut self, invitation: Invitation, now: Instant) {
        if self.lobby.door == Door::Opening {
            self.lobby.open(invitation, now);
        }
    }

    /// What the room is listed as on its network, while it takes knocks: its host's name, and
    /// whether it is a game.
    pub fn listing(&self) -> Option<(&str, bool)> {
        self.lobby.is_open_to_knocks().then_some((&self.name, self.board.is_none()))
    }
}

/// Coming and going.
impl Host {
    fn welcome(&mut self, Arrival { mut line, key, greeting }: Arrival, now: Instant) {
        let known = self.lobby.members.iter().find(|member| member.key == key);
        let id = match known.map(|member| member.id) {
            Some(id) => Ok(id),
            None => self.make_place().map(|()| {
                let name = self.distinct(greeting.name.clone());
                self.lobby.enrol(None, key, name, self.chat.count())
            }),
        };
        let id = match id {
            Ok(id) => id,
            Err(farewell) => return line.close(Some(farewell), &mut self.outputs),
        };
        self.hang_up(id, None);
        self.departure = None;
        let Some(member) = self.lobby.member(id) else { return };
        if let (None, Some(terms)) = (&self.seat, &self.terms) {
            let terms = Terms { guest: member.name.clone(), ..terms.clone() };
            let contest = Contest::new(Party::Host, self.secret.clone(), terms, now);
            self.seat = contest.map(|contest| Seat { guest: id, contest });
        }
        let mut own = Greeting::new(&self.name, 0);
        let mut terms = None;
        if let Some(Seat { contest, .. }) = self.seat.as_mut().filter(|seat| seat.guest == id) {
            contest.connect(greeting.seen);
            own.seen = contest.events().len();
            terms = Some(Box::new(Terms::clone(contest.terms())));
        }
        line.send(Message::Welcome { greeting: own, you: id, terms });
        member.line = Some(line);
        member.chat_sent = member.chat_from;
    }

    /// At a full board, a guest who is away makes way.
    fn make_place(&mut self) -> Result<(), Farewell> {
        if self.board.is_none() {
            return if self.seat.is_none() { Ok(()) } else { Err(Farewell::Used) };
        }
        if self.lobby.members.len() >= limits::GUESTS {
            let mut members = self.lobby.members.iter();
            let away = members.position(|one| one.line.is_none() && !self.is_seated(one.id));
            self.lobby.members.remove(away.ok_or(Farewell::Full)?);
        }
        Ok(())
    }

    /// The standings and the chat tell people apart by name.
    fn distinct(&self, name: String) -> String {
        let is_taken = |name: &String| {
            *name == self.name || self.lobby.members.iter().any(|member| member.name == *name)
        };
        let stem = text::one_line(&name, limits::NAME_CHARACTERS - 3);
        let numbered = (2..).map(|number| format!("{stem} {number}"));
        [name].into_iter().chain(numbered).find(|name| !is_taken(name)).unwrap_or_default()
    }

    fn is_seated(&self, id: PersonId) -> bool {
        self.seat.as_ref().is_some_and(|seat| seat.guest == id)
    }

    fn hang_up(&mut self, id: PersonId, farewell: Option<Farewell>) {
        if let Some(line) = self.lobby.member(id).and_then(|member| member.line.take()) {
            line.close(farewell, &mut self.outputs);
        }
        if let Some(board) = &mut self.board {
            board.disconnect(id);
        }
        if let Some(seat) = self.seat.as_mut().filter(|seat| seat.guest == id) {
            seat.contest.disconnect();
        }
    }

    /// A guest keeps its place while it is away, unless it had not accepted the terms.
    fn lose(&mut self, id: PersonId) {
        self.hang_up(id, None);
        self.free_seat_if_unused(id);
    }

    fn free_seat_if_unused(&mut self, id: PersonId) {
        if self.seat.take_if(|seat| seat.guest == id && !seat.contest.has_begun()).is_some() {
            self.lobby.members.clear();
            self.chat = Chat::default();
        }
    }

    fn part_with(&mut self, id: PersonId, ending: Ending) {
        let farewell = ending.farewell();
        self.hang_up(id, farewell);
        let gone = self.lobby.members.extract_if(.., |member| member.id == id).next();
        self.free_seat_if_unused(id);
        if self.is_seated(id) && self.lobby.members.is_empty() {
            self.end(ending);
        } else {
            self.departure = gone.map(|member| (member.name, ending));
        }
    }

    fn close(&mut self, farewell: Option<Farewell>) {
        self.lobby.door = Door::Closed;
        self.lobby.send_strangers_away(farewell, &mut self.outputs);
        for id in self.member_ids() {
            self.hang_up(id, farewell);
        }
    }

    fn member_ids(&self) -> Vec<PersonId> {
        self.lobby.members.iter().map(|member| member.id).collect()
    }
}

/// Messages.
impl Host {
    fn hear(&mut self, id: PersonId, message: Message, now: Instant) -> Result<(), Farewell> {
        let Some(member) = self.lobby.member(id) else { return Ok(()) };
        let Some(line) = &mut member.line else { return Ok(()) };
        line.hear(now)?;
        let seat = self.seat.as_mut().filter(|seat| seat.guest == id);
        match (message, seat.map(|seat| &mut seat.contest), &mut self.board) {
            (message @ (Message::Ping | Message::Pong { .. }), contest, _) => {
                pulse::take(&message, line, contest, now)?;
            }
            (Message::Request(request), Some(contest), _) => contest.take_request(request, line)?,
            (Message::Events { first, events }, Some(contest), _) => {
                contest.take_events(first, events)?;
            }
            (Message::Chat { lines }, ..) if lines.len() <= chat::BATCH => {
                for said in lines {
                    self.chat.add(ChatLine { author: id, name: member.name.clone(), ..said })?;
                }
            }
            (Message::Part { text }, _, Some(board)) => board.take_part(id, &text)?,
            (Message::Change(change), _, Some(board)) => board.take_change(id, &change)?,
            (Message::WantControl { is_wanted }, _, Some(board)) => {
                board.want_control(id, is_wanted);
            }
            // A rematch has closed the board while these were on their way.
            (Message::Part { .. } | Message::Change(_) | Message::WantControl { .. }, ..) => {}
            (Message::Alive | Message::Unknown, ..) => {}
            _ => return Err(foul("a message that has no place here")),
        }
        Ok(())
    }

    /// The door closes when a game begins, and the board is open while it is reviewed.
    fn follow_game(&mut self) {
        let Some(Seat { guest, contest }) = &self.seat else { return };
        if contest.is_reviewing() {
            self.board.get_or_insert_default();
        } else if contest.has_begun() {
            let seated = *guest;
            self.board = None;
            self.lobby.close(Door::Closed, &mut self.outputs);
            for id in self.member_ids().into_iter().filter(|&id| id != seated) {
                self.part_with(id, Ending::Gave(Farewell::Left));
                self.departure = None;
            }
        }
    }

    fn speak(&mut self, now: Instant) {
        if let Some(Seat { guest, contest }) = &mut self.seat
            && let Some(line) = self.lobby.member(*guest).and_then(|member| member.line.as_mut())
        {
            contest.speak(line);
        }
        self.follow_game();
        if let Some(board) = &mut self.board {
            let members = self.lobby.members.iter();
            board.call_roll(members.map(|one| (one.id, one.name.as_str(), one.line.is_none())));
        }
        for member in &mut self.lobby.members {
            let Some(line) = &mut member.line else { continue };
            line.flush(now, &mut self.outputs);
            if line.is_clear() {
                if let Some(board) = &mut self.board {
                    board.speak(member.id, line);
                }
                chat::send(self.chat.since(member.chat_sent), line);
                member.chat_sent = self.chat.count();
                line.flush(now, &mut self.outputs);
            }
        }
    }

    fn advance(&mut self, now: Instant) {
        if let Some(seat) = &mut self.seat {
            seat.contest.advance(now);
        }
    }

    fn status(&self) -> Status {
        let lines = self.lobby.members.iter().filter_map(|member| member.line.as_ref());
        let routes: Vec<Route> = lines.map(|line| line.route).collect();
        match &self.ending {
            Some(ending) => Status::Ended(ending.clone()),
            None if routes.contains(&Route::Relay) => Status::Connected(Route::Relay),
            None if !routes.is_empty() => Status::Connected(Route::Direct),
            None if self.seat.is_some() => Status::Away,
            None if self.lobby.door == Door::Opening => Status::Connecting,
            None => Status::Waiting,
        }
    }

    fn saved(&self) -> Option<Saved> {
        let seat = self.seat.as_ref().filter(|_| self.ending.is_none())?;
        let guest = self.lobby.members.iter().find(|member| member.id == seat.guest)?;
        Saved::new(&seat.contest, self.address.as_ref()?, (guest.id, guest.key), &self.chat)
    }
}

impl Room for Host {
    fn connected(&mut self, line: LineId, ends: Ends, now: Instant) {
        self.lobby.connect(line, ends, now, &mut self.outputs);
        if self.ending.is_some() {
            self.close(Some(Farewell::Left));
        }
    }

    fn receive(&mut self, line: LineId, message: Result<Message, Farewell>, now: Instant) {
        self.advance(now);
        let Some(id) = self.lobby.member_on(line).map(|member| member.id) else {
            if let Some(arrival) = self.lobby.hear_stranger(line, message, now, &mut self.outputs) {
                self.welcome(arrival, now);
            }
            return;
        };
        if let Ok(Message::Bye { why }) = message {
            self.part_with(id, Ending::Told(why));
        } else if let Err(farewell) = message.and_then(|message| self.hear(id, message, now)) {
            self.part_with(id, Ending::Gave(farewell));
        }
    }

    fn disconnected(&mut self, line: LineId, now: Instant) {
        self.advance(now);
        self.lobby.forget_stranger(line);
        if let Some(id) = self.lobby.member_on(line).map(|member| member.id) {
            self.lose(id);
        }
    }

    fn order(&mut self, order: Order, now: Instant) {
        self.advance(now);
        let has_place = self.seat.is_none() || self.board.is_some();
        match (order, &mut self.seat, &mut self.board) {
            _ if self.ending.is_some() => {}
            (Order::Act { act, seen }, Some(seat), _) => seat.contest.submit(act, seen),
            (Order::Say(text), ..) => {
                if let Some(line) = ChatLine::new(HOST, &self.name, &text) {
                    _ = self.chat.add(line);
                }
            }
            (Order::Show(showing), _, Some(board)) => board.show(showing),
            (Order::GiveControl(to), _, Some(board)) => board.give_control(to),
            (Order::RefuseControl(to), _, Some(board)) => board.want_control(to, false),
            (Order::Remove(id), ..) => self.part_with(id, Ending::Gave(Farewell::Removed)),
            (Order::Admit { line, is_admitted }, ..) => match self.lobby.take_knock(line) {
                Some(arrival) if is_admitted => self.welcome(arrival, now),
                Some(arrival) => arrival.line.close(Some(Farewell::Refused), &mut self.outputs),
                None => {}
            },
            (Order::NewCode, ..) if has_place => self.lobby.door = Door::Opening,
            (Order::Leave, ..) => self.end(Ending::Gave(Farewell::Left)),
            _ => {}
        }
    }

    fn poll(&mut self, now: Instant) -> Vec<Output> {
        self.advance(now);
        self.lobby.poll(now, &mut self.outputs);
        for id in self.member_ids() {
            let line = self.lobby.member(id).and_then(|member| member.line.as_ref());
            if line.is_some_and(|line| line.is_lost(now)) {
                self.lose(id);
            }
        }
        self.speak(now);
        std::mem::take(&mut self.outputs)
    }

    fn view(&self) -> View {
        let contest = self.seat.as_ref().map(|seat| &seat.contest);
        View {
            is_host: true,
            own_id: HOST,
            status: self.status(),
            is_relay_down: false,
            friend: contest.map(|contest| contest.terms().guest.clone()).unwrap_or_default(),
            door: self.lobby.door.clone(),
            knocks: self.lobby.knocks(),
            departure: self.departure.clone(),
            game: contest.map(Contest::view),
            board: self.board.as_ref().map(|board| board.view.clone()),
            chat: self.chat.clone(),
            saved: self.saved(),
        }
    }

    fn set_route(&mut self, line: LineId, route: Route) {
        if let Some(line) = self.lobby.member_on(line).and_then(|member| member.line.as_mut()) {
            line.route = route;
        }
    }

    fn set_address(&mut self, address: Address) {
        self.address = Some(address);
    }

    fn end(&mut self, ending: Ending) {
        self.ending.get_or_insert(ending);
        self.close(Some(Farewell::Left));
    }

    fn suspend(&mut self) {
        let is_unfinished = self.saved().is_some();
        self.close(Some(Farewell::Left).filter(|_| !is_unfinished));
    }
}
