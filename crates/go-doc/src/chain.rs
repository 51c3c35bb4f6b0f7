//! Chains and their liberties.

use crate::grid::PointSet;
use crate::{Color, Grid, Point};

/// Stones of one colour that are joined along the lines.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Chain {
    /// The colour of its stones.
    pub color: Color,
    /// Its stones, each once.
    pub stones: Vec<Point>,
    /// The empty points next to it, each once.
    pub liberties: Vec<Point>,
}

impl Grid {
    /// Every chain on the board, in the order of their first stones.
    ///
    /// ```
    /// use go_doc::{Color, Grid, Point, Size};
    ///
    /// let mut grid = Grid::new(Size::NINE);
    /// grid.set(Point::new(0, 0), Some(Color::Black));
    /// grid.set(Point::new(1, 0), Some(Color::White));
    /// assert_eq!(grid.chains()[0].liberties, [Point::new(0, 1)]);
    /// ```
    pub fn chains(&self) -> Vec<Chain> {
        let mut seen = PointSet::default();
        let mut chains = vec![];
        for (point, color) in self.stones() {
            if !seen.contains(point) {
                chains.push(self.chain_from(point, color, &mut seen));
            }
        }
        chains
    }

    fn chain_from(&self, start: Point, color: Color, seen: &mut PointSet) -> Chain {
        let mut chain = Chain { color, stones: vec![], liberties: vec![] };
        let mut frontier = vec![start];
        seen.insert(start);
        while let Some(stone) = frontier.pop() {
            chain.stones.push(stone);
            for point in self.size().neighbours(stone) {
                match self.get(point) {
                    None => chain.liberties.push(point),
                    Some(own) if own == color && !seen.contains(point) => {
                        seen.insert(point);
                        frontier.push(point);
                    }
                    Some(_) => {}
                }
            }
        }
        chain.liberties.sort_unstable();
        chain.liberties.dedup();
        chain
    }
}
