//! What a prover remembers, in bounded memory.

use std::collections::HashMap;

use super::node::{Node, Numbers, Outcome, Win};

/// About 30 MB. Beyond it, the positions that cost least to read are forgotten.
const MOST_POSITIONS: usize = 110_000;

enum Entry {
    Open(Numbers, Box<Node>),
    Won(Box<Win>),
    Failed { work: u32 },
}

#[derive(Default)]
pub struct Table(HashMap<u64, Entry>);

impl Table {
    pub fn get(&self, key: u64) -> Option<Outcome> {
        Some(match self.0.get(&key)? {
            Entry::Open(numbers, _) => Outcome::Open(*numbers),
            Entry::Won(win) => Outcome::Won(**win),
            Entry::Failed { .. } => Outcome::Failed,
        })
    }

    /// Takes an open position out, to be read further.
    pub fn take(&mut self, key: u64) -> Option<Box<Node>> {
        if let Entry::Open(_, node) = self.0.remove(&key)? { Some(node) } else { None }
    }

    /// What counts on the way that led here is not stored, since another way may lead here too.
    pub fn store(&mut self, key: u64, outcome: Outcome, node: Box<Node>) {
        let entry = match outcome {
            Outcome::Won(win) if win.assumes.is_some() => return,
            Outcome::Open(_) if node.answered.is_some_and(|win| win.assumes.is_some()) => return,
            Outcome::Open(numbers) => Entry::Open(numbers, node),
            Outcome::Won(win) => Entry::Won(Box::new(win)),
            Outcome::Failed => Entry::Failed { work: node.work },
        };
        if self.0.len() >= MOST_POSITIONS {
            self.make_room();
        }
        self.0.insert(key, entry);
    }

    fn make_room(&mut self) {
        let mut least_work = 2;
        while self.0.len() > MOST_POSITIONS * 2 / 3 {
            self.0.retain(|_, entry| match entry {
                Entry::Open(_, node) => node.work / 4 >= least_work,
                Entry::Won(win) => win.work >= least_work,
                Entry::Failed { work } => *work >= least_work,
            });
            least_work *= 2;
        }
    }
}
