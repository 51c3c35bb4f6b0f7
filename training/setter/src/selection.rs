//! Choosing the book from all that was found.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use go_doc::{Color, GameTree};
use go_nn::{Board, Spots, Symmetry};

use crate::cutting::is_tidy;
use crate::draft::{Draft, Kind};
use crate::record::label;

const MOST_OF_A_THEME: usize = 140;
/// Problems of a theme that have the same stones next to their targets.
const MOST_ALIKE: usize = 2;
/// Any two problems differ on so many points.
const LEAST_DIFFERENCE: usize = 3;
const MOST_STONES_IN_A_CHASE: usize = 20;

fn kyu(tree: &GameTree) -> u8 {
    label(tree, "DI").and_then(|text| text.trim_end_matches('k').parse().ok()).unwrap_or(0)
}

/// By theme, the easiest first.
pub fn select(mut found: Vec<GameTree>) -> Vec<GameTree> {
    // Of two that are alike, the one with fewer stones is the clearer.
    found.sort_by_key(|tree| tree.node(tree.root()).setup.len());
    let mut shapes = HashSet::new();
    let mut cores = HashMap::new();
    let mut kept: Vec<Draft> = vec![];
    let mut themes: BTreeMap<String, Vec<GameTree>> = BTreeMap::new();
    for tree in found {
        let draft = Draft::of(&tree);
        let theme = label(&tree, "GE").unwrap_or_default().to_owned();
        let alike =
            cores.entry((theme.clone(), draft.shape_of(draft.target.widened()))).or_insert(0);
        if *alike < MOST_ALIKE
            && is_tidy(&draft)
            && is_readable(&tree, &draft)
            && ends_in_its_capture(&tree, &draft)
            && is_unlike(&draft, &kept)
            && shapes.insert(draft.shape_of(draft.board.points()))
        {
            *alike += 1;
            kept.push(draft);
            themes.entry(theme).or_default().push(tree);
        }
    }
    themes.into_values().flat_map(spread_over_ranks).collect()
}

/// An escape or a capture among many stones is a search for the fight, and not a reading of it.
fn is_readable(tree: &GameTree, draft: &Draft) -> bool {
    let is_plain_chase = matches!(
        label(tree, "GE"),
        Some("capture" | "escape" | "connect" | "cut" | "ladder" | "net")
    );
    !(is_plain_chase && draft.board.occupied().exceeds(MOST_STONES_IN_A_CHASE))
}

/// A beginner should see the stones of a chase come off.
fn ends_in_its_capture(tree: &GameTree, draft: &Draft) -> bool {
    let end = tree.game_at(tree.main_line().last().unwrap_or(tree.root()));
    let left = Board::new(end.position().grid(), None).stones(Color::White);
    draft.kind == Kind::Enclosed || !left.meets(draft.target)
}

/// However it is turned or coloured, and on a board of any size.
fn is_unlike(draft: &Draft, others: &[Draft]) -> bool {
    let turned = Symmetry::all().map(|symmetry| draft.turned(symmetry));
    turned.flat_map(|own| [own, own.with_colors_swapped()]).all(|own| {
        others.iter().all(|other| {
            let sides =
                Color::BOTH.map(|color| (own.board.stones(color), other.board.stones(color)));
            let changed = sides.into_iter().map(|(a, b)| (a - b) | (b - a));
            changed.sum::<Spots>().len() >= LEAST_DIFFERENCE
        })
    })
}

/// The ranks take turns, so that the rarer ones keep all their problems.
fn spread_over_ranks(problems: Vec<GameTree>) -> Vec<GameTree> {
    let mut counts = HashMap::new();
    let mut in_turn = vec![];
    for tree in problems {
        let count = counts.entry(kyu(&tree)).or_insert(0);
        *count += 1;
        in_turn.push((*count, tree));
    }
    in_turn.sort_by_key(|&(turn, _)| turn);
    in_turn.truncate(MOST_OF_A_THEME);
    in_turn.sort_by_key(|(turn, tree)| (Reverse(kyu(tree)), *turn));
    in_turn.into_iter().map(|(_, tree)| tree).collect()
}
