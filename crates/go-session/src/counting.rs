//! The count, and whose word on the dead stones holds.

use go_doc::{Count, Document, GameId, Grid, Mark, NodeId, Point};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum MarkedBy {
    /// The engine has been asked.
    Nobody,
    Engine,
    Record,
    Hand,
}

pub struct Counting {
    pub count: Count,
    /// The groups that the engine finds would live or die by who plays first.
    pub unsettled: Vec<Vec<Point>>,
    pub(crate) marked_by: MarkedBy,
    game: GameId,
    node: NodeId,
}

/// The dead stones of a count, kept so that they are still marked on coming back to it.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct DeadStones {
    pub game: GameId,
    pub node: NodeId,
    pub grid: Grid,
    pub points: Vec<Point>,
    pub unsettled: Vec<Vec<Point>>,
    pub marked_by: MarkedBy,
}

impl Counting {
    pub(crate) fn new(record: &Document, earlier: Option<&DeadStones>) -> Self {
        let position = record.position();
        let marks = &record.node().marks;
        let mut count = Count::under(position, &record.tree().conditions());
        let mut unsettled = vec![];
        let marked_by = match earlier {
            Some(earlier) if earlier.grid == *position.grid() => {
                count.set_dead(earlier.points.iter().copied());
                unsettled.clone_from(&earlier.unsettled);
                earlier.marked_by
            }
            _ if marks.iter().any(|(_, mark)| matches!(mark, Mark::Territory(_))) => {
                let taken = position.grid().stones().filter(|&(point, color)| {
                    marks.contains(&(point, Mark::Territory(color.opponent())))
                });
                count.set_dead(taken.map(|(point, _)| point));
                MarkedBy::Record
            }
            _ => MarkedBy::Nobody,
        };
        Self { count, unsettled, marked_by, game: record.game_id(), node: record.cursor() }
    }

    pub(crate) fn toggle(&mut self, point: Point) {
        if self.count.position().grid().get(point).is_some() {
            self.count.toggle(point);
            self.marked_by = MarkedBy::Hand;
        }
    }

    pub(crate) fn suggest(&mut self, dead: Vec<Point>, unsettled: Vec<Vec<Point>>) {
        self.unsettled = unsettled;
        self.count.set_dead(dead);
        self.marked_by = MarkedBy::Engine;
    }

    /// Counting is slow enough to be worth skipping when nothing has changed.
    pub(crate) fn set_dead(&mut self, dead: &[Point]) {
        let mut stones = self.count.position().grid().stones();
        let differs = stones.any(|(point, _)| self.count.is_dead(point) != dead.contains(&point));
        drop(stones);
        if differs {
            self.count.set_dead(dead.iter().copied());
        }
    }

    /// The dead stones as they would be after a click.
    pub(crate) fn toggled(&self, point: Point) -> Option<Vec<Point>> {
        self.count.position().grid().get(point)?;
        let mut count = self.count.clone();
        count.toggle(point);
        Some(dead_points(&count))
    }

    /// Whether this is still the count of the position at the cursor.
    pub(crate) fn fits(&self, record: &Document) -> bool {
        self.game == record.game_id() && self.count.position() == record.position()
    }

    pub(crate) fn dead_stones(&self) -> DeadStones {
        let grid = self.count.position().grid().clone();
        let points = dead_points(&self.count);
        let unsettled = self.unsettled.clone();
        DeadStones {
            game: self.game,
            node: self.node,
            grid,
            points,
            unsettled,
            marked_by: self.marked_by,
        }
    }
}

fn dead_points(count: &Count) -> Vec<Point> {
    let stones = count.position().grid().stones().map(|(point, _)| point);
    stones.filter(|&point| count.is_dead(point)).collect()
}
