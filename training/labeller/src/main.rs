//! Writes positions, labelled by a teacher network or by the solver. Internal to Igo.

mod amateurs;
mod drills;
mod enclosure;
mod game;
mod ranks;
mod sample;
mod siege;
mod style;
mod teacher;

use std::error::Error;
use std::path::Path;
use std::process::ExitCode;

use fastrand::Rng;
use go_doc::Size;
use go_nn::{Evaluation, Line, TooLarge};

use amateurs::Record;
use game::Game;
use siege::Siege;
use teacher::Teacher;

const USAGE: &str = "\
usage: labeller TEACHER games|sieges WIDTH HEIGHT PLACES ROUNDS SEED [AMATEURS...] > SHARD
       labeller drills FIGHTS SEED AMATEURS > DRILLS
       labeller ranks AMATEURS GAMES_DONE >> SIDES";

/// What is played in one of the places side by side.
enum Table {
    Game(Box<Game>),
    Siege(Box<Siege>),
}

/// What the tables are filled from.
struct Supply {
    size: Size,
    is_sieges: bool,
    records: Vec<Record>,
}

impl Supply {
    /// Without records, all games are self-play.
    fn table(&self, place: usize, random: &mut Rng) -> Result<Table, TooLarge> {
        if self.is_sieges {
            return Ok(Table::Siege(Box::new(Siege::new(self.size, &self.records, random)?)));
        }
        let game = match (place % 10, random.choice(&self.records)) {
            (0..6, Some(record)) => Game::excerpt(record, random),
            (6, Some(record)) => Game::corner_fight(record, random),
            _ => Game::self_play(self.size, random),
        };
        Ok(Table::Game(Box::new(game?)))
    }
}

impl Table {
    fn question(&self, random: &mut Rng) -> Line {
        match self {
            Self::Game(game) => game.question(random),
            Self::Siege(siege) => siege.question(),
        }
    }

    fn advance(&mut self, label: &Evaluation, random: &mut Rng) -> bool {
        match self {
            Self::Game(game) => game.advance(label, random),
            Self::Siege(siege) => siege.advance(label, random),
        }
    }
}

fn label(arguments: &[String]) -> Result<(), Box<dyn Error>> {
    let [teacher, kind, width, height, places, rounds, seed, amateurs @ ..] = arguments else {
        return Err(USAGE.into());
    };
    let mut teacher = Teacher::open(teacher)?;
    let size = Size::new(width.parse()?, height.parse()?)?;
    let mut supply = Supply { size, is_sieges: kind == "sieges", records: vec![] };
    let recorded_size = if supply.is_sieges { Size::NINETEEN } else { size };
    for path in amateurs {
        let records = amateurs::read(Path::new(path), recorded_size);
        supply.records.extend(records.map_err(|why| format!("{path}: {why}"))?);
    }
    if supply.is_sieges && supply.records.is_empty() {
        return Err("sieges are cut from people's games on 19x19, and none was given".into());
    }
    let mut random = Rng::with_seed(seed.parse()?);
    let mut tables = vec![];
    for place in 0..places.parse()? {
        tables.push(supply.table(place, &mut random)?);
    }
    let mut labels = vec![Evaluation::default(); tables.len()];
    for _ in 0..rounds.parse::<usize>()? {
        let lines: Vec<_> = tables.iter().map(|table| table.question(&mut random)).collect();
        teacher.label(&lines, &mut labels, &mut random)?;
        for (place, table) in tables.iter_mut().enumerate() {
            if !table.advance(&labels[place], &mut random) {
                *table = supply.table(place, &mut random)?;
            }
        }
    }
    Ok(())
}

fn drill(arguments: &[String]) -> Result<(), Box<dyn Error>> {
    let [fights, seed, amateurs] = arguments else { return Err(USAGE.into()) };
    let records = amateurs::read(Path::new(amateurs), Size::NINETEEN)?;
    if records.is_empty() {
        return Err("drills are cut from people's games on 19x19, and none was given".into());
    }
    drills::write(&records, fights.parse()?, &mut Rng::with_seed(seed.parse()?))
}

fn rank(arguments: &[String]) -> Result<(), Box<dyn Error>> {
    let [amateurs, done] = arguments else { return Err(USAGE.into()) };
    ranks::write(Path::new(amateurs), done.parse()?)
}

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let result = match arguments.split_first() {
        Some((first, rest)) if first == "drills" => drill(rest),
        Some((first, rest)) if first == "ranks" => rank(rest),
        _ => label(&arguments),
    };
    result.inspect_err(|why| eprintln!("{why}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
