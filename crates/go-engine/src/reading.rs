//! Exact reading of small enclosed fights. A network often takes a seki for a capture, and this
//! overrules it where life can be proved.

use std::collections::HashMap;

use go_doc::Color;
use go_nn::{Board, Spot, Spots};

/// The most empty points in one eye space, and in a whole fight.
const MOST_IN_SPACE: usize = 7;
const MOST_IN_FIGHT: usize = 10;
/// The positions that may be read for one chain.
const BUDGET: u32 = 60_000;

/// Whether a chain, moving first, cannot be captured, or only at the cost of the chain that
/// captures it. The attacker gets every outside liberty for nothing, and neither side has a ko
/// threat, as at the end of a game. `doomed` are the stones thought dead.
pub(crate) fn is_proved_alive(board: &Board, chain: Spots, owner: Color, doomed: Spots) -> bool {
    let mut budget = BUDGET;
    let Some((mut fight, start)) = Fight::around(board, chain, owner, doomed) else { return false };
    let captors = board.stones(owner.opponent()).parts();
    let inside = captors.filter(|captor| captor.meets(fight.arena & chain.around()));
    fight.captor = inside.max_by_key(|captor| captor.len()).and_then(Spots::first);
    fight.is_lost(&start, false, &mut budget) == Some(false)
}

struct Fight {
    owner: Color,
    target: Spot,
    /// Where moves are tried.
    arena: Spots,
    /// A stone of the attacker's enclosed chain, which must outlive the capture.
    captor: Option<Spot>,
    /// Whether the target falls, by position and by whether the attacker is to move.
    known: HashMap<(Board, bool), bool>,
}

impl Fight {
    /// The fight, and the board with the outside liberties filled; `None` if it is too large.
    fn around(board: &Board, chain: Spots, owner: Color, doomed: Spots) -> Option<(Self, Board)> {
        let (own, attacker) = (board.stones(owner), owner.opponent());
        let is_small = |space: &Spots| !(*space & board.empty()).exceeds(MOST_IN_SPACE);
        let spaces = (board.empty() | board.stones(attacker)).parts().filter(is_small);
        let spaces = spaces.fold(Spots::NONE, |all, space| all | space);
        let arena = chain.flood(spaces | (doomed & own));
        if (arena & board.empty()).exceeds(MOST_IN_FIGHT) {
            return None;
        }
        let outside = board.liberties(arena & own) - arena;
        let start = outside.iter().fold(*board, |board, spot| board.after(spot, attacker));
        let fight =
            Self { owner, target: chain.first()?, arena, captor: None, known: HashMap::new() };
        // A filler that took its own last liberty has spoilt the position.
        (outside - start.stones(attacker)).is_empty().then_some((fight, start))
    }

    /// `None` if the budget runs out.
    fn is_lost(&mut self, board: &Board, attacks: bool, budget: &mut u32) -> Option<bool> {
        // A position met again on the way counts as safe, which may hide a capture. So the
        // reading is repeated, keeping the captures, until it finds no new one.
        loop {
            let captures = self.known.len();
            let is_lost = self.read(board, attacks, 0, budget)?;
            self.known.retain(|_, is_lost| *is_lost);
            if is_lost || self.known.len() == captures {
                return Some(is_lost);
            }
        }
    }

    fn read(
        &mut self,
        board: &Board,
        attacks: bool,
        depth: usize,
        budget: &mut u32,
    ) -> Option<bool> {
        if let Some(&is_lost) = self.known.get(&(*board, attacks)) {
            return Some(is_lost);
        }
        *budget = budget.checked_sub(1).filter(|_| depth < 200)?;
        self.known.insert((*board, attacks), false);
        let is_lost = if !board.stones(self.owner).contains(self.target) {
            !self.costs_the_captor(board, budget)?
        } else if board.pass_alive(self.owner, false).contains(self.target) {
            false
        } else {
            let (color, mut verdict) =
                (if attacks { self.owner.opponent() } else { self.owner }, !attacks);
            let points =
                (self.arena & board.empty()).iter().filter(|&spot| board.ko() != Some(spot));
            for spot in (!attacks).then_some(Spot::PASS).into_iter().chain(points) {
                let next = board.after(spot, color);
                if !next.empty().contains(spot)
                    && self.read(&next, !attacks, depth + 1, budget)? == attacks
                {
                    verdict = attacks;
                    break;
                }
            }
            verdict
        };
        self.known.insert((*board, attacks), is_lost);
        Some(is_lost)
    }

    /// Only a captor that is still there counts, since one that was given up was a sacrifice.
    fn costs_the_captor(&self, board: &Board, budget: &mut u32) -> Option<bool> {
        let stones = board.stones(self.owner.opponent());
        let Some(captor) = self.captor.filter(|&captor| stones.contains(captor)) else {
            return Some(false);
        };
        let chain = Spots::from(captor).flood(stones);
        match Self::around(board, chain, self.owner.opponent(), stones & self.arena) {
            Some((mut fight, start)) => fight.is_lost(&start, true, budget),
            None => Some(false),
        }
    }
}

#[cfg(test)]
mod tests {
    use go_doc::{Grid, Point, RuleSet, Size};
    use go_nn::{Line, Terms};

    use super::*;

    /// Whether the chain at a vertex is proved alive.
    fn lives(rows: [&str; 5], vertex: &str) -> bool {
        let mut grid = Grid::new(Size::new(rows[0].split(' ').count(), rows.len()).unwrap());
        for (point, cell) in grid.size().points().zip(rows.iter().flat_map(|row| row.split(' '))) {
            grid.set(point, "XO".find(cell).map(|index| Color::BOTH[index]));
        }
        let point: Point = grid.size().parse_vertex(vertex).unwrap();
        let terms = Terms { rules: RuleSet::Chinese.rules(), komi: 0.0 };
        let (line, owner) =
            (Line::new(&grid, Color::Black, terms).unwrap(), grid.get(point).unwrap());
        let chain = Spots::from(Spot::from(point)).flood(line.board().stones(owner));
        is_proved_alive(line.board(), chain, owner, chain)
    }

    #[test]
    fn both_sides_of_a_seki_live_and_a_killing_shape_kills() {
        let open = ". . . . . . . .";
        let seki = [open, open, "O O O O O O O O", "X X X X X X X O", "X . O O O . X O"];
        assert!(lives(seki, "A2") && lives(seki, "C1"));
        let killed = [open, open, "O O O O O O O .", "X X X X X X O .", "X . O O . X O ."];
        assert!(!lives(killed, "A2"));
    }

    #[test]
    fn a_stone_inside_a_living_group_is_not_alive() {
        let open = ". . . . . . . .";
        assert!(!lives(
            [open, open, "O O O O O O O O", "X X X X X X X O", ". X . O . . X O"],
            "D1"
        ));
    }
}
