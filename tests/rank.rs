//! `igo rank`.

mod support;

use std::io::{BufRead, BufReader};
use std::process::Output;

use serde_json::{Value, json};
use support::{igo, shared, stderr};

fn run(sgf: &str, arguments: &[&str]) -> Output {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.sgf");
    std::fs::write(&file, sgf).unwrap();
    igo().arg("rank").arg(file).args(arguments).output().unwrap()
}

fn ranked(sgf: &str, arguments: &[&str]) -> Value {
    let output = run(sgf, &[arguments, &["--json"]].concat());
    assert!(output.status.success(), "{}", stderr(&output));
    serde_json::from_slice(&output.stdout).unwrap()
}

/// 0 is 1 dan.
fn steps(rank: &Value) -> Option<f64> {
    let (number, kind) = rank.as_str()?.split_at(rank.as_str()?.len() - 1);
    let number: f64 = number.parse().unwrap();
    Some(if kind == "d" { number - 1.0 } else { -number })
}

/// A hundred moves between two levels.
fn moves_between(levels: [u8; 2]) -> String {
    let options = go_engine::Options {
        threads: 1,
        seed: 1,
        ..go_engine::Options::new(go_engine::built_in_network())
    };
    let mut players = levels.map(|level| go_engine::Player::new(&options, level));
    let tree = go_record::read(b"(;)", go_record::Format::Sgf).unwrap().games.remove(0);
    let mut line = go_engine::EnginePosition::at(&tree, tree.root()).line().unwrap();
    let never = std::sync::atomic::AtomicBool::new(false);
    let one_move = |number: usize| {
        let choice = players[number % 2].choose(&line, &go_engine::Limits::new(4, &never), |_| ());
        let action = choice.unwrap().action;
        line.play(action.into());
        let point = go_nn::Spot::from(action)
            .point()
            .map(|at| [at.x, at.y].map(|line| char::from(b'a' + line)));
        format!(";{}[{}]", ["B", "W"][number % 2], String::from_iter(point.into_iter().flatten()))
    };
    (0..100).map(one_move).collect()
}

#[test]
fn the_better_side_ranks_higher_whatever_the_record_says_of_it() {
    let moves = moves_between([2, 6]);
    let found = ranked(&format!("(;{moves})"), &[]);
    assert!(steps(&found["black"]).unwrap() + 5.0 < steps(&found["white"]).unwrap(), "{found}");
    let claims = format!("(;SZ[9])(;PB[Honinbo]BR[9p]WR[30k]RE[B+R]{moves})");
    assert_eq!(ranked(&claims, &["--game", "2"]), found);
}

#[test]
fn a_short_game_has_no_rank() {
    for sgf in [
        "(;)",
        "(;SZ[2];B[aa])",
        "(;B[pd];W[dp];B[];W[])",
        &format!("(;{})", ";B[];W[]".repeat(60)),
    ] {
        assert_eq!(ranked(sgf, &[]), json!({"black": null, "white": null}), "{sgf}");
    }
    let text = String::from_utf8(run("(;B[pd])", &[]).stdout).unwrap();
    assert_eq!(text.lines().next(), Some("Black: too few moves to tell"));
}

#[test]
fn what_cannot_be_ranked_is_refused_with_its_cause() {
    for (sgf, cause) in [("(;SZ[25];B[aa])", "19x19"), ("(;GM[4]SZ[15];B[aa])", "row game")] {
        let output = run(sgf, &[]);
        assert_eq!(output.status.code(), Some(1));
        assert!(stderr(&output).contains(cause), "{}", stderr(&output));
    }
}

#[test]
#[ignore = "needs ../shared"]
fn held_out_players_are_ranked_near_their_ranks() {
    let file = std::fs::File::open(shared("amateurs/games.jsonl.gz")).unwrap();
    let lines = BufReader::new(flate2::read::GzDecoder::new(file)).lines();
    let games = lines.map(|line| serde_json::from_str::<Value>(&line.unwrap()).unwrap());
    let is_held_out = |game: &Value| {
        game["player"].as_u64().unwrap().is_multiple_of(8) && game["setup"] == json!([])
    };
    let error = |game: Value| {
        let moves =
            game["moves"].as_array().unwrap().iter().map(|it| it.as_str().unwrap().split_at(1));
        let moves: String = moves.map(|(color, point)| format!(";{color}[{point}]")).collect();
        let found =
            ranked(&format!("(;SZ[{}]KM[{}]RU[Chinese]{moves})", game["size"], game["komi"]), &[]);
        let side = if game["colour"] == "B" { "black" } else { "white" };
        Some((steps(&found[side])? - steps(&game["rank"])?).abs())
    };
    let errors: Vec<f64> = games.filter(is_held_out).step_by(8).filter_map(error).collect();
    let mean = errors.iter().sum::<f64>() / errors.len() as f64;
    assert!(errors.len() >= 20 && mean < 4.0, "{mean} over {}", errors.len());
}
