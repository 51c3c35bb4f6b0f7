//! The step of a matrix product on each processor: floats, or pairs of 16-bit integers.

use super::Vector;

/// A register of words. Every method needs the processor to have the type's instructions.
pub(super) trait Product: Copy {
    const LANES: usize;
    /// The registers of columns for which six rows of sums fit the processor's registers.
    const WIDEST: usize;
    type Sum: Copy;

    /// # Safety
    /// The processor must have the instructions.
    unsafe fn zero() -> Self::Sum;
    /// # Safety
    /// As for `zero`, and `LANES` words must be readable.
    unsafe fn words(from: *const f32) -> Self;
    /// One word in every lane.
    ///
    /// # Safety
    /// As for `zero`, and the word must be readable.
    unsafe fn repeated(from: *const f32) -> Self;
    /// # Safety
    /// As for `zero`.
    unsafe fn add_product(self, other: Self, sum: Self::Sum) -> Self::Sum;
    /// Stores sums as floats. Those of integers are multiplied by their `units`.
    ///
    /// # Safety
    /// As for `zero`, and both addresses must have `LANES` floats.
    unsafe fn store_sum(sum: Self::Sum, units: *const f32, to: *mut f32);
}

macro_rules! methods {
    (
        zero = $zero:expr,
        words = |$words_from:ident| $words:expr,
        repeated = |$repeated_from:ident| $repeated:expr,
        add_product = |$a:ident, $b:ident, $sum:ident| $add_product:expr,
        store_sum = |$total:ident, $units:ident, $to:ident| $store_sum:expr $(,)?
    ) => {
        #[inline(always)]
        unsafe fn zero() -> Self::Sum {
            // SAFETY: the caller vouches for the processor.
            unsafe { $zero }
        }

        #[inline(always)]
        unsafe fn words($words_from: *const f32) -> Self {
            // SAFETY: the caller vouches for the processor and the memory.
            unsafe { $words }
        }

        #[inline(always)]
        unsafe fn repeated($repeated_from: *const f32) -> Self {
            // SAFETY: the caller vouches for the processor and the memory.
            unsafe { $repeated }
        }

        #[inline(always)]
        #[allow(unused_unsafe)]
        unsafe fn add_product(self, $b: Self, $sum: Self::Sum) -> Self::Sum {
            let $a = self;
            // SAFETY: the caller vouches for the processor.
            unsafe { $add_product }
        }

        #[inline(always)]
        unsafe fn store_sum($total: Self::Sum, $units: *const f32, $to: *mut f32) {
            // SAFETY: the caller vouches for the processor and the memory.
            unsafe { $store_sum }
        }
    };
}

impl<V: Vector> Product for V {
    const LANES: usize = <V as Vector>::LANES;
    const WIDEST: usize = if <V as Vector>::LANES == 8 { 2 } else { 4 };
    type Sum = V;

    methods! {
        zero = V::splat(0.0),
        words = |from| V::load(from),
        repeated = |from| V::splat(*from),
        add_product = |a, b, sum| a.mul_add(b, sum),
        store_sum = |sum, _units, to| sum.store(to),
    }
}

#[cfg(target_arch = "x86_64")]
pub(super) mod x86 {
    use std::arch::x86_64::*;

    macro_rules! wide {
        ($name:ident, |$a:ident, $b:ident, $sum:ident| $add_product:expr) => {
            #[derive(Clone, Copy)]
            pub(in crate::kernels) struct $name(__m512i);

            impl super::Product for $name {
                const LANES: usize = 16;
                const WIDEST: usize = 4;
                type Sum = __m512i;

                methods! {
                    zero = _mm512_setzero_si512(),
                    words = |from| Self(_mm512_loadu_si512(from.cast())),
                    repeated = |from| Self(_mm512_set1_epi32(*from.cast())),
                    add_product = |$a, $b, $sum| $add_product,
                    store_sum = |sum, units, to| {
                        let floats = _mm512_cvtepi32_ps(sum);
                        _mm512_storeu_ps(to, _mm512_mul_ps(floats, _mm512_loadu_ps(units)))
                    },
                }
            }
        };
    }

    macro_rules! narrow {
        ($name:ident, |$a:ident, $b:ident, $sum:ident| $add_product:expr) => {
            #[derive(Clone, Copy)]
            pub(in crate::kernels) struct $name(__m256i);

            impl super::Product for $name {
                const LANES: usize = 8;
                const WIDEST: usize = 2;
                type Sum = __m256i;

                methods! {
                    zero = _mm256_setzero_si256(),
                    words = |from| Self(_mm256_loadu_si256(from.cast())),
                    repeated = |from| Self(_mm256_set1_epi32(*from.cast())),
                    add_product = |$a, $b, $sum| $add_product,
                    store_sum = |sum, units, to| {
                        let floats = _mm256_cvtepi32_ps(sum);
                        _mm256_storeu_ps(to, _mm256_mul_ps(floats, _mm256_loadu_ps(units)))
                    },
                }
            }
        };
    }

    /// `sum + a * b` in these very instructions. Given intrinsics, the compiler splits a VNNI
    /// instruction in two, or reorders the additions until the sums no longer fit the registers.
    macro_rules! step {
        ($name:ident, $features:literal, $vector:ty, $class:ident, $($line:literal),+) => {
            #[inline]
            #[target_feature(enable = $features)]
            fn $name(a: $vector, b: $vector, mut sum: $vector) -> $vector {
                // SAFETY: the instructions belong to the features, and touch only these registers.
                unsafe {
                    std::arch::asm!(
                        $($line),+,
                        a = in($class) a,
                        b = in($class) b,
                        sum = inout($class) sum,
                        spare = out($class) _,
                        options(pure, nomem, nostack, preserves_flags),
                    );
                }
                sum
            }
        };
    }

    step!(
        avx512,
        "avx512bw",
        __m512i,
        zmm_reg,
        "vpmaddwd {spare}, {a}, {b}",
        "vpaddd {sum}, {sum}, {spare}"
    );
    step!(avx_vnni, "avxvnni", __m256i, ymm_reg, "{{vex}} vpdpwssd {sum}, {a}, {b} /* {spare} */");
    step!(
        avx2,
        "avx2",
        __m256i,
        ymm_reg,
        "vpmaddwd {spare}, {a}, {b}",
        "vpaddd {sum}, {sum}, {spare}"
    );

    wide!(Avx512Vnni, |a, b, sum| _mm512_dpwssd_epi32(sum, a.0, b.0));
    wide!(Avx512, |a, b, sum| avx512(a.0, b.0, sum));
    narrow!(AvxVnni, |a, b, sum| avx_vnni(a.0, b.0, sum));
    narrow!(Avx2, |a, b, sum| avx2(a.0, b.0, sum));
}

#[cfg(target_arch = "aarch64")]
pub(super) mod arm {
    use std::arch::aarch64::*;

    #[derive(Clone, Copy)]
    pub(in crate::kernels) struct Neon(int16x8_t);

    impl super::Product for Neon {
        const LANES: usize = 4;
        const WIDEST: usize = 2;
        /// The two halves of each pair are summed apart, and added at the end.
        type Sum = [int32x4_t; 2];

        methods! {
            zero = [vdupq_n_s32(0); 2],
            words = |from| Self(vld1q_s16(from.cast())),
            repeated = |from| Self(vreinterpretq_s16_s32(vld1q_dup_s32(from.cast()))),
            add_product = |a, b, sum| [
                vmlal_s16(sum[0], vget_low_s16(a.0), vget_low_s16(b.0)),
                vmlal_high_s16(sum[1], a.0, b.0),
            ],
            store_sum = |sum, units, to| {
                let floats = vcvtq_f32_s32(vpaddq_s32(sum[0], sum[1]));
                vst1q_f32(to, vmulq_f32(floats, vld1q_f32(units)))
            },
        }
    }
}
