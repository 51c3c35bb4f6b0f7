//! Whether a move cuts stones off from their friends.

use go_doc::Color;
use go_nn::{Board, Spot, Spots};

use super::evidence::Evidence;
use super::stakes::{DECIDED, Stake};

/// The cutting move, if the side that gets its way against the stones begins by cutting them off
/// from safe ones, and keeps the cutting stone.
pub fn cutting_point(evidence: &Evidence, stake: &Stake) -> Option<Spot> {
    let Stake { stones, owner, .. } = *stake;
    let branch = evidence.branches_for(owner)[1];
    let (board, spot) = if owner == evidence.mover {
        (&evidence.actual.board, evidence.actual.reply())
    } else {
        (&evidence.board, evidence.best)
    };
    let beside = evidence.near(spot, 1) & board.stones(owner);
    let is_safe = |&stone: &Spot| branch.ownership.hold(owner, board.chain(stone)) >= DECIDED;
    let friends: Spots = (beside - stones).iter().filter(is_safe).collect();
    let joins = |color: Color| {
        let next = board.attempt(spot, color)?;
        Some(linked(&next, beside & stones, owner).meets(friends))
    };
    let cuts = board.empty().contains(spot) && joins(owner)? && !joins(owner.opponent())?;
    let stands = branch.ownership.hold(owner.opponent(), spot.into()) > 0.0;
    (cuts && stands).then_some(spot)
}

/// Some stones and those that cannot be cut from them: there are two points to connect at, or one
/// where a cutting stone would be in atari.
fn linked(board: &Board, stones: Spots, color: Color) -> Spots {
    let own = board.stones(color);
    let is_guarded = |spot: Spot| {
        let cut = board.attempt(spot, color.opponent());
        cut.is_none_or(|cut| cut.stones(color) == own && !cut.liberties(cut.chain(spot)).exceeds(1))
    };
    let mut group = (stones & own).flood(own);
    loop {
        let liberties = board.liberties(group);
        let is_linked = |chain: &Spots| {
            let shared = liberties & board.liberties(*chain);
            shared.exceeds(1) || shared.first().is_some_and(is_guarded)
        };
        let more: Spots = (own - group).parts().filter(is_linked).sum();
        if more.is_empty() {
            return group;
        }
        group |= more;
    }
}
