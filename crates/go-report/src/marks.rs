//! What a review puts on the board.

use go_doc::{Action, Color, Mark, Point};
use go_study::reasons::Explanation;
use go_study::review::ReviewedMove;
use go_text::{Locale, TextId};
use go_view::{Cost, Scene, Sign, Wash};

use crate::figures::{cost_of_move, doubt, loss_figure, rough_figure};

/// Of a wash that shows the points which change hands.
const CERTAINTY: u8 = 3;

/// The cost on the stone that was played.
pub fn mark_cost(scene: &mut Scene, reviewed: &ReviewedMove, locale: Locale) {
    let Some(point) = reviewed.played.point() else { return };
    if color_at(scene, point).is_none() {
        return;
    }
    let cost = cost_of_move(reviewed);
    let label = match cost {
        Cost::Best => locale.get(TextId::Best).into(),
        Cost::Slight => loss_figure(reviewed.loss),
        _ => rough_figure(reviewed.loss) + doubt(reviewed),
    };
    scene.remove_signs(|marked, sign| marked == point && *sign != Sign::AtStake);
    scene.add(point, Sign::Lost { label, cost });
}

pub fn mark_best(scene: &mut Scene, best: Action, locale: Locale) {
    if let Action::Place(point) = best
        && color_at(scene, point).is_none()
    {
        scene.remove_signs(|marked, sign| marked == point || matches!(sign, Sign::NextMove { .. }));
        scene.add(
            point,
            Sign::Candidate { label: locale.get(TextId::Best).into(), cost: Cost::Best },
        );
    }
}

/// Rings those of the stones that a sentence names which are still on the board.
pub fn ring_stones(scene: &mut Scene, why: &Explanation) {
    let mut stones = why.stones.clone();
    stones.retain(|&stone| color_at(scene, stone) == Some(why.owner()));
    // An exported review has circled them.
    scene.remove_signs(|point, sign| *sign == Sign::Mark(Mark::Circle) && stones.contains(&point));
    for stone in stones {
        scene.add(stone, Sign::AtStake);
    }
}

/// Shades the points that change hands, each for its owner after the better move or the one played.
pub fn shade_exchange(scene: &mut Scene, why: &Explanation, is_after_better: bool) {
    let winner = if is_after_better { why.mover } else { why.mover.opponent() };
    for (points, owner) in [(&why.lost, winner), (&why.gained, winner.opponent())] {
        for &point in points {
            scene.wash(point, Wash { owner, certainty: CERTAINTY });
        }
    }
}

fn color_at(scene: &Scene, point: Point) -> Option<Color> {
    Some(scene.spot(point)?.stone?.color)
}
