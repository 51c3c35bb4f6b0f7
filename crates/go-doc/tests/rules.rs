mod common;

use common::{diagram, diagram_under};
use go_doc::*;

#[test]
fn a_stone_without_liberties_is_captured() {
    let mut game = diagram(
        "
        . X .
        X O .
        . X .
    ",
    );
    game.play("C2").unwrap();
    game.shows(
        "
        . X .
        X . X
        . X .
    ",
    );
    assert_eq!(game.captures(), (1, 0));
    assert_eq!(game.0.position().ko(), None);
}

#[test]
fn a_chain_with_two_liberties_stays() {
    let mut game = diagram(
        "
        . X X .
        X O O .
        . X . .
    ",
    );
    game.play("D2").unwrap();
    game.shows(
        "
        . X X .
        X O O X
        . X . .
    ",
    );
    assert_eq!(game.captures(), (0, 0));
}

#[test]
fn a_chain_touched_twice_by_the_last_stone_is_counted_once() {
    let mut game = diagram(
        "
        O O X
        O . X
        X X .
    ",
    );
    game.play("B2").unwrap();
    assert_eq!(game.captures(), (3, 0));
}

#[test]
fn a_ko_is_refused_at_once_and_allowed_after_a_threat() {
    for &rules in RuleSet::ALL {
        let mut game = diagram_under(
            rules,
            "
            . X O . .
            X O . O .
            . X O . .
            . . . . .
        ",
        );
        game.play("C3").unwrap();
        let before = game.0.position().clone();
        assert_eq!(before.ko(), Some(game.point("B3")));
        assert_eq!(game.play("B3"), Err(Illegal::Ko));
        assert_eq!(*game.0.position(), before);
        game.play("E1 D1 B3").unwrap();
        assert_eq!(game.captures(), (1, 1));
    }
}

#[test]
fn a_snapback_is_not_a_ko() {
    let mut game = diagram(
        "
        . . O X .
        O O O X .
        X X X X .
    ",
    );
    game.play("B3 A3").unwrap();
    assert_eq!(game.0.position().ko(), None);
    game.play("B3").unwrap();
    game.shows(
        "
        . X . X .
        . . . X .
        X X X X .
    ",
    );
    assert_eq!(game.captures(), (5, 1));
}

#[test]
fn captures_are_taken_before_suicide_is_judged() {
    let mut game = diagram(
        "
        . O X
        O X .
        X . .
    ",
    );
    game.play("A3").unwrap();
    assert_eq!(game.captures(), (2, 0));
}

#[test]
fn a_chain_may_take_its_last_liberty_only_where_suicide_is_allowed() {
    for &rules in RuleSet::ALL {
        let mut game = diagram_under(
            rules,
            "
            X . O .
            O O O .
        ",
        );
        if matches!(rules, RuleSet::NewZealand | RuleSet::TrompTaylor) {
            game.play("B2").unwrap();
            game.shows(". . O .\nO O O .");
            assert_eq!(game.captures(), (0, 2));
        } else {
            assert_eq!(game.play("B2"), Err(Illegal::Suicide));
        }
        assert_eq!(diagram_under(rules, ". O\nO .").play("A2"), Err(Illegal::Suicide));
    }
}

#[test]
fn a_triple_ko_cycles_only_under_simple_ko() {
    for &rules in RuleSet::ALL {
        let mut game = diagram_under(
            rules,
            "
            . X O .
            X O . O
            . X O .
            X . X O
            . X O .
            X O . O
            . X O .
        ",
        );
        game.play("C6 B4 C2 B6 C4").unwrap();
        let expected = match rules {
            RuleSet::Japanese | RuleSet::Korean => Ok(()),
            _ => Err(Illegal::Superko),
        };
        assert_eq!(game.play("B2"), expected, "{rules:?}");
    }
}

#[test]
fn sending_two_and_returning_one_repeats_the_position_but_not_the_situation() {
    // Black adds a second stone, White takes both, and Black takes the taker.
    let position = "
        . X . O .
        X O O O .
        X . . . .
    ";
    let cycle = "C3 A3 B3";
    assert_eq!(diagram_under(RuleSet::Chinese, position).play(cycle), Err(Illegal::Superko));
    assert_eq!(diagram_under(RuleSet::Aga, position).play(cycle), Ok(()));
}

#[test]
fn a_stone_cannot_go_on_a_stone_or_off_the_board() {
    let mut game = diagram("X .\n. .");
    assert_eq!(game.play("A2"), Err(Illegal::Occupied));
    assert_eq!(game.0.play(Action::Place(Point::new(2, 200))), Err(Illegal::OffBoard));
    assert_eq!(game.0.position().turn(), Color::Black);
}

#[test]
fn a_recorded_move_replaces_a_stone_without_capturing_it() {
    let mut game = diagram("X .\n. .");
    game.0.apply(Move { color: Color::White, action: Action::Place(game.point("A2")) });
    game.shows("O .\n. .");
    assert_eq!(game.captures(), (0, 0));
}

#[test]
fn boards_have_2_to_25_lines() {
    assert!(Size::new(1, 9).is_err() && Size::new(9, 26).is_err() && Size::new(265, 9).is_err());
    let size = Size::new(25, 2).unwrap();
    assert_eq!(size.vertex(Point::new(24, 0)).as_deref(), Some("Z2"));
    assert_eq!(size.parse_vertex("j1"), Some(Point::new(8, 1)));
    for bad in ["I1", "A0", "A3", "", "A", "é1"] {
        assert_eq!(size.parse_vertex(bad), None);
    }
}

#[test]
fn fixed_handicaps_stand_on_the_star_points() {
    let vertices = |size: Size, stones| {
        let points = fixed_handicap(size, stones)?;
        Some(points.iter().map(|&p| size.vertex(p).unwrap()).collect::<Vec<_>>().join(" "))
    };
    assert_eq!(vertices(Size::NINETEEN, 3).unwrap(), "D4 Q16 D16");
    assert_eq!(vertices(Size::NINETEEN, 7).unwrap(), "D4 Q16 D16 Q4 D10 Q10 K10");
    assert_eq!(vertices(Size::NINE, 5).unwrap(), "C3 G7 C7 G3 E5");
    assert_eq!(vertices(Size::new(8, 8).unwrap(), 5), None);
    assert_eq!(vertices(Size::new(5, 5).unwrap(), 2), None);
}

#[test]
fn results_and_rule_names_are_read_as_programs_spell_them() {
    let spelled = |text| Outcome::parse(text).map(|outcome| outcome.to_string());
    assert_eq!(spelled("W+Resign").as_deref(), Some("W+R"));
    assert_eq!(spelled("B+12.50").as_deref(), Some("B+12.5"));
    assert_eq!(spelled("Jigo").as_deref(), Some("0"));
    assert_eq!(spelled("B+NaN"), None);
    assert_eq!(RuleSet::from_name("New Zealand"), Some(RuleSet::NewZealand));
    assert_eq!(RuleSet::from_name("JP"), Some(RuleSet::Japanese));
    assert_eq!(RuleSet::from_name("Tang (Japanese + group tax)"), None);
    for &set in RuleSet::ALL {
        assert_eq!(RuleSet::from_name(set.name()), Some(set));
    }
}
