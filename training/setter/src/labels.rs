//! A problem's theme and difficulty, both by rule.

use go_doc::Color;
use go_engine::{Fate, Reader};
use go_nn::{Spot, Spots};

use crate::draft::{Draft, Kind};
use crate::ladder::ladder;

const RACE_BUDGET: u32 = 150;

/// By the first move of a right answer.
pub fn theme(draft: &Draft, first: Spot) -> &'static str {
    let friends = draft.board.stones(draft.owner()) - draft.target;
    let is_link = Spots::from(first).around().meets(friends)
        && Spots::from(first).around().meets(draft.target);
    match (draft.kind, draft.is_attack()) {
        (Kind::Enclosed, true) => "kill",
        (Kind::Enclosed, false) => "live",
        (Kind::Chase, false) if is_link => "connect",
        (Kind::Chase, false) => "escape",
        _ if is_snapback(draft, first) => "snapback",
        _ if draft.after(&[first]).stones(Color::White) != draft.board.stones(Color::White) => {
            "capture"
        }
        _ if is_ladder(draft, first) => "ladder",
        _ if is_race(draft) => "race",
        _ if is_link => "cut",
        _ if is_net(draft, first) => "net",
        _ => "capture",
    }
}

/// Whether the shape alone suggests a ladder, a snapback or the plainest net. Those are rare.
pub fn rare_theme(draft: &Draft, first: Spot) -> Option<&'static str> {
    let liberties = draft.board.liberties(draft.target);
    let is_beside_both = (liberties - Spots::from(first).around()).is_empty();
    if liberties.len() != 2 {
        None
    } else if is_snapback(draft, first) {
        Some("snapback")
    } else if is_ladder(draft, first) {
        Some("ladder")
    } else {
        (is_beside_both && is_net(draft, first)).then_some("net")
    }
}

/// White may take the stone, and then loses the target on the same point.
fn is_snapback(draft: &Draft, first: Spot) -> bool {
    let board = draft.after(&[first]);
    let liberties = board.liberties(board.chain(first));
    let Some(taking) = liberties.first().filter(|_| !liberties.exceeds(1)) else { return false };
    let taken = board.after(taking, Color::White);
    board.chain(first).len() == 1
        && taken.attempt(first, Color::Black).is_some_and(|end| end.empty().meets(draft.target))
}

/// If White moved first, White would catch a chain of Black's that touches the target.
fn is_race(draft: &Draft) -> bool {
    let board = &draft.board;
    let blacks = board.stones(Color::Black);
    let liberties = board.liberties(draft.target).len();
    let is_rival = |chain: Spots| {
        let fate = || Reader::chase(board, chain, Color::White, RACE_BUDGET)?.fate_after(&[]);
        chain.exceeds(1) && board.liberties(chain).len() <= liberties && fate() == Some(Fate::Dies)
    };
    draft.target.exceeds(1)
        && liberties >= 2
        && (draft.target.around() & blacks).flood(blacks).parts().any(is_rival)
}

/// The move is atari, and a run from it is caught though it turns at least twice.
fn is_ladder(draft: &Draft, first: Spot) -> bool {
    let moves = ladder(draft.after(&[first]), draft.target);
    let run: Vec<_> = moves.iter().step_by(2).filter_map(|spot| spot.point()).collect();
    run.windows(3).any(|three| three[0].x != three[2].x && three[0].y != three[2].y)
}

/// Away from the edge, the move stands just beyond the target's liberties.
fn is_net(draft: &Draft, first: Spot) -> bool {
    let liberties = draft.board.liberties(draft.target);
    !liberties.contains(first)
        && liberties.around().contains(first)
        && liberties.exceeds(1)
        && !draft.first_line().meets(draft.target | first.into())
}

/// In kyu. `share` is what the network's policy gives the right moves, among those nearby.
pub fn difficulty(draft: &Draft, theme: &str, line: &[Spot], share: f32) -> u8 {
    let is_atari = !draft.board.liberties(draft.target).exceeds(1);
    let easiest = match theme {
        "capture" | "escape" | "connect" if is_atari => 28.0,
        "capture" | "cut" | "connect" | "escape" => 25.0,
        "ladder" => 24.0,
        "snapback" | "race" | "live" | "kill" => 22.0,
        _ => 20.0,
    };
    let further_moves = (line.len() / 2) as f32;
    let length = if theme == "ladder" { 0.5 * further_moves } else { 1.8 * further_moves.min(3.0) };
    // Networks misread ladders, and so overlook the plainest net.
    let least_share = if theme == "net" { 0.5 } else { 0.01 };
    let surprise = -2.5 * share.max(least_share).ln();
    let clutter = 0.15 * draft.board.occupied().len().saturating_sub(8) as f32;
    let room = (draft.target.around() & draft.board.empty()).len().saturating_sub(2) as f32;
    (easiest - length - surprise - clutter - 0.5 * room).round().clamp(1.0, 30.0) as u8
}
