//! Outside Gomocup engines, as a script that behaves like Piskvork's skeleton.
#![cfg(unix)]

use std::os::unix::fs::PermissionsExt;
use std::sync::Arc;
use std::time::Duration;

use go_doc::{Action, Point};
use go_play::{MoveRequest, Player, Seat};

/// It never clears its board on `BOARD`, complains of a stone that it has already, and plays the
/// first free point of the top row. Its log is in its working folder.
const SKELETON: &str = r#"#!/bin/sh
put() { case "$board" in *" $1 "*) echo "ERROR my move [$1]";; esac; board="$board $1 "; }
free() { x=0; while :; do case "$board" in *" $x,0 "*) x=$((x + 1));; *) return;; esac; done; }
turn() { free; if [ "$1" = suggests ]; then echo "SUGGEST $x,0"; else put "$x,0"; echo "$x,0"; fi; }
while read -r command rest; do
    case $command in INFO | *,*) ;; *) echo $command $rest >> log;; esac
    case $command in
        START) echo OK;;
        RESTART) if [ "$1" = old ]; then echo UNKNOWN; else board=; echo OK; fi;;
        BEGIN | DONE) turn $1;;
        TURN) put $rest; turn $1;;
        PLAY) put $rest; echo $rest;;
        *,*,*) put ${command%,*};;
        END) exit;;
    esac
done
"#;

/// Asks for a move after each of the games, and gives the columns played and the engine's log.
fn play(manner: &str, games: &[&str]) -> (Vec<u8>, String) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("pbrain-skeleton");
    std::fs::write(&path, SKELETON).unwrap();
    std::fs::set_permissions(&path, std::fs::Permissions::from_mode(0o755)).unwrap();
    let command = format!("'{}' {manner}", path.display());
    let player = Player::new(&Seat::Engine { command }).unwrap();
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let mut columns = vec![];
    for moves in games {
        let sgf = format!("(;GM[4]RU[Renju]{moves})");
        let tree = Arc::new(
            go_record::read(sgf.as_bytes(), go_record::Format::Sgf).unwrap().games.remove(0),
        );
        let request =
            MoveRequest::at(&tree, tree.main_line().last().unwrap(), Duration::from_secs(10));
        let answer = runtime.block_on(player.clone().think(request, |_| ())).unwrap();
        let Action::Place(Point { x, y: 0 }) = answer.action else { panic!("{answer:?}") };
        columns.push(x);
        go_play::wait_for_engines();
    }
    drop(player);
    go_play::wait_for_engines();
    (columns, std::fs::read_to_string(folder.path().join("log")).unwrap().replace('\n', ";"))
}

/// One test, since a program cannot be run while another thread may have it open for writing.
#[test]
fn an_engine_that_does_not_clear_its_board_plays_whole_games() {
    let (first, second) = (";B[hh]", ";B[hh];W[aa];B[ii]");
    let (third, taken_back) = (";B[hh];W[aa];B[ii];W[ba];B[jj]", ";B[hh];W[aa];B[kk]");
    let (columns, log) = play("", &[first, second, third, taken_back, ""]);
    assert_eq!(columns, [0, 1, 2, 1, 0]);
    assert_eq!(log, "START 15;BOARD;DONE;TURN 8,8;TURN 9,9;RESTART;BOARD;DONE;RESTART;BEGIN;END;");

    let (columns, log) = play("", &[first, ";B[hh];W[aa];B[]"]);
    assert_eq!((columns, log.matches("RESTART").count()), (vec![0, 1], 1), "after a pass");

    let (columns, log) = play("old", &[second, taken_back]);
    assert_eq!(columns, [1, 1]);
    assert_eq!((log.matches("START 15").count(), log.matches("END").count()), (2, 2));

    let (columns, log) = play("suggests", &[first, second]);
    assert_eq!(columns, [0, 1]);
    assert_eq!(log, "START 15;BOARD;DONE;PLAY 0,0;TURN 8,8;PLAY 1,0;END;");
}
