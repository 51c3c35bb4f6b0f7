//! What happens to a layer's result on its way to memory: the residual sum, the next layer's
//! normalisation and its activation.

use super::{PANEL, Task, Vector};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Activation {
    Identity,
    Relu,
    Mish,
}

/// `trunk += result`, then `output = activation(trunk * scale + bias)`. Without a trunk, the
/// result takes its place. A row is as wide as `scale`.
pub(crate) struct Finish<'a> {
    pub trunk: Option<&'a mut [f32]>,
    pub scale: &'a [f32],
    pub bias: &'a [f32],
    pub activation: Activation,
    pub output: &'a mut [f32],
}

/// A [`Finish`] whose bounds are checked and whose choices are constants.
pub(super) struct Sink<const SUMS: bool, const ACTIVATION: u8> {
    trunk: *mut f32,
    output: *mut f32,
}

/// A loop that produces results for a [`Sink`].
pub(super) trait Source {
    /// # Safety
    /// The sink must have room for the rows that the source was checked for, each as wide as
    /// `scale` and `bias`.
    unsafe fn pour<V: Vector, const SUMS: bool, const ACTIVATION: u8>(
        self,
        zero: V,
        scale: &[f32],
        bias: &[f32],
        sink: Sink<SUMS, ACTIVATION>,
    );
}

const IDENTITY: u8 = 0;
const RELU: u8 = 1;
const MISH: u8 = 2;

impl Finish<'_> {
    /// # Safety
    /// The source must produce no row beyond `rows`.
    #[inline(always)]
    pub(super) unsafe fn take<V: Vector>(self, zero: V, rows: usize, source: impl Source) {
        let (scale, bias) = (self.scale, &self.bias[..self.scale.len()]);
        assert!(scale.len().is_multiple_of(PANEL));
        let output = self.output[..rows * scale.len()].as_mut_ptr();
        let sums = self.trunk.is_some();
        let trunk = self.trunk.map_or(output, |trunk| trunk[..rows * scale.len()].as_mut_ptr());
        macro_rules! pour {
            ($sums:literal, $activation:ident) => {
                source.pour(zero, scale, bias, Sink::<$sums, $activation> { trunk, output })
            };
        }
        // SAFETY: both buffers were cut to `rows` rows above.
        unsafe {
            match (sums, self.activation) {
                (true, Activation::Identity) => pour!(true, IDENTITY),
                (true, Activation::Relu) => pour!(true, RELU),
                (true, Activation::Mish) => pour!(true, MISH),
                (false, Activation::Identity) => pour!(false, IDENTITY),
                (false, Activation::Relu) => pour!(false, RELU),
                (false, Activation::Mish) => pour!(false, MISH),
            }
        }
    }
}

impl<const SUMS: bool, const ACTIVATION: u8> Sink<SUMS, ACTIVATION> {
    /// # Safety
    /// A vector at `offset` must lie inside the sink's rows.
    #[inline(always)]
    pub unsafe fn put<V: Vector>(&self, offset: usize, mut value: V, scale: V, bias: V) {
        // SAFETY: the caller vouches for the offset, and both buffers have the same shape.
        unsafe {
            if SUMS {
                value = value.add(V::load(self.trunk.add(offset)));
                value.store(self.trunk.add(offset));
            }
            value = value.mul_add(scale, bias);
            match ACTIVATION {
                RELU => value.max(value.like(0.0)),
                MISH => mish(value),
                _ => value,
            }
            .store(self.output.add(offset));
        }
    }
}

/// `x tanh(ln(1 + e^x))`, which is `x n / (n + 2)` for `n = e^x (e^x + 2)`.
#[inline(always)]
fn mish<V: Vector>(x: V) -> V {
    let power = exp(x.min(x.like(20.0)).max(x.like(-30.0)));
    let n = power.mul(power.add(x.like(2.0)));
    x.mul(n.div(n.add(x.like(2.0))))
}

/// Splits off a power of two, and takes Taylor's series for the rest.
#[inline(always)]
fn exp<V: Vector>(x: V) -> V {
    // Adding this rounds to a whole number and leaves it, with the exponent's bias, in the low bits.
    let rounder = x.like(12_582_912.0 + 127.0);
    let biased = x.mul_add(x.like(std::f32::consts::LOG2_E), rounder);
    let rest = biased.sub(rounder).mul_add(x.like(-std::f32::consts::LN_2), x);
    let mut series = x.like(1.0 / 720.0);
    for coefficient in [1.0 / 120.0, 1.0 / 24.0, 1.0 / 6.0, 0.5, 1.0, 1.0] {
        series = series.mul_add(rest, x.like(coefficient));
    }
    series.mul(biased.to_exponent())
}

/// Finishes rows that are already in memory, `stride` apart.
pub(crate) struct Normalise<'a> {
    pub input: &'a [f32],
    pub stride: usize,
    pub rows: usize,
    pub finish: Finish<'a>,
}

struct Rows<'a> {
    input: &'a [f32],
    stride: usize,
    rows: usize,
}

impl Task for Normalise<'_> {
    #[inline(always)]
    fn run<V: Vector>(self, zero: V) {
        let Normalise { input, stride, rows, finish } = self;
        // SAFETY: the source has `rows` rows.
        unsafe { finish.take(zero, rows, Rows { input, stride, rows }) }
    }
}

impl Source for Rows<'_> {
    #[inline(always)]
    unsafe fn pour<V: Vector, const SUMS: bool, const ACTIVATION: u8>(
        self,
        _: V,
        scale: &[f32],
        bias: &[f32],
        sink: Sink<SUMS, ACTIVATION>,
    ) {
        let width = scale.len();
        for row in 0..self.rows {
            let input = self.input[row * self.stride..][..width].as_ptr();
            for channel in (0..width).step_by(V::LANES) {
                // SAFETY: the width is a multiple of the lanes, and the caller vouches for the sink.
                unsafe {
                    let scale = V::load(scale.as_ptr().add(channel));
                    let bias = V::load(bias.as_ptr().add(channel));
                    sink.put(row * width + channel, V::load(input.add(channel)), scale, bias);
                }
            }
        }
    }
}
