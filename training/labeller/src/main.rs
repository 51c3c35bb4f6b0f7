//! Writes a shard of positions, labelled by a teacher network. Internal to Igo.

mod game;
mod sample;

use std::error::Error;
use std::io::{BufWriter, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;

use go_doc::Size;
use go_nn::{Evaluation, Evaluator, Kernel, Network, Symmetry};

use game::Game;

/// Games are played side by side, so that they share each pass over the weights. `shards.py`
/// has the same number.
const GAMES: usize = 10;

fn label(arguments: &[String]) -> Result<(), Box<dyn Error>> {
    let [teacher, width, height, count, seed] = arguments else {
        return Err("usage: labeller TEACHER WIDTH HEIGHT COUNT SEED > SHARD".into());
    };
    let network = Network::open(Path::new(teacher)).map_err(|why| format!("{teacher}: {why}"))?;
    let mut evaluator = Evaluator::new(Arc::new(network), Kernel::chosen()?);
    let size = Size::new(width.parse()?, height.parse()?)?;
    let mut random = fastrand::Rng::with_seed(seed.parse()?);
    let mut games =
        (0..GAMES).map(|_| Game::new(size, &mut random)).collect::<Result<Vec<_>, _>>()?;
    let mut labels = vec![Evaluation::default(); GAMES];
    let mut output = BufWriter::new(std::io::stdout().lock());
    for _ in 0..count.parse::<usize>()?.div_ceil(GAMES) {
        let mut input = |game: &Game| {
            let symmetry =
                Symmetry::new(random.u8(..if size.width() == size.height() { 8 } else { 4 }));
            (evaluator.encode(&game.question(&mut random)), symmetry)
        };
        let inputs: Vec<_> = games.iter().map(&mut input).collect();
        evaluator.evaluate_batch(&inputs, &mut labels);
        for ((game, (features, _)), label) in games.iter_mut().zip(&inputs).zip(&labels) {
            output.write_all(&sample::encode(features, label))?;
            if !game.advance(label, &mut random) {
                *game = Game::new(size, &mut random)?;
            }
        }
    }
    Ok(output.flush()?)
}

fn main() -> ExitCode {
    let result = label(&std::env::args().skip(1).collect::<Vec<_>>());
    result.inspect_err(|why| eprintln!("{why}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
