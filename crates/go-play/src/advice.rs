//! What to play next against the computer.

use go_doc::{Color, Margin, Outcome, Size};

use crate::TOP_LEVEL;

/// The terms of a game of Go between a person and the computer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Challenge {
    pub level: u8,
    pub person: Color,
    /// Black's stones; none in an even game.
    pub handicap: u32,
}

impl Challenge {
    /// A step harder after a win and a step easier after a loss, unless the game was close.
    #[must_use]
    pub fn after(self, outcome: Outcome, size: Size) -> Self {
        let Outcome::Win(winner, margin) = outcome else { return self };
        let is_close =
            matches!(margin, Margin::Points(points) if points <= size.area() as f64 / 16.0);
        let most = go_doc::max_fixed_handicap(size);
        // Stones in the person's favour, where one stone is no handicap and is stepped over.
        let stones = if self.handicap < 2 { 0 } else { self.handicap as i32 - 1 };
        let stones = if self.person == Color::Black { stones } else { -stones };
        let (level, stones) = match winner == self.person {
            false if is_close => return self,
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
        assert_eq!(next((3, White, 0), Black, 30.0), (2, White, 0));
        assert_eq!(next((1, White, 0), Black, 30.0), (1, Black, 2));
        assert_eq!(next((1, Black, 2), Black, 30.0), (1, Black, 0));
        assert_eq!(next((10, Black, 0), Black, 3.0), (10, White, 2));
        assert_eq!(next((1, Black, 9), White, 30.0), (1, Black, 9));
    }
}
