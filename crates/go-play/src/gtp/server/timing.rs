//! What the controller has said about time, and so how long a move may take.

use std::time::Duration;

use go_doc::{ByColor, Color};

use crate::local_match::{LONGEST_TIME, USUAL_TIME};
use crate::{Clock, TimeControl};

/// Kept back from each move's share of a clock, for the way to the controller.
const LAG: Duration = Duration::from_millis(30);

#[derive(Debug, Clone, Copy, Default)]
pub struct Timing {
    /// The main time, the period and its moves, once `time_settings` has given them.
    settings: Option<(Duration, Duration, u32)>,
    system: System,
    clocks: ByColor<Option<Clock>>,
}

#[derive(Debug, Clone, Copy, Default)]
enum System {
    /// GTP's own, which absolute time is a case of.
    #[default]
    Canadian,
    /// A period for each move. `time_left` counts periods, which Igo keeps in reserve.
    ByoYomi,
    Fischer {
        increment: Duration,
        most_left: Duration,
        longest_move: Duration,
    },
}

impl Timing {
    pub fn new(main: Duration, period: Duration, moves: u32) -> Self {
        Self { settings: Some((main, period, moves)), ..Self::default() }.restarted()
    }

    pub fn byo_yomi(main: Duration, period: Duration) -> Self {
        Self { system: System::ByoYomi, ..Self::new(main, period, 1) }
    }

    pub fn fischer(
        main: Duration,
        increment: Duration,
        most_left: Duration,
        longest_move: Duration,
    ) -> Self {
        let system = System::Fischer { increment, most_left, longest_move };
        Self { system, ..Self::new(main, Duration::ZERO, 0) }.restarted()
    }

    /// For a new game.
    pub fn restarted(mut self) -> Self {
        self.clocks = ByColor::default();
        if let Some((main, ..)) = self.settings {
            Color::BOTH.into_iter().for_each(|side| self.report(side, main, 0));
        }
        self
    }

    /// Sets a clock. `moves` is zero in main time. Without settings, what is left is all there is.
    pub fn report(&mut self, side: Color, left: Duration, moves: u32) {
        let moves = match self.system {
            System::Canadian => moves,
            System::ByoYomi => moves.min(1),
            System::Fischer { increment, most_left, .. } => {
                let control =
                    TimeControl::Fischer { main: 0, increment: increment.as_secs() as u32 };
                self.clocks[side] = Some(Clock::reported(control, left.min(most_left), 0));
                return;
            }
        };
        let (main, period, per_period) =
            self.settings.unwrap_or((Duration::MAX, Duration::ZERO, 0));
        let is_unlimited = if period.is_zero() { main.is_zero() } else { per_period == 0 };
        let (left, moves) = match (left.is_zero(), moves) {
            (true, 0) if !period.is_zero() => (period, per_period),
            _ => (left, moves),
        };
        let period = period.as_secs() as u32;
        let control = TimeControl::Canadian { main: 0, period, moves: per_period };
        self.clocks[side] = (!is_unlimited).then(|| Clock::reported(control, left, moves));
    }

    pub fn share(&self, side: Color, moves_to_come: u32) -> Duration {
        let Some(clock) = self.clocks[side] else { return USUAL_TIME };
        let mut budget = clock.budget(moves_to_come);
        if let System::Fischer { longest_move, .. } = self.system {
            budget = budget.min(longest_move / 4 * 3);
        }
        budget.saturating_sub(LAG).min(LONGEST_TIME)
    }

    /// A controller that lets play go on after the time has run out has started a new period.
    pub fn press(&mut self, side: Color, spent: Duration) {
        let Some(clock) = self.clocks[side].map(|clock| clock.after(spent)) else { return };
        if let System::Fischer { increment, .. } = self.system {
            return self.report(side, clock.left() + increment, 0);
        }
        self.clocks[side] = Some(clock.pressed());
        if self.settings.is_some() && (clock.has_run_out() || clock.overtime() == Some(1)) {
            self.report(side, Duration::ZERO, 0);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    fn milliseconds(timing: Timing) -> u128 {
        timing.share(Color::Black, 50).as_millis()
    }

    #[test]
    fn a_period_keeps_its_fraction_and_comes_back_after_an_overrun() {
        let mut timing = Timing::new(Duration::ZERO, SECOND * 6 / 10, 1);
        for spent in [SECOND / 10, SECOND, SECOND / 10] {
            assert_eq!(milliseconds(timing), 370);
            timing.press(Color::Black, spent);
        }
    }

    #[test]
    fn byo_yomi_counts_periods_and_fischer_has_its_caps() {
        let mut timing = Timing::byo_yomi(Duration::ZERO, SECOND * 3);
        timing.report(Color::Black, SECOND * 3, 5);
        assert_eq!(milliseconds(timing), 1970);

        let fischer =
            |most_left, longest| Timing::fischer(SECOND * 50, SECOND * 4, most_left, longest);
        assert_eq!(milliseconds(fischer(Duration::MAX, Duration::MAX)), 3970);
        assert_eq!(milliseconds(fischer(SECOND * 2, Duration::MAX)), 970);
        assert_eq!(milliseconds(fischer(Duration::MAX, SECOND)), 720);
    }

    #[test]
    fn a_report_does_not_outlast_its_game_or_overrule_no_limit() {
        let mut timing = Timing::default();
        timing.report(Color::Black, SECOND * 5, 0);
        assert_eq!((milliseconds(timing), milliseconds(timing.restarted())), (70, 3000));
        timing = Timing::new(Duration::ZERO, SECOND, 0);
        timing.report(Color::Black, Duration::ZERO, 0);
        assert_eq!(milliseconds(timing), 3000);
    }
}
