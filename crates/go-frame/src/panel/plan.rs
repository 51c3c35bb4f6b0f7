//! Which panes the panel has, and how much room the tree gets.

use crate::frame::Frame;
use crate::table::Mode;

/// In a panel lower than this, one card takes the place of the tree.
const TALL: f32 = 600.0;

#[derive(Debug, Clone, Copy, Default)]
pub struct Plan {
    pub is_tall: bool,
    pub players: bool,
    /// The buttons for analysis, and the cards of analysis and of the explorer.
    pub study: bool,
    pub review: bool,
    pub slider: bool,
    pub tree_height: Option<f32>,
    pub welcome: bool,
    pub comment: bool,
}

impl Plan {
    pub fn new(frame: &Frame, height: f32, has_notices: bool) -> Self {
        let (document, is_tall) = (frame.table.document(), height >= TALL);
        let (has_moves, has_comment) =
            (document.line().len() > 1, !document.node().comment.is_empty());
        let is_go = document.game().rules().is_go();
        let base = Plan { is_tall, ..Plan::default() };
        let full = Plan {
            players: true,
            slider: has_moves,
            tree_height: has_moves.then_some(150.0),
            comment: true,
            ..base
        };
        match frame.table.mode() {
            Mode::Play if frame.table.is_unopened_problem() => {
                Plan { tree_height: None, study: frame.analysis.is_active(), ..full }
            }
            Mode::Problem(..) => {
                Plan { comment: has_comment && frame.table.lesson.is_none(), ..base }
            }
            Mode::Guess(_) | Mode::Drill(_) => Plan { players: true, ..base },
            Mode::Count(_) if is_tall => full,
            Mode::Count(_) => base,
            Mode::Edit(_) if is_tall => {
                Plan { players: false, study: frame.analysis.is_active(), ..full }
            }
            Mode::Edit(_) => Plan { comment: true, ..base },
            mode @ (Mode::Play | Mode::TryOut(_)) => {
                let is_playing = matches!(mode, Mode::Play);
                let review = is_playing && frame.review.shown.is_some() && !frame.review.is_hidden;
                let has_large_card = review || frame.library.is_exploring;
                let has_card = has_notices
                    || !is_playing
                    || document.is_finished()
                    || frame.analysis.is_active()
                    || frame.coach.offer.is_some();
                let is_blank = is_playing && !has_moves && !has_comment;
                let is_unused = is_blank
                    && frame.table.contest.is_none()
                    && document.position().grid().stones().next().is_none();
                let welcome = is_go && is_unused && !has_large_card && !frame.analysis.is_active();
                let tree_height = match (is_tall, has_large_card) {
                    (true, false) => Some(150.0),
                    (true, true) => Some(62.0),
                    (false, _) => (!has_large_card && (!has_card || !is_go)).then_some(62.0),
                };
                Plan {
                    players: is_tall || !has_large_card,
                    study: !welcome,
                    review,
                    tree_height: tree_height.filter(|_| has_moves),
                    welcome,
                    comment: has_comment
                        || !is_blank && (is_tall || is_go && !has_large_card && !has_card),
                    ..full
                }
            }
        }
    }
}
