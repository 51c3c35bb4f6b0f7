//! What the other side may send. docs/friends.md states the same limits.

use std::time::Duration;

pub const MESSAGE_BYTES: usize = 64 << 10;
pub const MESSAGES_A_SECOND: u32 = 20;
/// Messages that a stalled connection has held up come all at once, so this many may.
pub const MESSAGE_BURST: u32 = 600;

pub const RECORD_BYTES: usize = 4 << 20;
pub const RECORD_NODES: usize = 50_000;
/// The setup stones, marks and lines of a record.
pub const RECORD_POINTS: usize = 500_000;

pub const GUESTS: usize = 16;
/// Connections that have not been admitted.
pub const STRANGERS: usize = 8;

pub const NAME_CHARACTERS: usize = 40;
pub const CHAT_CHARACTERS: usize = 1000;

/// The moves, offers and marks of a game and its rematches.
pub const EVENTS: usize = 20_000;

/// After this long without a message, the other side is away.
pub const SILENCE: Duration = Duration::from_secs(20);
pub const CODE_LIFE: Duration = Duration::from_secs(30 * 60);
