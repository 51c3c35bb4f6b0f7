//! Which moves are worth a look, and how likely each is to be the best.

use crate::board::Board;
use crate::cells::{Cell, CellSet};
use crate::shape::{Shape, Threat};
use crate::weights::{COUNTER, NEAR, distance_term};

/// What the side to move is faced with.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Situation {
    /// It wins by this move, in this many plies.
    Wins(Cell, i32),
    /// The opponent threatens five at this point.
    Four(Cell),
    /// The opponent threatens an unstoppable four at this point.
    Three(Cell),
    Quiet,
}

impl Board<'_> {
    pub fn situation(&self) -> Situation {
        let (own, other) = (self.turn, self.turn.opponent());
        let unstoppable = |color| {
            self.has(color, Threat::Unstoppable)
                .then(|| self.find(color, Threat::Unstoppable))
                .flatten()
        };
        (self.five(own).map(|cell| Situation::Wins(cell, 1)))
            .or_else(|| self.five(other).map(Situation::Four))
            .or_else(|| unstoppable(own).map(|cell| Situation::Wins(cell, 3)))
            .or_else(|| unstoppable(other).map(Situation::Three))
            .unwrap_or(Situation::Quiet)
    }

    /// Every move that does not lose at once to the threat, and perhaps some that do.
    pub fn options(&self, situation: Situation) -> CellSet {
        let other = self.turn.opponent();
        let is_caro = self.tables.rules.is_caro();
        let mut options = CellSet::default();
        let (cell, shape) = match situation {
            Situation::Quiet => return self.candidates(),
            Situation::Wins(cell, _) => (cell, None),
            Situation::Four(cell) => (cell, is_caro.then_some(Shape::Five)),
            Situation::Three(cell) => {
                options = self.fours(self.turn);
                (cell, Some(Shape::Four))
            }
        };
        options.insert(cell);
        let Some(shape) = shape else { return options };
        // A point that spoils the threat would itself make a four on that line. In Caro a stone
        // just past either end spoils it too.
        for direction in
            (0..4).filter(|&direction| self.cross(cell, other).shape(direction) >= shape)
        {
            for point in (-5..=5)
                .map(|steps| cell.along(direction, steps))
                .filter(|&point| self.is_empty(point))
            {
                let made = self.cross(point, other).shape(direction);
                if is_caro || made >= Shape::Four || made == Shape::Foul {
                    options.insert(point);
                }
            }
        }
        options
    }

    /// The policy's weights for a move, other than those of its shapes.
    pub fn context_terms(
        &self,
        situation: Situation,
    ) -> impl Fn(Cell) -> ([usize; 2], Option<usize>) {
        let last = [self.recent(1), self.recent(0)];
        let is_defending = matches!(situation, Situation::Three(_));
        move |cell| {
            let near = |side: usize| NEAR[side] + distance_term(cell.distance(last[side]));
            let near = [near(0), near(1)];
            (
                near,
                (is_defending && self.threat(cell, self.turn) >= Threat::Four).then_some(COUNTER),
            )
        }
    }

    /// Adds the options to a list, each with its policy.
    pub fn rate(&self, situation: Situation, list: &mut Vec<(i32, Cell)>) {
        let (weights, context) = (&self.tables.weights, self.context_terms(situation));
        list.extend(self.options(situation).iter().map(|cell| {
            let shapes =
                self.policy(cell, self.turn)[0] + self.policy(cell, self.turn.opponent())[1];
            let ([own, other], counter) = context(cell);
            (
                i32::from(shapes)
                    + weights[own]
                    + weights[other]
                    + counter.map_or(0, |term| weights[term]),
                cell,
            )
        }));
    }
}
