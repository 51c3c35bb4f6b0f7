//! The ten levels. The weak ones do not search: they pick among the moves that the network finds
//! natural, lean towards the last move, and now and then overlook the point of the position.
//! Level 1 also holds back, as a teacher does, so that a beginner can win.

use fastrand::Rng;
use go_nn::{Evaluation, Line, Spot, Spots};

use crate::rank::Rank;

pub const TOP_LEVEL: u8 = 10;

/// What a level plays like on 19x19, by the figures in docs/performance.md.
pub fn plays_like(level: u8) -> Rank {
    const STEPS: [f32; TOP_LEVEL as usize] =
        [-30.0, -25.0, -18.0, -12.0, -8.0, -5.0, -3.0, -1.0, 0.0, 1.0];
    Rank::nearest(STEPS[usize::from(level.clamp(1, TOP_LEVEL) - 1)])
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Strategy {
    PolicyOnly(Sampling),
    Search { visits: u32 },
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Sampling {
    /// Above 1, poor moves come up more often than the network would play them.
    temperature: f32,
    /// How many times likelier a move beside the last one becomes.
    nearness: f32,
    /// How often the good moves go unseen.
    oversight: f32,
    /// Whether, unless it is well behind, it plays the weakest of a few such moves.
    pub holds_back: bool,
}

pub(crate) fn strategy(level: u8) -> Strategy {
    let glance = |temperature, nearness, oversight| {
        Strategy::PolicyOnly(Sampling { temperature, nearness, oversight, holds_back: level <= 1 })
    };
    match level {
        ..=1 => glance(2.2, 12.0, 0.75),
        2 => glance(1.9, 9.0, 0.52),
        3 => glance(1.55, 5.5, 0.29),
        4 => glance(1.2, 3.2, 0.1),
        5 => glance(0.88, 1.8, 0.0),
        6 => glance(0.5, 1.0, 0.0),
        7 => Strategy::Search { visits: 4 },
        8 => Strategy::Search { visits: 12 },
        9 => Strategy::Search { visits: 45 },
        _ => Strategy::Search { visits: u32::MAX },
    }
}

/// A move that the network gives more than this is a good one.
const GOOD: f32 = 0.08;
/// And one below this is not a move that even a beginner would think of.
const SENSELESS: f32 = 2e-5;

impl Sampling {
    /// One of `choices`; `None` if none of them makes any sense.
    pub fn pick(
        self,
        line: &Line,
        evaluation: &Evaluation,
        choices: Spots,
        random: &mut Rng,
    ) -> Option<Spot> {
        let prior = |spot: Spot| evaluation.policy[spot.index()];
        let sensible: Spots = choices.iter().filter(|&spot| prior(spot) > SENSELESS).collect();
        let plain: Spots = sensible.iter().filter(|&spot| prior(spot) < GOOD).collect();
        let overlooks = random.f32() < self.oversight && !plain.is_empty();
        let seen = if overlooks { plain } else { sensible };
        let last = line.recent_moves().next().and_then(|(_, spot)| spot.point());
        let weight = |spot: Spot| {
            let apart = last.zip(spot.point()).map(|(a, b)| a.x.abs_diff(b.x) + a.y.abs_diff(b.y));
            let closeness =
                apart.map_or(0.0, |steps| ((5.0 - f32::from(steps)) / 3.0).clamp(0.0, 1.0));
            prior(spot).powf(1.0 / self.temperature) * self.nearness.powf(closeness)
        };
        let mut left = random.f32() * seen.iter().map(weight).sum::<f32>();
        let reaches = |&spot: &Spot| {
            left -= weight(spot);
            left <= 0.0
        };
        seen.iter().find(reaches).or(seen.first())
    }
}
