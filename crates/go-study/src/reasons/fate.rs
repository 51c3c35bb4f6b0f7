//! Checks that some stones live after one move and die after the other. Exact reading speaks
//! first. Where it cannot, the fight is played out, and the side that is to lose it must resist.

use go_doc::{ByColor, Color};
use go_nn::{Spot, Spots};
use go_play::{EngineError, Glimpse};

use super::evidence::{Branch, Evidence, Ownership};
use super::stakes::{DECIDED, Stake, largest_chain};
use super::{Witness, ladders};

/// The positions that each proof may read.
const PROOF_BUDGET: u32 = 400;
/// The most moves that are played out to show death, and life.
const MOVES_TO_DEATH: usize = 7;
const MOVES_TO_LIFE: usize = 6;
/// The hold that must be left at the end of a line. Unless their life is proved, the stones must
/// have it from the start: most wrong claims were of stones that would have died anyway.
const BORNE_OUT: f32 = 0.65;
/// The hold that it takes to call stones dead after a move that was answered elsewhere.
const BEYOND_DOUBT: f32 = 0.8;

/// The lines that show the fates. Each begins with the opponent's move.
pub struct Shown {
    pub death: Vec<Spot>,
    pub life: Vec<Spot>,
}

/// What exact reading says of one branch.
enum Proof {
    Dies(Vec<Spot>),
    Lives(Vec<Spot>),
    Unknown,
}

/// `None` unless both fates are borne out.
pub async fn check(
    witness: &Witness,
    evidence: &Evidence,
    stake: &Stake,
) -> Result<Option<Shown>, EngineError> {
    let [living, dying] = evidence.branches_for(stake.owner);
    // After a move that must be answered, its player may yet come back to save the stones.
    let reply = evidence.actual.reply();
    let is_answered = evidence.near(evidence.played, 2).contains(reply)
        && !evidence.near(stake.stones, 2).contains(reply);
    if is_answered
        && evidence.actual.ownership.hold(evidence.opponent(), stake.stones) < BEYOND_DOUBT
    {
        return Ok(None);
    }
    let [life, death] = {
        let (evidence, stake) = (evidence.clone(), *stake);
        let reading = tokio::task::spawn_blocking(move || prove(&evidence, &stake));
        reading.await.unwrap_or([Proof::Unknown, Proof::Unknown])
    };
    let fight = Fight { witness, evidence, stake };
    let (death, life) = match (death, life) {
        (Proof::Lives(_), _) | (_, Proof::Dies(_)) => return Ok(None),
        (Proof::Dies(death), Proof::Lives(life)) if !death.is_empty() => {
            return Ok(Some(Shown { death, life }));
        }
        // Only two proofs overrule the network's doubt.
        _ if !stake.is_decisive => return Ok(None),
        (_, Proof::Unknown) if !seems_alive(living, stake) => return Ok(None),
        (Proof::Unknown, _) if dying.searched.hold(stake.owner, stake.stones) > 0.0 => {
            return Ok(None);
        }
        proofs => proofs,
    };
    let death = match death {
        Proof::Dies(line) if !line.is_empty() => Some(line),
        _ => fight.play_out(dying, stake.owner.opponent(), MOVES_TO_DEATH).await?,
    };
    let Some(death) = death else { return Ok(None) };
    let life = match life {
        Proof::Lives(line) => Some(line),
        _ => fight.play_out(living, stake.owner, MOVES_TO_LIFE).await?,
    };
    Ok(life.map(|life| Shown { death, life }))
}

fn seems_alive(branch: &Branch, stake: &Stake) -> bool {
    branch.hold(stake.owner, stake.stones) >= BORNE_OUT
        && branch.searched.hold(stake.owner, stake.stones) >= DECIDED
}

/// For the branch in which the stones seem to live, and then the other.
fn prove(evidence: &Evidence, stake: &Stake) -> [Proof; 2] {
    let Stake { stones, owner, .. } = *stake;
    let blacks =
        ByColor::from_fn(|color| evidence.branches_for(color)[0].ownership.table(Color::Black));
    let glimpse = Glimpse::new(evidence.size, stones, owner, blacks);
    let turn = evidence.opponent();
    evidence.branches_for(owner).map(|Branch { board, .. }| {
        let chain = largest_chain(stones).flood(board.stones(owner)) & board.stones(owner);
        let is_most_of_it = 2 * (chain & stones).len() > stones.len();
        let ladder = ladders::follow(board, chain, turn).filter(|_| is_most_of_it);
        let death = (ladder.filter(|ladder| ladder.catches).map(|ladder| ladder.line))
            .or_else(|| glimpse.capture(board, turn, PROOF_BUDGET))
            .or_else(|| glimpse.death(board, turn, PROOF_BUDGET));
        let up_to_a_pass =
            |line: Vec<Spot>| line.into_iter().take_while(|&spot| spot != Spot::PASS).collect();
        match death {
            Some(line) => Proof::Dies(up_to_a_pass(line)),
            None => glimpse
                .life(board, turn, PROOF_BUDGET)
                .map_or(Proof::Unknown, |line| Proof::Lives(up_to_a_pass(line))),
        }
    })
}

struct Fight<'a> {
    witness: &'a Witness,
    evidence: &'a Evidence,
    stake: &'a Stake,
}

impl Fight<'_> {
    /// The line up to the winner's last move in the fight; `None` if it does not win after all.
    async fn play_out(
        &self,
        branch: &Branch,
        winner: Color,
        most_moves: usize,
    ) -> Result<Option<Vec<Spot>>, EngineError> {
        let Self { witness, evidence, stake } = *self;
        let core = largest_chain(stake.stones);
        let (mut position, mut board) = (branch.position.clone(), branch.board);
        let mut ownership = branch.ownership.clone();
        let mut field = evidence.near(stake.stones, 1) | evidence.near(evidence.best, 1);
        let mut line = vec![];
        let mut shown = 0;
        while line.len() < most_moves && core.meets(board.stones(stake.owner)) {
            let is_winners_turn = position.turn == winner;
            let spot = if is_winners_turn && line.is_empty() {
                branch.reply()
            } else {
                let region = (!is_winners_turn)
                    .then(|| position.line().map_or(Spots::NONE, |line| field & line.legal()));
                if region.is_some_and(Spots::is_empty) {
                    break;
                }
                let found = witness.look(&position, witness.step_visits, region).await?;
                ownership = Ownership::of(&found, evidence.size).unwrap_or(ownership);
                found.best().map_or(Spot::PASS, |best| best.action.into())
            };
            // Once the winner can play elsewhere, the point is made.
            let is_elsewhere = !evidence.near(field, 1).contains(spot);
            if is_elsewhere && !line.is_empty() || board.occupied().contains(spot) {
                break;
            }
            if !is_elsewhere {
                field |= evidence.near(spot, 1);
            }
            board = board.after(spot, position.turn);
            position = position.after(spot.into());
            line.push(spot);
            if is_winners_turn {
                shown = line.len();
            }
        }
        line.truncate(shown);
        let is_taken = !core.meets(board.stones(stake.owner));
        let has_won = if is_taken {
            winner != stake.owner
        } else {
            ownership.hold(winner, stake.stones) >= BORNE_OUT
        };
        Ok(has_won.then_some(line))
    }
}
