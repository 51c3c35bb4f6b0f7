//! Which instructions and which precision a network is run with.

use std::fmt;
use std::sync::OnceLock;

const KERNEL_SWITCH: &str = "IGO_KERNEL";
const PRECISION_SWITCH: &str = "IGO_PRECISION";
const NAMES: [&str; 6] = ["avx512-vnni", "avx512", "avx-vnni", "avx2", "neon", "portable"];

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum KernelError {
    #[error("{KERNEL_SWITCH} is \"{0}\", but the kernels are {names}", names = NAMES.join(", "))]
    Unknown(String),
    #[error("{KERNEL_SWITCH} is \"{0}\", but this processor cannot run that kernel")]
    Unavailable(String),
    #[error("{PRECISION_SWITCH} is \"{0}\", but it can be fast or exact")]
    UnknownPrecision(String),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Precision {
    /// 32-bit floats throughout, which give KataGo's own figures.
    Exact,
    /// The 3x3 convolutions multiply 16-bit integers.
    Fast,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Instructions {
    #[cfg(target_arch = "x86_64")]
    Avx512Vnni,
    #[cfg(target_arch = "x86_64")]
    Avx512,
    #[cfg(target_arch = "x86_64")]
    AvxVnni,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "aarch64")]
    Neon,
    Portable,
}

/// A set of instructions that this processor has, and the precision to use them in.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Kernel {
    instructions: Instructions,
    precision: Precision,
}

#[cfg(target_arch = "x86_64")]
fn detect() -> [(Instructions, bool); 4] {
    let has_avx512 = is_x86_feature_detected!("avx512f") && is_x86_feature_detected!("avx512bw");
    let has_avx2 = is_x86_feature_detected!("avx2") && is_x86_feature_detected!("fma");
    [
        (Instructions::Avx512Vnni, has_avx512 && is_x86_feature_detected!("avx512vnni")),
        (Instructions::Avx512, has_avx512),
        (Instructions::AvxVnni, has_avx2 && is_x86_feature_detected!("avxvnni")),
        (Instructions::Avx2, has_avx2),
    ]
}

#[cfg(target_arch = "aarch64")]
fn detect() -> [(Instructions, bool); 1] {
    [(Instructions::Neon, std::arch::is_aarch64_feature_detected!("neon"))]
}

#[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
fn detect() -> [(Instructions, bool); 0] {
    []
}

fn switch(name: &str) -> Option<String> {
    let value = std::env::var_os(name).filter(|value| !value.is_empty())?;
    Some(value.to_string_lossy().into_owned())
}

impl Kernel {
    /// The one that runs anywhere, and is the reference for the others. It has no fast path.
    pub const PORTABLE: Kernel =
        Kernel { instructions: Instructions::Portable, precision: Precision::Exact };

    /// Those that this processor can run, the fastest first.
    pub fn available() -> impl Iterator<Item = Kernel> {
        let present = detect().into_iter().filter(|&(_, is_present)| is_present);
        present
            .map(|(instructions, _)| Kernel { instructions, precision: Precision::Fast })
            .chain([Self::PORTABLE])
    }

    /// The one that `IGO_KERNEL` and `IGO_PRECISION` name, or else the fastest.
    pub fn chosen() -> Result<Kernel, KernelError> {
        static CHOSEN: OnceLock<Result<Kernel, KernelError>> = OnceLock::new();
        CHOSEN.get_or_init(Self::from_switches).clone()
    }

    fn from_switches() -> Result<Kernel, KernelError> {
        let kernel = match switch(KERNEL_SWITCH) {
            Some(name) => Self::named(name)?,
            None => Self::fastest(),
        };
        match switch(PRECISION_SWITCH) {
            None => Ok(kernel),
            Some(name) if name.eq_ignore_ascii_case("fast") => Ok(kernel),
            Some(name) if name.eq_ignore_ascii_case("exact") => Ok(kernel.exact()),
            Some(name) => Err(KernelError::UnknownPrecision(name)),
        }
    }

    pub fn fastest() -> Kernel {
        Self::available().next().unwrap_or(Self::PORTABLE)
    }

    fn named(name: String) -> Result<Kernel, KernelError> {
        let is_it = |known: &str| known.eq_ignore_ascii_case(&name);
        match Self::available().find(|kernel| is_it(kernel.name())) {
            Some(kernel) => Ok(kernel),
            None if NAMES.into_iter().any(is_it) => Err(KernelError::Unavailable(name)),
            None => Err(KernelError::Unknown(name)),
        }
    }

    #[must_use]
    pub fn exact(self) -> Kernel {
        Kernel { precision: Precision::Exact, ..self }
    }

    pub fn precision(self) -> Precision {
        self.precision
    }

    /// Roughly how many times faster it is than AVX2, for planning a search.
    pub fn pace(self) -> f32 {
        match (self.instructions, self.precision) {
            #[cfg(target_arch = "x86_64")]
            (Instructions::Avx512Vnni, Precision::Fast) => 1.5,
            #[cfg(target_arch = "x86_64")]
            (Instructions::Avx512, Precision::Fast) => 1.25,
            _ => 1.0,
        }
    }

    pub(super) fn instructions(self) -> Instructions {
        self.instructions
    }

    pub fn name(self) -> &'static str {
        match self.instructions {
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512Vnni => "avx512-vnni",
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512 => "avx512",
            #[cfg(target_arch = "x86_64")]
            Instructions::AvxVnni => "avx-vnni",
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 => "avx2",
            #[cfg(target_arch = "aarch64")]
            Instructions::Neon => "neon",
            Instructions::Portable => "portable",
        }
    }
}

impl fmt::Display for Kernel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
