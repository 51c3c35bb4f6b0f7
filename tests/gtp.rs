//! `igo gtp`, `igo score` and `igo bench`, with the built-in network.

mod support;

use support::gtp::Engine;
use support::{igo, shared, stderr};

fn quick() -> Engine {
    Engine::igo(&["--visits", "30", "--threads", "1", "--seed", "1"])
}

/// Black has the left of a 7x7 board and White the right, with a dead white stone at B4.
const FINISHED: &str = "(;SZ[7]RU[Chinese]KM[0.5]AB[da:dg][ca:cg][ab][bb][af][bf]AW[ea:eg][fb][gb][fd][gd][ff][gf][bd])";

#[test]
fn the_contracts_commands_are_known_and_ids_come_back() {
    let mut engine = quick();
    let commands = "protocol_version name version known_command list_commands quit boardsize clear_board komi \
        play genmove undo loadsgf showboard fixed_handicap place_free_handicap set_free_handicap time_settings \
        time_left final_score final_status_list kata-set-rules kata-raw-nn lz-analyze kata-analyze";
    for command in commands.split(' ') {
        assert_eq!(engine.run(&format!("known_command {command}")), "true");
    }
    assert_eq!(engine.ask("7\tprotocol_version # a comment\r"), "=7 2");
    assert_eq!(engine.ask("8 known_command fly"), "=8 false");
    assert_eq!(engine.ask("9 fly"), "?9 unknown command");
}

#[test]
fn a_refused_command_changes_nothing() {
    let mut engine = quick();
    let board = engine.run("boardsize 5;play b A2;play b B1;play b B3;play w B2;play w C1;play w C3;play w D2;play b C2;showboard");
    for (request, cause) in [
        ("play w A2", "illegal move"),
        ("play w A1", "illegal move"),
        ("play w F1", "illegal move"),
        ("play red E5", "invalid color"),
        ("boardsize 20", "unacceptable size"),
        ("boardsize -1", "unacceptable size"),
        ("komi NaN", "unacceptable komi"),
        ("set_free_handicap A5 E5", "board not empty"),
        ("kata-set-rules {\"tax\":\"ALL\"}", "Igo has no rules with tax = \"ALL\""),
    ] {
        assert_eq!(engine.ask(request), format!("? {cause}"), "{request}");
    }
    assert!(engine.ask("loadsgf no-such-file.sgf").starts_with("? cannot load file"));
    assert_eq!(engine.run("showboard"), board);
    engine.run("undo;play w E5");
    assert_eq!(engine.run("komi 3;kata-set-rules japanese;get_komi"), "3");
}

#[test]
fn any_line_gets_an_answer() {
    let (mut engine, mut random) = (Engine::igo(&["--visits", "2"]), fastrand::Rng::with_seed(2));
    let commands = engine.run("list_commands");
    let commands: Vec<_> =
        commands.lines().filter(|c| *c != "quit" && !c.contains("analyze")).collect();
    let words = [
        "b",
        "W",
        "pass",
        "C3",
        "z99",
        "0",
        "2",
        "5",
        "-1",
        "1e999",
        "99999999999999999999",
        "{",
        "围",
        "dead",
        "nan",
    ];
    for id in 0..600 {
        let arguments: Vec<&str> =
            (0..random.usize(..4)).map(|_| words[random.usize(..words.len())]).collect();
        let request =
            format!("{id} {} {}", commands[random.usize(..commands.len())], arguments.join(" "));
        assert!(engine.ask(&request)[1..].starts_with(&id.to_string()), "{request}");
    }
    for bytes in
        [vec![0xFF, 0xFE, b'x'], [b"name ".to_vec(), vec![b'a'; 300_000]].concat(), b"12".to_vec()]
    {
        engine.send(&bytes);
        assert!(engine.answer().starts_with('?'));
    }
    assert_eq!(engine.run("name"), "Igo");
}

#[test]
fn handicaps_are_placed_and_counted() {
    let mut engine = quick();
    let mut stones: Vec<String> =
        engine.run("fixed_handicap 3").split(' ').map(String::from).collect();
    stones.sort();
    assert_eq!(stones, ["D16", "D4", "Q16"]);
    assert_eq!(engine.ask("undo"), "? cannot undo");
    assert_eq!(engine.run("boardsize 9;place_free_handicap 12").split(' ').count(), 12);
    assert_eq!(engine.run("boardsize 3;komi 0.5;set_free_handicap B2 B1;final_score"), "B+6.5");
}

#[test]
fn a_finished_game_is_counted_and_passed() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("the end.sgf");
    std::fs::write(&file, FINISHED).unwrap();
    let mut engine = quick();
    assert_eq!(engine.run(&format!("loadsgf {};final_status_list dead", file.display())), "B4");
    assert_eq!(engine.run("final_score"), "B+6.5");
    assert_eq!(engine.run("kata-set-rules japanese;play w pass;genmove b"), "pass");
    assert_ne!(engine.run("undo;kata-set-rules tromp-taylor;genmove b"), "pass");

    let output = igo().arg("score").arg(&file).arg("--json").output().unwrap();
    assert_eq!(
        String::from_utf8_lossy(&output.stdout).trim(),
        r#"{"dead":["B4"],"result":"B+6.5"}"#
    );
}

#[test]
fn a_seed_repeats_a_game() {
    let game = |level: &str| {
        let mut engine =
            Engine::igo(&["--level", level, "--seed", "5", "--threads", "1", "--visits", "20"]);
        engine.run(&format!("boardsize 9;{}showboard", "genmove b;genmove w;".repeat(8)))
    };
    assert_eq!((game("2"), game("10")), (game("2"), game("10")));
    assert_ne!(game("2"), game("10"));
}

#[test]
fn analysis_streams_until_the_next_command() {
    let mut engine = Engine::igo(&[]);
    engine.run("boardsize 9;play b E5");
    engine.send(b"3 kata-analyze w interval 1 ownership true maxmoves 1 allow w C3,G7 1");
    assert_eq!(engine.line(), "=3");
    let (report, _) = (engine.line(), engine.line());
    assert!(report.starts_with("info move C3 ") || report.starts_with("info move G7 "), "{report}");
    assert_eq!(report.split("ownership").nth(1).unwrap().split_whitespace().count(), 81);
    engine.send(b"lz-analyze 1");
    while !engine.line().is_empty() {}
    assert_eq!(engine.line(), "=");
    let report = engine.line();
    let win_rate: u32 =
        report.split("winrate ").nth(1).unwrap().split(' ').next().unwrap().parse().unwrap();
    assert!((100..9900).contains(&win_rate) && !report.contains("scoreLead"), "{report}");
    engine.send(b"name");
    while !engine.line().is_empty() {}
    assert_eq!(engine.answer(), "= Igo");
}

#[test]
fn a_bad_network_or_kernel_is_a_failure_that_names_it() {
    for command in ["gtp", "bench"] {
        let output = igo().args([command, "--network", "Cargo.toml"]).output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert_eq!(stderr(&output).trim(), "Cargo.toml: this is not a network in KataGo's format");
        let output = igo().arg(command).env("IGO_KERNEL", "abacus").output().unwrap();
        assert!(output.status.code() == Some(1) && stderr(&output).contains("abacus"));
    }
    let output =
        igo().args(["bench", "--threads", "1"]).env("IGO_KERNEL", "portable").output().unwrap();
    let report = String::from_utf8_lossy(&output.stdout);
    assert!(report.contains("Kernel: portable") && report.contains("evaluations a second"));
}

#[test]
#[ignore = "needs ../shared"]
fn dead_stones_are_found_in_the_shared_positions() {
    let expected: serde_json::Value =
        serde_json::from_slice(&std::fs::read(shared("scoring/expected.json")).unwrap()).unwrap();
    let mut wrong = vec![];
    for (name, lists) in expected.as_object().unwrap() {
        let output =
            igo().arg("score").arg(shared("scoring").join(name)).arg("--json").output().unwrap();
        let found: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
        let [found, dead, either] =
            [&found["dead"], &lists["dead"], &lists["either"]].map(|l| l.as_array().unwrap());
        let missed = dead.iter().filter(|stone| !found.contains(stone));
        let extra = found.iter().filter(|stone| !dead.contains(stone) && !either.contains(stone));
        let [missed, extra] = [missed.collect::<Vec<_>>(), extra.collect()];
        wrong.extend(
            (missed.len() + extra.len() > 0)
                .then(|| format!("{name}: missed {missed:?}, extra {extra:?}")),
        );
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_loaded_position_has_the_turn_of_its_next_move_and_the_count_of_its_rules() {
    let (folder, mut engine) = (tempfile::tempdir().unwrap(), quick());
    let mut load = |sgf: &str, rest: &str| {
        let file = folder.path().join("game.sgf");
        std::fs::write(&file, sgf).unwrap();
        engine.run(&format!("loadsgf {}{rest}", file.display()))
    };
    assert_eq!(load("(;SZ[9];W[ee];B[ce])", " 1"), "white");
    assert_eq!(load("(;SZ[9];B[ee];B[ce];W[aa])", " 2"), "black");
    let strict = "(;SZ[5]KM[0.5]RU[Tromp-Taylor]AB[ca:ce][bb][bd][ac]AW[ec];B[];W[])";
    assert_eq!(load(strict, ";final_score"), "B+13.5");
}

#[test]
fn a_move_that_was_analysed_alone_is_not_played_for_that() {
    let mut engine = Engine::igo(&["--visits", "200", "--threads", "1"]);
    engine.run("boardsize 9");
    engine.send(b"kata-analyze interval 1 rootInfo true allow b A1 1 allow b A2 1");
    while !engine.line().contains("rootInfo visits 200") {}
    engine.send(b"genmove b");
    while !engine.line().is_empty() {}
    assert!(!["= A1", "= A2", "= pass"].contains(&engine.answer().as_str()));
}
