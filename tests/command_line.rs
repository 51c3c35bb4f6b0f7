mod support;

use std::fs;
use std::process::Output;

use serde_json::json;
use support::{facts, igo, stderr};
use tempfile::TempDir;

const COLLECTION: &str =
    "(;SZ[3:2]PB[Ada <&>]KM[6.50]RE[W+Resign]C[hi];B[aa];W[ba](;B[];W[ab])(;B[cb]))\n(;SZ[5])";

fn folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("game.sgf"), COLLECTION).unwrap();
    fs::write(folder.path().join("cut.sgf"), "(;SZ[9]\n;B[aa];W[b").unwrap();
    fs::write(folder.path().join("empty.sgf"), "").unwrap();
    folder
}

fn run(folder: &TempDir, arguments: &str) -> Output {
    let mut command = igo();
    command
        .args(arguments.split_whitespace())
        .current_dir(folder.path())
        .env("IGO_HOME", folder.path());
    command.output().unwrap()
}

#[test]
fn info_gives_the_facts_as_json() {
    let expected = json!({
        "games": 2, "game": "Go", "width": 3, "height": 2, "black": "Ada <&>", "white": null, "date": null, "rules": null,
        "komi": 6.5, "handicap": 0, "result": "W+R", "outcome": "W+R", "moves": 4, "nodes": 6, "captured_by_black": 0,
        "captured_by_white": 1, "board": [".O.", "O.."], "comment": "hi", "encoding": "UTF-8", "warnings": [],
    });
    assert_eq!(facts(&folder().path().join("game.sgf")), expected);
}

#[test]
fn info_shows_another_game_as_text() {
    let output = String::from_utf8(run(&folder(), "info game.sgf --game 2").stdout).unwrap();
    assert!(output.contains("Board     5x5") && output.ends_with(". . . . .\n"), "{output}");
}

#[test]
fn a_failure_names_the_file_and_the_cause() {
    let cases = [
        ("info empty.sgf --json", "empty.sgf: the file is empty"),
        ("info missing.sgf", "missing.sgf: "),
        ("info game.sgf --game 3", "game.sgf: there is no game 3; the file has 2"),
        ("render game.sgf -o a.png --move 5", "game.sgf: there is no move 5; the main line has 4"),
        ("convert game.sgf gone/out.sgf", "gone/out.sgf: "),
        ("convert cut.sgf cut.sgf", "cut.sgf: an imported or partly read file is not replaced"),
    ];
    for (arguments, cause) in cases {
        let output = run(&folder(), arguments);
        assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0), "{arguments}");
        assert!(stderr(&output).contains(cause), "{}", stderr(&output));
    }
}

#[test]
fn a_wrong_call_exits_with_2() {
    let calls = [
        "--nonsense",
        "info",
        "info game.sgf --game 0",
        "render game.sgf -o a.gif",
        "render game.sgf -o a.png --numbers 5-2",
    ];
    for arguments in calls {
        assert_eq!(run(&folder(), arguments).status.code(), Some(2), "{arguments}");
    }
    assert!(String::from_utf8(run(&folder(), "--help").stdout).unwrap().contains("convert"));
}

#[test]
fn damage_is_a_warning_with_its_line() {
    let output = run(&folder(), "convert cut.sgf out.sgf");
    assert!(output.status.success());
    assert_eq!(
        stderr(&output),
        "cut.sgf: warning: line 2: the file ends inside W[...]; all before it was read\n"
    );
}

#[test]
fn convert_keeps_every_game() {
    let folder = folder();
    assert!(run(&folder, "convert game.sgf out.sgf").status.success());
    assert_eq!(facts(&folder.path().join("out.sgf")), facts(&folder.path().join("game.sgf")));
}

#[test]
fn render_draws_the_chosen_move() {
    let folder = folder();
    let picture = |name: &str, options: &str| {
        assert!(
            run(&folder, &format!("render game.sgf --output {name} {options}")).status.success()
        );
        fs::read(folder.path().join(name)).unwrap()
    };
    assert!(picture("a.PNG", "").starts_with(b"\x89PNG"));
    assert_ne!(picture("a.png", "--move 0"), picture("a.png", "--move 1"));
    let svg = String::from_utf8(picture("a.svg", "--numbers 1-4 --print")).unwrap();
    assert!(
        svg.contains(">4</text>")
            && svg.contains(">3 passes<")
            && svg.contains("Ada &lt;&amp;&gt;")
    );
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_the_window_says_so_in_one_line() {
    let output = run(&folder(), "game.sgf");
    assert_eq!((output.status.code(), stderr(&output).lines().count()), (Some(1), 1));
    assert!(stderr(&output).contains("no display"));
}

#[cfg(unix)]
#[test]
fn a_link_named_pbrain_igo_is_an_engine() {
    let folder = folder();
    let (link, commands) = (folder.path().join("pbrain-igo"), folder.path().join("commands"));
    std::os::unix::fs::symlink(env!("CARGO_BIN_EXE_igo"), &link).unwrap();
    fs::write(&commands, "START 15\nBEGIN\nEND\n").unwrap();
    let output =
        std::process::Command::new(link).stdin(fs::File::open(commands).unwrap()).output().unwrap();
    assert_eq!((output.status.code(), output.stdout.as_slice()), (Some(0), &b"OK\n7,7\n"[..]));
}

#[test]
fn network_auto_takes_the_best_that_opens_and_nothing_else_looks_for_one() {
    let home = tempfile::tempdir().unwrap();
    let record = home.path().join("game.sgf");
    std::fs::write(&record, "(;SZ[5]KM[0.5]RU[Chinese];B[cc])").unwrap();
    let warnings = |options: &[&str]| {
        let mut command = support::igo();
        command.env("IGO_HOME", home.path()).env("XDG_DATA_DIRS", home.path());
        let output = command.arg("score").arg(&record).args(options).output().unwrap();
        assert!(output.status.success());
        support::stderr(&output)
    };
    let auto = ["--network", "auto"];
    assert!(warnings(&auto).contains("the built-in one is used"));
    std::fs::write(home.path().join("bad-b10c128.bin.gz"), "no network").unwrap();
    let good = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/network.bin.gz");
    std::fs::copy(good, home.path().join("good-b6c96.bin.gz")).unwrap();
    let said = warnings(&auto);
    assert!(said.contains("bad-b10c128.bin.gz") && !said.contains("built-in"), "{said}");
    assert_eq!(warnings(&[]), "");
}

#[test]
fn bench_names_its_kernel_and_precision_in_json() {
    let bench = |precision| {
        let mut command = support::igo();
        command.env("IGO_PRECISION", precision).args(["bench", "--json", "--threads", "1"]);
        command.output().unwrap()
    };
    let figures: serde_json::Value = serde_json::from_slice(&bench("exact").stdout).unwrap();
    assert!(figures["kernel"].is_string() && figures["precision"] == "exact");
    assert!(figures["evaluations_per_second"].as_f64().unwrap() > 0.0);
    assert!(support::stderr(&bench("rough")).contains("fast or exact"));
}

#[test]
fn completions_and_man_pages_know_the_commands() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = igo().args(["completions", shell]).output().unwrap().stdout;
        assert!(String::from_utf8(script).unwrap().contains("tic-tac-toe"), "{shell}");
    }
    let folder = tempfile::tempdir().unwrap();
    let pages = folder.path().join("man1");
    assert!(igo().arg("man").arg(&pages).status().unwrap().success());
    let read = |name| std::fs::read_to_string(pages.join(name)).unwrap();
    assert!(read("igo.1").contains("IGO_HOME") && read("igo-library-find.1").contains("position"));

    let refused = igo().arg("man").arg(pages.join("igo.1")).output().unwrap();
    assert!(refused.status.code() == Some(1) && stderr(&refused).contains("igo.1"));
}
