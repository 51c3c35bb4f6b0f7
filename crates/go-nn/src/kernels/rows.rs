//! The input layer, pooling and other work along rows of channels.

use go_doc::{Point, Size};

use super::{PANEL, Task, Vector};

/// Adds what one set input contributes to the points around it. The inputs are zeros and ones,
/// and mostly zeros, so this is cheaper than a convolution.
pub(crate) struct Stamp<'a> {
    /// `side * side` rows of channels, in the order of the points that receive them.
    pub pattern: &'a [f32],
    pub side: usize,
    pub centre: Point,
    pub size: Size,
    pub board: &'a mut [f32],
}

impl Task for Stamp<'_> {
    #[inline(always)]
    fn run<V: Vector>(self, _: V) {
        let Stamp { pattern, side, centre, size, board } = self;
        let (channels, reach) = (pattern.len() / (side * side), side / 2);
        let [x, y, width, height] =
            [centre.x, centre.y, size.width(), size.height()].map(usize::from);
        let (left, right) = (x.saturating_sub(reach), width.min(x + reach + 1));
        for row in y.saturating_sub(reach)..height.min(y + reach + 1) {
            let to = &mut board[(row * width + left) * channels..(row * width + right) * channels];
            let from = &pattern[((row + reach - y) * side + left + reach - x) * channels..];
            for (to, from) in
                to.as_chunks_mut::<PANEL>().0.iter_mut().zip(from.as_chunks::<PANEL>().0)
            {
                for lane in (0..PANEL).step_by(V::LANES) {
                    // SAFETY: `V`'s instructions are vouched for, and a panel holds whole vectors.
                    unsafe {
                        let to = to.as_mut_ptr().add(lane);
                        V::load(to).add(V::load(from.as_ptr().add(lane))).store(to);
                    }
                }
            }
        }
    }
}

/// The sum and the maximum of each channel over some rows.
pub(crate) struct Pool<'a> {
    pub rows: &'a [f32],
    pub sums: &'a mut [f32],
    pub maxima: &'a mut [f32],
}

impl Task for Pool<'_> {
    #[inline(always)]
    fn run<V: Vector>(self, _: V) {
        self.sums.fill(0.0);
        // KataGo's pooling starts from -1, below anything that ReLU or Mish gives.
        self.maxima.fill(-1.0);
        for row in self.rows.chunks_exact(self.sums.len()) {
            for ((sum, maximum), &value) in self.sums.iter_mut().zip(&mut *self.maxima).zip(row) {
                *sum += value;
                *maximum = if value > *maximum { value } else { *maximum };
            }
        }
    }
}

/// Raises `largest` to the greatest magnitude among some values.
pub(crate) struct Largest<'a> {
    pub values: &'a [f32],
    pub largest: &'a mut f32,
}

impl Task for Largest<'_> {
    #[inline(always)]
    fn run<V: Vector>(self, _: V) {
        // Without their signs, floats are in the order of their bits.
        let mut bits = self.largest.to_bits();
        for value in self.values {
            bits = bits.max(value.abs().to_bits());
        }
        *self.largest = f32::from_bits(bits);
    }
}
