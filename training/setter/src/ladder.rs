//! A series of ataris, played out.

use go_nn::{Board, Spot, Spots};

/// Both sides' moves, from the run of a chain in atari to its capture. None if it gets away.
pub fn ladder(mut board: Board, mut chain: Spots) -> Vec<Spot> {
    let Some(prey) = chain.first().and_then(|stone| board.stone(stone)) else { return vec![] };
    let mut moves = vec![];
    while board.is_caught_in_ladder(chain)
        && let Some(run) = board.liberties(chain).first()
        && let Some(after_run) = board.attempt(run, prey)
    {
        chain = after_run.chain(run);
        let catches = |atari| {
            let next = after_run.attempt(atari, prey.opponent())?;
            (next.empty().meets(chain) || next.is_caught_in_ladder(chain)).then_some((atari, next))
        };
        let Some((atari, next)) = after_run.liberties(chain).iter().find_map(catches) else {
            break;
        };
        moves.extend([run, atari]);
        board = next;
    }
    moves
}
