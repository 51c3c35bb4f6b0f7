use go_doc::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn config() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(19), failure_persistence: None, ..Default::default() }
}

const TRANSFORMS: [Transform; 5] = [
    Transform::RotateClockwise,
    Transform::RotateAnticlockwise,
    Transform::MirrorLeftRight,
    Transform::MirrorTopBottom,
    Transform::SwapColors,
];

fn act(document: &mut Document, (kind, a, b): (u8, u8, u8)) {
    let size = document.tree().size();
    let point = Point::new(a % size.width(), b % size.height());
    let color = Color::BOTH[usize::from(a % 2)];
    let step = [-1, 1][usize::from(a % 2)];
    match kind {
        0 => document.back(usize::from(a % 5)),
        1 => document.forward(usize::from(a)),
        2 => document.set_comment(&a.to_string()),
        3 => document.set_stone(point, (b % 3 > 0).then_some(color)),
        4 => document.set_turn(color),
        5 => document.delete_variation(),
        6 => document.promote_variation(),
        7 => document.shift_variation(step),
        8 => _ = document.paste_variation(&document.copy_variation()),
        9 => _ = document.correct_move(Action::Place(point)),
        10 => document.transform(TRANSFORMS[usize::from(a % 5)]),
        11 => document.add_games(vec![GameTree::new(Size::new(3, 4).unwrap())]),
        12 => document.remove_game(usize::from(a % 4)),
        13 => document.move_game(usize::from(a % 3), usize::from(b % 3)),
        14 => document.select_game(usize::from(a % 3)),
        15 => document.resign(),
        16 => document.take_back(),
        17 => document.accept(&Count::new(document.position(), document.tree().info())),
        18 => document.undo(),
        19 => document.redo(),
        20 => document.variation(step).into_iter().for_each(|id| document.go_to(id)),
        21 => document.edit_node(|node| _ = node.marks.insert((point, Mark::Circle))),
        22 => {
            let mut scratch = document.clone();
            _ = scratch.play(Action::Place(point));
            document.adopt(&scratch);
        }
        23 => (0..70).for_each(|_| document.play(Action::Pass).unwrap()),
        24..27 => {
            // Another editor's copy, whose nodes have ids of their own.
            let mut other = Document::from(GameTree::new(size));
            _ = other.paste_variation(document.tree());
            for seed in 0..b % 4 {
                act(&mut other, (a.wrapping_mul(seed + 1) % 24, b, a));
            }
            document.replace_game(other.tree());
            assert_eq!(document.tree(), other.tree());
        }
        _ => _ = document.play(Action::Place(point)),
    }
}

fn liberties(grid: &Grid, start: Point) -> usize {
    let (mut chain, mut found, mut next) = (vec![start], 0, 0);
    while let Some(&stone) = chain.get(next) {
        next += 1;
        for (dx, dy) in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
            match grid.size().offset(stone, dx, dy) {
                Some(p) if grid.get(p).is_none() => found += 1,
                Some(p) if grid.get(p) == grid.get(start) && !chain.contains(&p) => chain.push(p),
                _ => {}
            }
        }
    }
    found
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn any_run_of_edits_undoes_to_the_start_and_redoes_to_the_end(
        steps in prop::collection::vec((0..40u8, any::<u8>(), any::<u8>()), 0..80),
    ) {
        let start = GameTree::new(Size::new(5, 4).unwrap());
        let mut document = Document::from(start.clone());
        let mut states = std::collections::HashMap::new();
        for step in steps {
            act(&mut document, step);
            let replayed = document.tree().game_at(document.cursor());
            prop_assert_eq!(document.position().grid(), replayed.position().grid());
            prop_assert_eq!(document.position().captures(), replayed.position().captures());
            let games: Vec<GameTree> = document.games().iter().map(|g| (**g).clone()).collect();
            prop_assert!(*states.entry(document.revision()).or_insert(games.clone()) == games);
        }
        let (end, mut undone) = (document.games().to_vec(), 0);
        while document.can_undo() {
            document.undo();
            undone += 1;
        }
        prop_assert!(document.games() == [start.into()] && !document.is_modified());
        (0..undone).for_each(|_| document.redo());
        prop_assert!(document.games() == end);
    }

    #[test]
    fn legal_play_keeps_every_chain_breathing_and_every_stone_accounted_for(
        (width, height, set) in (2..6usize, 2..6usize, 0..6usize),
        points in prop::collection::vec((0..5u8, 0..5u8), 0..200),
    ) {
        let rules = RuleSet::ALL[set];
        let mut game = Game::new(Size::new(width, height).unwrap(), rules.into());
        let mut seen = vec![game.position().clone()];
        for (x, y) in points {
            let before = game.position().clone();
            if game.play(Action::Place(Point::new(x, y))).is_err() {
                prop_assert_eq!(game.position(), &before);
                continue;
            }
            let (now, grid) = (game.position(), game.position().grid());
            prop_assert!(grid.stones().all(|(point, _)| liberties(grid, point) > 0));
            let taken = now.captures().black + now.captures().white;
            prop_assert_eq!(grid.stones().count() as u32 + taken, now.move_number());
            let repeats = |old: &Position| old.grid() == grid && match rules.rules().ko {
                KoRule::Positional => true,
                KoRule::Situational => old.turn() == now.turn(),
                _ => old.move_number() + 2 == now.move_number(),
            };
            prop_assert!(!seen.iter().any(repeats));
            seen.push(now.clone());
        }
    }
}
