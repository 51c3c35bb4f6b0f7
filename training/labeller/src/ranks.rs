//! What the built-in network makes of each amateur's moves, as `training/ranks.py` reads it.

use std::collections::HashMap;
use std::error::Error;
use std::io::Write;
use std::path::Path;

use go_doc::{Color, RuleSet};
use go_engine::rank::observe;
use go_engine::{Options, built_in_network};
use go_nn::{Line, Terms};

use crate::amateurs;

/// A few people played hundreds of games, which tell no more than their first.
const MOST_GAMES: usize = 10;

/// A line for each game but the first `skipped`, so a run that was cut off can go on.
pub fn write(path: &Path, skipped: usize) -> Result<(), Box<dyn Error>> {
    let mut evaluators = Options { threads: 1, ..Options::new(built_in_network()) }.evaluators();
    let mut counts = HashMap::new();
    let mut entries = amateurs::entries(path)?;
    entries.retain(|entry| {
        let count = counts.entry((entry.player, entry.size)).or_insert(0);
        *count += 1;
        *count <= MOST_GAMES
    });
    for entry in entries.iter().skip(skipped) {
        let record = entry.record()?;
        let komi = record.komi + record.start.stones().count() as f32;
        let start = Line::new(
            &record.start,
            Color::Black,
            Terms { rules: RuleSet::Chinese.rules(), komi },
        )?;
        let own = if entry.colour == "B" { Color::Black } else { Color::White };
        let observed =
            observe(&mut evaluators, start, &record.moves, &|| false).unwrap_or_default();
        let moves: Vec<_> =
            observed.into_iter().filter(|it| it.color == own).map(|it| it.features).collect();
        let side = serde_json::json!({ "player": entry.player, "rank": entry.rank, "size": entry.size, "moves": moves });
        std::io::stdout().write_all(format!("{side}\n").as_bytes())?;
    }
    Ok(())
}
