//! One sample's bytes, little-endian. `shards.py` reads the same layout.

use go_doc::Size;
use go_nn::{Evaluation, Features, Spot, Symmetry};

/// Policies are stored as thousandths of their negative logarithm.
const LOG_STEPS: f32 = 1000.0;
/// So many channels of the value head are stored for each point, as 24ths of their square root.
const HINTS: usize = 32;
const ROOT_STEPS: f32 = 24.0;

/// The floats before the lead, and all of them.
const LEAD: usize = Features::GLOBALS + 5;
const FLOATS: usize = LEAD + 2;

/// A sample, up to its hints.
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

/// The parts of a sample's label that the games go by.
pub fn decode(features: &Features, sample: &[u8]) -> Evaluation {
    let area = features.size.area();
    let spots = || features.size.points().map(Spot::from);
    let lead = f32::from_le_bytes(sample.as_chunks().0[LEAD]);
    let mut label = Evaluation { legal: features.legal, lead, ..Evaluation::default() };
    let (policy, ownership) = sample[4 * (FLOATS + area)..].split_at(2 * (area + 1));
    for (spot, &bytes) in spots().chain([Spot::PASS]).zip(policy.as_chunks().0) {
        label.policy[spot.index()] = (f32::from(u16::from_le_bytes(bytes)) / -LOG_STEPS).exp();
    }
    for (spot, &byte) in spots().zip(ownership) {
        label.ownership[spot.index()] = f32::from(byte.cast_signed()) / 127.0;
    }
    label
}

/// `activations` are the value head's, on the board as the teacher saw it.
pub fn hints(size: Size, symmetry: Symmetry, activations: &[f32]) -> impl Iterator<Item = u8> {
    let channels = activations.len() / size.area();
    size.points().flat_map(move |point| {
        let index = symmetry.size(size).index(symmetry.point(point, size));
        let found = &activations[index * channels..][..channels];
        let steps = found.iter().map(|value| (value.sqrt() * ROOT_STEPS).round() as u8);
        steps.chain(std::iter::repeat(0)).take(HINTS)
    })
}
