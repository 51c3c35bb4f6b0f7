//! Games between weak levels, and the fights in them that hang on one move.

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use fastrand::Rng;
use go_doc::{Color, Grid, RuleSet, Size};
use go_engine::{Fate, Limits, Options, Player, Reader, built_in_network};
use go_nn::{Board, Evaluator, Line, Spot, Spots, Symmetry, Terms};

use crate::cutting::{cut_group, is_tidy};
use crate::draft::{Draft, Kind};

/// Weak players leave more fights unfinished, and stronger ones make better shapes.
const LEVELS: std::ops::RangeInclusive<u8> = 2..=6;
/// A first look at a chase reads no more positions.
const GLANCE: u32 = 300;
const LARGEST_CHASED: usize = 6;
const GROUP_SIZES: std::ops::RangeInclusive<usize> = 4..=11;

/// A group is changed so many times, and read for so many positions after each.
const CHANGES: usize = 12;
const GROUP_GLANCE: u32 = 400;
const MOST_OF_A_GROUP: usize = 2;

/// The positions of one game, from its middle on.
pub fn play(size: Size, random: &mut Rng) -> Vec<Line> {
    let options = Options { seed: random.u64(..), threads: 1, ..Options::new(built_in_network()) };
    let mut players = Color::BOTH.map(|_| Player::new(&options, random.u8(LEVELS)));
    let terms = Terms { rules: RuleSet::Chinese.rules(), komi: 7.5 };
    let mut line = Line::from_board(Board::new(&Grid::new(size), None), size, Color::Black, terms);
    let stop = AtomicBool::new(false);
    let mut lines = vec![];
    while line.passes() == 0 && line.length() < size.area() * 3 / 4 {
        let player = &mut players[line.turn() as usize];
        let Some(choice) = player.choose(&line, &Limits::new(1, &stop), |_| ()) else { break };
        line.play(choice.action.into());
        if line.length() >= size.area() / 14 && line.board().ko().is_none() {
            lines.push(line.clone());
        }
    }
    lines
}

/// The small chains with few liberties, as White's with Black to play. `seen` has those that were
/// looked at in an earlier position with the same surroundings.
pub fn weak_chains(line: &Line, seen: &mut HashSet<u64>) -> Vec<Draft> {
    let board = *line.board();
    let mut drafts = vec![];
    for target in Color::BOTH.into_iter().flat_map(|owner| board.stones(owner).parts()) {
        let around = board.without(board.points() - target.widened());
        if !target.exceeds(LARGEST_CHASED)
            && !board.liberties(target).exceeds(3)
            && seen.insert(around.hash())
        {
            let draft = Draft { kind: Kind::Chase, size: line.size(), board, target };
            drafts.push(if draft.is_attack() { draft } else { draft.with_colors_swapped() });
        }
    }
    drafts
}

/// Whether White's chain is caught if Black moves first, and is not seen to be if White does.
pub fn hangs_on_a_move(draft: &Draft) -> bool {
    let is_caught = |turn| {
        let reader = Reader::chase(&draft.board, draft.target, turn, GLANCE);
        reader.and_then(|mut it| it.comes_to(Fate::Dies, &[])) == Some(true)
    };
    is_caught(Color::Black) && !is_caught(Color::White)
}

/// The groups that are shut in, cut out. `seen` has a stone of each that has been given before.
pub fn groups(line: &Line, seen: &mut Spots) -> Vec<Draft> {
    let board = *line.board();
    let mut drafts = vec![];
    for target in Color::BOTH.into_iter().flat_map(|owner| board.stones(owner).parts()) {
        if target.exceeds(1)
            && !seen.meets(target)
            && let Some(cut) =
                cut_group(&Draft { kind: Kind::Enclosed, size: line.size(), board, target })
            && is_tidy(&cut)
            && GROUP_SIZES.contains(&cut.target.len())
        {
            *seen |= target;
            drafts.push(cut);
        }
    }
    drafts
}

/// Changes a group that has been cut out, a stone at a time, and gives the positions in which it
/// hangs on one move. The side that is losing moves, or the other side loses a stone.
pub fn unsettled(mut draft: Draft, evaluator: &mut Evaluator, random: &mut Rng) -> Vec<Draft> {
    let mut found = vec![];
    for _ in 0..CHANGES {
        if found.len() == MOST_OF_A_GROUP {
            break;
        }
        let Some(mut reader) = draft.reader(evaluator, GROUP_GLANCE) else { break };
        let aims = draft.aims();
        let anybody = Color::BOTH[random.usize(..2)];
        let board = match [reader.fate_after(&[]), reader.fate_after(&[Spot::PASS])] {
            [Some(first), Some(second)] if first == aims.black && second == aims.white => {
                found.push(Draft { target: reader.target(), ..draft });
                with_a_stone_lifted(&draft, anybody, random)
            }
            [Some(first), _] if first == aims.white => {
                helping(Color::Black, &draft, evaluator, random)
            }
            [_, Some(second)] if second == aims.black => {
                helping(Color::White, &draft, evaluator, random)
            }
            _ => after_a_move(&draft, anybody, evaluator, random),
        };
        let Some(board) = board.filter(|board| board.ko().is_none()) else { continue };
        let target = draft.target & board.stones(draft.owner());
        if let Some(next) = cut_group(&Draft { board, target, ..draft }).filter(is_tidy) {
            draft = next;
        }
    }
    found
}

fn helping(
    color: Color,
    draft: &Draft,
    evaluator: &mut Evaluator,
    random: &mut Rng,
) -> Option<Board> {
    let lifted =
        with_a_stone_lifted(draft, color.opponent(), random).filter(|_| random.u8(..3) > 0);
    lifted.or_else(|| after_a_move(draft, color, evaluator, random))
}

/// One of the group's own, or of the enemy's that are cut off from the wall or on the edge.
fn with_a_stone_lifted(draft: &Draft, color: Color, random: &mut Rng) -> Option<Board> {
    let stones = draft.board.stones(color);
    let wall = if color == draft.owner() {
        Spots::NONE
    } else {
        stones.parts().filter(|it| it.exceeds(2)).sum()
    };
    let loose: Vec<Spot> = (stones - (wall - draft.first_line())).iter().collect();
    Some(draft.board.without(random.choice(loose)?.into()))
}

/// One of the three that the network likes best, next to the group.
fn after_a_move(
    draft: &Draft,
    color: Color,
    evaluator: &mut Evaluator,
    random: &mut Rng,
) -> Option<Board> {
    let mut line = draft.line();
    line.set_turn(color);
    let policy = evaluator.evaluate(&line, Symmetry::new(random.u8(..8))).policy;
    let mut moves: Vec<Spot> = (draft.target.widened() & line.legal()).iter().collect();
    moves.sort_by(|a, b| policy[b.index()].total_cmp(&policy[a.index()]));
    moves.truncate(3);
    Some(draft.board.after(random.choice(moves)?, color))
}

/// A chase as it stands, and with one more stone of either side next to the target.
pub fn with_one_more_stone(draft: &Draft) -> Vec<Draft> {
    let mut drafts = vec![*draft];
    for spot in (draft.target.widened() & draft.board.empty()).iter() {
        for board in Color::BOTH.into_iter().filter_map(|color| draft.board.attempt(spot, color)) {
            let target = draft.target.flood(board.stones(Color::White));
            let takes_nothing = (draft.board.occupied() - board.occupied()).is_empty();
            if takes_nothing && !target.exceeds(LARGEST_CHASED) {
                drafts.push(Draft { board, target, ..*draft });
            }
        }
    }
    drafts
}

/// Whether a first move of Black's wins a chase, as far as a little reading shows.
pub fn works_at_a_glance(draft: &Draft, spot: Spot) -> bool {
    let reader = Reader::chase(&draft.board, draft.target, Color::Black, GLANCE);
    draft.target.widened().contains(spot)
        && reader.and_then(|mut it| it.comes_to(draft.aims().black, &[spot])) == Some(true)
}
