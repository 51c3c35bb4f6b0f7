//! Winograd's F(4x4, 3x3): a 3x3 convolution as 36 matrix products over tiles of 4x4 points, which
//! takes a quarter of the multiplications. The interpolation points are 0, ±1, ±2 and infinity.

use go_doc::Size;

use super::finish::{Sink, Source};
use super::{Finish, PANEL, Task, Vector};

/// The values that a tile has for each channel, once transformed.
pub(crate) const SLOTS: usize = 36;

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
        ((self.tiles() * channels / PANEL) | 1) * PANEL
    }

    /// Each tile's board, as its first row, and the tile's top left corner.
    #[inline(always)]
    fn corners(self) -> impl Iterator<Item = (usize, usize, usize)> {
        let (width, height) = self.sides();
        (0..self.boards).flat_map(move |board| {
            let across =
                move |y| (0..width).step_by(4).map(move |x| (board * width * height, x, y));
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
            let (ones, twos) = ((a + c) * (-1.0 / 6.0), (a + 4.0 * c) * (1.0 / 24.0));
            six[0][lane] = a * 0.25;
            six[1][lane] = ones - b * (1.0 / 6.0);
            six[2][lane] = ones + b * (1.0 / 6.0);
            six[3][lane] = twos + b * (1.0 / 12.0);
            six[4][lane] = twos - b * (1.0 / 12.0);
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
    pub slots: &'a mut [f32],
    pub stride: usize,
}

#[inline(always)]
fn spread_line<V: Vector>([a, b, c, d, e, f]: [V; 6]) -> [V; 6] {
    let (two, four, minus_four) = (a.like(2.0), a.like(4.0), a.like(-4.0));
    let (even_one, odd_one) = (c.mul_add(minus_four, e), b.mul_add(minus_four, d));
    let (even_two, odd_two) = (e.sub(c), d.sub(b));
    [
        a.sub(c).mul_add(four, even_two),
        even_one.add(odd_one),
        even_one.sub(odd_one),
        odd_two.mul_add(two, even_two),
        odd_two.mul_add(a.like(-2.0), even_two),
        odd_two.mul_add(minus_four, f.sub(d)),
    ]
}

impl Task for Spread<'_> {
    #[inline(always)]
    #[allow(clippy::needless_range_loop)]
    fn run<V: Vector>(self, zero: V) {
        let Spread { tiling, points, outside, slots, stride } = self;
        let (channels, (width, height)) = (outside.len(), tiling.sides());
        assert!(channels.is_multiple_of(PANEL) && tiling.tiles() * channels <= stride);
        let points = points[..tiling.points() * channels].as_ptr();
        let slots = slots[..SLOTS * stride].as_mut_ptr();
        for (tile, (board, left, top)) in tiling.corners().enumerate() {
            let mut sources = [[outside.as_ptr(); 6]; 6];
            for y in usize::from(top == 0)..6.min(height + 1 - top) {
                for x in usize::from(left == 0)..6.min(width + 1 - left) {
                    let point = board + (top + y - 1) * width + left + x - 1;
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
                    let mut to = slots.add(tile * channels + channel);
                    for y in 0..6 {
                        let row = spread_line(half[y]);
                        for x in 0..6 {
                            row[x].store(to);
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
    pub tiling: Tiling,
    pub slots: &'a [f32],
    pub stride: usize,
    pub finish: Finish<'a>,
}

struct Tiles<'a> {
    tiling: Tiling,
    slots: &'a [f32],
    stride: usize,
}

impl Task for Gather<'_> {
    #[inline(always)]
    fn run<V: Vector>(self, zero: V) {
        let Gather { tiling, slots, stride, finish } = self;
        // SAFETY: the source writes only points of the tiling's boards.
        unsafe { finish.take(zero, tiling.points(), Tiles { tiling, slots, stride }) }
    }
}

#[inline(always)]
fn gather_line<V: Vector>([a, b, c, d, e, f]: [V; 6]) -> [V; 4] {
    let (even_one, odd_one, even_two, odd_two) = (b.add(c), b.sub(c), d.add(e), d.sub(e));
    [
        a.add(even_one).add(even_two),
        odd_two.mul_add(a.like(2.0), odd_one),
        even_two.mul_add(a.like(4.0), even_one),
        odd_two.mul_add(a.like(8.0), odd_one.add(f)),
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
        let Tiles { tiling, slots, stride } = self;
        let (channels, (width, height)) = (scale.len(), tiling.sides());
        assert!(tiling.tiles() * channels <= stride);
        let slots = slots[..SLOTS * stride].as_ptr();
        for (tile, (board, left, top)) in tiling.corners().enumerate() {
            let (columns, rows) = (4.min(width - left), 4.min(height - top));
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
                        let start = (board + (top + y) * width + left) * channels + channel;
                        for x in 0..4 {
                            if x < columns {
                                sink.put(start + x * channels, row[x], scale, bias);
                            }
                        }
                    }
                }
            }
        }
    }
}
