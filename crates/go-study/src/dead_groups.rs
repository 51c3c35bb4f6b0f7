//! Why the stones that a count takes off are dead, as a beginner can see it.

use go_doc::{Color, Count, Point};
use go_nn::{Board, Spot, Spots};

const LARGEST_EYE: usize = 7;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    NoEye,
    OneEye,
    /// It surrounds two spaces or more, but they are not two real eyes.
    FalseEye,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct DeadGroup {
    pub color: Color,
    pub stones: Vec<Point>,
    pub cause: Cause,
}

/// The largest first. The board must be no larger than 19x19.
pub fn dead_groups(count: &Count) -> Vec<DeadGroup> {
    let board = Board::new(count.position().grid(), None);
    let mut groups = vec![];
    for color in Color::BOTH {
        let is_dead = |spot: &Spot| spot.point().is_some_and(|point| count.is_dead(point));
        let dead: Spots = board.stones(color).iter().filter(is_dead).collect();
        for area in (dead | board.liberties(dead)).parts() {
            let stones = area & dead;
            let rooms =
                (board.points() - stones).parts().filter(|room| room.around().meets(stones));
            // A room that holds only a few of the opponent's stones is an eye all the same.
            let is_eye = |room: &Spots| room.len() <= LARGEST_EYE && room.meets(board.empty());
            let cause = match rooms.filter(is_eye).count() {
                0 => Cause::NoEye,
                1 => Cause::OneEye,
                _ => Cause::FalseEye,
            };
            groups.push(DeadGroup {
                color,
                stones: stones.iter().filter_map(Spot::point).collect(),
                cause,
            });
        }
    }
    groups.sort_by_key(|group| std::cmp::Reverse(group.stones.len()));
    groups
}
