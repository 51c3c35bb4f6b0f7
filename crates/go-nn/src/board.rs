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

    /// A board of only these points, with no ko.
    pub fn from_parts(stones: ByColor<Spots>, empty: Spots) -> Self {
        Self { stones, empty, ko: None }
    }

    pub fn stones(&self, color: Color) -> Spots {
        self.stones[color]
    }

    pub fn stone(&self, spot: Spot) -> Option<Color> {
        Color::BOTH.into_iter().find(|&color| self.stones[color].contains(spot))
    }

    pub fn empty(&self) -> Spots {
        self.empty
    }

    pub fn occupied(&self) -> Spots {
        self.stones.black | self.stones.white
    }

    pub fn points(&self) -> Spots {
        self.occupied() | self.empty
    }

    /// The chain through a point; none if it is empty.
    pub fn chain(&self, spot: Spot) -> Spots {
        self.stone(spot).map_or(Spots::NONE, |color| Spots::from(spot).flood(self.stones[color]))
    }

    /// The same stones, with another point barred by ko.
    #[must_use]
    pub fn with_ko(&self, ko: Option<Spot>) -> Board {
        Board { ko, ..*self }
    }

    pub fn ko(&self) -> Option<Spot> {
        self.ko
    }

    pub fn liberties(&self, chain: Spots) -> Spots {
        chain.around() & self.empty
    }

    /// The board with the stones on some points lifted.
    #[must_use]
    pub fn without(&self, spots: Spots) -> Board {
        let stones = ByColor::from_fn(|color| self.stones[color] - spots);
        Board { stones, empty: self.empty | (spots & self.occupied()), ko: None }
    }

    /// Where stones would fill the board outside `open`, leaving eyes wherever there is room.
    pub fn wall_around(&self, open: Spots) -> Spots {
        let mut wall = self.points() - open;
        let mut room = wall - open.widened();
        while let Some(eye) = room.first() {
            wall -= eye.into();
            room -= Spots::from(eye).widened();
        }
        wall
    }

    /// The stones' hash.
    pub fn hash(&self) -> u64 {
        self.stones.white.mixed_into(self.stones.black.mixed_into(0))
    }

    /// The board after a move, legal or not. A stone that is already there is replaced.
    #[must_use]
    pub fn after(&self, spot: Spot, color: Color) -> Board {
        self.after_sparing(spot, color, Spots::NONE)
    }

    /// Like [`Board::after`], but a chain with a stone in `spared` needs no liberty.
    #[must_use]
    #[inline]
    pub fn after_sparing(&self, spot: Spot, color: Color, spared: Spots) -> Board {
        let mut next = Board { ko: None, ..*self };
        if spot == Spot::PASS {
            return next;
        }
        let (stone, opponent) = (Spots::from(spot), color.opponent());
        let neighbours = stone.around();
        next.empty -= stone;
        next.stones[opponent] -= stone;
        next.stones[color] |= stone;
        let captured = next.smothered(neighbours & next.stones[opponent], opponent, spared);
        if captured.is_empty() {
            let lost = next.smothered(stone, color, spared);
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
    pub fn attempt(&self, spot: Spot, color: Color) -> Option<Board> {
        (self.ko != Some(spot))
            .then(|| self.after(spot, color))
            .filter(|next| !next.empty.contains(spot))
    }

    /// The chains through `seeds` that have no liberty.
    fn smothered(&self, seeds: Spots, color: Color, spared: Spots) -> Spots {
        let stifled = self.stones[color] - self.empty.around() - spared;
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
