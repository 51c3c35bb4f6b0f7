//! Ladders: following one to its end, and the two ways to misread it.

use go_doc::Color;
use go_nn::{Board, Spot, Spots};

use super::evidence::Evidence;
use super::stakes::DECIDED;
use super::{Diagnosis, Reason};

/// With fewer ataris in a row, nobody would call it a ladder.
const LEAST_ATARIS: usize = 4;

pub struct Ladder {
    /// Up to the capture, or to the move that gets the chain out.
    pub line: Vec<Spot>,
    pub catches: bool,
}

impl Ladder {
    /// Whether it deserves the name, with so many moves of it played already.
    pub fn is_long(&self, played: usize) -> bool {
        (self.line.len() + played) / 2 >= LEAST_ATARIS
    }
}

/// Chases a chain by ataris. `None` unless it is in atari, or can be put there by the side to move.
pub fn follow(start: &Board, chain: Spots, mut turn: Color) -> Option<Ladder> {
    let prey = start.stone(chain.first()?)?;
    let (mut board, mut line) = (*start, vec![]);
    // No ladder has more moves than the board has points, unless it is a ko.
    while line.len() < start.points().len() {
        if !chain.meets(board.stones(prey)) {
            return Some(Ladder { line, catches: true });
        }
        let runner = chain.flood(board.stones(prey));
        let next =
            if turn == prey { flight(&board, runner, prey) } else { pursuit(&board, runner, prey) };
        let Some(spot) = next else { break };
        board = board.after(spot, turn);
        line.push(spot);
        turn = turn.opponent();
    }
    let is_helpless = turn == prey && board.liberties(chain.flood(board.stones(prey))).len() == 1;
    (is_helpless || !line.is_empty()).then_some(Ladder { line, catches: is_helpless })
}

/// The way out of atari that gains most liberties: extending, or taking a chaser.
fn flight(board: &Board, chain: Spots, prey: Color) -> Option<Spot> {
    let liberty = board.liberties(chain);
    if liberty.exceeds(1) {
        return None;
    }
    let hunters = board.stones(prey.opponent());
    let chasers = (chain.around() & hunters).flood(hunters).parts();
    let captures = chasers.map(|chaser| board.liberties(chaser)).filter(|left| !left.exceeds(1));
    let worth = |spot: Spot| {
        let next = board.attempt(spot, prey)?;
        let runner = chain.flood(next.stones(prey));
        let is_out =
            next.liberties(runner).exceeds(1) && catching_move(&next, runner, prey).is_none();
        Some(((is_out, next.liberties(runner).len()), spot))
    };
    (liberty | captures.sum()).iter().filter_map(worth).max().map(|(_, spot)| spot)
}

/// The capture, or the atari that leads to it.
fn catching_move(board: &Board, chain: Spots, prey: Color) -> Option<Spot> {
    let liberties = board.liberties(chain);
    let catches = |&spot: &Spot| {
        let Some(next) = board.attempt(spot, prey.opponent()) else { return false };
        !liberties.exceeds(1) || next.is_caught_in_ladder(chain)
    };
    if liberties.exceeds(2) { None } else { liberties.iter().find(catches) }
}

/// The move that catches the chain, or else the atari that keeps the chase going.
fn pursuit(board: &Board, chain: Spots, prey: Color) -> Option<Spot> {
    let liberties = board.liberties(chain);
    let keeps_it_going = |&spot: &Spot| {
        let Some(next) = board.attempt(spot, prey.opponent()) else { return false };
        let Some(way_out) = next.liberties(chain).first() else { return false };
        let fled = next.after(way_out, prey);
        // The last atari is the one that drives the chain into its breaker.
        let room = board.liberties(way_out.into()).len();
        next.liberties(next.chain(spot)).exceeds(1) && room <= 2 && fled.stone(way_out).is_some()
    };
    match catching_move(board, chain, prey) {
        None if liberties.len() == 2 => liberties.iter().find(keeps_it_going),
        catching => catching,
    }
}

/// How many of the last moves were a chase of this chain.
fn moves_so_far(evidence: &Evidence, chain: Spots) -> usize {
    let is_in_chase = |spot: &&Spot| (chain | chain.around()).contains(**spot);
    1 + evidence.recent.iter().take_while(is_in_chase).count()
}

/// The move runs from a ladder that works, or chases with one that does not.
pub fn misread(evidence: &Evidence) -> Option<Diagnosis> {
    let Evidence { board, actual, played, mover, .. } = evidence;
    let opponent = evidence.opponent();
    let touching =
        |color| (Spots::from(*played).around() & board.stones(color)).flood(board.stones(color));
    let runners = touching(*mover).parts().filter(|&chain| board.liberties(chain).len() == 1);
    let chased = touching(opponent).parts().filter(|&chain| board.liberties(chain).len() == 2);
    runners.chain(chased).find_map(|chain| {
        let owner = board.stone(chain.first()?)?;
        let ladder = follow(&actual.board, chain, opponent)?;
        let hold = actual.ownership.hold(owner, chain);
        let reason = match (owner == *mover, ladder.catches) {
            (true, true) if hold <= -DECIDED => Reason::LadderRun,
            (false, false) if hold >= DECIDED => Reason::LadderBroken,
            _ => return None,
        };
        let is_long = ladder.is_long(moves_so_far(evidence, chain));
        is_long.then(|| Diagnosis {
            after_played: ladder.line,
            ..Diagnosis::new(reason, chain, evidence)
        })
    })
}
