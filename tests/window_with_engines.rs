//! The computer, the review and the library in a real window.
#![cfg(target_os = "linux")]

mod support;

use std::fs;

use go_doc::Size;
use support::desktop::{Desktop, wait_for};
use support::{facts, igo};

fn library(desktop: &Desktop) -> serde_json::Value {
    let output = igo()
        .env("IGO_HOME", desktop.path("home"))
        .args(["library", "find", "--json"])
        .output()
        .unwrap();
    serde_json::from_slice(&output.stdout).unwrap()
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn the_computer_answers_and_the_finished_game_is_kept_until_it_is_taken_back() {
    let desktop = Desktop::new();
    let window = desktop.start(None);
    // Tab goes first to the accented button, which is "The computer".
    window.keys("Tab Return");
    window.shows(Size::NINE, "");
    window.play(Size::NINE, "E5");
    wait_for("the computer's move", || {
        window.stones(Size::NINE).filter(|stones| stones.contains("O:"))
    });
    window.keys("ctrl+shift+r");
    window.asks();
    window.keys("Return");
    let kept = wait_for("the game in the library", || library(&desktop).get(0).cloned());
    assert_eq!([&kept["white"], &kept["result"]], ["Igo (Level 3)", "W+R"]);
    window.keys("BackSpace");
    wait_for("an empty library", || library(&desktop).get(0).is_none().then_some(()));
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn dead_stones_are_marked_though_the_chosen_network_is_missing() {
    let desktop = Desktop::new();
    fs::create_dir_all(desktop.path("home")).unwrap();
    desktop.file("home/settings.toml", "network = \"gone.bin.gz\"");
    let sgf =
        "(;SZ[9]RU[Chinese]KM[0.5]AB[da:ei][ab:cb][ah:ch]AW[fa:fi][gb:ib][ge:ie][gh:ih];W[be])";
    let file = desktop.file("end.sgf", sgf);
    let window = desktop.start(Some(&file));
    window.is_titled("end.sgf – Igo");
    window.keys("End");
    wait_for("the white stone", || {
        window.stones(Size::NINE).filter(|stones| stones.contains("O:B5"))
    });
    window.keys("ctrl+p ctrl+p");
    wait_for("a faded stone", || {
        window.stones(Size::NINE).is_none_or(|stones| !stones.contains("O:B5")).then_some(())
    });
    window.keys("Return ctrl+s");
    wait_for("the result", || (facts(&file)["result"] == "B+8.5").then_some(()));
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_review_is_saved_and_undone_as_one_edit() {
    let desktop = Desktop::new();
    let file = desktop.file("game.sgf", "(;SZ[9]KM[6.5]C[mine];B[ee];W[aa];B[cc];W[gg])");
    let window = desktop.start(Some(&file));
    window.is_titled("game.sgf – Igo");
    window.keys("F5");
    window.is_titled("*game.sgf – Igo");
    window.keys("ctrl+s");
    window.is_titled("game.sgf – Igo");
    assert_eq!(fs::read_to_string(&file).unwrap().matches("IGOA[").count(), 5);
    assert_eq!(facts(&file)["comment"], "mine");
    window.keys("ctrl+z ctrl+s");
    wait_for("the plain record", || {
        (!fs::read_to_string(&file).unwrap().contains("IGO")).then_some(())
    });
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_game_is_found_by_typing_and_opened() {
    let desktop = Desktop::new();
    let games =
        desktop.file("games.sgf", "(;SZ[9]PB[Ann]AB[cc])(;SZ[9]PB[Bob]AB[gg])(;SZ[9]PB[Cy]AB[ee])");
    assert!(
        igo()
            .env("IGO_HOME", desktop.path("home"))
            .args(["library", "add"])
            .arg(games)
            .output()
            .unwrap()
            .status
            .success()
    );
    let window = desktop.start(None);
    window.keys("ctrl+l");
    window.asks();
    window.enter("bob");
    window.shows(Size::NINE, "X:G3");
}
