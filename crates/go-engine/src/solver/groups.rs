//! Which stones stand or fall together, and which side the space around them belongs to.

use go_doc::{ByColor, Color};
use go_nn::{Board, Spot, Spots};

use super::stage::Outlook;

/// Chains whose ownership differs by less than this are expected to share their fate.
const ALIKE: f32 = 0.6;
/// What counts towards a group's stake, beside the ownership that the first move changes: that the
/// network is unsure of it, and that its side is enclosed.
const DOUBT: f32 = 0.3;
const ENCLOSURE: f32 = 0.3;
/// The stake grows with this power of the number of stones.
const SIZE_POWER: f32 = 0.7;

/// The chains near one that are expected to share its fate.
pub(super) fn group_of(board: &Board, outlook: &Outlook, chain: Spots, color: Color) -> Spots {
    let (first, second) = outlook.hold(color, chain);
    let is_alike = |other: &Spots| {
        let (other_first, other_second) = outlook.hold(color, *other);
        (first - other_first).abs().max((second - other_second).abs()) < ALIKE
    };
    let alike: Spots = board.stones(color).parts().filter(is_alike).sum();
    // A lone stone in between may be a sacrifice. More than that cut the group in two.
    let sacrifices = board.stones(color.opponent()).parts().filter(|chain| !chain.exceeds(1));
    let links = board.empty() | sacrifices.sum();
    let mut group = chain;
    loop {
        let near = group.spread(2, links).around();
        let grown = (group | (near & alike)).flood(alike);
        if grown == group {
            return group;
        }
        group = grown;
    }
}

/// A stone of the largest chain of the group with most at stake, among some points. Where the network sees
/// nothing at stake it may be wrong, so the stones of an `enclosed` side always count a little.
pub(super) fn most_contested(
    board: &Board,
    outlook: &Outlook,
    among: Spots,
    enclosed: Option<Color>,
) -> Option<Spot> {
    let mut best = None;
    let mut most = f32::MIN;
    for color in Color::BOTH {
        for chain in (board.stones(color) & among).flood(board.stones(color)).parts() {
            let group = group_of(board, outlook, chain, color);
            let (first, second) = outlook.hold(color, group);
            let doubt = 1.0 - ((first + second) / 2.0).abs();
            let enclosure = if enclosed == Some(color) { ENCLOSURE } else { 0.0 };
            let stake = (first - second) / 2.0 + DOUBT * doubt + enclosure;
            let interest = stake * (group.len() as f32).powf(SIZE_POWER);
            if interest > most {
                (best, most) = (largest(group).first(), interest);
            }
        }
    }
    best
}

pub(super) fn largest(stones: Spots) -> Spots {
    stones.parts().max_by_key(|chain| chain.len()).unwrap_or_default()
}

/// The points of `through` that `ours` reach no later than `theirs`, and `ours` themselves.
pub(super) fn nearer(ours: Spots, theirs: Spots, through: Spots) -> Spots {
    nearest(&[ByColor { black: ours, white: theirs }], through).black
}

/// The points of `through` that each side reaches first. `seeds` gives the stones that set out at
/// each step. A point that both reach at once is in both sets.
pub(super) fn nearest(seeds: &[ByColor<Spots>], through: Spots) -> ByColor<Spots> {
    let mut reached = ByColor::from_fn(|_| Spots::NONE);
    for step in 0.. {
        let from = ByColor::from_fn(|color| {
            seeds.get(step).map_or(reached[color], |new| reached[color] | new[color])
        });
        let free = through - from.black - from.white;
        let grown = ByColor::from_fn(|color| from[color] | (from[color].around() & free));
        if grown == reached && step >= seeds.len() {
            break;
        }
        reached = grown;
    }
    reached
}
