use crate::forward::Raw;
use crate::{Features, Network, Spot, Spots, Symmetry};

/// What a network makes of a position, for the side to move. Every number is finite.
#[derive(Debug, Clone, PartialEq)]
pub struct Evaluation {
    /// The points that may be played. A pass always may.
    pub legal: Spots,
    /// The probability of each move, by [`Spot::index`]; zero for an illegal one.
    pub policy: [f32; Spot::COUNT],
    /// From -1, the opponent's, to 1, by [`Spot::index`].
    pub ownership: [f32; Spot::COUNT],
    pub win: f32,
    pub loss: f32,
    pub no_result: f32,
    /// The points by which komi would have to change to make the game even.
    pub lead: f32,
    /// The mean of the final margin.
    pub score: f32,
    /// The mean of its square.
    pub score_squared: f32,
    /// KataGo's measure of how long the game will stay undecided.
    pub variance_time: f32,
    /// The errors that the network expects in its value and its score, if it gives them.
    pub errors: Option<[f32; 2]>,
}

impl Default for Evaluation {
    fn default() -> Self {
        Self {
            legal: Spots::NONE,
            policy: [0.0; Spot::COUNT],
            ownership: [0.0; Spot::COUNT],
            win: 0.5,
            loss: 0.5,
            no_result: 0.0,
            lead: 0.0,
            score: 0.0,
            score_squared: 0.0,
            variance_time: 0.0,
            errors: None,
        }
    }
}

/// Weights that are finite can still overflow.
fn tamed(value: f32) -> f32 {
    if value.is_nan() { 0.0 } else { value.clamp(-1e4, 1e4) }
}

fn softplus(value: f32) -> f32 {
    if value > 40.0 { value } else { value.exp().ln_1p() }
}

impl Evaluation {
    /// The legal moves with their probabilities, the pass last.
    pub fn moves(&self) -> impl Iterator<Item = (Spot, f32)> + '_ {
        self.legal.iter().chain([Spot::PASS]).map(|spot| (spot, self.policy[spot.index()]))
    }

    pub fn best_move(&self) -> Spot {
        self.moves().max_by(|a, b| a.1.total_cmp(&b.1)).map_or(Spot::PASS, |(spot, _)| spot)
    }

    /// The chance of winning, with a game that has no result counted as half.
    pub fn win_rate(&self) -> f32 {
        self.win + self.no_result / 2.0
    }

    /// The standard deviation of the final margin.
    pub fn score_deviation(&self) -> f32 {
        (self.score_squared - self.score.powi(2)).max(0.0).sqrt()
    }

    pub(crate) fn read(&mut self, raw: &Raw, network: &Network, input: &(Features, Symmetry)) {
        let (features, symmetry) = input;
        let (size, turned) = (features.size, symmetry.size(features.size));
        *self = Self { legal: features.legal, ..Self::default() };
        let mut highest = tamed(raw.pass);
        self.policy[Spot::PASS.index()] = highest;
        for point in size.points() {
            let (spot, index) = (Spot::from(point), turned.index(symmetry.point(point, size)));
            let doubled = (2.0 * tamed(raw.ownership[index])).exp();
            self.ownership[spot.index()] = 1.0 - 2.0 / (doubled + 1.0);
            if self.legal.contains(spot) {
                self.policy[spot.index()] = tamed(raw.moves[index]);
                highest = highest.max(self.policy[spot.index()]);
            }
        }
        let mut total = 0.0;
        for spot in self.legal.iter().chain([Spot::PASS]) {
            let weight = &mut self.policy[spot.index()];
            *weight = (*weight - highest).max(-60.0).exp();
            total += *weight;
        }
        self.policy.iter_mut().for_each(|weight| *weight /= total);
        self.read_value(raw, network, features.may_be_void());
    }

    fn read_value(&mut self, raw: &Raw, network: &Network, may_be_void: bool) {
        let mut outcome = raw.outcome.map(tamed);
        if !may_be_void {
            outcome[2] = f32::NEG_INFINITY;
        }
        let highest = outcome.into_iter().fold(f32::MIN, f32::max);
        let weights = outcome.map(|logit| (logit - highest).exp());
        [self.win, self.loss, self.no_result] = weights.map(|w| w / weights.iter().sum::<f32>());

        let (scales, counted) = (network.scales, 1.0 - self.no_result);
        let [score, deviation, lead, time, value_error, score_error] = raw.score.map(tamed);
        let score = tamed(score * scales.score);
        let deviation = tamed(softplus(deviation) * scales.deviation);
        self.score = score * counted;
        self.score_squared = (score * score + deviation * deviation) * counted;
        self.lead = tamed(lead * scales.lead) * counted;
        self.variance_time = tamed(softplus(time) * scales.variance_time);
        let error = |raw: f32, scale: f32| {
            let squared =
                if network.version >= 14 { softplus(raw / 2.0).powi(2) } else { softplus(raw) };
            tamed((squared * scale).sqrt())
        };
        self.errors = (network.version >= 10).then(|| {
            [error(value_error, scales.value_error), error(score_error, scales.score_error)]
        });
    }
}
