//! What one move costs, on the review's scale, and why.

use std::time::Duration;

use go_doc::Action;
use go_play::{Analyser, Analysis, AnalysisLimits, EngineError, EnginePosition};

use crate::reasons::{Explanation, Mistake, Witness, explain};
use crate::review::{Judge, Loss, settled};

const VISITS: u32 = 300;
const TIME: Duration = Duration::from_millis(1500);
/// For each move of the lines that explain it.
const STEP_VISITS: u32 = 8;

#[derive(Debug, Clone, PartialEq)]
pub struct Trial {
    pub before: EnginePosition,
    pub action: Action,
    /// What a review has found in the position before.
    pub reviewed: Option<(Judge, Analysis)>,
    /// A smaller loss is not explained.
    pub explained_from: f32,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Judgement {
    pub loss: Loss,
    /// The mover's, after the move.
    pub lead: Option<f32>,
    /// The opponent's best answer.
    pub reply: Option<Action>,
    pub explanation: Option<Explanation>,
}

/// Searches the position after the move, and the one before unless this judge has reviewed it.
pub async fn judge_move(analyser: Analyser, trial: Trial) -> Result<Judgement, EngineError> {
    let Trial { before, action, reviewed, explained_from } = trial;
    let search = |position, visits| {
        analyser.clone().analyse(position, AnalysisLimits::new(visits, Some(TIME)), |_| ())
    };
    let size = before.start.grid().size();
    let found = match reviewed {
        Some((judge, found)) if judge.name == analyser.clone().pool(size).await?.name => found,
        _ => settled(search(before.clone(), VISITS).await?),
    };
    let best = found.best().ok_or(go_play::EngineErrorKind::CannotAnalyse)?;
    if best.action == action && best.line.len() > 1 {
        let reply = Some(best.line[1]);
        let (loss, lead) = (Loss::beside(best, best), best.lead);
        return Ok(Judgement { loss, lead, reply, explanation: None });
    }
    // As many visits as before the move, since a figure depends a little on them.
    let after = settled(search(before.after(action), found.visits).await?);
    let loss =
        if best.action == action { Loss::beside(best, best) } else { Loss::across(&found, &after) };
    let mut explanation = None;
    if let Some(points) = loss.points.filter(|&points| points >= explained_from) {
        let visits = [after.visits, best.visits];
        let witness = Witness { analyser, visits, step_visits: STEP_VISITS, time: Some(TIME) };
        let mistake = Mistake { before, played: action, best: best.action, loss: points };
        explanation = explain(&witness, &mistake).await?;
    }
    let lead = after.lead_of(found.turn);
    Ok(Judgement { loss, lead, reply: after.best().map(|reply| reply.action), explanation })
}
