//! Finds seki in a position whose dead stones the players have agreed on.
//!
//! The Japanese rules call any living group next to a neutral point a seki, but players seldom
//! fill every neutral point. So the test here is the reason behind that rule: a group that lives
//! without two eyes, and shares a liberty with an opposing group that does the same.

use crate::regions::{Regions, reach};
use crate::{Color, Grid, Point};

/// A space this large always has room for two eyes.
const ROOMY: usize = 7;

/// For each region of the board without its dead stones, whether it is part of a seki.
/// `played` is the board with the dead stones still on it.
pub(crate) fn find(regions: &Regions<'_>, played: &Grid) -> Vec<bool> {
    let count = regions.all.len();
    let mut groups: Vec<Vec<usize>> = vec![];
    let mut grouped = vec![false; count];
    for chain in (0..count).filter(|&region| regions.all[region].stone.is_some()) {
        if !grouped[chain] {
            let group = reach(chain, |region| links(regions, region));
            group.iter().for_each(|&region| grouped[region] = true);
            groups.push(group);
        }
    }
    groups.retain(|group| group.iter().map(|&r| eyes(regions, r, played)).sum::<u32>() < 2);

    let mut eyeless = vec![false; count];
    groups.iter().flatten().for_each(|&region| eyeless[region] = true);
    let faces_eyeless_opponent = |chain: usize| {
        let opponent = regions.all[chain].stone.map(Color::opponent);
        across_liberties(regions, chain).any(|r| eyeless[r] && regions.all[r].stone == opponent)
    };
    let mut seki = vec![false; count];
    for group in groups.iter().filter(|group| group.iter().any(|&r| faces_eyeless_opponent(r))) {
        group.iter().for_each(|&region| seki[region] = true);
    }
    seki
}

/// The chains that share a liberty with a chain. Nothing, for a space.
fn across_liberties<'a>(
    regions: &'a Regions<'_>,
    chain: usize,
) -> impl Iterator<Item = usize> + 'a {
    let (grid, size) = (regions.grid, regions.grid.size());
    let stones = regions.all[chain].points.iter().filter(|&&point| grid.get(point).is_some());
    stones
        .flat_map(move |&stone| size.neighbours(stone).filter(|&p| grid.get(p).is_none()))
        .flat_map(move |liberty| size.neighbours(liberty).filter(|&p| grid.get(p).is_some()))
        .map(|point| regions.at(point))
}

/// A group is joined through its own spaces, and wherever one stone would connect two chains.
fn links(regions: &Regions<'_>, region: usize) -> Vec<usize> {
    let owner = regions.owner(region);
    let friends = across_liberties(regions, region).filter(|&r| regions.all[r].stone == owner);
    regions.allies(region).chain(friends).collect()
}

/// How many eyes the owner of a space can count on: 0, 1 or 2.
fn eyes(regions: &Regions<'_>, region: usize, played: &Grid) -> u32 {
    let (space, size) = (&regions.all[region], played.size());
    let Some(owner) = regions.owner(region).filter(|_| space.stone.is_none()) else { return 0 };
    let open: Vec<Point> =
        space.points.iter().copied().filter(|&p| played.get(p).is_none()).collect();
    let divides = |cut: Point| {
        let inside = |point: &Point| *point != cut && regions.at(*point) == region;
        space.points.iter().copied().find(inside).is_some_and(|start| {
            reach(start, |point| size.neighbours(point).filter(inside)).len()
                < space.points.len() - 1
        })
    };
    if space.points.len() >= ROOMY || open.len() == ROOMY - 1 || open.iter().any(|&p| divides(p)) {
        return 2;
    }
    let is_false = space.points.iter().all(|&p| is_pinched(regions.grid, p, owner.opponent()));
    u32::from(!is_false || space.borders.len() == 1)
}

/// Whether the opponent holds enough of a point's diagonals to make it a false eye.
fn is_pinched(grid: &Grid, point: Point, opponent: Color) -> bool {
    let corners =
        [(-1, -1), (1, -1), (-1, 1), (1, 1)].map(|(x, y)| grid.size().offset(point, x, y));
    let held =
        corners.iter().flatten().filter(|&&corner| grid.get(corner) == Some(opponent)).count();
    held + usize::from(corners.contains(&None)) >= 2
}
