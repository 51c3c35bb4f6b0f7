//! `igo info`.

use go_doc::{Color, Field, GameTree, Outcome};
use serde::Serialize;

use crate::arguments::Info;
use crate::{Failure, records};

/// The JSON keys are a contract: add to them, rename none. What a record does not say is null.
#[derive(Serialize)]
struct Facts<'a> {
    games: usize,
    /// `Go`, or the name of a row game's rules.
    game: &'static str,
    width: u8,
    height: u8,
    black: Option<&'a str>,
    white: Option<&'a str>,
    date: Option<&'a str>,
    rules: Option<&'a str>,
    komi: Option<f64>,
    handicap: u32,
    result: Option<String>,
    /// The result in SGF's spelling, however the record words it.
    outcome: Option<String>,
    moves: u32,
    nodes: usize,
    captured_by_black: u32,
    captured_by_white: u32,
    board: Vec<String>,
    comment: &'a str,
    encoding: &'static str,
    warnings: Vec<String>,
}

pub fn run(options: &Info) -> Result<(), Failure> {
    let path = &options.input.file;
    let record = records::read(&options.input)?;
    let games = record.games.len();
    let tree = records::game(record.games, options.game, path)?;
    let doubts = doubts(&tree);
    doubts.iter().for_each(|doubt| records::warn(path, doubt));

    let info = tree.info();
    let game = tree.game_at(tree.main_line().last().unwrap_or(tree.root()));
    let position = game.position();
    let facts = Facts {
        games,
        game: info.rules().row().map_or("Go", go_doc::RowRules::name),
        width: tree.size().width(),
        height: tree.size().height(),
        black: info.get(Field::Name(Color::Black)),
        white: info.get(Field::Name(Color::White)),
        date: info.get(Field::Date),
        rules: info.get(Field::Rules),
        komi: info.komi(),
        handicap: info.handicap(),
        result: info.get(Field::Result).map(|text| {
            Outcome::parse(text).map_or_else(|| text.into(), |outcome| outcome.to_string())
        }),
        outcome: info.outcome().map(|outcome| outcome.to_string()),
        moves: position.move_number(),
        nodes: tree.descendants(tree.root()).count(),
        captured_by_black: position.captures().black,
        captured_by_white: position.captures().white,
        board: position.grid().to_string().lines().map(String::from).collect(),
        comment: &tree.node(tree.root()).comment,
        encoding: record.encoding,
        warnings: record.warnings.iter().map(ToString::to_string).chain(doubts).collect(),
    };
    records::print(if options.json {
        serde_json::to_string(&facts).map_err(|error| error.to_string())?
    } else {
        plain(&facts)
    })
}

fn doubts(tree: &GameTree) -> Vec<String> {
    let illegal = tree.illegal_moves();
    let first = illegal.first().map(|&(node, why)| {
        let number = tree.ancestors(node).filter(|&id| tree.node(id).played.is_some()).count();
        let others = if illegal.len() > 1 {
            format!(" ({} illegal moves in all)", illegal.len())
        } else {
            "".into()
        };
        format!("move {number} is illegal, and is played as recorded: {why}{others}")
    });
    let komi = go_record::suggested_komi(tree)
        .map(|komi| format!("the komi is doubtful; {komi} is usual"));
    first.into_iter().chain(komi).collect()
}

fn plain(facts: &Facts<'_>) -> String {
    let captures =
        format!("{} by Black, {} by White", facts.captured_by_black, facts.captured_by_white);
    let rows = [
        ("Games", Some(facts.games.to_string())),
        ("Board", Some(format!("{}x{}", facts.width, facts.height))),
        ("Black", facts.black.map(String::from)),
        ("White", facts.white.map(String::from)),
        ("Date", facts.date.map(String::from)),
        ("Rules", facts.rules.map(String::from)),
        ("Komi", facts.komi.map(|komi| komi.to_string())),
        ("Handicap", (facts.handicap > 0).then(|| facts.handicap.to_string())),
        ("Result", facts.result.clone()),
        ("Moves", Some(facts.moves.to_string())),
        ("Nodes", Some(facts.nodes.to_string())),
        ("Captured", Some(captures)),
    ];
    // A record's text must not be able to steer the terminal.
    let row = |(name, value): (&str, Option<String>)| {
        Some(format!("{name:<9} {}", value?.replace(char::is_control, " ")))
    };
    let spaced = |row: &String| row.chars().map(String::from).collect::<Vec<_>>().join(" ");
    let lines = rows
        .into_iter()
        .filter_map(row)
        .chain([String::new()])
        .chain(facts.board.iter().map(spaced));
    lines.collect::<Vec<_>>().join("\n")
}
