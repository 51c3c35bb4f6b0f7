//! A network's weights, packed once and shared by every thread.

use std::fs::File;
use std::io::Cursor;
use std::path::Path;
use std::sync::OnceLock;
use std::{fmt, iter, thread};

use go_doc::Size;
use parking_lot::Mutex;

use crate::file::model::{self, Dense, Filter, Model, Scales};
use crate::kernels::Tiling;
use crate::layers::{Convolution, Norm, Stamps, padded};
use crate::{LoadError, Precision, file};

/// The second half of a convolution whose last channels are pooled into a bias for the first.
pub(crate) struct Pooling {
    /// Leaves the convolution's result as it is.
    pub unchanged: Norm,
    pub pooled: Norm,
    pub to_bias: Filter,
}

pub(crate) struct Block {
    pub entry: Norm,
    pub first: Convolution,
    pub pooling: Option<Pooling>,
    pub inner: Vec<Block>,
    pub middle: Norm,
    pub last: Convolution,
}

pub struct Network {
    name: String,
    pub(crate) version: u32,
    pub(crate) scales: Scales,
    pub(crate) stamps: Stamps,
    pub(crate) globals: Filter,
    pub(crate) blocks: Vec<Block>,
    pub(crate) tip: Norm,
    pub(crate) policy: Convolution,
    pub(crate) policy_pooling: Pooling,
    pub(crate) policy_norm: Norm,
    pub(crate) moves: Convolution,
    pub(crate) pass: Vec<Dense>,
    pub(crate) value: Convolution,
    pub(crate) value_norm: Norm,
    pub(crate) hidden: Dense,
    pub(crate) outcome: Dense,
    pub(crate) score: Dense,
    pub(crate) ownership: Convolution,
    is_packed: [OnceLock<()>; 2],
}

fn pooled(filter: Filter, pooling: model::Pooling) -> (Convolution, Pooling) {
    let joined = Convolution::joining(vec![filter, pooling.filter]);
    let unchanged = Norm::identity(joined.outputs);
    (joined, Pooling { unchanged, pooled: pooling.norm.into(), to_bias: pooling.to_bias })
}

impl From<model::Block> for Block {
    fn from(block: model::Block) -> Self {
        let (first, pooling) = match block.pooling {
            Some(pooling) => {
                let (first, pooling) = pooled(block.first, pooling);
                (first, Some(pooling))
            }
            None => (block.first.into(), None),
        };
        Self {
            entry: block.entry.into(),
            first,
            pooling,
            inner: block.inner.into_iter().map(Block::from).collect(),
            middle: block.middle.into(),
            last: block.last.into(),
        }
    }
}

impl Block {
    fn convolutions(&self) -> Vec<&Convolution> {
        let inner = self.inner.iter().flat_map(Block::convolutions);
        [&self.first, &self.last].into_iter().chain(inner).collect()
    }

    /// How many residual sums are open at once, this block's included.
    fn depth(&self) -> usize {
        1 + self.inner.iter().map(Block::depth).max().unwrap_or(0)
    }
}

impl Network {
    /// Reads a `.bin.gz` or `.txt.gz` file, or either one unpacked.
    pub fn open(path: &Path) -> Result<Self, LoadError> {
        file::read(File::open(path)?).map(Self::new)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, LoadError> {
        file::read(Cursor::new(bytes)).map(Self::new)
    }

    fn new(model: Model) -> Self {
        let Model { policy, value, .. } = model;
        let (joined, policy_pooling) = pooled(policy.filter, policy.pooling);
        Self {
            name: model.name,
            version: model.version,
            scales: model.scales,
            stamps: Stamps::new(&model.planes),
            globals: model.globals,
            blocks: model.blocks.into_iter().map(Block::from).collect(),
            tip: model.tip.into(),
            policy: joined,
            policy_pooling,
            policy_norm: policy.norm.into(),
            moves: policy.moves.into(),
            pass: policy.pass,
            value: value.filter.into(),
            value_norm: value.norm.into(),
            hidden: value.hidden,
            outcome: value.outcome,
            score: value.score,
            ownership: value.ownership.into(),
            is_packed: Default::default(),
        }
    }

    /// Packs the weights for a precision, unless that is done. It uses every core, since most of
    /// a large network's packing is the first touch of its memory.
    pub(crate) fn pack(&self, precision: Precision) {
        self.is_packed[precision as usize].get_or_init(|| {
            let waiting = Mutex::new(self.convolutions().collect::<Vec<_>>());
            let next = || waiting.lock().pop();
            let work = || {
                while let Some(layer) = next() {
                    layer.matrices(precision);
                }
            };
            thread::scope(|scope| {
                for _ in 1..thread::available_parallelism().map_or(1, usize::from) {
                    // If the system has no thread to give, the others do the work.
                    _ = thread::Builder::new().spawn_scoped(scope, work);
                }
                work();
            });
        });
    }

    /// The name inside the file.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The blocks and the channels of the trunk.
    pub fn shape(&self) -> (usize, usize) {
        (self.blocks.len(), self.globals.outputs)
    }

    /// The operations in the matrix products of one evaluation.
    pub fn operations(&self, size: Size) -> usize {
        let tiling = Tiling { size, boards: 1 };
        let cost = |layer: &Convolution| {
            let rows = if layer.is_pointwise { tiling.points() } else { tiling.tiles() };
            2 * rows * layer.matrix_count() * layer.inputs * layer.outputs
        };
        self.convolutions().map(cost).sum()
    }

    fn convolutions(&self) -> impl Iterator<Item = &Convolution> {
        let heads = [&self.policy, &self.moves, &self.value, &self.ownership];
        self.blocks.iter().flat_map(Block::convolutions).chain(heads)
    }

    /// The most channels that any layer has.
    pub(crate) fn widest(&self) -> usize {
        let sides = self.convolutions().flat_map(|c| [c.inputs, c.outputs]);
        let dense = self.pass.iter().chain(iter::once(&self.hidden));
        sides.chain(dense.map(|layer| padded(layer.filter.outputs))).max().unwrap_or(0)
    }

    pub(crate) fn depth(&self) -> usize {
        self.blocks.iter().map(Block::depth).max().unwrap_or(1)
    }
}

impl fmt::Debug for Network {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Network").field(&self.name).finish()
    }
}
