//! What one thread of a search owns: its evaluator, and the positions that it evaluates together.

use std::sync::Arc;

use go_nn::{Evaluation, Evaluator, Features, Line, Symmetry};

use super::leaf::{Cache, Leaf};
use super::tree::Descent;

pub(super) struct Worker {
    pub evaluator: Evaluator,
    random: fastrand::Rng,
}

/// A position that the cache lacks.
struct Miss {
    /// Its descent's place in the batch.
    place: usize,
    key: u64,
    /// The last position, if the game is over.
    ended: Option<Line>,
}

impl Worker {
    pub fn new(evaluator: Evaluator, random: fastrand::Rng) -> Self {
        Self { evaluator, random }
    }

    fn input(&mut self, line: &Line) -> (Features, Symmetry) {
        let size = line.size();
        // The other four would turn a long board on its side, and split the batch.
        let symmetries = if size.width() == size.height() { 8 } else { 4 };
        (self.evaluator.encode(line), Symmetry::new(self.random.u8(..) % symmetries))
    }

    pub fn evaluate(&mut self, line: &Line, stops: &dyn Fn() -> bool) -> Option<Evaluation> {
        let input = [self.input(line)];
        let mut output = [Evaluation::default()];
        self.evaluator.evaluate_unless(&input, &mut output, stops)?;
        output.into_iter().next()
    }

    /// The leaf at the end of each descent. `None` if it was stopped.
    pub fn leaves(
        &mut self,
        root: &Line,
        descents: &[Descent],
        cache: &Cache,
        stops: &dyn Fn() -> bool,
    ) -> Option<Vec<Arc<Leaf>>> {
        let mut line = root.clone();
        let mut leaves = vec![];
        let mut misses = vec![];
        let mut inputs = vec![];
        for (place, descent) in descents.iter().enumerate() {
            line.copy_from(root);
            for &spot in &descent.moves {
                line.play(spot);
            }
            let key = line.key();
            if let Some(leaf) = cache.get(key, line.legal()) {
                leaves.push(leaf);
                continue;
            }
            let is_over = line.passes() >= 2;
            if is_over {
                line.forget_moves();
            }
            inputs.push(self.input(&line));
            misses.push(Miss { place, key, ended: is_over.then(|| line.clone()) });
        }

        let mut evaluations = vec![Evaluation::default(); inputs.len()];
        self.evaluator.evaluate_unless(&inputs, &mut evaluations, stops)?;
        for (miss, evaluation) in misses.iter().zip(&evaluations) {
            let leaf = Arc::new(match &miss.ended {
                Some(line) => Leaf::ended(line, evaluation),
                None => Leaf::new(evaluation, |_| true),
            });
            cache.put(miss.key, leaf.clone());
            leaves.insert(miss.place, leaf);
        }
        Some(leaves)
    }
}
