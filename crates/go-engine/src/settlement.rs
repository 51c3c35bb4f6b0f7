//! What a count would give if the game stopped now.

use go_doc::{ByColor, Color, GoRules, KoRule, RuleSet};
use go_nn::{Board, Line, Spot, Spots};

/// Ownership by [`Spot::index`], from -1 to 1, for one side.
pub(crate) type Ownership = [f32; Spot::COUNT];

/// A chain is dead when its points belong to the opponent by more than this, on average.
const DEAD: f32 = 0.25;

pub(crate) fn sign(color: Color, side: Color) -> f32 {
    if color == side { 1.0 } else { -1.0 }
}

pub(crate) fn mean(ownership: &Ownership, spots: Spots) -> f32 {
    spots.iter().map(|spot| ownership[spot.index()]).sum::<f32>() / spots.len().max(1) as f32
}

pub(crate) fn dead_stones(board: &Board, ownership: &Ownership, side: Color) -> Spots {
    let chains =
        Color::BOTH.into_iter().flat_map(|c| board.stones(c).parts().map(move |chain| (c, chain)));
    chains
        .filter(|&(color, chain)| sign(color, side) * mean(ownership, chain) < -DEAD)
        .fold(Spots::NONE, |dead, (_, chain)| dead | chain)
}

/// Whether a stone here captures nothing and leaves its chain with one liberty or none.
pub(crate) fn is_self_atari(board: &Board, spot: Spot, color: Color) -> bool {
    let after = board.after(spot, color);
    let chain = Spots::from(spot).flood(after.stones(color));
    after.stones(color.opponent()) == board.stones(color.opponent())
        && (after.empty().contains(spot) || !after.liberties(chain).exceeds(1))
}

/// Whether a stone here is a self-atari for both sides, as on a shared liberty of a seki.
pub(crate) fn neither_can_fill(board: &Board, spot: Spot) -> bool {
    Color::BOTH.into_iter().all(|color| is_self_atari(board, spot, color))
}

/// The rules for judging life and death: by area, so that finishing a capture costs nothing.
pub(crate) fn area_rules() -> GoRules {
    let mut rules = RuleSet::Chinese.rules();
    rules.ko = KoRule::Simple;
    rules
}

pub(crate) struct Settlement {
    /// Living stones and the points that only they reach.
    pub area: ByColor<Spots>,
    /// The empty points that belong to nobody yet.
    pub open: Spots,
}

impl Settlement {
    pub fn new(board: &Board, dead: Spots) -> Self {
        let free = board.empty() | dead;
        let alive = ByColor::from_fn(|color| board.stones(color) - dead);
        let reach = ByColor::from_fn(|color| (alive[color].around() & free).flood(free));
        let area =
            ByColor::from_fn(|color| alive[color] | (reach[color] - reach[color.opponent()]));
        Self { area, open: board.empty() - area.black - area.white }
    }

    /// The margin of the side to move. Under territory rules it counts points in seki too.
    pub fn lead(&self, line: &Line) -> f32 {
        let black = self.area.black.len() as f32 - self.area.white.len() as f32 - line.area_komi();
        sign(Color::Black, line.turn()) * black
    }
}
