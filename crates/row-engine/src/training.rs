//! Finds the weights from the engine's own games of freestyle Gomoku.
//!
//! The evaluation learns to foresee the search's score and the game's result, and the policy to
//! foresee the search's move. Better weights give better games, so the two steps are repeated.

use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use go_doc::{Color, Game, Point, RowRules};

use crate::board::Board;
use crate::cells::Cell;
use crate::engine::Strength;
use crate::moves::Situation;
use crate::search::DECIDED;
use crate::weights::{POLICY, POLICY_UNIT, SCORE_UNIT, Tables, VALUE, WEIGHTS, terms};
pub use crate::weights::{Weights, trained};
use crate::{Engine, Limits, Options};

const BATCH: usize = 128;
/// How much of the evaluation's target is the result, and not the search's score.
const RESULT_SHARE: f32 = 0.3;

/// Weights, each with how often it counts.
type Terms = Vec<(u16, i16)>;

#[derive(Default, Clone)]
pub struct Samples {
    /// A position, and the chance that the side to move wins it.
    values: Vec<(Terms, f32)>,
    /// The options of a position, the chosen one first.
    choices: Vec<Vec<Vec<u16>>>,
}

fn sigmoid(score: f32) -> f32 {
    1.0 / (1.0 + (-score / SCORE_UNIT).exp())
}

fn value_terms(board: &Board<'_>) -> Terms {
    let mut counts = [0i16; WEIGHTS];
    for cell in board.empty().iter() {
        terms(board.cross(cell, board.turn)).iter().for_each(|term| counts[VALUE[0] + term] += 1);
        terms(board.cross(cell, board.turn.opponent()))
            .iter()
            .for_each(|term| counts[VALUE[1] + term] -= 1);
    }
    board.threat_terms(|term, times| counts[term] += times as i16);
    (0..).zip(counts).filter(|&(_, count)| count != 0).collect()
}

fn choice_terms(board: &Board<'_>, chosen: Cell) -> Vec<Vec<u16>> {
    let situation = board.situation();
    let context = board.context_terms(situation);
    let option = |cell: Cell| {
        let shapes = |side: usize, color: Color| {
            terms(board.cross(cell, color)).map(|term| POLICY[side] + term)
        };
        let (near, counter) = context(cell);
        let all = shapes(0, board.turn)
            .into_iter()
            .chain(shapes(1, board.turn.opponent()))
            .chain(near)
            .chain(counter);
        all.map(|term| term as u16).collect()
    };
    [chosen]
        .into_iter()
        .chain(board.options(situation).iter().filter(|&cell| cell != chosen))
        .map(option)
        .collect()
}

/// A few stones at random around a random point, so that the games differ.
fn opening<'a>(tables: &'a Tables, random: &mut fastrand::Rng) -> Board<'a> {
    loop {
        let mut board = Board::new(
            tables,
            &Game::new(RowRules::Freestyle.usual_size(), RowRules::Freestyle.into()),
            &[],
        );
        let centre = [random.u8(3..12), random.u8(3..12)];
        for _ in 0..random.u8(3..8) {
            let [x, y] = centre.map(|middle| middle + random.u8(0..7) - 3);
            Some(Cell::from(Point::new(x, y)))
                .filter(|&cell| board.is_empty(cell))
                .into_iter()
                .for_each(|cell| board.make(cell));
        }
        // Most such openings are won already, and would teach little.
        if board.evaluate().abs() < 150 || random.u8(..12) == 0 {
            return board;
        }
    }
}

impl Samples {
    /// Plays games with these weights, at so many nodes a move.
    pub fn play(weights: &Weights, games: u32, nodes: u64, seed: u64) -> Self {
        let (tables, mut samples) = (Tables::new(RowRules::Freestyle, weights), Self::default());
        let mut random = fastrand::Rng::with_seed(seed);
        let mut engine = Engine::new(Options { level: 10, threads: 1, seed, table_bytes: 2 << 20 });
        let limits = Limits {
            deadline: Instant::now() + Duration::from_secs(86_400),
            stop: &AtomicBool::new(false),
        };
        for _ in 0..games {
            let mut board = opening(&tables, &mut random);
            let (mut seen, mut winner) = (vec![], None);
            for _ in 0..90 {
                let situation = board.situation();
                if let Situation::Wins(..) = situation {
                    winner = Some(board.turn);
                    break;
                }
                let strength = Strength { nodes, depth: 30, fours: 16, whim: 0 };
                let Some((found, _)) = engine.search(&board, strength, limits, &[], |_| ()) else {
                    break;
                };
                if !matches!(situation, Situation::Four(_)) {
                    seen.push((value_terms(&board), board.turn, found.score));
                    if found.score > -DECIDED {
                        samples.choices.push(choice_terms(&board, found.best));
                    }
                }
                // The search meets bad moves too, so the evaluation must see what follows them.
                let options: Vec<Cell> = board.options(situation).iter().collect();
                if let Some(other) = random.choice(options).filter(|_| random.u8(..4) == 0) {
                    board.make(other);
                    let is_quiet =
                        matches!(board.situation(), Situation::Quiet | Situation::Three(_));
                    if let Some((found, _)) = is_quiet
                        .then(|| engine.search(&board, strength, limits, &[], |_| ()))
                        .flatten()
                    {
                        samples.values.push((value_terms(&board), sigmoid(found.score as f32)));
                    }
                    board.unmake();
                }
                board.make(found.best);
            }
            samples.values.extend(seen.into_iter().map(|(terms, color, score)| {
                let result = winner.map_or(0.5, |winner| f32::from(winner == color));
                (terms, RESULT_SHARE * result + (1.0 - RESULT_SHARE) * sigmoid(score as f32))
            }));
        }
        samples
    }

    pub fn append(&mut self, mut other: Samples) {
        self.values.append(&mut other.values);
        self.choices.append(&mut other.choices);
    }

    pub fn positions(&self) -> usize {
        self.values.len()
    }

    /// Improves the weights. Returns the cross-entropy of the evaluation and of the policy.
    pub fn fit(&self, weights: &mut Weights) -> [f32; 2] {
        let value = descend(weights, &self.values, 4000, |weights, (terms, target), slope| {
            let chance = sigmoid(
                terms
                    .iter()
                    .map(|&(term, count)| weights[usize::from(term)] * f32::from(count))
                    .sum(),
            );
            terms.iter().for_each(|&(term, count)| {
                slope[usize::from(term)] += (chance - target) * f32::from(count)
            });
            let chance = chance.clamp(1e-4, 1.0 - 1e-4);
            -(target * chance.ln() + (1.0 - target) * (1.0 - chance).ln())
        });
        let policy = descend(weights, &self.choices, 1500, |weights, options, slope| {
            let policy = |terms: &Vec<u16>| {
                terms.iter().map(|&term| weights[usize::from(term)]).sum::<f32>() / POLICY_UNIT
            };
            let odds: Vec<f32> = options
                .iter()
                .map(|option| (policy(option) - policy(&options[0])).min(30.0).exp())
                .collect();
            let total: f32 = odds.iter().sum();
            for (index, (terms, odds)) in options.iter().zip(odds).enumerate() {
                terms.iter().for_each(|&term| {
                    slope[usize::from(term)] += odds / total - f32::from(index == 0)
                });
            }
            total.ln()
        });
        [value, policy]
    }
}

/// Adam, with a rate that falls to nothing. A weight that counts many times in a sample, as that
/// of an empty line does, takes smaller steps.
fn descend<T>(
    weights: &mut Weights,
    samples: &[T],
    steps: usize,
    loss: impl Fn(&Weights, &T, &mut Weights) -> f32,
) -> f32 {
    let mut random = fastrand::Rng::with_seed(1);
    let (mut momentum, mut spread, mut recent) = ([0.0f32; WEIGHTS], [0.0f32; WEIGHTS], 0.0);
    for step in 0..steps {
        let mut slope = [0.0; WEIGHTS];
        let batch: f32 = (0..BATCH)
            .map(|_| loss(weights, &samples[random.usize(..samples.len())], &mut slope))
            .sum();
        recent += 0.01 * (batch / BATCH as f32 - recent);
        let rate = 0.6 * (1.0 - step as f32 / steps as f32) * (step as f32 / 100.0).min(1.0);
        for term in 0..WEIGHTS {
            momentum[term] += 0.1 * (slope[term] - momentum[term]);
            spread[term] += 0.01 * (slope[term].powi(2) - spread[term]);
            let size = spread[term].sqrt();
            weights[term] -= rate * momentum[term] / (size + 0.05) / (1.0 + size / 6.0);
        }
    }
    recent
}
