//! What to play next against the computer.

use go_doc::{Color, Margin, Outcome, Size};

use crate::TOP_LEVEL;

/// Margins, as shares of the board.
const CLOSE: f64 = 1.0 / 16.0;
const WIDE: f64 = 0.25;
const VERY_WIDE: f64 = 0.6;

/// The terms of a game of Go between a person and the computer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Challenge {
    pub level: u8,
    pub person: Color,
    /// Black's stones; none in an even game.
    pub handicap: u32,
}

impl Challenge {
    /// Harder after a win and easier after a loss, unless that was close. A wide margin is worth
    /// up to three steps.
    #[must_use]
    pub fn after(self, outcome: Outcome, size: Size) -> Self {
        let Outcome::Win(winner, margin) = outcome else { return self };
        let has_won = winner == self.person;
        let steps = match margin {
            Margin::Points(points) => match points / size.area() as f64 {
                ..=CLOSE if !has_won => 0,
                ..WIDE => 1,
                WIDE..VERY_WIDE => 2,
                _ => 3,
            },
            _ => 1,
        };
        (0..steps).fold(self, |challenge, _| challenge.step(has_won, size))
    }

    fn step(self, is_harder: bool, size: Size) -> Self {
        let most = go_doc::max_fixed_handicap(size);
        // Stones in the person's favour, where one stone is no handicap and is stepped over.
        let stones = if self.handicap < 2 { 0 } else { self.handicap as i32 - 1 };
        let stones = if self.person == Color::Black { stones } else { -stones };
        let (level, stones) = match is_harder {
            true if stones > 0 || self.level >= TOP_LEVEL => (self.level, stones - 1),
            true => (self.level + 1, stones),
            false if stones < 0 || self.level <= 1 => (self.level, stones + 1),
            false => (self.level - 1, stones),
        };
        match (stones, stones.unsigned_abs() + 1) {
            (0, _) => Self { level, handicap: 0, ..self },
            (_, handicap) if handicap > most => Self { level, ..self },
            (_, handicap) => Self {
                level,
                person: if stones > 0 { Color::Black } else { Color::White },
                handicap,
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Color::{Black, White};

    #[test]
    fn levels_come_first_and_stones_at_either_end() {
        let next = |(level, person, handicap), winner, points| {
            let outcome = Outcome::Win(winner, Margin::Points(points));
            let next = Challenge { level, person, handicap }.after(outcome, Size::NINE);
            (next.level, next.person, next.handicap)
        };
        assert_eq!(next((3, Black, 0), Black, 0.5), (4, Black, 0));
        assert_eq!(next((3, Black, 0), White, 2.5), (3, Black, 0));
        assert_eq!(next((3, White, 0), Black, 15.0), (2, White, 0));
        assert_eq!(next((1, White, 0), Black, 15.0), (1, Black, 2));
        assert_eq!(next((1, Black, 2), Black, 15.0), (1, Black, 0));
        assert_eq!(next((10, Black, 0), Black, 3.0), (10, White, 2));
        assert_eq!(next((3, Black, 0), Black, 30.0), (5, Black, 0));
        assert_eq!(next((1, Black, 3), Black, 60.0), (2, Black, 0));
        assert_eq!(next((2, Black, 0), White, 60.0), (1, Black, 3));
        assert_eq!(next((1, Black, 9), White, 15.0), (1, Black, 9));
    }
}
