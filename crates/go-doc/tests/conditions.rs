//! Rules, komi, handicaps and results, as records really give them.

mod common;

use common::diagram;
use go_doc::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn record(fields: &[(Field, &str)], moves: &str) -> GameTree {
    let mut tree = GameTree::new(Size::NINE);
    for &(field, text) in fields {
        tree.info_mut().set(field, text);
    }
    let mut last = tree.root();
    for word in moves.split_whitespace() {
        let color = if word.starts_with('b') { Color::Black } else { Color::White };
        let action = Size::NINE.parse_vertex(&word[1..]).map_or(Action::Pass, Action::Place);
        last = tree.append(last, Move { color, action }.into());
    }
    tree
}

#[test]
fn a_komi_is_read_in_any_words_and_units() {
    for (points, spellings) in [
        (
            6.5,
            "6.5|6,5|６．５|6目半|六目半|コミ6目半|6집반|덤 6집 반|6.5目|6.5 points|6½|6 1/2|3.25|3又1/4子",
        ),
        (7.5, "3.75|3,75|3.75子|3¾|黑贴3又3/4子|三又四分之三子|7目半|7.5点"),
        (0.5, "半目|반집|0.25|1/4子|.5"),
        (0.0, "0|なし|无|없음|none"),
        (-5.5, "-5.5|逆コミ5目半|역덤 5집반|-2.75"),
        (10.0, "十目|5子"),
        (6.25, "6.25"),
    ] {
        for text in spellings.split('|') {
            assert_eq!(record(&[(Field::Komi, text)], "").info().komi(), Some(points), "{text}");
        }
    }
    for text in ["?", "NaN", "inf", "6.5 or 7.5", "1.2.3", "7/0"] {
        assert_eq!(record(&[(Field::Komi, text)], "").info().komi(), None, "{text}");
    }
}

#[test]
fn a_result_is_read_in_any_words() {
    for (spelled, wordings) in [
        (
            "B+R",
            "黑中盘胜|黑中盤勝|黒中押し勝ち|黒中押|흑 불계승|180수 흑불계승|白方认输|白投了|白中盘负|白方认输，黑胜",
        ),
        (
            "B+R",
            "B+R.|B+R (after 180 moves)|White resigned|Black wins by resignation|白洪淅执黑中盘胜",
        ),
        (
            "W+2.5",
            "251수 백2.5집승|백 2집반승|白2目半勝ち|白胜2.5目|白胜1又1/4子|白胜一又四分之一子|W+2.5目|W+2,5",
        ),
        (
            "W+2.5",
            "White wins by 2.5 points|共251手 白胜2.5目|白胜2.5目（共251手）|251手完 白二目半勝|黑负2.5目",
        ),
        ("B+0.5", "黒半目勝ち|흑 반집승|黑胜1/4子|黑半目胜"),
        ("B+1.5", "黑棋185子，胜3/4子|B+0.75|B+3/4|黑贴3又3/4子，胜3/4子|B+1.5 komi 6.5|B+1.5pts"),
        ("B+1.5", "흑 1.5집승, 251수|Black 5d wins by 1.5 (komi 6,5)|黑九段胜1目半|흑1.5승"),
        (
            "B+",
            "黑185子胜|黑胜(184又1/2子)|黑胜 白176子|黑胜 第3局|黑陈一纯胜|흑 9단 승|Black 9p wins",
        ),
        (
            "B+",
            "Black wins (komi 6.5)|黑胜 贴6.5目|黒勝ち コミ6目半|흑승 (덤 반집)|Black won, 7 komi",
        ),
        ("B+12", "黒十二目勝|黑胜6子"),
        (
            "B+T",
            "黑超时胜|白超时负|白方超时|黒時間切れ勝ち|白時間切れ負け|흑 시간승|백 시간패|White loses on time",
        ),
        ("W+F", "白不戦勝|黒反則負け|백 반칙승|백 기권승|黑弃权"),
        ("W+", "白胜|백승|W+Jigo|White won"),
        ("0", "和棋|持碁|ジゴ|무승부|Draw by agreement"),
        ("Void", "无胜负|無勝負|三コウ無勝負|No result"),
    ] {
        for text in wordings.split('|') {
            let outcome = Outcome::from_words(text).map(|outcome| outcome.to_string());
            assert_eq!(outcome.as_deref(), Some(spelled), "{text}");
        }
    }
    for text in
        ["?", "B+NaN", "B+-3", "黑", "打掛", "Black leads by 3", "? (No further moves known)"]
    {
        assert_eq!(Outcome::from_words(text), None, "{text}");
    }
}

#[test]
fn rules_are_known_by_their_names_in_four_languages() {
    for (set, names) in [
        (RuleSet::Ing, "Ing|GOE|Ing's rules|ING SST|Ing's SST|应氏规则|應氏計點制|응씨룰"),
        (RuleSet::Chinese, "中国规则|数子法|中國規則|中国ルール|중국룰|chinese-ogs"),
        (RuleSet::Japanese, "日本ルール|日韩规则|数目法|일본식|日本规则（非中国规则）"),
        (RuleSet::Korean, "한국기원 룰|韩国规则"),
    ] {
        for name in names.split('|') {
            assert_eq!(GoRules::from_name(name), Some(set.rules()), "{name}");
        }
    }
    let ing = RuleSet::Ing.rules();
    assert_eq!((ing.scoring, ing.suicide, ing.compensation.points(4)), (Scoring::Area, true, 4));
}

#[test]
fn katagos_spelled_out_rules_are_read_exactly() {
    for (name, set) in [
        ("koPOSITIONALscoreAREAtaxNONEsui0whbN", RuleSet::Chinese),
        ("koSITUATIONALscoreAREAtaxNONEsui0whbN-1fpok1", RuleSet::Aga),
        ("koSIMPLEscoreTERRITORYtaxSEKIsui0", RuleSet::Japanese),
        ("koPOSITIONALscoreAREAtaxNONEsui1", RuleSet::TrompTaylor),
        (
            r#"{"hasButton":false,"ko":"SITUATIONAL","scoring":"AREA","suicide":true}"#,
            RuleSet::NewZealand,
        ),
    ] {
        let conditions = record(&[(Field::Rules, name), (Field::Komi, "7")], "").conditions();
        assert_eq!((conditions.rules, conditions.assumptions), (set.rules(), vec![]), "{name}");
        assert_eq!(RuleSet::nearest(set.rules()), set);
    }
}

#[test]
fn whatever_is_assumed_is_listed() {
    use Assumption::*;
    for (rules, komi, result, used, assumed) in [
        ("Japanese", "6目半", "", 6.5, vec![]),
        ("Japanese", "0", "B+3", 0.0, vec![]),
        ("Japanese", "", "", 0.0, vec![NoKomi(0.0)]),
        ("Chinese", "", "白胜3/4子", 7.5, vec![NoKomi(7.5)]),
        ("Chinese", "1e308", "", 7.5, vec![BadKomi(7.5)]),
        ("Japanese", "lots", "", 6.5, vec![BadKomi(6.5)]),
        ("Japanese", "0", "W+1.5", 0.0, vec![DoubtfulKomi { usual: 6.5 }]),
        ("", "3.75", "", 7.5, vec![NoRules(RuleSet::Chinese), KomiInStones(7.5)]),
        ("Tibetan", "0", "", 0.0, vec![UnknownRules(RuleSet::Japanese)]),
        ("koSIMPLEscoreAREAtaxALLsui0", "7", "", 7.0, vec![TaxOrButton]),
        ("中国古棋", "7", "", 7.0, vec![TaxOrButton]),
        ("aga-button", "7", "", 7.0, vec![TaxOrButton]),
    ] {
        let fields = [(Field::Rules, rules), (Field::Komi, komi), (Field::Result, result)];
        let conditions = record(&fields, "").conditions();
        assert_eq!((conditions.komi, conditions.assumptions), (used, assumed), "{fields:?}");
    }
}

#[test]
fn a_run_of_blacks_moves_is_a_handicap() {
    let chinese = [(Field::Rules, "Chinese"), (Field::Komi, "0.5"), (Field::Handicap, "0")];
    for (moves, compensation) in [
        ("bC3 bG7 bC7 wE5 bE3", 3),
        ("bC3 bG7", 2),
        ("bC3 wE5 bG7 bC7", 0),
        ("bC3 wpass bG7 wpass bC7 wE5 bE3", 3),
        ("bC3 wpass bG7 wpass bpass", 0),
        ("bC3 bG7 bC7 wE5 wE3 wE7", 0),
    ] {
        assert_eq!(record(&chinese, moves).conditions().compensation(), compensation, "{moves}");
    }
    let mut set_up = record(&chinese, "wE5");
    let root = set_up.root();
    for point in fixed_handicap(Size::NINE, 4).unwrap() {
        set_up.node_mut(root).setup.insert(point, Some(Color::Black));
    }
    assert_eq!(set_up.conditions().assumptions, [Assumption::Handicap(4)]);
    set_up.node_mut(root).setup.insert(Point::new(0, 0), Some(Color::White));
    assert_eq!(set_up.conditions().handicap, 0);
}

#[test]
fn the_stones_overrule_a_stated_handicap_that_they_contradict() {
    use Assumption::*;
    for (stated, moves, handicap, assumed) in [
        ("3", "bC3 bG7 bC7 wE5", 3, vec![]),
        ("2", "bC3 bG7 wpass bC7 wE5", 2, vec![]),
        ("4", "bC3 bG7", 4, vec![]),
        ("2", "bC3 bG7 bC7 wE5", 3, vec![Handicap(3)]),
        ("9", "bC3 bG7 bC7 wE5", 3, vec![Handicap(3)]),
        ("300", "bC3 wE5", 0, vec![BadHandicap]),
    ] {
        let fields = [(Field::Rules, "Chinese"), (Field::Komi, "0.5"), (Field::Handicap, stated)];
        let conditions = record(&fields, moves).conditions();
        assert_eq!((conditions.handicap, conditions.assumptions), (handicap, assumed), "{moves}");
    }
}

#[test]
fn a_margin_that_ends_in_a_quarter_is_in_stones_unless_the_komi_does_too() {
    for (komi, outcome) in [("7.5", "B+1.5"), ("3.75", "B+1.5"), ("6.25", "B+0.75")] {
        let tree = record(&[(Field::Komi, komi), (Field::Result, "B+0.75")], "");
        assert_eq!(tree.info().outcome(), Outcome::parse(outcome), "{komi}");
    }
}

#[test]
fn swapping_colours_swaps_the_count_of_a_record_that_leaves_things_open() {
    let mut document = Document::from(record(&[(Field::Komi, "3.75")], "bC3 bG7 wE5"));
    let result = |document: &mut Document| {
        document.seek(usize::MAX);
        Count::under(document.position(), &document.tree().conditions()).outcome().to_string()
    };
    assert_eq!(result(&mut document), "W+8.5");
    document.transform(Transform::SwapColors);
    assert_eq!(result(&mut document), "B+8.5");
    document.transform(Transform::SwapColors);
    assert_eq!(result(&mut document), "W+8.5");
}

fn blacks_territory(picture: &str, rules: RuleSet) -> u32 {
    let info = record(&[(Field::Rules, rules.name())], "").info().clone();
    Count::new(diagram(picture).0.position(), &info).tallies().black.territory
}

#[test]
fn a_false_eye_is_a_point_by_area_but_is_no_territory() {
    let board = "
        . . X . X O .
        . . . X O O .
        . . . X O . .
    ";
    assert_eq!(blacks_territory(board, RuleSet::Japanese), 8);
    assert_eq!(blacks_territory(board, RuleSet::Chinese), 9);
}

#[test]
fn a_false_eye_is_found_before_the_neutral_points_are_filled() {
    let board = "
        . . X . X . O .
        . . . X O O O .
        . . . X O . . .
    ";
    assert_eq!(blacks_territory(board, RuleSet::Japanese), 8);
}

#[test]
fn one_connection_can_force_another() {
    let board = "
        . . X . X . X O .
        . . . X O X O O .
        . . . X O O O . .
    ";
    assert_eq!(blacks_territory(board, RuleSet::Japanese), 8);
}

#[test]
fn a_stone_that_can_connect_on_a_neutral_point_costs_nothing() {
    let board = "
        . . X . X O .
        . . . X . O .
        . . . X O O .
    ";
    assert_eq!(blacks_territory(board, RuleSet::Japanese), 9);
}

#[test]
fn false_eyes_that_never_need_filling_are_points() {
    let two_headed_dragon = "
        . X X X X X X
        X O O O O O X
        X O . O . O X
        X O O O O O X
        X X X X X X .
    ";
    assert_eq!(blacks_territory(two_headed_dragon, RuleSet::Japanese), 2);
}

#[test]
fn a_triple_ko_is_a_long_cycle_and_passing_is_none() {
    let start = diagram(
        "
        . X O . . X O . . X O .
        X O . O X . X O X O . O
        . X O . . X O . . X O .
    ",
    );
    let size = start.0.position().grid().size();
    let mut game = Game::new(size, RuleSet::Japanese.into());
    game.set_up(start.0.position().grid().stones().map(|(at, color)| (at, Some(color))), None);
    for vertex in ["C2", "F2", "L2", "B2", "G2", "K2"] {
        assert!(!game.is_in_long_cycle());
        game.play(Action::Place(start.point(vertex))).unwrap();
    }
    assert!(game.is_in_long_cycle());
    for _ in 0..4 {
        game.play(Action::Pass).unwrap();
        assert!(!game.is_in_long_cycle());
    }
}

#[test]
fn the_empty_board_before_a_setup_is_no_earlier_position() {
    let mut board = common::diagram_under(RuleSet::TrompTaylor, "X X\nX .");
    assert_eq!(board.0.play(Action::Place(board.point("B1"))), Ok(()));
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(12),
        failure_persistence: None,
        ..ProptestConfig::with_cases(2000)
    })]

    #[test]
    fn any_text_gives_a_count_that_can_be_read_back(
        text in "([-+.,/ 0-9e]|[黑白흑백胜负승半子目十三手½İ]|B\\+|win|\\PC){0,12}",
    ) {
        let fields = [Field::Rules, Field::Komi, Field::Result].map(|field| (field, text.as_str()));
        let tree = record(&fields, "bC3 wE5");
        prop_assert!(tree.conditions().komi.abs() <= 100.0);
        if let Some(outcome) = tree.info().outcome() {
            prop_assert_eq!(Outcome::parse(&outcome.to_string()), Some(outcome));
        }
    }
}
