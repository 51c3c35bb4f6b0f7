//! Improves the engine's weights by self-play, and writes them after each round.
//!
//!     cargo run --release -p row-engine --example train -- OUT ROUNDS GAMES NODES

use std::error::Error;

use row_engine::training::{Samples, trained};

const HEADER: &str = "# Written by examples/train.rs. weights.rs says which number is which.\n";

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [output, rounds, games, nodes] = arguments.as_slice() else {
        return Err("expected OUT ROUNDS GAMES NODES".into());
    };
    let mut weights = trained();
    let mut earlier = Samples::default();
    for round in 1..=rounds.parse()? {
        // Each round learns from its own games and from those of the round before.
        let latest = Samples::play(&weights, games.parse()?, nodes.parse()?, round);
        let mut samples = std::mem::replace(&mut earlier, latest.clone());
        samples.append(latest);
        let [value, policy] = samples.fit(&mut weights);
        println!(
            "round {round}: {} positions, value loss {value:.4}, policy loss {policy:.3}",
            samples.positions()
        );
        let line = |row: &[f32]| {
            row.iter().map(|weight| format!("{weight:.2}")).collect::<Vec<_>>().join(" ") + "\n"
        };
        std::fs::write(
            output,
            HEADER.to_owned() + &weights.chunks(14).map(line).collect::<String>(),
        )?;
    }
    Ok(())
}
