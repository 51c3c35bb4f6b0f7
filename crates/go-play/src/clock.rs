//! One side's clock. It is told how long a move took, and never looks at the time itself.

use std::time::Duration;

use go_doc::{Color, Field, GameInfo, Property};
use serde::{Deserialize, Serialize};

/// All times are in seconds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum TimeControl {
    Absolute {
        main: u32,
    },
    /// Each move adds to the time.
    Fischer {
        main: u32,
        increment: u32,
    },
    /// A move made within a period uses none of them up.
    ByoYomi {
        main: u32,
        period: u32,
        periods: u32,
    },
    /// So many moves in each period.
    Canadian {
        main: u32,
        period: u32,
        moves: u32,
    },
}

impl TimeControl {
    pub fn main(self) -> u32 {
        let (Self::Absolute { main }
        | Self::Fischer { main, .. }
        | Self::ByoYomi { main, .. }
        | Self::Canadian { main, .. }) = self;
        main
    }

    pub fn record_in(self, info: &mut GameInfo) {
        info.set(Field::Time, self.main().to_string());
        if let Some(overtime) = self.overtime() {
            info.set(Field::Overtime, overtime);
        }
    }

    /// As SGF's `OT` usually spells it.
    pub fn overtime(self) -> Option<String> {
        match self {
            Self::Absolute { .. } => None,
            Self::Fischer { increment, .. } => Some(format!("{increment} fischer")),
            Self::ByoYomi { period, periods, .. } => Some(format!("{periods}x{period} byo-yomi")),
            Self::Canadian { period, moves, .. } => Some(format!("{moves}/{period} Canadian")),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    control: TimeControl,
    /// Milliseconds left of the main time or, in overtime, of the period.
    left: u64,
    /// In overtime: the periods left, this one included, or the moves still to make in it.
    overtime: Option<u32>,
}

fn milliseconds(seconds: u32) -> u64 {
    u64::from(seconds) * 1000
}

/// How many more moves a side of a game of Go should keep time for.
pub(crate) fn moves_for_empty_points(points: usize) -> u32 {
    20 + points as u32 / 3
}

impl Clock {
    /// A clock as a GTP controller reports it: `moves` is zero in main time.
    pub(crate) fn reported(control: TimeControl, left: Duration, moves: u32) -> Self {
        let clock = Self {
            control,
            left: left.as_millis() as u64,
            overtime: Some(moves).filter(|&n| n > 0),
        };
        clock.after(Duration::ZERO)
    }

    pub fn new(control: TimeControl) -> Self {
        Self { control, left: milliseconds(control.main()), overtime: None }.after(Duration::ZERO)
    }

    /// The clock when so much more time has gone by without a move.
    #[must_use]
    pub fn after(mut self, elapsed: Duration) -> Self {
        let mut elapsed = elapsed.as_millis() as u64;
        while elapsed >= self.left {
            elapsed -= self.left;
            (self.left, self.overtime) = match (self.control, self.overtime) {
                (TimeControl::ByoYomi { period, periods: count @ 1.., .. }, None)
                | (TimeControl::Canadian { period, moves: count @ 1.., .. }, None) => {
                    (milliseconds(period), Some(count))
                }
                (TimeControl::ByoYomi { period, .. }, Some(periods @ 2..)) => {
                    (milliseconds(period), Some(periods - 1))
                }
                _ => return Self { left: 0, ..self },
            };
        }
        Self { left: self.left - elapsed, ..self }
    }

    /// The clock once its side has moved.
    #[must_use]
    pub fn pressed(self) -> Self {
        let (left, overtime) = match (self.control, self.overtime) {
            _ if self.has_run_out() => return self,
            (TimeControl::Fischer { increment, .. }, _) => {
                (self.left.saturating_add(milliseconds(increment)), None)
            }
            (TimeControl::ByoYomi { period, .. }, periods @ Some(_)) => {
                (milliseconds(period), periods)
            }
            (TimeControl::Canadian { .. }, Some(moves @ 2..)) => (self.left, Some(moves - 1)),
            (TimeControl::Canadian { period, moves, .. }, Some(_)) => {
                (milliseconds(period), Some(moves))
            }
            _ => return self,
        };
        Self { left, overtime, ..self }
    }

    /// The clock of a side that plays on after losing on time. It has half a minute at least, or
    /// all that it began with if that is less.
    #[must_use]
    pub fn revived(self) -> Self {
        const GRACE: u64 = 30_000;
        let least = match (self.control, self.overtime) {
            (
                TimeControl::ByoYomi { period, .. } | TimeControl::Canadian { period, .. },
                Some(_),
            ) => milliseconds(period),
            _ => Self::new(self.control).left.min(GRACE),
        };
        Self { left: self.left.max(least), ..self }
    }

    pub fn has_run_out(self) -> bool {
        self.left == 0
    }

    /// What the face shows.
    pub fn left(self) -> Duration {
        Duration::from_millis(self.left)
    }

    pub fn overtime(self) -> Option<u32> {
        self.overtime
    }

    /// As SGF records it on a side's move: the seconds left and, in overtime, the periods or moves.
    pub fn properties(self, side: Color) -> Vec<Property> {
        let (time, overtime) = if side == Color::Black { ("BL", "OB") } else { ("WL", "OW") };
        let property =
            |name: &str, value: String| Property { name: name.into(), values: vec![value] };
        let mut properties = vec![property(time, ((self.left / 100) as f64 / 10.0).to_string())];
        properties.extend(self.overtime.map(|count| property(overtime, count.to_string())));
        properties
    }

    pub fn control(self) -> TimeControl {
        self.control
    }

    /// Whether ten seconds or less remain before the game or a period is lost. Of a short period,
    /// only the second half is low.
    pub fn is_low(self) -> bool {
        match (self.control, self.overtime) {
            (TimeControl::ByoYomi { .. } | TimeControl::Canadian { .. }, None) => false,
            (TimeControl::ByoYomi { period, .. }, _) => {
                self.left <= (milliseconds(period) / 2).min(10_000)
            }
            _ => self.left <= 10_000,
        }
    }

    /// What a computer may spend on this move, with time in hand for so many more.
    pub fn budget(self, moves_to_come: u32) -> Duration {
        let even_share = self.left / u64::from(moves_to_come.max(2));
        let share = match (self.control, self.overtime) {
            (TimeControl::Fischer { increment, .. }, _) => {
                (even_share + milliseconds(increment) * 3 / 4).min(self.left / 2)
            }
            (TimeControl::ByoYomi { period, .. }, None) => even_share + milliseconds(period) / 2,
            (TimeControl::ByoYomi { .. }, _) => self.left * 2 / 3,
            (TimeControl::Canadian { .. }, Some(moves)) => {
                self.left * 2 / 3 / u64::from(moves.max(1))
            }
            (TimeControl::Canadian { period, moves, .. }, None) => {
                even_share + milliseconds(period) / 2 / u64::from(moves.max(1))
            }
            _ => even_share,
        };
        Duration::from_millis(share)
    }
}
