//! The marks that an exported review puts on a move: its quality, and circles on the stones that
//! its sentence names. Those that the user has made are left alone.

use go_doc::{Mark, Node, Quality, Size};

use super::ReviewedMove;
use super::edits::set_property;

/// What was added: `BM1`, `BM2` or `TE1`, and the points of the circles.
pub const ADDED: &str = "IGOM";
const QUALITIES: [(Quality, &str); 3] =
    [(Quality::Bad, "BM1"), (Quality::VeryBad, "BM2"), (Quality::Good, "TE1")];
/// A move that loses this many points is very bad.
const VERY_BAD: f32 = 10.0;

/// For a mistake, or else a good move.
pub fn add(node: &mut Node, reviewed: &ReviewedMove, size: Size) {
    let mut added = vec![];
    if node.quality.is_none() {
        let quality = match reviewed.loss.size() {
            VERY_BAD.. => Quality::VeryBad,
            _ if reviewed.is_mistake() => Quality::Bad,
            _ => Quality::Good,
        };
        node.quality = Some(quality);
        added.extend(name(quality).map(String::from));
    }
    for &stone in reviewed.explanation.iter().flat_map(|why| &why.stones) {
        // SGF allows one mark on a point.
        if node.marks.iter().all(|(point, _)| *point != stone) {
            node.marks.insert((stone, Mark::Circle));
            added.extend(size.vertex(stone));
        }
    }
    set_property(node, ADDED, added);
}

pub fn remove(node: &mut Node, size: Size) {
    for value in node.property(ADDED).unwrap_or_default().to_vec() {
        if let Some(point) = size.parse_vertex(&value) {
            node.marks.remove(&(point, Mark::Circle));
        } else if node.quality.and_then(name) == Some(&value) {
            node.quality = None;
        }
    }
    set_property(node, ADDED, vec![]);
}

fn name(quality: Quality) -> Option<&'static str> {
    QUALITIES.iter().find(|(known, _)| *known == quality).map(|(_, name)| *name)
}
