//! Naming a mistake that costs stones, or lets the opponent's off.

use go_nn::{Spot, Spots};

use super::cuts::cutting_point;
use super::evidence::{Evidence, Ownership};
use super::fate::Shown;
use super::stakes::{DECIDED, Stake, largest_chain};
use super::{Diagnosis, Reason, ladders, places};

/// Chains with more liberties than this are not counting them yet.
const MOST_LIBERTIES_IN_A_RACE: usize = 6;
const FEWEST_STONES_IN_A_RACE: usize = 3;
/// Stones with more liberties than this are killed, not captured.
const MOST_LIBERTIES_TO_CAPTURE: usize = 2;
/// Stones come into danger if they lose this much of their hold.
const SHAKEN: f32 = 0.45;
const SHAKEN_AT_A_GLANCE: f32 = 0.25;
const SURELY_DEAD: f32 = 0.65;

/// For stones that have been shown to live after one move and die after the other.
pub fn decided(evidence: &Evidence, stake: &Stake, all: &[Stake], shown: Shown) -> Diagnosis {
    let Shown { death, life } = shown;
    let is_own = stake.owner == evidence.mover;
    let [after_played, after_best] = if is_own { [death, life] } else { [life, death] };
    let reason = if is_own { Reason::GroupDies } else { Reason::KillMissed };
    let plain = Diagnosis { reason, stones: stake.stones, after_played, after_best };
    if !stake.is_aim_of_best {
        let found = own_stones_die(evidence, stake, plain.clone());
        return if found.reason == Reason::SelfAtari { found } else { plain };
    }
    if let Some(rival) = all.iter().find(|other| is_race(evidence, stake, other)) {
        let stones = if is_own { stake.stones } else { rival.stones };
        return Diagnosis { reason: Reason::RaceLost, stones, ..plain };
    }
    if is_own {
        own_stones_die(evidence, stake, plain)
    } else {
        kill_missed(evidence, stake, plain)
    }
}

fn own_stones_die(evidence: &Evidence, stake: &Stake, plain: Diagnosis) -> Diagnosis {
    let after = &evidence.actual.board;
    let own = after.stones(stake.owner);
    for chain in (stake.stones & own).flood(own).parts() {
        let stones = chain & stake.stones;
        let liberties = after.liberties(chain);
        let is_most_of_it = 2 * stones.len() >= stake.stones.len();
        if liberties.len() == 1 && (is_most_of_it || liberties.contains(evidence.actual.reply())) {
            let is_untouched = evidence.board.liberties(stones) == liberties;
            let reason = if is_untouched { Reason::LeftInAtari } else { Reason::SelfAtari };
            return Diagnosis { reason, stones, after_played: liberties.iter().collect(), ..plain };
        }
        let ladder = ladders::follow(after, chain, evidence.opponent());
        if let Some(ladder) = ladder.filter(|ladder| ladder.catches && ladder.is_long(0))
            && is_most_of_it
        {
            return Diagnosis {
                reason: Reason::Laddered,
                stones,
                after_played: ladder.line,
                ..plain
            };
        }
    }
    match cutting_point(evidence, stake) {
        Some(cut) if plain.after_played.first() == Some(&cut) => {
            Diagnosis { reason: Reason::CutOff, ..plain }
        }
        _ => plain,
    }
}

fn kill_missed(evidence: &Evidence, stake: &Stake, plain: Diagnosis) -> Diagnosis {
    let chain = largest_chain(stake.stones);
    let is_short = !evidence.board.liberties(chain).exceeds(MOST_LIBERTIES_TO_CAPTURE);
    if is_short && 2 * chain.len() > stake.stones.len() {
        Diagnosis { reason: Reason::CaptureMissed, ..plain }
    } else if cutting_point(evidence, stake).is_some() {
        Diagnosis { reason: Reason::CutMissed, ..plain }
    } else {
        plain
    }
}

/// Whether two groups touch, only one of them can live, and their liberties are about even.
fn is_race(evidence: &Evidence, one: &Stake, other: &Stake) -> bool {
    if one.owner == other.owner || !other.is_decisive {
        return false;
    }
    let front = |own: Spots, rival: Spots| largest_chain((own & rival.around()).flood(own));
    let fronts = [front(one.stones, other.stones), front(other.stones, one.stones)];
    let [first, second] = fronts.map(|chain| evidence.board.liberties(chain).len());
    fronts.iter().all(|chain| chain.len() >= FEWEST_STONES_IN_A_RACE)
        && first.min(second) >= 2
        && first.max(second) <= MOST_LIBERTIES_IN_A_RACE
        && first.abs_diff(second) <= 2
}

/// The stone is played into atari, and simply taken.
pub fn stone_thrown_away(evidence: &Evidence) -> Option<Diagnosis> {
    let Evidence { actual, played, mover, board, .. } = evidence;
    let chain = actual.board.chain(*played);
    let captures = actual.board.stones(evidence.opponent()) != board.stones(evidence.opponent());
    let is_taken = actual.board.liberties(chain) == actual.reply().into()
        && actual.ownership.hold(*mover, chain) <= -DECIDED;
    (is_taken && !captures).then(|| Diagnosis {
        after_played: vec![actual.reply()],
        ..Diagnosis::new(Reason::SelfAtari, chain, evidence)
    })
}

/// The opponent answers, and the new stone is dead.
pub fn stone_dies(evidence: &Evidence) -> Option<Diagnosis> {
    let Evidence { actual, played, mover, .. } = evidence;
    let is_dead = actual.ownership.hold(*mover, (*played).into()) <= -SURELY_DEAD;
    let is_answered = evidence.near(*played, 2).contains(actual.reply());
    (is_dead && is_answered && actual.board.stone(*played).is_some())
        .then(|| Diagnosis::new(Reason::MoveFails, (*played).into(), evidence))
}

/// A cut that leaves stones weak, though not yet dead.
pub fn cut(evidence: &Evidence, stakes: &[Stake]) -> Option<Diagnosis> {
    let stake = stakes.iter().find(|stake| is_in_danger(evidence, stake))?;
    cutting_point(evidence, stake)?;
    let reason = if stake.owner == evidence.mover { Reason::CutAllowed } else { Reason::CutMissed };
    Some(Diagnosis::new(reason, stake.stones, evidence))
}

/// An attack that puts stones in danger.
pub fn pressure(evidence: &Evidence, stakes: &[Stake]) -> Option<Diagnosis> {
    stakes.iter().filter(|stake| is_in_danger(evidence, stake)).find_map(|stake| {
        let (reason, attack): (_, Spot) = if stake.owner == evidence.mover {
            (Reason::GroupInDanger, evidence.actual.reply())
        } else {
            (Reason::AttackMissed, evidence.best)
        };
        let is_threat = reason == Reason::GroupInDanger && places::is_threat_ignored(evidence);
        let reason = if is_threat { Reason::ThreatIgnored } else { reason };
        let is_aimed = evidence.near(stake.stones, 2).contains(attack);
        (is_aimed && stake.stones.exceeds(1))
            .then(|| Diagnosis::new(reason, stake.stones, evidence))
    })
}

/// Whether the stones are sound after one move, and unsafe after the other. No line can show that,
/// so every opinion of them must agree.
fn is_in_danger(evidence: &Evidence, stake: &Stake) -> bool {
    let Stake { owner, stones, .. } = *stake;
    let [sound, weak] = evidence.branches_for(owner);
    let is_shaken = |kept: &Ownership, lost: &Ownership, least_fall: f32| {
        let [kept, lost] = [kept, lost].map(|ownership| ownership.hold(owner, stones));
        kept >= 0.0 && kept - lost >= least_fall
    };
    sound.hold(owner, stones) >= DECIDED
        && weak.hold(owner, stones) < DECIDED
        && is_shaken(&sound.glanced, &weak.glanced, SHAKEN_AT_A_GLANCE)
        && is_shaken(&sound.searched, &weak.searched, SHAKEN)
}
