//! Which chains can be taken by a series of ataris. The networks learnt from KataGo's reading, so
//! its conventions hold here: a ko on the way saves the chain, unless it is a double ko.

use go_doc::Color;

use super::{Board, Spot, Spots};

/// After this many moves of reading, a chain counts as safe.
const MOVE_BUDGET: u32 = 25_000;

#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Ladders {
    /// The stones, of either colour, of chains with one or two liberties that cannot escape.
    pub caught: Spots,
    /// The ataris that catch a chain with two liberties, by that chain's colour.
    pub ataris: go_doc::ByColor<Spots>,
}

impl Board {
    /// Whether a chain in atari is taken by a series of ataris, though its owner moves first.
    pub fn is_caught_in_ladder(&self, chain: Spots) -> bool {
        let Some(prey) = chain.first().and_then(|stone| self.stone(stone)) else { return false };
        let mut chase = Chase { prey, budget: MOVE_BUDGET };
        let longest = self.points().len() * 3 / 2;
        chase.flee(&self.with_ko(None), chain, longest) && chase.budget > 0
    }
}

impl Ladders {
    pub fn read(board: &Board) -> Self {
        let mut ladders = Ladders::default();
        for prey in Color::BOTH {
            for chain in board.stones[prey].parts() {
                let liberties = board.liberties(chain);
                let is_lost = |board: &Board| board.is_caught_in_ladder(chain);
                if liberties.exceeds(2) {
                    continue;
                }
                if liberties.exceeds(1) {
                    let works = |&at: &Spot| {
                        board.attempt(at, prey.opponent()).is_some_and(|b| is_lost(&b))
                    };
                    let ataris: Spots = liberties.iter().filter(works).collect();
                    ladders.ataris[prey] |= ataris;
                    if !ataris.is_empty() {
                        ladders.caught |= chain;
                    }
                } else if is_lost(board) {
                    ladders.caught |= chain;
                }
            }
        }
        ladders
    }
}

/// Both halves of the reading answer "is the chain lost?".
struct Chase {
    prey: Color,
    budget: u32,
}

impl Chase {
    fn flee(&mut self, board: &Board, chain: Spots, depth: usize) -> bool {
        if depth == 0 {
            return true;
        }
        let liberties = board.liberties(chain);
        if liberties.exceeds(1) || board.ko.is_some() || board.liberties(liberties).exceeds(2) {
            return false;
        }
        let captures = self.captures(board, chain);
        if liberties.meets(captures)
            && captures.exceeds(1)
            && self.last_capture_seems_safe(board, chain)
        {
            return false;
        }
        captures.iter().chain((liberties - captures).iter()).all(|spot| {
            let Some(next) = board.attempt(spot, self.prey) else { return true };
            self.spend() && self.pursue(&next, chain.flood(next.stones[self.prey]), depth - 1)
        })
    }

    fn pursue(&mut self, board: &Board, chain: Spots, depth: usize) -> bool {
        let mut liberties = board.liberties(chain).iter();
        let (Some(first), Some(second), true) = (liberties.next(), liberties.next(), depth > 0)
        else {
            return true;
        };
        if liberties.next().is_some() {
            return false;
        }
        let room = |spot: Spot| board.liberties(spot.into()).len();
        let mut ataris = [(first, room(first)), (second, room(second))];
        if ataris.iter().all(|&(spot, room)| room == 0 && self.is_hopeless_ko(board, spot))
            && self.captures(board, chain).is_empty()
        {
            return true;
        }
        // Block the roomier side first.
        if ataris[1].1 > ataris[0].1 {
            ataris.swap(0, 1);
        }
        ataris.into_iter().any(|(spot, _)| {
            let Some(next) = board.attempt(spot, self.prey.opponent()) else { return false };
            self.spend() && self.flee(&next, chain, depth - 1)
        })
    }

    /// Where extending would itself capture, KataGo counts the liberties of the last capture that
    /// it finds as if they were the chain's. It walks a chain in the order of its growth, which a
    /// board does not know; row by row is the same for one or two stones.
    fn last_capture_seems_safe(&self, board: &Board, chain: Spots) -> bool {
        let chain_at = |spot: Spot, color| Spots::from(spot).flood(board.stones[color]);
        let beside = |spot: Spot, color| (Spots::from(spot).around() & board.stones[color]).iter();
        let liberties_beside =
            |spot, color| beside(spot, color).map(move |at| board.liberties(chain_at(at, color)));
        let (mut found, mut last) = (Spots::NONE, Spot::PASS);
        for liberties in
            chain.iter().flat_map(|stone| liberties_beside(stone, self.prey.opponent()))
        {
            if let Some(capture) = (liberties - found).first().filter(|_| !liberties.exceeds(1)) {
                (found, last) = (found | liberties, capture);
            }
        }
        let taken = liberties_beside(last, self.prey.opponent()).filter(|l| !l.exceeds(1)).count();
        let joined = liberties_beside(last, self.prey).map(|liberties| liberties.len() - 1);
        taken + joined.fold(board.liberties(last.into()).len(), usize::max) >= 3
    }

    /// Where the prey can capture a chain that touches it.
    fn captures(&self, board: &Board, chain: Spots) -> Spots {
        let hunters = board.stones[self.prey.opponent()];
        let (mut touching, mut captures) = (chain.around() & hunters, Spots::NONE);
        while let Some(seed) = touching.first() {
            let mut part = Spots::from(seed);
            loop {
                let around = part.around();
                let fresh = (around & hunters) - part;
                if (around & board.empty).exceeds(1) {
                    break;
                }
                if fresh.is_empty() {
                    captures |= around & board.empty;
                    break;
                }
                part |= fresh;
            }
            touching -= part;
        }
        captures
    }

    /// Whether the hunter takes a ko here, and filling it would gain the prey nothing.
    fn is_hopeless_ko(&self, board: &Board, spot: Spot) -> bool {
        let filled = board.after(spot, self.prey);
        let joined = Spots::from(spot).flood(filled.stones[self.prey]);
        board.after(spot, self.prey.opponent()).ko.is_some() && !filled.liberties(joined).exceeds(2)
    }

    fn spend(&mut self) -> bool {
        self.budget = self.budget.saturating_sub(1);
        self.budget > 0
    }
}
