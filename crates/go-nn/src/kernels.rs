//! The arithmetic, written once over [`Vector`] and compiled for each kind of processor.
//!
//! A task checks its bounds and then works through pointers. Channels are innermost everywhere, and
//! padded with zeros to a multiple of [`PANEL`].

mod finish;
mod multiply;
mod rows;
mod vector;
mod winograd;

use std::fmt;
use std::sync::OnceLock;

pub(crate) use finish::{Activation, Finish, Normalise};
pub(crate) use multiply::{Matrices, Multiply};
pub(crate) use rows::{Pool, Stamp};
use vector::Vector;
pub(crate) use winograd::{Gather, SLOTS, Spread, Tiling, transform_filter};

/// The floats in a cache line.
pub(crate) const PANEL: usize = 16;

const SWITCH: &str = "IGO_KERNEL";

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum KernelError {
    #[error("{SWITCH} is \"{0}\", but the kernels are avx512, avx2, neon and portable")]
    Unknown(String),
    #[error("{SWITCH} is \"{0}\", but this processor cannot run that kernel")]
    Unavailable(String),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Instructions {
    #[cfg(target_arch = "x86_64")]
    Avx512,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "aarch64")]
    Neon,
    Portable,
}

/// A set of instructions that this processor has.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Kernel(Instructions);

impl Kernel {
    /// The one that runs anywhere, and is the reference for the others.
    pub const PORTABLE: Kernel = Kernel(Instructions::Portable);

    /// Those that this processor can run, the fastest first.
    pub fn available() -> impl Iterator<Item = Kernel> {
        [
            #[cfg(target_arch = "x86_64")]
            (Instructions::Avx512, is_x86_feature_detected!("avx512f")),
            #[cfg(target_arch = "x86_64")]
            (
                Instructions::Avx2,
                is_x86_feature_detected!("avx2") && is_x86_feature_detected!("fma"),
            ),
            #[cfg(target_arch = "aarch64")]
            (Instructions::Neon, std::arch::is_aarch64_feature_detected!("neon")),
            (Instructions::Portable, true),
        ]
        .into_iter()
        .filter_map(|(instructions, is_present)| is_present.then_some(Kernel(instructions)))
    }

    /// The one that `IGO_KERNEL` names, or else the fastest.
    pub fn chosen() -> Result<Kernel, KernelError> {
        static CHOSEN: OnceLock<Result<Kernel, KernelError>> = OnceLock::new();
        let choose = || match std::env::var_os(SWITCH).filter(|name| !name.is_empty()) {
            Some(name) => Self::named(&name.to_string_lossy()),
            None => Ok(Self::fastest()),
        };
        CHOSEN.get_or_init(choose).clone()
    }

    pub fn fastest() -> Kernel {
        Self::available().next().unwrap_or(Self::PORTABLE)
    }

    fn named(name: &str) -> Result<Kernel, KernelError> {
        let is_it = |known: &str| known.eq_ignore_ascii_case(name);
        Self::available().find(|kernel| is_it(kernel.name())).ok_or_else(|| {
            let exists = ["avx512", "avx2", "neon"].into_iter().any(is_it);
            if exists {
                KernelError::Unavailable(name.into())
            } else {
                KernelError::Unknown(name.into())
            }
        })
    }

    pub fn name(self) -> &'static str {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512 => "avx512",
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 => "avx2",
            #[cfg(target_arch = "aarch64")]
            Instructions::Neon => "neon",
            Instructions::Portable => "portable",
        }
    }

    #[allow(private_bounds)]
    pub(crate) fn run<T: Task>(self, task: T) {
        #[cfg(target_arch = "x86_64")]
        #[target_feature(enable = "avx512f")]
        unsafe fn avx512<T: Task>(task: T) {
            // SAFETY: the caller vouches for the processor.
            task.run(unsafe { vector::x86::Avx512::splat(0.0) });
        }
        #[cfg(target_arch = "x86_64")]
        #[target_feature(enable = "avx2,fma")]
        unsafe fn avx2<T: Task>(task: T) {
            // SAFETY: the caller vouches for the processor.
            task.run(unsafe { vector::x86::Avx2::splat(0.0) });
        }
        // SAFETY: a `Kernel` is made only for instructions that the processor has.
        unsafe {
            match self.0 {
                #[cfg(target_arch = "x86_64")]
                Instructions::Avx512 => avx512(task),
                #[cfg(target_arch = "x86_64")]
                Instructions::Avx2 => avx2(task),
                #[cfg(target_arch = "aarch64")]
                Instructions::Neon => task.run(vector::arm::Neon::splat(0.0)),
                Instructions::Portable => task.run(vector::plain::Portable::splat(0.0)),
            }
        }
    }
}

impl fmt::Display for Kernel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A piece of arithmetic. Implementations are `inline(always)` and call no closures that hold
/// vectors, since only code inlined into [`Kernel::run`] gets its instructions.
trait Task {
    /// `zero` is the proof that the processor has `V`'s instructions.
    fn run<V: Vector>(self, zero: V);
}

/// Zeroed floats that start on a cache line.
pub(crate) struct Aligned {
    floats: Vec<f32>,
    start: usize,
    length: usize,
}

impl Aligned {
    pub fn new(length: usize) -> Self {
        let floats = vec![0.0; length + PANEL];
        let start = floats.as_ptr().align_offset(PANEL * size_of::<f32>()).min(PANEL);
        Self { floats, start, length }
    }
}

impl std::ops::Deref for Aligned {
    type Target = [f32];

    fn deref(&self) -> &[f32] {
        &self.floats[self.start..][..self.length]
    }
}

impl std::ops::DerefMut for Aligned {
    fn deref_mut(&mut self) -> &mut [f32] {
        &mut self.floats[self.start..][..self.length]
    }
}
