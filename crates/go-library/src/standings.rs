//! How the people who play here have done, worked out from the games that were kept.

use std::collections::BTreeMap;

use go_doc::{Color, Outcome};

use crate::{Error, Kind, Library};

/// The level that stands for another program.
pub const OUTSIDE_ENGINE: u8 = u8::MAX;
/// The columns of a tally.
const WINS: usize = 0;
const LOSSES: usize = 1;
const DRAWS: usize = 2;
const FIRST_RATING: f32 = 1000.0;
/// The computer's levels are fixed marks, from this rating at level 1.
const LEVEL_ONE: f32 = 600.0;
const LEVEL_STEP: f32 = 150.0;

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Contestant {
    /// The name is empty for whoever played the computer without giving one.
    Person(String),
    Computer(u8),
    /// Its strength is unknown, so games against it leave the rating alone.
    Engine(String),
}

/// One person at one kind of game.
#[derive(Debug, Clone, PartialEq)]
pub struct Standing {
    pub name: String,
    pub kind: Kind,
    /// Wins, losses and draws against each opponent.
    pub against: BTreeMap<Contestant, [u32; 3]>,
    /// Elo's rating at the start and after each game.
    pub ratings: Vec<f32>,
}

impl Standing {
    pub fn total(&self) -> [u32; 3] {
        [0, 1, 2].map(|column| self.against.values().map(|tally| tally[column]).sum())
    }

    pub fn rating(&self) -> f32 {
        self.ratings.last().copied().unwrap_or(FIRST_RATING)
    }
}

type Row = (String, String, u8, u8, String, String, u32, u32);

impl Library {
    /// By kind of game, and then from the highest rating.
    pub fn standings(&self) -> Result<Vec<Standing>, Error> {
        let mut select = self.connection.prepare(
            "SELECT black, white, black_level, white_level, result, kind, handicap, width * height
             FROM games WHERE black_level IS NOT NULL ORDER BY id",
        )?;
        let present_names = self.present_names()?;
        let mut table: BTreeMap<(String, String), Standing> = BTreeMap::new();
        for row in select.query_map([], |row| Row::try_from(row))? {
            let (black, white, black_level, white_level, result, kind, handicap, area) = row?;
            let who = |name: String, level| match level {
                0 => Contestant::Person(present_names.get(&name).cloned().unwrap_or(name)),
                OUTSIDE_ENGINE => Contestant::Engine(name),
                _ => Contestant::Computer(level),
            };
            let sides = [who(black, black_level), who(white, white_level)];
            let black_score = match Outcome::from_words(&result) {
                _ if sides[0] == sides[1] => continue,
                Some(Outcome::Win(winner, _)) => f32::from(winner == Color::Black),
                Some(Outcome::Draw) => 0.5,
                _ => continue,
            };
            let ratings = sides.each_ref().map(|side| match side {
                Contestant::Engine(_) => FIRST_RATING,
                Contestant::Computer(level) => LEVEL_ONE + LEVEL_STEP * f32::from(level - 1),
                Contestant::Person(name) => {
                    table.get(&(kind.clone(), name.clone())).map_or(FIRST_RATING, Standing::rating)
                }
            });
            // A stone is worth about 100 on 19x19, and more as the board gets narrower.
            let stones =
                handicap.saturating_sub(1) as f32 * 100.0 * (361.0 / area.max(1) as f32).sqrt();
            let surprise =
                black_score - 1.0 / (1.0 + 10_f32.powf((ratings[1] - ratings[0] - stones) / 400.0));
            for (side, (score, surprise)) in
                [(black_score, surprise), (1.0 - black_score, -surprise)].into_iter().enumerate()
            {
                let Contestant::Person(name) = &sides[side] else { continue };
                let standing =
                    table.entry((kind.clone(), name.clone())).or_insert_with(|| Standing {
                        name: name.clone(),
                        kind: Kind::named(&kind),
                        against: BTreeMap::new(),
                        ratings: vec![FIRST_RATING],
                    });
                let column = match score {
                    1.0 => WINS,
                    0.0 => LOSSES,
                    _ => DRAWS,
                };
                standing.against.entry(sides[1 - side].clone()).or_default()[column] += 1;
                // A new player's rating moves quickly.
                let pace = match sides[1 - side] {
                    Contestant::Engine(_) => 0.0,
                    _ if standing.ratings.len() <= 10 => 80.0,
                    _ => 32.0,
                };
                standing.ratings.push(ratings[side] + pace * surprise);
            }
        }
        let mut standings: Vec<Standing> = table.into_values().collect();
        let kind = |standing: &Standing| standing.kind.0.map(|rules| rules.name());
        standings.sort_by(|a, b| kind(a).cmp(&kind(b)).then(b.rating().total_cmp(&a.rating())));
        Ok(standings)
    }
}
