use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use go_doc::*;
use row_engine::{Engine, Limits, Options, Thought, Verdict};
use serde_json::Value;

fn engine(level: u8, seed: u64) -> Engine {
    Engine::new(Options {
        level,
        threads: 1,
        seed,
        table_bytes: if level < 10 { 1 << 16 } else { 16 << 20 },
    })
}

fn think(engine: &mut Engine, game: &Game, time: Duration) -> Thought {
    engine
        .choose(
            game,
            &[],
            Limits { deadline: Instant::now() + time, stop: &AtomicBool::new(false) },
            |_| (),
        )
        .unwrap()
}

const AMPLE: Duration = Duration::from_secs(60);

fn new_game(rules: RowRules) -> Game {
    Game::new(rules.usual_size(), rules.into())
}

fn after(game: &Game, point: Point) -> Game {
    let mut next = game.clone();
    next.play(Action::Place(point)).unwrap();
    next
}

/// `X` is Black, who is to move. The diagram stands at the top left of the usual board.
fn position(rules: RowRules, diagram: &str) -> Game {
    let mut game = new_game(rules);
    for (y, row) in diagram.split_whitespace().enumerate() {
        let stones = row.bytes().enumerate().filter(|&(_, sign)| sign != b'.');
        game.set_up(
            stones.map(|(x, sign)| {
                (Point::new(x as u8, y as u8), Some(Color::BOTH[usize::from(sign == b'O')]))
            }),
            None,
        );
    }
    game
}

#[test]
fn perfect_tic_tac_toe_never_loses_to_any_opponent() {
    fn explore(game: &Game, own: Color, engine: &mut Engine) -> u32 {
        if let Some(outcome) = game.position().outcome() {
            assert!(!matches!(outcome, Outcome::Win(winner, _) if winner != own), "{game:?}");
            return 1;
        }
        if game.position().turn() == own {
            return explore(&after(game, think(engine, game, AMPLE).point), own, engine);
        }
        let grid = game.position().grid();
        grid.size()
            .points()
            .filter(|&p| grid.get(p).is_none())
            .map(|p| explore(&after(game, p), own, engine))
            .sum()
    }
    for (seed, own) in (0..12).zip(Color::BOTH.into_iter().cycle()) {
        assert!(explore(&new_game(RowRules::TicTacToe), own, &mut engine(3, seed)) > 50);
    }
}

#[test]
fn tic_tac_toe_levels_play_as_described() {
    for seed in 0..20 {
        let choice = |level, diagram| {
            think(&mut engine(level, seed), &position(RowRules::TicTacToe, diagram), AMPLE).point
        };
        let opening = choice(2, "...");
        assert_eq!((opening.x + opening.y) % 2, 0);
        assert_eq!(choice(2, "XX. OO."), Point::new(2, 0));
        assert_eq!(choice(2, "X.. OO. ..X"), Point::new(2, 1));
        assert!([Point::new(0, 1), Point::new(0, 2)].contains(&choice(2, "XO. .X. ..O")));
        assert_eq!(choice(3, "XO. XO. ..."), Point::new(0, 2), "the quickest win");
    }
}

#[test]
fn in_caro_a_four_blocked_at_one_end_is_not_yet_a_win() {
    let diagram = "......... OXXXX.O.. ......... ......... ....OOO..";
    let verdict = |rules| think(&mut engine(8, 1), &position(rules, diagram), AMPLE).verdict;
    assert_eq!(verdict(RowRules::Freestyle), Verdict::Wins(1));
    assert!(!matches!(verdict(RowRules::Caro), Verdict::Wins(_)));
}

#[test]
fn in_renju_white_wins_by_a_four_that_black_may_not_block() {
    let mut game =
        position(RowRules::Renju, "..X...... ..O...... ..O...... ..O...... ......... XX.XXX...");
    game.play(Action::Pass).unwrap();
    let thought = think(&mut engine(8, 1), &game, AMPLE);
    assert_eq!((thought.point, thought.verdict), (Point::new(2, 4), Verdict::Wins(3)));
}

#[test]
fn a_proven_win_is_won_under_every_rule_set() {
    let mut proofs = 0;
    for &rules in RowRules::ALL.iter().filter(|&&rules| rules != RowRules::TicTacToe) {
        for seed in 0..4 {
            let (mut game, mut prophet) = (new_game(rules), None);
            let mut engines = ByColor::from_fn(|color| {
                engine(if (color == Color::Black) == (seed % 2 == 0) { 8 } else { 6 }, seed)
            });
            while game.position().outcome().is_none() && game.position().move_number() < 150 {
                let side = game.position().turn();
                let thought = think(&mut engines[side], &game, AMPLE);
                prophet = prophet.or(matches!(thought.verdict, Verdict::Wins(_)).then_some(side));
                game = after(&game, thought.point);
            }
            if let (Some(side), Some(outcome)) = (prophet, game.position().outcome()) {
                assert_eq!(outcome, Outcome::Win(side, Margin::Unknown), "{rules:?}, seed {seed}");
                proofs += 1;
            }
        }
    }
    assert!(proofs > 15);
}

#[test]
fn a_stopped_search_still_gives_a_legal_move() {
    let game = position(RowRules::Freestyle, ".X. .O.");
    let limits = Limits { deadline: Instant::now() + AMPLE * 60, stop: &AtomicBool::new(true) };
    let thought = Engine::new(Options { threads: 3, ..Options::default() })
        .choose(&game, &[], limits, |_| ())
        .unwrap();
    assert_eq!(game.check(Action::Place(thought.point)), Ok(()));
}

fn cases(file: &str) -> Vec<Value> {
    let path = format!("{}/../../../shared/rows/{file}", env!("CARGO_MANIFEST_DIR"));
    serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap()
}

fn points(list: &Value) -> Vec<Point> {
    let point = |text: &str| {
        text.split_once(',').map(|(x, y)| Point::new(x.parse().unwrap(), y.parse().unwrap()))
    };
    list.as_array().unwrap().iter().map(|text| point(text.as_str().unwrap()).unwrap()).collect()
}

fn replay(rules: RowRules, case: &Value) -> Game {
    points(&case["moves"]).into_iter().fold(new_game(rules), |game, point| after(&game, point))
}

#[test]
#[ignore = "needs ../shared"]
fn every_forbidden_point_is_found() {
    for case in cases("forbidden.json") {
        let (game, mut expected) = (replay(RowRules::Renju, &case), points(&case["forbidden"]));
        let is_forbidden =
            |&point: &Point| matches!(game.check(Action::Place(point)), Err(Illegal::Forbidden(_)));
        let mut found: Vec<Point> =
            RowRules::Renju.usual_size().points().filter(is_forbidden).collect();
        found.sort();
        expected.sort();
        assert_eq!(found, expected, "{}", case["id"]);
    }
}

/// The time is ample, since a search ends soon after it has its proof; the benchmark times them.
#[test]
#[ignore = "needs ../shared"]
fn every_forced_win_is_found() {
    for case in cases("wins.json") {
        let mut game = replay(RowRules::Freestyle, &case);
        let (attacker, mut engines) = (game.position().turn(), ByColor::from_fn(|_| engine(10, 1)));
        let thought = think(&mut engines[attacker], &game, AMPLE);
        assert!(matches!(thought.verdict, Verdict::Wins(_)), "{}", case["id"]);
        if points(&case["wins"]).contains(&thought.point) {
            continue;
        }
        assert_eq!(case["others"], "unproven", "{}", case["id"]);
        game = after(&game, thought.point);
        for _ in 1..case["plies"].as_u64().unwrap() + 20 {
            if game.position().outcome().is_none() {
                game =
                    after(&game, think(&mut engines[game.position().turn()], &game, AMPLE).point);
            }
        }
        assert_eq!(
            game.position().outcome(),
            Some(Outcome::Win(attacker, Margin::Unknown)),
            "{}",
            case["id"]
        );
    }
}
