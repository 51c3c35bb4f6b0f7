//! Black's forbidden moves in Renju.

use crate::row::{DIRECTIONS, Run};
use crate::{Color, Grid, Point};

/// A move that Renju forbids to Black. A move that makes exactly five is never forbidden.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Forbidden {
    /// Six or more in a row.
    #[error("Black may not make six or more in a row")]
    Overline,
    /// Two fours at once. A four is one stone short of five.
    #[error("Black may not make two fours at once")]
    DoubleFour,
    /// Two threes at once. A three is one legal move short of a four that is open at both ends.
    #[error("Black may not make two threes at once")]
    DoubleThree,
}

/// Why Black may not play on an empty point. The grid is left as it was.
pub(crate) fn forbidden(grid: &mut Grid, point: Point) -> Option<Forbidden> {
    with_stone(grid, point, |grid| {
        let lengths = DIRECTIONS.map(|direction| Run::through(grid, point, direction).length);
        if lengths.contains(&5) {
            return None;
        }
        if lengths.iter().any(|&length| length > 5) {
            return Some(Forbidden::Overline);
        }
        // A straight four has two ways to five, but is one four.
        let fours = |i: usize| {
            ways_to_five(grid, point, DIRECTIONS[i]).min(if lengths[i] == 4 { 1 } else { 2 })
        };
        if (0..4).map(fours).sum::<usize>() >= 2 {
            return Some(Forbidden::DoubleFour);
        }
        // The recursion is dear, so it is spared where there are not two threes even to look at.
        let extensions = DIRECTIONS.map(|direction| ways_to_straight_four(grid, point, direction));
        if extensions.iter().filter(|points| !points.is_empty()).count() < 2 {
            return None;
        }
        let is_real = |points: &&Vec<Point>| {
            points.iter().any(|&extra| !makes_five(grid, extra) && forbidden(grid, extra).is_none())
        };
        (extensions.iter().filter(is_real).count() >= 2).then_some(Forbidden::DoubleThree)
    })
}

fn with_stone<T>(grid: &mut Grid, point: Point, look: impl FnOnce(&mut Grid) -> T) -> T {
    grid.set(point, Some(Color::Black));
    let seen = look(grid);
    grid.set(point, None);
    seen
}

fn makes_five(grid: &mut Grid, point: Point) -> bool {
    with_stone(grid, point, |grid| {
        DIRECTIONS.iter().any(|&direction| Run::through(grid, point, direction).length == 5)
    })
}

/// The empty ends of the run through a point at which one more stone passes a test.
fn ends_where(
    grid: &mut Grid,
    point: Point,
    direction: (i8, i8),
    test: impl Fn(&mut Grid, usize) -> bool,
) -> Vec<Point> {
    let ends = Run::through(grid, point, direction).beyond.into_iter().flatten();
    let passes = |&end: &Point| {
        grid.get(end).is_none()
            && with_stone(grid, end, |grid| {
                let length = Run::through(grid, point, direction).length;
                test(grid, length)
            })
    };
    ends.filter(passes).collect()
}

fn ways_to_five(grid: &mut Grid, point: Point, direction: (i8, i8)) -> usize {
    ends_where(grid, point, direction, |_, length| length == 5).len()
}

fn ways_to_straight_four(grid: &mut Grid, point: Point, direction: (i8, i8)) -> Vec<Point> {
    ends_where(grid, point, direction, |grid, length| {
        length == 4 && ways_to_five(grid, point, direction) == 2
    })
}
