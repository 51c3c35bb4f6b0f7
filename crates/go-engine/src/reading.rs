//! Exact reading of small enclosed fights. A network often takes a seki for a capture, and this
//! overrules it where life can be proved.

use std::collections::HashMap;

use go_doc::Color;
use go_nn::{Board, Spot, Spots};

/// The most empty points in one eye space, and in a whole fight.
const MOST_IN_SPACE: usize = 7;
const MOST_IN_FIGHT: usize = 10;
/// The positions that may be read for one chain, and for a whole board.
const CHAIN_BUDGET: u32 = 100_000;
pub(crate) const BOARD_BUDGET: u32 = 300_000;
/// Enough to fill and refill a large eye until it is gone.
const MOST_MOVES: u8 = 40;

/// The stones that live if a chain, moving first, cannot be captured, or only at the cost of the
/// chain that captures it. The attacker gets every outside liberty for nothing, and wins every ko.
/// `doomed` are the stones thought dead. The positions read are taken from `budget`.
pub(crate) fn proved_alive(
    board: &Board,
    chain: Spots,
    owner: Color,
    doomed: Spots,
    budget: &mut u32,
) -> Spots {
    let Some((mut fight, start)) = Fight::around(board, chain, owner, doomed) else {
        return Spots::NONE;
    };
    let captors = board.stones(owner.opponent()).parts();
    let inside = captors.filter(|captor| captor.meets(fight.arena & chain.around()));
    fight.captor = inside.max_by_key(|captor| captor.len()).and_then(Spots::first);
    if fight.read(&start, false, budget) != Some(false) {
        return Spots::NONE;
    }
    // Stones of the same fight that one move would join to living ones are of the same group.
    let own = board.stones(owner);
    let joints = board.liberties(chain | (own - doomed)) & fight.arena;
    (chain | (joints.around() & own)).flood(own)
}

/// The stones inside a chain that can still capture it, if they move first and win every ko. Only a
/// chain with no outside liberty and no neighbour to join is read.
pub(crate) fn still_fighting(board: &Board, chain: Spots, owner: Color, budget: &mut u32) -> Spots {
    let Some((mut fight, start)) = Fight::around(board, chain, owner, Spots::NONE) else {
        return Spots::NONE;
    };
    let is_alone = start == *board && !fight.arena.around().meets(board.stones(owner) - chain);
    if is_alone && fight.read(board, true, budget) == Some(true) {
        fight.arena & board.stones(owner.opponent())
    } else {
        Spots::NONE
    }
}

/// Benson's algorithm looks at the whole board, so it is run only for a chain with two possible
/// eyes: regions whose empty points are all liberties of the chain.
fn is_pass_alive(board: &Board, stone: Spot, owner: Color) -> bool {
    let chain = Spots::from(stone).flood(board.stones(owner));
    let liberties = board.liberties(chain);
    let open = board.empty() | board.stones(owner.opponent());
    let mut untried = liberties;
    let mut eyes = 0;
    while let Some(liberty) = untried.first() {
        let region = Spots::from(liberty).flood(open);
        if ((region & board.empty()) - liberties).is_empty() {
            eyes += 1;
        }
        untried -= region;
    }
    eyes >= 2 && board.pass_alive(owner, false).contains(stone)
}

enum Verdict {
    Lost,
    /// For so many moves.
    SafeFor(u8),
}

struct Fight {
    owner: Color,
    target: Spot,
    /// Where moves are tried.
    arena: Spots,
    /// A stone of the attacker's enclosed chain, which must outlive the capture.
    captor: Option<Spot>,
    /// By position, and by whether the attacker is to move.
    known: HashMap<(Board, bool), Verdict>,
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

    /// Whether the target falls; `None` if one chain's share of the budget runs out.
    fn read(&mut self, board: &Board, attacks: bool, budget: &mut u32) -> Option<bool> {
        let mut share = CHAIN_BUDGET.min(*budget);
        *budget -= share;
        let is_lost = self.is_lost(board, attacks, MOST_MOVES, &mut share);
        *budget += share;
        is_lost
    }

    /// Whether the target falls within `moves`; `None` if the budget runs out.
    fn is_lost(
        &mut self,
        board: &Board,
        attacks: bool,
        moves: u8,
        budget: &mut u32,
    ) -> Option<bool> {
        match self.known.get(&(*board, attacks)) {
            Some(Verdict::Lost) => return Some(true),
            Some(&Verdict::SafeFor(enough)) if enough >= moves => return Some(false),
            _ => *budget = budget.checked_sub(1)?,
        }
        let (is_lost, moves) = if !board.stones(self.owner).contains(self.target) {
            (!self.costs_the_captor(board, budget)?, u8::MAX)
        } else if is_pass_alive(board, self.target, self.owner) {
            (false, u8::MAX)
        } else {
            (moves > 0 && self.can_prevail(board, attacks, moves, budget)? == attacks, moves)
        };
        let verdict = if is_lost { Verdict::Lost } else { Verdict::SafeFor(moves) };
        self.known.insert((*board, attacks), verdict);
        Some(is_lost)
    }

    /// Whether the side to move has a move that gets it what it wants.
    fn can_prevail(
        &mut self,
        board: &Board,
        attacks: bool,
        moves: u8,
        budget: &mut u32,
    ) -> Option<bool> {
        let color = if attacks { self.owner.opponent() } else { self.owner };
        let points =
            (self.arena & board.empty()).iter().filter(|&spot| attacks || board.ko() != Some(spot));
        for spot in (!attacks).then_some(Spot::PASS).into_iter().chain(points) {
            let next = board.after(spot, color);
            if !next.empty().contains(spot)
                && self.is_lost(&next, !attacks, moves - 1, budget)? == attacks
            {
                return Some(true);
            }
        }
        Some(false)
    }

    /// Only a captor that is still there counts, since one that was given up was a sacrifice.
    fn costs_the_captor(&self, board: &Board, budget: &mut u32) -> Option<bool> {
        let stones = board.stones(self.owner.opponent());
        let Some(captor) = self.captor.filter(|&captor| stones.contains(captor)) else {
            return Some(false);
        };
        let chain = Spots::from(captor).flood(stones);
        // The points that the capture freed are the captor's own room, and nobody's to fill.
        let freed = self.arena & board.empty();
        match Self::around(board, chain, self.owner.opponent(), stones & self.arena) {
            Some((mut fight, start)) if (freed - start.empty()).is_empty() => {
                fight.is_lost(&start, true, MOST_MOVES, budget)
            }
            _ => Some(false),
        }
    }
}

#[cfg(test)]
mod tests {
    use go_doc::{Grid, Point, RuleSet, Size};
    use go_nn::{Line, Terms};

    use super::*;

    /// The board, with the chain at a vertex and its owner.
    fn diagram(rows: [&str; 5], vertex: &str) -> (Board, Spots, Color) {
        let mut grid = Grid::new(Size::new(rows[0].split(' ').count(), rows.len()).unwrap());
        for (point, cell) in grid.size().points().zip(rows.iter().flat_map(|row| row.split(' '))) {
            grid.set(point, "XO".find(cell).map(|index| Color::BOTH[index]));
        }
        let point: Point = grid.size().parse_vertex(vertex).unwrap();
        let terms = Terms { rules: RuleSet::Chinese.rules(), komi: 0.0 };
        let (line, owner) =
            (Line::new(&grid, Color::Black, terms).unwrap(), grid.get(point).unwrap());
        let chain = Spots::from(Spot::from(point)).flood(line.board().stones(owner));
        (*line.board(), chain, owner)
    }

    fn lives(rows: [&str; 5], vertex: &str) -> bool {
        let (board, chain, owner) = diagram(rows, vertex);
        proved_alive(&board, chain, owner, chain, &mut { BOARD_BUDGET }).meets(chain)
    }

    #[test]
    fn stones_inside_a_chain_fight_on_while_they_can_capture_it() {
        let fighting = |third, second, first| {
            let rows = [". . . . . . . .", "O O O O O O O O", third, second, first];
            let (board, chain, owner) = diagram(rows, "A3");
            still_fighting(&board, chain, owner, &mut { BOARD_BUDGET }).len()
        };
        // White's B1 makes a ko of the six points in the corner.
        assert_eq!(fighting("X X X X O . . .", ". O . X O . . .", ". . . X O . . ."), 1);
        // With two outside liberties Black lives.
        assert_eq!(fighting("X X X X O O . .", ". O . X . O . .", ". . . X . O . ."), 0);
        // So does a row of six on the side.
        assert_eq!(fighting("X X X X X X X X", "X X X X X X X X", "X . . O . . . X"), 0);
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
    fn the_short_cut_agrees_with_benson_throughout_random_games() {
        let mut random = fastrand::Rng::with_seed(12);
        let terms = Terms { rules: RuleSet::Chinese.rules(), komi: 0.0 };
        let start = Line::new(&Grid::new(Size::new(6, 6).unwrap()), Color::Black, terms).unwrap();
        let mut living = 0;
        for _ in 0..50 {
            let mut board = *start.board();
            for color in Color::BOTH.into_iter().cycle().take(80) {
                let empty: Vec<Spot> = board.empty().iter().collect();
                board = board.after(random.choice(empty).unwrap(), color);
                let alive = board.pass_alive(color, false);
                for stone in board.stones(color).iter() {
                    assert_eq!(is_pass_alive(&board, stone, color), alive.contains(stone));
                    living += usize::from(alive.contains(stone));
                }
            }
        }
        assert!(living > 100);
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
