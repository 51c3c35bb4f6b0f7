//! The transposition table. An entry is one word, so threads share it without locks.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use crate::cells::Cell;

/// Depths are stored in steps of this.
const GRAIN: i32 = 10;

#[derive(Debug, Clone, Copy)]
pub struct Entry {
    pub best: Cell,
    pub score: i32,
    pub depth: i32,
    /// The true score is at least this one; at most this one; or with both, exactly this one.
    pub is_lower_bound: bool,
    pub is_upper_bound: bool,
}

pub struct Table(Vec<AtomicU64>);

impl Table {
    pub fn new(bytes: usize) -> Self {
        Self((0..(bytes / 8).max(1)).map(|_| AtomicU64::new(0)).collect())
    }

    fn slot(&self, hash: u64) -> &AtomicU64 {
        &self.0[((u128::from(hash) * self.0.len() as u128) >> 64) as usize]
    }

    // From the top: 26 bits of the hash, 11 of the move, 9 of depth, 2 of bounds and 16 of score.
    pub fn get(&self, hash: u64) -> Option<Entry> {
        let word = self.slot(hash).load(Relaxed);
        (word >> 38 == hash & 0x3FF_FFFF && word != 0).then(|| Entry {
            best: Cell((word >> 27 & 0x7FF) as u16),
            depth: (word >> 18 & 0x1FF) as i32 * GRAIN,
            is_lower_bound: word >> 17 & 1 == 1,
            is_upper_bound: word >> 16 & 1 == 1,
            score: i32::from(word as i16),
        })
    }

    pub fn put(&self, hash: u64, entry: Entry) {
        let depth = ((entry.depth + GRAIN - 1) / GRAIN).clamp(0, 0x1FF) as u64;
        let bounds = u64::from(entry.is_lower_bound) << 1 | u64::from(entry.is_upper_bound);
        let word = hash << 38 | u64::from(entry.best.0) << 27 | depth << 18 | bounds << 16;
        self.slot(hash).store(word | u64::from(entry.score as i16 as u16), Relaxed);
    }
}
