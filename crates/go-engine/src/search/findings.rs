//! What a search has found so far, and the analysis that it makes.

use std::collections::BTreeMap;

use go_doc::Size;
use go_nn::{Line, Spot};

use super::Limits;
use super::leaf::Leaf;
use super::tree::{Descent, Tree};
use crate::settlement::Ownership;
use crate::{Analysis, Candidate};

/// The root side's ownership, over some evaluations.
struct MeanOwnership {
    sums: Ownership,
    count: f32,
}

impl Default for MeanOwnership {
    fn default() -> Self {
        Self { sums: [0.0; Spot::COUNT], count: 0.0 }
    }
}

impl MeanOwnership {
    /// The leaf is `depth` moves from the root.
    fn add(&mut self, leaf: &Leaf, depth: usize) {
        leaf.add_ownership(&mut self.sums, if depth.is_multiple_of(2) { 1.0 } else { -1.0 });
        self.count += 1.0;
    }

    fn by_rows(&self, size: Size) -> Vec<f32> {
        size.points().map(|at| self.sums[Spot::from(at).index()] / self.count).collect()
    }
}

pub(super) struct Findings {
    pub tree: Tree,
    /// Visits that have been started, so that threads do not overshoot the limit together.
    pub started: u32,
    ownership: MeanOwnership,
    /// Below each move at the root, if that is asked for.
    ownership_after: BTreeMap<Spot, MeanOwnership>,
}

impl Findings {
    pub fn new(tree: Tree) -> Self {
        let ownership = MeanOwnership::default();
        Self { tree, started: 0, ownership, ownership_after: BTreeMap::new() }
    }

    pub fn plant(&mut self, root: &Leaf) {
        self.tree.plant(root);
        self.ownership.add(root, 0);
        self.started = self.tree.visits();
    }

    pub fn back_up(&mut self, descent: &Descent, leaf: &Leaf, limits: &Limits) {
        self.tree.back_up(descent, Some(leaf));
        let depth = descent.moves.len();
        self.ownership.add(leaf, depth);
        if limits.wants_ownership_after_moves {
            self.ownership_after.entry(descent.moves[0]).or_default().add(leaf, depth);
        }
    }

    pub fn analysis(&self, root: &Line, leaf: &Leaf, limits: &Limits) -> Analysis {
        let value = self.tree.value();
        let win_rate = ((1.0 + value.result) / 2.0).clamp(0.0, 1.0);
        let lead = Some(value.lead);
        let mut candidates = self.tree.candidates();
        for &(spot, prior) in &leaf.moves {
            let action = spot.into();
            if candidates.len() >= limits.least_candidates {
                break;
            }
            if candidates.iter().any(|tried| tried.action == action) {
                continue;
            }
            candidates.push(Candidate {
                action,
                visits: 0,
                win_rate,
                lead,
                deviation: Some(value.deviation),
                prior,
                line: vec![action],
                ownership: vec![],
            });
        }
        if limits.wants_ownership_after_moves {
            for candidate in &mut candidates {
                let after = self.ownership_after.get(&candidate.action.into());
                candidate.ownership = after.unwrap_or(&self.ownership).by_rows(root.size());
            }
        }
        Analysis {
            turn: root.turn(),
            visits: self.tree.visits(),
            win_rate,
            lead,
            candidates,
            ownership: self.ownership.by_rows(root.size()),
        }
    }
}
