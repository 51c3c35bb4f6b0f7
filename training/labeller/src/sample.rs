//! One sample's bytes, little-endian. `shards.py` reads the same layout.

use go_nn::{Evaluation, Features, Spot};

/// Policies are stored as thousandths of their negative logarithm.
const LOG_STEPS: f32 = 1000.0;

pub fn encode(features: &Features, label: &Evaluation) -> Vec<u8> {
    let spots = || features.size.points().map(Spot::from);
    let deviation = label.score_deviation();
    let value = [label.win, label.loss, label.no_result];
    let score = [label.score, deviation, label.lead, label.variance_time];
    let floats = features.globals.into_iter().chain(value).chain(score);
    // A bit for each plane, and one more for a legal move.
    let planes = spots().map(|spot| {
        let planes = features.planes.iter().chain([&features.legal]).rev();
        planes.fold(0_u32, |bits, plane| bits << 1 | u32::from(plane.contains(spot)))
    });
    let surprise = |spot: Spot| (-label.policy[spot.index()].ln() * LOG_STEPS).round() as u16;
    let owner = |spot: Spot| (label.ownership[spot.index()] * 127.0).round() as i8;
    (floats.flat_map(f32::to_le_bytes))
        .chain(planes.flat_map(u32::to_le_bytes))
        .chain(spots().chain([Spot::PASS]).map(surprise).flat_map(u16::to_le_bytes))
        .chain(spots().map(owner).flat_map(i8::to_le_bytes))
        .collect()
}
