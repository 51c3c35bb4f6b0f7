//! Where a review spends its visits: a few on every position, and more around each mistake.

use super::{Loss, MISTAKE, Review, ReviewedMove};

/// The cost of evaluating 19x19 by b10c128 with AVX2, which gets the fewest visits.
const B10C128: f32 = 6e8;
const FEWEST_VISITS: f32 = 3.0;
const MOST_VISITS: f32 = 32.0;
const OUTSIDE_VISITS: u32 = 25;
const MOST_STEP_VISITS: u32 = 16;
const BLUNDER: f32 = 5.0;

/// The visits that every position gets. A smaller network is both quicker and more often wrong.
pub fn survey_visits(cost: Option<f32>) -> u32 {
    let Some(cost) = cost else { return OUTSIDE_VISITS };
    let quickness = B10C128 / cost;
    (FEWEST_VISITS * quickness.powf(1.25)).clamp(FEWEST_VISITS, MOST_VISITS).round() as u32
}

/// The visits for each move of a line that explains a mistake.
pub fn step_visits(survey: u32) -> u32 {
    (survey / 4).clamp(1, MOST_STEP_VISITS)
}

/// The moves that get a longer search of the positions before and after them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Check {
    Mistakes,
    Blunders,
    KeyMoments,
}

impl Check {
    pub const ALL: [Check; 3] = [Check::Mistakes, Check::Blunders, Check::KeyMoments];

    /// Its visits, as a multiple of the survey's.
    fn factor(self) -> u32 {
        match self {
            Check::Mistakes => 2,
            Check::Blunders => 5,
            Check::KeyMoments => 12,
        }
    }

    fn suspects(self, review: &Review) -> Vec<&ReviewedMove> {
        let least = match self {
            Check::Mistakes => MISTAKE,
            Check::Blunders => BLUNDER,
            Check::KeyMoments => return review.key_mistakes(&go_doc::Color::BOTH),
        };
        review.moves.iter().filter(|reviewed| suspicion(review, reviewed) >= least).collect()
    }

    /// The visits that each position is due, by this check and the lighter ones.
    pub fn visits_due(self, review: &Review, survey: u32) -> Vec<u32> {
        let mut due = vec![survey; review.positions.len()];
        for check in Check::ALL.into_iter().filter(|&check| check <= self) {
            for reviewed in check.suspects(review) {
                due[reviewed.position..][..2].fill(survey * check.factor());
            }
        }
        due
    }
}

/// The search's own choice loses nothing by definition, but a fall after it shows that the search
/// missed something.
fn suspicion(review: &Review, reviewed: &ReviewedMove) -> f32 {
    let [before, after] = [0, 1].map(|step| &review.positions[reviewed.position + step]);
    match (&before.analysis, &after.analysis) {
        (Some(from), Some(to)) if before.is_linked => Loss::across(from, to).size(),
        _ => reviewed.loss.size(),
    }
}
