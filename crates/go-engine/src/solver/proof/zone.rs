//! Relevance zones, after Shih and others (2022). A win's zone is the points that it depends on:
//! the same play wins whatever stands elsewhere. So once the claimant has won after a pass, only the
//! opponent's moves within that zone need an answer.

use go_doc::{ByColor, Color};
use go_nn::{Board, Spot, Spots};

use super::rules::{Field, State};

/// The zone with its chains whole and a liberty for each, so that no move outside captures any.
pub fn secured(field: &Field, board: &Board, mut zone: Spots) -> Spots {
    for color in Color::BOTH {
        let stones = (zone & board.stones(color)).flood(board.stones(color));
        let breathing = (((zone & board.empty()).around() | field.anchors) & stones).flood(stones);
        zone |= stones;
        for chain in (stones - breathing).parts() {
            let liberties = board.liberties(chain);
            if !liberties.meets(zone) {
                // The opponent gains least by playing where it has few neighbours.
                let exposure = |&spot: &Spot| {
                    (Spots::from(spot).around() & (board.points() - board.stones(color))).len()
                };
                zone |= liberties.iter().min_by_key(exposure).into_iter().collect();
            }
        }
    }
    zone
}

/// The zone before a move, given the zone after it.
pub fn before(field: &Field, from: &State, spot: Spot, to: &State, zone: Spots) -> Spots {
    if spot == Spot::PASS {
        return zone;
    }
    let stone = Spots::from(spot);
    let captured = from.board.occupied() - to.board.occupied();
    let mut zone = zone | stone | captured | captured.around();
    if to.board.ko().is_some() {
        zone |= stone.around();
    }
    let zone = secured(field, &to.board, zone & from.board.points());
    secured(field, &from.board, zone)
}

/// The points that keep a move illegal.
pub fn barring(field: &Field, state: &State, spot: Spot) -> Spots {
    let stone = Spots::from(spot);
    if state.board.ko() == Some(spot) {
        return stone;
    }
    let mut stones = ByColor::from_fn(|color| state.board.stones(color));
    stones[state.turn] |= stone;
    let chain = stone.flood(stones[state.turn]);
    let filled = Board::from_parts(stones, state.board.empty() - stone);
    secured(field, &filled, (chain | chain.around()) & filled.points())
}

/// The points that decide whether the target has two eyes. No move elsewhere gives it an eye.
pub fn eye_shape(field: &Field, state: &State) -> Spots {
    let board = &state.board;
    let own = board.stones(field.defender);
    let cut_off = board.stones(field.attacker()) - field.safe(board, field.attacker());
    let mut zone = state.target;
    loop {
        let chains = (zone & own).flood(own);
        let near =
            (zone | chains | chains.around() | board.liberties(chains).around()) & board.points();
        let rivals = (near & cut_off).flood(cut_off);
        let grown = near | rivals | board.liberties(rivals);
        if grown == zone {
            return secured(field, board, zone);
        }
        zone = grown;
    }
}
