//! When to pass. The network knows when nothing is left to gain, but a count also needs every
//! border closed and, under some rules, every dead stone taken.

use std::time::Duration;

use go_nn::{Evaluation, Line, Spot, Spots};

use crate::settlement::{Settlement, dead_stones, is_self_atari};
use crate::{Limits, Search};

/// Ownership beyond this is taken as certain.
const CERTAIN: f32 = 0.8;
/// What the network's estimates of a finished game differ by, in points.
const NOISE: f32 = 2.0;
/// How many cleanup moves are tried before passing.
const MOST_TRIES: usize = 6;
/// This far past the deadline, skip the safety check.
const OVERRUN: Duration = Duration::from_millis(25);

pub(crate) struct Ending {
    /// Moves that a count needs made, if they are safe.
    cleanup_moves: Spots,
    /// Points of a territory that is beyond doubt.
    pub settled: Spots,
    /// Whether little but neutral points remains.
    pub is_near: bool,
}

impl Ending {
    pub fn new(line: &Line, evaluation: &Evaluation) -> Self {
        let (board, own) = (line.board(), line.turn());
        let dead = dead_stones(board, &evaluation.ownership, own);
        let Settlement { area, open } = Settlement::new(board, dead);
        let owned = |spots: Spots, sign: f32| -> Spots {
            spots
                .iter()
                .filter(|spot| sign * evaluation.ownership[spot.index()] > CERTAIN)
                .collect()
        };
        // A stone put deep into the opponent's unclosed territory would only die there.
        let mut cleanup_moves = open - (owned(open, -1.0) - (board.stones(own) - dead).around());
        if line.terms().needs_cleanup() {
            cleanup_moves |= board.liberties(dead & board.stones(own.opponent()));
        }
        let settled = (owned(area[own], 1.0) | owned(area[own.opponent()], -1.0)) & board.empty();
        Self {
            cleanup_moves: cleanup_moves & evaluation.legal,
            settled: settled - cleanup_moves,
            is_near: (board.empty() - settled).len() <= 4 + line.size().area() / 12,
        }
    }

    /// The likeliest cleanup move that costs nothing, or else the pass.
    pub fn cleanup_or_pass(
        &self,
        search: &mut Search,
        line: &Line,
        evaluation: &Evaluation,
        limits: &Limits,
    ) -> Spot {
        let allowed =
            limits.allowed.map_or(self.cleanup_moves, |allowed| allowed & self.cleanup_moves);
        let mut cleanup_moves: Vec<Spot> = allowed.iter().collect();
        cleanup_moves
            .sort_by(|a, b| evaluation.policy[b.index()].total_cmp(&evaluation.policy[a.index()]));
        let after = |spot| {
            let mut next = line.clone();
            next.play(spot);
            next.forget_moves();
            next
        };
        cleanup_moves.retain(|&spot| !is_self_atari(line.board(), spot, line.turn()));
        if cleanup_moves.is_empty() || line.repetitions() >= 2 {
            return Spot::PASS;
        }
        let is_late = || limits.deadline.is_some_and(|deadline| deadline.elapsed() > OVERRUN);
        let mut lead_after = |spot| {
            search.glance(&after(spot), &|| limits.is_stopped() || is_late()).map(|e| -e.lead)
        };
        let Some(passing) = lead_after(Spot::PASS) else { return cleanup_moves[0] };
        let floor = passing - NOISE - passing.abs() / 10.0;
        let is_free = |&spot: &Spot| lead_after(spot).is_none_or(|lead| lead >= floor);
        cleanup_moves.into_iter().take(MOST_TRIES).find(is_free).unwrap_or(Spot::PASS)
    }
}
