//! The larger network, which says which moves look natural and who ends up with the stones.

use go_doc::Color;
use go_nn::{Evaluation, Evaluator, Line, Spot, Spots, Symmetry};

use crate::draft::Draft;

/// The network has met no greater komi.
const LARGEST_KOMI: f32 = 40.0;

pub struct Referee<'a> {
    evaluator: &'a mut Evaluator,
    start: Line,
    target: Spots,
}

impl<'a> Referee<'a> {
    /// Sets a komi under which the game is even, so that the network cares about the stones.
    pub fn new(evaluator: &'a mut Evaluator, draft: &Draft) -> Self {
        let mut referee = Self { evaluator, start: draft.line(), target: draft.target };
        let lead = (referee.look(&[]).lead - referee.look(&[Spot::PASS]).lead) / 2.0;
        referee.start.set_komi(lead.round().clamp(-LARGEST_KOMI, LARGEST_KOMI) + 0.5);
        referee
    }

    fn look(&mut self, moves: &[Spot]) -> Evaluation {
        let mut line = self.start.clone();
        for &spot in moves {
            line.play(spot);
            if spot == Spot::PASS {
                line.forget_moves();
            }
        }
        self.evaluator.evaluate(&line, Symmetry::new(moves.len() as u8))
    }

    /// Some moves, the most natural first, each with its share of the policy that they have together.
    pub fn ranked(&mut self, moves: &[Spot], among: Spots) -> Vec<(Spot, f32)> {
        let policy = self.look(moves).policy;
        let total: f32 = among.iter().map(|spot| policy[spot.index()]).sum();
        let share = |spot: Spot| (spot, policy[spot.index()] / total.max(f32::MIN_POSITIVE));
        let mut ranked: Vec<_> = among.iter().map(share).collect();
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        ranked
    }

    /// How far the target's points are Black's after some moves, from -1 to 1.
    pub fn hold(&mut self, moves: &[Spot]) -> f32 {
        let ownership = self.look(moves).ownership;
        let sum: f32 = self.target.iter().map(|spot| ownership[spot.index()]).sum();
        let sign = if Color::BOTH[moves.len() % 2] == Color::Black { 1.0 } else { -1.0 };
        sign * sum / self.target.len() as f32
    }
}
