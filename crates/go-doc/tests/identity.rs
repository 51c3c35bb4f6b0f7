//! Game ids and chains.

use go_doc::{Color, Document, GameTree, Grid, Size, Transform};

#[test]
fn a_game_keeps_its_id_through_every_change_to_the_list() {
    let tree = GameTree::new(Size::NINE);
    let mut document = Document::new(vec![tree.clone(), tree.clone()]).unwrap();
    document.add_games(vec![tree]);
    let ids: Vec<_> = document.game_ids().collect();
    assert!(ids[0] != ids[1] && ids[1] != ids[2] && ids[0] != ids[2]);

    document.move_game(2, 0);
    document.transform(Transform::RotateClockwise);
    document.remove_game(1);
    assert_eq!(Vec::from_iter(document.scratch().game_ids()), [ids[2], ids[1]]);
    assert_eq!((document.game_id(), document.find_game(ids[0])), (ids[2], None));

    document.undo();
    assert_eq!(document.find_game(ids[0]), Some(1));
}

#[test]
fn chains_share_out_the_stones_and_name_each_liberty_once() {
    let size = Size::new(7, 5).unwrap();
    let mut random = fastrand::Rng::with_seed(13);
    for _ in 0..200 {
        let mut grid = Grid::new(size);
        for point in size.points() {
            grid.set(point, [None, Some(Color::Black), Some(Color::White)][random.usize(..3)]);
        }
        let chains = grid.chains();
        let stones: usize = chains.iter().map(|chain| chain.stones.len()).sum();
        assert_eq!(stones, grid.stones().count());
        for chain in &chains {
            for point in size.points() {
                let touches = chain
                    .stones
                    .iter()
                    .any(|stone| stone.x.abs_diff(point.x) + stone.y.abs_diff(point.y) == 1);
                let listed = chain.liberties.iter().filter(|&&liberty| liberty == point).count();
                assert_eq!(listed, usize::from(touches && grid.get(point).is_none()));
                if touches && grid.get(point) == Some(chain.color) {
                    assert!(chain.stones.contains(&point));
                }
            }
        }
    }
}
