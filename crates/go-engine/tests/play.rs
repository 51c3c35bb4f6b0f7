//! The search and the levels, with the built-in network.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use go_doc::{Action, Color, Game, GameTree, RuleSet, Size};
use go_engine::{
    Choice, EnginePosition, EstimateLimits, Limits, Options, Player, Search, built_in_network,
    estimate,
};
use go_nn::Line;

static NEVER: AtomicBool = AtomicBool::new(false);

fn options(seed: u64) -> Options {
    Options { threads: 1, seed, ..Options::new(built_in_network()) }
}

fn tree(sgf: &str) -> GameTree {
    go_record::read(sgf.as_bytes(), go_record::Format::Sgf).unwrap().games.remove(0)
}

fn engine_position(sgf: &str) -> EnginePosition {
    let tree = tree(sgf);
    EnginePosition::at(&tree, tree.main_line().last().unwrap())
}

fn choose(sgf: &str, level: u8) -> Choice {
    let line = engine_position(sgf).line().unwrap();
    Player::new(&options(1), level).choose(&line, &Limits::new(100, &NEVER), |_| ()).unwrap()
}

/// Plays to two passes, with go-doc checking every move.
fn play_out(size: Size, set: RuleSet, levels: [u8; 2], seed: u64) -> Line {
    let mut line = engine_position(&format!(
        "(;SZ[{}:{}]RU[{}]KM[6.5])",
        size.width(),
        size.height(),
        set.name()
    ))
    .line()
    .unwrap();
    let mut game = Game::new(size, set.into());
    let mut players = levels.map(|level| Player::new(&options(seed + u64::from(level)), level));
    while line.passes() < 2 {
        let choice =
            players[line.turn() as usize].choose(&line, &Limits::new(16, &NEVER), |_| ()).unwrap();
        game.play(choice.action).unwrap();
        line.play(choice.action.into());
        assert!(
            line.length() < 20 + 6 * size.area(),
            "{set:?} {levels:?}{:?}",
            game.position().grid()
        );
    }
    line
}

#[test]
fn every_level_plays_legal_games_to_their_end_under_every_rule_set() {
    let sizes = [(7, 7), (2, 2), (5, 8), (3, 3), (9, 9)];
    for level in 1..=10_u8 {
        let (width, height) = sizes[usize::from(level) % sizes.len()];
        let set = RuleSet::ALL[usize::from(level) % RuleSet::ALL.len()];
        let line = play_out(Size::new(width, height).unwrap(), set, [level, 11 - level], 0);
        assert!(line.length() >= width * height / 3 || width < 5, "{level}: {}", line.length());
    }
}

#[test]
fn a_strong_level_beats_a_weak_one() {
    for seed in [20, 40, 60] {
        let line = play_out(Size::NINE, RuleSet::Japanese, [8, 2], seed);
        let mut search = Search::new(&options(0));
        assert!(
            estimate(search.evaluator(), &line, EstimateLimits::default(), &AtomicBool::new(false))
                .unwrap()
                .lead
                > 5.0
        );
    }
}

#[test]
fn an_early_pass_is_not_answered_with_a_pass() {
    for (level, rules) in
        [(1, "Japanese"), (5, "Chinese"), (10, "Japanese"), (10, "Chinese"), (10, "Tromp-Taylor")]
    {
        assert_ne!(choose(&format!("(;SZ[9]KM[7.5]RU[{rules}];B[])"), level).action, Action::Pass);
    }
}

#[test]
fn an_open_border_is_closed_before_passing() {
    let sgf = "(;SZ[7]KM[0.5]RU[Japanese]AB[da:dc][de:dg]AW[ea:eg];W[])";
    for level in [6, 10] {
        assert_ne!(choose(sgf, level).action, Action::Pass);
    }
}

#[test]
fn a_hopeless_game_is_given_up_only_by_a_level_that_searches() {
    let lost = "(;SZ[9]KM[0.5]RU[Chinese]AB[fa:fi][cc][cg][de]AW[ga:gf][gh:gi][hg]PL[W])";
    assert!(choose(lost, 10).is_hopeless);
    assert!(!choose(lost, 3).is_hopeless && !choose("(;SZ[9]KM[7.5])", 10).is_hopeless);
}

#[test]
fn the_tree_is_reused_after_a_move_and_not_for_another_komi() {
    let mut line = engine_position("(;SZ[9]KM[7.5])").line().unwrap();
    let mut search = Search::new(&Options { threads: 3, ..options(1) });
    let first = search.run(&line, &Limits::new(200, &NEVER), |_| ()).unwrap();
    assert_eq!((first.visits, first.candidates.iter().map(|c| c.visits).sum()), (200, 199));
    line.play(first.candidates[0].action.into());
    let mut visits =
        |line: &Line| search.run(line, &Limits::new(1, &NEVER), |_| ()).unwrap().visits;
    assert_eq!(visits(&line), first.candidates[0].visits);
    line.set_komi(0.5);
    assert_eq!(visits(&line), 1);
}

#[test]
fn a_search_with_no_limit_ends_when_it_is_told_to() {
    let (line, stop) = (engine_position("(;SZ[13])").line().unwrap(), AtomicBool::new(false));
    let limits = Limits { report_every: Duration::ZERO, ..Limits::new(u32::MAX, &stop) };
    let stop_at_50 = |found: go_engine::Analysis| stop.store(found.visits >= 50, Ordering::Relaxed);
    let visits = Search::new(&options(1)).run(&line, &limits, stop_at_50).unwrap().visits as usize;
    assert!((50..50 + go_nn::Evaluator::batch_size(line.size())).contains(&visits));
    assert_eq!(Search::new(&options(1)).run(&line, &limits, |_| ()), None);
}

#[test]
fn a_course_starts_after_setup_or_an_illegal_move_and_keeps_the_terms() {
    let handicap = engine_position("(;SZ[9]RU[Chinese]KM[0.5]HA[2]AB[cc][gg];W[ee];B[];W[ce])");
    assert_eq!(
        (handicap.moves.len(), handicap.turn, handicap.has_handicap),
        (3, Color::Black, true)
    );
    assert_eq!(handicap.line().unwrap().terms().komi, 2.5);

    let illegal = engine_position("(;SZ[9]RU[Japanese];B[ba];W[aa];B[ab];W[ba];B[ee];PL[B])");
    assert_eq!(
        (illegal.moves.len(), illegal.turn, illegal.start.captures().black),
        (1, Color::Black, 1)
    );
    let setup = engine_position("(;SZ[9];B[aa];AE[aa]AW[bb];W[cc])");
    assert_eq!((setup.moves.len(), setup.line().unwrap().board().occupied().len()), (1, 2));
}

#[test]
fn a_setup_position_has_the_turn_of_the_move_that_follows() {
    let tree = tree("(;SZ[9]AB[cc][gg];W[ee])");
    assert_eq!(EnginePosition::at(&tree, tree.root()).turn, Color::White);
}

#[test]
fn the_course_of_a_long_record_is_short_and_leads_to_its_position() {
    let mut random = fastrand::Rng::with_seed(12);
    let mut document = go_doc::Document::from(go_doc::GameTree::new(go_doc::Size::NINE));
    while document.depth() < 2600 {
        let point = go_doc::Point::new(random.u8(..9), random.u8(..9));
        let action =
            if random.u8(..200) == 0 { go_doc::Action::Pass } else { go_doc::Action::Place(point) };
        _ = document.play(action);
    }
    for depth in [0, 499, 500, 999, 1000, 1001, 1499, 1500, 2600] {
        document.seek(depth);
        let engine_position = go_engine::EnginePosition::at(document.tree(), document.cursor());
        assert!((depth.min(500)..1000).contains(&engine_position.moves.len()), "{depth}");
        let (line, position) = (engine_position.line().unwrap(), document.position());
        let expected = go_nn::Line::from_position(position, line.terms()).unwrap();
        assert_eq!((line.board(), line.turn()), (expected.board(), expected.turn()), "{depth}");
        assert_eq!(line.area_komi(), expected.area_komi(), "the prisoners at {depth}");
    }
}
