//! Finds the points in a territory that its owner must fill. Territory rules do not count them.
//!
//! Players seldom fill every neutral point, so the test is what would happen if the opponent did:
//! a chain that is left with one liberty has to connect there.

use std::collections::BTreeSet;

use crate::regions::{Regions, reach};
use crate::{Color, Grid, Point};

/// Those of a side's `territory` that it must fill, on the board without its dead stones.
pub(crate) fn find(living: &Grid, color: Color, territory: &BTreeSet<Point>) -> BTreeSet<Point> {
    let mut grid = living.clone();
    let mut filled = BTreeSet::new();
    // One connection can leave the joined chain with one liberty again.
    while let Some(point) = forced_connection(&grid, color, territory) {
        grid.set(point, Some(color));
        filled.insert(point);
    }
    filled
}

fn forced_connection(grid: &Grid, color: Color, territory: &BTreeSet<Point>) -> Option<Point> {
    let (regions, size) = (Regions::new(grid), grid.size());
    let liberties = |chain: usize| {
        let around = regions.all[chain].points.iter().flat_map(|&stone| size.neighbours(stone));
        around.filter(|&point| grid.get(point).is_none())
    };
    let chains_at = |liberty: Point| {
        let stones = size.neighbours(liberty).filter(|&point| grid.get(point) == Some(color));
        stones.map(|stone| regions.at(stone))
    };
    // Connecting on a neutral point costs nothing.
    let joined_for_free = |chain: usize| {
        liberties(chain).filter(|liberty| !territory.contains(liberty)).flat_map(chains_at)
    };
    let mut seen = vec![false; regions.all.len()];
    for chain in 0..regions.all.len() {
        if seen[chain] || regions.all[chain].stone != Some(color) {
            continue;
        }
        let group = reach(chain, joined_for_free);
        let mut inner = BTreeSet::new();
        for &member in &group {
            seen[member] = true;
            inner.extend(liberties(member).filter(|liberty| territory.contains(liberty)));
        }
        if let (1, Some(&last)) = (inner.len(), inner.first())
            && chains_at(last).any(|other| !group.contains(&other))
        {
            return Some(last);
        }
    }
    None
}
