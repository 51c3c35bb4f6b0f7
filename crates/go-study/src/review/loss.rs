//! What a move costs, and the figures of a position that it is measured between.

use go_doc::Color;
use go_play::{Analysis, Candidate};
use go_text::{Locale, Phrase};

/// A search's mean includes the poor moves that it tried, and its best move is partly luck. A
/// position's figure takes this share from the best move.
const BEST_MOVES_SHARE: f32 = 0.25;
/// What a whole win is worth where an engine gives no points.
pub(super) const POINTS_OF_A_WIN: f32 = 30.0;

/// Black's prospects in a position.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Standing {
    pub win_rate: f32,
    pub lead: Option<f32>,
}

impl Standing {
    pub fn of(analysis: &Analysis) -> Self {
        Self { win_rate: analysis.win_rate_of(Color::Black), lead: analysis.lead_of(Color::Black) }
    }
}

/// What a move cost its player.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Loss {
    /// `None` from an engine that does not count points.
    pub points: Option<f32>,
    pub win_rate: f32,
}

impl Loss {
    /// The fall in the mover's figures from one position to the next.
    pub fn across(before: &Analysis, after: &Analysis) -> Self {
        Self::fall(
            (before.win_rate, before.lead),
            (after.win_rate_of(before.turn), after.lead_of(before.turn)),
        )
    }

    /// What one candidate gives up beside another.
    pub fn beside(best: &Candidate, other: &Candidate) -> Self {
        Self::fall((best.win_rate, best.lead), (other.win_rate, other.lead))
    }

    fn fall(from: (f32, Option<f32>), to: (f32, Option<f32>)) -> Self {
        let points = from.1.zip(to.1).map(|(from, to)| (from - to).max(0.0));
        Self { points, win_rate: (from.0 - to.0).max(0.0) }
    }

    /// In points, or a stand-in for them.
    pub fn size(self) -> f32 {
        self.points.unwrap_or(self.win_rate * POINTS_OF_A_WIN)
    }

    pub fn phrase(self, locale: Locale) -> String {
        match self.points {
            Some(points) => locale.say(Phrase::PointsLost { loss: &format!("{points:.1}") }),
            None => locale
                .say(Phrase::WinRateLost { percent: &format!("{:.0}", self.win_rate * 100.0) }),
        }
    }
}

/// Gives an analysis the figures that the graph, the losses and Try again all use.
pub(crate) fn settled(analysis: Analysis) -> Analysis {
    towards_best_move(analysis, BEST_MOVES_SHARE)
}

pub(super) fn towards_best_move(mut analysis: Analysis, share: f32) -> Analysis {
    analysis.ownership = vec![];
    let Some(best) = analysis.best().filter(|best| best.visits > 0).cloned() else {
        return analysis;
    };
    let blend = |mean: f32, best: f32| best + (1.0 - share) * (mean - best);
    analysis.win_rate = blend(analysis.win_rate, best.win_rate);
    analysis.lead = best.lead.map(|best| blend(analysis.lead.unwrap_or(best), best));
    analysis
}
