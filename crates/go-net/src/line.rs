//! One connection: its pace in both directions, and whether the other side is still there.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use crate::address::Route;
use crate::ending::Farewell;
use crate::limits;
use crate::wire::{LineId, Message};

/// From a pong to the next ping.
pub(crate) const PING_INTERVAL: Duration = Duration::from_secs(1);
const LONGEST_QUIET: Duration = Duration::from_secs(5);
/// Below what the other side allows, by enough for the messages that a stall holds up.
const OWN_MESSAGES_A_SECOND: u32 = 18;
const OWN_BURST: u32 = 200;
/// The other side asks for more answers than it lets us send.
const LONGEST_OUTBOX: usize = 1000;

/// What a room wants of its connections.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Output {
    Send(LineId, Message),
    /// Once all that was sent has gone.
    Close(LineId),
}

/// A token bucket.
struct Pace {
    rate: f64,
    burst: f64,
    left: f64,
    at: Instant,
}

impl Pace {
    fn new(rate: u32, burst: u32, now: Instant) -> Self {
        Self { rate: rate.into(), burst: burst.into(), left: burst.into(), at: now }
    }

    fn take(&mut self, now: Instant) -> bool {
        let earned = now.saturating_duration_since(self.at).as_secs_f64() * self.rate;
        self.left = (self.left + earned).min(self.burst);
        self.at = now;
        let has_one = self.left >= 1.0;
        if has_one {
            self.left -= 1.0;
        }
        has_one
    }
}

pub(crate) struct Line {
    pub id: LineId,
    pub route: Route,
    outbox: VecDeque<Message>,
    sending: Pace,
    hearing: Pace,
    heard: Instant,
    spoke: Instant,
    /// `None` while a ping awaits its pong.
    next_ping: Option<Instant>,
}

impl Line {
    pub fn new(id: LineId, now: Instant) -> Self {
        Self {
            id,
            route: Route::default(),
            outbox: VecDeque::new(),
            sending: Pace::new(OWN_MESSAGES_A_SECOND, OWN_BURST, now),
            hearing: Pace::new(limits::MESSAGES_A_SECOND, limits::MESSAGE_BURST, now),
            heard: now,
            spoke: now,
            next_ping: Some(now + PING_INTERVAL),
        }
    }

    pub fn send(&mut self, message: Message) {
        self.outbox.push_back(message);
    }

    /// Whether nothing waits. News that only the latest of matters is held back until then.
    pub fn is_clear(&self) -> bool {
        self.outbox.is_empty()
    }

    pub fn is_lost(&self, now: Instant) -> bool {
        now.saturating_duration_since(self.heard) > limits::SILENCE
    }

    /// Counts a message that has come.
    pub fn hear(&mut self, now: Instant) -> Result<(), Farewell> {
        self.heard = now;
        let is_in_bounds = self.hearing.take(now) && self.outbox.len() < LONGEST_OUTBOX;
        if is_in_bounds { Ok(()) } else { Err(Farewell::Flood) }
    }

    /// Says whether the pong answers a ping.
    pub fn take_pong(&mut self, now: Instant) -> bool {
        let was_awaited = self.next_ping.is_none();
        self.next_ping.get_or_insert(now + PING_INTERVAL);
        was_awaited
    }

    /// Sends what the pace allows, and a sign of life when one is due.
    pub fn flush(&mut self, now: Instant, outputs: &mut Vec<Output>) {
        if self.next_ping.take_if(|due| *due <= now).is_some() {
            self.send(Message::Ping);
        }
        if self.is_clear() && now.saturating_duration_since(self.spoke) > LONGEST_QUIET {
            self.send(Message::Alive);
        }
        while !self.is_clear() && self.sending.take(now) {
            outputs.extend(self.outbox.pop_front().map(|message| Output::Send(self.id, message)));
            self.spoke = now;
        }
    }

    /// Without a farewell, the other side takes it that we are away.
    pub fn close(mut self, farewell: Option<Farewell>, outputs: &mut Vec<Output>) {
        self.outbox.truncate(OWN_BURST as usize / 4);
        self.outbox.extend(farewell.map(|why| Message::Bye { why }));
        outputs.extend(self.outbox.into_iter().map(|message| Output::Send(self.id, message)));
        outputs.push(Output::Close(self.id));
    }
}
