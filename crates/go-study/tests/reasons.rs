//! Why a move was a mistake. In each diagram Black, X, is to play.

mod common;

use common::{analyser, block_on, open, reviewed, sgf};
use go_doc::{Action, Color, Document, Size};
use go_play::EnginePosition;
use go_play::gtp::{parse_vertex, vertex};
use go_study::reasons::{Explanation, Mistake, Reason, Witness, explain};
use go_study::review::Review;
use go_text::Locale;

struct Found(Explanation, Size);

impl Found {
    fn names(&self, actions: impl IntoIterator<Item = Action>) -> String {
        Vec::from_iter(actions.into_iter().map(|action| vertex(self.1, action))).join(" ")
    }

    fn says(&self) -> (&'static str, String) {
        let stones = self.0.stones.iter().copied().map(Action::Place);
        (self.0.reason.map_or("nothing", Reason::name), self.names(stones))
    }

    fn punishment(&self) -> String {
        self.names(self.0.punishment.clone())
    }

    fn sentences(&self) -> String {
        self.0.sentences(self.1, Locale::english()).unwrap()
    }
}

/// The last of the moves is the mistake.
fn why(diagram: &str, moves: &str, best: &str, loss: f32) -> Found {
    let rows: Vec<Vec<&str>> =
        diagram.trim().lines().map(|row| row.split_whitespace().collect()).collect();
    let mut document = open(&format!("(;SZ[{}]KM[7]RU[Chinese])", rows.len()));
    let size = document.tree().size();
    for (point, &sign) in size.points().zip(rows.iter().flatten()) {
        let stone =
            [("X", Color::Black), ("O", Color::White)].into_iter().find(|each| each.0 == sign);
        document.set_stone(point, stone.map(|each| each.1));
    }
    let mut moves: Vec<Action> =
        moves.split(' ').map(|word| parse_vertex(size, word).unwrap()).collect();
    let played = moves.pop().unwrap();
    document.set_turn(Color::BOTH[moves.len() % 2]);
    for action in moves {
        document.play(action).unwrap();
    }
    let before = EnginePosition::at(document.tree(), document.cursor());
    let mistake = Mistake { before, played, best: parse_vertex(size, best).unwrap(), loss };
    let witness = Witness { analyser: analyser(), visits: [60, 60], step_visits: 8, time: None };
    Found(block_on(explain(&witness, &mistake)).unwrap().unwrap(), size)
}

const THREE_IN_A_ROW: &str = "
    . . . O X . . . .
    . . . O X . . . .
    . . O O X . X . .
    . . O X X . . . .
    . . O X . . . . .
    . . O O X . X . .
    O O O O O X . . .
    X X X X O X . . .
    . . . X O X . . .";

#[test]
fn a_group_dies() {
    let found = why(THREE_IN_A_ROW, "H5", "B1", 16.0);
    assert_eq!(found.says(), ("group-dies", "A2 B2 C2 D2 D1".into()));
    assert!(found.punishment().starts_with("B1") && found.0.lost.len() >= 8);
    assert_eq!(
        found.sentences(),
        "After this move, White can kill Black’s 5 stones at C2. B1 would have saved them."
    );
}

#[test]
fn a_kill_is_missed() {
    let swapped = THREE_IN_A_ROW.replace('X', "x").replace('O', "X").replace('x', "O");
    assert_eq!(why(&swapped, "B7", "B1", 16.0).says(), ("kill-missed", "A2 B2 C2 D2 D1".into()));
}

#[test]
fn a_group_that_is_dead_anyway_does_not_die_by_the_move() {
    let two_points = THREE_IN_A_ROW.replace(". . . X O X", ". . X X O X");
    assert_ne!(why(&two_points, "H5", "B1", 3.0).says().0, "group-dies");
}

#[test]
fn a_group_dies_by_its_owners_hand() {
    let two_eyes = "
        . . . . O X . . .
        . . . . O X . . .
        . . O . O X . X .
        . . . . O X . . .
        . . O . O X . . .
        . . . . O X . X .
        O O O O O O X . .
        X X X X . O X . .
        . X . X O O X . .";
    let found = why(two_eyes, "C1", "pass", 16.0);
    assert_eq!(found.says(), ("group-dies", "A2 B2 C2 D2 B1 D1".into()));
    assert!(found.sentences().ends_with("Passing was better."));
}

#[test]
fn a_pass_is_too_early() {
    let found = why(THREE_IN_A_ROW, "pass", "B1", 16.0);
    assert_eq!(
        found.sentences(),
        "It was too early to pass. B1, in the lower left, was still worth playing."
    );
}

const TWO_LIBERTIES: &str = "
    . . . . O X . . .
    . . . . O X . . .
    . O O O O X . . .
    O . X X X . X . .
    . O O O O X X . .
    . . . . O X . . .
    . . O . O X . . .
    . . . . O X . . .
    . . . . O X . . .";

#[test]
fn stones_are_left_in_atari_or_put_there() {
    for (moves, reason) in [("B6 H2", "left-in-atari"), ("B6", "self-atari")] {
        let found = why(TWO_LIBERTIES, moves, "F6", 7.0);
        assert_eq!((found.says(), found.punishment()), ((reason, "C6 D6 E6".into()), "F6".into()));
    }
}

#[test]
fn a_capture_is_missed() {
    let board = "
        . . . . X O . . .
        . . . . X O . . .
        . X X X X O . . .
        . X O O O . O . .
        . X X X X O O . .
        . . . . X O . . .
        . . X . X O . . .
        . . . . X O . . .
        . . . . X O . . .";
    assert_eq!(why(board, "B2", "F6", 7.0).says(), ("capture-missed", "C6 D6 E6".into()));
}

const LADDER: &str = "
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . O . . . . . X . . .
    . . O X O . . . . . . . .
    . . O . . . . . . . X . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . X . . . . . . . . . .
    . . . . X . . . . . . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .";

#[test]
fn running_from_a_ladder_is_shown_to_its_end() {
    let found = why(LADDER, "D9 D8 E9", "K4", 10.0);
    assert_eq!(found.says(), ("ladder-run", "D10 D9".into()));
    assert!(found.punishment().starts_with("F9 E8 E7") && found.0.punishment.len() > 20);
}

#[test]
fn a_ladder_is_broken() {
    let swapped = LADDER.replace('X', "x").replace('O', "X").replace('x', "O");
    let with_breaker = swapped.replace(". . O . . . . . . . . . .", ". . O . . . . . . O . . .");
    let found = why(&with_breaker, "D9 D8 E9 F9", "K7", 8.0);
    assert_eq!(found.says(), ("ladder-broken", "D10 D9 E9".into()));
    assert_ne!(why(&swapped, "D9 D8 E9 F9", "K7", 8.0).says().0, "ladder-broken");
}

#[test]
fn a_capturing_race_is_lost() {
    let board = "
        . . . O . X . . .
        . . . O . X . . .
        . . . O O X . . .
        . . O . O X . X .
        . . . O O X X . .
        . . O O X O X . .
        . . O . X O . X .
        . . O O X O X X .
        . . O . X O . X .";
    assert_eq!(why(board, "H8", "G3", 16.0).says(), ("race-lost", "E4 E3 E2 E1".into()));
}

#[test]
fn stones_are_cut_off() {
    let board = "
        . . . . O X . . .
        . O O O O X . . .
        . O . . O X . X .
        . O X X O X . . .
        . O X X . X . . .
        . O . . O X . X .
        . O O O O X . . .
        . . . . O X . . .
        . . . . O X . . .";
    let found = why(board, "H2", "E5", 12.0);
    assert_eq!(found.says(), ("cut-off", "C6 D6 C5 D5".into()));
    let swapped = board.replace('X', "x").replace('O', "X").replace('x', "O");
    assert_eq!(why(&swapped, "B1", "E5", 12.0).says(), ("cut-missed", "C6 D6 C5 D5".into()));
}

const OPEN_BORDER: &str = "
    . . . O X . . . .
    . . . O X . . . .
    . . O O X . . O .
    . . O X X . X . .
    . . O X . . . X .
    . . O X . X . . .
    . . O O X . . . .
    . . . . . . X . .
    . . . . . . . . .";

#[test]
fn a_move_in_a_settled_place_gains_nothing() {
    assert_eq!(why(OPEN_BORDER, "F5", "D2", 5.0).says(), ("settled-place", String::new()));
    assert_eq!(why(OPEN_BORDER, "H8", "D2", 5.0).says(), ("already-dead", "H7".into()));
}

#[test]
fn a_move_in_open_space_is_no_threat() {
    let empty = ". . . . . . . . .\n".repeat(9);
    assert_eq!(why(&empty, "E5 G6 A9", "G4", 14.0).says().0, "bigger-point");
}

#[test]
fn a_great_loss_is_not_put_down_to_a_wasted_move() {
    assert_eq!(why(OPEN_BORDER, "H8", "D2", 60.0).says(), ("nothing", String::new()));
}

#[test]
fn every_explanation_of_a_random_game_fits_its_board_and_survives_saving() {
    let mut random = fastrand::Rng::with_seed(3);
    let mut explained = 0;
    for _ in 0..4 {
        let mut document = open("(;SZ[7]KM[7]RU[Chinese])");
        let points: Vec<_> = document.tree().size().points().collect();
        for _ in 0..60 {
            _ = document.play(Action::Place(*random.choice(&points).unwrap()));
        }
        let document = reviewed(&sgf(&document));
        let review = Review::stored(&document).unwrap();
        assert_eq!(Review::stored(&open(&sgf(&document))).unwrap().moves, review.moves);
        for reviewed in &review.moves {
            let Some(why) = &reviewed.explanation else { continue };
            check(why, &document, review.positions[reviewed.position].node);
            explained += usize::from(why.reason.is_some());
        }
    }
    assert!(explained > 30, "{explained}");
}

fn check(why: &Explanation, document: &Document, node: go_doc::NodeId) {
    let mut game = document.tree().game_at(node);
    let mut better = game.clone();
    assert!(why.better.iter().all(|&action| better.play(action).is_ok()), "{why:?}");
    game.play(why.played).unwrap();
    let mut owners = why.stones.iter().map(|&stone| game.position().grid().get(stone));
    let is_captured =
        |owner: Option<Color>| owner.is_none() && why.reason == Some(Reason::AlreadyDead);
    assert!(owners.all(|owner| owner == Some(why.owner()) || is_captured(owner)), "{why:?}");
    assert!(why.punishment.iter().all(|&action| game.play(action).is_ok()), "{why:?}");
}

#[test]
fn every_reason_has_its_words_in_every_language() {
    let mut found = why(THREE_IN_A_ROW, "H5", "B1", 16.0);
    for (reason, locale) in
        Reason::all().flat_map(|reason| Locale::all().map(move |each| (reason, each)))
    {
        found.0.reason = Some(reason);
        let sentences = found.0.sentences(found.1, locale).unwrap();
        assert!(sentences.contains("B1") && !sentences.contains(['{', '$', '\n']), "{sentences}");
        assert!(sentences.matches(['.', '。']).count() <= 2, "{sentences}");
    }
}
