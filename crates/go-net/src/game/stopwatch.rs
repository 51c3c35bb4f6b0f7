//! The time of the present turn. Each side times its own moves, so a slow connection costs nothing.

use std::time::{Duration, Instant};

use crate::line::PING_INTERVAL;

/// A longer gap means that the program was suspended.
const LONGEST_STEP: Duration = Duration::from_secs(3);
/// The first pong of a turn may answer a ping from before it, and the second starts the count.
const UNCOUNTED_PONGS: u32 = 2;
/// The other side's clock is shown to run on for this long after its last word.
const GUESSED: Duration = Duration::from_secs(2);

pub(super) struct Stopwatch {
    /// The [turn](super::table::Table::turn_number) that is timed.
    pub turn_number: u64,
    pub own: Duration,
    /// What the other side has reported, and the time since.
    reported: Duration,
    unreported: Duration,
    pongs: u32,
    now: Instant,
}

impl Stopwatch {
    pub fn new(turn_number: u64, now: Instant) -> Self {
        let zero = Duration::ZERO;
        Self { turn_number, own: zero, reported: zero, unreported: zero, pongs: 0, now }
    }

    pub fn follow_turn(&mut self, turn_number: u64) {
        if self.turn_number != turn_number {
            *self = Self::new(turn_number, self.now);
        }
    }

    /// The time that has passed since the last call.
    pub fn step(&mut self, now: Instant) -> Duration {
        let step = now.saturating_duration_since(self.now).min(LONGEST_STEP);
        self.now = now;
        step
    }

    pub fn run_theirs(&mut self, step: Duration) {
        self.unreported = (self.unreported + step).min(GUESSED);
    }

    pub fn theirs(&self) -> Duration {
        self.reported + self.unreported
    }

    pub fn take_pong(&mut self, spent: Duration) {
        // A report is late by the delay of the line, and the face must not run backwards.
        self.reported = spent.max(self.theirs().min(spent + GUESSED));
        self.unreported = Duration::ZERO;
        self.pongs = self.pongs.saturating_add(1);
    }

    /// What the other side has certainly used. Between two of its pongs it was thinking for at least
    /// the wait between the first and our next ping, however slow the line is.
    pub fn witnessed(&self) -> Duration {
        PING_INTERVAL * self.pongs.saturating_sub(UNCOUNTED_PONGS)
    }

    /// For a new connection, whose other end may have been restarted.
    pub fn forget_pongs(&mut self) {
        self.pongs = 0;
    }
}
