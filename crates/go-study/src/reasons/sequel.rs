//! A short search's line is often one move long. Where that shows nothing, it is played on.

use go_nn::Spot;
use go_play::EngineError;

use super::evidence::{Branch, Evidence, SAME_FIGHT};
use super::{Diagnosis, Witness};

/// The moves that the punishment is brought up to: a move, its answer and the sequel.
const PUNISHMENT: usize = 3;
/// The same for what follows the better move.
const AFTER_BEST: usize = 2;

pub async fn extend(
    witness: &Witness,
    evidence: &Evidence,
    found: &mut Diagnosis,
) -> Result<(), EngineError> {
    let Evidence { actual, better, best, .. } = evidence;
    play_on(witness, evidence, actual, actual.reply(), &mut found.after_played, PUNISHMENT).await?;
    play_on(witness, evidence, better, *best, &mut found.after_best, AFTER_BEST).await
}

/// It ends early where the engine turns away from the fight that began at `start`.
async fn play_on(
    witness: &Witness,
    evidence: &Evidence,
    branch: &Branch,
    start: Spot,
    line: &mut Vec<Spot>,
    length: usize,
) -> Result<(), EngineError> {
    // A line that is shorter than the search's has turned away already.
    if line.len() < branch.line.len() {
        return Ok(());
    }
    let mut position =
        line.iter().fold(branch.position.clone(), |position, &spot| position.after(spot.into()));
    while line.len() < length {
        let fight: go_nn::Spots = line.iter().copied().chain([start]).collect();
        let found = witness.look(&position, witness.step_visits, None).await?;
        let spot = found.best().map_or(Spot::PASS, |best| best.action.into());
        if !evidence.near(fight, SAME_FIGHT).contains(spot) {
            break;
        }
        line.push(spot);
        position = position.after(spot.into());
    }
    Ok(())
}
