//! What one move costs, on the review's scale.

use std::time::Duration;

use go_doc::Action;
use go_play::{Analyser, Analysis, AnalysisLimits, EngineError, EnginePosition};

use crate::review::{Judge, Loss, settled};

const VISITS: u32 = 300;
const TIME: Duration = Duration::from_millis(1500);

#[derive(Debug, Clone, PartialEq)]
pub struct Trial {
    pub before: EnginePosition,
    pub action: Action,
    /// What a review has found in the position before.
    pub reviewed: Option<(Judge, Analysis)>,
}

/// Searches the position after the move, and the one before unless this judge has reviewed it.
pub async fn cost_of(analyser: Analyser, trial: Trial) -> Result<Loss, EngineError> {
    let Trial { before, action, reviewed } = trial;
    let search = |position, visits| {
        analyser.clone().analyse(position, AnalysisLimits::new(visits, Some(TIME)), |_| ())
    };
    let size = before.start.grid().size();
    let found = match reviewed {
        Some((judge, found)) if judge.name == analyser.clone().pool(size).await?.name => found,
        _ => settled(search(before.clone(), VISITS).await?),
    };
    if let Some(best) = found.best().filter(|best| best.action == action) {
        return Ok(Loss::beside(best, best));
    }
    // As many visits as before the move, since a figure depends a little on them.
    let after = settled(search(before.after(action), found.visits).await?);
    Ok(Loss::across(&found, &after))
}
