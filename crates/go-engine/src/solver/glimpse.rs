//! A little exact reading of one group in a game, with no search beside it.

use go_doc::{ByColor, Color, Size};
use go_nn::{Board, Spot, Spots};

use super::arena;
use super::fight::Fight;
use super::proof::{Claim, Field, Goal, Means, Prover, State, Verdict};
use super::stage::Outlook;
use crate::settlement::Ownership;

/// With more empty points than this, a proof hardly ever fits a small budget.
const ROOMY: usize = 22;

/// A group, and what a network expects around it.
pub struct Glimpse {
    fight: Fight,
}

impl Glimpse {
    /// `blacks` is Black's ownership of each point, by the side that gets its way.
    pub fn new(size: Size, group: Spots, owner: Color, blacks: ByColor<Ownership>) -> Self {
        Self { fight: Fight::on_the_board(size, group, owner, &Outlook { blacks }) }
    }

    /// The line of a net or a ladder that takes the stones, if one is found within the budget.
    pub fn capture(&self, board: &Board, turn: Color, budget: u32) -> Option<Vec<Spot>> {
        prove(arena::chase(&self.fight, board, turn, 2)?, Goal::Capture, budget)
    }

    /// The line of a proof that the group dies.
    pub fn death(&self, board: &Board, turn: Color, budget: u32) -> Option<Vec<Spot>> {
        self.enclosed(board, turn, Goal::Capture, arena::WIDE, budget)
    }

    /// The line of a proof that the group makes two eyes, or joins safe stones.
    pub fn life(&self, board: &Board, turn: Color, budget: u32) -> Option<Vec<Spot>> {
        self.enclosed(board, turn, Goal::Eyes, arena::CLOSE, budget)
    }

    fn enclosed(
        &self,
        board: &Board,
        turn: Color,
        goal: Goal,
        reach: arena::Reach,
        budget: u32,
    ) -> Option<Vec<Spot>> {
        let (field, state) = arena::enclosed(&self.fight, board, turn, goal, reach)?;
        if state.board.empty().exceeds(ROOMY) {
            return None;
        }
        prove((field, state), goal, budget)
    }
}

fn prove((field, state): (Field, State), goal: Goal, budget: u32) -> Option<Vec<Spot>> {
    let mut means = Means { stops: &|| false, budget };
    match Prover::new(field, Claim::outright(goal), state).prove(&[], &mut means) {
        Verdict::Proved(proof) => Some(proof.line),
        Verdict::Failed | Verdict::Unfinished => None,
    }
}
