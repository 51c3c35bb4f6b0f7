//! An explanation as the values of an SGF property. docs/review.md gives the format.

use go_doc::{Action, Color, Point, Size};
use go_play::gtp::{parse_vertex, vertex};

use crate::reasons::{Explanation, Reason};

const NO_REASON: &str = "-";

pub fn write(why: &Explanation, size: Size) -> Vec<String> {
    let moves =
        |line: &[Action]| Vec::from_iter(line.iter().map(|&action| vertex(size, action))).join(" ");
    let points =
        |points: &[Point]| moves(&Vec::from_iter(points.iter().copied().map(Action::Place)));
    vec![
        format!("{} {}", vertex(size, why.played), why.reason.map_or(NO_REASON, Reason::name)),
        points(&why.stones),
        moves(&why.punishment),
        moves(&why.better),
        points(&why.lost),
        points(&why.gained),
    ]
}

/// A reason that this release does not know reads as none.
pub fn read(values: &[String], mover: Color, size: Size) -> Option<Explanation> {
    let [head, stones, punishment, better, lost, gained, ..] = values else { return None };
    let moves = |value: &str| -> Option<Vec<Action>> {
        value.split_whitespace().take(size.area()).map(|word| parse_vertex(size, word)).collect()
    };
    let points = |value: &str| -> Option<Vec<Point>> {
        value.split_whitespace().take(size.area()).map(|word| size.parse_vertex(word)).collect()
    };
    let mut head = head.split_whitespace();
    Some(Explanation {
        mover,
        played: parse_vertex(size, head.next()?)?,
        reason: head.next().and_then(Reason::named),
        stones: points(stones)?,
        punishment: moves(punishment)?,
        better: moves(better)?,
        lost: points(lost)?,
        gained: points(gained)?,
    })
}
