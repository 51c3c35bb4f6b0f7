//! Naming a mistake that costs points, with no stones at stake.

use go_doc::Color;
use go_nn::{Spot, Spots};

use super::evidence::Evidence;
use super::{Diagnosis, Reason};

/// Stones and points with a hold beyond this, after either move, are settled.
const SETTLED: f32 = 0.75;
/// A move in a settled place gains less than this many points there.
const NEXT_TO_NOTHING: f32 = 2.0;
/// A wasted move costs no more than a big point. A greater loss is explained by what was left undone.
const MOST_FOR_A_WASTED_MOVE: f32 = 18.0;
/// A place must account for this share of the loss.
const LEAST_SHARE: f32 = 0.5;
/// The endgame has begun once this share of the board is settled.
const SETTLED_BY_THE_ENDGAME: f32 = 0.72;
const MOST_STONES_IN_THE_ENDGAME: usize = 3;
/// A place is a fight if this share of the loss there lies on stones.
const FIGHTS_SHARE: f32 = 0.4;
/// A point changes hands if its ownership, which goes from -1 to 1, moves this far.
const CHANGES_HANDS: f32 = 0.5;
/// So many points must change hands, for a loss of territory to be named.
const FEWEST_POINTS: usize = 3;

/// The lesser hold that a side has on some points, after the one move or the other.
fn assured_hold(evidence: &Evidence, color: Color, spots: Spots) -> f32 {
    let [kept, lost] =
        evidence.branches_for(color).map(|branch| branch.ownership.hold(color, spots));
    kept.min(lost)
}

/// The move changes nothing where it is played.
pub fn settled(evidence: &Evidence) -> Option<Diagnosis> {
    if evidence.loss > MOST_FOR_A_WASTED_MOVE {
        return None;
    }
    let Evidence { board, played, mover, .. } = *evidence;
    let opponent = evidence.opponent();
    let here = evidence.near(played, 2);
    if here.contains(evidence.best) || -evidence.loss_on(here) >= NEXT_TO_NOTHING {
        return None;
    }
    let chains_at =
        |color, spots: Spots| (spots & board.stones(color)).flood(board.stones(color)).parts();
    let settled_for = |side, chains: &mut dyn Iterator<Item = Spots>| -> Spots {
        chains.filter(|&chain| assured_hold(evidence, side, chain) >= SETTLED).sum()
    };
    let diagnosis = |reason, stones| Some(Diagnosis::new(reason, stones, evidence));
    let beside = evidence.near(played, 1);

    let doomed = settled_for(opponent, &mut chains_at(mover, Spots::from(played).around()));
    if !doomed.is_empty() && assured_hold(evidence, opponent, played.into()) >= SETTLED {
        return diagnosis(Reason::BeyondSaving, doomed);
    }
    // A move that is answered was a threat, and the place was not so settled.
    if here.contains(evidence.actual.reply()) {
        return None;
    }
    let prisoners = settled_for(mover, &mut chains_at(opponent, Spots::from(played).around()));
    if !prisoners.is_empty() {
        return diagnosis(Reason::AlreadyDead, prisoners);
    }
    if assured_hold(evidence, opponent, played.into()) >= SETTLED {
        return diagnosis(Reason::NoThreat, Spots::NONE);
    }
    let mut stones = Color::BOTH
        .into_iter()
        .flat_map(|color| chains_at(color, beside).map(move |chain| (color, chain)));
    let is_quiet =
        stones.all(|(color, chain)| assured_hold(evidence, color, chain).abs() >= SETTLED);
    let is_known = |spot: Spot| evidence.better.ownership.hold(mover, spot.into()).abs() >= SETTLED;
    let open = here.iter().filter(|&spot| !is_known(spot)).count();
    if !is_quiet || 4 * open > here.len() {
        return None;
    }
    diagnosis(Reason::SettledPlace, Spots::NONE)
}

/// Whether the opponent's last move asked for an answer, and its sequel follows.
pub fn is_threat_ignored(evidence: &Evidence) -> bool {
    let Some(&last) = evidence.recent.first() else { return false };
    let there = evidence.near(last, 2);
    let is_answered =
        (evidence.surroundings(last) | evidence.near(evidence.best, 2)).contains(evidence.played);
    !is_answered && there.contains(evidence.best) && there.contains(evidence.actual.reply())
}

/// Whether the opponent's last move is next to the mover's stones. In open space it only takes ground.
fn is_in_contact(evidence: &Evidence) -> bool {
    let own = evidence.board.stones(evidence.mover);
    evidence.recent.first().is_some_and(|&last| evidence.near(last, 1).meets(own))
}

/// The loss lies around the better move: that was the place to play, or the way to play here.
pub fn points(evidence: &Evidence) -> Option<Diagnosis> {
    let Evidence { board, played, best, .. } = *evidence;
    let reply = evidence.actual.reply();
    let there = evidence.surroundings(best);
    let place = evidence.near(there, 1);
    if evidence.loss_on(place) < LEAST_SHARE * evidence.loss {
        return None;
    }
    let lost = evidence.exchange(CHANGES_HANDS)[0] & place;
    let is_a_fight =
        evidence.loss_on(place & board.occupied()) >= FIGHTS_SHARE * evidence.loss_on(place);
    // A move that is answered keeps the turn, so the other place is not lost by it.
    let is_elsewhere =
        !there.contains(played) && !(evidence.near(played, 2) - there).contains(reply);
    let reason = if is_threat_ignored(evidence) && is_in_contact(evidence) {
        Reason::ThreatIgnored
    } else if is_endgame(evidence) && !(lost & board.occupied()).exceeds(MOST_STONES_IN_THE_ENDGAME)
    {
        Reason::Endgame
    } else if is_elsewhere {
        if is_a_fight { Reason::UrgentPoint } else { Reason::BiggerPoint }
    } else if reply == best {
        Reason::KeyPoint
    } else if there.contains(played) && !is_a_fight && (lost & board.empty()).len() >= FEWEST_POINTS
    {
        Reason::GroundLost
    } else {
        return None;
    };
    Some(Diagnosis::new(reason, Spots::NONE, evidence))
}

/// The loss lies around the opponent's reply, and the better move is somewhere else.
pub fn reply(evidence: &Evidence) -> Option<Diagnosis> {
    let reply = evidence.actual.reply();
    let there = evidence.surroundings(reply);
    if evidence.loss_on(evidence.near(there, 1)) < LEAST_SHARE * evidence.loss
        || there.contains(evidence.best)
    {
        return None;
    }
    let reason = if evidence.near(evidence.played, 2).contains(reply) {
        Reason::BadExchange
    } else if !there.contains(evidence.played) {
        Reason::InitiativeLost
    } else {
        return None;
    };
    Some(Diagnosis::new(reason, Spots::NONE, evidence))
}

fn is_endgame(evidence: &Evidence) -> bool {
    let points = evidence.board.points();
    let is_settled = |&spot: &Spot| {
        Color::BOTH.into_iter().any(|color| assured_hold(evidence, color, spot.into()) >= SETTLED)
    };
    let settled = points.iter().filter(is_settled).count();
    settled as f32 >= SETTLED_BY_THE_ENDGAME * points.len() as f32
}
