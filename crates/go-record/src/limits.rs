use crate::ReadError;

/// The largest file that is read: 256 MiB.
pub const MAX_BYTES: u64 = 256 << 20;
/// The most nodes in one file.
pub const MAX_NODES: usize = 2_000_000;
/// The most property values in one file. A rectangle of points counts as each of its points.
pub const MAX_VALUES: usize = 16_000_000;

/// Counts what a file makes us store, because a few bytes can ask for much memory.
#[derive(Default)]
pub(crate) struct Budget {
    nodes: usize,
    values: usize,
}

impl Budget {
    pub fn node(&mut self) -> Result<(), ReadError> {
        self.nodes += 1;
        if self.nodes > MAX_NODES { Err(ReadError::TooManyNodes) } else { Ok(()) }
    }

    pub fn values(&mut self, count: usize) -> Result<(), ReadError> {
        self.values += count;
        if self.values > MAX_VALUES { Err(ReadError::TooManyValues) } else { Ok(()) }
    }
}
