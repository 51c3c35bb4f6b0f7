//! A host and its guests, joined by wires that can be slow, cut or tampered with.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use fastrand::Rng;
use go_doc::{Action, Color, Field, GameTree, RowRules, Size};
use go_net::*;
use go_play::TimeControl;

pub const STEP: Duration = Duration::from_millis(50);
const HOST_KEY: Key = Key([0; 32]);

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Who {
    Host,
    Guest(usize),
}

pub const ANN: Who = Who::Host;
pub const BOB: Who = Who::Guest(0);

/// Bytes with the time that they arrive, or `None` for the end of the connection.
type Queue = VecDeque<(Instant, Option<Vec<u8>>)>;

struct Wire {
    line: LineId,
    guest: usize,
    to_host: Queue,
    to_guest: Queue,
    is_cut: bool,
}

/// It sees each message on its way, and may change it.
type Tap = Box<dyn FnMut(Who, &mut Message)>;

pub struct Net {
    pub now: Instant,
    pub host: Host,
    pub guests: Vec<Guest>,
    pub invitation: Invitation,
    pub random: Rng,
    /// In milliseconds.
    pub longest_delay: u64,
    pub tap: Option<Tap>,
    wires: Vec<Wire>,
}

pub fn go(lines: usize, clock: Option<TimeControl>) -> Terms {
    let mut tree = GameTree::new(Size::new(lines, lines).unwrap());
    tree.info_mut().set(Field::Rules, "Chinese");
    tree.info_mut().set(Field::Komi, "0.5");
    tree.info_mut().set(Field::Date, "2026-01-02");
    Terms::of(&tree, clock, Color::Black, "Ann")
}

pub fn rows(rules: RowRules, size: Size) -> Terms {
    let mut tree = GameTree::new(size);
    tree.info_mut().set_row_rules(rules);
    Terms::of(&tree, None, Color::Black, "Ann")
}

fn address() -> Address {
    Address { key: HOST_KEY, relay: None, sockets: vec![] }
}

impl Net {
    fn with(mut host: Host) -> Self {
        let now = Instant::now();
        let invitation: Invitation = "2000-0000-0000-000V".parse().unwrap();
        host.open_door(invitation.clone(), now);
        host.set_address(address());
        let random = Rng::with_seed(0);
        Self {
            now,
            host,
            guests: vec![],
            invitation,
            random,
            longest_delay: 0,
            tap: None,
            wires: vec![],
        }
    }

    pub fn inviting(terms: Terms) -> Self {
        Self::with(Host::inviting(Secret([1; 32]), terms, true))
    }

    pub fn sharing() -> Self {
        Self::with(Host::sharing(Secret([1; 32]), "Ann"))
    }

    /// Ann as Black against Bob, who has accepted.
    pub fn playing(terms: Terms) -> Self {
        let mut net = Self::inviting(terms);
        net.join("Bob");
        net.act(BOB, Act::Begin);
        net
    }

    pub fn join(&mut self, name: &str) -> Who {
        self.arrive(name, Some(self.invitation.code))
    }

    pub fn arrive(&mut self, name: &str, code: Option<Code>) -> Who {
        let index = self.guests.len();
        let mut guest = Guest::joining(Secret([index as u8 + 2; 32]), name, code);
        guest.set_address(address());
        self.guests.push(guest);
        self.dial(index);
        self.settle();
        Who::Guest(index)
    }

    pub fn dial(&mut self, guest: usize) {
        let line = self.wires.len() as LineId;
        let ends = Ends { host: HOST_KEY, guest: Key([guest as u8 + 1; 32]) };
        self.host.connected(line, ends, self.now);
        self.guests[guest].connected(line, ends, self.now);
        self.wires.push(Wire {
            line,
            guest,
            to_host: Queue::new(),
            to_guest: Queue::new(),
            is_cut: false,
        });
    }

    /// All that is on the way is lost, and neither side is told.
    pub fn cut(&mut self) {
        for wire in &mut self.wires {
            wire.is_cut = true;
        }
    }

    /// Kills a program, and starts it again from what it had stored.
    pub fn restart(&mut self, who: Who, stored: &Saved) {
        let saved = Saved::from_text(&stored.to_text()).unwrap();
        self.cut();
        match who {
            Who::Host => self.host = Host::resuming(&saved, self.now).unwrap(),
            Who::Guest(index) => self.guests[index] = Guest::resuming(&saved, self.now).unwrap(),
        }
    }

    pub fn room(&mut self, who: Who) -> &mut dyn Room {
        match who {
            Who::Host => &mut self.host,
            Who::Guest(index) => &mut self.guests[index],
        }
    }

    pub fn view(&mut self, who: Who) -> View {
        self.room(who).view()
    }

    pub fn game(&mut self, who: Who) -> GameView {
        self.view(who).game.unwrap()
    }

    pub fn sgf(&mut self, who: Who) -> String {
        go_record::to_sgf(&[self.game(who).tree]).replace('\n', "")
    }

    /// Gives an order, with no time for it to arrive.
    pub fn start(&mut self, who: Who, order: Order) {
        let now = self.now;
        self.room(who).order(order, now);
    }

    pub fn start_act(&mut self, who: Who, act: Act) {
        let seen = self.game(who).seen;
        self.start(who, Order::Act { act, seen });
    }

    pub fn order(&mut self, who: Who, order: Order) {
        self.start(who, order);
        self.settle();
    }

    pub fn act(&mut self, who: Who, act: Act) {
        self.start_act(who, act);
        self.settle();
    }

    pub fn move_at(&mut self, vertex: &str) -> Act {
        let point = self.game(ANN).tree.size().parse_vertex(vertex);
        Act::play(point.map_or(Action::Pass, Action::Place))
    }

    /// Each move is made by the side whose turn it is.
    pub fn play(&mut self, vertices: &str) {
        for vertex in vertices.split(' ') {
            let who = if self.game(ANN).awaits_own_move() { ANN } else { BOB };
            let act = self.move_at(vertex);
            self.act(who, act);
        }
    }

    /// Puts bytes on a guest's latest wire, as if one end had sent them.
    pub fn inject(&mut self, from: Who, guest: usize, json: impl AsRef<[u8]>) {
        let json = json.as_ref();
        let bytes = [&(json.len() as u32).to_be_bytes(), json].concat();
        let wire = self.wires.iter_mut().rfind(|wire| wire.guest == guest).unwrap();
        let queue = if from == Who::Host { &mut wire.to_guest } else { &mut wire.to_host };
        queue.push_back((self.now, Some(bytes)));
    }

    pub fn settle(&mut self) {
        self.wait(6 * STEP);
    }

    pub fn wait(&mut self, time: Duration) {
        for _ in 0..time.as_millis() / STEP.as_millis() {
            self.step();
        }
    }

    pub fn wait_seconds(&mut self, seconds: u64) {
        self.wait(Duration::from_secs(seconds));
    }

    pub fn step(&mut self) {
        self.now += STEP;
        for who in (0..self.guests.len()).map(Who::Guest).chain([Who::Host]) {
            let now = self.now;
            for output in self.room(who).poll(now) {
                self.post(who, output);
            }
        }
        for wire in self.wires.iter_mut().filter(|wire| !wire.is_cut) {
            deliver(&mut wire.to_host, wire.line, &mut self.host, self.now);
            deliver(&mut wire.to_guest, wire.line, &mut self.guests[wire.guest], self.now);
        }
    }

    fn post(&mut self, from: Who, output: Output) {
        let (line, bytes) = match output {
            Output::Send(line, mut message) => {
                if let Some(tap) = &mut self.tap {
                    tap(from, &mut message);
                }
                (line, Some(message.encode()))
            }
            Output::Close(line) => (line, None),
        };
        let due = self.now + Duration::from_millis(self.random.u64(..=self.longest_delay));
        let wire = &mut self.wires[line as usize];
        let queue = if from == Who::Host { &mut wire.to_guest } else { &mut wire.to_host };
        queue.push_back((due, bytes));
    }
}

fn deliver(queue: &mut Queue, line: LineId, room: &mut impl Room, now: Instant) {
    while let Some((_, bytes)) = queue.pop_front_if(|(due, _)| *due <= now) {
        match bytes {
            Some(bytes) => {
                let length = Message::length(bytes[..4].try_into().unwrap());
                room.receive(line, length.and_then(|_| Message::decode(&bytes[4..])), now);
            }
            None => room.disconnected(line, now),
        }
    }
}
