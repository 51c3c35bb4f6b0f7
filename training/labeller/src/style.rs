//! Players of several strengths, all made from the teacher's policy.

use fastrand::Rng;
use go_doc::ByColor;
use go_nn::{Evaluation, Line, Spot, Spots};

/// How a side picks from the teacher's policy.
#[derive(Clone, Copy)]
pub struct Style {
    temperature: f32,
    /// How often a move is picked at a far higher temperature, as a search or a beginner might.
    lapses: f32,
    /// How many times likelier a move beside the last one becomes.
    nearness: f32,
}

const STRONG: Style = Style { temperature: 0.75, lapses: 0.02, nearness: 1.0 };
const AMATEUR: Style = Style { temperature: 1.15, lapses: 0.05, nearness: 2.0 };
const BEGINNER: Style = Style { temperature: 1.7, lapses: 0.15, nearness: 8.0 };
/// Tries many wrong moves, as a search does.
pub const READER: Style = Style { temperature: 1.2, lapses: 0.2, nearness: 1.0 };

pub fn any_pair(random: &mut Rng) -> ByColor<Style> {
    let [black, white] = match random.u8(..20) {
        0..9 => [STRONG, STRONG],
        9..15 => [AMATEUR, AMATEUR],
        15..17 => [AMATEUR, STRONG],
        17 => [BEGINNER, AMATEUR],
        18 => [STRONG, BEGINNER],
        _ => [BEGINNER, BEGINNER],
    };
    ByColor { black, white }
}

impl Style {
    /// A pass, or a legal move within `region`.
    pub fn pick(self, line: &Line, label: &Evaluation, region: Spots, random: &mut Rng) -> Spot {
        let pass = label.policy[Spot::PASS.index()];
        // A pass in the middle of a game must be learnt too.
        if random.f32() < pass * 1.5 + 0.002 {
            return Spot::PASS;
        }
        let temperature = if random.f32() < self.lapses { 3.0 } else { self.temperature };
        let last = line.recent_moves().next().and_then(|(_, spot)| spot.point());
        let weight = |spot: Spot| {
            let is_near = last
                .zip(spot.point())
                .is_some_and(|(a, b)| a.x.abs_diff(b.x) + a.y.abs_diff(b.y) <= 3);
            label.policy[spot.index()].powf(1.0 / temperature)
                * if is_near { self.nearness } else { 1.0 }
        };
        let choices = label.legal & region;
        let mut left = random.f32() * choices.iter().map(weight).sum::<f32>();
        let reaches = |&spot: &Spot| {
            left -= weight(spot);
            left <= 0.0
        };
        choices.iter().find(reaches).unwrap_or(Spot::PASS)
    }
}
