use go_doc::GameTree;

use crate::ReadError;

/// The largest file that is read: 256 MiB.
pub const MAX_BYTES: u64 = 256 << 20;
/// The most that an archive may unpack to: 1 GiB.
pub const MAX_UNPACKED_BYTES: u64 = 1 << 30;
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

    /// Counts a game that has been read under a budget of its own.
    pub fn game(&mut self, tree: &GameTree) -> Result<(), ReadError> {
        for node in tree.descendants(tree.root()).map(|id| tree.node(id)) {
            let untyped: usize = node.properties.iter().map(|property| property.values.len()).sum();
            let in_view = node.view.as_ref().map_or(0, |view| view.len());
            self.node()?;
            self.values(
                untyped + in_view + node.setup.len() + node.marks.len() + node.lines.len(),
            )?;
        }
        Ok(())
    }

    pub fn values(&mut self, count: usize) -> Result<(), ReadError> {
        self.values += count;
        if self.values > MAX_VALUES { Err(ReadError::TooManyValues) } else { Ok(()) }
    }
}
