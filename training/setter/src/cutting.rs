//! Cutting a fight out of its game, so that only the stones that matter are left.

use go_doc::{Color, Size};
use go_engine::Reader;
use go_nn::{Spot, Spots};

use crate::answers::right_moves;
use crate::draft::{Draft, Kind};
use crate::ladder::ladder;

/// The points within a group's wall, its own stones among them.
const LARGEST_ROOM: usize = 22;
/// The positions that may be read for each first move.
const BUDGET: u32 = 300;
const MOST_STONES: usize = 26;
/// A problem has no more right first moves.
pub const MOST_RIGHT: usize = 2;

/// Keeps what touches the target, and lifts each other chain that the answer does not need. `None` if
/// there is no clear answer, or `is_wanted` refuses it.
pub fn cut_chase(draft: &Draft, is_wanted: impl FnOnce(Spot) -> bool) -> Option<Draft> {
    let answer = |draft: &Draft| {
        let mut reader = Reader::chase(&draft.board, draft.target, Color::Black, BUDGET)?;
        right_moves(draft, &mut reader, &[], MOST_RIGHT)
    };
    let right = answer(draft)?;
    if !is_wanted(right.first()?) {
        return None;
    }
    let heart = (draft.target | right).widened();
    let mut cut = *draft;
    let mut lift = |spots: Spots| {
        let smaller = Draft { board: cut.board.without(spots), ..cut };
        if cut.board.occupied().meets(spots) && answer(&smaller) == Some(right) {
            cut = smaller;
        }
    };
    lift(draft.board.points() - heart.widened().widened());
    lift(draft.board.points() - heart.widened());
    let chains = Color::BOTH.into_iter().flat_map(|color| draft.board.stones(color).parts());
    for chain in chains.filter(|chain| !chain.meets(heart)) {
        lift(chain);
    }
    Some(cut.upright())
}

/// Keeps the group, all within its wall, and the wall. As in a book, it may be open on the first line.
pub fn cut_group(draft: &Draft) -> Option<Draft> {
    let board = &draft.board;
    let owner = board.stone(draft.target.first()?)?;
    let (edge, besiegers) = (draft.first_line(), board.stones(owner.opponent()));
    let inland = draft.target.flood(board.points() - besiegers - edge);
    let room = inland | (inland.around() & (edge - besiegers)).spread(1, edge - besiegers);
    if inland.exceeds(LARGEST_ROOM) || !room.meets(edge) {
        return None;
    }
    let mut wall = (room.widened() & besiegers).flood(room.widened().widened() & besiegers);
    // The outer stones go, but for those that hold the wall together or guard its cutting points.
    for spot in (wall - inland.widened() - draft.target.widened()).iter() {
        let rest = wall - spot.into();
        let is_link = rest.parts().count() > wall.parts().count();
        if !is_link && (Spots::from(spot).widened() & rest).parts().count() <= 1 {
            wall = rest;
        }
    }
    let target = room & board.stones(owner);
    let kept = Draft { board: board.without(board.points() - wall - target), target, ..*draft };
    let upright = kept.upright();
    let far = |spot: Spot| spot.point().is_some_and(|at| at.x.max(at.y) + 3 > draft.size.width());
    (!upright.board.occupied().iter().any(far)).then(|| upright.on(Size::THIRTEEN))
}

/// Few stones, close together, with no lumps and no strays.
pub fn is_tidy(draft: &Draft) -> bool {
    let board = &draft.board;
    let stones = board.occupied();
    let is_lump = |&spot: &Spot| {
        let Some(color) = board.stone(spot) else { return false };
        let Some(at) = spot.point() else { return false };
        [(1, 0), (0, 1), (1, 1)].into_iter().all(|(x, y)| {
            draft
                .size
                .offset(at, x, y)
                .is_some_and(|other| board.stone(other.into()) == Some(color))
        })
    };
    let clusters = (stones.widened() & board.points()).parts();
    // A white stone by itself may break a ladder.
    let is_breaker =
        |part: &Spots| (*part & stones).len() == 1 && part.meets(board.stones(Color::White));
    let in_atari =
        |color| board.stones(color).parts().filter(|&it| !board.liberties(it).exceeds(1)).count();
    // A group and its wall stand on the edge, and are more solid than a chase.
    let allowance = usize::from(draft.kind == Kind::Enclosed);
    stones.len() <= MOST_STONES
        && clusters.filter(|part| !is_breaker(part)).count() == 1
        && !(draft.target - draft.first_line()).is_empty()
        && stones.iter().filter(is_lump).count() <= 1 + allowance
        && (stones & draft.first_line()).len() <= 1 + allowance + stones.len() / 4
        && in_atari(Color::Black) + in_atari(Color::White) <= 2
}

/// The stones around a net, with a white stone in the way of each ladder that would work too.
pub fn cut_net(draft: &Draft, net: Spot) -> Draft {
    let heart = (draft.target | net.into()).widened();
    let chains = Color::BOTH.map(|color| {
        let stones = draft.board.stones(color) & heart.widened();
        (stones & heart).flood(stones)
    });
    let mut board = draft.board.without(draft.board.points() - chains[0] - chains[1]);
    for atari in board.liberties(draft.target).iter() {
        let run = ladder(board.after(atari, Color::Black), draft.target);
        let is_clear =
            |spot: &Spot| !(board.occupied().widened() | draft.first_line()).contains(*spot);
        if let Some(breaker) = run.into_iter().rev().find(is_clear) {
            board = board.after(breaker, Color::White);
        }
    }
    Draft { board, ..*draft }.upright()
}
