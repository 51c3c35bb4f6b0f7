use std::sync::Arc;

use go_doc::Size;

use crate::forward::{Forward, MOST_BOARDS, ROOM};
use crate::kernels::Tiling;
use crate::{Encoder, Evaluation, Features, Kernel, Line, Network, Symmetry};

/// One thread's means of running a network. It allocates only when it is made.
pub struct Evaluator {
    network: Arc<Network>,
    encoder: Encoder,
    forward: Forward,
}

impl Evaluator {
    pub fn new(network: Arc<Network>, kernel: Kernel) -> Self {
        network.pack(kernel.precision());
        Self { forward: Forward::new(&network, kernel), encoder: Encoder::default(), network }
    }

    pub fn network(&self) -> &Arc<Network> {
        &self.network
    }

    /// How many boards of a size share one pass over the weights.
    pub fn batch_size(size: Size) -> usize {
        MOST_BOARDS.min(ROOM.tiles() / Tiling { size, boards: 1 }.tiles())
    }

    pub fn encode(&mut self, line: &Line) -> Features {
        self.encoder.encode(line)
    }

    pub fn evaluate(&mut self, line: &Line, symmetry: Symmetry) -> Evaluation {
        let (input, mut output) = ([(self.encode(line), symmetry)], [Evaluation::default()]);
        self.evaluate_batch(&input, &mut output);
        let [evaluation] = output;
        evaluation
    }

    /// Fills one output for each input. Neighbours of one size share a pass over the weights.
    pub fn evaluate_batch(&mut self, inputs: &[(Features, Symmetry)], outputs: &mut [Evaluation]) {
        self.evaluate_unless(inputs, outputs, &|| false);
    }

    /// What the value head saw in the last pass, by board, turned point and channel. The lead is a
    /// function of the channels' means, so they show a student where on the board it comes from.
    pub fn value_activations(&self) -> &[f32] {
        self.forward.value_activations(&self.network)
    }

    /// Evaluates a batch, but gives up with `None` within a block of `stops` turning true.
    pub fn evaluate_unless(
        &mut self,
        inputs: &[(Features, Symmetry)],
        outputs: &mut [Evaluation],
        stops: &dyn Fn() -> bool,
    ) -> Option<()> {
        assert_eq!(inputs.len(), outputs.len());
        let turned = |(features, symmetry): &(Features, Symmetry)| symmetry.size(features.size);
        let mut outputs = outputs.iter_mut();
        for alike in inputs.chunk_by(|a, b| turned(a) == turned(b)) {
            let passes = alike.len().div_ceil(Self::batch_size(turned(&alike[0])));
            for boards in alike.chunks(alike.len().div_ceil(passes)) {
                self.forward.run(&self.network, boards, stops)?;
                for ((input, raw), output) in boards.iter().zip(&self.forward.raw).zip(&mut outputs)
                {
                    output.read(raw, &self.network, input);
                }
            }
        }
        Some(())
    }
}
