//! The stones whose fate depends on the move.

use go_doc::Color;
use go_nn::Spots;

use super::evidence::Evidence;

/// A chain is at stake if its hold differs by this much between the two moves.
const AT_STAKE: f32 = 0.4;
/// Stones seem to live with a hold above this, and to die with one below its negative.
pub const DECIDED: f32 = 0.3;
/// Playing a fight out shows death better than life, so a hold below the negative of this is checked.
const LEANING: f32 = 0.15;
/// A stake must account for this share of the loss.
const LEAST_SHARE: f32 = 0.4;

#[derive(Debug, Clone, Copy)]
pub struct Stake {
    /// As they stood before the move.
    pub stones: Spots,
    pub owner: Color,
    /// Whether they seem to live after one move and to die after the other.
    pub is_decisive: bool,
    /// Whether the better move is played for them. Otherwise the mistake itself does the harm.
    pub is_aim_of_best: bool,
    /// The part of the loss that lies on and around them.
    pub points: f32,
}

/// The groups that the better move or the punishment is about, the costliest first.
pub fn find(evidence: &Evidence) -> Vec<Stake> {
    let all: Vec<Stake> = Color::BOTH.into_iter().flat_map(|owner| of(evidence, owner)).collect();
    let is_at_best = |stake: &Stake| evidence.near(stake.stones, 2).contains(evidence.best);
    // A group may be saved by taking the stones that surround it.
    let is_decided_by_best = |stake: &Stake| {
        let mut touching = all.iter().filter(|other| other.stones.meets(stake.stones.around()));
        is_at_best(stake) || touching.any(is_at_best)
    };
    let mut stakes = vec![];
    for stake in all.iter().filter(|stake| stake.points >= LEAST_SHARE * evidence.loss) {
        let is_attacked = evidence.near(stake.stones, 2).contains(evidence.actual.reply());
        if is_decided_by_best(stake) {
            stakes.push(Stake { is_aim_of_best: true, ..*stake });
        } else if stake.owner == evidence.mover && is_attacked {
            let is_own_doing = stake.stones.around().contains(evidence.played);
            stakes.push(Stake { is_decisive: stake.is_decisive && is_own_doing, ..*stake });
        }
    }
    // Groups side by side have much the same points around them. The larger is then the subject.
    let size = |stake: &Stake| stake.points + stake.stones.len() as f32;
    stakes.sort_by(|a, b| size(b).total_cmp(&size(a)));
    stakes
}

fn of(evidence: &Evidence, owner: Color) -> Vec<Stake> {
    let holds =
        |chain: &Spots| evidence.branches_for(owner).map(|branch| branch.hold(owner, *chain));
    let is_at_stake = |chain: &Spots| {
        let [kept, lost] = holds(chain);
        kept - lost >= AT_STAKE
    };
    let is_decided = |chain: &Spots| {
        let [kept, lost] = holds(chain);
        kept >= DECIDED && lost <= -LEANING
    };
    let at_stake: Spots = evidence.board.stones(owner).parts().filter(is_at_stake).sum();
    let stake = |part: Spots| {
        let group = part & at_stake;
        let decided: Spots = group.parts().filter(is_decided).sum();
        let is_decisive = 2 * decided.len() >= group.len();
        let stones = if is_decisive { decided } else { group };
        let room = evidence.near(stones, 2) - evidence.board.stones(owner.opponent());
        Stake { stones, owner, is_decisive, is_aim_of_best: false, points: evidence.loss_on(room) }
    };
    let links = evidence.near(at_stake, 1) - evidence.board.stones(owner.opponent());
    links.parts().filter(|part| part.meets(at_stake)).map(stake).collect()
}

pub fn largest_chain(stones: Spots) -> Spots {
    stones.parts().max_by_key(|chain| chain.len()).unwrap_or_default()
}
