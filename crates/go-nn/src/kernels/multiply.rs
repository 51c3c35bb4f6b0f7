//! Matrix products, which are most of the work.

use super::vector::prefetch;
use super::{Aligned, PANEL, Task, Vector};

/// Matrices of one shape, each cut into panels of [`PANEL`] columns that are read in order.
pub(crate) struct Matrices {
    pub inputs: usize,
    pub outputs: usize,
    weights: Aligned,
}

impl Matrices {
    /// All zeros, with both sides padded.
    pub fn new(count: usize, inputs: usize, outputs: usize) -> Self {
        let (inputs, outputs) = (inputs.next_multiple_of(PANEL), outputs.next_multiple_of(PANEL));
        Self { inputs, outputs, weights: Aligned::new(count * inputs * outputs) }
    }

    /// The weights from one input to the outputs of one panel.
    pub fn row_mut(&mut self, matrix: usize, panel: usize, input: usize) -> &mut [f32] {
        let start = matrix * self.inputs * self.outputs + (panel * self.inputs + input) * PANEL;
        &mut self.weights[start..][..PANEL]
    }

    pub fn weight_count(&self) -> usize {
        self.weights.len()
    }
}

/// `output = input * matrices[matrix]`, for `rows` rows.
pub(crate) struct Multiply<'a> {
    pub input: &'a [f32],
    pub rows: usize,
    pub matrices: &'a Matrices,
    pub matrix: usize,
    pub output: &'a mut [f32],
}

/// Where one block of the product finds its operands.
#[derive(Clone, Copy)]
struct Operands {
    input: *const f32,
    weights: *const f32,
    output: *mut f32,
    inputs: usize,
    outputs: usize,
    /// Weights for a later block, to be fetched meanwhile.
    ahead: *const f32,
    /// How far `ahead` moves for every four inputs.
    pace: usize,
}

impl Task for Multiply<'_> {
    #[inline(always)]
    fn run<V: Vector>(self, zero: V) {
        let Matrices { inputs, outputs, ref weights } = *self.matrices;
        let weights = &weights[self.matrix * inputs * outputs..][..inputs * outputs];
        let input = &self.input[..self.rows * inputs];
        let output = &mut self.output[..self.rows * outputs];
        // The sums of a block must fit the registers: 32 with AVX-512 and NEON, 16 otherwise.
        let (most_rows, most_panels) = if V::LANES == PANEL { (9, 3) } else { (6, 1) };
        let blocks = self.rows.div_ceil(most_rows);
        let mut column = 0;
        while column < outputs {
            let left = (outputs - column) / PANEL;
            let panels = left.div_ceil(left.div_ceil(most_panels));
            let span = panels * PANEL * inputs;
            let mut row = 0;
            for block in 0..blocks {
                let rows = (self.rows - row).div_ceil(blocks - block);
                // Each block fetches its share of the next panels, so memory is never idle.
                let pace = (4 * panels * PANEL).div_ceil(blocks);
                let next = column * inputs + span + block * pace * (inputs / 4);
                let operands = Operands {
                    input: input[row * inputs..].as_ptr(),
                    weights: weights[column * inputs..].as_ptr(),
                    output: output[row * outputs + column..].as_mut_ptr(),
                    inputs,
                    outputs,
                    ahead: weights.as_ptr().wrapping_add(next),
                    pace,
                };
                // SAFETY: the block's rows and panels lie inside the three slices cut above.
                unsafe {
                    match (V::LANES, panels) {
                        (16, 3) => by_rows::<V, 3>(zero, rows, operands),
                        (16, 2) | (8, _) => by_rows::<V, 2>(zero, rows, operands),
                        (16, _) => by_rows::<V, 1>(zero, rows, operands),
                        _ => by_rows::<V, 4>(zero, rows, operands),
                    }
                }
                row += rows;
            }
            column += panels * PANEL;
        }
    }
}

/// # Safety
/// As for [`block`].
#[inline(always)]
unsafe fn by_rows<V: Vector, const VECTORS: usize>(zero: V, rows: usize, operands: Operands) {
    // SAFETY: passed on from the caller.
    unsafe {
        match rows {
            1 => block::<V, 1, VECTORS>(zero, operands),
            2 => block::<V, 2, VECTORS>(zero, operands),
            3 => block::<V, 3, VECTORS>(zero, operands),
            4 => block::<V, 4, VECTORS>(zero, operands),
            5 => block::<V, 5, VECTORS>(zero, operands),
            6 => block::<V, 6, VECTORS>(zero, operands),
            7 if V::LANES == PANEL => block::<V, 7, VECTORS>(zero, operands),
            8 if V::LANES == PANEL => block::<V, 8, VECTORS>(zero, operands),
            9 if V::LANES == PANEL => block::<V, 9, VECTORS>(zero, operands),
            _ => unreachable!("a block has no more rows than its registers hold"),
        }
    }
}

/// # Safety
/// `ROWS` rows of the input and the output, and `VECTORS` vectors of columns, must be in bounds.
#[inline(always)]
#[allow(clippy::needless_range_loop)]
unsafe fn block<V: Vector, const ROWS: usize, const VECTORS: usize>(zero: V, at: Operands) {
    let mut sums = [[zero; VECTORS]; ROWS];
    let (mut input, mut weights, mut ahead) = (at.input, at.weights, at.ahead);
    // SAFETY: every offset is inside the rows and panels that the caller vouches for.
    unsafe {
        for _ in 0..at.inputs / 4 {
            for line in 0..at.pace.div_ceil(PANEL) {
                prefetch(ahead.wrapping_add(line * PANEL));
            }
            ahead = ahead.wrapping_add(at.pace);
            for step in 0..4 {
                let mut columns = [zero; VECTORS];
                for vector in 0..VECTORS {
                    let (panel, lane) = (vector * V::LANES / PANEL, vector * V::LANES % PANEL);
                    columns[vector] =
                        V::load(weights.add((panel * at.inputs + step) * PANEL + lane));
                }
                for row in 0..ROWS {
                    let factor = zero.like(*input.add(row * at.inputs + step));
                    for vector in 0..VECTORS {
                        sums[row][vector] = factor.mul_add(columns[vector], sums[row][vector]);
                    }
                }
            }
            (input, weights) = (input.add(4), weights.add(4 * PANEL));
        }
        for row in 0..ROWS {
            for vector in 0..VECTORS {
                sums[row][vector].store(at.output.add(row * at.outputs + vector * V::LANES));
            }
        }
    }
}
