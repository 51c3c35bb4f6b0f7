//! People's games, from a gzipped file with one JSON object on each line.

use std::error::Error;
use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use flate2::read::GzDecoder;
use go_doc::{Color, Grid, Point, Size};
use go_nn::Spot;
use serde::Deserialize;

/// Players whose number is a multiple of this are never trained on. `judges.py` measures on them.
const HELD_OUT_EVERY: u32 = 8;
const FEWEST_MOVES: usize = 30;

#[derive(Deserialize)]
pub struct Entry {
    pub player: u32,
    /// The person's side and rank.
    #[serde(default)]
    pub colour: String,
    #[serde(default)]
    pub rank: String,
    pub size: usize,
    komi: f32,
    /// Black's handicap stones, as SGF points.
    setup: Vec<String>,
    /// Such as `Bpd`. A colour alone is a pass.
    moves: Vec<String>,
}

pub struct Record {
    pub start: Grid,
    pub komi: f32,
    pub moves: Vec<(Color, Spot)>,
}

pub fn entries(path: &Path) -> Result<Vec<Entry>, Box<dyn Error>> {
    let text = BufReader::new(GzDecoder::new(File::open(path)?));
    Ok(serde_json::Deserializer::from_reader(text).into_iter().collect::<Result<_, _>>()?)
}

/// The games on one board that may be trained on.
pub fn read(path: &Path, size: Size) -> Result<Vec<Record>, Box<dyn Error>> {
    let mut records = vec![];
    for entry in entries(path)? {
        let is_wanted = Size::new(entry.size, entry.size)? == size
            && !entry.player.is_multiple_of(HELD_OUT_EVERY)
            && entry.moves.len() >= FEWEST_MOVES;
        if is_wanted {
            records.push(entry.record()?);
        }
    }
    Ok(records)
}

impl Entry {
    pub fn record(&self) -> Result<Record, Box<dyn Error>> {
        let size = Size::new(self.size, self.size)?;
        Ok(record(self, size).ok_or("a game has a move that is not on its board")?)
    }
}

fn record(entry: &Entry, size: Size) -> Option<Record> {
    let mut start = Grid::new(size);
    for stone in &entry.setup {
        start.set(point(stone, size)?, Some(Color::Black));
    }
    let mut moves = vec![];
    for played in &entry.moves {
        let (color, place) = played.split_at_checked(1)?;
        let color = if color == "B" { Color::Black } else { Color::White };
        moves.push((color, if place.is_empty() { Spot::PASS } else { point(place, size)?.into() }));
    }
    Some(Record { start, komi: entry.komi, moves })
}

fn point(letters: &str, size: Size) -> Option<Point> {
    let &[x, y] = letters.as_bytes() else { return None };
    let point = Point::new(x.checked_sub(b'a')?, y.checked_sub(b'a')?);
    size.contains(point).then_some(point)
}
