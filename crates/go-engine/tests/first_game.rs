//! Level 1 against a pupil who knows only what the lessons say, and reads no move ahead.

use std::sync::atomic::AtomicBool;

use fastrand::Rng;
use go_doc::Color;
use go_engine::{
    EnginePosition, EstimateLimits, Limits, Options, Player, Search, built_in_network, estimate,
};
use go_nn::{Line, Spot, Spots};

static NEVER: AtomicBool = AtomicBool::new(false);

/// Captures, runs from atari, keeps out of it, and fills no eye. Otherwise it plays at random, near
/// its own stones and off the edge.
fn pupils_move(line: &Line, random: &mut Rng) -> Spot {
    let board = line.board();
    let own = board.stones(Color::Black);
    let in_atari: Spots = own.parts().filter(|&chain| board.liberties(chain).len() == 1).sum();
    let merit = |spot: Spot| {
        let after = board.after(spot, Color::Black);
        let beside = Spots::from(spot).around() & board.points();
        let captures = after.stones(Color::White) != board.stones(Color::White);
        let is_safe = after.liberties(after.chain(spot)).len() > 1;
        let is_sensible = captures || is_safe && !(beside - own).is_empty();
        let merits =
            [captures, beside.meets(in_atari), beside.len() == 4, beside.widened().meets(own)];
        is_sensible.then(|| (merits, random.u32(..), spot))
    };
    let moves = line.legal().iter().filter_map(merit);
    moves.max_by_key(|&(merits, chance, _)| (merits, chance)).map_or(Spot::PASS, |it| it.2)
}

fn pupil_wins(sgf: &str, level: u8, seed: u64) -> bool {
    let tree = go_record::read(sgf.as_bytes(), go_record::Format::Sgf).unwrap().games.remove(0);
    let mut line = EnginePosition::at(&tree, tree.root()).line().unwrap();
    let options = Options { threads: 1, seed, ..Options::new(built_in_network()) };
    let (mut computer, mut random) = (Player::new(&options, level), Rng::with_seed(seed));
    while line.passes() < 2 && line.length() < 250 {
        let spot = match line.turn() {
            Color::Black if line.passes() == 1 => Spot::PASS,
            Color::Black => pupils_move(&line, &mut random),
            Color::White => {
                computer.choose(&line, &Limits::new(1, &NEVER), |_| ()).unwrap().action.into()
            }
        };
        line.play(spot);
    }
    let mut search = Search::new(&options);
    estimate(search.evaluator(), &line, EstimateLimits::default(), &NEVER).unwrap().lead > 0.0
}

#[test]
fn level_1_loses_the_first_game_and_level_3_does_not() {
    let first_game = "(;SZ[9]RU[Chinese]KM[0.5]HA[4]AB[cc][cg][gc][gg]PL[W])";
    let wins = |level| (0..20).filter(|&seed| pupil_wins(first_game, level, seed)).count();
    let (against_1, against_3) = (wins(1), wins(3));
    println!("won {against_1} against level 1, and {against_3} against level 3");
    assert!(against_1 >= 18 && against_3 <= 10, "{against_1} {against_3}");
}

#[test]
fn level_1_mostly_loses_an_even_game_too() {
    let wins = (0..20).filter(|&seed| pupil_wins("(;SZ[9]RU[Chinese]KM[7.5])", 1, seed)).count();
    println!("won {wins}");
    assert!(wins > 10, "{wins}");
}
