//! Writes a shard of positions, labelled by a teacher network. Internal to Igo.

mod amateurs;
mod game;
mod sample;
mod style;

use std::error::Error;
use std::io::{BufWriter, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;

use fastrand::Rng;
use go_doc::Size;
use go_nn::{Evaluation, Evaluator, Kernel, Network, Symmetry, TooLarge};

use amateurs::Record;
use game::Game;

/// Games are played side by side, so that they share each pass over the weights. `shards.py`
/// has the same number.
const GAMES: usize = 10;

/// The game for one of the places side by side. Without records, all are self-play.
fn new_game(
    place: usize,
    size: Size,
    records: &[Record],
    random: &mut Rng,
) -> Result<Game, TooLarge> {
    match (place, random.choice(records)) {
        (0..7, Some(record)) => Game::excerpt(record, random),
        (7..9, Some(record)) => Game::corner_fight(record, random),
        _ => Game::self_play(size, random),
    }
}

fn label(arguments: &[String]) -> Result<(), Box<dyn Error>> {
    let [teacher, width, height, count, seed, amateurs @ ..] = arguments else {
        return Err("usage: labeller TEACHER WIDTH HEIGHT COUNT SEED [AMATEURS...] > SHARD".into());
    };
    let network = Network::open(Path::new(teacher)).map_err(|why| format!("{teacher}: {why}"))?;
    let mut evaluator = Evaluator::new(Arc::new(network), Kernel::chosen()?);
    let size = Size::new(width.parse()?, height.parse()?)?;
    let mut records = vec![];
    for path in amateurs {
        records
            .extend(amateurs::read(Path::new(path), size).map_err(|why| format!("{path}: {why}"))?);
    }
    let mut random = Rng::with_seed(seed.parse()?);
    let mut games = vec![];
    for place in 0..GAMES {
        games.push(new_game(place, size, &records, &mut random)?);
    }
    let mut labels = vec![Evaluation::default(); GAMES];
    let mut output = BufWriter::new(std::io::stdout().lock());
    for _ in 0..count.parse::<usize>()?.div_ceil(GAMES) {
        let mut input = |game: &Game| {
            let symmetry =
                Symmetry::new(random.u8(..if size.width() == size.height() { 8 } else { 4 }));
            (evaluator.encode(&game.question(&mut random)), symmetry)
        };
        let inputs: Vec<_> = games.iter().map(&mut input).collect();
        let pass = Evaluator::batch_size(size);
        for (inputs, labels) in inputs.chunks(pass).zip(labels.chunks_mut(pass)) {
            evaluator.evaluate_batch(inputs, labels);
            let activations = evaluator.value_activations();
            let boards = activations.chunks(activations.len() / inputs.len());
            for ((input, label), activations) in inputs.iter().zip(&*labels).zip(boards) {
                output.write_all(&sample::encode(input, label, activations))?;
            }
        }
        for (place, game) in games.iter_mut().enumerate() {
            if !game.advance(&labels[place], &mut random) {
                *game = new_game(place, size, &records, &mut random)?;
            }
        }
    }
    Ok(output.flush()?)
}

fn main() -> ExitCode {
    let result = label(&std::env::args().skip(1).collect::<Vec<_>>());
    result.inspect_err(|why| eprintln!("{why}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
