//! Layers packed for the kernels. Channels are padded with zero weights, so padding stays zero.

use std::sync::OnceLock;

use crate::features::plane;
use crate::file::model::{self, Filter};
use crate::kernels::{Activation, Finish, Matrices, PANEL, SLOTS, transform_filter};
use crate::{Features, Precision};

pub(crate) fn padded(channels: usize) -> usize {
    channels.next_multiple_of(PANEL)
}

/// A 1x1 convolution as one matrix, or a 3x3 one as a matrix for each slot. It is packed for a
/// precision when that is first asked for.
pub(crate) struct Convolution {
    filters: Vec<Filter>,
    pub inputs: usize,
    pub outputs: usize,
    pub is_pointwise: bool,
    exact: OnceLock<Matrices>,
    fast: OnceLock<Matrices>,
}

impl From<Filter> for Convolution {
    fn from(filter: Filter) -> Self {
        Self::joining(vec![filter])
    }
}

impl Convolution {
    /// The filters have one side and input. Each one's outputs start on a new panel.
    pub fn joining(filters: Vec<Filter>) -> Self {
        Self {
            inputs: padded(filters[0].inputs),
            outputs: filters.iter().map(|filter| padded(filter.outputs)).sum(),
            is_pointwise: filters[0].side == 1,
            filters,
            exact: OnceLock::new(),
            fast: OnceLock::new(),
        }
    }

    pub fn matrix_count(&self) -> usize {
        if self.is_pointwise { 1 } else { SLOTS }
    }

    /// Those of a 1x1 convolution are always exact.
    pub fn matrices(&self, precision: Precision) -> &Matrices {
        if precision == Precision::Fast && !self.is_pointwise {
            self.fast.get_or_init(|| self.pack(Precision::Fast))
        } else {
            self.exact.get_or_init(|| self.pack(Precision::Exact))
        }
    }

    fn pack(&self, precision: Precision) -> Matrices {
        let count = self.matrix_count();
        let mut matrices = Matrices::new(count, self.inputs, self.outputs, precision);
        // One panel of every matrix.
        let mut rows = vec![vec![[0.0; PANEL]; self.inputs]; count];
        let panels = self.filters.iter().flat_map(|filter| {
            (0..filter.outputs).step_by(PANEL).map(move |first| (filter, first))
        });
        for (panel, (filter, first)) in panels.enumerate() {
            for input in 0..filter.inputs {
                let taps = taps(filter, input, first);
                let weights = if self.is_pointwise { &taps[..1] } else { &transform_filter(&taps) };
                for (rows, row) in rows.iter_mut().zip(weights) {
                    rows[input] = *row;
                }
            }
            for (matrix, rows) in rows.iter().enumerate() {
                matrices.set_panel(matrix, panel, rows);
            }
        }
        matrices
    }
}

/// A filter's weights from one input to the panel of outputs that starts at `first`.
fn taps(filter: &Filter, input: usize, first: usize) -> [[f32; PANEL]; 9] {
    let count = PANEL.min(filter.outputs - first);
    let mut taps = [[0.0; PANEL]; 9];
    for (index, tap) in taps.iter_mut().enumerate().take(filter.side * filter.side) {
        let start = (index * filter.inputs + input) * filter.outputs + first;
        tap[..count].copy_from_slice(&filter.weights[start..][..count]);
    }
    taps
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
