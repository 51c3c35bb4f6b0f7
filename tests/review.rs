//! `igo review`.

mod support;

use std::path::Path;

use go_doc::{Action, Document, GameTree};
use go_nn::{Evaluator, Kernel, Symmetry};
use serde_json::Value;
use support::gtp::{B6, katago_arguments, network};
use support::{igo, stderr};

fn review(sgf: &str, options: &[&str]) -> Vec<Value> {
    let folder = tempfile::tempdir().unwrap();
    let (input, output) = (folder.path().join("in.sgf"), folder.path().join("out.sgf"));
    std::fs::write(&input, sgf).unwrap();
    let result = igo()
        .arg("review")
        .arg(&input)
        .arg("--output")
        .arg(&output)
        .arg("--json")
        .args(options)
        .output()
        .unwrap();
    assert!(result.status.success(), "{}", stderr(&result));
    assert_eq!(support::facts(&output)["moves"], support::facts(&input)["moves"]);
    serde_json::from_slice::<Value>(&result.stdout).unwrap()["moves"].as_array().unwrap().clone()
}

fn three_worst(mut moves: Vec<Value>) -> Vec<u64> {
    moves.sort_by(|a, b| {
        b["points_lost"].as_f64().unwrap().total_cmp(&a["points_lost"].as_f64().unwrap())
    });
    moves.iter().take(3).map(|entry| entry["number"].as_u64().unwrap()).collect()
}

/// A 19x19 game from vertices, with Black first.
fn game(vertices: &str) -> String {
    let mut document = Document::from(GameTree::new(go_doc::Size::NINETEEN));
    for vertex in vertices.split_whitespace() {
        document
            .play(Action::Place(document.tree().size().parse_vertex(vertex).unwrap()))
            .unwrap_or_else(|why| panic!("{vertex}: {why}"));
    }
    go_record::to_sgf(document.games()).replacen("SZ[19]", "SZ[19]KM[6.5]", 1)
}

#[test]
fn every_move_has_the_contracts_keys() {
    let moves = review("(;SZ[9]KM[6.5]B[ee];W[aa];B[];W[cc])", &["--visits", "8"]);
    let outline: Vec<String> = moves
        .iter()
        .map(|m| format!("{} {} {}", m["number"], m["color"], m["move"]).replace('"', ""))
        .collect();
    assert_eq!(outline, ["1 B E5", "2 W A9", "3 B pass", "4 W C7"]);
    assert!(moves[1]["points_lost"].as_f64().unwrap() > 3.0 && moves[1]["best"] != "A9");
}

#[test]
fn what_cannot_be_reviewed_is_refused_with_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    let refusal = |sgf: &str, output: &Path, options: &[&str]| {
        let input = folder.path().join("in.sgf");
        std::fs::write(&input, sgf).unwrap();
        let result =
            igo().arg("review").arg(&input).arg("-o").arg(output).args(options).output().unwrap();
        assert!(result.status.code() == Some(1) && result.stdout.is_empty() && !output.exists());
        stderr(&result)
    };
    let output = folder.path().join("out.sgf");
    assert!(
        refusal("(;SZ[21];B[aa])", &output, &[])
            .contains("in.sgf: the networks play on boards of up to 19x19")
    );
    assert!(refusal("(;GM[4]SZ[15];B[aa])", &output, &[]).contains("row game"));
    assert!(refusal("(;B[aa])", &folder.path().join("no/out.sgf"), &[]).contains("does not exist"));
    assert!(
        refusal("(;B[aa])", &output, &["--engine", "no-such-engine"])
            .contains("could not be started")
    );
}

#[test]
#[ignore = "takes a minute"]
fn an_amateurs_mistakes_are_among_the_three_worst() {
    for (mistake, vertices) in [
        // White runs from a ladder that works, and every step is a mistake.
        (&[12, 14, 16][..], "Q16 D16 Q4 K10 J10 C14 K11 F17 L11 R6 K9 L10 M10 L9 L8 M9 N9"),
        // Black leaves a group in the corner with one move still to make.
        (&[17], "C2 C3 B2 B3 D2 D3 E2 E3 E1 F2 A2 F1 Q16 A3 Q4 D16 K10 C1 R10 D14"),
        // Black plays away in a capturing race that it would have won by a move.
        (&[21], "C3 C2 D3 D2 E3 E2 F3 F2 G2 B3 G1 C4 B2 D4 B1 E4 A2 F4 H3 Q16 Q4 G3 R10 R14"),
    ] {
        let worst = three_worst(review(&game(vertices), &[]));
        assert!(
            mistake.iter().any(|number| worst.contains(number)),
            "{mistake:?} is not among {worst:?}"
        );
    }
}

/// The first 90 moves of a game, with one replaced by a move on the edge, and the game then played
/// on by the teacher's first choices.
fn planted(tree: &GameTree, number: usize, teacher: &mut Evaluator) -> String {
    let mut document = Document::from(tree.clone());
    document.go_to_move(number);
    document.delete_variation();
    let line = |document: &Document| {
        go_engine::Course::at(document.tree(), document.cursor()).line().unwrap()
    };
    let edge = tree.size().points().find(|&point| {
        point.x == 9 && point.y % 18 == 0 && line(&document).legal().contains(point.into())
    });
    document.play(Action::Place(edge.unwrap())).unwrap();
    document.promote_variation();
    for _ in number..90 {
        document
            .play(teacher.evaluate(&line(&document), Symmetry::IDENTITY).best_move().into())
            .unwrap();
    }
    go_record::to_sgf(document.games())
}

#[test]
#[ignore = "needs KataGo's networks and Debian's goban-original-games"]
fn a_blunder_planted_in_a_professional_game_is_among_the_three_worst() {
    let mut teacher =
        Evaluator::new(go_nn::Network::open(&network(B6)).unwrap().into(), Kernel::fastest());
    for (tree, number) in support::even_games(40).zip([31, 46, 63, 78]) {
        let worst = three_worst(review(&planted(&tree, number, &mut teacher), &[]));
        assert!(worst.contains(&(number as u64)), "{number} is not among {worst:?}");
    }
}

#[test]
#[ignore = "needs KataGo and its networks"]
fn an_outside_katago_sees_the_game_that_igo_sees() {
    let arguments = katago_arguments(B6).join(" ");
    let command = format!("katago {arguments} -override-config reportAnalysisWinratesAs=BLACK");
    let path = network(B6);
    let analysers = [go_play::Analyser::outside(command), go_play::Brain::from_file(path).into()];
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    for sgf in [
        "(;SZ[9]RU[Chinese]KM[0.5]HA[4]AB[cc][gg][cg][gc];W[ee];B[ec];W[];B[eg];W[ce])",
        "(;SZ[9]RU[AGA]KM[20.5]HA[4];B[cc];B[gg];B[cg];B[gc];W[ee])",
        "(;SZ[9]RU[Japanese]KM[-4]AB[cc][gg]AW[cg][gc]PL[W];W[ee];B[dd])",
        "(;SZ[9]RU[Japanese]KM[12.5]AB[ca:cb][ac:bc]AW[aa:ab][ba][gg][gc];B[bb];W[ee];B[ee];W[cg];B[dd])",
        "(;SZ[7:9]RU[NZ]KM[7];B[dd];W[dg])",
    ] {
        let tree = go_record::read(sgf.as_bytes(), go_record::Format::Sgf).unwrap().games.remove(0);
        let course = go_play::Course::at(&tree, tree.main_line().last().unwrap());
        let [theirs, ours] = analysers.clone().map(|analyser| {
            let found = runtime.block_on(analyser.analyse(
                course.clone(),
                go_play::Effort::new(60, None),
                |_| (),
            ));
            found.unwrap().candidates[0].lead.unwrap()
        });
        assert!((theirs - ours).abs() < 1.5 + ours.abs() / 20.0, "{sgf}: {theirs} {ours}");
    }
}
