use crate::{Point, Size};

/// The most stones that [`fixed_handicap`] can place: 0, 4 or 9.
pub fn max_fixed_handicap(size: Size) -> u32 {
    let sides = [size.width(), size.height()];
    if sides.iter().any(|&lines| lines < 7) {
        0
    } else if sides.iter().all(|&lines| lines % 2 == 1 && lines > 7) {
        9
    } else {
        4
    }
}

/// The star points for a handicap, placed as GTP places them. `None` for fewer than two stones, or
/// more than [`max_fixed_handicap`].
///
/// ```
/// use go_doc::{Size, fixed_handicap};
///
/// let size = Size::NINETEEN;
/// let stones = fixed_handicap(size, 5).unwrap();
/// let vertices: Vec<_> = stones.iter().filter_map(|&stone| size.vertex(stone)).collect();
/// assert_eq!(vertices, ["D4", "Q16", "D16", "Q4", "K10"]);
/// assert_eq!(fixed_handicap(size, 10), None);
/// ```
pub fn fixed_handicap(size: Size, stones: u32) -> Option<Vec<Point>> {
    if !(2..=max_fixed_handicap(size)).contains(&stones) {
        return None;
    }
    let stars = |lines: u8| {
        let edge = if lines >= 12 { 3 } else { 2 };
        (edge, lines / 2, lines - 1 - edge)
    };
    let (left, centre, right) = stars(size.width());
    let (top, middle, bottom) = stars(size.height());
    let ring = [
        (left, bottom),
        (right, top),
        (left, top),
        (right, bottom),
        (left, middle),
        (right, middle),
        (centre, bottom),
        (centre, top),
    ];
    let has_centre = stones >= 5 && stones % 2 == 1;
    let outer = ring.into_iter().take(stones as usize - usize::from(has_centre));
    Some(
        outer
            .chain(has_centre.then_some((centre, middle)))
            .map(|(x, y)| Point::new(x, y))
            .collect(),
    )
}
