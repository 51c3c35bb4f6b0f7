//! Layers packed for the kernels. Channels are padded with zero weights, so padding stays zero.

use crate::Features;
use crate::features::plane;
use crate::file::model::{self, Filter};
use crate::kernels::{Activation, Finish, Matrices, PANEL, SLOTS, transform_filter};

pub(crate) fn padded(channels: usize) -> usize {
    channels.next_multiple_of(PANEL)
}

/// A 1x1 convolution as one matrix, or a 3x3 one as a matrix for each slot.
pub(crate) struct Convolution {
    pub matrices: Matrices,
    pub is_pointwise: bool,
}

impl Convolution {
    /// Joins filters of one side and input; each one's outputs start on a new panel.
    pub fn new(filters: &[&Filter]) -> Self {
        let Filter { side, inputs, .. } = *filters[0];
        let outputs = filters.iter().map(|filter| padded(filter.outputs)).sum();
        let is_pointwise = side == 1;
        let mut matrices = Matrices::new(if is_pointwise { 1 } else { SLOTS }, inputs, outputs);
        let panels = filters.iter().flat_map(|filter| {
            (0..filter.outputs).step_by(PANEL).map(move |first| (filter, first))
        });
        for (panel, (filter, first)) in panels.enumerate() {
            let count = PANEL.min(filter.outputs - first);
            for input in 0..inputs {
                let mut taps = [[0.0; PANEL]; 9];
                for (index, tap) in taps.iter_mut().enumerate().take(side * side) {
                    let start = (index * inputs + input) * filter.outputs + first;
                    tap[..count].copy_from_slice(&filter.weights[start..][..count]);
                }
                if is_pointwise {
                    matrices.row_mut(0, panel, input).copy_from_slice(&taps[0]);
                    continue;
                }
                for (slot, row) in transform_filter(&taps).iter().enumerate() {
                    matrices.row_mut(slot, panel, input).copy_from_slice(row);
                }
            }
        }
        Self { matrices, is_pointwise }
    }
}

pub(crate) struct Norm {
    pub scale: Vec<f32>,
    pub bias: Vec<f32>,
    pub activation: Activation,
}

impl Norm {
    pub fn identity(width: usize) -> Self {
        Self { scale: vec![1.0; width], bias: vec![0.0; width], activation: Activation::Identity }
    }

    pub fn width(&self) -> usize {
        self.scale.len()
    }

    pub fn finish<'a>(&'a self, trunk: Option<&'a mut [f32]>, output: &'a mut [f32]) -> Finish<'a> {
        Finish { trunk, scale: &self.scale, bias: &self.bias, activation: self.activation, output }
    }
}

impl From<model::Norm> for Norm {
    fn from(model::Norm { mut scale, mut bias, activation }: model::Norm) -> Self {
        scale.resize(padded(scale.len()), 0.0);
        bias.resize(scale.len(), 0.0);
        Self { scale, bias, activation }
    }
}

/// Adds `input * matrix` to the start of `output`. These are too small to be worth packing.
pub(crate) fn add_product(matrix: &Filter, input: &[f32], output: &mut [f32]) {
    for (row, factor) in matrix.weights.chunks_exact(matrix.outputs).zip(input) {
        output.iter_mut().zip(row).for_each(|(sum, weight)| *sum += factor * weight);
    }
}

impl model::Dense {
    pub(crate) fn apply<'a>(&self, input: &[f32], output: &'a mut [f32]) -> &'a [f32] {
        let output = &mut output[..self.bias.len()];
        output.copy_from_slice(&self.bias);
        add_product(&self.filter, input, output);
        for value in &mut *output {
            *value = match self.activation {
                Activation::Identity => *value,
                Activation::Relu => value.max(0.0),
                Activation::Mish => *value * value.exp().ln_1p().tanh(),
            };
        }
        output
    }
}

/// The first convolution, as the pattern that each set input adds around its point.
pub(crate) struct Stamps {
    pub side: usize,
    /// One pattern for each plane, then one for each combination of the dense planes.
    patterns: Vec<f32>,
    length: usize,
}

impl Stamps {
    /// The planes that most points have one or more of. With the board's, they take one stamp.
    pub const DENSE: [usize; 4] =
        [plane::OWN, plane::OPPOSING, plane::OWN_AREA, plane::OPPOSING_AREA];

    pub fn new(filter: &Filter) -> Self {
        let (taps, width) = (filter.side * filter.side, padded(filter.outputs));
        let single = (0..Features::PLANES).map(|plane| vec![plane]);
        let combined = (0..1 << Self::DENSE.len()).map(|combination: usize| {
            let set =
                Self::DENSE.into_iter().enumerate().filter(|(bit, _)| combination >> bit & 1 == 1);
            set.map(|(_, plane)| plane).chain([plane::BOARD]).collect()
        });
        let mut patterns = vec![];
        for planes in single.chain(combined) {
            // A tap up and to the left of an output sees an input that is down and to its right.
            for tap in (0..taps).rev() {
                let start = patterns.len();
                patterns.resize(start + width, 0.0);
                for plane in &planes {
                    let row = &filter.weights[(tap * filter.inputs + plane) * filter.outputs..];
                    let pairs = patterns[start..].iter_mut().zip(&row[..filter.outputs]);
                    pairs.for_each(|(sum, weight)| *sum += weight);
                }
            }
        }
        Self { side: filter.side, patterns, length: taps * width }
    }

    pub fn of_plane(&self, plane: usize) -> &[f32] {
        &self.patterns[plane * self.length..][..self.length]
    }

    /// For a point whose dense planes are the bits of `combination`.
    pub fn of_combination(&self, combination: usize) -> &[f32] {
        self.of_plane(Features::PLANES + combination)
    }
}
