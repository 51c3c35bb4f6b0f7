//! Black's forbidden points, from the shapes.

use go_doc::Color;

use super::Board;
use crate::cells::Cell;
use crate::shape::{Shape, Threat, stone};

impl Board<'_> {
    /// Whether the side to move may not play on an empty point.
    pub fn is_forbidden(&mut self, cell: Cell) -> bool {
        self.tables.is_restricted(self.turn) && self.is_foul(cell)
    }

    fn is_foul(&mut self, cell: Cell) -> bool {
        if self.threat(cell, Color::Black) != Threat::Suspect {
            return false;
        }
        let shapes = self.cross(cell, Color::Black).shapes();
        if shapes.contains(&Shape::Foul)
            || shapes.iter().filter(|&&shape| shape >= Shape::Four).count() > 1
        {
            return true;
        }
        self.place(cell, Color::Black);
        let is_three =
            |&direction: &usize| matches!(shapes[direction], Shape::OpenThree | Shape::WideThree);
        let real = (0..4)
            .filter(is_three)
            .filter(|&direction| self.is_real_three(cell, direction))
            .count();
        self.lift();
        real > 1
    }

    fn is_real_three(&mut self, cell: Cell, direction: usize) -> bool {
        [-1, 1].into_iter().any(|sign| {
            let line = (1..5).map(|steps| cell.along(direction, sign * steps));
            let end = line
                .into_iter()
                .find(|end| self.spots[end.index()].content != stone(Color::Black) as u8);
            end.is_some_and(|end| {
                self.is_empty(end)
                    && self.cross(end, Color::Black).shape(direction) == Shape::OpenFour
                    && self.threat(end, Color::Black) != Threat::Five
                    && !self.is_foul(end)
            })
        })
    }
}
