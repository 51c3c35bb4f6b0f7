//! A board of bit sets, cheap to copy, so that reading ahead needs no undo.

mod area;
mod ladders;
mod spots;

use go_doc::{ByColor, Color, Grid};

pub(crate) use ladders::Ladders;
pub(crate) use spots::mix;
pub use spots::{Spot, Spots};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    stones: ByColor<Spots>,
    empty: Spots,
    ko: Option<Spot>,
}

impl Board {
    /// The grid must be no larger than 19x19.
    pub fn new(grid: &Grid, ko: Option<Spot>) -> Self {
        let holding = |stone| grid.size().points().filter(|&at| grid.get(at) == stone).collect();
        Self { stones: ByColor::from_fn(|color| holding(Some(color))), empty: holding(None), ko }
    }

    pub fn stones(&self, color: Color) -> Spots {
        self.stones[color]
    }

    pub fn empty(&self) -> Spots {
        self.empty
    }

    pub fn occupied(&self) -> Spots {
        self.stones.black | self.stones.white
    }

    pub fn ko(&self) -> Option<Spot> {
        self.ko
    }

    pub fn liberties(&self, chain: Spots) -> Spots {
        chain.around() & self.empty
    }

    /// The stones' hash.
    pub(crate) fn hash(&self) -> u64 {
        self.stones.white.mixed_into(self.stones.black.mixed_into(0))
    }

    /// The board after a move, legal or not. A stone that is already there is replaced.
    #[must_use]
    pub fn after(&self, spot: Spot, color: Color) -> Board {
        let mut next = Board { ko: None, ..*self };
        if spot == Spot::PASS {
            return next;
        }
        let (stone, opponent) = (Spots::from(spot), color.opponent());
        let neighbours = stone.around();
        next.empty -= stone;
        next.stones[opponent] -= stone;
        next.stones[color] |= stone;
        let captured = next.smothered(neighbours & next.stones[opponent], opponent);
        if captured.is_empty() {
            let lost = next.smothered(stone, color);
            next.lift(lost, color);
            return next;
        }
        if !captured.exceeds(1) && !neighbours.meets(next.empty | next.stones[color]) {
            next.ko = captured.first();
        }
        next.lift(captured, opponent);
        next
    }

    /// The board after a stone on an empty point, unless that retakes the ko or is suicide.
    pub(crate) fn attempt(&self, spot: Spot, color: Color) -> Option<Board> {
        (self.ko != Some(spot))
            .then(|| self.after(spot, color))
            .filter(|next| !next.empty.contains(spot))
    }

    /// The chains through `seeds` that have no liberty.
    fn smothered(&self, seeds: Spots, color: Color) -> Spots {
        let stifled = self.stones[color] - self.empty.around();
        let (mut seeds, mut smothered) = (seeds & stifled, Spots::NONE);
        while let Some(seed) = seeds.first() {
            let part = Spots::from(seed).flood(stifled);
            if !part.around().meets(self.stones[color] - stifled) {
                smothered |= part;
            }
            seeds -= part;
        }
        smothered
    }

    fn lift(&mut self, stones: Spots, color: Color) {
        self.stones[color] -= stones;
        self.empty |= stones;
    }
}
