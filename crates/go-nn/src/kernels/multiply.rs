//! Matrix products, which are most of the work.

use super::vector::prefetch;
use super::{Matrices, PANEL, Product, Task, Vector};

const MOST_ROWS: usize = 6;
/// The words of depth in one round of the innermost loop.
const STEPS: usize = 4;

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
    units: *const f32,
    output: *mut f32,
    depth: usize,
    outputs: usize,
    /// Weights for a later block, to be fetched meanwhile.
    ahead: *const f32,
    /// How far `ahead` moves for each word of depth.
    pace: usize,
}

impl Task for Multiply<'_> {
    #[inline(always)]
    fn run<V: Vector>(self, _: V) {
        // SAFETY: a `V` exists, so the processor has its instructions.
        unsafe { self.run_with::<V>() }
    }
}

impl Multiply<'_> {
    /// # Safety
    /// The processor must have `P`'s instructions.
    #[inline(always)]
    pub(super) unsafe fn run_with<P: Product>(self) {
        let Matrices { depth, outputs, ref weights, ref units, .. } = *self.matrices;
        let weights = &weights[self.matrix * depth * outputs..][..depth * outputs];
        let units = &units[self.matrix * outputs..][..outputs];
        let input = &self.input[..self.rows * depth];
        let output = &mut self.output[..self.rows * outputs];
        let blocks = self.rows.div_ceil(MOST_ROWS);
        let mut column = 0;
        while column < outputs {
            let left = (outputs - column) / P::LANES;
            let registers = left.div_ceil(left.div_ceil(P::WIDEST));
            let columns = registers * P::LANES;
            // Each block fetches its share of the next columns, so memory is never idle.
            let pace = columns.div_ceil(blocks);
            let next = (column + columns.max(PANEL)) * depth;
            let mut row = 0;
            for block in 0..blocks {
                let rows = (self.rows - row).div_ceil(blocks - block);
                let lane = column % PANEL;
                let operands = Operands {
                    input: input[row * depth..].as_ptr(),
                    weights: weights[(column - lane) * depth + lane..].as_ptr(),
                    units: units[column..].as_ptr(),
                    output: output[row * outputs + column..].as_mut_ptr(),
                    depth,
                    outputs,
                    ahead: weights.as_ptr().wrapping_add(next + block * pace * depth),
                    pace,
                };
                // SAFETY: the block's rows and columns lie inside the slices cut above.
                unsafe {
                    match registers {
                        1 if P::LANES == PANEL => by_rows::<P, 1>(rows, operands),
                        2 => by_rows::<P, 2>(rows, operands),
                        3 if P::LANES == PANEL => by_rows::<P, 3>(rows, operands),
                        4 if P::WIDEST == 4 => by_rows::<P, 4>(rows, operands),
                        _ => unreachable!("a panel is a whole number of the narrower blocks"),
                    }
                }
                row += rows;
            }
            column += columns;
        }
    }
}

/// # Safety
/// As for [`block`].
#[inline(always)]
unsafe fn by_rows<P: Product, const REGISTERS: usize>(rows: usize, operands: Operands) {
    // SAFETY: passed on from the caller.
    unsafe {
        match rows {
            1 => block::<P, 1, REGISTERS>(operands),
            2 => block::<P, 2, REGISTERS>(operands),
            3 => block::<P, 3, REGISTERS>(operands),
            4 => block::<P, 4, REGISTERS>(operands),
            5 => block::<P, 5, REGISTERS>(operands),
            6 => block::<P, 6, REGISTERS>(operands),
            _ => unreachable!("a block has no more rows than its registers hold"),
        }
    }
}

/// # Safety
/// The processor must have `P`'s instructions. `ROWS` rows of the input and the output, and
/// `REGISTERS` registers of columns, must be in bounds.
#[inline(always)]
#[allow(clippy::needless_range_loop)]
unsafe fn block<P: Product, const ROWS: usize, const REGISTERS: usize>(at: Operands) {
    // SAFETY: every offset is inside the rows and columns that the caller vouches for.
    unsafe {
        let mut sums = [[P::zero(); REGISTERS]; ROWS];
        let (mut input, mut weights, mut ahead) = (at.input, at.weights, at.ahead);
        for _ in 0..at.depth / STEPS {
            for line in 0..(REGISTERS * P::LANES).div_ceil(PANEL) {
                prefetch(ahead.wrapping_add(line * PANEL));
            }
            for step in 0..STEPS {
                let mut columns = [P::words(weights); REGISTERS];
                for register in 1..REGISTERS {
                    let (panel, lane) = (register * P::LANES / PANEL, register * P::LANES % PANEL);
                    columns[register] = P::words(weights.add(panel * at.depth * PANEL + lane));
                }
                for row in 0..ROWS {
                    let factor = P::repeated(input.add(row * at.depth + step));
                    for register in 0..REGISTERS {
                        sums[row][register] =
                            factor.add_product(columns[register], sums[row][register]);
                    }
                }
                weights = weights.wrapping_add(PANEL);
            }
            input = input.add(STEPS);
            ahead = ahead.wrapping_add(STEPS * at.pace);
        }
        for row in 0..ROWS {
            for register in 0..REGISTERS {
                let column = register * P::LANES;
                let to = at.output.add(row * at.outputs + column);
                P::store_sum(sums[row][register], at.units.add(column), to);
            }
        }
    }
}
