//! Who led in each position that has been analysed, for a graph that fills as one browses.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use go_doc::Document;
use go_play::Analysis;
use go_study::review::{KeyedConditions, Standing};

/// The graph ends at this depth.
const LONGEST_LINE: usize = 1000;
const REMEMBERED_POSITIONS: usize = 20_000;

#[derive(Default)]
pub(super) struct Trail {
    /// By a hash of the way to the position, so that an edit loses only what comes after it.
    known: HashMap<u64, Standing>,
}

fn ways(document: &Document) -> impl Iterator<Item = u64> {
    let tree = document.tree();
    let mut hasher = DefaultHasher::new();
    (KeyedConditions::of(tree), tree.size()).hash(&mut hasher);
    document.line().iter().take(LONGEST_LINE).map(move |&id| {
        let node = tree.node(id);
        (node.played, &node.setup, node.turn).hash(&mut hasher);
        hasher.finish()
    })
}

impl Trail {
    /// For the position at the cursor.
    pub fn note(&mut self, document: &Document, analysis: &Analysis) {
        if self.known.len() >= REMEMBERED_POSITIONS {
            self.known.clear();
        }
        if let Some(way) = ways(document).nth(document.depth()) {
            self.known.insert(way, Standing::of(analysis));
        }
    }

    /// For each node of the present line, with the moves made up to it.
    pub fn along(&self, document: &Document) -> Vec<(u32, Option<Standing>)> {
        let mut number = 0;
        let entry = |(&id, way)| {
            number += u32::from(document.tree().node(id).played.is_some());
            (number, self.known.get(&way).copied())
        };
        document.line().iter().zip(ways(document)).map(entry).collect()
    }
}
