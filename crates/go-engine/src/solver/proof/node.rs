//! A position that is being read, and the proof numbers that choose among its moves.

use go_nn::{Spot, Spots};

use super::Advice;
use super::rules::State;

/// How many of the claimant's moves are open at once. One that fails makes room for the next.
pub const BREADTH: usize = 8;
/// A branch is read until its number is this many times its rival's, so that the search seldom
/// switches, and at least until its numbers have grown by the second factor.
const PATIENCE: f32 = 2.0;
const LEAST_GROWTH: f32 = 1.1;
/// Until its pass has been refuted, an opponent's other moves are guessed to multiply the work by this.
const BEFORE_THE_ZONE: f32 = 4.0;
/// The network's part in a move's weight. The rest stays the shape's.
const TRUST: f32 = 0.7;

/// How much is left to read, to prove the claim and to fail.
#[derive(Debug, Clone, Copy)]
pub struct Numbers {
    pub proof: f32,
    pub disproof: f32,
}

#[derive(Debug, Clone, Copy)]
pub struct Win {
    pub zone: Spots,
    /// The claimant's move, or the opponent's that took most reading.
    pub spot: Spot,
    pub work: u32,
    /// The depth of the first position on the way here that the win counts on returning to.
    pub assumes: Option<usize>,
}

#[derive(Debug, Clone, Copy)]
pub enum Outcome {
    Open(Numbers),
    Won(Win),
    Failed,
}

/// A move, the position after it, and the logarithm of how likely it is to be right.
pub struct Candidate {
    pub spot: Spot,
    pub next: State,
    pub merit: f32,
}

#[derive(Debug, Clone, Copy)]
pub struct Branch {
    pub spot: Spot,
    pub key: u64,
    pub numbers: Numbers,
    /// 1 for the likeliest move, and more for the others.
    weight: f32,
}

#[derive(Default)]
pub struct Node {
    /// Those that are still open, the likeliest first.
    pub branches: Vec<Branch>,
    /// The positions read from here.
    pub work: u32,
    /// Once the network has been asked: 1, or more where it expects the claim to fail.
    pub doubt: Option<f32>,
    /// With the opponent to move: the moves given a branch so far, and the wins against them.
    pub tried: Spots,
    pub answered: Option<Win>,
}

/// The branch to read next.
pub struct Choice {
    /// Of the node itself.
    pub numbers: Numbers,
    pub index: usize,
    pub limits: Numbers,
}

impl Numbers {
    pub const UNLIMITED: Self = Self { proof: f32::MAX, disproof: f32::MAX };

    pub fn reach(self, limits: Self) -> bool {
        self.proof >= limits.proof || self.disproof >= limits.disproof
    }

    /// As the side to move sees them: its own aim first.
    fn for_mover(self, is_claimant: bool) -> Self {
        if is_claimant { self } else { Self { proof: self.disproof, disproof: self.proof } }
    }
}

impl Win {
    /// One that needs no further move.
    pub fn as_it_stands(zone: Spots) -> Self {
        Self { zone, spot: Spot::PASS, work: 0, assumes: None }
    }

    /// The wins against two moves of the opponent, as one.
    #[must_use]
    pub fn with(self, other: Win) -> Win {
        let is_harder =
            other.spot != Spot::PASS && (self.spot == Spot::PASS || other.work > self.work);
        let assumes = self.assumes.into_iter().chain(other.assumes).min();
        Win { zone: self.zone | other.zone, assumes, ..if is_harder { other } else { self } }
    }
}

impl Node {
    pub fn add(&mut self, candidates: Vec<Candidate>) {
        let old = self.branches.len();
        self.branches.extend(candidates.into_iter().map(|Candidate { spot, next, merit }| {
            Branch {
                spot,
                key: next.key(),
                numbers: Numbers { proof: 1.0, disproof: 1.0 },
                weight: (-merit).exp(),
            }
        }));
        rank(&mut self.branches[old..]);
    }

    pub fn take_advice(&mut self, advice: &Advice, ko: Option<Spot>) {
        // The network passes only when it has nothing to fear, and never retakes a ko.
        let prior = |spot: Spot| match spot {
            Spot::PASS => 0.05,
            _ if ko == Some(spot) => 0.5,
            _ => advice.policy[spot.index()] + 1e-4,
        };
        for branch in &mut self.branches {
            branch.weight = branch.weight.powf(1.0 - TRUST) / prior(branch.spot).powf(TRUST);
        }
        rank(&mut self.branches);
        self.doubt = Some((1.0 - 2.0 * advice.value).max(0.0).exp());
    }

    /// The mover needs one branch to go its way, and the other side needs all of them. There must be
    /// a branch.
    pub fn choose(&self, is_claimants: bool, limits: Numbers) -> Choice {
        let doubt = self.doubt.unwrap_or(1.0);
        let open = if is_claimants { BREADTH } else { usize::MAX };
        let (mut index, mut least, mut second, mut sum) = (0, f32::MAX, f32::MAX, 0.0);
        for (place, branch) in self.branches.iter().enumerate().take(open) {
            let Numbers { proof, disproof } = branch.numbers.for_mover(is_claimants);
            let cost = proof * branch.weight * doubt;
            sum += if is_claimants { disproof / branch.weight } else { disproof };
            second = second.min(cost.max(least));
            if cost < least {
                (index, least) = (place, cost);
            }
        }
        if !is_claimants && self.answered.is_none() {
            sum *= BEFORE_THE_ZONE;
        }
        let branch = &self.branches[index];
        let (own, limits) =
            (branch.numbers.for_mover(is_claimants), limits.for_mover(is_claimants));
        let proof = limits.proof.min(second * PATIENCE) / (branch.weight * doubt);
        let disproof = own.disproof + (limits.disproof - sum);
        let limits = Numbers {
            proof: proof.max(own.proof * LEAST_GROWTH),
            disproof: disproof.max(own.disproof * LEAST_GROWTH),
        };
        // Sums count a transposition more than once, and could overflow.
        let numbers = Numbers { proof: least.min(1e30), disproof: sum.min(1e30) };
        Choice {
            numbers: numbers.for_mover(is_claimants),
            index,
            limits: limits.for_mover(is_claimants),
        }
    }
}

fn rank(branches: &mut [Branch]) {
    branches.sort_by(|a, b| a.weight.total_cmp(&b.weight));
    let least = branches.first().map_or(1.0, |first| first.weight);
    for branch in branches {
        branch.weight /= least;
    }
}
