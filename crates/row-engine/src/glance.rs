//! The classic one-move player: each empty point is scored for attack and defence in four
//! directions. At the lowest levels it overlooks whole lines, as a beginner does.

use crate::board::Board;
use crate::cells::Cell;
use crate::shape::{SHAPES, Shape};

const ATTACK: [f32; SHAPES.len()] =
    [0.0, 0.0, 1.0, 2.0, 5.0, 20.0, 24.0, 28.0, 40.0, 200.0, 240.0, 220.0, 5e3, 1e6];
const DEFENCE: [f32; SHAPES.len()] =
    [0.0, 0.0, 1.0, 2.0, 4.0, 14.0, 17.0, 20.0, 25.0, 130.0, 160.0, 110.0, 2e3, 1e5];

/// How often a line goes unseen, when it holds the opponent's three and the opponent's four.
#[derive(Debug, Clone, Copy)]
pub struct Oversight {
    pub three: f32,
    pub four: f32,
}

pub fn choose(
    board: &Board<'_>,
    moves: &[Cell],
    oversight: Oversight,
    random: &mut fastrand::Rng,
) -> Option<Cell> {
    let (own, other, last) = (board.turn, board.turn.opponent(), board.recent(0));
    // One throw for each line, so that both ends of a row are seen or missed together.
    let attention: [[f32; 64]; 4] = std::array::from_fn(|_| std::array::from_fn(|_| random.f32()));
    let score = |cell: Cell| -> f32 {
        let (x, y) = (usize::from(cell.point().x), usize::from(cell.point().y));
        let is_far = cell.distance(last)[1] > 4;
        let along = |direction: usize| {
            let (made, stopped) = (
                board.cross(cell, own).shape(direction),
                board.cross(cell, other).shape(direction),
            );
            // Diagonals, and what lies away from the last move, are the easiest to miss.
            let difficulty =
                if direction >= 2 { 1.3 } else { 0.7 } * if is_far { 1.5 } else { 1.0 };
            let is_seen = |chance: f32| {
                attention[direction][[y, x, x + 25 - y, x + y][direction]] >= chance * difficulty
            };
            let sees_own = is_seen(if made == Shape::Five {
                oversight.four / 3.0
            } else {
                oversight.three / 2.0
            });
            let sees_other =
                is_seen(if stopped == Shape::Five { oversight.four } else { oversight.three });
            let attack = ATTACK[if sees_own { made } else { made.min(Shape::Two) } as usize];
            attack
                + DEFENCE[if sees_other { stopped } else { stopped.min(Shape::OpenOne) } as usize]
        };
        (0..4).map(along).sum::<f32>() + 1.0 / cell.distance(last)[1].max(1) as f32
    };
    let scored = moves
        .iter()
        .map(|&cell| (score(cell) * (1.0 + random.f32() * (0.02 + oversight.three)), cell));
    scored.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, cell)| cell)
}
