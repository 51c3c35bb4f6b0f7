//! The two ways to label: with a network run here, or by asking the program that started this one.

use std::error::Error;
use std::io::{self, Read, Write};
use std::path::Path;
use std::sync::Arc;

use fastrand::Rng;
use go_nn::{Encoder, Evaluation, Evaluator, Kernel, Line, Network, Symmetry};

use crate::sample;

pub enum Teacher {
    /// Writes whole samples, with hints.
    Network(Box<Evaluator>),
    /// Writes samples with blank labels, and reads them back with the labels filled in.
    Caller(Encoder),
}

impl Teacher {
    /// `name` is a network's file, or `-` for the caller.
    pub fn open(name: &str) -> Result<Self, Box<dyn Error>> {
        if name == "-" {
            return Ok(Self::Caller(Encoder::default()));
        }
        let network = Network::open(Path::new(name)).map_err(|why| format!("{name}: {why}"))?;
        Ok(Self::Network(Box::new(Evaluator::new(Arc::new(network), Kernel::chosen()?))))
    }

    /// Fills one label for each line. All are on one size of board.
    pub fn label(
        &mut self,
        lines: &[Line],
        labels: &mut [Evaluation],
        random: &mut Rng,
    ) -> io::Result<()> {
        match self {
            Self::Network(evaluator) => evaluate(evaluator, lines, labels, random),
            Self::Caller(encoder) => ask(encoder, lines, labels),
        }
    }
}

fn send(bytes: &[u8]) -> io::Result<()> {
    let mut output = io::stdout().lock();
    output.write_all(bytes)?;
    output.flush()
}

fn evaluate(
    evaluator: &mut Evaluator,
    lines: &[Line],
    labels: &mut [Evaluation],
    random: &mut Rng,
) -> io::Result<()> {
    let size = lines[0].size();
    let symmetries = if size.width() == size.height() { 8 } else { 4 };
    let input = |line| (evaluator.encode(line), Symmetry::new(random.u8(..symmetries)));
    let inputs: Vec<_> = lines.iter().map(input).collect();
    let pass = Evaluator::batch_size(size);
    let mut bytes = vec![];
    for (inputs, labels) in inputs.chunks(pass).zip(labels.chunks_mut(pass)) {
        evaluator.evaluate_batch(inputs, labels);
        let activations = evaluator.value_activations();
        let boards = activations.chunks(activations.len() / inputs.len());
        for (((features, symmetry), label), activations) in inputs.iter().zip(&*labels).zip(boards)
        {
            bytes.extend(sample::encode(features, label));
            bytes.extend(sample::hints(size, *symmetry, activations));
        }
    }
    send(&bytes)
}

fn ask(encoder: &mut Encoder, lines: &[Line], labels: &mut [Evaluation]) -> io::Result<()> {
    let inputs: Vec<_> = lines.iter().map(|line| encoder.encode(line)).collect();
    let blank = Evaluation::default();
    let mut bytes: Vec<u8> =
        inputs.iter().flat_map(|input| sample::encode(input, &blank)).collect();
    send(&bytes)?;
    io::stdin().read_exact(&mut bytes)?;
    let samples = bytes.chunks(bytes.len() / lines.len());
    for ((label, input), sample) in labels.iter_mut().zip(&inputs).zip(samples) {
        *label = sample::decode(input, sample);
    }
    Ok(())
}
