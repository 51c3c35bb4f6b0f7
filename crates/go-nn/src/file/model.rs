//! A network as its file describes it, with every shape checked.

use crate::kernels::Activation;

/// Weights ordered by row, column, input and output. A matrix has a side of 1.
pub(crate) struct Filter {
    pub side: usize,
    pub inputs: usize,
    pub outputs: usize,
    pub weights: Vec<f32>,
}

/// A batch normalisation, reduced to a scale and a bias, and the activation after it.
pub(crate) struct Norm {
    pub scale: Vec<f32>,
    pub bias: Vec<f32>,
    pub activation: Activation,
}

/// Channels that are pooled over the board into a bias for the others.
pub(crate) struct Pooling {
    pub filter: Filter,
    pub norm: Norm,
    pub to_bias: Filter,
}

/// `trunk += last(middle(first(entry(trunk))))`, with pooling or inner blocks after `first`.
pub(crate) struct Block {
    pub entry: Norm,
    pub first: Filter,
    pub pooling: Option<Pooling>,
    pub inner: Vec<Block>,
    pub middle: Norm,
    pub last: Filter,
}

pub(crate) struct Dense {
    pub filter: Filter,
    pub bias: Vec<f32>,
    pub activation: Activation,
}

pub(crate) struct PolicyHead {
    pub filter: Filter,
    pub pooling: Pooling,
    pub norm: Norm,
    pub moves: Filter,
    pub pass: Vec<Dense>,
}

pub(crate) struct ValueHead {
    pub filter: Filter,
    pub norm: Norm,
    pub hidden: Dense,
    pub outcome: Dense,
    pub score: Dense,
    pub ownership: Filter,
}

/// What turns the score outputs into points and probabilities.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Scales {
    pub score: f32,
    pub deviation: f32,
    pub lead: f32,
    pub variance_time: f32,
    pub value_error: f32,
    pub score_error: f32,
}

pub(crate) struct Model {
    pub name: String,
    pub version: u32,
    pub scales: Scales,
    pub planes: Filter,
    pub globals: Filter,
    pub blocks: Vec<Block>,
    pub tip: Norm,
    pub policy: PolicyHead,
    pub value: ValueHead,
}
