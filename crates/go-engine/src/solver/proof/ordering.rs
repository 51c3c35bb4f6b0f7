//! Which moves a proof tries first. The network is too slow to ask everywhere, so small subtrees go
//! by shape, and by the replies that have won before.

use go_nn::{Spot, Spots};

use super::rules::{Field, Room, State};

/// What the moves of one position are compared with.
pub struct Surroundings {
    room: Room,
    liberties: Spots,
    near_last_move: Spots,
    /// The last liberties of the mover's chains in atari.
    rescues: Spots,
    eyes: usize,
}

/// How many small regions the defender alone surrounds.
fn eye_count(field: &Field, state: &State) -> usize {
    let board = &state.board;
    let own = board.stones(field.defender);
    let open = board.points() - own;
    let leaks = (board.empty() - own.around()) | (field.anchors - own);
    (open - leaks.flood(open)).parts().count()
}

impl Surroundings {
    pub fn of(field: &Field, state: &State, last: Spot) -> Self {
        let board = &state.board;
        let hunted = state.target.flood(board.stones(field.defender));
        let weak = board.stones(state.turn) - field.safe(board, state.turn);
        let near = weak & hunted.widened().widened();
        let liberties = near.flood(weak).parts().map(|chain| board.liberties(chain));
        Self {
            room: Room::of(field, state),
            liberties: board.liberties(hunted),
            near_last_move: if last == Spot::PASS {
                Spots::NONE
            } else {
                Spots::from(last).around()
            },
            rescues: liberties.filter(|liberties| !liberties.exceeds(1)).sum(),
            eyes: eye_count(field, state),
        }
    }

    /// The points that the claimant tries.
    pub fn candidates(&self, field: &Field, state: &State) -> Spots {
        let board = &state.board;
        match state.chase {
            None => field.arena & board.empty() & self.room.points.widened(),
            Some(order) if self.liberties.exceeds(usize::from(order) + 1) => Spots::NONE,
            Some(0) => self.liberties,
            Some(1) => self.liberties | self.rescues,
            Some(_) => self.liberties.spread(1, board.empty()) | self.rescues,
        }
    }

    /// The logarithm of how likely a move is to be right, up to a constant. The weights were set
    /// by hand: doubling any of them changes little.
    pub fn merit(&self, field: &Field, from: &State, spot: Spot, to: &State) -> f32 {
        let stone = Spots::from(spot);
        let chain = stone.flood(to.board.stones(from.turn));
        let is_safe = chain.meets(field.anchors);
        let captures = !(from.board.occupied() - to.board.occupied()).is_empty();
        let is_self_atari = !is_safe && !captures && !to.board.liberties(chain).exceeds(1);
        let is_in_own_eye =
            (stone.around() & (from.board.points() - from.board.stones(from.turn))).is_empty();
        let eye_points = self.room.eye_points - self.room.false_eyes;
        let one = |is_so: bool| f32::from(u8::from(is_so));
        let common = 1.2 * one(captures)
            + 0.8 * one(self.rescues.contains(spot))
            + 0.7 * one(self.near_last_move.contains(spot))
            - 3.0 * one(is_in_own_eye && !self.rescues.contains(spot));
        if from.chase.is_some() {
            let room = from.board.liberties(stone).len() as f32;
            return common + 2.0 * one(self.liberties.contains(spot)) + 0.5 * room
                - 1.5 * one(is_self_atari);
        }
        let touched = (stone.around() & eye_points & from.board.empty()).len() as f32;
        if from.turn == field.defender {
            let gained = eye_count(field, to) as f32 - self.eyes as f32;
            common + 1.5 * gained + 0.5 * touched
                - 2.0 * one(is_self_atari)
                - 2.0 * one(!stone.widened().meets(eye_points))
        } else {
            let after = Room::of(field, to);
            let spoilt =
                eye_points.len() as f32 - (after.eye_points - after.false_eyes).len() as f32;
            common
                + 0.6 * spoilt.clamp(0.0, 4.0)
                + 0.7 * one(self.liberties.contains(spot))
                + 0.3 * touched
                - 0.5 * one(is_self_atari)
        }
    }
}

/// Whether the attacker has cut-off stones in a corner, as in bent four. Only there is waiting tried.
pub fn has_stones_in_corner(field: &Field, state: &State) -> bool {
    let board = &state.board;
    let cut_off = board.stones(field.attacker()) - field.safe(board, field.attacker());
    cut_off.iter().any(|stone| (Spots::from(stone).widened() & board.points()).len() == 4)
}
