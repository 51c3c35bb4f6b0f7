//! What shapes are worth, and the tables that the search reads that from.
//!
//! Both the evaluation and the policy, which says how likely a move is to be the best, are sums of
//! weights: one for each shape at a point, and one for each pair of shapes that cross there.

use std::sync::{Arc, OnceLock};

use go_doc::{Color, RowRules};

use crate::shape::{Cross, Lines, SHAPES, THREATS, Threat};

const CROSS: usize = SHAPES.len() + SHAPES.len() * (SHAPES.len() + 1) / 2;
/// Distances of up to four each way, and anything further.
const DISTANCES: usize = 16;

// Where each group of weights begins. In each, the side to move comes before the other.
pub const VALUE: [usize; 2] = [0, CROSS];
/// For having one, and having a second, point with a threat.
pub const THREAT: [usize; 2] = [2 * CROSS, 2 * CROSS + 2 * THREATS];
pub const TEMPO: usize = THREAT[1] + 2 * THREATS;
pub const POLICY: [usize; 2] = [TEMPO + 1, TEMPO + 1 + CROSS];
/// For the distance from that side's last move.
pub const NEAR: [usize; 2] = [POLICY[1] + CROSS, POLICY[1] + CROSS + DISTANCES];
/// For answering an open three with a four.
pub const COUNTER: usize = NEAR[1] + DISTANCES;
pub const WEIGHTS: usize = COUNTER + 1;

/// The score at which the odds of winning are e to 1.
pub const SCORE_UNIT: f32 = 200.0;
/// The difference in policy at which one move is e times as likely as another.
pub const POLICY_UNIT: f32 = 32.0;

pub type Weights = [f32; WEIGHTS];

/// The weights that `examples/train.rs` found.
pub fn trained() -> Weights {
    let lines = include_str!("weights.txt").lines().filter(|line| !line.starts_with('#'));
    let mut numbers =
        lines.flat_map(str::split_whitespace).filter_map(|number| number.parse().ok());
    std::array::from_fn(|_| numbers.next().unwrap_or(0.0))
}

/// The weights that count for a point, from the start of their group.
pub fn terms(cross: Cross) -> [usize; 10] {
    let [a, b, c, d] = cross.shapes().map(|shape| shape as usize);
    let pair = |a: usize, b: usize| SHAPES.len() + a.max(b) * (a.max(b) + 1) / 2 + a.min(b);
    [a, b, c, d, pair(a, b), pair(a, c), pair(a, d), pair(b, c), pair(b, d), pair(c, d)]
}

pub fn distance_term([near, far]: [usize; 2]) -> usize {
    if far > 4 { DISTANCES - 1 } else { far * (far + 1) / 2 + near }
}

/// What one side's shapes at a point come to: when it is to move, and when it is not.
#[derive(Debug, Clone, Copy)]
pub struct Worth {
    pub value: [i16; 2],
    pub threat: Threat,
}

const CROSSES: usize = 1 << 16;

pub struct Tables {
    pub rules: RowRules,
    pub lines: Lines,
    /// By colour, then by `Cross`. But for Renju the colours share a table, which spares the cache.
    pub worth: [Arc<[Worth; CROSSES]>; 2],
    pub policy: [Arc<[[i16; 2]; CROSSES]>; 2],
    pub weights: [i32; WEIGHTS],
}

fn table<T>(entries: Vec<T>) -> Arc<[T; CROSSES]> {
    Arc::<[T]>::from(entries)
        .try_into()
        .unwrap_or_else(|_| unreachable!("there is an entry for every cross"))
}

impl Tables {
    pub fn shared(rules: RowRules) -> Arc<Self> {
        static TABLES: [OnceLock<Arc<Tables>>; RowRules::ALL.len()] =
            [const { OnceLock::new() }; _];
        TABLES[rules as usize].get_or_init(|| Arc::new(Self::new(rules, &trained()))).clone()
    }

    pub fn new(rules: RowRules, weights: &Weights) -> Self {
        let side = |is_restricted: bool| {
            let entry = |cross: Cross| {
                let (terms, threat) = (terms(cross), Threat::of(cross, is_restricted));
                let sum = |group: usize| {
                    terms.iter().map(|term| weights[group + term]).sum::<f32>().round() as i16
                };
                match threat {
                    // A forbidden point is worth nothing to Black, and needs no defence.
                    Threat::Suspect => (Worth { value: [0; 2], threat }, [sum(POLICY[0]), 0]),
                    _ => (Worth { value: VALUE.map(sum), threat }, POLICY.map(sum)),
                }
            };
            let (worth, policy) = (0..=u16::MAX).map(Cross).map(entry).unzip();
            (table(worth), table(policy))
        };
        let white = side(false);
        let black = if rules == RowRules::Renju { side(true) } else { white.clone() };
        let weights = weights.map(|weight| weight.round() as i32);
        Self {
            rules,
            lines: Lines::new(rules),
            worth: [black.0, white.0],
            policy: [black.1, white.1],
            weights,
        }
    }

    pub fn is_restricted(&self, color: Color) -> bool {
        self.rules == RowRules::Renju && color == Color::Black
    }
}
