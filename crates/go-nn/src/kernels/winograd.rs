//! Winograd's F(4x4, 3x3): a 3x3 convolution as 36 matrix products over tiles of 4x4 points, which
//! takes a quarter of the multiplications. The interpolation points are 0, ±√½, ±√2 and infinity.
//! They magnify rounding errors half as much as the usual ±1 and ±2, which 16 bits need.

use std::f32::consts::{FRAC_1_SQRT_2 as NEAR, SQRT_2 as FAR};

use go_doc::Size;

use super::finish::{Sink, Source};
use super::{Finish, PANEL, Precision, Task, Vector};

/// The values that a tile has for each channel, once transformed.
pub(crate) const SLOTS: usize = 36;
/// No slot is larger than this many times the largest point, if no point is negative.
pub(crate) const MOST_GAIN: f32 = 14.6;

/// How some boards of one size are cut into tiles.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Tiling {
    pub size: Size,
    pub boards: usize,
}

impl Tiling {
    pub fn points(self) -> usize {
        self.boards * self.size.area()
    }

    pub fn tiles(self) -> usize {
        let across = |lines: u8| usize::from(lines).div_ceil(4);
        self.boards * across(self.size.width()) * across(self.size.height())
    }

    /// The distance between slots: an odd number of cache lines, so that they share no cache set.
    pub fn stride(self, channels: usize) -> usize {
        ((self.tiles() * channels).div_ceil(PANEL) | 1) * PANEL
    }

    /// Each tile's board and top left corner.
    #[inline(always)]
    fn corners(self) -> impl Iterator<Item = (usize, usize, usize)> {
        let (width, height) = self.sides();
        (0..self.boards).flat_map(move |board| {
            let across = move |y| (0..width).step_by(4).map(move |x| (board, x, y));
            (0..height).step_by(4).flat_map(across)
        })
    }

    fn sides(self) -> (usize, usize) {
        (self.size.width().into(), self.size.height().into())
    }
}

/// The transform of a filter's nine taps, for one panel of outputs.
pub(crate) fn transform_filter(taps: &[[f32; PANEL]; 9]) -> [[f32; PANEL]; SLOTS] {
    fn line(a: &[f32; PANEL], b: &[f32; PANEL], c: &[f32; PANEL]) -> [[f32; PANEL]; 6] {
        let mut six = [[0.0; PANEL]; 6];
        for lane in 0..PANEL {
            let (a, b, c) = (a[lane], b[lane], c[lane]);
            let near = (a + 0.5 * c) * (-2.0 / 3.0);
            let far = (a + 2.0 * c) * (1.0 / 6.0);
            six[0][lane] = a;
            six[1][lane] = near - b * (NEAR * 2.0 / 3.0);
            six[2][lane] = near + b * (NEAR * 2.0 / 3.0);
            six[3][lane] = far + b * (FAR / 6.0);
            six[4][lane] = far - b * (FAR / 6.0);
            six[5][lane] = c;
        }
        six
    }
    let columns = [0, 1, 2].map(|x| line(&taps[x], &taps[3 + x], &taps[6 + x]));
    let mut slots = [[0.0; PANEL]; SLOTS];
    for (y, row) in slots.as_chunks_mut::<6>().0.iter_mut().enumerate() {
        *row = line(&columns[0][y], &columns[1][y], &columns[2][y]);
    }
    slots
}

/// Transforms points into slots.
pub(crate) struct Spread<'a> {
    pub tiling: Tiling,
    pub points: &'a [f32],
    /// A row of zeros, which stands for every point off the board.
    pub outside: &'a [f32],
    pub precision: Precision,
    /// For each board, what one unit of the fast path's integers stands for.
    pub units: &'a [f32],
    pub slots: &'a mut [f32],
    pub stride: usize,
}

#[inline(always)]
fn spread_line<V: Vector>([a, b, c, d, e, f]: [V; 6]) -> [V; 6] {
    let (near_even, near_odd) = (c.mul_add(a.like(-2.0), e), b.mul_add(a.like(-2.0), d));
    let (far_even, far_odd) = (c.mul_add(a.like(-0.5), e), b.mul_add(a.like(-0.5), d));
    [
        c.mul_add(a.like(-2.5), a.add(e)),
        near_odd.mul_add(a.like(NEAR), near_even),
        near_odd.mul_add(a.like(-NEAR), near_even),
        far_odd.mul_add(a.like(FAR), far_even),
        far_odd.mul_add(a.like(-FAR), far_even),
        d.mul_add(a.like(-2.5), b.add(f)),
    ]
}

impl Task for Spread<'_> {
    #[inline(always)]
    fn run<V: Vector>(self, zero: V) {
        match self.precision {
            Precision::Exact => self.spread::<V, false>(zero),
            Precision::Fast => self.spread::<V, true>(zero),
        }
    }
}

impl Spread<'_> {
    #[inline(always)]
    #[allow(clippy::needless_range_loop)]
    fn spread<V: Vector, const ROUNDS: bool>(self, zero: V) {
        let Spread { tiling, points, outside, units, slots, stride, .. } = self;
        let (channels, (width, height)) = (outside.len(), tiling.sides());
        let per_word = if ROUNDS { 2 } else { 1 };
        assert!(channels.is_multiple_of(PANEL) && tiling.tiles() * channels / per_word <= stride);
        let points = points[..tiling.points() * channels].as_ptr();
        let slots = slots[..SLOTS * stride].as_mut_ptr();
        for (tile, (board, left, top)) in tiling.corners().enumerate() {
            let factor = zero.like(units[board].recip());
            let mut sources = [[outside.as_ptr(); 6]; 6];
            for y in usize::from(top == 0)..6.min(height + 1 - top) {
                for x in usize::from(left == 0)..6.min(width + 1 - left) {
                    let point = (board * height + top + y - 1) * width + left + x - 1;
                    sources[x][y] = points.wrapping_add(point * channels);
                }
            }
            for channel in (0..channels).step_by(V::LANES) {
                let mut half = [[zero; 6]; 6];
                // SAFETY: each source is a whole row of channels, and the slots were cut to size.
                unsafe {
                    for x in 0..6 {
                        let mut column = [zero; 6];
                        for y in 0..6 {
                            column[y] = V::load(sources[x][y].add(channel));
                        }
                        let column = spread_line(column);
                        for y in 0..6 {
                            half[y][x] = column[y];
                        }
                    }
                    let mut to = slots.add((tile * channels + channel) / per_word);
                    for y in 0..6 {
                        let row = spread_line(half[y]);
                        for x in 0..6 {
                            if ROUNDS {
                                row[x].mul(factor).store_rounded(to.cast());
                            } else {
                                row[x].store(to);
                            }
                            to = to.wrapping_add(stride);
                        }
                    }
                }
            }
        }
    }
}

/// Transforms slots back into points, and finishes them.
pub(crate) struct Gather<'a> {
    pub tiles: Tiles<'a>,
    pub finish: Finish<'a>,
}

pub(crate) struct Tiles<'a> {
    pub tiling: Tiling,
    pub slots: &'a [f32],
    pub stride: usize,
    /// What each board's results are multiplied by.
    pub units: &'a [f32],
}

impl Task for Gather<'_> {
    #[inline(always)]
    fn run<V: Vector>(self, zero: V) {
        // SAFETY: the source writes only points of the tiling's boards.
        unsafe { self.finish.take(zero, self.tiles.tiling.points(), self.tiles) }
    }
}

#[inline(always)]
fn gather_line<V: Vector>([a, b, c, d, e, f]: [V; 6]) -> [V; 4] {
    let (near_even, near_odd, far_even, far_odd) = (b.add(c), b.sub(c), d.add(e), d.sub(e));
    [
        a.add(near_even).add(far_even),
        far_odd.mul_add(a.like(FAR), near_odd.mul(a.like(NEAR))),
        far_even.mul_add(a.like(2.0), near_even.mul(a.like(0.5))),
        far_odd.mul_add(a.like(2.0 * FAR), near_odd.mul_add(a.like(0.5 * NEAR), f)),
    ]
}

impl Source for Tiles<'_> {
    #[inline(always)]
    #[allow(clippy::needless_range_loop)]
    unsafe fn pour<V: Vector, const SUMS: bool, const ACTIVATION: u8>(
        self,
        zero: V,
        scale: &[f32],
        bias: &[f32],
        sink: Sink<SUMS, ACTIVATION>,
    ) {
        let Tiles { tiling, slots, stride, units } = self;
        let (channels, (width, height)) = (scale.len(), tiling.sides());
        assert!(tiling.tiles() * channels <= stride);
        let slots = slots[..SLOTS * stride].as_ptr();
        for (tile, (board, left, top)) in tiling.corners().enumerate() {
            let (columns, rows) = (4.min(width - left), 4.min(height - top));
            let unit = zero.like(units[board]);
            for channel in (0..channels).step_by(V::LANES) {
                let mut half = [[zero; 6]; 4];
                // SAFETY: the slots were cut to size, and only points on the board are put.
                unsafe {
                    let from = slots.add(tile * channels + channel);
                    for x in 0..6 {
                        let mut column = [zero; 6];
                        for y in 0..6 {
                            column[y] = V::load(from.add((y * 6 + x) * stride));
                        }
                        let column = gather_line(column);
                        for y in 0..4 {
                            half[y][x] = column[y];
                        }
                    }
                    let scale = V::load(scale.as_ptr().add(channel));
                    let bias = V::load(bias.as_ptr().add(channel));
                    for y in 0..rows {
                        let row = gather_line(half[y]);
                        let start =
                            ((board * height + top + y) * width + left) * channels + channel;
                        for x in 0..4 {
                            if x < columns {
                                sink.put(start + x * channels, row[x].mul(unit), scale, bias);
                            }
                        }
                    }
                }
            }
        }
    }
}
