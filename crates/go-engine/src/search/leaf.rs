//! The network's word on one position, cut down to what the search keeps.

use std::sync::Arc;

use go_nn::{Evaluation, Line, Spot, Spots};
use parking_lot::Mutex;

use crate::settlement::{Ownership, Settlement, dead_stones};

/// The moves kept for a position. The rest are too unlikely ever to be tried.
const MOST_MOVES: usize = 48;
/// About 25 MB when full.
const CACHE_SLOTS: usize = 1 << 15;

/// For the side to move.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Value {
    /// From -1, a certain loss, to 1.
    pub result: f32,
    pub lead: f32,
    /// The standard deviation of the final score.
    pub deviation: f32,
}

impl std::ops::Neg for Value {
    type Output = Value;

    fn neg(self) -> Value {
        Value { result: -self.result, lead: -self.lead, ..self }
    }
}

pub(super) struct Leaf {
    pub value: Value,
    /// The likeliest first; none once the game is over.
    pub moves: Box<[(Spot, f32)]>,
    ownership: [i8; Spot::COUNT],
    legal: Spots,
}

impl Leaf {
    /// Keeps only moves that `allows` lets through.
    pub fn new(evaluation: &Evaluation, allows: impl Fn(Spot) -> bool) -> Self {
        let mut moves: Vec<_> = evaluation.moves().filter(|&(spot, _)| allows(spot)).collect();
        let pass = moves.pop_if(|(spot, _)| *spot == Spot::PASS);
        let likelier = |a: &(Spot, f32), b: &(Spot, f32)| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0));
        if moves.len() > MOST_MOVES {
            moves.select_nth_unstable_by(MOST_MOVES, likelier);
            moves.truncate(MOST_MOVES);
        }
        moves.extend(pass);
        moves.sort_unstable_by(likelier);
        let deviation = evaluation.score_deviation();
        let result = evaluation.win - evaluation.loss;
        Self {
            value: Value { result, lead: evaluation.lead, deviation },
            moves: moves.into(),
            ownership: evaluation.ownership.map(|owner| (owner * 127.0) as i8),
            legal: evaluation.legal,
        }
    }

    /// The end of a game, after two passes. The evaluation is of the stones alone.
    pub fn ended(line: &Line, evaluation: &Evaluation) -> Self {
        let mut leaf = Self::new(evaluation, |_| false);
        let is_strict = line.terms().needs_cleanup();
        let dead = if is_strict {
            Spots::NONE
        } else {
            dead_stones(line.board(), &evaluation.ownership, line.turn())
        };
        let lead = Settlement::new(line.board(), dead).lead(line);
        // Whoever passed last gains nothing by a count of an unfinished board, which no opponent
        // would accept: the side to move has the better of that count and of playing on.
        if is_strict || lead > leaf.value.lead {
            let result = if lead == 0.0 { 0.0 } else { lead.signum() };
            leaf.value = Value { result, lead, deviation: 0.0 };
        }
        leaf
    }

    pub fn add_ownership(&self, sums: &mut Ownership, sign: f32) {
        let scale = sign / 127.0;
        sums.iter_mut()
            .zip(self.ownership)
            .for_each(|(sum, owner)| *sum += scale * f32::from(owner));
    }
}

type Entry = Option<(u64, Arc<Leaf>)>;

/// One network's evaluations by position. A new one takes the place of whichever shares its slot.
/// Clones share them.
#[derive(Clone)]
pub struct Cache(Arc<Mutex<Vec<Entry>>>);

impl Default for Cache {
    fn default() -> Self {
        Self(Arc::new(Mutex::new(vec![None; CACHE_SLOTS])))
    }
}

impl Cache {
    /// The legal moves are compared too, since superko depends on the whole past.
    pub(super) fn get(&self, key: u64, legal: Spots) -> Option<Arc<Leaf>> {
        let slots = self.0.lock();
        let (known, leaf) = slots[key as usize % CACHE_SLOTS].as_ref()?;
        (*known == key && leaf.legal == legal).then(|| leaf.clone())
    }

    pub(super) fn put(&self, key: u64, leaf: Arc<Leaf>) {
        let mut slots = self.0.lock();
        slots[key as usize % CACHE_SLOTS] = Some((key, leaf));
    }
}
