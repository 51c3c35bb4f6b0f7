//! Weights, in the order and the precision in which a product reads them.

use super::{Aligned, PANEL, Precision};

/// The most that the magnitudes of a column's integers may add up to. Multiplied by any 16-bit
/// inputs, they then fit a sum of 32 bits.
const COLUMN_BUDGET: f32 = 65_535.0;

/// Matrices of one shape, each cut into panels of [`PANEL`] columns that are read in order.
pub(crate) struct Matrices {
    pub precision: Precision,
    /// The words in a row of the input.
    pub depth: usize,
    pub outputs: usize,
    pub(super) weights: Aligned,
    /// What one unit of each column's integers stands for.
    pub(super) units: Aligned,
}

impl Matrices {
    /// All zeros. Both sides are multiples of [`PANEL`].
    pub fn new(count: usize, inputs: usize, outputs: usize, precision: Precision) -> Self {
        assert!(inputs.is_multiple_of(PANEL) && outputs.is_multiple_of(PANEL));
        let depth = if precision == Precision::Fast { inputs / 2 } else { inputs };
        let weights = Aligned::new(count * depth * outputs);
        Self { precision, depth, outputs, weights, units: Aligned::new(count * outputs) }
    }

    /// Sets one panel of one matrix, from a row of weights for each input.
    pub fn set_panel(&mut self, matrix: usize, panel: usize, rows: &[[f32; PANEL]]) {
        let column = matrix * self.outputs + panel * PANEL;
        let words = &mut self.weights[column * self.depth..][..PANEL * self.depth];
        match self.precision {
            Precision::Exact => words.copy_from_slice(rows.as_flattened()),
            Precision::Fast => {
                let units = units_of(rows);
                self.units[column..][..PANEL].copy_from_slice(&units);
                write_pairs(rows, &units, words);
            }
        }
    }
}

/// The smallest unit for each column that keeps its integers within 16 bits and the budget.
fn units_of(rows: &[[f32; PANEL]]) -> [f32; PANEL] {
    let mut sums = [0.0_f32; PANEL];
    let mut largest = [0.0_f32; PANEL];
    for row in rows {
        for lane in 0..PANEL {
            sums[lane] += row[lane].abs();
            largest[lane] = largest[lane].max(row[lane].abs());
        }
    }
    // Rounding adds less than one to each integer.
    let budget = COLUMN_BUDGET - rows.len() as f32;
    std::array::from_fn(|lane| {
        (sums[lane] / budget).max(largest[lane] / f32::from(i16::MAX)).max(f32::MIN_POSITIVE)
    })
}

fn write_pairs(rows: &[[f32; PANEL]], units: &[f32; PANEL], words: &mut [f32]) {
    // Adding this rounds to a whole number, and leaves it in the low bits.
    const ROUNDER: f32 = 12_582_912.0;
    let factors = units.map(f32::recip);
    let integer = |weight: f32, factor: f32| (weight * factor + ROUNDER).to_bits() & 0xFFFF;
    for ([even, odd], words) in rows.as_chunks().0.iter().zip(words.as_chunks_mut::<PANEL>().0) {
        for lane in 0..PANEL {
            let pair = integer(even[lane], factors[lane]) | integer(odd[lane], factors[lane]) << 16;
            words[lane] = f32::from_bits(pair);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kernels::{Kernel, Multiply};

    #[test]
    fn the_largest_inputs_do_not_overflow_a_sum() {
        let mut random = fastrand::Rng::with_seed(1);
        for inputs in [16, 128, 1024] {
            // Each column has one sign, and the first has a single weight.
            let mut rows = vec![[0.0; PANEL]; inputs];
            rows[0][0] = 3.0;
            for row in &mut rows {
                for (lane, weight) in row.iter_mut().enumerate().skip(1) {
                    *weight = random.f32() * if lane % 2 == 0 { 1.0 } else { -1.0 };
                }
            }
            let mut matrices = Matrices::new(1, inputs, PANEL, Precision::Fast);
            matrices.set_panel(0, 0, &rows);
            let input = &vec![f32::from_bits(0x8000_8000); inputs / 2];
            for kernel in Kernel::available().filter(|&kernel| kernel != Kernel::PORTABLE) {
                let mut sums = [0.0; PANEL];
                kernel.multiply(Multiply {
                    input,
                    rows: 1,
                    matrices: &matrices,
                    matrix: 0,
                    output: &mut sums,
                });
                for (lane, sum) in sums.into_iter().enumerate() {
                    let expected = -32_768.0 * rows.iter().map(|row| row[lane]).sum::<f32>();
                    assert!((sum / expected - 1.0).abs() < 1e-3, "{kernel}: {sum} {expected}");
                }
            }
        }
    }
}
