//! What Sabaki, Lizzie and the servers' bridges ask of `igo gtp`.

mod support;

use support::gtp::Engine;

fn engine(options: &[&str]) -> Engine {
    let mut engine =
        Engine::igo(&[&["--threads", "1", "--seed", "1", "--visits", "30"], options].concat());
    engine.run("boardsize 9");
    engine
}

#[test]
fn the_name_and_the_first_rules_are_options() {
    let mut engine = engine(&["--name", "KataGo (Igo)", "--rules", "japanese"]);
    assert_eq!(engine.run("name"), "KataGo (Igo)");
    assert!(engine.run("kata-get-rules").contains("TERRITORY"));
    assert!(engine.run("kgs-rules chinese;kata-get-rules").contains("POSITIONAL"));
    assert!(engine.run("kgs-rules new_zealand;kata-get-rules").contains("\"suicide\":true"));
    assert!(engine.ask("kata-set-rules stone-scoring").contains("group tax"));
    let refused = support::igo().args(["gtp", "--rules", "nonsense"]).output().unwrap();
    assert_eq!(refused.status.code(), Some(2));
}

#[test]
fn any_ko_and_any_suicide_of_several_stones_can_be_replayed() {
    let mut engine = engine(&[]);
    engine.run("set_position b A2 b B1 b B3 w B2 w C1 w C3 w D2;play b C2;play w B2;play b C2");
    assert!(engine.run("showboard").ends_with("Black (X): 2, by White (O): 1"));
    engine.run("set_position b A1 w A2 w B2 w C1;play b B1");
    assert!(engine.run("showboard").ends_with("Black (X): 0, by White (O): 2"));
    engine.run("play w B1");
    for refused in [
        "play b A1",
        "play b A2",
        "set_position b A1 w A1",
        "set_position b A1 w A2 w B1",
        "set_position b",
    ] {
        assert!(engine.ask(refused).starts_with('?'), "{refused}");
    }
    assert!(engine.run("undo;undo;showboard").contains(" 1 X . O"));
}

#[test]
fn a_run_of_blacks_moves_is_a_handicap_until_it_is_undone() {
    let mut engine = engine(&[]);
    assert_eq!(engine.run("komi 3.75;get_komi"), "3.75");
    assert_eq!(engine.run("komi 0;play b C3;play b G7;play b C7;final_score"), "B+78");
    assert_eq!(engine.run("undo;undo;final_score"), "B+81");
}

#[test]
fn a_move_can_come_with_its_analysis() {
    for (level, command) in [
        ("10", "kata-genmove_analyze"),
        ("10", "lz-genmove_analyze"),
        ("3", "kata-genmove_analyze"),
    ] {
        let mut engine = engine(&["--level", level]);
        let answer = engine.run(&format!("{command} b 5"));
        let (reports, played) = answer.rsplit_once("\nplay ").unwrap();
        assert!(reports.lines().all(|line| line.starts_with("info move ")), "{answer}");
        assert!(engine.ask(&format!("play w {played}")).contains("illegal move"));
        assert!(engine.run("cputime").parse::<f64>().unwrap() < 60.0);
    }
}

#[test]
fn a_report_has_the_deviation_and_the_moves_asked_for() {
    let mut engine = engine(&[]);
    engine.run("kata-set-param maxVisits 2");
    engine.send(b"kata-analyze b 10 minmoves 12 avoid b E5,D5, 1\nstop");
    let answer = engine.answer();
    assert_eq!(engine.answer(), "=");
    let report = answer.lines().last().unwrap();
    assert_eq!(report.matches("info move").count(), 12);
    assert!(!report.contains("move E5") && !report.contains("move D5"));
    let deviation = report.split("scoreStdev ").nth(1).unwrap().split(' ').next().unwrap();
    assert!((2.0..40.0).contains(&deviation.parse::<f64>().unwrap()), "{deviation}");
}

#[test]
fn parameters_and_clocks_are_taken_or_refused() {
    let mut engine = engine(&[]);
    for (name, value) in [
        ("maxVisits", "7"),
        ("maxTime", "0.5"),
        ("numSearchThreads", "2"),
        ("analysisWideRootNoise", "0.04"),
    ] {
        assert_eq!(
            engine.run(&format!("kata-set-param {name} {value};kata-get-param {name}")),
            value
        );
    }
    for name in engine.run("clear_cache;kata-list-params").split(' ') {
        engine.run(&format!("kata-get-param {name}"));
    }
    for clock in [
        "none",
        "absolute 60",
        "byoyomi 0 0.2 3",
        "canadian 60 30 5",
        "fischer 60 5",
        "fischer-capped 9 5 -1 -1",
    ] {
        engine.run(&format!("kata-time_settings {clock};time_left b 0.3 0;genmove b"));
    }
    for refused in [
        "kata-get-param nonsense",
        "kata-set-param maxVisits 0",
        "kata-set-param maxTime nan",
        "kgs-time_settings byoyomi 60",
        "kgs-time_settings absolute nan",
        "kata-time_settings fischer -1 5",
    ] {
        assert!(engine.ask(refused).starts_with('?'), "{refused}");
    }
}

#[test]
fn cleaning_up_takes_the_dead_stones_before_it_passes() {
    let mut engine = engine(&["--rules", "japanese"]);
    let walls = (1..=7).map(|row| format!(" b D{row} w E{row}")).collect::<String>();
    engine.run(&format!("boardsize 7;komi 0.5;set_position{walls} w A1 b B4 b B6 w F2 w F5"));
    assert_eq!(engine.run("final_status_list dead"), "A1");
    let moves: Vec<String> =
        (0..12).map(|_| engine.run("play w pass;kgs-genmove_cleanup b")).collect();
    assert_eq!(moves.last().unwrap(), "pass", "{moves:?}");
    assert!(!engine.run("showboard").contains(" 1 O"), "{moves:?}");
}

/// An engine's folder is its own, unless its command was written for Igo's.
#[cfg(unix)]
#[test]
fn an_outside_engine_finds_its_files() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    std::fs::create_dir(path("engine")).unwrap();
    std::os::unix::fs::symlink(env!("CARGO_BIN_EXE_igo"), path("engine/igo")).unwrap();
    let network = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/network.bin.gz");
    for copy in ["engine/beside.bin.gz", "here.bin.gz"] {
        std::fs::copy(network, path(copy)).unwrap();
    }
    std::fs::write(path("a.sgf"), "(;SZ[9];B[ee])").unwrap();
    for name in ["beside.bin.gz", "here.bin.gz", "engine/beside.bin.gz"] {
        let mut review = support::igo();
        review.current_dir(folder.path()).args(["review", "a.sgf", "-o", "b.sgf", "--visits", "2"]);
        let output = review
            .arg("--engine")
            .arg(format!("engine/igo gtp --network {name}"))
            .output()
            .unwrap();
        assert!(output.status.success(), "{name}: {}", support::stderr(&output));
    }
}
