//! What rank a side played like. A tiny network scores each move, and the scores are averaged.
//! `training/ranks.py` fits it to amateurs' games.

mod observation;

use std::fmt;
use std::ops::{Add, RangeInclusive};
use std::sync::LazyLock;

use go_doc::{ByColor, Size};
use go_nn::{Evaluator, Spot};

use crate::EnginePosition;
pub use observation::{Observation, observe};

/// Stored evidence is good for one version. It changes with the weights or the built-in network.
pub const VERSION: u32 = 1;
/// A side needs so many moves on 19x19, and fewer on a smaller board.
const FEWEST_MOVES: u32 = 25;
/// The mean rank of the players that were fitted to, which counts as much as so many moves.
const USUAL_RANK: f32 = -10.0;
const WEIGHT_OF_USUAL: f32 = 15.0;

/// 0 is 1 dan, and -1 is 1 kyu.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(i8);

impl Rank {
    const SPAN: RangeInclusive<f32> = -30.0..=8.0;

    pub fn nearest(steps: f32) -> Self {
        Self(steps.clamp(*Self::SPAN.start(), *Self::SPAN.end()).round() as i8)
    }

    pub fn steps(self) -> f32 {
        self.0.into()
    }

    pub fn is_dan(self) -> bool {
        self.0 >= 0
    }

    /// The number before "kyu" or "dan".
    pub fn number(self) -> u8 {
        self.0.unsigned_abs() + u8::from(self.is_dan())
    }
}

/// Such as `12k` or `3d`.
impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.number(), if self.is_dan() { 'd' } else { 'k' })
    }
}

/// What some moves show. That of several games adds up.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Evidence {
    /// Of the moves' scores, each in ranks above the usual.
    pub sum: f32,
    pub moves: u32,
}

impl Evidence {
    /// On the scale of [`Rank::steps`].
    pub fn steps(self) -> f32 {
        USUAL_RANK + self.sum / (self.moves as f32 + WEIGHT_OF_USUAL)
    }

    /// `None` if the game was too short.
    pub fn rank(self) -> Option<Rank> {
        (self.moves > 0).then(|| Rank::nearest(self.steps()))
    }
}

impl Add for Evidence {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { sum: self.sum + other.sum, moves: self.moves.saturating_add(other.moves) }
    }
}

/// A row for each hidden unit: its weight in the score, its bias, and its weight for each feature.
static UNITS: LazyLock<Vec<Vec<f32>>> = LazyLock::new(|| {
    let number = |word: &str| word.parse().expect("the tests read the weights");
    let rows = include_str!("../../../assets/rank.txt").lines();
    rows.map(|row| row.split(' ').map(number).collect()).collect()
});

fn score(features: &[f32]) -> f32 {
    let unit = |row: &Vec<f32>| {
        let input: f32 = row[2..].iter().zip(features).map(|(weight, value)| weight * value).sum();
        row[0] * (row[1] + input).max(0.0)
    };
    UNITS.iter().map(unit).sum()
}

/// What each side's moves on the way to a position show; nothing, for a side with too few. `None` if
/// it was stopped, or the board is too large.
pub fn evidence(
    evaluators: &mut [Evaluator],
    end: &EnginePosition,
    stops: &(dyn Fn() -> bool + Sync),
) -> Option<ByColor<Evidence>> {
    let start = EnginePosition { moves: vec![], ..end.clone() }.line().ok()?;
    let lines = (start.size().area() as f32).sqrt().max(Size::NINE.width().into());
    let fewest = FEWEST_MOVES as f32 * lines / f32::from(Size::NINETEEN.width());
    let moves: Vec<_> = end.moves.iter().map(|it| (it.color, Spot::from(it.action))).collect();
    let observed = observe(evaluators, start, &moves, stops)?;
    Some(ByColor::from_fn(|color| {
        let own = observed.iter().filter(|it| it.color == color);
        let scores = own.map(|it| Evidence { sum: score(&it.features), moves: 1 });
        let all = scores.fold(Evidence::default(), Add::add);
        if all.moves as f32 >= fewest { all } else { Evidence::default() }
    }))
}
