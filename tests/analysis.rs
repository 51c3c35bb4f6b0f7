//! `igo analysis`, as KaTrain and Ogatak use it.

mod support;

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use support::gtp::Engine;
use support::{igo, stderr};

struct Client(Engine);

impl Client {
    fn start() -> Self {
        Self(Engine::start(igo().args(["analysis", "--threads", "1"])))
    }

    fn send(&mut self, request: &Value) {
        self.0.send(request.to_string().as_bytes());
    }

    fn next(&mut self) -> Value {
        serde_json::from_str(&self.0.line()).unwrap()
    }

    fn until(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        std::iter::repeat_with(|| self.next()).find(is_wanted).unwrap()
    }

    fn ask(&mut self, fields: Value) -> Value {
        self.send(&query("q", fields));
        self.next()
    }
}

fn query(id: &str, fields: Value) -> Value {
    let mut query = json!({
        "id": id, "boardXSize": 9, "boardYSize": 9, "rules": "Chinese", "komi": 7.5,
        "moves": [], "maxVisits": 10,
    });
    query.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    query
}

fn pondering(id: &str) -> Value {
    query(id, json!({ "maxVisits": 10_000_000, "reportDuringSearchEvery": 0.05, "priority": 9 }))
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

/// Black holds the left seven columns of a board of 9 by 5, and White is to move.
fn black_is_far_ahead() -> Value {
    let wall = |color, column| (1..=5).map(move |row| json!([color, format!("{column}{row}")]));
    let stones: Vec<Value> = wall("B", 'G').chain(wall("B", 'C')).chain(wall("W", 'H')).collect();
    json!({
        "boardYSize": 5, "initialStones": stones, "initialPlayer": "W", "komi": 0.5,
        "includeOwnership": true, "includeMovesOwnership": true, "includePolicy": true,
    })
}

#[test]
fn figures_are_blacks_and_arrays_run_by_rows() {
    let mut client = Client::start();
    let answer = client.ask(black_is_far_ahead());
    let (root, best) = (&answer["rootInfo"], &answer["moveInfos"][0]);
    assert_eq!([&root["currentPlayer"], &root["visits"]], [&json!("W"), &json!(10)]);
    assert_eq!([&best["order"], &best["pv"][0]], [&json!(0), &best["move"]]);
    for (figures, ownership) in [(root, &answer["ownership"]), (best, &best["ownership"])] {
        assert!(number(&figures["winrate"]) > 0.9 && number(&figures["scoreLead"]) > 10.0);
        assert!(ownership.as_array().unwrap().len() == 45 && number(&ownership[9 + 4]) > 0.5);
    }
    let policy: Vec<f64> = answer["policy"].as_array().unwrap().iter().map(number).collect();
    assert!(policy.len() == 46 && policy[6] == -1.0 && policy[45] >= 0.0);
    assert!((policy.iter().filter(|&&share| share > 0.0).sum::<f64>() - 1.0).abs() < 1e-3);

    for side in ["WHITE", "SIDETOMOVE"] {
        let mut fields = black_is_far_ahead();
        fields["overrideSettings"] =
            json!({ "reportAnalysisWinratesAs": side, "wideRootNoise": 0.04 });
        let answer = client.ask(fields);
        assert!(number(&answer["rootInfo"]["scoreLead"]) < -10.0);
        assert!(number(&answer["moveInfos"][0]["ownership"][9 + 4]) < -0.5);
    }
}

#[test]
fn the_side_to_move_follows_the_last_mover_or_the_handicap() {
    let mut client = Client::start();
    let handicap = json!([["B", "C3"], ["B", "G7"]]);
    for (fields, side) in [
        (json!({}), "B"),
        (json!({ "initialPlayer": "W" }), "W"),
        (json!({ "initialStones": handicap }), "W"),
        (json!({ "initialStones": handicap, "initialPlayer": "B" }), "B"),
        (json!({ "moves": [["W", "C3"], ["W", "D3"]] }), "B"),
        (json!({ "moves": [["W", "C3"]], "analyzeTurns": [0] }), "W"),
        (json!({ "moves": [["B", "pass"], ["W", "pass"]], "maxVisits": 1 }), "B"),
    ] {
        let answer = client.ask(fields.clone());
        assert_eq!(answer["rootInfo"]["currentPlayer"], side, "{fields}");
        assert!(answer["moveInfos"][0]["move"].is_string());
    }
}

#[test]
fn odd_setups_and_rules_are_analysed_as_katago_would() {
    let mut client = Client::start();
    let stones = json!([["B", "A1"], ["W", "A2"], ["B", "B1"], ["W", "B1"]]);
    let answer =
        client.ask(json!({ "initialStones": stones, "initialPlayer": "W", "includePolicy": true }));
    assert!(number(&answer["policy"][72]) >= 0.0 && answer["policy"][73] == -1.0);

    for rules in [json!("stone_scoring"), json!("aga-button"), json!({ "tax": "ALL" })] {
        assert!(client.ask(json!({ "rules": rules }))["warning"].is_string(), "{rules}");
        assert_eq!(client.next()["isDuringSearch"], false);
    }
}

#[test]
fn avoided_moves_are_not_searched() {
    let mut client = Client::start();
    let mut moves_of = |field: &str, player: &str, moves: Value| {
        let restriction = json!([{ "player": player, "moves": moves, "untilDepth": 1 }]);
        let answer = client.ask(json!({ "boardXSize": 2, "boardYSize": 2, field: restriction }));
        let infos = answer["moveInfos"].as_array().unwrap();
        infos.iter().map(|info| info["move"].as_str().unwrap().to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(moves_of("avoidMoves", "B", json!(["A1", "A2", "B1", "pass"])), ["B2"]);
    assert_eq!(moves_of("avoidMoves", "B", json!(["A1", "A2", "B1", "B2", "pass"])), ["pass"]);
    assert_eq!(moves_of("allowMoves", "B", json!(["A2"])), ["A2"]);
    let is_black_bound = |point: &str| moves_of("allowMoves", "W", json!([point])) == [point];
    assert!(!["A2", "B1"].into_iter().all(is_black_bound));
}

#[test]
fn a_bad_request_names_its_field_and_the_next_is_served() {
    let mut client = Client::start();
    for (fields, field, cause) in [
        (json!({ "boardXSize": 29, "boardYSize": 29 }), "boardXSize", "2 to 19"),
        (json!({ "moves": [["B", "C3"], ["W", "C3"]] }), "moves", "Illegal move 1: C3"),
        (json!({ "moves": [["B", "Z9"]] }), "moves", "not a point"),
        (json!({ "moves": null }), "moves", "missing"),
        (json!({ "rules": "calvinball" }), "rules", "unknown rules"),
        (json!({ "komi": 1e300 }), "komi", "1000"),
        (json!({ "maxVisits": 0 }), "maxVisits", "1 or more"),
        (json!({ "analyzeTurns": [1] }), "analyzeTurns", "0 to 0"),
        (json!({ "initialStones": [["B", "pass"]] }), "initialStones", "no stone"),
        (json!({ "action": "dance" }), "action", "dance"),
    ] {
        let answer = client.ask(fields);
        assert_eq!([&answer["id"], &answer["field"]], ["q", field]);
        assert!(answer["error"].as_str().unwrap().contains(cause), "{answer}");
    }
    for line in [&b"{\"id\":3}"[..], b"[", b"\xff\xfe", &vec![b'['; 3 << 20]] {
        client.0.send(line);
        assert!(client.next()["error"].is_string());
    }
    client.0.send(b"\r");
    assert_eq!(client.ask(json!({ "rules": { "ko": "SIMPLE" } }))["isDuringSearch"], false);
}

#[test]
fn any_value_in_any_field_gets_exactly_one_last_answer() {
    let fields = [
        "boardXSize",
        "boardYSize",
        "rules",
        "komi",
        "moves",
        "initialStones",
        "initialPlayer",
        "analyzeTurns",
        "priority",
        "analysisPVLen",
        "avoidMoves",
        "overrideSettings",
        "reportDuringSearchEvery",
        "firstReportDuringSearchAfter",
        "includePolicy",
    ];
    let values = json!([
        null, true, -1, 0, 2, 19, 1e300, -1e300, u64::MAX, i64::MIN, "", "W", "aga", [], [0], [[]],
        [["B", "A1"]], [["W", "pass"]], {}, { "maxTime": 1e20 }, { "maxTime": 0 },
    ]);
    let mut client = Client::start();
    let mut random = fastrand::Rng::with_seed(14);
    for round in 0..400 {
        let id = round.to_string();
        let mut request = query(&id, json!({ "maxVisits": 2 }));
        for _ in 0..random.usize(1..=2) {
            let value = random.choice(values.as_array().unwrap()).unwrap();
            request[random.choice(fields).unwrap()] = value.clone();
        }
        client.send(&request);
        assert_eq!(client.until(|answer| answer["isDuringSearch"] != true)["id"], *id, "{request}");
    }
}

#[test]
fn terminating_is_echoed_and_every_query_still_ends_once() {
    let mut client = Client::start();
    client.send(&pondering("running"));
    assert_eq!(client.next()["isDuringSearch"], true);
    client.send(&pondering("waiting"));
    let terminate = |id| json!({ "id": "t", "action": "terminate", "terminateId": id });
    for id in ["unknown", "waiting"] {
        client.send(&terminate(id));
        assert_eq!(client.until(|answer| answer["id"] != "running"), terminate(id));
    }
    let last = client.until(|answer| answer["id"] != "running");
    assert_eq!(
        last,
        json!({ "id": "waiting", "isDuringSearch": false, "turnNumber": 0, "noResults": true })
    );

    client.send(&terminate("running"));
    let mut ends = [0, 1].map(|_| client.until(|answer| answer["isDuringSearch"] != true));
    ends.sort_by_key(|answer| answer["id"] == "t");
    assert!(number(&ends[0]["rootInfo"]["visits"]) > 1.0 && ends[1] == terminate("running"));
    client.send(&json!({ "id": "v", "action": "query_version" }));
    assert_eq!(client.next()["version"], "1.16.4");
}

#[test]
fn an_urgent_query_overtakes_and_pondering_holds_up_nothing() {
    let mut client = Client::start();
    let long = json!({ "maxVisits": 99_999, "reportDuringSearchEvery": 0.05 });
    client.send(&query("long", long));
    client.next();
    client.send(&pondering("ponder"));
    client.until(|answer| answer["id"] == "ponder");
    client.send(&query("late", json!({ "priority": -1 })));
    client.send(&query("urgent", json!({ "priority": 1 })));
    let is_last = |answer: &Value| answer["isDuringSearch"] == false;
    assert_eq!(client.until(is_last)["id"], "urgent");
    client.send(&json!({ "id": "t", "action": "terminate", "terminateId": "long" }));
    assert_eq!([0, 1].map(|_| client.until(is_last)["id"].clone()), ["long", "late"]);
    client.until(|answer| answer["id"] == "ponder");
}

#[test]
fn katagos_options_are_taken_and_the_end_of_input_waits_unless_told() {
    let folder = tempfile::tempdir().unwrap();
    let config = folder.path().join("analysis.cfg");
    std::fs::write(&config, "\u{feff}maxVisits = 7 # few\r\nnumAnalysisThreads=12\r\n").unwrap();
    let model = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/network.bin.gz");
    let run = |option: &[&str], request: Value| {
        let mut command = igo();
        command.args(["analysis", "-model", model, "-config"]).arg(&config).args(option);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        writeln!(child.stdin.take().unwrap(), "{request}").unwrap();
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success());
        String::from_utf8(output.stdout).unwrap()
    };
    let unlimited = query("q", json!({ "maxVisits": null }));
    let answer = run(&["-override-config", "homeDataDir=/a b"], unlimited);
    assert_eq!(serde_json::from_str::<Value>(&answer).unwrap()["rootInfo"]["visits"], 7);
    run(&["-quit-without-waiting"], pondering("endless"));

    let output = igo().args(["analysis", "-model"]).arg(&config).output().unwrap();
    assert!(output.status.code() == Some(1) && stderr(&output).contains("not a network"));
}

#[test]
#[ignore = "needs KaTrain for the python3 on the PATH"]
fn katrain_analyses_ponders_and_plays_with_it() {
    let home = tempfile::tempdir().unwrap();
    let root = env!("CARGO_MANIFEST_DIR");
    let output = Command::new("python3")
        .arg(format!("{root}/tests/support/katrain_client.py"))
        .args([env!("CARGO_BIN_EXE_igo"), &format!("{root}/assets/network.bin.gz")])
        .env("HOME", home.path())
        .env("KIVY_NO_ARGS", "1")
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", stderr(&output));
}
