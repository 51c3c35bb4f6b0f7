//! The fast board against go-doc, and the features that take reading.

mod support;

use go_doc::{Action, Color, Game, Grid, Point, RuleSet, Size};
use go_nn::{Encoder, Line, Spot, Spots, Terms};

fn diagram(text: &str) -> Line {
    let rows: Vec<Vec<&str>> =
        text.trim().lines().map(|row| row.split_whitespace().collect()).collect();
    let mut grid = Grid::new(Size::new(rows[0].len(), rows.len()).unwrap());
    for point in grid.size().points() {
        let stone = rows[usize::from(point.y)][usize::from(point.x)];
        grid.set(
            point,
            [("X", Color::Black), ("O", Color::White)]
                .into_iter()
                .find(|s| s.0 == stone)
                .map(|s| s.1),
        );
    }
    Line::new(&grid, Color::Black, Terms { rules: RuleSet::Chinese.rules(), komi: 7.5 }).unwrap()
}

fn names(line: &Line, spots: Spots) -> String {
    spots.iter().filter_map(|spot| line.size().vertex(spot.point()?)).collect::<Vec<_>>().join(" ")
}

#[test]
fn random_games_match_go_doc_under_every_rule_set() {
    let mut random = fastrand::Rng::with_seed(7);
    for round in 0..240 {
        let longest = if round % 24 == 0 { 19 } else { 5 };
        let size =
            Size::new(random.usize(2..=longest), random.usize(longest / 2..=longest)).unwrap();
        let set = RuleSet::ALL[random.usize(..RuleSet::ALL.len())];
        let (mut game, mut line) = (Game::new(size, set.into()), support::empty_line(size, set));
        for _ in 0..size.area() * 4 {
            let legal: Vec<Point> =
                size.points().filter(|&at| game.check(Action::Place(at)).is_ok()).collect();
            let grid = game.position().grid();
            assert_eq!(line.legal(), legal.iter().copied().collect(), "{set:?}{grid:?}");
            for color in Color::BOTH {
                let stones = grid.stones().filter(|stone| stone.1 == color).map(|stone| stone.0);
                assert_eq!(line.board().stones(color), stones.collect());
            }
            let action = random
                .choice(legal)
                .filter(|_| random.u8(..20) > 0)
                .map_or(Action::Pass, Action::Place);
            game.play(action).unwrap();
            line.play(Spot::from(action));
        }
    }
}

#[test]
fn a_ladder_works_until_a_stone_lies_in_its_path() {
    let board = "
        . . . . . . .
        . . X X . . .
        . X O . . . .
        . . . . . . .
        . . . . . . .
        . . . . . ? .
        . . . . . . .";
    let read = |line: Line| {
        let planes = Encoder::default().encode(&line).planes;
        [names(&line, planes[14]), names(&line, planes[17])]
    };
    assert_eq!(read(diagram(board)), ["C5", "C4"]);
    assert_eq!(read(diagram(&board.replace('?', "O"))), ["", ""]);
}

#[test]
fn two_eyes_are_pass_alive_with_the_stones_inside_them_and_one_is_not() {
    let line = diagram(
        "
        . X O . X . O .
        X X X X X . O O
        . . . . . . . .
        . . . . . . . .",
    );
    let alive = |color| names(&line, line.board().pass_alive(color, false));
    assert_eq!(alive(Color::Black), "A4 B4 C4 D4 E4 A3 B3 C3 D3 E3");
    assert_eq!(alive(Color::White), "");
}

#[test]
fn a_board_beyond_19_lines_is_refused() {
    let terms = Terms { rules: RuleSet::Chinese.rules(), komi: 0.0 };
    assert!(Line::new(&Grid::new(Size::new(5, 20).unwrap()), Color::Black, terms).is_err());
}
