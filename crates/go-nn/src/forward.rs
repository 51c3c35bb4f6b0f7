//! The pass through a network's layers, for a few boards of one size.

use go_doc::Size;

use crate::features::plane;
use crate::kernels::{
    Aligned, Finish, Gather, Largest, MOST_GAIN, Multiply, Normalise, Pool, SLOTS, Spread, Stamp,
    Tiles, Tiling,
};
use crate::layers::{Convolution, Norm, Stamps, add_product};
use crate::network::{Block, Pooling};
use crate::{Features, Kernel, Network, Precision, Spot, Symmetry};

/// The most boards in one pass, and the most tiles: two boards of 19x19.
pub(crate) const MOST_BOARDS: usize = 8;
pub(crate) const ROOM: Tiling = Tiling { size: Size::NINETEEN, boards: 2 };
/// A 1x1 convolution takes this many points at a time, so that they stay in the cache.
const POINTWISE_ROWS: usize = 72;

/// Asked before each block, since a large network takes longer than a search may to stop.
pub(crate) type Stops<'a> = &'a dyn Fn() -> bool;

/// The network's last layers for one board, as the network saw it.
#[derive(Clone, Copy)]
pub(crate) struct Raw {
    pub moves: [f32; Size::NINETEEN.area()],
    pub pass: f32,
    pub ownership: [f32; Size::NINETEEN.area()],
    pub outcome: [f32; 3],
    pub score: [f32; 6],
}

/// The buffers of a pass.
pub(crate) struct Forward {
    /// The residual sum at each depth of nesting.
    trunks: Vec<Aligned>,
    layers: Layers,
    /// The trunk's last activations, which both heads read.
    tip: Aligned,
    pub raw: Vec<Raw>,
}

struct Layers {
    kernel: Kernel,
    tiling: Tiling,
    /// What the next convolution reads.
    current: Aligned,
    /// What it writes; then the two change places.
    next: Aligned,
    slots: Aligned,
    zeros: Aligned,
    pooled: Vec<f32>,
    small: [Vec<f32>; 2],
}

impl Forward {
    pub fn new(network: &Network, kernel: Kernel) -> Self {
        let width = network.widest();
        let points = || Aligned::new(ROOM.tiles() * 16 * width);
        let layers = Layers {
            kernel,
            tiling: ROOM,
            current: points(),
            next: points(),
            slots: Aligned::new((SLOTS + 1) * ROOM.stride(width)),
            zeros: Aligned::new(width),
            pooled: vec![0.0; 3 * width],
            small: [vec![0.0; width], vec![0.0; width]],
        };
        let board = [0.0; Size::NINETEEN.area()];
        let raw =
            Raw { moves: board, pass: 0.0, ownership: board, outcome: [0.0; 3], score: [0.0; 6] };
        let trunks = (0..network.depth()).map(|_| points()).collect();
        Self { trunks, layers, tip: points(), raw: vec![raw; MOST_BOARDS] }
    }

    /// The boards, once turned, must have one size and fit in [`ROOM`]. `None` if it was stopped.
    pub fn run(
        &mut self,
        network: &Network,
        boards: &[(Features, Symmetry)],
        stops: Stops,
    ) -> Option<()> {
        let size = boards[0].1.size(boards[0].0.size);
        let tiling = Tiling { size, boards: boards.len() };
        let (layers, width) = (&mut self.layers, network.tip.width());
        layers.tiling = tiling;
        for (input, trunk) in boards.iter().zip(self.trunks[0].chunks_mut(size.area() * width)) {
            layers.embed(network, input, trunk);
        }
        let finish = network.blocks[0].entry.finish(None, &mut layers.current);
        let input = &self.trunks[0];
        layers.kernel.run(Normalise { input, stride: width, rows: tiling.points(), finish });
        layers.stack(&network.blocks, &mut self.trunks, &network.tip, stops)?;

        let used = tiling.points() * width;
        self.tip[..used].copy_from_slice(&layers.current[..used]);
        layers.policy_head(network, &mut self.raw);
        std::mem::swap(&mut self.tip, &mut layers.current);
        layers.value_head(network, &mut self.raw);
        Some(())
    }

    /// The value head's activations in the last pass, by board, point and channel.
    pub fn value_activations(&self, network: &Network) -> &[f32] {
        &self.layers.current[..self.layers.tiling.points() * network.value_norm.width()]
    }
}

impl Layers {
    fn embed(
        &mut self,
        network: &Network,
        (features, symmetry): &(Features, Symmetry),
        board: &mut [f32],
    ) {
        let (stamps, size) = (&network.stamps, self.tiling.size);
        let bias = &mut self.small[0][..network.tip.width()];
        bias.fill(0.0);
        add_product(&network.globals, &features.globals, bias);
        board.chunks_exact_mut(bias.len()).for_each(|point| point.copy_from_slice(bias));
        let mut stamp = |pattern, spot: Spot| {
            if let Some(point) = spot.point() {
                let centre = symmetry.point(point, features.size);
                self.kernel.run(Stamp { pattern, side: stamps.side, centre, size, board });
            }
        };
        for spot in features.planes[plane::BOARD].iter() {
            let bits =
                Stamps::DENSE.iter().rev().map(|&plane| features.planes[plane].contains(spot));
            stamp(
                stamps.of_combination(bits.fold(0, |all, bit| all << 1 | usize::from(bit))),
                spot,
            );
        }
        for (plane, spots) in features.planes.iter().enumerate() {
            if plane != plane::BOARD && !Stamps::DENSE.contains(&plane) {
                spots.iter().for_each(|spot| stamp(stamps.of_plane(plane), spot));
            }
        }
    }

    /// Runs blocks on `trunks[0]`. `current` starts as the first one's entry and ends as `exit`.
    fn stack(
        &mut self,
        blocks: &[Block],
        trunks: &mut [Aligned],
        exit: &Norm,
        stops: Stops,
    ) -> Option<()> {
        let (trunk, deeper) = trunks.split_first_mut()?;
        for (index, block) in blocks.iter().enumerate() {
            if stops() {
                return None;
            }
            if let Some(pooling) = &block.pooling {
                self.convolve(&block.first, None, &pooling.unchanged);
                self.bias_by_pooling(pooling, &block.middle, |_, _, _| {});
            } else if let Some(inner) = block.inner.first() {
                let sum = &mut deeper[0][..self.tiling.points() * inner.entry.width()];
                sum.fill(0.0);
                self.convolve(&block.first, Some(sum), &inner.entry);
                self.stack(&block.inner, deeper, &block.middle, stops)?;
            } else {
                self.convolve(&block.first, None, &block.middle);
            }
            let following = blocks.get(index + 1).map_or(exit, |next| &next.entry);
            self.convolve(&block.last, Some(trunk), following);
        }
        Some(())
    }

    fn convolve(&mut self, layer: &Convolution, trunk: Option<&mut [f32]>, norm: &Norm) {
        if layer.is_pointwise {
            self.convolve_points(layer, trunk, norm);
        } else {
            self.convolve_tiles(layer, trunk, norm);
        }
    }

    fn convolve_points(&mut self, layer: &Convolution, mut trunk: Option<&mut [f32]>, norm: &Norm) {
        let (kernel, points) = (self.kernel, self.tiling.points());
        let matrices = layer.matrices(Precision::Exact);
        for start in (0..points).step_by(POINTWISE_ROWS) {
            let rows = POINTWISE_ROWS.min(points - start);
            let input = &self.current[start * layer.inputs..];
            kernel.multiply(Multiply { input, rows, matrices, matrix: 0, output: &mut self.slots });
            let trunk = trunk.as_mut().map(|trunk| &mut trunk[start * layer.outputs..]);
            let finish = norm.finish(trunk, &mut self.next[start * layer.outputs..]);
            kernel.run(Normalise { input: &self.slots, stride: layer.outputs, rows, finish });
        }
        std::mem::swap(&mut self.current, &mut self.next);
    }

    fn convolve_tiles(&mut self, layer: &Convolution, trunk: Option<&mut [f32]>, norm: &Norm) {
        let (kernel, tiling, precision) = (self.kernel, self.tiling, self.kernel.precision());
        let matrices = layer.matrices(precision);
        let units = &self.units(layer.inputs);
        // Products overwrite inputs that have been used, so the cache holds only one set of slots.
        let input_stride = tiling.stride(matrices.depth);
        let stride = tiling.stride(matrices.depth.max(layer.outputs));
        let inputs_start = SLOTS * stride - (SLOTS - 1) * input_stride;
        kernel.run(Spread {
            tiling,
            points: &self.current,
            outside: &self.zeros[..layer.inputs],
            precision,
            units,
            slots: &mut self.slots[inputs_start..],
            stride: input_stride,
        });
        for matrix in 0..SLOTS {
            let (before, input) = self.slots.split_at_mut(inputs_start + matrix * input_stride);
            let output = &mut before[matrix * stride..];
            kernel.multiply(Multiply { input, rows: tiling.tiles(), matrices, matrix, output });
        }
        let tiles = Tiles { tiling, slots: &self.slots, stride, units };
        kernel.run(Gather { tiles, finish: norm.finish(trunk, &mut self.current) });
    }

    /// For each board, the unit in which its slots just fit 16 bits. A board has its own, so that
    /// its result does not depend on the others in the batch.
    fn units(&self, channels: usize) -> [f32; MOST_BOARDS] {
        let mut units = [1.0; MOST_BOARDS];
        if self.kernel.precision() == Precision::Fast {
            let boards = self.current.chunks(self.tiling.size.area() * channels);
            for (unit, values) in units.iter_mut().zip(boards).take(self.tiling.boards) {
                let mut largest = 1e-12;
                self.kernel.run(Largest { values, largest: &mut largest });
                *unit = largest * MOST_GAIN / f32::from(i16::MAX);
            }
        }
        units
    }

    /// Turns a pooled convolution's result into activations. `also` is given each board's number,
    /// its pooled values and scratch space.
    fn bias_by_pooling(
        &mut self,
        pooling: &Pooling,
        norm: &Norm,
        mut also: impl FnMut(usize, &[f32], &mut [Vec<f32>; 2]),
    ) {
        let (rows, stride, width) =
            (self.tiling.size.area(), pooling.unchanged.width(), norm.width());
        for board in 0..self.tiling.boards {
            let input = &self.current[board * rows * stride..];
            let finish = pooling.pooled.finish(None, &mut self.slots);
            self.kernel.run(Normalise { input: &input[width..], stride, rows, finish });
            let activations = &self.slots[..rows * pooling.pooled.width()];
            let pooled = &mut self.pooled[..pooling.to_bias.inputs];
            pool(self.kernel, activations, rows, &mut self.small, pooled);
            also(board, pooled, &mut self.small);

            let bias = &mut self.small[0][..width];
            bias.fill(0.0);
            add_product(&pooling.to_bias, pooled, bias);
            for (bias, (scale, fixed)) in bias.iter_mut().zip(norm.scale.iter().zip(&norm.bias)) {
                *bias = *bias * scale + fixed;
            }
            let finish =
                Finish { bias, ..norm.finish(None, &mut self.next[board * rows * width..]) };
            self.kernel.run(Normalise { input, stride, rows, finish });
        }
        std::mem::swap(&mut self.current, &mut self.next);
    }

    fn policy_head(&mut self, network: &Network, raw: &mut [Raw]) {
        let pooling = &network.policy_pooling;
        self.convolve(&network.policy, None, &pooling.unchanged);
        self.bias_by_pooling(pooling, &network.policy_norm, |board, pooled, scratch| {
            let layers = network.pass.iter().zip(scratch);
            raw[board].pass = layers.fold(pooled, |input, (layer, to)| layer.apply(input, to))[0];
        });
        self.project(&network.moves, raw.iter_mut().map(|raw| &mut raw.moves[..]));
    }

    fn value_head(&mut self, network: &Network, raw: &mut [Raw]) {
        self.convolve(&network.value, None, &network.value_norm);
        let (rows, width) = (self.tiling.size.area(), network.value_norm.width());
        let boards = self.current.chunks(rows * width).take(self.tiling.boards);
        for (activations, raw) in boards.zip(&mut *raw) {
            let pooled = &mut self.pooled[..network.hidden.filter.inputs];
            pool(self.kernel, activations, rows, &mut self.small, pooled);
            // In place of the maximum, this head has the mean again, scaled by the size squared.
            let (means, rest) = pooled.split_at_mut(pooled.len() / 3);
            let factor = size_factor(rows).powi(2) - 0.1;
            rest[means.len()..].iter_mut().zip(&*means).for_each(|(to, mean)| *to = mean * factor);
            let hidden = network.hidden.apply(pooled, &mut self.small[0]);
            network.outcome.apply(hidden, &mut raw.outcome);
            network.score.apply(hidden, &mut raw.score);
        }
        self.project(&network.ownership, raw.iter_mut().map(|raw| &mut raw.ownership[..]));
    }

    /// The first output of a 1x1 convolution, for each board.
    fn project<'a>(&mut self, layer: &Convolution, boards: impl Iterator<Item = &'a mut [f32]>) {
        let (rows, matrices) = (self.tiling.points(), layer.matrices(Precision::Exact));
        let (input, output) = (&self.current, &mut self.next);
        self.kernel.multiply(Multiply { input, rows, matrices, matrix: 0, output });
        let firsts = self.next.iter().step_by(matrices.outputs).take(rows);
        let area = self.tiling.size.area();
        boards.flat_map(|board| &mut board[..area]).zip(firsts).for_each(|(to, from)| *to = *from);
    }
}

fn size_factor(area: usize) -> f32 {
    ((area as f32).sqrt() - 14.0) / 10.0
}

/// Fills `pooled` with the channels' means, the means scaled by the board's size, and the maxima.
fn pool(
    kernel: Kernel,
    rows: &[f32],
    area: usize,
    scratch: &mut [Vec<f32>; 2],
    pooled: &mut [f32],
) {
    let [sums, maxima] = scratch.each_mut().map(|buffer| &mut buffer[..rows.len() / area]);
    kernel.run(Pool { rows, sums, maxima });
    let (channels, factor) = (pooled.len() / 3, size_factor(area));
    for channel in 0..channels {
        let mean = sums[channel] / area as f32;
        pooled[channel] = mean;
        pooled[channels + channel] = mean * factor;
        pooled[2 * channels + channel] = maxima[channel];
    }
}
