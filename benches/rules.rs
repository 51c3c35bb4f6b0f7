//! Checked moves a second in professional games, against the `goban` crate.

#[path = "../tests/support/mod.rs"]
mod support;

use std::hint::black_box;

use go_doc::{Action, Game, RuleSet, Size};
use goban::rules::{GobanSizes, Move};
use support::best_of;

fn main() {
    let mut games: Vec<Vec<Action>> = vec![];
    for file in support::professional_games() {
        let tree = go_record::open(&file).unwrap().games.remove(0);
        let moves = tree.main_line().filter_map(|id| tree.node(id).played);
        let actions: Vec<Action> = moves.map(|played| played.action).collect();
        let mut game = Game::new(Size::NINETEEN, RuleSet::Chinese.into());
        if tree.node(tree.root()).setup.is_empty()
            && actions.iter().all(|&action| game.play(action).is_ok())
        {
            games.push(actions);
        }
    }
    let moves = games.iter().map(Vec::len).sum::<usize>() as f64;
    println!("{} even games, {moves} moves", games.len());

    for (rules, peers) in
        [(RuleSet::Japanese, goban::rules::JAPANESE), (RuleSet::Chinese, goban::rules::CHINESE)]
    {
        let ours = best_of(15, || {
            for actions in &games {
                let mut game = Game::new(Size::NINETEEN, rules.into());
                actions.iter().for_each(|&action| game.play(action).unwrap());
                black_box(game);
            }
        });
        let theirs = best_of(15, || {
            for actions in &games {
                let mut game = goban::rules::game::Game::new(GobanSizes::Nineteen, peers);
                for action in actions {
                    let played = if let Action::Place(point) = action {
                        Move::Play(point.y, point.x)
                    } else {
                        Move::Pass
                    };
                    black_box(game.try_play(played).is_ok());
                }
            }
        });
        let (ours, theirs) = (moves / ours / 1e6, moves / theirs / 1e6);
        println!(
            "{rules:?}: go-doc {ours:.1}, goban {theirs:.2} million moves a second; {:.1} times",
            ours / theirs
        );
    }
}
