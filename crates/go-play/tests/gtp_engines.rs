//! Outside GTP engines, as shell scripts that behave and misbehave.
#![cfg(unix)]

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use go_doc::{Action, GameTree, Illegal, Point};
use go_play::{
    Analyser, AnalysisLimits, EngineError, EngineErrorKind, EnginePosition, MoveReply, MoveRequest,
    Player, Seat,
};

struct Script {
    command: String,
    log: PathBuf,
    _folder: tempfile::TempDir,
}

/// An engine that notes every request and agrees to it, but for the cases given.
fn script(cases: &str) -> Script {
    let folder = tempfile::tempdir().unwrap();
    let (path, log) = (folder.path().join("engine.sh"), folder.path().join("log"));
    let text = format!(
        "say() {{ printf '=%s %b\\n\\n' \"$id\" \"$1\"; }}\n\
         while read -r id request; do echo \"$request\" >> '{}'\n\
         case \"$request\" in {cases} *) say '';; esac; done",
        log.display()
    );
    std::fs::write(&path, text).unwrap();
    Script { command: format!("sh '{}'", path.display()), log, _folder: folder }
}

impl Script {
    fn requests(&self) -> String {
        let log = std::fs::read_to_string(&self.log).unwrap();
        let is_routine = |line: &&str| line.is_empty() || line.starts_with("time_");
        log.lines().skip(3).filter(|line| !is_routine(line)).collect::<Vec<_>>().join(";")
    }

    fn player(&self) -> Player {
        Player::new(&Seat::Engine { command: self.command.clone() }).unwrap()
    }
}

fn tree(sgf: &str) -> Arc<GameTree> {
    Arc::new(go_record::read(sgf.as_bytes(), go_record::Format::Sgf).unwrap().games.remove(0))
}

fn runtime() -> tokio::runtime::Runtime {
    tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap()
}

async fn ask(player: &Player, sgf: &str) -> Result<MoveReply, EngineError> {
    let tree = tree(sgf);
    player
        .clone()
        .think(
            MoveRequest::at(&tree, tree.main_line().last().unwrap(), Duration::from_secs(1)),
            |_| (),
        )
        .await
}

#[test]
fn an_engine_is_sent_only_what_has_changed() {
    let engine = script("genmove*) echo chatter; say J9;;");
    let (player, start) = (engine.player(), "(;SZ[9]KM[0.5]HA[2]AB[cc][gg];W[ee];B[]");
    runtime().block_on(async {
        assert_eq!(
            ask(&player, &format!("{start})")).await.unwrap().action,
            Action::Place(Point::new(8, 0))
        );
        ask(&player, &format!("{start};W[dd];B[aa])")).await.unwrap();
    });
    assert_eq!(
        engine.requests(),
        "boardsize 9;clear_board;komi 0.5;set_free_handicap C7 G3;play W E5;play B pass;genmove W;undo;play W D6;play B A9;genmove W"
    );
}

#[test]
fn each_misbehaviour_is_named() {
    for (cases, cause) in [
        ("genmove*) say E5;;", EngineErrorKind::IllegalMove(Illegal::Occupied)),
        ("genmove*) say banana;;", EngineErrorKind::IllegalMove(Illegal::OffBoard)),
        ("boardsize*) printf '?%s too small\\n\\n' $id;;", EngineErrorKind::Refused),
        ("genmove*) echo out of memory >&2; exit;;", EngineErrorKind::Died),
        ("genmove*) yes no;;", EngineErrorKind::Flooded),
    ] {
        let failure =
            runtime().block_on(ask(&script(cases).player(), "(;SZ[9];B[ee])")).unwrap_err();
        assert_eq!(failure.cause, cause);
        assert!(!failure.last_words.is_empty());
    }
    assert!(
        runtime()
            .block_on(ask(&script("genmove*) say RESIGN;;").player(), "(;SZ[9])"))
            .unwrap()
            .resigns
    );
}

#[test]
fn an_engine_with_only_lz_analyze_gives_win_rates_alone() {
    let report = "info move Z9 visits 1 winrate 1 info move C3 visits 9 winrate 4000 order 1 pv C3 info move E5 visits 30 winrate 6250 prior 100 order 0 pv E5 pass";
    let engine = script(&format!("list_commands) say 'play\\\\nlz-analyze';; lz-analyze*) printf '=%s\\n{report}\\n' $id;;").replace("\\\\n", "\\n"));
    let (tree, limits) = (tree("(;SZ[9])"), AnalysisLimits::new(20, None));
    let analyse = |script: &Script| {
        runtime().block_on(Analyser::outside(script.command.clone()).analyse(
            EnginePosition::at(&tree, tree.root()),
            limits,
            |_| (),
        ))
    };
    let found = analyse(&engine).unwrap();
    assert_eq!(
        (found.win_rate, found.lead, found.visits, found.candidates.len()),
        (0.625, None, 40, 2)
    );
    assert_eq!(found.candidates[0].line, [Action::Place(Point::new(4, 4)), Action::Pass]);
    assert!(engine.requests().ends_with("lz-analyze B 2;protocol_version"));
    assert_eq!(analyse(&script("")).unwrap_err().cause, EngineErrorKind::CannotAnalyse);
}

#[test]
fn an_engine_is_asked_to_quit() {
    let engine = script("genmove*) say A1;;");
    let folder = engine.log.parent().unwrap();
    let listening =
        format!("sh -c \"tee '{}' | {}\"", folder.join("heard").display(), engine.command);
    let player = Player::new(&Seat::Engine { command: listening }).unwrap();
    runtime().block_on(ask(&player, "(;SZ[9])")).unwrap();
    drop(player);
    go_play::wait_for_engines();
    assert!(std::fs::read_to_string(folder.join("heard")).unwrap().ends_with("genmove B\nquit\n"));
}
