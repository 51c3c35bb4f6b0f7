//! One register of floats on each processor. A value of these types can be made only by an unsafe
//! call that vouches for the processor, which is what makes their arithmetic safe.

pub(super) trait Vector: Copy {
    const LANES: usize;

    /// # Safety
    /// The processor must have this type's instructions.
    unsafe fn splat(value: f32) -> Self;
    /// # Safety
    /// As for `splat`, and `LANES` floats must be readable.
    unsafe fn load(from: *const f32) -> Self;
    /// # Safety
    /// `LANES` floats must be writable.
    unsafe fn store(self, to: *mut f32);
    /// Stores the nearest 16-bit integers.
    ///
    /// # Safety
    /// `LANES` of them must be writable.
    unsafe fn store_rounded(self, to: *mut i16);
    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    fn mul(self, other: Self) -> Self;
    fn div(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    /// `self * factor + term`.
    fn mul_add(self, factor: Self, term: Self) -> Self;
    /// Moves the lowest nine bits of each lane to the sign and the exponent.
    fn to_exponent(self) -> Self;

    /// Another vector of this type, with a value in every lane.
    #[inline(always)]
    fn like(self, value: f32) -> Self {
        // SAFETY: `self` exists, so the processor has the instructions.
        unsafe { Self::splat(value) }
    }
}

macro_rules! vector {
    (
        $name:ident($register:ty; $lanes:literal), $splat:ident, $load:ident, $store:ident,
        [$($method:ident: $instruction:ident),*],
        |$a:ident, $b:ident, $c:ident| $mul_add:expr, $to_exponent:expr,
        |$to:ident| $store_rounded:expr
    ) => {
        #[derive(Clone, Copy)]
        pub(in crate::kernels) struct $name($register);

        // Which intrinsics are safe to call differs between processors and compilers.
        #[allow(unused_unsafe)]
        impl super::Vector for $name {
            const LANES: usize = $lanes;

            #[inline(always)]
            unsafe fn splat(value: f32) -> Self {
                // SAFETY: the caller vouches for the processor.
                Self(unsafe { $splat(value) })
            }

            #[inline(always)]
            unsafe fn load(from: *const f32) -> Self {
                // SAFETY: the caller vouches for the processor and the memory.
                Self(unsafe { $load(from) })
            }

            #[inline(always)]
            unsafe fn store(self, to: *mut f32) {
                // SAFETY: `self` exists, and the caller vouches for the memory.
                unsafe { $store(to, self.0) }
            }

            #[inline(always)]
            unsafe fn store_rounded(self, $to: *mut i16) {
                let $a = self.0;
                // SAFETY: `self` exists, and the caller vouches for the memory.
                unsafe { $store_rounded }
            }

            $(#[inline(always)]
            fn $method(self, other: Self) -> Self {
                // SAFETY: `self` exists, so the processor has the instruction.
                Self(unsafe { $instruction(self.0, other.0) })
            })*

            #[inline(always)]
            fn mul_add(self, factor: Self, term: Self) -> Self {
                let ($a, $b, $c) = (self.0, factor.0, term.0);
                // SAFETY: `self` exists, so the processor has the instruction.
                Self(unsafe { $mul_add })
            }

            #[inline(always)]
            fn to_exponent(self) -> Self {
                let $a = self.0;
                // SAFETY: `self` exists, so the processor has the instruction.
                Self(unsafe { $to_exponent })
            }
        }
    };
}

#[cfg(target_arch = "x86_64")]
pub(super) mod x86 {
    use std::arch::x86_64::*;

    vector! {
        Avx2(__m256; 8), _mm256_set1_ps, _mm256_loadu_ps, _mm256_storeu_ps,
        [add: _mm256_add_ps, sub: _mm256_sub_ps, mul: _mm256_mul_ps, div: _mm256_div_ps,
         min: _mm256_min_ps, max: _mm256_max_ps],
        |a, b, c| _mm256_fmadd_ps(a, b, c),
        _mm256_castsi256_ps(_mm256_slli_epi32::<23>(_mm256_castps_si256(a))),
        |to| {
            let whole = _mm256_cvtps_epi32(a);
            let high = _mm256_extracti128_si256::<1>(whole);
            _mm_storeu_si128(to.cast(), _mm_packs_epi32(_mm256_castsi256_si128(whole), high))
        }
    }

    vector! {
        Avx512(__m512; 16), _mm512_set1_ps, _mm512_loadu_ps, _mm512_storeu_ps,
        [add: _mm512_add_ps, sub: _mm512_sub_ps, mul: _mm512_mul_ps, div: _mm512_div_ps,
         min: _mm512_min_ps, max: _mm512_max_ps],
        |a, b, c| _mm512_fmadd_ps(a, b, c),
        _mm512_castsi512_ps(_mm512_slli_epi32::<23>(_mm512_castps_si512(a))),
        |to| _mm256_storeu_si256(to.cast(), _mm512_cvtsepi32_epi16(_mm512_cvtps_epi32(a)))
    }
}

#[cfg(target_arch = "aarch64")]
pub(super) mod arm {
    use std::arch::aarch64::*;

    vector! {
        Neon(float32x4_t; 4), vdupq_n_f32, vld1q_f32, vst1q_f32,
        [add: vaddq_f32, sub: vsubq_f32, mul: vmulq_f32, div: vdivq_f32,
         min: vminq_f32, max: vmaxq_f32],
        |a, b, c| vfmaq_f32(c, a, b),
        vreinterpretq_f32_u32(vshlq_n_u32::<23>(vreinterpretq_u32_f32(a))),
        |to| vst1_s16(to, vqmovn_s32(vcvtnq_s32_f32(a)))
    }
}

pub(super) mod plain {
    type Lanes = [f32; 4];

    macro_rules! lane_by_lane {
        ($($name:ident |$a:ident, $b:ident| $lane:expr;)*) => {$(
            #[inline(always)]
            fn $name(left: Lanes, right: Lanes) -> Lanes {
                let combine = |$a: f32, $b: f32| $lane;
                std::array::from_fn(|lane| combine(left[lane], right[lane]))
            }
        )*};
    }

    lane_by_lane! {
        add |a, b| a + b;
        sub |a, b| a - b;
        mul |a, b| a * b;
        div |a, b| a / b;
        min |a, b| if a < b { a } else { b };
        max |a, b| if a > b { a } else { b };
    }

    #[inline(always)]
    fn splat(value: f32) -> Lanes {
        [value; 4]
    }

    #[inline(always)]
    unsafe fn load(from: *const f32) -> Lanes {
        // SAFETY: the caller vouches for four floats, and an array is aligned as its elements.
        unsafe { from.cast::<Lanes>().read() }
    }

    #[inline(always)]
    unsafe fn store(to: *mut f32, lanes: Lanes) {
        // SAFETY: as in `load`.
        unsafe { to.cast::<Lanes>().write(lanes) }
    }

    vector! {
        Portable(Lanes; 4), splat, load, store,
        [add: add, sub: sub, mul: mul, div: div, min: min, max: max],
        |a, b, c| add(mul(a, b), c),
        a.map(|lane| f32::from_bits(lane.to_bits() << 23)),
        |to| to.cast::<[i16; 4]>().write(a.map(|lane| lane.round() as i16))
    }
}

/// Brings a line to the second level of cache, where it crowds out none that is in use. Any address
/// will do.
#[inline(always)]
pub(super) fn prefetch(address: *const f32) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 has the instruction, and it never faults.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T1, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T1>(address.cast());
    }
    let _ = address;
}
