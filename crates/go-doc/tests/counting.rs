mod common;

use common::{Board, diagram};
use go_doc::*;

fn count(board: &Board, rules: RuleSet, komi: f64, handicap: u32) -> Count {
    let mut info = GameInfo::default();
    info.set(Field::Rules, rules.name());
    info.set(Field::Komi, komi.to_string());
    info.set(Field::Handicap, handicap.to_string());
    Count::new(board.0.position(), &info)
}

fn territory(count: &Count) -> (u32, u32) {
    (count.tallies().black.territory, count.tallies().white.territory)
}

const ONE_DEAD_STONE: &str = "
    . . X O . .
    . O X O . .
    . . X O . .
    . . X O . .
";

#[test]
fn a_dead_stone_is_a_prisoner_and_its_point_is_territory() {
    let board = diagram(ONE_DEAD_STONE);
    let mut count = count(&board, RuleSet::Japanese, 0.5, 0);
    assert_eq!(territory(&count), (0, 8));
    count.toggle(board.point("B3"));
    assert_eq!(territory(&count), (8, 8));
    assert_eq!(count.tallies().black.prisoners, 1);
    assert_eq!(count.outcome().to_string(), "B+0.5");
    count.toggle(board.point("B3"));
    assert_eq!(territory(&count), (0, 8));
}

#[test]
fn each_rule_set_pays_for_the_handicap_in_its_own_way() {
    let board = diagram(ONE_DEAD_STONE);
    let result = |rules| {
        let mut count = count(&board, rules, 0.0, 3);
        count.toggle(board.point("B3"));
        count.outcome().to_string()
    };
    let results: Vec<_> = RuleSet::ALL.iter().map(|&rules| result(rules)).collect();
    assert_eq!(results, ["W+3", "B+1", "B+1", "W+2", "0", "0"]);
}

#[test]
fn one_click_marks_the_chains_around_an_eye() {
    let board = diagram(
        "
        . O X . .
        O X X . .
        X X . O .
    ",
    );
    let mut count = count(&board, RuleSet::Japanese, 0.0, 0);
    count.toggle(board.point("B3"));
    assert!(count.is_dead(board.point("A2")));
    assert!(!count.is_dead(board.point("D1")));
}

#[test]
fn eyes_in_seki_count_by_area_but_not_as_territory() {
    let board = diagram(
        "
        . X . O . O X . .
        X X X O O O X . .
        O O O X X X X . .
        . . O X . . . . .
        . . O X . . . . .
        . . O X . . . . .
    ",
    );
    for &rules in RuleSet::ALL {
        let expected = match rules.rules().scoring {
            Scoring::Territory => (21, 6),
            _ => (22, 7),
        };
        assert_eq!(territory(&count(&board, rules, 0.0, 0)), expected, "{rules:?}");
    }
}

#[test]
fn a_seki_is_found_with_its_outside_liberties_unfilled() {
    let board = diagram(
        "
        . X . O . O . X . .
        X X X O O O X X . .
        O O O X X X X . . .
        . . O . X . . . . .
        . . O X X . . . . .
        . . O X . . . . . .
    ",
    );
    assert_eq!(territory(&count(&board, RuleSet::Japanese, 0.0, 0)), (23, 6));
}

#[test]
fn shared_liberties_of_an_eyeless_seki_belong_to_nobody() {
    let board = diagram(
        "
        . O X . O X . .
        . O X . O X . .
        . O X X O X . .
        . O O O X X . .
        . . . O X . . .
    ",
    );
    for &rules in RuleSet::ALL {
        assert_eq!(territory(&count(&board, rules, 0.0, 0)), (11, 7));
    }
}

#[test]
fn unfilled_neutral_points_do_not_make_a_seki() {
    let board = diagram(
        "
        . X . O .
        X X . O O
        . X . O .
    ",
    );
    assert_eq!(territory(&count(&board, RuleSet::Japanese, 0.0, 0)), (2, 2));
}

#[test]
fn an_empty_board_goes_by_komi() {
    let count = count(&diagram(". .\n. ."), RuleSet::Chinese, 6.1, 0);
    assert_eq!(count.outcome().to_string(), "W+6.1");
}
